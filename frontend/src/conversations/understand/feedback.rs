//! Agree, Pass and Disagree. A choice shows at once wherever its response does, and rolls back if it is refused.

use std::collections::HashMap;

use leptos::prelude::*;
use waggle_core::conversations::ConversationEvent;
use waggle_core::ids::ResponseId;
use waggle_core::responses::{Counts, Feedback, FeedbackResult, NewFeedback, Response};

use crate::api::outbox::{self, Entry};
use crate::conversations::ConversationContext;
use crate::{api, language, live};

/// Everyone's feedback on a response, and the viewer's own.
#[derive(Clone, Copy, PartialEq)]
pub struct Reactions {
    pub id: ResponseId,
    counts: Counts,
    mine: Option<Feedback>,
}

impl From<&Response> for Reactions {
    fn from(response: &Response) -> Self {
        Self { id: response.id, counts: response.counts, mine: response.my_feedback }
    }
}

/// What has changed since responses were read.
#[derive(Clone, Copy)]
pub struct Judgments {
    context: ConversationContext,
    counts: RwSignal<HashMap<ResponseId, Counts>>,
    mine: RwSignal<HashMap<ResponseId, Option<Feedback>>>,
    /// The latest choices that are in the outbox.
    waiting: Memo<HashMap<ResponseId, Option<Feedback>>>,
    /// The last choice that the server stored.
    pub saved: RwSignal<Option<(ResponseId, Option<Feedback>)>>,
}

impl Judgments {
    pub fn new(context: ConversationContext) -> Self {
        let counts = RwSignal::new(HashMap::new());
        let hear = move |event| {
            if let ConversationEvent::Counts { items } = event {
                counts.write().extend(items.into_iter().map(|item| (item.response_id, item.counts)));
            }
        };
        live::listen(context.scope(), hear, move || counts.write().clear());
        let waiting = Memo::new(move |_| {
            let choices =
                outbox::waiting(&context.api("/feedback")).into_iter().filter_map(|entry| entry.body());
            choices.map(|NewFeedback { response_id, feedback }| (response_id, feedback)).collect()
        });
        let this = Self { context, counts, mine: RwSignal::default(), waiting, saved: RwSignal::default() };
        outbox::on_answer(context.api("/feedback"), move |entry, answer| {
            if let Some((NewFeedback { response_id: id, .. }, FeedbackResult { counts, mine })) =
                entry.body().zip(answer)
            {
                this.counts.write().insert(id, counts);
                this.mine.write().insert(id, mine);
                this.saved.set(Some((id, mine)));
            }
        });
        this
    }

    /// Takes the counts of responses that were just read.
    pub fn take(self, responses: &[Response]) {
        self.counts.write().extend(responses.iter().map(|response| (response.id, response.counts)));
    }

    fn now(self, Reactions { id, counts, mine }: Reactions) -> Reactions {
        let counts = self.counts.read().get(&id).copied().unwrap_or(counts);
        let stored = self.mine.read().get(&id).copied().unwrap_or(mine);
        let mine = self.waiting.read().get(&id).copied().unwrap_or(stored);
        Reactions { id, counts: counts.moved(stored, mine), mine }
    }

    pub fn mine(self, read: Reactions) -> Option<Feedback> {
        self.now(read).mine
    }

    pub fn give(self, read: Reactions, feedback: Option<Feedback>) {
        let choice = NewFeedback { response_id: read.id, feedback };
        Entry::new("answer", api::post(self.context.api("/feedback")).json(&choice)).send();
    }

    /// The three buttons with their counts. Pressing one's choice again withdraws it.
    pub fn buttons(self, read: Reactions) -> AnyView {
        let now = Memo::new(move |_| self.now(read));
        let button = move |&choice: &Feedback| {
            let chosen = move || now.get().mine == Some(choice);
            view! {
                <button
                    class=format!("button small choice-{choice}") aria-pressed=move || chosen().to_string()
                    disabled=move || self.context.is_closed()
                    on:click=move |_| self.give(read, (!chosen()).then_some(choice))
                >
                    {name(choice)} " " <span class="number">{move || language::number(votes(now.get().counts, choice))}</span>
                </button>
            }
        };
        view! { <div class="feedback" role="group" aria-label=t!("understand-your-feedback")>{Feedback::ALL.iter().map(button).collect_view()}</div> }
            .into_any()
    }
}

pub fn name(choice: Feedback) -> &'static str {
    match choice {
        Feedback::Agree => t!("understand-agree"),
        Feedback::Pass => t!("understand-pass"),
        Feedback::Disagree => t!("understand-disagree"),
    }
}

pub fn votes(counts: Counts, choice: Feedback) -> i64 {
    match choice {
        Feedback::Agree => counts.agree,
        Feedback::Pass => counts.pass,
        Feedback::Disagree => counts.disagree,
    }
}
