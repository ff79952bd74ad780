//! The files that a conversation gives out.

use waggle_test_support::*;

use crate::imports::{COMMENTS, VOTES};

#[tokio::test]
async fn responses_come_out_with_their_counts_as_text_and_without_the_hidden() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let formula = conversation.respond(&team.member, "=SUM(A1), \"or\"\nnot").await;
    conversation.moderate(&conversation.respond(&team.member, "Buy pills").await, "hidden").await.ok();
    conversation.feedback(&team.admin, &formula, "disagree").await.ok();

    let export = conversation.export("responses.csv").await;
    let header = [
        "id",
        "text",
        "tag",
        "theme",
        "subtheme",
        "agree",
        "pass",
        "disagree",
        "question",
        "participant",
        "themes",
        "stance",
    ];
    assert_eq!(
        rows(&export),
        [header, [&formula, "'=SUM(A1), \"or\"\nnot", "", "", "", "0", "0", "1", "", "", "", ""]]
    );
    assert_eq!(
        export.header("content-disposition"),
        "attachment; filename=\"what-should-change-responses.csv\""
    );
    let marked =
        team.admin.request(reqwest::Method::GET, &conversation.path("/exports/responses.csv?bom=true"));
    assert!(marked.send().await.unwrap().bytes().await.unwrap().starts_with(b"\xEF\xBB\xBFid,"));
}

#[tokio::test]
async fn responses_come_out_with_the_themes_that_the_analysis_shows() {
    let team = Team::start().await;
    let conversation = crate::reports::small_meeting(&team).await;
    team.app.run_jobs().await;
    let themes = team.admin.get(conversation.path("/analysis")).await.ok()["themes"].take();
    let rows = rows(&conversation.export("responses.csv").await);
    assert!(themes[0].is_object());
    for theme in themes.as_array().unwrap() {
        assert_eq!(
            theme["size"],
            rows.iter().filter(|row| row[3] == theme["name"] && !row[4].is_empty()).count()
        );
    }
}

#[tokio::test]
async fn participants_come_out_under_pseudonyms_that_stay_and_link_to_nothing() {
    let team = Team::start().await;
    let import = team
        .admin
        .upload(team.path("/polis-imports"), &[("comments", COMMENTS), ("votes", VOTES)])
        .await
        .created();
    let conversation = Conversation::of(&import, &team.admin);
    conversation.respond(&team.member, "More trains").await;
    team.app.run_jobs().await;

    let export = conversation.export("participants.csv").await;
    let mut external: Vec<_> = rows(&export).into_iter().map(|row| row[1].clone()).collect();
    external.sort();
    assert_eq!(external, ["", "7", "8", "9", "external_id"]);
    assert!(
        export.text.starts_with("participant,external_id,group,x,y\r\n")
            && !export.text.contains(team.member.id())
    );
    assert_eq!(conversation.export("participants.csv").await.text, export.text);
}

#[tokio::test]
async fn ballots_come_out_after_the_close_for_every_voter_sorted_by_receipt() {
    let team = Team::start().await;
    let conversation = team.decide().await;
    let [first, second] = conversation.proposals().await;
    conversation.cast(&team.admin, json!({ &first: 7, &second: 2 })).await.ok();
    conversation.cast(&team.member, json!({ &second: 9 })).await.ok();
    conversation.export("ballots.csv").await.refused(409, "RESULTS_HIDDEN");
    conversation.close().await;

    let rows = rows(&team.member.get(conversation.path("/exports/ballots.csv")).await);
    let receipt = team.member.get(conversation.path("/votes")).await.ok()["receipt"].take();
    assert_eq!((rows.len(), rows[0].join(",")), (4, "receipt,response_id,votes,proposal".into()));
    assert!(
        rows[1..].is_sorted_by_key(|row| &row[0])
            && rows.contains(&vec![text(&receipt).into(), second, "9".into(), "Proposal 2".into()])
    );
    let typed = text(&receipt).replace('-', "").to_lowercase();
    assert_eq!(
        team.member.items(conversation.path(&format!("/ballots?receipt={typed}"))).await[0]["receipt"],
        receipt
    );
}
