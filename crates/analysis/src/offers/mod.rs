//! The built-in classifier: does a chat message suggest research, and about what?
//!
//! Trained heads judge single texts. How a message relates to earlier ones and to the room's offers is worked out
//! here, from those judgments and from the words that the texts share.

mod examples;
mod heads;
#[cfg(test)]
mod tests;
pub mod training;
pub mod wording;

use std::collections::{BTreeMap, BTreeSet};

use waggle_core::research::admission::{Effect, Judgments, NEW_OFFER, Subject};

use self::{
    heads::{Head, Scores},
    wording::{covered, sentences, topic},
};
use crate::{
    embed::{Embedder, ModelError},
    text::may_be_english,
    vectors::dot,
};

/// The heads were trained on chat-sized texts, so a longer message is read in passages of about this many bytes.
const PASSAGE: usize = 400;
const MOST_PASSAGES: usize = 24;
/// How far back "that" may point.
const POINTING_REACH: usize = 4;

/// A message and what surrounds it.
#[derive(Debug, Clone, Default)]
pub struct Scene {
    pub message: String,
    /// Oldest first.
    pub earlier: Vec<String>,
    /// Newest first.
    pub offers: Vec<KnownOffer>,
    /// What the room has decided.
    pub decided: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct KnownOffer {
    pub key: String,
    pub brief: String,
    /// Its card is among the last few messages.
    pub in_view: bool,
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub judgments: Judgments,
    /// The part of the message that was judged.
    pub excerpt: String,
    /// Which of the earlier messages names the subject, if the excerpt needs one.
    pub subject_in: Option<usize>,
}

impl Reading {
    /// Whether the admission policy makes an offer of this in a room that has none.
    pub fn is_offered(&self, message: &str) -> bool {
        self.judgments.effect(&self.judgments.checks(message, &self.excerpt, None), None) == Effect::Offered
    }
}

#[derive(Clone, Copy)]
pub struct Classifier<'a> {
    embedder: Option<&'a Embedder>,
}

impl<'a> Classifier<'a> {
    /// `embedder` must be all-MiniLM-L6-v2. Without it, wording alone is judged.
    pub fn built_in(embedder: Option<&'a Embedder>) -> Self {
        Self { embedder }
    }

    fn score(&self, texts: &[&str]) -> Result<Vec<Scores>, ModelError> {
        heads::score(texts, self.embedder)
    }

    /// Half by the context alone, since "let's see what the evidence says" sounds external whatever it is about.
    fn external(&self, context: &str, excerpt: &str) -> Result<f64, ModelError> {
        let scores = self.score(&[opening(context), &format!("{} {excerpt}", opening(context))])?;
        Ok(Scores::mean(&scores).of(Head::External))
    }

    pub fn read(&self, scene: &Scene) -> Result<Reading, ModelError> {
        // The heads know English only, and would guess at anything else.
        let mut passages = passages(&scene.message);
        passages.retain(|passage| may_be_english(passage));
        let promise = |scores: &Scores| scores.of(Head::Warranted) * scores.of(Head::Owned);
        let scored = passages.iter().zip(self.score(&passages)?);
        let Some((&excerpt, own)) = scored.max_by(|a, b| promise(&a.1).total_cmp(&promise(&b.1))) else {
            return Ok(Reading { judgments: Judgments::default(), excerpt: String::new(), subject_in: None });
        };
        let earlier = self.score(&scene.earlier.iter().map(|text| opening(text)).collect::<Vec<_>>())?;
        let named =
            earlier.iter().enumerate().rev().take(POINTING_REACH).find(|(_, s)| s.of(Head::Topical) >= 0.5);
        let pointing = own.of(Head::Pointing);
        let contextual = pointing * named.map_or(0.0, |(_, scores)| scores.of(Head::Topical));
        let subject_in = named.map(|(at, _)| at).filter(|_| pointing > 0.2);

        let (mut external, mut about) = (own.of(Head::External), topic(excerpt));
        if let Some(context) = subject_in.map(|at| &scene.earlier[at]) {
            external += pointing * (self.external(context, excerpt)? - external);
            about.extend(topic(opening(context)).into_iter().filter(|_| pointing >= 0.5));
        }
        // What is pointed at is the matter to look into and not its answer, unless it was itself asked for.
        let was_asked = |at: usize| at > 0 && earlier[at - 1].of(Head::Warranted) >= 0.5;
        let first_answer = subject_in.filter(|&at| pointing >= 0.5 && !was_asked(at)).map_or(0, |at| at + 1);
        let mut judgments = Judgments {
            research_warranted: own.of(Head::Warranted),
            external,
            owned: own.of(Head::Owned),
            explicit_proposal: own.of(Head::Explicit),
            already_answered: self.answered(scene, &earlier, first_answer, excerpt, &about)?,
            standalone: 1.0 - pointing,
            research_subject: Subject {
                explicit: 1.0 - pointing,
                contextual,
                unclear: pointing - contextual,
            },
            ..Judgments::default()
        };
        self.relate(scene, excerpt, &about, own.of(Head::Amends), &mut judgments)?;
        Ok(Reading { judgments, excerpt: excerpt.to_owned(), subject_in })
    }

