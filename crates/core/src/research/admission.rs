//! Whether a message earns an offer, and what it does to the offers that a room has.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Phrase, macros::words, phrase};

/// Stored with each analysis. A change to any bound needs a new name.
pub const POLICY: &str = "research-admission-2";

/// The choice that stands for "none of the room's offers".
pub const NEW_OFFER: &str = "new";

const SURE: f64 = 0.8;
const VERY_EXPLICIT: f64 = 0.9;
const EXTERNAL_IF_VERY_EXPLICIT: f64 = 0.7;
const ANSWERED_AT_MOST: f64 = 0.2;
const LEAD: f64 = 0.2;

/// What a classifier makes of one message. Each number is a probability, and is named as its question is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Judgments {
    pub research_warranted: f64,
    pub external: f64,
    pub owned: f64,
    pub explicit_proposal: f64,
    pub already_answered: f64,
    pub material_change: f64,
    /// The excerpt can be understood without the chat around it.
    pub standalone: f64,
    pub research_subject: Subject,
    /// By the id of an offer, or [`NEW_OFFER`].
    pub existing_offer: BTreeMap<String, f64>,
}

/// How the subject is known: stated outright, clear from earlier messages, or not at all.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub explicit: f64,
    pub contextual: f64,
    pub unclear: f64,
}

/// One bound of the policy, and how a message fared against it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Check {
    #[cfg_attr(feature = "schema", schema(example = "external"))]
    pub name: String,
    pub score: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    pub passed: bool,
}

/// Without this, 0.7 + 0.1 would fall short of 0.8.
fn exact(score: f64) -> f64 {
    (score * 1e9).round() / 1e9
}

impl Check {
    fn at_least(name: &str, score: f64, min: f64) -> Self {
        let score = exact(score);
        Self { name: name.into(), score, min: Some(min), max: None, passed: score >= min }
    }

    fn at_most(name: &str, score: f64, max: f64) -> Self {
        let score = exact(score);
        Self { name: name.into(), score, min: None, max: Some(max), passed: score <= max }
    }

    /// The score in hundredths, towards failing, so that a miss never looks like its bound.
    pub fn rounded(&self) -> f64 {
        let hundredths = exact(self.score * 100.0);
        (if self.min.is_some() { hundredths.floor() } else { hundredths.ceil() }) / 100.0
    }

    pub fn sentence(&self) -> Phrase {
        let (score, bound) = (self.rounded().to_string(), self.min.or(self.max).unwrap_or(1.0).to_string());
        match self.min {
            Some(_) => phrase!("research-score-too-low", check = self.name, score = score, bound = bound),
            None => phrase!("research-score-too-high", check = self.name, score = score, bound = bound),
        }
    }
}

/// Where the offer that a message matches stands.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum OfferStage {
    Untouched,
    /// A person has entered its editor.
    Entered,
    Dismissed,
    Accepted,
}

words! {
    /// What a message does to its room's offers.
    pub enum Effect {
        Withheld = "withheld",
        Offered = "offered",
        Unchanged = "unchanged",
        Refreshed = "refreshed",
        Addition = "addition",
        OfferedAgain = "offered_again",
        FollowUp = "follow_up",
    }
}

impl Judgments {
    /// The key of the offer that the message is about, if one is both likely and well ahead.
    pub fn matched_offer(&self) -> Option<&str> {
        let mut ranked: Vec<_> = self.existing_offer.iter().collect();
        ranked.sort_by(|a, b| b.1.total_cmp(a.1));
        let &(key, &best) = ranked.first()?;
        let second = ranked.get(1).map_or(0.0, |next| *next.1);
        (key != NEW_OFFER && exact(best) >= SURE && exact(best - second) >= LEAD).then_some(key)
    }

    pub fn stands_alone(&self) -> bool {
        exact(self.standalone) >= SURE
    }

    fn changes_scope(&self) -> bool {
        exact(self.material_change) >= SURE
    }

    /// Every check, in the order in which a refusal names them.
    pub fn checks(&self, message: &str, excerpt: &str, matched: Option<OfferStage>) -> Vec<Check> {
        let stand_in = if matched.is_some() && self.changes_scope() { self.material_change } else { 0.0 };
        let very_explicit = exact(self.explicit_proposal) >= VERY_EXPLICIT;
        let clarity = (self.research_subject.explicit + self.research_subject.contextual).min(1.0);
        let quoted = !excerpt.trim().is_empty() && message.contains(excerpt);
        vec![
            Check::at_least("research_warranted", self.research_warranted.max(stand_in), SURE),
            Check::at_least(
                "external",
                self.external,
                if very_explicit { EXTERNAL_IF_VERY_EXPLICIT } else { SURE },
            ),
            Check::at_least("owned", self.owned, SURE),
            Check::at_least("subject_clarity", clarity, SURE),
            Check::at_least("source_evidence", f64::from(u8::from(quoted)), 1.0),
            Check::at_most("already_answered", self.already_answered, ANSWERED_AT_MOST),
        ]
    }

