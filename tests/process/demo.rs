//! `waggle serve --demo`.

use std::path::Path;

use waggle_test_support::*;

use crate::{serve, start};

/// Follows the printed link, which must work once only.
async fn sign_in(server: &mut Server) -> Client {
    let line = server.line("This link signs you in").await;
    let redeem = format!("/api/sign-in-links/{}/redeem", line.rsplit('/').next().unwrap());
    let session = server.anonymous().post(&redeem, json!({})).await.ok();
    assert!(server.anonymous().post(&redeem, json!({})).await.status >= 400);
    server.anonymous().signed_in(&session)
}

fn entries(folder: &Path) -> usize {
    std::fs::read_dir(folder).unwrap().count()
}

#[tokio::test]
async fn the_demo_fills_every_tab_even_where_sign_up_takes_an_invitation() {
    let database = TestDatabase::new().await;
    let mut server = start(&database, &["--demo", "--signup", "invite"]).await;
    let ada = sign_in(&mut server).await;
    let hive = ada.items("/api/hives").await.remove(0);
    assert!(text(&hive["name"]).contains("sample"));
    let conversations = ada.items(format!("/api/hives/{}/conversations", id(&hive))).await;
    let [budget, open, closed, talk] =
        [0, 1, 2, 4].map(|nth| format!("/api/conversations/{}", id(&conversations[nth])));

    let settled = async || {
        Some(ada.get(format!("{talk}/analysis")).await.ok()).filter(|analysis| analysis["stale"] == false)
    };
    let analysis = eventually("a fresh analysis", settled).await;
    let count = |field: &str| analysis[field].as_array().unwrap().len();
    assert_eq!((count("groups"), text(&analysis["firmness"])), (3, "firm"));
    assert!(count("themes") >= 5 && count("commonGround") >= 5, "{analysis:#}");
    assert!(ada.get(format!("{talk}/analysis/people")).await.ok()["me"].is_object());
    assert_eq!(ada.items(format!("{talk}/moderation")).await.len(), 4);
    assert_eq!(ada.get(format!("{closed}/results")).await.ok()["winnerIds"].as_array().unwrap().len(), 2);
    let budget = ada.get(format!("{budget}/results")).await.ok();
    assert_ne!(budget["spent"], budget["alternative"]["spent"]);
    assert_eq!(ada.get(format!("{open}/votes")).await.ok()["remaining"], 50);
    let rooms = ada.items(format!("/api/hives/{}/rooms", id(&hive))).await;
    let room = rooms.iter().find(|room| room["name"] == "Street festival").unwrap();
    let polls = ada.items(format!("/api/rooms/{}/polls?active=false", id(room))).await;
    assert_eq!((column(&polls, "closed"), &room["mentionCount"]), (json!([false, true, true]), &json!(1)));
}

#[tokio::test]
async fn by_default_the_demo_lives_in_a_folder_that_goes_with_it() {
    let database = TestDatabase::new().await;
    let [usual, temporary] = ["usual", "temporary"].map(|name| database.folder.path().join(name));
    [&usual, &temporary].iter().for_each(|folder| std::fs::create_dir(folder).unwrap());
    let mut command = serve(&database);
    command.arg("--demo").env_remove("WAGGLE_DATA_DIR").env_remove("WAGGLE_DATABASE_URL");
    let server =
        Server::start(command.env("XDG_DATA_HOME", &usual).env("TMPDIR", &temporary), &database).await;
    assert_eq!(entries(&temporary), 1);
    assert!(server.stop().await);
    assert_eq!((entries(&usual), entries(&temporary)), (0, 0));
}

#[tokio::test]
async fn the_demo_refuses_a_database_with_accounts_and_adds_nothing() {
    let database = TestDatabase::new().await;
    let server = start(&database, &[]).await;
    server.anonymous().register("Real").await.created();
    let refused = serve(&database).arg("--demo").output().await.unwrap();
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).contains("has accounts"));
    let sample = json!({ "name": "Ada", "email": "ada@sample.example", "password": PASSWORD });
    server.anonymous().post("/api/auth/register", sample).await.created();
}
