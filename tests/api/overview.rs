//! A hive's home page, and the one search.

use waggle_test_support::*;

async fn home(team: &Team, part: &str) -> Value {
    column(team.member.get(team.path("/home")).await.ok()[part].as_array().unwrap(), "title")
}

async fn kinds_found(person: &Client, words: &str) -> Value {
    column(&person.items(format!("/api/search?q={words}")).await, "kind")
}

#[tokio::test]
async fn what_i_have_dealt_with_moves_from_needing_me_to_open_and_then_to_decided() {
    let team = Team::start().await;
    let poll = team.room().await.poll(&team.admin, json!({ "question": "Lunch?" })).await;
    let calm = team.question(json!({ "question": "Rename it?" })).await;
    let urgent = calm.agent.ask(&team.hive, json!({ "blocking": true })).await;
    team.understand().await;
    assert_eq!(home(&team, "needsMe").await, json!(["Deploy now?", "Rename it?", "Lunch?"]));

    poll.vote(&team.member, &[0], "").await.ok();
    calm.say(&team.member, "To what?").await.created();
    urgent.approve(&team.admin).await.ok();
    team.app.run_jobs().await;
    assert_eq!(home(&team, "needsMe").await, json!([]));
    assert_eq!(
        home(&team, "open").await.as_array().unwrap()[..3],
        ["Rename it?", "Lunch?", "What should change?"]
    );
    assert_eq!(team.member.get(team.path("/home")).await.ok()["decided"][0]["outcome"], "Yes");
}

#[tokio::test]
async fn one_search_reaches_every_kind_in_my_hives_and_nothing_in_another() {
    let team = Team::start().await;
    let room = team.room().await;
    team.admin.post(team.path("/rooms"), json!({ "name": "ÄPFEL" })).await.created();
    room.say(&team.admin, "Mehr ÄPFEL").await;
    room.poll(&team.admin, json!({ "question": "ÄPFEL?" })).await;
    team.conversation(json!({ "type": "understand", "title": "ÄPFEL" }))
        .await
        .respond(&team.admin, "Rote ÄPFEL")
        .await;
    let agent = team.agent("ÄPFEL").await;
    agent.ask(&team.hive, json!({ "question": "ÄPFEL kaufen?" })).await;
    agent.ask(&team.hive, json!({ "question": "ÄPFEL essen?" })).await.approve(&team.admin).await.ok();
    team.app.run_jobs().await;
    let kinds =
        json!(["log_entry", "decision", "conversation", "poll", "room", "member", "message", "response"]);
    assert_eq!(kinds_found(&team.member, "äpfel").await, kinds);

    let outsider = team.app.person("Eve").await;
    assert_eq!(kinds_found(&outsider, &format!("äpfel&hiveId={}", team.hive)).await, json!([]));
    agent.get("/api/search?q=äpfel").await.refused(403, "FORBIDDEN");
}

#[tokio::test]
async fn a_search_shows_no_hidden_response_and_no_author() {
    let team = Team::start().await;
    let talk = team.understand().await;
    let anonymous = json!({ "text": "More benches", "anonymous": true });
    let response = team.member.post(talk.path("/responses"), anonymous).await.created();
    let found = team.admin.get("/api/search?q=benches").await.text;
    assert!(found.contains("More benches") && !found.contains("Ben"), "{found}");
    assert_eq!(kinds_found(&team.admin, "%25").await, json!([]));
    talk.moderate(id(&response), "hidden").await.ok();
    assert_eq!(kinds_found(&team.member, "benches").await, json!([]));
}

#[tokio::test]
async fn each_hive_gives_its_own_newest_five_and_the_current_one_comes_first() {
    let team = Team::start().await;
    let mut hives = Vec::new();
    for (name, count) in [("North", 7), ("South", 2), ("West", 0)] {
        team.app.clock.advance(std::time::Duration::from_secs(1));
        let hive = team.admin.hive(name).await;
        let talk = team.admin.conversation(&hive, json!({ "type": "understand" })).await;
        for number in 0..count {
            talk.respond(&team.admin, &format!("Bench {name} {number}")).await;
        }
        hives.push(hive);
    }
    let found = team.admin.items(format!("/api/search?q=bench&hiveId={}", hives[1])).await;
    let wanted = ["South 1", "South 0", "North 6", "North 5", "North 4", "North 3", "North 2"];
    assert_eq!(column(&found, "title"), json!(wanted.map(|end| format!("Bench {end}"))));
    assert!(text(&found[2]["detail"]).starts_with("North · ") && !text(&found[0]["detail"]).contains('·'));
    assert_eq!(kinds_found(&team.member, "bench").await, json!([]));
}
