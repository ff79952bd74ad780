//! What the home page and the one search read of a hive's decisions, for people.

use waggle_core::{
    decisions::{Decision, DecisionStatus},
    ids::{DecisionId, HiveId},
    overview::{Lead, LeadKind, Wanted},
    paths, phrase,
};
use waggle_db::{Conn, sql};
use waggle_platform::{App, Result, reader};

use super::{row::DecisionRow, store::DECISIONS};

/// Up to `count`, the blocking ones first.
pub async fn open(app: &App, conn: &mut Conn, hive: HiveId, count: i64) -> Result<Vec<Decision>> {
    let rest = "d.hive_id = $1 AND d.status = 'open' ORDER BY d.blocking DESC, d.number DESC LIMIT $2";
    let rows: Vec<DecisionRow> = sql!(DECISIONS, hive, count).push(rest).all(conn).await?;
    rows.into_iter().map(|row| row.view(app)).collect()
}

/// Those that the log does not hold, by their questions; and what was said in any discussion.
pub async fn find(conn: &mut Conn, hive: HiveId, wanted: &Wanted) -> Result<Vec<Lead>> {
    let sql = "SELECT id, question, status FROM decisions WHERE hive_id = $1 AND (answer IS NULL OR released_at IS NULL)
               AND removed_at IS NULL ORDER BY number DESC";
    let lead = |(id, question, status): (DecisionId, String, DecisionStatus)| {
        let detail = if status == DecisionStatus::Open {
            phrase!("lead-open-question")
        } else {
            phrase!("lead-closed-question")
        };
        Lead::new(LeadKind::Decision, &question, &reader::say(detail), paths::decision(id))
    };
    let mut found = wanted.among(sql!(sql, hive).all(conn).await?.into_iter().map(lead));

    let sql = "SELECT d.id, question, u.name, body
               FROM decisions d JOIN decision_messages m ON m.decision_id = d.id JOIN users u ON u.id = author_id
               WHERE hive_id = $1";
    let query = sql!(sql, hive).containing("search_text", &wanted.words);
    let query = query.push(" ORDER BY m.created_at DESC, place DESC LIMIT ").push_bind(Wanted::EACH as i64);
    for (id, question, author, body) in query.all::<(DecisionId, String, String, String)>(conn).await? {
        let detail = phrase!("lead-message-on", author = author, question = question);
        found.push(Lead::new(
            LeadKind::Message,
            &wanted.excerpt(&body),
            &reader::say(detail),
            paths::decision(id),
        ));
    }
    Ok(found)
}
