//! Creating a conversation, and changing its settings and phase.

use waggle_core::{
    ErrorCode, Refusal, Timestamp,
    conversations::{Conversation, ConversationChange, ConversationType, NewConversation, Phase, Rules},
    ids::{ConversationId, UserId},
    languages, limits, phrase, text,
};
use waggle_db::{Conn, Tx};
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{App, Result, http::IdempotencyKey, reader};

use crate::{
    Access, ConversationRow, Event, Facilitator, closing, decision_options,
    hooks::{ballots, findings},
    proposals, store, translations,
};

pub(crate) async fn create(
    app: &App,
    caller: Caller,
    idempotency: IdempotencyKey,
    input: NewConversation,
) -> Result<Conversation> {
    let mut tx = app.db.write().await?;
    Membership::load(&mut tx, caller.clone(), input.hive_id).await?;
    caller.check_person()?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        add(&mut tx, claim.id(), caller.id(), &input).await?;
    }
    let access = Access::load(&mut tx, caller, claim.id()).await?;
    tx.commit().await?;
    crate::get(app, &access).await
}

/// Makes a conversation for a member of its hive.
pub async fn add(
    tx: &mut Tx,
    id: ConversationId,
    creator: UserId,
    input: &NewConversation,
) -> Result<ConversationRow> {
    let conversation = insert(tx, id, creator, input).await?;
    Event::Created(id).emit_with_hive(tx, &conversation)?;
    Ok(conversation)
}

/// Like [`add`], and tells nobody.
pub(crate) async fn insert(
    tx: &mut Tx,
    id: ConversationId,
    creator: UserId,
    input: &NewConversation,
) -> Result<ConversationRow> {
    insert_under(tx, id, creator, input, Rules::default().changed(input.rules.unwrap_or_default())?).await
}

/// With these `rules` in place of the input's.
pub(crate) async fn insert_under(
    tx: &mut Tx,
    id: ConversationId,
    creator: UserId,
    input: &NewConversation,
    rules: Rules,
) -> Result<ConversationRow> {
    let (source_conversation_id, source_report_version) = pin_source(tx, input).await?.unzip();
    let mut conversation = ConversationRow {
        id,
        hive_id: input.hive_id,
        slug: String::new(),
        kind: input.kind,
        title: text::required("title", &input.title, limits::TITLE)?,
        description: text::optional("description", input.description.as_deref(), limits::DESCRIPTION)?,
        statement: None,
        phase: Phase::ListenOpen,
        source_conversation_id,
        source_report_version,
        results_visibility: input.results_visibility.unwrap_or_default(),
        voting_opens: rules.voting_opens,
        electorate: rules.electorate,
        winners: rules.winners.into(),
        quorum: rules.quorum.map(i64::from),
        counting: Default::default(),
        rounds: Default::default(),
        imported: false,
        requires_approval: input.requires_approval.unwrap_or(false),
        closes_at: check_deadline(input.closes_at, tx.now())?,
        closed_at: None,
        created_by: creator,
        created_at: tx.now(),
        archived: false,
        chosen_language: checked_language(input.language.as_deref())?,
        found_language: reader::language().tag().into(),
        translations: "{}".into(),
    };
    conversation.set_rules(rules);
    for slug in text::slugs(&conversation.title, "conversation", id.0) {
        conversation.slug = slug;
        if store::insert(tx, &conversation).await? {
            break;
        }
    }
    closing::schedule(tx, &conversation)?;
    Ok(conversation)
}

/// The report that a decide conversation stands on. One refusal covers every fault, so that it tells nothing of
/// other hives.
async fn pin_source(conn: &mut Conn, input: &NewConversation) -> Result<Option<(ConversationId, i64)>> {
    if input.source_conversation_id.is_none() && input.source_report_version.is_none() {
        return Ok(None);
    }
    if let Some(id) = input.source_conversation_id.filter(|_| input.kind == ConversationType::Decide)
        && let Some(source) = store::conversation(conn, id).await?
        && (source.hive_id, source.kind) == (input.hive_id, ConversationType::Understand)
        && let Some(version) = findings(conn).ready_report(conn, id, input.source_report_version).await?
    {
        return Ok(Some((id, version)));
    }
    let sentence = phrase!("source-invalid");
    Err(ErrorCode::InvalidSource.because(sentence).into())
}

