//! The answer controls. A card and its flyout show the same ones, and share what has been typed and ticked.

use leptos::prelude::*;

use waggle_core::decisions::{Answer, DecisionKind, DecisionOption};
use waggle_core::ids::DecisionOptionId;
use wasm_bindgen::JsCast;

use super::{Shown, action, approval, group, status};
use crate::api::{self, Done, Task};
use crate::browser::{self, Draft};
use crate::ui::{Dialog, Form, Icon, Notice, Submit, TextArea, Tone};

#[derive(Clone, Copy)]
pub(super) struct Answering {
    shown: Shown,
    task: Task,
    /// A note beside a picked answer, or the answer itself.
    words: Draft,
    writing: RwSignal<bool>,
    ticked: RwSignal<Vec<DecisionOptionId>>,
    /// Why the last answer was not taken.
    refused: RwSignal<Option<String>>,
}

impl Answering {
    pub fn new(shown: Shown) -> Self {
        let words = Draft::new(&format!("answer:{}", shown.id));
        let writing = RwSignal::new(!words.text.read_untracked().is_empty());
        Self {
            shown,
            task: Task::new(),
            words,
            writing,
            ticked: RwSignal::default(),
            refused: RwSignal::new(None),
        }
    }

    fn send(self, answer: Answer) {
        if untrack(|| self.task.busy()) {
            return;
        }
        let words = self.words.text.get_untracked();
        let note = (answer.text.is_none() && self.writing.get_untracked()).then(|| words.clone());
        self.refused.set(None);
        keep_focus();
        self.task.attempt(
            api::post(self.shown.api("/answer")).json(&Answer { note, ..answer }),
            move |sent| {
                match sent {
                    Ok(Done { .. }) => self.words.sent(&words),
                    Err(error) => self.refused.set(Some(error.message)),
                }
                self.shown.refresh.run(());
            },
        );
    }

    /// The controls while it is open, and then the outcome. `beside` ends the last row in both.
    pub fn controls(self, beside: AnyView) -> AnyView {
        let (is_open, kind) = (self.shown.is_open(), self.shown.decision.read_untracked().kind);
        let (in_words, is_theirs) = (kind == DecisionKind::Text, self.shown.is_theirs());
        let toggle = move || {
            view! {
                <button class="button quiet" type="button" aria-expanded=move || self.writing.get().to_string()
                    on:click=move |_| self.writing.update(|writing| *writing = !*writing)>
                    {Icon::Edit.view()} {t!("inbox-write")}
                </button>
            }
        };
        view! {
            <div class="answering" tabindex="-1">
                {group::progress(self.shown)}
                {approval::progress(self.shown, move |answer| self.send(answer))}
                {move || is_theirs.get().then(|| untrack(|| self.picks(kind)))}
                {move || status::outcome(&self.shown.decision.read())}
                {move || (is_theirs.get() && (in_words || self.writing.get())).then(|| untrack(|| self.write(in_words)))}
                {move || self.refused.get().map(|why| view! { <Notice tone=Tone::Bad>{why}</Notice> })}
                {move || (!is_open.get()).then(|| unsent(self.words))}
                <div class="row answer-more">{move || (is_theirs.get() && !in_words).then(toggle)} {group::button(self.shown)} {beside}</div>
            </div>
        }
        .into_any()
    }

    fn picks(self, kind: DecisionKind) -> AnyView {
        let options = self.shown.decision.read().options.clone().into_iter().enumerate();
        let approve = move |approved| self.send(Answer { approved: Some(approved), ..Answer::default() });
        match kind {
            DecisionKind::Confirm => view! {
                <div class="row yes-no">
                    <button class="button primary" aria-keyshortcuts="y" on:click=move |_| approve(true)>{t!("common-yes")}</button>
                    <button class="button" aria-keyshortcuts="n" on:click=move |_| approve(false)>{t!("common-no")}</button>
                    {self.edit()}
                </div>
            }
            .into_any(),
            DecisionKind::Choice => {
                view! { <div class="choices">{options.map(|(place, option)| self.button(place, option)).collect_view()}</div> }
                    .into_any()
            }
            DecisionKind::MultiChoice => view! {
                <div class="choices">{options.map(|(place, option)| self.tick_box(place, option)).collect_view()}</div>
                <button class="button primary" disabled=move || self.ticked.read().is_empty()
                    on:click=move |_| self.pick(self.ticked.get_untracked())>
                    {t!("inbox-send-answer")}
                </button>
            }
            .into_any(),
            DecisionKind::Text => ().into_any(),
        }
    }

