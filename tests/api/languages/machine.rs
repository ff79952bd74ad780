//! A response translated by the chat model.

use super::*;

async fn with_model(daily_calls: u32) -> (ChatDouble, Team, Conversation, String) {
    let chat = ChatDouble::start().await;
    let app = TestApp::with(|settings| {
        (settings.chat, settings.agent_daily_calls) = (Some(chat.model()), daily_calls)
    });
    let team = Team::on(app.await).await;
    let listen = team.understand().await;
    let response = listen.respond(&team.member, "A bench").await;
    (chat, team, listen, response)
}

async fn translate(reader: &Client, response: &str, body: Value) -> Reply {
    reader.post(format!("/api/responses/{response}/machine-translation"), body).await
}

#[tokio::test]
async fn many_readers_cost_one_call_until_the_text_changes_or_is_hidden() {
    let (chat, team, listen, response) = with_model(9).await;
    chat.script(["Eine Bank", "Zwei Bänke"].map(|text| Turn::json(json!({ "translation": text }))));
    let guest = in_german(&listen.guest().await);
    let expected = json!({ "language": "de", "text": "Eine Bank" });
    let (first, second) = tokio::join!(
        translate(&guest, &response, json!({})),
        translate(&team.admin, &response, json!({ "language": "de-CH" }))
    );
    assert_eq!([&first.ok(), &second.ok()], [&expected; 2]);
    let [request] = chat.requests().try_into().unwrap();
    assert!(request.to_string().contains("German") && !request.to_string().contains("Ben"));

    team.member.patch(format!("/api/responses/{response}"), json!({ "text": "Two benches" })).await.ok();
    assert_eq!(translate(&guest, &response, json!({})).await.ok()["text"], "Zwei Bänke");
    listen.moderate(&response, "hidden").await.ok();
    translate(&guest, &response, json!({})).await.refused(404, "NOT_FOUND");
}

#[tokio::test]
async fn a_failure_is_not_remembered_and_the_daily_limit_leaves_the_agents_their_calls() {
    let (chat, team, _, response) = with_model(2).await;
    chat.script([" ", "Un banc"].map(|text| Turn::json(json!({ "translation": text }))));
    let ask = async |language| translate(&team.member, &response, json!({ "language": language })).await;
    ask("fr").await.refused(503, "UNAVAILABLE");
    assert_eq!(ask("fr").await.ok()["text"], "Un banc");
    ask("es").await.refused(409, "LIMIT_REACHED");
    ask("tlh").await.refused(400, "INVALID_INPUT");

    let room = team.room().await;
    room.host("Scout").await;
    chat.script([Turn::text("Here.")]);
    room.say(&team.member, "@Scout?").await;
    team.app.run_jobs().await;
    assert_eq!(room.messages().await[0]["text"], "Here.");
}

#[tokio::test]
async fn without_a_chat_model_the_server_says_so() {
    let team = Team::start().await;
    let response = team.understand().await.respond(&team.member, "A bench").await;
    assert_eq!(team.member.get("/api/server").await.ok()["machineTranslation"], false);
    translate(&team.member, &response, json!({})).await.refused(409, "CHAT_NOT_SET_UP");
}
