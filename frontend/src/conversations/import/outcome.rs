//! What an import would bring in, and what it would leave out.

use leptos::prelude::*;
use waggle_core::imports::{ImportResult, SkippedRows};

use crate::language;
use crate::ui::{Notice, Tone};

pub(super) fn verdict(
    ImportResult { imported, hidden, people, attributes_added, .. }: ImportResult,
) -> AnyView {
    if !attributes_added.is_empty() {
        let sentence =
            t!("import-these-responses-were-imported", attributes = language::list(&attributes_added));
        return view! { <Notice tone=Tone::Good>{sentence}</Notice> }.into_any();
    }
    let hidden = (hidden > 0).then(|| t!("import-count-of-them-in", count = hidden));
    view! {
        <Notice tone=if imported == 0 { Tone::Warning } else { Tone::Good }>
            {t!("import-responses-found", people, count = imported)} " " {hidden}
        </Notice>
    }
    .into_any()
}

pub(super) fn details(
    ImportResult { columns, skipped_by_reason, sample, notes, .. }: ImportResult,
) -> AnyView {
    view! {
        {notes.into_iter().map(|note| view! { <p class="small">{note}</p> }).collect_view()}
        {(!skipped_by_reason.is_empty()).then(|| left_out(skipped_by_reason))}
        <div class="stack tight">
            <p class="label clamp">{t!("import-read-from", columns = columns.join(" · "))}</p>
            <ul class="list small" aria-label=t!("import-first-responses")>
                {sample.into_iter().map(|text| view! { <li><p class="written clamp" dir="auto">{text}</p></li> }).collect_view()}
            </ul>
        </div>
    }
    .into_any()
}

fn left_out(groups: Vec<SkippedRows>) -> AnyView {
    let total =
        t!("import-count-row-left-out", count = groups.iter().map(|group| group.count).sum::<usize>());
    let group = |SkippedRows { reason, count, rows }| {
        let more = (count > rows.len()).then(|| t!("import-more-rows", count = count - rows.len()));
        let named: Vec<_> = rows.iter().map(ToString::to_string).chain(more).collect();
        view! {
            <li>
                <p><strong>{t!("import-count-rows", count)}</strong> " · " {reason}</p>
                <p class="hint">{t!("import-rows-listed", count, rows = language::list(&named))}</p>
            </li>
        }
    };
    view! {
        <div class="stack tight">
            <p class="label">{total.clone()}</p>
            <ul class="list small" aria-label=total>{groups.into_iter().map(group).collect_view()}</ul>
        </div>
    }
    .into_any()
}
