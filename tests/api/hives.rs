//! `/api/hives` and `/api/invites`.

use std::time::Duration;

use waggle_test_support::*;

#[tokio::test]
async fn hives_with_one_name_get_slugs_of_their_own() {
    let app = TestApp::start().await;
    let ada = app.person("Ada").await;
    let make = async || ada.post("/api/hives", json!({ "name": "Riverside Co-op" })).await.created();
    let (first, second) = (make().await, make().await);
    assert_eq!((&first["slug"], &first["role"]), (&json!("riverside-co-op"), &json!("admin")));
    assert!(text(&second["slug"]).starts_with("riverside-co-op-"));
}

#[tokio::test]
async fn an_invitation_stops_working_when_it_expires_or_is_revoked() {
    let team = Team::start().await;
    let noa = team.app.person("Noa").await;
    let invite = async || team.admin.post(team.path("/invites"), json!({})).await.created();
    let accept = async |invite: &Value| {
        noa.post(format!("/api/invites/{}/accept", text(&invite["token"])), json!({})).await
    };
    let (revoked, expired) = (invite().await, invite().await);
    team.admin.delete(team.path(&format!("/invites/{}", id(&revoked)))).await.expect(204);
    accept(&revoked).await.refused(404, "NOT_FOUND");
    team.app.clock.advance(Duration::from_secs(15 * 24 * 3_600));
    accept(&expired).await.refused(404, "NOT_FOUND");
    assert_eq!(accept(&invite().await).await.ok()["role"], "member");
}

#[tokio::test]
async fn an_admin_who_accepts_an_invitation_stays_an_admin() {
    let team = Team::start().await;
    team.admin.invite(&team.hive, &team.admin).await;
    assert_eq!(team.admin.get(team.path("")).await.ok()["role"], "admin");
}

#[tokio::test]
async fn the_last_admin_can_neither_leave_nor_step_down() {
    let team = Team::start().await;
    let member = |client: &Client| team.path(&format!("/members/{}", client.id()));
    team.admin.post(team.path("/leave"), json!({})).await.refused(409, "LAST_ADMIN");
    team.admin.patch(member(&team.admin), json!({ "role": "member" })).await.refused(409, "LAST_ADMIN");
    team.admin.patch(member(&team.member), json!({ "role": "admin" })).await.ok();

    let leave = |client| Client::post(client, team.path("/leave"), json!({}));
    let (first, second) = tokio::join!(leave(&team.admin), leave(&team.member));
    assert_eq!([first.status.min(second.status), first.status.max(second.status)], [204, 409]);
}

#[tokio::test]
async fn a_removed_member_loses_routes_and_open_sockets_at_once() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let mut socket = team.member.socket().await;
    socket.subscribe(&conversation.scope(), None).await;
    team.admin.delete(team.path(&format!("/members/{}", team.member.id()))).await.expect(204);
    team.member.get(conversation.path("")).await.refused(403, "NOT_HIVE_MEMBER");

    conversation.respond(&team.admin, "After the removal").await;
    let ended = socket.next().await.unwrap();
    assert_eq!((&ended["code"], &ended["scope"]), (&json!("NOT_HIVE_MEMBER"), &json!(conversation.scope())));
    socket.send(json!({ "type": "ping" })).await;
    assert_eq!(socket.next().await.unwrap()["type"], "pong");
}

#[tokio::test]
async fn a_person_has_at_most_500_hives() {
    let app = TestApp::start().await;
    let ada = app.person("Ada").await;
    for number in 0..500 {
        ada.hive(&number.to_string()).await;
    }
    let refused = ada.post("/api/hives", json!({ "name": "One more" })).await;
    assert!(refused.refused(409, "LIMIT_REACHED").contains("500 hives"));
}

#[tokio::test]
async fn a_hive_has_at_most_5000_agents() {
    let team = Team::start().await;
    team.agent("first").await;
    let mut tx = team.app.app.db.write().await.unwrap();
    let users = waggle_db::sql!("INSERT INTO users (id, kind, name, created_at) VALUES ");
    let users = (2..5_000).fold(users, |insert, _| {
        insert.bind(uuid::Uuid::new_v4()).bind("agent").bind("copy").bind(0i64).end_row()
    });
    users.run(&mut tx).await.unwrap();
    for copy in [
        "INSERT INTO members (hive_id, user_id, role, joined_at) SELECT hive_id, id, 'member', 0 FROM agents, users WHERE name = 'copy'",
        "INSERT INTO agents (hive_id, user_id, role_id) SELECT hive_id, id, role_id FROM agents, users WHERE name = 'copy'",
    ] {
        waggle_db::sql!(copy).run(&mut tx).await.unwrap();
    }
    tx.commit().await.unwrap();
    team.agent("last").await;
    let refused = team.admin.post(team.path("/agents"), json!({ "name": "One more" })).await;
    assert!(refused.refused(409, "LIMIT_REACHED").contains("agents in a hive"));
}

#[tokio::test]
async fn a_deleted_hive_is_gone_at_once_and_is_purged_without_touching_another() {
    use crate::{
        authorisation::world::{self, World},
        rooms::removal::{SECRET, assert_purged},
    };

    let app = world::server().await;
    let (world, other) = (World::new(&app, "Ada").await, World::new(&app, "Eve").await);
    let (hive, agent) = (format!("/api/hives/{}", world.hive), world.admin.agent(&world.hive, SECRET).await);
    world.admin.patch(&hive, json!({ "name": SECRET })).await.ok();
    world.conversation.respond(&world.conversation.guest().await, SECRET).await;
    agent.post(format!("{hive}/decisions"), json!({ "question": SECRET, "kind": "confirm" })).await.created();
    world
        .admin
        .post(format!("/api/rooms/{}/messages", world.ids["rooms"]), json!({ "text": SECRET }))
        .await
        .created();
    world.admin.delete(&hive).await.expect(204);

    for route in ["hives", "conversations", "responses", "rooms", "polls", "decisions", "documents", "log"] {
        let path = world.path(&format!("/api/{route}/{{id}}"), &world);
        world.admin.get(path).await.refused(404, "NOT_FOUND");
    }
    agent.get("/api/agent").await.refused(401, "UNAUTHENTICATED");
    for path in ["/api/hives", "/api/notices", &format!("/api/search?q={SECRET}")] {
        assert_eq!(world.admin.items(path).await, Vec::<Value>::new(), "{path}");
    }
    assert!(!world.admin.get("/api/me/export").await.text.contains(SECRET));
    assert_purged(&app).await;
    let left =
        waggle_db::sql!("SELECT COUNT(*) FROM hives").number(&mut app.app.db.read().await.unwrap()).await;
    assert_eq!(left.unwrap(), 1);
    other.admin.get(other.conversation.path("")).await.ok();
}
