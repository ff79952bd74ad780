//! Where a decision stands: its lamp, who asked, whether its agent is away, and how it ended.

use leptos::prelude::*;
use waggle_core::decisions::{Decision, DecisionStatus, GroupMode, ResolutionKind};

use super::{Shown, href, lamp_of};
use crate::logic::{lamp::Lamp, words};
use crate::ui::{self, Ago, Icon, Notice, Tone};

pub(super) fn lamp(decision: &Decision) -> AnyView {
    let lamp = lamp_of(decision);
    let (icon, state) = match (lamp, &decision.resolution) {
        (Lamp::AgentsTurn, _) => (Icon::Clock, format!("Awaiting {}", decision.assigned_to)),
        (Lamp::GroupsTurn, _) => (Icon::People, "With the group".to_owned()),
        (_, None) => (Icon::Person, "Your turn".to_owned()),
        (_, Some(ended)) => (
            if decision.answer.is_some() { Icon::Check } else { Icon::Close },
            words::capitalised(ended.kind.as_str()),
        ),
    };
    let text =
        if decision.blocking && lamp != Lamp::Settled { format!("Blocking · {state}") } else { state };
    let class = format!("badge lamp {}", lamp.colour(decision.blocking));
    view! { <span class=class>{icon.view()} <span class="truncate">{text}</span></span> }.into_any()
}

pub(super) fn byline(shown: Shown) -> AnyView {
    let Decision { asked_by, created_at, parent_id, group_mode, .. } = shown.decision.get_untracked();
    let group = group_mode.map(|mode| match mode {
        GroupMode::Independent => " · one of a set",
        GroupMode::AllRequired => " · one of a set that needs every answer",
    });
    let is_open = shown.is_open();
    let expiry = move || {
        let decision = shown.decision.read();
        decision
            .expires_at
            .filter(|_| is_open.get() && !super::is_with_the_group(&decision))
            .map(|at| format!(" · expires {}", ui::date_and_time(at)))
    };
    view! {
        <div class="row decision-byline">
            <span class="lamp-place" role="status">{move || lamp(&shown.decision.read())}</span>
            <span class="hint">
                <bdi>{asked_by.name}</bdi> {format!(" ({}) · ", asked_by.kind)} <Ago time=created_at /> {group} {expiry}
                {parent_id.map(|parent| view! { " · " <a href=href(parent)>"follows an earlier question"</a> })}
            </span>
        </div>
    }
    .into_any()
}

pub(super) fn away(shown: Shown) -> AnyView {
    let notice = move || {
        let decision = shown.decision.read();
        let (role, since) = (decision.assigned_to.clone(), decision.assignee_checked_in_at);
        let since = since.map_or_else(
            || "has never checked in".to_owned(),
            |at| format!("last checked in {}", ui::date_and_time(at)),
        );
        decision.orphaned.then(|| {
            view! { <Notice><bdi>{role}</bdi> {format!(" is away: it {since}. This waits for the next agent in that role.")}</Notice> }
        })
    };
    notice.into_any()
}

pub(super) fn outcome(decision: &Decision) -> Option<AnyView> {
    let ended = decision.resolution.as_ref()?;
    let tally = decision.answer.as_ref().and_then(|answer| answer.tally.as_ref());
    let by = ended
        .by_name
        .as_deref()
        .or(tally.map(|_| "the group"))
        .map(|name| format!(" by {name}"))
        .unwrap_or_default();
    let fate = match (decision.status, decision.released_at) {
        _ if ended.kind == ResolutionKind::Withdrawn => "",
        (DecisionStatus::Acked, _) => " The agent has it.",
        (_, None) => " The agent gets it when the rest of the set is settled.",
        (_, Some(_)) => " The agent has yet to confirm it.",
    };
    let line =
        format!("{}{by}, {}.{fate}", words::capitalised(ended.kind.as_str()), ui::date_and_time(ended.at));
    let (answer, note) =
        (decision.answer_in_words(), decision.answer.as_ref().and_then(|answer| answer.note.clone()));
    let tally = tally.map(crate::log::tally);
    let removal = decision.removal.as_ref().map(|removal| format!(" {} removed its text.", removal.by_name));
    let tone = if answer.is_some() { Tone::Good } else { Tone::Plain };
    let notice = view! {
        <Notice tone>
            <p class="written" dir="auto"><strong>{answer.unwrap_or_else(|| "No answer".to_owned())}</strong></p>
            {note.map(|note| view! { <p class="written" dir="auto">{note}</p> })}
            {tally}
            <p class="hint">{line} {removal}</p>
        </Notice>
    };
    Some(notice.into_any())
}
