//! One list under moderation: which response is current, which are selected, and the verdicts on them.

use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::live::Scope;
use waggle_core::moderation::{BulkModeration, ModerationEvent, Verdict};
use waggle_core::responses::{Response, ResponseStatus};
use waggle_core::{Page, limits};

use super::cost_of_hiding;
use crate::api::{self, Done, Load, Task};
use crate::browser;
use crate::conversations::{ConversationContext, noun};
use crate::logic::words::count;
use crate::ui::{Confirm, toast};

#[derive(Clone, Copy)]
pub(super) struct Queue {
    pub context: ConversationContext,
    pub status: ResponseStatus,
    pub responses: Load<Page<Response>>,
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
        let search = RwSignal::new(String::new());
        let words = browser::settled(search);
        let request = move || {
            Some(
                api::get(context.api("/moderation"))
                    .query("status", status.as_str())
                    .query("q", &words.get()),
            )
        };
        let responses = Load::new(request)
            .follow(Scope::Moderation(context.id), |list, _: ModerationEvent| list.reload());
        let (judged, task) = (RwSignal::new(Vec::new()), Task::new());
        Effect::new(move || {
            if !task.busy() && !responses.busy() {
                judged.set(Vec::new());
            }
        });
        let (reason, current, selected) = Default::default();
        Self { context, status, responses, search, reason, current, selected, judged, task }
    }

    pub fn shown(self) -> Vec<Response> {
        let (mut responses, judged) = (self.responses.items(), self.judged.read());
        responses.retain(|response| !judged.contains(&response.id));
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
        match cost_of_hiding(self.context).filter(|_| self.status == ResponseStatus::Visible) {
            Some(consequence) => {
                let title = format!("Hide {}?", count(ids.len(), "proposal"));
                Confirm { title, consequence, action: "Hide" }
                    .then(move || self.send(ids.clone(), verdict, false));
            }
            // Nothing can be put back to wait, so a verdict on a waiting response has no undo.
            None => self.send(ids, verdict, self.status != ResponseStatus::Pending),
        }
    }

    fn send(self, ids: Vec<ResponseId>, verdict: Verdict, undoable: bool) {
        self.move_off(&ids);
        self.judged.write().extend(&ids);
        self.selected.write().retain(|id| !ids.contains(id));
        let request = |status, reason| {
            api::post(self.context.api("/moderation")).json(&BulkModeration {
                response_ids: ids.clone(),
                status,
                reason,
            })
        };
        let (done, opposite, reason) = match (verdict, self.status) {
            (Verdict::Hidden, _) => ("Hid", Verdict::Visible, Some(self.reason.get())),
            (Verdict::Visible, ResponseStatus::Pending) => ("Approved", Verdict::Hidden, None),
            (Verdict::Visible, _) => ("Restored", Verdict::Hidden, None),
        };
        let (said, undo) =
            (format!("{done} {}.", count(ids.len(), noun(self.context.kind))), request(opposite, None));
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
