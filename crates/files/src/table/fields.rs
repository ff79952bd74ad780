//! Gives a table's columns their names. No two fields have the same header.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
};

use super::second_row::holds_import_ids;
use crate::{cell, headers, source::Row};

/// A column, or the run of columns over which a survey tool spreads the options of one question.
#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub header: String,
    /// What the header's first two rows call it.
    aliases: [String; 2],
    columns: Vec<usize>,
}

impl Field {
    pub fn answers_to(&self, name: &str) -> bool {
        let mut aliases = self.aliases.iter().filter(|alias| !alias.is_empty());
        headers::same(&self.header, name) || aliases.any(|alias| headers::same(alias, name))
    }

    /// It is empty where the file has a placeholder.
    pub fn value<'a>(&self, row: &'a Row) -> Cow<'a, str> {
        self.joined(row, |text| !cell::is_blank(text))
    }

    /// As the file has it.
    pub fn written<'a>(&self, row: &'a Row) -> Cow<'a, str> {
        self.joined(row, |_| true)
    }

    fn joined<'a>(&self, row: &'a Row, keep: fn(&str) -> bool) -> Cow<'a, str> {
        let mut kept =
            self.columns.iter().map(|&column| row.get(column)).filter(|text| !text.is_empty() && keep(text));
        if self.is_tick_boxes() {
            kept.collect::<Vec<_>>().join("; ").into()
        } else {
            kept.next().unwrap_or_default().into()
        }
    }

    pub fn is_tick_boxes(&self) -> bool {
        self.columns.len() > 1
    }

    pub fn column(&self) -> usize {
        self.columns[0]
    }
}

pub fn name(header: &[Row], body: &[Row]) -> Vec<Field> {
    let used: BTreeSet<usize> =
        header.iter().chain(body).flat_map(|row| row.cells.iter().map(|cell| cell.0)).collect();
    let names = |column: usize| [0, 1].map(|nth| header.get(nth).map_or("", |row| row.get(column)));
    // Whatever Qualtrics's first row calls a column, its second has the wording.
    let worded = header
        .iter()
        .skip(1)
        .any(|row| holds_import_ids(row) || row.texts().any(|text| headers::same(text, "responseid")));
    let mut fields: Vec<Field> = Vec::new();
    let (mut question, mut in_options) = ("", false);
    for column in used {
        let [upper, lower] = names(column);
        let ticked_or_not = |row: &Row| row.get(column) == lower || cell::is_blank(row.get(column));
        let option = !lower.is_empty() && body.iter().all(ticked_or_not);
        question = if upper.is_empty() { question } else { upper };
        match fields.last_mut() {
            Some(field) if upper.is_empty() && option && in_options => field.columns.push(column),
            _ => {
                let spans = matches!(names(column + 1), ["", next] if !next.is_empty());
                let is_kind = headers::among(lower, &[headers::OPEN_ENDED, "Response"]);
                let is_wording = worded || headers::is_code(upper);
                let header = match (upper, lower) {
                    ("", "") => format!("Column {}", column + 1),
                    // Above a question stands at most the name of its group.
                    _ if question.is_empty() || (headers::is_question(lower) && !headers::asks(question)) => {
                        lower.to_owned()
                    }
                    ("", _) => format!("{question}: {lower}"),
                    _ if lower.is_empty() || lower == upper || is_kind || (spans && option) => {
                        upper.to_owned()
                    }
                    _ if spans => format!("{upper}: {lower}"),
                    _ if is_wording && !lower.starts_with('{') => lower.to_owned(),
                    _ => upper.to_owned(),
                };
                fields.push(Field {
                    header,
                    aliases: [upper, lower].map(String::from),
                    columns: vec![column],
                });
            }
        }
        in_options = option;
    }
    let mut seen: HashMap<String, usize> = HashMap::new();
    for field in &mut fields {
        let count = seen.entry(headers::stored(&field.header)).or_default();
        *count += 1;
        if *count > 1 {
            field.header += &format!(" ({count})");
        }
    }
    fields
}
