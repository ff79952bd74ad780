//! Responses and proposals: writing, listing, editing and deleting them.

mod access;
pub mod reactions;
mod routes;
pub mod store;

use serde_json::json;
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Page, Refusal,
    audit::AuditAction,
    conversations::ConversationType,
    ids::{ConversationId, ResponseId},
    limits,
    live::Scope,
    moderation::ModerationAction,
    phrase,
    responses::{NewResponse, NewResponses, Response, ResponseEdit, ResponseFilter, ResponseStatus, Tag},
    text,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Paging},
    live, purge,
};

use self::store::{New, Selection};
pub use self::{
    access::{Moderator, ResponseAccess},
    routes::routes,
    store::{count, counts, written_by},
};
use crate::{
    Access, ConversationRow, Event, Facilitator, closing, decision_options,
    hooks::{ballots, findings},
    moderation,
    participants::{self, Concerned},
    proposals::{self, Extras},
    pulse,
};

/// A visible response as everyone sees it.
pub async fn public(conn: &mut Conn, id: ResponseId) -> Result<Option<Response>> {
    Ok(store::response(conn, None, id).await?.filter(|response| response.status == ResponseStatus::Visible))
}

/// A response of this conversation, if the caller may see it.
pub async fn get(conn: &mut Conn, access: &Access, id: ResponseId) -> Result<Response> {
    let may_see = |response: &Response| match response.status {
        _ if response.conversation_id != access.id() => false,
        ResponseStatus::Visible => true,
        ResponseStatus::Pending => response.mine || access.is_facilitator(),
        ResponseStatus::Hidden => access.is_facilitator(),
    };
    let is_withheld = !access.reads_private() && store::is_private(conn, id).await?;
    store::response(conn, Some(access.caller.id()), id)
        .await?
        .filter(|found| !is_withheld && may_see(found))
        .found(phrase!("no-response"))
}

pub async fn list(
    app: &App,
    access: &Access,
    filter: ResponseFilter,
    paging: Paging<i64>,
) -> Result<Page<Response>> {
    let mut selection = Selection {
        status: None,
        among: None,
        words: text::search_words(filter.q.as_deref())?,
        tag: filter.tag,
        question: text::optional("question", filter.question.as_deref(), limits::RESPONSE)?,
    };
    let conn = &mut app.db.snapshot().await?;
    let mut responses = Vec::new();
    if let Some(theme) = filter.theme.as_deref().filter(|theme| !theme.is_empty()) {
        let members = findings(conn).theme_members(app, conn, access.id(), theme, paging.after).await?;
        // The other filters may leave few of a theme's members, so they are tried a batch at a time.
        let mut batches = members.chunks(2 * limits::PAGE_MAX as usize);
        while let Some(batch) = batches.next().filter(|_| (responses.len() as i64) < paging.rows()) {
            selection.among = Some(batch.to_vec());
            responses.extend(store::responses(conn, access, &selection, &paging).await?);
        }
    } else {
        responses = store::responses(conn, access, &selection, &paging).await?;
    }
    Ok(paging.page(responses, |response| response.number).at(live::seq(
        conn,
        Scope::Conversation(access.id()),
    )
    .await?))
}

pub async fn create(
    app: &App,
    access: &Access,
    idempotency: IdempotencyKey,
    input: NewResponse,
) -> Result<Response> {
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &(access.id(), &input)).await?;
    if claim.is_new {
        let new = New {
            id: claim.id(),
            text: text::required("text", &input.text, limits::RESPONSE)?,
            tag: access.conversation.kind.tag(input.tag.as_deref())?,
            anonymous: input.anonymous.unwrap_or(false),
            extras: Extras::of_new(&input)?,
        };
        add(&mut tx, access, &[new]).await?;
    }
    let response = get(&mut tx, access, claim.id()).await?;
    tx.commit().await?;
    pulse::touch(app, access.id(), None);
    Ok(response)
}

