//! The themes by question or by imported attribute. A live one is for facilitators: two readings, around one change,
//! give away the values of the response that changed.

use std::collections::BTreeMap;

use waggle_conversations::Facilitator;
use waggle_core::{
    Refusal,
    agreement::FEWEST,
    analysis::{Breakdown, BreakdownRow, ThemeCount},
    attributes::{self, ValueCounts},
    ids::{ConversationId, ImportId, ParticipantId, ResponseId},
    phrase,
};
use waggle_db::{Conn, sql};
use waggle_platform::{App, Result, reader};

use super::Findings;

/// An attribute, over all the imports that have it.
pub struct Attribute {
    /// Each import's own spelling of its name, the oldest first.
    spellings: Vec<String>,
    pub imports: Vec<ImportId>,
}

impl Attribute {
    pub fn name(&self) -> &str {
        &self.spellings[0]
    }
}

/// In order of name.
pub async fn attributes(conn: &mut Conn, id: ConversationId) -> Result<Vec<Attribute>> {
    let sql = "SELECT a.name, i.id FROM imports i JOIN import_attributes a ON a.import_id = i.id
               WHERE i.conversation_id = $1 AND i.published ORDER BY i.first_number";
    let mut all = BTreeMap::new();
    for (name, import) in sql!(sql, id).all::<(String, ImportId)>(conn).await? {
        let new = || Attribute { spellings: Vec::new(), imports: Vec::new() };
        let attribute = all.entry(attributes::key(&name)).or_insert_with(new);
        attribute.spellings.push(name);
        attribute.imports.push(import);
    }
    Ok(all.into_values().collect())
}

/// Counts the visible responses that `covers` takes, given their ids and numbers. With no attribute, by question.
pub async fn count(
    conn: &mut Conn,
    id: ConversationId,
    findings: &Findings,
    by: Option<&Attribute>,
    covers: impl Fn(ResponseId, i64) -> bool,
) -> Result<Vec<ValueCounts>> {
    let query = sql!("SELECT r.id, r.number, r.participant_id, ", id);
    let query = match by {
        None => query.push("r.question"),
        Some(attribute) => {
            let value = "(SELECT MIN(a.value) FROM response_attributes a
                          JOIN import_attributes listed ON listed.import_id = r.import_id AND listed.name = a.name
                          WHERE a.response_id = r.id AND a.name IN ";
            query.push(value).push_list(&attribute.spellings).push(")")
        }
    };
    let query =
        query.push(" FROM published_responses r WHERE r.conversation_id = $1 AND r.status = 'visible'");
    let rows: Vec<(ResponseId, i64, ParticipantId, Option<String>)> = query.all(conn).await?;
    let covered = rows.into_iter().filter(|&(id, number, ..)| covers(id, number));
    let rows: Vec<_> = covered
        .map(|(id, _, author, value)| (value, author, findings.theme_of(id).map(|(theme, _)| theme)))
        .collect();
    super::off_thread(move || attributes::count(rows)).await
}

pub(super) async fn live(app: &App, access: &Facilitator, by: String) -> Result<Breakdown> {
    let (conn, id) = (&mut app.db.snapshot().await?, access.id());
    let findings = Findings::read(app, conn, id).await?;
    let is_meant = |attribute: &Attribute| attributes::key(attribute.name()) == attributes::key(&by);
    let attribute = attributes(conn, id).await?.into_iter().find(is_meant);
    if attribute.is_none() && by != "question" {
        let sentence = phrase!("breakdown-by");
        return Err(Refusal::invalid("by", sentence).into());
    }
    let is_placed = |response, _| findings.themes.place(&response).is_some();
    let values = count(conn, id, &findings, attribute.as_ref(), is_placed).await?;
    let order = findings.analysis.themes.iter().map(|theme| Some(theme.id)).chain([None]);
    let row = |counts: &ValueCounts| {
        let themes =
            order.clone().map(|theme| ThemeCount { theme, count: counts.within(theme).responses as usize });
        BreakdownRow {
            value: counts.value.clone().unwrap_or_else(|| reader::say(phrase!("report-no-value"))),
            blank: counts.value.is_none(),
            total: counts.all.responses as usize,
            themes: themes.filter(|theme| theme.count > 0).collect(),
        }
    };
    let rows: Vec<_> = values
        .iter()
        .filter(|counts| counts.value.is_none() || counts.all.people >= FEWEST)
        .map(row)
        .collect();
    Ok(Breakdown { by, withheld: values.len() - rows.len(), rows })
}
