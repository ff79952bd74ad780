//! The log: what it holds, how it is searched, and what its trails keep secret.

use waggle_test_support::*;

const PAST: [(&str, &str); 4] = [
    ("Which database should the billing service use?", "PostgreSQL"),
    ("Where do we hold the summer party?", "In the park"),
    ("May we deploy to production on Fridays?", "Only before noon"),
    ("Wie heißt das neue BÜRO?", "Wabe"),
];

/// A team that has answered [`PAST`], and the agent that asked.
async fn with_a_past() -> (Team, Client) {
    let team = Team::start().await;
    let agent = team.agent("planner").await;
    for (question, answer) in PAST {
        let asked = agent.ask(&team.hive, json!({ "question": question, "kind": "text" })).await;
        asked.answer(&team.admin, json!({ "text": answer })).await.ok();
        team.app.run_jobs().await;
    }
    (team, agent)
}

async fn log(team: &Team, query: &str) -> Vec<Value> {
    team.app.run_jobs().await;
    team.member.items(team.path(&format!("/log?{query}"))).await
}

fn at(entry: &Value, rest: &str) -> String {
    format!("/api/log/{}{rest}", id(entry))
}

#[tokio::test]
async fn closed_votes_closed_polls_and_answers_are_logged_and_nothing_else_is() {
    let team = Team::start().await;
    let (vote, room, question) = (team.decide().await, team.room().await, team.question(json!({})).await);
    let ([_, second], poll) = (vote.proposals().await, room.poll(&team.admin, json!({})).await);
    vote.vote(&team.member, &second, 1).await.ok();
    poll.vote(&team.member, &[0], "").await.ok();
    team.understand().await.close().await;
    question.agent.ask(&team.hive, json!({})).await.command(&team.admin, "dismiss").await.ok();
    assert!(log(&team, "").await.is_empty());

    vote.close().await;
    log(&team, "").await;
    poll.close(&team.admin).await.ok();
    log(&team, "").await;
    question.approve(&team.admin).await.ok();
    let entries = log(&team, "").await;
    assert_eq!(column(&entries, "kind"), json!(["decision", "poll", "vote"]));
    assert_eq!(
        (&entries[2]["outcome"], id(&entries[2]["sources"][0])),
        (&json!("Proposal 2"), vote.id.as_str())
    );
}

