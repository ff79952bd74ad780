//! What others have done to a ballot: a facilitator who hid or restored a proposal, or another device of the same link.

use leptos::prelude::*;
use waggle_core::conversations::{ConversationEvent, OwnEvent};
use waggle_core::ids::ResponseId;
use waggle_core::live::Scope;
use waggle_core::rules::Method;
use waggle_core::text::shortened;
use waggle_core::votes::{Refund, Wallet, cost};

use super::marked::Marked;
use super::purse::Purse;
use crate::api::{self, Load, Task, session};
use crate::conversations::ConversationContext;
use crate::live;
use crate::ui::{Confirm, Icon, Notice, Tone};

/// Reads the wallet again whenever someone else may have changed it.
pub(super) fn follow(context: ConversationContext, wallet: Load<Wallet>, purse: Purse) {
    if let Some(voter) = session::user() {
        let hear = move |event| match event {
            OwnEvent::WalletChanged { conversation_id, version }
                if conversation_id == context.id && purse.lacks(version) =>
            {
                wallet.reload()
            }
            OwnEvent::BallotReplaced => wallet.reload(),
            _ => {}
        };
        live::listen(Scope::User(voter.id), hear, || ());
    }
    wallet.after_gaps().follow(context.scope(), |wallet, event| {
        let awaits = |id| wallet.with(|wallet| wallet.refunds.iter().any(|refund| refund.response_id == id));
        match event {
            ConversationEvent::ResponseRemoved { .. } | ConversationEvent::ResponsesChanged => {
                wallet.reload()
            }
            ConversationEvent::ResponseCreated { response } if awaits(response.id) == Some(true) => {
                wallet.reload()
            }
            _ => {}
        }
    });
}

pub(super) fn refunds(wallet: Load<Wallet>, marked: Marked) -> AnyView {
    let has_credits = ConversationContext::current().rules.get().method == Method::Quadratic;
    let text_of = move |id: ResponseId| Some(shortened(&marked.text(id)?, 60));
    let sentence = move |Refund { response_id, votes, restored }| match (restored, text_of(response_id)) {
        (None, _) if !has_credits => t!("vote-mark-removed").to_owned(),
        (Some(0), _) if !has_credits => t!("vote-mark-not-restored").to_owned(),
        (Some(_), _) if !has_credits => t!("vote-mark-restored").to_owned(),
        (None, _) => t!("vote-refunded", votes, credits = cost(votes)),
        (Some(back), Some(text)) if back == votes => t!("vote-restored-named", text, votes),
        (Some(back), None) if back == votes => t!("vote-restored", votes),
        (Some(back), Some(text)) => t!("vote-restored-named-in-part", text, back, votes),
        (Some(back), None) => t!("vote-restored-in-part", back, votes),
    };
    // What was said stays for this visit, or the next vote would pull the cards up under the thumb.
    let list = Memo::new(move |said: Option<&Vec<Refund>>| {
        let now = wallet.with(|wallet| wallet.refunds.clone()).unwrap_or_default();
        let is_past = |old: &&Refund| now.iter().all(|refund| refund.response_id != old.response_id);
        said.into_iter().flatten().filter(is_past).chain(&now).cloned().collect::<Vec<_>>()
    });
    let notice = move |refund| view! { <Notice>{move || sentence(refund)}</Notice> };
    (move || (!list.read().is_empty()).then(|| view! { <div class="stack tight" role="status">{list.get().into_iter().map(notice).collect_view()}</div> })).into_any()
}

/// In place of the wallet, while another device holds this link's ballot.
pub(super) fn elsewhere(context: ConversationContext, wallet: Load<Wallet>) -> AnyView {
    let task = Task::new();
    let text = match wallet.with(|wallet| wallet.replaced) {
        Some(true) => {
            t!("vote-ballot-that-you-cast")
        }
        _ => t!("vote-ballot-was-cast-with"),
    };
    let replace = move |_| {
        let question = Confirm {
            title: t!("vote-replace-that-ballot").to_owned(),
            consequence: t!("vote-its-votes-are-dropped"),
            action: t!("vote-replace-it"),
        };
        question.then(move || {
            task.act(api::delete(context.api("/votes")), move |fresh: Wallet| wallet.set(fresh))
        });
    };
    view! {
        <div class="stack" role="status">
            <Notice tone=Tone::Warning>{text}</Notice>
            <div><button class="button" on:click=replace>{Icon::Refresh.view()} {t!("vote-vote-here-instead")}</button></div>
        </div>
    }
    .into_any()
}
