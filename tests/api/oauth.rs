//! How an MCP client comes in by its address alone. `tests/contract` has the official Python client do it.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use reqwest::{Method, Url};
use waggle_people::accounts::identities;
use waggle_providers::oidc::Identity;
use waggle_test_support::*;

/// The pair in RFC 7636.
const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";
const REDIRECT: &str = "https://client.example.org/back";

pub struct Program {
    client: Client,
    id: String,
    secret: String,
}

fn encoded(fields: &[(&str, &str)]) -> String {
    let mut url = Url::parse(REDIRECT).unwrap();
    url.query_pairs_mut().extend_pairs(fields);
    url.query().unwrap().into()
}

impl Program {
    pub async fn register(app: &TestApp, method: &str) -> Self {
        let metadata = json!({
            "client_name": "Sample client",
            "redirect_uris": [REDIRECT, "http://127.0.0.1/back"],
            "token_endpoint_auth_method": method,
            "logo_uri": "https://client.example.org/logo.png",
        });
        let registered = app.anonymous().post("/oauth/register", metadata).await.created();
        let secret = registered["client_secret"].as_str().unwrap_or_default().into();
        Self { client: app.anonymous(), id: text(&registered["client_id"]).into(), secret }
    }

    /// A sound authorisation request, but for `changes`.
    pub fn request(&self, changes: &[(&str, &str)]) -> String {
        let resource = format!("{}/mcp", self.client.base);
        let mut fields = HashMap::from([
            ("response_type", "code"),
            ("client_id", &self.id),
            ("redirect_uri", REDIRECT),
            ("code_challenge", CHALLENGE),
            ("code_challenge_method", "S256"),
            ("resource", &resource),
            ("state", "a&b"),
        ]);
        fields.extend(changes.iter().copied());
        encoded(&Vec::from_iter(fields))
    }

    pub async fn code(&self, admin: &Client, hive: &str) -> String {
        let consent = json!({ "request": self.request(&[]), "agent": { "name": "Assistant" } });
        let url = Url::parse(text(
            &admin.post(format!("/api/hives/{hive}/grants"), consent).await.created()["url"],
        ))
        .unwrap();
        let mut reply: HashMap<_, _> = url.query_pairs().into_owned().collect();
        assert_eq!((&*reply["state"], &reply["iss"]), ("a&b", &self.client.base));
        reply.remove("code").unwrap()
    }

    async fn send(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let body = encoded(&[fields, &[("client_id", &self.id), ("client_secret", &self.secret)]].concat());
        Reply::to(self.client.request(Method::POST, path).body(body)).await
    }

    async fn redeem(&self, code: &str, verifier: &str) -> Reply {
        self.send(
            "/oauth/token",
            &[("grant_type", "authorization_code"), ("code", code), ("code_verifier", verifier)],
        )
        .await
    }

    async fn connect(&self, team: &Team) -> Value {
        self.redeem(&self.code(&team.admin, &team.hive).await, VERIFIER).await.ok()
    }

    async fn refresh(&self, tokens: &Value) -> Reply {
        self.send(
            "/oauth/token",
            &[("grant_type", "refresh_token"), ("refresh_token", text(&tokens["refresh_token"]))],
        )
        .await
    }

    fn with(&self, tokens: &Value) -> Client {
        self.client.signed_in(&json!({ "token": tokens["access_token"] }))
    }

    async fn is_let_in(&self, tokens: &Value) -> bool {
        match crate::mcp::rpc(&self.with(tokens), "tools/list", json!({})).await.status {
            200 => true,
            status => (status == 401).then_some(false).unwrap(),
        }
    }
}

#[tokio::test]
async fn a_401_leads_to_everything_that_a_client_needs() {
    let app = TestApp::start().await;
    let (anyone, base) = (app.anonymous(), &app.settings.public_url);
    let refused = crate::mcp::rpc(&anyone, "tools/list", json!({})).await;
    let address = refused.header("www-authenticate").split('"').nth(1).unwrap();
    let resource = anyone.get(address.strip_prefix(base).unwrap()).await.ok();
    assert_eq!(
        (&resource["resource"], &resource["authorization_servers"]),
        (&json!(format!("{base}/mcp")), &json!([base]))
    );
    let server = anyone.get("/.well-known/oauth-authorization-server").await.ok();
    assert_eq!(
        (&server["issuer"], &server["code_challenge_methods_supported"]),
        (&json!(base), &json!(["S256"]))
    );
    let spoofed = anyone
        .with_header("host", "other.example.org")
        .get("/.well-known/oauth-authorization-server")
        .await
        .ok();
    assert_eq!(spoofed, server);
}

