//! A hive's home page: everything that is open, sorted by whether it waits for this person.

use waggle_conversations as conversations;
use waggle_core::{
    PageQuery,
    conversations::{ConversationType, Phase},
    decisions::{Decision, DiscussionSide},
    escalation::{EscalationStatus, VoteId},
    ids::{HiveId, UserId},
    limits,
    live::Scope,
    overview::{Home, Lead, LeadKind},
    paths, phrase,
    rooms::Room,
};
use waggle_db::Conn;
use waggle_decisions::{decisions, log, vote_status};
use waggle_language::Language;
use waggle_people::hives::Membership;
use waggle_platform::{
    App, Result,
    http::{Newest, Paging},
    live, reader,
};
use waggle_rooms::{polls, rooms};

/// The newest of each kind.
const MOST: i64 = 50;
const DECIDED: u32 = 5;

/// With whether it waits for the person.
type Item = (Lead, bool);

pub async fn of(app: &App, member: &Membership) -> Result<Home> {
    let (hive, person) = (member.hive, member.caller.id());
    let first = |limit| Paging::<Newest>::new(PageQuery { limit: Some(limit), cursor: None });
    let mut conn = app.db.snapshot().await?;
    let seq = live::seq(&mut conn, Scope::Hive(hive)).await?;
    let mut items: Vec<_> = decisions::home_and_search::open(app, &mut conn, hive, MOST)
        .await?
        .iter()
        .map(|open| question(open, person))
        .collect();
    items.extend(open_polls(&mut conn, hive, person).await?);
    items.extend(open_conversations(&mut conn, hive, person).await?);
    drop(conn);
    for room in rooms::list(app, hive, person, false, first(limits::PAGE_MAX)?).await?.items {
        let Some((mut lead, is_mentioned)) = unread(&room) else { continue };
        if is_mentioned {
            lead.path =
                rooms::home_and_search::first_mention(&mut app.db.read().await?, &room, person).await?;
        }
        items.push((lead, is_mentioned));
    }
    items.sort_by_key(|(lead, _)| (!lead.urgent, lead.closes_at.is_none(), lead.closes_at));

    let those = |waiting| items.iter().filter(|item| item.1 == waiting).map(|item| item.0.clone()).collect();
    let decided = log::latest(app, hive, &first(DECIDED)?).await?.items;
    Ok(Home { needs_me: those(true), open: those(false), decided, seq })
}

fn question(decision: &Decision, person: UserId) -> Item {
    let role = &decision.assigned_to;
    let voting = decision.escalation.as_ref().is_some_and(|round| round.status == EscalationStatus::Open);
    let (detail, waits) = match decision.awaiting_turn {
        _ if voting => (phrase!("lead-waits-for-vote", role = role), false),
        Some(DiscussionSide::Daemon) => (phrase!("lead-awaiting", role = role), false),
        Some(DiscussionSide::Operator) => (phrase!("lead-replied", role = role), true),
        None => (phrase!("lead-asks", role = role), true),
    };
    let lead =
        Lead::new(LeadKind::Decision, &decision.question, &reader::say(detail), paths::decision(decision.id));
    (
        Lead { urgent: decision.blocking, closes_at: decision.expires_at.filter(|_| !voting), ..lead },
        waits && decision.needs(person),
    )
}

async fn vote(conn: &mut Conn, vote_id: VoteId, person: UserId) -> Result<Item> {
    let (vote, voted) =
        (vote_status::read(conn, vote_id).await?, vote_status::has_vote_of(conn, vote_id, person).await?);
    let (kind, name) = match vote_id {
        VoteId::Poll(_) => (LeadKind::Poll, phrase!("lead-poll")),
        VoteId::Conversation(_) => (
            LeadKind::Conversation,
            if vote.is_quadratic { phrase!("lead-quadratic-vote") } else { phrase!("lead-vote") },
        ),
    };
    let detail = match (vote.takes_votes, voted) {
        (true, true) => phrase!("lead-voted", kind = name),
        (true, false) => phrase!("lead-not-voted", kind = name),
        (false, _) => name,
    };
    let lead = Lead::new(kind, &vote.question, &reader::say(detail), vote.path);
    Ok((Lead { closes_at: vote.closes_at, ..lead }, vote.takes_votes && !voted))
}

async fn open_polls(conn: &mut Conn, hive: HiveId, person: UserId) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for id in polls::open_in_hive(conn, hive, MOST).await? {
        items.push(vote(conn, VoteId::Poll(id), person).await?);
    }
    Ok(items)
}

async fn open_conversations(conn: &mut Conn, hive: HiveId, person: UserId) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for open in conversations::home_and_search::open(conn, hive, MOST).await? {
        let count = conversations::responses::count(conn, open.id).await?;
        let title = open.heading_in(reader::asked().map(Language::tag))?.title;
        let detail = match open.kind {
            ConversationType::Understand => {
                phrase!("lead-listening", count = count)
            }
            ConversationType::Decide if count == 0 && open.phase == Phase::ListenOpen => {
                phrase!("lead-gathering")
            }
            ConversationType::Decide => {
                let (lead, waits) = vote(conn, VoteId::Conversation(open.id), person).await?;
                items.push((Lead { title, ..lead }, waits));
                continue;
            }
        };
        let lead = Lead::new(
            LeadKind::Conversation,
            &title,
            &reader::say(detail),
            paths::conversation(hive, open.id, "listen"),
        );
        items.push((Lead { closes_at: open.closes_at, ..lead }, false));
    }
    Ok(items)
}

fn unread(room: &Room) -> Option<Item> {
    let detail = match (room.mention_count, room.unread_count) {
        (0, 0) => return None,
        (0, unread) => phrase!("lead-unread", count = unread),
        (mentions, _) => phrase!("lead-mentions", count = mentions),
    };
    Some((
        Lead::new(LeadKind::Room, &room.name, &reader::say(detail), paths::room(room.hive_id, room.id)),
        room.mention_count > 0,
    ))
}
