//! Who may make an account: anyone, the invited, or whoever has the link for the first one.

mod single_sign_on;

use axum::http::StatusCode;
use uuid::Uuid;
use waggle_core::{
    ErrorCode,
    accounts::{Registration, ServerInfo, Session, Signup},
    ids::InviteId,
    phrase,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{
    App, Result,
    http::{Json, Routes},
    routes,
};

pub use self::single_sign_on::SingleSignOn;
use crate::{
    accounts::{
        self, Applicant,
        sessions::{self, SignedIn},
    },
    hives::invites,
};

const FIRST_ACCOUNT: &str = "first account";

pub fn routes() -> Routes {
    Routes::new().merge(routes!(get_server)).merge(routes!(register)).merge(single_sign_on::routes())
}

/// Read what a sign-in page needs
#[utoipa::path(get, path = "/api/server", security(()), responses((status = 200, body = ServerInfo)))]
async fn get_server(app: App) -> Json<ServerInfo> {
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").into(),
        signup: *app.state::<Signup>(),
        public_url: app.settings.public_url.clone(),
        local_only: app.settings.local_only,
        single_sign_on: app.state::<Option<SingleSignOn>>().as_ref().map(|sign_on| sign_on.name.clone()),
        mail: app.settings.mail.is_some(),
        machine_translation: app.settings.chat.is_some(),
    })
}

/// Make an account
#[utoipa::path(post, path = "/api/auth/register", security(()), responses((status = 201, body = Session)))]
async fn register(app: App, Json(input): Json<Registration>) -> Result<(StatusCode, SignedIn)> {
    Ok((StatusCode::CREATED, sign_up(&app, input).await?))
}

async fn sign_up(app: &App, input: Registration) -> Result<SignedIn> {
    // Before the hash, so that refusals cannot fill its queue.
    check_admitted(app, &mut app.db.read().await?, input.invite.as_deref()).await?;
    let applicant = Applicant::new(app, &input).await?;
    let mut tx = app.db.write().await?;
    let invite = admit(app, &mut tx, input.invite.as_deref()).await?;
    let user = applicant.admit(&mut tx).await?;
    if let Some(invite) = invite {
        invites::admit(&mut tx, invite, user.id).await?;
    }
    let signed_in = sessions::start(app, &mut tx, user).await?;
    tx.commit().await?;
    Ok(signed_in)
}

/// Like [`check_admitted`], under the lock that lets one account alone be the first.
async fn admit(app: &App, tx: &mut Tx, invite: Option<&str>) -> Result<Option<InviteId>> {
    if invite.is_some_and(|token| is_for_first(app, token)) {
        tx.lock(FIRST_ACCOUNT).await?;
    }
    check_admitted(app, tx, invite).await
}

/// Refuses a newcomer who may have no account, and otherwise gives their invitation to a hive, if they have one.
async fn check_admitted(app: &App, conn: &mut Conn, invite: Option<&str>) -> Result<Option<InviteId>> {
    let refuse = |sentence| ErrorCode::InviteRequired.because(sentence).into();
    match invite.map(str::trim).filter(|token| !token.is_empty()) {
        None if *app.state::<Signup>() == Signup::Open => Ok(None),
        None => Err(refuse(phrase!("sign-up-by-invitation"))),
        Some(token) if is_for_first(app, token) => match accounts::any_person(conn).await? {
            true => Err(refuse(phrase!("first-account-exists"))),
            false => Ok(None),
        },
        Some(token) => match invites::open(app, conn, token).await? {
            None => Err(refuse(phrase!("invitation-gone"))),
            invite => Ok(invite),
        },
    }
}

fn is_for_first(app: &App, token: &str) -> bool {
    app.signer.verify::<Uuid>(FIRST_ACCOUNT, token.trim()).is_some()
}

/// The link that makes the first account, for as long as there is none.
pub async fn first_account_link(app: &App) -> Result<Option<String>> {
    let taken = accounts::any_person(&mut app.db.read().await?).await?;
    Ok((!taken).then(|| app.url(&format!("/setup/{}", app.signer.sign(FIRST_ACCOUNT, Uuid::new_v4())))))
}
