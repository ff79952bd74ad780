//! Who is for a statement and who against: an entailment model's reading, corrected by the stances that people gave.

mod cues;
mod restating;

use serde::{Deserialize, Serialize};
use waggle_core::coding::Stance;

use self::cues::Cues;
pub use self::restating::Restating;
use crate::{
    coding::{
        FOLDS,
        ridge::{Features, Ridge},
    },
    embed::Reading,
    points::Response,
    vectors::{Centre, Vectors, packed_cosine},
};

/// The model calls much a contradiction, and reads support as neutral more often than as entailment. So its measure is
/// the log odds of no contradiction. It is sure above the first of these, and below the second.
const SURE: [f32; 2] = [2.5, -1.2];
/// Where entailment is this much less likely than neutrality, the text is no support.
const ONLY_NEUTRAL: f32 = -4.6;
/// The model also takes sides on texts about other things, which have none of the statement's words and are
/// further from it than this.
const ON_TOPIC: f32 = 0.28;
/// How far a lean must be from zero once there are enough checks, and how many are half of enough.
const SURE_LEAN: f32 = 0.2;
const HALF_ENOUGH: f32 = 5.0;
/// More stances than this add nothing to what is learnt.
pub const LEARNT_FROM: usize = 400;

pub struct Case<'a> {
    pub response: &'a Response,
    /// `None` where the model is not at hand, or cannot read the language.
    pub reading: Option<&'a Reading>,
    /// What a check or a closed question says.
    pub known: Option<Stance>,
}

/// What the model makes of a response, without its own known stance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub stance: Stance,
    /// From -1, against, to 1.
    pub lean: f32,
}

struct Prior {
    verdict: Verdict,
    /// From 0 to 1, whether it takes a side at all.
    sided: f32,
}

/// The model for one statement, with what the known stances have taught it. It has no response's text.
pub struct Judge {
    statement: String,
    vector: Option<Vec<u8>>,
    lesson: Option<Lesson>,
}

struct Lesson {
    /// Of each of the [`blocks`].
    centres: [Centre; 2],
    ridge: Ridge,
    trust: f32,
}

impl Judge {
    /// Learns from the cases, and judges them. `vector` is the statement's own, from the model that made those of the
    /// responses.
    pub fn learn(statement: &str, vector: Option<&[u8]>, cases: &[Case]) -> (Self, Vec<Verdict>) {
        let mut judge = Self { statement: statement.into(), vector: vector.map(Vec::from), lesson: None };
        let (meanings, priors) = judge.priors(cases);
        let known: Vec<usize> = (0..cases.len()).filter(|&at| cases[at].known.is_some()).collect();
        let known = Vec::from_iter(known.iter().copied().step_by(known.len().div_ceil(LEARNT_FROM).max(1)));
        let mut verdicts: Vec<Verdict> = priors.iter().map(|prior| prior.verdict).collect();
        if known.is_empty() {
            return (judge, verdicts);
        }
        let blocks = blocks(cases, &meanings);
        let centres = blocks.each_ref().map(|(vectors, present)| vectors.centre_of(present));
        let features = features(blocks, &centres, &priors);
        let trust = 1.0 - 0.5_f32.powf(known.len() as f32 / HALF_ENOUGH);
        let mut learn = |teachers: &[usize], pupils: &[usize]| {
            let mut errors = Vec::new();
            for &at in teachers {
                let lean = cases[at].known.map_or(0.0, lean);
                errors.extend([lean - 0.7 * priors[at].verdict.lean, lean.abs() - priors[at].sided]);
            }
            let ridge = Ridge::fit(&features, teachers, errors, 2, 0.3);
            for (&at, correction) in pupils.iter().zip(ridge.predict(&features, pupils).chunks_exact(2)) {
                verdicts[at] = corrected(&cases[at], &priors[at], correction, trust);
            }
            ridge
        };
        let ridge = learn(&known, &Vec::from_iter(0..cases.len()));
        for fold in 0..FOLDS {
            let (held, rest): (Vec<_>, Vec<_>) =
                known.iter().enumerate().partition(|(nth, _)| nth % FOLDS == fold);
            let [held, rest] = [held, rest].map(|part| Vec::from_iter(part.into_iter().map(|(_, &at)| at)));
            learn(&rest, &held);
        }
        judge.lesson = Some(Lesson { centres, ridge, trust });
        (judge, verdicts)
    }

    /// Judges later cases, and learns nothing from them.
    pub fn judge(&self, cases: &[Case]) -> Vec<Verdict> {
        let (meanings, priors) = self.priors(cases);
        let Some(Lesson { centres, ridge, trust }) = &self.lesson else {
            return priors.iter().map(|prior| prior.verdict).collect();
        };
        let features = features(blocks(cases, &meanings), centres, &priors);
        let corrections = ridge.predict(&features, &Vec::from_iter(0..cases.len()));
        let judged = cases.iter().zip(&priors).zip(corrections.chunks_exact(2));
        judged.map(|((case, prior), correction)| corrected(case, prior, correction, *trust)).collect()
    }