fn check_deadline(deadline: Option<Timestamp>, now: Timestamp) -> Result<Option<Timestamp>, Refusal> {
    match deadline {
        Some(deadline) if deadline <= now => Err(Refusal::invalid("closesAt", phrase!("deadline-passed"))),
        _ => Ok(deadline),
    }
}

fn checked_language(tag: Option<&str>) -> Result<Option<String>, Refusal> {
    tag.map(|tag| languages::checked_tag("language", tag)).transpose()
}

pub(crate) async fn update(
    app: &App,
    access: &Facilitator,
    change: ConversationChange,
) -> Result<Conversation> {
    let mut tx = app.db.write().await?;
    let before = closing::lock(&mut tx, access.id()).await?;
    let after = changed(&before, change, tx.now())?;
    if after != before {
        check_change(&mut tx, &before, &after).await?;
        if after.closes_at != before.closes_at {
            closing::schedule(&mut tx, &after)?;
        }
        if after.chosen_language != before.chosen_language || after.statement != before.statement {
            findings(&tx).input_changed(&mut tx, after.id)?;
        }
        closing::save(&mut tx, after).await?;
    }
    tx.commit().await?;
    crate::get(app, access).await
}

fn changed(before: &ConversationRow, change: ConversationChange, now: Timestamp) -> Result<ConversationRow> {
    let mut after = before.clone();
    if let Some(title) = change.title {
        after.title = text::required("title", &title, limits::TITLE)?;
    }
    if let Some(description) = change.description {
        after.description = text::optional("description", description.as_deref(), limits::DESCRIPTION)?;
    }
    if let Some(statement) = change.statement {
        after.statement = text::optional("statement", statement.as_deref(), limits::TITLE)?;
    }
    if let Some(language) = change.language {
        after.chosen_language = checked_language(language.as_deref())?;
    }
    match change.translations {
        Some(given) => after.translations = translations::checked(given)?,
        None => after.drop_outdated(before)?,
    }
    after.set_rules(before.rules().changed(change.rules.unwrap_or_default())?);
    after.results_visibility = change.results_visibility.unwrap_or(before.results_visibility);
    after.requires_approval = change.requires_approval.unwrap_or(before.requires_approval);
    after.phase = change.phase.unwrap_or(before.phase);
    after.archived = change.archived.unwrap_or(before.archived);
    if after.phase != Phase::Closed {
        // The deadline that closed it would close it again at once.
        (after.closed_at, after.closes_at) = (None, before.closes_at.filter(|&deadline| deadline > now));
    }
    if let Some(deadline) = change.closes_at.filter(|&deadline| deadline != before.closes_at) {
        after.closes_at = check_deadline(deadline, now)?;
    }
    Ok(after)
}

async fn check_change(conn: &mut Conn, before: &ConversationRow, after: &ConversationRow) -> Result<()> {
    let reopens = before.kind == ConversationType::Understand && after.phase != Phase::Closed;
    if !reopens
        && *after
            != (ConversationRow {
                archived: after.archived,
                chosen_language: after.chosen_language.clone(),
                statement: after.statement.clone(),
                ..before.clone()
            })
    {
        before.phase.check_open()?;
    }
    if after.phase == Phase::ListenOpen || after.archived && after.phase != Phase::Closed {
        decision_options::check_not_fixed(conn, before.id).await?;
    }
    let terms = |conversation: &ConversationRow| (conversation.rules(), conversation.results_visibility);
    if terms(before) != terms(after) && ballots(conn).any(conn, before.id).await? {
        let sentence = phrase!("rules-fixed");
        return Err(ErrorCode::RulesLocked.because(sentence).into());
    }
    if after.rules().most_proposals() < before.rules().most_proposals() {
        proposals::check_room(conn, after, 0).await?;
    }
    Ok(())
}
