//! Keeps a list of messages current from a room's events. A snapshot plus its events equals the next snapshot.

use super::{Message, RoomEvent};
use crate::{ids::UserId, polls::Poll};

/// A run of a room's messages, newest first and with no gap, as one viewer has them.
pub struct Timeline<'m> {
    pub messages: &'m mut Vec<Message>,
    pub viewer: UserId,
}

impl Timeline<'_> {
    pub fn apply(&mut self, event: RoomEvent) {
        match event {
            RoomEvent::MessageCreated { message } => self.add(*message),
            RoomEvent::MessageUpdated { message } => {
                if let Some(held) = self.messages.iter_mut().find(|held| held.id == message.id) {
                    *held = *message;
                }
            }
            RoomEvent::PollVote { voter_id, option_ids, vote, mut poll, .. }
                if voter_id == Some(self.viewer) =>
            {
                poll.my_option_ids = option_ids.unwrap_or_default();
                poll.my_reason = vote.and_then(|vote| vote.reason);
                self.set_own(*poll);
            }
            RoomEvent::PollVote { poll, .. } | RoomEvent::PollClosed { poll, .. } => {
                if let Some(held) = self.poll_like(&poll) {
                    held.catch_up(*poll);
                }
            }
            _ => {}
        }
    }

    /// Takes a message if it is the next one. Any other is known already, or its event is still to come.
    pub fn add(&mut self, message: Message) {
        if message.position == self.messages.first().map_or(0, |latest| latest.position) + 1 {
            self.messages.insert(0, message);
        }
    }

    /// Takes a poll that tells the viewer's own vote, as the answer to a request does.
    pub fn set_own(&mut self, poll: Poll) {
        if let Some(held) = self.poll_like(&poll) {
            (held.my_option_ids, held.my_reason) = (poll.my_option_ids.clone(), poll.my_reason.clone());
            held.catch_up(poll);
        }
    }

    fn poll_like(&mut self, poll: &Poll) -> Option<&mut Poll> {
        self.messages.iter_mut().find(|message| message.id == poll.message_id)?.poll.as_deref_mut()
    }
}
