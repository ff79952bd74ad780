//! Wallets, results and the public list of ballots.

mod departures;
mod files;
mod funds;
mod methods;
mod paper;
mod proposals;
mod refunds;
mod rounds;
mod search;
mod tally;

use futures_util::future::join_all;
use waggle_test_support::*;

/// One transparent pixel.
pub const PICTURE: &str = "data:image/png;base64,\
    iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";

async fn under(team: &Team, rules: Value) -> Conversation {
    team.conversation(json!({ "type": "decide", "rules": rules })).await
}

/// Closes it, and gives the result.
async fn counted(vote: &Conversation) -> Value {
    vote.close().await;
    vote.facilitator.get(vote.path("/results")).await.ok()
}

fn times(count: usize, ballot: Value) -> impl Iterator<Item = Value> {
    std::iter::repeat_n(ballot, count)
}

fn item<'a>(results: &'a Value, proposal: &str) -> &'a Value {
    results["items"].as_array().unwrap().iter().find(|item| item["responseId"] == proposal).unwrap()
}

#[tokio::test]
async fn after_seven_seven_and_one_a_vote_is_refused_and_a_step_back_frees_thirteen() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [a, b, c, d] = vote.proposals().await;
    for proposal in [&a; 7].into_iter().chain([&b; 7]).chain([&c]) {
        vote.vote(&team.member, proposal, 1).await.ok();
    }
    vote.vote(&team.member, &d, 1).await.refused(409, "BUDGET_EXCEEDED");
    assert_eq!(
        vote.vote(&team.member, &a, -1).await.ok(),
        json!({ "votes": { &a: 6, &b: 7, &c: 1 }, "budget": 99, "spent": 86, "remaining": 13, "version": 16, "receipt": null,
            "cast": true, "refunds": [], "castElsewhere": false, "replaced": false })
    );
}

#[tokio::test]
async fn each_refusal_has_its_own_code_and_changes_nothing() {
    let team = Team::start().await;
    let (vote, other, understand) = (team.decide().await, team.decide().await, team.understand().await);
    let ([proposal, hidden], [foreign]) = (vote.proposals().await, other.proposals().await);
    vote.moderate(&hidden, "hidden").await.ok();
    let ben = &team.member;
    for delta in [0, 2, -2] {
        vote.vote(ben, &proposal, delta).await.refused(400, "INVALID_INPUT");
    }
    vote.vote(&team.app.person("Eve").await, &proposal, 1).await.refused(403, "NOT_HIVE_MEMBER");
    vote.vote(ben, &foreign, 1).await.refused(404, "NOT_FOUND");
    vote.vote(ben, &proposal, -1).await.refused(409, "NEGATIVE_VOTES");
    vote.vote(ben, &hidden, 1).await.refused(409, "NOT_A_PROPOSAL");
    understand
        .vote(ben, &understand.respond(ben, "A thought").await, 1)
        .await
        .refused(409, "NOT_DECIDE_CONVERSATION");
    assert_eq!(ben.get(vote.path("/votes")).await.ok()["version"], 0);
}

#[tokio::test]
async fn a_whole_ballot_replaces_the_last_or_is_refused_whole() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([a, b], [foreign]) = (vote.proposals().await, team.decide().await.proposals().await);
    vote.cast(&team.member, json!({ &a: 9 })).await.ok();
    vote.cast(&team.member, json!({ &a: 8, &b: 6 })).await.refused(409, "BUDGET_EXCEEDED");
    vote.cast(&team.member, json!({ &a: -1 })).await.refused(409, "NEGATIVE_VOTES");
    vote.cast(&team.member, json!({ &a: 1, &foreign: 1 })).await.refused(404, "NOT_FOUND");
    assert_eq!(team.member.get(vote.path("/votes")).await.ok()["votes"], json!({ &a: 9 }));
    assert_eq!(vote.cast(&team.member, json!({ &a: 0, &b: 3 })).await.ok()["votes"], json!({ &b: 3 }));
    team.member.delete(vote.path("/votes")).await.ok();
    let wallet = team.member.get(vote.path("/votes")).await.ok();
    assert_eq!((&wallet["remaining"], &wallet["version"]), (&json!(99), &json!(3)));
}

