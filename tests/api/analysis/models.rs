//! Where embeddings and names come from, and what happens when that fails.

use waggle_api::Model;
use waggle_providers::model_hub::Hub;
use waggle_test_support::{
    chat::{ChatDouble, Turn},
    embeddings::Double,
};

use super::*;

const GERMAN: [&str; 4] = [
    "Der Bus fährt am Abend zu selten",
    "Die Mieten sind für Familien zu hoch",
    "Ein Bus zum Bahnhof fehlt",
    "Die Stadt soll die Mieten begrenzen",
];

#[tokio::test]
async fn a_language_that_the_model_does_not_know_is_grouped_by_words_and_says_so() {
    let town = Town::with(|_| {}).await;
    let ids = town.say(&GERMAN).await;
    let (analysis, themes) = (town.analysed().await, town.themes_of(&ids).await);
    assert!(
        analysis["method"] == "lexical" && text(&analysis["methodNote"]).contains("German"),
        "{analysis}"
    );
    assert!(themes[..2] == themes[2..] && themes[0] != themes[1]);
}

#[tokio::test]
async fn the_model_is_downloaded_once_and_words_stand_in_until_that_works() {
    let (hub, cache) = (Double::hub().await, TestDatabase::new().await);
    hub.conduct().refuse = Some(503);
    let town = Town::with(|settings| settings.model = hub.as_hub(cache.folder.path().into())).await;
    town.say(&TEXTS).await;
    let analysis = town.analysed().await;
    assert_eq!((state(&analysis), text(&analysis["method"])), (("ready", false), "lexical"));
    hub.conduct().refuse = None;
    assert_eq!(state(&town.post("/analysis", json!({})).await.expect(202)), ("running", true));
    assert_eq!(town.analysed().await["method"], "embedding");

    let other = Town::with(|settings| settings.model = hub.as_hub(cache.folder.path().into())).await;
    other.say(&TEXTS).await;
    assert_eq!(other.analysed().await["method"], "embedding");
    assert_eq!(hub.conduct().served.len(), 3);
}

#[tokio::test]
async fn a_download_that_was_altered_is_not_used_or_kept() {
    let (hub, cache) = (Double::hub().await, TestDatabase::new().await);
    hub.conduct().alters = true;
    let town = Town::with(|settings| settings.model = hub.as_hub(cache.folder.path().into())).await;
    town.say(&TEXTS).await;
    assert_eq!(town.analysed().await["method"], "lexical");
    hub.conduct().alters = false;
    town.post("/analysis", json!({})).await.expect(202);
    assert_eq!(town.analysed().await["method"], "embedding");
    assert_eq!(hub.conduct().served[..2], ["config.json"; 2]);
}

/// A town with the `auto` setting. The hub's small model plays the part of the multilingual one.
async fn auto(hub: &Double, cache: &TestDatabase) -> Town {
    let second = hub.as_hub(cache.folder.path().into());
    Town::with(|settings| settings.model = Model::auto(settings.model.clone(), second)).await
}

#[tokio::test]
async fn an_english_conversation_downloads_no_second_model() {
    let (hub, cache) = (Double::hub().await, TestDatabase::new().await);
    let town = auto(&hub, &cache).await;
    town.say(&TEXTS).await;
    assert_eq!(town.analysed().await["method"], "embedding");
    assert!(hub.conduct().served.is_empty());
}

#[tokio::test]
async fn words_stand_in_and_keep_up_while_the_multilingual_model_is_downloaded() {
    let (hub, cache) = (Double::hub().await, TestDatabase::new().await);
    hub.conduct().stall_after = Some(2);
    let town = auto(&hub, &cache).await;
    town.say(&GERMAN).await;
    let meanwhile = async {
        let downloading = async || {
            Some(town.read("/analysis").await).filter(|found| found["progress"]["stage"] == "downloading")
        };
        let analysis = eventually("the download shows", downloading).await;
        assert_eq!((state(&analysis), text(&analysis["method"])), (("running", true), "lexical"));
        assert!(list(&analysis["themes"]).len() == 2 && text(&analysis["methodNote"]).contains("downloaded"));
        let ids = town.say(&["Der Bus ist zu teuer"]).await;
        town.analysed().await;
        assert!(town.themes_of(&ids).await[0].is_number());
    };
    tokio::select! {
        () = town.team.app.run_jobs() => panic!("nothing waited for the download"),
        () = meanwhile => {}
    }
}

#[tokio::test]
async fn after_a_failed_download_a_mostly_english_conversation_keeps_the_english_model() {
    let (hub, cache) = (Double::hub().await, TestDatabase::new().await);
    hub.conduct().refuse = Some(503);
    let town = auto(&hub, &cache).await;
    town.say(&[&TEXTS[..], &GERMAN[..1]].concat()).await;
    let analysis = town.analysed().await;
    assert_eq!((state(&analysis), text(&analysis["method"])), (("ready", false), "embedding"));
    town.say(&GERMAN).await;
    assert!(text(&town.analysed().await["methodNote"]).contains("could not be downloaded"));
    hub.conduct().refuse = None;
    town.post("/analysis", json!({})).await.expect(202);
    let analysis = town.analysed().await;
    assert_eq!((state(&analysis), text(&analysis["method"])), (("ready", false), "embedding"));
}

