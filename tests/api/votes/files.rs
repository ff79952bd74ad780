//! Elections come in from other systems' files, and go out to them.

use reqwest::Method;

use super::*;

/// Its own `votes` and `selected` are wrong.
const BUDGET: &str = "META\nkey;value\ndescription;Old Town\nbudget;100\nvote_type;approval\nrule;greedy\n\
    PROJECTS\nproject_id;cost;votes;name;selected\n7;60;0;Hall;0\n8;60;9;Roof;1\n9;40;0;Swings;0\n\
    VOTES\nvoter_id;age;vote\n1;34;7,8\n2;71;7,8\n3;19;7,9\n";
const WARD: &str = "3 1\n4 1 0\n3 2 0\n2 3 2 0\n0\n\"Ann\"\n\"Bob\"\n\"Cat\"\n\"Chair\"\n";

async fn try_import(team: &Team, query: &str, file: &str) -> Reply {
    let request = team.admin.request(Method::POST, &team.path(&format!("/election-imports{query}")));
    Reply::to(request.body(file.to_owned())).await
}

/// The vote, and its winners' ids in the file.
async fn import(team: &Team, query: &str, file: &str) -> (Conversation, Value) {
    let made = try_import(team, query, file).await.created();
    let vote = Conversation::of(&made, &team.admin);
    let results = team.member.get(vote.path("/results")).await.ok();
    let winners = results["winnerIds"].as_array().unwrap().iter();
    (vote, winners.map(|winner| item(&results, text(winner))["externalId"].clone()).collect())
}

#[tokio::test]
async fn an_imported_election_is_closed_and_counted_and_comes_out_as_it_went_in() {
    let team = Team::start().await;
    for (file, export, expected) in
        [(BUDGET, "election.pb", json!(["7", "9"])), (WARD, "election.blt", json!(["2"]))]
    {
        let (vote, winners) = import(&team, "", file).await;
        assert_eq!(winners, expected);
        let read = team.member.get(vote.path("")).await.ok();
        assert_eq!((&read["phase"], &read["imported"]), (&json!("closed"), &json!(true)));
        let exported = vote.export(export).await.text;
        assert!(!exported.contains("age"), "{exported}");
        assert_eq!(import(&team, "", &exported).await.1, expected);
    }
}

#[tokio::test]
async fn a_rule_that_is_not_counted_is_refused_by_name_and_leaves_nothing() {
    let team = Team::start().await;
    let file = BUDGET.replace("rule;greedy", "rule;by-district");
    let refusal = try_import(&team, "", &file).await;
    assert!(refusal.status == 400 && refusal.text.contains("by-district"), "{}", refusal.text);
    assert!(team.admin.items(team.path("/conversations")).await.is_empty());
    assert_eq!(import(&team, "?allocation=greedy", &file).await.1, json!(["7", "9"]));
}

#[tokio::test]
async fn no_file_gives_away_an_open_vote() {
    let team = Team::start().await;
    let (vote, [proposal]) = funds::budget(&team, json!({}), [10.0]).await;
    vote.cast(&team.member, json!({ proposal: 1 })).await.ok();
    for file in ["ballots.csv", "election.pb", "election.blt"] {
        team.admin.get(vote.path(&format!("/exports/{file}"))).await.expect(409);
    }
}
