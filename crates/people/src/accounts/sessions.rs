//! Signed-in devices: the rotating refresh cookie, and one-time sign-in links.

use std::time::Duration;

use axum::{
    http::{HeaderMap, header::SET_COOKIE},
    response::{AppendHeaders, IntoResponse, Response},
};
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Refusal,
    accounts::{Session, SignInLink, User},
    ids::{SessionId, UserId},
    phrase,
};
use waggle_db::Tx;
use waggle_platform::{
    App, Result,
    error::unauthenticated,
    http::{IdempotencyKey, Json, cookies},
};

use super::{Caller, access_topic, credentials, store};

/// A device that is not used for this long is signed out.
pub(super) const IDLE_LIFE: Duration = Duration::from_secs(60 * 24 * 3_600);
/// Tabs that refresh at once all send the same cookie. After this long, an old cookie can only be a copy.
const GRACE: Duration = Duration::from_secs(60);
const GRACE_ROTATIONS: i64 = 10;
const DEVICE_LIFE: Duration = Duration::from_secs(365 * 24 * 3_600);
const LINK_LIFE: Duration = Duration::from_secs(24 * 3_600);
const LINK_PURPOSE: &str = "sign-in link";
pub(super) const COOKIE: &str = "waggle_refresh";

/// The reply that signs a device in.
pub struct SignedIn {
    session: Session,
    cookies: [String; 2],
}

impl IntoResponse for SignedIn {
    fn into_response(self) -> Response {
        (AppendHeaders(self.cookies.map(|cookie| (SET_COOKIE, cookie))), Json(self.session)).into_response()
    }
}

/// What the cookie says.
#[derive(Clone, Copy)]
pub(super) struct RefreshToken {
    session: SessionId,
    generation: i64,
}

impl RefreshToken {
    pub fn read(app: &App, headers: &HeaderMap) -> Option<Self> {
        let (generation, signed) = cookies::get(headers, COOKIE)?.split_once('.')?;
        let generation = generation.parse().ok()?;
        Some(Self { session: app.signer.verify(&Self::purpose(generation), signed)?, generation })
    }

    fn purpose(generation: i64) -> String {
        format!("refresh {generation}")
    }

    fn sign_in(self, app: &App, user: User) -> Result<SignedIn> {
        let signed = app.signer.sign(&Self::purpose(self.generation), self.session);
        let device = device_cookie(user.id);
        Ok(SignedIn {
            cookies: [
                cookies::set(app, COOKIE, &format!("{}.{signed}", self.generation), IDLE_LIFE),
                cookies::set(app, &device, &app.signer.sign(&device, self.session), DEVICE_LIFE),
            ],
            session: Session { token: credentials::jwt(app, user.id, self.session)?, user },
        })
    }
}

/// The name, and the purpose of the signature, of a cookie that outlasts a sign-out and opens nothing.
fn device_cookie(user: UserId) -> String {
    format!("waggle_device_{}", user.0.simple())
}

/// The last session of this device, if it has ever signed in to the account.
pub(super) fn known_device(app: &App, headers: &HeaderMap, user: UserId) -> Option<SessionId> {
    let name = device_cookie(user);
    app.signer.verify(&name, cookies::get(headers, &name)?)
}

pub async fn start(app: &App, tx: &mut Tx, user: User) -> Result<SignedIn> {
    let token = RefreshToken { session: Uuid::new_v4().into(), generation: 0 };
    store::insert_session(tx, token.session, user.id).await?;
    token.sign_in(app, user)
}

pub(super) async fn refresh(app: &App, token: RefreshToken) -> Result<SignedIn> {
    let mut tx = app.db.write().await?;
    store::rotate_session(&mut tx, token.session, token.generation, IDLE_LIFE).await?;
    let (generation, rotated_at) =
        store::session(&mut tx, token.session).await?.ok_or_else(unauthenticated)?;
    if tx.now().since(rotated_at) > GRACE || generation - token.generation > GRACE_ROTATIONS {
        delete(&mut tx, token.session).await?;
    }
    let user = store::users_of_sessions(&mut tx, vec![token.session]).await?.remove(&token.session);
    tx.commit().await?;
    RefreshToken { generation, ..token }.sign_in(app, user.ok_or_else(unauthenticated)?)
}

pub(super) async fn log_out(app: &App, token: Option<RefreshToken>, caller: Option<Caller>) -> Result<()> {
    let mut tx = app.db.write().await?;
    for session in
        token.map(|token| token.session).into_iter().chain(caller.and_then(|caller| caller.session()))
    {
        delete(&mut tx, session).await?;
    }
    Ok(tx.commit().await?)
}

async fn delete(tx: &mut Tx, session: SessionId) -> Result<()> {
    if let Some(user) = store::delete_session(tx, session).await? {
        tx.wake(access_topic(user));
    }
    Ok(())
}

/// Signs out every device but `kept`, and voids the user's sign-in and reset links.
pub(super) async fn end_all(tx: &mut Tx, user: UserId, kept: Option<SessionId>) -> Result<()> {
    tx.wake(access_topic(user));
    store::delete_sessions(tx, user, kept).await
}

pub(super) async fn make_link(app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<SignInLink> {
    // Otherwise a leaked API token could be turned into a session, which revoking the token would not end.
    if caller.session().is_none() {
        return Err(Refusal::forbidden(phrase!("token-cannot-make-link")).into());
    }
    let mut tx = app.db.write().await?;
    let (claim, expires_at) = (idempotency.claim(&mut tx, &()).await?, tx.now() + LINK_LIFE);
    if claim.is_new {
        store::insert_link(&mut tx, claim.id(), caller.id(), expires_at).await?;
    }
    tx.commit().await?;
    let token = app.signer.sign(LINK_PURPOSE, claim.id::<Uuid>());
    Ok(SignInLink { url: app.url(&format!("/welcome/{token}")), token, expires_at })
}

pub(super) async fn redeem_link(app: &App, token: &str) -> Result<SignedIn> {
    let spent = || ErrorCode::NotFound.because(phrase!("sign-in-link-spent"));
    let link = app.signer.verify(LINK_PURPOSE, token).ok_or_else(spent)?;
    let mut tx = app.db.write().await?;
    let id = store::take_link(&mut tx, link).await?.ok_or_else(spent)?;
    let user = store::user(&mut tx, id).await?.ok_or_else(spent)?;
    let signed_in = start(app, &mut tx, user).await?;
    tx.commit().await?;
    Ok(signed_in)
}