#[tokio::test]
async fn two_hundred_simultaneous_votes_on_two_servers_never_pass_the_budget() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let proposals: [String; 5] = vote.proposals().await;
    let sibling = team.app.sibling().await;
    let devices = [team.member.clone(), team.member.at(&sibling.anonymous().base)];
    let replies = join_all((0..200).map(|n| vote.vote(&devices[n % 2], &proposals[n % 5], 1))).await;

    let (accepted, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
    refused.iter().for_each(|reply| drop(reply.refused(409, "BUDGET_EXCEEDED")));
    let wallet = team.member.get(vote.path("/votes")).await.ok();
    let votes: Vec<_> =
        wallet["votes"].as_object().unwrap().values().map(|votes| votes.as_u64().unwrap()).collect();
    assert!((80..=99).contains(&votes.iter().map(|votes| votes * votes).sum::<u64>()), "{wallet}");
    assert_eq!(votes.iter().sum::<u64>(), accepted.len() as u64);
}

#[tokio::test]
async fn a_vote_that_races_the_close_is_either_counted_or_refused() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let proposals: [String; 40] = vote.proposals().await;
    let link = vote.guest_link(json!({ "allowVoting": true })).await;
    let voters = join_all((0..8).map(|_| team.admin.join(&link))).await;
    let vote_until_refused = async |(place, voter): (usize, &Client)| {
        for (cast, proposal) in proposals.iter().enumerate() {
            let close = async {
                if (place, cast) == (0, 3) {
                    vote.close().await
                }
            };
            let (reply, ()) = tokio::join!(vote.vote(voter, proposal, 1), close);
            if reply.status != 200 {
                reply.refused(409, "CONVERSATION_CLOSED");
                return cast;
            }
        }
        proposals.len()
    };
    let accepted: usize = join_all(voters.iter().enumerate().map(vote_until_refused)).await.into_iter().sum();
    let counted: u64 = team
        .admin
        .items(vote.path("/results"))
        .await
        .iter()
        .map(|item| item["votes"].as_u64().unwrap())
        .sum();
    assert_eq!(counted, accepted as u64);
}

#[tokio::test]
async fn a_retried_vote_counts_once() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    let ben = team.member.with_header("Idempotency-Key", "k");
    for reply in join_all((0..10).map(|_| vote.vote(&ben, &proposal, 1))).await {
        assert_eq!(reply.ok()["spent"], 1);
    }
}

#[tokio::test]
async fn a_key_holds_for_a_day_however_many_votes_follow_it() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    let keyed = |key: i64| team.member.with_header("Idempotency-Key", &key.to_string());
    keyed(-1).delete(vote.path("/votes")).await.ok();
    for key in 0..61 {
        vote.vote(&keyed(key), &proposal, 1 - key % 2 * 2).await.ok();
    }
    team.app.clock.advance(std::time::Duration::from_secs(24 * 3_600 - 300));
    assert_eq!(keyed(-1).delete(vote.path("/votes")).await.ok()["spent"], 1);
    for key in [0, 22, 24, 60] {
        assert_eq!(vote.vote(&keyed(key), &proposal, 1).await.ok()["version"], 61);
        vote.vote(&keyed(key), &proposal, -1).await.refused(409, "IDEMPOTENCY_CONFLICT");
    }
    team.app.clock.advance(std::time::Duration::from_secs(302));
    vote.vote(&keyed(0), &proposal, 1).await.ok();
    assert_eq!(vote.vote(&keyed(60), &proposal, 1).await.ok()["spent"], 9);
}

