//! A client that follows the conversation by socket through every fault.

use std::{collections::BTreeSet, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio_tungstenite::{connect_async, tungstenite::Message};
use waggle_test_support::*;

use crate::{cluster::Cluster, load::Load};

/// The text of the response after which it stops.
pub const LAST_WORD: &str = "That is all";

/// The ids of the responses that it heard of. It fails at a gap or a repeat.
pub async fn follow(cluster: &Cluster, load: &Load<'_>) -> BTreeSet<String> {
    let (mut seq, mut heard) = (0, BTreeSet::new());
    loop {
        tokio::time::sleep(Duration::from_millis(20)).await;
        let address = cluster.reach(&load.admin).base.replacen("http", "ws", 1);
        let Ok((mut socket, _)) = connect_async(format!("{address}/api/ws")).await else { continue };
        let subscribe = json!({ "type": "subscribe", "scope": load.listen.scope(), "after": seq });
        for frame in [json!({ "type": "auth", "token": load.admin.token }), subscribe] {
            socket.send(Message::text(frame.to_string())).await.ok();
        }
        while let Some(Ok(message)) = socket.next().await {
            let frame: Value = message.to_text().ok().and_then(|text| text.parse().ok()).unwrap_or_default();
            match frame["type"].as_str() {
                Some("error") => break,
                Some(kind) if kind != "subscribed" && frame["seq"].is_i64() => {
                    seq += 1;
                    assert!(kind != "reset" && frame["seq"] == seq, "expected event {seq}, not {frame}");
                }
                _ => {}
            }
            if frame["type"] == "response_created" {
                heard.insert(id(&frame["response"]).to_owned());
                if frame["response"]["text"] == LAST_WORD {
                    return heard;
                }
            }
        }
    }
}
