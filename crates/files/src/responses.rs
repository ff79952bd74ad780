//! Reads a file of responses: its texts, and what it says of the people who wrote them.

use serde_json::json;
use waggle_core::{
    ErrorCode, Phrase, Refusal,
    imports::{ColumnRole, FileLayout},
    limits, phrase,
    responses::Tag,
    text,
};

use crate::{
    cell,
    columns::Candidates,
    headers, layout,
    people::People,
    refusals::{too_many_responses, unreadable},
    roles::Roles,
    sheets::{self, Pick},
    skipped::{LeftOut, Skipped, SkippedRow, SkippedRows},
    source::{self, File, Origin, Row, Rows, TextFormat, Workbook},
    table::{Field, HeaderAt, Hints, Table},
};

/// What a person has decided. The file decides the rest.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub sheet: Option<String>,
    pub format: TextFormat,
    pub header: HeaderAt,
    /// The headers of the text columns.
    pub columns: Vec<String>,
    /// The headers of columns to keep with each response, such as a ward.
    pub attributes: Vec<String>,
    /// The headers of columns with other roles.
    pub roles: Vec<(ColumnRole, String)>,
}

impl Options {
    pub(crate) fn named(&self) -> impl Iterator<Item = (ColumnRole, &String)> {
        (self.columns.iter().map(|header| (ColumnRole::Responses, header)))
            .chain(self.attributes.iter().map(|header| (ColumnRole::Attribute, header)))
            .chain(self.roles.iter().map(|(role, header)| (*role, header)))
    }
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
    pub skipped_by_reason: Vec<SkippedRows>,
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
        self.columns.iter().map(|header| asks(header).then(|| headers::stored(header))).collect()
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
    /// Polis marks it `is-meta`: it asks about the person, and not about the matter.
    pub meta: bool,
}

pub fn read(file: File<'_>, options: &Options) -> Result<Batch, Refusal> {
    let Some(mut book) = Workbook::open(file)? else {
        let read = |origin, rows: Rows<'_>| read_rows(origin, rows, Pick::default(), options);
        return source::with_text_rows(file, &options.format, &options.columns, read);
    };
    let pick = sheets::pick(&mut book, options)?;
    book.with_rows(&pick.sheet.clone(), |origin, rows| read_rows(origin, rows, pick, options))
}

/// A refusal that another choice could avoid carries the layout, so that a person can see what to change.
fn read_rows(origin: Origin, rows: Rows<'_>, pick: Pick, options: &Options) -> Result<Batch, Refusal> {
    let hints = Hints { wanted: &options.columns, tabular: origin.tabular, header: options.header };
    let table = Table::read_by(rows, &hints)?;
    let candidates = Candidates::of(&table);
    let mut layout = FileLayout {
        candidates: candidates.headers(),
        sheet_candidates: pick.rivals,
        ..layout::of(&table, &origin)
    };
    for header in pick.other_candidates {
        layout.candidates.extend((!layout.candidates.contains(&header)).then_some(header));
    }
    let read = Roles::of(&table, options, &candidates).and_then(|roles| {
        layout
            .headers
            .iter_mut()
            .zip(&table.fields)
            .for_each(|(column, field)| column.role = roles.chief(field));
        check_settled(&table, &roles, &layout)?;
        let vouched = options.roles.iter().any(|&(role, _)| role == ColumnRole::Person);
        let mut reader = Reader::new(&table, &roles, vouched);
        let skipped = table.each(|row, skipped| reader.row(row, skipped))?;
        reader.finish(Batch {
            left_out: skipped.left_out,
            skipped_by_reason: skipped.by_reason(),
            skipped: skipped.into_rows(),
            notes: origin.notes.into_iter().chain(pick.note).collect(),
            ..Batch::default()
        })
    });
    match read {
        Ok(batch) => Ok(Batch { layout, ..batch }),
        Err(refusal) if refusal.code == ErrorCode::TooLarge => Err(refusal),
        Err(mut refusal) => {
            let mut details = json!(layout);
            let own = refusal.details.take().and_then(|own| own.as_object().cloned());
            own.into_iter().flatten().for_each(|(key, value)| details[key] = value);
            Err(refusal.with(details))
        }
    }
}