#[tokio::test]
async fn the_times_of_clicks_are_forgotten_a_day_after_the_last_vote() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    for voter in [&team.admin, &team.member] {
        vote.vote(&voter.with_header("Idempotency-Key", "one"), &proposal, 1).await.ok();
    }
    for (seconds, expected) in [(24 * 3_600 - 300, 2), (302, 0)] {
        team.app.clock.advance(std::time::Duration::from_secs(seconds));
        waggle_api::sweep(&team.app.app).await.unwrap();
        let holders = waggle_db::sql!("SELECT COUNT(*) FROM wallets WHERE keys IS NOT NULL");
        assert_eq!(holders.number(&mut team.app.app.db.read().await.unwrap()).await.unwrap(), expected);
    }
    assert_eq!(team.member.get(vote.path("/votes")).await.ok()["spent"], 1);
}

#[tokio::test]
async fn a_refusal_among_simultaneous_voters_touches_nobody_else_and_keeps_its_key_free() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([proposal], link) = (vote.proposals().await, vote.guest_link(json!({ "allowVoting": true })).await);
    let voters = join_all((0..20).map(|_| team.admin.join(&link))).await;
    let voters: Vec<_> = voters.iter().map(|voter| voter.with_header("Idempotency-Key", "k")).collect();
    let replies = join_all(
        voters
            .iter()
            .zip([1, -1].into_iter().cycle())
            .map(|(voter, delta)| vote.vote(voter, &proposal, delta)),
    )
    .await;
    assert!(replies.iter().map(|reply| reply.status).eq([200, 409].into_iter().cycle().take(20)));
    for reply in join_all(voters.iter().map(|voter| vote.vote(voter, &proposal, 1))).await {
        assert_eq!(reply.ok()["spent"], 1);
    }
}

#[tokio::test]
async fn hiding_several_proposals_at_once_refunds_them_all_and_no_other() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [a, b, kept] = vote.proposals().await;
    vote.cast(&team.member, json!({ &a: 7, &b: 7, &kept: 1 })).await.ok();
    let untouched = vote.cast(&team.admin, json!({ &kept: 2 })).await.ok();
    team.admin
        .post(vote.path("/moderation"), json!({ "responseIds": [a, b], "status": "hidden" }))
        .await
        .ok();
    assert_eq!(team.member.get(vote.path("/votes")).await.ok()["votes"], json!({ &kept: 1 }));
    assert_eq!(team.admin.get(vote.path("/votes")).await.ok(), untouched);
}

#[tokio::test]
async fn a_voter_who_has_signed_out_changes_nothing_even_in_a_batch_with_others() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    let former = team.app.anonymous().session("Noa").await;
    team.admin.invite(&team.hive, &former).await;
    vote.vote(&former, &proposal, 1).await.ok();
    former.post("/api/auth/logout", json!({})).await.expect(204);
    let (step, whole, reset, other) = tokio::join!(
        vote.vote(&former, &proposal, 1),
        vote.cast(&former, json!({ &proposal: 9 })),
        former.delete(vote.path("/votes")),
        vote.cast(&team.admin, json!({ &proposal: 2 })),
    );
    for reply in [step, whole, reset] {
        reply.refused(401, "UNAUTHENTICATED");
    }
    other.ok();
    vote.close().await;
    assert_eq!(team.admin.get(vote.path("/results")).await.ok()["items"][0]["votes"], 3);
}

