//! What strangers and guests get of a report, and what leaves it.

use super::*;

pub async fn public_page(conversation: &Conversation, settings: Value) -> impl AsyncFn() -> String + use<> {
    let link = conversation.facilitator.post(conversation.path("/report-links"), settings).await.created();
    let stranger = Client::new(&conversation.facilitator.base);
    async move || stranger.get(format!("/r/{}", text(&link["token"]))).await.text
}

fn notes_in(page: &str) -> usize {
    (100..160).filter(|number| page.contains(&format!("(note {number})"))).count()
}

#[tokio::test]
async fn links_files_and_guests_get_the_quoted_responses_unless_a_facilitator_adds_the_rest() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let rows = (100..160).map(|number| format!("{} (note {number})\n", SAID[2 + number % 2]));
    conversation.import("", format!("Comment\n{}", String::from_iter(rows))).await.ok();
    let whole = conversation.report(&team.app).await;
    let quoted = notes_in(whole.split("<section id=\"evidence\"").next().unwrap());
    assert!((1..30).contains(&quoted) && notes_in(&whole) == 60, "{quoted}");

    let guest = team.admin.join(&conversation.guest_link(json!({ "showImported": true })).await).await;
    let voter = team.conversation(json!({ "type": "decide", "sourceConversationId": conversation.id })).await;
    let outside = [
        conversation.export("report.html").await.text,
        conversation.export("report.md").await.text.replace('\\', ""),
        guest.get(conversation.path("/reports/1")).await.text,
        guest.get(conversation.path("/report-preview")).await.text,
        voter.guest().await.get(voter.path("/linked-report")).await.text,
        (public_page(&conversation, json!({})).await)().await,
    ];
    assert_eq!(outside.map(|page| notes_in(&page)), [quoted; 6]);
    guest.get(conversation.path("/reports/1?responses=all")).await.refused(403, "FORBIDDEN");
    for (listing, notes) in [("quoted", quoted), ("all", 60)] {
        let preview =
            team.admin.get(conversation.path(&format!("/report-preview?responses={listing}"))).await.ok();
        let page = (public_page(&conversation, json!({ "responses": listing })).await)().await;
        assert!(
            page.contains(&format!("<main>{}</main>", text(&preview["html"]))) && notes_in(&page) == notes
        );
    }
}

#[tokio::test]
async fn a_theme_s_name_goes_with_its_responses_unless_a_facilitator_typed_it() {
    let team = Team::start().await;
    let (conversation, mut slurs) = (small_meeting(&team).await, Vec::new());
    for ending in [
        "a thief",
        "a thief and a liar",
        "a known thief",
        "just a thief",
        "a real thief",
        "a thief, honestly",
    ] {
        slurs.push(conversation.respond(&team.member, &format!("Councillor Sampleton is {ending}")).await);
    }
    team.app.run_jobs().await;
    let themes = team.admin.get(conversation.path("/analysis")).await.ok()["themes"].take();
    let other =
        themes.as_array().unwrap().iter().find(|theme| !theme.to_string().contains("Sampleton")).unwrap();
    let rename = json!({ "action": "rename", "theme": other["id"], "name": "Liar" });
    team.admin.post(conversation.path("/analysis/edits"), rename).await.ok();
    assert!(section(&conversation.report(&team.app).await, "summary").contains("Sampleton"));
    let vote = team.conversation(json!({ "type": "decide", "sourceConversationId": conversation.id })).await;
    assert!(vote.report(&team.app).await.contains("Sampleton"));
    let reports_found = async || {
        let found = column(&team.member.items("/api/search?q=sampleton").await, "kind");
        found.as_array().unwrap().contains(&json!("document"))
    };
    assert!(reports_found().await);

    let pages = [public_page(&conversation, json!({})).await, public_page(&vote, json!({})).await];
    for id in slurs
        .iter()
        .map(String::as_str)
        .chain(other["quotes"].as_array().unwrap().iter().map(|quote| text(&quote["responseId"])))
    {
        team.admin.delete(format!("/api/responses/{id}")).await.expect(204);
    }
    assert!(!reports_found().await);
    let (problem, record) = (pages[0]().await, pages[1]().await);
    assert!(problem.contains("Liar") && !(problem + &record).to_lowercase().contains("sampleton"));
}

#[tokio::test]
async fn what_an_author_edits_out_leaves_the_link_and_the_themes_at_once() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let mut ids = Vec::new();
    for said in ["Ring 555 0199 about drains", SAID[0], SAID[3]] {
        ids.push(conversation.respond(&team.member, said).await);
    }
    conversation.report(&team.app).await;
    let page = public_page(&conversation, json!({ "responses": "all" })).await;
    let everything = async || page().await + &team.admin.get(conversation.path("/analysis")).await.text;
    assert!(everything().await.contains("555 0199"));
    team.member.patch(format!("/api/responses/{}", ids[0]), json!({ "text": "Mend the drains" })).await.ok();
    assert!(!everything().await.contains("555 0199"));
}

#[tokio::test]
async fn a_report_compares_the_themes_by_attribute_without_small_cells_or_a_telling_difference() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let cells = [
        (0, "North", 9),
        (0, "South", 5),
        (3, "North", 6),
        (3, "South", 7),
        (7, "North", 4),
        (7, "South", 1),
    ];
    let rows = cells.map(|(said, ward, people)| format!("{},{ward}\n", SAID[said]).repeat(people));
    conversation.import("?attribute=Ward", format!("Comment,Ward\n{}", rows.concat())).await.ok();
    let table = section(&conversation.report(&team.app).await, "compared");
    assert!(
        table.contains("North (19)") && table.matches('–').count() == 4 && !table.contains(" 1 ("),
        "{table}"
    );

    conversation
        .moderate(id(&team.admin.items(conversation.path("/responses")).await[3]), "hidden")
        .await
        .ok();
    let next = conversation.report(&team.app).await;
    assert!(section(&next, "compared").contains("North (19)") && section(&next, "who").contains("19 of 32"));
}
