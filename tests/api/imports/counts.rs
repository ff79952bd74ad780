//! People, attributes and what was left out: the same figures in the preview, on screen and in the report.

use super::*;

async fn compared(team: &Team, conversation: &Conversation, by: &str) -> Vec<(String, i64)> {
    team.app.run_jobs().await;
    let breakdown = team.admin.get(conversation.path(&format!("/analysis/breakdown?by={by}"))).await.ok();
    let row = |row: &Value| (text(&row["value"]).to_owned(), row["total"].as_i64().unwrap());
    breakdown["rows"].as_array().unwrap().iter().map(row).collect()
}

fn totals<const N: usize>(rows: [(&str, i64); N]) -> Vec<(String, i64)> {
    rows.map(|(value, total)| (value.to_owned(), total)).into()
}

/// Participants 1 to 4 under each of `values`.
fn numbered_within(header: &str, values: &[&str]) -> String {
    let rows = values
        .iter()
        .flat_map(|value| (1..=4).map(move |n| format!("{n},{value},Sample view {n} on buses\n")));
    format!("Participant,{header},Comment\n{}", String::from_iter(rows))
}

async fn people(team: &Team, conversation: &Conversation) -> Value {
    let count = team.member.get(conversation.path("")).await.ok()["participantCount"].take();
    let figure = format!("<dt>people</dt> <dd>{count}</dd>");
    assert!(conversation.report(&team.app).await.contains(&figure), "{count}");
    count
}

#[tokio::test]
async fn an_attribute_belongs_to_its_row_and_one_person_may_answer_two_questions() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let result =
        conversation.import("?attribute=Question", numbered_within("Question", &["Good", "Bad"])).await.ok();
    assert_eq!(compared(&team, &conversation, "Question").await, totals([("Bad", 4), ("Good", 4)]));
    assert_eq!((&result["people"], people(&team, &conversation).await), (&json!(4), json!(4)));
}

#[tokio::test]
async fn an_id_that_has_two_wards_is_not_a_person() {
    let team = Team::start().await;
    for (header, query) in [("Ward", ""), ("Table", "?attribute=Table")] {
        let conversation = team.understand().await;
        let result =
            conversation.import(query, numbered_within(header, &["North", "South", "East"])).await.ok();
        assert!(text(&result["notes"][0]).contains("each row is a person: 12 people"), "{result}");
        assert_eq!((&result["people"], people(&team, &conversation).await), (&json!(12), json!(12)));
    }
}

#[tokio::test]
async fn spellings_are_one_value_across_imports_and_no_value_is_shown() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    conversation
        .import("?attribute=Ward", "Comment,Ward\nMore buses,North\nMore trams,north\nMore trains,\n")
        .await
        .ok();
    conversation
        .import("?attribute=ward", "Comment,ward\nMore trees,\"North \"\nMore parks,North\n")
        .await
        .ok();
    conversation.respond(&team.member, "More benches").await;
    assert_eq!(compared(&team, &conversation, "Ward").await, totals([("North", 4), ("No value", 2)]));
    let report = conversation.report(&team.app).await;
    assert!(report.contains("4 of 6 (67%)") && report.contains("No value") && !report.contains("north"));
}

#[tokio::test]
async fn the_header_and_the_report_count_the_same_people_through_every_change() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let import = conversation.import("", FILE).await.ok();
    let (imported, guest) = (feed(&conversation).await, conversation.guest().await);
    assert_eq!(people(&team, &conversation).await, 2);
    let own = conversation.respond(&team.member, "More benches").await;
    conversation.feedback(&guest, &own, "agree").await.ok();
    conversation.feedback(&team.admin, id(&imported[0]), "agree").await.ok();
    assert_eq!(people(&team, &conversation).await, 5);
    conversation.moderate(&own, "hidden").await.ok();
    assert_eq!(people(&team, &conversation).await, 3);
    conversation.moderate(&own, "visible").await.ok();
    team.admin.delete(format!("/api/responses/{}", id(&imported[1]))).await.expect(204);
    assert_eq!(people(&team, &conversation).await, 4);
    team.admin.delete(format!("/api/imports/{}", id(&import))).await.expect(204);
    assert_eq!(people(&team, &conversation).await, 2);
}

#[tokio::test]
async fn a_long_letter_comes_in_and_the_report_counts_what_did_not() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let (letter, tome) = ("Dear council. ".repeat(3_571) + "Thanks", "word ".repeat(10_001));
    let result = conversation.import("", format!("id,Comment\n1,{letter}\n2,{tome}\n3,\n4,\n")).await.ok();
    assert_eq!((&result["imported"], text(&feed(&conversation).await[0]["text"]).len()), (&json!(1), 50_000));
    let left_out = "Left out of every figure: 2 blank answers in files and 1 imported answer that was too long or unreadable.";
    assert!(conversation.report(&team.app).await.contains(left_out));
}

#[tokio::test]
async fn an_earlier_import_gains_attributes_from_the_same_texts() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let file =
        |extra: &str| format!("Comment,Ward{extra}\n{}", format!("More buses,North{extra}\n").repeat(5));
    let first = conversation.import("", file("")).await.ok();
    team.admin.delete(format!("/api/responses/{}", id(&feed(&conversation).await[4]))).await.expect(204);
    for (name, file) in [("Ward", file("")), ("Age", file(",Age").replace("North,Age", "North,40s"))] {
        let added = conversation.import(&format!("?attribute={name}"), file).await.ok();
        assert_eq!(
            (&added["id"], &added["imported"], &added["attributesAdded"]),
            (&first["id"], &json!(0), &json!([name]))
        );
    }
    assert_eq!(compared(&team, &conversation, "Ward").await, totals([("North", 4)]));
    assert_eq!(compared(&team, &conversation, "Age").await, totals([("40s", 4)]));
    conversation.import("?attribute=Ward", file("")).await.refused(409, "ALREADY_IMPORTED");
}

#[tokio::test]
async fn a_multipart_field_that_is_not_known_is_refused_by_name() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let reply = team
        .admin
        .upload(conversation.path("/imports"), &[("file", FILE.as_bytes()), ("dryRun", b"true")])
        .await;
    assert_eq!((&reply.expect(400)["details"]["field"], stored(&team.app).await), (&json!("dryRun"), 0));
}
