//! Counts, turnout and live tallies for those who are watching, gathered into a few frames a second.
//!
//! Ballots, feedback and likes are the hot path, so they store no event.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use waggle_core::{
    conversations::ConversationEvent,
    ids::{ConversationId, ResponseId},
    live::Scope,
};
use waggle_db::MOST_VALUES;
use waggle_platform::{App, Result, error::unless_gone, live};

use crate::{hooks::BallotHooks, participants, responses};

const BEAT: Duration = Duration::from_millis(250);

/// The conversations that have a beat coming, each with the responses whose counts moved.
#[derive(Default)]
pub struct Pulse(Mutex<HashMap<ConversationId, BTreeSet<ResponseId>>>);

impl Pulse {
    fn due(&self) -> MutexGuard<'_, HashMap<ConversationId, BTreeSet<ResponseId>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Call it after the commit.
pub fn touch(app: &App, conversation: ConversationId, response: Option<ResponseId>) {
    let schedule = || {
        tokio::spawn(beat(app.clone(), conversation));
        BTreeSet::new()
    };
    app.state::<Pulse>().due().entry(conversation).or_insert_with(schedule).extend(response);
}

async fn beat(app: App, conversation: ConversationId) {
    tokio::time::sleep(BEAT).await;
    let moved = app.state::<Pulse>().due().remove(&conversation).unwrap_or_default();
    if let Err(error) = unless_gone(announce(&app, conversation, Vec::from_iter(moved)).await) {
        tracing::warn!(%error, "counts could not be announced");
    }
}

async fn announce(app: &App, id: ConversationId, moved: Vec<ResponseId>) -> Result<()> {
    let ballots = app.hooks::<dyn BallotHooks>();
    ballots.announce(app, id).await?;
    let conn = &mut app.db.read().await?;
    for chunk in moved.chunks(MOST_VALUES) {
        let items = responses::counts(conn, chunk).await?;
        live::announce(&app.db, Scope::Conversation(id), &ConversationEvent::Counts { items });
    }
    let participant_count = participants::count(conn, id).await?;
    let turnout =
        ConversationEvent::Turnout { participant_count, voter_count: ballots.voter_count(conn, id).await? };
    live::announce(&app.db, Scope::Conversation(id), &turnout);
    Ok(())
}
