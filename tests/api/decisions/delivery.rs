//! How a decision reaches its role: waiting calls, wakes, successors and orphans.

use std::time::Duration;

use tokio::task::JoinHandle;
use waggle_test_support::*;

/// Starts a waiting call, and returns once the server has recorded its check-in.
async fn waiting(agent: &Client, filter: &str) -> JoinHandle<Reply> {
    let (caller, path) = (agent.clone(), format!("/api/agent/decisions?wait=25{filter}"));
    let call = tokio::spawn(async move { caller.get(path).await });
    let checked_in = async || agent.get("/api/agent").await.ok()["checkedInAt"].as_str().map(drop);
    eventually("a check-in", checked_in).await;
    call
}

async fn orphans(team: &Team) -> Value {
    let health = team.member.get(team.path("/decisions/health")).await.ok();
    column(health["orphaned"].as_array().unwrap(), "id")
}

#[tokio::test]
async fn a_message_ends_the_waiting_call_and_wakes_the_roles_socket() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    let scope = format!("role:{}", text(&question.agent.user["roleId"]));
    let mut socket = question.agent.socket().await;
    socket.subscribe(&scope, None).await;
    let call = waiting(&question.agent, "").await;
    question.say(&team.member, "Why now?").await.created();
    assert_eq!(call.await.unwrap().ok()["items"][0]["messages"][0]["body"], "Why now?");
    assert_eq!(socket.frame("decision_wake").await["reason"], "discuss");
    for stranger in [&team.admin, &team.agent("other").await] {
        stranger.get(format!("/api/events?scope={scope}")).await.refused(403, "FORBIDDEN");
    }
}

#[tokio::test]
async fn a_wait_for_one_decision_ignores_the_roles_others() {
    let team = Team::start().await;
    let mine = team.question(json!({})).await;
    let other = mine.agent.ask(&team.hive, json!({})).await;
    let call = waiting(&mine.agent, &format!("&decisionId={}", mine.id)).await;
    other.approve(&team.member).await.ok();
    mine.command(&team.member, "dismiss").await.ok();
    assert_eq!(column(call.await.unwrap().ok()["items"].as_array().unwrap(), "id"), json!([mine.id]));
}

#[tokio::test]
async fn revoking_an_agent_ends_its_waiting_call() {
    let team = Team::start().await;
    let agent = team.agent("deployer").await;
    let call = waiting(&agent, "").await;
    assert_eq!(team.admin.delete(team.path(&format!("/agents/{}", agent.id()))).await.status, 204);
    call.await.unwrap().refused(401, "UNAUTHENTICATED");
}

#[tokio::test]
async fn a_wait_that_ends_is_an_empty_list_and_a_bad_one_is_refused() {
    let team = Team::start().await;
    let agent = team.agent("deployer").await;
    assert!(agent.items("/api/agent/decisions?wait=0.01").await.is_empty());
    for wait in ["-1", "soon", "NaN"] {
        agent.get(format!("/api/agent/decisions?wait={wait}")).await.refused(400, "INVALID_INPUT");
    }
}

#[tokio::test]
async fn both_kinds_of_orphan_are_listed_and_go_to_a_successor() {
    let team = Team::start().await;
    let discussed = team.question(json!({})).await;
    let answered = discussed.agent.ask(&team.hive, json!({})).await;
    discussed.agent.ask(&team.hive, json!({ "question": "Still for people?" })).await;
    discussed.say(&team.member, "Why now?").await.created();
    answered.approve(&team.member).await.ok();
    discussed.agent.recall().await;
    assert_eq!(orphans(&team).await, json!([]));
    team.app.clock.advance(Duration::from_secs(91));
    assert_eq!(orphans(&team).await, json!([discussed.id, answered.id]));

    let items = team.agent("deployer").await.recall().await;
    assert_eq!(column(&items, "reason"), json!(["discuss", "answered"]));
    assert_eq!(orphans(&team).await, json!([]));
}

#[tokio::test]
async fn an_agent_in_another_role_or_hive_gets_nothing() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    question.say(&team.member, "Why now?").await.created();
    let (colleague, elsewhere) = (team.agent("other").await, team.admin.hive("Another").await);
    for stranger in [&colleague, &team.admin.agent(&elsewhere, "deployer").await] {
        assert!(stranger.recall().await.is_empty());
        assert!(stranger.items(format!("/api/agent/decisions?decisionId={}", question.id)).await.is_empty());
        stranger.get(question.path("/messages")).await.expect(403);
        question.say(stranger, "I can help").await.expect(403);
    }
    assert!(colleague.items(team.path("/decisions")).await.is_empty());
    assert_eq!(colleague.get(team.path("/decisions/health")).await.ok()["orphaned"], json!([]));
}

#[tokio::test]
async fn reassigning_hands_the_thread_to_the_new_role_alone() {
    let team = Team::start().await;
    let (question, heir) = (team.question(json!({})).await, team.agent("heir").await);
    question.say(&team.member, "Why now?").await.created();
    let call = waiting(&heir, "").await;
    team.member.post(question.path("/reassign"), json!({ "assignedTo": "heir" })).await.ok();
    assert_eq!(call.await.unwrap().ok()["items"][0]["messages"][0]["body"], "Why now?");
    assert!(question.agent.recall().await.is_empty());
    question.say(&question.agent, "Mine still").await.refused(403, "FORBIDDEN");
    question.say(&heir, "The fix is urgent.").await.created();
}
