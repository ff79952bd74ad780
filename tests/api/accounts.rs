//! `/api/auth`, `/api/me` and `/api/tokens`.

use std::time::Duration;

use futures_util::future::join_all;
use waggle_core::accounts::Signup;
use waggle_test_support::*;

const MINUTE: Duration = Duration::from_secs(60);

async fn log_in(app: &TestApp, email: &str, password: &str) -> Reply {
    app.anonymous().post("/api/auth/login", json!({ "email": email, "password": password })).await
}

/// Refreshes with the cookie that `earlier` set.
async fn refresh(app: &TestApp, earlier: &Reply) -> Reply {
    let cookie = earlier.header("set-cookie").split(';').next().unwrap();
    app.anonymous()
        .with_header("Cookie", &format!("other=1; {cookie}"))
        .post("/api/auth/refresh", json!({}))
        .await
}

#[tokio::test]
async fn an_email_matches_in_any_letter_case() {
    let app = TestApp::start().await;
    let register = async |email: &str| {
        app.anonymous()
            .post("/api/auth/register", json!({ "email": email, "password": PASSWORD, "name": "É" }))
            .await
    };
    let user = register(" Élise@Example.org ").await.created()["user"].take();
    register("éLISE@example.ORG").await.refused(409, "EMAIL_TAKEN");
    let session = log_in(&app, "élise@example.org", PASSWORD).await.ok();
    assert_eq!(app.anonymous().signed_in(&session).get("/api/me").await.ok(), user);
}

#[tokio::test]
async fn a_wrong_password_and_an_unknown_email_get_the_same_answer() {
    let app = TestApp::start().await;
    app.person("Ada").await;
    let wrong = log_in(&app, "ada@example.org", "another password").await.refused(401, "UNAUTHENTICATED");
    assert_eq!(log_in(&app, "eve@example.org", PASSWORD).await.refused(401, "UNAUTHENTICATED"), wrong);
}

#[tokio::test]
async fn a_registration_names_the_field_at_fault() {
    let app = TestApp::start().await;
    for (field, value) in [("email", "ada"), ("password", "short"), ("name", "  ")] {
        let mut body = json!({ "email": "ada@example.org", "password": PASSWORD, "name": "Ada" });
        body[field] = value.into();
        assert_eq!(
            app.anonymous().post("/api/auth/register", body).await.expect(400)["details"]["field"],
            field
        );
    }
}

#[tokio::test]
async fn guessing_one_accounts_password_is_throttled() {
    let app = TestApp::with(|settings| settings.rate_limit = true).await;
    app.person("Ben").await;
    let guesses = join_all((0..30).map(|_| log_in(&app, "ada@example.org", "a guess"))).await;
    assert!(guesses.iter().any(|reply| reply.status == 429));
    log_in(&app, "ben@example.org", PASSWORD).await.ok();
}

#[tokio::test]
async fn a_device_that_signed_in_before_gets_past_others_guesses_at_its_address() {
    let app = TestApp::with(|settings| settings.rate_limit = true).await;
    let device = |signed_in: Reply| {
        let mut cookies = signed_in.headers.get_all("set-cookie").iter().map(|line| line.to_str().unwrap());
        let lasting = cookies.find(|line| line.starts_with("waggle_device")).unwrap();
        app.anonymous().with_header("Cookie", lasting.split(';').next().unwrap())
    };
    let (adas, bens) =
        (device(app.anonymous().register("Ada").await), device(app.anonymous().register("Ben").await));
    let attempt = async |from: &Client, password: &str| {
        from.post("/api/auth/login", json!({ "email": "ada@example.org", "password": password })).await.status
    };
    assert!(join_all((0..25).map(|_| attempt(&bens, "a guess"))).await.contains(&429));
    assert_eq!(join_all((0..5).map(|_| attempt(&adas, PASSWORD))).await, [200; 5]);
    assert!(join_all((0..25).map(|_| attempt(&adas, "a guess"))).await.contains(&429));
}

#[tokio::test]
async fn a_sign_up_without_an_invitation_is_refused_before_its_password_is_looked_at() {
    let app = TestApp::with(|settings| settings.signup = Signup::Invite).await;
    let account = json!({ "email": "eve@example.org", "password": "", "name": "Eve" });
    app.anonymous().post("/api/auth/register", account).await.refused(403, "INVITE_REQUIRED");
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    for proxies in [vec![], vec![[127, 0, 0, 1].into()]] {
        let trusted = !proxies.is_empty();
        let app =
            TestApp::with(|settings| (settings.rate_limit, settings.trusted_proxies) = (true, proxies)).await;
        let guess = async |host: u8| {
            let client =
                app.anonymous().with_header("X-Forwarded-For", &format!("198.51.100.1, 203.0.113.{host}"));
            client.post("/api/auth/login", json!({ "email": "ada@example.org", "password": "a guess" })).await
        };
        let throttled = join_all((0..25).map(guess)).await.iter().any(|reply| reply.status == 429);
        assert_eq!(throttled, !trusted);
    }
}

