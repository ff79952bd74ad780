//! Approving, hiding, restoring and merging responses, and the record of who did.

mod routes;
mod store;

use std::collections::BTreeSet;

use serde_json::json;
use waggle_core::{
    ErrorCode, Page, Refusal,
    conversations::{ConversationType, OwnEvent, Phase},
    escalation::VoteId,
    ids::{ResponseId, UserId},
    limits,
    live::Scope,
    milestones::Milestone,
    moderation::{
        BulkModeration, Merge, Moderated, Moderation, ModerationAction, ModerationEntry, QueueFilter, Verdict,
    },
    phrase,
    responses::{Response, ResponseStatus},
    text,
};
use waggle_db::Tx;
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Newest, Paging},
    live,
    milestones::Reach,
};

pub use self::{
    routes::routes,
    store::{record, unsign},
};
use crate::{
    Access, ConversationRow, Event, Facilitator, closing,
    hooks::{ballots, findings},
    participants::{self, Concerned},
    proposals, pulse,
    responses::{self, reactions, store::Selection},
};

async fn queue(
    app: &App,
    access: &Facilitator,
    filter: QueueFilter,
    paging: Paging<i64>,
) -> Result<Page<Response>> {
    let status = filter.status.or(Some(ResponseStatus::Pending));
    let selection =
        Selection { status, words: text::search_words(filter.q.as_deref())?, ..Selection::default() };
    let conn = &mut app.db.snapshot().await?;
    let responses = responses::store::responses(conn, access, &selection, &paging).await?;
    Ok(paging
        .page(responses, |response| response.number)
        .at(live::seq(conn, Scope::Moderation(access.id())).await?))
}

async fn log(app: &App, access: &Facilitator, paging: Paging<Newest>) -> Result<Page<ModerationEntry>> {
    let entries = store::entries(&mut app.db.read().await?, access.id(), &paging).await?;
    Ok(paging.page(entries, |entry| Newest(entry.created_at, entry.id.0)))
}

async fn moderate_one(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    id: ResponseId,
    input: Moderation,
) -> Result<Response> {
    let versions = input.version.map(|version| [(id, version)].into());
    let bulk =
        BulkModeration { response_ids: vec![id], status: input.status, reason: input.reason, versions };
    moderate(app, access, idempotency, bulk).await?;
    responses::get(&mut app.db.read().await?, access, id).await
}

/// All or nothing.
async fn moderate(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: BulkModeration,
) -> Result<Moderated> {
    text::counted("responseIds", input.response_ids.len(), limits::BULK)?;
    let reason = text::optional("reason", input.reason.as_deref(), limits::REASON)?;
    let mut tx = app.db.write().await?;
    let (mut changed, mut declined) = (Vec::new(), Declined::default());
    if idempotency.claim(&mut tx, &input).await?.is_new {
        let conversation = closing::lock(&mut tx, access.id()).await?;
        check_versions(&mut tx, access, &input).await?;
        if input.status == Verdict::Hidden {
            declined = Declined::among(&mut tx, &input.response_ids).await?;
        }
        for (id, from) in statuses(&mut tx, access, &input.response_ids).await? {
            if let Some(action) = input.status.action_on(from) {
                record(&mut tx, access, id, None, action, reason.as_deref()).await?;
                changed.push((id, from));
            }
        }
        apply(&mut tx, &conversation, &changed, input.status).await?;
    }
    if !changed.is_empty() {
        announce(&mut tx, access)?;
    }
    tx.commit().await?;
    declined.tell(app);
    pulse::touch(app, access.id(), None);
    Ok(Moderated { changed: changed.len() })
}

/// A verdict holds only for the text that was read.
async fn check_versions(tx: &mut Tx, access: &Access, input: &BulkModeration) -> Result<()> {
    let Some(versions) = &input.versions else { return Ok(()) };
    if !versions.keys().all(|id| input.response_ids.contains(id)) {
        return Err(Refusal::invalid("versions", phrase!("moderation-stray-version")).into());
    }
    let mut edited = responses::store::several(tx, None, &input.response_ids).await?;
    edited.retain(|now| {
        now.conversation_id == access.id() && versions.get(&now.id).is_some_and(|&read| read != now.version())
    });
    if edited.is_empty() {
        return Ok(());
    }
    let ids: Vec<_> = edited.iter().map(|response| response.id).collect();
    let sentence = phrase!("moderation-text-changed");
    Err(ErrorCode::TextChanged.because(sentence).with(json!({ "responseIds": ids })).into())
}