async fn create_many(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: NewResponses,
) -> Result<Page<Response>> {
    text::counted("texts", input.texts.len(), limits::BULK)?;
    if input.costs.as_ref().is_some_and(|costs| costs.len() != input.texts.len()) {
        return Err(Refusal::invalid("costs", phrase!("proposal-costs-count")).into());
    }
    let tag = (access.conversation.kind == ConversationType::Decide).then_some(Tag::Proposal);
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    let mut batch = Vec::new();
    for (place, text) in (0u128..).zip(&input.texts) {
        // Ids that follow from the claim's, so that a repeat finds the same responses.
        let id = Uuid::from_u128(claim.id::<Uuid>().as_u128() ^ place).into();
        let text = text::required(&format!("text number {}", place + 1), text, limits::RESPONSE)?;
        let cost = input.costs.as_ref().and_then(|costs| costs[place as usize]);
        batch.push(New { id, text, tag, anonymous: false, extras: Extras::costing(cost)? });
    }
    if claim.is_new {
        add(&mut tx, access, &batch).await?;
    }
    let ids: Vec<_> = batch.iter().map(|new| new.id).collect();
    let responses = store::several(&mut tx, Some(access.caller.id()), &ids).await?;
    tx.commit().await?;
    Ok(Page::whole(responses))
}

/// Stores the caller's responses, which are already checked.
async fn add(tx: &mut Tx, access: &Access, batch: &[New]) -> Result<()> {
    let conversation = closing::lock(tx, access.id()).await?;
    conversation.check_not_archived()?;
    conversation.phase.check_takes_responses()?;
    if conversation.kind == ConversationType::Decide {
        proposals::check_may_add(tx, &conversation, batch.len()).await?;
    }
    let anonymous = batch.iter().any(|new| new.anonymous);
    let (id, status) = (conversation.id, first_status(&conversation, access, anonymous));
    let author = participants::lock(tx, id, access.caller.id()).await?;
    let first = crate::store::reserve_numbers(tx, id, batch.len() as i64).await?;
    for (number, new) in (first..).zip(batch) {
        store::insert(tx, id, author, number, status, new).await?;
        // An anonymous one that came confirmed would stand out as a facilitator's.
        new.extras.save(tx, &conversation, new.id, access.is_facilitator() && !new.anonymous).await?;
    }
    if status == ResponseStatus::Pending {
        return Event::QueueChanged.emit(tx, id);
    }
    participants::recount(tx, id, Concerned::Person(author)).await?;
    batch.iter().try_for_each(|new| Event::ResponseCreated(new.id).emit(tx, id))?;
    findings(tx).input_changed(tx, id)
}

/// What a new or edited text starts as. A facilitator's anonymous one waits too, or it would stand out as theirs.
pub(crate) fn first_status(
    conversation: &ConversationRow,
    author: &Access,
    anonymous: bool,
) -> ResponseStatus {
    let waits = conversation.requires_approval && (anonymous || !author.is_facilitator());
    if waits { ResponseStatus::Pending } else { ResponseStatus::Visible }
}