#[tokio::test]
async fn a_jwt_expires_and_the_cookie_renews_it() {
    let app = TestApp::start().await;
    let first = app.anonymous().register("Ada").await;
    assert!(
        first.header("set-cookie").contains("HttpOnly") && !first.header("set-cookie").contains("Secure")
    );
    app.clock.advance(16 * MINUTE);
    app.anonymous().signed_in(&first.json()).get("/api/me").await.refused(401, "UNAUTHENTICATED");
    let second = refresh(&app, &first).await;
    assert_ne!(second.header("set-cookie"), first.header("set-cookie"));
    app.anonymous().signed_in(&second.ok()).get("/api/me").await.ok();
}

#[tokio::test]
async fn tabs_that_refresh_at_once_all_stay_signed_in() {
    let app = TestApp::start().await;
    let first = app.anonymous().register("Ada").await;
    let tabs = join_all((0..5).map(|_| refresh(&app, &first))).await;
    assert!(
        tabs.iter().all(|tab| tab.status == 200 && tab.header("set-cookie") == tabs[0].header("set-cookie"))
    );
    app.clock.advance(20 * MINUTE);
    refresh(&app, &tabs[4]).await.ok();
}

#[tokio::test]
async fn an_old_cookie_that_comes_back_later_ends_the_session() {
    let app = TestApp::start().await;
    let copied = app.anonymous().register("Ada").await;
    let current = refresh(&app, &copied).await;
    app.clock.advance(2 * MINUTE);
    refresh(&app, &copied).await.refused(401, "UNAUTHENTICATED");
    refresh(&app, &current).await.refused(401, "UNAUTHENTICATED");
}

#[tokio::test]
async fn signing_out_ends_that_device_only() {
    let app = TestApp::start().await;
    let (laptop, phone) =
        (app.anonymous().register("Ada").await, log_in(&app, "ada@example.org", PASSWORD).await);
    let client = app.anonymous().signed_in(&laptop.json());
    client.post("/api/auth/logout", json!({})).await.expect(204);
    client.get("/api/me").await.refused(401, "UNAUTHENTICATED");
    refresh(&app, &laptop).await.refused(401, "UNAUTHENTICATED");
    refresh(&app, &phone).await.ok();
}

#[tokio::test]
async fn a_new_password_takes_the_old_one_and_signs_other_devices_out() {
    let app = TestApp::start().await;
    let (laptop, phone) =
        (app.anonymous().register("Ada").await, log_in(&app, "ada@example.org", PASSWORD).await);
    let ada = app.anonymous().signed_in(&laptop.json());
    ada.patch("/api/me", json!({ "password": "a new password" })).await.refused(400, "INVALID_INPUT");
    ada.patch("/api/me", json!({ "password": "a new password", "currentPassword": PASSWORD })).await.ok();
    refresh(&app, &phone).await.refused(401, "UNAUTHENTICATED");
    refresh(&app, &laptop).await.ok();
    log_in(&app, "ada@example.org", "a new password").await.ok();
}

#[tokio::test]
async fn an_api_token_is_shown_once_and_stops_when_revoked() {
    let app = TestApp::start().await;
    let ada = app.person("Ada").await.with_header("Idempotency-Key", "k");
    let made = ada.post("/api/tokens", json!({ "name": "Script" })).await.created();
    assert_eq!(ada.post("/api/tokens", json!({ "name": "Script" })).await.created(), made);
    assert!(!ada.get("/api/tokens").await.text.contains(text(&made["token"])));

    let script = ada.signed_in(&made);
    let mut socket = script.socket().await;
    socket.subscribe(&format!("user:{}", ada.id()), None).await;
    ada.delete(format!("/api/tokens/{}", id(&made))).await.expect(204);
    script.get("/api/me").await.refused(401, "UNAUTHENTICATED");
    assert_eq!(socket.next().await.unwrap()["code"], "UNAUTHENTICATED");
    assert_eq!(socket.next().await, None);
}

#[tokio::test]
async fn a_sign_in_link_works_once_and_cannot_be_made_with_an_api_token() {
    let app = TestApp::start().await;
    app.person("Ben").await.post("/api/auth/sign-in-links", json!({})).await.refused(403, "FORBIDDEN");
    let ada = app.anonymous().signed_in(&app.anonymous().register("Ada").await.created());
    let link = ada.post("/api/auth/sign-in-links", json!({})).await.created();
    let path = format!("/api/sign-in-links/{}/redeem", text(&link["token"]));
    assert_eq!(app.anonymous().post(&path, json!({})).await.ok()["user"], ada.user);
    app.anonymous().post(&path, json!({})).await.refused(404, "NOT_FOUND");
}

#[tokio::test]
async fn where_sign_up_is_by_invitation_an_invitation_makes_a_member() {
    let app = TestApp::with(|settings| settings.signup = Signup::Invite).await;
    let register = async |email: &str, invite: &str| {
        let body = json!({ "email": email, "password": PASSWORD, "name": "Someone", "invite": invite });
        app.anonymous().post("/api/auth/register", body).await
    };
    let setup = waggle_api::first_account_link(&app.app).await.unwrap().unwrap();
    let ada = app
        .anonymous()
        .signed_in(&register("ada@example.org", setup.rsplit('/').next().unwrap()).await.created());
    let invite =
        ada.post(format!("/api/hives/{}/invites", ada.hive("Bees").await), json!({})).await.created();
    register("eve@example.org", "made-up").await.refused(403, "INVITE_REQUIRED");
    let ben = ada.signed_in(&register("ben@example.org", text(&invite["token"])).await.created());
    assert_eq!(column(&ben.items("/api/hives").await, "role"), json!(["member"]));
}
