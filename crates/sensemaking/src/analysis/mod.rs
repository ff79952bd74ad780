//! Themes and opinion groups, computed in the background.
//!
//! A change calls [`schedule`]. The job (`run`) stores the found themes, the model's codings and the groups, each as one
//! document. Readers get [`Findings`]: those documents under what people have decided, without whatever has been hidden
//! since, kept in memory until the next event.

pub mod breakdown;
mod embeddings;
mod findings;
mod input;
pub mod language;
mod memory;
mod model_choice;
mod naming;
mod routes;
mod run;
mod similar;
mod stances;
mod statements;
pub mod store;
pub mod tally;
pub mod undoing;
pub mod upgrade;
mod views;
mod wording;

use std::{sync::Arc, time::Duration};

use waggle_analysis::{groups::MAX_GROUP_COUNT, themes::MIN_RESPONSES};
use waggle_conversations::{Access, Facilitator};
use waggle_core::{
    Refusal,
    analysis::{Analysis, AnalysisStatus, RunAnalysis},
    ids::ConversationId,
    phrase,
};
use waggle_db::{Tx, jobs};
use waggle_embedding::Model;
use waggle_platform::{App, Result, http::IdempotencyKey, jobs::Job, reader};

pub use self::{
    findings::Findings,
    memory::Memory,
    routes::routes,
    run::{Analyse, AwaitModel},
    views::members,
};

/// A burst of responses or feedback causes one run.
const SETTLE: Duration = Duration::from_secs(1);

fn job_key(conversation: ConversationId) -> String {
    format!("analysis:{conversation}")
}

/// Call it in every transaction that changes visible responses or feedback.
pub fn schedule(tx: &mut Tx, conversation: ConversationId) -> Result<()> {
    let key = job_key(conversation);
    let job = Analyse(conversation).job()?.at(tx.now() + SETTLE).unless_waiting(&key).in_order(key);
    tx.enqueue(job);
    Ok(())
}

/// Findings that cover all input so far, for a report or an export. It does the work itself if the job has not yet,
/// so hold no connection while you wait. When the embedding service is down, the last themes have to do.
pub async fn up_to_date(app: &App, id: ConversationId) -> Result<Arc<Findings>> {
    if with_status(app, id, |findings| Ok(findings.worded(Default::default()).whole())).await?.stale {
        run::refresh(app, id, None).await?;
    }
    Findings::read(app, &mut app.db.snapshot().await?, id).await
}

/// Like [`up_to_date`], but it also waits for a model that is on its way. It is for what is kept, as a report is.
pub async fn with_its_model(app: &App, id: ConversationId) -> Result<Arc<Findings>> {
    let findings = up_to_date(app, id).await?;
    if !findings.stored.stands_in {
        return Ok(findings);
    }
    AwaitModel(id).finish(app, None).await?;
    Findings::read(app, &mut app.db.snapshot().await?, id).await
}

pub async fn get(app: &App, access: &Access, question: Option<&str>) -> Result<Analysis> {
    with_status(app, access.id(), |findings| findings.seen_by(access, question)).await
}

/// A view of the last result, with where the next one stands.
async fn with_status(
    app: &App,
    id: ConversationId,
    view: impl FnOnce(&Findings) -> Result<Analysis, Refusal>,
) -> Result<Analysis> {
    let (pending, row, findings) = {
        let conn = &mut app.db.snapshot().await?;
        let findings = Findings::read(app, conn, id).await?;
        let pending = jobs::is_pending(conn, &job_key(id), Analyse::KIND).await?
            || (findings.stored.stands_in && AwaitModel(id).is_pending(conn).await?);
        (pending, store::row(conn, id).await?, findings)
    };
    let failure = row.failure.filter(|_| !pending);
    let enough = findings.visible.len() >= MIN_RESPONSES;
    // The operator has chosen another model since the last run, or nothing waits for the download any more.
    let other_model = findings.stored.setting != app.state::<Model>().setting() || findings.stored.stands_in;
    let outdated = enough && !pending && failure.is_none() && other_model;
    if outdated {
        let mut tx = app.db.write().await?;
        schedule(&mut tx, id)?;
        tx.commit().await?;
    }
    let stale = pending || outdated || failure.is_some();
    let (status, reason) = match failure {
        Some(reason) => (AnalysisStatus::Failed, Some(reader::say_stored(reason))),
        None if !enough && findings.opinions().is_none_or(|opinions| opinions.groups.is_empty()) => {
            let count = findings.visible.len();
            (
                AnalysisStatus::Waiting,
                Some(reader::say(phrase!("themes-need-more", needed = MIN_RESPONSES, count = count))),
            )
        }
        None if stale => (AnalysisStatus::Running, None),
        None => (AnalysisStatus::Ready, None),
    };
    let progress = app.state::<Memory>().of(id).progress().filter(|_| pending);
    let group_count = row.group_count.map(|count| count as u32);
    Ok(Analysis { status, reason, stale, progress, group_count, ..view(&findings)? })
}

async fn run_now(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: RunAnalysis,
) -> Result<Analysis> {
    if input.group_count.is_some_and(|count| !(2..=MAX_GROUP_COUNT).contains(&(count as usize))) {
        let sentence = phrase!("group-count", most = MAX_GROUP_COUNT);
        return Err(Refusal::invalid("groupCount", sentence).into());
    }
    let (id, key) = (access.id(), job_key(access.id()));
    app.state::<Model>().try_again();
    let mut tx = app.db.write().await?;
    if idempotency.claim(&mut tx, &input).await?.is_new {
        store::set_group_count(&mut tx, id, input.group_count.map(i64::from)).await?;
        jobs::hurry(&mut tx, &key).await?;
        tx.enqueue(Analyse(id).job()?.unless_waiting(&key).in_order(key));
    }
    tx.commit().await?;
    get(app, access, None).await
}

/// Runs work that keeps a core busy away from the threads that serve requests.
pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}

/// Like [`off_thread`], on all cores and at low priority, for work that no request waits for.
async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    off_thread(|| waggle_analysis::in_background(work)).await
}
