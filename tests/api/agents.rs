//! Agents, their tokens and their roles.

use waggle_test_support::*;

#[tokio::test]
async fn an_agents_role_defaults_to_its_name_and_its_token_is_shown_once() {
    let team = Team::start().await;
    let made = team.admin.post(team.path("/agents"), json!({ "name": " Scout " })).await.created();
    assert_eq!((&made["name"], &made["agentRole"]), (&json!("Scout"), &json!("Scout")));
    let listed = team.member.get(team.path("/agents")).await;
    assert_eq!(listed.ok()["items"][0]["id"], made["id"]);
    assert!(!listed.text.contains(text(&made["token"])));
}

#[tokio::test]
async fn an_agent_reaches_its_own_hive_alone() {
    let team = Team::start().await;
    let (agent, other) = (team.agent("scout").await, team.admin.hive("Another").await);
    assert_eq!(agent.get("/api/agent").await.ok()["hiveId"], team.hive);
    agent.get(format!("/api/hives/{other}")).await.refused(403, "NOT_HIVE_MEMBER");
    let invite = team.admin.post(format!("/api/hives/{other}/invites"), json!({})).await.created();
    let accept = format!("/api/invites/{}/accept", text(&invite["token"]));
    agent.post(accept, json!({})).await.refused(403, "FORBIDDEN");
    agent.post("/api/hives", json!({ "name": "Mine" })).await.refused(403, "FORBIDDEN");
}

#[tokio::test]
async fn rotating_ends_the_old_token_and_revoking_ends_the_new() {
    let team = Team::start().await;
    let old = team.agent("scout").await;
    let path = team.path(&format!("/agents/{}", old.id()));
    let new = old.signed_in(&team.admin.post(format!("{path}/rotate"), json!({})).await.ok());
    old.get("/api/agent").await.refused(401, "UNAUTHENTICATED");
    new.get("/api/agent").await.ok();
    assert_eq!(team.admin.delete(path).await.status, 204);
    new.get("/api/agent").await.refused(401, "UNAUTHENTICATED");
    assert_eq!(team.admin.get(team.path("/agents")).await.ok()["items"], json!([]));
}

#[tokio::test]
async fn an_agent_that_is_removed_as_a_member_is_an_agent_no_more() {
    let team = Team::start().await;
    let agent = team.agent("scout").await;
    assert_eq!(team.admin.delete(team.path(&format!("/members/{}", agent.id()))).await.status, 204);
    agent.get("/api/agent").await.refused(403, "NOT_HIVE_MEMBER");
}

#[tokio::test]
async fn a_hosted_agent_keeps_its_model_and_persona_and_has_no_token() {
    let team = Team::start().await;
    let hosted = json!({ "name": "Sage", "model": "sample-model", "persona": "Be brief." });
    let made = team.admin.post(team.path("/agents"), hosted).await.created();
    assert_eq!(
        (&made["hosted"], &made["persona"], made.get("token")),
        (&json!(true), &json!("Be brief."), None)
    );
    let no_model = json!({ "name": "Sage", "persona": "Be brief." });
    team.admin.post(team.path("/agents"), no_model).await.refused(400, "INVALID_INPUT");
}
