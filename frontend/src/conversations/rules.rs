//! The fields for the rules of a vote and for a deadline, which the wizard and the settings share.

use leptos::prelude::*;
use waggle_core::Refusal;
use waggle_core::conversations::{Electorate, ResultsVisibility, Rules, RulesChange, VotingOpens};

use crate::logic::typed;
use crate::ui::{Choice, Choices, Edited, TextField};

const OPENS: &[Choice<VotingOpens>] = &[
    Choice(VotingOpens::AtOnce, "At once", "People vote while proposals still come in."),
    Choice(VotingOpens::WithVotePhase, "When you start the vote", "Everyone votes on the same, final list."),
];
const ELECTORATES: &[Choice<Electorate>] = &[
    Choice(Electorate::Members, "Members", "And guests whose link lets them vote."),
    Choice(
        Electorate::BallotLinks,
        "Ballot links only",
        "One wallet for each personal link that you hand out.",
    ),
];
const VISIBILITIES: &[Choice<ResultsVisibility>] = &[
    Choice(ResultsVisibility::AfterClose, "After the close", "Until then nobody sees a tally, not even you."),
    Choice(ResultsVisibility::Live, "Live", "Counts that move can give a vote away by its timing."),
];

#[derive(Clone, Copy)]
pub(super) struct RuleFields {
    pub visibility: Edited<ResultsVisibility>,
    opens: Edited<VotingOpens>,
    electorate: Edited<Electorate>,
    winners: Edited<String>,
    quorum: Edited<String>,
}

impl RuleFields {
    pub fn new(rules: Signal<Rules>, visibility: Signal<ResultsVisibility>) -> Self {
        Self {
            visibility: Edited::new(move || visibility.get()),
            opens: Edited::new(move || rules.get().voting_opens),
            electorate: Edited::new(move || rules.get().electorate),
            winners: Edited::new(move || rules.get().winners.to_string()),
            quorum: Edited::new(move || {
                rules.get().quorum.map(|quorum| quorum.to_string()).unwrap_or_default()
            }),
        }
    }

    /// Only what was changed.
    pub fn change(self) -> Result<RulesChange, Refusal> {
        Ok(RulesChange {
            voting_opens: self.opens.change(),
            electorate: self.electorate.change(),
            winners: typed::whole_number("number of winners", &self.winners.change().unwrap_or_default())?,
            quorum: self.quorum.change().map(|typed| typed::whole_number("quorum", &typed)).transpose()?,
        })
    }

    pub fn is_changed(self) -> bool {
        self.visibility.is_changed() || self.change() != Ok(RulesChange::default())
    }

    pub fn discard(self) {
        self.visibility.discard();
        self.opens.discard();
        self.electorate.discard();
        self.winners.discard();
        self.quorum.discard();
    }

    pub fn view(self) -> AnyView {
        view! {
            <Choices label="Voting opens" value=self.opens.value options=OPENS />
            <Choices label="Who votes" value=self.electorate.value options=ELECTORATES />
            <Choices label="Results show" value=self.visibility.value options=VISIBILITIES />
            <div class="field-pair">
                <TextField label="Winners" kind="number" value=self.winners.value required=true hint="How many proposals win." />
                <TextField label="Quorum (optional)" kind="number" value=self.quorum.value hint="How many voters it takes." />
            </div>
        }
        .into_any()
    }
}

pub fn deadline_field(value: RwSignal<String>) -> AnyView {
    view! { <TextField label="Deadline (optional)" kind="datetime-local" value hint="It closes by itself then. The time is in your own zone." /> }
        .into_any()
}
