//! A ballot's proposals, in each voter's order.

use super::*;

/// The ids of every page, two at a time.
async fn found(voter: &Client, vote: &Conversation, search: Value) -> Vec<String> {
    let (mut ids, mut cursor) = (Vec::new(), String::new());
    loop {
        let path = vote.path(&format!("/proposal-search?limit=2&cursor={cursor}"));
        let page = voter.post(path, search.clone()).await.ok();
        ids.extend(page["items"].as_array().unwrap().iter().map(|item| id(item).to_owned()));
        match page["nextCursor"].as_str() {
            Some(next) => cursor = next.to_owned(),
            None => return ids,
        }
    }
}

#[tokio::test]
async fn each_voter_meets_every_visible_proposal_once_in_an_order_of_their_own() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [hidden, mut proposals @ ..] = vote.proposals::<16>().await;
    vote.moderate(&hidden, "hidden").await.ok();
    let mut own = found(&team.member, &vote, json!({})).await;
    assert_ne!(own, found(&team.admin, &vote, json!({})).await);

    let picks_first = found(&team.member, &vote, json!({ "first": [own[14], hidden, own[13]] })).await;
    assert_eq!(picks_first, [&own[14..], &own[13..14], &own[..13]].concat());
    own.sort();
    proposals.sort();
    assert_eq!(own, proposals);
}

#[tokio::test]
async fn words_costs_and_picks_narrow_the_proposals() {
    let team = Team::start().await;
    let (vote, [cheap, dear]) = funds::budget(&team, json!({}), [10.0, 10.01]).await;
    let suggested = json!({ "text": "A bandstand", "cost": 90 });
    let suggested = id(&team.member.post(vote.path("/responses"), suggested).await.created()).to_owned();
    for (search, only) in [
        (json!({ "q": "PROJECT 1" }), &dear),
        (json!({ "maxCost": 10 }), &cheap),
        (json!({ "unconfirmed": true }), &suggested),
        (json!({ "first": [dear], "onlyFirst": true }), &dear),
    ] {
        assert_eq!(found(&team.member, &vote, search).await, [only.as_str()]);
    }
    assert!(found(&team.member, &vote, json!({ "q": "a bench" })).await.is_empty());
}
