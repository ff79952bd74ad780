//! Opinion groups, from feedback given through the API.

use super::*;

/// Two camps of six. Both agree with the first response, and they differ on every other.
pub(super) async fn divided() -> (Town, Vec<String>, Vec<Client>) {
    let (town, ids) = Town::sample().await;
    let (link, mut people) = (town.conversation.guest_link(json!({})).await, Vec::new());
    for number in 0..12 {
        let person = town.team.admin.join(&link).await;
        for (n, id) in ids.iter().enumerate() {
            let choice = if n == 0 || n % 2 == number % 2 { "agree" } else { "disagree" };
            town.conversation.feedback(&person, id, choice).await.ok();
        }
        people.push(person);
    }
    (town, ids, people)
}

#[tokio::test]
async fn two_camps_are_found_with_what_sets_each_apart_and_what_they_share() {
    let (town, ids, _) = divided().await;
    let analysis = town.analysed().await;
    assert_eq!(column(list(&analysis["groups"]), "size"), json!([6, 6]));
    assert_eq!((&analysis["voterCount"], &analysis["voteCount"]), (&json!(12), &json!(108)));
    assert_eq!(column(list(&analysis["commonGround"]), "responseId"), json!([ids[0]]));
    let telling = &analysis["groups"][0]["representative"][0];
    assert_eq!(telling["counts"], json!({ "agree": 6, "pass": 0, "disagree": 6 }));
    assert_eq!(telling["byGroup"][0]["counts"][text(&telling["stance"])], 6);

    town.conversation.moderate(&ids[0], "hidden").await.ok();
    assert_eq!(town.read("/analysis").await["commonGround"], json!([]));
}

#[tokio::test]
async fn the_map_of_people_names_nobody_and_shows_callers_their_own_place() {
    let (town, _, people) = divided().await;
    town.analysed().await;
    let mine = async |person: &Client| {
        person.get(town.conversation.path("/analysis/people")).await.ok()["me"].take()
    };
    let (first, second, third) = (mine(&people[0]).await, mine(&people[1]).await, mine(&people[2]).await);
    assert!(first["group"] == third["group"] && first["group"] != second["group"]);
    let map = town.read("/analysis/people").await;
    assert_eq!((list(&map["points"]).len(), &map["me"]), (12, &Value::Null));
    assert!(list(&map["points"]).iter().all(|point| point.as_object().unwrap().len() == 3));
}

#[tokio::test]
async fn a_group_count_is_checked_and_kept_until_a_run_leaves_it_out() {
    let (town, _) = Town::sample().await;
    for count in [0, 1, 9] {
        town.post("/analysis", json!({ "groupCount": count })).await.refused(400, "INVALID_INPUT");
    }
    town.post("/analysis", json!({ "groupCount": 3 })).await.expect(202);
    town.say(&["One more"]).await;
    assert_eq!(town.analysed().await["groupCount"], 3);
    assert_eq!(town.post("/analysis", json!({})).await.expect(202)["groupCount"], Value::Null);
}

#[tokio::test]
async fn a_repeated_run_undoes_no_later_setting() {
    let (town, _) = Town::sample().await;
    let keyed = town.team.admin.with_header("idempotency-key", "run");
    let run =
        async |count| keyed.post(town.conversation.path("/analysis"), json!({ "groupCount": count })).await;
    run(2).await.expect(202);
    run(3).await.refused(409, "IDEMPOTENCY_CONFLICT");
    town.post("/analysis", json!({ "groupCount": 4 })).await.expect(202);
    assert_eq!(run(2).await.expect(202)["groupCount"], 4);
}
