//! The fields for the rules of a vote and for a deadline, which the wizard and the settings share.

use leptos::prelude::*;
use waggle_core::Refusal;
use waggle_core::conversations::{Electorate, ResultsVisibility, Rules, RulesChange, VotingOpens};

use crate::logic::typed;
use crate::ui::{Choice, Choices, TextField};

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
    pub visibility: RwSignal<ResultsVisibility>,
    opens: RwSignal<VotingOpens>,
    electorate: RwSignal<Electorate>,
    winners: RwSignal<String>,
    quorum: RwSignal<String>,
}

impl RuleFields {
    pub fn new(rules: Rules, visibility: ResultsVisibility) -> Self {
        Self {
            visibility: RwSignal::new(visibility),
            opens: RwSignal::new(rules.voting_opens),
            electorate: RwSignal::new(rules.electorate),
            winners: RwSignal::new(rules.winners.to_string()),
            quorum: RwSignal::new(rules.quorum.map(|quorum| quorum.to_string()).unwrap_or_default()),
        }
    }

    pub fn change(self) -> Result<RulesChange, Refusal> {
        Ok(RulesChange {
            voting_opens: Some(self.opens.get()),
            electorate: Some(self.electorate.get()),
            winners: typed::whole_number("number of winners", &self.winners.get())?,
            quorum: Some(typed::whole_number("quorum", &self.quorum.get())?),
        })
    }

    pub fn view(self) -> AnyView {
        view! {
            <Choices label="Voting opens" value=self.opens options=OPENS />
            <Choices label="Who votes" value=self.electorate options=ELECTORATES />
            <Choices label="Results show" value=self.visibility options=VISIBILITIES />
            <div class="field-pair">
                <TextField label="Winners" kind="number" value=self.winners required=true hint="How many proposals win." />
                <TextField label="Quorum (optional)" kind="number" value=self.quorum hint="How many voters it takes." />
            </div>
        }
        .into_any()
    }
}

pub fn deadline_field(value: RwSignal<String>) -> AnyView {
    view! { <TextField label="Deadline (optional)" kind="datetime-local" value hint="It closes by itself then. The time is in your own zone." /> }
        .into_any()
}
