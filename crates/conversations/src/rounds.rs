//! Votes that begin with their proposals: the next round of a closed one, and an imported election.

use std::{collections::HashMap, time::Duration};

use uuid::Uuid;
use waggle_core::{
    ErrorCode, Refusal,
    conversations::{ConversationType, NewConversation, NextRound, Phase},
    escalation::VoteId,
    ids::{ConversationId, HiveId, ParticipantId, ResponseId, UserId},
    limits,
    milestones::Milestone,
    phrase,
    responses::{ResponseStatus, Tag},
    results::ResultItem,
    rules::Rules,
    text,
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{Result, jobs::Job, milestones::Reach};

use crate::{
    ConversationRow, Event, closing, comments, guests,
    hooks::findings,
    proposals,
    removal::Purge,
    responses::store::{self as responses, New},
    settings, store,
};

/// An import that is still out of sight after this long was cut off.
const ABANDONED: Duration = Duration::from_secs(6 * 3_600);

/// A conversation's place among the rounds of its vote.
#[derive(Debug, Clone, Copy, PartialEq, sqlx_macros::FromRow)]
pub struct Rounds {
    series_id: Option<ConversationId>,
    pub round: i64,
    pub previous_round_id: Option<ConversationId>,
    pub next_round_id: Option<ConversationId>,
}

impl Default for Rounds {
    fn default() -> Self {
        Self { series_id: None, round: 1, previous_round_id: None, next_round_id: None }
    }
}

impl ConversationRow {
    /// The same for all rounds of one vote.
    pub(crate) fn series(&self) -> ConversationId {
        self.rounds.series_id.unwrap_or(self.id)
    }

    pub fn check_closed_vote(&self) -> Result<(), Refusal> {
        self.check_decide()?;
        match (self.phase, self.rounds.next_round_id) {
            (Phase::Closed, None) => Ok(()),
            (Phase::Closed, Some(next)) => {
                let details = serde_json::json!({ "conversationId": next });
                Err(ErrorCode::RoundExists.because(phrase!("round-exists")).with(details))
            }
            _ => Err(ErrorCode::VoteNotClosed.because(phrase!("vote-not-closed"))),
        }
    }
}

/// Opens the vote of the round after `last`, whose lock the caller holds. Its creator stays the same.
pub async fn begin(
    tx: &mut Tx,
    last: &ConversationRow,
    id: ConversationId,
    input: &NextRound,
    rules: Rules,
) -> Result<()> {
    last.check_closed_vote()?;
    text::counted("responseIds", input.response_ids.len(), rules.most_proposals().min(limits::BULK))?;
    let new = NewConversation {
        kind: ConversationType::Decide,
        description: last.description.clone(),
        source_conversation_id: last.source_conversation_id,
        source_report_version: last.source_report_version,
        results_visibility: Some(last.results_visibility),
        closes_at: input.closes_at,
        requires_approval: Some(last.requires_approval),
        language: last.chosen_language.clone(),
        ..NewConversation::understand(last.hive_id, last.title.clone())
    };
    let mut next = settings::insert_under(tx, id, last.created_by, &new, rules).await?;
    (next.phase, next.translations) = (Phase::VoteOpen, last.translations.clone());
    next.found_language.clone_from(&last.found_language);
    store::update(tx, &next).await?;
    let sql = "UPDATE conversations SET series_id = $2, round = $3, previous_round_id = $4 WHERE id = $1";
    sql!(sql, id, last.series(), last.rounds.round + 1, last.id).run(tx).await?;
    let sql = "UPDATE conversations SET next_round_id = $2, former_links = $3 WHERE id = $1";
    sql!(sql, last.id, id, electors(tx, last.id).await?).run(tx).await?;
    move_links(tx, last.id, id).await?;
    copy_proposals(tx, last.id, id, &input.response_ids).await?;
    findings(tx).input_changed(tx, id)?;
    Event::Updated(last.id).emit_with_hive(tx, last)?;
    Event::Created(id).emit_with_hive(tx, &next)
}

async fn move_links(tx: &mut Tx, from: ConversationId, to: ConversationId) -> Result<()> {
    sql!("UPDATE guest_links SET conversation_id = $2 WHERE conversation_id = $1", from, to).run(tx).await?;
    Ok(())
}

/// How many ballot links could vote in this round.
pub async fn electors(conn: &mut Conn, id: ConversationId) -> Result<i64> {
    let former =
        sql!("SELECT former_links FROM conversations WHERE id = $1 AND former_links IS NOT NULL", id);
    match former.value(conn).await? {
        Some(links) => Ok(links),
        None => guests::ballot_totals(conn, id).await.map(|(issued, _, void)| issued - void),
    }
}

async fn copy_proposals(
    tx: &mut Tx,
    from: ConversationId,
    to: ConversationId,
    ids: &[ResponseId],
) -> Result<()> {
    let sql = "SELECT id, participant_id FROM responses WHERE conversation_id = $1 AND status = 'visible' AND id IN ";
    let originals: Vec<(ResponseId, ParticipantId)> =
        sql!(sql, from).push_list(ids).push(" ORDER BY number").all(tx).await?;
    if originals.len() < ids.len() {
        return Err(Refusal::invalid("responseIds", phrase!("round-foreign-proposal")).into());
    }
    let (first, mut people) = (store::reserve_numbers(tx, to, ids.len() as i64).await?, HashMap::new());
    for (number, (original, author)) in (first..).zip(originals) {
        let (id, author) = (Uuid::new_v4().into(), same_person(tx, to, &mut people, author).await?);
        let sql = "INSERT INTO responses (id, conversation_id, number, participant_id, text, search_text, translations, tag,
                     anonymous, status, created_at)
                   SELECT $2, $3, $4, $5, text, search_text, translations, tag, anonymous, status, created_at
                   FROM responses WHERE id = $1";
        sql!(sql, original, id, to, number, author).run(tx).await?;
        proposals::copy(tx, original, id).await?;
        for mut comment in comments::all_visible(tx, original).await? {
            comment.author = same_person(tx, to, &mut people, comment.author).await?;
            comments::insert(tx, Uuid::new_v4().into(), to, id, &comment).await?;
        }
    }
    Ok(())
}

