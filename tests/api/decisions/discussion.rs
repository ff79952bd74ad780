//! The thread, and whose turn it is.

use waggle_test_support::*;

#[tokio::test]
async fn the_turn_passes_back_and_forth_and_the_answer_clears_it() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    question.say(&team.member, "Why now?").await.created();
    assert_eq!(column(&question.agent.recall().await, "reason"), json!(["discuss"]));
    question.say(&question.agent, "The fix is urgent.").await.created();
    let read = question.read().await;
    assert_eq!((&read["status"], &read["awaitingTurn"]), (&json!("open"), &json!("operator")));
    assert!(question.agent.recall().await.is_empty());

    assert_eq!(question.approve(&team.member).await.ok()["awaitingTurn"], Value::Null);
    question.say(&team.member, "One more thing").await.refused(409, "DECISION_NOT_OPEN");
    let thread = team.member.items(question.path("/messages")).await;
    assert_eq!(column(&thread, "authorKind"), json!(["operator", "daemon"]));
}

#[tokio::test]
async fn only_a_person_starts_a_discussion() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    question.say(&question.agent, "Anyone?").await.refused(409, "NO_DISCUSSION");
}

#[tokio::test]
async fn an_ack_in_mid_discussion_changes_nothing() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    question.say(&team.member, "Why now?").await.created();
    let before = question.agent.recall().await;
    assert!(text(&question.command(&question.agent, "ack").await.ok()["hint"]).contains("reply instead"));
    let after = question.agent.recall().await;
    for field in ["id", "status", "awaitingTurn", "messages"] {
        assert_eq!(column(&after, field), column(&before, field));
    }
}

#[tokio::test]
async fn a_message_added_while_the_agent_is_replying_still_reaches_it() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    question.say(&team.member, "Why now?").await.created();
    question.agent.recall().await;
    question.say(&team.member, "And who is on call?").await.created();
    question.say(&question.agent, "The fix is urgent.").await.created();
    let items = question.agent.recall().await;
    assert_eq!(items[0]["messages"][1]["body"], "And who is on call?");
    question.say(&question.agent, "Ada is.").await.created();
    assert_eq!(question.read().await["awaitingTurn"], "operator");
}

#[tokio::test]
async fn the_message_that_the_agent_names_counts_over_what_was_delivered() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    let first = question.say(&team.member, "Why now?").await.created();
    let second = question.say(&team.member, "And who is on call?").await.created();
    question.agent.recall().await;
    let reply = async |seen: &str| {
        question
            .agent
            .post(question.path("/messages"), json!({ "body": "A reply", "seenMessageId": seen }))
            .await
    };
    reply(&question.id).await.refused(400, "INVALID_INPUT");
    for (seen, turn) in [(&first, "daemon"), (&second, "operator")] {
        reply(id(seen)).await.created();
        assert_eq!(question.read().await["awaitingTurn"], turn);
    }
}

#[tokio::test]
async fn the_soft_cap_is_reached_at_six_rounds_and_stops_nothing() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    for round in 1..=7 {
        for author in [&team.member, &team.admin, &question.agent, &question.agent] {
            question.say(author, "More").await.created();
        }
        assert_eq!(question.read().await["softCapReached"], round >= 6, "round {round}");
    }
}

#[tokio::test]
async fn people_hear_of_each_step_on_the_hives_scope_without_its_text() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    question.say(&team.member, "Why now?").await.created();
    question.approve(&team.member).await.ok();
    question.command(&question.agent, "ack").await.ok();
    let mut events = team.member.events(&format!("hive:{}", team.hive)).await;
    events.retain(|event| event["decisionId"] == question.id);
    let expected = ["decision_created", "decision_discussed", "decision_answered", "decision_acked"];
    assert_eq!(column(&events, "type"), json!(expected));
    assert!(!json!(events).to_string().contains("now?"));
}
