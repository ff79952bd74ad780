//! Events and webhooks in the OpenAPI document. Every test's socket holds its frames to it, and here each kind is caused.

use std::collections::BTreeSet;

use waggle_test_support::{
    chat::{ChatDouble, Turn},
    *,
};

/// The `type` of each variant of the document's schema with this name.
fn kinds_of(name: &str) -> BTreeSet<&'static str> {
    let variants = DOCUMENT["components"]["schemas"][name]["oneOf"].as_array().unwrap();
    let kind = |variant: &Value| {
        let frame = DOCUMENT.pointer(&text(&variant["$ref"])[1..]).unwrap();
        let tagged = frame["allOf"].as_array().and_then(|parts| parts.last()).unwrap_or(frame);
        text(&tagged["properties"]["type"]["enum"][0])
    };
    variants.iter().map(kind).collect()
}

async fn listen(client: &Client, scopes: &[String]) -> Socket {
    let mut socket = client.socket().await;
    for scope in scopes {
        assert_eq!(socket.subscribe(scope, None).await["type"], "subscribed");
    }
    socket
}

/// Waits for a frame of each kind that these schemas have, in any order, but for those in `later`.
async fn hear_all(socket: &mut Socket, schemas: &[&str], later: &[&str]) {
    let mut unheard: BTreeSet<_> = schemas.iter().flat_map(|name| kinds_of(name)).collect();
    unheard.retain(|kind| !later.contains(kind));
    while !unheard.is_empty() {
        println!("waiting for {unheard:?}");
        unheard.remove(text(&socket.next().await.unwrap()["type"]));
    }
}

#[tokio::test]
async fn every_event_of_a_conversation_fits() {
    let team = Team::start().await;
    let (talk, vote) = (
        team.conversation(json!({ "type": "understand", "requiresApproval": true })).await,
        team.decide().await,
    );
    let scopes = [format!("hive:{}", team.hive), talk.scope(), format!("moderation:{}", talk.id)];
    let mut socket = listen(&team.admin, &scopes).await;
    let mut own = listen(&team.member, &[format!("user:{}", team.member.id())]).await;

    let [edited, liked] = talk.proposals().await;
    let response = talk.respond(&team.admin, "More benches").await;
    team.admin.patch(format!("/api/responses/{edited}"), json!({ "text": "More trees" })).await.ok();
    talk.feedback(&team.member, &liked, "agree").await.ok();
    talk.import("", "Slower cars").await.ok();
    talk.report(&team.app).await;
    talk.change(json!({ "title": "Another title" })).await.ok();
    team.understand().await;
    // An event is filled in when it is read, so its subject stays until then.
    hear_all(
        &mut socket,
        &["ConversationEvent", "ModerationEvent"],
        &["response_removed", "conversation_deleted"],
    )
    .await;
    talk.moderate(&response, "hidden").await.ok();
    socket.frame("response_removed").await;

    talk.moderate(&talk.respond(&team.member, "It waits").await, "hidden").await.ok();
    let ([proposal], slip) = (vote.proposals().await, vote.ballot_link().await);
    vote.vote(&team.member, &proposal, 1).await.ok();
    hear_all(&mut own, &["OwnEvent"], &["ballot_replaced"]).await;
    let (phone, laptop) = (team.admin.join(&slip).await, team.admin.join(&slip).await);
    vote.cast(&phone, json!({ &proposal: 7 })).await.ok();
    let mut replaced = listen(&phone, &[format!("user:{}", phone.id())]).await;
    vote.cast(&laptop, json!({ &proposal: 3 })).await.ok();
    replaced.frame("ballot_replaced").await;

    team.admin.delete(vote.path("")).await.expect(204);
    socket.frame("conversation_deleted").await;
}

