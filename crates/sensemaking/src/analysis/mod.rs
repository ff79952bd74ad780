//! Themes and opinion groups, computed in the background.
//!
//! A change calls [`schedule`] or [`ask`]. The job (`run`) stores the found themes, the model's codings and the groups,
//! each as one document, if it has changed. Readers get [`Findings`]: those documents under what people have decided, without whatever has been hidden
//! since, kept in memory until the next event.

pub mod breakdown;
mod changes;
mod embeddings;
mod findings;
mod input;
pub mod language;
mod memory;
mod model_choice;
mod naming;
mod news;
mod opinions;
mod pace;
mod routes;
mod run;
mod similar;
mod sorted;
mod sorting;
mod stances;
mod statements;
mod status;
pub mod store;
pub mod tally;
pub mod undoing;
pub mod upgrade;
mod views;
mod wording;

use std::{sync::Arc, time::Duration};

use waggle_analysis::groups::MAX_GROUP_COUNT;
use waggle_conversations::{Access, Facilitator};
use waggle_core::{
    Refusal,
    analysis::{Analysis, RunAnalysis},
    ids::ConversationId,
    phrase,
};
use waggle_db::{Tx, jobs};
use waggle_embedding::Model;
use waggle_platform::{App, Result, http::IdempotencyKey, jobs::Job};

use self::status::Status;
pub use self::{
    findings::Findings,
    memory::Memory,
    pace::Pace,
    routes::routes,
    run::{Analyse, AwaitModel},
    views::members,
};

/// A burst of responses or feedback causes one run.
const SETTLE: Duration = Duration::from_secs(1);

fn job_key(conversation: ConversationId) -> String {
    format!("analysis:{conversation}")
}

/// Call it in every transaction that changes visible responses or feedback. The run keeps to the [`Pace`].
pub fn schedule(tx: &mut Tx, conversation: ConversationId) -> Result<()> {
    let key = job_key(conversation);
    let job = Analyse(conversation).job()?.at(tx.now() + SETTLE).unless_waiting(&key).in_order(key);
    tx.enqueue(job);
    Ok(())
}

/// For a change whose result somebody waits for. The run is a whole one, and is not put off.
pub async fn ask(tx: &mut Tx, conversation: ConversationId) -> Result<()> {
    store::ask(tx, conversation).await?;
    jobs::hurry(tx, &job_key(conversation)).await?;
    schedule(tx, conversation)
}

/// Findings from a whole run over all input so far, for a report or an export. It does the work itself if the job has not yet,
/// so hold no connection while you wait. When the embedding service is down, the last themes have to do.
pub async fn up_to_date(app: &App, id: ConversationId) -> Result<Arc<Findings>> {
    let (last, status) = Status::read(app, id).await?;
    if status.stale || last.stored.is_fitted() || last.feedback.is_followed {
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
    let (findings, status) = Status::read(app, access.id()).await?;
    Ok(status.over(findings.seen_by(access, question)?))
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
        store::ask(&mut tx, id).await?;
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
