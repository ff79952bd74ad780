//! Where a decision stands: its lamp, who asked, whether its agent is away, and how it ended.

use leptos::prelude::*;
use waggle_core::decisions::{Answer, Decision, DecisionStatus, GroupMode, ResolutionKind};
use waggle_core::paths;

use super::{Shown, lamp_of};
use crate::language;
use crate::logic::lamp::Lamp;
use crate::ui::{Ago, Icon, Notice, Tone};

/// Whether it was answered, and not with No.
fn goes_ahead(decision: &Decision) -> bool {
    decision.answer.as_ref().is_some_and(|answer| answer.approved != Some(false))
}

pub(super) fn lamp(decision: &Decision) -> AnyView {
    let lamp = lamp_of(decision);
    let (icon, state) = match (lamp, &decision.resolution) {
        (Lamp::AgentsTurn, _) => (Icon::Clock, t!("inbox-awaiting-role", role = decision.assigned_to)),
        (Lamp::GroupsTurn, _) => (Icon::People, t!("inbox-with-group").to_owned()),
        (Lamp::OthersTurn, _) => (Icon::Shield, t!("approval-awaiting").to_owned()),
        (_, None) => (Icon::Person, t!("inbox-your-turn").to_owned()),
        (_, Some(ended)) => (
            if goes_ahead(decision) { Icon::Check } else { Icon::Close },
            t!("inbox-ended", how = ended.kind.as_str()),
        ),
    };
    let text = if decision.blocking && lamp != Lamp::Settled {
        [t!("common-blocking"), &state].join(" · ")
    } else {
        state
    };
    let class = format!("badge lamp {}", lamp.colour(decision.blocking));
    view! { <span class=class>{icon.view()} <span class="truncate">{text}</span></span> }.into_any()
}

pub(super) fn byline(shown: Shown) -> AnyView {
    let Decision { asked_by, created_at, parent_id, group_mode, .. } = shown.decision.get_untracked();
    let group = group_mode.map(|mode| match mode {
        GroupMode::Independent => (" · ", t!("inbox-one-of-set")),
        GroupMode::AllRequired => (" · ", t!("inbox-one-of-set-that")),
    });
    let is_open = shown.is_open();
    let expiry = move || {
        let decision = shown.decision.read();
        decision
            .expires_at
            .filter(|_| is_open.get() && !super::is_with_the_group(&decision))
            .map(|at| (" · ", t!("inbox-expires-time", time = language::deadline(at))))
    };
    view! {
        <div class="row decision-byline">
            <span class="lamp-place" role="status">{move || lamp(&shown.decision.read())}</span>
            <span class="hint">
                {t!("inbox-asker", name = asked_by.name, kind = asked_by.kind.as_str())} " · " <Ago time=created_at /> {group} {expiry}
                {parent_id.map(|parent| view! { " · " <a href=paths::decision(parent)>{t!("inbox-follows-earlier-question")}</a> })}
            </span>
        </div>
    }
    .into_any()
}

pub(super) fn away(shown: Shown) -> AnyView {
    let notice = move || {
        let decision = shown.decision.read();
        let (role, since) = (decision.assigned_to.clone(), decision.assignee_checked_in_at);
        let sentence = match since {
            Some(at) => t!("inbox-away-since", role, time = language::date_and_time(at)),
            None => t!("inbox-away-always", role),
        };
        decision.orphaned.then(|| view! { <Notice>{sentence}</Notice> })
    };
    notice.into_any()
}

pub(super) fn outcome(decision: &Decision) -> Option<AnyView> {
    let ended = decision.resolution.as_ref()?;
    let tally = decision.answer.as_ref().and_then(|answer| answer.tally.as_ref());
    let (how, time) = (ended.kind.as_str(), language::date_and_time(ended.at));
    let agreed: Vec<_> =
        decision.approval.iter().flat_map(|state| &state.given).map(|one| one.name.clone()).collect();
    let line = match (&ended.by_name, tally) {
        _ if agreed.len() > 1 => t!("inbox-ended-by", how, name = language::list(&agreed), time),
        (Some(name), _) => t!("inbox-ended-by", how, name, time),
        (None, Some(_)) => t!("inbox-answered-by-group-time", time),
        (None, None) => t!("inbox-ended-at", how, time),
    };
    let fate = match (decision.status, decision.released_at) {
        _ if ended.kind == ResolutionKind::Withdrawn => "",
        (DecisionStatus::Acked, _) => t!("inbox-agent-has-it"),
        (_, None) => t!("inbox-agent-gets-it-when"),
        (_, Some(_)) => t!("inbox-agent-has-yet-to"),
    };

    let (answer, note) = (answer(decision), decision.answer.as_ref().and_then(|answer| answer.note.clone()));
    let tally = tally.map(crate::log::tally);
    let removal =
        decision.removal.as_ref().map(|removal| t!("inbox-name-removed-its-text", name = removal.by_name));
    let tone = if goes_ahead(decision) { Tone::Good } else { Tone::Plain };
    let notice = view! {
        <Notice tone>
            <p class="written" dir="auto"><strong>{answer.unwrap_or_else(|| t!("inbox-no-answer").to_owned())}</strong></p>
            {note.map(|note| view! { <p class="written" dir="auto">{note}</p> })}
            {tally}
            <p class="hint">{line} " " {fate} " " {removal}</p>
        </Notice>
    };
    Some(notice.into_any())
}

pub(super) fn answer(decision: &Decision) -> Option<String> {
    Some(in_words(decision, decision.answer.as_ref()?))
}

pub(super) fn in_words(decision: &Decision, answer: &Answer) -> String {
    let chosen = decision.options.iter().filter(|option| answer.option_ids.contains(&option.id));
    match (answer.approved, &answer.text) {
        (Some(true), _) => t!("common-yes").to_owned(),
        (Some(false), _) => t!("common-no").to_owned(),
        (None, Some(text)) => text.clone(),
        (None, None) => chosen.map(|option| option.text.as_str()).collect::<Vec<_>>().join(", "),
    }
}
