//! Reports with a chat model, which a double stands in for.

use std::sync::Arc;

use tokio::sync::Notify;
use waggle_test_support::{
    chat::{ChatDouble, Turn},
    *,
};

use super::{section, small_meeting};

/// A small meeting whose themes are settled, so that the next request to the model is a report's.
async fn meeting(double: &ChatDouble) -> (Team, Conversation) {
    let team = Team::on(TestApp::with(|settings| settings.chat = Some(double.model())).await).await;
    let conversation = small_meeting(&team).await;
    team.app.run_jobs().await;
    (team, conversation)
}

#[tokio::test]
async fn a_sound_passage_is_marked_as_a_model_s_and_an_invented_one_never_shows() {
    let double = ChatDouble::start().await;
    let (team, conversation) = meeting(&double).await;
    double.script([Turn::json(json!({ "passages": [
        { "section": "summary", "text": "Evening buses unite all 5 people.", "cites": [1] },
        { "section": "common-ground", "text": "Fully 83% want later buses.", "cites": [1] },
        { "section": "divides", "text": "A shopkeeper objects.", "cites": [7, 99] },
    ]}))]);
    let html = conversation.report(&team.app).await;
    assert!(
        section(&html, "summary")
            .contains("Evening buses unite all 5 people. No. 1 Written by a language model.")
    );
    assert!(!html.contains("83%") && !html.contains("shopkeeper"));
    assert_eq!(html.matches("Written by a language model").count(), 1);
}

#[tokio::test]
async fn whatever_goes_wrong_with_the_model_the_plain_report_is_whole() {
    let double = ChatDouble::start().await;
    let (team, conversation) = meeting(&double).await;
    let body = |html: String| html.split_once("</header>").unwrap().1.to_owned();
    double.script([Turn::json(json!({ "passages": [] }))]);
    let plain = body(conversation.report(&team.app).await);
    assert!(plain.contains("What to decide next"));

    let cut_short = Turn::text("{\"passages\": [").cut_short();
    for turn in [Turn::overloaded(), Turn::out_of_quota(), Turn::refusal(), Turn::text("Gladly!"), cut_short]
    {
        let asked = double.requests().len();
        double.answer(move |_| turn.clone());
        assert_eq!(body(conversation.report(&team.app).await), plain);
        assert!(double.requests().len() > asked);
    }
}

#[tokio::test]
async fn what_leaves_the_description_while_the_model_writes_is_not_in_the_report() {
    let (double, gate) = (ChatDouble::start().await, Arc::new(Notify::new()));
    let (team, conversation) = meeting(&double).await;
    let describe =
        async |words| team.admin.patch(conversation.path(""), json!({ "description": words })).await.ok();
    describe("Our own words\n\nWithdrawn words").await;
    team.app.run_jobs().await;
    let asked = double.requests().len();
    double.script([Turn::json(json!({ "passages": [] })).held_by(gate.clone())]);
    let meanwhile = async {
        eventually("the model is asked", async || (double.requests().len() > asked).then_some(())).await;
        describe("Our own words").await;
        gate.notify_one();
    };
    let (html, ()) = tokio::join!(conversation.report(&team.app), meanwhile);
    assert!(html.contains("Our own words") && !html.contains("Withdrawn words"));
}
