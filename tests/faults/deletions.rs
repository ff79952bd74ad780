//! Deleting conversations and rooms, whose purges are cut off too.

use reqwest::Method;
use waggle_test_support::*;

use crate::load::Load;

const DOOMED: &str = "Doomed";

/// Fills and deletes one of each, again and again. It gives their paths.
pub async fn run(load: &Load<'_>) -> Vec<String> {
    let (cluster, admin, mut deleted) = (load.cluster, &load.admin, Vec::new());
    while deleted.is_empty() || !cluster.calm.get() {
        let talk = cluster
            .post(
                admin,
                "/api/conversations",
                json!({ "hiveId": load.hive, "type": "decide", "title": DOOMED }),
            )
            .await;
        let room =
            cluster.post(admin, &format!("/api/hives/{}/rooms", load.hive), json!({ "name": DOOMED })).await;
        let paths = [
            format!("/api/conversations/{}", id(&talk.created())),
            format!("/api/rooms/{}", id(&room.created())),
        ];
        let proposal = cluster
            .post(admin, &format!("{}/responses", paths[0]), json!({ "text": DOOMED }))
            .await
            .created();
        cluster
            .post(admin, &format!("{}/votes", paths[0]), json!({ "responseId": proposal["id"], "delta": 1 }))
            .await
            .ok();
        cluster.post(admin, &format!("{}/messages", paths[1]), json!({ "text": DOOMED })).await.created();
        for path in paths {
            // A deletion whose answer was lost finds nothing the second time.
            assert!(matches!(cluster.send(Method::DELETE, admin, &path, json!({})).await.status, 204 | 404));
            deleted.push(path);
        }
    }
    deleted
}

pub async fn check(load: &Load<'_>, deleted: &[String]) {
    let admin = load.cluster.reach(&load.admin);
    for path in deleted {
        admin.get(path).await.refused(404, "NOT_FOUND");
    }
    let audit = crate::all(&admin, &format!("/api/hives/{}/audit", load.hive)).await;
    assert_eq!(
        audit.iter().filter(|entry| text(&entry["action"]).ends_with("_deleted")).count(),
        deleted.len()
    );
    for (table, column) in
        [("responses", "text"), ("conversations", "title"), ("messages", "text"), ("rooms", "name")]
    {
        let left = async || load.cluster.count(format!("{table} WHERE {column} = '{DOOMED}'")).await;
        eventually("all that was deleted is purged", async || (left().await == 0).then_some(())).await;
    }
}