/// Waiting responses that are being turned down. No event speaks of those, so each author is told alone.
#[derive(Default)]
pub(crate) struct Declined(Vec<(ResponseId, UserId)>);

impl Declined {
    pub async fn among(tx: &mut Tx, ids: &[ResponseId]) -> Result<Self> {
        store::waiting_authors(tx, ids).await.map(Self)
    }

    /// Call it after the commit.
    pub fn tell(self, app: &App) {
        for (response_id, author) in self.0 {
            live::announce(&app.db, Scope::User(author), &OwnEvent::ResponseDeclined { response_id });
        }
    }
}

async fn merge(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    id: ResponseId,
    input: Merge,
) -> Result<Response> {
    if id == input.into {
        return Err(Refusal::invalid("into", phrase!("merge-into-itself")).into());
    }
    let mut tx = app.db.write().await?;
    if idempotency.claim(&mut tx, &input).await?.is_new {
        let conversation = closing::lock(&mut tx, access.id()).await?;
        let (duplicate, kept) =
            (responses::get(&mut tx, access, id).await?, responses::get(&mut tx, access, input.into).await?);
        conversation.phase.check_open()?;
        responses::check_no_ballot(&mut tx, access.id()).await?;
        if kept.status != ResponseStatus::Visible {
            return Err(Refusal::invalid("into", phrase!("merge-into-hidden")).into());
        }
        apply(&mut tx, &conversation, &[(id, duplicate.status)], Verdict::Hidden).await?;
        reactions::copy_likes(&mut tx, id, kept.id).await?;
        let reason = phrase!("moderation-merged", number = kept.number).to_stored();
        record(&mut tx, access, id, None, ModerationAction::Merged, Some(&reason)).await?;
        Event::ResponseUpdated(kept.id).emit(&mut tx, access.id())?;
        announce(&mut tx, access)?;
    }
    let kept = responses::get(&mut tx, access, input.into).await?;
    tx.commit().await?;
    Ok(kept)
}

async fn statuses(
    tx: &mut Tx,
    access: &Access,
    ids: &[ResponseId],
) -> Result<Vec<(ResponseId, ResponseStatus)>> {
    let found = responses::store::statuses(tx, access.id(), ids).await?;
    if found.len() < BTreeSet::from_iter(ids).len() {
        return Err(ErrorCode::NotFound.because(phrase!("moderation-response-foreign")).into());
    }
    Ok(found)
}

/// After the close a text can still be hidden, but its votes stand, and nothing can come back.
async fn apply(
    tx: &mut Tx,
    conversation: &ConversationRow,
    from: &[(ResponseId, ResponseStatus)],
    to: Verdict,
) -> Result<()> {
    if to == Verdict::Pending {
        conversation.phase.check_open()?;
    }
    // Those that appear or disappear.
    let mut ids = Vec::new();
    for &(id, status) in from {
        responses::store::set_status(tx, id, to.into()).await?;
        ids.extend((to == Verdict::Visible || status == ResponseStatus::Visible).then_some(id));
    }
    if ids.is_empty() {
        return Ok(());
    }
    participants::recount(tx, conversation.id, Concerned::With(&ids)).await?;
    let event = match (to, conversation.phase) {
        (Verdict::Visible, phase) => {
            phase.check_open()?;
            proposals::check_may_appear(tx, conversation, &ids).await?;
            ballots(tx).restore(tx, conversation, &ids).await?;
            Event::ResponseCreated
        }
        (Verdict::Hidden, Phase::Closed) => {
            if conversation.kind == ConversationType::Decide {
                Milestone::VoteClosed(VoteId::Conversation(conversation.id)).reach(tx)?;
            }
            Event::ResponseRemoved
        }
        (Verdict::Hidden | Verdict::Pending, _) => return responses::take_down(tx, conversation, &ids).await,
    };
    ids.into_iter().try_for_each(|id| event(id).emit(tx, conversation.id))
}

fn announce(tx: &mut Tx, access: &Access) -> Result<()> {
    Event::QueueChanged.emit(tx, access.id())?;
    findings(tx).input_changed(tx, access.id())
}
