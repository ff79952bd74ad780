//! Which messages are analysed, by what, and what the diagnostics say.

use std::sync::Arc;

use tokio::sync::Notify;
use waggle_providers::judge::Judge;
use waggle_test_support::chat::{ChatDouble, Turn};

use super::*;

#[tokio::test]
async fn with_no_outside_service_a_proposal_gets_a_card_and_its_negation_none() {
    let lab = Lab::built_in().await;
    let refusal = lab.say("we don't need to look into that", json!({})).await;
    assert_eq!(lab.analysis(&refusal).await["research"]["outcome"], "withheld");
    let message = lab.say(ASK, json!({})).await;
    let offers = lab.offers().await;
    assert_eq!(column(&offers, "brief"), json!([ASK]));
    assert_eq!(offers[0]["anchorMessageId"], message);
    assert_eq!(lab.analysis(&message).await["research"]["model"], "builtin");
    assert!(lab.outside.script().judged.is_empty() && lab.outside.script().queries.is_empty());
    assert_eq!(lab.team.member.events(&lab.room.scope()).await.pop().unwrap()["offer"], offers[0]);
}

#[tokio::test]
async fn nothing_is_analysed_with_either_switch_off_or_from_an_agent() {
    let (off, lab) =
        (Lab::with(|settings, _| settings.research.conversation_plan = false).await, Lab::start().await);
    let nothing = json!({ "research": null, "decision": null });
    assert_eq!(off.analysis(&off.say(ASK, json!({})).await).await, nothing);
    assert_eq!(lab.analysis(id(&lab.room.say(&lab.team.agent("Scout").await, ASK).await)).await, nothing);
    lab.team.member.patch(lab.room.path(""), json!({ "conversationPlan": false })).await.ok();
    assert_eq!(lab.analysis(&lab.say(ASK, json!({})).await).await, nothing);
    assert_eq!(lab.research(ASK).await["request"]["status"], "ready");
}

#[tokio::test]
async fn a_refusal_names_the_first_unmet_bound_and_records_every_check() {
    let lab = Lab::start().await;
    let message = lab.say(ASK, json!({ "external": 0.79, "explicit_proposal": 0.89 })).await;
    let research = &lab.analysis(&message).await["research"];
    assert_eq!(
        research["checks"][1],
        json!({ "name": "external", "score": 0.79, "min": 0.8, "passed": false })
    );
    assert_eq!(
        research["checks"][5],
        json!({ "name": "already_answered", "score": 0.0, "max": 0.2, "passed": true })
    );
    assert_eq!(research["reason"], "external scored 0.79, and must be at least 0.8.");
    assert_eq!([&research["policy"], &research["model"]], ["research-admission-2", "systemone/double"]);
    assert!(lab.offers().await.is_empty());
    lab.say(ASK, json!({ "external": 0.79, "explicit_proposal": 0.90 })).await;
    assert_eq!(lab.offers().await.len(), 1);
}

#[tokio::test]
async fn one_analysis_fails_and_is_retried_while_the_other_stands() {
    let lab = Lab::start().await;
    lab.outside.script().fails_on = Some("owned");
    let message =
        lab.say("Should we research fees or dues?", json!({ "decision_move": { "question": 1.0 } })).await;
    let before = lab.analysis(&message).await;
    assert_eq!([&before["research"]["status"], &before["decision"]["status"]], ["failed", "done"]);
    assert!(!before.to_string().contains("secret"));

    lab.outside.script().fails_on = None;
    let retry = async |kind| {
        lab.team.admin.post(format!("/api/messages/{message}/analysis/{kind}/retry"), json!({})).await
    };
    assert_eq!(
        [&retry("research").await.ok(), &retry("research").await.ok()]
            .map(|a| a["research"]["status"].clone()),
        ["pending"; 2]
    );
    retry("decision").await.refused(409, "NOTHING_TO_RETRY");
    lab.team.app.run_jobs().await;
    assert_eq!(lab.analysis(&message).await["decision"], before["decision"]);
    assert_eq!(
        [lab.offers().await.len(), lab.team.admin.items(lab.room.path("/threads")).await.len()],
        [1, 1]
    );
}

#[tokio::test]
async fn the_model_sees_twelve_earlier_messages_within_its_limits() {
    let lab = Lab::start().await;
    for _ in 0..14 {
        lab.room.say(&lab.team.admin, &"蜂\"".repeat(4_000)).await;
    }
    let message = lab.say(ASK, json!({})).await;
    assert_eq!(lab.analysis(&message).await["research"]["status"], "done");
    assert_eq!(lab.outside.script().judged.last().unwrap()["state"]["earlier"].as_array().unwrap().len(), 12);
}

fn by_chat(request: &Value, offer: Option<&Value>) -> Turn {
    let mut answers = json!({
        "research_warranted": 1, "external": 1, "owned": 1, "explicit_proposal": 0, "already_answered": 0,
        "material_change": 1, "standalone": 1, "research_subject": { "explicit": 1 }, "decision_move": { "none": 1 },
    });
    if let Some(offer) = offer.filter(|_| request.to_string().contains("existing_offer")) {
        answers["existing_offer"] = json!({ id(offer): 1 });
    }
    Turn::json(answers)
}

#[tokio::test]
async fn a_judgment_is_made_again_when_its_offer_changed_meanwhile() {
    let chat = ChatDouble::start().await;
    let lab = Lab::with(|settings, _| settings.research.judge = Some(Judge::Chat(chat.model()))).await;
    chat.answer(|request| by_chat(request, None));
    let (offer, gate) = (lab.offer().await, Arc::new(Notify::new()));
    let asked =
        || chat.requests().iter().filter(|request| request.to_string().contains("existing_offer")).count();
    let (known, held, first) = (offer.clone(), gate.clone(), std::sync::Once::new());
    chat.answer(move |request| {
        let mut holds = false;
        if request.to_string().contains("existing_offer") {
            first.call_once(|| holds = true);
        }
        if holds {
            by_chat(request, Some(&known)).held_by(held.clone())
        } else {
            by_chat(request, Some(&known))
        }
    });
    let (message, ()) = tokio::join!(lab.say("also joining fees", json!({})), async {
        eventually("the model is asked", async || (asked() == 1).then_some(())).await;
        lab.act(&offer, "/start").await.ok();
        gate.notify_one();
    });
    let research = &lab.analysis(&message).await["research"];
    assert_eq!(
        (&research["outcome"], &research["uncalibrated"], asked()),
        (&json!("follow_up"), &json!(true), 2)
    );
}

#[tokio::test]
async fn a_busy_decision_model_is_asked_again_and_a_refusing_one_is_not() {
    use waggle_providers::judge::{JudgeError, Question, Questions};

    let outside = waggle_test_support::outside::Outside::start().await;
    outside.script().busy.extend([429, 529, 400]);
    let questions = Questions::from([("greets", Question::Noul { instructions: "Is it a greeting?" })]);
    assert_eq!(outside.judge().ask(&json!("Hello"), &questions).await.err(), Some(JudgeError::Rejected(400)));
    assert_eq!(outside.script().judged.len(), 3);
}
