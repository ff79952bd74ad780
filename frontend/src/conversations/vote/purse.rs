//! The voter's wallet on screen, and the sending of their clicks.

use leptos::prelude::*;
use waggle_core::money::Money;
use waggle_core::rules::Method;
use waggle_core::votes::{Ballot, Costs, Wallet, WholeBallot};

use super::ranking;
use super::sheet::Sheet;
use crate::api::outbox::{self, Entry};
use crate::api::{self, ApiError, Load};
use crate::browser::Draft;
use crate::conversations::{ConversationContext, wording};
use crate::language;
use crate::logic::ballot::{self, Change};
use crate::logic::meter;
use crate::ui::{Icon, toast};

#[derive(Clone, Copy)]
pub(super) struct Purse {
    pub ballot: Memo<Ballot>,
    /// As the server has it, or soon will.
    sent: Memo<Ballot>,
    /// As JSON, a ballot with too few choices to be sent.
    unfinished: RwSignal<String>,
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
        let sent = Memo::new(move |_| {
            let known = confirmed.get().or_else(|| wallet.value());
            ballot::shown(
                known.map(|wallet| wallet.votes).unwrap_or_default(),
                &waiting.read(),
                context.rules.get(),
            )
        });
        let unfinished = Draft::new(&format!("ballot:{}", context.id)).text;
        let ballot = Memo::new(move |_| api::parse(&unfinished.read()).unwrap_or_else(|_| sent.get()));
        Self { ballot, sent, unfinished, confirmed, waiting, context }
    }

    pub fn sheet(self, costs: Memo<Costs>) -> Sheet {
        Sheet {
            ballot: self.ballot,
            rules: self.context.rules,
            costs,
            change: Callback::new(move |change| self.change(change)),
        }
    }

    fn fewest(self) -> usize {
        self.context
            .rules
            .get()
            .among(self.context.conversation.read().response_count)
            .min_choices
            .unwrap_or(0) as usize
    }

    /// Whether that version of the wallet is more than this device's own clicks account for.
    pub fn lacks(self, version: i64) -> bool {
        let own = self.waiting.read().len().min(1) as i64;
        self.confirmed.read().as_ref().is_none_or(|known| version > known.version + own)
    }

    /// Shows a change at once, and sends it after those before it.
    fn change(self, change: Change) {
        match change.applied_to(&self.ballot.get_untracked(), self.context.rules.get()) {
            Ok(after) if (1..self.fewest()).contains(&after.len()) => {
                self.unfinished.set(serde_json::to_string(&after).unwrap_or_default())
            }
            Ok(_) => {
                send(self.context.api("/votes"), change);
                self.unfinished.set(String::new());
            }
            Err(refusal) => toast::fail(ApiError::from(refusal).message),
        }
    }

    /// Whether the ballot is saved, and counts.
    fn status(self) -> String {
        let has_credits = self.context.rules.get().method == Method::Quadratic;
        match (self.waiting.read().len(), self.sent.read().is_empty()) {
            (_, true) if !self.unfinished.read().is_empty() => t!("vote-too-few", count = self.fewest()),
            _ if !self.unfinished.read().is_empty() => {
                t!("vote-too-few-earlier-counts", count = self.fewest())
            }
            (0, true) if has_credits => String::new(),
            (0, false) if has_credits => t!("vote-saved").to_owned(),
            (0, true) => t!("vote-not-voted").to_owned(),
            (0, false) => t!("vote-saved-and-counts").to_owned(),
            (count, _) if outbox::is_stalled() => t!("vote-count-waiting", count),
            _ => t!("common-saving").to_owned(),
        }
    }

    pub fn header(self, sheet: Sheet) -> AnyView {
        let reset = move |_| {
            let (before, path) = (self.sent.get(), self.context.api("/votes"));
            self.change(Change::Reset);
            toast::offer_undo(t!("vote-your-votes-are-reset"), move || {
                send(path.clone(), Change::Whole(before.clone()))
            });
        };
        let (rules, proposals) = (
            self.context.rules.get(),
            Signal::derive(move || self.context.conversation.read().response_count),
        );
        let (has_credits, (words, bar)) = (rules.method == Method::Quadratic, gauge(sheet, proposals));
        let is_safe = move || {
            self.unfinished.read().is_empty()
                && self.waiting.read().is_empty()
                && !self.sent.read().is_empty()
        };
        view! {
            <section class="wallet" class:sheet=!has_credits aria-label=if has_credits { t!("vote-your-wallet") } else { t!("vote-your-ballot") }>
                <p role="status">{words}</p>
                <span class="hint" class:safe=is_safe role=(!has_credits).then_some("status")>{move || self.status()}</span>
                {(rules.method == Method::Ranked).then(ranking::shortcut)}
                <button class="button small" disabled=move || self.ballot.read().is_empty() on:click=reset>{Icon::Refresh.view()} {t!("vote-reset")}</button>
                {bar}
            </section>
        }
        .into_any()
    }
}

/// How much of the ballot is used, in words and as a bar: credits, money, or marks among so many `proposals`.
pub(in crate::conversations) fn gauge(sheet: Sheet, proposals: Signal<i64>) -> (AnyView, AnyView) {
    let strong = |text: String| view! { <strong class="number">{text}</strong> }.into_any();
    let reading = Memo::new(move |_| {
        let (rules, ballot) = (sheet.rules.get(), sheet.ballot.read());
        match (rules.method, rules.funds.filter(|_| rules.within_funds)) {
            (Method::Quadratic, _) => (ballot.remaining(rules), i64::from(rules.credits)),
            (_, Some(funds)) => (funds.amount.0 - ballot.price(&sheet.costs.read()).0, funds.amount.0),
            _ => (ballot.len() as i64, rules.max_choices.map_or(proposals.get(), i64::from)),
        }
    });
    let words = move || {
        let ((part, whole), rules) = (reading.get(), sheet.rules.get());
        let count = || strong(language::number(part));
        match rules.method {
            Method::Quadratic => rich!("vote-left-of-budget-credits", left = count(), budget = whole),
            _ if rules.within_funds => {
                let [left, funds] = [part, whole].map(|amount| wording::money(rules, Money(amount.max(0))));
                rich!("vote-left-of-funds", left = strong(left), funds = funds.into_any())
            }
            Method::Ranked => rich!("vote-ranked-of", count = count(), whole),
            Method::Motion => rich!("vote-answered-of", count = count(), whole),
            _ => rich!("vote-chosen-of", count = count(), whole),
        }
    };
    let width =
        move || meter::width((reading.get().0.max(0) * 1_000 / reading.get().1.max(1)) as usize, 1_000);
    (words.into_any(), view! { <div class="wallet-bar"><i style:width=width /></div> }.into_any())
}

fn send(path: String, change: Change) {
    let request = match change {
        Change::Step(step) => api::post(path).json(&step),
        Change::Reset => api::delete(path),
        Change::Whole(votes) => api::put(path).query("skipRemoved", "true").json(&WholeBallot { votes }),
    };
    Entry::new("vote", request).send();
}

fn change_in(entry: &Entry) -> Change {
    let whole = || Some(Change::Whole(entry.body::<WholeBallot>()?.votes));
    entry.body().map(Change::Step).or_else(whole).unwrap_or(Change::Reset)
}
