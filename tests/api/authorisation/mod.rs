//! Every route, called by everyone who should not reach it, and by the least who should.

mod requests;
pub mod table;
pub mod world;

use std::collections::BTreeSet;

use waggle_test_support::*;

use self::{Who::*, table::ROUTES, world::World};
use crate::openapi::operations;

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub enum Who {
    Public,
    SignedIn,
    /// Whoever owns the thing. To anyone else it is not found.
    Owner,
    Member,
    /// A hive admin, or whoever made the thing or holds it.
    Facilitator,
    /// The agent that a decision is assigned to.
    Assignee,
}

fn routes(wanted: impl Fn(Who, bool) -> bool) -> impl Iterator<Item = &'static str> {
    ROUTES.iter().filter(move |&&(_, who, guest)| wanted(who, guest)).map(|&(route, ..)| route)
}

/// Routes that end the caller's own standing, or a thing that other routes need, go last.
fn gently(routes: impl Iterator<Item = &'static str>) -> Vec<&'static str> {
    let mut routes: Vec<_> = routes.collect();
    routes.sort_by_key(|route| {
        (*route == "DELETE /api/me", route.ends_with("/leave"), route.starts_with("DELETE"))
    });
    routes
}

#[track_caller]
fn assert_refused(reply: &Reply, route: &str, status: u16) {
    assert_eq!(reply.status, status, "{route}: {}", reply.text);
    assert!(reply.json()["code"].is_string(), "{route}: {}", reply.text);
}

/// Each route must do its work, or refuse by a rule of the product (409), which only an admitted caller is told of.
/// A 400 or a 404 shows nothing, since either can come before the caller is looked at.
async fn assert_admitted(world: &World, client: &Client, routes: impl Iterator<Item = &'static str>) {
    let mut kept_out = Vec::new();
    for route in gently(routes) {
        let reply = world.call(client, route).await;
        if !(200..300).contains(&reply.status) && reply.status != 409 {
            kept_out.push(format!("{route}: {} {}", reply.status, reply.text));
        }
    }
    assert!(kept_out.is_empty(), "a route's sound request goes in requests.rs:\n{}", kept_out.join("\n"));
}

#[test]
fn the_table_has_exactly_the_routes_that_are_served() {
    let served = operations()
        .into_iter()
        .map(|(method, path, operation)| (format!("{method} {path}"), operation.get("security").is_some()));
    let served: BTreeSet<_> = served.collect();
    let listed: BTreeSet<_> =
        ROUTES.iter().map(|&(route, who, _)| (route.to_owned(), who == Public)).collect();
    let differing: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(differing.is_empty(), "not in both, with the same need of a sign-in: {differing:#?}");
}

#[tokio::test]
async fn without_a_sign_in_only_public_routes_answer() {
    let app = world::server().await;
    let world = World::new(&app, "Ada").await;
    for client in [app.anonymous(), app.anonymous().signed_in(&json!({ "token": "forged" }))] {
        for route in routes(|who, _| who != Public) {
            assert_refused(&world.call(&client, route).await, route, 401);
        }
    }
}

#[tokio::test]
async fn a_token_that_is_signed_out_but_not_yet_expired_reaches_nothing() {
    let app = world::server().await;
    let (world, former) = (World::new(&app, "Ada").await, app.anonymous().session("Ben").await);
    world.admin.invite(&world.hive, &former).await;
    former.post("/api/auth/logout", json!({})).await.expect(204);
    for route in routes(|who, _| who != Public) {
        assert_refused(&world.call(&former, route).await, route, 401);
    }
}

#[tokio::test]
async fn a_non_member_reaches_nothing_of_a_hive_even_as_the_admin_of_another() {
    let app = world::server().await;
    let (world, other) = (World::new(&app, "Ada").await, World::new(&app, "Eve").await);
    for outsider in [&app.person("Noa").await, &other.admin] {
        for route in routes(|who, _| who >= Member) {
            let reply = world.call(outsider, route).await;
            assert_refused(&reply, route, 403);
            assert_eq!(reply.json()["code"], "NOT_HIVE_MEMBER", "{route}");
        }
        for route in routes(|who, _| who == Owner) {
            assert_refused(&world.call(outsider, route).await, route, 404);
        }
    }
}

#[tokio::test]
async fn another_hives_id_is_not_found_under_ones_own() {
    let app = world::server().await;
    let (world, other) = (World::new(&app, "Ada").await, World::new(&app, "Eve").await);
    for route in routes(|_, _| true).filter(|route| route.contains("Id}")) {
        assert_refused(&world.call_mixed(&world.admin, route, &other).await, route, 404);
    }
}

#[tokio::test]
async fn a_member_reaches_everything_but_what_is_for_facilitators() {
    let app = world::server().await;
    let (world, member) = (World::new(&app, "Ada").await, app.person("Ben").await);
    world.admin.invite(&world.hive, &member).await;
    for route in routes(|who, _| who == Facilitator) {
        assert_refused(&world.call(&member, route).await, route, 403);
    }
    assert_admitted(&world, &member, routes(|who, _| who == Member)).await;
}

#[tokio::test]
async fn an_admin_reaches_what_is_for_facilitators() {
    let app = world::server().await;
    let world = World::new(&app, "Ada").await;
    assert_admitted(&world, &world.admin, routes(|who, _| who == Facilitator || who == Owner)).await;
}

#[tokio::test]
async fn a_guest_reaches_only_what_the_guest_column_allows() {
    let app = world::server().await;
    let world = World::new(&app, "Ada").await;
    let guest = world.conversation.guest().await;
    for route in routes(|_, guest| !guest) {
        assert_refused(&world.call(&guest, route).await, route, 403);
    }
    assert_admitted(&world, &guest, routes(|who, guest| guest && who != Public)).await;
}

#[tokio::test]
async fn a_guest_of_another_conversation_in_the_hive_reaches_nothing() {
    let app = world::server().await;
    let world = World::new(&app, "Ada").await;
    let guest = world.admin.conversation(&world.hive, json!({ "type": "understand" })).await.guest().await;
    for route in routes(|who, _| who >= Owner) {
        assert_refused(&world.call(&guest, route).await, route, 403);
    }
}

#[tokio::test]
async fn what_is_for_the_assignee_is_for_no_person_and_no_other_agent() {
    let app = world::server().await;
    let world = World::new(&app, "Ada").await;
    let (successor, other) =
        (world.admin.agent(&world.hive, "Scout").await, world.admin.agent(&world.hive, "Other").await);
    for route in routes(|who, _| who == Assignee) {
        assert_refused(&world.call(&world.admin, route).await, route, 403);
        assert_refused(&world.call(&other, route).await, route, 403);
    }
    assert_admitted(&world, &successor, routes(|who, _| who == Assignee)).await;
}
