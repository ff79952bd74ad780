//! Who voted for what and why, as far as the server tells.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::accounts::UserKind;
use waggle_core::ids::UserId;
use waggle_core::polls::{Poll, PollOption, PollVote};

use crate::api::Load;
use crate::rooms::agent_badge;
use crate::ui::Dialog;

/// How many reasons show for an option. The rest are in the list of all votes.
const REASONS: usize = 3;
const NAMES: usize = 6;

/// One line of names, which is there before anyone votes, so that the next option stays where it is.
pub(super) fn of_option(poll: Memo<Poll>, place: usize) -> Option<AnyView> {
    let Poll { creator_id, anonymous, hide_results, closed, .. } = *poll.read();
    let votes = votes_for(poll, place);
    let name = move |vote| voter(PollVote { reason: None, ..vote }, creator_id);
    let names = move || votes.get().into_iter().take(NAMES).map(name).collect_view();
    (!anonymous && (closed || !hide_results))
        .then(|| view! { <div class="poll-voters">{names}</div> }.into_any())
}

fn votes_for(poll: Memo<Poll>, place: usize) -> Memo<Vec<PollVote>> {
    Memo::new(move |_| {
        poll.read().options.get(place).and_then(|option| option.votes.clone()).unwrap_or_default()
    })
}

/// The latest reasons for each option, below all of the options.
pub(super) fn reasons(poll: Memo<Poll>) -> AnyView {
    let Poll { creator_id, options, .. } = poll.get();
    let of_option = |(place, option): (usize, PollOption)| {
        let votes = votes_for(poll, place);
        move || {
            let reasoned = votes.get().into_iter().filter(|vote| vote.reason.is_some()).take(REASONS);
            let reasons: Vec<_> = reasoned.map(|vote| voter(vote, creator_id)).collect();
            let heading = t!("polls-for-option", option = option.text);
            (!reasons.is_empty())
                .then(|| view! { <div class="poll-reasons"><p class="hint">{heading}</p> {reasons}</div> })
        }
    };
    view! { {options.into_iter().enumerate().map(of_option).collect_view()} {all(poll)} }.into_any()
}

fn voter(vote: PollVote, creator: UserId) -> AnyView {
    view! {
        <p>
            {vote.voter_name.map(|name| view! { <strong dir="auto">{name}</strong> " " })}
            {(vote.voter_kind == Some(UserKind::Agent)).then(agent_badge)}
            {(vote.voter_id == Some(creator)).then(|| view! { <span class="badge">{t!("polls-creator")}</span> })}
            {vote.reason.map(|reason| view! { " " <q dir="auto">{reason}</q> })}
        </p>
    }
    .into_any()
}

/// A way to every vote, once there may be more than the card shows.
fn all(poll: Memo<Poll>) -> AnyView {
    let open = RwSignal::new(false);
    let has_more = move || {
        let is_cut = |votes: &Vec<PollVote>| votes.len() > REASONS;
        poll.read().options.iter().any(|option| option.votes.as_ref().is_some_and(is_cut))
    };
    let title = if poll.read().anonymous { t!("polls-all-reasons") } else { t!("polls-all-votes") };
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
