//! The browser's side of the sentences that explain a count.

use leptos::prelude::*;
use waggle_core::explain::Wording;
use waggle_core::ids::ResponseId;
use waggle_core::money::{Currency, Money};
use waggle_core::results::Results;
use waggle_core::rules::Rules;
use waggle_core::{Phrase, text};

use crate::language;

pub(super) struct Words<'a> {
    rules: Rules,
    results: Option<&'a Results>,
}

impl<'a> Words<'a> {
    pub fn under(rules: Rules) -> Self {
        Self { rules, results: None }
    }

    pub fn of(results: &'a Results) -> Self {
        Self { rules: results.rules, results: Some(results) }
    }
}

impl Wording for Words<'_> {
    fn say(&self, phrase: &Phrase) -> String {
        language::say(phrase)
    }

    fn name(&self, id: ResponseId) -> String {
        let item = self.results.and_then(|results| results.item(id));
        t!(
            "vote-quoted",
            text = text::shortened(&item.map(super::result::proposal_text).unwrap_or_default(), 80)
        )
    }

    fn money(&self, amount: Money) -> String {
        money(self.rules, amount)
    }

    fn votes(&self, votes: f64) -> String {
        language::fraction(votes)
    }

    fn percent(&self, part: i64, whole: i64) -> String {
        language::percent(part as usize, whole as usize)
    }
}

pub(super) fn money(rules: Rules, amount: Money) -> String {
    language::money(amount, rules.funds.map_or(Currency::UNKNOWN, |funds| funds.currency))
}

pub(super) fn sentences(phrases: &[Phrase]) -> String {
    phrases.iter().map(language::say).collect::<Vec<_>>().join(" ")
}

/// Nothing, if there is nothing to say.
pub(super) fn paragraph(class: &'static str, phrases: &[Phrase]) -> AnyView {
    (!phrases.is_empty()).then(|| view! { <p class=class>{sentences(phrases)}</p> }).into_any()
}
