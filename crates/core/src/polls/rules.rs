//! What makes a poll or a vote acceptable.

use std::collections::HashSet;

use super::{NewPoll, NewPollOption, PollBallot};
use crate::{Refusal, Timestamp, ids::PollOptionId, limits, phrase, text};

impl NewPoll {
    /// The poll with its texts trimmed, if it can be made at `now`.
    pub fn checked(&self, now: Timestamp) -> Result<Self, Refusal> {
        let question = text::required("question", &self.question, limits::TITLE)?;
        self.check_option_count(limits::POLL_OPTIONS)?;
        let options = self.options.iter().map(NewPollOption::checked).collect::<Result<Vec<_>, _>>()?;
        let mut seen = HashSet::new();
        if let Some(twin) = options.iter().find(|option| !seen.insert(text::fold(&option.text))) {
            return Err(Refusal::invalid("options", phrase!("poll-option-twice", option = twin.text)));
        }
        if self.closes_at.is_some_and(|deadline| deadline <= now) {
            return Err(Refusal::invalid("closesAt", phrase!("poll-deadline-passed")));
        }
        if self.quorum == Some(0) {
            return Err(Refusal::invalid("quorum", phrase!("rules-no-quorum")));
        }
        Ok(Self { question, options, ..*self })
    }

    pub fn check_option_count(&self, most: usize) -> Result<(), Refusal> {
        match self.options.len() {
            count if (2..=most).contains(&count) => Ok(()),
            count => {
                Err(Refusal::invalid("options", phrase!("poll-option-count", most = most, count = count)))
            }
        }
    }
}

impl NewPollOption {
    fn checked(&self) -> Result<Self, Refusal> {
        Ok(Self {
            text: text::required("option", &self.text, limits::TITLE)?,
            description: text::optional("description", self.description.as_deref(), limits::POLL_NOTE)?,
        })
    }
}

impl PollBallot {
    /// The vote with its reason trimmed, if it fits a poll with these `options`.
    pub fn checked(&self, options: &[PollOptionId], allow_multiple: bool) -> Result<Self, Refusal> {
        let refuse = |sentence| Err(Refusal::invalid("optionIds", sentence));
        let mut seen = HashSet::new();
        for option in &self.option_ids {
            if !options.contains(option) {
                return refuse(phrase!("poll-option-foreign"));
            }
            if !seen.insert(option) {
                return refuse(phrase!("poll-option-repeated"));
            }
        }
        if seen.len() > 1 && !allow_multiple {
            return refuse(phrase!("poll-takes-one"));
        }
        let reason = text::optional("reason", self.reason.as_deref(), limits::POLL_NOTE)?;
        Ok(Self { option_ids: self.option_ids.clone(), reason })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn option(number: u128) -> PollOptionId {
        uuid::Uuid::from_u128(number).into()
    }

    #[test]
    fn options_that_differ_only_in_case_or_space_are_refused() {
        let options = ["Yes", " yes "].map(NewPollOption::plain).into();
        let poll = NewPoll { question: "Now?".into(), options, ..NewPoll::default() };
        assert_eq!(poll.checked(Timestamp::from_millis(0)).unwrap_err().phrase.key(), "poll-option-twice");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_vote_passes_exactly_when_its_options_are_own_distinct_and_few_enough(
            picks in prop::collection::vec(0..5u128, 0..4), multiple: bool
        ) {
            let ballot = PollBallot { option_ids: picks.iter().copied().map(option).collect(), reason: None };
            let own = (0..4).filter(|number| picks.contains(number)).count();
            let fits = own == picks.len() && (multiple || own < 2);
            prop_assert_eq!(ballot.checked(&[0, 1, 2, 3].map(option), multiple).is_ok(), fits);
        }
    }
}
