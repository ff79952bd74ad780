//! An SMTP server on loopback that keeps what it is sent.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use base64::prelude::*;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};
use waggle_providers::mail::Mailer;

use crate::{Team, TestApp};

#[derive(Debug)]
pub struct Mail {
    /// From the envelope.
    pub to: String,
    /// Unfolded.
    pub head: String,
    /// Decoded.
    pub body: String,
}

impl Mail {
    pub fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or_default()
    }

    /// What follows `marker` in the first link that holds it.
    pub fn after(&self, marker: &str) -> &str {
        self.body.split_whitespace().find_map(|word| word.split_once(marker)).expect("a link").1
    }
}

#[derive(Default)]
struct State {
    received: Vec<Mail>,
    refusals: VecDeque<&'static str>,
}

pub struct Smtp {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Smtp {
    pub const FROM: &str = "Waggle <waggle@example.org>";

    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let smtp = Self { url: format!("smtp://{}", listener.local_addr().unwrap()), state: Arc::default() };
        let state = smtp.state.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(converse(stream, state.clone()));
            }
        });
        smtp
    }

    /// A team whose server sends its mail to a new one of these.
    pub async fn with_team() -> (Self, Team) {
        let smtp = Self::start().await;
        let app = TestApp::with(|settings| settings.mail = Some(smtp.mailer())).await;
        (smtp, Team::on(app).await)
    }

    pub fn mailer(&self) -> Mailer {
        Mailer::new(&self.url, Self::FROM).unwrap()
    }

    /// Answers the next recipients with these replies, such as "451 Later".
    pub fn refuse(&self, replies: &[&'static str]) {
        self.state.lock().unwrap().refusals.extend(replies);
    }

    /// What has come since the last call, by recipient.
    pub fn take(&self) -> Vec<Mail> {
        let mut received = std::mem::take(&mut self.state.lock().unwrap().received);
        received.sort_by(|a, b| a.to.cmp(&b.to));
        received
    }

    #[track_caller]
    pub fn only(&self) -> Mail {
        let [mail] = self.take().try_into().expect("exactly one email");
        mail
    }
}

async fn converse(mut stream: TcpStream, state: Arc<Mutex<State>>) -> std::io::Result<()> {
    let (reading, mut writing) = stream.split();
    let (mut lines, mut to) = (BufReader::new(reading).lines(), String::new());
    writing.write_all(b"220 localhost ESMTP\r\n").await?;
    while let Some(line) = lines.next_line().await? {
        let reply = match line.get(..4).unwrap_or_default() {
            // As Google's relay does.
            "EHLO" if line.contains('[') || !line.contains('.') => {
                "421 4.7.0 Try again later, closing connection. (EHLO)"
            }
            "EHLO" | "MAIL" | "RSET" | "NOOP" => "250 OK",
            "RCPT" => {
                to = line.split(['<', '>']).nth(1).unwrap().to_owned();
                state.lock().unwrap().refusals.pop_front().unwrap_or("250 OK")
            }
            "DATA" => {
                writing.write_all(b"354 Go on\r\n").await?;
                let mut data = String::new();
                while let Some(line) = lines.next_line().await?.filter(|line| line != ".") {
                    data.extend([line.strip_prefix('.').unwrap_or(&line), "\r\n"]);
                }
                state.lock().unwrap().received.push(read(to.clone(), &data));
                "250 Kept"
            }
            "QUIT" => "221 Bye",
            _ => "502 Not here",
        };
        writing.write_all(format!("{reply}\r\n").as_bytes()).await?;
    }
    Ok(())
}

fn read(to: String, data: &str) -> Mail {
    let (head, body) = data.split_once("\r\n\r\n").unwrap();
    let body = match head.contains("quoted-printable") {
        true => {
            String::from_utf8(quoted_printable::decode(body, quoted_printable::ParseMode::Strict).unwrap())
                .unwrap()
        }
        false if head.contains("Encoding: base64") => {
            String::from_utf8(BASE64_STANDARD.decode(body.replace("\r\n", "")).unwrap()).unwrap()
        }
        false => body.to_owned(),
    };
    Mail { to, head: head.replace("\r\n ", " "), body }
}
