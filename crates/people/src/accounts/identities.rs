//! Accounts that an OpenID Connect provider vouches for.

use uuid::Uuid;
use waggle_core::{
    ErrorCode,
    accounts::{User, UserKind, check_email},
    limits, phrase, text,
};
use waggle_db::Tx;
use waggle_platform::{Result, reader};
use waggle_providers::oidc::Identity;

use super::{sessions, store, tokens};
use crate::hives::members;

/// The account of someone who has been here before, by this provider or with the email that it has verified.
pub async fn holder(tx: &mut Tx, issuer: &str, identity: &Identity) -> Result<Option<User>> {
    tx.lock(&format!("identity:{}", identity.subject)).await?;
    if let Some(id) = store::user_of_identity(tx, issuer, &identity.subject).await? {
        // The provider may have begun to vouch for an email that it did not when the account was made.
        if let Some(email) = email(identity) {
            store::fill_in_email(tx, id, &email).await?;
        }
        return store::user(tx, id).await;
    }
    let Some(email) = email(identity) else { return Ok(None) };
    let Some((id, _)) = store::by_email(tx, &text::fold(&email)).await? else { return Ok(None) };
    // Waggle never checked that whoever registered this email owns it, so their ways in end here.
    // Hives are locked before the account, as when it is deleted.
    members::end_all_given_by(tx, id).await?;
    store::forget_password(tx, id).await?;
    sessions::end_all(tx, id, None).await?;
    tokens::confiscate_all(tx, id).await?;
    store::insert_identity(tx, issuer, &identity.subject, id).await?;
    store::user(tx, id).await
}

pub async fn register(tx: &mut Tx, issuer: &str, identity: &Identity) -> Result<User> {
    let mailbox = identity.email.as_deref().and_then(|email| email.split('@').next());
    let names =
        identity.name.as_deref().into_iter().chain(mailbox).map(|name| name.replace(char::is_control, ""));
    let name = names.map(|name| text::shortened(name.trim(), limits::NAME)).find(|name| !name.is_empty());
    let (id, name) = (Uuid::new_v4().into(), name.unwrap_or_else(|| reader::say(phrase!("name-new-member"))));
    let user = User {
        id,
        kind: UserKind::Person,
        name,
        email: email(identity),
        language: super::first_language(),
        created_at: tx.now(),
    };
    if !store::insert(tx, &user, None).await? {
        return Err(ErrorCode::EmailTaken.because(phrase!("email-just-taken")).into());
    }
    store::insert_identity(tx, issuer, &identity.subject, id).await?;
    Ok(user)
}

/// An email that the provider has not verified could be anyone's, so it is not kept.
fn email(identity: &Identity) -> Option<String> {
    check_email(identity.email.as_deref()?).ok().filter(|_| identity.email_is_verified())
}
