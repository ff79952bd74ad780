//! One WebSocket: its sign-in, its subscriptions and its commands.

use std::{pin::pin, sync::LazyLock, time::Duration};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt, stream::BoxStream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, interval_at, timeout};
use tokio_stream::StreamMap;
use waggle_core::{
    ErrorCode, Refusal, limits,
    live::{ClientFrame, Scope, ServerFrame},
    phrase,
};
use waggle_db::Listener;
use waggle_platform::{
    App, Error, Result,
    error::unauthenticated,
    http::{IdempotencyKey, parse, take_field},
    live::{feed, seq},
    reader,
};

use super::access;
use crate::{
    accounts::{self, Caller},
    hooks::PeopleHooks,
};

/// How often a socket is pinged, and its access checked in case a signal from another server was lost.
/// It is also how long one may take to sign in, or to accept a frame.
const PATIENCE: Duration = Duration::from_secs(25);
const FRAMES_PER_WRITE: usize = 8;

/// The socket is gone, or must go.
struct Closed;

struct Session {
    app: App,
    socket: WebSocket,
    caller: Option<Caller>,
    access_changes: Option<Listener>,
    feeds: StreamMap<Scope, BoxStream<'static, Result<Utf8Bytes>>>,
}

pub async fn serve(app: App, socket: WebSocket) {
    let mut session = Session { app, socket, caller: None, access_changes: None, feeds: StreamMap::new() };
    session.app.metrics.sockets.inc();
    let mut pings = interval_at(whole_second() + PATIENCE, PATIENCE);
    let mut stopping = pin!(session.app.stopping.child_token().cancelled_owned());
    loop {
        let step = tokio::select! {
            // In this order, so that nothing more is sent to someone whose access has ended.
            biased;
            () = &mut stopping => Err(Closed),
            Some(()) = changed(&mut session.access_changes) => Box::pin(session.check_access()).await,
            _ = pings.tick() => Box::pin(session.ping()).await,
            message = session.socket.recv() => Box::pin(session.receive(message)).await,
            Some(frames) = async { (&mut session.feeds).ready_chunks(FRAMES_PER_WRITE).next().await } => {
                session.pass_on(frames).await
            }
        };
        if step.is_err() {
            session.app.metrics.sockets.dec();
            session.send(Message::Close(None)).await.ok();
            return;
        }
    }
}

/// The next. The checks of sockets that opened in one second then come together, and share their queries.
fn whole_second() -> Instant {
    static FIRST: LazyLock<Instant> = LazyLock::new(Instant::now);
    *FIRST + Duration::from_secs(FIRST.elapsed().as_secs() + 1)
}

async fn changed(listener: &mut Option<Listener>) -> Option<()> {
    listener.as_mut()?.signalled().await;
    Some(())
}

