//! Archived rooms, and how many rooms a hive may have.

use waggle_core::{ids::HiveId, limits};
use waggle_db::sql;
use waggle_test_support::*;

use super::{removal::message_path, with_room};

#[tokio::test]
async fn an_archived_room_can_be_read_and_cleaned_but_not_written_in() {
    let (team, room) = with_room().await;
    let (ben, poll) = (&team.member, room.poll(&team.admin, json!({})).await);
    let message = message_path(&room.say(ben, "Hello").await);
    ben.patch(room.path(""), json!({ "archived": true })).await.refused(403, "FORBIDDEN");
    assert_eq!(team.admin.patch(room.path(""), json!({ "archived": true })).await.ok()["archived"], true);
    assert!(ben.items(team.path("/rooms")).await.is_empty());
    assert_eq!(ben.items(team.path("/rooms?archived=true")).await.len(), 1);
    assert_eq!(ben.get(team.path("/home")).await.ok()["needsMe"], json!([]));
    for refused in [
        ben.post(room.path("/messages"), json!({ "text": "More" })).await,
        ben.patch(&message, json!({ "text": "Changed" })).await,
        room.try_poll(ben, json!({})).await,
        poll.vote(ben, &[0], "").await,
        poll.close(&team.admin).await,
        ben.post(room.path("/research"), json!({ "brief": "Fees" })).await,
        team.admin.patch(room.path(""), json!({ "name": "Other" })).await,
    ] {
        refused.refused(409, "ARCHIVED");
    }
    ben.delete(&message).await.expect(204);
    team.admin.patch(room.path(""), json!({ "archived": false })).await.ok();
    poll.vote(ben, &[0], "").await.ok();
}

#[tokio::test]
async fn a_room_is_not_archived_while_an_agent_waits_for_its_poll() {
    let (team, room) = with_room().await;
    let question = team.question(json!({})).await;
    team.admin.post(question.path("/escalate"), json!({ "to": "poll", "roomId": room.id })).await.created();
    team.admin.patch(room.path(""), json!({ "archived": true })).await.refused(409, "ALREADY_ESCALATED");
    question.approve(&team.admin).await.ok();
    team.admin.patch(room.path(""), json!({ "archived": true })).await.ok();
}

#[tokio::test]
async fn a_hive_at_its_limit_takes_a_room_once_another_is_deleted() {
    let (team, room) = with_room().await;
    let mut tx = team.app.app.db.write().await.unwrap();
    for _ in 1..limits::ROOMS {
        let copy = "INSERT INTO rooms (id, hive_id, name, conversation_plan, creator_id, created_at)
                    SELECT $1, hive_id, name, TRUE, creator_id, 0 FROM rooms WHERE hive_id = $2 LIMIT 1";
        sql!(copy, uuid::Uuid::new_v4(), team.hive.parse::<HiveId>().unwrap()).run(&mut tx).await.unwrap();
    }
    tx.commit().await.unwrap();
    team.admin.post(team.path("/rooms"), json!({ "name": "One more" })).await.refused(409, "LIMIT_REACHED");
    team.admin.delete(room.path("")).await.expect(204);
    team.room().await;
}
