//! Votes at a steady rate, while viewers keep their results current from the pushed tallies, as the web app does.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use serde::Deserialize;
use serde_json::json;
use tokio::time::{sleep_until, timeout};
use waggle_core::results::Results;

use crate::{
    http::{self, Connection},
    socket::Socket,
};

const PATIENCE: Duration = Duration::from_secs(60);
/// So that one slow answer does not hold the next vote back.
const CONNECTIONS: usize = 10;

#[derive(Deserialize)]
pub struct Plan {
    port: u16,
    conversation: String,
    viewers: Vec<String>,
    /// As they stand before the first of `votes`.
    results: Results,
    /// A voter's token and a proposal. Each adds one vote.
    votes: Vec<(String, String)>,
    per_second: f64,
}

fn total(results: &Results) -> usize {
    results.items.iter().flatten().map(|item| item.votes as usize).sum()
}

/// Prints a line when the votes begin, and then how many seconds each viewer was behind at their worst.
pub async fn run(plan: Plan) -> Result<()> {
    let (scope, count) = (format!("conversation:{}", plan.conversation), plan.votes.len());
    let opening = stream::iter(&plan.viewers).map(|token| Socket::follow(plan.port, token, &scope));
    let sockets: Vec<_> = opening.buffer_unordered(32).try_collect().await?;
    println!("{}", sockets.len());

    let (start, per_second) = (Instant::now(), plan.per_second);
    let due = move |number: usize| start + Duration::from_secs_f64(number as f64 / per_second);
    let viewers = Vec::from_iter(
        sockets.into_iter().map(|socket| tokio::spawn(watch(socket, plan.results.clone(), count, due))),
    );
    let path = format!("/api/conversations/{}/votes", plan.conversation);
    let cast = async |first: usize| {
        let mut connection = Connection::open(plan.port).await?;
        for (number, (token, proposal)) in plan.votes.iter().enumerate().skip(first).step_by(CONNECTIONS) {
            sleep_until(due(number).into()).await;
            let vote = http::post(&path, token, number, &json!({ "responseId": proposal, "delta": 1 }));
            ensure!(connection.send(&vote).await? == 200, "a vote was refused");
        }
        Ok(())
    };
    try_join_all((0..CONNECTIONS).map(cast)).await?;
    let watched = timeout(PATIENCE, try_join_all(viewers)).await.context("a viewer missed a vote")??;
    let (_open, behind): (Vec<_>, Vec<_>) = watched.into_iter().collect::<Result<_>>()?;
    println!("{}", json!(behind));
    Ok(())
}

/// A viewer is behind by the age of the oldest vote that their results lack.
async fn watch(
    mut socket: Socket,
    mut results: Results,
    count: usize,
    due: impl Fn(usize) -> Instant,
) -> Result<(Socket, f64)> {
    let (before, mut worst) = (total(&results), Duration::ZERO);
    while total(&results) < before + count {
        let frame = socket.next(r#""tally""#).await?;
        worst = worst.max(due(total(&results) - before).elapsed());
        ensure!(results.take(&serde_json::from_str(&frame)?), "a viewer missed a frame");
    }
    Ok((socket, worst.as_secs_f64()))
}
