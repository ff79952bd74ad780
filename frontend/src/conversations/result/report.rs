//! The report, its versions, and what can be done with it.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::ConversationEvent;
use waggle_core::reports::{NewReport, Report, ReportStatus, ReportVersion};

use super::{draft, links};
use crate::api::{self, Load, Task};
use crate::conversations::{ConversationContext, translations};
use crate::ui::{Dialog, Empty, Icon, Menu, MenuItem, Notice, Select, Tone};
use crate::{GUEST_BUILD, language, route};

#[derive(Clone, Copy)]
struct Reports {
    context: ConversationContext,
    /// Newest first.
    versions: Load<Page<ReportVersion>>,
    /// The version that was asked for; empty follows the latest that is ready.
    choice: RwSignal<String>,
    /// The ready version on show.
    shown: Memo<Option<i64>>,
    newest: Memo<Option<ReportVersion>>,
    report: Load<Report>,
    /// Whether the version on show is a draft.
    is_draft: Memo<bool>,
    is_editing: RwSignal<bool>,
    /// The language of the next version. Empty, it is the conversation's.
    language: RwSignal<String>,
    task: Task,
}

impl Reports {
    fn new(context: ConversationContext) -> Self {
        let choice = RwSignal::new(route::query("version").unwrap_or_default());
        let versions = Load::<Page<ReportVersion>>::all(context.api("/reports")).follow(
            context.scope(),
            |versions, event| {
                if matches!(event, ConversationEvent::ReportUpdated { .. }) {
                    versions.reload();
                }
            },
        );
        let shown = Memo::new(move |_| {
            let ready: Vec<i64> = ready(versions).iter().map(|ready| ready.version).collect();
            choice.read().parse().ok().filter(|version| ready.contains(version)).or(ready.first().copied())
        });
        // A response that is removed or edited is blanked in finished reports too.
        let report = read(context, move || shown.get()).follow(context.scope(), |report, event| {
            if matches!(
                event,
                ConversationEvent::ReportUpdated { .. }
                    | ConversationEvent::ResponseRemoved { .. }
                    | ConversationEvent::ResponseUpdated { .. }
                    | ConversationEvent::ResponsesChanged
            ) {
                report.reload();
            }
        });
        let is_draft =
            Memo::new(move |_| ready(versions).iter().any(|it| it.draft && Some(it.version) == shown.get()));
        let newest = Memo::new(move |_| versions.items().into_iter().next());
        Self {
            context,
            versions,
            choice,
            shown,
            newest,
            report,
            is_draft,
            is_editing: RwSignal::default(),
            language: RwSignal::default(),
            task: Task::new(),
        }
    }

    fn newest_is(self, status: ReportStatus) -> bool {
        self.newest.get().is_some_and(|newest| newest.status == status)
    }

    fn make_button(self, class: &'static str, label: &'static str) -> AnyView {
        let make = move |_| {
            let new = NewReport {
                language: Some(self.language.get()).filter(|tag| !tag.is_empty()),
                draft: Some(true),
            };
            self.task.act(api::post(self.context.api("/reports")).json(&new), move |_: ReportVersion| {
                self.choice.set(String::new());
                self.versions.reload();
            });
        };
        let busy = move || self.task.busy() || self.newest_is(ReportStatus::Running);
        view! {
            <div class="row make-report">
                {translations::report_language(self.context, self.language)}
                <button class=class disabled=busy on:click=make>{label}</button>
            </div>
        }
        .into_any()
    }
}

fn read(context: ConversationContext, version: impl Fn() -> Option<i64> + 'static) -> Load<Report> {
    Load::new(move || Some(api::get(context.api(&format!("/reports/{}", version()?)))))
}

fn ready(versions: Load<Page<ReportVersion>>) -> Vec<ReportVersion> {
    versions.items().into_iter().filter(|version| version.status == ReportStatus::Ready).collect()
}

pub fn section(context: ConversationContext) -> AnyView {
    let reports = Reports::new(context);
    let any = Memo::new(move |_| reports.shown.get().is_some());
    let content = move || {
        view! {
            {move || any.get().then(|| untrack(|| toolbar(reports)))}
            {progress(reports)}
            {move || if any.get() { untrack(|| paper(reports)) } else { none_yet(reports) }}
        }
        .into_any()
    };
    view! { <section class="stack" aria-label=t!("common-report")>{reports.versions.show_once(content)}</section> }
        .into_any()
}

/// The server has sanitised the HTML, and serves its stylesheet.
fn paper(reports: Reports) -> AnyView {
    let page = |report: Report| {
        view! { <div class="card report-paper" inner_html=report.html.unwrap_or_default() /> }.into_any()
    };
    let edited = Memo::new(move |_| {
        reports.shown.get().filter(|_| reports.is_editing.get() && reports.is_draft.get())
    });
    let body = move || match edited.get() {
        Some(version) if !GUEST_BUILD => untrack(|| draft::editor(reports.context, version)),
        _ => untrack(|| reports.report.show(page)),
    };
    view! { <link rel="stylesheet" href="/api/report.css" /> {body} }.into_any()
}