#[tokio::test]
async fn it_is_searched_by_meaning_and_by_words_in_any_case() {
    let (team, _) = with_a_past().await;
    for (query, outcome) in [
        ("is it okay to release software at the end of the week", "Only before noon"),
        ("venue for our celebration", "In the park"),
        ("postgres", "PostgreSQL"),
        ("büro", "Wabe"),
    ] {
        assert_eq!(log(&team, &format!("q={query}")).await[0]["outcome"], outcome, "{query}");
    }
    assert!(log(&team, "q=giraffe+migration+patterns").await.is_empty());
    team.member.get(team.path(&format!("/log?q={}", "a".repeat(301)))).await.refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn a_query_without_spaces_finds_its_words_and_not_every_entry_in_that_script() {
    let team = Team::start().await;
    let agent = team.agent("planner").await;
    for question in ["蜂蜜的價格要調高嗎", "會議要改到星期五嗎"] {
        agent.ask(&team.hive, json!({ "question": question })).await.approve(&team.admin).await.ok();
        team.app.run_jobs().await;
    }
    assert_eq!(column(&log(&team, "q=蜂蜜價格").await, "question"), json!(["蜂蜜的價格要調高嗎"]));
}

#[tokio::test]
async fn without_a_sentence_model_words_still_find_and_matches_are_paged() {
    let team = Team::on(TestApp::with(|settings| settings.model = waggle_api::Model::default()).await).await;
    let agent = team.agent("planner").await;
    for question in ["Deploy one?", "Lunch?", "Deploy two?"] {
        agent.ask(&team.hive, json!({ "question": question })).await.approve(&team.admin).await.ok();
        team.app.run_jobs().await;
    }
    let first = team.member.get(team.path("/log?q=deploying&limit=1")).await.ok();
    assert_eq!(first["items"][0]["question"], "Deploy two?");
    let rest = log(&team, &format!("q=deploying&cursor={}", text(&first["nextCursor"]))).await;
    assert_eq!(column(&rest, "question"), json!(["Deploy one?"]));
}

#[tokio::test]
async fn a_new_question_shows_its_precedent_and_never_itself() {
    let (team, agent) = with_a_past().await;
    let question =
        agent.ask(&team.hive, json!({ "question": "Can I ship to production this Friday?" })).await;
    question.approve(&team.admin).await.ok();
    team.app.run_jobs().await;
    assert_eq!(
        column(&team.member.items(question.path("/similar")).await, "outcome"),
        json!(["Only before noon"])
    );
}

#[tokio::test]
async fn another_roles_agent_learns_a_released_outcome_and_not_its_discussion() {
    let team = Team::start().await;
    let (asker, other) = (team.agent("deployer").await, team.agent("writer").await);
    let ask = json!({ "question": "Deploy now?", "kind": "confirm", "context": "Private context" });
    let group = json!({ "mode": "all_required", "decisions": [ask, ask] });
    let made = asker.post(team.path("/decision-groups"), group).await.created();
    let [first, second] = [0, 1].map(|place| Question::of(&made["decisions"][place], &asker));
    first.say(&team.admin, "Private words").await.created();
    first.approve(&team.admin).await.ok();
    assert!(log(&team, "").await.is_empty());

    second.command(&team.admin, "dismiss").await.ok();
    let [entry] = log(&team, "").await.try_into().unwrap();
    let trail = team.member.get(at(&entry, "")).await.ok()["trail"].take();
    assert_eq!(column(trail.as_array().unwrap(), "kind"), json!(["asked", "discussed", "decided"]));
    assert!(asker.get(at(&entry, "")).await.text.contains("Private words"));
    for path in [at(&entry, ""), at(&entry, "/export"), team.path("/log/export")] {
        let seen = other.get(path).await.text;
        assert!(seen.contains("Yes") && !seen.contains("Private"), "{seen}");
    }
}

#[tokio::test]
async fn a_trail_hides_a_count_until_its_close_and_an_anonymous_voter_for_good() {
    let team = Team::start().await;
    let (question, secret) = (
        team.question(json!({})).await,
        json!({ "to": "poll", "roomId": team.room().await.id, "secret": true }),
    );
    let poll =
        format!("/api/polls/{}", id(&team.admin.post(question.path("/escalate"), secret).await.created()));
    let no = team.member.get(&poll).await.ok()["options"][1]["id"].take();
    team.member.post(format!("{poll}/vote"), json!({ "optionIds": [no], "reason": "Too risky" })).await.ok();
    question.approve(&team.admin).await.ok();
    let [entry] = log(&team, "").await.try_into().unwrap();
    let count = team.admin.get(at(&entry, "")).await.ok()["trail"][1].take();
    assert_eq!(
        (&count["kind"], &count["tally"], &count["quotes"]),
        (&json!("counted"), &Value::Null, &json!([]))
    );

    team.admin.post(format!("{poll}/close"), json!({})).await.ok();
    for path in [at(&entry, ""), at(&entry, "/export")] {
        let seen = team.admin.get(path).await.text;
        assert!(
            seen.contains("Too risky") && !seen.contains("Ben") && !seen.contains(team.member.id()),
            "{seen}"
        );
    }
}

#[tokio::test]
async fn only_a_person_supersedes_an_entry_with_a_later_one_and_can_undo_it() {
    let (team, agent) = with_a_past().await;
    let [later, earlier, ..] = &log(&team, "").await[..] else { panic!("too few entries") };
    let supersede = async |who: &Client, entry, by: &Value| {
        who.post(at(entry, "/supersede"), json!({ "byId": by["id"] })).await
    };
    supersede(&agent, earlier, later).await.refused(403, "FORBIDDEN");
    supersede(&team.member, later, earlier).await.refused(400, "INVALID_INPUT");
    supersede(&team.member, later, later).await.refused(400, "INVALID_INPUT");
    assert_eq!(supersede(&team.member, earlier, later).await.ok()["supersededBy"], later["id"]);
    assert_eq!(team.admin.get(at(later, "")).await.ok()["supersedes"][0]["id"], earlier["id"]);
    assert!(team.admin.get(at(earlier, "/export")).await.text.contains("- Status: superseded by [Wie heißt"));

    supersede(&team.member, earlier, &Value::Null).await.ok();
    assert_eq!(team.admin.get(at(earlier, "")).await.ok()["successor"], Value::Null);
}

#[tokio::test]
async fn the_export_holds_every_page_of_the_log_and_text_stays_text() {
    let team = Team::on(TestApp::with(|settings| settings.model = waggle_api::Model::default()).await).await;
    let agent = team.agent("planner").await;
    for _ in 0..51 {
        agent
            .ask(&team.hive, json!({ "question": "<b>Go</b>\n# now?" }))
            .await
            .approve(&team.admin)
            .await
            .ok();
    }
    team.app.run_jobs().await;
    let export = team.member.get(team.path("/log/export")).await;
    assert_eq!(export.header("content-type"), "text/markdown; charset=utf-8");
    let titles: Vec<_> = export.text.lines().filter(|line| line.starts_with("# ")).collect();
    assert_eq!(titles, [r"# &lt;b\>Go&lt;/b\> \# now?"; 51]);
}
