//! A change that a screen asks for: whether it is running, and why it failed.

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::de::DeserializeOwned;

use super::{ApiError, Request, parse};
use crate::browser;
use crate::ui::toast;

type Then = Box<dyn FnOnce(Result<String, ApiError>) -> Result<(), ApiError>>;

/// Callbacks run only while the component that made the task lives, so they may use its signals.
/// A press whose request is on its way already sends nothing.
#[derive(Clone, Copy)]
pub struct Task {
    running: RwSignal<Vec<Request>, LocalStorage>,
    error: RwSignal<Option<ApiError>>,
    /// A request whose outcome is unknown, and its key. Sent again by hand, it still counts once.
    unsettled: StoredValue<Option<(Request, String)>, LocalStorage>,
    /// Reads that were asked for again while they were on their way.
    again: StoredValue<Vec<(Request, Then)>, LocalStorage>,
}

impl Default for Task {
    fn default() -> Self {
        Self::new()
    }
}

impl Task {
    pub fn new() -> Self {
        Self {
            running: RwSignal::new_local(Vec::new()),
            error: RwSignal::new(None),
            unsettled: StoredValue::new_local(None),
            again: StoredValue::new_local(Vec::new()),
        }
    }

    pub fn busy(self) -> bool {
        !self.running.read().is_empty()
    }

    pub fn error(self) -> Option<ApiError> {
        self.error.get()
    }

    /// Shows a failure that was found without asking the server.
    pub fn fail(self, error: impl Into<ApiError>) {
        self.error.set(Some(error.into()));
    }

    pub fn forget_error(self) {
        if self.error.try_with_untracked(Option::is_some) == Some(true) {
            self.error.set(None);
        }
    }

    /// For a form: a failure stays in [`error`](Self::error), where `Submit` shows it.
    pub fn run<T: DeserializeOwned>(self, request: Request, then: impl FnOnce(T) + 'static) {
        self.start(request, false, Box::new(|text| parse(&text?).map(then)));
    }

    /// For a button: a failure shows as a toast.
    pub fn act<T: DeserializeOwned>(self, request: Request, then: impl FnOnce(T) + 'static) {
        self.start(request, true, Box::new(|text| parse(&text?).map(then)));
    }

    /// For a caller that deals with a failure itself, say to roll back what it showed early.
    ///
    /// A read that is on its way may be older than the news that asks for it again, so one more follows it.
    pub fn attempt<T: DeserializeOwned>(
        self,
        request: Request,
        then: impl FnOnce(Result<T, ApiError>) + 'static,
    ) {
        let then = |text: Result<String, ApiError>| {
            then(text.and_then(|text| parse(&text)));
            Ok(())
        };
        if request.is_get() && self.is_running(&request) {
            return self.again.update_value(|again| {
                again.retain(|(other, _)| *other != request);
                again.push((request, Box::new(then)));
            });
        }
        self.start(request, false, Box::new(then));
    }

    fn is_running(self, request: &Request) -> bool {
        self.running.try_with_untracked(|running| running.contains(request)) == Some(true)
    }

    fn read_again(self, request: &Request) {
        let waiting = self.again.try_update_value(|again| {
            again.iter().position(|(other, _)| other == request).map(|place| again.remove(place))
        });
        if let Some((request, then)) = waiting.flatten() {
            self.start(request, false, then);
        }
    }

    fn start(self, request: Request, as_toast: bool, then: Then) {
        // On a slow line, people press again.
        if self.is_running(&request) {
            return;
        }
        let unsettled = self.unsettled.try_update_value(Option::take).flatten();
        let key =
            unsettled.filter(|(last, _)| *last == request).map_or_else(browser::random_key, |(_, key)| key);
        self.running.try_update(|running| running.push(request.clone()));
        self.error.try_set(None);
        spawn_local(async move {
            let answer = request.clone().text(key.clone()).await;
            if self.running.try_update(|running| running.retain(|other| *other != request)).is_none() {
                return answer.err().into_iter().for_each(|error| toast::fail(error.message));
            }
            self.read_again(&request);
            if answer.as_ref().is_err_and(ApiError::is_passing) {
                self.unsettled.set_value(Some((request, key)));
            }
            match untrack(|| then(answer)) {
                Ok(()) => {}
                Err(error) if as_toast => toast::fail(error.message),
                Err(error) => self.error.set(Some(error)),
            }
        });
    }
}
