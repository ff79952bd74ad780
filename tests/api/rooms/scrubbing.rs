//! What was deleted leaves the database's files, and is in no later backup.

use std::time::Duration;

use waggle_db::{copy, sql};
use waggle_test_support::*;

use super::{
    removal::{SECRET, assert_purged, files_with_the_secret, message_path},
    with_room,
};

async fn back_up(app: &TestApp) {
    let (scratch, file) =
        (app.database.folder.path().join("scratch"), app.database.folder.path().join("backup.db"));
    std::fs::create_dir(&scratch).unwrap();
    copy::backup(&app.database.url.parse().unwrap(), &file, &scratch).await.unwrap();
    std::fs::remove_dir_all(scratch).unwrap();
}

async fn write(app: &TestApp, statement: waggle_db::Query<'_>) {
    let mut tx = app.app.db.write().await.unwrap();
    statement.run(&mut tx).await.unwrap();
    tx.commit().await.unwrap();
}

#[tokio::test]
async fn a_room_of_several_chunks_is_in_neither_the_file_its_log_nor_a_new_backup() {
    let (team, room) = with_room().await;
    for _ in 0..11 {
        let text = format!("@Ada {SECRET}");
        futures_util::future::join_all((0..50).map(|_| room.say(&team.admin, &text))).await;
    }
    back_up(&team.app).await;
    assert!(files_with_the_secret(&team.app).iter().any(|file| file.ends_with("backup.db")));
    team.admin.delete(room.path("")).await.expect(204);
    team.app.run_jobs().await;
    back_up(&team.app).await;
    assert_purged(&team.app).await;
}

#[tokio::test]
async fn a_large_file_loses_a_text_at_once_and_is_written_afresh_only_when_quiet() {
    let app = TestApp::on(TestDatabase::sqlite().into(), Default::default(), |_| {}).await;
    let team = Team::on(app).await;
    let (room, app) = (team.room().await, &team.app);
    write(app, sql!("INSERT INTO secrets (name, value) VALUES ('ballast', zeroblob(17000000))")).await;
    write(app, sql!("DELETE FROM secrets WHERE name = 'ballast'")).await;
    let is_large = async || app.app.db.file_size().await.unwrap().unwrap() > 17_000_000;
    team.member.delete(message_path(&room.say(&team.member, SECRET).await)).await.expect(204);
    assert_purged(app).await;
    for (someone_writes, stays_large) in [(true, true), (false, false)] {
        app.clock.advance(Duration::from_secs(16 * 60));
        if someone_writes {
            room.say(&team.member, "Still here").await;
        }
        app.run_jobs().await;
        assert_eq!(is_large().await, stays_large);
    }
}