#[tokio::test]
async fn results_show_only_turnout_until_the_close_and_then_share_tied_ranks() {
    let team = Team::start().await;
    let vote = team.conversation(json!({ "type": "decide", "rules": { "winners": 2, "quorum": 2 } })).await;
    let [a, b, c, _] = vote.proposals().await;
    vote.cast(&team.member, json!({ &a: 2, &b: 6, &c: 3 })).await.ok();
    vote.cast(&team.admin, json!({ &a: 1 })).await.ok();
    let hidden = team.admin.get(vote.path("/results")).await.ok();
    assert_eq!(
        (&hidden["items"], &hidden["voterCount"], &hidden["winnerIds"]),
        (&Value::Null, &json!(2), &json!([]))
    );

    vote.close().await;
    let results = team.member.get(vote.path("/results")).await.ok();
    let field = |name| column(results["items"].as_array().unwrap(), name);
    assert_eq!([field("votes"), field("rank")], [json!([6, 3, 3, 0]), json!([1, 2, 2, 4])]);
    assert_eq!([field("voters"), field("credits")], [json!([1, 2, 1, 0]), json!([36, 5, 9, 0])]);
    assert_eq!((&results["winnerIds"], &results["tiedIds"]), (&json!([b]), &json!([a, c])));
}

#[tokio::test]
async fn live_results_move_with_each_vote_and_name_no_winner_yet() {
    let team = Team::start().await;
    let vote = team.conversation(json!({ "type": "decide", "resultsVisibility": "live" })).await;
    let [proposal] = vote.proposals().await;
    vote.vote(&team.member, &proposal, 1).await.ok();
    let results = team.admin.get(vote.path("/results")).await.ok();
    assert_eq!((&results["items"][0]["votes"], &results["winnerIds"]), (&json!(1), &json!([])));
}

#[tokio::test]
async fn after_the_close_a_receipt_finds_its_ballot_in_the_public_list() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [a, b] = vote.proposals().await;
    vote.cast(&team.member, json!({ &a: 2, &b: 5 })).await.ok();
    vote.cast(&team.admin, json!({ &a: 9 })).await.ok();
    team.admin.get(vote.path("/ballots")).await.refused(409, "RESULTS_HIDDEN");
    vote.close().await;

    let receipt = team.member.get(vote.path("/votes")).await.ok()["receipt"].take();
    let mine =
        team.member.items(vote.path(&format!("/ballots?receipt={}", text(&receipt).to_lowercase()))).await;
    assert_eq!(mine, [json!({ "receipt": receipt, "votes": { &a: 2, &b: 5 }, "paper": false })]);
    let first = team.member.get(vote.path("/ballots?limit=1")).await.ok();
    let rest = team.member.items(vote.path(&format!("/ballots?cursor={}", text(&first["nextCursor"])))).await;
    assert!(rest.len() == 1 && text(&first["items"][0]["receipt"]) < text(&rest[0]["receipt"]));
}

#[tokio::test]
async fn a_proposal_blanked_after_the_close_keeps_its_votes() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    vote.cast(&team.member, json!({ &proposal: 4 })).await.ok();
    vote.close().await;
    vote.moderate(&proposal, "hidden").await.ok();
    vote.moderate(&proposal, "visible").await.refused(409, "CONVERSATION_CLOSED");
    let item = &team.member.items(vote.path("/results")).await[0];
    assert_eq!((&item["text"], &item["removed"], &item["votes"]), (&json!(""), &json!(true), &json!(4)));
    assert_eq!(team.member.get(vote.path("/votes")).await.ok()["spent"], 16);
}

#[tokio::test]
async fn a_ballot_is_put_back_without_what_was_hidden_and_a_repeated_reset_does_nothing() {
    let team = Team::start().await;
    let conversation = team.decide().await;
    let [kept, hidden] = conversation.proposals().await;
    let reset = async || {
        team.member.with_header("Idempotency-Key", "k").delete(conversation.path("/votes")).await.ok()
    };
    reset().await;
    conversation.moderate(&hidden, "hidden").await.ok();
    let ballot = json!({ "votes": { &kept: 3, &hidden: 2 } });
    team.member.put(conversation.path("/votes"), ballot.clone()).await.refused(409, "NOT_A_PROPOSAL");
    assert_eq!(team.member.put(conversation.path("/votes?skipRemoved=true"), ballot).await.ok()["spent"], 9);
    assert_eq!(reset().await["spent"], 9);
}
