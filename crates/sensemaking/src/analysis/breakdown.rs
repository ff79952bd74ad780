//! The themes by question or by imported attribute. A live one is for facilitators: two readings, around one change,
//! give away the values of the response that changed.

use std::collections::BTreeMap;

use waggle_conversations::Facilitator;
use waggle_core::{
    Refusal,
    agreement::FEWEST,
    analysis::{Breakdown, BreakdownBy, BreakdownRow, ThemeCount},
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

/// The one with this name, however it is spelt.
pub async fn attribute(conn: &mut Conn, id: ConversationId, name: &str) -> Result<Option<Attribute>> {
    let all = attributes(conn, id).await?;
    Ok(all.into_iter().find(|one| attributes::key(one.name()) == attributes::key(name)))
}

/// A visible response, with its value of an attribute.
#[derive(sqlx_macros::FromRow)]
pub struct Valued {
    pub id: ResponseId,
    pub number: i64,
    participant_id: ParticipantId,
    pub question: Option<String>,
    pub value: Option<String>,
}

/// With no attribute, each one's value is its question.
pub async fn values(conn: &mut Conn, id: ConversationId, by: Option<&Attribute>) -> Result<Vec<Valued>> {
    let query = sql!("SELECT r.id, r.number, r.participant_id, r.question, ", id);
    let query = match by {
        None => query.push("r.question"),
        Some(attribute) => {
            let value = "(SELECT MIN(a.value) FROM response_attributes a
                          JOIN import_attributes listed ON listed.import_id = r.import_id AND listed.name = a.name
                          WHERE a.response_id = r.id AND a.name IN ";
            query.push(value).push_list(&attribute.spellings).push(")")
        }
    };
    let rest = " AS value FROM published_responses r WHERE r.conversation_id = $1 AND r.status = 'visible'";
    Ok(query.push(rest).all(conn).await?)
}

/// It takes too long for an async thread.
pub fn count<'a>(findings: &Findings, responses: impl Iterator<Item = &'a Valued>) -> Vec<ValueCounts> {
    let themes = |id| findings.coded(id).map(|coded| coded.themes.clone()).unwrap_or_default();
    attributes::count(responses.map(|row| (row.value.clone(), row.participant_id, themes(row.id))))
}

pub(super) async fn live(app: &App, access: &Facilitator, query: BreakdownBy) -> Result<Breakdown> {
    let BreakdownBy { by, question } = query;
    let (conn, id) = (&mut app.db.snapshot().await?, access.id());
    let findings = Findings::read(app, conn, id).await?;
    let attribute = attribute(conn, id, &by).await?;
    if attribute.is_none() && by != "question" {
        let sentence = phrase!("breakdown-by");
        return Err(Refusal::invalid("by", sentence).into());
    }
    let (responses, counted) = (values(conn, id, attribute.as_ref()).await?, findings.clone());
    let values = super::off_thread(move || {
        let is_asked = |row: &Valued| {
            question.as_deref().is_none_or(|asked| asked == row.question.as_deref().unwrap_or_default())
        };
        count(&counted, responses.iter().filter(|row| is_asked(row) && counted.coded(row.id).is_some()))
    })
    .await?;
    let order = findings.whole.themes.iter().map(|theme| Some(theme.id)).chain([None]);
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
