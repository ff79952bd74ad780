//! Approval, ranked ballots and motions keep the promises of the quadratic vote.

use super::*;

#[tokio::test]
async fn a_ballot_that_breaks_its_rules_says_which_and_changes_nothing() {
    let team = Team::start().await;
    for (rules, sound, broken) in [
        (
            json!({ "method": "approval", "minChoices": 2 }),
            vec![1, 1],
            vec![vec![1], vec![1, 2], vec![1, -1]],
        ),
        (json!({ "method": "approval", "maxChoices": 2 }), vec![1], vec![vec![1, 1, 1]]),
        (json!({ "method": "ranked" }), vec![2, 1], vec![vec![1, 1], vec![1, 3], vec![2], vec![-1]]),
        (json!({ "method": "motion" }), vec![1, -1, 0], vec![vec![2], vec![-2]]),
    ] {
        let vote = under(&team, rules).await;
        let proposals: [String; 3] = vote.proposals().await;
        let ballot = |marks: Vec<i64>| Value::from_iter(proposals.iter().cloned().zip(marks));
        vote.cast(&team.member, ballot(sound.clone())).await.ok();
        for marks in broken {
            vote.cast(&team.member, ballot(marks.clone())).await.refused(409, "INVALID_BALLOT");
            vote.enter([ballot(sound.clone()), ballot(marks)]).await.refused(409, "INVALID_BALLOT");
        }
        let wallet = team.member.get(vote.path("/votes")).await.ok();
        assert_eq!((&wallet["votes"], &wallet["cast"]), (&ballot(sound), &json!(true)));
        assert_eq!(counted(&vote).await["voterCount"], 1);
    }
}

#[tokio::test]
async fn a_quadratic_vote_may_have_other_credits() {
    let team = Team::start().await;
    let vote = under(&team, json!({ "credits": 400 })).await;
    let [a, b] = vote.proposals().await;
    assert_eq!(vote.cast(&team.member, json!({ &a: 20 })).await.ok()["remaining"], 0);
    vote.vote(&team.member, &b, 1).await.refused(409, "BUDGET_EXCEEDED");
}

#[tokio::test]
async fn a_transfer_elects_who_was_second_and_the_report_and_the_log_agree() {
    let team = Team::start().await;
    let vote = under(&team, json!({ "method": "ranked" })).await;
    let mut people = vec![];
    for name in ["Ann", "Bob", "Cat"] {
        people.push(vote.respond(&team.admin, name).await);
    }
    let [ann, bob, cat] = people.try_into().unwrap();
    vote.enter(times(4, json!({ &ann: 1 })).chain(times(3, json!({ &bob: 1 })))).await.created();
    vote.cast(&team.member, json!({ &cat: 1, &bob: 2 })).await.ok();
    vote.cast(&team.admin.join(&vote.ballot_link().await).await, json!({ &cat: 1, &bob: 2 })).await.ok();
    let hidden = team.admin.get(vote.path("/results")).await.ok();
    assert_eq!(
        (&hidden["items"], &hidden["stages"], &hidden["voterCount"]),
        (&json!(null), &json!(null), &json!(9))
    );

    let results = counted(&vote).await;
    assert_eq!((&results["winnerIds"], &results["quota"]), (&json!([bob]), &json!(5)));
    assert_eq!(results["stages"][1]["totals"], json!({ &ann: 4.0, &bob: 5.0, &cat: 0.0 }));
    assert!(vote.report(&team.app).await.contains("Bob"));
    assert!(text(&team.admin.items(team.path("/log")).await[0]["outcome"]).contains("Bob"));
    let receipt = team.member.get(vote.path("/votes")).await.ok()["receipt"].clone();
    let mine = team.member.items(vote.path(&format!("/ballots?receipt={}", text(&receipt)))).await;
    assert_eq!(column(&mine, "votes"), json!([{ &cat: 1, &bob: 2 }]));
}

#[tokio::test]
async fn five_to_four_is_not_two_thirds_and_an_abstention_counts_towards_the_quorum_alone() {
    let team = Team::start().await;
    let vote = under(&team, json!({ "method": "motion", "threshold": "two_thirds", "quorum": 10 })).await;
    let [narrow, exact] = vote.proposals().await;
    let ballots =
        (0..9).map(|n| json!({ &narrow: if n < 5 { 1 } else { -1 }, &exact: if n < 6 { 1 } else { -1 } }));
    vote.enter(ballots).await.created();
    vote.cast(&team.member, json!({ &narrow: 0, &exact: 0 })).await.ok();
    let results = counted(&vote).await;
    assert_eq!((&results["winnerIds"], &results["quorumMet"]), (&json!([exact]), &json!(true)));
    assert_eq!(["votes", "against", "abstentions"].map(|field| &item(&results, &narrow)[field]), [5, 4, 1]);
}

