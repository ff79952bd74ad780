//! A report in brief, with a button that opens all of it.

use leptos::prelude::*;
use waggle_core::reports::ReportPreview;

use crate::language;
use crate::ui::{Dialog, Icon};

/// `onward` stands beside that button.
pub(super) fn report_card(report: ReportPreview, onward: AnyView) -> AnyView {
    let ReportPreview { title, summary, html, version, created_at, .. } = report;
    let (open, heading) = (RwSignal::new(false), title.clone());
    view! {
        <section class="card report-card" aria-label=t!("conversation-linked-report")>
            <p class="hint row">{Icon::Document.view()} {t!("conversation-report-version-version-date", version, date = language::date(created_at))}</p>
            <h2 dir="auto">{heading}</h2>
            <p class="small muted clamp" dir="auto">{summary}</p>
            <div class="row small">
                <button class="link" type="button" on:click=move |_| open.set(true)>{t!("conversation-read-report")}</button>
                {onward}
            </div>
            <Dialog open title wide=true>
                <link rel="stylesheet" href="/api/report.css" />
                // The server built this from an allow-list of tags.
                <div inner_html=html.clone() />
            </Dialog>
        </section>
    }
    .into_any()
}
