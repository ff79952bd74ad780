//! Carries signals between the servers that share a PostgreSQL database.
//!
//! NOTIFY holds a global lock through its commit, so it is sent after the work that it announces, and in batches. A
//! signal is a line: its topic, which has no space, and then any frame.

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
        let lines =
            batch.drain(..).filter(|signal| seen.insert(signal.clone())).map(
                |(topic, signal)| match signal {
                    Signal::Wake => format!("{topic}\n"),
                    Signal::Frame(frame) => format!("{topic} {frame}\n"),
                },
            );
        let payloads = parts(&server, &String::from_iter(lines));
        let notify = sqlx::query("SELECT pg_notify($1, payload) FROM unnest($2) AS payload");
        if let Err(error) = notify.bind(CHANNEL).bind(payloads).execute(&pool).await {
            tracing::warn!(%error, "other servers could not be signalled");
        }
    }
}

/// One statement's notifications arrive together and in order. Each is numbered, as PostgreSQL drops one that repeats.
fn parts(server: &str, mut lines: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while !lines.is_empty() {
        let (part, rest) = lines.split_at(lines.floor_char_boundary(LARGEST_PAYLOAD));
        parts.push(format!("{server} {} {part}", parts.len()));
        lines = rest;
    }
    parts
}

/// Delivers the lines that `part` completes, and leaves the rest in `unfinished`.
fn take(signals: &Signals, unfinished: &mut String, part: &str) {
    unfinished.push_str(part);
    let whole = unfinished.rfind('\n').map_or(0, |end| end + 1);
    for line in unfinished[..whole].lines() {
        match line.split_once(' ') {
            Some((topic, frame)) => signals.deliver(topic, Signal::Frame(frame.into())),
            None => signals.deliver(line, Signal::Wake),
        }
    }
    unfinished.drain(..whole);
}

async fn receive(mut listener: PgListener, pool: PgPool, server: String, signals: Arc<Signals>) {
    loop {
        let mut unfinished = String::new();
        while let Ok(Some(notification)) = listener.try_recv().await {
            let mut fields = notification.payload().splitn(3, ' ');
            if let (Some(sender), Some(part)) = (fields.next(), fields.nth(1))
                && sender != server
            {
                take(&signals, &mut unfinished, part);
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
