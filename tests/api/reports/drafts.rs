//! Drafts, and what a facilitator writes into them.

use super::{sharing::public_page, *};

async fn draft(team: &Team, conversation: &Conversation) {
    team.admin.post(conversation.path("/reports"), json!({ "draft": true })).await.expect(202);
    team.app.run_jobs().await;
}

#[tokio::test]
async fn a_draft_is_for_facilitators_until_it_is_shared() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    conversation.respond(&team.member, SAID[0]).await;
    let guest = conversation.guest().await;
    draft(&team, &conversation).await;
    let vote = json!({ "hiveId": team.hive, "type": "decide", "title": "Next", "sourceConversationId": conversation.id });

    assert!(conversation.export("report.md").await.text.contains("Consultation report (draft)"));
    for reader in [&team.member, &guest] {
        assert!(reader.items(conversation.path("/reports")).await.is_empty());
        for path in ["/reports/1", "/report-preview", "/report-preview?version=1&responses=quoted"] {
            reader.get(conversation.path(path)).await.refused(404, "NOT_FOUND");
        }
    }
    assert!(team.admin.items(team.path("/problem-reports")).await.is_empty());
    assert!(team.member.items("/api/search?q=software").await.is_empty());
    team.admin.post("/api/conversations", vote.clone()).await.refused(400, "INVALID_SOURCE");

    assert_eq!(team.admin.post(conversation.path("/reports/1/share"), json!({})).await.ok()["draft"], false);
    let shared = guest.get(conversation.path("/reports/1")).await.text;
    assert!(shared.contains(SAID[0]) && !shared.contains("(draft)"));
    assert_eq!(team.member.items("/api/search?q=software").await.len(), 1);
    team.admin.post("/api/conversations", vote).await.created();
}

#[tokio::test]
async fn edits_pass_to_the_next_version_and_leave_a_shared_one_as_it_was() {
    let team = Team::start().await;
    let conversation = small_meeting(&team).await;
    draft(&team, &conversation).await;
    let edit = async |version: i64, edit| {
        team.admin.post(conversation.path(&format!("/reports/{version}/edits")), edit).await
    };
    let outline = edit(1, json!({ "action": "foreword", "text": "Thank you all." })).await.ok();
    let sections = outline["sections"].as_array().unwrap();
    let theme = &sections.iter().find(|section| section["id"] == "themes").unwrap()["themes"][0];
    edit(1, json!({ "action": "answer", "theme": theme["id"], "text": "We will act in May." })).await.ok();
    edit(1, json!({ "action": "leave_out", "section": "divides" })).await.ok();
    edit(1, json!({ "action": "answer", "theme": "theme-999", "text": "To what?" }))
        .await
        .refused(400, "INVALID_INPUT");
    edit(1, json!({ "action": "foreword", "text": "x".repeat(10_001) })).await.refused(400, "INVALID_INPUT");

    let page = public_page(&conversation, json!({})).await;
    let first = page().await;
    edit(1, json!({ "action": "foreword", "text": "Too late." })).await.refused(409, "REPORT_SHARED");
    draft(&team, &conversation).await;
    edit(2, json!({ "action": "foreword", "text": "Second thoughts." })).await.ok();
    let second = conversation.export("report.html").await.text;
    assert_eq!(page().await, first);
    for (html, foreword) in [(first, "Thank you all."), (second, "Second thoughts.")] {
        assert!(
            section(&html, "foreword").contains(foreword)
                && section(&html, "themes").contains("We will act in May.")
        );
        assert!(
            section(&html, "divides").is_empty() && section(&html, "method").contains("What divides people")
        );
    }
}
