//! What a preview shows of a table: its first rows, and what was decided about them.

use waggle_core::{
    imports::{Column, ColumnRole, FileLayout, GridRow, RowKind},
    text,
};

use crate::{
    columns::OFFERED,
    source::{Origin, Row},
    table::{DEEPEST, Field, Table},
};

const DATA_ROWS: usize = 10;
const SAMPLES: usize = 3;
const CHARACTERS: usize = 200;

/// No column has a role yet, and none is a candidate.
pub fn of(table: &Table<'_>, origin: &Origin) -> FileLayout {
    let fields = &table.fields[..table.fields.len().min(OFFERED)];
    let shown = |text: &str| text::shortened(text, CHARACTERS);
    let column = |field: &Field| {
        let filled = table.start.iter().map(|row| field.value(row)).filter(|value| !value.is_empty());
        let sample = filled.take(SAMPLES).map(|value| shown(&value)).collect();
        Column { header: field.header.clone(), sample, role: ColumnRole::Ignored }
    };
    let in_grid = |kind: RowKind, row: &Row| {
        let cells = match kind {
            RowKind::Title => row.texts().take(OFFERED).map(shown).collect(),
            _ => fields.iter().map(|field| shown(&field.written(row))).collect(),
        };
        GridRow { row: row.number, kind, cells }
    };
    let (titles, header) = (table.titles(), table.header());
    let rows =
        (titles[titles.len().saturating_sub(DEEPEST)..].iter().map(|row| in_grid(RowKind::Title, row)))
            .chain(header.iter().map(|row| in_grid(RowKind::Header, row)))
            .chain(table.start.iter().take(DATA_ROWS).map(|row| in_grid(RowKind::Data, row)));
    FileLayout {
        sheets: origin.sheets.clone(),
        sheet: origin.sheet.clone(),
        encoding: origin.encoding.clone(),
        separator: origin.separator.clone(),
        header_row: header.first().map_or(0, |row| row.number),
        header_rows: header.len(),
        headers: fields.iter().map(column).collect(),
        rows: rows.collect(),
        ..FileLayout::default()
    }
}
