//! A poll in its room. It is built once and follows the poll, so that others' votes never take focus or typing away.

use leptos::prelude::*;
use waggle_core::explain;
use waggle_core::ids::PollOptionId;
use waggle_core::polls::{Poll, PollBallot, PollOption};

use super::{figures, form, origin, own, voters};
use crate::api::outbox::{self, Entry};
use crate::api::{self, Task};
use crate::hives::HiveContext;
use crate::language;
use crate::logic::meter;
use crate::logic::polls;
use crate::rooms::RoomContext;
use crate::ui::{self, Confirm, Edited, Icon};

#[derive(Clone, Copy)]
struct Card {
    room: RoomContext,
    /// With the viewer's vote as they last made it.
    poll: Memo<Poll>,
    stored: Memo<Poll>,
    /// Their latest vote that is in the outbox.
    waiting: Memo<Option<PollBallot>>,
    task: Task,
}

impl Card {
    fn path(self, rest: &str) -> String {
        format!("/api/polls/{}{rest}", self.poll.read_untracked().id)
    }

    fn vote(self, option_ids: Vec<PollOptionId>, reason: Option<String>) {
        Entry::new("vote", api::post(self.path("/vote")).json(&PollBallot { option_ids, reason })).send();
    }

    fn show(self, poll: Poll) {
        self.room.change(|timeline| timeline.set_own(poll));
    }

    fn choose(self, option: PollOptionId) {
        let Poll { my_option_ids, my_reason, allow_multiple, .. } = self.poll.get_untracked();
        if let Some(option_ids) = polls::after_click(&my_option_ids, option, allow_multiple) {
            // A reason for one option is none for another.
            self.vote(option_ids, my_reason.filter(|_| allow_multiple));
        }
    }

    fn close(self) {
        let consequence = t!("polls-nobody-can-vote-after");
        Confirm { title: t!("polls-close-this-poll").into(), consequence, action: t!("polls-close-poll") }
            .then(move || self.task.act(api::post(self.path("/close")), move |poll| self.show(poll)));
    }
}

pub fn card(room: RoomContext, position: i64, first: Poll) -> AnyView {
    let current = move || room.message(position, |message| message.poll.as_deref().cloned()).flatten();
    let path = format!("/api/polls/{}/vote", first.id);
    let stored = Memo::new(move |_| current().unwrap_or_else(|| first.clone()));
    outbox::on_answer(path.clone(), move |_, answer: Option<Poll>| {
        answer.into_iter().for_each(|poll| room.change(|timeline| timeline.set_own(poll)));
    });
    let waiting = Memo::new(move |_| outbox::waiting(&path).last().and_then(Entry::body));
    let poll = Memo::new(move |_| match waiting.get() {
        Some(PollBallot { option_ids, reason }) => {
            Poll { my_option_ids: option_ids, my_reason: reason, ..stored.get() }
        }
        None => stored.get(),
    });
    let (card, closed) =
        (Card { room, poll, stored, waiting, task: Task::new() }, Memo::new(move |_| poll.read().closed));
    (move || if closed.get() { untrack(|| collapsed(card, position)) } else { untrack(|| open(card)) })
        .into_any()
}

fn open(card: Card) -> AnyView {
    let Poll { question, creator_id, closes_at, .. } = card.poll.get();
    let may_close = creator_id == card.room.viewer || HiveContext::current().is_admin();
    own::follow(card.room, card.poll);
    view! {
        <section class="card poll" aria-label=t!("polls-poll-question", question)>
            <div class="row spread poll-title">
                <h2 class="grow" dir="auto">{question.clone()}</h2>
                <span class="badge good">{t!("polls-open")} {closes_at.map(|until| view! { " · " {rich!("polls-countdown-left", countdown = ui::countdown(until))} })}</span>
            </div>
            {body(card)}
            {own_vote(card)}
            {voters::reasons(card.poll)}
            <div class="row spread poll-foot">
                {figures::analytics(card.poll)}
                <span class="hint" role="status">{move || (card.waiting.read().is_some() && outbox::is_stalled()).then(outbox::status)}</span>
                {may_close.then(|| view! { <button class="button quiet small" hidden=move || card.room.is_archived() on:click=move |_| card.close()>{t!("polls-close-poll-label")}</button> })}
            </div>
        </section>
    }
    .into_any()
}

fn collapsed(card: Card, position: i64) -> AnyView {
    let (question, outcome) = (card.poll.read().question.clone(), move || outcome(&card.poll.read()));
    view! {
        <details class="card poll closed" open=move || card.room.window.marked.get() == Some(position)>
            <summary>
                <span class="grow stack tight"><strong dir="auto">{question}</strong><span class="hint">{outcome}</span></span>
                <span class="badge">{t!("common-closed")}</span> {Icon::ChevronDown.view()}
            </summary>
            <div class="poll">{body(card)} {voters::reasons(card.poll)} {figures::analytics(card.poll)}</div>
        </details>
    }
    .into_any()
}

