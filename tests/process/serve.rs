//! Starting and stopping.

use waggle_test_support::*;

use crate::{serve, start};

#[tokio::test]
async fn a_bad_setting_stops_the_start_and_is_named() {
    let database = TestDatabase::new().await;
    for (variable, value, name) in [
        ("WAGGLE_SIGNUP", "maybe", "WAGGLE_SIGNUP"),
        ("WAGGLE_LISTEN", "8080", "--listen"),
        ("WAGGLE_RATE_LIMIT", "5", "--rate-limit"),
        ("WAGGLE_PUBLIC_URL", "example.org", "--public-url"),
        ("WAGGLE_DATABASE_URL", "mysql://db", "--database-url"),
    ] {
        let output = serve(&database).env(variable, value).output().await.unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && message.contains(name), "{variable}: {message}");
    }
}

#[tokio::test]
async fn a_sign_in_and_its_data_outlast_a_clean_stop() {
    let database = TestDatabase::new().await;
    let server = start(&database, &[]).await;
    let ada = server.anonymous().signed_in(&server.anonymous().register("Ada").await.created());
    ada.hive("Sample hive").await;
    let mut socket = ada.socket().await;
    // A sign-in that is still under way at the stop would get `UNAVAILABLE` before the close.
    socket.send(json!({ "type": "ping" })).await;
    socket.frame("pong").await;
    assert!(server.stop().await);
    assert_eq!(socket.next().await, None);

    let server = start(&database, &[]).await;
    server.anonymous().get("/healthz").await.expect(200);
    assert_eq!(column(&ada.at(&server.base).items("/api/hives").await, "name"), json!(["Sample hive"]));
}

#[tokio::test]
async fn with_a_public_url_the_printed_link_makes_the_first_account_only() {
    let database = TestDatabase::new().await;
    let mut server = start(&database, &["--public-url", "https://waggle.example.org"]).await;
    let link = server.line("https://waggle.example.org/setup/").await;
    let register = async |email: &str| {
        let body =
            json!({ "email": email, "password": PASSWORD, "name": "Ada", "invite": link.rsplit('/').next() });
        server.anonymous().post("/api/auth/register", body).await
    };
    server.anonymous().register("Eve").await.refused(403, "INVITE_REQUIRED");
    let first = register("ada@example.org").await;
    assert!(first.status == 201 && first.header("set-cookie").contains("Secure"));
    register("eve@example.org").await.refused(403, "INVITE_REQUIRED");
}

#[tokio::test]
async fn the_lan_flag_listens_everywhere_and_closes_sign_up() {
    let database = TestDatabase::new().await;
    let server = start(&database, &["--lan"]).await;
    let info = server.anonymous().get("/api/server").await.ok();
    assert_eq!(info["signup"], "invite");
    assert!(!text(&info["publicUrl"]).contains("0.0.0.0"));
    assert_eq!(info["localOnly"], text(&info["publicUrl"]).contains("127.0.0.1"));
}

#[tokio::test]
async fn the_log_names_routes_and_holds_no_text_or_token() {
    let database = TestDatabase::new().await;
    let server = start(&database, &["--log-level", "trace"]).await;
    let ada = server.anonymous().person("Ada").await;
    let conversation = ada.conversation(&ada.hive("Hive").await, json!({ "type": "understand" })).await;
    let link = conversation.guest_link(json!({})).await;
    conversation.respond(&ada.join(&link).await, "a private thought").await;
    ada.get(conversation.path("/responses?q=private")).await.ok();

    let log = server.log();
    assert!(log.contains("/api/guest-links/{token}/join"), "{log}");
    for secret in
        ["private", PASSWORD, "ada@example.org", text(&link["token"]), ada.token.as_deref().unwrap()]
    {
        assert!(!log.contains(secret), "{secret} is in the log");
    }
}

#[tokio::test]
async fn monitoring_gets_readiness_metrics_and_json_lines() {
    let database = TestDatabase::new().await;
    let server = start(&database, &["--metrics-listen", "127.0.0.1:0", "--log-format", "json"]).await;
    server.anonymous().get("/readyz").await.expect(200);
    server.anonymous().get("/api/me").await.expect(401);
    let lines: Vec<Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        lines.iter().any(|line| line["route"] == "/api/me"
            && line["status"] == 401
            && line["span"]["id"].is_string())
    );

    let address =
        lines.iter().find_map(|line| line["message"].as_str()?.strip_prefix("metrics are at ")).unwrap();
    let metrics = Client::new(address).get("").await.text;
    assert!(
        metrics.contains(r#"waggle_request_seconds_count{method="GET",route="/api/me",status="401"} 1"#),
        "{metrics}"
    );
}
