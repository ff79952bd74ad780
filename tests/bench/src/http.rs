//! A kept-alive connection to loopback that costs next to nothing, since it shares its cores with the server.

use std::sync::atomic::{AtomicU8, Ordering};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpSocket, TcpStream},
};

pub struct Connection(BufReader<TcpStream>);

pub async fn connect(port: u16) -> Result<TcpStream> {
    // One address has ports for fewer than 30,000 connections.
    static MADE: AtomicU8 = AtomicU8::new(0);
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1 + MADE.fetch_add(1, Ordering::Relaxed) % 64], 0).into())?;
    let stream = socket.connect(([127, 0, 0, 1], port).into()).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

pub fn post(path: &str, token: &str, key: usize, body: &Value) -> String {
    let body = body.to_string();
    format!(
        "POST {path} HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer {token}\r\nidempotency-key: {key}\r\n\
         content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    )
}

impl Connection {
    pub async fn open(port: u16) -> Result<Self> {
        Ok(Self(BufReader::new(connect(port).await?)))
    }

    /// Reads the whole reply, and gives its status.
    pub async fn send(&mut self, request: &str) -> Result<u16> {
        self.0.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            ensure!(self.0.read_line(&mut head).await? > 0, "the server hung up");
        }
        let length =
            head.lines().find_map(|line| line.strip_prefix("content-length: ")).context("no length")?;
        self.0.read_exact(&mut vec![0; length.parse()?]).await?;
        Ok(head.split(' ').nth(1).context("no status")?.parse()?)
    }
}
