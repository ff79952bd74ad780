//! What this browser remembers between visits.

use std::cell::RefCell;
use std::collections::HashMap;

use leptos::prelude::*;
use web_sys::Storage;

use crate::api::session;

const PREFIX: &str = "waggle:";

thread_local! {
    /// What could not be stored, because storage is full or switched off. It lasts until the page is left.
    static UNSTORED: RefCell<HashMap<String, String>> = RefCell::default();
    /// The drafts that are on screen, by key.
    static OPEN: RefCell<HashMap<String, RwSignal<String>>> = RefCell::default();
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn works() -> bool {
    storage().is_some()
}

pub fn get(key: &str) -> Option<String> {
    let key = [PREFIX, key].concat();
    UNSTORED.with_borrow(|unstored| unstored.get(&key).cloned()).or_else(|| storage()?.get_item(&key).ok()?)
}

/// An empty value removes the entry.
pub fn set(key: &str, value: &str) {
    let key = [PREFIX, key].concat();
    UNSTORED.with_borrow_mut(|unstored| {
        unstored.remove(&key);
        if value.is_empty() {
            storage().map(|storage| storage.remove_item(&key));
        } else if storage().is_none_or(|storage| storage.set_item(&key, value).is_err()) {
            unstored.insert(key, value.to_owned());
        }
    });
}

/// Forgets everything, so that the next person at this device finds no drafts or links.
pub fn clear() {
    let Some(storage) = storage() else { return };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    for key in keys.filter(|key| key.starts_with(PREFIX)).collect::<Vec<_>>() {
        _ = storage.remove_item(&key);
    }
}

/// Text being written, which survives a reload. Only the same user gets it back.
#[derive(Clone, Copy)]
pub struct Draft {
    pub text: RwSignal<String>,
    key: StoredValue<String>,
}

impl Draft {
    /// `key` says what is being written, and where: `response:CONVERSATION_ID`.
    pub fn new(key: &str) -> Self {
        Self::changing(key, String::new())
    }

    /// A new version of `original`. Nothing is stored while the two are the same.
    pub fn changing(key: &str, original: String) -> Self {
        Self::following(key, Signal::stored(original))
    }

    /// Like [`changing`](Self::changing), for an original that may change meanwhile.
    pub fn following(key: &str, original: Signal<String>) -> Self {
        let user = untrack(session::user).map(|user| user.id.to_string()).unwrap_or_default();
        let key = format!("draft:{user}:{key}");
        let text = RwSignal::new(get(&key).unwrap_or_else(|| original.get_untracked()));
        let draft = Self { text, key: StoredValue::new(key.clone()) };
        OPEN.with_borrow_mut(|open| {
            open.retain(|_, text| !text.is_disposed());
            open.insert(key.clone(), text);
        });
        // Only a change is written, so that a second tab with an untouched field erases nothing.
        let differing = move || {
            text.try_get().map(|text| Some(text).filter(|text| original.try_get().as_ref() != Some(text)))
        };
        let kept = StoredValue::new(untrack(differing));
        let keep = move || {
            if let Some(now) = differing().filter(|now| kept.try_get_value().flatten().as_ref() != Some(now))
            {
                set(&key, now.as_deref().unwrap_or_default());
                kept.set_value(Some(now));
            }
        };
        Effect::new(keep.clone());
        // The effect runs a moment after a change, which is too late when that change also ends the screen.
        on_cleanup(move || untrack(keep));
        draft
    }

    /// What it is stored under.
    pub(crate) fn key(self) -> String {
        self.key.get_value()
    }

    /// Puts a text that could not be sent back into the draft with this [`key`](Self::key), on screen or not.
    pub(crate) fn give_back(key: &str, text: &str) {
        let before = |typed: &str| [text, "\n", typed].concat().trim_end().to_owned();
        match OPEN.with_borrow(|open| open.get(key).copied()).filter(|open| !open.is_disposed()) {
            Some(open) => open.update(|typed| *typed = before(typed)),
            None => set(key, &before(&get(key).unwrap_or_default())),
        }
    }

    /// The change was saved: the text stays on screen, and is stored no longer.
    pub fn forget(self) {
        set(&self.key.read_value(), "");
    }

    /// The draft as a tick box.
    pub fn flag(self) -> RwSignal<bool> {
        let ticked = RwSignal::new(!self.text.read_untracked().is_empty());
        Effect::new(move || self.text.set(if ticked.get() { "yes" } else { "" }.to_owned()));
        ticked
    }

    /// Empties it after `sent` went through, unless more has been typed since.
    pub fn sent(self, sent: &str) {
        self.text.update(|text| {
            if let Some(rest) = text.strip_prefix(sent) {
                *text = rest.trim_start().to_owned();
            }
        });
    }
}
