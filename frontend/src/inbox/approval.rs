//! How a guarded question stands: who has answered what, and who is missing.

use leptos::prelude::*;
use waggle_core::approvals::{Approval, ApprovalState};
use waggle_core::decisions::{Answer, Decision, DecisionKind};

use super::{Shown, action, status};
use crate::api::session::me;
use crate::language;
use crate::ui::{self, Icon, Notice, Tone};

pub(super) fn progress(shown: Shown, send: impl Fn(Answer) + Copy + Send + 'static) -> AnyView {
    let state = Memo::new(move |_| {
        let decision = shown.decision.read();
        decision.approval.clone().filter(|_| decision.resolution.is_none())
    });
    let panel = move || {
        let (state, decision) = (state.get()?, shown.decision.get_untracked());
        let given = state.given.iter().map(|one| given(&decision, &state, one, send)).collect_view();
        let standby = state.standby_at.map(|at| t!("approval-standby-at", time = language::deadline(at)));
        let is_passed_over = me().is_some_and(|me| decision.passes_over(me));
        let standing = match me().is_some_and(|me| decision.is_up_to(me)) {
            true => "",
            false if is_passed_over => t!("approval-passed-over"),
            false => t!("approval-not-yours"),
        };
        let refuse = move |_| send(Answer { approved: Some(false), ..Answer::default() });
        let may_say_no = is_passed_over && decision.kind == DecisionKind::Confirm;
        Some(view! {
            <div class="approval stack tight" role="status">
                {given}
                <p class="row hint">{Icon::Shield.view()} <span class="grow">{wanted(&state)} " " {standby} " " {standing}</span></p>
                {may_say_no.then(|| view! { <div><button class="button" on:click=refuse>{t!("approval-say-no")}</button></div> })}
                {state.is_stuck().then(|| view! { <Notice tone=Tone::Warning>{t!("approval-too-few")}</Notice> })}
            </div>
        })
    };
    panel.into_any()
}

fn wanted(state: &ApprovalState) -> String {
    let (count, names) = (state.needed, Vec::from_iter(state.missing.iter().map(|one| one.name.clone())));
    let answers = Vec::from_iter(state.given.iter().filter_map(|one| one.answer.as_ref()));
    match count {
        0 => t!("approval-confirm-again").into(),
        _ if answers.iter().any(|answer| !answer.agrees_with(answers[0])) => {
            t!("approval-answers-differ").into()
        }
        _ if names.is_empty() => t!("approval-needs-anyone", count),
        _ if names.len() <= count as usize => t!("approval-needs-all", names = language::list(&names)),
        _ => t!("approval-needs-some", count, names = language::list(&names)),
    }
}

/// A plain Yes has its button already. Any other answer can be joined from here.
fn given(
    decision: &Decision,
    state: &ApprovalState,
    one: &Approval,
    send: impl Fn(Answer) + 'static,
) -> AnyView {
    let answer = one.answer.clone().unwrap_or_default();
    let is_mine_too = |other: &Approval| {
        Some(other.user_id) == me() && other.answer.as_ref().is_some_and(|own| own.agrees_with(&answer))
    };
    let is_plain = answer.approved.is_some() && answer.arguments.is_none();
    let may_join =
        !is_plain && me().is_some_and(|me| decision.is_up_to(me)) && !state.given.iter().any(is_mine_too);
    let edits = decision
        .action
        .as_ref()
        .zip(answer.arguments.as_ref())
        .map(|(asked, edited)| action::table(asked, Some(edited)));
    let words = match edits {
        Some(_) => t!("approval-yes-with-edits").to_owned(),
        None => status::in_words(decision, &answer),
    };
    let (note, label) = (answer.note.clone(), t!("approval-agree-with", name = one.name));
    let join = move |_| send(Answer { note: None, ..answer.clone() });
    view! {
        <div class="approval-given">
            {ui::avatar(&one.name)}
            <div class="grow stack tight">
                <p class="written"><strong><bdi>{one.name.clone()}</bdi></strong> " · " <bdi>{words}</bdi></p>
                {note.map(|note| view! { <p class="hint written" dir="auto">{note}</p> })}
                {edits.map(|edits| view! { <div class="action">{edits}</div> })}
                {may_join.then(|| view! { <div><button class="button" on:click=join>{Icon::Check.view()} {label}</button></div> })}
            </div>
        </div>
    }
    .into_any()
}
