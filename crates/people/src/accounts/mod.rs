//! Accounts, and the ways in which their holders prove who they are.

mod caller;
mod credentials;
pub mod identities;
mod passwords;
pub mod resets;
mod routes;
pub mod sessions;
mod store;
pub mod tokens;

use std::net::IpAddr;

use axum::http::HeaderMap;
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Phrase, Refusal,
    accounts::{AccountChange, Login, Registration, User, UserKind, check_email, check_password},
    ids::{SessionId, UserId},
    languages, limits, phrase, text,
};
use waggle_db::{Conn, Tx};
use waggle_language::Language;
use waggle_platform::{App, Result, error::Found, jobs::Handler, reader};

pub(crate) use self::caller::authorization;
use self::passwords::Asker;
pub use self::{
    caller::{Caller, Claimant, Person, access_topic},
    credentials::{Credential, guest_token},
    routes::routes,
    store::{any_person, user},
};

/// The name of a deleted account. It is stored in English.
pub const DELETED: Phrase = phrase!("name-deleted-account");

pub fn jobs() -> Vec<Handler> {
    vec![Handler::of::<resets::ResetMail>()]
}

/// A registration that is checked and hashed, which is too slow to do inside a transaction.
pub struct Applicant {
    name: String,
    email: String,
    password_hash: String,
}

impl Applicant {
    pub async fn new(app: &App, input: &Registration) -> Result<Self> {
        let (email, name) = (check_email(&input.email)?, text::required("name", &input.name, limits::NAME)?);
        check_password(&input.password)?;
        if store::by_email(&mut app.db.read().await?, &text::fold(&email)).await?.is_some() {
            return Err(email_taken().into());
        }
        Ok(Self {
            name,
            email,
            password_hash: passwords::hash(Asker::Stranger, input.password.clone()).await?,
        })
    }

    pub async fn admit(self, tx: &mut Tx) -> Result<User> {
        let (id, created_at) = (Uuid::new_v4().into(), tx.now());
        let user = User {
            id,
            kind: UserKind::Person,
            name: self.name,
            email: Some(self.email),
            language: first_language(),
            created_at,
        };
        if !store::insert(tx, &user, Some(&self.password_hash)).await? {
            return Err(email_taken().into());
        }
        Ok(user)
    }
}

/// A new account's: the one that it was made in.
fn first_language() -> Option<String> {
    reader::asked().map(|language| language.tag().into())
}

fn email_taken() -> Refusal {
    ErrorCode::EmailTaken.because(phrase!("email-taken"))
}

/// Makes a user who has no email or password: a guest or an agent.
pub async fn add_user(tx: &mut Tx, id: UserId, kind: UserKind, name: String) -> Result<User> {
    let user = User { id, kind, name, email: None, language: None, created_at: tx.now() };
    store::insert(tx, &user, None).await?;
    Ok(user)
}

async fn log_in(app: &App, peer: IpAddr, headers: &HeaderMap, input: Login) -> Result<sessions::SignedIn> {
    let email_key = text::fold(&text::required("email", &input.email, limits::EMAIL)?);
    let (id, hash) = store::by_email(&mut app.db.read().await?, &email_key).await?.unzip();
    let device = id.and_then(|id| sessions::known_device(app, headers, id));
    let asker = count_attempt(app, peer, &email_key, device.zip(id))?;
    let matches = passwords::verify(asker, input.password, hash.flatten()).await?;
    let wrong = || ErrorCode::Unauthenticated.because(phrase!("sign-in-wrong"));
    let id = id.filter(|_| matches).ok_or_else(wrong)?;

    let mut tx = app.db.write().await?;
    let user = user(&mut tx, id).await?.ok_or_else(wrong)?;
    let signed_in = sessions::start(app, &mut tx, user).await?;
    tx.commit().await?;
    Ok(signed_in)
}

