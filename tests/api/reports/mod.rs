//! Reports and their versions.

mod drafts;
mod files;
mod links;
mod masks;
mod prose;
mod sharing;
mod source;

use waggle_test_support::*;

const SAID: [&str; 8] = [
    "The bus stops running too early in the evening",
    "We need a later bus in the evening",
    "The bus fare is too high",
    "The park needs more benches",
    "Plant more trees in the park",
    "The park is too dark at night",
    "Close the high street to cars",
    "The library should open on Sundays",
];

/// Five people and eight responses. All agree with the first; the seventh splits them.
pub async fn small_meeting(team: &Team) -> Conversation {
    let conversation = team.understand().await;
    let mut people = vec![team.admin.clone(), team.member.clone()];
    for _ in 0..3 {
        people.push(conversation.guest().await);
    }
    let mut responses = Vec::new();
    for (said, author) in SAID.iter().zip(people.iter().cycle()) {
        responses.push(conversation.respond(author, said).await);
    }
    for (person, choice) in people.iter().zip(["agree", "agree", "agree", "disagree", "disagree"]) {
        conversation.feedback(person, &responses[0], "agree").await.ok();
        conversation.feedback(person, &responses[6], choice).await.ok();
    }
    conversation
}

/// The text of one section of a report's HTML.
fn section(html: &str, id: &str) -> String {
    let section =
        html.split(&format!("<section id=\"{id}\"")).nth(1).and_then(|rest| rest.split("</section>").next());
    section.unwrap_or_default().split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect()
}

#[tokio::test]
async fn five_people_with_eight_responses_get_a_whole_report() {
    let team = Team::start().await;
    let html = small_meeting(&team).await.report(&team.app).await;
    assert!(section(&html, "summary").contains("5 people took part, with 8 responses and 10 votes."));
    assert!(section(&html, "summary").contains("small sample") && html.contains("<svg"));
    assert!(section(&html, "common-ground").contains(SAID[0]) && section(&html, "divides").contains(SAID[6]));
    assert!(!section(&html, "themes").is_empty() && section(&html, "next").contains(SAID[0]));
    assert!(SAID.iter().all(|said| section(&html, "evidence").contains(said)));
}

#[tokio::test]
async fn a_version_runs_then_is_ready_and_covers_the_input_up_to_its_request() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    conversation.respond(&team.member, "Said in time").await;
    assert_eq!(conversation.request_report().await, 1);
    conversation.respond(&team.member, "Said too late").await;
    let running = team.member.get(conversation.path("/reports/1")).await.ok();
    assert_eq!((&running["status"], &running["html"]), (&json!("running"), &Value::Null));
    team.member.get(conversation.path("/report-preview")).await.refused(404, "NOT_FOUND");

    assert!(conversation.report(&team.app).await.contains("Said too late"));
    let first = team.member.get(conversation.path("/report-preview?version=1")).await.ok();
    assert!(text(&first["html"]).contains("Said in time") && !text(&first["html"]).contains("Said too late"));
    assert_eq!(column(&team.member.items(conversation.path("/reports")).await, "version"), json!([2, 1]));
    team.member.get(conversation.path("/reports/3")).await.refused(404, "NOT_FOUND");
}

#[tokio::test]
async fn a_finished_version_never_changes_but_loses_a_response_that_is_edited_or_removed() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let [kept, edited, hidden, deleted] = conversation.proposals().await;
    let html = conversation.report(&team.app).await;

    conversation.change(json!({ "title": "Another title" })).await.ok();
    conversation.feedback(&team.member, &kept, "agree").await.ok();
    assert_eq!(team.member.get(conversation.path("/reports/1")).await.ok()["html"], html);

    team.admin.patch(format!("/api/responses/{edited}"), json!({ "text": "Second thoughts" })).await.ok();
    conversation.moderate(&hidden, "hidden").await.ok();
    team.admin.delete(format!("/api/responses/{deleted}")).await.expect(204);
    for path in ["/reports/1", "/report-preview", "/exports/report.html", "/exports/report.md"] {
        let text = team.admin.get(conversation.path(&format!("{path}?responses=all"))).await.text;
        assert!(
            text.contains("Proposal 1")
                && ["Proposal 2", "Proposal 3", "Proposal 4", "Second"]
                    .iter()
                    .all(|gone| !text.contains(gone)),
            "{path}"
        );
    }
}

