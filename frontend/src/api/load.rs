//! Something that a screen reads from the server, with its loading and error states.

use std::any::Any;
use std::marker::PhantomData;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use waggle_core::Page;
use waggle_core::changes::Changes;
use waggle_core::live::Scope;

use super::{ApiError, Request, parse};
use crate::browser;
use crate::live::{self, Connection, Listener};
use crate::ui::{Failure, Loading, MoreWhenSeen, toast};

const POLL: Duration = Duration::from_secs(3);

type Value = Option<Box<dyn Any>>;
/// Puts an answer into the value.
type Store = fn(&mut Value, &str) -> Result<(), ApiError>;

/// The value stays on screen while it is read again.
pub struct Load<T> {
    inner: Inner,
    kind: PhantomData<fn() -> T>,
}

impl<T> Clone for Load<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Load<T> {}

#[derive(Clone, Copy)]
struct Inner {
    value: RwSignal<Value, LocalStorage>,
    error: RwSignal<Option<ApiError>>,
    busy: RwSignal<bool>,
    asked: RwSignal<u32>,
    state: StoredValue<State, LocalStorage>,
    store: Store,
}

#[derive(Default)]
struct State {
    request: Option<Request>,
    /// Rises with each read, so that an overtaken answer is dropped.
    round: u32,
    /// A reload was asked for during a read.
    again: bool,
    /// How many pages of the current request are on screen. A reload reads as many.
    pages: usize,
    /// The last answer, if it is polled, so that the same one again redraws nothing.
    polled: Option<String>,
    /// The version and text of the last answer, if answers come as changes to it.
    base: Option<(String, String)>,
    listener: Option<Listener>,
}

impl State {
    fn whole(&mut self, answer: String) -> Result<String, ApiError> {
        let Some(base) = &mut self.base else { return Ok(answer) };
        // After a failure, the next read starts from nothing.
        let ((_, earlier), changes) = (std::mem::take(base), parse::<Changes>(&answer)?);
        let text = changes.apply(&earlier).ok_or_else(ApiError::unreadable)?;
        *base = (changes.version, text.clone());
        Ok(text)
    }
}

#[derive(Deserialize)]
struct Position {
    seq: Option<i64>,
}

impl<T: DeserializeOwned + 'static> Load<T> {
    pub fn get(path: impl Into<String>) -> Self {
        let path = path.into();
        Self::new(move || Some(super::get(path.clone())))
    }

    /// Reads again whenever a signal that `request` uses changes. With `None`, there is no value.
    pub fn new(request: impl Fn() -> Option<Request> + 'static) -> Self {
        let store: Store = |value, json| parse::<T>(json).map(|read| *value = Some(Box::new(read)));
        Self { inner: Inner::new(Box::new(request), store), kind: PhantomData }
    }
}

impl<T: 'static> Load<T> {
    /// Looks at the value, once there is one.
    pub fn with<R>(self, look: impl FnOnce(&T) -> R) -> Option<R> {
        Some(look(self.inner.value.try_read()?.as_ref()?.downcast_ref()?))
    }

    pub fn value(self) -> Option<T>
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let mut value = self.inner.value.try_write();
        value.as_mut().and_then(|value| value.as_mut()?.downcast_mut()).map(change);
    }

    /// Shows the answer to a change. Events may have overtaken that answer, and a read on its way may be older than it,
    /// so a new read takes that one's place.
    pub fn set(self, value: T) {
        self.inner.value.set(Some(Box::new(value)));
        self.inner.read(None, self.inner.store);
    }

    /// Calls during a read add up to one more read after it.
    pub fn reload(self) {
        self.inner.reload();
    }

    pub fn busy(self) -> bool {
        self.inner.busy.get()
    }

    pub fn error(self) -> Option<ApiError> {
        self.inner.error.get()
    }

    /// Rises when the value is the answer to another request, such as a new search.
    pub fn asked(self) -> u32 {
        self.inner.asked.get()
    }

    /// For a value that passing frames keep current: it is read again when some may have been missed.
    pub fn after_gaps(self) -> Self {
        let inner = self.inner;
        live::after_gaps(move || inner.reload());
        self
    }

    /// For a value whose changes cause no event: it is read again every few seconds. Do not [`update`](Self::update) it.
    pub fn polled(self) -> Self {
        self.inner.poll();
        self
    }

    /// For a route that answers with the [`Changes`] since the last answer.
    pub fn by_changes(self) -> Self {
        self.inner.state.write_value().base = Some(Default::default());
        self
    }

    /// Keeps the value current: `apply` gets each event after the answer's `seq`, and lost events cause a reload.
    pub fn follow<E: DeserializeOwned + 'static>(
        self,
        scope: Scope,
        apply: impl Fn(Self, E) + 'static,
    ) -> Self {
        let inner = self.inner;
        let listener = live::listen(scope, move |event| apply(self, event), move || inner.reload());
        inner.state.update_value(|state| state.listener = Some(listener));
        self
    }

    /// The loading or error state, and then `view`, which is built again whenever the value changes.
    pub fn show(self, view: impl Fn(T) -> AnyView + Send + 'static) -> AnyView
    where
        T: Clone,
    {
        self.inner.show(false, Box::new(move || self.value().map(&view)))
    }

    /// Like [`show`](Self::show), but `view` is built once, and follows the value through [`with`](Self::with).
    pub fn show_once(self, view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        self.inner.show(true, Box::new(move || Some(view())))
    }
}

