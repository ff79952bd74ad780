//! Imports, their undoing, and Polis exports. How files are read is tested in `waggle-files`.

mod counts;
mod layout;
mod polis;
mod undoing;

use std::time::Duration;

use waggle_db::sql;
use waggle_test_support::*;

const FILE: &str = "id,Comment,tag,moderated\n1,More buses,need,1\n2,,,1\n3,Buy pills,,-1\n4,More buses,,0\n";
pub const COMMENTS: &[u8] =
    b"comment-id,author-id,agrees,moderated,comment-body\n0,7,99,1,More buses\n1,7,99,-1,Spam\n";
pub const VOTES: &[u8] = b"timestamp,comment-id,voter-id,vote\n2,0,8,-1\n1,0,8,1\n1,0,7,1\n1,1,9,0\n";

async fn feed(conversation: &Conversation) -> Vec<Value> {
    conversation.facilitator.items(conversation.path("/responses")).await
}

/// The rows that imports have put in the database, in sight or not.
async fn stored(app: &TestApp) -> i64 {
    let count = "SELECT (SELECT COUNT(*) FROM imports) + (SELECT COUNT(*) FROM responses) + (SELECT COUNT(*) FROM feedback)
                 + (SELECT COUNT(*) FROM participants WHERE import_id IS NOT NULL)";
    sql!(count).number(&mut app.app.db.read().await.unwrap()).await.unwrap()
}

#[tokio::test]
async fn a_file_comes_in_anonymous_with_its_hidden_rows_hidden_and_its_blank_rows_listed() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let result = team.admin.upload(conversation.path("/imports"), &[("file", FILE.as_bytes())]).await.ok();
    assert_eq!(
        (&result["imported"], &result["hidden"], &result["columns"]),
        (&json!(3), &json!(1), &json!(["Comment"]))
    );
    assert_eq!(result["skipped"], json!([{ "row": 3, "reason": "The response is blank." }]));

    let responses = feed(&conversation).await;
    assert_eq!(column(&responses, "text"), json!(["More buses", "More buses"]));
    assert_eq!(
        (column(&responses, "tag"), column(&responses, "author")),
        (json!([null, "need"]), json!([null, null]))
    );
    assert_eq!(
        column(&team.admin.items(conversation.path("/imports")).await, "fileName"),
        json!(["file.csv"])
    );
    assert_eq!(column(&team.member.events(&conversation.scope()).await, "type")[1], "responses_changed");
}

#[tokio::test]
async fn a_column_in_doubt_is_asked_for_and_each_response_remembers_its_question() {
    let team = Team::start().await;
    let (conversation, file) =
        (team.understand().await, "Likes,Dislikes\nThe trees in the park,The noise at night\n");
    let doubt = conversation.import("", file).await;
    doubt.refused(400, "AMBIGUOUS_COLUMN");
    assert_eq!(doubt.json()["details"]["candidates"], json!(["Likes", "Dislikes"]));
    conversation.import("?column=Likes&column=dislikes", file).await.ok();
    assert_eq!(column(&feed(&conversation).await, "question"), json!(["Dislikes", "Likes"]));
}

#[tokio::test]
async fn a_dry_run_a_preview_and_a_refused_file_store_nothing() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let dry = conversation.import("?dryRun=true", FILE).await.ok();
    assert_eq!((&dry["id"], &dry["sample"]), (&Value::Null, &json!(["More buses", "More buses"])));
    assert_eq!(
        team.member.upload(team.path("/import-previews"), &[("file", FILE.as_bytes())]).await.ok(),
        dry
    );

    assert!(
        conversation
            .import("", format!("{FILE}5,\"Open\n"))
            .await
            .refused(400, "INVALID_INPUT")
            .contains("line 6")
    );
    conversation.import("?dryRun=perhaps", FILE).await.refused(400, "INVALID_INPUT");
    assert!(
        conversation.import("", "x\n".repeat(100_001)).await.refused(413, "TOO_LARGE").contains("100,000")
    );
    assert!(
        conversation.import("", vec![b'x'; 100_000_001]).await.refused(413, "TOO_LARGE").contains("100 MB")
    );
    assert_eq!(stored(&team.app).await, 0);
}

