//! How an entry came about. It is read afresh from each feature's public view, so it can show nothing that they hide.

use uuid::Uuid;
use waggle_conversations as conversations;
use waggle_core::{
    decisions::{Decision, DecisionMessage},
    escalation::{EscalationStatus, VoteId},
    ids::{ConversationId, DecisionId, PollId},
    log::{LogEntry, LogKind, TrailKind, TrailQuote, TrailStep},
    paths,
    research::{
        Document,
        threads::{ThreadId, ThreadQuote},
    },
    text::counting,
};
use waggle_db::Conn;
use waggle_people::hives::Membership;
use waggle_platform::{App, Result, error::unless_gone};
use waggle_research::threads;
use waggle_rooms::{polls, rooms};

use crate::{citations, decisions, vote_status};

pub async fn of(app: &App, conn: &mut Conn, reader: &Membership, entry: &LogEntry) -> Result<Vec<TrailStep>> {
    if let Some(removal) = &entry.removal {
        return Ok(vec![TrailStep::new(TrailKind::Removed, format!("{} removed it", removal.by_name), None)]);
    }
    let Some(origin) = entry.sources.first().map(|source| source.id) else { return Ok(vec![]) };
    match entry.kind {
        LogKind::Decision => of_decision(app, conn, reader, origin.into()).await,
        LogKind::Poll => of_vote(conn, VoteId::Poll(origin.into())).await,
        LogKind::Vote => of_vote(conn, VoteId::Conversation(origin.into())).await,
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
    let asked = TrailStep::new(
        TrailKind::Asked,
        format!("{} asked", decision.asked_by.name),
        Some(paths::decision(id)),
    );
    let mut trail = vec![TrailStep { text: decision.context.clone().filter(|_| inside), ..asked }];
    if inside && !thread.is_empty() {
        let said = |message: DecisionMessage| {
            let about = message.removed_by_name.map(|name| format!("removed by {name}"));
            quote(Some(message.author_name), about, message.body)
        };
        let step = TrailStep::new(TrailKind::Discussed, counting(thread.len(), "message", "messages"), None);
        trail.push(TrailStep { quotes: thread.into_iter().map(said).collect(), ..step });
    }
    trail.extend(researched(conn, id.0).await?);
    for round in decisions::escalations(conn, id).await? {
        if let Some(name) = decisions::remover_of_vote(conn, round.id).await? {
            trail.push(TrailStep::new(TrailKind::Removed, format!("{name} removed a vote on it"), None));
            continue;
        }
        let mut steps = of_vote(conn, (&round).into()).await?;
        if let Some(count) = steps.last_mut().filter(|_| round.status != EscalationStatus::Answered) {
            count.text = Some("This vote did not decide the question.".into());
        }
        trail.append(&mut steps);
    }
    trail.push(answered(decision));
    Ok(trail)
}

fn answered(decision: Decision) -> TrailStep {
    let title = match decision.resolution.and_then(|resolution| resolution.by_name) {
        Some(name) => format!("{name} answered"),
        None => "The winner became the answer".into(),
    };
    TrailStep {
        text: decision.answer.and_then(|answer| answer.note),
        ..TrailStep::new(TrailKind::Decided, title, None)
    }
}

/// The count comes last, and has no tally before the close.
async fn of_vote(conn: &mut Conn, vote_id: VoteId) -> Result<Vec<TrailStep>> {
    let vote = vote_status::read(conn, vote_id).await?;
    let tally = vote.count.map(|count| count.tally);
    let (name, mut trail, quotes) = match vote_id {
        VoteId::Poll(id) if tally.is_some() => ("poll", vec![], reasons(conn, id).await?),
        VoteId::Poll(_) => ("poll", vec![], vec![]),
        VoteId::Conversation(id) => ("quadratic vote", heard(conn, id).await?, vec![]),
    };
    trail.extend(researched(conn, vote_id.id()).await?);
    let title = match &tally {
        Some(tally) => format!("A {name} with {}", counting(tally.voter_count, "voter", "voters")),
        None => format!("A {name} that is still open"),
    };
    trail.push(TrailStep { tally, quotes, ..TrailStep::new(TrailKind::Counted, title, Some(vote.path)) });
    Ok(trail)
}

async fn reasons(conn: &mut Conn, id: PollId) -> Result<Vec<TrailQuote>> {
    let mut quotes = Vec::new();
    for option in polls::get(conn, id, None).await?.options {
        for vote in option.votes.into_iter().flatten() {
            let about = Some(format!("for “{}”", option.text));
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
    let responses = counting(conversations::responses::count(conn, id).await?, "response", "responses");
    let path = paths::conversation(vote.hive_id, id, "result");
    let step = TrailStep::new(TrailKind::Heard, format!("{responses} to “{}”", source.title), Some(path));
    Ok(vec![TrailStep { text: Some(format!("The vote stood on version {version} of its report.")), ..step }])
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
    let said = |about: Option<String>| {
        move |said: ThreadQuote| quote(Some(said.author.name), about.clone(), said.quote)
    };
    let mut quotes = Vec::new();
    for option in thread.options {
        quotes.extend(option.support.into_iter().map(said(Some(format!("for “{}”", option.text)))));
        quotes.extend(option.objections.into_iter().map(said(Some(format!("against “{}”", option.text)))));
    }
    quotes.extend(thread.resolution.map(said(None)));
    let talk = TrailStep::new(TrailKind::Discussed, format!("In {}", room.name), Some(path));
    let confirmed = thread
        .decided_by
        .map(|by| TrailStep::new(TrailKind::Decided, format!("{} confirmed it", by.name), None));
    Ok([TrailStep { quotes, ..talk }].into_iter().chain(confirmed).collect())
}

fn quote(author_name: Option<String>, about: Option<String>, text: String) -> TrailQuote {
    TrailQuote { author_name, about, text }
}
