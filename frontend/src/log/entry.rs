//! One entry of the log: its outcome, its trail, and what supersedes it.

use leptos::prelude::*;
use waggle_core::ids::LogEntryId;
use waggle_core::log::{LogEntry, LogEvent, LogRecord, Supersession};
use waggle_core::{Page, paths, text};

use super::trail;
use crate::api::{self, Done, Load, Task};
use crate::hives::HiveContext;
use crate::ui::{Dialog, Icon, Notice, PageHeader, SearchBox, Tone};
use crate::{browser, language};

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
            <div class="no-print"><a class="button quiet small" href=hive.href("log")>{Icon::Back.view()} {t!("common-log")}</a></div>
            {record.show(move |record| page.content(record))}
            <Dialog open=page.choosing title=t!("log-which-later-decision-supersedes")>{page.successors()}</Dialog>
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
            |later| view! { <Notice tone=Tone::Warning>{rich!("log-this-is-superseded-by", later = link(later))}</Notice> },
        );
        let earlier = supersedes
            .into_iter()
            .map(|earlier| view! { <p class="hint">{rich!("log-it-supersedes-earlier", earlier = link(earlier))}</p> });
        let change =
            move |_| if superseded_by.is_some() { self.supersede(None) } else { self.choosing.set(true) };
        view! {
            <PageHeader title=question />
            {superseded}
            <section class="card stack tight log-verdict" aria-label=t!("log-outcome")>
                <p class="hint">{format!("{} · {}", super::kind_name(kind), language::date_and_time(decided_at))}</p>
                <p class="written" dir="auto"><strong>{outcome}</strong></p>
                {earlier.collect_view()}
            </section>
            <section class="stack"><h2>{t!("log-how-it-came-about")}</h2>{trail::steps(trail)}</section>
            <div class="row no-print">
                <button class="button" on:click=export>{Icon::Download.view()} {t!("log-export-markdown")}</button>
                <button class="button" on:click=change>
                    {if superseded_by.is_some() { t!("log-put-back-in-force") } else { t!("log-mark-as-superseded") }}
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
                return view! { <p class="muted">{t!("log-no-later-decision-was")}</p> }.into_any();
            }
            view! { <ul class="list">{page.items.into_iter().map(row).collect_view()}</ul> }.into_any()
        };
        view! { <SearchBox label=t!("log-search-log") value=typed /> {super::search(self.hive, browser::settled(typed)).show(show)} }.into_any()
    }
}

fn link(entry: LogEntry) -> AnyView {
    view! { <a href=paths::log_entry(entry.hive_id, entry.id) dir="auto">{entry.question}</a> }.into_any()
}
