//! How an entry came about. It is read afresh from each feature's public view, so it can show nothing that they hide.

use uuid::Uuid;
use waggle_conversations as conversations;
use waggle_core::{
    Phrase,
    decisions::{Answer, Decision, DecisionMessage},
    escalation::{EscalationStatus, VoteId},
    ids::{ConversationId, DecisionId, PollId},
    log::{LogEntry, LogKind, TrailKind, TrailQuote, TrailStep},
    paths, phrase,
    research::{
        Document,
        threads::{ThreadId, ThreadQuote},
    },
};
use waggle_db::Conn;
use waggle_people::hives::Membership;
use waggle_platform::{App, Result, error::unless_gone, reader};
use waggle_research::threads;
use waggle_rooms::{polls, rooms};

use crate::{citations, decisions, vote_status};

pub async fn of(app: &App, conn: &mut Conn, reader: &Membership, entry: &LogEntry) -> Result<Vec<TrailStep>> {
    if let Some(removal) = &entry.removal {
        return Ok(vec![step(TrailKind::Removed, phrase!("trail-removed", name = removal.by_name), None)]);
    }
    let Some(origin) = entry.sources.first().map(|source| source.id) else { return Ok(vec![]) };
    match entry.kind {
        LogKind::Decision => of_decision(app, conn, reader, origin.into()).await,
        LogKind::Poll => of_vote(conn, VoteId::Poll(origin.into())).await,
        LogKind::Vote => of_rounds(conn, origin.into()).await,
        LogKind::Thread => of_thread(conn, origin.into()).await,
    }
}

async fn of_decision(
    app: &App,
    conn: &mut Conn,
    reader: &Membership,
    id: DecisionId,
) -> Result<Vec<TrailStep>> {
    let (decision, thread) = decisions::read(app, conn, id).await?;
    // Another role's agent learns the outcome, but not the context or the discussion.
    let inside = decisions::may_read(conn, reader.caller.clone(), id).await?;
    let asked = step(
        TrailKind::Asked,
        phrase!("trail-asked", name = decision.asked_by.name),
        Some(paths::decision(id)),
    );
    let mut trail = vec![TrailStep { text: decision.context.clone().filter(|_| inside), ..asked }];
    if inside && !thread.is_empty() {
        let said = |message: DecisionMessage| {
            let about = message.removed_by_name.map(|name| phrase!("trail-message-removed", name = name));
            quote(Some(message.author_name), about, message.body)
        };
        let talk = step(TrailKind::Discussed, phrase!("trail-messages", count = thread.len()), None);
        trail.push(TrailStep { quotes: thread.into_iter().map(said).collect(), ..talk });
    }
    trail.extend(researched(conn, id.0).await?);
    for round in decisions::escalations(conn, id).await? {
        if let Some(name) = decisions::remover_of_vote(conn, round.id).await? {
            trail.push(step(TrailKind::Removed, phrase!("trail-vote-removed", name = name), None));
            continue;
        }
        let mut steps = of_vote(conn, (&round).into()).await?;
        if let Some(count) = steps.last_mut().filter(|_| round.status != EscalationStatus::Answered) {
            count.text = Some(reader::say(phrase!("trail-undecided")));
        }
        trail.append(&mut steps);
    }
    trail.extend(ending(decision, inside));
    Ok(trail)
}

fn ending(decision: Decision, inside: bool) -> Vec<TrailStep> {
    let approvers: Vec<_> =
        decision.approval.into_iter().flat_map(|state| state.given).map(|one| one.name).collect();
    let title = match decision.resolution.and_then(|resolution| resolution.by_name) {
        _ if approvers.len() > 1 => phrase!("trail-agreed", names = approvers),
        Some(name) => phrase!("trail-answered", name = name),
        None => phrase!("trail-winner"),
    };
    let Answer { note, action_digest, .. } = decision.answer.unwrap_or_default();
    let ran = decision.execution.filter(|_| inside).map(|run| {
        let title = run
            .exit_status
            .map_or(phrase!("trail-started"), |status| phrase!("trail-exited", status = status.to_string()));
        TrailStep {
            text: action_digest.map(|digest| format!("SHA-256 {digest}")),
            ..step(TrailKind::Ran, title, None)
        }
    });
    [TrailStep { text: note, ..step(TrailKind::Decided, title, None) }].into_iter().chain(ran).collect()
}

/// The rounds of one vote are one story. Those before this one come with their counts, and later ones as a line each.
async fn of_rounds(conn: &mut Conn, id: ConversationId) -> Result<Vec<TrailStep>> {
    let own = conversations::load(conn, id).await?.rounds;
    let (mut trail, mut earlier, mut later) = (Vec::new(), Some(id), own.next_round_id);
    while let Some(id) = earlier {
        let (rounds, vote) = (conversations::load(conn, id).await?.rounds, VoteId::Conversation(id));
        let mut steps = of_vote(conn, vote).await?;
        earlier = rounds.previous_round_id;
        steps.retain(|step| earlier.is_none() || step.kind != TrailKind::Heard);
        if let Some(count) = steps.last_mut().filter(|_| earlier.or(rounds.next_round_id).is_some()) {
            count.title = reader::say(phrase!("trail-round", round = rounds.round, vote = count.title));
        }
        trail.splice(..0, steps);
    }
    while let Some(id) = later {
        let rounds = conversations::load(conn, id).await?.rounds;
        let vote = vote_status::read(conn, VoteId::Conversation(id)).await?;
        let next =
            step(TrailKind::Counted, phrase!("trail-next-round", round = rounds.round), Some(vote.path));
        trail.push(TrailStep { text: vote.count.map(|count| reader::say(count.tally.outcome())), ..next });
        later = rounds.next_round_id;
    }
    Ok(trail)
}

