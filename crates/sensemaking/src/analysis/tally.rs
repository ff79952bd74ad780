//! The counts of all responses, or of those to one question, before any text is read and any reader is known.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    ops::{Add, Range},
};

use waggle_analysis::{
    coding::{Audit, Book, Coding, Entry, Guesses, Matches},
    themes::{Found, MIN_RESPONSES},
};
use waggle_core::{
    analysis::ThemeId,
    coding::{Checks, Estimate, Positions, Reason, Stance},
    ids::ResponseId,
};

use super::store::Visible;
use crate::coding::questions::Statements;

/// How many typical points are kept: three to quote, and five for a chat model to name it by.
const TYPICAL: usize = 5;
const SUGGESTED: usize = 40;

/// A response, and the bytes of it that are meant if not all are.
pub type Excerpt = (ResponseId, Option<Range<usize>>);

pub struct Tally {
    pub total: usize,
    pub other: usize,
    pub no_comment: usize,
    /// Largest first.
    pub themes: Vec<Counted>,
    /// The typical copy of each, with its size.
    pub campaigns: Vec<(ResponseId, usize)>,
    pub positions: Option<Positions>,
    pub checks: Checks,
    /// The most typical response of each subtheme.
    pub shortlist: Vec<ResponseId>,
}

pub struct Counted {
    pub id: ThemeId,
    pub size: usize,
    pub without_campaigns: usize,
    pub checked: usize,
    pub estimate: Option<Estimate>,
    /// Between people and the model, and between two people.
    pub matches: Matches,
    pub agreement: Matches,
    pub typical: Vec<Excerpt>,
    pub subthemes: Vec<Counted>,
}

pub(super) struct Sources<'a> {
    pub found: &'a Found,
    pub book: &'a Book,
    pub guesses: &'a Guesses,
    pub coding: &'a Coding,
    pub statements: &'a Statements,
}

impl Tally {
    pub(super) fn of(sources: &Sources, responses: &[&Visible]) -> Self {
        let Sources { book, guesses, coding, .. } = *sources;
        let questions: BTreeSet<_> = responses.iter().map(|row| row.question.as_deref()).collect();
        let outline = coding.outline(book, responses.iter().map(|row| row.id), |label| {
            label.question.is_none() || questions.contains(&label.question.as_deref())
        });
        let audit = Audit::new(
            book,
            guesses,
            responses.iter().map(|row| (row.id, row.number, row.question.as_deref())),
        );
        let themes: Vec<Counted> =
            outline.themes.iter().map(|entry| Counted::new(entry, book, &audit)).collect();
        let mut campaigns = BTreeMap::<ResponseId, usize>::new();
        for typical in responses.iter().filter_map(|row| coding.responses.get(&row.id)?.campaign) {
            *campaigns.entry(typical).or_default() += 1;
        }
        let mut campaigns = Vec::from_iter(campaigns);
        campaigns.sort_by_key(|&(_, size)| Reverse(size));
        // Until there are enough for themes, none has a place.
        let unplaced = if sources.found.themes().all(|themes| themes.places.is_empty())
            && responses.len() < MIN_RESPONSES
        {
            responses.len()
        } else {
            0
        };
        Self {
            total: outline.total + unplaced,
            other: outline.other + unplaced,
            no_comment: outline.no_comment,
            checks: audit.checks(themes.iter().map(|theme| theme.matches).fold(Matches::default(), Add::add)),
            positions: positions(sources, &questions, responses, &audit),
            shortlist: outline.shortlist(SUGGESTED),
            themes,
            campaigns,
        }
    }

    /// Themes, each followed by its subthemes.
    pub fn all(&self) -> impl Iterator<Item = &Counted> {
        self.themes.iter().flat_map(|theme| [theme].into_iter().chain(&theme.subthemes))
    }
}

impl Counted {
    fn new(entry: &Entry, book: &Book, audit: &Audit) -> Self {
        let is_code = book.code(entry.id).is_some();
        let (estimate, matches) = if is_code { audit.code(entry.id) } else { Default::default() };
        Self {
            id: entry.id,
            size: entry.size,
            without_campaigns: entry.without_campaigns,
            checked: entry.checked,
            estimate,
            matches,
            agreement: if is_code { audit.agreement(entry.id) } else { Matches::default() },
            typical: entry
                .typical
                .iter()
                .take(TYPICAL)
                .map(|(response, point)| (*response, point.span.clone()))
                .collect(),
            subthemes: entry.subthemes.iter().map(|subtheme| Self::new(subtheme, book, audit)).collect(),
        }
    }
}

fn positions(
    sources: &Sources,
    questions: &BTreeSet<Option<&str>>,
    responses: &[&Visible],
    audit: &Audit,
) -> Option<Positions> {
    let first = questions.first().copied().flatten();
    let statement = sources
        .statements
        .of(first)
        .filter(|&one| questions.iter().all(|&other| sources.statements.of(other) == Some(one)))?;
    let stated = |row: &&Visible| {
        let checked = sources.book.checks.get(&row.id).and_then(|check| check.stance);
        checked.or(sources.guesses.stances.get(&row.id)?.stated)
    };
    Some(Positions {
        statement: statement.to_owned(),
        closed_question: questions
            .iter()
            .find_map(|&question| sources.statements.closed_question(question))
            .map(str::to_owned),
        stated: responses.iter().filter_map(stated).collect(),
        in_favour: audit.side(Stance::For),
        against: audit.side(Stance::Against),
        reasons: reasons(sources, responses),
    })
}

fn reasons(sources: &Sources, responses: &[&Visible]) -> Vec<Reason> {
    let Sources { book, coding, .. } = *sources;
    let mut reasons = Vec::new();
    for stance in [Stance::For, Stance::Against] {
        let mut sizes = BTreeMap::<ThemeId, usize>::new();
        for coded in responses.iter().filter_map(|row| coding.responses.get(&row.id)) {
            let raised = if book.fixed_since.is_some() { &coded.themes } else { &coded.subthemes };
            let side = |id| match book.fixed_since {
                Some(_) => coded.stance,
                None => coding.labels.get(id)?.stance,
            };
            for id in raised.iter().filter(|&id| side(id) == Some(stance)) {
                *sizes.entry(*id).or_default() += 1;
            }
        }
        reasons.extend(sizes.into_iter().map(|(id, size)| Reason { id, stance, size }));
    }
    reasons.sort_by_key(|reason| Reverse(reason.size));
    reasons
}