    pub fn effect(&self, checks: &[Check], matched: Option<OfferStage>) -> Effect {
        if first_unmet(checks).is_some() {
            return Effect::Withheld;
        }
        match (matched, self.changes_scope()) {
            (None, _) => Effect::Offered,
            (Some(OfferStage::Untouched), true) => Effect::Refreshed,
            (Some(OfferStage::Entered), true) => Effect::Addition,
            (Some(OfferStage::Accepted), true) => Effect::FollowUp,
            (Some(OfferStage::Dismissed), changed) if changed || exact(self.explicit_proposal) >= SURE => {
                Effect::OfferedAgain
            }
            _ => Effect::Unchanged,
        }
    }
}

pub fn first_unmet(checks: &[Check]) -> Option<&Check> {
    checks.iter().find(|check| !check.passed)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn admitted() -> Judgments {
        let research_subject = Subject { explicit: 0.8, ..Subject::default() };
        let at_the_bounds =
            Judgments { research_warranted: 0.8, external: 0.8, owned: 0.8, ..Judgments::default() };
        Judgments { already_answered: 0.2, research_subject, ..at_the_bounds }
    }

    fn refusal(judgments: &Judgments, matched: Option<OfferStage>) -> Option<String> {
        first_unmet(&judgments.checks("look it up", "it up", matched)).map(|check| check.name.clone())
    }

    #[test]
    fn a_score_equal_to_its_bound_passes() {
        assert_eq!(refusal(&admitted(), None), None);
    }

    #[test]
    fn only_a_very_explicit_proposal_lowers_the_external_bound() {
        let with =
            |explicit_proposal| refusal(&Judgments { external: 0.79, explicit_proposal, ..admitted() }, None);
        assert_eq!(with(0.90), None);
        assert_eq!(with(0.89).unwrap(), "external");
        let disowned = Judgments { owned: 0.79, explicit_proposal: 1.0, ..admitted() };
        assert!(refusal(&disowned, None).unwrap().starts_with("owned"));
    }

    #[test]
    fn clarity_adds_the_stated_and_the_contextual_subject() {
        let research_subject = Subject { explicit: 0.7, contextual: 0.1, unclear: 0.2 };
        assert_eq!(refusal(&Judgments { research_subject, ..admitted() }, None), None);
    }

    #[test]
    fn an_excerpt_must_be_in_its_message() {
        let checks = admitted().checks("look it up", "look it over", None);
        assert_eq!(first_unmet(&checks).unwrap().name, "source_evidence");
    }

    #[test]
    fn a_material_change_stands_in_only_for_an_existing_offer() {
        let change = Judgments { research_warranted: 0.1, material_change: 0.8, ..admitted() };
        assert_eq!(refusal(&change, Some(OfferStage::Untouched)), None);
        assert!(refusal(&change, None).unwrap().starts_with("research_warranted"));
    }

    #[test]
    fn a_choice_among_offers_needs_confidence_and_a_lead() {
        let matches = |first, second| {
            let existing_offer = BTreeMap::from([("a".into(), first), ("b".into(), second)]);
            Judgments { existing_offer, ..admitted() }.matched_offer() == Some("a")
        };
        assert_eq!([matches(0.8, 0.6), matches(0.79, 0.1), matches(0.85, 0.66)], [true, false, false]);
    }

    #[test]
    fn each_standing_has_its_effect() {
        for (matched, material_change, explicit_proposal, expected) in [
            (None, 0.0, 0.0, Effect::Offered),
            (Some(OfferStage::Untouched), 0.79, 1.0, Effect::Unchanged),
            (Some(OfferStage::Entered), 0.79, 1.0, Effect::Unchanged),
            (Some(OfferStage::Untouched), 0.8, 0.0, Effect::Refreshed),
            (Some(OfferStage::Entered), 0.8, 0.0, Effect::Addition),
            (Some(OfferStage::Dismissed), 0.0, 0.79, Effect::Unchanged),
            (Some(OfferStage::Dismissed), 0.0, 0.8, Effect::OfferedAgain),
            (Some(OfferStage::Dismissed), 0.8, 0.0, Effect::OfferedAgain),
            (Some(OfferStage::Accepted), 0.0, 1.0, Effect::Unchanged),
            (Some(OfferStage::Accepted), 0.8, 0.0, Effect::FollowUp),
        ] {
            let judgments = Judgments { material_change, explicit_proposal, ..admitted() };
            assert_eq!(
                judgments.effect(&judgments.checks("a", "a", matched), matched),
                expected,
                "{matched:?}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn nothing_admits_a_message_that_is_not_the_speakers_own(owned in 0.0..0.799, rest in 0.0..=1.0) {
            let judgments = Judgments { owned, explicit_proposal: rest, material_change: rest, ..admitted() };
            let matched = Some(OfferStage::Untouched);
            let checks = judgments.checks("a", "a", matched);
            prop_assert_eq!((checks.len(), judgments.effect(&checks, matched)), (6, Effect::Withheld));
        }
    }
}
