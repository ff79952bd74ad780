//! The moments in one feature that others act on.

use crate::{
    Timestamp,
    escalation::VoteId,
    ids::{ConversationId, DecisionId, MessageId, RoomId, UserId},
    research::threads::ThreadId,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Milestone {
    /// It blocks its agent or has approvers, and some who should hear of it may not have.
    AnswerWanted(DecisionId),
    /// This approver has done their part, and it stays open.
    ApproverAnswered(DecisionId, UserId),
    AgentReplied(DecisionId),
    DecisionEnded(DecisionId),
    /// Its agent may have the answer now, or a text in the answer was blanked.
    AnswerReleased(DecisionId),
    /// The group gave no winner to this person's escalation.
    DecisionReturned(DecisionId, UserId),
    DeadlineSet(VoteId, Timestamp),
    /// It closed, or a text in it was blanked afterwards.
    VoteClosed(VoteId),
    /// It is closed, and did not become a decision's answer.
    VoteStandsAlone(VoteId),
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
