//! "What is being decided?", and the fields that follow from the answer.

mod example;

use leptos::prelude::*;
use waggle_core::explain;
use waggle_core::money::Funds;
use waggle_core::rules::{Allocation, Method, Rules, RulesChange, Threshold};

use crate::api::ApiError;
use crate::logic::typed;
use crate::ui::{self, Edited, Notice, TextField, Tone};
use crate::{browser, language};

/// The answer that is no method: a budget is voted on by approval or by credits.
const BUDGET: &str = "budget";
/// A budget's ballot that must stay within the funds.
const BASKET: &str = "basket";

type Field = Edited<String>;

/// Each is text, so that it outlasts a reload.
#[derive(Clone, Copy)]
pub(super) struct MethodFields {
    kind: Field,
    ballot: Field,
    amount: Field,
    currency: Field,
    allocation: Field,
    credits: Field,
    fewest: Field,
    most: Field,
    threshold: Field,
}

/// Radio cards for a word: each option is the word, its name and its meaning.
fn pick(
    label: &'static str,
    value: RwSignal<String>,
    options: Vec<(&'static str, String, &'static str)>,
) -> AnyView {
    let group = browser::element_id();
    let card = |(word, name, meaning): (&'static str, String, &'static str)| {
        let (checked, choose) =
            (Signal::derive(move || *value.read() == word), Callback::new(move |()| value.set(word.into())));
        ui::choice_card(group.clone(), name, meaning.into(), checked, choose)
    };
    view! { <fieldset><legend class="label">{label}</legend><div class="choices">{options.into_iter().map(card).collect_view()}</div></fieldset> }.into_any()
}

impl MethodFields {
    /// `key` tells its drafts from another vote's.
    pub fn new(key: &str, rules: Signal<Rules>) -> Self {
        let field = |name: &str, saved: fn(Rules) -> Option<String>| {
            Edited::kept(&format!("{name}:{key}"), move || saved(rules.get()).unwrap_or_default())
        };
        Self {
            kind: field("method", |rules| Some(rules.funds.map_or(rules.method.as_str(), |_| BUDGET).into())),
            ballot: field("budget-ballot", |rules| {
                let method = rules.funds.map_or(Method::Approval, |_| rules.method);
                Some(if rules.within_funds { BASKET } else { method.as_str() }.into())
            }),
            amount: field("funds", |rules| Some(rules.funds?.amount.to_string())),
            currency: field("currency", |rules| {
                Some(rules.funds.map_or("EUR".into(), |funds| funds.currency.into()))
            }),
            allocation: field("allocation", |rules| Some(rules.allocation.to_string())),
            credits: field("credits", |rules| Some(rules.credits.to_string())),
            fewest: field("fewest", |rules| Some(rules.min_choices?.to_string())),
            most: field("most", |rules| Some(rules.max_choices?.to_string())),
            threshold: field("threshold", |rules| Some(rules.threshold.unwrap_or_default().to_string())),
        }
    }

    fn all(self) -> [Field; 9] {
        [
            self.kind,
            self.ballot,
            self.amount,
            self.currency,
            self.allocation,
            self.credits,
            self.fewest,
            self.most,
            self.threshold,
        ]
    }

    pub fn discard(self) {
        self.all().iter().for_each(|field| field.discard());
    }

    pub fn is_budget(self) -> bool {
        *self.kind.value.read() == BUDGET
    }

    pub fn method(self) -> Method {
        let word = if self.is_budget() { self.ballot.value.get() } else { self.kind.value.get() };
        word.parse().unwrap_or(Method::Approval)
    }

    fn is_basket(self) -> bool {
        self.is_budget() && *self.ballot.value.read() == BASKET
    }

