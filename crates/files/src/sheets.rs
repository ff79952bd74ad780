//! Which of a workbook's sheets holds the responses. Only one that has no rival is read without asking.

use std::cmp::Reverse;

use waggle_core::{Phrase, Refusal, phrase};

use crate::{
    columns::{self, Candidates},
    headers,
    refusals::unreadable,
    responses::Options,
    source::{Rows, Workbook},
    table::Table,
};

/// Lines of prose on a sheet with such a name explain the workbook.
const COVERS: [&str; 9] =
    ["read me", "about", "cover", "info", "information", "notes", "instructions", "summary", "contents"];

#[derive(Default)]
pub struct Pick {
    pub sheet: String,
    /// Empty, or the sheets that are in doubt, with `sheet` first.
    pub rivals: Vec<String>,
    /// The likely columns of the other sheets in doubt.
    pub other_candidates: Vec<String>,
    pub note: Option<Phrase>,
}

/// A sheet that is not empty, judged by its start.
struct Look {
    name: String,
    rows: usize,
    headed: bool,
    /// It has every column that is asked for.
    has_wanted: bool,
    /// How many answers its likeliest column has, or one that is asked for.
    answers: usize,
    candidates: Vec<String>,
}

impl Look {
    fn at(name: &str, rows: Rows<'_>, wanted: &[String]) -> Result<Option<Self>, Refusal> {
        let mut rows = rows.peekable();
        if rows.peek().is_none() {
            return Ok(None);
        }
        let table = Table::read(&mut rows, wanted)?;
        let named: Option<Vec<_>> = wanted.iter().map(|header| table.field(header)).collect();
        let named = named.filter(|fields| !fields.is_empty());
        let mut look = Self {
            name: name.into(),
            rows: table.start.len(),
            headed: table.is_headed() || named.is_some(),
            has_wanted: named.is_some(),
            answers: 0,
            candidates: Vec::new(),
        };
        if let Some(fields) = named {
            let profiles = fields.into_iter().map(|field| columns::profile(&table, field));
            look.answers = profiles.filter(|profile| profile.has_words()).map(|profile| profile.filled).sum();
        } else if look.headed || !headers::among(name, &COVERS) {
            let candidates = Candidates::of(&table);
            (look.answers, look.candidates) = (candidates.answers, candidates.headers());
        }
        Ok(Some(look))
    }
}

pub fn pick(book: &mut Workbook<'_>, options: &Options) -> Result<Pick, Refusal> {
    let visible = options
        .sheet
        .as_ref()
        .map_or_else(|| Ok(book.visible()), |name| book.named(name).map(|name| vec![name]))?;
    if let [only] = &visible[..] {
        return Ok(Pick { sheet: only.clone(), ..Pick::default() });
    }
    let mut looks = Vec::new();
    for name in &visible {
        looks.extend(book.with_rows(name, |_, rows| Look::at(name, rows, &options.columns))?);
    }
    let filled: Vec<_> = looks.iter().map(|look| look.name.clone()).collect();
    looks.sort_by_key(|look| Reverse((look.has_wanted, look.answers, look.headed, look.rows)));
    let (best, others) = looks.split_first().ok_or_else(|| unreadable(phrase!("workbook-empty")))?;
    // A few lines with no header are no rival to a table. Where a column is asked for, only sheets that have it are.
    let is_rival = |look: &&Look| {
        look.answers > 0 && (look.headed || !best.headed) && (options.columns.is_empty() || look.has_wanted)
    };
    let rivals: Vec<_> = others.iter().filter(is_rival).collect();
    let unread: Vec<_> = filled.iter().filter(|name| **name != best.name).collect();
    let in_doubt = rivals.first().map(|_| best).into_iter().chain(rivals.iter().copied());
    Ok(Pick {
        sheet: best.name.clone(),
        rivals: in_doubt.map(|look| look.name.clone()).collect(),
        other_candidates: rivals.iter().flat_map(|look| look.candidates.clone()).collect(),
        note: (!unread.is_empty())
            .then(|| phrase!("import-one-sheet", best = &best.name, others = headers::listed(&unread))),
    })
}
