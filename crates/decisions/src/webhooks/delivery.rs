//! One delivery: signed as Standard Webhooks says, sent, and recorded.

use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use uuid::Uuid;
use waggle_core::{Phrase, ids::WebhookDeliveryId, phrase, webhooks::DeliveryStatus};
use waggle_db::{Tx, jobs::Lease};
use waggle_platform::{App, Error, Result, jobs::Job, outside::Unreached};

use super::{format, store};

fn key(app: &App, secret_id: Uuid) -> String {
    app.signer.derive("webhook", secret_id.as_bytes())
}

/// The key in the form that the Standard Webhooks libraries take.
pub fn secret(app: &App, secret_id: Uuid) -> String {
    format!("whsec_{}", BASE64_STANDARD.encode(key(app, secret_id)))
}

fn signature(key: &str, content: &str) -> Result<String> {
    let mac = Hmac::<Sha256>::new_from_slice(key.as_bytes()).map_err(Error::internal)?;
    Ok(format!("v1,{}", BASE64_STANDARD.encode(mac.chain_update(content).finalize().into_bytes())))
}

#[derive(Serialize, Deserialize)]
pub struct Deliver(pub WebhookDeliveryId);

impl Job for Deliver {
    const KIND: &'static str = "webhook delivery";
    /// With the queue's back-off, the last comes about three and a half hours after the first.
    const ATTEMPTS: i64 = 10;
    const AT_ONCE: usize = 16;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let Some(outgoing) = store::outgoing(&mut app.db.read().await?, self.0).await? else { return Ok(()) };
        let reply = self.send(app, outgoing).await?;
        let (status, error) = match reply {
            Ok(200..300) => (DeliveryStatus::Delivered, None),
            Ok(300..400) => (DeliveryStatus::Failed, Some(phrase!("webhook-redirects"))),
            Ok(410) => (DeliveryStatus::Failed, Some(phrase!("webhook-gone"))),
            Ok(code) => (DeliveryStatus::Pending, Some(phrase!("webhook-answered", code = code))),
            Err(error @ Unreached::Private) => (DeliveryStatus::Failed, Some(error.phrase())),
            Err(error) => (DeliveryStatus::Pending, Some(error.phrase())),
        };
        let again = status == DeliveryStatus::Pending;
        let mut tx = app.db.write().await?;
        if !again {
            lease.finish(&mut tx).await?;
        }
        store::record_attempt(&mut tx, self.0, status, reply.ok(), error.as_ref().map(Phrase::to_stored))
            .await?;
        tx.commit().await?;
        if again { Err(Error::internal("a webhook's receiver did not take the delivery")) } else { Ok(()) }
    }

    async fn give_up(&self, tx: &mut Tx) -> Result<()> {
        store::give_up(tx, self.0).await
    }
}

impl Deliver {
    async fn send(&self, app: &App, outgoing: store::Outgoing) -> Result<Result<u16, Unreached>> {
        let notice = serde_json::from_str(&outgoing.notice)?;
        let (mut headers, body) = format::render(outgoing.format, &notice, outgoing.created_at);
        let (id, seconds) = (self.0, app.db.now().millis() / 1_000);
        headers.extend([
            ("webhook-id", id.to_string()),
            ("webhook-timestamp", seconds.to_string()),
            (
                "webhook-signature",
                signature(&key(app, outgoing.secret_id), &format!("{id}.{seconds}.{body}"))?,
            ),
        ]);
        Ok(app.outside.sender().await?.post(&outgoing.url, headers, body).await)
    }
}