fn outcome(poll: &Poll) -> String {
    let Some(outcome) = &poll.outcome else { return String::new() };
    let named =
        |option: &&PollOption| outcome.winner_id == Some(option.id) || outcome.tied_ids.contains(&option.id);
    let named: Vec<_> = poll.options.iter().filter(named).collect();
    let names: Vec<_> = named.iter().map(|option| t!("common-quoted", text = option.text)).collect();
    let votes = named.first().and_then(|option| option.count).unwrap_or(0);
    match &names[..] {
        [] if poll.voter_count == 0 => t!("polls-nobody-voted").to_owned(),
        [] if !outcome.quorum_met => t!("result-quorum-was-not-met").to_owned(),
        [] => language::say(&waggle_core::phrase!("count-threshold-missed")),
        [option] if outcome.motion => t!("polls-motion-outcome", option),
        [option] => t!("polls-won", option, votes, count = poll.voter_count),
        _ => t!("polls-tied", votes, options = language::list(&names)),
    }
}

fn body(card: Card) -> AnyView {
    let poll = card.poll.get();
    let rules = [
        (true, if poll.allow_multiple { t!("polls-several-choices") } else { t!("polls-one-choice") }),
        (poll.anonymous, t!("common-anonymous")),
        (poll.hide_results && !poll.closed, t!("polls-results-hidden-until-it")),
        (poll.llms_can_vote, t!("polls-agents-may-vote")),
    ];
    let mut rules: Vec<_> =
        rules.into_iter().filter(|(holds, _)| *holds).map(|(_, rule)| rule.to_owned()).collect();
    rules.extend(poll.quorum.map(|count| t!("polls-quorum", count)));
    rules.extend(
        poll.threshold
            .map(|needed| t!("method-needs", threshold = language::say(&explain::threshold(needed)))),
    );
    let options =
        poll.options.into_iter().enumerate().map(|(place, it)| option(card, place, it)).collect_view();
    view! {
        {poll.decision_id.map(|decision| origin::view(poll.id, decision))}
        <p class="hint">{rules.join(" · ")} {poll.closes_at.filter(|_| !poll.closed).map(|time| (" · ", ui::deadline(time)))}</p>
        <ul class="poll-options">{options}</ul>
    }
    .into_any()
}

fn option(card: Card, place: usize, PollOption { id, text, description, .. }: PollOption) -> AnyView {
    let poll = card.poll;
    let is_mine = move || poll.read().my_option_ids.contains(&id);
    let count = move || poll.read().options.get(place)?.count;
    let share = move || language::percent(count().unwrap_or(0) as usize, poll.read().voter_count as usize);
    let width = move || meter::width(count().unwrap_or(0) as usize, poll.read().voter_count as usize);
    let verdict = move || {
        let outcome = poll.read().outcome.clone()?;
        let wins = (outcome.winner_id == Some(id)).then(|| t!("polls-winner"));
        wins.or(outcome.tied_ids.contains(&id).then(|| t!("polls-tie")))
    };
    view! {
        <li>
            <button
                class="poll-option" class:multiple=poll.read().allow_multiple class:leads=move || verdict().is_some()
                disabled=move || poll.read().closed || card.room.is_archived() aria-pressed=move || is_mine().to_string()
                on:click=move |_| card.choose(id)
            >
                <span class="poll-bar" style:width=width />
                <span class="poll-mark">{Icon::Check.view()}</span>
                <span class="grow">
                    <span dir="auto">{text}</span> " "
                    {move || is_mine().then(|| view! { <span class="badge accent poll-mine">{t!("polls-your-vote")}</span> })}
                    {move || verdict().map(|verdict| view! { <span class="badge good">{verdict}</span> })}
                    {description.map(|description| view! { <span class="hint poll-about" dir="auto">{description}</span> })}
                </span>
                <span class="number poll-count">{move || count().map(|count| [language::number(count), share()].join(" · "))}</span>
            </button>
            {voters::of_option(poll, place)}
        </li>
    }
    .into_any()
}

fn own_vote(card: Card) -> AnyView {
    let saved = move || card.stored.read().my_reason.clone().unwrap_or_default();
    let reason = Edited::kept(&format!("reason:{}", card.poll.read().id), saved);
    let is_sent =
        move || reason.value.read().trim() == card.poll.read().my_reason.as_deref().unwrap_or_default();
    let save = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        reason.value.update(|typed| *typed = typed.trim().to_owned());
        card.vote(card.poll.get_untracked().my_option_ids, Some(reason.value.get_untracked()));
    };
    let is_unused = move || card.poll.read().my_option_ids.is_empty() || card.room.is_archived();
    let hint = if card.poll.read().anonymous {
        t!("polls-add-reason-shown-unsigned")
    } else {
        t!("polls-add-reason")
    };
    view! {
        <form class="row poll-own" hidden=is_unused on:submit=save>
            {form::input(t!("polls-your-reason").into(), hint.into(), reason.value)}
            <button class="button small" type="submit" disabled=is_sent>{t!("polls-save-reason")}</button>
            <button class="button quiet small" type="button" on:click=move |_| card.vote(Vec::new(), None)>{t!("polls-retract-vote")}</button>
        </form>
    }
    .into_any()
}