#[tokio::test]
async fn an_access_token_is_short_and_good_at_this_mcp_address_alone() {
    let team = Team::start().await;
    let program = Program::register(&team.app, "none").await;
    let tokens = program.connect(&team).await;
    let asked = crate::mcp::call(&program.with(&tokens), "decision_ask", json!({ "question": "Go on?" }))
        .await
        .unwrap();
    assert_eq!(asked["assignedTo"], "Assistant");
    program.with(&tokens).get("/api/agent").await.refused(401, "UNAUTHENTICATED");
    let elsewhere = program.with(&tokens).at(&team.app.sibling().await.anonymous().base);
    assert!(
        crate::mcp::rpc(&elsewhere, "tools/list", json!({}))
            .await
            .header("www-authenticate")
            .contains("invalid_token")
    );
    team.app.clock.advance(Duration::from_secs(tokens["expires_in"].as_u64().unwrap()));
    assert!(!program.is_let_in(&tokens).await);
    assert!(program.is_let_in(&program.refresh(&tokens).await.ok()).await);
}

#[tokio::test]
async fn a_code_needs_its_verifier_its_client_and_haste() {
    let team = Team::start().await;
    let (program, other) = (
        Program::register(&team.app, "client_secret_post").await,
        Program::register(&team.app, "none").await,
    );
    let code = program.code(&team.admin, &team.hive).await;
    assert_eq!(program.redeem(&code, CHALLENGE).await.expect(400)["error"], "invalid_grant");
    assert_eq!(other.redeem(&code, VERIFIER).await.expect(400)["error"], "invalid_grant");
    assert_eq!(
        Program { id: program.id.clone(), ..other }.redeem(&code, VERIFIER).await.expect(401)["error"],
        "invalid_client"
    );
    let form = encoded(&[("grant_type", "authorization_code"), ("code", &code), ("code_verifier", VERIFIER)]);
    let request = program.client.request(Method::POST, "/oauth/token");
    Reply::to(request.basic_auth(&program.id, Some(&program.secret)).body(form)).await.ok();
    let late = program.code(&team.admin, &team.hive).await;
    team.app.clock.advance(Duration::from_secs(301));
    assert_eq!(program.redeem(&late, VERIFIER).await.expect(400)["error"], "invalid_grant");
}

#[tokio::test]
async fn a_code_or_a_refresh_token_that_is_used_twice_ends_the_grant() {
    let team = Team::start().await;
    let program = Program::register(&team.app, "none").await;
    let first = program.connect(&team).await;
    let second = program.refresh(&first).await.ok();
    program.refresh(&first).await.expect(400);
    assert!(!program.is_let_in(&second).await && program.refresh(&second).await.status == 400);

    let code = program.code(&team.admin, &team.hive).await;
    let tokens = program.redeem(&code, VERIFIER).await.ok();
    program.redeem(&code, VERIFIER).await.expect(400);
    assert!(!program.is_let_in(&tokens).await);
}

#[tokio::test]
async fn a_grant_ends_by_an_admin_by_its_client_with_its_agent_or_with_its_giver() {
    let team = Team::start().await;
    let program = Program::register(&team.app, "none").await;
    team.admin
        .patch(team.path(&format!("/members/{}", team.member.id())), json!({ "role": "admin" }))
        .await
        .ok();
    for ending in ["grant", "client", "agent", "giver"] {
        let tokens = program.connect(&team).await;
        let [grant] = &team.member.items(team.path("/grants")).await[..] else {
            panic!("one grant is listed")
        };
        assert!(program.is_let_in(&tokens).await && grant["clientName"] == "Sample client");
        let ended = match ending {
            "grant" => team.member.delete(team.path(&format!("/grants/{}", id(grant)))).await,
            "client" => program.send("/oauth/revoke", &[("token", text(&tokens["refresh_token"]))]).await,
            "agent" => team.member.delete(team.path(&format!("/agents/{}", text(&grant["agentId"])))).await,
            _ => {
                team.member
                    .patch(team.path(&format!("/members/{}", team.admin.id())), json!({ "role": "member" }))
                    .await
            }
        };
        assert!(ended.status < 300 && !program.is_let_in(&tokens).await, "{ending}: {}", ended.text);
        program.refresh(&tokens).await.expect(400);
        let audit = team.member.items(team.path("/audit")).await;
        let is_its_end =
            |entry: &&Value| entry["action"] == "grant_revoked" && entry["subjectId"] == grant["id"];
        assert_eq!(audit.iter().filter(is_its_end).count(), 1, "{ending}");
    }
}