impl Session {
    async fn receive(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<(), Closed> {
        let frame = match message {
            Some(Ok(Message::Text(text))) => read(text.as_bytes()),
            Some(Ok(Message::Binary(bytes))) => read(&bytes),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Ok(()),
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(Closed),
        };
        let field =
            |name| frame.as_ref().ok().and_then(|frame| frame.get(name)).filter(|value| !value.is_null());
        let request_id = field("requestId").cloned();
        let scope = field("scope").and_then(|scope| Scope::deserialize(scope).ok());
        let outcome = match frame {
            Ok(frame) => self.carry_out(frame).await,
            Err(refusal) => Err(refusal.into()),
        };
        let (reply, result) = match outcome {
            Ok(done) => done,
            Err(error) => return self.refuse(error, request_id, scope).await,
        };
        let ack = request_id.map(|request_id| ServerFrame::Ack { request_id, result });
        for frame in reply.into_iter().chain(ack) {
            self.reply(frame).await?;
        }
        Ok(())
    }

    /// Gives the frame's own answer, if it has one, and the `result` for its `ack`.
    async fn carry_out(&mut self, mut frame: Value) -> Result<(Option<ServerFrame>, Option<Value>)> {
        if let Some(caller) = &self.caller {
            self.app.rates.check_caller(caller.rate_key())?;
        }
        // Any frame may carry these.
        take_field::<Value>(&mut frame, "requestId")?;
        let idempotency_key: Option<String> = take_field(&mut frame, "idempotencyKey")?;
        let kind: String = take_field(&mut frame, "type")?;
        if !matches!(kind.as_str(), "auth" | "subscribe" | "unsubscribe" | "ping") {
            let caller = self.caller()?;
            caller.check_writes()?;
            let idempotency = IdempotencyKey::new(caller.id(), &kind, idempotency_key.as_deref())?;
            return Ok((
                None,
                Some(
                    self.app
                        .hooks::<dyn PeopleHooks>()
                        .command(&self.app.clone(), &caller, idempotency, &kind, frame)
                        .await?,
                ),
            ));
        }
        frame["type"] = kind.into();
        let reply = match parse(frame)? {
            ClientFrame::Auth { token } => self.sign_in(&token).await.map(|()| None)?,
            ClientFrame::Subscribe { scope, after } => Some(self.subscribe(scope, after).await?),
            ClientFrame::Unsubscribe { scope } => self.feeds.remove(&scope).and(None),
            ClientFrame::Ping => Some(ServerFrame::Pong),
        };
        Ok((reply, None))
    }

    fn caller(&self) -> Result<Caller, Refusal> {
        self.check_unexpired()?;
        self.caller.clone().ok_or_else(|| ErrorCode::Unauthenticated.because(phrase!("socket-auth-first")))
    }

    /// Nothing announces that an API token has expired.
    fn check_unexpired(&self) -> Result<(), Refusal> {
        match self.caller.as_ref().and_then(|caller| caller.reach.expires_at) {
            Some(end) if end <= self.app.db.now() => Err(unauthenticated()),
            _ => Ok(()),
        }
    }

    async fn sign_in(&mut self, token: &str) -> Result<()> {
        let caller = Caller::from_token(&self.app, token).await?.ok_or_else(unauthenticated)?;
        if self
            .caller
            .as_ref()
            .is_some_and(|earlier| earlier.id() != caller.id() || earlier.reach != caller.reach)
        {
            self.feeds.clear();
        }
        self.access_changes = Some(self.app.db.watch(&accounts::access_topic(caller.id())));
        // A change between the look above and the listening would go unheard, so look once more.
        self.caller = Some(access::check(&self.app, caller, None).await?);
        Ok(())
    }

    async fn subscribe(&mut self, scope: Scope, after: Option<i64>) -> Result<ServerFrame> {
        let caller = self.caller()?;
        if self.feeds.len() >= limits::SUBSCRIPTIONS && !self.feeds.contains_key(&scope) {
            let sentence = phrase!("socket-too-many-scopes", limit = limits::SUBSCRIPTIONS);
            return Err(Refusal::invalid("scope", sentence).into());
        }
        access::check(&self.app, caller, Some(scope)).await?;
        let head = seq(&mut self.app.db.read().await?, scope).await?;
        self.feeds.insert(scope, feed::follow(&self.app, scope, after.unwrap_or(head), head));
        Ok(ServerFrame::Subscribed { scope, seq: head })
    }

    /// Ends the subscriptions that the caller may no longer have, or the whole socket.
    async fn check_access(&mut self) -> Result<(), Closed> {
        match self.lost_scopes().await {
            Ok(lost) => {
                for (scope, refusal) in lost {
                    self.feeds.remove(&scope);
                    self.refuse(refusal.into(), None, Some(scope)).await?;
                }
                Ok(())
            }
            Err(error) => self.refuse(error, None, None).await.and(Err(Closed)),
        }
    }

    async fn lost_scopes(&mut self) -> Result<Vec<(Scope, Refusal)>> {
        let (caller, mut lost) = (self.caller()?, Vec::new());
        self.caller = Some(access::check(&self.app, caller.clone(), None).await?);
        for scope in self.feeds.keys().copied().collect::<Vec<_>>() {
            match access::check(&self.app, caller.clone(), Some(scope)).await {
                Err(Error::Refused(refusal)) if refusal.code.status() < 500 => lost.push((scope, refusal)),
                other => other.map(drop)?,
            }
        }
        Ok(lost)
    }

    async fn ping(&mut self) -> Result<(), Closed> {
        self.check_access().await?;
        self.send(Message::Ping(Default::default())).await
    }

    async fn refuse(
        &mut self,
        error: Error,
        request_id: Option<Value>,
        scope: Option<Scope>,
    ) -> Result<(), Closed> {
        let refusal = reader::language().refuse(error.into_refusal());
        let ends_socket = refusal.code == ErrorCode::Unauthenticated;
        self.reply(ServerFrame::Error { request_id, scope, refusal }).await?;
        if ends_socket { Err(Closed) } else { Ok(()) }
    }

    async fn reply(&mut self, frame: ServerFrame) -> Result<(), Closed> {
        self.send(Message::text(json!(frame).to_string())).await
    }

    async fn pass_on(&mut self, frames: Vec<(Scope, Result<Utf8Bytes>)>) -> Result<(), Closed> {
        if let Err(refusal) = self.check_unexpired() {
            return self.refuse(refusal.into(), None, None).await;
        }
        for (_, frame) in frames {
            match frame {
                Ok(text) => in_time(self.socket.feed(Message::Text(text))).await?,
                Err(error) => return self.refuse(error, None, None).await.and(Err(Closed)),
            }
        }
        in_time(self.socket.flush()).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Closed> {
        in_time(self.socket.send(message)).await
    }
}

async fn in_time(write: impl Future<Output = Result<(), axum::Error>>) -> Result<(), Closed> {
    timeout(PATIENCE, write).await.ok().and_then(Result::ok).ok_or(Closed)
}

fn read(frame: &[u8]) -> Result<Value, Refusal> {
    if frame.len() > limits::SOCKET_FRAME_BYTES {
        return Err(ErrorCode::TooLarge.because(phrase!("socket-frame-too-large")));
    }
    serde_json::from_slice(frame).map_err(|error| {
        ErrorCode::InvalidInput.because(phrase!("socket-frame-not-json", error = error.to_string()))
    })
}