/// In the new round. `known` holds those who are there already.
async fn same_person(
    tx: &mut Tx,
    round: ConversationId,
    known: &mut HashMap<ParticipantId, ParticipantId>,
    earlier: ParticipantId,
) -> Result<ParticipantId> {
    if let Some(&id) = known.get(&earlier) {
        return Ok(id);
    }
    let sql = "INSERT INTO participants (id, conversation_id, user_id, ballot_link_id, took_part)
               SELECT $2, $3, user_id, ballot_link_id, took_part FROM participants WHERE id = $1";
    let id = *known.entry(earlier).or_insert(Uuid::new_v4().into());
    sql!(sql, earlier, id, round).run(tx).await?;
    Ok(id)
}

/// The rounds of the vote that began as `first`, as far as they are still there, in order.
pub async fn all(conn: &mut Conn, hive: HiveId, first: ConversationId) -> Result<Vec<ConversationId>> {
    let sql = "SELECT id FROM conversations WHERE hive_id = $1 AND COALESCE(series_id, id) = $2 AND NOT hidden ORDER BY round";
    Ok(sql!(sql, hive, first).column(conn).await?)
}

/// A round is being deleted. Its neighbours close up, and if it was the latest its links go back.
pub(crate) async fn take_out(tx: &mut Tx, round: &ConversationRow) -> Result<()> {
    let Rounds { previous_round_id: previous, next_round_id: next, .. } = round.rounds;
    if let Some(previous) = previous {
        sql!("UPDATE conversations SET next_round_id = $2 WHERE id = $1", previous, next).run(tx).await?;
        move_links(tx, round.id, previous).await?;
    }
    if let Some(next) = next {
        sql!("UPDATE conversations SET previous_round_id = $2 WHERE id = $1", next, previous).run(tx).await?;
    }
    previous.into_iter().chain(next).try_for_each(|other| Event::Updated(other).emit(tx, other))
}

/// Stores an election's conversation and proposals out of sight. Unless it is [published](publish_import), a job
/// purges it.
pub async fn stage_import(
    tx: &mut Tx,
    id: ConversationId,
    creator: UserId,
    input: &NewConversation,
    (rules, proposals): (Rules, &[ResultItem]),
) -> Result<ConversationRow> {
    let mut vote = settings::insert_under(tx, id, creator, input, rules).await?;
    (vote.phase, vote.closed_at) = (Phase::Closed, Some(tx.now()));
    store::update(tx, &vote).await?;
    sql!("UPDATE conversations SET hidden = TRUE, imported = TRUE WHERE id = $1", id).run(tx).await?;
    let abandoned = Purge(id).job()?.at(tx.now() + ABANDONED);
    tx.enqueue(abandoned);
    let nobody: ParticipantId = Uuid::new_v4().into();
    sql!("INSERT INTO participants (id, conversation_id, took_part) VALUES ($1, $2, FALSE)", nobody, id)
        .run(tx)
        .await?;
    let first = store::reserve_numbers(tx, id, proposals.len() as i64).await?;
    for (number, item) in (first..).zip(proposals) {
        let (text, tag, extras) = (item.text.clone(), Some(Tag::Proposal), Default::default());
        let new = New { id: item.response_id, text, tag, anonymous: true, extras };
        responses::insert(tx, id, nobody, number, ResponseStatus::Visible, &new).await?;
        let sql =
            "INSERT INTO proposals (response_id, cost, cost_confirmed, external_id) VALUES ($1, $2, $3, $4)";
        sql!(sql, new.id, item.cost, item.cost.is_some(), &item.external_id).run(tx).await?;
    }
    Ok(vote)
}

pub async fn publish_import(tx: &mut Tx, vote: &ConversationRow) -> Result<()> {
    closing::take_lock(tx, vote.id).await?;
    store::set_hidden(tx, vote.id, false).await?;
    findings(tx).input_changed(tx, vote.id)?;
    Milestone::VoteClosed(VoteId::Conversation(vote.id)).reach(tx)?;
    Event::Created(vote.id).emit_with_hive(tx, vote)
}
