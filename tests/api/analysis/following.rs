//! Runs, reads and memory that follow what has changed.

use std::time::Duration;

use waggle_api::Model;
use waggle_core::changes::Changes;
use waggle_db::sql;
use waggle_providers::model_hub::Hub;

use super::*;

impl Town {
    /// Enough that a few more are only fitted in. They are on three subjects, in turn.
    async fn large() -> (Self, Vec<String>) {
        let town = Self::with(|_| {}).await;
        let texts = Vec::from_iter((0..162).map(|n| format!("{} {n}", ["Buses", "Rents", "Trees"][n % 3])));
        let ids = town.say(&Vec::from_iter(texts.iter().map(String::as_str))).await;
        town.team.app.run_jobs().await;
        (town, ids)
    }

    /// A stored part with its revision.
    async fn part(&self, name: &str) -> (i64, Value) {
        let query = sql!("SELECT revision, body FROM analysis_parts WHERE part = $1", name);
        let (revision, body): (i64, String) =
            query.one(&mut self.team.app.app.db.read().await.unwrap()).await.unwrap();
        (revision, serde_json::from_str(&body).unwrap())
    }

    async fn is_fitted(&self) -> bool {
        self.part("found").await.1["input"] == json!([])
    }

    async fn run_whole(&self) -> Value {
        self.post("/analysis", json!({})).await.expect(202);
        self.analysed().await
    }
}

/// An open page's copy of one view.
#[derive(Default)]
struct Page {
    version: String,
    text: String,
}

impl Page {
    /// Answers what it downloaded.
    async fn catch_up(&mut self, town: &Town, reader: &Client, of: &str) -> String {
        let path = town.conversation.path(&format!("/analysis/changes?of={of}&since={}", self.version));
        let reply = reader.get(path).await;
        let changes: Changes = serde_json::from_value(reply.ok()).unwrap();
        (self.text, self.version) = (changes.apply(&self.text).unwrap(), changes.version);
        reply.text
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }
}

fn sizes(analysis: &Value) -> [Value; 3] {
    [
        column(list(&analysis["themes"]), "id"),
        column(list(&analysis["themes"]), "size"),
        analysis["other"].clone(),
    ]
}

#[tokio::test]
async fn new_responses_are_fitted_in_by_either_server_where_a_whole_run_leaves_them() {
    let (town, ids) = Town::large().await;
    let (other, mut late) = (town.team.app.sibling().await, Vec::new());
    let turns =
        [(&other, "More buses", false), (&town.team.app, "Lower rents", true), (&other, "More trees", true)];
    for (server, text, is_warm) in turns {
        late.extend(town.say(&[text]).await);
        server.run_jobs().await;
        assert_eq!(town.is_fitted().await, is_warm, "{text}");
    }
    let fitted = town.read("/analysis").await;
    assert_eq!((state(&fitted), &fitted["responseCount"]), (("ready", false), &json!(165)));
    assert_eq!(town.themes_of(&late).await, town.themes_of(&ids[..3]).await);
    assert_eq!((sizes(&town.run_whole().await), town.is_fitted().await), (sizes(&fitted), false));
}

#[tokio::test]
async fn a_new_response_gets_its_codes_and_stance_from_what_the_last_whole_run_learnt() {
    let (town, ids) = Town::large().await;
    town.conversation.change(json!({ "statement": "The town should spend more" })).await.ok();
    let codes =
        town.post("/codebook", json!({ "from": "table", "text": "X1\nX2\nX3" })).await.ok()["codes"].take();
    for (at, response) in ids[..60].iter().enumerate() {
        let check =
            json!({ "codeIds": [codes[at % 3]["id"]], "stance": (["for", "against", "for"][at % 3]) });
        town.team.admin.put(format!("/api/responses/{response}/codes"), check).await.ok();
    }
    town.team.app.run_jobs().await;
    let lessons = town.part("guesses").await.1["guesses"]["lessons"].take();
    let late = town.say(&["Rents 500", "Trees 501"]).await;
    town.team.app.run_jobs().await;
    let guesses = town.part("guesses").await.1["guesses"].take();
    assert!(town.is_fitted().await && guesses["lessons"] == lessons && !list(&lessons).is_empty());
    assert_eq!(town.themes_of(&late).await, [codes[1]["id"].clone(), codes[2]["id"].clone()]);
    assert_eq!([0, 1].map(|at| text(&guesses["stances"][&late[at]]["model"]["stance"])), ["against", "for"]);
    let fitted = town.read("/analysis").await;
    assert_eq!((sizes(&town.run_whole().await), town.is_fitted().await), (sizes(&fitted), false));

    town.conversation.moderate(&ids[0], "hidden").await.ok();
    town.team.app.run_jobs().await;
    town.conversation.moderate(&ids[0], "visible").await.ok();
    town.team.app.run_jobs().await;
    assert!(!town.is_fitted().await, "its check teaches again");
}

#[tokio::test]
async fn a_response_that_is_hidden_leaves_the_stored_themes_though_others_are_fitted_in() {
    let (town, ids) = Town::large().await;
    town.say(&["More buses"]).await;
    town.conversation.moderate(&ids[0], "hidden").await.ok();
    assert_eq!(town.analysed().await["responseCount"], 162);
    assert!(!town.part("found").await.1.to_string().contains(&ids[0]));
}

