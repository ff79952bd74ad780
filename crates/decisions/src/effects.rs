//! What follows from each milestone. Every effect is a job.

use waggle_core::{milestones::Milestone, notices::reminder_time};
use waggle_db::Tx;
use waggle_platform::{Result, jobs::Job};

use crate::{
    decisions::escalation::Count,
    log::{self, Origin},
    notices::{BallotsChanged, Cause},
};

pub fn follow(tx: &mut Tx, milestone: Milestone) -> Result<()> {
    let jobs = match milestone {
        Milestone::AnswerWanted(id) => vec![Cause::Blocked(id).about(id)?],
        Milestone::ApproverAnswered(id, person) => vec![Cause::Over(id.0, Some(person)).about(id)?],
        Milestone::AgentReplied(id) => vec![Cause::Replied(id).about(id)?],
        Milestone::DecisionEnded(id) => vec![Cause::Over(id.0, None).about(id)?],
        Milestone::AnswerReleased(id) => vec![log::record(Origin::Decision(id))?],
        Milestone::DecisionReturned(id, person) => vec![Cause::Returned(id, person).about(id)?],
        Milestone::DeadlineSet(vote_id, deadline) => {
            vec![Cause::Closing(vote_id, deadline).job()?.at(reminder_time(tx.now(), deadline))]
        }
        Milestone::VoteClosed(vote_id) => {
            vec![Count(vote_id).job()?, Cause::Over(vote_id.id(), None).about(vote_id.id())?]
        }
        Milestone::VoteStandsAlone(vote_id) => vec![log::record(Origin::Vote(vote_id))?],
        Milestone::BallotsChanged { vote, voters, restored } => {
            vec![BallotsChanged { vote, voters, restored }.in_turn()?]
        }
        Milestone::Mentioned(id, room) => vec![Cause::Mentioned(id).about(room)?],
        Milestone::MentionsRead(person, room) => vec![Cause::Over(room.0, Some(person)).about(room)?],
        Milestone::ThreadChanged(id) => vec![log::record(Origin::Thread(id))?],
    };
    jobs.into_iter().for_each(|job| tx.enqueue(job));
    Ok(())
}
