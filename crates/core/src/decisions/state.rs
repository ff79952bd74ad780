//! The life of one decision. Every change that the server makes to one is a [`Step`] here.

use super::{DecisionStatus, DiscussionSide, ResolutionKind, WakeReason};
use crate::{ErrorCode, Refusal, phrase};

/// Messages are named by their place in the thread, from 1. Place 0 is "none".
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
pub struct State {
    pub status: DecisionStatus,
    pub awaiting_turn: Option<DiscussionSide>,
    pub resolution: Option<ResolutionKind>,
    /// Whether the outcome is available to the agent.
    pub released: bool,
    pub message_count: i64,
    /// A round is an operator's message and the reply.
    pub rounds: i64,
    /// The operator's last message.
    pub operator_wrote: i64,
    /// The last message that the role was given.
    pub delivered: i64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    OperatorWrites,
    /// It has read up to `seen`, or else up to what was delivered.
    DaemonReplies {
        seen: Option<i64>,
    },
    /// The role is given the thread up to this message.
    Deliver(i64),
    Resolve(ResolutionKind),
    /// It follows the resolution at once, or when the rest of its group is resolved.
    Release,
    Ack,
    Reassign,
}

impl State {
    pub const ASKED: Self = Self {
        status: DecisionStatus::Open,
        awaiting_turn: None,
        resolution: None,
        released: false,
        message_count: 0,
        rounds: 0,
        operator_wrote: 0,
        delivered: 0,
    };

    pub fn is_open(self) -> bool {
        self.status == DecisionStatus::Open
    }

    /// Whether nothing more can happen to it.
    pub fn is_over(self) -> bool {
        self.status == DecisionStatus::Acked || self.resolution == Some(ResolutionKind::Withdrawn)
    }

    /// Why it waits for its role, if it does.
    pub fn due(self) -> Option<WakeReason> {
        match self.status {
            DecisionStatus::Open if self.awaiting_turn == Some(DiscussionSide::Daemon) => {
                Some(WakeReason::Discuss)
            }
            DecisionStatus::Answered if self.released => Some(WakeReason::Answered),
            DecisionStatus::Dismissed if self.released => Some(WakeReason::Dismissed),
            _ => None,
        }
    }

    pub fn after(self, step: Step) -> Result<Self, Refusal> {
        let resolved = || ErrorCode::AlreadyResolved.because(phrase!("decision-resolved"));
        Ok(match step {
            Step::OperatorWrites | Step::DaemonReplies { .. } if !self.is_open() => {
                return Err(ErrorCode::DecisionNotOpen.because(phrase!("decision-discussion-over")));
            }
            Step::OperatorWrites => Self {
                awaiting_turn: Some(DiscussionSide::Daemon),
                message_count: self.message_count + 1,
                operator_wrote: self.message_count + 1,
                ..self
            },
            Step::DaemonReplies { seen } => self.replied(seen.unwrap_or(self.delivered))?,
            Step::Deliver(place) => {
                Self { delivered: self.delivered.max(place.min(self.message_count)), ..self }
            }
            Step::Resolve(_) if !self.is_open() => return Err(resolved()),
            Step::Resolve(kind) => {
                let answered = kind == ResolutionKind::Answered;
                let status = if answered { DecisionStatus::Answered } else { DecisionStatus::Dismissed };
                Self { status, resolution: Some(kind), awaiting_turn: None, ..self }
            }
            Step::Release if !self.is_open() && !self.is_over() => Self { released: true, ..self },
            Step::Ack if self.released => Self { status: DecisionStatus::Acked, ..self },
            Step::Release | Step::Ack => self,
            Step::Reassign if self.is_over() => return Err(resolved()),
            Step::Reassign => Self { delivered: 0, ..self },
        })
    }

    fn replied(self, seen: i64) -> Result<Self, Refusal> {
        let Some(turn) = self.awaiting_turn else {
            let sentence = phrase!("decision-no-discussion");
            return Err(ErrorCode::NoDiscussion.because(sentence));
        };
        Ok(Self {
            awaiting_turn: Some(if seen >= self.operator_wrote { DiscussionSide::Operator } else { turn }),
            message_count: self.message_count + 1,
            rounds: self.rounds + i64::from(self.operator_wrote == self.message_count),
            delivered: self.delivered.max(seen),
            ..self
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, option, prelude::*, sample::select};

    use super::*;

    fn steps() -> impl Strategy<Value = Vec<Step>> {
        let step = prop_oneof![
            4 => Just(Step::OperatorWrites),
            4 => option::of(0..8i64).prop_map(|seen| Step::DaemonReplies { seen }),
            3 => (0..8i64).prop_map(Step::Deliver),
            2 => select(ResolutionKind::ALL).prop_map(Step::Resolve),
            5 => select(&[Step::Release, Step::Ack, Step::Reassign][..]),
        ];
        vec(step, 0..40)
    }

    /// Each step that was allowed, with the state before it and after it.
    fn history(steps: Vec<Step>) -> Vec<(State, Step, State)> {
        let mut state = State::ASKED;
        let take = |step| {
            let after = state.after(step).ok()?;
            Some((std::mem::replace(&mut state, after), step, after))
        };
        steps.into_iter().filter_map(take).collect()
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_decision_resolves_once_and_the_first_resolution_stands(steps in steps()) {
            let first = steps.iter().find_map(|step| match step { Step::Resolve(kind) => Some(*kind), _ => None });
            let history = history(steps);
            let resolutions = history.iter().filter(|(_, step, _)| matches!(step, Step::Resolve(_))).count();
            prop_assert_eq!(resolutions, usize::from(first.is_some()));
            prop_assert_eq!(history.last().and_then(|(.., after)| after.resolution), first);
        }

        #[test]
        fn nothing_but_a_resolution_opens_or_closes_it(steps in steps()) {
            for (before, step, after) in history(steps) {
                prop_assert_eq!(before.is_open() != after.is_open(), matches!(step, Step::Resolve(_)));
                prop_assert_eq!(after.is_open(), after.resolution.is_none());
            }
        }

        #[test]
        fn it_is_somebodys_turn_only_in_an_open_discussion(steps in steps()) {
            for (.., after) in history(steps) {
                prop_assert_eq!(after.awaiting_turn.is_some(), after.is_open() && after.message_count > 0);
            }
        }

        #[test]
        fn what_waits_for_the_role_stays_until_a_reply_an_ack_or_the_resolution(steps in steps()) {
            for (before, step, after) in history(steps) {
                if before.due().is_some() && after.due().is_none() {
                    match step {
                        Step::DaemonReplies { seen } => {
                            prop_assert!(seen.unwrap_or(before.delivered) >= before.operator_wrote);
                        }
                        Step::Ack => prop_assert!(!before.is_open()),
                        other => prop_assert!(matches!(other, Step::Resolve(_)), "{other:?}"),
                    }
                }
            }
        }
    }
}
