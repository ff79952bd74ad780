//! A crowd that follows one conversation, while responses are added and one follower reads nothing.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt, TryStreamExt, future::try_join_all, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::http::{self, Connection};

type Socket = WebSocketStream<TcpStream>;

const PAUSE: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
pub struct Plan {
    port: u16,
    conversation: String,
    author: String,
    followers: Vec<String>,
    responses: usize,
    /// A scope with more history than a connection's buffers hold. The stalled reader asks for all of it.
    backlog: String,
}

pub async fn run(plan: Plan) -> Result<()> {
    let subscribe = json!({ "type": "subscribe", "scope": format!("conversation:{}", plan.conversation) });
    let opening = stream::iter(&plan.followers).map(|token| follow(plan.port, token, &subscribe));
    let listening =
        opening.buffer_unordered(32).map_ok(|socket| tokio::spawn(listen(socket, plan.responses)));
    let listeners: Vec<_> = listening.try_collect().await?;
    let mut stalled = follow(plan.port, &plan.author, &subscribe).await?;
    stalled.send(text(&json!({ "type": "subscribe", "scope": plan.backlog, "after": 0 }))).await?;

    let path = format!("/api/conversations/{}/responses", plan.conversation);
    let (mut connection, mut sent) = (Connection::open(plan.port).await?, Vec::new());
    for number in 0..plan.responses {
        tokio::time::sleep(PAUSE).await;
        let body = json!({ "text": format!("Sample {number}: the crossing by the school needs a light.") });
        sent.push(Instant::now());
        ensure!(connection.send(&http::post(&path, &plan.author, None, &body)).await? == 201, "refused");
    }
    let mut delays = Vec::new();
    for heard in timeout(PATIENCE, try_join_all(listeners)).await.context("a socket missed a response")?? {
        delays.extend(heard?.1.iter().zip(&sent).map(|(&heard, &sent)| (heard - sent).as_secs_f64() * 1e3));
    }
    println!("{}", json!(delays));
    Ok(())
}

fn text(frame: &Value) -> Message {
    Message::text(frame.to_string())
}

async fn follow(port: u16, token: &str, subscribe: &Value) -> Result<Socket> {
    let (url, config) =
        (format!("ws://127.0.0.1:{port}/api/ws"), WebSocketConfig::default().read_buffer_size(2_048));
    let (mut socket, _) = client_async_with_config(url, http::connect(port).await?, Some(config)).await?;
    socket.send(text(&json!({ "type": "auth", "token": token }))).await?;
    socket.send(text(subscribe)).await?;
    next(&mut socket, r#""subscribed""#).await?;
    Ok(socket)
}

/// When each response came. The socket is given back, so that none closes while others are still timed.
async fn listen(mut socket: Socket, responses: usize) -> Result<(Socket, Vec<Instant>)> {
    let mut heard = Vec::with_capacity(responses);
    for _ in 0..responses {
        next(&mut socket, r#""response_created""#).await?;
        heard.push(Instant::now());
    }
    Ok((socket, heard))
}

async fn next(socket: &mut Socket, kind: &str) -> Result<()> {
    while !socket.next().await.context("a socket was closed")??.to_text()?.contains(kind) {}
    Ok(())
}
