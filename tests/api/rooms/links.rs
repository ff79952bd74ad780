//! Searches, notices and the home page lead to the very message or poll.

use waggle_db::{jobs::NewJob, sql};
use waggle_test_support::*;

use super::with_room;

async fn found(team: &Team, words: &str) -> Vec<Value> {
    team.admin.items(format!("/api/search?q={words}&hiveId={}", team.hive)).await
}

#[tokio::test]
async fn a_notice_a_search_and_the_home_page_lead_to_the_message_itself() {
    let (team, room) = with_room().await;
    let zoe = team.add("Zoë").await;
    let message = room.say(&team.member, "@Zoe, la participación baja").await;
    let poll = room.poll(&team.member, json!({})).await.read(&zoe).await;
    team.app.run_jobs().await;
    let at = |message: &Value| format!("/hives/{}/rooms/{}?at={}", team.hive, room.id, text(message));
    assert_eq!(zoe.items("/api/notices").await[0]["path"], at(&message["id"]));
    assert_eq!(found(&team, "participacion").await[0]["path"], at(&message["id"]));
    let home = zoe.get(team.path("/home")).await.ok();
    assert_eq!(
        column(home["needsMe"].as_array().unwrap(), "path"),
        json!([at(&poll["messageId"]), at(&message["id"])])
    );
    assert_eq!(column(&zoe.items(room.path("/messages?before=2")).await, "id"), json!([id(&message)]));
}

#[tokio::test]
async fn a_reason_is_found_only_once_its_poll_shows_it_and_never_with_its_voter() {
    let (team, room) = with_room().await;
    for (secret, reason) in [("llmsCanVote", "caro"), ("hideResults", "lejos"), ("anonymous", "tarde")] {
        let poll = room.poll(&team.admin, json!({ secret: true })).await;
        poll.vote(&team.member, &[0], &format!("Está {reason}")).await.ok();
        let words = format!("esta+{reason}");
        let reasons = async || {
            Vec::from_iter(found(&team, &words).await.into_iter().filter(|lead| lead["kind"] == "message"))
        };
        assert_eq!(reasons().await.len(), usize::from(secret == "llmsCanVote"));
        poll.close(&team.admin).await.ok();
        assert_eq!(column(&reasons().await, "detail"), json!(["A reason in “Open on Sundays?”"]));
    }
}

#[tokio::test]
async fn what_an_earlier_release_stored_is_found_and_rendered_once_its_job_has_run() {
    let (team, room) = with_room().await;
    let message = room.say(&team.member, "@Ada **Participación**").await;
    room.poll(&team.admin, json!({})).await.vote(&team.member, &[0], "Más participación").await.ok();
    team.question(json!({})).await.say(&team.member, "¿Qué participación?").await.created();
    assert_eq!(found(&team, "participacion").await.len(), 3);

    let mut tx = team.app.app.db.write().await.unwrap();
    for table in ["messages SET html = '',", "poll_votes SET", "decision_messages SET"] {
        sql!(format!("UPDATE {table} search_text = ''")).run(&mut tx).await.unwrap();
    }
    tx.enqueue(NewJob::new("refresh stored texts", &()).unwrap());
    tx.commit().await.unwrap();
    assert_eq!(room.messages().await[1], message);
    team.app.run_jobs().await;
    assert_eq!(found(&team, "participacion").await.len(), 3);
    let stored = sql!("SELECT html FROM messages WHERE position = 1");
    let stored = stored.column::<String>(&mut team.app.app.db.read().await.unwrap()).await.unwrap();
    assert_eq!(stored, [text(&message["html"])]);
}
