//! Email, for the jobs that send it.

use waggle_core::{ErrorCode, Phrase, Refusal};
pub use waggle_providers::mail::Letter;

use crate::{App, Error, Result};

/// With the queue's back-off, the last attempt is about two hours after the first.
pub const ATTEMPTS: i64 = 9;

pub fn check_set_up(app: &App, advice: Phrase) -> Result<(), Refusal> {
    match app.settings.mail {
        Some(_) => Ok(()),
        None => Err(ErrorCode::MailNotSetUp.because(advice)),
    }
}

/// It fails only where another attempt may do better.
pub async fn send(app: &App, letter: Letter) -> Result<()> {
    let Some(mailer) = &app.settings.mail else { return Ok(()) };
    match mailer.send(letter).await {
        Err(error) if error.is_final() => tracing::error!(%error, "an email was not sent"),
        sent => sent.map_err(Error::internal)?,
    }
    Ok(())
}
