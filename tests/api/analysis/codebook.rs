//! Making a codebook, changing it, and undoing that.

use super::*;

impl Town {
    async fn undo(&self) {
        let last = self.facilitated("/codebook").await["edits"][0]["number"].take();
        self.team.admin.delete(self.conversation.path(&format!("/codebook/edits/{last}"))).await.ok();
        self.team.app.run_jobs().await;
    }

    async fn counts(&self) -> Value {
        self.team.app.run_jobs().await;
        list(&self.facilitated("/codes").await["items"])
            .iter()
            .map(|code| json!([code["name"], code["count"]]))
            .collect()
    }
}

#[tokio::test]
async fn adopting_changes_no_count_and_then_new_subjects_are_only_offered() {
    let (town, ids) = Town::sample().await;
    let (before, themes) = (town.read("/analysis").await, town.themes_of(&ids).await);
    town.post("/codebook", json!({ "from": "themes" })).await.ok();
    let names = |analysis: &Value| column(list(&analysis["themes"]), "name");
    assert_eq!((names(&town.analysed().await), town.themes_of(&ids).await), (names(&before), themes.clone()));

    let pools = [
        "Reopen the swimming pool",
        "The swimming pool is too cold",
        "Swimming lessons at the pool",
        "A pool to swim in",
    ];
    let later = town.say(&[&pools[..], &["A night bus from the station"]].concat()).await;
    assert_eq!(list(&town.analysed().await["themes"]).len(), 3);
    assert_eq!(town.themes_of(&later).await[3..], [Value::Null, themes[0].clone()]);
    let offer = town.facilitated("/codebook").await["offers"][0].take();
    let code = town.post("/codes", json!({ "name": offer["name"], "offerId": offer["id"] })).await.created();
    assert!(text(&code["name"]).contains("Swimming") && code["count"] == 4, "{code}");
}

#[tokio::test]
async fn written_codes_take_the_responses_that_they_describe_and_a_parent_counts_its_children() {
    let (town, _) = Town::sample().await;
    let table =
        "name,parent,description\nBuses,Getting around,\nHousing,,Rents and landlords\nTrees and parks,,\n";
    town.post("/codebook", json!({ "from": "table", "text": table })).await.ok();
    assert_eq!(
        town.counts().await,
        json!([["Housing", 3], ["Trees and parks", 3], ["Getting around", 3], ["Buses", 3]])
    );
    assert_eq!(town.exported("codings.csv").await[0][1..], ["Buses", "model"]);

    let next = Town { conversation: town.team.understand().await, team: town.team };
    next.post("/codebook", json!({ "from": "conversation", "conversationId": town.conversation.id }))
        .await
        .ok();
    assert_eq!(list(&next.counts().await).len(), 4);
}

#[tokio::test]
async fn every_edit_says_who_made_it_and_can_be_undone_from_the_last_backwards() {
    let (town, ids) = Town::sample().await;
    let (found, themes) = (town.read("/analysis").await["themes"].take(), town.themes_of(&ids).await);
    town.post("/analysis/edits", json!({ "action": "merge", "theme": themes[2], "into": themes[1] }))
        .await
        .ok();
    town.post("/codebook", json!({ "from": "themes" })).await.ok();
    let adopted = town.counts().await;
    let part = town.read("/analysis").await["themes"][0]["subthemes"][0]["id"].take();
    town.post(&format!("/codes/{}/split", themes[1]), json!({ "name": "A part", "subthemes": [part] }))
        .await
        .created();
    assert_eq!(Vec::from_iter(list(&town.counts().await).iter().map(|code| code[1].clone())), [3, 3, 3]);
    town.team.admin.delete(town.conversation.path(&format!("/codes/{}", themes[0]))).await.expect(204);

    let edits = town.facilitated("/codebook").await["edits"].take();
    assert_eq!(
        (column(list(&edits), "author"), &edits[2]["summary"]),
        (json!(["Ada", "Ada", "Ada", "Ada"]), &json!("Adopted 2 themes"))
    );
    town.team.admin.delete(town.conversation.path("/codebook/edits/1")).await.refused(409, "THEMES_CHANGED");
    town.undo().await;
    town.undo().await;
    assert_eq!(town.counts().await, adopted);
    town.undo().await;
    town.undo().await;
    assert_eq!(town.read("/analysis").await["themes"], found);
}

#[tokio::test]
async fn a_bad_code_is_refused_with_its_cause_and_a_repeated_one_is_made_once() {
    let (town, _) = Town::sample().await;
    let (keyed, path) =
        (town.team.admin.with_header("idempotency-key", "once"), town.conversation.path("/codes"));
    let parent = keyed.post(&path, json!({ "name": "Transport" })).await.created();
    assert_eq!(keyed.post(&path, json!({ "name": "Transport" })).await.created()["id"], parent["id"]);
    let child = town.post("/codes", json!({ "name": "Buses", "parentId": parent["id"] })).await.created();
    for (code, field) in [
        (json!({ "name": "TRANSPORT" }), "name"),
        (json!({ "name": "Night buses", "parentId": child["id"] }), "parentId"),
        (json!({ "name": "Trams", "question": "Never asked" }), "question"),
    ] {
        assert_eq!(town.post("/codes", code).await.expect(400)["details"]["field"], field);
    }
}

#[tokio::test]
async fn a_name_that_was_adopted_from_one_response_goes_with_it() {
    let town = Town::with(|_| {}).await;
    let ids = town.say(&["Zorblax hall", "Buses run late", "Rents are high"]).await;
    town.analysed().await;
    assert!(town.post("/codebook", json!({ "from": "themes" })).await.text.contains("Zorblax"));
    town.team.admin.delete(format!("/api/responses/{}", ids[0])).await.expect(204);
    assert!(!town.facilitated("/codebook").await.to_string().contains("Zorblax"));
}
