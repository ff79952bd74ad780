//! The fields for the rules of a vote and for a deadline, which the wizard and the settings share.

use leptos::prelude::*;

use waggle_core::conversations::{Electorate, ResultsVisibility, Rules, RulesChange, VotingOpens};
use waggle_core::explain;
use waggle_core::rules::{Method, Threshold};

use super::method::MethodFields;
use crate::api::ApiError;
use crate::language;
use crate::logic::typed;
use crate::ui::{Choice, Choices, Edited, Select, TextField};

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
    method: MethodFields,
    opens: Edited<VotingOpens>,
    electorate: Edited<Electorate>,
    winners: Edited<String>,
    quorum: Edited<String>,
}

impl RuleFields {
    /// `key` tells its drafts from another vote's.
    pub fn new(key: &str, rules: Signal<Rules>, visibility: Signal<ResultsVisibility>) -> Self {
        Self {
            visibility: Edited::new(move || visibility.get()),
            method: MethodFields::new(key, rules),
            opens: Edited::new(move || rules.get().voting_opens),
            electorate: Edited::new(move || rules.get().electorate),
            winners: Edited::kept(&format!("winners:{key}"), move || rules.get().winners.to_string()),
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
            ..self.method.change()?
        })
    }

    pub fn is_changed(self) -> bool {
        self.visibility.is_changed() || self.change() != Ok(RulesChange::default())
    }

    pub fn discard(self) {
        self.visibility.discard();
        self.method.discard();
        self.opens.discard();
        self.electorate.discard();
        self.winners.discard();
        self.quorum.discard();
    }

    /// Under most methods the first ballot fixes the proposals, so a new vote should wait until they are in.
    pub fn open_as_the_method_needs(self) {
        let is_plain =
            Memo::new(move |_| self.method.method() == Method::Quadratic && !self.method.is_budget());
        Effect::new(move || {
            self.opens.value.set(if is_plain.get() {
                VotingOpens::AtOnce
            } else {
                VotingOpens::WithVotePhase
            })
        });
    }

    /// What is being decided, and how.
    pub fn method_view(self) -> AnyView {
        self.method.view(Callback::new(move |()| {
            view! { <TextField label=t!("facilitate-winners") kind="number" value=self.winners.value required=true hint=t!("facilitate-how-many-proposals-win") /> }.into_any()
        }))
    }

    /// Who votes, and when.
    pub fn view(self) -> AnyView {
        view! {
            <Choices label=t!("facilitate-voting-opens") value=self.opens.value options=openings() />
            <Choices label=t!("facilitate-who-votes") value=self.electorate.value options=electorates() />
            <Choices label=t!("facilitate-results-show") value=self.visibility.value options=visibilities() />
            <TextField label=t!("facilitate-quorum-optional") kind="number" value=self.quorum.value hint=t!("facilitate-how-many-voters-it") />
        }
        .into_any()
    }
}

pub fn deadline_field(value: RwSignal<String>) -> AnyView {
    view! { <TextField label=t!("facilitate-deadline-optional") kind="datetime-local" value hint=t!("facilitate-it-closes-by-itself") /> }
        .into_any()
}

/// The quorum and the threshold of a poll, or of a question that is put to the group.
#[derive(Clone, Copy)]
pub struct HurdleFields {
    pub quorum: RwSignal<String>,
    pub threshold: RwSignal<String>,
}

impl HurdleFields {
    /// The browser submits no quorum but a whole number.
    pub fn values(self) -> (Option<u32>, Option<Threshold>) {
        (self.quorum.read().trim().parse().ok(), self.threshold.read().parse().ok())
    }

    pub fn view(self) -> AnyView {
        let needs = |&needed: &Threshold| {
            (needed.to_string(), t!("method-needs", threshold = language::say(&explain::threshold(needed))))
        };
        let none = (String::new(), t!("method-most-votes-win").to_owned());
        let options: Vec<_> = [none].into_iter().chain(Threshold::ALL.iter().map(needs)).collect();
        view! {
            <details open=untrack(|| self.values() != (None, None))>
                <summary>{t!("method-quorum-and-threshold")}</summary>
                <div class="stack">
                    <TextField label=t!("facilitate-quorum-optional") kind="number" value=self.quorum hint=t!("facilitate-how-many-voters-it") />
                    <Select label=t!("method-threshold-label") value=self.threshold options />
                    <p class="hint">{t!("method-threshold-hint")}</p>
                </div>
            </details>
        }
        .into_any()
    }
}
