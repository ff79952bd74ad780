//! Email as an operator sets it up, and the reset link that stands in for it.

use tokio::process::Command;
use waggle_test_support::*;

use crate::{WAGGLE, serve, start};

#[tokio::test]
async fn the_two_variables_are_all_that_email_needs_and_no_link_is_logged() {
    let (database, smtp) = (TestDatabase::new().await, Smtp::start().await);
    let settings = [("WAGGLE_SMTP_URL", smtp.url.as_str()), ("WAGGLE_MAIL_FROM", Smtp::FROM)];
    let server = Server::start(serve(&database).envs(settings), &database).await;
    server.anonymous().person("Ada").await;
    server
        .anonymous()
        .post("/api/auth/password-resets", json!({ "email": "ada@example.org" }))
        .await
        .expect(202);
    let mail = eventually("the email", async || smtp.take().pop()).await;
    let path = format!("/api/password-resets/{}/redeem", mail.after("/reset/"));
    server.anonymous().post(path, json!({ "password": "another password" })).await.ok();
    assert!(!server.log().contains(mail.after("/reset/")) && !server.log().contains("ada@"));
}

#[tokio::test]
async fn a_bad_mail_setting_stops_the_start_and_is_named_without_its_password() {
    let database = TestDatabase::new().await;
    for (url, from, named) in [
        ("smtp://127.0.0.1:1", "", "WAGGLE_MAIL_FROM"),
        ("smtp://127.0.0.1:1", "nobody", "WAGGLE_MAIL_FROM"),
        ("http://ada:hunter2@127.0.0.1:1", Smtp::FROM, "WAGGLE_SMTP_URL"),
    ] {
        let ended = serve(&database)
            .env("WAGGLE_SMTP_URL", url)
            .env("WAGGLE_MAIL_FROM", from)
            .output()
            .await
            .unwrap();
        let said = String::from_utf8(ended.stderr).unwrap();
        assert!(!ended.status.success() && said.contains(named) && !said.contains("hunter2"), "{said}");
    }
}

#[tokio::test]
async fn the_operator_makes_a_reset_link_beside_the_running_server() {
    let database = TestDatabase::new().await;
    let server = start(&database, &[]).await;
    server.anonymous().person("Ada").await;
    let link_for = async |email| {
        let flags = ["reset-link", email, "--database-url", &database.url, "--public-url", &server.base];
        Command::new(WAGGLE).args(flags).output().await.unwrap()
    };
    assert!(!link_for("nobody@example.org").await.status.success());
    let link = String::from_utf8(link_for("Ada@example.org").await.stdout).unwrap();
    let token = link.trim().strip_prefix(&format!("{}/reset/", server.base)).unwrap();
    let (path, body) = (format!("/api/password-resets/{token}/redeem"), json!({ "password": "another one" }));
    assert_eq!(server.anonymous().post(path, body).await.ok()["user"]["name"], "Ada");
}
