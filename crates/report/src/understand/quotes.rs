//! Chooses what to quote: points in their writers' own words, which do not all say one thing.

use std::{collections::HashSet, ops::Range};

use waggle_core::{analysis::Quote, coding::Point, ids::ResponseId, text::fold};

use super::{facts::Said, study::Study};
use crate::document::Block;

const SHOWN: usize = 3;
const SPARE: usize = 12;
/// The bytes of a point that makes a good quote. One that says less, or runs on, is quoted only for want of others.
const TELLING: Range<usize> = 25..400;

/// For the part with this anchor. The `typical` responses come first, then other `members`, each with the point that `fits`.
pub fn block<'a>(
    study: &Study<'a>,
    anchor: &str,
    typical: impl Iterator<Item = ResponseId>,
    members: &[&'a Said],
    fits: impl Fn(&Point) -> bool,
) -> Block {
    let point = |said: &'a Said| {
        let own = said.coded.points.iter().filter(|point| !point.copied && fits(point));
        match own.max_by(|a, b| a.typicality.total_cmp(&b.typicality)) {
            // A person's check can give a theme that no point has.
            None => said.coded.campaign.is_none().then_some((said, None)),
            best => Some((said, best)),
        }
    };
    let words = |(said, point): (&'a Said, Option<&Point>)| {
        point.map_or(said.text.as_str(), |point| point.of(&said.text))
    };
    let mut rest: Vec<_> = members.iter().filter_map(|&said| point(said)).collect();
    let typicality = |point: Option<&Point>| point.map_or(f32::MIN, |point| point.typicality);
    rest.sort_by(|a, b| typicality(b.1).total_cmp(&typicality(a.1)));
    let find = |id: ResponseId| rest.iter().find(|(said, _)| said.id == id).copied();
    let mut ranked: Vec<_> = typical.filter_map(find).chain(rest.iter().copied()).collect();
    ranked.sort_by_key(|&quote| !TELLING.contains(&words(quote).len()) && quote.0.counts.total() == 0);

    let mut said_before = HashSet::new();
    let mut quotes: Vec<_> = ranked
        .into_iter()
        .filter(|&quote| said_before.insert(bare(words(quote))))
        .take(SHOWN + SPARE)
        .collect();
    let is_missing = |id: &ResponseId| quotes.iter().all(|(said, _)| said.id != *id);
    let chosen: Vec<_> =
        study.facts.edits.chosen(anchor).iter().copied().filter(is_missing).filter_map(find).collect();
    quotes.extend(chosen);
    let mut shown: Vec<_> = quotes.into_iter().map(|(said, point)| study.quotation(said, point)).collect();
    let spares = shown.split_off(shown.len().min(SHOWN));
    Block::Quotes { shown, spares }
}

pub fn first(quotes: &[Quote]) -> Option<ResponseId> {
    quotes.first().map(|quote| quote.response_id)
}

fn bare(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}
