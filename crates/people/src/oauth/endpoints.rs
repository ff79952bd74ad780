//! What OAuth clients call. The standards fix these shapes, so they keep neither the API's conventions nor its document.

use axum::{
    Json, Router,
    extract::Request,
    http::{HeaderMap, StatusCode, header::WWW_AUTHENTICATE},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use uuid::Uuid;
use waggle_core::phrase;
use waggle_platform::{App, Error, http::read_body};

use super::{
    Fields, SCOPE, Site,
    clients::{self, METHODS, Metadata},
    store,
    tokens::{self, Asker},
};
use crate::accounts::authorization;

const GRANT_TYPES: [&str; 2] = ["authorization_code", "refresh_token"];

/// `/oauth/authorize` is a screen of the web app.
pub fn endpoints() -> Router<App> {
    Router::new()
        .route("/.well-known/oauth-protected-resource", get(resource))
        .route("/.well-known/oauth-protected-resource/mcp", get(resource))
        .route("/.well-known/oauth-authorization-server", get(server))
        .route("/oauth/register", post(register))
        .route("/oauth/token", post(token))
        .route("/oauth/revoke", post(revoke))
}

pub enum Fault {
    /// An OAuth error code, and a sentence for the client's developer.
    Refused(&'static str, &'static str),
    Server(Error),
}

impl Fault {
    pub fn grant(sentence: &'static str) -> Self {
        Self::Refused("invalid_grant", sentence)
    }
}

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Server(error.into())
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        let (code, sentence) = match self {
            Self::Refused(code, sentence) => (code, sentence),
            Self::Server(error) => return error.into_response(),
        };
        let body = Json(json!({ "error": code, "error_description": sentence }));
        match code {
            "invalid_client" => {
                (StatusCode::UNAUTHORIZED, [(WWW_AUTHENTICATE, r#"Basic realm="Waggle""#)], body)
                    .into_response()
            }
            _ => (StatusCode::BAD_REQUEST, body).into_response(),
        }
    }
}

async fn resource(app: App, headers: HeaderMap) -> Json<Value> {
    let site = Site::of(&app, &headers);
    Json(json!({
        "resource": site.resource(),
        "resource_name": "Waggle",
        "authorization_servers": [site.0],
        "scopes_supported": [SCOPE],
        "bearer_methods_supported": ["header"],
    }))
}

async fn server(app: App, headers: HeaderMap) -> Json<Value> {
    let Site(issuer) = Site::of(&app, &headers);
    Json(json!({
        "issuer": issuer,
        "authorization_endpoint": format!("{issuer}/oauth/authorize"),
        "token_endpoint": format!("{issuer}/oauth/token"),
        "registration_endpoint": format!("{issuer}/oauth/register"),
        "revocation_endpoint": format!("{issuer}/oauth/revoke"),
        "scopes_supported": [SCOPE],
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": GRANT_TYPES,
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": METHODS,
        "revocation_endpoint_auth_methods_supported": METHODS,
        "client_id_metadata_document_supported": true,
        "authorization_response_iss_parameter_supported": true,
    }))
}

async fn body(request: Request) -> Result<Vec<u8>, Fault> {
    let read = read_body(request, clients::LARGEST, phrase!("body-too-large")).await;
    read.map_err(|_| Fault::Refused("invalid_request", "The body was cut off, or is larger than 16 KiB."))
}

async fn register(app: App, request: Request) -> Result<(StatusCode, Json<Value>), Fault> {
    let unsound = |sentence| Fault::Refused("invalid_client_metadata", sentence);
    let mut metadata: Metadata = serde_json::from_slice(&body(request).await?)
        .map_err(|_| unsound("Send the client's metadata as JSON."))?;
    let method = metadata.token_endpoint_auth_method.get_or_insert("client_secret_basic".into()).clone();
    if !METHODS.contains(&method.as_str()) {
        return Err(unsound(
            "The token_endpoint_auth_method is none, client_secret_post or client_secret_basic.",
        ));
    }
    if !metadata.has_sound_redirects() {
        let sentence = "Give 1 to 20 redirect_uris, each on HTTPS, on loopback or in an app's own scheme.";
        return Err(Fault::Refused("invalid_redirect_uri", sentence));
    }
    let id = Uuid::new_v4();
    metadata.client_id = Some(id.to_string());
    let mut tx = app.db.write().await?;
    store::insert_client(&mut tx, id, &metadata).await?;
    tx.commit().await?;
    let mut reply = json!(metadata);
    reply["client_id_issued_at"] = json!(app.db.now().millis() / 1_000);
    (reply["grant_types"], reply["response_types"], reply["scope"]) =
        (json!(GRANT_TYPES), json!(["code"]), json!(SCOPE));
    if method != "none" {
        (reply["client_secret"], reply["client_secret_expires_at"]) =
            (json!(clients::secret(&app, &id.to_string())), json!(0));
    }
    Ok((StatusCode::CREATED, Json(reply)))
}

/// The ids and secrets that this server makes are the same with and without a form's escapes.
fn asker(headers: &HeaderMap, fields: &Fields) -> Result<Asker, Fault> {
    let basic = authorization(headers, "basic")
        .and_then(|pair| String::from_utf8(BASE64_STANDARD.decode(pair).ok()?).ok());
    let (id, secret) = basic.as_deref().and_then(|pair| pair.split_once(':')).unzip();
    let id = fields
        .get("client_id")
        .or(id)
        .ok_or(Fault::Refused("invalid_client", "The client_id is missing."))?;
    Ok(Asker { client_id: id.into(), secret: secret.or(fields.get("client_secret")).map(String::from) })
}

async fn token(app: App, headers: HeaderMap, request: Request) -> Result<Json<Value>, Fault> {
    let fields = Fields::parse(&body(request).await?);
    tokens::exchange(&app, &Site::of(&app, &headers), &asker(&headers, &fields)?, &fields).await.map(Json)
}

async fn revoke(app: App, headers: HeaderMap, request: Request) -> Result<(), Fault> {
    let fields = Fields::parse(&body(request).await?);
    tokens::revoke(
        &app,
        &Site::of(&app, &headers),
        &asker(&headers, &fields)?,
        fields.get("token").unwrap_or_default(),
    )
    .await
}
