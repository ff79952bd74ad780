//! Agree, Pass and Disagree. A choice shows at once wherever its response does, and rolls back if it is refused.

use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;
use waggle_core::conversations::ConversationEvent;
use waggle_core::ids::ResponseId;
use waggle_core::responses::{Counts, Feedback, FeedbackResult, NewFeedback, Response};

use crate::api::{self, Task};
use crate::conversations::ConversationContext;
use crate::live;
use crate::logic::words::{capitalised, number};
use crate::ui::toast;

/// Everyone's feedback on a response, and the viewer's own.
#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub id: ResponseId,
    counts: Counts,
    mine: Option<Feedback>,
}

impl From<&Response> for Standing {
    fn from(response: &Response) -> Self {
        Self { id: response.id, counts: response.counts, mine: response.my_feedback }
    }
}

/// What has changed since responses were read.
#[derive(Clone, Copy)]
pub struct Judgments {
    context: ConversationContext,
    counts: RwSignal<BTreeMap<ResponseId, Counts>>,
    mine: RwSignal<BTreeMap<ResponseId, Option<Feedback>>>,
    /// One request per response at a time, so that the server hears choices in their order.
    sending: StoredValue<BTreeSet<ResponseId>>,
    task: Task,
    /// The last choice that the server stored.
    pub saved: RwSignal<Option<(ResponseId, Option<Feedback>)>>,
}

impl Judgments {
    pub fn new(context: ConversationContext) -> Self {
        let counts = RwSignal::new(BTreeMap::new());
        let hear = move |event| {
            if let ConversationEvent::Counts { items } = event {
                counts.write().extend(items.into_iter().map(|item| (item.response_id, item.counts)));
            }
        };
        live::listen(context.scope(), hear, move || counts.write().clear());
        let (mine, sending, saved) = Default::default();
        Self { context, counts, mine, sending, task: Task::new(), saved }
    }

    fn now(self, read: Standing) -> Standing {
        let counts = self.counts.read().get(&read.id).copied().unwrap_or(read.counts);
        Standing { id: read.id, counts, mine: self.mine.read().get(&read.id).copied().unwrap_or(read.mine) }
    }

    pub fn mine(self, read: Standing) -> Option<Feedback> {
        self.now(read).mine
    }

    fn show(self, Standing { id, counts, mine }: Standing) {
        self.counts.write().insert(id, counts);
        self.mine.write().insert(id, mine);
    }

    pub fn give(self, read: Standing, choice: Option<Feedback>) {
        let before = self.now(read);
        self.show(Standing { id: read.id, counts: before.counts.moved(before.mine, choice), mine: choice });
        if self.sending.write_value().insert(read.id) {
            self.send(before, choice);
        }
    }

    fn send(self, stored: Standing, feedback: Option<Feedback>) {
        let id = stored.id;
        let request =
            api::post(self.context.api("/feedback")).json(&NewFeedback { response_id: id, feedback });
        self.task.attempt(request, move |answer: Result<FeedbackResult, _>| {
            match answer.map(|FeedbackResult { counts, mine }| Standing { id, counts, mine }) {
                Ok(stored) if self.mine(stored) != feedback => return self.send(stored, self.mine(stored)),
                Ok(stored) => {
                    self.show(stored);
                    self.saved.set(Some((id, feedback)));
                }
                Err(error) => {
                    self.show(stored);
                    toast::fail(error.message);
                }
            }
            self.sending.write_value().remove(&id);
        });
    }

    /// The three buttons with their counts. Pressing one's choice again withdraws it.
    pub fn buttons(self, read: Standing) -> AnyView {
        let now = Memo::new(move |_| self.now(read));
        let button = move |&choice: &Feedback| {
            let chosen = move || now.get().mine == Some(choice);
            view! {
                <button
                    class=format!("button small choice-{choice}") aria-pressed=move || chosen().to_string()
                    disabled=move || self.context.is_closed()
                    on:click=move |_| self.give(read, (!chosen()).then_some(choice))
                >
                    {capitalised(choice.as_str())} " " <span class="number">{move || number(votes(now.get().counts, choice))}</span>
                </button>
            }
        };
        view! { <div class="feedback" role="group" aria-label="Your feedback">{Feedback::ALL.iter().map(button).collect_view()}</div> }
            .into_any()
    }
}

pub fn votes(counts: Counts, choice: Feedback) -> i64 {
    match choice {
        Feedback::Agree => counts.agree,
        Feedback::Pass => counts.pass,
        Feedback::Disagree => counts.disagree,
    }
}
