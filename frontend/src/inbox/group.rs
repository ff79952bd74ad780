//! Putting a question to the group, and how that vote stands.

use leptos::prelude::*;
use waggle_core::decisions::DecisionKind;
use waggle_core::escalation::{EscalationStatus, EscalationTarget, NewEscalation};
use waggle_core::rooms::Room;
use waggle_core::{Page, Refusal};

use super::Shown;
use crate::api::{self, Done, Load, Task};
use crate::conversations::deadline_field;
use crate::hives::HiveContext;
use crate::ui::{self, Check, Choice, Choices, Dialog, Form, Icon, Notice, Select, Submit, Tone};

const TARGETS: &[Choice<EscalationTarget>] = &[
    Choice(
        EscalationTarget::Conversation,
        "Quadratic vote",
        "Secret. People spend credits, so it weighs how much they care.",
    ),
    Choice(EscalationTarget::Poll, "Poll in a room", "Quick. One click each, in the chat."),
];

pub(super) fn button(shown: Shown) -> AnyView {
    let (open, is_open) = (RwSignal::new(false), shown.is_open());
    let offered = Memo::new(move |_| is_open.get() && !super::is_with_the_group(&shown.decision.read()));
    let button = move || {
        view! { <button class="button quiet" type="button" on:click=move |_| open.set(true)>{Icon::People.view()} "Put to the group"</button> }
    };
    view! { {move || offered.get().then(button)} <Dialog open title="Put it to the group">{form(shown, open)}</Dialog> }.into_any()
}

fn form(shown: Shown, open: RwSignal<bool>) -> AnyView {
    let (task, to) = (Task::new(), RwSignal::new(EscalationTarget::Conversation));
    let (room, deadline, secret) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(false));
    let rooms = Load::<Page<Room>>::all(HiveContext::current().api("/rooms"));
    let names = Signal::derive(move || {
        rooms.items().into_iter().map(|room| (room.id.to_string(), room.name)).collect::<Vec<_>>()
    });
    let start = move || {
        let room_id = room.get().parse().ok().or(rooms.items().first().map(|first| first.id));
        if to.get() == EscalationTarget::Poll && room_id.is_none() {
            return task.fail(Refusal::invalid("roomId", "A poll needs a room. Make one under Rooms first."));
        }
        let new = NewEscalation {
            to: to.get(),
            room_id,
            closes_at: ui::time::from_input(&deadline.get()),
            secret: Some(secret.get()),
        };
        task.run(api::post(shown.api("/escalate")).json(&new), move |_: Done| {
            shown.refresh.run(());
            open.set(false);
        });
    };
    let for_a_poll = move || {
        view! {
            <Select label="Room" value=room options=names />
            <Check label="Secret" value=secret hint="Anonymous, with the results hidden until it closes." />
        }
    };
    let how = match shown.decision.read_untracked().kind {
        DecisionKind::Text => {
            view! { <p>"People propose answers, and choose between them in a quadratic vote."</p> }.into_any()
        }
        _ => view! { <Choices label="How" value=to options=TARGETS /> }.into_any(),
    };
    view! {
        <Form task on_submit=start>
            <p class="muted">"The winner becomes the answer, and the agent is woken. After a tie or no votes, it comes back to you."</p>
            {how}
            {move || (to.get() == EscalationTarget::Poll).then(for_a_poll)}
            {deadline_field(deadline)}
            <Submit task label="Start the vote" />
        </Form>
    }
    .into_any()
}

/// While the question is open: that the group is voting, or why its vote gave no answer.
pub(super) fn standing(shown: Shown) -> AnyView {
    let is_open = shown.is_open();
    let latest = Memo::new(move |_| shown.decision.read().escalation.clone().filter(|_| is_open.get()));
    let notice = move || {
        let latest = latest.get()?;
        let (tone, text, link) = match latest.status {
            EscalationStatus::Open => {
                (Tone::Plain, "The group is voting. An answer given here comes first. ", "Go to the vote")
            }
            EscalationStatus::Tied => {
                (Tone::Warning, "The vote was a tie, so this is yours again. ", "See the count")
            }
            EscalationStatus::NoVotes => {
                (Tone::Warning, "Nobody voted, so this is yours again. ", "See the vote")
            }
            EscalationStatus::NoQuorum => {
                (Tone::Warning, "Too few voted, so this is yours again. ", "See the count")
            }
            EscalationStatus::Removed => (Tone::Warning, "The vote was deleted, so this is yours again.", ""),
            EscalationStatus::Answered | EscalationStatus::Overtaken => return None,
        };
        let link = (latest.path != super::href(shown.id)).then(|| view! { <a href=latest.path>{link}</a> });
        Some(view! { <Notice tone>{text} {link}</Notice> })
    };
    notice.into_any()
}