#[tokio::test]
async fn every_event_of_a_room_fits() {
    let double = ChatDouble::start().await;
    double.answer(|_| Turn::text("Ask the members."));
    let app = TestApp::with(|settings| {
        settings.chat = Some(double.model());
        settings.research.conversation_plan = true;
    });
    let team = Team::on(app.await).await;
    let room = team.room().await;
    let scopes = [format!("hive:{}", team.hive), room.scope(), format!("user:{}", team.admin.id())];
    let mut socket = listen(&team.admin, &scopes).await;

    let other = team.room().await;
    room.host("Scout").await;
    let edited = room.say(&team.member, "@Scout, what now?").await;
    room.say(&team.member, "Should we meet in Ghent or Lille?").await;
    let wonder = room.say(&team.member, "maybe we should look into what other co-ops charge").await;
    team.app.run_jobs().await;
    team.member.patch(format!("/api/messages/{}", id(&edited)), json!({ "text": "What next?" })).await.ok();
    let poll = room.poll(&team.admin, json!({ "anonymous": true })).await;
    poll.vote(&team.admin, &[0], "A reason").await.ok();
    poll.close(&team.admin).await.ok();
    let removals = ["research_offer_removed", "poll_deleted", "room_deleted"];
    hear_all(&mut socket, &["RoomEvent", "ResearchEvent"], &removals).await;

    let paths = [format!("/api/messages/{}", id(&wonder)), poll.path(""), other.path("")];
    for (path, kind) in paths.iter().zip(removals) {
        assert!(team.admin.delete(path).await.status < 300);
        socket.frame(kind).await;
    }
}

#[tokio::test]
async fn every_event_and_webhook_of_a_hive_fits() {
    let team = Team::on(TestApp::with(|settings| settings.private_addresses = true).await).await;
    let (agent, receiver) = (team.agent("deployer").await, Receiver::start().await);
    let webhook = team.admin.post(team.path("/webhooks"), json!({ "url": receiver.url })).await.created();
    let mut socket =
        listen(&team.admin, &[format!("hive:{}", team.hive), format!("user:{}", team.admin.id())]).await;
    let role = format!("role:{}", text(&agent.get("/api/agent").await.ok()["roleId"]));

    let (question, other) =
        (agent.ask(&team.hive, json!({ "blocking": true })).await, agent.ask(&team.hive, json!({})).await);
    question.say(&team.admin, "Why?").await.created();
    agent.recall().await;
    question.say(&agent, "Two fixes.").await.created();
    team.app.run_jobs().await;
    question.approve(&team.admin).await.ok();
    question.command(&agent, "ack").await.ok();
    team.agent("tester").await;
    team.admin.post(other.path("/reassign"), json!({ "assignedTo": "tester" })).await.ok();
    other.command(&team.admin, "dismiss").await.ok();
    team.admin.delete(team.path(&format!("/members/{}", team.member.id()))).await.expect(204);
    team.admin.hive("Another hive").await;
    assert!(
        team.admin.post(team.path(&format!("/webhooks/{}/test", id(&webhook))), json!({})).await.status < 300
    );
    team.app.run_jobs().await;
    hear_all(&mut socket, &["HiveEvent", "DecisionEvent", "LogEvent", "NoticeEvent"], &["decision_wake"])
        .await;
    assert_eq!(agent.events(&role).await[0]["type"], "decision_wake");

    let mut unsent: BTreeSet<_> =
        DOCUMENT["webhooks"].as_object().unwrap().keys().map(String::as_str).collect();
    for body in receiver.received().iter().map(Received::json) {
        let described = &DOCUMENT["webhooks"][text(&body["type"])]["post"]["requestBody"]["content"];
        Schema::new(&described["application/json"]["schema"]).assert_fits(&body);
        unsent.remove(text(&body["type"]));
    }
    assert_eq!(unsent, BTreeSet::new());
}

#[test]
#[should_panic = "does not describe"]
fn a_field_that_the_document_lacks_does_not_fit() {
    let scope = format!("user:{}", uuid::Uuid::nil());
    Schema::new(&json!({ "$ref": "#/components/schemas/Frame" }))
        .assert_fits(&json!({ "type": "hives_changed", "scope": scope, "seq": 1, "more": true }));
}
