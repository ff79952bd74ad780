//! The fields for the rules of a vote and for a deadline, which the wizard and the settings share.

use leptos::prelude::*;

use waggle_core::conversations::{Electorate, ResultsVisibility, Rules, RulesChange, VotingOpens};

use crate::api::ApiError;
use crate::logic::typed;
use crate::ui::{Choice, Choices, Edited, TextField};

fn openings() -> Vec<Choice<VotingOpens>> {
    vec![
        Choice(VotingOpens::AtOnce, t!("facilitate-at-once"), t!("facilitate-people-vote-while-proposals")),
        Choice(
            VotingOpens::WithVotePhase,
            t!("facilitate-when-you-start-vote"),
            t!("facilitate-everyone-votes-on-same"),
        ),
    ]
}

fn electorates() -> Vec<Choice<Electorate>> {
    vec![
        Choice(Electorate::Members, t!("common-members"), t!("facilitate-and-guests-whose-link")),
        Choice(
            Electorate::BallotLinks,
            t!("facilitate-ballot-links-only"),
            t!("facilitate-one-wallet-for-each"),
        ),
    ]
}

fn visibilities() -> Vec<Choice<ResultsVisibility>> {
    vec![
        Choice(
            ResultsVisibility::AfterClose,
            t!("facilitate-after-close"),
            t!("facilitate-until-then-nobody-sees"),
        ),
        Choice(ResultsVisibility::Live, t!("facilitate-live"), t!("facilitate-counts-that-move-can")),
    ]
}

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
    pub fn change(self) -> Result<RulesChange, ApiError> {
        let whole = |typed: &str, refusal| typed::whole_number(typed).map_err(|_| ApiError::invalid(refusal));
        Ok(RulesChange {
            voting_opens: self.opens.change(),
            electorate: self.electorate.change(),
            winners: whole(
                &self.winners.change().unwrap_or_default(),
                t!("facilitate-number-of-winners-must"),
            )?,
            quorum: self
                .quorum
                .change()
                .map(|typed| whole(&typed, t!("facilitate-quorum-must-be-whole")))
                .transpose()?,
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
            <Choices label=t!("facilitate-voting-opens") value=self.opens.value options=openings() />
            <Choices label=t!("facilitate-who-votes") value=self.electorate.value options=electorates() />
            <Choices label=t!("facilitate-results-show") value=self.visibility.value options=visibilities() />
            <div class="field-pair">
                <TextField label=t!("facilitate-winners") kind="number" value=self.winners.value required=true hint=t!("facilitate-how-many-proposals-win") />
                <TextField label=t!("facilitate-quorum-optional") kind="number" value=self.quorum.value hint=t!("facilitate-how-many-voters-it") />
            </div>
        }
        .into_any()
    }
}

pub fn deadline_field(value: RwSignal<String>) -> AnyView {
    view! { <TextField label=t!("facilitate-deadline-optional") kind="datetime-local" value hint=t!("facilitate-it-closes-by-itself") /> }
        .into_any()
}
