//! A follower's WebSocket.

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};

use crate::http;

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub async fn follow(port: u16, token: &str, scope: &str) -> Result<Self> {
        let (url, config) =
            (format!("ws://127.0.0.1:{port}/api/ws"), WebSocketConfig::default().read_buffer_size(2_048));
        let mut socket =
            Self(client_async_with_config(url, http::connect(port).await?, Some(config)).await?.0);
        socket.0.send(Message::text(json!({ "type": "auth", "token": token }).to_string())).await?;
        socket.subscribe(scope, None).await?;
        socket.next(r#""subscribed""#).await?;
        Ok(socket)
    }

    pub async fn subscribe(&mut self, scope: &str, after: Option<i64>) -> Result<()> {
        Ok(self
            .0
            .send(Message::text(json!({ "type": "subscribe", "scope": scope, "after": after }).to_string()))
            .await?)
    }

    /// The next frame that holds `words`.
    pub async fn next(&mut self, words: &str) -> Result<Utf8Bytes> {
        loop {
            match self.0.next().await.context("a socket was closed")?? {
                Message::Text(frame) if frame.contains(words) => return Ok(frame),
                _ => {}
            }
        }
    }
}