    /// With each response's meaning.
    fn priors(&self, cases: &[Case]) -> (Vec<Option<Vec<u8>>>, Vec<Prior>) {
        let (cues, restating) = (Cues::new(&self.statement), Restating::new(&self.statement));
        let read = |case: &Case| {
            let meaning = case.response.vector();
            let is_near = self
                .vector
                .as_ref()
                .zip(meaning.as_ref())
                .is_none_or(|(a, b)| packed_cosine(a, b) >= ON_TOPIC);
            (meaning, prior(&cues, case, is_near || restating.is_in(&case.response.text)))
        };
        cases.iter().map(read).unzip()
    }
}

pub fn lean(stance: Stance) -> f32 {
    match stance {
        Stance::For => 1.0,
        Stance::Against => -1.0,
        Stance::Mixed | Stance::Unclear => 0.0,
    }
}

fn prior(cues: &Cues, case: &Case, on_topic: bool) -> Prior {
    let said = match cues.read(&case.response.text) {
        _ if case.response.no_comment => Some(Stance::Unclear),
        [true, true] => Some(Stance::Mixed),
        [true, false] => Some(Stance::For),
        [false, true] => Some(Stance::Against),
        [false, false] => None,
    };
    if let Some(stance) = said {
        return Prior { verdict: Verdict { stance, lean: lean(stance) }, sided: lean(stance).abs() };
    }
    let Some(&Reading { logits: [entails, contradicts, neutral], .. }) = case.reading else {
        return Prior { verdict: Verdict { stance: Stance::Unclear, lean: 0.0 }, sided: 0.5 };
    };
    let odds = (entails.exp() + neutral.exp()).ln() - contradicts;
    let supports = entails - neutral > if Cues::objects(&case.response.text) { 0.0 } else { ONLY_NEUTRAL };
    let stance = match on_topic {
        true if odds > SURE[0] && supports => Stance::For,
        true if odds < SURE[1] => Stance::Against,
        _ => Stance::Unclear,
    };
    Prior { verdict: Verdict { stance, lean: (odds / 4.0).tanh() }, sided: if on_topic { 0.8 } else { 0.3 } }
}

/// The responses' meanings, and the entailment model's last layer, each with the rows that have one.
fn blocks(cases: &[Case], meanings: &[Option<Vec<u8>>]) -> [(Vectors, Vec<usize>); 2] {
    let block = |rows: Vec<Option<&[u8]>>| {
        let blank = vec![0; rows.iter().flatten().next().map_or(0, |row| row.len())];
        let filled: Vec<&[u8]> = rows.iter().map(|row| row.unwrap_or(&blank)).collect();
        let vectors = Vectors::unpack(&filled).unwrap_or_default();
        let present = (0..vectors.len()).filter(|&at| rows[at].is_some()).collect();
        (vectors, present)
    };
    let layers = cases.iter().map(|case| case.reading.map(|reading| &reading.vector[..]));
    [block(meanings.iter().map(Option::as_deref).collect()), block(layers.collect())]
}

/// Both blocks, each response's lean, and a constant.
fn features(
    [meanings, layers]: [(Vectors, Vec<usize>); 2],
    centres: &[Centre; 2],
    priors: &[Prior],
) -> Features {
    let count = priors.len();
    let (meanings, layers) =
        (centres[0].taken_from(meanings.0, count), centres[1].taken_from(layers.0, count));
    let mut dense = Vectors::zeros(count, meanings.width() + layers.width() + 2);
    for (at, row) in dense.rows_mut().enumerate() {
        let values = meanings
            .row(at)
            .iter()
            .chain(layers.row(at))
            .copied()
            .chain([0.55 * priors[at].verdict.lean, 0.55]);
        row.iter_mut().zip(values).for_each(|(slot, value)| *slot = value);
    }
    Features { dense, sparse: vec![Vec::new(); count] }
}

/// With few checks, little changes. With many, the model's own doubts no longer count.
fn corrected(case: &Case, prior: &Prior, correction: &[f32], trust: f32) -> Verdict {
    if case.response.no_comment {
        return prior.verdict;
    }
    let lean = (0.7 * prior.verdict.lean + correction[0]).clamp(-1.0, 1.0);
    let side = if lean > 0.0 { Stance::For } else { Stance::Against };
    let needed = if side == prior.verdict.stance { SURE_LEAN } else { SURE_LEAN + (1.0 - trust) };
    let stance = match prior.verdict.stance {
        Stance::Mixed => Stance::Mixed,
        _ if lean.abs() >= needed && prior.sided + correction[1] >= 0.5 => side,
        _ => Stance::Unclear,
    };
    Verdict { stance, lean }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::themes::tests::{about, in_turn};

    #[test]
    fn a_newcomer_gets_the_verdict_that_it_would_get_among_the_rest() {
        let (responses, sides) = (about(&in_turn(2, 60)), [Stance::For, Stance::Against]);
        let case = |(at, response)| Case { response, reading: None, known: (at < 30).then(|| sides[at % 2]) };
        let cases = Vec::from_iter(responses.iter().enumerate().map(case));
        let (judge, verdicts) = Judge::learn("The plan should go ahead", None, &cases);
        for at in 30..60 {
            let alone = judge.judge(&cases[at..=at])[0];
            assert_eq!((alone.stance, verdicts[at].stance), (sides[at % 2], sides[at % 2]));
            assert!((alone.lean - verdicts[at].lean).abs() < 1e-4);
        }
    }
}
