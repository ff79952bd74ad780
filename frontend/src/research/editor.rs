//! The live editor of a brief: a text field kept in step with the server's CRDT.
//!
//! One exchange is in flight at a time. It sends whatever the server has not acknowledged, so a lost one costs nothing.

use std::time::Duration;

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::research::{BRIEF_LIMIT, DraftChanges, OfferStatus};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::button;
use super::card::Card;
use crate::api::{self, ApiError};
use crate::browser::{self, storage};
use crate::ui::{Notice, Tone, toast};

const BETWEEN_EXCHANGES: Duration = Duration::from_millis(120);
const AFTER_A_FAILURE: Duration = Duration::from_secs(1);
/// The state vector of a copy that has nothing.
const NOTHING: &str = "AA==";

// `frontend/editor`, which `start.js` loads when it is first asked for.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Replica;
    #[wasm_bindgen(catch, js_name = openReplica)]
    async fn open_replica(author: u32) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn text(this: &Replica) -> String;
    #[wasm_bindgen(method)]
    fn rewrite(this: &Replica, text: &str, caret: u32);
    #[wasm_bindgen(method)]
    fn merge(this: &Replica, update: &str, start: u32, end: u32) -> Option<Vec<u32>>;
    #[wasm_bindgen(method)]
    fn vector(this: &Replica) -> String;
    #[wasm_bindgen(method)]
    fn since(this: &Replica, vector: &str) -> Option<String>;
}

/// What to do once every edit is in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Then {
    Close,
    Start,
}

#[derive(Clone, Default, PartialEq)]
struct State {
    loaded: bool,
    /// Edits are numbered, so that one made during an exchange is not taken as acknowledged by it.
    edits: u32,
    acknowledged: u32,
    /// The server may have something that this copy lacks.
    behind: bool,
    exchanging: bool,
    offline: bool,
    /// An input method is at work. Changing the field now would break its text.
    composing: bool,
    length: usize,
    server_vector: Option<String>,
    then: Option<Then>,
    refusal: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Editor {
    card: Card,
    replica: StoredValue<Option<Replica>, LocalStorage>,
    state: RwSignal<State>,
    field: NodeRef<Textarea>,
}

impl Editor {
    pub fn new(card: Card) -> Self {
        let this = Self {
            card,
            replica: StoredValue::new_local(None),
            state: RwSignal::default(),
            field: NodeRef::new(),
        };
        let generation = Memo::new(move |_| card.offer.read().generation);
        Effect::new(move || {
            // A memo that is only tracked is never computed, and so never changes.
            generation.with(|_| ());
            let is_open = || card.editing.get() && card.offer.read().status == OfferStatus::Offered;
            untrack(|| is_open().then(|| this.sync()));
        });
        Effect::new(move || untrack(|| this.resume()));
        this
    }

    /// Where edits that are not yet acknowledged wait out a reload.
    fn key(self) -> String {
        format!("brief:{}", self.card.id)
    }

    /// Opens the editor if edits from an earlier visit have yet to be sent.
    pub fn resume(self) {
        if !self.card.editing.get_untracked() && storage::get(&self.key()).is_some() {
            self.open();
        }
    }

    pub fn open(self) {
        self.state.set(State::default());
        self.replica.set_value(None);
        self.card.edit(true);
        spawn_local(async move {
            let author = u32::from_str_radix(&browser::random_key()[..8], 16).unwrap_or(0).max(1);
            let Ok(replica) = open_replica(author).await.map(Replica::from) else {
                self.state.try_update(|_| ()).into_iter().for_each(|()| self.card.edit(false));
                return toast::fail(t!("research-editor-could-not-be"));
            };
            let restored = storage::get(&self.key()).and_then(|saved| replica.merge(&saved, 0, 0)).is_some();
            if self.replica.try_set_value(Some(replica)).is_none() {
                self.state.update(|state| state.edits = restored.into());
                self.sync();
            }
        });
    }

    pub fn flush(self, then: Then) {
        self.state.update(|state| state.then = Some(then));
        self.sync();
    }

    fn on_input(self) -> Option<()> {
        let (field, replica) = (self.field.get_untracked()?, self.replica.get_value()?);
        let text = field.value().replace('\0', " ");
        replica.rewrite(&text, field.selection_end().ok()??);
        storage::set(&self.key(), &replica.since(NOTHING)?);
        self.state
            .update(|state| (state.edits, state.length) = (state.edits + 1, text.trim().chars().count()));
        self.sync();
        Some(())
    }

    fn compose(self, composing: bool) {
        self.state.update(|state| state.composing = composing);
        self.sync();
    }

