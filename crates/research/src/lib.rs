//! Research offers from chat, through to a report; and the threads of what a room is deciding.
//!
//! `analysis` reads each message, `offers` keeps the cards and their briefs, `requests` does the research or hands
//! it to an agent, and `documents` holds what comes of it. Every change is made under its room's lock.

mod analysis;
pub mod documents;
pub mod hooks;
mod offers;
pub mod removal;
pub mod requests;
pub mod threads;

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use waggle_core::research::{OfferId, ResearchEvent, threads::ThreadId};
use waggle_db::Conn;
use waggle_platform::{Result, error::unless_gone, feature::Feature, http::Routes, jobs::Handler, live};
use waggle_providers::{judge::Judge, search::Search};
use waggle_rooms::rooms;

pub use self::{analysis::notice_message, offers::export};

/// The operator's choices.
#[derive(Clone)]
pub struct ResearchSettings {
    /// Whether messages are analysed at all.
    pub conversation_plan: bool,
    /// `None` is the built-in classifier.
    pub judge: Option<Judge>,
    pub judge_deadline: Duration,
    /// Whether the chat model words briefs, which nobody has asked it to.
    pub background_jobs: bool,
    pub search: Option<Search>,
}

impl Default for ResearchSettings {
    fn default() -> Self {
        let judge_deadline = Duration::from_secs(30);
        Self { conversation_plan: false, judge: None, judge_deadline, background_jobs: true, search: None }
    }
}

/// The clients hold keys, so they are left out.
impl fmt::Debug for ResearchSettings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ResearchSettings")
            .field("conversation_plan", &self.conversation_plan)
            .finish_non_exhaustive()
    }
}

pub fn feature() -> Feature {
    Feature::default().routes("Research", routes).jobs(jobs()).event::<Event>()
}

fn routes() -> Routes {
    offers::routes().merge(analysis::routes()).merge(documents::routes()).merge(threads::routes())
}

fn jobs() -> Vec<Handler> {
    vec![
        Handler::of::<analysis::Analyse>(),
        Handler::of::<offers::WriteBrief>(),
        Handler::of::<requests::Research>(),
    ]
}

#[derive(Serialize, Deserialize)]
pub enum Event {
    Offer(OfferId),
    Thread(ThreadId),
}

impl live::Event for Event {
    const FEATURE: &'static str = "research";

    async fn fill(self, conn: &mut Conn) -> Result<Option<Value>> {
        Ok(Some(json!(match self {
            Self::Offer(offer_id) => match unless_gone(offers::get(conn, offer_id).await)? {
                Some(offer) => {
                    rooms::load(conn, offer.room_id).await?;
                    ResearchEvent::ResearchOfferUpdated { offer: offer.into() }
                }
                None => ResearchEvent::ResearchOfferRemoved { offer_id },
            },
            Self::Thread(id) => {
                let room = threads::room_of(conn, id).await?;
                rooms::load(conn, room).await?;
                ResearchEvent::ThreadUpdated { thread: threads::worded(threads::get(conn, id).await?).into() }
            }
        })))
    }
}
