//! The server's own words in each reader's language, and people's texts in more languages.

mod conversations;
mod machine;
mod mail;

use waggle_core::{Phrase, phrase};
use waggle_language::Language;
use waggle_test_support::{
    chat::{ChatDouble, Turn},
    *,
};

/// The German of a phrase, which must be no fallback.
#[track_caller]
pub fn german(phrase: Phrase) -> String {
    let said = Language::nearest("de").unwrap().say(&phrase);
    assert_ne!(said, Language::english().say(&phrase));
    said
}

pub fn in_german(client: &Client) -> Client {
    client.with_header("accept-language", "tlh, de-AT;q=0.9, en;q=0.5")
}

#[tokio::test]
async fn a_refusal_follows_accept_language_and_keeps_its_code() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    let refusal = async |voter: &Client| {
        vote.cast(voter, json!({ &proposal: 40 })).await.refused(409, "BUDGET_EXCEEDED")
    };
    let english = "Those votes cost 1,600 credits, and you have 99.";
    assert_eq!(refusal(&team.member).await, english);
    assert_eq!(refusal(&team.member.with_header("accept-language", "tlh, ;;q=")).await, english);
    let said = refusal(&in_german(&team.member)).await;
    assert!(said == german(phrase!("votes-too-dear", spent = 1_600, budget = 99)) && said.contains("1.600"));

    let stranger = in_german(&team.app.anonymous());
    assert_eq!(
        stranger.get("/api/me").await.refused(401, "UNAUTHENTICATED"),
        german(phrase!("sign-in-first"))
    );
    assert_eq!(stranger.get("/api/nowhere").await.refused(404, "NOT_FOUND"), german(phrase!("no-route")));
}

#[tokio::test]
async fn a_language_for_guests_gives_the_rest_in_english() {
    let team = Team::start().await;
    let reader = team.member.with_header("accept-language", "zh-TW");
    assert!(!reader.get("/api/nowhere").await.refused(404, "NOT_FOUND").is_ascii());
    let refusal = reader.get(team.path("/invites")).await.refused(403, "FORBIDDEN");
    assert_eq!(refusal, "Only an admin of this hive can do that.");
}

#[tokio::test]
async fn one_log_entry_reads_in_each_readers_language() {
    let team = Team::start().await;
    team.question(json!({})).await.approve(&in_german(&team.admin)).await.ok();
    team.app.run_jobs().await;
    let entry = team.member.items(team.path("/log")).await.remove(0);
    assert_eq!(entry["outcome"], "Yes");

    let reader = in_german(&team.member);
    let record = reader.get(format!("/api/log/{}", id(&entry))).await.text;
    assert!(
        record.contains(r#""outcome":"Ja""#)
            && record.contains(&german(phrase!("trail-answered", name = "Ada")))
    );
    let file = reader.get(team.path("/log/export")).await.text;
    assert!(file.contains(&german(phrase!("record-accepted"))) && !file.contains("Outcome"), "{file}");
}

#[tokio::test]
async fn a_rooms_notice_reaches_each_socket_and_reader_in_their_language() {
    let chat = ChatDouble::start().await;
    let team = Team::on(TestApp::with(|settings| settings.chat = Some(chat.model())).await).await;
    let room = team.room().await;
    room.host("Scout").await;
    let mut english = team.member.socket().await;
    let mut deutsch =
        Socket::open_at(&format!("{}/api/ws?language=de-AT", team.admin.base), team.admin.token.as_deref())
            .await;
    for socket in [&mut english, &mut deutsch] {
        socket.subscribe(&room.scope(), None).await;
    }
    chat.script([Turn::out_of_quota()]);
    room.say(&team.member, "@Scout?").await;
    team.app.run_jobs().await;

    let notice = async |socket: &mut Socket| {
        socket.until(|frame| frame["message"]["kind"] == "notice").await["message"]["text"].take()
    };
    let expected = german(phrase!("agent-failed", why = phrase!("chat-quota-exhausted")));
    assert_eq!(notice(&mut english).await, "Failed to answer. The quota for the language model is used up.");
    assert_eq!(notice(&mut deutsch).await, expected);
    assert_eq!(in_german(&team.member).items(room.path("/messages")).await[0]["text"], expected);
    deutsch.send(json!({ "type": "dance" })).await;
    assert_eq!(
        deutsch.frame("error").await["error"],
        german(phrase!("socket-frame-unknown", kind = "dance"))
    );
}

#[tokio::test]
async fn an_imports_notes_and_the_analysis_are_worded_for_each_reader() {
    let team = Team::on(TestApp::with(|settings| settings.model = Default::default()).await).await;
    let listen = team.understand().await;
    let deutsch = Conversation { id: listen.id.clone(), facilitator: in_german(&team.admin) };
    let rows = String::from_iter((0..30).map(|n| format!("North,Sample: more trees in park {n}\n")));
    let import = deutsch.import("", format!("ward,response\nSouth,\n{rows}")).await.ok();
    assert_eq!(import["skipped"][0]["reason"], german(phrase!("skipped-blank")));
    team.app.run_jobs().await;

    let note = async |reader: &Client| reader.get(listen.path("/analysis")).await.ok()["methodNote"].take();
    assert_eq!(note(&deutsch.facilitator).await, german(phrase!("method-words", why = phrase!("model-off"))));
    assert!(text(&note(&team.admin).await).starts_with("Responses are grouped by the words"));
}

#[tokio::test]
async fn a_yes_or_no_question_is_voted_on_in_each_language_and_its_agent_gets_english() {
    let team = Team::start().await;
    let (room, admin) = (team.room().await, in_german(&team.admin));
    let question = team.question(json!({})).await;
    let round =
        admin.post(question.path("/escalate"), json!({ "to": "poll", "roomId": room.id })).await.created();
    let poll = Poll::of(&team.member.get(format!("/api/polls/{}", id(&round))).await.ok());
    assert_eq!(poll.read(&admin).await["options"][1]["text"], "Nein");
    assert_eq!(poll.read(&team.member).await["options"][1]["text"], "No");
    poll.vote(&admin, &[0], "Gern").await.ok();
    poll.close(&admin).await.ok();
    team.app.run_jobs().await;
    assert_eq!(question.read().await["answer"]["tally"]["items"][0]["text"], "Yes");

    let other = question.agent.ask(&team.hive, json!({})).await;
    let round = admin.post(other.path("/escalate"), json!({ "to": "conversation" })).await.created();
    let no = admin.items(format!("/api/conversations/{}/responses", id(&round))).await.remove(0);
    assert_eq!([&no["text"], &no["translations"]["de"]], ["No", "Nein"]);
    let swap = admin
        .put(format!("/api/responses/{}/translations", id(&no)), json!({ "translations": { "de": "Ja" } }));
    swap.await.refused(409, "RESPONSE_LOCKED");
}
