//! What follows a tie: a lot, or another round.

use super::*;

#[tokio::test]
async fn a_lot_is_drawn_once_and_reaches_the_log() {
    let team = Team::start().await;
    for method in ["quadratic", "approval", "ranked"] {
        let vote = under(&team, json!({ "method": method })).await;
        let [a, b] = vote.proposals().await;
        vote.enter([json!({ &a: 1 }), json!({ &b: 1 })]).await.created();
        team.admin.post(vote.path("/lot"), json!({})).await.expect(409);
        let tied = counted(&vote).await;
        assert_eq!((&tied["winnerIds"], &tied["tiedIds"]), (&json!([]), &json!([a, b])));

        let draws = join_all((0..4).map(|_| team.admin.post(vote.path("/lot"), json!({})))).await;
        let drawn: Vec<_> = draws.iter().filter(|draw| draw.status == 200).map(Reply::json).collect();
        assert_eq!(drawn, [team.member.get(vote.path("/results")).await.ok()]);
        assert_eq!(
            (&drawn[0]["winnerIds"], &drawn[0]["tiedIds"]),
            (&json!([drawn[0]["lot"][0]]), &json!([]))
        );
        team.app.run_jobs().await;
        let logged = team.admin.items(team.path("/log")).await;
        let winner = &item(&drawn[0], text(&drawn[0]["lot"][0]))["text"];
        assert!(column(&logged, "outcome").as_array().unwrap().contains(winner), "{logged:?}");
    }
}

#[tokio::test]
async fn a_run_off_has_the_same_voters_and_arguments_and_the_seats_that_are_left() {
    let team = Team::start().await;
    let vote = under(&team, json!({ "method": "approval", "winners": 2 })).await;
    let ([a, b, c], link) = (vote.proposals().await, vote.ballot_link().await);
    team.member.post(format!("/api/responses/{b}/comments"), json!({ "text": "Cheap" })).await.created();
    vote.cast(&team.admin.join(&link).await, json!({ &a: 1, &b: 1 })).await.ok();
    vote.cast(&team.member, json!({ &a: 1, &c: 1 })).await.ok();
    let again = async || team.admin.post(vote.path("/next-round"), json!({ "responseIds": [b, c] })).await;
    again().await.refused(409, "VOTE_NOT_CLOSED");
    let first = counted(&vote).await;

    let made = again().await.created();
    again().await.refused(409, "ROUND_EXISTS");
    assert_eq!((&made["previousRoundId"], &made["rules"]["winners"]), (&json!(vote.id), &json!(1)));
    assert_eq!(team.member.get(vote.path("")).await.ok()["nextRoundId"], made["id"]);
    let next = Conversation { id: id(&made).into(), facilitator: team.admin.clone() };
    let copies = team.member.items(next.path("/responses")).await;
    let copy = id(copies.iter().find(|copy| copy["commentCount"] == 1).unwrap());
    assert_eq!(team.member.get(next.path("/votes")).await.ok()["votes"], json!({}));
    next.cast(&team.admin.join(&link).await, json!({ copy: 1 })).await.ok();
    assert_eq!(counted(&next).await["winnerIds"], json!([copy]));
    assert_eq!(team.member.get(vote.path("/results")).await.ok(), first);
}
