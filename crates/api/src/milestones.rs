//! The moments in one feature that others act on. A feature reports one, and each effect is a job.

use waggle_core::{
    Timestamp,
    ids::{ConversationId, DecisionId, MessageId, RoomId, UserId},
    notices::reminder_time,
    research::threads::ThreadId,
};
use waggle_db::Tx;

use crate::{
    Result,
    decisions::escalation::Count,
    forum::Forum,
    jobs::Job,
    log::{self, Origin},
    notices::{BallotsChanged, Cause},
};

pub enum Milestone {
    AgentBlocked(DecisionId),
    AgentReplied(DecisionId),
    DecisionEnded(DecisionId),
    /// Its agent may have the answer now, or a text in the answer was blanked.
    AnswerReleased(DecisionId),
    /// The group gave no winner to this person's escalation.
    DecisionReturned(DecisionId, UserId),
    DeadlineSet(Forum, Timestamp),
    /// It closed, or a text in it was blanked afterwards.
    VoteClosed(Forum),
    /// It is closed, and did not become a decision's answer.
    VoteStandsAlone(Forum),
    /// These voters were refunded for a proposal, or had their votes on it restored.
    BallotsChanged {
        vote: ConversationId,
        voters: Vec<UserId>,
        restored: bool,
    },
    Mentioned(MessageId, RoomId),
    MentionsRead(UserId, RoomId),
    /// It is decided, or was before this change.
    ThreadChanged(ThreadId),
}

impl Milestone {
    pub fn reach(self, tx: &mut Tx) -> Result<()> {
        let jobs = match self {
            Self::AgentBlocked(id) => vec![Cause::Blocked(id).about(id)?],
            Self::AgentReplied(id) => vec![Cause::Replied(id).about(id)?],
            Self::DecisionEnded(id) => vec![Cause::Over(id.0, None).about(id)?],
            Self::AnswerReleased(id) => vec![log::record(Origin::Decision(id))?],
            Self::DecisionReturned(id, person) => vec![Cause::Returned(id, person).about(id)?],
            Self::DeadlineSet(forum, deadline) => {
                vec![Cause::Closing(forum, deadline).job()?.at(reminder_time(tx.now(), deadline))]
            }
            Self::VoteClosed(forum) => {
                vec![Count(forum).job()?, Cause::Over(forum.id(), None).about(forum.id())?]
            }
            Self::VoteStandsAlone(forum) => vec![log::record(Origin::Vote(forum))?],
            Self::BallotsChanged { vote, voters, restored } => {
                vec![BallotsChanged { vote, voters, restored }.in_turn()?]
            }
            Self::Mentioned(id, room) => vec![Cause::Mentioned(id).about(room)?],
            Self::MentionsRead(person, room) => vec![Cause::Over(room.0, Some(person)).about(room)?],
            Self::ThreadChanged(id) => vec![log::record(Origin::Thread(id))?],
        };
        jobs.into_iter().for_each(|job| tx.enqueue(job));
        Ok(())
    }
}