fn check_settled(table: &Table<'_>, roles: &Roles, layout: &FileLayout) -> Result<(), Refusal> {
    let candidates = headers::listed(&layout.candidates);
    if !layout.sheet_candidates.is_empty() {
        let sheets = headers::listed(&layout.sheet_candidates);
        return Err(ErrorCode::AmbiguousColumn.because(phrase!("workbook-sheet-unclear", sheets = sheets)));
    }
    if table.start.is_empty() {
        return Err(unreadable(phrase!("file-no-rows")));
    }
    if roles.one(ColumnRole::Responses).is_none() {
        return Err(
            ErrorCode::AmbiguousColumn.because(phrase!("file-column-unclear", candidates = candidates))
        );
    }
    Ok(())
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
    /// Each row answers one question only.
    labelled: bool,
    people: People,
    /// Until the end, an entry's `person` is its row's place in `people`.
    entries: Vec<Entry>,
    unknown_tags: Vec<(usize, String)>,
    /// The first placeholder among the answers, and how many there are.
    placeholders: Option<(String, usize)>,
}

impl Reader {
    fn new(table: &Table<'_>, roles: &Roles, vouched: bool) -> Self {
        Self {
            texts: roles.all(ColumnRole::Responses),
            attributes: roles.all(ColumnRole::Attribute),
            tag: roles.one(ColumnRole::Tag),
            anonymous: roles.one(ColumnRole::Anonymous),
            moderated: roles.one(ColumnRole::Moderated),
            people: People::new(table, roles, vouched),
            from_polis: table.field("comment-body").is_some(),
            labelled: table.labelled,
            ..Self::default()
        }
    }

    fn row(&mut self, row: &Row, skipped: &mut Skipped) -> Result<(), Refusal> {
        let answers = self.answers(row, skipped);
        if answers.is_empty() {
            return Ok(());
        }
        if self.entries.len() + answers.len() > limits::IMPORT_RESPONSES {
            return Err(too_many_responses());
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
            meta: false,
        };
        self.entries.extend(answers.into_iter().map(entry));
        Ok(())
    }

    /// A row's responses, by column. A question that the person passed over is no loss, unless they passed over all.
    fn answers(&mut self, row: &Row, skipped: &mut Skipped) -> Vec<(usize, String)> {
        let (mut filled, mut merged) = (Vec::new(), false);
        for (column, field) in self.texts.iter().enumerate() {
            let (written, text) = (field.written(row), field.value(row));
            if row.merged.contains(&field.column()) {
                merged = true;
            } else if !text.is_empty() {
                filled.push((column, text));
            } else if !written.is_empty() {
                self.placeholders.get_or_insert_with(|| (written.into(), 0)).1 += 1;
            }
        }
        let is_asked =
            || row.cells.iter().any(|cell| self.texts.iter().any(|field| field.column() == cell.0));
        match filled[..] {
            [] if merged => skipped.add(row.number, phrase!("skipped-merged")),
            [] if self.labelled && !is_asked() => skipped.add(row.number, phrase!("skipped-other-question")),
            [] => filled.push((0, "".into())),
            _ => {}
        }
        let sound = filled.into_iter().filter(|(_, text)| skipped.admits(row.number, text));
        sound.map(|(column, text)| (column, text.into_owned())).collect()
    }

    fn finish(mut self, mut batch: Batch) -> Result<Batch, Refusal> {
        let columns: Vec<_> = self.texts.into_iter().map(|field| field.header).collect();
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
        if let Some((example, count)) = self.placeholders {
            batch.notes.push(phrase!("import-placeholders", count = count, example = example));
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
            attributes: self.attributes.iter().map(|field| headers::stored(&field.header)).collect(),
            people: people.external_ids,
            entries: self.entries,
            ..batch
        })
    }
}

fn value<'a>(field: &Option<Field>, row: &'a Row) -> &'a str {
    field
        .as_ref()
        .map(|field| row.get(field.column()))
        .filter(|text| !cell::is_blank(text))
        .unwrap_or_default()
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
