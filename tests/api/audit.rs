//! Who did what and when, and what the audit must never hold.

use std::time::Duration;

use waggle_test_support::*;

/// Oldest first.
async fn actions(team: &Team, query: &str) -> Vec<String> {
    let entries = team.admin.items(team.path(&format!("/audit?limit=500&{query}"))).await;
    entries.iter().rev().map(|entry| text(&entry["action"]).to_owned()).collect()
}

#[tokio::test]
async fn every_ending_of_a_question_is_there_with_its_words() {
    let team = Team::start().await;
    let agent = team.agent("deployer").await;
    let ask = |fields| agent.ask(&team.hive, fields);
    ask(json!({})).await.approve(&team.member).await.ok();
    ask(json!({ "question": "Drop table customers_old?" })).await.command(&team.member, "dismiss").await.ok();
    ask(json!({})).await.command(&agent, "withdraw").await.ok();
    ask(json!({ "expiresAt": team.app.after(Duration::from_secs(3_600)) })).await;
    team.app.clock.advance(Duration::from_secs(3_600));
    team.app.run_jobs().await;
    let entries = team.admin.items(team.path(&format!("/audit?agentId={}", agent.id()))).await;
    let endings = entries.iter().rev().skip(2).step_by(2);
    let endings: Vec<_> = endings
        .map(|entry| json!([entry["action"], entry["actor"]["name"], entry["subject"], entry["outcome"]]))
        .collect();
    let expected = json!([
        ["question_answered", "Ben", "Deploy now?", "Yes"],
        ["question_dismissed", "Ben", "Drop table customers_old?", null],
        ["question_withdrawn", "deployer", "Deploy now?", null],
        ["question_expired", null, "Deploy now?", null],
    ]);
    assert_eq!(json!(endings), expected);
}

#[tokio::test]
async fn what_changes_who_has_access_is_recorded_in_order() {
    let team = Team::on(crate::authorisation::world::server().await).await;
    let (admin, ben) = (&team.admin, team.path(&format!("/members/{}", team.member.id())));
    let agent = team.path(&format!("/agents/{}", team.agent("deployer").await.id()));
    admin.post(format!("{agent}/rotate"), json!({})).await.ok();
    admin.delete(agent).await.expect(204);
    team.policy("deployer", &[admin], 1).await.ok();
    admin.delete(team.path("/approval-policies/deployer")).await.expect(204);
    let token = team.member.post("/api/tokens", json!({ "name": "script" })).await.created();
    team.member.delete(format!("/api/tokens/{}", id(&token))).await.expect(204);
    let webhook =
        admin.post(team.path("/webhooks"), json!({ "url": Receiver::start().await.url })).await.created();
    admin.delete(team.path(&format!("/webhooks/{}", id(&webhook)))).await.expect(204);
    let talk = team.understand().await;
    talk.guest_link(json!({})).await;
    admin.delete(talk.path("")).await.expect(204);
    admin.delete(team.room().await.path("")).await.expect(204);
    admin.patch(&ben, json!({ "role": "admin" })).await.ok();
    admin.delete(&ben).await.expect(204);
    let expected = "hive_created invite_created member_joined agent_created agent_token_rotated agent_revoked policy_set \
                    policy_deleted token_created token_revoked webhook_created webhook_deleted guest_link_created \
                    conversation_deleted room_deleted role_changed member_removed invite_revoked";
    assert_eq!(actions(&team, "").await.join(" "), expected);
    let bens = actions(&team, &format!("personId={}", team.member.id())).await;
    assert_eq!(bens.join(" "), "member_joined token_created token_revoked role_changed member_removed");
    assert!(
        !admin.get(team.path("/audit.jsonl")).await.text.contains("/hook"),
        "a webhook's path is a secret"
    );
}

#[tokio::test]
async fn what_ends_with_a_token_is_recorded_unless_it_had_expired() {
    let (team, minute) = (Team::start().await, Duration::from_secs(60));
    let token = team.admin.post("/api/tokens", json!({ "name": "Script" })).await.created();
    let script = team.admin.signed_in(&token);
    let child = script.post("/api/tokens", json!({ "name": "Child" })).await.created();
    let invite = script.signed_in(&child).post(team.path("/invites"), json!({})).await.created();
    script.signed_in(&child).agent(&team.hive, "deployer").await;
    script
        .post("/api/tokens", json!({ "name": "Brief", "expiresAt": team.app.after(minute) }))
        .await
        .created();
    script.post(team.path("/invites"), json!({ "expiresAt": team.app.after(minute) })).await.created();
    team.app.clock.advance(minute);
    team.admin.delete(format!("/api/tokens/{}", id(&token))).await.expect(204);

    let entries = team.admin.items(team.path("/audit")).await;
    let ended: Vec<_> =
        entries.iter().rev().filter(|entry| text(&entry["action"]).ends_with("_revoked")).collect();
    let told =
        ended.iter().map(|entry| json!([entry["action"], entry["actor"]["name"], entry["target"]["name"]]));
    let expected = json!([
        ["token_revoked", "Ada", null],
        ["token_revoked", null, "Ada"],
        ["invite_revoked", null, null],
        ["token_revoked", null, "deployer"],
    ]);
    assert_eq!(told.collect::<Value>(), expected);
    assert_eq!([&ended[1]["subjectId"], &ended[2]["subjectId"]], [&child["id"], &invite["id"]]);
}

