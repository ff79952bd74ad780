//! Why a message got an offer or none: its two analyses, check by check.

use std::time::Duration;

use leptos::prelude::*;
use waggle_core::ids::MessageId;
use waggle_core::research::admission::Check;
use waggle_core::research::{AnalysisKind, Diagnostics, DiagnosticsStatus, MessageAnalysis};

use super::{Research, button};
use crate::api::{self, Load, Task};
use crate::ui::{Icon, MenuItem};
use crate::{browser, language};

/// For the menu of a person's message. It shows only where the server analyses messages.
pub fn analysis_item(id: MessageId) -> Option<AnyView> {
    let research = Research::current();
    let examine = move || {
        research.examined.set(Some(id));
        research.examining.set(true);
    };
    research.server_analyses().then(|| {
        view! { <MenuItem icon=Icon::Info label=t!("research-show-analysis") on_select=examine /> }.into_any()
    })
}

pub(super) fn view(research: Research) -> Option<AnyView> {
    let path = format!("/api/messages/{}/analysis", research.examined.get_untracked()?);
    let (load, task) = (Load::<MessageAnalysis>::get(&path), Task::new());
    let waits = |it: &MessageAnalysis| {
        [&it.research, &it.decision].into_iter().flatten().any(|one| one.status == DiagnosticsStatus::Pending)
    };
    browser::every(Duration::from_secs(1), move || {
        _ = untrack(|| load.with(waits)).filter(|&waits| waits).map(|_| load.reload())
    });
    Some(load.show(move |analysis| {
        let both = [
            (AnalysisKind::Research, t!("research-research"), analysis.research),
            (AnalysisKind::Decision, t!("research-decision"), analysis.decision),
        ];
        let section = |(kind, title, one): (_, _, Option<Diagnostics>)| {
            let retry = format!("{path}/{kind}/retry");
            let retry =
                button("", t!("common-retry"), move || task.act(api::post(&retry), move |now| load.set(now)));
            let body = one.map_or_else(
                || view! { <p class="muted">{t!("research-not-analysed")}</p> }.into_any(),
                |one| details(one, retry),
            );
            view! { <section class="stack tight"><h3>{title}</h3> {body}</section> }
        };
        both.into_iter().map(section).collect_view().into_any()
    }))
}

fn outcome(one: &Diagnostics) -> &'static str {
    match (one.status, one.outcome.as_deref().unwrap_or_default()) {
        (DiagnosticsStatus::Pending, _) => t!("research-waiting-to-be-analysed"),
        (DiagnosticsStatus::Failed, _) => t!("research-this-analysis-failed"),
        (_, "withheld") => t!("research-no-offer"),
        (_, "offered" | "offered_again" | "hidden") => t!("research-it-made-offer"),
        (_, "follow_up") => t!("research-it-made-follow-up"),
        (_, "refreshed") => t!("research-it-changed-brief-of"),
        (_, "addition") => t!("research-it-suggested-addition-to"),
        (_, "unchanged") => t!("research-it-adds-nothing-to"),
        (_, "none") => t!("research-it-changed-no-thread"),
        _ => t!("research-it-changed-thread"),
    }
}

fn details(one: Diagnostics, retry: AnyView) -> AnyView {
    let sentence = format!("{} {}", outcome(&one), one.reason.unwrap_or_default());
    let row = |check: &Check| {
        let (class, verdict) = if check.passed {
            ("badge good", t!("research-met"))
        } else {
            ("badge bad", t!("research-not-met"))
        };
        let name = t!("research-check-name", check = check.name);
        let bound = match check.min {
            Some(min) => t!("research-at-least-bound", bound = language::decimal(min)),
            None => t!("research-at-most-bound", bound = language::decimal(check.max.unwrap_or(1.0))),
        };
        let cells = [name, language::decimal(check.rounded()), bound].map(|cell| view! { <td>{cell}</td> });
        view! { <tr>{Vec::from(cells)} <td><span class=class>{verdict}</span></td></tr> }
    };
    let heads = Vec::from(
        [t!("research-check"), t!("research-score"), t!("research-bound"), t!("research-result")]
            .map(|head| view! { <th>{head}</th> }),
    );
    let rows = one.checks.iter().map(row).collect_view();
    let table = (!one.checks.is_empty()).then(
        || view! { <table class="table checks"><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table> },
    );
    let uncalibrated = one.uncalibrated.then(|| t!("research-uncalibrated-scores").to_owned());
    let facts = [
        one.model,
        uncalibrated,
        one.question_set,
        one.policy,
        one.duration_ms.map(|ms| t!("research-milliseconds", ms)),
    ];
    view! {
        <p>{sentence}</p>
        {table}
        <p class="hint">{Vec::from_iter(facts.into_iter().flatten()).join(" · ")}</p>
        <div class="row">{(one.status == DiagnosticsStatus::Failed).then_some(retry)}</div>
    }
    .into_any()
}