/// Counts a try at a password. Others at its address cannot use up the tries of a device that the account knows.
fn count_attempt(
    app: &App,
    peer: IpAddr,
    email_key: &str,
    known: Option<(SessionId, UserId)>,
) -> Result<Asker, Refusal> {
    match known {
        Some((device, account)) => app.rates.check_known_device(device.0, account).map(|()| Asker::Known),
        None => app.rates.check_password_attempt(peer, email_key).map(|()| Asker::Stranger),
    }
}

async fn change(app: &App, caller: &Caller, peer: IpAddr, change: AccountChange) -> Result<User> {
    caller.check_whole_account()?;
    let name = change.name.map(|name| text::required("name", &name, limits::NAME)).transpose()?;
    let language = change.language.map(|tag| languages::checked_tag("language", &tag)).transpose()?;
    let hash = match change.password {
        Some(new) => Some(new_password(app, caller, peer, change.current_password, new).await?),
        None => None,
    };
    let mut tx = app.db.write().await?;
    store::update(&mut tx, caller.id(), name.as_deref(), hash.as_deref()).await?;
    if let Some(language) = language {
        store::set_language(&mut tx, caller.id(), &language).await?;
    }
    if hash.is_some() {
        sessions::end_all(&mut tx, caller.id(), caller.session()).await?;
    }
    let user = user(&mut tx, caller.id()).await?.found(phrase!("no-account"))?;
    tx.commit().await?;
    Ok(user)
}

/// The hash of `new`, if the caller knows their current password.
async fn new_password(
    app: &App,
    caller: &Caller,
    peer: IpAddr,
    current: Option<String>,
    new: String,
) -> Result<String> {
    if caller.reach.is_limited() {
        return Err(Refusal::forbidden(phrase!("token-cannot-change-password")).into());
    }
    check_password(&new)?;
    let email_key = text::fold(caller.user.email.as_deref().unwrap_or_default());
    let asker = count_attempt(app, peer, &email_key, caller.session().zip(Some(caller.id())))?;
    let hash = store::by_email(&mut app.db.read().await?, &email_key).await?.and_then(|(_, hash)| hash);
    if !passwords::verify(asker, current.unwrap_or_default(), hash).await? {
        return Err(Refusal::invalid("currentPassword", phrase!("password-wrong")).into());
    }
    passwords::hash(asker, new).await
}

/// Ends every way in which this user could sign in, on open sockets too. Their name stays on what they wrote.
pub async fn deactivate(tx: &mut Tx, user: UserId) -> Result<()> {
    tx.wake(access_topic(user));
    store::set_active(tx, user, false).await
}

/// That of the account, if it is still active.
pub async fn language_of(conn: &mut Conn, id: Option<UserId>) -> Result<Language> {
    Ok(store::users(conn, Vec::from_iter(id)).await?.values().next().map(Language::of).unwrap_or_default())
}

/// That of the account with this address, if there is one and it has any.
pub(crate) async fn language_at(conn: &mut Conn, email: &str) -> Result<Option<Language>> {
    let Some((id, _)) = store::by_email(conn, &text::fold(email)).await? else { return Ok(None) };
    Ok(user(conn, id).await?.and_then(|user| Language::nearest(&user.language?)))
}

/// Lets a guest in who may have been deactivated.
pub async fn readmit(tx: &mut Tx, guest: UserId) -> Result<User> {
    store::set_active(tx, guest, true).await?;
    user(tx, guest).await?.found(phrase!("no-guest"))
}

/// Deactivates the user, and forgets their name, email and password.
pub async fn erase(tx: &mut Tx, user: UserId) -> Result<()> {
    // This locks the account before its sessions, as a sign-on that takes it over does.
    store::forget_password(tx, user).await?;
    sessions::end_all(tx, user, None).await?;
    tokens::revoke_all(tx, user).await?;
    store::erase(tx, user, &Language::english().say(&DELETED)).await?;
    deactivate(tx, user).await
}

/// These are few, so they go in one step, and none is left for another.
pub async fn prune(tx: &mut Tx) -> Result<u64> {
    tokens::delete_expired(tx).await?;
    store::delete_old_resets(tx, resets::LIFE).await?;
    store::delete_expired(tx, sessions::IDLE_LIFE).await?;
    Ok(0)
}
