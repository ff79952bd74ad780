//! Questions that are asked together.

use waggle_test_support::*;

async fn group(team: &Team, mode: &str) -> [Question; 3] {
    let agent = team.agent("planner").await;
    let decisions =
        ["First?", "Second?", "Third?"].map(|question| json!({ "question": question, "kind": "text" }));
    let group =
        agent.post(team.path("/decision-groups"), json!({ "mode": mode, "decisions": decisions })).await;
    [0, 1, 2].map(|place| Question::of(&group.created()["decisions"][place], &agent))
}

#[tokio::test]
async fn questions_answered_out_of_order_each_reach_their_own_id() {
    let team = Team::start().await;
    let questions = group(&team, "independent").await;
    for place in [2, 0, 1] {
        let question = &questions[place];
        question.answer(&team.member, json!({ "text": format!("Answer {place}") })).await.ok();
        let items = question.agent.items(format!("/api/agent/decisions?decisionId={}", question.id)).await;
        assert_eq!(column(&items, "id"), json!([question.id]));
        assert_eq!(items[0]["answer"]["text"], format!("Answer {place}"));
    }
}

#[tokio::test]
async fn a_group_that_needs_all_its_answers_holds_them_until_the_last_is_settled() {
    let team = Team::start().await;
    let [first, second, third] = group(&team, "all_required").await;
    assert_eq!(first.answer(&team.member, json!({ "text": "Held" })).await.ok()["releasedAt"], Value::Null);
    second.answer(&team.member, json!({ "text": "Held too" })).await.ok();
    assert!(first.agent.recall().await.is_empty());
    assert_eq!(first.read().await["answer"], Value::Null);
    assert_eq!(first.command(&first.agent, "ack").await.ok()["status"], "answered");

    let at = third.command(&team.member, "dismiss").await.ok()["releasedAt"].clone();
    let items = first.agent.recall().await;
    assert_eq!(column(&items, "reason"), json!(["answered", "answered", "dismissed"]));
    assert_eq!(column(&items, "releasedAt"), json!([at, at, at]));
    assert_eq!(items[0]["answer"]["text"], "Held");
}

#[tokio::test]
async fn a_group_is_released_when_its_last_answers_come_at_once() {
    let team = Team::start().await;
    let questions = group(&team, "all_required").await;
    let answers = questions.iter().map(|question| question.answer(&team.member, json!({ "text": "Go" })));
    for reply in futures_util::future::join_all(answers).await {
        reply.ok();
    }
    assert_eq!(questions[0].agent.recall().await.len(), 3);
}

#[tokio::test]
async fn a_group_with_one_bad_question_makes_none() {
    let team = Team::start().await;
    let decisions =
        json!([{ "question": "Fine?", "kind": "confirm" }, { "question": " ", "kind": "confirm" }]);
    let group = json!({ "mode": "independent", "decisions": decisions });
    team.agent("planner")
        .await
        .post(team.path("/decision-groups"), group)
        .await
        .refused(400, "INVALID_INPUT");
    assert!(team.member.items(team.path("/decisions")).await.is_empty());
}
