//! The live tally: pushed to viewers, and always what the ballots add up to.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use waggle_core::{results::Results, tally::TallyEvent};
use waggle_test_support::*;

async fn read(vote: &Conversation) -> Results {
    serde_json::from_value(vote.facilitator.get(vote.path("/results")).await.ok()).unwrap()
}

/// Without what the close and the order of equals change.
fn totals(results: &Results) -> Value {
    let sums = results.items.iter().flatten().map(|item| (item.response_id.to_string(), json!(item.sums())));
    json!([results.voter_count, results.paper_count, Value::from_iter(sums)])
}

fn ballot(random: &mut StdRng, method: &str, proposals: &[String]) -> Value {
    let mut some = proposals.to_vec();
    some.shuffle(random);
    some.truncate(random.random_range(1..=some.len()));
    let mut mark = |rank| match method {
        "quadratic" => random.random_range(1..=4),
        "motion" => random.random_range(-1..=1),
        "ranked" => rank,
        _ => 1,
    };
    some.into_iter().zip(1..).map(|(proposal, rank): (_, i64)| (proposal, mark(rank))).collect()
}

#[tokio::test]
async fn under_every_method_viewers_the_results_and_the_final_count_agree() {
    let (team, mut random) = (Team::start().await, StdRng::seed_from_u64(7));
    for method in ["quadratic", "approval", "ranked", "motion"] {
        let vote = team
            .conversation(
                json!({ "type": "decide", "resultsVisibility": "live", "rules": { "method": method } }),
            )
            .await;
        let (proposals, mut socket) = (vote.proposals::<4>().await, team.member.socket().await);
        socket.subscribe(&vote.scope(), None).await;
        let mut watched = read(&vote).await;
        for step in 0..24 {
            let (voter, votes) =
                ([&team.admin, &team.member][step % 2], ballot(&mut random, method, &proposals));
            match step {
                5 => vote.enter([votes]).await.created(),
                10 => vote.moderate(&proposals[0], "hidden").await.ok(),
                11 => vote.moderate(&proposals[0], "visible").await.ok(),
                15 => voter.delete(vote.path("/votes")).await.ok(),
                _ => vote.cast(voter, votes).await.ok(),
            };
            if step % 8 == 7 {
                let latest = read(&vote).await;
                while watched.tally_version < latest.tally_version {
                    assert!(
                        watched.take(
                            &serde_json::from_value::<TallyEvent>(socket.frame("tally").await).unwrap()
                        )
                    );
                }
                assert_eq!(totals(&watched), totals(&latest), "{method}, step {step}");
            }
        }
        vote.close().await;
        assert_eq!(totals(&watched), totals(&read(&vote).await), "{method}");
    }
}

#[tokio::test]
async fn hidden_results_push_the_turnout_and_no_tally() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([proposal], mut socket) = (vote.proposals().await, team.admin.socket().await);
    socket.subscribe(&vote.scope(), None).await;
    vote.vote(&team.member, &proposal, 1).await.ok();
    let first = socket.until(|frame| frame["type"] == "tally" || frame["voterCount"] == 1).await;
    assert_eq!((&first["type"], read(&vote).await.tally_version), (&json!("turnout"), None));
}
