//! Which columns may hold the responses. Only one that has no rival is read without asking.

use crate::{
    headers,
    profile::Profile,
    table::{Field, Table},
};

/// A preview shows this many columns at most, and only they are candidates.
pub const OFFERED: usize = 1_000;

pub struct Candidates {
    pub fields: Vec<Field>,
    /// They are read even if none is asked for.
    pub obvious: bool,
    /// How many answers the fullest of them has in the table's start. It is 0 if they are candidates only for want of better.
    pub answers: usize,
}

type Profiled<'a> = (&'a Field, Profile);

pub fn profile(table: &Table<'_>, field: &Field) -> Profile {
    Profile::of(table.start.iter().map(|row| field.written(row)))
}

impl Candidates {
    pub fn of(table: &Table<'_>) -> Self {
        let offered = || table.fields.iter().take(OFFERED);
        let single = offered().filter(|field| !field.is_tick_boxes());
        let mut all: Vec<_> = single.map(|field| (field, profile(table, field))).collect();
        if table.labelled {
            all.retain(|(field, _)| !field.written(&table.header()[0]).is_empty());
        }
        let likely = likely(&all);
        let answers = likely.iter().map(|(_, profile)| profile.filled).max().unwrap_or(0);
        let (found, alone) = match likely.len() {
            0 => for_want_of_better(&all),
            count => (likely, count == 1),
        };
        // A survey with several open questions leaves doubt, however short the other answers are.
        let open_questions = offered().filter(|field| field.answers_to(headers::OPEN_ENDED)).count();
        let obvious = !found.is_empty() && (table.labelled || (alone && open_questions < 2));
        Self { fields: found.into_iter().map(|&(field, _)| field.clone()).collect(), obvious, answers }
    }

    pub fn headers(&self) -> Vec<String> {
        self.fields.iter().map(|field| field.header.clone()).collect()
    }
}

fn those<'a, 'b>(all: &'a [Profiled<'b>], test: impl Fn(&str, &Profile) -> bool) -> Vec<&'a Profiled<'b>> {
    all.iter().filter(|(field, profile)| test(&field.header, profile)).collect()
}

/// Words under a header such as "Comment", free text, and varied answers to a question.
fn likely<'a, 'b>(all: &'a [Profiled<'b>]) -> Vec<&'a Profiled<'b>> {
    let is_named = |header: &str, profile: &Profile| headers::is_text(header) && profile.is_open();
    let any_named = !those(all, is_named).is_empty();
    those(all, |header, profile| match headers::is_text(header) {
        // "Answer" may head a column of yes and no, beside a "Comment" with the reasons.
        true => profile.is_open() || profile.is_free_text() || (!any_named && profile.has_words()),
        false if headers::describes(header) || (any_named && headers::is_remarks(header)) => false,
        false => profile.is_free_text() || (headers::is_question(header) && profile.is_varied()),
    })
}

/// The best that there is, and whether it stands alone.
fn for_want_of_better<'a, 'b>(all: &'a [Profiled<'b>]) -> (Vec<&'a Profiled<'b>>, bool) {
    let worded = those(all, |header, profile| {
        profile.has_words() && !headers::among(header, &["tag", "anonymous", "name"])
    });
    let plain =
        [those(all, |header, _| headers::is_text(header)), those(all, |_, profile| profile.is_free_text())];
    if let Some(found) = plain.into_iter().find(|found| !found.is_empty()) {
        // "Responses" above numbers is a count.
        let alone = matches!(found[..], [(_, profile)] if !profile.is_data() || all.len() == 1);
        return (found, alone);
    }
    if let [(field, _)] = worded[..] {
        return (worded, all.len() == 1 || !headers::is_of_a_person(&field.header));
    }
    let found =
        [those(all, |_, profile| profile.is_open()), worded].into_iter().find(|found| !found.is_empty());
    (found.unwrap_or_else(|| all.iter().collect()), all.len() == 1)
}
