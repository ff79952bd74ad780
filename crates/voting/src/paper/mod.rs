//! Ballots that came back on paper. They are held to the same rules as any other, and come and go by the batch.

mod routes;

use serde_json::json;
use waggle_conversations::{Event, Facilitator, Upload, closing, pulse, responses};
use waggle_core::{
    ErrorCode, Page, Phrase, Refusal,
    audit::AuditAction,
    ids::PaperBatchId,
    limits,
    paper::{NewPaperBatch, PaperBatch},
    phrase, text,
    votes::Ballot,
};
use waggle_files::elections::paper::{self, Listed};
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
};

pub use self::routes::routes;
use crate::{
    casting::{Terms, marked},
    entered, tally,
    wallets::new_receipt,
};

async fn typed(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: NewPaperBatch,
) -> Result<PaperBatch> {
    let ballots = (1..).zip(input.ballots).map(|(number, whole)| (number, whole.votes)).collect();
    let fault = |number, reason| phrase!("paper-ballot-fault", number = number, reason = reason);
    enter(app, access, idempotency, input.label, ballots, fault).await
}

async fn from_file(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    label: Option<String>,
    upload: Upload,
) -> Result<PaperBatch> {
    upload.check_fields(&["file"])?;
    access.conversation.check_decide()?;
    let visible = responses::store::all_visible(&mut app.db.read().await?, access.id()).await?;
    let listed: Vec<_> =
        visible.into_iter().map(|one| Listed { id: one.id, number: one.number, text: one.text }).collect();
    let (method, label) = (access.conversation.rules().method, label.or(upload.file_name("file")));
    let ballots =
        tokio::task::spawn_blocking(move || paper::read(upload.file("file")?, method, &listed)).await??;
    let fault = |row, reason| phrase!("ballot-row-uncountable", row = row, reason = reason);
    enter(app, access, idempotency, label, ballots, fault).await
}

/// Each ballot comes with the number by which `fault` names it.
async fn enter(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    label: Option<String>,
    ballots: Vec<(usize, Ballot)>,
    fault: fn(usize, Phrase) -> Phrase,
) -> Result<PaperBatch> {
    access.conversation.check_decide()?;
    text::counted("ballots", ballots.len(), limits::PAPER_BALLOTS)?;
    let label = text::optional("label", label.as_deref(), limits::TITLE)?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &(&label, &ballots)).await?;
    if claim.is_new {
        let vote = closing::lock(&mut tx, access.id()).await?;
        let rules = vote.rules();
        vote.check_not_archived()?;
        vote.phase.check_takes_votes(rules.voting_opens)?;
        let named: Vec<_> = ballots.iter().flat_map(|(_, ballot)| marked(ballot, rules.method)).collect();
        let (terms, mut rows) = (Terms::read(&mut tx, &vote, &named).await?, Vec::new());
        terms.costs()?;
        for (number, ballot) in ballots {
            let ballot = terms.check(ballot).and_then(|ballot| match ballot.is_empty() {
                true => Err(ErrorCode::InvalidBallot.because(phrase!("paper-blank"))),
                false => Ok(ballot),
            });
            let name = |Refusal { phrase, code, details }| {
                let mut details = details.unwrap_or(json!({}));
                details["ballot"] = number.into();
                code.because(fault(number, phrase)).with(details)
            };
            rows.push((new_receipt(), serde_json::to_string(&ballot.map_err(name)?)?));
        }
        entered::insert_batch(&mut tx, vote.id, claim.id(), label.as_deref(), rows.len()).await?;
        entered::insert(&mut tx, vote.id, claim.id(), &rows).await?;
        tally::mark_stale(&mut tx, vote.id).await?;
        Event::Updated(vote.id).emit(&mut tx, vote.id)?;
    }
    let batch = entered::batch(&mut tx, access.id(), claim.id()).await?;
    tx.commit().await?;
    pulse::touch(app, access.id(), None);
    batch.found(phrase!("no-paper-batch"))
}

async fn list(app: &App, access: &Facilitator, paging: Paging<Newest>) -> Result<Page<PaperBatch>> {
    let mut batches = entered::batches(&mut app.db.read().await?, access.id(), &paging).await?;
    batches.retain(|_| !access.conversation.imported);
    Ok(paging.page(batches, |batch| Newest(batch.created_at, batch.id.0)))
}

async fn withdraw(app: &App, access: &Facilitator, id: PaperBatchId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let vote = closing::lock(&mut tx, access.id()).await?;
    entered::batch(&mut tx, vote.id, id).await?.found(phrase!("no-paper-batch"))?;
    vote.phase.check_open()?;
    entered::delete_batch(&mut tx, vote.id, id).await?;
    tally::mark_stale(&mut tx, vote.id).await?;
    access.audit(&mut tx, AuditAction::PaperBallotsDeleted, json!({})).await?;
    Event::Updated(vote.id).emit(&mut tx, vote.id)?;
    tx.commit().await?;
    pulse::touch(app, vote.id, None);
    Ok(())
}
