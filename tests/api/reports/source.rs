//! The report that a decide conversation stands on.

use waggle_test_support::*;

async fn with_report(team: &Team, conversation: Conversation) -> Conversation {
    conversation.respond(&conversation.facilitator, "More buses").await;
    conversation.report(&team.app).await;
    conversation
}

fn standing_on(source: &Conversation, version: impl Into<Value>) -> Value {
    json!({ "type": "decide", "sourceConversationId": source.id, "sourceReportVersion": version.into() })
}

#[tokio::test]
async fn every_bad_source_gets_one_and_the_same_refusal() {
    let team = Team::start().await;
    let elsewhere =
        team.admin.conversation(&team.admin.hive("Other").await, json!({ "type": "understand" })).await;
    let (good, elsewhere) =
        (with_report(&team, team.understand().await).await, with_report(&team, elsewhere).await);
    let decide = with_report(&team, team.decide().await).await;
    good.request_report().await;
    let bad = [
        standing_on(&elsewhere, 1),
        standing_on(&decide, 1),
        standing_on(&team.understand().await, Value::Null),
        standing_on(&good, 2), // still running
        standing_on(&good, 9),
        json!({ "type": "decide", "sourceConversationId": uuid::Uuid::new_v4() }),
        json!({ "type": "decide", "sourceReportVersion": 1 }),
        json!({ "type": "understand", "sourceConversationId": good.id }),
    ];
    let mut sentences = std::collections::HashSet::new();
    for settings in bad {
        sentences
            .insert(team.admin.try_conversation(&team.hive, settings).await.refused(400, "INVALID_SOURCE"));
    }
    assert_eq!(sentences.len(), 1);
}

#[tokio::test]
async fn the_latest_ready_version_is_pinned_and_the_link_never_moves() {
    let team = Team::start().await;
    let source = with_report(&team, team.understand().await).await;
    source.report(&team.app).await;
    source.request_report().await;
    let (latest, chosen) = (
        team.conversation(standing_on(&source, Value::Null)).await,
        team.conversation(standing_on(&source, 1)).await,
    );
    team.app.run_jobs().await;
    for (conversation, version) in [(latest, 2), (chosen, 1)] {
        assert_eq!(team.member.get(conversation.path("")).await.ok()["sourceReportVersion"], version);
        assert_eq!(team.member.get(conversation.path("/linked-report")).await.ok()["version"], version);
        assert!(conversation.report(&team.app).await.contains(&format!("(version {version}, ")));
    }
}

#[tokio::test]
async fn problem_reports_are_the_understand_conversations_with_a_ready_version() {
    let team = Team::start().await;
    let source = with_report(&team, team.understand().await).await;
    with_report(&team, team.decide().await).await;
    source.request_report().await;
    team.understand().await.request_report().await;
    let listed = team.member.items(team.path("/problem-reports")).await;
    let created_at = &team.member.get(source.path("/reports/1")).await.ok()["createdAt"];
    let expected = json!({
        "conversationId": source.id, "conversationSlug": "what-should-change", "title": "What should change?",
        "latestReportVersion": 1, "latestReportCreatedAt": created_at,
    });
    assert_eq!(listed, [expected]);
}

#[tokio::test]
async fn a_guest_of_the_vote_reads_the_pinned_version_and_no_other() {
    let team = Team::start().await;
    let source = with_report(&team, team.understand().await).await;
    let decide = team.conversation(standing_on(&source, 1)).await;
    source.report(&team.app).await;
    let guest = decide.guest().await;
    for path in [decide.path("/linked-report"), source.path("/report-preview"), source.path("/reports/1")] {
        assert_eq!(guest.get(path).await.ok()["version"], 1);
    }
    for path in ["/reports/2", "/report-preview?version=2", "/reports", "/responses"] {
        guest.get(source.path(path)).await.expect(403);
    }
}
