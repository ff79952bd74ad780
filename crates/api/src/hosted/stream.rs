//! Shows the room that an agent is at work, and its words as they come.

use std::{pin::pin, time::Duration};

use tokio::{sync::mpsc, time::Instant};
use waggle_core::{
    agents::Agent,
    limits,
    live::Scope,
    rooms::{RoomEvent, Streamed},
};
use waggle_platform::{App, live};
use waggle_providers::chat::{ChatError, ChatModel, ChatRequest, Reply};

use super::store::Turn;

const BEAT: Duration = Duration::from_millis(100);
/// With no words to send, a frame still goes out this often, so that clients can tell a slow model from a lost turn.
const HEARTBEAT: Duration = Duration::from_secs(2);
/// In characters. A larger frame might not reach the other servers.
const PIECE: usize = 1_000;

/// Dropping it tells the room that the turn is over.
pub struct Stream<'a> {
    app: &'a App,
    scope: Scope,
    frame: Streamed,
    sent_at: Instant,
    /// Without it nothing is sent: even the moment at which the turn ends would give a secret vote away.
    shown: bool,
}

impl<'a> Stream<'a> {
    pub fn open(app: &'a App, turn: &Turn, agent: &Agent, shown: bool) -> Self {
        let (agent_id, agent_name) = (agent.id, agent.name.clone());
        let frame =
            Streamed { turn_id: turn.id, agent_id, agent_name, offset: 0, text: String::new(), done: false };
        Self { app, scope: Scope::Room(turn.room_id), frame, sent_at: Instant::now(), shown }
    }

    /// Asks the model, and passes its words on.
    pub async fn relay(&mut self, model: &ChatModel, request: &ChatRequest) -> Result<Reply, ChatError> {
        self.frame.offset = 0;
        self.send(String::new());
        let (sender, mut words) = mpsc::unbounded_channel();
        let mut asking = pin!(model.stream(request, |piece| drop(sender.send(piece.to_owned()))));
        loop {
            let reply = tokio::time::timeout(BEAT, &mut asking).await;
            let new: String = std::iter::from_fn(|| words.try_recv().ok()).collect();
            let new: Vec<char> =
                new.chars().take(limits::MESSAGE.saturating_sub(self.frame.offset)).collect();
            new.chunks(PIECE).for_each(|piece| self.send(piece.iter().collect()));
            match reply {
                Ok(reply) => return reply,
                Err(_) if self.sent_at.elapsed() >= HEARTBEAT => self.send(String::new()),
                Err(_) => {}
            }
        }
    }

    fn send(&mut self, text: String) {
        if !self.shown {
            return;
        }
        let length = text.chars().count();
        live::announce(
            &self.app.db,
            self.scope,
            &RoomEvent::AgentStreaming(Streamed { text, ..self.frame.clone() }),
        );
        self.frame.offset += length;
        self.sent_at = Instant::now();
    }
}

impl Drop for Stream<'_> {
    fn drop(&mut self) {
        self.frame.done = true;
        self.send(String::new());
    }
}
