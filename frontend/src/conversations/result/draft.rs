//! Editing a draft: its foreword, the answer and the quotes under each theme, and which sections it has.

use leptos::prelude::*;
use waggle_core::analysis::Quote;
use waggle_core::conversations::ConversationEvent;
use waggle_core::ids::ResponseId;
use waggle_core::publishing::{OutlineSection, OutlineTheme, ReportEdit, ReportOutline};

use crate::api::{self, Load, Request, Task};
use crate::conversations::ConversationContext;
use crate::ui::{Dialog, Edited, Form, Submit, TextArea, Unsaved, toast};

#[derive(Clone, Copy)]
struct Editor {
    context: ConversationContext,
    version: i64,
    outline: Load<ReportOutline>,
}

impl Editor {
    fn request(self, edit: &ReportEdit) -> Request {
        api::post(self.context.api(&format!("/reports/{}/edits", self.version))).json(edit)
    }

    fn act(self, task: Task, edit: &ReportEdit) {
        task.act(self.request(edit), move |outline| self.outline.set(outline));
    }

    fn theme(self, id: &str) -> OutlineTheme {
        let find = |outline: &ReportOutline| {
            outline.sections.iter().flat_map(|section| &section.themes).find(|theme| theme.id == id).cloned()
        };
        self.outline.with(find).flatten().unwrap_or_default()
    }

    /// A field that is saved by itself, and whose typing outlasts a reload.
    fn writing(
        self,
        key: &str,
        label: &'static str,
        hint: &'static str,
        saved: Signal<String>,
        edit: Box<dyn Fn(String) -> ReportEdit>,
    ) -> AnyView {
        let (text, task) =
            (Edited::kept(&format!("report:{}:{key}", self.context.id), move || saved.get()), Task::new());
        let save = move || {
            let sent = text.value.get();
            task.run(self.request(&edit(sent.clone())), move |outline| {
                self.outline.set(outline);
                text.settle(Some(&sent));
                toast::say(t!("publish-saved"));
            });
        };
        view! {
            <Form task on_submit=save>
                <TextArea label hint value=text.value />
                <Submit task label=t!("publish-save") plain=true>
                    <Unsaved when=Signal::derive(move || text.is_changed()) discard=move || text.discard() />
                </Submit>
            </Form>
        }
        .into_any()
    }
}

/// What stands over a draft, with the way into the editor and out of it.
pub fn notice(is_editing: RwSignal<bool>) -> AnyView {
    view! {
        <div class="notice accent row spread no-print">
            <p>{t!("publish-this-is-a-draft")}</p>
            <button class="button" on:click=move |_| is_editing.update(|editing| *editing = !*editing)>
                {move || if is_editing.get() { t!("publish-back-to-report") } else { t!("publish-edit-draft") }}
            </button>
        </div>
    }
    .into_any()
}

pub fn editor(context: ConversationContext, version: i64) -> AnyView {
    let outline = Load::<ReportOutline>::get(context.api(&format!("/reports/{version}/outline")));
    let outline = outline.follow(context.scope(), |outline, event| {
        if matches!(event, ConversationEvent::ReportUpdated { .. }) {
            outline.reload();
        }
    });
    let editor = Editor { context, version, outline };
    outline.show_once(move || {
        let foreword = Signal::derive(move || outline.with(|outline| outline.foreword.clone()).unwrap_or_default());
        let sections = untrack(|| outline.with(|outline| outline.sections.clone())).unwrap_or_default();
        let strays = move || outline.with(|outline| outline.stray_answers.clone()).unwrap_or_default();
        let write = Box::new(|text| ReportEdit::Foreword { text });
        view! {
            <div class="stack report-editor">
                <div class="card">{editor.writing("foreword", t!("publish-foreword"), t!("publish-foreword-hint"), foreword, write)}</div>
                {move || strays().into_iter().map(|theme| stray(editor, theme)).collect_view()}
                <div class="card stack">
                    <h2>{t!("publish-sections")}</h2>
                    <p class="hint">{t!("publish-sections-hint")}</p>
                    <ul class="list">{sections.into_iter().map(|it| section(editor, it)).collect_view()}</ul>
                </div>
            </div>
        }
        .into_any()
    })
}

