//! Personal details in what leaves the hive.

use waggle_api::Model;

use super::{files::words_of, sharing::public_page, *};

const LETTER: &str =
    "The bus never comes. Oluwaseun Adebayo-Quist waits at 14 Mill Lane, LS21 1AA. Ring 07700 900123.";
const HASTY: &str = "thanks to gurdeep who found my bag, email me on kp84@example.org";
const PUBLIC: &str =
    "Councillor Jane Whitlow should walk down Victoria Road, past the Royal Infirmary in Leeds";
const DETAILS: [&str; 7] = ["Oluwaseun", "Quist", "14 Mill", "1AA", "900123", "gurdeep", "kp84"];

async fn reported(team: &Team) -> Conversation {
    let conversation = team.understand().await;
    // The last name lies beyond what the model reads at once.
    let long = "We waited in the rain for a long while and then went home again. ".repeat(20)
        + "Thandeka saw it all.";
    for said in [LETTER, HASTY, PUBLIC, &long] {
        conversation.respond(&team.member, said).await;
    }
    conversation.report(&team.app).await;
    conversation
}

async fn outgoing(conversation: &Conversation, said: &str) -> Value {
    let all = conversation.facilitator.get(conversation.path("/reports/1/texts?responses=all")).await.ok();
    all["texts"].as_array().unwrap().iter().find(|it| it["text"] == said).unwrap().clone()
}

#[tokio::test]
async fn details_are_masked_in_all_that_goes_out_and_kept_inside_the_hive() {
    let team = Team::start().await;
    let conversation = reported(&team).await;
    let outside = [
        (public_page(&conversation, json!({ "responses": "all" })).await)().await,
        conversation.export("report.html?responses=all").await.text,
        conversation.export("report.md?responses=all").await.text.replace('\\', ""),
        words_of(&conversation, "report.docx?responses=all").await,
        conversation.guest().await.get(conversation.path("/reports/1")).await.text,
        (public_page(&conversation, json!({})).await)().await,
    ];
    for (place, page) in outside.iter().enumerate() {
        let shown: Vec<_> =
            DETAILS.iter().chain(&["Thandeka"]).filter(|&&detail| page.contains(detail)).collect();
        assert!(shown.is_empty(), "{place}: {shown:?}");
        assert!(page.contains("[name] waits at [address], [postcode]. Ring [phone number]."), "{place}");
    }
    assert!(outside[0].contains(PUBLIC));
    let inside = [
        team.member.get(conversation.path("/reports/1")).await.text,
        conversation.export("responses.csv").await.text,
    ];
    assert!(inside.iter().all(|page| DETAILS.iter().all(|detail| page.contains(detail))));
}

#[tokio::test]
async fn a_mask_that_is_added_or_lifted_reaches_old_links_and_new_versions() {
    let team = Team::start().await;
    let conversation = reported(&team).await;
    let page = public_page(&conversation, json!({ "responses": "all" })).await;
    let set = async |said: &str, masks: Value| {
        let change = json!({ "textId": outgoing(&conversation, said).await["id"], "masks": masks });
        team.admin.put(conversation.path("/reports/1/masks"), change).await
    };
    assert_eq!(set(PUBLIC, json!([{ "start": 11, "end": 23, "kind": "other" }])).await.ok()["changed"], true);
    set(HASTY, json!([outgoing(&conversation, HASTY).await["masks"][1]])).await.ok();
    set(HASTY, json!([{ "start": 60, "end": 900, "kind": "other" }])).await.refused(400, "INVALID_INPUT");
    conversation.report(&team.app).await;
    for page in [page().await, conversation.export("report.html?responses=all").await.text] {
        assert!(
            page.contains("Councillor [masked] should")
                && page.contains("gurdeep who found my bag, email me on [email]")
        );
    }
    set(HASTY, Value::Null).await.ok();
    assert!(!page().await.contains("gurdeep"));

    for response in team.admin.items(conversation.path("/responses")).await {
        team.admin.delete(format!("/api/responses/{}", id(&response))).await.expect(204);
    }
    team.app.run_jobs().await;
    let left = waggle_db::sql!("SELECT COUNT(*) FROM text_masks WHERE found <> '[]' OR chosen IS NOT NULL");
    assert_eq!(left.number(&mut team.app.app.db.read().await.unwrap()).await.unwrap(), 0);
}

