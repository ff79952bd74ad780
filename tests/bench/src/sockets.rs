//! A crowd that follows one conversation, while responses are added and one follower reads nothing.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use serde::Deserialize;
use serde_json::json;
use tokio::time::timeout;

use crate::socket::Socket;

const PATIENCE: Duration = Duration::from_secs(300);

#[derive(Deserialize)]
pub struct Plan {
    port: u16,
    scope: String,
    followers: Vec<String>,
    responses: usize,
    /// A member, and a scope with more history than a connection's buffers hold. They ask for all of it.
    stalled: (String, String),
}

/// Prints a line when all are listening, and then when each heard each response, in seconds since 1970.
pub async fn run(plan: Plan) -> Result<()> {
    let opening = stream::iter(&plan.followers).map(|token| Socket::follow(plan.port, token, &plan.scope));
    let listening =
        opening.buffer_unordered(32).map_ok(|socket| tokio::spawn(listen(socket, plan.responses)));
    let listeners: Vec<_> = listening.try_collect().await?;
    let mut stalled = Socket::follow(plan.port, &plan.stalled.0, &plan.scope).await?;
    stalled.subscribe(&plan.stalled.1, Some(0)).await?;
    println!("{}", listeners.len());

    let heard = timeout(PATIENCE, try_join_all(listeners)).await.context("a socket missed a response")??;
    let (sockets, times): (Vec<_>, Vec<_>) = heard.into_iter().collect::<Result<_>>()?;
    // Another such crowd may still be timed.
    tokio::time::sleep(Duration::from_secs(2)).await;
    println!("{}", json!(times));
    drop(sockets);
    Ok(())
}

async fn listen(mut socket: Socket, responses: usize) -> Result<(Socket, Vec<f64>)> {
    let mut heard = Vec::with_capacity(responses);
    for _ in 0..responses {
        socket.next(r#""response_created""#).await?;
        #[expect(
            clippy::disallowed_methods,
            reason = "the sender is another process, with no other clock in common"
        )]
        heard.push(SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs_f64());
    }
    Ok((socket, heard))
}
