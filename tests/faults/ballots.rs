//! Whole ballots and paper, under each method that takes no single steps, with a live tally.

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use reqwest::Method;
use waggle_test_support::*;

use crate::load::Load;

pub struct Election {
    vote: Conversation,
    proposals: Vec<String>,
    method: &'static str,
}

impl Election {
    pub async fn of_each_method(load: &Load<'_>) -> Vec<Self> {
        let funds = |allocation| json!({ "method": "approval", "funds": { "amount": 500, "currency": "EUR" }, "allocation": allocation });
        let plain = |method| (method, json!({ "method": method }));
        let all = [
            plain("approval"),
            plain("ranked"),
            plain("motion"),
            ("approval", funds("greedy")),
            ("approval", funds("equal_shares")),
        ];
        join_all(all.map(async |(method, rules)| {
            let cost = rules.get("funds").map(|_| 200);
            let settings = json!({ "type": "decide", "resultsVisibility": "live", "rules": rules });
            let (vote, mut proposals) = (load.admin.conversation(&load.hive, settings).await, Vec::new());
            for text in ["Trees", "Buses", "Benches"] {
                proposals.push(
                    id(&load
                        .admin
                        .post(vote.path("/responses"), json!({ "text": text, "cost": cost }))
                        .await
                        .created())
                    .into(),
                );
            }
            Self { vote, proposals, method }
        }))
        .await
    }

    fn ballot(&self, random: &mut StdRng) -> Value {
        let some =
            self.proposals.iter().cycle().skip(random.random_range(0..3)).zip(1..=random.random_range(1..=2));
        let mark = |rank: i64| match self.method {
            "ranked" => rank,
            "motion" => 3 - 2 * rank,
            _ => 1,
        };
        some.map(|(proposal, rank)| (proposal.clone(), mark(rank))).collect()
    }

    /// The tally before the close, and the count after it, are those of `ballots` on paper and the last in the wallet.
    pub async fn check(&self, load: &Load<'_>, ballots: &[Value]) {
        let admin = load.cluster.reach(&load.admin);
        assert_eq!(admin.get(self.vote.path("/votes")).await.ok()["votes"], *ballots.last().unwrap());
        for is_closed in [false, true] {
            let results = admin.get(self.vote.path("/results")).await.ok();
            assert_eq!(
                (&results["closed"], &results["paperCount"]),
                (&json!(is_closed), &json!(ballots.len()))
            );
            for item in results["items"].as_array().unwrap() {
                let marks = ballots
                    .iter()
                    .chain(ballots.last())
                    .filter(|ballot| ballot[text(&item["responseId"])] == 1);
                assert_eq!(item["votes"], marks.count(), "{}", self.method);
            }
            if !is_closed {
                admin.patch(self.vote.path(""), json!({ "phase": "closed" })).await.ok();
            }
        }
    }
}

/// Votes in each election in turn, and enters each ballot on paper too. It gives each one's ballots in order.
pub async fn cast(load: &Load<'_>, elections: &[Election]) -> Vec<Vec<Value>> {
    let (mut random, mut cast) = (StdRng::seed_from_u64(0), vec![Vec::new(); elections.len()]);
    while cast[0].is_empty() || !load.cluster.calm.get() {
        for (election, ballots) in elections.iter().zip(&mut cast) {
            let whole = json!({ "votes": election.ballot(&mut random) });
            load.cluster
                .post(&load.admin, &election.vote.path("/paper-ballots"), json!({ "ballots": [whole] }))
                .await
                .created();
            load.cluster
                .send(Method::PUT, &load.admin, &election.vote.path("/votes"), whole.clone())
                .await
                .ok();
            ballots.push(whole["votes"].clone());
        }
    }
    cast
}