#[tokio::test]
async fn feedback_leaves_the_themes_alone_and_is_counted_as_a_whole_run_counts_it() {
    let (town, ids, people) = super::groups::divided().await;
    let (other, mut map) = (town.team.app.sibling().await, Page::default());
    town.analysed().await;
    let themes = town.part("found").await.0;
    for (server, person, choice) in [(&other, 0, json!("pass")), (&town.team.app, 1, Value::Null)] {
        map.catch_up(&town, &people[0], "people").await;
        town.conversation.feedback(&people[person], &ids[0], choice).await.ok();
        server.run_jobs().await;
        assert_eq!(town.part("opinions").await.1["is_followed"], true);
    }
    map.catch_up(&town, &people[0], "people").await;
    let mut exact = people[0].get(town.conversation.path("/analysis/people")).await.ok();
    for point in exact["points"].as_array_mut().unwrap() {
        for axis in ["x", "y"] {
            point[axis] = json!((point[axis].as_f64().unwrap() * 100.0).round() / 100.0);
        }
    }
    assert_eq!(map.json(), exact);
    let (followed, whole) = (town.read("/analysis").await, town.run_whole().await);
    assert_eq!(followed["commonGround"][0]["counts"], json!({ "agree": 10, "pass": 1, "disagree": 0 }));
    for part in ["voteCount", "voterCount", "groups", "commonGround"] {
        assert_eq!(followed[part], whole[part], "{part}");
    }
    assert_eq!(
        (town.part("found").await.0, &town.part("opinions").await.1["is_followed"]),
        (themes, &json!(false))
    );
}

#[tokio::test]
async fn a_page_downloads_what_changed_and_has_what_the_whole_reply_has() {
    let (town, _) = Town::large().await;
    for (of, path) in [("analysis", "/analysis"), ("map", "/analysis/map")] {
        let mut page = Page::default();
        let whole = page.catch_up(&town, &town.team.member, of).await;
        town.say(&[&format!("Buses to the {of}")]).await;
        page.catch_up(&town, &town.team.member, of).await;
        assert!(of == "map" || state(&page.json()) == ("running", true));
        town.team.app.run_jobs().await;
        let changes = page.catch_up(&town, &town.team.member, of).await;
        assert!(changes.len() * 2 < whole.len(), "{changes}");
        assert_eq!(page.json(), town.read(path).await);
    }
    let mut names = Page { version: "unknown".into(), text: String::new() };
    names.catch_up(&town, &town.team.member, "names").await;
    assert_eq!(
        column(list(&names.json()["themes"]), "name"),
        column(list(&town.read("/analysis").await["themes"]), "name")
    );
    let refused = town.team.member.get(town.conversation.path("/analysis/changes?of=map&question=Why")).await;
    refused.refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn changes_hold_no_hidden_text_and_none_that_their_reader_may_not_see() {
    let town = Town::with(|_| {}).await;
    town.conversation.import("", ["response", &TEXTS.join("\n")].join("\n")).await.ok();
    let quote = town.analysed().await["themes"][0]["quotes"][0].take();
    let (guest, mut page) = (town.conversation.guest().await, Page::default());
    assert!(page.catch_up(&town, &town.team.admin, "analysis").await.contains(text(&quote["text"])));

    let mut borrowed = Page { version: page.version.clone(), text: String::new() };
    assert!(!borrowed.catch_up(&town, &guest, "analysis").await.contains(text(&quote["text"])));
    assert_eq!(borrowed.json(), guest.get(town.conversation.path("/analysis")).await.ok());

    town.conversation.moderate(text(&quote["responseId"]), "hidden").await.ok();
    page.catch_up(&town, &town.team.admin, "analysis").await;
    assert!(!page.text.contains(text(&quote["text"])));
}

#[tokio::test]
async fn a_conversation_past_its_share_waits_unless_somebody_asks_and_delays_no_other() {
    let town = Town::with(|settings| settings.analysis_share = 1e-6).await;
    town.say(&TEXTS).await;
    assert_eq!(state(&town.analysed().await), ("ready", false));
    let is_put_off = async || {
        town.say(&["One more"]).await;
        state(&town.analysed().await) == ("running", true)
    };
    assert!(is_put_off().await);
    assert_eq!(state(&town.run_whole().await), ("ready", false));
    assert!(is_put_off().await);
    town.conversation.import("", "response\nA night bus").await.ok();
    assert_eq!(town.analysed().await["responseCount"], 12);
    assert!(is_put_off().await);

    let small = Town { conversation: town.team.understand().await, team: town.team };
    small.say(&TEXTS).await;
    assert_eq!(state(&small.analysed().await), ("ready", false));
    small.team.app.clock.advance(Duration::from_secs(1_000_000_000));
    small.team.app.run_jobs().await;
    let waiting = sql!("SELECT COUNT(*) FROM jobs WHERE kind = 'analysis'");
    assert_eq!(waiting.number(&mut small.team.app.app.db.read().await.unwrap()).await.unwrap(), 0);
}

#[tokio::test]
async fn what_is_not_used_is_unloaded_and_comes_back_when_it_is_needed() {
    let town = Town::with(|settings| settings.model = Model::english(Hub::from_environment(None))).await;
    town.say(&TEXTS).await;
    let (before, app) = (town.analysed().await, &town.team.app.app);
    assert_eq!(waggle_api::unload(app, Duration::from_secs(600)), [0, 0]);
    assert_eq!([(); 2].map(|()| waggle_api::unload(app, Duration::ZERO)), [[1, 1], [0, 0]]);
    assert_eq!(town.read("/analysis").await, before);
    town.say(&["A night bus"]).await;
    let after = town.analysed().await;
    assert_eq!((text(&after["method"]), &after["responseCount"]), ("embedding", &json!(10)));
}
