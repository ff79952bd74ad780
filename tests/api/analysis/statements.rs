//! The statement card and its shortlist.

use super::*;

/// Judges whatever the card serves until it is empty, and gives the ids in sorted order.
async fn judge_all(town: &Town) -> Vec<String> {
    let mut served = Vec::new();
    loop {
        let next = town.read("/next-statement").await;
        if next["response"].is_null() {
            assert_eq!(next["remaining"], 0);
            return sorted(served);
        }
        assert_eq!(next["remaining"].as_u64().unwrap() + served.len() as u64, next["total"]);
        town.conversation.feedback(&town.team.member, id(&next["response"]), "pass").await.ok();
        served.push(id(&next["response"]).into());
    }
}

fn sorted(mut ids: Vec<String>) -> Vec<String> {
    ids.sort();
    ids
}

async fn limit_to(town: &Town, ids: Value) -> Reply {
    town.team.admin.put(town.conversation.path("/shortlist"), json!({ "responseIds": ids })).await
}

#[tokio::test]
async fn the_card_serves_each_visible_statement_once_even_before_any_analysis() {
    let town = Town::with(|_| {}).await;
    let ids = town.say(&TEXTS).await;
    town.conversation.moderate(&ids[0], "hidden").await.ok();
    assert_eq!(judge_all(&town).await, sorted(ids[1..].to_vec()));
}

#[tokio::test]
async fn a_shortlist_limits_the_card_until_it_is_lifted() {
    let (town, ids) = Town::sample().await;
    let shortlist = limit_to(&town, json!([ids[4], ids[1], ids[4]])).await.ok();
    assert_eq!(column(list(&shortlist["items"]), "text"), json!([TEXTS[4], TEXTS[1]]));
    assert_eq!(judge_all(&town).await, sorted(vec![ids[1].clone(), ids[4].clone()]));
    assert_eq!(limit_to(&town, Value::Null).await.ok()["items"], Value::Null);
    assert_eq!(town.read("/next-statement").await["remaining"], 7);
}

#[tokio::test]
async fn the_suggested_shortlist_starts_with_one_response_of_each_theme() {
    let (town, _) = Town::sample().await;
    let suggested = town.read("/shortlist").await["suggested"].take();
    let first: Vec<String> =
        list(&suggested)[..3].iter().map(|quote| text(&quote["responseId"]).into()).collect();
    let themes = town.themes_of(&first).await;
    assert!(themes[0] != themes[1] && themes[1] != themes[2] && themes[0] != themes[2]);
}

#[tokio::test]
async fn a_shortlist_takes_only_this_conversations_responses_and_a_decide_conversation_has_no_card() {
    let (town, decide) = (Town::with(|_| {}).await, json!({ "type": "decide" }));
    let other = town.team.conversation(decide).await;
    limit_to(&town, json!(other.proposals::<1>().await)).await.refused(404, "NOT_FOUND");
    limit_to(&town, json!([])).await.refused(400, "INVALID_INPUT");
    town.team.member.get(other.path("/next-statement")).await.refused(409, "FEEDBACK_DISABLED");
}
