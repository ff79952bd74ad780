//! Public links.

use waggle_test_support::*;

#[tokio::test]
async fn a_link_shows_its_one_version_to_anyone_until_it_is_revoked() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    team.admin.post(conversation.path("/report-links"), json!({})).await.refused(404, "NOT_FOUND");
    let [_, hidden] = conversation.proposals().await;
    conversation.report(&team.app).await;
    let link = team.admin.post(conversation.path("/report-links"), json!({})).await.created();
    conversation.report(&team.app).await;
    conversation.moderate(&hidden, "hidden").await.ok();

    let (stranger, path) = (team.app.anonymous(), format!("/r/{}", text(&link["token"])));
    let page = stranger.get(&path).await;
    assert!(
        text(&link["url"]).ends_with(&path)
            && page.header("content-security-policy").starts_with("default-src 'none'")
    );
    assert!(
        page.text.contains("Version 1")
            && page.text.contains("Proposal 1")
            && !page.text.contains("Proposal 2")
    );
    assert!(stranger.get("/api/report.css").await.text.contains(".rp-chart"));
    assert_eq!(team.admin.items(conversation.path("/report-links")).await, std::slice::from_ref(&link));

    team.admin.delete(conversation.path(&format!("/report-links/{}", id(&link)))).await.expect(204);
    assert_eq!(stranger.get(&path).await.status, 404);
}
