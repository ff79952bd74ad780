//! What will run: an action as a table, an approver's edits as a diff, and the form in which they are made.

use leptos::prelude::*;
use waggle_core::decisions::{Action, Arguments, Decision};
use waggle_core::text::diff_line;

use super::Shown;
use crate::api::{ApiError, Task};
use crate::language;
use crate::logic::action::{as_typed, is_diff, retyped, shown, visible};
use crate::ui::{Form, Submit};

fn line(style: &str, text: String) -> AnyView {
    view! { <span class=format!("diff-line {style}")>{text} "\n"</span> }.into_any()
}

fn value(text: String) -> AnyView {
    match is_diff(&text) {
        true => text.lines().map(|one| line(diff_line(one), one.into())).collect_view().into_any(),
        false => text.into_any(),
    }
}

fn row(name: &str, content: AnyView) -> AnyView {
    view! { <div><dt>{visible(name)}</dt><dd><pre>{content}</pre></dd></div> }.into_any()
}

/// With what `edited` takes out and puts in, where it differs.
pub(super) fn table(action: &Action, edited: Option<&Arguments>) -> AnyView {
    let (before, after) = (&action.arguments, edited.unwrap_or(&action.arguments));
    let names = before.keys().chain(after.keys().filter(|name| !before.contains_key(*name)));
    let rows = names.map(|name| match (before.get(name), after.get(name)) {
        (Some(old), Some(new)) if old == new => row(name, value(shown(name, old))),
        (old, new) => {
            let side = |style, sign, value: Option<_>| {
                value.map(|value| line(style, format!("{sign} {}", shown(name, value))))
            };
            row(name, (side("taken", '−', old), side("added", '+', new)).into_any())
        }
    });
    view! { <dl class="action-table" dir="ltr">{rows.collect_view()}</dl> }.into_any()
}

/// Once it is answered, it shows what the answer is about.
pub(super) fn panel(shown: Shown) -> AnyView {
    let parts = Memo::new(move |_| {
        let Decision { action, answer, execution, .. } = &*shown.decision.read();
        Some((action.clone()?, answer.clone().unwrap_or_default(), execution.clone()))
    });
    let panel = move || {
        let (action, answer, execution) = parts.get()?;
        let digest = answer.action_digest.unwrap_or_else(|| action.digest.clone());
        let ran = execution.map(|run| {
            let time = language::date_and_time(run.finished_at.unwrap_or(run.started_at));
            match run.exit_status {
                Some(status) => ("good", status != 0, t!("action-exited", status = status.to_string(), time)),
                None => ("calm", false, t!("action-started", time)),
            }
        });
        Some(view! {
            <div class="action">
                <p class="row">
                    <span class="hint">{t!("action-label")}</span> <strong class="grow action-name">{visible(&action.name)}</strong>
                    <code class="hint" title=format!("SHA-256 {digest}")>{digest.chars().take(12).collect::<String>()}</code>
                </p>
                {table(&action, answer.arguments.as_ref())}
                {ran.map(|(tone, failed, words)| view! { <p role="status"><span class=format!("badge {}", if failed { "bad" } else { tone })>{words}</span></p> })}
            </div>
        })
    };
    panel.into_any()
}

pub(super) fn editor(action: Action, approve: impl Fn(Arguments) + 'static) -> AnyView {
    let task = Task::new();
    let fields: Vec<_> = action
        .arguments
        .iter()
        .map(|(name, value)| (name.clone(), value.clone(), RwSignal::new(as_typed(value))))
        .collect();
    let field = |&(ref name, _, typed): &(String, _, RwSignal<String>)| {
        let rows = typed.read_untracked().lines().count().clamp(1, 12);
        view! {
            <label class="field">
                <span class="label">{visible(name)}</span>
                <textarea class="input action-field" dir="ltr" rows=rows spellcheck="false" autocapitalize="off" bind:value=typed />
            </label>
        }
    };
    let inputs = fields.iter().map(field).collect_view();
    let edited = Memo::new(move |_| -> Result<Arguments, String> {
        fields
            .iter()
            .map(|(name, before, typed)| {
                Ok((name.clone(), retyped(before, &typed.read()).ok_or_else(|| name.clone())?))
            })
            .collect()
    });
    let send = move || match edited.get() {
        Ok(arguments) => approve(arguments),
        Err(name) => task.fail(ApiError::invalid(&t!("action-not-json", name))),
    };
    view! {
        <Form task on_submit=send>
            {inputs}
            <div class="action"><p class="hint">{t!("action-as-edited")}</p>{move || edited.get().ok().map(|edited| table(&action, Some(&edited)))}</div>
            <Submit task label=t!("action-approve-edited") />
        </Form>
    }
    .into_any()
}
