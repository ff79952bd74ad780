//! The work that goes on through the faults. Each kind gives back what the servers acknowledged.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use waggle_test_support::*;

use crate::cluster::Cluster;

/// Reports are the slow work, so one is asked for only after this many responses more.
const RESPONSES_PER_REPORT: usize = 25;

pub struct Load<'c> {
    pub cluster: &'c Cluster,
    pub admin: Client,
    agent: Client,
    pub voters: Vec<Client>,
    pub hive: String,
    pub listen: Conversation,
    pub vote: Conversation,
    pub room: Room,
    proposals: [String; 3],
    said: std::cell::Cell<usize>,
}

impl<'c> Load<'c> {
    pub async fn new(cluster: &'c Cluster) -> Self {
        let admin = cluster.anonymous().person("Ada").await;
        let hive = admin.hive("Sample hive").await;
        let agent =
            admin.post(format!("/api/hives/{hive}/agents"), json!({ "name": "sample" })).await.created();
        let listen = admin.conversation(&hive, json!({ "type": "understand" })).await;
        let vote = admin.conversation(&hive, json!({ "type": "decide", "resultsVisibility": "live" })).await;
        let link = vote.guest_link(json!({ "allowVoting": true })).await;
        let (voters, proposals) = (join_all((0..4).map(|_| admin.join(&link))).await, vote.proposals().await);
        Self {
            cluster,

            agent: admin.signed_in(&agent),
            room: admin.room(&hive).await,
            admin,
            voters,
            hive,
            listen,
            vote,
            proposals,
            said: 0.into(),
        }
    }

    pub async fn say(&self, text: &str) -> String {
        self.said.set(self.said.get() + 1);
        id(&self
            .cluster
            .post(&self.admin, &self.listen.path("/responses"), json!({ "text": text }))
            .await
            .created())
        .into()
    }

    /// The responses' ids, oldest first.
    pub async fn respond(&self) -> Vec<String> {
        let mut ids = Vec::new();
        while !self.cluster.calm.get() {
            let topic =
                ["more trees in the park", "slower traffic by the school", "later buses"][ids.len() % 3];
            ids.push(self.say(&format!("Sample {}: {topic}", ids.len())).await);
        }
        ids
    }

    /// The ballot that the accepted steps add up to. It leans towards +1, so it keeps meeting the budget.
    pub async fn vote(&self, voter: &Client, seed: u64) -> Value {
        let (mut random, mut ballot) = (StdRng::seed_from_u64(seed), BTreeMap::new());
        while !self.cluster.calm.get() {
            let (proposal, delta) =
                (&self.proposals[random.random_range(0..3)], if random.random_bool(0.7) { 1 } else { -1 });
            let reply = self
                .cluster
                .post(voter, &self.vote.path("/votes"), json!({ "responseId": proposal, "delta": delta }))
                .await;
            match reply.status {
                200 => *ballot.entry(proposal).or_insert(0) += delta,
                _ => drop(reply.expect(409)),
            }
        }
        ballot.retain(|_, votes| *votes != 0);
        json!(ballot)
    }

    /// Each question gets two answers at once. It gives the one that won, oldest question first.
    pub async fn decide(&self) -> Vec<Value> {
        let (path, mut winners) = (format!("/api/hives/{}/decisions", self.hive), Vec::new());
        while !self.cluster.calm.get() {
            let asked = self
                .cluster
                .post(&self.agent, &path, json!({ "question": "Which?", "kind": "text" }))
                .await
                .created();
            let path = format!("/api/decisions/{}/answer", id(&asked));
            let answer = |text| self.cluster.post(&self.admin, &path, json!({ "text": text }));
            match tokio::join!(answer("Left"), answer("Right")) {
                (left, right) if (left.status, right.status) == (200, 409) => winners.push(json!("Left")),
                (left, right) if (left.status, right.status) == (409, 200) => winners.push(json!("Right")),
                both => panic!("exactly one answer should win: {both:?}"),
            }
        }
        winners
    }

    /// How many were asked for: as many on the conversation as from research.
    pub async fn report(&self) -> usize {
        let mut count = 0;
        loop {
            let due = || self.cluster.calm.get() || self.said.get() > (count + 1) * RESPONSES_PER_REPORT;
            eventually("more is said", async || due().then_some(())).await;
            count += 1;
            let brief = json!({ "brief": "What do other co-ops charge?" });
            self.cluster.post(&self.admin, &self.room.path("/research"), brief).await.created();
            assert_eq!(
                self.cluster.post(&self.admin, &self.listen.path("/reports"), json!({})).await.expect(202)["version"],
                count
            );
            if self.cluster.calm.get() {
                return count;
            }
        }
    }
}