impl<T: DeserializeOwned + 'static> Load<Page<T>> {
    /// Every page of a list.
    pub fn all(path: impl Into<String>) -> Self {
        let path = path.into();
        Self::new(move || Some(super::get(path.clone()).all_pages()))
    }

    pub fn items(self) -> Vec<T>
    where
        T: Clone,
    {
        self.with(|page| page.items.clone()).unwrap_or_default()
    }

    /// Whether the list is known to be empty.
    pub fn is_empty(self) -> bool {
        self.with(|page| page.items.is_empty()).unwrap_or(false)
    }

    /// Goes below the list, and adds the next page when it comes into view.
    pub fn more_when_seen(self) -> AnyView {
        self.more(true)
    }

    /// The button for the next page, which may also act `when_seen`.
    pub fn more(self, when_seen: bool) -> AnyView {
        let append: Store = |value, json| {
            let later: Page<T> = parse(json)?;
            if let Some(page) = value.as_mut().and_then(|value| value.downcast_mut::<Page<T>>()) {
                page.items.extend(later.items);
                page.next_cursor = later.next_cursor;
            }
            Ok(())
        };
        self.inner.more(Box::new(move || self.with(|page| page.next_cursor.clone())?), append, when_seen)
    }
}

impl Inner {
    fn new(request: Box<dyn Fn() -> Option<Request>>, store: Store) -> Self {
        let this = Self {
            value: RwSignal::new_local(None),
            error: RwSignal::new(None),
            busy: RwSignal::new(false),
            asked: RwSignal::new(0),
            state: StoredValue::new_local(State::default()),
            store,
        };
        Effect::new(move || {
            let request = request();
            if this.state.with_value(|state| state.request != request) {
                this.state.update_value(|state| (state.request, state.pages) = (request, 0));
                this.read(None, store);
            }
        });
        live::on_return(move || {
            if this.error.get_untracked().is_some_and(|error| error.is_passing()) {
                this.reload();
            }
        });
        this
    }

    fn poll(self) {
        self.state.write_value().polled = Some(String::new());
        browser::every(POLL, move || {
            if !document().hidden() && untrack(|| live::connection() != Connection::Lost && !self.busy.get())
            {
                self.reload();
            }
        });
    }

    fn reload(self) {
        match self.busy.try_get_untracked() {
            Some(true) => self.state.update_value(|state| state.again = true),
            Some(false) => self.read(None, self.store),
            None => {}
        }
    }

    fn read(self, cursor: Option<String>, store: Store) {
        self.state.update_value(|state| (state.round, state.again) = (state.round + 1, false));
        let (request, round) = self.state.with_value(|state| (state.request.clone(), state.round));
        self.busy.set(request.is_some());
        let Some(request) = request else {
            self.error.set(None);
            return self.value.set(None);
        };
        let request = request.at_least(if cursor.is_none() { self.state.read_value().pages } else { 1 });
        let since =
            self.state.with_value(|state| state.base.as_ref().map(|base| base.0.clone()).unwrap_or_default());
        let answer = request
            .query("since", &since)
            .query("cursor", cursor.as_deref().unwrap_or_default())
            .text(browser::random_key());
        spawn_local(async move {
            let answer = answer.await;
            if self.state.try_with_value(|state| state.round) == Some(round) {
                self.finish(answer, cursor.is_none(), store);
            }
        });
    }

    fn finish(self, answer: Result<String, ApiError>, first_page: bool, store: Store) {
        let (listener, again) = self.state.with_value(|state| (state.listener, state.again));
        let stored = answer.and_then(|json| {
            let json = self.state.write_value().whole(json)?;
            let last =
                self.state.write_value().polled.as_mut().map(|last| std::mem::replace(last, json.clone()));
            if last.as_ref() == Some(&json) && self.value.read_untracked().is_some() {
                return Ok(());
            }
            store(&mut self.value.write(), &json)?;
            if self.state.read_value().pages == 0 {
                *self.asked.write() += 1;
            }
            self.state.update_value(|state| state.pages = (state.pages + usize::from(!first_page)).max(1));
            if let Some(listener) = listener.filter(|_| first_page)
                && let Ok(Position { seq: Some(seq) }) = parse(&json)
            {
                listener.resume_after(seq);
            }
            Ok(())
        });
        match &stored {
            Err(error) if !error.is_passing() => self.value.set(None),
            Err(error)
                if self.value.read_untracked().is_some() && self.state.read_value().polled.is_none() =>
            {
                toast::fail(error.message.clone())
            }
            _ => {}
        }
        self.error.set(stored.err());
        self.busy.set(false);
        if again {
            self.reload();
        }
    }

    fn show(self, once: bool, view: Box<dyn Fn() -> Option<AnyView> + Send>) -> AnyView {
        let ready = Memo::new(move |_| self.value.read().is_some());
        (move || {
            if !once {
                self.value.track();
            }
            let content = if ready.get() { untrack(&view) } else { None };
            content.unwrap_or_else(|| match self.error.get().filter(|_| !self.busy.get()) {
                Some(error) => view! { <Failure error retry=move || self.reload() /> }.into_any(),
                None => view! { <Loading /> }.into_any(),
            })
        })
        .into_any()
    }

    fn more(
        self,
        cursor: Box<dyn Fn() -> Option<String> + Send + Sync>,
        append: Store,
        when_seen: bool,
    ) -> AnyView {
        let cursor = Memo::new(move |_| cursor());
        let more = move || {
            if !self.busy.get_untracked() {
                self.read(cursor.get_untracked(), append);
            }
        };
        (move || cursor.get().map(|_| view! { <MoreWhenSeen more only_pressed=!when_seen /> })).into_any()
    }
}
