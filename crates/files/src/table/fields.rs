//! Gives a table's columns their names. No two fields have the same header.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
};

use crate::{headers, source::Row};

/// A column, or the run of columns over which a survey tool spreads the options of one question.
#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub header: String,
    /// What the header's second row calls it.
    alias: String,
    columns: Vec<usize>,
}

impl Field {
    pub fn answers_to(&self, name: &str) -> bool {
        headers::same(&self.header, name) || (!self.alias.is_empty() && headers::same(&self.alias, name))
    }

    pub fn value<'a>(&self, row: &'a Row) -> Cow<'a, str> {
        if let [column] = self.columns[..] {
            return row.get(column).into();
        }
        let ticked: Vec<_> =
            self.columns.iter().map(|&column| row.get(column)).filter(|text| !text.is_empty()).collect();
        ticked.join("; ").into()
    }

    pub fn is_tick_boxes(&self) -> bool {
        self.columns.len() > 1
    }

    pub fn column(&self) -> usize {
        self.columns[0]
    }
}

pub fn name(header: Option<&Row>, second: Option<&Row>, body: &[Row]) -> Vec<Field> {
    let rows = header.into_iter().chain(second).chain(body);
    let used: BTreeSet<usize> = rows.flat_map(|row| row.cells.iter().map(|cell| cell.0)).collect();
    let mut fields: Vec<Field> = Vec::new();
    let (mut question, mut in_options) = ("", false);
    for column in used {
        let [upper, lower] = [header, second].map(|row| row.map_or("", |row| row.get(column)));
        let option = !lower.is_empty() && body.iter().all(|row| ["", lower].contains(&row.get(column)));
        question = if upper.is_empty() { question } else { upper };
        match fields.last_mut() {
            Some(field) if upper.is_empty() && option && in_options => field.columns.push(column),
            _ => {
                let header = match (upper, lower) {
                    ("", "") => format!("Column {}", column + 1),
                    ("", _) if question.is_empty() => lower.to_owned(),
                    ("", _) => format!("{question}: {lower}"),
                    _ => upper.to_owned(),
                };
                fields.push(Field { header, alias: lower.to_owned(), columns: vec![column] });
            }
        }
        in_options = option;
    }
    let mut seen: HashMap<String, usize> = HashMap::new();
    for field in &mut fields {
        let count = seen.entry(field.header.clone()).or_default();
        *count += 1;
        if *count > 1 {
            field.header += &format!(" ({count})");
        }
    }
    fields
}
