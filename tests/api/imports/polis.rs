//! What is particular to Polis: meta statements, and an export that comes twice.

use super::*;

#[tokio::test]
async fn the_same_export_makes_a_second_conversation_only_on_purpose() {
    let team = Team::start().await;
    let files = [("comments", COMMENTS), ("votes", VOTES)];
    let send =
        async |query: &str| team.admin.upload(team.path(&format!("/polis-imports{query}")), &files).await;
    let replies = futures_util::future::join_all((0..3).map(|_| send(""))).await;
    let (made, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 201);
    refused[0].refused(409, "ALREADY_IMPORTED");
    let first = made[0].json()["conversationId"].take();
    assert_eq!((made.len(), &refused[0].json()["details"]["conversationId"]), (1, &first));

    team.admin.delete(format!("/api/imports/{}", id(&made[0].json()))).await.expect(204);
    send("").await.created();
    send("?again=true").await.created();
    assert_eq!(team.admin.items(team.path("/conversations")).await.len(), 3);
}

#[tokio::test]
async fn statements_marked_as_meta_shape_no_group() {
    // Everyone agrees with statements 0 to 3. Only the others would set two camps apart.
    let row = |person: usize| format!("{person},1,1,1,1{}\n", [",1", ",-1"][person % 2].repeat(6));
    let votes = format!("participant,0,1,2,3,4,5,6,7,8,9\n{}", String::from_iter((0..20).map(row)));
    let team = Team::start().await;
    for (marked, groups) in [(false, 2), (true, 0)] {
        let rows = (0..10).map(|n| format!("{n},{},Sample statement {n}\n", marked && n > 3));
        let comments = format!("comment-id,is-meta,comment-body\n{}", String::from_iter(rows));
        let files = [("comments", comments.as_bytes()), ("votes", votes.as_bytes())];
        let import = team.admin.upload(team.path("/polis-imports"), &files).await.created();
        let conversation = Conversation::of(&import, &team.admin);
        team.app.run_jobs().await;
        let analysis = team.admin.get(conversation.path("/analysis")).await.ok();
        assert_eq!(
            (analysis["groups"].as_array().unwrap().len(), feed(&conversation).await.len()),
            (groups, 10)
        );
    }
}
