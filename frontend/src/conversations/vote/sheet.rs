//! The controls beside a proposal, under each method. The ballot and the wizard's example share them.

use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::rules::{Method, Rules};
use waggle_core::votes::{self, Ballot, Costs, VoteStep};
use waggle_core::{Phrase, phrase};

use crate::language;
use crate::logic::ballot::{Change, moved};
use crate::ui::Icon;

/// A ballot that is being filled in.
#[derive(Clone, Copy)]
pub(in crate::conversations) struct Sheet {
    pub ballot: Memo<Ballot>,
    pub rules: Memo<Rules>,
    pub costs: Memo<Costs>,
    pub change: Callback<Change>,
}

impl Sheet {
    /// `key` is the id of the proposal's words.
    pub fn controls(self, id: ResponseId, key: &str) -> AnyView {
        match self.rules.get().method {
            Method::Quadratic | Method::Points => self.stepper(id, key),
            Method::Approval => self.pick(id, key),
            Method::Ranked => self.rank(id),
            Method::Motion => self.sides(id),
        }
    }

    pub fn set(self, ballot: impl FnOnce(&Ballot) -> Ballot) {
        self.change.run(Change::Whole(ballot(&self.ballot.get_untracked())));
    }

    fn pick(self, id: ResponseId, key: &str) -> AnyView {
        let picked = Memo::new(move |_| self.ballot.read().get(id).is_some());
        let hindrance = Memo::new(move |_| {
            let wanted = (!picked.get()).then(|| self.ballot.read().with(id, Some(1)))?;
            Some(language::say(&wanted.check_marks(self.rules.get(), &self.costs.read()).err()?.phrase))
        });
        let toggle =
            Callback::new(move |()| self.set(|ballot| ballot.with(id, (!picked.get()).then_some(1))));
        let (why, label) =
            (format!("{key}-why"), move || if picked.get() { t!("vote-chosen") } else { t!("vote-choose") });
        view! {
            <p class="hint hindrance" id=why.clone()>{move || hindrance.get()}</p>
            <div class="marks" class:held=move || picked.get()>
                <button
                    class="button mark" type="button" data-repeats aria-describedby=why aria-pressed=move || picked.get().to_string()
                    aria-disabled=move || hindrance.read().is_some().to_string()
                    on:click=move |_| _ = hindrance.get().is_none().then(|| toggle.run(()))
                >
                    {move || if picked.get() { Icon::Check.view() } else { Icon::Plus.view() }} {label}
                </button>
            </div>
        }
        .into_any()
    }

    fn rank(self, id: ResponseId) -> AnyView {
        let rank = Memo::new(move |_| self.ballot.read().get(id));
        let toggle = move |_| match rank.get() {
            Some(_) => self.set(|ballot| ballot.only(Method::Ranked, &|other| other != id)),
            None => self.set(|ballot| moved(ballot, id, usize::MAX)),
        };
        let label = move || match rank.get() {
            Some(rank) => t!("vote-choice-number", rank),
            None => t!("vote-add-to-ranking").to_owned(),
        };
        view! {
            <div class="marks" class:held=move || rank.get().is_some()>
                <button class="button mark" type="button" aria-pressed=move || rank.get().is_some().to_string() on:click=toggle>
                    {move || if rank.get().is_some() { Icon::Check.view() } else { Icon::Plus.view() }} {label}
                </button>
            </div>
        }
        .into_any()
    }

    fn sides(self, id: ResponseId) -> AnyView {
        let mark = Memo::new(move |_| self.ballot.read().get(id));
        // A second press changes nothing, so that a double tap cannot take a vote back unseen.
        let side = move |(n, label): (i64, Phrase)| {
            let press = move |_| self.set(|ballot| ballot.with(id, Some(n)));
            view! { <button class="button mark" type="button" aria-pressed=move || (mark.get() == Some(n)).to_string() on:click=press>{language::say(&label)}</button> }
        };
        let sides =
            [(1, phrase!("count-for")), (-1, phrase!("count-against")), (0, phrase!("count-abstain"))];
        view! { <div class="marks sides" class:held=move || mark.get().is_some()>{sides.map(side)}</div> }
            .into_any()
    }

    fn stepper(self, response_id: ResponseId, key: &str) -> AnyView {
        let held = Memo::new(move |_| self.ballot.read().on(response_id));
        // What is left, but only while it is too little, so that a click redraws few cards.
        let short = Memo::new(move |_| {
            Some(self.ballot.read().remaining(self.rules.get()))
                .filter(|&left| left < votes::next_cost(held.get()))
        });
        let price = move || {
            let next = votes::next_cost(held.get());
            match short.get() {
                Some(left) => t!("vote-next-vote-too-dear", next, left),
                None => t!("vote-next-vote-costs", count = next),
            }
        };
        let spent = move || match held.get() {
            0 => String::new(),
            held => t!("vote-count-credit-spent", count = votes::cost(held)),
        };
        let price_id = format!("{key}-price");
        // `aria-disabled` keeps the keyboard's focus on a button that has just run out.
        let button = |delta: i64, label: &'static str, icon: Icon| {
            let blocked = move || if delta > 0 { short.get().is_some() } else { held.get() == 0 };
            let step = move |_| {
                if !blocked() {
                    self.change.run(Change::Step(VoteStep { response_id, delta }));
                }
            };
            view! {
                <button class="button square" type="button" data-repeats aria-label=label aria-describedby=price_id.clone() aria-disabled=move || blocked().to_string() on:click=step>
                    {icon.view()}
                </button>
            }
        };
        let (less, more) =
            (button(-1, t!("vote-remove-vote"), Icon::Minus), button(1, t!("vote-add-vote"), Icon::Plus));
        view! {
            <p class="hint number" id=price_id><span class="spent">{spent}</span> " " <span>{price}</span></p>
            <div class="stepper" class:held=move || held.get() != 0>
                {less}
                <output class="number">
                    {move || language::number(held.get())} <small>" " {move || t!("vote-unit-of-votes", count = held.get())}</small>
                </output>
                {more}
            </div>
        }
        .into_any()
    }
}