fn progress(reports: Reports) -> AnyView {
    let failed = read(reports.context, move || {
        Some(reports.newest.get()?.version).filter(|_| reports.newest_is(ReportStatus::Failed))
    });
    let running = || {
        view! { <div class="card stack tight no-print" role="status"><p>{t!("result-writing-report")}</p><progress aria-label=t!("common-report") /></div> }
    };
    let failure = |report: Report| {
        let sentence = t!(
            "result-version-version-could-not",
            version = report.version,
            reason = report.reason.unwrap_or_default()
        );
        view! { <div class="no-print"><Notice tone=Tone::Bad>{sentence}</Notice></div> }
    };
    view! { {move || reports.newest_is(ReportStatus::Running).then(running)} {move || failed.value().map(failure)} }.into_any()
}

fn none_yet(reports: Reports) -> AnyView {
    let context = reports.context;
    if reports.newest_is(ReportStatus::Running)
        || context.is_decide() && !(context.is_closed() && context.is_facilitator())
    {
        return ().into_any();
    }
    let text = match (context.is_decide(), context.is_facilitator()) {
        (true, _) => {
            t!("result-report-puts-ranking-turnout")
        }
        (false, true) => {
            t!("result-report-sums-up-themes")
        }
        (false, false) => {
            t!("result-when-facilitator-publishes-report")
        }
    };
    let actions = if context.is_facilitator() {
        view! { {reports.make_button("button primary", t!("result-make-report"))} {exports(reports)} }
            .into_any()
    } else {
        view! { <a class="button" href=context.href("understand")>{t!("result-see-themes")}</a> }.into_any()
    };
    view! { <div class="card no-print"><Empty icon=Icon::Document title=t!("result-no-report-yet") text>{actions}</Empty></div> }.into_any()
}

fn toolbar(reports: Reports) -> AnyView {
    let context = reports.context;
    let option = |ready: ReportVersion| {
        let (version, time) = (ready.version, language::date_and_time(ready.created_at));
        let label = match ready.draft {
            true => t!("result-draft-and-time", version, time),
            false => t!("common-version-and-time", version, time),
        };
        (version.to_string(), label)
    };
    let options = Signal::derive(move || ready(reports.versions).into_iter().map(option).collect());
    let sharing = RwSignal::new(false);
    let for_facilitators = move || {
        view! {
            {exports(reports)}
            <button class="button" class:primary=move || reports.is_draft.get() on:click=move |_| sharing.set(true)>{Icon::Link.view()} {t!("result-share-report")}</button>
            {reports.make_button("button", t!("result-make-new-version"))}
        }
    };
    view! {
        <div class="row report-tools no-print">
            <Select label=t!("result-report-version") value=reports.choice options />
            <span class="grow wide-only" />
            <button class="button" on:click=|_| _ = window().print()>{Icon::Print.view()} {t!("common-print")}</button>
            {move || context.is_facilitator().then(for_facilitators)}
        </div>
        {move || match reports.is_draft.get() {
            true if !GUEST_BUILD => Some(draft::notice(reports.is_editing)),
            _ => (!context.is_decide() && !context.viewer.get().guest).then(|| next_step(reports)),
        }}
        <Dialog open=sharing title=t!("result-share-report") wide=true>{reports.shown.get().filter(|_| !GUEST_BUILD).map(|version| links::links(context, version, reports.is_draft.into()))}</Dialog>
    }
    .into_any()
}

fn next_step(reports: Reports) -> AnyView {
    let context = reports.context;
    let href = move || {
        let (hive, version) =
            (context.conversation.read().hive_slug.clone(), reports.shown.get().unwrap_or_default());
        format!("/hives/{hive}/conversations/new?source={}&version={version}", context.id)
    };
    view! {
        <div class="notice accent row spread no-print">
            <p>{t!("result-ready-to-choose-what")}</p>
            <a class="button primary" href=href>{t!("result-start-decide-conversation")}</a>
        </div>
    }
    .into_any()
}

fn exports(reports: Reports) -> AnyView {
    let context = reports.context;
    let item = move |label: &'static str, file: &'static str, version: Option<i64>| {
        view! { <MenuItem icon=Icon::Download label on_select=move || context.export(file, version) /> }
    };
    let of_report = move |version| {
        (
            item(t!("result-report-as-word"), "report.docx", Some(version)),
            item(t!("result-report-as-html"), "report.html", Some(version)),
            item(t!("result-report-as-markdown"), "report.md", Some(version)),
        )
    };
    let face = view! { {Icon::Download.view()} {t!("result-export")} }.into_any();
    view! {
        <Menu class="button" face>
            {reports.shown.get().map(of_report)}
            {(!context.is_decide()).then(|| item(t!("result-analysis-as-excel"), "analysis.xlsx", None))}
            {item(if context.is_decide() { t!("result-proposals-as-csv") } else { t!("result-responses-as-csv") }, "responses.csv", None)}
            {(!context.is_decide()).then(|| item(t!("result-participants-as-csv"), "participants.csv", None))}
        </Menu>
    }
    .into_any()
}
