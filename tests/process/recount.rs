//! `waggle recount`.

use tokio::process::Command;
use waggle_test_support::*;

use crate::WAGGLE;

/// Whether it succeeded, and what it printed, with single spaces.
async fn recount(ballots: &str) -> (bool, String) {
    recount_with(ballots, &[]).await
}

async fn recount_with(ballots: &str, flags: &[&str]) -> (bool, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, ballots).unwrap();
    let output = Command::new(WAGGLE).arg("recount").arg(file.path()).args(flags).output().await.unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), printed.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[tokio::test]
async fn the_exported_ballots_give_the_published_totals() {
    let team = Team::start().await;
    let conversation = team.decide().await;
    let [a, b, c] = conversation.proposals().await;
    conversation.cast(&team.admin, json!({ &a: 7, &b: 7, &c: 1 })).await.ok();
    conversation.cast(&team.member, json!({ &c: 6, &b: 2 })).await.ok();
    conversation.close().await;
    conversation.moderate(&a, "hidden").await.ok();

    let (sound, printed) = recount(&conversation.export("ballots.csv").await.text).await;
    assert!(sound && printed.ends_with("2 ballots counted, all within 99 credits."), "{printed}");
    assert!(
        printed.contains(&format!("{b} 9 2 53 Proposal 2")) && !printed.contains("Proposal 1"),
        "{printed}"
    );
    for item in team.member.items(conversation.path("/results")).await {
        let line = format!(
            "{} {} {} {} {}",
            item["rank"],
            text(&item["responseId"]),
            item["votes"],
            item["voters"],
            item["credits"]
        );
        assert!(printed.contains(&line), "{printed} lacks {line}");
    }
}

#[tokio::test]
async fn a_ballot_over_budget_or_a_bad_row_fails_the_recount_and_is_named() {
    let (sound, printed) = recount("receipt,response_id,votes\nAAAA,p,9\nBBBB,p,8\nBBBB,q,6\n").await;
    assert!(!sound && printed.ends_with("1 of them over budget: BBBB spent 100 credits of 99"), "{printed}");
    let (sound, printed) = recount("receipt,response_id,votes\nAAAA,p,9\nBBBB,p,many\n").await;
    assert!(!sound && printed.contains("Row 3"), "{printed}");
}

#[tokio::test]
async fn one_file_repeats_the_count_and_the_lot_under_every_method() {
    let (team, funds) = (Team::start().await, json!({ "amount": 100, "currency": "EUR" }));
    for (rules, other_file) in [
        (json!({ "method": "approval" }), None),
        (json!({ "method": "motion", "threshold": "unanimous" }), None),
        (json!({ "method": "ranked" }), Some("election.blt")),
        (json!({ "credits": 400, "funds": funds, "allocation": "greedy" }), Some("election.pb")),
        (json!({ "method": "approval", "funds": funds }), Some("election.pb")),
    ] {
        let vote = team.conversation(json!({ "type": "decide", "rules": rules })).await;
        let costs = rules.get("funds").map(|_| [100, 100]);
        let made =
            team.admin.post(vote.path("/responses/bulk"), json!({ "texts": ["A", "B"], "costs": costs }));
        let made = made.await.created();
        let [a, b] = [0, 1].map(|place| id(&made["items"][place]));
        let second = if rules["method"] == "ranked" { 2 } else { 1 };
        vote.cast(&team.member, json!({ a: 1, b: second })).await.ok();
        vote.enter([json!({ b: 1, a: second })]).await.created();
        vote.close().await;
        let lot = team.admin.post(vote.path("/lot"), json!({})).await;
        assert_eq!(lot.status == 200, rules["method"] != "motion", "{rules}: {}", lot.text);

        let winners = team.member.get(vote.path("/results")).await.ok()["winnerIds"].clone();
        let again = async |file| {
            let (sound, printed) = recount_with(&vote.export(file).await.text, &["--json"]).await;
            assert!(sound, "{printed}");
            serde_json::from_str::<Value>(&printed).unwrap()["winners"].clone()
        };
        assert_eq!(again("ballots.csv").await, winners);
        if let Some(file) = other_file {
            let by_number = json!([if winners[0] == a { "1" } else { "2" }]);
            assert_eq!(
                again(file).await,
                if file == "election.blt" { by_number } else { winners },
                "{rules}"
            );
        }
    }
}
