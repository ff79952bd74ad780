//! `/api/conversations`: settings, phases and deadlines.

mod removal;

use std::time::Duration;

use waggle_test_support::*;

const HOUR: Duration = Duration::from_secs(3_600);

#[tokio::test]
async fn a_new_conversation_is_open_with_the_default_rules() {
    let team = Team::start().await;
    let made = team
        .member
        .try_conversation(&team.hive, json!({ "type": "decide", "title": " Main Street " }))
        .await
        .created();
    assert_eq!((&made["phase"], &made["slug"]), (&json!("listen_open"), &json!("main-street")));
    assert_eq!(made["resultsVisibility"], "after_close");
    assert_eq!(
        made["rules"],
        json!({ "votingOpens": "at_once", "electorate": "members", "winners": 1, "quorum": null, "method": "quadratic",
            "credits": 99, "minChoices": null, "maxChoices": null, "threshold": null, "funds": null,
            "withinFunds": false, "allocation": "equal_shares", "comparison": false, "minVotes": null })
    );
    assert_eq!(made["viewer"]["facilitator"], true);
    assert_eq!(column(&team.admin.items(team.path("/conversations")).await, "id"), json!([made["id"]]));
}

#[tokio::test]
async fn bad_settings_are_refused_by_name() {
    let team = Team::start().await;
    for (settings, field) in [
        (json!({ "type": "argue" }), "type"),
        (json!({ "type": "decide", "title": "蜂".repeat(301) }), "title"),
        (json!({ "type": "decide", "closesAt": "2001-01-01T00:00:00Z" }), "closesAt"),
        (json!({ "type": "decide", "rules": { "winners": 0 } }), "rules.winners"),
    ] {
        assert_eq!(
            team.admin.try_conversation(&team.hive, settings).await.expect(400)["details"]["field"],
            field
        );
    }
}

#[tokio::test]
async fn the_vote_phase_takes_votes_but_no_new_or_edited_responses() {
    let team = Team::start().await;
    let vote =
        team.conversation(json!({ "type": "decide", "rules": { "votingOpens": "with_vote_phase" } })).await;
    let proposal = vote.respond(&team.member, "A bench").await;
    vote.vote(&team.member, &proposal, 1).await.refused(409, "VOTING_NOT_OPEN");
    vote.change(json!({ "phase": "vote_open" })).await.ok();
    let text = json!({ "text": "Two benches" });
    team.member.post(vote.path("/responses"), text.clone()).await.refused(409, "RESPONSES_CLOSED");
    team.member.patch(format!("/api/responses/{proposal}"), text).await.refused(409, "RESPONSES_CLOSED");
    vote.vote(&team.member, &proposal, 1).await.ok();
}

#[tokio::test]
async fn a_closed_conversation_takes_nothing() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let response = conversation.respond(&team.member, "A bench").await;
    conversation.close().await;
    for reply in [
        team.member.post(conversation.path("/responses"), json!({ "text": "Late" })).await,
        conversation.feedback(&team.member, &response, "agree").await,
        team.member.put(format!("/api/responses/{response}/like"), json!({})).await,
        team.admin.delete(format!("/api/responses/{response}")).await,
    ] {
        reply.refused(409, "CONVERSATION_CLOSED");
    }
}

#[tokio::test]
async fn a_closed_decide_conversation_stays_as_it_is() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let closed = vote.change(json!({ "phase": "closed" })).await.ok();
    assert_eq!(vote.change(json!({ "phase": "closed" })).await.ok(), closed);
    for change in [
        json!({ "phase": "listen_open" }),
        json!({ "title": "Another" }),
        json!({ "rules": { "winners": 2 } }),
    ] {
        vote.change(change).await.refused(409, "CONVERSATION_CLOSED");
    }
}

#[tokio::test]
async fn an_understand_conversation_reopens_after_its_deadline() {
    let team = Team::start().await;
    let conversation =
        team.conversation(json!({ "type": "understand", "closesAt": team.app.after(HOUR) })).await;
    team.app.clock.advance(HOUR);
    let reopened = conversation.change(json!({ "phase": "listen_open" })).await.ok();
    assert_eq!((&reopened["closesAt"], &reopened["closedAt"]), (&Value::Null, &Value::Null));
    team.app.run_jobs().await;
    conversation.respond(&team.member, "Open again").await;
}

#[tokio::test]
async fn a_deadline_holds_before_any_worker_has_noticed_it() {
    let team = Team::start().await;
    let deadline = team.app.after(HOUR);
    let vote = team.conversation(json!({ "type": "decide", "closesAt": deadline })).await;
    let [proposal] = vote.proposals().await;
    vote.vote(&team.member, &proposal, 1).await.ok();
    team.app.clock.advance(2 * HOUR);
    vote.vote(&team.member, &proposal, 1).await.refused(409, "CONVERSATION_CLOSED");
    assert_eq!(team.member.get(vote.path("/results")).await.ok()["items"][0]["votes"], 1);
    assert_eq!(team.member.get(vote.path("")).await.ok()["closedAt"], deadline);
}

#[tokio::test]
async fn a_deadline_closes_a_conversation_that_nobody_looks_at_unless_it_was_moved() {
    let team = Team::start().await;
    let vote = team.conversation(json!({ "type": "decide", "closesAt": team.app.after(HOUR) })).await;
    vote.change(json!({ "closesAt": team.app.after(3 * HOUR) })).await.ok();
    let mut socket = team.member.socket().await;
    socket.subscribe(&vote.scope(), None).await;
    team.app.clock.advance(2 * HOUR);
    team.app.run_jobs().await;
    assert_eq!(team.member.get(vote.path("")).await.ok()["phase"], "listen_open");
    team.app.clock.advance(HOUR);
    team.app.run_jobs().await;
    assert_eq!(socket.frame("conversation_updated").await["conversation"]["phase"], "closed");
}

#[tokio::test]
async fn the_rules_are_fixed_by_the_first_vote_even_if_it_is_taken_back() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    vote.change(json!({ "rules": { "winners": 2 } })).await.ok();
    vote.vote(&team.member, &proposal, 1).await.ok();
    team.member.delete(vote.path("/votes")).await.ok();
    vote.change(json!({ "rules": { "quorum": 3 } })).await.refused(409, "RULES_LOCKED");
    vote.change(json!({ "resultsVisibility": "live" })).await.refused(409, "RULES_LOCKED");
    vote.change(json!({ "title": "A better title", "rules": { "winners": 2 } })).await.ok();
}
