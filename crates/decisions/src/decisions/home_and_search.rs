//! What the home page and the one search read of a hive's decisions, for people.

use waggle_core::{
    decisions::{Decision, DecisionStatus},
    ids::{DecisionId, HiveId},
    overview::{Lead, LeadKind, Wanted},
    paths, phrase,
};
use waggle_db::{Conn, sql};
use waggle_platform::{App, Result, reader};

use super::store;

/// Up to `count`, the blocking ones first.
pub async fn open(app: &App, conn: &mut Conn, hive: HiveId, count: i64) -> Result<Vec<Decision>> {
    store::most_pressing(conn, hive, count).await?.into_iter().map(|row| row.view(app)).collect()
}

/// Those that the log does not hold, by their questions; and what was said in any discussion.
pub async fn find(conn: &mut Conn, hives: &[HiveId], wanted: &Wanted) -> Result<Vec<(HiveId, Lead)>> {
    let sql =
        "SELECT hive_id, id, question, status FROM decisions WHERE (answer IS NULL OR released_at IS NULL)
               AND removed_at IS NULL AND hive_id IN ";
    let all: Vec<(HiveId, DecisionId, String, DecisionStatus)> =
        sql!(sql).push_list(hives).push(" ORDER BY hive_id DESC, number DESC").all(conn).await?;
    let mut found = Vec::new();
    for (hive, id, question, status) in wanted.among(all, |decision| (decision.0, &decision.2)) {
        let detail = if status == DecisionStatus::Open {
            phrase!("lead-open-question")
        } else {
            phrase!("lead-closed-question")
        };
        found.push((
            hive,
            Lead::new(LeadKind::Decision, &question, &reader::say(detail), paths::decision(id)),
        ));
    }

    let sql = "SELECT hive_id, d.id, question, u.name, body, m.created_at AS sent, place
               FROM decisions d JOIN decision_messages m ON m.decision_id = d.id JOIN users u ON u.id = author_id
               WHERE hive_id = ";
    let query = sql!("").first_of_each(hives, ("sent DESC, place DESC", Wanted::EACH), |query, hive| {
        query.push(sql).push_bind(hive).containing("search_text", &wanted.words)
    });
    for (hive, id, question, author, body) in
        query.all::<(HiveId, DecisionId, String, String, String)>(conn).await?
    {
        let detail = reader::say(phrase!("lead-message-on", author = author, question = question));
        found
            .push((hive, Lead::new(LeadKind::Message, &wanted.excerpt(&body), &detail, paths::decision(id))));
    }
    Ok(found)
}
