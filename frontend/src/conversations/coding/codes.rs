//! The codes with their counts, and how far each can be trusted.

use leptos::prelude::*;
use waggle_core::coding::Code;

use super::Desk;
use super::editing::{self, Editing};
use crate::api;
use crate::language;
use crate::ui::{Confirm, Icon, Menu, MenuItem};

pub(super) fn table(desk: Desk) -> AnyView {
    let (codes, editing) = (desk.part(|book| book.codes.clone()), RwSignal::new(None));
    let twice = desk.part(|book| book.checks.agreement.is_some());
    let questions = Memo::new(move |_| {
        let mut questions = Vec::new();
        for code in codes.read().iter() {
            questions.extend((!questions.contains(&code.question)).then(|| code.question.clone()));
        }
        questions
    });
    let body = move |question: Option<String>| {
        let heading = question.clone().map(|question| view! { <tr><th class="code-question" scope="rowgroup" colspan="6" dir="auto">{question}</th></tr> });
        let ids = move || {
            codes
                .read()
                .iter()
                .filter(|code| code.question == question)
                .map(|code| code.id)
                .collect::<Vec<_>>()
        };
        let row = move |id| {
            row(
                desk,
                Memo::new(move |_| codes.read().iter().find(|code| code.id == id).cloned()),
                twice,
                editing,
            )
        };
        view! { <tbody>{heading}<For each=ids key=|id| *id children=row /></tbody> }
    };
    view! {
        <div class="table-frame codes" tabindex="0" role="region" aria-label=t!("coding-codebook")>
            <table class="table">
                <thead>
                    <tr>
                        <th scope="col">{t!("coding-column-code")}</th>
                        <th scope="col">{t!("coding-column-count")}</th>
                        <th scope="col">{t!("coding-column-share")}</th>
                        <th scope="col">{t!("coding-column-matched")}</th>
                        {move || twice.get().then(|| view! { <th scope="col">{t!("coding-column-agreement")}</th> })}
                        <th scope="col"><span class="visually-hidden">{t!("listen-more-actions")}</span></th>
                    </tr>
                </thead>
                <For each=move || questions.get() key=Option::clone children=body />
            </table>
        </div>
        {editing::dialog(desk, editing)}
    }
    .into_any()
}

/// The menu is built once, so that it stays open while counts change.
fn row(
    desk: Desk,
    code: Memo<Option<Code>>,
    twice: Memo<bool>,
    editing: RwSignal<Option<(Editing, Code)>>,
) -> AnyView {
    let cells = move |code: Code| {
        let href = desk.context.href(&format!("understand?theme={}", code.id));
        view! {
            <th scope="row" class:under=code.parent_id.is_some()>
                <a href=href dir="auto">{code.name}</a>
                {code.description.map(|description| view! { <p class="hint written" dir="auto">{description}</p> })}
            </th>
            <td class="number">{language::number(code.count as i64)}</td>
            <td class="number">{code.estimate.map_or_else(|| t!("understand-unchecked").to_owned(), language::interval)}</td>
            <td class="number">{code.matched.map(language::share)}</td>
            {twice.get().then(|| view! { <td class="number">{code.agreement.map(language::decimal)}</td> })}
        }
    };
    let start = move |what| move || editing.set(code.get().map(|code| (what, code)));
    let delete = move || {
        let Some(Code { id, name, .. }) = code.get() else { return };
        let question = Confirm {
            title: t!("coding-delete-name", name),
            consequence: t!("coding-delete-explained"),
            action: t!("common-delete"),
        };
        question.then(move || desk.act(api::delete(desk.context.api(&format!("/codes/{id}")))));
    };
    let name = Memo::new(move |_| code.read().as_ref().map(|code| code.name.clone()).unwrap_or_default());
    let menu = move || {
        view! {
            <Menu label=t!("coding-actions-for", name = name.get())>
                <MenuItem icon=Icon::Edit label=t!("common-edit") on_select=start(Editing::Words) />
                <MenuItem icon=Icon::Merge label=t!("curate-merge") on_select=start(Editing::Merge) />
                <MenuItem icon=Icon::Plus label=t!("coding-split") on_select=start(Editing::Split) />
                <MenuItem icon=Icon::Trash label=t!("common-delete") danger=true on_select=delete />
            </Menu>
        }
    };
    view! { <tr>{move || code.get().map(cells)}<td>{menu}</td></tr> }.into_any()
}
