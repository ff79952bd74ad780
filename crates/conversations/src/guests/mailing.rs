//! Personal ballot links by email.
//!
//! No reply says which link went to which address. The reminder goes to everyone, since a mail server's log would
//! otherwise list those who have not voted.

use std::collections::HashSet;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use serde_json::json;
use uuid::Uuid;
use waggle_core::{
    ErrorCode,
    accounts::check_email,
    audit::AuditAction,
    conversations::Phase,
    guests::{BallotEmails, BallotMailing, LinkKind, NewGuestLink},
    ids::{ConversationId, GuestLinkId},
    limits, phrase, text,
};
use waggle_db::{Conn, Tx, jobs::Lease, sql};
use waggle_language::Language;
use waggle_people::hives;
use waggle_platform::{
    App, Result,
    error::Found,
    http::IdempotencyKey,
    jobs::Job,
    mail::{self, Letter},
};

use super::{links::token_and_url, store};
use crate::{Facilitator, closing};

async fn addressed(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<(GuestLinkId, String)>> {
    let sql =
        "SELECT id, email FROM guest_links WHERE conversation_id = $1 AND email IS NOT NULL AND NOT revoked";
    Ok(sql!(sql, conversation).all(conn).await?)
}

/// How many links were sent, and whether the reminder was.
pub async fn state(conn: &mut Conn, conversation: ConversationId) -> Result<(i64, bool)> {
    let sql =
        "SELECT (SELECT COUNT(email) FROM guest_links WHERE conversation_id = $1 AND NOT revoked), reminded
               FROM conversations WHERE id = $1";
    Ok(sql!(sql, conversation).one(conn).await?)
}

async fn begin(app: &App, access: &Facilitator) -> Result<Tx> {
    access.conversation.check_decide()?;
    mail::check_set_up(app, phrase!("ballot-mail-not-set-up"))?;
    app.rates.check_invitation(access.caller.id())?;
    Ok(app.db.write().await?)
}

pub async fn send(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: BallotEmails,
) -> Result<BallotMailing> {
    text::counted("emails", input.emails.len(), limits::BALLOT_EMAILS)?;
    let check = |email: &String| {
        let bad = |_| {
            waggle_core::Refusal::invalid(
                "emails",
                phrase!("ballot-mail-bad", email = text::shortened(email, limits::NAME)),
            )
        };
        check_email(email).map_err(bad)
    };
    let mut emails = input.emails.iter().map(check).collect::<Result<Vec<_>, _>>()?;
    let mut tx = begin(app, access).await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        closing::lock(&mut tx, access.id()).await?.phase.check_open()?;
        let mut known: HashSet<_> =
            addressed(&mut tx, access.id()).await?.iter().map(|(_, email)| text::fold(email)).collect();
        emails.retain(|email| known.insert(text::fold(email)));
        emails.shuffle(&mut rand::rng());
        let grants = NewGuestLink { allow_voting: Some(true), show_imported: None };
        store::insert_links(&mut tx, access, claim.id(), LinkKind::Ballot, &grants, emails.len()).await?;
        access
            .audit(
                &mut tx,
                AuditAction::BallotLinksCreated,
                json!({ "count": emails.len(), "emailed": true }),
            )
            .await?;
        for (link, email) in store::batch(&mut tx, claim.id()).await?.iter().zip(&emails) {
            sql!("UPDATE guest_links SET email = $2 WHERE id = $1", link.id, email).run(&mut tx).await?;
            tx.enqueue(BallotMail { link: link.id, reminder: false }.job()?);
        }
    }
    let sent = sql!("SELECT COUNT(*) FROM guest_links WHERE batch_id = $1", claim.id::<Uuid>())
        .number(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(BallotMailing { sent: sent as usize })
}

pub async fn remind(app: &App, access: &Facilitator, idempotency: IdempotencyKey) -> Result<BallotMailing> {
    let mut tx = begin(app, access).await?;
    let is_new = idempotency.claim(&mut tx, &()).await?.is_new;
    let conversation = closing::lock(&mut tx, access.id()).await?;
    let links = addressed(&mut tx, access.id()).await?;
    if is_new && !links.is_empty() {
        conversation.phase.check_open()?;
        let once =
            sql!("UPDATE conversations SET reminded = TRUE WHERE id = $1 AND NOT reminded", access.id());
        if once.run(&mut tx).await? == 0 {
            return Err(ErrorCode::AlreadyReminded.because(phrase!("ballot-mail-reminded")).into());
        }
        for &(link, _) in &links {
            tx.enqueue(BallotMail { link, reminder: true }.job()?);
        }
    }
    tx.commit().await?;
    Ok(BallotMailing { sent: links.len() })
}

#[derive(Serialize, Deserialize)]
pub struct BallotMail {
    link: GuestLinkId,
    reminder: bool,
}

impl Job for BallotMail {
    const KIND: &'static str = "ballot mail";
    const ATTEMPTS: i64 = mail::ATTEMPTS;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let mut conn = app.db.read().await?;
        let link = store::link(&mut conn, self.link).await?.found(phrase!("no-link"))?;
        let vote = crate::load(&mut conn, link.conversation_id).await?;
        let hive = hives::name(&mut conn, vote.hive_id).await?.found(phrase!("no-hive"))?;
        drop(conn);
        let Some(to) = link.email.clone().filter(|_| !link.revoked && vote.phase != Phase::Closed) else {
            return Ok(());
        };
        let language = Language::nearest(vote.language()).unwrap_or_default();
        let (title, (_, url), number) = (vote.title, token_and_url(app, &link), link.number.to_string());
        let subject = language.say(&match self.reminder {
            true => phrase!("mail-ballot-reminder-subject", title = title),
            false => phrase!("mail-ballot-subject", title = title),
        });
        let letter = phrase!("mail-ballot", hive = hive, title = title, url = url, number = number);
        let parts = [Some(letter), self.reminder.then(|| phrase!("mail-ballot-reminder"))];
        let body =
            parts.iter().flatten().map(|part| language.say(part) + "\n").collect::<Vec<_>>().join("\n");
        mail::send(app, Letter { id: lease.id.to_string(), to, subject, body, unsubscribe: None }).await
    }
}
