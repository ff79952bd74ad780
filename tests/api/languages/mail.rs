//! An account's language, and mail and webhooks in their recipient's.

use super::*;

#[tokio::test]
async fn an_account_has_the_language_that_it_was_made_in_until_another_is_chosen() {
    let app = TestApp::start().await;
    assert_eq!(app.person("Ada").await.get("/api/me").await.ok()["language"], Value::Null);
    let uta = in_german(&app.anonymous()).person("Uta").await;
    assert_eq!(uta.get("/api/me").await.ok()["language"], "de");
    assert_eq!(uta.patch("/api/me", json!({ "language": "ZH-hant" })).await.ok()["language"], "zh-Hant");
    uta.patch("/api/me", json!({ "language": "German" })).await.refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn one_notice_is_mailed_to_each_person_in_their_language() {
    let (smtp, team) = Smtp::with_team().await;
    team.member.patch("/api/me", json!({ "language": "de-AT" })).await.ok();
    team.question(json!({ "blocking": true })).await;
    team.app.run_jobs().await;
    let mails = smtp.take();
    let title = german(phrase!("notice-blocked", actor = "deployer"));
    assert!(mails[0].body.starts_with("deployer is blocked, and asks"), "{mails:?}");
    assert!(mails[1].body.starts_with(&title) && !mails[1].body.contains("Choose what"), "{mails:?}");
    assert_eq!(in_german(&team.admin).items("/api/notices").await[0]["title"], title);
}

#[tokio::test]
async fn a_reset_is_in_the_accounts_language_whoever_asks_and_its_link_works_right_to_left() {
    let (smtp, team) = Smtp::with_team().await;
    for (language, word) in [("de", "Passwort"), ("ar", "/reset/")] {
        team.member.patch("/api/me", json!({ "language": language })).await.ok();
        let stranger = team.app.anonymous().with_header("accept-language", "fr");
        stranger.post("/api/auth/password-resets", json!({ "email": "ben@example.org" })).await.expect(202);
        team.app.run_jobs().await;
        let mail = smtp.only();
        assert!(mail.body.contains(word) && mail.after("/reset/").is_ascii(), "{mail:?}");
    }
}

#[tokio::test]
async fn an_invitation_is_in_the_language_of_the_invited_or_else_of_the_sender() {
    let (smtp, team) = Smtp::with_team().await;
    team.admin.patch("/api/me", json!({ "language": "de" })).await.ok();
    team.app.person("Cy").await.patch("/api/me", json!({ "language": "en" })).await.ok();
    for (email, is_english) in [("cy@example.org", true), ("new@example.org", false)] {
        team.admin.post(team.path("/invites"), json!({ "email": email })).await.created();
        team.app.run_jobs().await;
        assert_eq!(smtp.only().body.contains("invites you"), is_english, "{email}");
    }
}

#[tokio::test]
async fn a_webhook_speaks_the_language_of_whoever_set_it_up() {
    let team = Team::on(TestApp::with(|settings| settings.private_addresses = true).await).await;
    let receiver = Receiver::start().await;
    team.admin.patch("/api/me", json!({ "language": "de" })).await.ok();
    team.admin
        .post(team.path("/webhooks"), json!({ "url": receiver.url, "format": "slack" }))
        .await
        .created();
    team.question(json!({ "blocking": true })).await;
    team.app.run_jobs().await;
    let message = receiver.received()[0].json();
    for words in [phrase!("notice-blocked", actor = "deployer"), phrase!("webhook-open")] {
        assert!(text(&message["text"]).contains(&german(words)), "{message}");
    }
}
