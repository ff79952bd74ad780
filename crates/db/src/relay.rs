//! Carries signals between the servers that share a PostgreSQL database.
//!
//! NOTIFY holds a global lock through its commit, so it is sent after the work that it announces, and in batches.

use std::{collections::HashSet, sync::Arc, time::Duration};

use sqlx::{PgPool, postgres::PgListener};
use tokio::sync::mpsc;
use uuid::Uuid;

use crate::{
    Result,
    signals::{Signal, Signals},
};

const CHANNEL: &str = "waggle";
/// PostgreSQL refuses a payload of 8,000 bytes.
const LARGEST_PAYLOAD: usize = 7_900;
const OUTBOX: usize = 10_000;

pub(crate) async fn start(pool: PgPool) -> Result<Arc<Signals>> {
    let server = Uuid::new_v4().simple().to_string();
    let (outbox, outgoing) = mpsc::channel(OUTBOX);
    let signals = Arc::new(Signals::new(Some(outbox)));
    tokio::spawn(receive(connect(&pool).await?, pool.clone(), server.clone(), signals.clone()));
    tokio::spawn(send(pool, server, outgoing));
    Ok(signals)
}

async fn connect(pool: &PgPool) -> Result<PgListener> {
    let mut listener = PgListener::connect_with(pool).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    Ok(listener)
}

async fn send(pool: PgPool, server: String, mut outgoing: mpsc::Receiver<(String, Signal)>) {
    let mut batch = Vec::new();
    while outgoing.recv_many(&mut batch, OUTBOX).await > 0 && !pool.is_closed() {
        let mut seen = HashSet::new();
        let payloads: Vec<String> = batch
            .drain(..)
            .filter(|signal| seen.insert(signal.clone()))
            .map(|(topic, signal)| match signal {
                Signal::Wake => format!("{server}\n{topic}"),
                Signal::Frame(frame) => format!("{server}\n{topic}\n{frame}"),
            })
            .filter(|payload| payload.len() <= LARGEST_PAYLOAD)
            .collect();
        let notify = sqlx::query("SELECT pg_notify($1, payload) FROM unnest($2) AS payload");
        if let Err(error) = notify.bind(CHANNEL).bind(payloads).execute(&pool).await {
            tracing::warn!(%error, "other servers could not be signalled");
        }
    }
}

async fn receive(mut listener: PgListener, pool: PgPool, server: String, signals: Arc<Signals>) {
    loop {
        while let Ok(Some(notification)) = listener.try_recv().await {
            let mut parts = notification.payload().splitn(3, '\n');
            if let (Some(sender), Some(topic)) = (parts.next(), parts.next())
                && sender != server
            {
                signals
                    .deliver(topic, parts.next().map_or(Signal::Wake, |frame| Signal::Frame(frame.into())));
            }
        }
        drop(listener);
        listener = loop {
            match connect(&pool).await {
                Ok(listener) => break listener,
                Err(_) if pool.is_closed() => return,
                Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
            }
        };
        // Anything may have been missed while the connection was down.
        signals.wake_all();
    }
}
