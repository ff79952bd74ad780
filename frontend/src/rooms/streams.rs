//! The hosted agents that are at work in a room, and their words so far.

use std::time::Duration;

use leptos::prelude::*;
use waggle_core::Timestamp;
use waggle_core::ids::TurnId;
use waggle_core::rooms::Streamed;

use super::timeline::heading;
use crate::browser;
use crate::logic::chat::Streaming;

/// A turn that has sent nothing for this long has lost its server, or its last frame was missed.
const LOST: Duration = Duration::from_secs(7);

struct Turn {
    id: TurnId,
    agent_name: String,
    reply: Streaming,
    heard_at: Timestamp,
}

#[derive(Clone, Copy)]
pub(super) struct Streams(RwSignal<Vec<Turn>>);

impl Streams {
    pub fn new() -> Self {
        let turns = RwSignal::new(Vec::<Turn>::new());
        let is_lost = |turn: &Turn| browser::now().since(turn.heard_at) > LOST;
        browser::every(LOST / 4, move || {
            if turns.read_untracked().iter().any(is_lost) {
                turns.write().retain(|turn| !is_lost(turn));
            }
        });
        Self(turns)
    }

    pub fn add(self, piece: Streamed) {
        let (mut turns, id, heard_at) = (self.0.write(), piece.turn_id, browser::now());
        if piece.done {
            return turns.retain(|turn| turn.id != id);
        }
        if turns.iter().all(|turn| turn.id != id) {
            turns.push(Turn {
                id,
                agent_name: piece.agent_name.clone(),
                reply: Streaming::default(),
                heard_at,
            });
        }
        for turn in turns.iter_mut().filter(|turn| turn.id == id) {
            turn.reply.add(&piece);
            turn.heard_at = heard_at;
        }
    }

    pub fn view(self) -> AnyView {
        let row = |turn: &Turn| {
            let doing =
                if turn.reply.text.is_empty() { t!("rooms-is-thinking") } else { t!("rooms-is-writing") };
            view! {
                <article class="message" aria-busy="true">
                    {heading(turn.agent_name.clone(), true, doing.into_any())}
                    <p class="written" dir="auto">{turn.reply.text.clone()}</p>
                </article>
            }
        };
        view! { <div>{move || self.0.read().iter().map(row).collect_view()}</div> }.into_any()
    }
}
