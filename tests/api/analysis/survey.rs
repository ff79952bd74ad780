//! Points, questions and stances.

use super::*;

const STATEMENT: &str = "The High Street should close to cars";

#[tokio::test]
async fn a_letter_counts_under_each_subject_and_is_quoted_by_the_point() {
    let (town, ids) = Town::sample().await;
    let sentences = [
        "The last bus leaves far too early.",
        "Our landlord has raised the rent again.",
        "Please plant trees along the river.",
    ];
    let later = town
        .say(&[
            &format!("Dear Council,\n{}\nYours faithfully,\nA resident", sentences.join(" ")),
            "See above",
        ])
        .await;
    let analysis = town.analysed().await;
    assert_eq!(
        (column(list(&analysis["themes"]), "size"), &analysis["noComment"]),
        (json!([4, 4, 4]), &json!(1))
    );
    let points = town.exported("points.csv").await.into_iter().filter(|row| row[0] == later[0]);
    assert_eq!(Vec::from_iter(points.map(|row| row[1].clone())), sentences);
    for theme in &town.themes_of(&ids).await[..3] {
        assert_eq!(town.read(&format!("/responses?theme={theme}")).await["items"][0]["id"], later[0]);
    }
    assert_eq!(town.read("/responses?theme=no_comment").await["items"][0]["id"], later[1]);
}

/// Two questions with the sample's answers, the second in another order, and a closed question.
async fn survey() -> Town {
    let town = Town::with(|_| {}).await;
    let rows = (0..9)
        .map(|n| format!("{},{},{}\n", TEXTS[n], TEXTS[8 - n], if n < 6 { "Agree" } else { "Disagree" }));
    let file = format!("Why?,What else?,View\n{}", String::from_iter(rows));
    town.conversation.import("?column=Why%3F&column=What%20else%3F&attribute=View", file).await.ok();
    town
}

#[tokio::test]
async fn each_question_has_its_own_themes_until_they_are_pooled() {
    let town = survey().await;
    let sizes = |analysis: &Value| column(list(&analysis["themes"]), "size");
    assert_eq!(sizes(&town.analysed().await), json!([3, 3, 3, 3, 3, 3]));
    let one = town.read("/analysis?question=Why%3F").await;
    assert_eq!(
        (column(list(&one["themes"]), "question"), &one["responseCount"]),
        (json!(["Why?", "Why?", "Why?"]), &json!(9))
    );
    town.team.admin.patch(town.conversation.path("/questions"), json!({ "pooled": true })).await.ok();
    assert_eq!(sizes(&town.analysed().await), json!([6, 6, 6]));
    assert_eq!(sizes(&town.read("/analysis?question=Why%3F").await), json!([3, 3, 3]));
}

#[tokio::test]
async fn a_closed_question_gives_the_stances_and_the_export_has_them_with_the_attributes() {
    let town = survey().await;
    let answers =
        json!([{ "value": "agree", "stance": "for" }, { "value": "Disagree", "stance": "against" }]);
    let item = json!({ "question": "Why?", "statement": STATEMENT, "stanceFrom": { "attribute": "View", "answers": answers } });
    town.team.admin.patch(town.conversation.path("/questions"), json!({ "items": [item] })).await.ok();
    town.team.app.run_jobs().await;
    assert_eq!(town.read("/analysis?question=Why%3F").await["positions"], Value::Null);
    let positions = town.facilitated("/analysis?question=Why%3F").await["positions"].take();
    assert_eq!(positions["stated"], json!({ "for": 6, "against": 3, "mixed": 0, "unclear": 0 }));
    assert_eq!(positions["against"]["high"], 1.0 / 3.0);
    let export = rows(&town.conversation.export("responses.csv").await);
    assert_eq!(export[0][8..], ["question", "participant", "View", "themes", "stance"]);
    assert_eq!(
        [8, 10, 12].map(|at| [&export[1][at], &export[2][at]]),
        [["Why?", "What else?"], ["Agree"; 2], ["for", ""]]
    );
    assert_eq!(export[1][9], export[2][9]);

    let adopt = json!({ "from": "themes" });
    let codes = town.post("/codebook", adopt).await.ok()["codes"].take();
    let code = &list(&codes).iter().find(|code| code["question"] == "Why?").unwrap()["id"];
    for row in export.iter().filter(|row| row[12] == "against") {
        town.team
            .admin
            .put(format!("/api/responses/{}/codes", row[0]), json!({ "codeIds": [code] }))
            .await
            .ok();
    }
    town.team.app.run_jobs().await;
    let reasons = town.facilitated("/analysis?question=Why%3F").await["positions"]["reasons"].take();
    let (against, rest): (Vec<_>, Vec<_>) = list(&reasons).iter().partition(|one| one["stance"] == "against");
    assert_eq!(against, [&json!({ "id": code, "stance": "against", "size": 3 })]);
    assert!(rest.iter().any(|reason| reason["id"] == *code), "{reasons}");
}

#[tokio::test]
async fn the_model_takes_a_side_only_where_it_is_sure_and_its_totals_are_not_given() {
    let town = Town::with(|_| {}).await;
    let said = [
        "Keep the High Street open to cars.",
        "I oppose the closure.",
        "I fully support closing the street to traffic.",
        "The library should open later.",
    ];
    let ids = town.say(&said).await;
    assert_eq!(
        town.conversation.change(json!({ "statement": STATEMENT })).await.ok()["statement"],
        STATEMENT
    );
    let stances = async || {
        Vec::from_iter(town.exported("responses.csv").await.into_iter().map(|mut row| row.pop().unwrap()))
    };
    assert_eq!(stances().await, ["against", "against", "for", "unclear"]);
    let positions = town.analysed().await["positions"].take();
    assert_eq!((&positions["stated"]["against"], &positions["against"]), (&json!(0), &Value::Null));

    town.team
        .admin
        .put(format!("/api/responses/{}/codes", ids[3]), json!({ "codeIds": [], "stance": "mixed" }))
        .await
        .ok();
    assert_eq!(stances().await[3], "mixed");
    town.conversation.change(json!({ "statement": "The library should open later" })).await.ok();
    assert_eq!(stances().await[3], "for");
}
