//! The responses with their themes, their points and their codings, as CSV.

use std::collections::{BTreeMap, HashMap};

use waggle_conversations::{
    Facilitator,
    responses::{self, store::Plain},
};
use waggle_core::{
    analysis::ThemeId,
    coding::{Coded, Stance},
    ids::ResponseId,
    responses::Tag,
    text,
};
use waggle_db::sql;
use waggle_files::writer::{
    CsvWriter,
    Value::{Own, Text},
};
use waggle_platform::{App, Result, reader};

use crate::analysis::{self, Findings, breakdown, off_thread};

const COLUMNS: [&str; 10] =
    ["id", "text", "tag", "theme", "subtheme", "agree", "pass", "disagree", "question", "participant"];

struct Names(BTreeMap<ThemeId, String>);

impl Names {
    fn of(&self, id: Option<ThemeId>) -> &str {
        id.and_then(|id| self.0.get(&id)).map_or("", String::as_str)
    }
}

/// Runs `write` on the findings, the names of their themes and the visible responses.
async fn export(
    app: &App,
    access: &Facilitator,
    write: impl FnOnce(&Findings, Names, Vec<Plain>) -> CsvWriter + Send + 'static,
) -> Result<String> {
    let (findings, language) = (analysis::up_to_date(app, access.id()).await?, reader::language());
    let rows = responses::store::all_visible(&mut app.db.read().await?, access.id()).await?;
    off_thread(move || {
        let names = findings.coding.labels.keys().map(|&id| (id, findings.worded(language).name(id)));
        write(&findings, Names(names.collect()), rows).finish()
    })
    .await
}

fn stance(coded: Option<&Coded>) -> &'static str {
    coded.and_then(|coded| coded.stance).map_or("", Stance::as_str)
}

pub(super) async fn responses(app: &App, access: &Facilitator) -> Result<String> {
    let (mut conn, id, mut attributes) = (app.db.snapshot().await?, access.id(), Vec::new());
    for attribute in breakdown::attributes(&mut conn, id).await? {
        let values = breakdown::values(&mut conn, id, Some(&attribute)).await?;
        // An attribute must not take the name of another column.
        let clashes =
            COLUMNS.iter().chain(&["themes", "stance"]).any(|&column| text::fold(attribute.name()) == column);
        let header = format!("{}{}", attribute.name(), if clashes { " (attribute)" } else { "" });
        attributes.push((
            header,
            values.into_iter().filter_map(|row| Some((row.id, row.value?))).collect::<HashMap<_, _>>(),
        ));
    }
    let sql = "SELECT id, participant_id FROM published_responses WHERE conversation_id = $1 AND import_id IS NOT NULL";
    let (imported, signer) = (sql!(sql, id).all(&mut conn).await?, app.clone());
    drop(conn);
    export(app, access, move |findings, names, rows| {
        let people: HashMap<ResponseId, String> =
            imported.into_iter().map(|(id, person)| (id, super::pseudonym(&signer, person))).collect();
        let headers = COLUMNS
            .into_iter()
            .chain(attributes.iter().map(|(header, _)| header.as_str()))
            .chain(["themes", "stance"]);
        let mut csv = CsvWriter::new(&Vec::from_iter(headers));
        for row in rows {
            let (coded, counts) = (findings.coded(row.id), row.counts);
            let main = coded.and_then(Coded::main_point);
            let themes =
                Vec::from_iter(coded.iter().flat_map(|coded| &coded.themes).map(|&id| names.of(Some(id))))
                    .join("|");
            let mut cells = vec![
                Own(&row.id),
                Text(&row.text),
                Text(row.tag.map_or("", Tag::as_str)),
                Text(names.of(main.and_then(|point| point.theme))),
                Text(names.of(main.and_then(|point| point.subtheme))),
                Own(&counts.agree),
                Own(&counts.pass),
                Own(&counts.disagree),
                Text(row.question.as_deref().unwrap_or_default()),
            ];
            let columns = [&people].into_iter().chain(attributes.iter().map(|(_, values)| values));
            cells.extend(columns.map(|values| Text(values.get(&row.id).map_or("", String::as_str))));
            cells.extend([Text(&themes), Text(stance(coded))]);
            csv.row(&cells);
        }
        csv
    })
    .await
}

pub(super) async fn points(app: &App, access: &Facilitator) -> Result<String> {
    export(app, access, |findings, names, rows| {
        let mut csv = CsvWriter::new(&["response_id", "text", "theme", "subtheme", "stance"]);
        for (row, coded) in rows.iter().filter_map(|row| Some((row, findings.coded(row.id)?))) {
            for point in &coded.points {
                let [theme, subtheme] = [point.theme, point.subtheme].map(|id| Text(names.of(id)));
                csv.row(&[
                    Own(&row.id),
                    Text(point.of(&row.text)),
                    theme,
                    subtheme,
                    Text(stance(Some(coded))),
                ]);
            }
        }
        csv
    })
    .await
}

/// Without a codebook, the found themes are the codes.
pub(super) async fn codings(app: &App, access: &Facilitator) -> Result<String> {
    export(app, access, |findings, names, rows| {
        let mut csv = CsvWriter::new(&["response_id", "code", "source"]);
        for (row, coded) in rows.iter().filter_map(|row| Some((row, findings.coded(row.id)?))) {
            for code in if findings.book.fixed_since.is_some() {
                findings.codes(row.id)
            } else {
                coded.themes.clone()
            } {
                csv.row(&[Own(&row.id), Text(names.of(Some(code))), Own(&coded.source)]);
            }
        }
        csv
    })
    .await
}
