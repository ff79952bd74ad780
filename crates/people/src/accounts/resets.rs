//! A forgotten password: a link that sets a new one, by email or from the server's operator.

use std::{net::IpAddr, time::Duration};

use serde::{Deserialize, Serialize};
use uuid::Uuid;
use waggle_core::{
    ErrorCode,
    accounts::{NewPassword, ResetRequest, check_email, check_password},
    phrase, text,
};
use waggle_db::{Db, jobs::Lease};
use waggle_language::Language;
use waggle_platform::{
    App, Result,
    jobs::Job,
    mail::{self, Letter},
    signing::Signer,
};

use super::{passwords, sessions, store};

pub(super) const LIFE: Duration = Duration::from_secs(2 * 3_600);
/// With this many unused links out, asking again sends nothing, so that nobody's mailbox can be flooded.
const MOST_UNUSED: i64 = 3;
const PURPOSE: &str = "password reset";

fn path(keys: &Signer, link: Uuid) -> String {
    format!("/reset/{}", keys.sign(PURPOSE, link))
}

/// The answer is the same whether or not the account exists.
pub(super) async fn request(app: &App, peer: IpAddr, input: ResetRequest) -> Result<()> {
    mail::check_set_up(app, phrase!("no-mail-for-reset"))?;
    let email = check_email(&input.email)?;
    // Counted apart from wrong passwords, which are just what brings people here.
    app.rates.check_password_attempt(peer, &format!("{PURPOSE} {}", text::fold(&email)))?;
    let mut tx = app.db.write().await?;
    // An account that has no password stays with its sign-on provider, who may have shut it out.
    if let Some((user, Some(_))) = store::by_email(&mut tx, &text::fold(&email)).await? {
        tx.lock(&format!("{PURPOSE}:{user}")).await?;
        if store::count_resets(&mut tx, user, LIFE).await? < MOST_UNUSED {
            let link = store::insert_reset(&mut tx, user).await?;
            tx.enqueue(ResetMail(link).job()?);
        }
    }
    Ok(tx.commit().await?)
}

/// For the operator, who passes it on: the path of a new link, or `None` if no account has this email.
pub async fn password_reset_path(db: &Db, email: &str) -> Result<Option<String>> {
    let keys = Signer::load(db).await?;
    let mut tx = db.write().await?;
    let Some((user, _)) = store::by_email(&mut tx, &text::fold(email.trim())).await? else { return Ok(None) };
    let link = store::insert_reset(&mut tx, user).await?;
    tx.commit().await?;
    Ok(Some(path(&keys, link)))
}

/// Sets the password, signs every other device out, and voids every link.
pub(super) async fn redeem(app: &App, token: &str, input: NewPassword) -> Result<sessions::SignedIn> {
    let spent = || ErrorCode::NotFound.because(phrase!("reset-link-spent"));
    let link = app.signer.verify(PURPOSE, token).ok_or_else(spent)?;
    check_password(&input.password)?;
    store::user_of_reset(&mut app.db.read().await?, link, LIFE).await?.ok_or_else(spent)?;
    let hash = passwords::hash(passwords::Asker::Known, input.password).await?;
    let mut tx = app.db.write().await?;
    tx.lock(&format!("{PURPOSE}:{link}")).await?;
    let user = store::user_of_reset(&mut tx, link, LIFE).await?.ok_or_else(spent)?;
    store::update(&mut tx, user.id, None, Some(&hash)).await?;
    sessions::end_all(&mut tx, user.id, None).await?;
    let signed_in = sessions::start(app, &mut tx, user).await?;
    tx.commit().await?;
    Ok(signed_in)
}

#[derive(Serialize, Deserialize)]
pub struct ResetMail(Uuid);

impl Job for ResetMail {
    const KIND: &'static str = "password reset mail";
    const ATTEMPTS: i64 = mail::ATTEMPTS;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let user = store::user_of_reset(&mut app.db.read().await?, self.0, LIFE).await?;
        let language = user.as_ref().map(Language::of).unwrap_or_default();
        let Some(to) = user.and_then(|user| user.email) else { return Ok(()) };
        let body = language.say(&phrase!("mail-reset", url = app.url(&path(&app.signer, self.0)))) + "\n";
        let subject = language.say(&phrase!("mail-reset-subject"));
        mail::send(app, Letter { id: lease.id.to_string(), to, subject, body, unsubscribe: None }).await
    }
}
