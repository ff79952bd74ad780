//! Who voted for what and why, as far as the server tells.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::accounts::UserKind;
use waggle_core::ids::UserId;
use waggle_core::polls::{Poll, PollVote};

use crate::api::Load;
use crate::rooms::agent_badge;
use crate::ui::Dialog;

/// How many reasons show below an option. The rest are in the list of all votes.
const REASONS: usize = 3;
const NAMES: usize = 6;

/// The latest reasons for one option, and then the names of those who gave none.
pub(super) fn of_option(poll: Memo<Poll>, place: usize) -> AnyView {
    let votes = Memo::new(move |_| poll.read().options.get(place).and_then(|option| option.votes.clone()));
    let creator = poll.read().creator_id;
    let list = move || {
        let (reasoned, bare): (Vec<_>, Vec<_>) =
            votes.get()?.into_iter().partition(|vote| vote.reason.is_some());
        let shown = reasoned.into_iter().take(REASONS).chain(bare.into_iter().take(NAMES));
        Some(shown.map(|vote| voter(vote, creator)).collect_view())
    };
    view! { <div class="poll-voters">{list}</div> }.into_any()
}

fn voter(vote: PollVote, creator: UserId) -> AnyView {
    let is_reasoned = vote.reason.is_some();
    view! {
        <p class:reasoned=is_reasoned>
            {vote.voter_name.map(|name| view! { <strong dir="auto">{name}</strong> " " })}
            {(vote.voter_kind == Some(UserKind::Agent)).then(agent_badge)}
            {(vote.voter_id == Some(creator)).then(|| view! { <span class="badge">"Creator"</span> })}
            {vote.reason.map(|reason| view! { " " <q dir="auto">{reason}</q> })}
        </p>
    }
    .into_any()
}

/// A way to every vote, once there may be more than the card shows.
pub(super) fn all(poll: Memo<Poll>) -> AnyView {
    let open = RwSignal::new(false);
    let has_more = move || {
        let is_cut = |votes: &Vec<PollVote>| votes.len() > REASONS;
        poll.read().options.iter().any(|option| option.votes.as_ref().is_some_and(is_cut))
    };
    let title = if poll.read().anonymous { "All reasons" } else { "All votes" };
    view! {
        <button class="link small poll-all" hidden=move || !has_more() on:click=move |_| open.set(true)>{title}</button>
        <Dialog open title>{every_vote(poll.get_untracked())}</Dialog>
    }
    .into_any()
}

fn every_vote(Poll { id, options, creator_id, .. }: Poll) -> AnyView {
    let votes = Load::<Page<PollVote>>::get(format!("/api/polls/{id}/votes"));
    let row = move |vote: PollVote| {
        let chosen = options.iter().filter(|option| vote.option_ids.contains(&option.id));
        let chosen = chosen.map(|option| option.text.as_str()).collect::<Vec<_>>().join(", ");
        view! { <li>{voter(vote, creator_id)} <p class="hint" dir="auto">{chosen}</p></li> }
    };
    let list = move |page: Page<PollVote>| {
        view! { <ul class="list" tabindex="0">{page.items.into_iter().map(&row).collect_view()}</ul> }
            .into_any()
    };
    view! { {votes.show(list)} {votes.more_when_seen()} }.into_any()
}
