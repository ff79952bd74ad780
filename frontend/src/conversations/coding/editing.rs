//! The dialogs that reword, merge and split a code.

use leptos::prelude::*;
use waggle_core::analysis::{Analysis, Subtheme, ThemeId};
use waggle_core::coding::{Code, CodeChange, CodeMerge, CodeSplit};

use super::Desk;
use crate::api::{self, Done, Load, Request, Task};
use crate::language;
use crate::ui::{Dialog, Form, Notice, Select, Submit, TextArea, TextField};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Editing {
    Words,
    Merge,
    Split,
}

/// Its fields, its button's words, and what it would send if it is complete.
type Parts = (AnyView, &'static str, Box<dyn Fn() -> Option<Request> + Send + Sync>);

pub(super) fn dialog(desk: Desk, editing: RwSignal<Option<(Editing, Code)>>) -> AnyView {
    (move || {
        let (what, code) = editing.get()?;
        let (open, name) = (RwSignal::new(true), code.name.clone());
        let title = match what {
            Editing::Words => t!("coding-edit-name", name),
            Editing::Merge => t!("curate-merge-name-into", name),
            Editing::Split => t!("coding-split-name", name),
        };
        Some(view! { <Dialog open title>{form(desk, what, &code, open)}</Dialog> })
    })
    .into_any()
}

fn form(desk: Desk, what: Editing, code: &Code, open: RwSignal<bool>) -> AnyView {
    let (task, path) = (Task::new(), desk.context.api(&format!("/codes/{}", code.id)));
    let (fields, label, request) = match what {
        Editing::Words => words(code.clone(), path),
        Editing::Merge => merge(desk, code, path),
        Editing::Split => split(desk, code.id, path),
    };
    let request = StoredValue::new(request);
    let save = move || {
        let Some(request) = request.with_value(|request| request()) else { return };
        task.run(request, move |_: Done| {
            open.set(false);
            desk.book.reload();
        });
    };
    let disabled = Signal::derive(move || request.with_value(|request| request().is_none()));
    view! { <Form task on_submit=save>{fields} <Submit task label disabled /></Form> }.into_any()
}

fn words(code: Code, path: String) -> Parts {
    let before = [code.name, code.description.unwrap_or_default()];
    let [name, description] = before.clone().map(RwSignal::new);
    let fields = view! {
        <TextField label=t!("common-name") value=name required=true />
        <TextArea label=t!("coding-description") value=description hint=t!("coding-description-hint") />
    };
    let request = move || {
        let changed =
            |field: RwSignal<String>, nth: usize| Some(field.get()).filter(|text| *text != before[nth]);
        let change = CodeChange { name: changed(name, 0), description: changed(description, 1) };
        (change != CodeChange::default()).then(|| api::patch(path.clone()).json(&change))
    };
    (fields.into_any(), t!("common-save"), Box::new(request))
}

fn merge(desk: Desk, code: &Code, path: String) -> Parts {
    let (value, mut options) =
        (RwSignal::new(String::new()), vec![(String::new(), t!("curate-choose-theme").to_owned())]);
    let others =
        desk.book.value().into_iter().flat_map(|book| book.codes).filter(|other| other.id != code.id);
    options.extend(others.map(|other| {
        match other.question.filter(|question| Some(question) != code.question.as_ref()) {
            Some(question) => {
                (other.id.to_string(), t!("coding-theme-under-question", name = other.name, question))
            }
            None => (other.id.to_string(), other.name),
        }
    }));
    let request = move || {
        Some(api::post(format!("{path}/merge")).json(&CodeMerge { into: value.read().parse().ok()? }))
    };
    (
        view! { <Select label=t!("coding-column-code") value options /> }.into_any(),
        t!("curate-merge"),
        Box::new(request),
    )
}

fn split(desk: Desk, id: ThemeId, path: String) -> Parts {
    let (name, chosen) = (RwSignal::new(String::new()), RwSignal::new(Vec::new()));
    let codes: Vec<ThemeId> =
        desk.book.with(|book| book.codes.iter().map(|code| code.id).collect()).unwrap_or_default();
    let option = move |Subtheme { id, name: own, size, quotes, .. }| {
        let suggested = own.clone();
        let toggle = move |event| {
            chosen.update(|chosen| {
                if event_target_checked(&event) { chosen.push(id) } else { chosen.retain(|&one| one != id) }
            });
            if name.read().is_empty() {
                name.set(suggested.clone());
            }
        };
        view! {
            <label class="check">
                <input type="checkbox" on:change=toggle />
                <span class="grow suggested-code"><span><bdi>{own}</bdi> " " <span class="muted number">{language::number(size as i64)}</span></span>
                {quotes.into_iter().next().map(|quote| view! { <q class="hint truncate" dir="auto">{quote.text}</q> })}</span>
            </label>
        }
    };
    let options = Load::<Analysis>::get(desk.context.api("/analysis")).show(move |analysis| {
        let own =
            analysis.themes.into_iter().filter(|theme| theme.id == id).flat_map(|theme| theme.subthemes);
        let own: Vec<_> = own.filter(|subtheme| !codes.contains(&subtheme.id)).collect();
        match own.is_empty() {
            true => view! { <Notice>{t!("coding-nothing-to-split")}</Notice> }.into_any(),
            false => own.into_iter().map(option).collect_view().into_any(),
        }
    });
    let fields = view! {
        <fieldset class="stack tight"><legend class="label">{t!("coding-split-which")}</legend>{options}</fieldset>
        <TextField label=t!("coding-name-of-new-code") value=name required=true hint=t!("coding-split-explained") />
    };
    let request = move || {
        let split = CodeSplit { name: name.get(), subthemes: chosen.get() };
        (!split.subthemes.is_empty()).then(|| api::post(format!("{path}/split")).json(&split))
    };
    (fields.into_any(), t!("coding-split"), Box::new(request))
}
