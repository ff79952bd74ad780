//! Rooms and their messages.

use waggle_test_support::*;

use super::with_room;

#[tokio::test]
async fn a_message_reaches_the_room_live_as_text_and_as_safe_html() {
    let (team, room) = with_room().await;
    let mut socket = team.member.socket().await;
    socket.subscribe(&room.scope(), None).await;
    let posted = room.say(&team.admin, "**Hi** @ben <script>").await;
    assert_eq!(socket.frame("message_created").await["message"], posted);
    assert_eq!(posted["mentions"], json!([team.member.id()]));
    let html = r#"<p dir="auto"><strong>Hi</strong> <span class="mention">@ben</span> &lt;script&gt;</p>"#;
    assert_eq!(posted["html"], html);
}

#[tokio::test]
async fn a_message_is_refused_when_empty_or_past_8000_characters() {
    let (team, room) = with_room().await;
    room.say(&team.member, &"蜂".repeat(8_000)).await;
    for (text, cause) in [(" \n".into(), "empty"), ("蜂".repeat(8_001), "8,000"), ("a\0".into(), "NUL")] {
        let reply = team.member.post(room.path("/messages"), json!({ "text": text })).await;
        assert!(reply.refused(400, "INVALID_INPUT").contains(cause));
    }
    assert_eq!(room.messages().await.len(), 1);
}

#[tokio::test]
async fn a_message_that_is_sent_twice_under_one_key_is_posted_once() {
    let (team, room) = with_room().await;
    let sender = team.member.with_header("idempotency-key", "one");
    let (first, second) = tokio::join!(room.say(&sender, "Hello"), room.say(&sender, "Hello"));
    assert_eq!((&first, room.messages().await.len()), (&second, 1));
}

#[tokio::test]
async fn history_pages_back_with_no_gap_or_repeat_while_new_messages_arrive() {
    let (team, room) = with_room().await;
    futures_util::future::join_all((0..5).map(|_| room.say(&team.admin, "Earlier"))).await;
    let first = team.member.get(room.path("/messages?limit=3")).await.ok();
    room.say(&team.admin, "Later").await;
    let rest =
        team.member.items(room.path(&format!("/messages?cursor={}", text(&first["nextCursor"])))).await;
    assert_eq!(column(first["items"].as_array().unwrap(), "position"), json!([5, 4, 3]));
    assert_eq!(column(&rest, "position"), json!([2, 1]));
}

#[tokio::test]
async fn unread_messages_and_mentions_count_from_a_mark_that_never_moves_back() {
    let (team, room) = with_room().await;
    for text in ["@Ben one", "two", "@Ben three, not `@Ada`"] {
        room.say(&team.admin, text).await;
    }
    let unread = |room: &Value| json!([room["unreadCount"], room["mentionCount"]]);
    let mark =
        async |position: i64| team.member.put(room.path("/read"), json!({ "position": position })).await.ok();
    assert_eq!(unread(&team.admin.items(team.path("/rooms")).await[0]), json!([0, 0]));
    assert_eq!(unread(&team.member.items(team.path("/rooms")).await[0]), json!([3, 2]));
    assert_eq!([unread(&mark(2).await), unread(&mark(1).await)], [json!([1, 1]), json!([1, 1])]);
    assert_eq!(unread(&mark(99).await), json!([0, 0]));
}

#[tokio::test]
async fn anyone_switches_the_conversation_plan_but_only_the_creator_or_an_admin_renames() {
    let (team, room) = with_room().await;
    assert_eq!(team.member.get(room.path("")).await.ok()["conversationPlan"], true);
    team.member.patch(room.path(""), json!({ "conversationPlan": false })).await.ok();
    team.member.patch(room.path(""), json!({ "name": "Mine" })).await.refused(403, "FORBIDDEN");
    let renamed = team.admin.patch(room.path(""), json!({ "name": "Ours" })).await.ok();
    assert_eq!((&renamed["name"], &renamed["conversationPlan"]), (&json!("Ours"), &json!(false)));
}

#[tokio::test]
async fn a_removed_member_hears_no_more_of_the_room() {
    let (team, room) = with_room().await;
    let mut socket = team.member.socket().await;
    socket.subscribe(&room.scope(), None).await;
    team.admin.delete(team.path(&format!("/members/{}", team.member.id()))).await.expect(204);
    room.say(&team.admin, "Private").await;
    assert_eq!(socket.next().await.unwrap()["code"], "NOT_HIVE_MEMBER");
}

#[tokio::test]
async fn a_deleted_account_leaves_its_words_and_closed_votes_but_not_its_name_or_open_votes() {
    let (team, room) = with_room().await;
    let (open, closed) = (room.poll(&team.admin, json!({})).await, room.poll(&team.admin, json!({})).await);
    open.vote(&team.member, &[0], "Open reason").await.ok();
    closed.vote(&team.member, &[0], "").await.ok();
    closed.close(&team.admin).await.ok();
    room.say(&team.member, "My words").await;
    let export = team.member.get("/api/me/export").await.text;
    assert!(export.contains("My words") && export.contains("Open reason"), "{export}");

    team.member.delete("/api/me").await.expect(204);
    let messages = room.messages().await;
    assert_eq!([&messages[1]["poll"]["voterCount"], &messages[2]["poll"]["voterCount"]], [1, 0]);
    assert!(messages[0]["text"] == "My words" && !json!(messages).to_string().contains("Ben"));
}
