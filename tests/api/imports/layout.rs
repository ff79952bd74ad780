//! What a preview shows, and the options that overrule it.

use super::*;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/fixtures/exports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[tokio::test]
async fn the_wording_of_a_question_is_stored_and_reported_and_placeholders_are_counted_as_blank() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    conversation.import("?column=Q4&column=Q7", sample("qualtrics-wording.csv")).await.ok();
    assert_eq!(feed(&conversation).await[0]["question"], "What do you like about it?");
    let result = conversation.import("", sample("placeholder-na.csv")).await.ok();
    assert_eq!(
        result["skippedByReason"],
        json!([{ "reason": "The response is blank.", "count": 4, "rows": [5, 6, 9, 10] }])
    );
    let report = conversation.report(&team.app).await;
    assert!(report.contains("What do you like about it?") && report.contains("4 blank answers"));
}

#[tokio::test]
async fn a_sheet_in_doubt_is_asked_for() {
    let team = Team::start().await;
    let (conversation, book) = (team.understand().await, sample("analysis-sheet-first.xlsx"));
    let doubt = conversation.import("", book.clone()).await;
    assert!(doubt.refused(400, "AMBIGUOUS_COLUMN").contains("“All letters” and “Analysis”"));
    assert_eq!(conversation.import("?sheet=All%20letters", book).await.ok()["imported"], 6);
}

#[tokio::test]
async fn every_decision_can_be_set_and_the_layout_says_what_held() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let file = &b"Our town\nWho:Kind:moderated:View\nAnn:need:-1:Le caf\x8E\nAnn::1:More trees\n"[..];
    let query = "?encoding=macintosh&separator=:&headerRow=2&headerRows=1&column=View&person=Who&tag=Kind&ignore=moderated";
    let result = conversation.import(query, file).await.ok();
    let layout = &result["layout"];
    assert_eq!(json!([result["sample"][0], result["people"], result["hidden"]]), json!(["Le café", 1, 0]));
    assert_eq!(
        json!([layout["encoding"], layout["separator"], layout["headerRow"]]),
        json!(["macintosh", ":", 2])
    );
    assert_eq!(
        column(layout["headers"].as_array().unwrap(), "role"),
        json!(["person", "tag", "ignore", "column"])
    );
    assert_eq!(
        column(layout["rows"].as_array().unwrap(), "kind"),
        json!(["title", "header", "data", "data"])
    );
    for (query, field) in
        [("?headerRow=-1", "headerRow"), ("?tag=id&tag=tag", "tag"), ("?person=Who", "person")]
    {
        assert_eq!(conversation.import(query, FILE).await.expect(400)["details"]["field"], field);
    }
}
