//! Signing in and out, and one's own account.

use std::time::Duration;

use axum::{
    http::{HeaderMap, StatusCode, header::SET_COOKIE},
    response::IntoResponse,
};
use waggle_core::accounts::{AccountChange, Login, NewPassword, ResetRequest, Session, SignInLink, User};
use waggle_platform::{
    App, Result,
    error::unauthenticated,
    http::{Created, IdempotencyKey, Json, NoContent, Path, Peer, Routes, cookies, created},
    routes,
};

use super::{
    Caller, Person, resets,
    sessions::{self, RefreshToken, SignedIn},
};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(log_in))
        .merge(routes!(refresh_session))
        .merge(routes!(log_out))
        .merge(routes!(create_sign_in_link))
        .merge(routes!(redeem_sign_in_link))
        .merge(routes!(request_password_reset))
        .merge(routes!(reset_password))
        .merge(routes!(get_me, update_me))
}

/// Sign in
#[utoipa::path(post, path = "/api/auth/login", security(()), responses((status = 200, body = Session)))]
async fn log_in(app: App, peer: Peer, headers: HeaderMap, Json(input): Json<Login>) -> Result<SignedIn> {
    super::log_in(&app, peer.0, &headers, input).await
}

/// Get a new JWT
///
/// It takes the refresh cookie that signing in set, and replaces it.
#[utoipa::path(post, path = "/api/auth/refresh", security(()), responses((status = 200, body = Session)))]
async fn refresh_session(app: App, headers: HeaderMap) -> Result<SignedIn> {
    sessions::refresh(&app, RefreshToken::read(&app, &headers).ok_or_else(unauthenticated)?).await
}

/// Sign this device out
#[utoipa::path(post, path = "/api/auth/logout", security(()), responses((status = 204)))]
async fn log_out(app: App, caller: Option<Caller>, headers: HeaderMap) -> Result<impl IntoResponse> {
    sessions::log_out(&app, RefreshToken::read(&app, &headers), caller).await?;
    Ok(([(SET_COOKIE, cookies::set(&app, sessions::COOKIE, "", Duration::ZERO))], NoContent))
}

/// Ask for a password reset link by email
///
/// The answer is the same whether or not the account exists.
#[utoipa::path(post, path = "/api/auth/password-resets", security(()), responses((status = 202)))]
async fn request_password_reset(app: App, peer: Peer, Json(input): Json<ResetRequest>) -> Result<StatusCode> {
    resets::request(&app, peer.0, input).await.map(|()| StatusCode::ACCEPTED)
}

/// Set a new password with a reset link
#[utoipa::path(post, path = "/api/password-resets/{token}/redeem", security(()), responses((status = 200, body = Session)))]
async fn reset_password(
    app: App,
    Path(token): Path<String>,
    Json(input): Json<NewPassword>,
) -> Result<SignedIn> {
    resets::redeem(&app, &token, input).await
}

/// Make a link that signs you in once
#[utoipa::path(post, path = "/api/auth/sign-in-links", responses((status = 201, body = SignInLink)))]
async fn create_sign_in_link(
    app: App,
    person: Person,
    idempotency: IdempotencyKey,
) -> Result<Created<SignInLink>> {
    sessions::make_link(&app, &person, idempotency).await.map(created)
}

/// Sign in with a one-time link
#[utoipa::path(post, path = "/api/sign-in-links/{token}/redeem", security(()), responses((status = 200, body = Session)))]
async fn redeem_sign_in_link(app: App, Path(token): Path<String>) -> Result<SignedIn> {
    sessions::redeem_link(&app, &token).await
}

/// Read your account
#[utoipa::path(get, path = "/api/me", responses((status = 200, body = User)))]
async fn get_me(caller: Caller) -> Json<User> {
    Json(caller.user)
}

/// Change your name, language or password
#[utoipa::path(patch, path = "/api/me", responses((status = 200, body = User)))]
async fn update_me(
    app: App,
    caller: Caller,
    peer: Peer,
    Json(change): Json<AccountChange>,
) -> Result<Json<User>> {
    super::change(&app, &caller, peer.0, change).await.map(Json)
}