    fn sync(self) {
        let Some(replica) = self.replica.get_value() else { return };
        self.state.update(|state| state.behind = true);
        if self.state.try_update(|state| std::mem::replace(&mut state.exchanging, true)) == Some(false) {
            spawn_local(async move { _ = self.keep_exchanging(&replica).await });
        }
    }

    /// `None` when the card has gone meanwhile.
    async fn keep_exchanging(self, replica: &Replica) -> Option<()> {
        while let Some(sent) =
            self.state.try_update(|state| std::mem::take(&mut state.behind).then(|| state.clone()))?
        {
            let unsent = sent.edits != sent.acknowledged;
            let update =
                unsent.then(|| replica.since(sent.server_vector.as_deref().unwrap_or(NOTHING))).flatten();
            let ours = DraftChanges { update, state_vector: Some(replica.vector()) };
            let answer = api::post(format!("/api/research-offers/{}/draft", self.card.id))
                .json(&ours)
                .once()
                .send()
                .await;
            self.state
                .try_update(|state| state.offline = answer.as_ref().is_err_and(ApiError::is_passing))?;
            match answer {
                Ok(theirs) => self.receive(replica, theirs, sent.edits),
                Err(error) if error.is_passing() => {
                    self.state.update(|state| state.behind = true);
                    browser::sleep(AFTER_A_FAILURE).await;
                }
                Err(error) => self.state.update(|state| state.refusal = Some(error.message)),
            }
            browser::sleep(BETWEEN_EXCHANGES).await;
        }
        let (then, all_in) = self.state.try_update(|state| {
            state.exchanging = false;
            (state.then.take(), state.edits == state.acknowledged)
        })?;
        match then {
            Some(Then::Start) if all_in => self.card.act("start"),
            Some(Then::Close) if all_in => self.card.edit(false),
            _ => {}
        }
        Some(())
    }

    fn receive(self, replica: &Replica, theirs: DraftChanges, acknowledged: u32) {
        let before = self.state.get_untracked();
        if before.edits == acknowledged {
            storage::set(&self.key(), "");
        }
        // What is skipped during a composition comes again in the exchange that its end sets off.
        if let Some((field, update)) =
            self.field.get_untracked().zip(theirs.update).filter(|_| !before.composing)
        {
            let [start, end] =
                [field.selection_start(), field.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
            let (selection, text) = (replica.merge(&update, start, end), replica.text());
            if text != field.value() {
                field.set_value(&text);
                if let Some(&[start, end]) = selection.as_deref().filter(|_| before.loaded) {
                    _ = field.set_selection_range(start, end);
                }
            }
        }
        let (length, server_vector) = (replica.text().trim().chars().count(), theirs.state_vector);
        self.state.set(State { loaded: true, acknowledged, server_vector, length, refusal: None, ..before });
    }

    pub fn field(self) -> AnyView {
        Effect::new(move || self.field.get().iter().for_each(|field| browser::focus(field)));
        view! {
            <textarea
                class="input" rows="4" dir="auto" maxlength="8000" aria-label=t!("research-research-brief") node_ref=self.field
                readonly=move || !self.state.read().loaded
                on:input=move |_| _ = self.on_input()
                on:compositionstart=move |_| self.compose(true)
                on:compositionend=move |_| self.compose(false)
            />
        }
        .into_any()
    }

    pub fn state(self) -> AnyView {
        let words = move || {
            let state = self.state.read();
            let saved = match &state.refusal {
                Some(refusal) => refusal,
                None if state.offline => t!("research-no-connection-your-edits"),
                None if !state.loaded => t!("research-opening-editor"),
                None if state.edits != state.acknowledged => t!("common-saving"),
                None => t!("research-saved-others-see-your"),
            };
            let over = state
                .length
                .checked_sub(BRIEF_LIMIT + 1)
                .map(|over| t!("research-shorten-it-by-count", count = over + 1));
            over.map_or_else(|| saved.to_owned(), |over| [saved, &over].join(" "))
        };
        (move || self.card.editing.get().then(|| view! { <p class="hint" aria-live="off">{words}</p> }))
            .into_any()
    }

    /// Edits that came too late are shown, so that they can be copied.
    pub fn left_over(self) -> Option<AnyView> {
        let is_over = self.card.editing.get() && self.card.offer.read().status != OfferStatus::Offered;
        is_over.then_some(()).filter(|()| self.state.with(|state| state.edits != state.acknowledged))?;
        let text = self.replica.get_value()?.text();
        let close = move || {
            storage::set(&self.key(), "");
            self.card.edit(false);
        };
        let notice = view! {
            <Notice tone=Tone::Warning>{t!("research-brief-was-closed-before")}</Notice>
            <p class="offer-brief" dir="auto">{text}</p>
            <div class="row">{button("", t!("common-close"), close)}</div>
        };
        Some(notice.into_any())
    }
}
