//! A WebSocket client. It holds every frame that it gets to the OpenAPI document.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

use crate::schemas::FRAME;

/// Only a failing test waits this long. It is shorter than the server's slow poll, which would hide a lost wake-up.
const PATIENCE: Duration = Duration::from_secs(25);

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(base: &str, token: Option<&str>) -> Self {
        Self::open_at(&format!("{base}/api/ws"), token).await
    }

    pub async fn open_at(url: &str, token: Option<&str>) -> Self {
        let mut socket = Self(connect_async(url.replacen("http", "ws", 1)).await.unwrap().0);
        if let Some(token) = token {
            socket.send(json!({ "type": "auth", "token": token })).await;
        }
        socket
    }

    pub async fn send(&mut self, frame: Value) {
        self.send_text(frame.to_string()).await;
    }

    pub async fn send_text(&mut self, text: String) {
        self.0.send(Message::text(text)).await.unwrap();
    }

    /// Gives the answer: `subscribed`, or an error.
    pub async fn subscribe(&mut self, scope: &str, after: Option<i64>) -> Value {
        self.send(json!({ "type": "subscribe", "scope": scope, "after": after })).await;
        self.until(|frame| frame["type"] == "subscribed" || frame["type"] == "error").await
    }

    /// The next frame, or `None` once the server has closed the socket.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            match tokio::time::timeout(PATIENCE, self.0.next()).await.expect("no frame came")? {
                Ok(Message::Text(text)) => {
                    let frame = serde_json::from_str(&text).unwrap();
                    FRAME.assert_fits(&frame);
                    return Some(frame);
                }
                Ok(Message::Close(_)) | Err(_) => return None,
                Ok(_) => {}
            }
        }
    }

    /// Skips to the next frame that is `wanted`.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = self.next().await.expect("the socket was closed");
            if wanted(&frame) {
                return frame;
            }
        }
    }

    /// Skips to the next frame of this type.
    pub async fn frame(&mut self, kind: &str) -> Value {
        self.until(|frame| frame["type"] == kind).await
    }

    /// Skips passing frames.
    pub async fn event(&mut self) -> Value {
        self.until(|frame| frame.get("seq").is_some()).await
    }
}
