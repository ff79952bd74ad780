//! A mixed load while servers are killed and the database restarts, and then a check that nothing was lost or doubled.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `WAGGLE_FAULTS` | How many faults; 6 unless set |
//! | `WAGGLE_TEST_POSTGRES` | Two servers share this PostgreSQL, in place of one on SQLite |
//! | `WAGGLE_TEST_POSTGRES_RESTART` | A shell command that crashes and restarts it, for every third fault |

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "in test code, a panic is how to fail")]

mod approvals;
mod ballots;
mod checks;
mod cluster;
mod deletions;
mod follower;
#[cfg(target_os = "linux")]
mod full_disk;
mod load;

use std::collections::BTreeSet;

use futures_util::future::join_all;
use waggle_test_support::*;

use crate::{approvals::Approvals, ballots::Election, checks::Checks, cluster::Cluster, load::Load};

const WAGGLE: &str = env!("CARGO_BIN_EXE_waggle");

#[tokio::test]
async fn nothing_that_was_acknowledged_is_lost_or_doubled_and_no_event_is_missed() {
    let faults = std::env::var("WAGGLE_FAULTS").map_or(6, |count| count.parse().unwrap());
    let (cluster, servers) = Cluster::start().await;
    let load = Load::new(&cluster).await;
    let (elections, approvals, checks) =
        tokio::join!(Election::of_each_method(&load), Approvals::new(&load), Checks::new(&load));
    let work = async {
        let voters =
            join_all(load.voters.iter().enumerate().map(|(seed, voter)| load.vote(voter, seed as u64)));
        let done = tokio::join!(
            load.respond(),
            voters,
            ballots::cast(&load, &elections),
            load.decide(),
            load.report(),
            approvals.run(&load),
            checks.run(&load),
            deletions::run(&load)
        );
        load.say(follower::LAST_WORD).await;
        done
    };
    let ((responses, ballots, cast, answers, reports, actions, checked, deleted), followed, _servers) =
        tokio::join!(work, follower::follow(&cluster, &load), cluster.cause(faults, servers));
    println!(
        "{faults} faults: {} responses, {} ballots a method, {} decisions, {actions} approvals, {} deletions, {reports} reports",
        responses.len(),
        cast[0].len(),
        answers.len(),
        deleted.len()
    );

    let admin = cluster.reach(&load.admin);
    let stored: Vec<_> =
        all(&admin, &load.listen.path("/responses")).await.iter().map(|item| id(item).to_owned()).collect();
    assert_eq!(stored[1..].iter().rev().cloned().collect::<Vec<_>>(), responses);
    assert_eq!(followed, stored.into_iter().collect::<BTreeSet<_>>());
    for (voter, ballot) in load.voters.iter().zip(&ballots) {
        let wallet = cluster.reach(voter).get(load.vote.path("/votes")).await.ok();
        assert!(
            wallet["votes"] == *ballot && wallet["spent"].as_i64().unwrap() <= 99,
            "{wallet} is not {ballot}"
        );
    }
    for item in admin.get(load.vote.path("/results")).await.ok()["items"].as_array().unwrap() {
        assert_eq!(
            item["votes"],
            ballots.iter().filter_map(|ballot| ballot[text(&item["responseId"])].as_i64()).sum::<i64>()
        );
    }
    for (election, ballots) in elections.iter().zip(&cast) {
        election.check(&load, ballots).await;
    }
    approvals.check(&admin, actions).await;
    checks.check(&admin, checked).await;
    deletions::check(&load, &deleted).await;

    let decisions = all(&admin, &format!("/api/hives/{}/decisions", load.hive)).await;
    assert_eq!(
        decisions.iter().rev().map(|decision| decision["answer"]["text"].clone()).collect::<Vec<_>>(),
        answers
    );
    let versions = eventually("every report is finished", async || {
        Some(all(&admin, &load.listen.path("/reports")).await)
            .filter(|all| all.iter().all(|one| one["status"] != "running"))
    });
    assert_eq!(column(&versions.await, "status"), json!(vec!["ready"; reports]));
    let offers = eventually("all research is published", async || {
        Some(all(&admin, &load.room.path("/research-offers")).await)
            .filter(|all| all.iter().all(|one| one["request"]["status"] == "ready"))
    });
    assert_eq!(
        [offers.await.len(), cluster.count("rooms WHERE parent_room_id IS NOT NULL".into()).await],
        [reports; 2]
    );
}

/// Every page of a list.
async fn all(client: &Client, path: &str) -> Vec<Value> {
    let (mut items, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(after) = cursor {
        let page = client.get(format!("{path}?limit=500&cursor={after}")).await.ok();
        items.extend(page["items"].as_array().unwrap().iter().cloned());
        cursor = page["nextCursor"].as_str().map(String::from);
    }
    items
}