/// The audit's endings of tokens, invitations and grants, oldest first, each with its actor and its target.
async fn endings(team: &Team, admin: &Client) -> Value {
    let entries = admin.items(team.path("/audit")).await;
    let ended = entries.iter().rev().filter(|entry| text(&entry["action"]).ends_with("_revoked"));
    ended.map(|entry| json!([entry["action"], entry["actor"]["name"], entry["target"]["name"]])).collect()
}

#[tokio::test]
async fn a_grant_that_idles_out_is_in_the_audit_once() {
    let team = Team::start().await;
    let program = Program::register(&team.app, "none").await;
    program.connect(&team).await;
    // This one is never redeemed, so it ends first.
    program.code(&team.admin, &team.hive).await;
    let ended = json!(["grant_revoked", null, "Assistant"]);
    for (seconds, count) in [(0, 0), (301, 1), (60 * 24 * 3_600, 2), (1, 2)] {
        team.app.clock.advance(Duration::from_secs(seconds));
        waggle_api::sweep(&team.app.app).await.unwrap();
        assert_eq!(endings(&team, &team.admin).await, json!(vec![&ended; count]), "{seconds}");
        assert_eq!(team.admin.items(team.path("/grants")).await.len(), 2 - count);
    }
}

#[tokio::test]
async fn a_grant_that_ends_with_its_api_token_or_that_ones_maker_is_in_the_audit() {
    let team = Team::start().await;
    let program = Program::register(&team.app, "none").await;
    let token = team.admin.post("/api/tokens", json!({ "name": "Script" })).await.created();
    let script = team.admin.signed_in(&token);
    let child = script.signed_in(&script.post("/api/tokens", json!({ "name": "Child" })).await.created());
    for giver in [&team.admin, &script, &child] {
        program.code(giver, &team.hive).await;
    }
    let path = format!("/api/tokens/{}", id(&token));
    team.member.delete(&path).await.refused(404, "NOT_FOUND");
    team.admin.delete(&path).await.expect(204);
    let grant = json!(["grant_revoked", null, "Assistant"]);
    let expected = json!([["token_revoked", "Ada", null], grant, ["token_revoked", null, "Ada"], grant]);
    assert_eq!(endings(&team, &team.admin).await, expected);
    assert_eq!(team.admin.items(team.path("/grants")).await.len(), 1);
}

/// The provider's half of a sign-on is in `tests/browser`.
async fn sign_on_as_ada(team: &Team) {
    let claims = json!({ "sub": "ada", "email": "ada@example.org", "email_verified": true });
    let identity: Identity = serde_json::from_value(claims).unwrap();
    let mut tx = team.app.app.db.write().await.unwrap();
    assert!(identities::holder(&mut tx, "https://id.example.org", &identity).await.unwrap().is_some());
    tx.commit().await.unwrap();
}

#[tokio::test]
async fn the_tokens_and_grants_that_linking_single_sign_on_ends_are_in_the_audit() {
    let team = Team::start().await;
    let ben = team.path(&format!("/members/{}", team.member.id()));
    team.admin.patch(ben, json!({ "role": "admin" })).await.ok();
    Program::register(&team.app, "none").await.connect(&team).await;
    let (other, minute) = (team.admin.hive("Other").await, Duration::from_secs(60));
    let elsewhere = json!({ "name": "Elsewhere", "hiveId": other });
    for no_way_in in [elsewhere, json!({ "name": "Expired", "expiresAt": team.app.after(minute) })] {
        team.admin.post("/api/tokens", no_way_in).await.created();
    }
    team.app.clock.advance(minute);

    sign_on_as_ada(&team).await;
    team.admin.get("/api/me").await.refused(401, "UNAUTHENTICATED");
    let expected = json!([
        ["invite_revoked", null, null],
        ["grant_revoked", null, "Assistant"],
        ["token_revoked", null, "Ada"]
    ]);
    assert_eq!(endings(&team, &team.member).await, expected);
}