/// Its author changes any of it, and a facilitator its cost.
async fn edit(app: &App, access: &Access, id: ResponseId, input: ResponseEdit) -> Result<Response> {
    let mut tx = app.db.write().await?;
    let conversation = closing::lock(&mut tx, access.id()).await?;
    let (before, extras) = (get(&mut tx, access, id).await?, Extras::of_edit(&input)?);
    let confirms = access.is_facilitator() && input.cost.is_some();
    let only_confirms = confirms && input.text.is_none() && !extras.rewords();
    if !before.mine && !only_confirms {
        return Err(Refusal::forbidden(phrase!("response-not-yours")).into());
    }
    let is_of_text = input.text.is_some() || (input.cost.is_none() && !extras.rewords());
    let text = if is_of_text { input.text.as_deref().unwrap_or_default() } else { &before.text };
    let text = text::required("text", text, limits::RESPONSE)?;
    conversation.check_not_archived()?;
    let mut status = before.status;
    if only_confirms {
        conversation.phase.check_open()?;
        check_no_ballot(&mut tx, access.id()).await?;
    } else {
        conversation.phase.check_takes_responses()?;
        check_unanswered(&mut tx, &before).await?;
        if text != before.text || extras.rewords() {
            forget_text(&mut tx, access.id(), id).await?;
        }
        if !access.is_facilitator() || before.anonymous {
            proposals::unconfirm(&mut tx, id).await?;
        }
        store::set_text(&mut tx, id, &text).await?;
        status = first_status(&conversation, access, before.anonymous);
    }
    extras.save(&mut tx, &conversation, id, confirms && (only_confirms || !before.anonymous)).await?;
    match (before.status, status) {
        (ResponseStatus::Visible, ResponseStatus::Visible) => {
            Event::ResponseUpdated(id).emit(&mut tx, access.id())?
        }
        (ResponseStatus::Visible, waiting) => {
            store::set_status(&mut tx, id, waiting).await?;
            participants::recount(&mut tx, access.id(), Concerned::With(&[id])).await?;
            Event::ResponseRemoved(id).emit(&mut tx, access.id())?;
            Event::QueueChanged.emit(&mut tx, access.id())?;
        }
        _ => Event::QueueChanged.emit(&mut tx, access.id())?,
    }
    findings(&tx).input_changed(&mut tx, access.id())?;
    let response = get(&mut tx, access, id).await?;
    tx.commit().await?;
    Ok(response)
}

async fn delete(app: &App, access: &Access, id: ResponseId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let conversation = closing::lock(&mut tx, access.id()).await?;
    let response = get(&mut tx, access, id).await?;
    if !response.mine {
        access.check_facilitator()?;
    }
    conversation.phase.check_open()?;
    if access.is_facilitator() {
        moderation::record(&mut tx, access, id, None, ModerationAction::Deleted, None).await?;
        access.audit(&mut tx, AuditAction::ResponseDeleted, json!({})).await?;
    } else {
        check_unanswered(&mut tx, &response).await?;
    }
    if response.status == ResponseStatus::Visible {
        store::set_status(&mut tx, id, ResponseStatus::Hidden).await?;
        participants::recount(&mut tx, access.id(), Concerned::With(&[id])).await?;
        take_down(&mut tx, &conversation, &[id]).await?;
        findings(&tx).input_changed(&mut tx, access.id())?;
    }
    let declined = moderation::Declined::among(&mut tx, &[id]).await?;
    forget_text(&mut tx, access.id(), id).await?;
    store::delete(&mut tx, id).await?;
    Event::QueueChanged.emit(&mut tx, access.id())?;
    tx.commit().await?;
    if !response.mine {
        declined.tell(app);
    }
    pulse::touch(app, access.id(), None);
    Ok(())
}

/// A text is about to be edited or deleted, and must then be nowhere.
pub(crate) async fn forget_text(tx: &mut Tx, conversation: ConversationId, id: ResponseId) -> Result<()> {
    findings(tx).forget_text(tx, conversation, id).await?;
    purge::scrub(tx)
}

/// What follows when visible responses leave an open conversation: their voters get their credits back.
pub(crate) async fn take_down(tx: &mut Tx, conversation: &ConversationRow, ids: &[ResponseId]) -> Result<()> {
    decision_options::check_not_fixed(tx, conversation.id).await?;
    proposals::strike(tx, conversation, ids).await?;
    ballots(tx).refund(tx, conversation, ids).await?;
    ids.iter().try_for_each(|&id| Event::ResponseRemoved(id).emit(tx, conversation.id))
}

/// An author cannot change what others have already judged.
async fn check_unanswered(conn: &mut Conn, response: &Response) -> Result<()> {
    if response.counts.total() > 0 {
        return Err(ErrorCode::ResponseLocked.because(phrase!("response-locked")).into());
    }
    check_no_ballot(conn, response.conversation_id).await
}

/// Proposals are fixed from the first ballot on, so that nobody finds that they voted for something else.
pub(crate) async fn check_no_ballot(conn: &mut Conn, conversation: ConversationId) -> Result<()> {
    if ballots(conn).any(conn, conversation).await? {
        return Err(ErrorCode::ResponseLocked.because(phrase!("proposals-fixed")).into());
    }
    Ok(())
}