#[tokio::test]
async fn the_first_ballot_fixes_the_proposals_and_the_rules() {
    let team = Team::start().await;
    for method in ["approval", "ranked", "motion"] {
        let vote = under(&team, json!({ "method": method })).await;
        let [first, _] = vote.proposals().await;
        vote.cast(&team.member, json!({ &first: 1 })).await.ok();
        for late in [
            team.member.post(vote.path("/responses"), json!({ "text": "Late" })).await,
            team.admin.post(vote.path("/responses/bulk"), json!({ "texts": ["Late"] })).await,
            team.admin.patch(format!("/api/responses/{first}"), json!({ "text": "Other" })).await,
            vote.change(json!({ "rules": { "method": "quadratic" } })).await,
        ] {
            late.expect(409);
        }
    }
}

#[tokio::test]
async fn a_ranking_closes_up_round_a_hidden_candidate_and_opens_again() {
    let team = Team::start().await;
    let vote = under(&team, json!({ "method": "ranked" })).await;
    let [a, b, c] = vote.proposals().await;
    let ballot = json!({ &a: 1, &b: 2, &c: 3 });
    vote.cast(&team.member, ballot.clone()).await.ok();
    vote.moderate(&a, "hidden").await.ok();
    assert_eq!(team.member.get(vote.path("/votes")).await.ok()["votes"], json!({ &b: 1, &c: 2 }));
    vote.moderate(&a, "visible").await.ok();
    assert_eq!(team.member.get(vote.path("/votes")).await.ok()["votes"], ballot);
    vote.enter([ballot]).await.created();
    vote.moderate(&a, "hidden").await.ok();
    let results = counted(&vote).await;
    assert_eq!((&results["winnerIds"], &item(&results, &b)["votes"]), (&json!([b]), &json!(2)));
}

#[tokio::test]
async fn simultaneous_choices_on_two_servers_never_pass_the_most_allowed() {
    let team = Team::start().await;
    let vote = under(&team, json!({ "method": "approval", "maxChoices": 3 })).await;
    let proposals: [String; 20] = vote.proposals().await;
    let sibling = team.app.sibling().await;
    let devices = [team.member.clone(), team.member.at(&sibling.anonymous().base)];
    let replies = join_all((0..20).map(|n| vote.vote(&devices[n % 2], &proposals[n], 1))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 3);
    assert_eq!(team.member.get(vote.path("/votes")).await.ok()["votes"].as_object().unwrap().len(), 3);
}

#[tokio::test]
async fn a_candidate_who_races_the_first_ballot_is_on_the_list_or_refused() {
    let team = Team::start().await;
    let (vote, sibling) = (under(&team, json!({ "method": "ranked" })).await, team.app.sibling().await);
    let ([first], far) = (vote.proposals().await, team.admin.at(&sibling.anonymous().base));
    let ballot = async {
        vote.cast(&team.member, json!({ &first: 1 })).await.ok();
        team.member.items(vote.path("/responses")).await.len()
    };
    let late = (0..10).map(|n| far.post(vote.path("/responses"), json!({ "text": format!("Late {n}") })));
    let (listed, _) = tokio::join!(ballot, join_all(late));
    assert_eq!(counted(&vote).await["items"].as_array().unwrap().len(), listed);
}

#[tokio::test]
async fn an_agent_is_told_no_when_yes_misses_the_threshold() {
    let team = Team::start().await;
    let (cy, room) = (team.add("Cy").await, team.room().await);
    for to in ["poll", "conversation"] {
        let question = team.question(json!({})).await;
        let body = json!({ "to": to, "roomId": room.id, "threshold": "three_quarters", "quorum": 3 });
        let made = team.admin.post(question.path("/escalate"), body).await.created();
        let voters = [(&team.admin, true), (&team.member, true), (&cy, false)];
        if to == "poll" {
            let poll = Poll::of(&team.admin.get(format!("/api/polls/{}", text(&made["pollId"]))).await.ok());
            for (voter, yes) in voters {
                poll.vote(voter, &[usize::from(!yes)], "").await.ok();
            }
            let closed = poll.close(&team.admin).await.ok();
            assert_eq!(closed["outcome"]["winnerId"], closed["options"][1]["id"]);
        } else {
            let vote = Conversation::of(&made, &team.admin);
            let motion = id(&team.admin.items(vote.path("/responses")).await[0]).to_owned();
            for (voter, yes) in voters {
                vote.cast(voter, json!({ &motion: if yes { 1 } else { -1 } })).await.ok();
            }
            vote.close().await;
        }
        team.app.run_jobs().await;
        assert_eq!(question.read().await["answer"]["approved"], false, "{}", question.read().await);
    }
}
