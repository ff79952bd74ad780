//! A poll's events, as they are stored.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use waggle_core::{
    ids::{PollId, UserId},
    polls::OptionCount,
    rooms::RoomEvent,
};
use waggle_db::Conn;
use waggle_platform::{Result, live};

use super::{get, view};

#[derive(Serialize, Deserialize)]
pub enum Event {
    Created(PollId),
    /// With the voter, unless the poll is anonymous.
    Voted(PollId, Option<UserId>),
    Closed(PollId),
    Deleted(PollId),
}

impl live::Event for Event {
    const FEATURE: &'static str = "polls";

    async fn fill(self, conn: &mut Conn) -> Result<Option<Value>> {
        Ok(Some(json!(match self {
            Self::Created(id) => RoomEvent::PollCreated { poll: get(conn, id, None).await?.into() },
            Self::Deleted(poll_id) => RoomEvent::PollDeleted { poll_id },
            Self::Closed(poll_id) => {
                let poll = Box::new(get(conn, poll_id, None).await?);
                RoomEvent::PollClosed { poll_id, closed_by: poll.closed_by, poll }
            }
            Self::Voted(poll_id, voter) => {
                let poll = Box::new(get(conn, poll_id, None).await?);
                let counts =
                    poll.options.iter().map(|o| Some(OptionCount { option_id: o.id, count: o.count? }));
                let counts: Option<Vec<_>> = counts.collect();
                let voter_id = voter.filter(|_| counts.is_some());
                let vote = view::vote_of(conn, poll_id, voter_id).await?;
                let chosen = vote.iter().flat_map(|vote| vote.option_ids.clone());
                let option_ids = voter_id.map(|_| chosen.collect());
                RoomEvent::PollVote {
                    poll_id,
                    voter_id,
                    option_ids,
                    vote,
                    voter_count: poll.voter_count,
                    counts,
                    poll,
                }
            }
        })))
    }
}
