//! Paper ballots, and personal links by email.

use super::*;

#[tokio::test]
async fn paper_is_counted_apart_and_withdrawn_by_the_batch_until_the_close() {
    let team = Team::start().await;
    let vote = under(&team, json!({ "method": "approval" })).await;
    let [a, b] = vote.proposals().await;
    let withdraw =
        async |batch: &Value| team.admin.delete(vote.path(&format!("/paper-ballots/{}", id(batch)))).await;
    let mistake = vote.enter(times(9, json!({ &b: 1 }))).await.created();
    let upload =
        async |file: &str| team.admin.upload(vote.path("/paper-imports"), &[("file", file.as_bytes())]).await;
    let kept = upload("\u{feff}Paper;2;1\r\n7;;x\r\n8;X;1\r\n").await.created();
    assert!(upload("1,2\nx,\n3,\n").await.refused(409, "INVALID_BALLOT").contains('3'));
    withdraw(&mistake).await.expect(204);
    vote.cast(&team.member, json!({ &a: 1 })).await.ok();

    let results = counted(&vote).await;
    assert_eq!([&results["voterCount"], &results["paperCount"]], [3, 2]);
    assert_eq!([&item(&results, &a)["votes"], &item(&results, &a)["paperVotes"]], [3, 2]);
    let ballots = team.member.items(vote.path("/ballots")).await;
    assert_eq!(ballots.iter().filter(|ballot| ballot["paper"] == true).count(), 2);
    withdraw(&kept).await.refused(409, "CONVERSATION_CLOSED");
    vote.enter([json!({ &a: 1 })]).await.refused(409, "CONVERSATION_CLOSED");
}

#[tokio::test]
async fn each_address_gets_one_link_and_one_reminder_and_nobody_learns_who_voted() {
    let (smtp, team) = Smtp::with_team().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    let emails = json!({ "emails": ["sam@example.org", "SAM@example.org", "kim@example.org"] });
    for sent in [2, 0] {
        assert_eq!(team.admin.post(vote.path("/ballot-emails"), emails.clone()).await.json()["sent"], sent);
    }
    team.app.run_jobs().await;
    let (letters, before) = (smtp.take(), team.admin.items(vote.path("/ballot-links")).await);
    assert_eq!(letters.len(), 2);
    let voter = team.admin.join(&json!({ "token": letters[0].after("/join/") })).await;
    vote.vote(&voter, &proposal, 1).await.ok();
    assert_eq!(team.admin.items(vote.path("/ballot-links")).await, before);

    assert_eq!(team.admin.post(vote.path("/ballot-reminder"), json!({})).await.json()["sent"], 2);
    team.admin.post(vote.path("/ballot-reminder"), json!({})).await.refused(409, "ALREADY_REMINDED");
    team.app.run_jobs().await;
    assert_eq!(smtp.take().len(), 2);
}
