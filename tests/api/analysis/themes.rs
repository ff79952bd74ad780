//! Themes from first response to facilitator's edit.

use super::*;

#[tokio::test]
async fn it_waits_for_three_responses_and_then_runs_by_itself() {
    let town = Town::with(|_| {}).await;
    town.say(&TEXTS[..2]).await;
    let waiting = town.analysed().await;
    assert_eq!(
        (state(&waiting), text(&waiting["reason"])),
        (("waiting", false), "Themes need 3 responses. So far: 2.")
    );
    town.say(&TEXTS[2..]).await;
    assert_eq!(state(&town.read("/analysis").await), ("running", true));
    let ready = town.analysed().await;
    assert_eq!((state(&ready), text(&ready["method"])), (("ready", false), "embedding"));
}

#[tokio::test]
async fn nine_responses_are_sorted_by_meaning_and_quoted() {
    let (town, ids) = Town::sample().await;
    let (themes, analysis) = (town.themes_of(&ids).await, town.read("/analysis").await);
    assert!((0..9).all(|n| themes[n] == themes[n % 3]), "{analysis:#}");
    assert_eq!(column(list(&analysis["themes"]), "size"), json!([3, 3, 3]));
    for theme in list(&analysis["themes"]) {
        let quoted = ids.iter().position(|id| theme["quotes"][0]["responseId"] == *id).unwrap();
        assert_eq!((&themes[quoted], text(&theme["quotes"][0]["text"])), (&theme["id"], TEXTS[quoted]));
    }
}

#[tokio::test]
async fn the_last_result_stays_while_the_next_is_computed_and_watchers_are_told() {
    let (town, _) = Town::sample().await;
    let (before, mut socket) = (town.read("/analysis").await, town.team.member.socket().await);
    socket.subscribe(&town.conversation.scope(), None).await;
    town.say(&["A night bus from the station"]).await;
    let meanwhile = town.read("/analysis").await;
    assert_eq!((state(&meanwhile), &meanwhile["themes"]), (("running", true), &before["themes"]));
    assert_eq!(town.analysed().await["responseCount"], 10);
    assert_eq!(
        socket.frame("analysis_progress").await["progress"],
        json!({ "stage": "embedding", "done": 0, "total": 1 })
    );
    assert!(
        town.team.member.events(&town.conversation.scope()).await.last().unwrap()["type"]
            == "analysis_updated"
    );
}

#[tokio::test]
async fn a_hidden_response_leaves_every_reply_at_once() {
    let (town, ids) = Town::sample().await;
    let quote = town.read("/analysis").await["themes"][0]["quotes"][0]["text"].take();
    let hidden = TEXTS.iter().position(|text| quote == *text).unwrap();
    town.conversation.moderate(&ids[hidden], "hidden").await.ok();
    let similar = town.post("/similar-responses", json!({ "text": TEXTS[hidden] })).await.ok();
    let (analysis, map) = (town.read("/analysis").await, town.read("/analysis/map").await);
    let replies = json!([analysis, map, similar, town.read("/shortlist").await]).to_string();
    assert!(!replies.contains(TEXTS[hidden]) && !replies.contains(&ids[hidden]), "{replies}");
    assert_eq!(analysis["responseCount"], 8);
}

#[tokio::test]
async fn a_name_goes_at_once_when_the_response_that_it_was_taken_from_is_hidden() {
    let town = Town::with(|_| {}).await;
    let ids = town.say(&["Zorblax hall", "Buses run late", "Rents are high"]).await;
    assert!(
        list(&town.analysed().await["themes"]).iter().any(|theme| text(&theme["name"]).contains("Zorblax"))
    );
    town.say(&["More trees"]).await;
    town.conversation.moderate(&ids[0], "hidden").await.ok();
    assert!(!town.read("/analysis").await.to_string().contains("Zorblax"));
}

