//! The one search: the best few of each kind, from every hive that the person is in.

use waggle_conversations as conversations;
use waggle_core::{
    ids::HiveId,
    log::LogEntry,
    overview::{Lead, LeadKind, SearchQuery, Wanted},
    paths, phrase, text,
};
use waggle_decisions::{
    decisions,
    log::{self, search::Query},
};
use waggle_people::{accounts::Caller, hives};
use waggle_platform::{App, Result, reader};
use waggle_research as research;
use waggle_rooms::{polls, rooms};
use waggle_sensemaking::reports;

/// Once there are this many, no further hive is searched.
const ENOUGH: usize = 40;

pub async fn everything(app: &App, caller: &Caller, query: SearchQuery) -> Result<Vec<Lead>> {
    let wanted = Wanted { words: text::search_words(query.q.as_deref())? };
    let mut hives = hives::all_of(&mut app.db.read().await?, caller.id()).await?;
    hives.retain(|hive| caller.reach.includes(hive.id));
    hives.sort_by_key(|hive| (Some(hive.id) != query.hive_id, hive.created_at));
    let (in_log, mut found) = (Query::new(app, wanted.words.join(" ")), Vec::new());
    for hive in hives {
        if wanted.words.is_empty() || found.len() >= ENOUGH {
            break;
        }
        for mut lead in in_hive(app, hive.id, &wanted, &in_log).await? {
            if Some(hive.id) != query.hive_id {
                lead.detail = format!("{} · {}", hive.name, lead.detail);
            }
            found.push(lead);
        }
    }
    Ok(found)
}

async fn in_hive(app: &App, hive: HiveId, wanted: &Wanted, in_log: &Query<'_>) -> Result<Vec<Lead>> {
    let mut ranked = in_log.rank(hive, log::search::SEARCH).await?;
    ranked.truncate(Wanted::EACH);
    let decided = log::several(app, &ranked).await?.into_iter().map(outcome);

    let reports = reports::search::find(app, hive, wanted).await?;

    let conn = &mut app.db.snapshot().await?;
    let member = |name: &str| {
        Lead::new(
            LeadKind::Member,
            name,
            &reader::say(phrase!("lead-member")),
            format!("/hives/{hive}/members"),
        )
    };
    let mut found = decisions::home_and_search::find(conn, hive, wanted).await?;
    found.extend(polls::find(conn, hive, wanted).await?);
    found.extend(conversations::home_and_search::find(conn, hive, wanted).await?);
    found.extend(rooms::home_and_search::find(conn, hive, wanted).await?);
    found.extend(wanted.among(hives::all_members(conn, hive).await?.iter().map(|found| member(&found.name))));
    found.extend(research::documents::find(conn, hive, wanted).await?);
    found.extend(decided);
    found.extend(reports);
    // What is merely alike in meaning comes after the titles that have the very words.
    found.sort_by_key(|lead| {
        (matches!(lead.kind, LeadKind::Message | LeadKind::Response), !wanted.is_in(&lead.title), lead.kind)
    });
    Ok(found)
}

fn outcome(entry: LogEntry) -> Lead {
    let detail = match entry.superseded_by {
        Some(_) => phrase!("lead-superseded", outcome = entry.outcome),
        None => phrase!("lead-decided", outcome = entry.outcome),
    };
    let path = paths::log_entry(entry.hive_id, entry.id);
    Lead::new(LeadKind::LogEntry, &entry.question, &reader::say(detail), path)
}
