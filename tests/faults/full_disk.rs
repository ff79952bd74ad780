//! SQLite on a disk that really fills up: a small tmpfs, which only the server's own mount namespace has.

use std::fs;

use tokio::process::Command;
use waggle_test_support::*;

use crate::{WAGGLE, all};

const ON_A_SMALL_DISK: &str = r#"mount -t tmpfs -o size=24m tmpfs "$0" && exec "$@" --data-dir "$0""#;

#[tokio::test]
#[ignore = "it needs a mount namespace, from `unshare -rm`"]
async fn a_full_disk_refuses_writes_loses_none_and_heals_without_a_restart() {
    let unshared = Command::new("unshare").args(["-rm", "true"]).status().await;
    assert!(
        unshared.is_ok_and(|status| status.success()),
        "`unshare -rm` cannot make a mount namespace here"
    );
    let database = TestDatabase::sqlite();
    let disk = database.folder.path().join("disk");
    fs::create_dir(&disk).unwrap();
    let mut command = Command::new("unshare");
    command.args(["-rm", "sh", "-c", ON_A_SMALL_DISK]).arg(&disk).args([
        WAGGLE,
        "serve",
        "--listen",
        "127.0.0.1:0",
    ]);
    command.args(["--rate-limit", "off", "--embedding-model", "off"]).kill_on_drop(true);
    let server = Server::start(&mut command, &database).await;
    let ada = server.anonymous().person("Ada").await;
    let conversation =
        ada.conversation(&ada.hive("Sample hive").await, json!({ "type": "understand" })).await;
    let ballast = format!("/proc/{}/root{}/ballast", server.id(), disk.display());
    fs::write(&ballast, vec![0; 24 << 20]).unwrap_err();

    let write = async |number: usize| {
        let text = format!("{number} {}", "sample ".repeat(700));
        ada.post(conversation.path("/responses"), json!({ "text": text })).await
    };
    let mut replies = Vec::new();
    for wave in 0..15 {
        replies.extend(futures_util::future::join_all((0..20).map(|place| write(wave * 20 + place))).await);
    }
    let (kept, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 201);
    assert!(
        !refused.is_empty()
            && refused.iter().all(|reply| reply.status >= 500 && reply.json()["code"].is_string())
    );
    assert_eq!(all(&ada, &conversation.path("/responses")).await.len(), kept.len());

    fs::remove_file(ballast).unwrap();
    write(300).await.created();
    assert_eq!(all(&ada, &conversation.path("/responses")).await.len(), kept.len() + 1);
}
