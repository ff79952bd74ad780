//! After the close: one's receipt, and the public list of ballots in which to find it.

use std::cmp::Reverse;

use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::results::{PublicBallot, Results};
use waggle_core::rules::Method;
use waggle_core::votes::{Ballot, Wallet};
use waggle_core::{Page, phrase};

use super::outcome::proposal_text;
use crate::api::{self, Load};
use crate::conversations::ConversationContext;
use crate::ui::{self, Dialog, Icon, Notice, SearchBox, Tone};
use crate::{browser, language};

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
    let for_other_tools = match context.rules.get().method {
        Method::Ranked => Some("election.blt"),
        Method::Motion => None,
        _ => Some("election.pb"),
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
                {for_other_tools.map(|file| view! { <button class="button" on:click=move |_| context.export(file, None)>{Icon::Download.view()} {file}</button> })}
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
    let marked = results.items.iter().flatten().filter(|item| ballot.get(item.response_id).is_some());
    marks(
        ballot,
        results.method,
        &marked.map(|item| (item.response_id, proposal_text(item))).collect::<Vec<_>>(),
    )
}

/// A ballot in words. `names` holds at least the proposals that it marks.
pub(in crate::conversations) fn marks(
    ballot: &Ballot,
    method: Method,
    names: &[(ResponseId, String)],
) -> AnyView {
    let mut marked: Vec<_> = names
        .iter()
        .enumerate()
        .filter_map(|(place, (id, name))| Some((ballot.get(*id)?, place, name)))
        .collect();
    marked.sort_unstable_by_key(|&(n, place, _)| {
        (Reverse(if method == Method::Ranked { -n } else { n }), place)
    });
    let line = |(n, _, name): (i64, usize, &String)| {
        let mark = match (method, n) {
            (Method::Approval, _) => t!("vote-chosen").to_owned(),
            (Method::Ranked, rank) => t!("vote-choice-number", rank),
            (Method::Motion, 1) => language::say(&phrase!("count-for")),
            (Method::Motion, 0) => language::say(&phrase!("count-abstain")),
            (Method::Motion, _) => language::say(&phrase!("count-against")),
            (_, count) => t!("count-votes", count),
        };
        view! { <dt class="number">{mark}</dt><dd class="written" dir="auto">{name.clone()}</dd> }
    };
    view! { <dl class="ballot-lines">{marked.into_iter().map(line).collect_view()}</dl> }.into_any()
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
                    {ballot.paper.then(|| view! { <span class="badge">{t!("conversation-paper")}</span> })}
                    <span class="hint">{(context.rules.get().method == Method::Quadratic).then(|| t!("count-credits", count = ballot.votes.spent()))}</span>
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
