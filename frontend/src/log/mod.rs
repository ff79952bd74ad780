//! The log: every outcome of a hive, searched by words and by meaning.

mod cite;
mod entry;
mod trail;

pub use cite::cite_button;
use leptos::prelude::*;
pub use trail::tally;
use waggle_core::ids::DecisionId;
use waggle_core::log::{LogEntry, LogEvent, LogKind};
use waggle_core::{Page, paths};

use crate::api::{self, Load};
use crate::hives::HiveContext;
use crate::ui::{self, Ago, Empty, Icon, PageHeader, SearchBox};
use crate::{overview, route};

pub fn screens() -> AnyView {
    route::switch(3, |id| if id.is_empty() { list() } else { entry::page(id) })
}

/// The hive's entries that match what is typed, or its latest.
fn search(hive: HiveContext, asked: Memo<String>) -> Load<Page<LogEntry>> {
    Load::new(move || Some(api::get(hive.api("/log")).query("q", &asked.get())))
}

fn list() -> AnyView {
    let (hive, (typed, asked)) = (HiveContext::current(), route::search("q"));
    let entries = search(hive, asked).follow(hive.scope(), |entries, _: LogEvent| entries.reload());
    let show = move |found: Vec<LogEntry>| {
        match (found.is_empty(), typed.read_untracked().trim().is_empty()) {
        (false, _) => rows(found),
        (true, false) => view! { <Empty icon=Icon::Search title=t!("log-nothing-like-that-was") text=t!("log-try-other-words-or") /> }.into_any(),
        (true, true) => view! {
            <Empty
                icon=Icon::Book title=t!("log-nothing-is-decided-yet")
                text=t!("log-close-vote-or-poll")
            />
        }
        .into_any(),
    }
    };
    let export = move |_| api::get(hive.api("/log/export")).download("decision-log.md");
    view! {
        <div class="page narrow">
            <PageHeader title=t!("common-log") lead=t!("log-every-outcome-and-how")>
                <button class="button" on:click=export>{Icon::Download.view()} {t!("log-export-markdown")}</button>
            </PageHeader>
            <div class="filters"><SearchBox label=t!("log-search-in-your-own") value=typed /></div>
            {ui::steady(entries, |entry| entry.id.0, show)}
            {entries.more_when_seen()}
        </div>
    }
    .into_any()
}

pub fn rows(entries: Vec<LogEntry>) -> AnyView {
    let row = |entry: LogEntry| {
        let href = paths::log_entry(entry.hive_id, entry.id);
        view! { <li><a class="list-link" href=href>{face(entry)}</a></li> }
    };
    view! { <ul class="list">{entries.into_iter().map(row).collect_view()}</ul> }.into_any()
}

fn face(LogEntry { kind, question, outcome, decided_at, superseded_by, .. }: LogEntry) -> AnyView {
    let icon = match kind {
        LogKind::Decision => Icon::Question,
        LogKind::Poll => Icon::Chart,
        LogKind::Thread => Icon::Chat,
        LogKind::Vote => Icon::Ballot,
    };
    let detail = view! { <bdi class="log-outcome">{outcome}</bdi> {format!(" · {} · ", kind_name(kind))} <Ago time=decided_at /> };
    let badge = superseded_by.map(|_| view! { <span class="badge">{t!("log-superseded")}</span> });
    overview::line(icon, question, detail.into_any(), badge.into_any())
}

fn kind_name(kind: LogKind) -> &'static str {
    match kind {
        LogKind::Decision => t!("log-agents-question"),
        LogKind::Poll => t!("log-poll"),
        LogKind::Thread => t!("log-decided-in-room"),
        LogKind::Vote => t!("conversation-vote"),
    }
}

/// What was decided about much the same question. It shows nothing when there is none.
pub fn precedents(decision: DecisionId) -> AnyView {
    let similar = Load::<Page<LogEntry>>::get(format!("/api/decisions/{decision}/similar"));
    let line = |entry: LogEntry| {
        let state = entry.superseded_by.map(|_| (" ", t!("log-superseded-label")));
        view! {
            <li>
                <a href=paths::log_entry(entry.hive_id, entry.id) dir="auto">{entry.question}</a>
                " " <bdi class="log-outcome">{entry.outcome}</bdi> {state}
            </li>
        }
    };
    let show = move || {
        let lines =
            Some(similar.items()).filter(|items| !items.is_empty())?.into_iter().map(line).collect_view();
        Some(
            view! { <div class="precedents hint">{Icon::Book.view()} <div class="grow">{t!("log-decided-before")} <ul>{lines}</ul></div></div> },
        )
    };
    show.into_any()
}
