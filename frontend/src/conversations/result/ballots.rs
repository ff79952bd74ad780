//! After the close: one's receipt, and the public list of ballots in which to find it.

use std::cmp::Reverse;

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::results::{PublicBallot, Results};
use waggle_core::votes::{Ballot, Wallet};

use super::outcome::proposal_text;
use crate::api::{self, Load};
use crate::browser;
use crate::conversations::ConversationContext;
use crate::ui::{self, Dialog, Icon, Notice, SearchBox, Tone};

pub fn audit(context: ConversationContext) -> AnyView {
    let viewer = context.viewer.get();
    if !(viewer.elector || viewer.facilitator) {
        return ().into_any();
    }
    let results = Load::<Results>::get(context.api("/results"));
    let wallet = Load::<Wallet>::new(move || viewer.elector.then(|| api::get(context.api("/votes"))));
    let receipt = Memo::new(move |_| wallet.with(|wallet| wallet.receipt.clone()).flatten());
    let listed = find(context, move || receipt.get());
    let own = move || {
        let (receipt, cast, listed) = (receipt.get()?, wallet.value()?.votes, listed.value()?);
        Some(own_ballot(receipt, &cast, listed.items.first(), &results.value()?))
    };
    let elsewhere = move || {
        let text = match wallet.with(|wallet| wallet.replaced) {
            Some(true) => {
                t!("result-ballot-that-you-cast")
            }
            _ => t!("result-your-ballot-was-cast"),
        };
        view! { <Notice tone=Tone::Warning>{text}</Notice> }
    };
    let open = RwSignal::new(false);
    view! {
        <section class="stack no-print" aria-label=t!("result-check-count")>
            <div class="stack tight">
                <h2>{t!("result-check-count")}</h2>
                <p class="muted">
                    {rich!("result-every-ballot-is-public", command = ui::code("waggle recount"))}
                </p>
            </div>
            {own}
            {move || (wallet.with(|wallet| wallet.cast_elsewhere) == Some(true)).then(elsewhere)}
            <div class="row">
                <button class="button" on:click=move |_| open.set(true)>{Icon::Ballot.view()} {t!("result-see-all-ballots")}</button>
                <button class="button" on:click=move |_| context.export("ballots.csv", None)>
                    {Icon::Download.view()} {t!("result-download-ballots-csv")}
                </button>
            </div>
            <Dialog open title=t!("result-all-ballots") wide=true>{public_list(context, results, receipt)}</Dialog>
        </section>
    }
    .into_any()
}

/// The public list, narrowed to a receipt unless that is empty.
fn find(
    context: ConversationContext,
    receipt: impl Fn() -> Option<String> + 'static,
) -> Load<Page<PublicBallot>> {
    Load::new(move || Some(api::get(context.api("/ballots")).query("receipt", &receipt()?)))
}

fn own_ballot(receipt: String, cast: &Ballot, listed: Option<&PublicBallot>, results: &Results) -> AnyView {
    let (tone, finding) = match listed {
        Some(listed) if listed.votes == *cast => (Tone::Good, t!("result-your-ballot-is-in")),
        _ => (Tone::Bad, t!("result-public-list-does-not")),
    };
    view! {
        <div class="card stack">
            <p>{t!("result-your-receipt")} " " <code class="receipt">{receipt}</code></p>
            {votes(listed.map_or(cast, |listed| &listed.votes), results)}
            <Notice tone>{finding}</Notice>
        </div>
    }
    .into_any()
}

fn votes(ballot: &Ballot, results: &Results) -> AnyView {
    let items = results.items.iter().flatten().enumerate();
    let mut backed: Vec<_> = items.map(|(place, item)| (ballot.on(item.response_id), place, item)).collect();
    backed.retain(|&(votes, ..)| votes > 0);
    backed.sort_unstable_by_key(|&(votes, place, _)| (Reverse(votes), place));
    let line = |(votes, _, item): (i64, usize, _)| view! { <dt class="number">{t!("count-votes", count = votes)}</dt><dd class="written" dir="auto">{proposal_text(item)}</dd> };
    view! { <dl class="ballot-lines">{backed.into_iter().map(line).collect_view()}</dl> }.into_any()
}

fn public_list(context: ConversationContext, results: Load<Results>, own: Memo<Option<String>>) -> AnyView {
    let search = RwSignal::new(String::new());
    let wanted = browser::settled(search);
    let ballots = find(context, move || Some(wanted.get()));
    let item = move |ballot: PublicBallot| {
        let yours = own.get().as_ref() == Some(&ballot.receipt);
        view! {
            <li class="stack tight">
                <div class="row">
                    <code class="receipt">{ballot.receipt}</code>
                    {yours.then(|| view! { <span class="badge accent">{t!("result-yours")}</span> })}
                    <span class="hint">{t!("count-credits", count = ballot.votes.spent())}</span>
                </div>
                {move || results.with(|results| votes(&ballot.votes, results))}
            </li>
        }
    };
    let list = move || {
        view! {
            <ul class="list"><For each=move || ballots.items() key=|ballot| ballot.receipt.clone() children=item /></ul>
            {move || ballots.is_empty().then(|| view! { <p class="muted">{t!("result-no-ballot-was-found")}</p> })}
            {ballots.more_when_seen()}
        }
        .into_any()
    };
    view! { <div class="filters"><SearchBox label=t!("result-find-receipt") value=search /></div> {ballots.show_once(list)} }.into_any()
}
