//! Password resets and invitations, through an SMTP server on loopback.

use std::time::Duration;

use waggle_test_support::*;

async fn ask_for_reset(team: &Team, email: &str) {
    team.app.anonymous().post("/api/auth/password-resets", json!({ "email": email })).await.expect(202);
    team.app.run_jobs().await;
}

async fn reset(team: &Team, mail: &Mail, password: &str) -> Reply {
    let path = format!("/api/password-resets/{}/redeem", mail.after("/reset/"));
    team.app.anonymous().post(path, json!({ "password": password })).await
}

async fn log_in(team: &Team, password: &str) -> Reply {
    team.app
        .anonymous()
        .post("/api/auth/login", json!({ "email": "ben@example.org", "password": password }))
        .await
}

async fn invite(team: &Team) -> Reply {
    team.admin.post(team.path("/invites"), json!({ "email": "cy@example.org" })).await
}

#[tokio::test]
async fn a_reset_link_sets_the_password_once_and_signs_other_devices_out() {
    let (smtp, team) = Smtp::with_team().await;
    let device = team.member.signed_in(&log_in(&team, PASSWORD).await.ok());
    ask_for_reset(&team, "BEN@example.org").await;
    let mail = smtp.only();
    assert_eq!((mail.to.as_str(), mail.header("From")), ("ben@example.org", Smtp::FROM));

    reset(&team, &mail, "short").await.refused(400, "INVALID_INPUT");
    assert_eq!(reset(&team, &mail, "another password").await.ok()["user"]["name"], "Ben");
    reset(&team, &mail, "a third password").await.refused(404, "NOT_FOUND");
    device.get("/api/me").await.refused(401, "UNAUTHENTICATED");
    log_in(&team, PASSWORD).await.refused(401, "UNAUTHENTICATED");
    log_in(&team, "another password").await.ok();
}

#[tokio::test]
async fn asking_for_resets_tells_nothing_floods_nobody_and_the_links_expire() {
    let (smtp, team) = Smtp::with_team().await;
    ask_for_reset(&team, "nobody@example.org").await;
    for _ in 0..5 {
        ask_for_reset(&team, "ben@example.org").await;
    }
    let mails = smtp.take();
    assert_eq!(mails.len(), 3);
    team.app.clock.advance(Duration::from_secs(2 * 3_600));
    reset(&team, &mails[2], "another password").await.refused(404, "NOT_FOUND");
}

#[tokio::test]
async fn an_invitation_by_email_makes_a_member_and_forgets_a_deleted_address() {
    let (smtp, team) = Smtp::with_team().await;
    assert_eq!(invite(&team).await.created()["email"], "cy@example.org");
    team.app.run_jobs().await;
    let (mail, cy) = (smtp.only(), team.app.person("Cy").await);
    assert_eq!(mail.header("Subject"), "Ada invites you to Sample hive");
    assert_eq!(
        cy.post(format!("/api/invites/{}/accept", mail.after("/invite/")), json!({})).await.ok()["id"],
        team.hive
    );

    cy.delete("/api/me").await.expect(204);
    assert!(!team.admin.get(team.path("/invites")).await.text.contains("cy@"));
}

#[tokio::test]
async fn a_deferred_email_is_sent_once_later_and_a_refused_one_is_dropped() {
    let (smtp, team) = Smtp::with_team().await;
    for (replies, delivered) in [(&["451 Later", "452 Full"][..], 1), (&["550 No such person"], 0)] {
        smtp.refuse(replies);
        invite(&team).await.created();
        team.app.run_jobs().await;
        team.app.clock.advance(Duration::from_secs(3_600));
        team.app.run_jobs().await;
        assert_eq!(smtp.take().len(), delivered, "{replies:?}");
    }
}

#[tokio::test]
async fn without_a_mail_server_the_refusal_says_what_to_do_instead() {
    let team = Team::start().await;
    assert_eq!(team.app.anonymous().get("/api/server").await.ok()["mail"], false);
    assert!(invite(&team).await.refused(409, "MAIL_NOT_SET_UP").contains("Make a link"));
    let asked =
        team.app.anonymous().post("/api/auth/password-resets", json!({ "email": "ben@example.org" })).await;
    assert!(asked.refused(409, "MAIL_NOT_SET_UP").contains("reset link"));
}