    fn edit(self) -> Option<AnyView> {
        let asked = self
            .shown
            .decision
            .read()
            .action
            .clone()
            .filter(|action| action.editable && !action.arguments.is_empty())?;
        let (open, asked) = (RwSignal::new(false), StoredValue::new(asked));
        let approve = move |arguments| {
            open.set(false);
            self.send(Answer { approved: Some(true), arguments: Some(arguments), ..Answer::default() });
        };
        Some(
            view! {
                <button class="button" on:click=move |_| open.set(true)>{t!("action-edit")}</button>
                <Dialog open title=t!("action-edit-title")>{action::editor(asked.get_value(), approve)}</Dialog>
            }
            .into_any(),
        )
    }

    fn pick(self, option_ids: Vec<DecisionOptionId>) {
        self.send(Answer { option_ids, ..Answer::default() });
    }

    fn button(self, place: usize, option: DecisionOption) -> AnyView {
        let id = option.id;
        view! { <button class="choice option" aria-keyshortcuts=digit(place) on:click=move |_| self.pick(vec![id])>{face(option)}</button> }
            .into_any()
    }

    fn tick_box(self, place: usize, option: DecisionOption) -> AnyView {
        let id = option.id;
        let toggle = move |event| {
            let mut ticked = self.ticked.write();
            ticked.retain(|other| *other != id);
            ticked.extend(event_target_checked(&event).then_some(id));
        };
        view! {
            <label class="check choice">
                <input type="checkbox" aria-keyshortcuts=digit(place) prop:checked=move || self.ticked.read().contains(&id) on:change=toggle />
                {face(option)}
            </label>
        }
        .into_any()
    }

    fn write(self, in_words: bool) -> AnyView {
        let is_no = self
            .shown
            .decision
            .with_untracked(|decision| decision.kind == DecisionKind::Confirm && decision.approval.is_some());
        let (label, hint, action) = match in_words {
            true => (t!("inbox-your-answer"), "", t!("inbox-send-answer")),
            false => (
                t!("inbox-your-own-words"),
                t!("inbox-pick-answer-above-and"),
                if is_no { t!("approval-no-with-words") } else { t!("inbox-answer-with-these-words") },
            ),
        };
        let send = move || self.send(Answer { text: Some(self.words.text.get()), ..Answer::default() });
        view! {
            <Form task=self.task on_submit=send>
                <TextArea label hint value=self.words.text required=true />
                <Submit task=self.task label=action plain=!in_words />
            </Form>
        }
        .into_any()
    }
}

fn digit(place: usize) -> Option<String> {
    (place < 9).then(|| (place + 1).to_string())
}

fn face(DecisionOption { text, description, recommended, .. }: DecisionOption) -> AnyView {
    view! {
        <span class="grow">
            <span class="row"><strong dir="auto">{text}</strong> {recommended.then(|| view! { <span class="badge accent">{t!("inbox-recommended")}</span> })}</span>
            {description.map(|description| view! { <span class="hint written" dir="auto">{description}</span> })}
        </span>
    }
    .into_any()
}

/// The pressed control is about to go, and would take the keyboard's place on the page with it.
fn keep_focus() {
    if let Some(Ok(Some(controls))) = document().active_element().map(|pressed| pressed.closest(".answering"))
    {
        browser::focus(controls.unchecked_ref());
    }
}

/// What was being typed when someone else settled the question.
pub(super) fn unsent(draft: Draft) -> Option<AnyView> {
    let text = Some(draft.text.get()).filter(|text| !text.trim().is_empty())?;
    Some(
        view! { <Notice>{t!("inbox-not-sent")} " " <span class="written" dir="auto">{text}</span></Notice> }
            .into_any(),
    )
}
