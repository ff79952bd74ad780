//! One entry of the log: its outcome, its trail, and what supersedes it.

use leptos::prelude::*;
use waggle_core::ids::LogEntryId;
use waggle_core::log::{LogEntry, LogEvent, LogRecord, Supersession};
use waggle_core::{Page, paths, text};

use super::trail;
use crate::api::{self, Done, Load, Task};
use crate::browser;
use crate::hives::HiveContext;
use crate::ui::{self, Dialog, Icon, Notice, PageHeader, SearchBox, Tone};

#[derive(Clone, Copy)]
struct EntryPage {
    hive: HiveContext,
    record: Load<LogRecord>,
    task: Task,
    choosing: RwSignal<bool>,
}

pub fn page(id: &str) -> AnyView {
    let hive = HiveContext::current();
    let record = Load::<LogRecord>::get(format!("/api/log/{id}"))
        .follow(hive.scope(), |record, _: LogEvent| record.reload());
    let page = EntryPage { hive, record, task: Task::new(), choosing: RwSignal::new(false) };
    view! {
        <div class="page narrow">
            <div class="no-print"><a class="button quiet small" href=hive.href("log")>{Icon::Back.view()} "Log"</a></div>
            {record.show(move |record| page.content(record))}
            <Dialog open=page.choosing title="Which later decision supersedes it?">{page.successors()}</Dialog>
        </div>
    }
    .into_any()
}

impl EntryPage {
    fn content(self, LogRecord { entry, trail, successor, supersedes }: LogRecord) -> AnyView {
        let LogEntry { id, kind, question, outcome, decided_at, superseded_by, .. } = entry;
        let file = format!("{}.md", text::slug(&question, "decision"));
        let export = move |_| api::get(format!("/api/log/{id}/export")).download(file.clone());
        let superseded = successor.map(
            |later| view! { <Notice tone=Tone::Warning>"This is superseded by " {link(later)}</Notice> },
        );
        let earlier = supersedes
            .into_iter()
            .map(|earlier| view! { <p class="hint">"It supersedes " {link(earlier)}</p> });
        let change =
            move |_| if superseded_by.is_some() { self.supersede(None) } else { self.choosing.set(true) };
        view! {
            <PageHeader title=question />
            {superseded}
            <section class="card stack tight log-verdict" aria-label="Outcome">
                <p class="hint">{format!("{} · {}", kind.label(), ui::date_and_time(decided_at))}</p>
                <p class="written" dir="auto"><strong>{outcome}</strong></p>
                {earlier.collect_view()}
            </section>
            <section class="stack"><h2>"How it came about"</h2>{trail::steps(trail)}</section>
            <div class="row no-print">
                <button class="button" on:click=export>{Icon::Download.view()} "Export Markdown"</button>
                <button class="button" on:click=change>
                    {if superseded_by.is_some() { "Put back in force" } else { "Mark as superseded" }}
                </button>
            </div>
        }
        .into_any()
    }

    fn supersede(self, by_id: Option<LogEntryId>) {
        let Some(id) = self.record.with(|record| record.entry.id) else { return };
        self.task.act(
            api::post(format!("/api/log/{id}/supersede")).json(&Supersession { by_id }),
            move |_: Done| {
                self.choosing.set(false);
                self.record.reload();
            },
        );
    }

    fn successors(self) -> AnyView {
        let (typed, own) =
            (RwSignal::new(String::new()), self.record.with(|own| (own.entry.decided_at, own.entry.id)));
        let row = move |entry: LogEntry| {
            let id = entry.id;
            view! { <li><button class="list-link" on:click=move |_| self.supersede(Some(id))>{super::face(entry)}</button></li> }
        };
        let show = move |mut page: Page<LogEntry>| {
            page.items.retain(|entry| Some((entry.decided_at, entry.id)) > own);
            if page.items.is_empty() {
                return view! { <p class="muted">"No later decision was found."</p> }.into_any();
            }
            view! { <ul class="list">{page.items.into_iter().map(row).collect_view()}</ul> }.into_any()
        };
        view! { <SearchBox label="Search the log" value=typed /> {super::search(self.hive, browser::settled(typed)).show(show)} }.into_any()
    }
}

fn link(entry: LogEntry) -> AnyView {
    view! { <a href=paths::log_entry(entry.hive_id, entry.id) dir="auto">{entry.question}</a> }.into_any()
}
