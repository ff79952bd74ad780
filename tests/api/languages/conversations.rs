//! A conversation's language, its reports, and a facilitator's translations.

use super::*;
use crate::rooms::removal::{SECRET, assert_purged};

const GERMAN: [&str; 3] = [
    "Wir brauchen mehr Bäume im Park, weil es dort im Sommer viel zu heiß ist.",
    "Die Busse sollten auch in der Nacht fahren, damit niemand ein Auto braucht.",
    "Vor der Schule fehlt eine Ampel, und die Kinder kommen nicht über die Straße.",
];

async fn translate(person: &Client, proposal: &str, translations: Value) -> Reply {
    person
        .put(format!("/api/responses/{proposal}/translations"), json!({ "translations": translations }))
        .await
}

async fn report_in(team: &Team, conversation: &Conversation, language: &str) -> String {
    team.admin.post(conversation.path("/reports"), json!({ "language": language })).await.expect(202);
    team.app.run_jobs().await;
    conversation.export("report.html").await.text
}

#[tokio::test]
async fn a_conversation_and_its_report_take_the_language_of_the_responses_unless_one_is_chosen() {
    let team = Team::start().await;
    let listen = team.understand().await;
    for response in GERMAN {
        listen.respond(&team.member, response).await;
    }
    assert!(listen.report(&team.app).await.contains(&german(phrase!("report-method"))));
    let language = |conversation: Value| json!([conversation["language"], conversation["languageChosen"]]);
    assert_eq!(language(team.member.get(listen.path("")).await.ok()), json!(["de", false]));

    assert_eq!(language(listen.change(json!({ "language": "fr-ca" })).await.ok()), json!(["fr-CA", true]));
    assert!(listen.report(&team.app).await.contains(r#"lang="fr""#));
    assert_eq!(language(listen.change(json!({ "language": null })).await.ok()), json!(["de", false]));
    listen.change(json!({ "language": "French" })).await.refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn until_its_responses_tell_a_conversation_has_the_language_that_it_was_made_in() {
    let team = Team::start().await;
    let made = in_german(&team.admin).conversation(&team.hive, json!({ "type": "understand" })).await;
    assert!(made.report(&team.app).await.contains(r#"lang="de""#));
}

#[tokio::test]
async fn a_report_is_written_in_the_language_asked_for_and_stays_in_it() {
    let team = Team::start().await;
    let listen = team.understand().await;
    listen.respond(&team.member, GERMAN[0]).await;
    assert!(report_in(&team, &listen, "ar").await.contains(r#"<html lang="ar" dir="rtl">"#));
    assert!(in_german(&team.admin).get(listen.path("/reports/1")).await.text.contains(r#"lang=\"ar\""#));
    let unknown = team.admin.post(listen.path("/reports"), json!({ "language": "tlh" })).await;
    assert!(unknown.refused(400, "INVALID_INPUT").contains("It writes en, ar, cy, de"));
}

#[tokio::test]
async fn a_voter_gets_the_facilitators_translations_from_the_link_to_the_report() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [first, _] = vote.proposals().await;
    vote.change(json!({ "translations": { "DE": { "title": "Was nun?" } } })).await.ok();
    translate(&team.admin, &first, json!({ "de": " Mehr Bäume " })).await.ok();
    let (reader, link) = (in_german(&team.member), vote.guest_link(json!({})).await);
    assert_eq!(
        reader.get(format!("/api/guest-links/{}", text(&link["token"]))).await.ok()["title"],
        "Was nun?"
    );
    let proposal = reader.get(format!("/api/responses/{first}")).await.ok();
    assert_eq!(proposal["translations"], json!({ "de": "Mehr Bäume" }));

    assert!(reader.get(team.path("/home")).await.text.contains("Was nun?"));
    for (words, title) in [("nun", "Was nun?"), ("baume", "Mehr Bäume")] {
        assert_eq!(reader.items(format!("/api/search?q={words}")).await[0]["title"], title);
    }

    vote.vote(&team.member, &first, 1).await.ok();
    vote.close().await;
    assert_eq!(reader.get(vote.path("/results")).await.ok()["items"][0]["text"], "Mehr Bäume");
    assert_eq!(team.member.get(vote.path("/results")).await.ok()["items"][0]["text"], proposal["text"]);
    let report = report_in(&team, &vote, "de").await;
    assert!(report.contains("Was nun?") && report.contains("Mehr Bäume"));

    vote.moderate(&first, "hidden").await.ok();
    assert!(!reader.get(vote.path("/results")).await.text.contains("Bäume"));
    assert!(!vote.export("report.html").await.text.contains("Bäume"));
}

#[tokio::test]
async fn the_first_ballot_fixes_the_translations() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    translate(&team.admin, &proposal, json!({ "de": "Ja" })).await.ok();
    vote.vote(&team.member, &proposal, 1).await.ok();
    for changed in [json!({ "de": "Nein" }), json!({}), json!({ "de": "Ja", "en": "No" })] {
        translate(&team.admin, &proposal, changed).await.refused(409, "RESPONSE_LOCKED");
    }
}

#[tokio::test]
async fn a_translation_needs_a_proposal_a_tag_and_a_text() {
    let team = Team::start().await;
    let [proposal] = team.decide().await.proposals().await;
    for bad in [json!({ "German": "Ja" }), json!({ "de": " " })] {
        translate(&team.admin, &proposal, bad).await.refused(400, "INVALID_INPUT");
    }
    let response = team.understand().await.respond(&team.member, "A bench").await;
    let refusal = translate(&team.admin, &response, json!({ "de": "Eine Bank" })).await;
    assert_eq!(refusal.json()["code"], "NOT_DECIDE_CONVERSATION");
}

#[tokio::test]
async fn a_translation_goes_with_the_text_that_it_translates_from_reports_too() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let (edited, deleted) =
        (vote.respond(&team.member, "A bench").await, vote.respond(&team.member, "A tree").await);
    let corrected = vote.respond(&team.member, "A pond").await;
    for proposal in [&edited, &deleted, &corrected] {
        translate(&team.admin, proposal, json!({ "de": SECRET })).await.ok();
    }
    assert!(report_in(&team, &vote, "de").await.contains(SECRET));
    team.member.patch(format!("/api/responses/{edited}"), json!({ "text": "Two benches" })).await.ok();
    team.member.delete(format!("/api/responses/{deleted}")).await.expect(204);
    translate(&team.admin, &corrected, json!({ "de": "Ein Teich" })).await.ok();
    team.app.run_jobs().await;
    assert!(!team.admin.get(vote.path("/responses")).await.text.contains(SECRET));
    assert!(!vote.export("report.html").await.text.contains(SECRET));
    assert_purged(&team.app).await;
}

#[tokio::test]
async fn an_outcome_loses_a_removed_proposal_in_every_language() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let proposal = vote.respond(&team.member, SECRET).await;
    vote.vote(&team.member, &proposal, 1).await.ok();
    vote.close().await;
    let outcome = async || {
        team.app.run_jobs().await;
        in_german(&team.member).items(team.path("/log")).await[0]["outcome"].take()
    };
    assert_eq!(outcome().await, SECRET);
    vote.moderate(&proposal, "hidden").await.ok();
    assert_eq!(outcome().await, german(phrase!("outcome-blanked")));
    team.admin.delete(vote.path("")).await.expect(204);
    assert_eq!(outcome().await, german(phrase!("outcome-removed", name = "Ada")));
    assert_purged(&team.app).await;
}

#[tokio::test]
async fn a_reworded_title_or_description_loses_its_translations() {
    let team = Team::start().await;
    let listen = team.understand().await;
    let translations =
        json!({ "de": { "title": "Was nun?", "description": "Sagt es" }, "fr": { "title": "Et alors ?" } });
    listen.change(json!({ "description": "Say", "translations": translations })).await.ok();
    let left = listen.change(json!({ "title": "What next?" })).await.ok()["translations"].take();
    assert_eq!(left, json!({ "de": { "title": "What next?", "description": "Sagt es" } }));
    let left = listen.change(json!({ "description": "Tell us" })).await.ok();
    assert_eq!(left["translations"]["de"]["description"], Value::Null);
}

#[tokio::test]
async fn a_nameless_guests_name_tells_nothing_of_their_language() {
    let team = Team::start().await;
    let link = team.understand().await.guest_link(json!({})).await;
    let join = format!("/api/guest-links/{}/join", text(&link["token"]));
    assert_eq!(
        in_german(&team.app.anonymous()).post(join, json!({})).await.created()["user"]["name"],
        "Guest"
    );
}
