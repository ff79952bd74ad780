//! Deleting and archiving a conversation, and how much one may hold.

use waggle_core::limits;
use waggle_db::sql;

use super::*;
use crate::rooms::removal::{SECRET, assert_purged};

async fn rows_in(app: &TestApp, tables: &[&str]) -> i64 {
    let counts: Vec<_> = tables.iter().map(|table| format!("(SELECT COUNT(*) FROM {table})")).collect();
    sql!(format!("SELECT {}", counts.join(" + ")))
        .number(&mut app.app.db.read().await.unwrap())
        .await
        .unwrap()
}

#[tokio::test]
async fn a_deleted_conversation_is_gone_at_once_and_then_from_the_database() {
    let team = Team::start().await;
    let conversation = team.conversation(json!({ "type": "understand", "title": SECRET })).await;
    conversation
        .import("?attribute=Ward", format!("Comment,Ward\n{}", format!("{SECRET},{SECRET}\n").repeat(600)))
        .await
        .ok();
    let invitation = conversation.guest_link(json!({})).await;
    let guest = team.admin.join(&invitation).await;
    guest.patch("/api/me", json!({ "name": SECRET })).await.ok();
    let response = conversation.respond(&team.member, SECRET).await;
    conversation.feedback(&guest, &response, "agree").await.ok();
    conversation.report(&team.app).await;
    let link = team.admin.post(conversation.path("/report-links"), json!({})).await.created();
    let vote = team.conversation(json!({ "type": "decide", "sourceConversationId": conversation.id })).await;
    assert!(vote.report(&team.app).await.contains(SECRET));
    team.admin.delete(conversation.path("")).await.expect(204);

    let ways_in =
        [conversation.path(""), format!("/api/responses/{response}"), format!("/r/{}", text(&link["token"]))];
    for path in ways_in.into_iter().chain([format!("/api/guest-links/{}", text(&invitation["token"]))]) {
        team.member.get(path).await.expect(404);
    }
    let lists = ["/conversations", "/problem-reports", "/home", "/log"].map(|rest| team.path(rest));
    let others = [format!("/api/search?q={SECRET}"), "/api/me/export".into(), vote.path("/reports/1")];
    for path in
        lists.into_iter().chain(others).chain([format!("/api/events?scope=hive:{}&after=0", team.hive)])
    {
        assert!(!team.member.get(&path).await.ok().to_string().contains(SECRET), "{path}");
    }
    team.app.run_jobs().await;
    let tables = [
        "responses",
        "participants",
        "imports",
        "guest_links",
        "points",
        "analysis_parts",
        "response_attributes",
    ];
    assert_eq!((rows_in(&team.app, &tables).await, rows_in(&team.app, &["conversations"]).await), (0, 1));
    assert_purged(&team.app).await;
}

#[tokio::test]
async fn a_deleted_vote_leaves_a_line_in_the_log_that_says_who_removed_it() {
    let team = Team::start().await;
    let vote = team.conversation(json!({ "type": "decide", "title": SECRET })).await;
    let proposal = vote.respond(&team.member, SECRET).await;
    vote.vote(&team.admin.join(&vote.ballot_link().await).await, &proposal, 1).await.ok();
    vote.close().await;
    vote.report(&team.app).await;
    team.admin.delete(vote.path("")).await.expect(204);
    let log = json!(team.member.items(team.path("/log")).await).to_string();
    assert!(log.contains("Ada") && !log.contains(SECRET), "{log}");
    team.app.run_jobs().await;
    assert_purged(&team.app).await;
}

#[tokio::test]
async fn an_archived_conversation_leaves_the_list_and_takes_nothing_until_it_is_brought_back() {
    let team = Team::start().await;
    let (vote, record) = (team.decide().await, team.decide().await);
    let [proposal] = vote.proposals().await;
    record.close().await;
    for conversation in [&vote, &record] {
        assert_eq!(conversation.change(json!({ "archived": true })).await.ok()["archived"], true);
    }
    let listed =
        async |query: &str| team.member.items(team.path(&format!("/conversations{query}"))).await.len();
    assert_eq!((listed("").await, listed("?archived=true").await), (0, 2));
    vote.vote(&team.member, &proposal, 1).await.refused(409, "ARCHIVED");
    team.member.post(vote.path("/responses"), json!({ "text": "Late" })).await.refused(409, "ARCHIVED");
    team.member.put(format!("/api/responses/{proposal}/like"), json!({})).await.refused(409, "ARCHIVED");
    vote.change(json!({ "archived": false })).await.ok();
    vote.vote(&team.member, &proposal, 1).await.ok();
}

#[tokio::test]
async fn proposals_and_versions_of_a_report_stop_at_their_limits() {
    let team = Team::start().await;
    let vote = team.decide().await;
    for _ in 0..limits::PROPOSALS / limits::BULK {
        vote.proposals::<{ limits::BULK }>().await;
    }
    team.member
        .post(vote.path("/responses"), json!({ "text": "One more" }))
        .await
        .refused(409, "LIMIT_REACHED");
    vote.request_report().await;
    let mut tx = team.app.app.db.write().await.unwrap();
    sql!("UPDATE reports SET version = $1", limits::REPORTS as i64).run(&mut tx).await.unwrap();
    tx.commit().await.unwrap();
    team.admin.post(vote.path("/reports"), json!({})).await.refused(409, "LIMIT_REACHED");
}
