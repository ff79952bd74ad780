//! Checking responses, and what the checks then say of the counts.

use super::*;

const SUBJECTS: [&str; 3] = ["buses", "rents", "trees"];

/// Sixty responses, and a code for each subject that only checks can give a meaning.
async fn coded() -> (Town, Vec<Value>) {
    let town = Town::with(|settings| settings.model = waggle_api::Model::default()).await;
    let texts: Vec<_> = (0..60).map(|number| format!("Note {number} on {}", SUBJECTS[number % 3])).collect();
    town.say(&Vec::from_iter(texts.iter().map(String::as_str))).await;
    let book = town.post("/codebook", json!({ "from": "table", "text": "X1\nX2\nX3" })).await.ok();
    (town, list(&book["codes"]).iter().map(|code| code["id"].clone()).collect())
}

impl Town {
    async fn draw(&self, person: &Client, purpose: &str) -> Value {
        person.get(self.conversation.path(&format!("/next-to-check?purpose={purpose}"))).await.ok()
    }

    /// Draws `count` responses, and gives each its true code.
    async fn check(&self, person: &Client, purpose: &str, count: usize, codes: &[Value]) {
        for _ in 0..count {
            let response = self.draw(person, purpose).await["response"].take();
            let subject =
                SUBJECTS.iter().position(|subject| text(&response["text"]).ends_with(subject)).unwrap();
            let check = json!({ "codeIds": [codes[subject]], "second": purpose == "second" });
            person.put(format!("/api/responses/{}/codes", id(&response)), check).await.ok();
        }
    }

    async fn second_facilitator(&self) -> Client {
        let promotion = self.team.path(&format!("/members/{}", self.team.member.id()));
        self.team.admin.patch(promotion, json!({ "role": "admin" })).await.ok();
        self.team.member.clone()
    }
}

#[tokio::test]
async fn a_sample_teaches_the_model_and_gives_intervals_that_close_when_all_is_checked() {
    let (town, codes) = coded().await;
    let first = async || {
        town.team.app.run_jobs().await;
        town.facilitated("/codes").await["items"][0].take()
    };
    town.check(&town.team.admin, "sample", 5, &codes).await;
    assert_eq!(
        (state(&town.read("/analysis").await), &first().await["estimate"]),
        (("running", true), &Value::Null)
    );
    town.check(&town.team.admin, "sample", 30, &codes).await;
    let code = first().await;
    let [low, high] = ["low", "high"].map(|end| code["estimate"][end].as_f64().unwrap());
    assert!(code["count"] == 20 && low < 1.0 / 3.0 && 1.0 / 3.0 < high && high - low < 0.2, "{code}");
    let sources = town.exported("codings.csv").await.into_iter().filter(|row| row[2] == "person");
    assert_eq!((sources.count(), town.read("/analysis").await["checks"]["sampled"].take()), (35, json!(35)));

    town.check(&town.team.admin, "teach", 25, &codes).await;
    assert_eq!(first().await["estimate"], json!({ "share": 1.0 / 3.0, "low": 1.0 / 3.0, "high": 1.0 / 3.0 }));
    assert_eq!(town.draw(&town.team.admin, "sample").await["response"], Value::Null);
}

#[tokio::test]
async fn people_who_check_at_once_get_different_responses_and_an_abandoned_one_comes_up_again() {
    let (town, codes) = coded().await;
    let (ada, ben) = (&town.team.admin, town.second_facilitator().await);
    let abandoned = town.draw(ada, "sample").await["response"].take();
    assert_eq!(town.draw(ada, "sample").await["response"], abandoned);
    town.check(&ben, "sample", 8, &codes).await;
    town.draw(&ben, "").await;
    assert_eq!(town.draw(&ben, "sample").await["response"]["id"], abandoned["id"]);
}

#[tokio::test]
async fn a_second_person_checks_blind_and_changes_no_coding() {
    let (town, codes) = coded().await;
    let ben = town.second_facilitator().await;
    town.check(&town.team.admin, "sample", 6, &codes).await;
    let before = town.exported("codings.csv").await;
    assert_eq!(town.draw(&town.team.admin, "second").await["response"], Value::Null);
    assert_eq!(town.draw(&ben, "second").await["codeIds"], json!([]));
    town.check(&ben, "second", 6, &[codes[1].clone(), codes[2].clone(), codes[0].clone()]).await;
    let checks = town.facilitated("/codebook").await["checks"].take();
    assert!(checks["checkedTwice"] == 6 && checks["agreement"].as_f64().unwrap() < 0.0, "{checks}");
    assert_eq!(town.exported("codings.csv").await, before);
}

#[tokio::test]
async fn no_run_overrides_a_check_but_an_edit_of_the_text_voids_it() {
    let (town, codes) = coded().await;
    let own = town.conversation.respond(&town.team.member, "More on buses").await;
    let path = format!("/api/responses/{own}/codes");
    town.team.admin.put(&path, json!({ "codeIds": [7] })).await.refused(400, "INVALID_INPUT");
    town.team.admin.put(&path, json!({ "codeIds": codes[1..] })).await.ok();
    town.say(&["Buses again"]).await;
    town.team.app.run_jobs().await;
    let judged = town.team.admin.get(&path).await.ok();
    assert_eq!((&judged["codeIds"], text(&judged["author"])), (&json!(codes[1..]), "Ada"));
    town.team.member.patch(format!("/api/responses/{own}"), json!({ "text": "Something else" })).await.ok();
    assert_eq!(town.team.admin.get(&path).await.ok()["source"], "model");
}

#[tokio::test]
async fn checks_made_during_a_merge_that_is_undone_do_not_measure_its_codes() {
    let (town, codes) = coded().await;
    town.post(&format!("/codes/{}/merge", codes[1]), json!({ "into": codes[0] })).await.ok();
    town.check(&town.team.admin, "sample", 32, &codes).await;
    let book = town.team.admin.delete(town.conversation.path("/codebook/edits/2")).await.ok();
    assert_eq!(
        Vec::from_iter(list(&book["codes"]).iter().map(|code| code["estimate"].is_null())),
        [true, true, false]
    );
}

#[tokio::test]
async fn checks_of_a_subcode_that_is_undone_count_for_its_parent() {
    let (town, codes) = coded().await;
    let child = town.post("/codes", json!({ "name": "Y", "parentId": codes[0] })).await.created();
    let response = town.draw(&town.team.admin, "sample").await["response"].take();
    let path = format!("/api/responses/{}/codes", id(&response));
    town.team.admin.put(&path, json!({ "codeIds": [child["id"]] })).await.ok();
    town.team.admin.delete(town.conversation.path("/codebook/edits/2")).await.ok();
    assert_eq!(town.team.admin.get(&path).await.ok()["codeIds"], json!([codes[0]]));
}