#[tokio::test]
async fn only_an_understand_conversation_that_takes_responses_takes_a_file() {
    let team = Team::start().await;
    team.decide().await.import("", FILE).await.refused(409, "NOT_UNDERSTAND_CONVERSATION");
    let conversation = team.understand().await;
    for (phase, code) in [("vote_open", "RESPONSES_CLOSED"), ("closed", "CONVERSATION_CLOSED")] {
        conversation.change(json!({ "phase": phase })).await.ok();
        conversation.import("", FILE).await.refused(409, code);
    }
}

#[tokio::test]
async fn the_same_file_and_columns_come_in_once_even_when_sent_at_once() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let replies = futures_util::future::join_all((0..4).map(|_| conversation.import("", FILE))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
    conversation.import("?column=comment", FILE).await.refused(409, "ALREADY_IMPORTED");
    assert_eq!(feed(&conversation).await.len(), 2);

    conversation.import("?again=true", FILE).await.ok();
    conversation.import("?column=tag", FILE).await.ok();
    assert_eq!(feed(&conversation).await.len(), 5);
}

#[tokio::test]
async fn a_repeat_with_an_idempotency_key_gets_the_same_import() {
    let team = Team::start().await;
    let facilitator = team.admin.with_header("idempotency-key", "once");
    let conversation = Conversation { facilitator, ..team.understand().await };
    let first = conversation.import("?again=true", FILE).await.ok();
    assert_eq!(conversation.import("?again=true", FILE).await.ok(), first);
    conversation.import("?again=true", "Another file").await.refused(409, "IDEMPOTENCY_CONFLICT");
    assert_eq!(feed(&conversation).await.len(), 2);
}

#[tokio::test]
async fn an_import_of_many_chunks_is_whole_and_undoing_it_leaves_nothing() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let file: String = (0..3_000).map(|n| format!("Idea number {n},Ward {}\n", n % 3)).collect();
    let import = conversation.import("?attribute=ward", format!("text,ward\n{file}")).await.ok();
    assert_eq!(team.member.get(conversation.path("")).await.ok()["responseCount"], 3_000);
    conversation.feedback(&team.member, id(&feed(&conversation).await[0]), "agree").await.ok();

    let undo = format!("/api/imports/{}", id(&import));
    team.admin.delete(&undo).await.expect(204);
    assert!(feed(&conversation).await.is_empty());
    team.admin.delete(&undo).await.refused(404, "NOT_FOUND");
    team.app.run_jobs().await;
    assert_eq!(stored(&team.app).await, 0);
}

#[tokio::test]
async fn what_a_dead_server_left_half_stored_is_deleted_and_a_published_import_is_not() {
    let team = Team::start().await;
    let (kept, cut_off) = (team.understand().await, team.understand().await);
    kept.import("", FILE).await.ok();
    let whole = stored(&team.app).await;
    let import: uuid::Uuid = id(&cut_off.import("", FILE).await.ok()).parse().unwrap();
    let mut tx = team.app.app.db.write().await.unwrap();
    sql!("UPDATE imports SET published = FALSE WHERE id = $1", import).run(&mut tx).await.unwrap();
    tx.commit().await.unwrap();

    team.app.clock.advance(Duration::from_secs(3 * 3_600));
    team.app.run_jobs().await;
    assert_eq!((stored(&team.app).await, feed(&kept).await.len()), (whole, 2));
}

#[tokio::test]
async fn a_polis_export_is_counted_from_its_latest_votes() {
    let team = Team::start().await;
    let (files, member) =
        ([("comments", COMMENTS), ("votes", VOTES)], team.member.with_header("idempotency-key", "once"));
    let import = member.upload(team.path("/polis-imports"), &files).await.created();
    assert_eq!(
        (&import["responses"], &import["participants"], &import["votes"]),
        (&json!(2), &json!(3), &json!(3))
    );
    assert_eq!(member.upload(team.path("/polis-imports"), &files).await.created(), import);

    let conversation = Conversation::of(&import, &team.member);
    assert_eq!(
        column(&feed(&conversation).await, "counts"),
        json!([{ "agree": 1, "pass": 0, "disagree": 1 }])
    );
}

#[tokio::test]
async fn a_polis_export_that_cannot_be_read_makes_no_conversation() {
    let team = Team::start().await;
    for files in [&[("comments", COMMENTS)][..], &[("comments", VOTES), ("votes", COMMENTS)]] {
        team.admin.upload(team.path("/polis-imports"), files).await.refused(400, "INVALID_INPUT");
    }
    assert!(team.admin.items(team.path("/conversations")).await.is_empty());
}
