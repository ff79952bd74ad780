//! Reads a file of responses: its texts, and what it says of the people who wrote them.

use waggle_core::{Phrase, Refusal, imports::FileLayout, limits, phrase, responses::Tag, text};

use crate::{
    cell,
    columns::Choice,
    headers,
    people::People,
    refusals::{too_many, unreadable},
    skipped::{LeftOut, Skipped, SkippedRow},
    source::{self, File, Row},
    table::{Field, Table},
};

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub sheet: Option<String>,
    /// The headers of the text columns. Left empty, the file decides.
    pub columns: Vec<String>,
    /// The headers of columns to keep with each response, such as a ward.
    pub attributes: Vec<String>,
}

/// What a file holds, ready to store.
#[derive(Debug, Default, PartialEq)]
pub struct Batch {
    /// The headers of the columns that were read as responses.
    pub columns: Vec<String>,
    pub attributes: Vec<String>,
    /// Each person's id in the file, if it gives one.
    pub people: Vec<Option<String>>,
    pub entries: Vec<Entry>,
    pub skipped: Vec<SkippedRow>,
    pub left_out: LeftOut,
    pub notes: Vec<Phrase>,
    pub layout: FileLayout,
}

impl Batch {
    /// The question that each column answers. A lone header such as "Comment" asks nothing.
    pub fn questions(&self) -> Vec<Option<String>> {
        let asks = |header: &str| {
            self.columns.len() > 1 || !(headers::is_known(header) || header.starts_with("Column "))
        };
        self.columns
            .iter()
            .map(|header| asks(header).then(|| text::shortened(header, limits::TITLE)))
            .collect()
    }
}

#[derive(Debug, PartialEq)]
pub struct Entry {
    pub text: String,
    /// Its place in [`Batch::columns`].
    pub column: usize,
    /// Its place in [`Batch::people`].
    pub person: usize,
    /// One for each of [`Batch::attributes`]; it may be empty.
    pub attributes: Vec<String>,
    pub tag: Option<Tag>,
    pub anonymous: bool,
    pub hidden: bool,
}

pub fn read(file: File<'_>, options: &Options) -> Result<Batch, Refusal> {
    if options.attributes.len() > limits::IMPORT_ATTRIBUTES {
        let sentence = phrase!("import-attribute-count", limit = limits::IMPORT_ATTRIBUTES);
        return Err(Refusal::invalid("attribute", sentence));
    }
    source::with_rows(file, options.sheet.as_deref(), &options.columns, |origin, rows| {
        let table = Table::read(rows, &options.columns, origin.tabular)?;
        if table.start.is_empty() {
            return Err(unreadable(phrase!("file-no-rows")));
        }
        let choice = Choice::new(&table, &origin);
        let mut texts = choice.named(&table, "column", &options.columns)?;
        if texts.is_empty() {
            texts.push(choice.obvious()?);
        }
        let attributes = choice.named(&table, "attribute", &options.attributes)?;
        let mut reader = Reader::new(&table, texts, attributes);
        let skipped = table.each(|row, skipped| reader.row(row, skipped))?;
        let (left_out, skipped) = (skipped.left_out, skipped.into_rows());
        reader.finish(Batch {
            skipped,
            left_out,
            notes: origin.notes,
            layout: choice.layout,
            ..Batch::default()
        })
    })
}

/// Whether Polis's `moderated` says that the statement was rejected.
pub(crate) fn is_rejected(moderated: &str, row: &Row) -> Result<bool, Refusal> {
    match cell::whole(moderated) {
        None if moderated.is_empty() => Ok(false),
        Some(verdict @ -1..=1) => Ok(verdict == -1),
        _ => Err(unreadable(phrase!(
            "polis-bad-moderated",
            row = row.number,
            value = text::shortened(moderated, 40)
        ))),
    }
}

#[derive(Default)]
struct Reader {
    texts: Vec<Field>,
    attributes: Vec<Field>,
    tag: Option<Field>,
    anonymous: Option<Field>,
    moderated: Option<Field>,
    /// Another tool's `moderated` may hold anything.
    from_polis: bool,
    people: People,
    /// Until the end, an entry's `person` is its row's place in `people`.
    entries: Vec<Entry>,
    unknown_tags: Vec<(usize, String)>,
}