#[tokio::test]
async fn with_the_multilingual_model_a_minority_joins_the_themes_of_its_subjects() {
    let multilingual = Model::multilingual(Hub::from_environment(None));
    let town =
        Town::with(|settings| settings.model = Model::auto(settings.model.clone(), multilingual)).await;
    let others = ["Los autobuses llegan siempre tarde", GERMAN[1], "公園裡應該多種一些樹"];
    let ids = town.say(&[&TEXTS[..], &others].concat()).await;
    assert!(text(&town.analysed().await["methodNote"]).contains("multilingual-MiniLM"));
    let themes = town.themes_of(&ids).await;
    assert!(themes[9..] == themes[..3] && themes[0] != themes[1] && themes[1] != themes[2], "{themes:?}");
}

#[tokio::test]
async fn a_service_is_asked_once_for_each_text_and_again_when_it_is_edited() {
    let service = Double::service().await;
    let town = Town::with(|settings| settings.model = service.as_service()).await;
    let ids = town.say(&["Apples", "Boats", "Acorns", "Bells", "Boats"]).await;
    town.analysed().await;
    town.team.admin.patch(format!("/api/responses/{}", ids[3]), json!({ "text": "Anvils" })).await.ok();
    town.analysed().await;
    assert_eq!(service.conduct().served, ["Apples", "Boats", "Acorns", "Bells", "Anvils"]);
    let themes = town.themes_of(&ids).await;
    assert_eq!(themes, [0, 1, 0, 0, 1].map(|like| themes[like].clone()));
    assert_ne!(themes[0], themes[1]);
}

#[tokio::test]
async fn a_failing_service_gives_a_reason_keeps_the_last_result_and_can_be_retried() {
    let service = Double::service().await;
    let town = Town::with(|settings| settings.model = service.as_service()).await;
    town.say(&TEXTS).await;
    let before = town.analysed().await;
    service.conduct().refuse = Some(500);
    town.say(&["One more"]).await;
    let failed = town.analysed().await;
    assert_eq!((state(&failed), &failed["themes"]), (("failed", true), &before["themes"]));
    assert_eq!(failed["reason"], "The responses could not be read: the embedding service answered 500.");
    service.conduct().refuse = None;
    town.post("/analysis", json!({})).await.expect(202);
    let again = town.analysed().await;
    assert_eq!((state(&again), &again["responseCount"]), (("ready", false), &json!(10)));
}

#[tokio::test]
async fn a_result_is_stale_once_the_operator_has_chosen_another_model() {
    let town = Town::with(|settings| settings.model = Model::default()).await;
    town.say(&TEXTS).await;
    assert_eq!(town.analysed().await["method"], "lexical");
    let restarted = town.team.app.sibling().await;
    let (member, path) =
        (town.team.member.at(&restarted.settings.public_url), town.conversation.path("/analysis"));
    assert_eq!(state(&member.get(&path).await.ok()), ("running", true));
    restarted.run_jobs().await;
    assert_eq!(member.get(&path).await.ok()["method"], "embedding");
}

/// The names of the sample's themes, when the chat model answers each group with what `name` makes of its id.
async fn names(name: fn(u64) -> Option<String>) -> (Vec<String>, ChatDouble) {
    let chat = ChatDouble::start().await;
    chat.answer(move |request| {
        let groups: Value = serde_json::from_str(text(&request["messages"][1]["content"])).unwrap();
        let named = list(&groups)
            .iter()
            .map(|group| Some(json!({ "id": group["id"], "name": name(group["id"].as_u64()?)? })));
        named
            .collect::<Option<Vec<_>>>()
            .map_or_else(Turn::out_of_quota, |names| Turn::json(json!({ "names": names })))
    });
    let town = Town::with(|settings| settings.chat = Some(chat.model())).await;
    town.say(&TEXTS).await;
    let analysis = town.analysed().await;
    assert_eq!(state(&analysis), ("ready", false));
    (list(&analysis["themes"]).iter().map(|theme| text(&theme["name"]).into()).collect(), chat)
}

#[tokio::test]
async fn a_chat_models_names_are_taken_unless_they_repeat_or_invent_a_number() {
    let (plain, _) = names(|_| None).await;
    let (named, chat) =
        names(|id| Some(if id == 3 { "Backed by 87%" } else { "A better name" }.into())).await;
    assert_eq!(named, ["A better name", &plain[1], &plain[2]]);
    assert!(!json!(chat.requests()).to_string().contains("Ada"));
}