#[tokio::test]
async fn a_group_too_small_for_figures_still_cannot_be_outvoted_into_common_ground() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let statements: [String; 8] = conversation.proposals().await;
    for person in 0..12 {
        let guest = conversation.guest().await;
        for (place, statement) in statements.iter().enumerate() {
            let choice = if person < 10 || place == 0 { "agree" } else { "disagree" };
            conversation.feedback(&guest, statement, choice).await.ok();
        }
    }
    team.admin.post(conversation.path("/analysis"), json!({ "groupCount": 2 })).await.expect(202);
    let common = section(&conversation.report(&team.app).await, "common-ground");
    assert_eq!(common.matches("Proposal").count(), 1, "{common}");
    assert!(common.contains("Proposal 1"));
}

#[tokio::test]
async fn the_tab_and_the_report_have_the_same_common_ground_however_much_there_is() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let statements: [String; 14] = conversation.proposals().await;
    for person in 0..5 {
        let guest = conversation.guest().await;
        for (place, statement) in statements.iter().enumerate() {
            let choice = if place < 2 && person < 2 { "pass" } else { "agree" };
            conversation.feedback(&guest, statement, choice).await.ok();
        }
    }
    assert!(
        section(&conversation.report(&team.app).await, "summary").contains("12 statements are common ground")
    );
    assert_eq!(
        team.member.get(conversation.path("/analysis")).await.ok()["commonGround"].as_array().unwrap().len(),
        12
    );
}

#[tokio::test]
async fn markup_in_any_text_shows_as_text_in_both_kinds_of_report() {
    const MARKUP: &str = "<script>alert(1)</script> <img src=x onerror=alert(2)>";
    let team = Team::start().await;
    let hive = team.admin.hive(MARKUP).await;
    let understand = team
        .admin
        .conversation(&hive, json!({ "type": "understand", "title": MARKUP, "description": MARKUP }))
        .await;
    understand
        .import(
            "?column=text&column=2&attribute=3",
            format!("text,2,3\n{}", format!("{MARKUP},{MARKUP},{MARKUP}\n").repeat(6)),
        )
        .await
        .ok();
    let problem = understand.report(&team.app).await;
    let decide = team
        .admin
        .conversation(&hive, json!({ "type": "decide", "sourceConversationId": understand.id }))
        .await;
    decide.cast(&team.admin, json!({ decide.respond(&team.admin, MARKUP).await: 1 })).await.ok();
    decide.close().await;
    for html in [problem, decide.report(&team.app).await, understand.export("report.html").await.text] {
        assert!(
            html.contains("&lt;script&gt;alert(1)") && !html.contains("<script") && !html.contains("<img")
        );
    }
}

#[tokio::test]
async fn a_decide_report_has_no_tally_until_results_show() {
    let team = Team::start().await;
    let conversation = team.decide().await;
    let [first, second] = conversation.proposals().await;
    conversation.cast(&team.member, json!({ &first: 2, &second: 7 })).await.ok();
    let early = conversation.report(&team.app).await;
    assert!(section(&early, "summary").contains("1 person voted") && !early.contains("7 votes"));

    conversation.close().await;
    let outcome = section(&conversation.report(&team.app).await, "summary");
    assert!(
        outcome.contains("Chosen, with 7 votes from 1 voter: “Proposal 2”")
            && outcome.contains("margin of 5 votes")
    );
    assert_eq!(team.member.get(conversation.path("/reports/1")).await.ok()["html"], early);
}

#[tokio::test]
#[ignore = "it reads the public data"]
async fn brexit_s_5312_vote_rows_are_5303_votes_on_screen_in_the_report_and_in_the_export() {
    let folder = public_data("polis/brexit-consensus");
    let team = Team::start().await;
    let [comments, votes] =
        ["comments.csv", "votes.csv"].map(|name| std::fs::read(folder.join(name)).unwrap());
    let import = team
        .admin
        .upload(team.path("/polis-imports"), &[("comments", &comments), ("votes", &votes)])
        .await
        .created();
    let conversation = Conversation::of(&import, &team.admin);

    assert!(
        section(&conversation.report(&team.app).await, "summary")
            .contains("204 people took part, with 50 responses and 5,303 votes")
    );
    assert_eq!(team.admin.get(conversation.path("/analysis")).await.ok()["voteCount"], 5_303);
    let export = rows(&conversation.export("responses.csv").await);
    assert_eq!(
        export[1..].iter().flat_map(|row| &row[5..8]).map(|count| count.parse::<u32>().unwrap()).sum::<u32>(),
        5_303
    );
}
