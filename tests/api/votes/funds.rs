//! Votes that share out money.

use super::*;

/// With 100 euros, and a proposal for each cost.
pub async fn budget<const N: usize>(
    team: &Team,
    mut rules: Value,
    costs: [f64; N],
) -> (Conversation, [String; N]) {
    (rules["method"], rules["funds"]) = (json!("approval"), json!({ "amount": 100, "currency": "EUR" }));
    let (vote, mut proposals) = (under(team, rules).await, vec![]);
    for (place, cost) in costs.into_iter().enumerate() {
        let proposal = json!({ "text": format!("Project {place}"), "cost": cost });
        proposals.push(id(&team.admin.post(vote.path("/responses"), proposal).await.created()).to_owned());
    }
    (vote, proposals.try_into().unwrap())
}

#[tokio::test]
async fn equal_shares_gives_a_minority_its_part_and_tells_a_loser_where_the_money_went() {
    let team = Team::start().await;
    let (vote, [hall, roof, swings]) = budget(&team, json!({}), [50.0, 50.0, 40.0]).await;
    let ballots = times(5, json!({ &hall: 1, &roof: 1 })).chain(times(4, json!({ &swings: 1 })));
    vote.enter(ballots).await.created();
    vote.cast(&team.member, json!({ &hall: 1 })).await.ok();
    assert_eq!(team.admin.get(vote.path("/results")).await.ok()["spent"], json!(null));

    let results = counted(&vote).await;
    assert_eq!((&results["winnerIds"], &results["spent"]), (&json!([hall, swings]), &json!(90)));
    assert_eq!(
        item(&results, &roof)["shortfall"]["wentTo"],
        json!([{ "responseId": hall, "amount": 41.67 }])
    );
    assert_eq!(results["alternative"]["winnerIds"], json!([hall, roof]));
    assert_eq!([&results["spending"]["gotNothing"], &results["alternative"]["gotNothing"]], [0, 4]);
    assert!(vote.report(&team.app).await.contains("41.67"));
    let logged = team.admin.items(team.path("/log")).await[0]["outcome"].to_string();
    assert!(logged.contains("Project 2") && !logged.contains("Project 1"), "{logged}");
}

#[tokio::test]
async fn a_basket_holds_the_funds_to_the_cent() {
    let team = Team::start().await;
    let (vote, [a, b, c, d]) = budget(&team, json!({ "withinFunds": true }), [99.7, 0.1, 0.2, 0.01]).await;
    vote.cast(&team.member, json!({ &a: 1, &b: 1, &c: 1 })).await.ok();
    vote.cast(&team.member, json!({ &a: 1, &b: 1, &c: 1, &d: 1 })).await.refused(409, "INVALID_BALLOT");
    vote.vote(&team.member, &d, 1).await.refused(409, "INVALID_BALLOT");
    assert_eq!(counted(&vote).await["spent"], 100);
}

#[tokio::test]
async fn a_cost_is_confirmed_before_the_first_ballot_and_fixed_by_it() {
    let team = Team::start().await;
    let (vote, []) = budget(&team, json!({ "allocation": "greedy" }), []).await;
    let made =
        team.member.post(vote.path("/responses"), json!({ "text": "Swings", "cost": 1 })).await.created();
    let (path, ballot) = (format!("/api/responses/{}", id(&made)), json!({ id(&made): 1 }));
    vote.cast(&team.member, ballot.clone()).await.refused(409, "COSTS_UNCONFIRMED");
    assert_eq!(team.member.patch(&path, json!({ "cost": 2 })).await.ok()["costConfirmed"], false);
    for cost in [json!(-1), json!(0.001), json!("much")] {
        team.admin.patch(&path, json!({ "cost": cost })).await.refused(400, "INVALID_INPUT");
    }
    assert_eq!(team.admin.patch(&path, json!({ "cost": 60 })).await.ok()["costConfirmed"], true);
    vote.cast(&team.member, ballot).await.ok();
    team.admin.patch(&path, json!({ "cost": 70 })).await.expect(409);
    assert_eq!(counted(&vote).await["spent"], 60);
}
