//! Editing and deleting messages, and deleting polls and rooms.

use std::sync::Arc;

use tokio::sync::Notify;
use waggle_db::sql;
use waggle_test_support::{
    chat::{ChatDouble, Turn},
    *,
};

use super::{ask_scout, with_room, with_scout};

pub const SECRET: &str = "zx81hunter2";

pub fn message_path(message: &Value) -> String {
    format!("/api/messages/{}", id(message))
}

/// Whether either person can find the secret in a hive-wide list, a search, an export or one of `more` paths.
pub async fn shows(team: &Team, more: &[String]) -> bool {
    let of_hive =
        ["/home", "/log", "/log/export", "/decisions", "/rooms", "/poll-stats"].map(|rest| team.path(rest));
    let own = ["/api/notices".into(), "/api/me/export".into(), format!("/api/search?q={SECRET}")];
    let mut shown = false;
    for path in of_hive.iter().chain(&own).chain(more) {
        for person in [&team.admin, &team.member] {
            let reply = person.get(path).await;
            assert!([200, 404].contains(&reply.status), "{path}: {}", reply.text);
            shown |= reply.text.contains(SECRET);
        }
    }
    shown
}

pub fn paths_of(room: &Room) -> Vec<String> {
    let lists =
        ["/messages", "/polls?active=false", "/threads", "/research-offers"].map(|rest| room.path(rest));
    lists.into_iter().chain([format!("/api/events?scope={}&after=0", room.scope())]).collect()
}

/// Once the jobs have run, no file of a SQLite database has it. Nothing may be left to try again, either.
pub async fn assert_purged(app: &TestApp) {
    // A scrub that met a reader comes again after ten seconds.
    for _ in 0..3 {
        app.run_jobs().await;
    }
    let failed = sql!("SELECT kind FROM jobs WHERE attempt > 0");
    assert_eq!(failed.column::<String>(&mut app.app.db.read().await.unwrap()).await.unwrap(), [""; 0]);
    assert_eq!(files_with_the_secret(app), [""; 0]);
}

pub fn files_with_the_secret(app: &TestApp) -> Vec<String> {
    let files = std::fs::read_dir(app.database.folder.path()).unwrap().map(|entry| entry.unwrap().path());
    // Closing the file here would drop SQLite's locks on it, so another process reads it.
    let has_it = |file: &std::path::PathBuf| {
        std::process::Command::new("grep").args(["-qF", SECRET]).arg(file).status().unwrap().success()
    };
    files.filter(|file| file.is_file()).filter(has_it).map(|file| file.display().to_string()).collect()
}

#[tokio::test]
async fn a_deleted_message_keeps_its_place_and_nothing_else() {
    let (team, room) = with_room().await;
    let message = room.say(&team.member, &format!("@Ada the key is {SECRET}")).await;
    room.say(&team.member, "Oops").await;
    team.app.run_jobs().await;
    assert!(shows(&team, &[]).await);
    team.add("Cy").await.delete(message_path(&message)).await.refused(403, "FORBIDDEN");
    for remover in [&team.admin, &team.member] {
        remover.delete(message_path(&message)).await.expect(204);
    }
    assert!(!shows(&team, &paths_of(&room)).await);
    let (messages, seen) = (room.messages().await, team.admin.get(room.path("")).await.ok());
    assert_eq!(
        [column(&messages, "deleted"), column(&messages, "position")],
        [json!([false, true]), json!([2, 1])]
    );
    assert_eq!([&seen["unreadCount"], &seen["mentionCount"]], [2, 0]);
    team.member.patch(message_path(&message), json!({ "text": "Back" })).await.refused(404, "NOT_FOUND");
    assert_purged(&team.app).await;
}

#[tokio::test]
async fn only_its_author_edits_a_message_and_its_notices_follow() {
    let (team, room) = with_room().await;
    let (cy, di) = (team.add("Cy").await, team.add("Di").await);
    let message = room.say(&team.member, &format!("@Ada @Cy ring {SECRET}")).await;
    team.app.run_jobs().await;
    let edit = json!({ "text": "@Ada @Di ring **me**" });
    team.admin.patch(message_path(&message), edit.clone()).await.refused(403, "FORBIDDEN");
    team.member.patch(message_path(&message), json!({ "text": " " })).await.refused(400, "INVALID_INPUT");
    let edited = team.member.patch(message_path(&message), edit).await.ok();
    assert!(edited["editedAt"].is_string() && text(&edited["html"]).contains("<strong>me"));
    assert!(!shows(&team, &paths_of(&room)).await);
    assert_purged(&team.app).await;
    let told = async |person: &Client| column(&person.items("/api/notices").await, "text");
    let once = json!(["@Ada @Di ring **me**"]);
    assert_eq!([told(&team.admin).await, told(&cy).await, told(&di).await], [once.clone(), json!([]), once]);
}

