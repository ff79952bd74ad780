//! Each row of the offer table, and starting.

use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn a_message_that_adds_nothing_leaves_the_offer_as_it_is() {
    let lab = Lab::start().await;
    let offer = lab.offer().await;
    lab.say_about(&offer, "yes, let's", 0.79).await;
    assert_eq!(lab.offers().await, [offer]);
}

#[tokio::test]
async fn a_changed_scope_refreshes_an_untouched_offer_and_moves_its_card() {
    let lab = Lab::start().await;
    let offer = lab.offer().await;
    let message = lab.say_about(&offer, "also joining fees", 0.8).await;
    let [now] = &lab.offers().await[..] else { panic!("one offer") };
    assert_eq!((id(now), text(&now["anchorMessageId"])), (id(&offer), &*message));
    assert_eq!(now["sourceMessageIds"], json!([offer["anchorMessageId"], message]));
    assert_eq!(now["brief"], format!("{ASK}\nalso joining fees"));
    lab.edit(&offer, "Based on the old brief").await.refused(409, "STALE_GENERATION");
}

#[tokio::test]
async fn once_people_have_entered_the_editor_new_scope_is_only_an_addition() {
    let lab = Lab::start().await;
    let offer = lab.offer().await;
    lab.act(&offer, "/draft").await.ok();
    let wanted = lab.say_about(&offer, "also joining fees", 0.9).await;
    let unwanted = lab.say_about(&offer, "and parking", 0.9).await;
    let now = lab.read(&offer).await;
    assert_eq!(
        [&now["brief"], &now["anchorMessageId"], &now["additions"][0]["sourceMessageId"]],
        [ASK, &unwanted, &wanted]
    );

    let settle = async |at: usize, how| {
        lab.act(&offer, &format!("/additions/{}/{how}", id(&now["additions"][at]))).await.ok()
    };
    settle(0, "accept").await;
    settle(0, "accept").await;
    let after = settle(1, "dismiss").await;
    assert_eq!(
        (&after["brief"], &after["additions"]),
        (&json!(format!("{ASK}\nalso joining fees")), &json!([]))
    );
    let elsewhere = format!("/additions/{}/accept", id(&now["additions"][0]));
    lab.act(&lab.offer().await, &elsewhere).await.refused(404, "NOT_FOUND");
}

#[tokio::test]
async fn a_dismissed_offer_returns_only_for_an_explicit_proposal_or_a_new_scope() {
    for again in [json!({ "explicit_proposal": 0.8 }), json!({ "material_change": 0.8 })] {
        let (lab, mut answers) = (Lab::start().await, again);
        let offer = lab.act(&lab.offer().await, "/dismiss").await.ok();
        lab.act(&offer, "/start").await.refused(409, "OFFER_DISMISSED");
        lab.say_about(&offer, "I still wonder", 0.0).await;
        answers["existing_offer"] = json!({ id(&offer): 1.0 });
        lab.say("please do look it up", answers).await;
        let offers = lab.offers().await;
        assert_eq!(column(&offers, "status"), json!(["offered", "dismissed"]));
        assert_eq!(offers[0]["followsOfferId"], offer["id"]);
    }
}

#[tokio::test]
async fn new_requirements_for_started_research_make_a_follow_up() {
    let lab = Lab::start().await;
    let offer = lab.act(&lab.offer().await, "/start").await.ok();
    lab.say_about(&offer, "looking forward to it", 0.1).await;
    lab.say_about(&offer, "we need their joining fees too", 0.9).await;
    let offers = lab.offers().await;
    assert_eq!(column(&offers, "followsOfferId"), json!([offer["id"], null]));
    assert_eq!(offers[1]["brief"], ASK);
}

#[tokio::test]
async fn an_excerpt_that_only_points_takes_the_earlier_message_or_stays_hidden() {
    let lab = Lab::start().await;
    let pointing = json!({ "standalone": 0.1, "research_subject": { "contextual": 0.9, "unclear": 0.1 } });
    let first = lab.say("Some co-ops charge by income, look into that", pointing.clone()).await;
    assert_eq!(lab.analysis(&first).await["research"]["outcome"], "hidden");
    assert!(lab.offers().await.is_empty());
    lab.say("Can we check?", pointing).await;
    assert_eq!(
        column(&lab.offers().await, "brief"),
        json!(["Some co-ops charge by income, look into that\nCan we check?"])
    );
}

#[tokio::test]
async fn a_message_that_the_model_did_not_name_stays_out_of_the_brief() {
    let lab = Lab::start().await;
    for aside in ["Fees came up again", "I am off sick tomorrow"] {
        lab.say(aside, json!({ "research_warranted": 0 })).await;
    }
    let unsure = json!({
        "standalone": 0.1,
        "research_subject": { "contextual": 0.9, "unclear": 0.1 },
        "subject_message": { "back_01": 0.3, "back_02": 0.4, "none": 0.3 },
    });
    let pointing = lab.say("Can we check?", unsure).await;
    assert_eq!(lab.analysis(&pointing).await["research"]["outcome"], "hidden");
}

#[tokio::test]
async fn twenty_simultaneous_starts_give_one_request_and_one_name() {
    let lab = Lab::start().await;
    let alike = |settings: &mut Settings| settings.research = lab.team.app.settings.research.clone();
    let (offer, other) = (lab.offer().await, lab.team.app.sibling_with(alike).await);
    let starters = [lab.team.admin.clone(), lab.team.member.at(&other.anonymous().base)];
    let replies = join_all((0..20).map(|n| starters[n % 2].post(path(&offer, "/start"), json!({})))).await;
    assert!(replies.iter().all(|reply| reply.ok() == replies[0].ok()));
    assert!(["Ada", "Ben"].contains(&text(&replies[0].ok()["startedBy"]["name"])));
    lab.team.app.run_jobs().await;
    assert_eq!(lab.outside.script().queries.len(), 1);
    for sealed in [
        lab.edit(&offer, "Too late").await,
        lab.act(&offer, "/draft").await,
        lab.act(&offer, "/dismiss").await,
    ] {
        sealed.refused(409, "BRIEF_SEALED");
    }
}

#[tokio::test]
async fn an_agent_may_read_an_offer_but_not_start_one() {
    let lab = Lab::start().await;
    let (offer, agent) = (lab.offer().await, lab.team.agent("Scout").await);
    assert_eq!(agent.get(path(&offer, "")).await.ok(), offer);
    agent.post(path(&offer, "/start"), json!({})).await.refused(403, "FORBIDDEN");
    agent.post(lab.room.path("/research"), json!({ "brief": ASK })).await.refused(403, "FORBIDDEN");
}

#[tokio::test]
async fn started_research_is_exported_and_outlives_its_starters_name() {
    let lab = Lab::start().await;
    let offer = lab.research(ASK).await;
    assert_eq!(lab.team.member.get("/api/me/export").await.ok()["research"][0]["brief"], ASK);
    lab.team.member.delete("/api/me").await.expect(204);
    let after = lab.read(&offer).await;
    assert!(after["startedBy"]["name"] != "Ben" && after["request"] == offer["request"]);
}
