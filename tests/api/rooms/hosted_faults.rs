//! What the room sees when a hosted agent's model misbehaves.

use std::{sync::Arc, time::Duration};

use waggle_providers::chat::{ChatModel, ChatSettings};
use waggle_test_support::{
    chat::{ChatDouble, Turn},
    *,
};

use super::{ask_scout, last_result, lunch_poll, with_scout, with_settings};

/// Retries the turn of this notice, and gives the room's latest message.
async fn retry(team: &Team, room: &Room, notice: &Value) -> Value {
    for _ in 0..2 {
        let retried = team.admin.post(format!("/api/messages/{}/retry", id(notice)), json!({})).await.ok();
        assert_eq!(retried["canRetry"], false);
    }
    team.app.run_jobs().await;
    room.messages().await.remove(0)
}

#[track_caller]
fn assert_failed(notice: &Value, cause: &str) {
    assert!(notice["canRetry"] == true && text(&notice["text"]).contains(cause), "{notice}");
}

#[tokio::test]
async fn broken_arguments_go_back_to_the_model_which_can_mend_them() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    double.script([
        Turn::call("create_poll", r#"{"question": "Lun"#),
        Turn::call("create_poll", lunch_poll()),
        Turn::text("Done."),
    ]);
    ask_scout(&team, &room).await;
    assert!(double.requests()[1].to_string().contains("not a valid JSON object"));
    assert_eq!(column(&room.messages().await[..2], "text"), json!(["Done.", "Lunch?"]));
}

#[tokio::test]
async fn a_model_that_only_calls_tools_gets_four_rounds() {
    let double = ChatDouble::start().await;
    double.answer(|_| Turn::call("create_poll", "[]"));
    let (team, room) = with_scout(&double).await;
    assert_failed(&ask_scout(&team, &room).await, "4 rounds");
    let with_tools: Vec<_> = double.requests().iter().map(|request| request.get("tools").is_some()).collect();
    assert_eq!(with_tools, [true, true, true, true, false]);
}

#[tokio::test]
async fn a_failure_shows_with_its_cause_and_a_retry_answers_once() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    let cut = Turn::text("Half an answer").breaking_off();
    for (fault, cause) in [(Turn::out_of_quota(), "quota"), (cut, "broke off"), (Turn::text(" "), "empty")] {
        double.script([fault, Turn::text("Now it works.")]);
        let notice = ask_scout(&team, &room).await;
        assert_failed(&notice, cause);
        assert_eq!(retry(&team, &room, &notice).await["text"], "Now it works.");
    }
    let shown = json!(room.messages().await).to_string();
    assert!(double.requests().len() == 6 && !shown.contains("org-private") && !shown.contains("Half"));
}

#[tokio::test]
async fn a_model_that_hangs_fails_at_its_deadline() {
    let double = ChatDouble::start().await;
    let impatient =
        ChatModel::new(ChatSettings { deadline: Duration::from_millis(300), ..double.settings() });
    let (team, room) = with_settings(|settings| settings.chat = impatient.ok()).await;
    double.script([Turn::text("Never sent").held_by(Arc::default())]);
    assert_failed(&ask_scout(&team, &room).await, "too long");
}

#[tokio::test]
async fn a_rate_limit_is_waited_out_and_a_long_wait_shows() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    double.script([
        Turn::rate_limited(0),
        Turn::text("At once."),
        Turn::rate_limited(60),
        Turn::text("Later."),
    ]);
    assert_eq!(ask_scout(&team, &room).await["text"], "At once.");
    assert!(text(&ask_scout(&team, &room).await["text"]).contains("again in 60 s"));
    team.app.clock.advance(Duration::from_secs(60));
    team.app.run_jobs().await;
    assert_eq!(room.messages().await[0]["text"], "Later.");
}

#[tokio::test]
async fn a_retried_turn_makes_no_second_poll_even_if_the_model_asks_again_in_other_words() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    let again = Turn::call("create_poll", json!({ "question": "lunch?", "options": ["Stew", "Bread"] }));
    double.script([
        Turn::call("create_poll", lunch_poll()),
        Turn::out_of_quota(),
        again,
        Turn::text("Done."),
    ]);
    assert_eq!(retry(&team, &room, &ask_scout(&team, &room).await).await["text"], "Done.");
    assert_eq!(last_result(&double)["error"], "You have made that poll already.");
    assert_eq!(team.admin.items(room.path("/polls")).await.len(), 1);
}

#[tokio::test]
async fn the_daily_budget_stops_calls_until_the_next_day() {
    let double = ChatDouble::start().await;
    double.answer(|_| Turn::text("Here."));
    let (team, room) =
        with_settings(|settings| (settings.chat, settings.agent_daily_calls) = (Some(double.model()), 1))
            .await;
    let day = 86_400_000;
    team.app.clock.advance(Duration::from_millis(day - team.app.clock.now().millis() as u64 % day));
    assert_eq!(ask_scout(&team, &room).await["text"], "Here.");
    let notice = ask_scout(&team, &room).await;
    assert_failed(&notice, "budget of 1");
    team.app.clock.advance(Duration::from_millis(day));
    assert_eq!((&retry(&team, &room, &notice).await["text"], double.requests().len()), (&json!("Here."), 2));
}

#[tokio::test]
async fn without_a_model_a_mention_says_what_to_set_up() {
    let (team, room) = with_settings(|_| {}).await;
    assert_failed(&ask_scout(&team, &room).await, "WAGGLE_LLM_URL");
}

#[tokio::test]
async fn an_agent_that_was_revoked_before_its_turn_says_nothing() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    let scout = room.say(&team.member, "@Scout?").await["mentions"][0].clone();
    team.admin.delete(team.path(&format!("/agents/{}", text(&scout)))).await.expect(204);
    team.app.run_jobs().await;
    assert_eq!((room.messages().await.len(), double.requests().len()), (1, 0));
}
