//! The votes on a proposal that is hidden, restored or deleted.

use waggle_test_support::*;

async fn notices(team: &Team, person: &Client) -> Value {
    team.app.run_jobs().await;
    column(&person.items("/api/notices").await, "kind")
}

#[tokio::test]
async fn restoring_a_proposal_gives_back_each_vote_that_its_wallet_can_still_pay_for() {
    let team = Team::start().await;
    let (vote, cy) = (team.decide().await, team.add("Cy").await);
    let [hidden, other] = vote.proposals().await;
    for voter in [&team.admin, &team.member, &cy] {
        vote.cast(voter, json!({ &hidden: 7 })).await.ok();
    }
    vote.moderate(&hidden, "hidden").await.ok();
    assert_eq!(vote.cast(&team.member, json!({ &other: 9 })).await.ok()["remaining"], 18);
    cy.delete(vote.path("/votes")).await.ok();
    vote.moderate(&hidden, "visible").await.ok();

    let wallet = team.member.get(vote.path("/votes")).await.ok();
    assert_eq!(wallet["votes"], json!({ &hidden: 4, &other: 9 }));
    assert_eq!(wallet["refunds"], json!([{ "responseId": hidden, "votes": 7, "restored": 4 }]));
    assert_eq!(vote.vote(&team.member, &other, -1).await.ok()["refunds"], json!([]));
    vote.close().await;
    assert_eq!(column(&team.admin.items(vote.path("/results")).await, "votes"), json!([11, 8]));
}

#[tokio::test]
async fn its_voters_alone_are_told_of_a_refund_and_of_a_restoration() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [hidden, deleted, other] = vote.proposals().await;
    vote.cast(&team.member, json!({ &hidden: 3, &deleted: 2 })).await.ok();
    vote.cast(&team.admin, json!({ &other: 3 })).await.ok();
    vote.moderate(&hidden, "hidden").await.ok();
    assert_eq!(notices(&team, &team.member).await, json!(["votes_refunded"]));
    vote.moderate(&hidden, "visible").await.ok();
    assert_eq!(notices(&team, &team.member).await, json!(["votes_restored", "votes_refunded"]));
    team.admin.delete(format!("/api/responses/{deleted}")).await.expect(204);
    assert_eq!(team.member.get(vote.path("/votes")).await.ok()["remaining"], 90);
    assert_eq!(
        (notices(&team, &team.member).await[0].clone(), notices(&team, &team.admin).await),
        (json!("votes_refunded"), json!([]))
    );
}

#[tokio::test]
async fn hiding_a_proposal_does_not_show_how_many_backed_it_alone() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    vote.vote(&team.member, &proposal, 1).await.ok();
    vote.moderate(&proposal, "hidden").await.ok();
    assert_eq!(team.admin.get(vote.path("/results")).await.ok()["voterCount"], 1);
    vote.close().await;
    assert_eq!(team.admin.get(vote.path("/results")).await.ok()["voterCount"], 0);
}
