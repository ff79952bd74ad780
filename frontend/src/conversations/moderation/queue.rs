//! One list under moderation: which response is current, which are selected, and the verdicts on them.

use std::collections::BTreeMap;

use leptos::prelude::*;
use waggle_core::conversations::ConversationEvent;
use waggle_core::ids::ResponseId;
use waggle_core::live::Scope;
use waggle_core::moderation::{BulkModeration, ModerationEvent, Verdict};
use waggle_core::responses::{Response, ResponseStatus};
use waggle_core::{Page, Timestamp, limits};

use super::cost_of_hiding;
use crate::api::{self, Done, Load, Task};
use crate::conversations::{ConversationContext, noun};
use crate::ui::{Arrivals, Confirm, toast};
use crate::{live, route};

/// Responses, each with the version of its text that was on screen.
type Versions = BTreeMap<ResponseId, Timestamp>;

#[derive(Clone, Copy)]
pub(super) struct Queue {
    pub context: ConversationContext,
    pub status: ResponseStatus,
    pub responses: Load<Page<Response>>,
    pub arrivals: Arrivals,
    pub search: RwSignal<String>,
    pub reason: RwSignal<String>,
    /// An id and not a place, so that a new arrival never slips under a key press.
    pub current: RwSignal<Option<ResponseId>>,
    pub selected: RwSignal<Vec<ResponseId>>,
    /// Judged a moment ago. They stay out of sight until the list has caught up.
    judged: RwSignal<Vec<ResponseId>>,
    task: Task,
}

impl Queue {
    pub fn new(context: ConversationContext, status: ResponseStatus) -> Self {
        let (search, words) = route::search("q");
        let request = move || {
            Some(
                api::get(context.api("/moderation"))
                    .query("status", status.as_str())
                    .query("q", &words.get()),
            )
        };
        let responses = Load::<Page<Response>>::new(request)
            .follow(Scope::Moderation(context.id), |list, _: ModerationEvent| list.reload());
        if status == ResponseStatus::Visible {
            // A text that needs no approval never passes through the queue.
            let hear = move |event| {
                use ConversationEvent::*;
                if matches!(event, ResponseCreated { .. } | ResponseUpdated { .. } | ResponsesChanged) {
                    responses.reload();
                }
            };
            live::listen(context.scope(), hear, move || responses.reload());
        }
        let (judged, task) = (RwSignal::new(Vec::new()), Task::new());
        Effect::new(move || {
            if !task.busy() && !responses.busy() {
                judged.set(Vec::new());
            }
        });
        let unjudged =
            move || responses.items().into_iter().filter(move |row| !judged.read().contains(&row.id));
        let arrivals = Arrivals::new(move || (responses.asked(), unjudged().map(|row| row.id.0).collect()));
        let (reason, current, selected) = Default::default();
        let queue =
            Self { context, status, responses, arrivals, search, reason, current, selected, judged, task };
        Effect::new(move |before: Option<Versions>| queue.drop_edited(&before.unwrap_or_default()));
        queue
    }

    /// A tick or a place in the list was for the text as it stood. It gives the versions that stand now.
    fn drop_edited(self, before: &Versions) -> Versions {
        let now: Versions = self.responses.items().iter().map(|row| (row.id, row.version())).collect();
        for (id, _) in now.iter().filter(|(id, version)| before.get(id).is_some_and(|read| read != *version))
        {
            self.current.update(|current| _ = current.take_if(|current| current == id));
            if self.selected.read_untracked().contains(id) {
                self.toggle(*id);
                toast::fail(t!("moderation-text-that-you-had"));
            }
        }
        now
    }

    pub fn shown(self) -> Vec<Response> {
        let (mut responses, judged) = (self.responses.items(), self.judged.read());
        responses.retain(|response| !judged.contains(&response.id) && self.arrivals.shows(response.id));
        responses
    }

    pub fn ids(self) -> Vec<ResponseId> {
        self.shown().iter().map(|response| response.id).collect()
    }

    /// The selected responses that are still in the list.
    pub fn selection(self) -> Vec<ResponseId> {
        let selected = self.selected.read();
        self.ids().into_iter().filter(|id| selected.contains(id)).collect()
    }

    pub fn step(self, by: isize) {
        let ids = self.ids();
        let place = ids.iter().position(|&id| Some(id) == self.current.get());
        if let Some(&next) = ids.get(place.map_or(0, |place| place.saturating_add_signed(by))) {
            self.current.set(Some(next));
        }
    }

    pub fn toggle(self, id: ResponseId) {
        self.selected.update(|selected| match selected.iter().position(|&other| other == id) {
            Some(place) => _ = selected.remove(place),
            None => selected.push(id),
        });
    }

    pub fn toggle_all(self) {
        let all: Vec<_> = self.ids().into_iter().take(limits::BULK).collect();
        self.selected.set(if self.selection().len() >= all.len() { Vec::new() } else { all });
    }

    /// Judges the selection, or else the current response.
    pub fn judge_chosen(self, verdict: Verdict) {
        let selection = self.selection();
        let current = self.ids().into_iter().filter(|&id| Some(id) == self.current.get());
        self.judge(if selection.is_empty() { current.collect() } else { selection }, verdict);
    }

    pub fn judge(self, ids: Vec<ResponseId>, verdict: Verdict) {
        if ids.is_empty() || self.status == verdict.into() {
            return;
        }
        let shown = self.shown().into_iter().filter(|response| ids.contains(&response.id));
        let read: Versions = shown.map(|response| (response.id, response.version())).collect();
        match cost_of_hiding(self.context).filter(|_| self.status == ResponseStatus::Visible) {
            Some(consequence) => {
                let title = t!("moderation-hide-proposals", count = ids.len());
                Confirm { title, consequence, action: t!("common-hide") }
                    .then(move || self.send(&read, verdict, false));
            }
            None => self.send(&read, verdict, true),
        }
    }

    fn send(self, read: &Versions, verdict: Verdict, undoable: bool) {
        let ids: Vec<_> = read.keys().copied().collect();
        self.move_off(&ids);
        self.judged.write().extend(&ids);
        self.selected.write().retain(|id| !ids.contains(id));
        let request = |status, reason| {
            let (response_ids, versions) = (ids.clone(), Some(read.clone()));
            api::post(self.context.api("/moderation")).json(&BulkModeration {
                response_ids,
                status,
                reason,
                versions,
            })
        };
        let (count, kind) = (ids.len(), noun(self.context.kind));
        let (said, reason) = match (verdict, self.status) {
            (Verdict::Hidden, _) => (t!("moderation-hid", count, kind), Some(self.reason.get())),
            (_, ResponseStatus::Pending) => (t!("moderation-approved", count, kind), None),
            _ => (t!("moderation-restored", count, kind), None),
        };
        let back = match self.status {
            ResponseStatus::Pending => Verdict::Pending,
            ResponseStatus::Visible => Verdict::Visible,
            ResponseStatus::Hidden => Verdict::Hidden,
        };
        let undo = request(back, None);
        self.task.act(request(verdict, reason), move |_: Done| {
            self.responses.reload();
            if undoable { toast::offer_undo(said, move || undo.clone().fire()) } else { toast::say(said) }
        });
    }

    /// If the current response is leaving, the next one that stays takes over, or else the one before.
    fn move_off(self, leaving: &[ResponseId]) {
        let ids = self.ids();
        if let Some(place) = ids.iter().position(|&id| Some(id) == self.current.get()) {
            let (before, after) = ids.split_at(place);
            self.current
                .set(after.iter().chain(before.iter().rev()).find(|id| !leaving.contains(id)).copied());
        }
    }
}
