//! The limits of an API token, and what ends with one.

use std::time::Duration;

use waggle_test_support::*;

use crate::authorisation::{
    Who,
    table::ROUTES,
    world::{self, World},
};

const HOUR: Duration = Duration::from_secs(3_600);

async fn try_mint(maker: &Client, mut fields: Value) -> Reply {
    fields["name"] = "Script".into();
    maker.post("/api/tokens", fields).await
}

/// A client with a new token, and that token.
async fn mint(maker: &Client, fields: Value) -> (Client, Value) {
    let token = try_mint(maker, fields).await.created();
    (maker.signed_in(&token), token)
}

#[tokio::test]
async fn tokens_agents_and_invitations_end_with_the_token_that_made_them() {
    let team = Team::start().await;
    let (script, token) = mint(&team.admin, json!({})).await;
    let grandchild = mint(&mint(&script, json!({})).await.0, json!({})).await.0;
    let agent = grandchild.agent(&team.hive, "deployer").await;
    let invite = grandchild.post(team.path("/invites"), json!({})).await.created();
    let mut socket = agent.socket().await;
    socket.subscribe(&format!("hive:{}", team.hive), None).await;

    team.admin.delete(format!("/api/tokens/{}", id(&token))).await.expect(204);
    for ended in [script, grandchild, agent] {
        ended.get("/api/me").await.refused(401, "UNAUTHENTICATED");
    }
    team.admin.get(format!("/api/invites/{}", text(&invite["token"]))).await.refused(404, "NOT_FOUND");
    assert_eq!(socket.next().await.unwrap()["code"], "UNAUTHENTICATED");
}

#[tokio::test]
async fn a_token_expires_on_open_sockets_too_and_nothing_that_it_made_outlasts_it() {
    let team = Team::start().await;
    let (end, later) =
        (json!({ "expiresAt": team.app.after(HOUR) }), json!({ "expiresAt": team.app.after(2 * HOUR) }));
    let (script, conversation) = (mint(&team.admin, end.clone()).await.0, team.understand().await);
    try_mint(&script, later.clone()).await.refused(403, "FORBIDDEN");
    script.post(team.path("/invites"), later).await.refused(403, "FORBIDDEN");
    script
        .post(team.path("/webhooks"), json!({ "url": "https://example.org/" }))
        .await
        .refused(403, "FORBIDDEN");
    let password = json!({ "password": "a new password", "currentPassword": PASSWORD });
    script.patch("/api/me", password).await.refused(403, "FORBIDDEN");
    assert_eq!(script.post(team.path("/invites"), json!({})).await.created()["expiresAt"], end["expiresAt"]);
    let (child, agent) = (mint(&script, json!({})).await.0, script.agent(&team.hive, "deployer").await);
    let mut socket = script.socket().await;
    socket.subscribe(&conversation.scope(), None).await;

    team.app.clock.advance(HOUR);
    for ended in [script, child, agent] {
        ended.get("/api/me").await.refused(401, "UNAUTHENTICATED");
    }
    conversation.respond(&team.admin, "After the end").await;
    assert_eq!(socket.next().await.unwrap()["code"], "UNAUTHENTICATED");
    try_mint(&team.admin, end).await.refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn a_read_only_token_writes_by_no_route_or_socket_and_learns_no_way_in() {
    let app = world::server().await;
    let world = World::new(&app, "Ada").await;
    let reader = mint(&world.admin, json!({ "readOnly": true })).await.0;
    for &(route, ..) in ROUTES.iter().filter(|(_, who, _)| ![Who::Public, Who::Assignee].contains(who)) {
        let way_in =
            ["/invites", "/guest-links", "/ballot-links", "/webhooks"].iter().any(|end| route.ends_with(end));
        let reply = world.call(&reader, route).await;
        assert_eq!(
            reply.text.contains("read-only"),
            way_in || !route.starts_with("GET"),
            "{route}: {}",
            reply.text
        );
    }
    let mut socket = reader.socket().await;
    socket.send(json!({ "type": "close_poll", "pollId": world.ids["polls"] })).await;
    assert_eq!(socket.next().await.unwrap()["code"], "FORBIDDEN");
}

#[tokio::test]
async fn a_token_for_one_hive_reaches_nothing_of_its_holders_other_hive() {
    let app = world::server().await;
    let world = World::new(&app, "Ada").await;
    let own = world.admin.hive("Other").await;
    let script = mint(&world.admin, json!({ "hiveId": own })).await.0;
    for &(route, ..) in ROUTES.iter().filter(|(_, who, _)| [Who::Member, Who::Facilitator].contains(who)) {
        let reply = world.call(&script, route).await;
        assert_eq!((reply.status, &reply.json()["code"]), (403, &json!("NOT_HIVE_MEMBER")), "{route}");
    }
    for route in
        ["GET /api/me/export", "PATCH /api/me", "DELETE /api/me", "GET /api/notices", "POST /api/hives"]
    {
        world.call(&script, route).await.refused(403, "FORBIDDEN");
    }
    assert_eq!(column(&script.items("/api/hives").await, "id"), json!([own]));
    assert!(script.items("/api/search?q=proposal").await.is_empty());
    assert!(!world.admin.items("/api/search?q=proposal").await.is_empty());
    let mut socket = script.socket().await;
    for scope in [world.conversation.scope(), format!("user:{}", script.id())] {
        assert_eq!(socket.subscribe(&scope, None).await["type"], "error");
    }
    script.room(&own).await;
}

#[tokio::test]
async fn a_limited_token_passes_its_limit_on_and_sees_only_what_it_made() {
    let team = Team::start().await;
    let other = team.admin.hive("Other").await;
    try_mint(&team.member, json!({ "hiveId": other })).await.refused(403, "NOT_HIVE_MEMBER");
    let wide = mint(&team.admin.with_header("Idempotency-Key", "k"), json!({})).await.1;
    let script = mint(&team.admin, json!({ "hiveId": team.hive })).await.0;
    try_mint(&script, json!({ "hiveId": other })).await.refused(403, "NOT_HIVE_MEMBER");
    assert_eq!(mint(&script, json!({})).await.1["hiveId"], json!(team.hive));
    assert_eq!(script.items("/api/tokens").await.len(), 2);
    assert!(script.items(team.path("/invites")).await.is_empty());
    script.delete(format!("/api/tokens/{}", id(&wide))).await.refused(404, "NOT_FOUND");
    try_mint(&script.with_header("Idempotency-Key", "k"), json!({}))
        .await
        .refused(409, "IDEMPOTENCY_CONFLICT");
}

#[tokio::test]
async fn the_longest_chain_of_tokens_is_revoked_at_once() {
    let app = TestApp::start().await;
    let ada = app.person("Ada").await;
    let (mut last, first) = mint(&ada, json!({})).await;
    for _ in 2..waggle_core::limits::API_TOKENS {
        last.token = Some(text(&try_mint(&last, json!({})).await.created()["token"]).into());
    }
    try_mint(&last, json!({})).await.refused(409, "LIMIT_REACHED");
    ada.delete(format!("/api/tokens/{}", id(&first))).await.expect(204);
    last.get("/api/me").await.refused(401, "UNAUTHENTICATED");
}
