//! How an agent hears back: it asks what waits for its role, and may wait for something to come.
//!
//! A waiting call holds no database connection. The table is the truth, so an
//! item comes again on every call until it is replied to or acknowledged.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};
use waggle_core::{
    Page, Refusal,
    decisions::{RecallQuery, Recalled, WakeReason},
    ids::DecisionId,
    limits,
    live::Scope,
    phrase,
};
use waggle_people::{
    accounts,
    agents::{self, Seat},
};
use waggle_platform::{App, Result, http::Paging, live};

use super::{InboxSettings, Party, announce, row::DecisionRow, store, thread};

/// How many of a thread's messages come with it.
const LATEST_MESSAGES: i64 = 100;
/// A check-in is a write, so one that follows the last sooner than this is not recorded.
const CHECK_IN_EVERY: Duration = Duration::from_secs(10);

pub async fn wait(
    app: &App,
    mut seat: Seat,
    query: RecallQuery,
    paging: Paging<i64>,
) -> Result<Page<Recalled>> {
    let deadline = Instant::now() + patience(query.wait.unwrap_or(0.0))?;
    let role = Scope::Role(seat.agent.role_id);
    let mut changes = app.db.listen(&query.decision_id.map_or_else(|| role.to_string(), announce::topic));
    let mut access = app.db.watch(&accounts::access_topic(seat.agent.id));
    loop {
        changes.clear();
        let found = look(app, &mut seat, query.decision_id, &paging).await?;
        record(app, &seat, &found).await?;
        if !found.page.items.is_empty() || found.futile || Instant::now() >= deadline {
            return Ok(found.page);
        }
        // An agent that waits is not away, however short the operator has made that time.
        let check_in = Instant::now() + app.state::<InboxSettings>().away_after / 3;
        tokio::select! {
            _ = changes.next() => {}
            _ = access.next() => {}
            () = sleep_until(deadline.min(check_in)) => {}
            () = app.stopping.cancelled() => return Ok(found.page),
        }
    }
}

fn patience(seconds: f64) -> Result<Duration, Refusal> {
    let capped = seconds.clamp(f64::MIN, limits::WAIT_SECONDS.into());
    Duration::try_from_secs_f64(capped).map_err(|_| Refusal::invalid("wait", phrase!("decision-wait")))
}

struct Found {
    page: Page<Recalled>,
    /// Whether the one decision that was asked about has ended, and waits for this role no more.
    futile: bool,
    /// The rows behind the page.
    rows: Vec<DecisionRow>,
}

/// It checks the caller again, because a token can be revoked during a wait.
async fn look(app: &App, seat: &mut Seat, only: Option<DecisionId>, paging: &Paging<i64>) -> Result<Found> {
    let conn = &mut app.db.snapshot().await?;
    let caller = seat.caller.clone().renewed(conn).await?;
    *seat = Seat::load(conn, caller).await?;
    let party = Party::from(&*seat);
    let mut rows = match only {
        Some(id) => store::optional(conn, id).await?.into_iter().filter(|row| party.may_read(row)).collect(),
        None => store::due(conn, seat.agent.role_id, paging).await?,
    };
    let futile = rows.iter().any(|row| row.state.is_over() || row.state.released);
    rows.retain(|row| party.holds(row));
    let mut items = Vec::new();
    for row in &rows {
        if let Some(reason) = row.state.due() {
            let messages = store::latest_messages(conn, row, LATEST_MESSAGES).await?;
            let checked_in = DecisionRow { checked_in_at: Some(conn.now()), ..row.clone() };
            items.push(Recalled { decision: checked_in.seen_by(app, &party)?, reason, messages });
        }
    }
    let page = paging.page(items, |item| item.decision.number);
    Ok(Found { page: page.at(live::seq(conn, Scope::Role(seat.agent.role_id)).await?), futile, rows })
}

/// Stores the check-in, and which messages the role is being given. Most looks have nothing to store.
async fn record(app: &App, seat: &Seat, found: &Found) -> Result<()> {
    let fresh_for = CHECK_IN_EVERY.min(app.state::<InboxSettings>().away_after / 4);
    let stale = seat.agent.checked_in_at.is_none_or(|at| app.db.now().since(at) >= fresh_for);
    let given = found.page.items.iter().zip(&found.rows);
    let unread: Vec<_> = given
        .filter(|(item, row)| {
            item.reason == WakeReason::Discuss && row.state.delivered < row.state.message_count
        })
        .filter_map(|(item, _)| item.messages.last())
        .collect();
    if !stale && unread.is_empty() {
        return Ok(());
    }
    let mut tx = app.db.write().await?;
    for last in unread {
        thread::deliver(app, &mut tx, &seat.into(), last).await?;
    }
    agents::check_in(&mut tx, seat.agent.role_id).await?;
    for row in found.rows.iter().filter(|row| row.is_orphaned(app)) {
        announce::updated(&mut tx, row)?;
    }
    Ok(tx.commit().await?)
}