#[tokio::test]
async fn a_themes_responses_are_listed_by_page_and_with_other_filters() {
    let (town, ids) = Town::sample().await;
    let theme = &town.themes_of(&ids).await[0];
    let texts = |page: &Value| column(list(&page["items"]), "text");
    let first = town.read(&format!("/responses?theme={theme}&limit=2")).await;
    let second = town.read(&format!("/responses?theme={theme}&cursor={}", text(&first["nextCursor"]))).await;
    assert_eq!([texts(&first), texts(&second)], [json!([TEXTS[6], TEXTS[3]]), json!([TEXTS[0]])]);
    assert_eq!(texts(&town.read(&format!("/responses?theme={theme}&q=fares")).await), json!([TEXTS[6]]));
    assert_eq!(texts(&town.read("/responses?theme=other").await), json!([]));
    town.team
        .member
        .get(town.conversation.path("/responses?theme=buses"))
        .await
        .refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn a_facilitators_edits_survive_later_runs() {
    let (town, ids) = Town::sample().await;
    let themes = town.themes_of(&ids).await;
    for edit in [
        json!({ "action": "rename", "theme": themes[0], "name": " Getting\naround " }),
        json!({ "action": "merge", "theme": themes[2], "into": themes[1] }),
        json!({ "action": "move", "responses": [ids[6]], "to": null }),
    ] {
        town.post("/analysis/edits", edit).await.ok();
    }
    town.say(&[
        "More trains",
        "Cheaper homes",
        "A new forest",
        "Trams to the hospital",
        "Mortgages are dear",
    ])
    .await;
    let analysis = town.analysed().await;
    let now = town.themes_of(&ids).await;
    assert_eq!([&now[0], &now[1], &now[2], &now[6]], [&themes[0], &themes[1], &themes[1], &Value::Null]);
    assert!(
        list(&analysis["themes"])
            .iter()
            .any(|theme| theme["id"] == themes[0] && theme["name"] == "Getting around")
    );
}

#[tokio::test]
async fn a_bad_edit_is_refused_and_a_repeated_one_is_made_once() {
    let (town, ids) = Town::sample().await;
    let themes = town.themes_of(&ids).await;
    let rename = async |theme: &Value, name: &str| {
        town.post("/analysis/edits", json!({ "action": "rename", "theme": theme, "name": name })).await
    };
    rename(&json!(999), "Buses").await.refused(404, "NOT_FOUND");
    rename(&themes[0], " ").await.refused(400, "INVALID_INPUT");
    rename(&themes[0], "Transit").await.ok();
    rename(&themes[1], "TRANSIT").await.refused(400, "INVALID_INPUT");
    let (admin, path) =
        (town.team.admin.with_header("idempotency-key", "once"), town.conversation.path("/analysis/edits"));
    for _ in 0..2 {
        let merged =
            admin.post(&path, json!({ "action": "merge", "theme": themes[0], "into": themes[1] })).await.ok();
        assert_eq!(column(list(&merged["themes"]), "size"), json!([6, 3]));
    }
}

#[tokio::test]
async fn a_second_server_shows_the_first_ones_edit() {
    let (town, ids) = Town::sample().await;
    let sibling = town.team.app.sibling().await;
    let (there, path) =
        (town.team.member.at(&sibling.settings.public_url), town.conversation.path("/analysis"));
    assert!(!there.get(&path).await.text.contains("Transit"));
    let theme = &town.themes_of(&ids).await[0];
    town.post("/analysis/edits", json!({ "action": "rename", "theme": theme, "name": "Transit" })).await.ok();
    assert!(there.get(&path).await.text.contains("Transit"));
}

#[tokio::test]
async fn a_breakdown_withholds_values_that_fewer_than_three_people_have() {
    let town = Town::with(|_| {}).await;
    let rows = TEXTS
        .iter()
        .enumerate()
        .map(|(n, text)| format!("{text},{}\n", if n < 7 { "North" } else { "South" }));
    let upload =
        town.team.admin.request("POST".parse().unwrap(), &town.conversation.path("/imports?attribute=ward"));
    Reply::to(upload.body(format!("response,ward\n{}", rows.collect::<String>()))).await.ok();
    assert_eq!(town.analysed().await["attributes"], json!([]));
    let read = async |rest| town.team.admin.get(town.conversation.path(rest)).await;
    assert_eq!(read("/analysis").await.ok()["attributes"], json!(["ward"]));
    let breakdown = read("/analysis/breakdown?by=ward").await.ok();
    assert_eq!(
        (column(list(&breakdown["rows"]), "value"), &breakdown["withheld"]),
        (json!(["North"]), &json!(1))
    );
    assert_eq!((&breakdown["rows"][0]["total"], list(&breakdown["rows"][0]["themes"]).len()), (&json!(7), 3));
    read("/analysis/breakdown?by=age").await.refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn a_draft_finds_its_like_by_meaning_and_a_response_not_yet_analysed_by_its_words() {
    let (town, _) = Town::sample().await;
    town.say(&["Repair the library roof"]).await;
    let first = async |draft| {
        town.post("/similar-responses", json!({ "text": draft })).await.ok()["items"][0]["text"].clone()
    };
    assert_eq!(first("We need cheaper homes").await, "Build affordable housing");
    assert_eq!(first("the library's roof leaks").await, "Repair the library roof");
    assert_eq!([first("Quantum chromodynamics").await, first(" ").await], [Value::Null, Value::Null]);
}
