//! `GET /api/me/export` and `DELETE /api/me`.

use waggle_test_support::*;

#[tokio::test]
async fn an_export_holds_ones_own_words_feedback_and_ballots_and_nobody_elses() {
    let team = Team::start().await;
    let (conversation, vote) = (team.understand().await, team.decide().await);
    let (theirs, [proposal]) =
        (conversation.respond(&team.admin, "Ada's words").await, vote.proposals().await);
    team.member
        .post(conversation.path("/responses"), json!({ "text": "Ben's words", "anonymous": true }))
        .await
        .created();
    conversation.feedback(&team.member, &theirs, "pass").await.ok();
    vote.cast(&team.member, json!({ &proposal: 3 })).await.ok();

    let export = team.member.get("/api/me/export").await;
    let data = export.ok();
    let part =
        |id: &str| data["conversations"].as_array().unwrap().iter().find(|part| part["id"] == id).unwrap();
    assert_eq!(data["account"]["email"], "ben@example.org");
    assert_eq!(part(&conversation.id)["responses"][0]["text"], "Ben's words");
    assert_eq!(part(&conversation.id)["feedback"], json!([{ "responseId": theirs, "feedback": "pass" }]));
    assert_eq!(part(&vote.id)["wallet"]["votes"], json!({ &proposal: 3 }));
    assert!(!export.text.contains("Ada"));
}

#[tokio::test]
async fn a_deleted_account_leaves_closed_counts_whole_and_open_ballots_empty() {
    let team = Team::start().await;
    let (closed, open) = (team.decide().await, team.decide().await);
    for vote in [&closed, &open] {
        vote.cast(&team.member, json!({ vote.respond(&team.member, "A bench").await: 5 })).await.ok();
    }
    closed.close().await;
    let record = async || {
        (team.admin.get(closed.path("/results")).await.ok(), team.admin.items(closed.path("/ballots")).await)
    };
    let before = record().await;
    team.member.delete("/api/me").await.expect(204);

    assert_eq!(record().await, before);
    open.close().await;
    assert_eq!(team.admin.get(open.path("/results")).await.ok()["voterCount"], 0);
    let (admin, hive) = (&team.admin, format!("hive:{}", team.hive));
    let left = [
        admin.items(closed.path("/responses")).await,
        admin.events(&closed.scope()).await,
        admin.events(&hive).await,
    ];
    assert!(json!(left).to_string().contains("A bench") && !json!(left).to_string().contains("Ben"));
    team.member.get("/api/me").await.refused(401, "UNAUTHENTICATED");
    team.app.anonymous().register("Ben").await.created();
}

#[tokio::test]
async fn the_last_admin_of_a_hive_with_other_people_cannot_delete_their_account() {
    let team = Team::start().await;
    assert!(team.admin.delete("/api/me").await.refused(409, "LAST_ADMIN").contains("Sample hive"));
    team.member.post(team.path("/leave"), json!({})).await.expect(204);
    team.admin.delete("/api/me").await.expect(204);
}

#[tokio::test]
async fn a_ballot_holder_who_deletes_themselves_gains_no_second_ballot() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([proposal], link) = (vote.proposals().await, vote.ballot_link().await);
    let first = team.admin.join(&link).await;
    vote.cast(&first, json!({ &proposal: 9 })).await.ok();
    first.delete("/api/me").await.expect(204);
    vote.cast(&team.admin.join(&link).await, json!({ &proposal: 9 })).await.ok();
    vote.close().await;
    assert_eq!(team.admin.items(vote.path("/results")).await[0]["votes"], 9);
}

#[tokio::test]
async fn a_ballot_link_stays_used_when_its_holder_is_deleted_after_the_close() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([proposal], link) = (vote.proposals().await, vote.ballot_link().await);
    let holder = team.app.anonymous().join(&link).await;
    vote.vote(&holder, &proposal, 1).await.ok();
    vote.close().await;
    holder.delete("/api/me").await.expect(204);
    assert_eq!(team.admin.join(&link).await.get(vote.path("/votes")).await.ok()["receipt"], Value::Null);
    assert_eq!(team.admin.get(vote.path("/ballot-links")).await.ok()["used"], 1);
}
