//! What guests and the statement card get of imported answers.

use super::*;

/// Sample answers. Only they hold the word "clinic".
const SURVEY: &str = "Comment,Ward\nThe clinic kept me waiting for hours,North\nWaiting at the clinic took all day,North\n\
    The clinic food was cold,North\nCold meals at the clinic again,South\nMy overdose was missed by the clinic,South\n";

async fn surveyed(team: &Team) -> (Conversation, Vec<String>) {
    let conversation = team.understand().await;
    conversation.import("?attribute=Ward", SURVEY).await.ok();
    let imported = team.admin.items(conversation.path("/responses")).await;
    conversation.respond(&team.member, "More benches").await;
    team.app.run_jobs().await;
    (conversation, imported.iter().map(|response| id(response).into()).collect())
}

/// Every way of reading responses, as one text.
async fn readable(reader: &Client, conversation: &Conversation, ids: &[String]) -> String {
    let mut all = json!(reader.events(&conversation.scope()).await).to_string();
    for rest in [
        "/responses",
        "/responses?q=clinic",
        "/responses?theme=other",
        "/analysis",
        "/shortlist",
        "/next-statement",
    ] {
        all += &reader.get(conversation.path(rest)).await.ok().to_string();
    }
    all += &reader
        .post(conversation.path("/similar-responses"), json!({ "text": "The clinic food was cold" }))
        .await
        .text;
    for id in ids {
        all += &reader.get(format!("/api/responses/{id}")).await.text;
        all += &reader.put(format!("/api/responses/{id}/like"), json!({})).await.text;
    }
    all
}

fn answers_in(text: &str) -> usize {
    SURVEY.lines().skip(1).filter(|row| text.contains(row.split(',').next().unwrap())).count()
}

#[tokio::test]
async fn a_guest_reads_imported_answers_only_by_a_link_that_shows_them() {
    let team = Team::start().await;
    let (conversation, ids) = surveyed(&team).await;
    conversation.moderate(&ids[0], "hidden").await.ok();
    conversation.moderate(&ids[0], "visible").await.ok();
    let guest = conversation.guest().await;
    let seen = readable(&guest, &conversation, &ids).await;
    assert!(answers_in(&seen) == 0 && seen.contains("More benches") && !seen.contains("Ward"), "{seen}");
    assert!(!guest.get(conversation.path("/analysis")).await.text.to_lowercase().contains("clinic"));
    conversation.feedback(&guest, &ids[0], "agree").await.refused(404, "NOT_FOUND");

    let trusted = team.admin.join(&conversation.guest_link(json!({ "showImported": true })).await).await;
    for reader in [&trusted, &team.member] {
        assert_eq!(answers_in(&readable(reader, &conversation, &ids).await), 5);
    }
}

#[tokio::test]
async fn a_link_stops_showing_them_when_its_maker_leaves() {
    let team = Team::start().await;
    let (conversation, ids) = surveyed(&team).await;
    let maker = team.path(&format!("/members/{}", team.member.id()));
    team.admin.patch(&maker, json!({ "role": "admin" })).await.ok();
    let link =
        team.member.post(conversation.path("/guest-links"), json!({ "showImported": true })).await.created();
    let guest = team.admin.join(&link).await;
    team.admin.delete(maker).await.expect(204);
    assert_eq!(answers_in(&readable(&guest, &conversation, &ids).await), 0);
}

#[tokio::test]
async fn an_imported_answer_is_on_the_card_and_open_to_guests_only_while_it_is_shortlisted() {
    let team = Team::start().await;
    let (conversation, ids) = surveyed(&team).await;
    let guest = conversation.guest().await;
    let card = async |reader: &Client| reader.get(conversation.path("/next-statement")).await.ok();
    for (shortlist, drawn, open) in
        [(json!([ids[1]]), "Cold meals at the clinic again", 1), (Value::Null, "More benches", 0)]
    {
        team.admin.put(conversation.path("/shortlist"), json!({ "responseIds": shortlist })).await.ok();
        for next in [card(&guest).await, card(&team.member).await] {
            assert_eq!((&next["total"], text(&next["response"]["text"])), (&json!(1), drawn));
        }
        assert_eq!(answers_in(&readable(&guest, &conversation, &ids).await), open);
    }
}

#[tokio::test]
async fn polis_statements_are_on_every_guests_card() {
    let team = Team::start().await;
    let files = [("comments", crate::imports::COMMENTS), ("votes", crate::imports::VOTES)];
    let import = team.admin.upload(team.path("/polis-imports"), &files).await.created();
    let conversation = Conversation::of(&import, &team.admin);
    assert_eq!(
        conversation.guest().await.get(conversation.path("/next-statement")).await.ok()["response"]["text"],
        "More buses"
    );
}
