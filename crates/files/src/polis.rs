//! Reads a Polis export: comments.csv with either votes.csv or participants-votes.csv.
//!
//! Counts come from the votes, because the totals in comments.csv are often wrong.

use std::collections::HashMap;

use waggle_core::{Phrase, Refusal, limits, phrase, responses::Feedback, text};

use crate::{
    cell,
    refusals::{too_many, unreadable},
    responses::{Batch, Entry, is_rejected},
    skipped::{Skipped, SkippedRow},
    source::{self, File, Row},
    table::Table,
};

#[derive(Debug, PartialEq)]
pub struct Export {
    pub batch: Batch,
    /// The latest of each person on each statement, by person.
    pub votes: Vec<Vote>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Vote {
    /// A place in [`Batch::people`].
    pub person: u32,
    /// A place in [`Batch::entries`].
    pub entry: u32,
    pub choice: Feedback,
}

pub fn read(comments: File<'_>, votes: File<'_>) -> Result<Export, Refusal> {
    let mut reader = Reader::default();
    let mut skipped = in_table(comments, "comments", &["comment-body"], |table| reader.comments(table))?;
    if reader.batch.entries.is_empty() {
        return Err(Refusal::invalid("comments", phrase!("polis-no-statement")));
    }
    skipped.extend(in_table(votes, "votes", &["voter-id", "participant"], |table| {
        // It has the same shape as the table of votes, but its cells say what a person marked as important.
        if table.field("n-important").is_some() {
            return Err(unreadable(phrase!("polis-importance")));
        }
        if table.field("participant").is_some() { reader.vote_matrix(table) } else { reader.vote_list(table) }
    })?);
    // The sort is stable, so of two votes at one instant the later row comes last.
    reader.votes.sort_by_key(|&(vote, time)| (vote.person, vote.entry, time));
    let repeats = reader.votes.chunk_by(|(a, _), (b, _)| (a.person, a.entry) == (b.person, b.entry));
    let votes: Vec<_> = repeats.filter_map(|repeats| Some(repeats.last()?.0)).collect();
    let mut batch = Batch { columns: vec!["comment-body".into()], skipped, ..reader.batch };
    if votes.len() < reader.votes.len() {
        batch.notes.push(phrase!("import-votes-replaced", count = reader.votes.len() - votes.len()));
    }
    let meta = batch.entries.iter().filter(|entry| entry.meta).count();
    batch.notes.extend((meta > 0).then(|| phrase!("import-meta-statements", count = meta)));
    Ok(Export { batch, votes })
}

/// Reads one of the two files, and names it in whatever goes wrong.
fn in_table(
    file: File<'_>,
    field: &str,
    headers: &[&str],
    read: impl FnOnce(Table<'_>) -> Result<Skipped, Refusal>,
) -> Result<Vec<SkippedRow>, Refusal> {
    let wanted: Vec<_> = headers.iter().map(ToString::to_string).collect();
    let named = |sentence: Phrase| phrase!("polis-in-file", field = field, sentence = sentence);
    let skipped = source::with_rows(file, &wanted, |_, rows| read(Table::read(rows, &wanted)?));
    let skipped = skipped.map_err(|mut refusal| {
        refusal.details.get_or_insert_default()["field"] = field.into();
        Refusal { phrase: named(refusal.phrase), ..refusal }
    })?;
    Ok(skipped.into_rows().into_iter().map(|row| SkippedRow { reason: named(row.reason), ..row }).collect())
}

#[derive(Default)]
struct Reader {
    batch: Batch,
    people: HashMap<String, u32>,
    statements: HashMap<String, u32>,
    /// With the time of each.
    votes: Vec<(Vote, i64)>,
}

impl Reader {
    fn person(&mut self, id: &str) -> Result<u32, Refusal> {
        if let Some(&place) = self.people.get(cell::id(id)) {
            return Ok(place);
        }
        let place = self.batch.people.len();
        if place == limits::IMPORT_PEOPLE {
            return Err(too_many(limits::IMPORT_PEOPLE, |limit| {
                phrase!("file-too-many-participants", limit = limit)
            }));
        }
        let id = Some(cell::id(id)).filter(|id| !id.is_empty());
        self.people.extend(id.map(|id| (id.to_owned(), place as u32)));
        self.batch.people.push(id.map(|id| text::shortened(id, limits::NAME)));
        Ok(place as u32)
    }

    fn comments(&mut self, table: Table<'_>) -> Result<Skipped, Refusal> {
        let [id, body] =
            ["comment-id", "comment-body"].map(|name| table.required(name, &phrase!("file-kind-comments")));
        let (id, body) = (id?.column(), body?.column());
        let [author, moderated, meta] =
            ["author-id", "moderated", "is-meta"].map(|name| table.field(name).map(|field| field.column()));
        let skipped = table.each(|row, skipped| {
            let optional = |column: Option<usize>| column.map_or("", |column| row.get(column));
            if !skipped.admits(row.number, row.get(body)) {
                return Ok(());
            }
            let place = self.batch.entries.len();
            if place == limits::IMPORT_RESPONSES {
                return Err(too_many(limits::IMPORT_RESPONSES, |limit| {
                    phrase!("file-too-many-statements", limit = limit)
                }));
            }
            if self.statements.insert(cell::id(row.get(id)).to_owned(), place as u32).is_some() {
                return Err(unreadable(phrase!("polis-id-repeated", row = row.number)));
            }
            let (person, hidden) =
                (self.person(optional(author))? as usize, is_rejected(optional(moderated), row)?);
            let text = row.get(body).to_owned();
            self.batch.entries.push(Entry {
                text,
                column: 0,
                person,
                attributes: Vec::new(),
                tag: None,
                anonymous: true,
                hidden,
                meta: cell::is_yes(optional(meta)),
            });
            Ok(())
        })?;
        self.batch.left_out = skipped.left_out;
        Ok(skipped)
    }

    /// votes.csv: a row for each vote.
    fn vote_list(&mut self, table: Table<'_>) -> Result<Skipped, Refusal> {
        let kind = phrase!("file-kind-votes");
        let [voter, statement, vote] =
            ["voter-id", "comment-id", "vote"].map(|name| table.required(name, &kind));
        let (voter, statement, vote) = (voter?.column(), statement?.column(), vote?.column());
        let timestamp = table.field("timestamp").map(|field| field.column());
        table.each(|row, skipped| {
            let Some(&entry) = self.statements.get(cell::id(row.get(statement))) else {
                skipped.add(row.number, phrase!("skipped-no-statement"));
                return Ok(());
            };
            let time = timestamp.map_or(Some(0.0), |column| cell::number(row.get(column)));
            let time = time.ok_or_else(|| unreadable(phrase!("polis-bad-timestamp", row = row.number)))?;
            let person = self.voter(row, voter)?;
            self.vote(row, person, entry, row.get(vote), time as i64)
        })
    }

    /// participants-votes.csv: a row for each person, and a column for each statement.
    fn vote_matrix(&mut self, table: Table<'_>) -> Result<Skipped, Refusal> {
        let voter = table.required("participant", &phrase!("file-kind-vote-table"))?.column();
        let numbered = table.fields.iter().filter(|field| cell::whole(&field.header).is_some());
        let entries: HashMap<_, _> = numbered
            .map(|field| (field.column(), self.statements.get(cell::id(&field.header)).copied()))
            .collect();
        table.each(|row, skipped| {
            let (person, mut lost) = (self.voter(row, voter)?, 0);
            for (column, vote) in &row.cells {
                match entries.get(column) {
                    Some(&Some(entry)) => self.vote(row, person, entry, vote, 0)?,
                    Some(None) => lost += 1,
                    None => {}
                }
            }
            if lost > 0 {
                skipped.add(row.number, phrase!("skipped-lost-votes", count = lost));
            }
            Ok(())
        })
    }

    fn voter(&mut self, row: &Row, column: usize) -> Result<u32, Refusal> {
        match row.get(column) {
            "" => Err(unreadable(phrase!("polis-no-voter", row = row.number))),
            id => self.person(id),
        }
    }

    fn vote(&mut self, row: &Row, person: u32, entry: u32, vote: &str, time: i64) -> Result<(), Refusal> {
        let choice = match cell::whole(vote) {
            Some(1) => Feedback::Agree,
            Some(0) => Feedback::Pass,
            Some(-1) => Feedback::Disagree,
            _ => {
                let (number, vote) = (row.number, text::shortened(vote, 40));
                return Err(unreadable(phrase!("polis-bad-vote", number = number, vote = vote)));
            }
        };
        if self.votes.len() == limits::IMPORT_VOTES {
            return Err(too_many(limits::IMPORT_VOTES, |limit| {
                phrase!("file-too-many-votes", limit = limit)
            }));
        }
        self.votes.push((Vote { person, entry, choice }, time));
        Ok(())
    }
}