#[tokio::test]
async fn a_name_outlasts_its_account_only_where_it_approved_or_was_an_admin() {
    let team = Team::start().await;
    team.policy("*", &[&team.member], 1).await.ok();
    let question = team.question(json!({})).await;
    question.approve(&team.member).await.ok();
    team.member.patch("/api/me", json!({ "name": "Someone else" })).await.ok();
    team.member.delete("/api/me").await.expect(204);
    let entries = team.admin.items(team.path(&format!("/audit?personId={}", team.member.id()))).await;
    let named: Vec<_> =
        entries.iter().rev().map(|entry| json!([entry["action"], entry["actor"]["name"]])).collect();
    let gone = "Deleted account";
    assert_eq!(
        json!(named),
        json!([
            ["member_joined", gone],
            ["approval_given", "Ben"],
            ["question_answered", "Ben"],
            ["member_left", gone]
        ])
    );
    assert_eq!(question.read().await["resolution"]["byName"], "Ben");
    assert_eq!(team.admin.items(team.path("/agents")).await[0]["createdByName"], "Ada");
}

#[tokio::test]
async fn it_holds_no_ballot_no_anonymous_author_and_no_removed_text() {
    let team = Team::start().await;
    let vote = team.conversation(json!({ "type": "decide", "title": "Secret title" })).await;
    let propose = async || {
        id(&team
            .member
            .post(vote.path("/responses"), json!({ "text": "Secret idea", "anonymous": true }))
            .await
            .created())
        .to_owned()
    };
    team.member.delete(format!("/api/responses/{}", propose().await)).await.expect(204);
    let proposal = propose().await;
    vote.vote(&team.member, &proposal, 1).await.ok();
    team.admin.delete(format!("/api/responses/{proposal}")).await.expect(204);
    let question = team.question(json!({ "question": "Secret question?" })).await;
    question.answer(&team.admin, json!({ "text": "Secret answer", "note": "Secret note" })).await.ok();
    question.command(&team.admin, "blank").await.ok();
    team.admin.delete(vote.path("")).await.expect(204);
    assert_eq!(actions(&team, &format!("personId={}", team.member.id())).await, ["member_joined"]);
    let whole = team.admin.get(team.path("/audit.jsonl")).await.text;
    assert!(
        whole.contains("response_deleted") && !whole.contains("Secret") && !whole.contains(&proposal),
        "{whole}"
    );
}

#[tokio::test]
async fn the_exports_have_every_entry_of_the_days_asked_for_and_text_stays_text() {
    let team = Team::start().await;
    team.app.clock.advance(Duration::from_secs(48 * 3_600));
    let agent = team.agent("deployer").await;
    let twenty = json!({ "mode": "independent", "decisions": vec![json!({ "question": "=1+1", "kind": "confirm" }); 20] });
    for _ in 0..26 {
        agent.post(team.path("/decision-groups"), twenty.clone()).await.created();
    }
    let day =
        |hours: u64| (team.app.clock.now() - Duration::from_secs(hours * 3_600)).to_string()[..10].to_owned();
    let lines = team.admin.get(team.path(&format!("/audit.jsonl?from={}", day(24)))).await.text;
    let ids: std::collections::HashSet<_> =
        lines.lines().map(|line| id(&serde_json::from_str(line).unwrap()).to_owned()).collect();
    assert_eq!((lines.lines().count(), ids.len()), (521, 521));
    let csv = team.admin.get(team.path("/audit.csv")).await.text;
    assert_eq!((csv.lines().count(), csv.matches("'=1+1").count()), (525, 520));
    assert_eq!(
        actions(&team, &format!("to={}", day(24))).await,
        ["hive_created", "invite_created", "member_joined"]
    );
    team.admin.get(team.path("/audit.csv?from=yesterday")).await.refused(400, "INVALID_INPUT");
}