#[tokio::test]
async fn linking_single_sign_on_ends_the_grants_and_invitations_that_were_given_in_a_browser() {
    let team = Team::start().await;
    team.admin
        .patch(team.path(&format!("/members/{}", team.member.id())), json!({ "role": "admin" }))
        .await
        .ok();
    let password = json!({ "email": "ada@example.org", "password": PASSWORD });
    let browser = team.admin.signed_in(&team.app.anonymous().post("/api/auth/login", password).await.ok());
    let (program, mut given) = (Program::register(&team.app, "none").await, Vec::new());
    for admin in [&browser, &team.member] {
        let tokens = program.redeem(&program.code(admin, &team.hive).await, VERIFIER).await.ok();
        given.push((tokens, admin.post(team.path("/invites"), json!({})).await.created()));
    }
    sign_on_as_ada(&team).await;
    for ((tokens, invite), is_bens) in given.iter().zip([false, true]) {
        assert_eq!(program.is_let_in(tokens).await, is_bens);
        let preview = team.app.anonymous().get(format!("/api/invites/{}", text(&invite["token"]))).await;
        preview.expect(if is_bens { 200 } else { 404 });
    }
}

#[tokio::test]
async fn a_code_goes_nowhere_but_to_an_address_that_the_client_listed() {
    let team = Team::start().await;
    let program = Program::register(&team.app, "none").await;
    let preview = async |change| {
        team.admin.post("/api/grant-requests", json!({ "request": program.request(&[change]) })).await
    };
    for unsound in [
        ("redirect_uri", "https://client.example.org/back/../other"),
        ("redirect_uri", "https://client.example.org:8443/back"),
        ("redirect_uri", "http://127.0.0.1:5000/other"),
        ("code_challenge_method", "plain"),
        ("code_challenge", ""),
        ("response_type", "token"),
        ("resource", "https://other.example.org/mcp"),
    ] {
        assert_eq!(preview(unsound).await.expect(400)["details"]["field"], unsound.0);
    }
    assert_eq!(preview(("redirect_uri", "http://127.0.0.1:5000/back")).await.ok()["local"], true);
    for address in [
        "javascript:alert(1)",
        "data:text/html,x",
        "http://client.example.org/back",
        "https://client.example.org/#x",
    ] {
        let refusal =
            program.client.post("/oauth/register", json!({ "redirect_uris": [address] })).await.expect(400);
        assert_eq!(refusal["error"], "invalid_redirect_uri");
    }
}

/// A client's site: its address, and how often it was asked.
async fn site() -> (String, Arc<AtomicUsize>) {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (base, asked) = (format!("http://{}", listener.local_addr().unwrap()), Arc::new(AtomicUsize::new(0)));
    let document = json!({ "client_id": format!("{base}/client.json"), "client_name": "Published", "redirect_uris": [REDIRECT] });
    let count = asked.clone();
    let serve = move |uri: axum::http::Uri| async move {
        count.fetch_add(1, Ordering::Relaxed);
        let status = if uri.path() == "/moved" { 302 } else { 200 };
        (
            axum::http::StatusCode::from_u16(status).unwrap(),
            [("location", "/client.json")],
            axum::Json(document),
        )
    };
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(serve)).into_future());
    (base, asked)
}

#[tokio::test]
async fn a_client_can_be_known_by_the_document_at_its_address() {
    let (team, (base, _)) = (Team::on(crate::authorisation::world::server().await).await, site().await);
    let at =
        |path| Program { client: team.app.anonymous(), id: format!("{base}{path}"), secret: String::new() };
    assert!(at("/client.json").is_let_in(&at("/client.json").connect(&team).await).await);
    for other in ["/copy.json", "/moved", "/"] {
        team.admin
            .post("/api/grant-requests", json!({ "request": at(other).request(&[]) }))
            .await
            .refused(400, "INVALID_INPUT");
    }
}

#[tokio::test]
async fn a_metadata_address_is_guarded_like_a_webhook() {
    let (team, (base, asked)) = (Team::start().await, site().await);
    for base in [base.clone(), base.replace("http:", "https:"), base.replace("127.0.0.1", "localhost")] {
        let program = Program {
            client: team.app.anonymous(),
            id: format!("{base}/client.json"),
            secret: String::new(),
        };
        let refusal = team
            .admin
            .post("/api/grant-requests", json!({ "request": program.request(&[]) }))
            .await
            .refused(400, "INVALID_INPUT");
        assert!(refusal.contains("private"), "{refusal}");
    }
    assert_eq!(asked.load(Ordering::Relaxed), 0);
}
