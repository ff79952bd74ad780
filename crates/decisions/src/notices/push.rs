//! Web Push: a person's devices, and sending a notice to one. The push service sees only that something was sent.

use serde::{Deserialize, Serialize};
use serde_json::json;
use waggle_core::{
    Refusal,
    ids::{NoticeId, PushSubscriptionId, UserId},
    limits,
    notices::{NewPushSubscription, Notice, PushSettings, PushSubscription},
    phrase,
};
use waggle_db::{Conn, jobs::Lease, sql};
use waggle_people::{
    accounts::{self, Caller},
    hives,
};
use waggle_platform::{App, Error, Result, jobs::Job, outside::Unreached, reader};
use waggle_providers::push::{Identity, Recipient};

use super::store;

/// It comes from the server's secret, so every server has the same, and a backup keeps it.
fn identity(app: &App) -> Result<Identity> {
    Identity::new(&app.signer.derive_bytes("web push", b""))
        .ok_or_else(|| Error::internal("the push key is not on the curve"))
}

/// Newest first.
pub async fn subscriptions(conn: &mut Conn, person: UserId) -> Result<Vec<PushSubscription>> {
    let sql = "SELECT id, endpoint, created_at FROM push_subscriptions WHERE user_id = $1 ORDER BY created_at DESC, id";
    let rows = sql!(sql, person).all(conn).await?.into_iter();
    Ok(rows.map(|(id, endpoint, created_at)| PushSubscription { id, endpoint, created_at }).collect())
}

pub async fn settings(app: &App, person: UserId) -> Result<PushSettings> {
    let subscriptions = subscriptions(&mut app.db.read().await?, person).await?;
    Ok(PushSettings { application_server_key: identity(app)?.public_key(), subscriptions })
}

/// A browser has one endpoint, so it goes to whoever subscribed there last.
pub async fn subscribe(app: &App, caller: &Caller, input: NewPushSubscription) -> Result<PushSubscription> {
    let (endpoint, keys) = (app.outside.checked_secure("endpoint", &input.endpoint)?, input.keys);
    Recipient::new(&keys.p256dh, &keys.auth)
        .ok_or_else(|| Refusal::invalid("keys", phrase!("push-keys-malformed")))?;
    let mut tx = app.db.write().await?;
    let sql = "
        INSERT INTO push_subscriptions (id, user_id, session_id, token_id, endpoint, public_key, auth_secret, created_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
        ON CONFLICT (endpoint) DO UPDATE SET user_id = $2, session_id = $3, token_id = $4, public_key = $6, auth_secret = $7
        RETURNING id, created_at";
    let insert = sql!(
        sql,
        uuid::Uuid::new_v4(),
        caller.id(),
        caller.session(),
        caller.token,
        &endpoint,
        keys.p256dh,
        keys.auth,
        tx.now()
    );
    let (id, created_at) = insert.one(&mut tx).await?;
    let others = subscriptions(&mut tx, caller.id()).await?.into_iter().filter(|other| other.id != id);
    for oldest in others.skip(limits::PUSH_DEVICES - 1) {
        sql!("DELETE FROM push_subscriptions WHERE id = $1", oldest.id).run(&mut tx).await?;
    }
    tx.commit().await?;
    Ok(PushSubscription { id, endpoint, created_at })
}

/// False if it was not theirs.
pub async fn unsubscribe(app: &App, person: UserId, id: PushSubscriptionId) -> Result<bool> {
    let mut tx = app.db.write().await?;
    let gone = sql!("DELETE FROM push_subscriptions WHERE id = $1 AND user_id = $2", id, person)
        .run(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(gone > 0)
}

#[derive(Serialize, Deserialize)]
pub struct Push(pub PushSubscriptionId, pub NoticeId);

struct Outgoing {
    person: UserId,
    endpoint: String,
    body: Vec<u8>,
}

impl Push {
    /// `None` if the person has read it, left the hive or signed the device out since it was queued.
    async fn outgoing(&self, app: &App) -> Result<Option<Outgoing>> {
        let conn = &mut app.db.snapshot().await?;
        let sql = "SELECT s.user_id, endpoint, public_key, auth_secret FROM push_subscriptions s
                   JOIN notices n ON n.user_id = s.user_id WHERE s.id = $1 AND n.id = $2 AND unread";
        let device: Option<(UserId, String, String, String)> =
            sql!(sql, self.0, self.1).optional(conn).await?;
        let Some((person, endpoint, key, secret)) = device else { return Ok(None) };
        let language = accounts::language_of(conn, Some(person)).await?;
        let notice = reader::speaking(Some(language), store::notice(conn, self.1)).await?;
        let Some(Notice { hive_id, title, text, path, .. }) = notice else { return Ok(None) };
        if hives::member(conn, hive_id, person).await?.is_none() {
            return Ok(None);
        }
        let message =
            json!({ "title": title, "body": text, "path": path, "language": language.tag() }).to_string();
        let body = Recipient::new(&key, &secret).and_then(|recipient| recipient.seal(message.as_bytes()));
        Ok(Some(Outgoing {
            person,
            endpoint,
            body: body.ok_or_else(|| Error::internal("a push could not be sealed"))?,
        }))
    }
}

impl Job for Push {
    const KIND: &'static str = "push";
    /// With the queue's back-off, the last comes about 23 minutes after the first.
    const ATTEMPTS: i64 = 7;
    const AT_ONCE: usize = 16;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let Some(Outgoing { person, endpoint, body }) = self.outgoing(app).await? else { return Ok(()) };
        let Some(headers) = identity(app)?.headers(&endpoint, &app.settings.public_url, app.db.now()) else {
            return Ok(());
        };
        match app.outside.sender().await?.post(&endpoint, headers, body).await {
            Ok(200..300) => Ok(()),
            Ok(404 | 410) | Err(Unreached::Private) => unsubscribe(app, person, self.0).await.map(drop),
            Ok(status @ (429 | 500..)) => Err(Error::internal(format!("a push service answered {status}"))),
            Ok(status) => {
                tracing::warn!(status, "a push service refused a message");
                Ok(())
            }
            Err(error) => Err(Error::internal(error)),
        }
    }
}