    /// How surely a decision covers the topic, or a finding does, read alone or with the message that it replies to.
    fn answered(
        &self,
        scene: &Scene,
        earlier: &[Scores],
        first: usize,
        excerpt: &str,
        about: &BTreeSet<String>,
    ) -> Result<f64, ModelError> {
        let decisions = scene.decided.iter().map(|text| ramp(covered(about, &topic(text)), 0.6, 1.0));
        let mut surest = decisions.fold(0.0, f64::max);
        for (at, scores) in earlier.iter().enumerate().skip(first).filter(|(_, s)| s.of(Head::Finding) > 0.2)
        {
            let exchange =
                Vec::from_iter(scene.earlier[at.saturating_sub(1)..=at].iter().map(|text| opening(text)));
            let (finding, exchange) = (opening(&scene.earlier[at]), exchange.join(" "));
            let mut closeness = ramp(covered(about, &topic(&exchange)), 0.2, 0.6);
            if let Some(embedder) = self.embedder {
                let vectors = embedder.encode(&[excerpt, finding, &exchange], None, <[f32]>::to_vec)?;
                let cosine = dot(&vectors[0], &vectors[1]).max(dot(&vectors[0], &vectors[2]));
                closeness = closeness.max(ramp(cosine.into(), 0.4, 0.7));
            }
            surest = surest.max(ramp(scores.of(Head::Finding), 0.2, 0.8) * closeness);
        }
        Ok(surest)
    }

    /// A message is about an offer when it shares most of its topic, or amends the one that is in view.
    fn relate(
        &self,
        scene: &Scene,
        excerpt: &str,
        about: &BTreeSet<String>,
        amends: f64,
        judgments: &mut Judgments,
    ) -> Result<(), ModelError> {
        let fits = scene.offers.iter().rev().map(|offer| {
            let theirs = topic(&offer.brief);
            let shared = ramp(covered(about, &theirs).max(covered(&theirs, about)), 0.3, 0.65);
            (offer, shared.max(if offer.in_view { amends } else { 0.0 }), about.difference(&theirs).count())
        });
        let Some((offer, fit, new_words)) = fits.max_by(|a, b| a.1.total_cmp(&b.1)) else { return Ok(()) };
        judgments.existing_offer =
            BTreeMap::from([(offer.key.clone(), fit), (NEW_OFFER.to_owned(), 1.0 - fit)]);
        let adds = ramp(new_words as f64, 0.0, 3.0) * judgments.research_warranted;
        judgments.material_change = if new_words == 0 { 0.0 } else { fit.min(amends.max(adds)) };
        if judgments.matched_offer().is_some() {
            judgments.external = judgments.external.max(self.external(&offer.brief, excerpt)?);
            judgments.standalone = judgments.standalone.min(1.0 - amends);
            let subject = &mut judgments.research_subject;
            subject.contextual += std::mem::take(&mut subject.unclear);
        }
        Ok(())
    }
}

/// From 0 at `low` to 1 at `high`.
fn ramp(value: f64, low: f64, high: f64) -> f64 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(PASSAGE)]
}

/// Runs of whole sentences, each a slice of the message.
fn passages(message: &str) -> Vec<&str> {
    let mut spans: Vec<std::ops::Range<usize>> = Vec::new();
    let mut end = 0;
    for sentence in sentences(message) {
        let start = end + message[end..].find(sentence).unwrap_or(0);
        end = start + sentence.len();
        match spans.last_mut() {
            Some(span) if message.len() <= PASSAGE || end - span.start <= PASSAGE / 2 => span.end = end,
            _ => spans.push(start..start + sentence.floor_char_boundary(2 * PASSAGE)),
        }
    }
    spans.into_iter().take(MOST_PASSAGES).map(|span| &message[span]).collect()
}
