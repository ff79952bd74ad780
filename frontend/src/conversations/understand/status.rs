//! Where the analysis stands: waiting, at work or failed, and by what method.

use leptos::prelude::*;
use waggle_core::analysis::{Analysis, AnalysisStatus, Method, Progress, RunAnalysis, Stage};

use super::findings::Findings;
use crate::api::{self, Done, Task};
use crate::conversations::ConversationContext;
use crate::language;
use crate::ui::{self, Icon, Notice, Tone};

#[derive(Clone, Default, PartialEq)]
enum State {
    #[default]
    Showing,
    Waiting(String),
    /// There is no earlier result to look at meanwhile, or it only stands in for a model that is on its way.
    FirstRun,
    Failed(String),
}

fn state(analysis: &Analysis) -> State {
    let reason = || analysis.reason.clone().unwrap_or_default();
    match analysis.status {
        AnalysisStatus::Failed => State::Failed(reason()),
        _ if analysis
            .progress
            .as_ref()
            .is_some_and(|progress| matches!(progress.stage, Stage::Downloading | Stage::Stances)) =>
        {
            State::FirstRun
        }
        _ if !analysis.themes.is_empty() => State::Showing,
        AnalysisStatus::Running => State::FirstRun,
        AnalysisStatus::Waiting if analysis.progress.is_some() => State::FirstRun,
        AnalysisStatus::Waiting => State::Waiting(reason()),
        AnalysisStatus::Ready => State::Showing,
    }
}

pub fn notice(context: ConversationContext, findings: Findings) -> AnyView {
    let (state, task) = (findings.part(state), Task::new());
    let retry = move |_| {
        let run =
            RunAnalysis { group_count: findings.analysis.with(|analysis| analysis.group_count).flatten() };
        task.act(api::post(context.api("/analysis")).json(&run), move |_: Done| findings.analysis.reload());
    };
    let retry = move || view! { <button class="button small" on:click=retry>{Icon::Refresh.view()} {t!("common-try-again")}</button> };
    (move || match state.get() {
        State::Showing => ().into_any(),
        State::Waiting(reason) => view! { <Notice>{reason}</Notice> }.into_any(),
        State::FirstRun => first_run(findings),
        State::Failed(reason) => view! {
            <Notice tone=Tone::Bad>
                <div class="row spread"><p>{t!("understand-analysis-failed")} " " {reason}</p> {move || context.is_facilitator().then(retry)}</div>
            </Notice>
        }
        .into_any(),
    })
    .into_any()
}

fn doing(progress: Option<Progress>) -> String {
    let Some(Progress { stage, done, total }) = progress else {
        return t!("understand-looking-for-themes").to_owned();
    };
    let work = match stage {
        Stage::Downloading => t!("understand-downloading-language-model-which"),
        Stage::Embedding | Stage::Stances => t!("understand-reading-responses"),
        Stage::Themes => t!("understand-looking-for-themes"),
        Stage::Groups => t!("understand-looking-for-opinion-groups"),
    };
    if done == 0 {
        work.to_owned()
    } else {
        [work, &language::percent(done as usize, total as usize)].join(" ")
    }
}

fn first_run(findings: Findings) -> AnyView {
    let progress = findings.part(|analysis| analysis.progress.clone());
    let share = move || {
        progress
            .get()
            .filter(|progress| progress.done > 0)
            .map(|progress| (100 * progress.done / progress.total.max(1)).to_string())
    };
    view! {
        <div class="card stack tight">
            <p>{move || doing(progress.get())}</p>
            <progress max="100" value=share aria-label=t!("understand-analysis") />
        </div>
    }
    .into_any()
}

/// How fresh the result is.
pub fn freshness(findings: Findings) -> AnyView {
    let fresh = findings.part(|analysis| {
        let updating =
            analysis.status != AnalysisStatus::Failed && (analysis.stale || analysis.progress.is_some());
        (analysis.updated_at, updating)
    });
    (move || match fresh.get() {
        (None, _) => ().into_any(),
        (Some(_), true) => view! { <span class="hint wide-only">{t!("understand-updating")}</span> }.into_any(),
        (Some(time), false) => {
            view! { <span class="hint wide-only">{rich!("understand-updated-ago", ago = ui::ago(time))}</span> }.into_any()
        }
    })
    .into_any()
}

/// Grouping by shared words is much weaker, so that is said more loudly.
pub fn method(findings: Findings) -> AnyView {
    let method = findings.part(|analysis| analysis.method.zip(analysis.method_note.clone()));
    (move || match method.get() {
        Some((Method::Lexical, note)) => view! { <Notice tone=Tone::Warning>{note}</Notice> }.into_any(),
        Some((Method::Embedding, note)) => view! { <p class="hint">{note}</p> }.into_any(),
        None => ().into_any(),
    })
    .into_any()
}