fn stray(editor: Editor, theme: OutlineTheme) -> AnyView {
    let (task, edit) = (Task::new(), ReportEdit::Answer { theme: theme.id, text: String::new() });
    view! {
        <div class="card stack tight">
            <p class="hint">{t!("publish-stray-answer")}</p>
            <p class="written" dir="auto">{theme.answer}</p>
            <div class="row end">
                <button class="button quiet small danger" on:click=move |_| editor.act(task, &edit)>{t!("publish-discard-answer")}</button>
            </div>
        </div>
    }
    .into_any()
}

fn section(editor: Editor, section: OutlineSection) -> AnyView {
    let (id, task) = (StoredValue::new(section.id), Task::new());
    let is_in = Memo::new(move |_| {
        let is_out = |outline: &ReportOutline| {
            outline.sections.iter().any(|it| it.left_out && it.id == *id.read_value())
        };
        editor.outline.with(is_out) != Some(true)
    });
    let switch = move |event| {
        let section = id.get_value();
        let edit = if event_target_checked(&event) {
            ReportEdit::PutBack { section }
        } else {
            ReportEdit::LeaveOut { section }
        };
        editor.act(task, &edit);
    };
    // After a refusal the box goes back to what the server has.
    let checked = move || if task.busy() { !is_in.get_untracked() } else { is_in.get() };
    view! {
        <li class="stack tight">
            <label class="check">
                <input type="checkbox" disabled=section.required prop:checked=checked on:change=switch />
                <strong dir="auto">{section.title}</strong>
            </label>
            <div class="report-themes" hidden=move || !is_in.get()>
                {section.themes.into_iter().map(|it| theme(editor, it)).collect_view()}
            </div>
        </li>
    }
    .into_any()
}

fn theme(editor: Editor, first: OutlineTheme) -> AnyView {
    let (OutlineTheme { id, name, .. }, is_open) = (first, RwSignal::new(false));
    let theme = Memo::new(move |_| editor.theme(&id));
    let body = move || {
        let (id, answer) = (theme.get().id, Signal::derive(move || theme.get().answer));
        let (key, write) = (id.clone(), Box::new(move |text| ReportEdit::Answer { theme: id.clone(), text }));
        view! { <div class="stack">{quotes(editor, theme)} {editor.writing(&key, t!("publish-answer"), t!("publish-answer-hint"), answer, write)}</div> }
    };
    let was_opened = Memo::new(move |_| is_open.get());
    view! {
        <details on:toggle=move |_| is_open.set(true)>
            <summary>
                <bdi>{name}</bdi> " "
                {move || (!theme.read().answer.is_empty()).then(|| view! { <span class="badge accent">{t!("publish-answered")}</span> })}
            </summary>
            {move || was_opened.get().then(|| untrack(body))}
        </details>
    }
    .into_any()
}

fn quotes(editor: Editor, theme: Memo<OutlineTheme>) -> AnyView {
    let (task, is_choosing, leaving) = (Task::new(), RwSignal::new(false), StoredValue::new(None));
    let swap = move |quote: Option<ResponseId>, with: Option<ResponseId>| {
        is_choosing.set(false);
        editor.act(task, &ReportEdit::Swap { theme: theme.get_untracked().id, quote, with });
    };
    let choose = move |quote: Option<ResponseId>| {
        leaving.set_value(quote);
        is_choosing.set(true);
    };
    let no_spares = move || theme.read().spares.is_empty();
    let shown = move |Quote { response_id: id, text }: Quote| {
        view! {
            <li class="row report-quote">
                <p class="written grow" dir="auto">{text}</p>
                <button class="button small" disabled=no_spares on:click=move |_| choose(Some(id))>{t!("publish-swap")}</button>
                <button class="button quiet small" on:click=move |_| swap(Some(id), None)>{t!("publish-drop-quote")}</button>
            </li>
        }
    };
    let spare = move |Quote { response_id: id, text }: Quote| {
        view! {
            <li class="row report-quote">
                <p class="written grow" dir="auto">{text}</p>
                <button class="button small" on:click=move |_| swap(leaving.get_value(), Some(id))>{t!("publish-use-quote")}</button>
            </li>
        }
    };
    view! {
        <ul class="list">{move || theme.get().quotes.into_iter().map(shown).collect_view()}</ul>
        <div class="row"><button class="button quiet small" disabled=no_spares on:click=move |_| choose(None)>{t!("publish-add-quote")}</button></div>
        <Dialog open=is_choosing title=t!("publish-choose-quote") wide=true>
            <ul class="list">{theme.get().spares.into_iter().map(spare).collect_view()}</ul>
        </Dialog>
    }
    .into_any()
}
