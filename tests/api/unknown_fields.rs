//! A field that the server does not know is refused by name, wherever it is sent.

use reqwest::Method;
use waggle_test_support::*;

use crate::{
    authorisation::world::{self, World},
    mcp::call,
    openapi::operations,
};

/// The field that a 400 names.
#[track_caller]
fn named(reply: &Reply) -> Value {
    assert!(reply.refused(400, "INVALID_INPUT").contains("not a known field"), "{}", reply.text);
    reply.json()["details"]["field"].take()
}

#[tokio::test]
async fn every_route_refuses_one_in_its_query_and_in_its_body() {
    let app = world::server().await;
    let world = World::new(&app, "Ada").await;
    for (method, template, operation) in operations() {
        if template.starts_with("/r/") || template.starts_with("/api/unsubscribe/") {
            continue;
        }
        let (method, path) = (method.parse::<Method>().unwrap(), world.path(&template, &world));
        let request = || world.admin.request(method.clone(), &path);
        let reply = Reply::to(request().query(&[("quorom", "2")])).await;
        assert_eq!(reply.json()["details"]["field"], "quorom", "{method} {template}: {}", reply.text);
        let content = &operation["requestBody"]["content"];
        if content.is_null() || content.get("application/json").is_some() {
            let mut body = json!({ "quorom": 2 });
            if template.ends_with("/analysis/edits") {
                body["action"] = "rename".into();
            } else if template.ends_with("{version}/edits") {
                body["action"] = "foreword".into();
            } else if template.ends_with("/codebook") && method == Method::POST {
                body["from"] = "themes".into();
            }
            let reply = Reply::to(request().json(&body)).await;
            assert_eq!(reply.json()["details"]["field"], "quorom", "{method} {template}: {}", reply.text);
        }
    }
}

#[tokio::test]
async fn one_inside_an_object_a_list_or_another_variant_is_named_by_its_path() {
    let team = Team::start().await;
    let rules = json!({ "type": "decide", "rules": { "quorom": 5 } });
    assert_eq!(named(&team.admin.try_conversation(&team.hive, rules).await), "rules.quorom");
    let options = json!({ "kind": "choice", "options": [{ "text": "A" }, { "text": "B", "veto": null }] });
    assert_eq!(named(&team.agent("deployer").await.try_ask(&team.hive, options).await), "options[1].veto");
    let edit = json!({ "action": "rename", "theme": 1, "name": "Buses", "into": 2 });
    assert_eq!(named(&team.admin.post(team.understand().await.path("/analysis/edits"), edit).await), "into");
}

#[tokio::test]
async fn a_socket_frame_with_one_is_refused_and_does_nothing() {
    let team = Team::start().await;
    let (room, mut socket) = (team.admin.room(&team.hive).await, team.admin.socket().await);
    let poll = room.poll(&team.admin, json!({})).await.id;
    let options = json!([{ "text": "Yes" }, { "text": "No" }]);
    for mut frame in [
        json!({ "type": "ping" }),
        json!({ "type": "subscribe", "scope": format!("room:{}", room.id) }),
        json!({ "type": "create_poll", "roomId": room.id, "question": "Go?", "options": options }),
        json!({ "type": "vote", "pollId": poll, "optionIds": [] }),
        json!({ "type": "close_poll", "pollId": poll }),
    ] {
        (frame["threshold"], frame["requestId"], frame["idempotencyKey"]) = (json!(2), json!(1), json!("k"));
        socket.send(frame.clone()).await;
        assert_eq!(socket.next().await.unwrap()["details"]["field"], "threshold", "{frame}");
    }
    assert_eq!(team.admin.items(room.path("/polls?active=true")).await.len(), 1);
}

#[tokio::test]
async fn a_tool_refuses_an_argument_that_it_does_not_offer() {
    let team = Team::start().await;
    let (agent, room) = (team.agent("deployer").await, team.admin.room(&team.hive).await);
    let options = json!(["Yes", { "text": "No", "weight": 2 }]);
    for (tool, arguments, field) in [
        ("decision_ask", json!({ "question": "Deploy?", "judges": ["Ada"] }), "judges"),
        (
            "create_poll",
            json!({ "room_id": room.id, "question": "Go?", "options": options }),
            "options[1].weight",
        ),
    ] {
        assert_eq!(call(&agent, tool, arguments).await.unwrap_err()["details"]["field"], field);
    }
}

#[tokio::test]
async fn a_link_that_an_outside_service_decorated_still_opens() {
    let app = world::server().await;
    let world = World::new(&app, "Ada").await;
    let link = &world.admin.items(world.conversation.path("/report-links")).await[0];
    let path = text(&link["url"]).trim_start_matches(&world.admin.base);
    assert_eq!(app.anonymous().get(format!("{path}?utm_source=mail")).await.status, 200);
    let one_click = app.anonymous().request(Method::POST, "/api/unsubscribe/unknown?via=mail");
    Reply::to(one_click.body("List-Unsubscribe=One-Click")).await.refused(404, "NOT_FOUND");
}

#[tokio::test]
async fn a_list_that_comes_whole_may_still_be_asked_for_by_the_page() {
    let team = Team::start().await;
    team.admin.get(team.path("/webhooks?limit=500")).await.ok();
}

#[test]
fn the_document_closes_requests_and_leaves_replies_open() {
    let schemas = &waggle_api::openapi()["components"]["schemas"];
    assert_eq!(schemas["NewToken"]["additionalProperties"], false);
    assert_eq!(schemas["ApiToken"].get("additionalProperties"), None);
}
