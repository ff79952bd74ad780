//! What a room is deciding, and people's last word on it.

use super::*;

impl Lab {
    async fn thread(&self) -> Value {
        self.team.app.run_jobs().await;
        self.team.admin.items(self.room.path("/threads")).await.remove(0)
    }

    async fn change(&self, thread: &Value, change: Value) -> Reply {
        self.team.admin.patch(format!("/api/threads/{}", id(thread)), change).await
    }
}

#[tokio::test]
async fn chat_can_lean_and_propose_but_only_a_click_decides() {
    let lab = Lab::built_in().await;
    let (ada, ben) = (&lab.team.admin, &lab.team.member);
    let mut states = vec![];
    for (author, text) in [
        (ada, "Should we meet in Ghent or Lille?"),
        (ben, "I prefer Ghent"),
        (ben, "Ghent is cheaper"),
        (ada, "+1"),
        (ben, "Ghent it is."),
    ] {
        lab.room.say(author, text).await;
        states.push(lab.thread().await["state"].take());
    }
    assert_eq!(states, ["open", "open", "open", "leaning", "resolution_proposed"]);
    let decided = lab.change(&lab.thread().await, json!({ "state": "decided" })).await.ok();
    assert_eq!(
        [&decided["decidedBy"]["name"], &decided["options"][0]["support"][0]["quote"]],
        ["Ada", "Ghent is cheaper"]
    );
    assert_eq!(decided["chosenOptionId"], decided["options"][0]["id"]);
    lab.room.say(ben, "Ghent is too far").await;
    assert_eq!(lab.thread().await, decided);
}

#[tokio::test]
async fn people_correct_discard_and_reopen_a_thread() {
    let lab = Lab::built_in().await;
    lab.room.say(&lab.team.admin, "Should we meet in Ghent or Lille?").await;
    let thread = lab.thread().await;
    let options = json!([{ "id": thread["options"][1]["id"], "text": "Lille Europe" }, { "text": "Leeds" }]);
    let corrected = lab.change(&thread, json!({ "question": "Where?", "options": options })).await.ok();
    assert_eq!(column(corrected["options"].as_array().unwrap(), "text"), json!(["Lille Europe", "Leeds"]));
    lab.change(&thread, json!({ "chosenOptionId": thread["options"][0]["id"] }))
        .await
        .refused(400, "INVALID_INPUT");
    lab.change(&thread, json!({ "state": "leaning" })).await.refused(400, "INVALID_INPUT");
    assert_eq!(lab.change(&thread, json!({ "state": "discarded" })).await.ok()["state"], "discarded");
    assert_eq!(lab.change(&thread, json!({ "state": "open" })).await.ok(), corrected);
}

#[tokio::test]
async fn a_decision_model_ties_a_stance_to_an_option() {
    let lab = Lab::start().await;
    lab.say("Ghent or Lille?", json!({ "decision_move": { "question": 1.0 } })).await;
    lab.say(
        "Those trains, though",
        json!({ "decision_move": { "objection": 0.9 }, "decision_target": { "2": 0.9 } }),
    )
    .await;
    assert_eq!(lab.thread().await["options"][1]["objections"][0]["quote"], "Those trains, though");
}
