//! Stands in for a push service and the one browser behind it. It refuses what RFC 8030, 8291 and 8292 have it refuse.

use std::sync::{Arc, Mutex};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode},
    routing::post,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use hkdf::Hkdf;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use p256::{PublicKey, SecretKey, ecdh::diffie_hellman, elliptic_curve::sec1::ToSec1Point};
use ring::aead;
use serde_json::{Value, json};
use sha2::Sha256;
use tokio::net::TcpListener;

use crate::{Client, Reply, text};

const AUTH_SECRET: [u8; 16] = [7; 16];

#[derive(Default)]
struct State {
    /// The `applicationServerKey` that the subscription is restricted to.
    server_key: String,
    fails_with: Option<StatusCode>,
    shown: Vec<Value>,
}

pub struct PushService {
    origin: String,
    state: Arc<Mutex<State>>,
}

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[9; 32]).unwrap()
}

impl PushService {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (origin, state) =
            (format!("http://{}", listener.local_addr().unwrap()), Arc::<Mutex<State>>::default());
        let (audience, shared) = (origin.clone(), state.clone());
        let take = move |headers: HeaderMap, body: Bytes| async move {
            let mut state = shared.lock().unwrap();
            let header =
                |name: &str| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
            match state.fails_with {
                Some(status) => status,
                None if !is_signed(header("authorization"), &state.server_key, &audience) => {
                    StatusCode::FORBIDDEN
                }
                None if body.len() > 4_096 => StatusCode::PAYLOAD_TOO_LARGE,
                None if header("ttl").parse::<u32>().is_err()
                    || header("content-encoding") != "aes128gcm" =>
                {
                    StatusCode::BAD_REQUEST
                }
                None => {
                    state.shown.push(serde_json::from_slice(&open(&body)).unwrap());
                    StatusCode::CREATED
                }
            }
        };
        tokio::spawn(axum::serve(listener, Router::new().route("/push/device", post(take))).into_future());
        Self { origin, state }
    }

    /// As the web app does.
    pub async fn subscribe(&self, person: &Client) -> Reply {
        let settings = person.get("/api/me/push").await.ok();
        self.state.lock().unwrap().server_key = text(&settings["applicationServerKey"]).into();
        let key = BASE64.encode(browser_key().public_key().to_sec1_point(false));
        let keys = json!({ "p256dh": key, "auth": BASE64.encode(AUTH_SECRET) });
        let subscription = json!({ "endpoint": format!("{}/push/device", self.origin), "expirationTime": null, "keys": keys });
        person.post("/api/me/push/subscriptions", subscription).await
    }

    pub fn fail_with(&self, status: Option<u16>) {
        self.state.lock().unwrap().fails_with = status.map(|status| StatusCode::from_u16(status).unwrap());
    }

    /// What the browser has decrypted.
    pub fn shown(&self) -> Vec<Value> {
        self.state.lock().unwrap().shown.clone()
    }
}

fn is_signed(authorization: &str, server_key: &str, audience: &str) -> bool {
    let Some((token, key)) = authorization.strip_prefix("vapid t=").and_then(|rest| rest.split_once(", k="))
    else {
        return false;
    };
    let point = BASE64.decode(key).unwrap();
    let verifier =
        DecodingKey::from_ec_components(&BASE64.encode(&point[1..33]), &BASE64.encode(&point[33..])).unwrap();
    let mut rules = Validation::new(Algorithm::ES256);
    rules.set_audience(&[audience]);
    rules.set_required_spec_claims(&["aud", "exp", "sub"]);
    let within_a_day =
        |claims: Value| claims["exp"].as_u64().unwrap() <= jsonwebtoken::get_current_timestamp() + 24 * 3_600;
    key == server_key
        && jsonwebtoken::decode(token, &verifier, &rules).is_ok_and(|token| within_a_day(token.claims))
}

fn open(body: &[u8]) -> Vec<u8> {
    let (salt, sender, mut record) =
        (&body[..16], &body[21..21 + body[20] as usize], body[21 + body[20] as usize..].to_vec());
    let shared = diffie_hellman(
        browser_key().to_nonzero_scalar(),
        PublicKey::from_sec1_bytes(sender).unwrap().as_affine(),
    );
    let (own, mut material, mut key, mut nonce) =
        (browser_key().public_key().to_sec1_point(false), [0; 32], [0; 16], [0; 12]);
    let context = [b"WebPush: info\0", own.as_bytes(), sender].concat();
    Hkdf::<Sha256>::new(Some(&AUTH_SECRET), shared.raw_secret_bytes())
        .expand(&context, &mut material)
        .unwrap();
    let keys = Hkdf::<Sha256>::new(Some(salt), &material);
    keys.expand(b"Content-Encoding: aes128gcm\0", &mut key).unwrap();
    keys.expand(b"Content-Encoding: nonce\0", &mut nonce).unwrap();
    let key = aead::LessSafeKey::new(aead::UnboundKey::new(&aead::AES_128_GCM, &key).unwrap());
    let padded = key
        .open_in_place(aead::Nonce::assume_unique_for_key(nonce), aead::Aad::empty(), &mut record)
        .unwrap();
    padded.strip_suffix(&[2]).expect("one last record").to_vec()
}