    /// The rules of the method go together, or not at all.
    pub fn change(self) -> Result<RulesChange, ApiError> {
        if !self.all().iter().any(|field| field.is_changed()) {
            return Ok(RulesChange::default());
        }
        let method = self.method();
        let count = |field: Field, used: Method| match method == used {
            true => typed::whole_number(&field.value.read())
                .map_err(|_| ApiError::invalid(t!("method-whole-numbers"))),
            false => Ok(None),
        };
        let funds = || {
            let amount = typed::amount(&self.amount.value.read())
                .ok_or_else(|| ApiError::invalid(t!("method-bad-funds")))?;
            let currency = self
                .currency
                .value
                .read()
                .parse()
                .map_err(|_| ApiError::invalid(t!("method-bad-currency")))?;
            Ok::<_, ApiError>(Funds { amount, currency })
        };
        Ok(RulesChange {
            method: Some(method),
            credits: count(self.credits, Method::Quadratic)?,
            min_choices: Some(count(self.fewest, Method::Approval)?),
            max_choices: Some(count(self.most, Method::Approval)?),
            threshold: (method == Method::Motion).then(|| self.threshold.value.read().parse().ok()),
            funds: Some(self.is_budget().then(funds).transpose()?),
            within_funds: Some(self.is_basket()),
            allocation: self.allocation.value.read().parse().ok().filter(|_| self.is_budget()),
            ..RulesChange::default()
        })
    }

    /// `places` is the field for how many win.
    pub fn view(self, places: Callback<(), AnyView>) -> AnyView {
        let kinds = vec![
            (Method::Quadratic.as_str(), t!("method-priorities").into(), t!("method-priorities-means")),
            (BUDGET, t!("method-budget").into(), t!("method-budget-means")),
            (Method::Ranked.as_str(), t!("method-election").into(), t!("method-election-means")),
            (Method::Approval.as_str(), t!("method-some").into(), t!("method-some-means")),
            (Method::Motion.as_str(), t!("method-motion").into(), t!("method-motion-means")),
        ];
        let (is_budget, method) = (Memo::new(move |_| self.is_budget()), Memo::new(move |_| self.method()));
        let own = move || {
            let (method, is_budget) = (method.get(), is_budget.get());
            untrack(|| {
                (self.of_method(method), (!is_budget && method != Method::Motion).then(|| places.run(())))
            })
        };
        let sample = Memo::new(move |_| {
            let typed = self.change().ok().and_then(|change| Rules::default().changed(change).ok());
            let within_funds = self.is_basket();
            (
                typed.unwrap_or(Rules { method: method.get(), within_funds, ..Rules::default() }),
                is_budget.get(),
            )
        });
        view! {
            {pick(t!("method-what-is-decided"), self.kind.value, kinds)}
            {move || is_budget.get().then(|| untrack(|| self.of_budget()))}
            {own}
            {example::example(method, sample)}
        }
        .into_any()
    }

    fn of_budget(self) -> AnyView {
        let ballots = vec![
            (Method::Approval.as_str(), t!("method-pick-projects").into(), t!("method-pick-projects-means")),
            (BASKET, t!("method-basket").into(), t!("method-basket-means")),
            (
                Method::Quadratic.as_str(),
                t!("method-spread-credits").into(),
                t!("method-spread-credits-means"),
            ),
        ];
        let allocation =
            |rule: Allocation, meaning| (rule.as_str(), language::say(&explain::allocation(rule)), meaning);
        let allocations = vec![
            allocation(Allocation::EqualShares, t!("method-equal-shares-means")),
            allocation(Allocation::Greedy, t!("method-greedy-means")),
        ];
        view! {
            <div class="field-pair">
                <TextField label=t!("method-funds") value=self.amount.value required=true hint=t!("method-funds-hint") />
                <TextField label=t!("method-currency") value=self.currency.value required=true hint=t!("method-currency-hint") />
            </div>
            {pick(t!("method-how-spent"), self.allocation.value, allocations)}
            {pick(t!("method-how-voted"), self.ballot.value, ballots)}
        }
        .into_any()
    }

    fn of_method(self, method: Method) -> AnyView {
        match method {
            Method::Quadratic | Method::Points => view! { <TextField label=t!("method-credits") kind="number" value=self.credits.value required=true /> }.into_any(),
            Method::Approval => view! {
                <div class="field-pair">
                    <TextField label=t!("method-fewest") kind="number" value=self.fewest.value />
                    <TextField label=t!("method-most") kind="number" value=self.most.value />
                </div>
            }
            .into_any(),
            Method::Ranked => view! { <Notice tone=Tone::Warning>{t!("method-ranking-identifies")}</Notice> }.into_any(),
            Method::Motion => {
                let option = |&needed: &Threshold| (needed.as_str(), language::say(&explain::threshold(needed)), "");
                pick(t!("method-threshold"), self.threshold.value, Threshold::ALL.iter().map(option).collect())
            }
        }
    }
}
