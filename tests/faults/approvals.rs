//! Two approvers at once, and one run for each approval.

use waggle_test_support::*;

use crate::{all, load::Load};

pub struct Approvals {
    hive: String,
    agent: Client,
    second: Client,
}

impl Approvals {
    pub async fn new(load: &Load<'_>) -> Self {
        let (hive, second) =
            (load.admin.hive("Guarded hive").await, load.cluster.anonymous().person("Ben").await);
        load.admin.invite(&hive, &second).await;
        let policy = json!({ "approvers": [load.admin.id(), second.id()], "required": 2 });
        load.admin.put(format!("/api/hives/{hive}/approval-policies/*"), policy).await.ok();
        Self { agent: load.admin.agent(&hive, "deployer").await, hive, second }
    }

    /// How many actions were run.
    pub async fn run(&self, load: &Load<'_>) -> usize {
        let (cluster, mut count) = (load.cluster, 0);
        while count == 0 || !cluster.calm.get() {
            let question =
                json!({ "question": "Deploy?", "kind": "confirm", "action": { "name": "deploy" } });
            let asked = cluster
                .post(&self.agent, &format!("/api/hives/{}/decisions", self.hive), question)
                .await
                .created();
            let send = async |who, verb, body| {
                cluster.post(who, &format!("/api/decisions/{}/{verb}", id(&asked)), body).await.status
            };
            let yes = || json!({ "approved": true });
            assert_eq!(
                tokio::join!(send(&load.admin, "answer", yes()), send(&self.second, "answer", yes())),
                (200, 200)
            );
            let start = || send(&self.agent, "start", json!({ "actionDigest": asked["action"]["digest"] }));
            let starts = tokio::join!(start(), start());
            assert!(matches!(starts, (200, 409) | (409, 200)), "exactly one should start: {starts:?}");
            assert_eq!(send(&self.agent, "finish", json!({ "exitStatus": 0 })).await, 200);
            count += 1;
        }
        count
    }

    pub async fn check(&self, admin: &Client, count: usize) {
        let audit = all(admin, &format!("/api/hives/{}/audit", self.hive)).await;
        let entries = |action: &str| audit.iter().filter(|entry| entry["action"] == action).count();
        let each = ["question_asked", "question_answered", "action_started", "action_finished"].map(entries);
        assert_eq!((each, entries("approval_given")), ([count; 4], 2 * count));
    }
}
