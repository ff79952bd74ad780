//! Which rows are by one person: those with the same id, unless the file shows that its ids are not people's.

use std::collections::HashMap;

use waggle_core::{Phrase, attributes, imports::ColumnRole, limits, phrase, text};

use crate::{
    cell, headers,
    roles::Roles,
    source::Row,
    table::{Field, Table},
};

/// Its people have an `external_id` each.
#[derive(Default)]
pub struct People {
    id_column: Option<Field>,
    /// An id that is only kept, since it may number rows and not people.
    row_id: Option<Field>,
    /// The columns in which one person has one value.
    traits: Vec<Field>,
    /// For each id: its person, and what is known of each trait.
    known: HashMap<String, (usize, Vec<String>)>,
    /// For each row: its person if the ids hold, and its id.
    rows: Vec<(usize, Option<String>)>,
    count: usize,
    /// The row in which an id has a second value, that id, and the column.
    conflict: Option<(usize, String, String)>,
}

/// Each row's person, each person's id in the file, and a note on how they were told apart.
pub struct Found {
    pub of_row: Vec<usize>,
    pub external_ids: Vec<Option<String>>,
    pub note: Option<Phrase>,
}

impl People {
    /// `vouched` says that a person named the column of people's ids, so nothing speaks against it.
    pub fn new(table: &Table<'_>, roles: &Roles, vouched: bool) -> Self {
        let holds_questions =
            |field: &Field| table.start.iter().take(50).any(|row| headers::is_question(&field.value(row)));
        let is_trait = |field: &&Field| {
            let kept = roles.has(ColumnRole::Attribute, field) && !headers::is_of_an_answer(&field.header);
            !vouched
                && !roles.has(ColumnRole::Responses, field)
                && (headers::is_of_a_person(&field.header) || kept && !holds_questions(field))
        };
        Self {
            id_column: roles.one(ColumnRole::Person),
            row_id: roles.one(ColumnRole::RowId),
            traits: table.fields.iter().filter(is_trait).cloned().collect(),
            ..Self::default()
        }
    }

    /// Takes a row that has an answer, and gives its place among those.
    pub fn add(&mut self, row: &Row) -> usize {
        let id = |field: &Option<Field>| {
            field.as_ref().map(|field| cell::id(row.get(field.column()))).filter(|id| !cell::is_blank(id))
        };
        let (author, row_id) = (id(&self.id_column), id(&self.row_id));
        let person = author.map_or(self.count, |author| self.recognise(author, row));
        self.count = self.count.max(person + 1);
        self.rows.push((person, author.or(row_id).map(|id| text::shortened(id, limits::NAME))));
        self.rows.len() - 1
    }

    fn recognise(&mut self, id: &str, row: &Row) -> usize {
        let stranger = || (self.count, vec![String::new(); self.traits.len()]);
        let (person, known) = self.known.entry(id.to_owned()).or_insert_with(stranger);
        for (field, known) in self.traits.iter().zip(known) {
            let value = attributes::key(&field.value(row));
            if known.is_empty() {
                *known = value;
            } else if !value.is_empty() && value != *known && self.conflict.is_none() {
                let (id, header) = (text::shortened(id, 40), &field.header);
                self.conflict = Some((row.number, id, header.clone()));
            }
        }
        *person
    }

    pub fn finish(self) -> Found {
        let (mut of_row, mut external_ids) = (Vec::new(), Vec::new());
        for (place, (person, id)) in self.rows.into_iter().enumerate() {
            let person = if self.conflict.is_some() { place } else { person };
            external_ids.extend((person == external_ids.len()).then_some(id));
            of_row.push(person);
        }
        let people = external_ids.len();
        let note = self.id_column.and_then(|Field { header, .. }| match self.conflict {
            Some((row, id, column)) => Some(phrase!(
                "import-ids-conflict",
                header = header,
                people = people,
                row = row,
                id = id,
                column = column
            )),
            None => (external_ids.len() < of_row.len())
                .then(|| phrase!("import-ids-hold", header = header, people = people)),
        });
        Found { of_row, external_ids, note }
    }
}