impl Reader {
    fn new(table: &Table<'_>, texts: Vec<Field>, attributes: Vec<Field>) -> Self {
        let optional = |name: &str| table.field(name).filter(|field| !texts.contains(field)).cloned();
        Self {
            tag: optional("tag"),
            anonymous: optional("anonymous"),
            moderated: optional("moderated"),
            people: People::new(table, &texts, &attributes),
            from_polis: table.field("comment-body").is_some(),
            texts,
            attributes,
            ..Self::default()
        }
    }

    fn row(&mut self, row: &Row, skipped: &mut Skipped) -> Result<(), Refusal> {
        let answers = self.answers(row, skipped);
        if answers.is_empty() {
            return Ok(());
        }
        if self.entries.len() + answers.len() > limits::IMPORT_RESPONSES {
            return Err(too_many(limits::IMPORT_RESPONSES, |limit| {
                phrase!("file-too-many-responses", limit = limit)
            }));
        }
        let person = self.people.add(row);
        let attributes: Vec<_> =
            self.attributes.iter().map(|field| attribute(field, row)).collect::<Result<_, _>>()?;
        let hidden = match is_rejected(value(&self.moderated, row), row) {
            Err(_) if !self.from_polis => false,
            verdict => verdict?,
        };
        let anonymous = !cell::is_no(value(&self.anonymous, row));
        let written = value(&self.tag, row);
        let tag = text::fold(written).parse().ok();
        if tag.is_none() && !written.is_empty() {
            self.unknown_tags.push((row.number, text::shortened(written, 40)));
        }
        let entry = |(column, text)| Entry {
            text,
            column,
            person,
            attributes: attributes.clone(),
            tag,
            anonymous,
            hidden,
        };
        self.entries.extend(answers.into_iter().map(entry));
        Ok(())
    }

    /// A row's responses, by column. A question that the person passed over is no loss, unless they passed over all.
    fn answers(&self, row: &Row, skipped: &mut Skipped) -> Vec<(usize, String)> {
        let cells = self.texts.iter().map(|field| field.value(row)).enumerate();
        let mut filled: Vec<_> = cells.filter(|(_, text)| !text.is_empty()).collect();
        if filled.is_empty() {
            filled.push((0, "".into()));
        }
        let sound = filled.into_iter().filter(|(_, text)| skipped.admits(row.number, text));
        sound.map(|(column, text)| (column, text.into_owned())).collect()
    }

    fn finish(mut self, mut batch: Batch) -> Result<Batch, Refusal> {
        let headers = |fields: Vec<Field>| fields.into_iter().map(|field| field.header).collect::<Vec<_>>();
        let columns = headers(self.texts);
        if self.entries.is_empty() {
            let columns = headers::listed(&columns);
            let sentence = match batch.skipped.last() {
                Some(last) => phrase!(
                    "file-no-response-because",
                    columns = columns,
                    row = last.row,
                    reason = last.reason
                ),
                None => phrase!("file-no-response", columns = columns),
            };
            return Err(unreadable(sentence));
        }
        if let Some((row, tag)) = self.unknown_tags.first() {
            batch.notes.push(phrase!(
                "import-unknown-tags",
                tag = tag,
                row = row,
                count = self.unknown_tags.len()
            ));
        }
        let people = self.people.finish();
        self.entries.iter_mut().for_each(|entry| entry.person = people.of_row[entry.person]);
        batch.notes.extend(people.note);
        Ok(Batch {
            columns,
            attributes: headers(self.attributes),
            people: people.external_ids,
            entries: self.entries,
            ..batch
        })
    }
}

fn value<'a>(field: &Option<Field>, row: &'a Row) -> &'a str {
    field.as_ref().map_or("", |field| row.get(field.column()))
}

fn attribute(field: &Field, row: &Row) -> Result<String, Refusal> {
    let value = field.value(row);
    if value.chars().count() > limits::TITLE {
        let (header, number, limit) = (&field.header, row.number, limits::TITLE);
        let sentence = phrase!("import-attribute-too-long", number = number, header = header, limit = limit);
        return Err(Refusal::invalid("attribute", sentence));
    }
    Ok(value.into_owned())
}
