//! An OpenID Connect provider, by the authorisation code flow with PKCE.
//!
//! The `openidconnect` crate would add 31 crates and 180,000 lines to the build, among them older copies of `rsa`,
//! `sha2` and `rand`. Tokens are checked here by `jsonwebtoken`, which the server has anyway.

use std::{fmt, time::Duration};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use jsonwebtoken::{DecodingKey, Validation, jwk::Jwk};
use reqwest::{Client, RequestBuilder, Url, header::CONTENT_TYPE};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::http;

const DEADLINE: Duration = Duration::from_secs(15);
const LARGEST_REPLY: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("its {0} could not be reached")]
    Unreachable(&'static str),
    #[error("its {0} answered {1}")]
    Refused(&'static str, u16),
    #[error("its {0} answered with something else than OpenID Connect describes")]
    Malformed(&'static str),
    #[error("it calls itself {0}, which is not the issuer that is set")]
    OtherIssuer(String),
    #[error("its ID token is not valid: {0}")]
    Token(&'static str),
}

#[derive(Clone)]
pub struct Provider {
    http: Client,
    pub issuer: String,
    client_id: String,
    client_secret: Option<String>,
}

impl fmt::Debug for Provider {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Provider").field("issuer", &self.issuer).finish_non_exhaustive()
    }
}

/// The values that tie the two halves of one sign-in together.
pub struct Attempt {
    pub redirect_uri: String,
    pub state: String,
    pub nonce: String,
    pub verifier: String,
}

#[derive(Debug, Deserialize)]
pub struct Identity {
    #[serde(rename = "sub")]
    pub subject: String,
    pub name: Option<String>,
    pub email: Option<String>,
    /// Some providers send the word, and not the boolean.
    #[serde(default)]
    email_verified: Value,
    /// Entra's optional claim in its place: the owner of the address's domain is verified.
    #[serde(default)]
    xms_edov: Value,
    nonce: Option<String>,
}

impl Identity {
    pub fn email_is_verified(&self) -> bool {
        let claim = if self.email_verified.is_null() { &self.xms_edov } else { &self.email_verified };
        *claim == true
            || *claim == 1
            || claim.as_str().is_some_and(|word| ["true", "True", "1"].contains(&word))
    }

    /// It has an email, and the provider says neither that it is verified nor that it is not.
    pub fn lacks_verdict(&self) -> bool {
        self.email.is_some() && self.email_verified.is_null() && self.xms_edov.is_null()
    }
}

#[derive(Deserialize)]
pub struct Endpoints {
    issuer: String,
    authorization_endpoint: String,
    token_endpoint: String,
    userinfo_endpoint: Option<String>,
    jwks_uri: String,
}

#[derive(Deserialize)]
struct Tokens {
    id_token: String,
    access_token: String,
}

#[derive(Deserialize)]
struct Keys {
    keys: Vec<Value>,
}

impl Provider {
    pub fn new(issuer: String, client_id: String, client_secret: Option<String>) -> reqwest::Result<Self> {
        Ok(Self { http: http::client(DEADLINE).build()?, issuer, client_id, client_secret })
    }

    /// Read afresh for each sign-in, as the keys are, so that a change at the provider needs no restart.
    pub async fn discover(&self) -> Result<Endpoints, Error> {
        let issuer = self.issuer.trim_end_matches('/');
        let request = self.http.get(format!("{issuer}/.well-known/openid-configuration"));
        match fetch::<Endpoints>("discovery document", request).await? {
            endpoints if endpoints.issuer.trim_end_matches('/') == issuer => Ok(endpoints),
            endpoints => Err(Error::OtherIssuer(endpoints.issuer)),
        }
    }

    /// Where to send the browser.
    pub async fn sign_in_url(&self, attempt: &Attempt) -> Result<String, Error> {
        let parameters = [
            ("response_type", "code"),
            ("scope", "openid email profile"),
            ("client_id", &self.client_id),
            ("redirect_uri", &attempt.redirect_uri),
            ("state", &attempt.state),
            ("nonce", &attempt.nonce),
            ("code_challenge", &BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&attempt.verifier))),
            ("code_challenge_method", "S256"),
        ];
        let url = Url::parse_with_params(&self.discover().await?.authorization_endpoint, parameters).ok();
        let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(String::from).ok_or(Error::Malformed("discovery document"))
    }

    /// Who signed in, from the code that the browser brought back.
    pub async fn identity(&self, attempt: &Attempt, code: &str) -> Result<Identity, Error> {
        let endpoints = self.discover().await?;
        let tokens: Tokens = fetch("token endpoint", self.exchange(&endpoints, attempt, code)).await?;
        let keys = fetch("key set", self.http.get(&endpoints.jwks_uri)).await?;
        let identity = self.verify(&tokens.id_token, keys, &endpoints.issuer)?;
        if identity.nonce.as_ref() != Some(&attempt.nonce) {
            return Err(Error::Token("it is for another sign-in"));
        }
        let Some(userinfo) = endpoints.userinfo_endpoint.filter(|_| identity.email.is_none()) else {
            return Ok(identity);
        };
        let fuller: Identity =
            fetch("user info", self.http.get(userinfo).bearer_auth(tokens.access_token)).await?;
        if fuller.subject == identity.subject { Ok(fuller) } else { Err(Error::Malformed("user info")) }
    }

    fn exchange(&self, endpoints: &Endpoints, attempt: &Attempt, code: &str) -> RequestBuilder {
        let escape = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.append_pair("grant_type", "authorization_code").append_pair("code", code);
        form.append_pair("redirect_uri", &attempt.redirect_uri)
            .append_pair("code_verifier", &attempt.verifier);
        let mut request = self.http.post(&endpoints.token_endpoint);
        match &self.client_secret {
            Some(secret) => request = request.basic_auth(escape(&self.client_id), Some(escape(secret))),
            None => _ = form.append_pair("client_id", &self.client_id),
        }
        request.header(CONTENT_TYPE, "application/x-www-form-urlencoded").body(form.finish())
    }

    fn verify(&self, token: &str, keys: Keys, issuer: &str) -> Result<Identity, Error> {
        let header = jsonwebtoken::decode_header(token).map_err(|_| Error::Token("it is no JWT"))?;
        let mut validation = Validation::new(header.alg);
        validation.set_issuer(&[issuer]);
        validation.set_audience(&[&self.client_id]);
        validation.set_required_spec_claims(&["exp", "iss", "aud", "sub"]);
        // A key of a kind that is not known here is passed over, and so is a symmetric one, which is no secret.
        let public = keys.keys.into_iter().filter(|key| key["kty"] != "oct");
        public
            .filter_map(|key| DecodingKey::from_jwk(&serde_json::from_value::<Jwk>(key).ok()?).ok())
            .find_map(|key| jsonwebtoken::decode(token, &key, &validation).ok())
            .map(|token| token.claims)
            .ok_or(Error::Token("its signature, issuer, audience or time is wrong"))
    }
}

async fn fetch<T: DeserializeOwned>(what: &'static str, request: RequestBuilder) -> Result<T, Error> {
    let response = request.send().await.map_err(|_| Error::Unreachable(what))?;
    if !response.status().is_success() {
        return Err(Error::Refused(what, response.status().as_u16()));
    }
    let body = http::read_body(response, LARGEST_REPLY).await.map_err(|_| Error::Unreachable(what))?;
    serde_json::from_slice(&body).map_err(|_| Error::Malformed(what))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn entra_s_claim_counts_only_where_the_standard_one_is_absent() {
        for (mut claims, verified) in [
            (json!({ "xms_edov": true }), true),
            (json!({ "xms_edov": "1" }), true),
            (json!({ "xms_edov": false }), false),
            (json!({ "xms_edov": true, "email_verified": false }), false),
            (json!({}), false),
        ] {
            claims["sub"] = json!("ada");
            assert_eq!(Identity::deserialize(&claims).unwrap().email_is_verified(), verified, "{claims}");
        }
    }
}