#[tokio::test]
async fn a_deleted_poll_leaves_a_line_in_the_log_only_if_it_had_closed() {
    let (team, room) = with_room().await;
    let secret = json!({ "question": SECRET, "options": [{ "text": SECRET }, { "text": "No" }] });
    let (mut polls, cy) = (vec![], team.add("Cy").await);
    for _ in 0..3 {
        polls.push(room.poll(&team.member, secret.clone()).await);
        polls.last().unwrap().vote(&team.admin, &[0], SECRET).await.ok();
    }
    polls[0].close(&team.member).await.ok();
    team.app.run_jobs().await;
    // This one's entry is not written yet.
    polls[1].close(&team.member).await.ok();
    cy.delete(polls[0].path("")).await.refused(403, "FORBIDDEN");
    team.admin.delete(polls[0].path("")).await.expect(204);
    team.member.delete(polls[1].path("")).await.expect(204);
    team.member.delete(message_path(&room.messages().await[0])).await.expect(204);

    assert!(!shows(&team, &paths_of(&room)).await);
    polls[2].vote(&cy, &[0], "").await.refused(404, "NOT_FOUND");
    assert_purged(&team.app).await;
    let log = cy.items(team.path("/log")).await;
    assert_eq!(column(&log, "outcome"), json!(["Removed by Ben", "Removed by Ada"]));
    assert_eq!(cy.get(format!("/api/log/{}", id(&log[1]))).await.ok()["trail"][0]["title"], "Ada removed it");
}

#[tokio::test]
async fn a_decision_whose_poll_is_deleted_is_the_operators_again() {
    let (team, room) = with_room().await;
    let question = team.question(json!({})).await;
    let escalate = async |room: &Room| {
        team.member
            .post(question.path("/escalate"), json!({ "to": "poll", "roomId": room.id }))
            .await
            .created()
    };
    team.admin.delete(format!("/api/polls/{}", id(&escalate(&room).await))).await.expect(204);
    assert_eq!(question.read().await["escalation"]["status"], "removed");
    escalate(&room).await;
    team.admin.delete(room.path("")).await.expect(204);
    assert_purged(&team.app).await;
    assert_eq!(team.member.items("/api/notices").await[0]["kind"], "your_turn");

    question.approve(&team.member).await.ok();
    team.app.run_jobs().await;
    let entry = team.member.items(team.path("/log")).await.remove(0);
    let record = team.member.get(format!("/api/log/{}", id(&entry))).await.ok();
    assert_eq!(
        column(record["trail"].as_array().unwrap(), "kind"),
        json!(["asked", "removed", "removed", "decided"])
    );
}

#[tokio::test]
async fn a_deleted_room_is_gone_at_once_and_its_rows_follow() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    let (other, message) = (team.room().await, room.say(&team.member, &format!("@Ada {SECRET}")).await);
    other.say(&team.member, "Stays").await;
    let poll = room.poll(&team.member, json!({ "question": SECRET })).await;
    poll.vote(&team.member, &[0], SECRET).await.ok();
    poll.close(&team.admin).await.ok();
    team.app.run_jobs().await;
    room.say(&team.member, "@Scout @Ada and this waits").await;
    let mut socket = team.member.socket().await;
    socket.subscribe(&room.scope(), None).await;

    team.member.delete(room.path("")).await.refused(403, "FORBIDDEN");
    team.admin.delete(room.path("")).await.expect(204);
    socket.frame("room_deleted").await;
    for path in [room.path(""), poll.path(""), message_path(&message)] {
        team.admin.get(path).await.refused(404, "NOT_FOUND");
    }
    assert!(!shows(&team, &paths_of(&room)).await);
    assert_purged(&team.app).await;
    assert_eq!(column(&team.member.items(team.path("/log")).await, "outcome"), json!(["Removed by Ada"]));
    let left =
        sql!("SELECT text FROM messages").column::<String>(&mut team.app.app.db.read().await.unwrap()).await;
    assert!(left.unwrap() == ["Stays"] && double.requests().is_empty());
}

#[tokio::test]
async fn a_failed_turn_forgets_a_deleted_message_and_no_later_prompt_has_it() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    let message = room.say(&team.member, SECRET).await;
    double.script([
        Turn::call("get_poll_results", json!({ "poll_id": SECRET })),
        Turn::out_of_quota(),
        Turn::text("Hello"),
    ]);
    let notice = ask_scout(&team, &room).await;
    team.member.delete(message_path(&message)).await.expect(204);
    assert_purged(&team.app).await;
    team.member.post(message_path(&notice) + "/retry", json!({})).await.ok();
    team.app.run_jobs().await;
    assert_eq!(room.messages().await[0]["text"], "Hello");
    assert!(!double.requests()[2].to_string().contains(SECRET));
}

#[tokio::test]
async fn an_agent_that_was_writing_about_a_deleted_message_starts_again() {
    let (double, gate) = (ChatDouble::start().await, Arc::new(Notify::new()));
    let (team, room) = with_scout(&double).await;
    let message = room.say(&team.member, SECRET).await;
    double.script([Turn::text(SECRET).held_by(gate.clone()), Turn::text("Hello")]);
    let meanwhile = async {
        eventually("the model is asked", async || (!double.requests().is_empty()).then_some(())).await;
        team.member.delete(message_path(&message)).await.expect(204);
        gate.notify_one();
    };
    assert_eq!(tokio::join!(ask_scout(&team, &room), meanwhile).0["text"], "Hello");
    assert!(!shows(&team, &paths_of(&room)).await);
}
