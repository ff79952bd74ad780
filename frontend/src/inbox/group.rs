//! Putting a question to the group, and how that vote stands.

use leptos::prelude::*;
use waggle_core::decisions::DecisionKind;
use waggle_core::escalation::{EscalationStatus, EscalationTarget, NewEscalation};
use waggle_core::rooms::Room;
use waggle_core::{Page, paths};

use super::Shown;
use crate::api::{self, ApiError, Done, Load, Task};
use crate::conversations::{HurdleFields, deadline_field};
use crate::hives::HiveContext;
use crate::ui::{self, Check, Choice, Choices, Dialog, Form, Icon, Notice, Select, Submit, Tone};

fn targets() -> Vec<Choice<EscalationTarget>> {
    vec![
        Choice(
            EscalationTarget::Conversation,
            t!("common-quadratic-vote"),
            t!("inbox-secret-people-spend-credits"),
        ),
        Choice(EscalationTarget::Poll, t!("inbox-poll-in-room"), t!("inbox-quick-one-click-each")),
    ]
}

pub(super) fn button(shown: Shown) -> AnyView {
    let (open, is_theirs) = (RwSignal::new(false), shown.is_theirs());
    let offered = Memo::new(move |_| is_theirs.get() && !super::is_with_the_group(&shown.decision.read()));
    let button = move || {
        view! { <button class="button quiet" type="button" on:click=move |_| open.set(true)>{Icon::People.view()} {t!("inbox-put-to-group")}</button> }
    };
    view! { {move || offered.get().then(button)} <Dialog open title=t!("inbox-put-it-to-group")>{form(shown, open)}</Dialog> }.into_any()
}

fn form(shown: Shown, open: RwSignal<bool>) -> AnyView {
    let (task, to) = (Task::new(), RwSignal::new(EscalationTarget::Conversation));
    let (room, deadline, secret) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(false));
    let rooms = Load::<Page<Room>>::all(HiveContext::current().api("/rooms"));
    let names = Signal::derive(move || {
        rooms.items().into_iter().map(|room| (room.id.to_string(), room.name)).collect::<Vec<_>>()
    });
    let hurdles = HurdleFields { quorum: RwSignal::default(), threshold: RwSignal::default() };
    let start = move || {
        let (quorum, threshold) = hurdles.values();
        let room_id = room.get().parse().ok().or(rooms.items().first().map(|first| first.id));
        if to.get() == EscalationTarget::Poll && room_id.is_none() {
            return task.fail(ApiError::invalid(t!("inbox-poll-needs-room-make")));
        }
        let new = NewEscalation {
            to: to.get(),
            room_id,
            closes_at: ui::time::from_input(&deadline.get()),
            secret: Some(secret.get()),
            quorum,
            threshold,
        };
        task.run(api::post(shown.api("/escalate")).json(&new), move |_: Done| {
            shown.refresh.run(());
            open.set(false);
        });
    };
    let for_a_poll = move || {
        view! {
            <Select label=t!("inbox-room") value=room options=names />
            <Check label=t!("inbox-secret") value=secret hint=t!("inbox-anonymous-with-results-hidden") />
        }
    };
    let how = match shown.decision.read_untracked().kind {
        DecisionKind::Text => view! { <p>{t!("inbox-people-propose-answers-and")}</p> }.into_any(),
        _ => view! { <Choices label=t!("inbox-how") value=to options=targets() /> }.into_any(),
    };
    view! {
        <Form task on_submit=start>
            <p class="muted">{if shown.decision.read_untracked().takes_votes_as_advice() { t!("approval-vote-advises") } else { t!("inbox-winner-becomes-answer-and") }}</p>
            {how}
            {move || (to.get() == EscalationTarget::Poll).then(for_a_poll)}
            {hurdles.view()}
            {deadline_field(deadline)}
            <Submit task label=t!("inbox-start-vote") />
        </Form>
    }
    .into_any()
}

/// While the question is open: that the group is voting, or why its vote gave no answer.
pub(super) fn progress(shown: Shown) -> AnyView {
    let is_open = shown.is_open();
    let latest = Memo::new(move |_| shown.decision.read().escalation.clone().filter(|_| is_open.get()));
    let notice = move || {
        let latest = latest.get()?;
        let (tone, text, link) = match latest.status {
            EscalationStatus::Open if shown.decision.read().takes_votes_as_advice() => {
                (Tone::Plain, t!("approval-vote-advises"), t!("common-go-to-vote"))
            }
            EscalationStatus::Advisory => (Tone::Plain, t!("approval-vote-advised"), t!("inbox-see-count")),
            EscalationStatus::Open => {
                (Tone::Plain, t!("inbox-group-is-voting-answer"), t!("common-go-to-vote"))
            }
            EscalationStatus::Tied => (Tone::Warning, t!("inbox-vote-was-tie-so"), t!("inbox-see-count")),
            EscalationStatus::NoVotes => {
                (Tone::Warning, t!("inbox-nobody-voted-so-this"), t!("inbox-see-vote"))
            }
            EscalationStatus::NoQuorum => {
                (Tone::Warning, t!("inbox-too-few-voted-so"), t!("inbox-see-count"))
            }
            EscalationStatus::NoWinner => (Tone::Warning, t!("inbox-no-winner-so"), t!("inbox-see-count")),
            EscalationStatus::Removed => (Tone::Warning, t!("inbox-vote-was-deleted-so"), ""),
            EscalationStatus::Answered | EscalationStatus::Overtaken => return None,
        };
        let link =
            (latest.path != paths::decision(shown.id)).then(|| view! { <a href=latest.path>{link}</a> });
        Some(view! { <Notice tone>{text} " " {link}</Notice> })
    };
    notice.into_any()
}
