//! The voter's wallet on screen, and the sending of their clicks.

use leptos::prelude::*;
use waggle_core::votes::{BUDGET, Ballot, Wallet, WholeBallot};

use crate::api::outbox::{self, Entry};
use crate::api::{self, ApiError, Load};
use crate::conversations::ConversationContext;
use crate::language;
use crate::logic::ballot::{self, Change};
use crate::ui::{Icon, toast};

#[derive(Clone, Copy)]
pub(super) struct Purse {
    pub ballot: Memo<Ballot>,
    confirmed: RwSignal<Option<Wallet>>,
    waiting: Memo<Vec<Change>>,
    context: ConversationContext,
}

impl Purse {
    /// Make it before `wallet` is read, so that it hears every answer that the read may lack.
    pub fn new(context: ConversationContext, wallet: Load<Wallet>) -> Self {
        let confirmed = RwSignal::new(None::<Wallet>);
        let confirm = move |new: Wallet| {
            // A ballot that replaces one from another device counts its versions afresh.
            if new.cast_elsewhere {
                confirmed.set(None);
            } else if confirmed.read_untracked().as_ref().is_none_or(|old| new.version >= old.version) {
                confirmed.set(Some(new));
            }
        };
        let waiting: Memo<Vec<_>> =
            Memo::new(move |_| outbox::waiting(&context.api("/votes")).iter().map(change_in).collect());
        outbox::on_answer(context.api("/votes"), move |_, answer| {
            answer.map_or_else(|| wallet.reload(), confirm)
        });
        // What is read while a change is on its way may hold that change already, so it waits its turn.
        Effect::new(move || {
            let may_take = waiting.read().is_empty() || confirmed.read_untracked().is_none();
            wallet.value().filter(|_| may_take).into_iter().for_each(confirm);
        });
        let ballot = Memo::new(move |_| {
            let known = confirmed.get().or_else(|| wallet.value());
            ballot::shown(known.map(|wallet| wallet.votes).unwrap_or_default(), &waiting.read())
        });
        Self { ballot, confirmed, waiting, context }
    }

    /// Whether that version of the wallet is more than this device's own clicks account for.
    pub fn lacks(self, version: i64) -> bool {
        let own = self.waiting.read().len().min(1) as i64;
        self.confirmed.read().as_ref().is_none_or(|known| version > known.version + own)
    }

    /// Shows a change at once, and sends it after those before it.
    pub fn change(self, change: Change) {
        match change.applied_to(&self.ballot.get_untracked()) {
            Ok(_) => send(self.context.api("/votes"), change),
            Err(refusal) => toast::fail(ApiError::from(refusal).message),
        }
    }

    pub fn header(self) -> AnyView {
        let remaining = move || self.ballot.read().remaining();
        let reset = move |_| {
            let (before, path) = (self.ballot.get(), self.context.api("/votes"));
            self.change(Change::Reset);
            toast::offer_undo(t!("vote-your-votes-are-reset"), move || {
                send(path.clone(), Change::Restore(before.clone()))
            });
        };
        let left =
            view! { <strong class="number">{move || language::number(remaining())}</strong> }.into_any();
        let status = move || match (self.waiting.read().len(), remaining()) {
            (0, BUDGET) => String::new(),
            (0, _) => t!("vote-saved").to_owned(),
            (count, _) if outbox::is_stalled() => t!("vote-count-waiting", count),
            _ => t!("common-saving").to_owned(),
        };
        view! {
            <section class="wallet" aria-label=t!("vote-your-wallet")>
                <p role="status">
                    {rich!("vote-left-of-budget-credits", left, budget = BUDGET)}
                </p>
                <span class="hint">{status}</span>
                <button class="button small" disabled=move || remaining() == BUDGET on:click=reset>{Icon::Refresh.view()} {t!("vote-reset")}</button>
                <div class="wallet-bar"><i style:width=move || format!("{}%", remaining() * 100 / BUDGET) /></div>
            </section>
        }
        .into_any()
    }
}

fn send(path: String, change: Change) {
    let request = match change {
        Change::Step(step) => api::post(path).json(&step),
        Change::Reset => api::delete(path),
        Change::Restore(ballot) => {
            api::put(path).query("skipRemoved", "true").json(&WholeBallot { votes: ballot.iter().collect() })
        }
    };
    Entry::new("vote", request).send();
}

fn change_in(entry: &Entry) -> Change {
    let whole = || Ballot::new(entry.body::<WholeBallot>()?.votes).ok().map(Change::Restore);
    entry.body().map(Change::Step).or_else(whole).unwrap_or(Change::Reset)
}