#[tokio::test]
async fn a_mask_in_a_response_covers_the_same_words_in_a_theme_s_name() {
    let team = Team::start().await;
    let conversation = small_meeting(&team).await;
    team.app.run_jobs().await;
    let theme = team.admin.get(conversation.path("/analysis")).await.ok()["themes"][0]["id"].take();
    let rename = json!({ "action": "rename", "theme": theme, "name": "Too early, too earlyish" });
    team.admin.post(conversation.path("/analysis/edits"), rename).await.ok();
    conversation.report(&team.app).await;
    let masks = json!([{ "start": 22, "end": 31, "kind": "other" }]);
    let change = json!({ "textId": outgoing(&conversation, SAID[0]).await["id"], "masks": masks });
    team.admin.put(conversation.path("/reports/1/masks"), change).await.ok();
    assert!(conversation.export("report.html").await.text.contains(">[masked], too earlyish<"));
}

#[tokio::test]
async fn a_theme_s_name_does_not_show_a_part_of_what_is_masked() {
    let team = Team::start().await;
    let conversation = reported(&team).await;
    let analysis = team.admin.get(conversation.path("/analysis")).await.ok();
    assert!(!column(analysis["themes"].as_array().unwrap(), "name").to_string().contains("Quist"));
    let rename = json!({ "action": "rename", "theme": analysis["themes"][0]["id"], "name": "Bus for kp84" });
    team.admin.post(conversation.path("/analysis/edits"), rename).await.ok();
    assert!(conversation.report(&team.app).await.contains("Bus for kp84"));
    let outside = conversation.export("report.html?responses=all").await.text;
    assert!(outside.contains("Bus for [") && !outside.contains("kp84"));
    let all = team.admin.get(conversation.path("/reports/2/texts?responses=all")).await.ok();
    let name = all["texts"].as_array().unwrap().iter().find(|it| it["text"] == "Bus for kp84").unwrap();
    let reset = json!({ "textId": name["id"], "masks": null });
    assert_ne!(name["masks"], json!([]));
    assert_eq!(&team.admin.put(conversation.path("/reports/2/masks?responses=all"), reset).await.ok(), name);
}

#[tokio::test]
async fn without_the_model_wary_rules_stand_in_and_it_adds_to_them_when_it_comes() {
    let team = Team::start().await;
    let conversation = reported(&team).await;
    let bare = team.app.sibling_with(|settings| settings.model = Model::default()).await;
    let without = team.admin.at(&bare.anonymous().base);
    assert_eq!(without.get(conversation.path("/reports/1/texts")).await.ok()["withoutModel"], true);
    let wary = without.get(conversation.path("/exports/report.html?responses=all")).await.text;
    assert!(["Oluwaseun", "Quist", "900123", "kp84", "Thandeka"].iter().all(|detail| !wary.contains(detail)));

    assert_eq!(
        team.admin.get(conversation.path("/reports/1/texts?responses=all")).await.ok()["withoutModel"],
        false
    );
    let both = without.get(conversation.path("/exports/report.html?responses=all")).await.text;
    assert!(!both.contains("gurdeep") && both.matches("[name]").count() > wary.matches("[name]").count());
}

#[tokio::test]
async fn a_theme_s_name_and_a_label_are_masked_in_a_vote_s_record_too_but_a_candidate_is_not() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let rows =
        (0..12).map(|row| format!("{} ({row}),{}\n", SAID[row % 2 * 3], ["LS21 1AA", "Harbour"][row / 6]));
    conversation.import("?attribute=Area", format!("Comment,Area\n{}", String::from_iter(rows))).await.ok();
    team.app.run_jobs().await;
    let theme = team.admin.get(conversation.path("/analysis")).await.ok()["themes"][0]["id"].take();
    let rename = json!({ "action": "rename", "theme": theme, "name": "Praise for Mrs Okonkwo" });
    team.admin.post(conversation.path("/analysis/edits"), rename).await.ok();
    assert!(conversation.report(&team.app).await.contains("Okonkwo"));
    let vote = team.conversation(json!({ "type": "decide", "sourceConversationId": conversation.id })).await;
    for proposal in ["Priya Raghunathan (Green)", "Ask Derek Pugh to move his van"] {
        vote.respond(&team.admin, proposal).await;
    }
    vote.report(&team.app).await;
    let [problem, record] =
        [conversation.export("report.html").await.text, vote.export("report.html").await.text];
    assert!(
        problem.contains("Harbour")
            && !problem.contains("1AA")
            && record.contains("Priya Raghunathan")
            && !record.contains("Pugh")
    );
    assert!(
        [problem, record].iter().all(|page| page.contains("Praise for [name]") && !page.contains("Okonkwo"))
    );
}
