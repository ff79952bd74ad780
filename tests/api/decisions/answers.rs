//! Asking, and the ways in which a decision ends.

use std::time::Duration;

use waggle_test_support::*;

#[tokio::test]
async fn an_answer_reaches_the_agent_and_its_resolution_outlasts_the_ack() {
    let team = Team::start().await;
    let options = json!([{ "text": "Blue", "recommended": true }, { "text": "Green" }]);
    let question = team.question(json!({ "kind": "choice", "options": options })).await;
    let green = question.read().await["options"][1]["id"].clone();
    question.answer(&team.member, json!({ "optionIds": [green], "note": "Calmer" })).await.ok();

    let items = question.agent.recall().await;
    assert_eq!(column(&items, "reason"), json!(["answered"]));
    assert_eq!(
        items[0]["answer"],
        json!({ "approved": null, "optionIds": [green], "text": null, "note": "Calmer" })
    );
    let acked = question.command(&question.agent, "ack").await.ok();
    assert_eq!((&acked["status"], &acked["resolution"]["kind"]), (&json!("acked"), &json!("answered")));
    assert_eq!(acked["resolution"]["by"], team.member.id());
    assert!(question.agent.recall().await.is_empty());
}

#[tokio::test]
async fn of_two_answers_at_once_one_wins_and_the_other_is_told_which() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    let no = question.answer(&team.member, json!({ "approved": false }));
    let mut replies: [Reply; 2] = tokio::join!(question.approve(&team.admin), no).into();
    replies.sort_by_key(|reply| reply.status);
    replies[1].refused(409, "ALREADY_RESOLVED");
    assert_eq!(replies[1].json()["details"]["answer"], replies[0].ok()["answer"]);
    assert_eq!(question.read().await["answer"], replies[0].ok()["answer"]);
}

#[tokio::test]
async fn no_agent_can_answer_dismiss_or_reassign() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    for agent in [&question.agent, &team.agent("other").await] {
        question.approve(agent).await.refused(403, "FORBIDDEN");
        question.command(agent, "dismiss").await.refused(403, "FORBIDDEN");
        agent
            .post(question.path("/reassign"), json!({ "assignedTo": "other" }))
            .await
            .refused(403, "FORBIDDEN");
    }
    assert_eq!(question.read().await["status"], "open");
}

#[tokio::test]
async fn a_repeated_ask_or_answer_with_the_same_key_causes_nothing_new() {
    let team = Team::start().await;
    let agent = team.agent("deployer").await.with_header("idempotency-key", "release-7");
    let (first, again) = (agent.ask(&team.hive, json!({})).await, agent.ask(&team.hive, json!({})).await);
    assert_eq!(first.id, again.id);
    assert_eq!(team.member.items(team.path("/decisions")).await.len(), 1);
    agent.try_ask(&team.hive, json!({ "question": "Another?" })).await.refused(409, "IDEMPOTENCY_CONFLICT");
    let person = team.member.with_header("idempotency-key", "tap");
    assert_eq!(
        first.approve(&person).await.ok()["resolution"],
        first.approve(&person).await.ok()["resolution"]
    );
}

#[tokio::test]
async fn a_write_in_resolves_and_a_follow_up_is_a_new_decision() {
    let team = Team::start().await;
    let first = team.question(json!({})).await;
    let answered = first.answer(&team.member, json!({ "text": "Only to staging" })).await.ok();
    assert_eq!((&answered["status"], &answered["answer"]["approved"]), (&json!("answered"), &Value::Null));
    let second = first.agent.ask(&team.hive, json!({ "parentId": first.id })).await;
    let third = first.agent.ask(&team.hive, json!({ "parentId": second.id })).await;
    let follow_ups = team.member.items(team.path(&format!("/decisions?parentId={}", second.id))).await;
    assert_eq!(column(&follow_ups, "id"), json!([third.id]));
    let open = team.member.items(team.path("/decisions?status=open")).await;
    assert_eq!(column(&open, "parentId"), json!([second.id, first.id]));
}

#[tokio::test]
async fn expiry_dismisses_and_a_late_answer_is_refused_even_before_the_job_runs() {
    let team = Team::start().await;
    let hour = Duration::from_secs(3_600);
    let question = team.question(json!({ "expiresAt": team.app.after(hour) })).await;
    team.app.clock.advance(hour);
    question.approve(&team.member).await.refused(409, "ALREADY_RESOLVED");
    team.app.run_jobs().await;
    let items = question.agent.recall().await;
    assert_eq!((&items[0]["reason"], &items[0]["status"]), (&json!("dismissed"), &json!("dismissed")));
    assert_eq!((&items[0]["resolution"]["kind"], &items[0]["answer"]), (&json!("expired"), &Value::Null));
}

#[tokio::test]
async fn a_dismissal_waits_for_the_agent_and_its_own_withdrawal_does_not() {
    let team = Team::start().await;
    let dismissed = team.question(json!({})).await;
    let withdrawn = dismissed.agent.ask(&team.hive, json!({})).await;
    dismissed.command(&team.member, "dismiss").await.ok();
    assert_eq!(withdrawn.command(&withdrawn.agent, "withdraw").await.ok()["resolution"]["kind"], "withdrawn");
    assert_eq!(column(&dismissed.agent.recall().await, "id"), json!([dismissed.id]));
}

#[tokio::test]
async fn a_bad_question_is_refused_by_its_field() {
    let team = Team::start().await;
    let (agent, foreign) = (team.agent("other").await, team.question(json!({})).await);
    for (field, fields) in [
        ("question", json!({ "question": "蜂".repeat(301) })),
        ("context", json!({ "context": "x".repeat(50_001) })),
        ("kind", json!({ "kind": "maybe" })),
        ("options", json!({ "kind": "choice", "options": [{ "text": "Only" }] })),
        ("options", json!({ "kind": "choice", "options": [{ "text": "Same" }, { "text": " Same" }] })),
        ("options", json!({ "options": [{ "text": "Yes" }, { "text": "No" }] })),
        ("expiresAt", json!({ "expiresAt": "2020-01-01T00:00:00Z" })),
        ("parentId", json!({ "parentId": foreign.id })),
    ] {
        assert_eq!(agent.try_ask(&team.hive, fields).await.expect(400)["details"]["field"], field);
    }
}

#[tokio::test]
async fn a_person_can_export_their_part_and_delete_their_name_from_it() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    question.say(&team.member, "Why now?").await.created();
    question.answer(&team.member, json!({ "text": "Tomorrow" })).await.ok();
    let inbox = &team.member.get("/api/me/export").await.ok()["inbox"];
    assert_eq!(inbox["messages"][0]["body"], "Why now?");
    assert_eq!(inbox["decisions"][0]["answer"]["text"], "Tomorrow");
    assert_eq!(team.member.delete("/api/me").await.status, 204);
    let left = question.agent.get("/api/agent/decisions").await.text;
    assert!(left.contains("Why now?") && left.contains("Tomorrow") && !left.contains("Ben"), "{left}");
}
