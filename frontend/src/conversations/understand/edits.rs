//! A facilitator's corrections to the themes: rename, merge and move.

use leptos::prelude::*;
use waggle_core::analysis::{ThemeEdit, ThemeId};
use waggle_core::ids::ResponseId;

use super::findings::{Findings, OTHER};
use crate::api::{self, Done, Task};
use crate::conversations::ConversationContext;
use crate::ui::{Dialog, Form, Select, Submit, TextField};

#[derive(Clone, PartialEq)]
pub enum Edit {
    Rename(ThemeId, String),
    Merge(ThemeId, String),
    Move(ResponseId),
}

/// The dialog for whichever edit is put into `editing`. `done` hears of each one that was stored.
pub fn dialog(findings: Findings, editing: RwSignal<Option<Edit>>, done: Callback<ThemeEdit>) -> AnyView {
    (move || {
        let edit = editing.get()?;
        let title = match &edit {
            Edit::Rename(_, name) => t!("curate-rename-name", name),
            Edit::Merge(_, name) => t!("curate-merge-name-into", name),
            Edit::Move(_) => t!("curate-move-this-response-to").to_owned(),
        };
        let open = RwSignal::new(true);
        Some(view! { <Dialog open title>{form(findings, edit.clone(), open, done)}</Dialog> })
    })
    .into_any()
}

fn form(findings: Findings, edit: Edit, open: RwSignal<bool>, done: Callback<ThemeEdit>) -> AnyView {
    let (context, task, value) = (ConversationContext::current(), Task::new(), RwSignal::new(String::new()));
    let choose = |mut options: Vec<(String, String)>| {
        options.insert(0, (String::new(), t!("curate-choose-theme").to_owned()));
        view! { <Select label=t!("common-theme") value options /> }.into_any()
    };
    let (label, field) = match &edit {
        Edit::Rename(_, name) => {
            value.set(name.clone());
            (
                t!("common-rename"),
                view! { <TextField label=t!("common-name") value required=true /> }.into_any(),
            )
        }
        Edit::Merge(theme, _) => (t!("curate-merge"), choose(peers(findings, *theme))),
        Edit::Move(_) => (
            t!("curate-move"),
            choose([findings.options(), vec![(OTHER.to_owned(), t!("common-other").to_owned())]].concat()),
        ),
    };
    let save = move || {
        let target = value.read().parse().ok();
        let change = match (&edit, target) {
            (&Edit::Rename(theme, _), _) => ThemeEdit::Rename { theme, name: value.get() },
            (&Edit::Merge(theme, _), Some(into)) => ThemeEdit::Merge { theme, into },
            (&Edit::Move(response), to) => ThemeEdit::Move { responses: vec![response], to },
            (Edit::Merge(..), None) => return,
        };
        task.run(api::post(context.api("/analysis/edits")).json(&change), move |_: Done| {
            open.set(false);
            findings.analysis.reload();
            done.run(change);
        });
    };
    view! {
        <Form task on_submit=save>
            {field}
            <p class="hint">{t!("curate-your-change-stays-when")}</p>
            <Submit task label disabled=Signal::derive(move || value.read().trim().is_empty()) />
        </Form>
    }
    .into_any()
}

/// A theme merges with a theme, and a subtheme with a subtheme.
fn peers(findings: Findings, id: ThemeId) -> Vec<(String, String)> {
    let themes = findings.themes.get();
    let peers: Vec<(ThemeId, String)> = if themes.iter().any(|theme| theme.id == id) {
        themes.into_iter().map(|theme| (theme.id, theme.name)).collect()
    } else {
        themes
            .into_iter()
            .flat_map(|theme| theme.subthemes)
            .map(|subtheme| (subtheme.id, subtheme.name))
            .collect()
    };
    peers.into_iter().filter(|&(peer, _)| peer != id).map(|(peer, name)| (peer.to_string(), name)).collect()
}
