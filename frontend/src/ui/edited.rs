//! A field for something that others may change too. Untouched, it follows the server, and is not sent.

use leptos::prelude::*;

use crate::browser::Draft;

pub struct Edited<T: Send + Sync + 'static> {
    /// What the control is bound to.
    pub value: RwSignal<T>,
    saved: Memo<T>,
}

impl<T: Send + Sync> Clone for Edited<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Edited<T> {}

impl Edited<String> {
    /// A change outlasts a reload, as a [`Draft`] with this `key`.
    pub fn kept(key: &str, saved: impl Fn() -> String + Send + Sync + 'static) -> Self {
        let saved = Memo::new(move |_| saved());
        Self::of(Draft::following(key, saved.into()).text, saved)
    }
}

impl<T: Clone + PartialEq + Send + Sync> Edited<T> {
    pub fn new(saved: impl Fn() -> T + Send + Sync + 'static) -> Self {
        let saved = Memo::new(move |_| saved());
        Self::of(RwSignal::new(saved.get_untracked()), saved)
    }

    fn of(value: RwSignal<T>, saved: Memo<T>) -> Self {
        Effect::new(move |before: Option<T>| {
            let now = saved.get();
            if before.is_some_and(|before| before == *value.read_untracked()) {
                value.set(now.clone());
            }
            now
        });
        Self { value, saved }
    }

    /// What to send: `None` unless the person changed it.
    pub fn change(self) -> Option<T> {
        Some(self.value.get()).filter(|value| *value != *self.saved.read())
    }

    pub fn is_changed(self) -> bool {
        self.change().is_some()
    }

    pub fn discard(self) {
        self.value.set(self.saved.get_untracked());
    }

    /// Once `sent` is saved, the field takes the server's form of it, unless more has been typed.
    pub fn settle(self, sent: Option<&T>) {
        if sent.is_some_and(|sent| *sent == *self.value.read_untracked()) {
            self.discard();
        }
    }
}

/// Goes in a form's `Submit`. It says that the form holds changes, and offers to drop them.
#[component]
pub fn Unsaved(#[prop(into)] when: Signal<bool>, #[prop(into)] discard: UnsyncCallback<()>) -> impl IntoView {
    let note = move || {
        view! {
            <span class="badge accent">{t!("app-not-saved-yet")}</span>
            <button class="button quiet small" type="button" on:click=move |_| discard.run(())>{t!("app-discard-changes")}</button>
        }
    };
    let changed = Memo::new(move |_| when.get());
    view! { <div class="row grow" role="status">{move || changed.get().then(note)}</div> }
}
