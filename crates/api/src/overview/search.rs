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

/// Once there are this many, no further hive's are added.
const ENOUGH: usize = 40;
/// How many hives share each query.
const AT_ONCE: usize = 50;

pub async fn everything(app: &App, caller: &Caller, query: SearchQuery) -> Result<Vec<Lead>> {
    let wanted = Wanted { words: text::search_words(query.q.as_deref())? };
    let mut hives = hives::all_of(&mut app.db.read().await?, caller.id()).await?;
    hives.retain(|hive| caller.reach.includes(hive.id));
    hives.sort_by_key(|hive| (Some(hive.id) != query.hive_id, hive.created_at));
    let (in_log, mut found) = (Query::new(app, wanted.words.join(" ")), Vec::new());
    for hives in hives.chunks(AT_ONCE) {
        if wanted.words.is_empty() || found.len() >= ENOUGH {
            break;
        }
        let mut leads =
            in_hives(app, &Vec::from_iter(hives.iter().map(|hive| hive.id)), &wanted, &in_log).await?;
        for hive in hives {
            if found.len() >= ENOUGH {
                break;
            }
            for (_, mut lead) in leads.extract_if(.., |(own, _)| *own == hive.id) {
                if Some(hive.id) != query.hive_id {
                    lead.detail = format!("{} · {}", hive.name, lead.detail);
                }
                found.push(lead);
            }
        }
    }
    Ok(found)
}

async fn in_hives(
    app: &App,
    hives: &[HiveId],
    wanted: &Wanted,
    in_log: &Query<'_>,
) -> Result<Vec<(HiveId, Lead)>> {
    let ranked = in_log.best_of_each(hives, log::search::SEARCH, Wanted::EACH).await?;
    let decided = log::several(app, &ranked).await?.into_iter().map(|entry| (entry.hive_id, outcome(entry)));

    let reports = reports::search::find(app, hives, wanted).await?;

    let conn = &mut app.db.snapshot().await?;
    let member = |(hive, name): (HiveId, String)| {
        let detail = reader::say(phrase!("lead-member"));
        (hive, Lead::new(LeadKind::Member, &name, &detail, format!("/hives/{hive}/members")))
    };
    let mut found = decisions::home_and_search::find(conn, hives, wanted).await?;
    found.extend(polls::find(conn, hives, wanted).await?);
    found.extend(conversations::home_and_search::find(conn, hives, wanted).await?);
    found.extend(rooms::home_and_search::find(conn, hives, wanted).await?);
    let names = hives::member_names(conn, hives).await?;
    found.extend(wanted.among(names, |(hive, name)| (*hive, name)).into_iter().map(member));
    found.extend(research::documents::find(conn, hives, wanted).await?);
    found.extend(decided);
    found.extend(reports);
    // What is merely alike in meaning comes after the titles that have the very words.
    found.sort_by_cached_key(|(_, lead)| {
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