/// The count comes last, and has no tally before the close.
async fn of_vote(conn: &mut Conn, vote_id: VoteId) -> Result<Vec<TrailStep>> {
    let vote = vote_status::read(conn, vote_id).await?;
    let mut tally = vote.count.map(|count| count.tally);
    for item in tally.iter_mut().flat_map(|tally| &mut tally.items) {
        item.text = reader::say(item.name());
    }
    let (mut trail, quotes) = match vote_id {
        VoteId::Poll(id) if tally.is_some() => (vec![], reasons(conn, id).await?),
        VoteId::Poll(_) => (vec![], vec![]),
        VoteId::Conversation(id) => (heard(conn, id).await?, vec![]),
    };
    trail.extend(researched(conn, vote_id.id()).await?);
    let title = match (vote_id, &tally) {
        (VoteId::Poll(_), Some(tally)) => phrase!("trail-poll", voters = tally.voter_count),
        (VoteId::Poll(_), None) => phrase!("trail-poll-open"),
        (_, Some(tally)) if vote.is_quadratic => phrase!("trail-vote", voters = tally.voter_count),
        (_, None) if vote.is_quadratic => phrase!("trail-vote-open"),
        (_, Some(tally)) => phrase!("trail-ballots", voters = tally.voter_count),
        (_, None) => phrase!("trail-ballots-open"),
    };
    let text = tally.as_ref().filter(|tally| tally.by_lot).map(|_| reader::say(phrase!("count-by-lot")));
    trail.push(TrailStep { tally, quotes, text, ..step(TrailKind::Counted, title, Some(vote.path)) });
    Ok(trail)
}

async fn reasons(conn: &mut Conn, id: PollId) -> Result<Vec<TrailQuote>> {
    let mut quotes = Vec::new();
    for option in polls::get(conn, id, None).await?.options {
        for vote in option.votes.into_iter().flatten() {
            let about = Some(phrase!("trail-for", option = option.text));
            quotes.extend(vote.reason.map(|reason| quote(vote.voter_name, about, reason)));
        }
    }
    Ok(quotes)
}

/// The understand conversation whose report the vote stood on.
async fn heard(conn: &mut Conn, vote: ConversationId) -> Result<Vec<TrailStep>> {
    let vote = conversations::load(conn, vote).await?;
    let Some((id, version)) = vote.source_conversation_id.zip(vote.source_report_version) else {
        return Ok(vec![]);
    };
    let Some(source) = unless_gone(conversations::load(conn, id).await)? else { return Ok(vec![]) };
    let responses = conversations::responses::count(conn, id).await?;
    let path = paths::conversation(vote.hive_id, id, "result");
    let heard = step(
        TrailKind::Heard,
        phrase!("trail-heard", responses = responses, title = source.title),
        Some(path),
    );
    Ok(vec![TrailStep { text: Some(reader::say(phrase!("trail-stood-on", version = version))), ..heard }])
}

async fn researched(conn: &mut Conn, subject: Uuid) -> Result<Vec<TrailStep>> {
    let step = |Document { id, hive_id, title, report, .. }| TrailStep {
        text: Some(report.summary),
        ..TrailStep::new(TrailKind::Researched, title, Some(paths::document(hive_id, id)))
    };
    Ok(citations::of(conn, subject).await?.into_iter().map(step).collect())
}

async fn of_thread(conn: &mut Conn, id: ThreadId) -> Result<Vec<TrailStep>> {
    let (thread, room) = (threads::get(conn, id).await?, threads::room_of(conn, id).await?);
    let room = rooms::load(conn, room).await?;
    let stances = thread.options.iter().flat_map(|option| option.support.iter().chain(&option.objections));
    let path = match thread.resolution.iter().chain(stances).next() {
        Some(said) => paths::message(room.hive_id, room.id, said.message_id),
        None => paths::room(room.hive_id, room.id),
    };
    let said = |about: Option<Phrase>| {
        move |said: ThreadQuote| quote(Some(said.author.name), about.clone(), said.quote)
    };
    let mut quotes = Vec::new();
    for option in thread.options {
        quotes.extend(option.support.into_iter().map(said(Some(phrase!("trail-for", option = option.text)))));
        quotes.extend(
            option.objections.into_iter().map(said(Some(phrase!("trail-against", option = option.text)))),
        );
    }
    quotes.extend(thread.resolution.map(said(None)));
    let talk = step(TrailKind::Discussed, phrase!("trail-in-room", room = room.name), Some(path));
    let confirmed = thread
        .decided_by
        .map(|by| step(TrailKind::Decided, phrase!("trail-confirmed", name = by.name), None));
    Ok([TrailStep { quotes, ..talk }].into_iter().chain(confirmed).collect())
}

fn quote(author_name: Option<String>, about: Option<Phrase>, text: String) -> TrailQuote {
    TrailQuote { author_name, about: about.map(reader::say), text }
}

fn step(kind: TrailKind, title: Phrase, path: Option<String>) -> TrailStep {
    TrailStep::new(kind, reader::say(title), path)
}
