//! Voting on paper: printing the ballot, and entering what comes back.

mod print;
mod typing;

use leptos::prelude::*;
pub(super) use print::printable;
use waggle_core::Page;
use waggle_core::paper::PaperBatch;
use waggle_core::responses::{Response, ResponseStatus};

use super::{ConversationContext, proposal};
use crate::api::{self, Done, Load, Task};
use crate::ui::{Confirm, FileField, Form, Icon, Notice, Panel, Submit, toast};
use crate::{browser, language};

/// What is on the ballot, in the order of its numbers.
fn listed(all: Load<Page<Response>>) -> Vec<Response> {
    all.items().into_iter().rev().filter(|one| one.status == ResponseStatus::Visible).collect()
}

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let (all, batches) =
        (proposal::all(context), Load::<Page<PaperBatch>>::all(context.api("/paper-ballots")));
    let entered = Callback::new(move |batch: PaperBatch| {
        toast::say(t!("paper-entered", count = batch.ballots));
        batches.reload();
    });
    let is_shut = move || context.phase.get().check_takes_votes(context.rules.get().voting_opens).is_err();
    view! {
        <div class="stack loose settings">
            <Panel title=t!("paper-print") lead=t!("paper-print-lead")>
                <div><a class="button" href=context.href("papers")>{Icon::Print.view()} {t!("paper-show")}</a></div>
            </Panel>
            {move || is_shut().then(|| view! { <Notice>{t!("paper-only-while-open")}</Notice> })}
            <fieldset class="stack loose" disabled=is_shut>
                <Panel title=t!("paper-type") lead=t!("paper-type-lead")>{typing::form(context, all, entered)}</Panel>
                <Panel title=t!("paper-file") lead=t!("paper-file-lead")>{from_file(context, all, entered)}</Panel>
                <Panel title=t!("paper-batches")>{batches.show(move |page| list(context, batches, page.items))}</Panel>
            </fieldset>
        </div>
    }
    .into_any()
}

fn from_file(
    context: ConversationContext,
    all: Load<Page<Response>>,
    entered: Callback<PaperBatch>,
) -> AnyView {
    let (file, task) = (RwSignal::new_local(None), Task::new());
    let send = move || {
        let Some(form) = browser::form_of_files(&[("file", file.get())]) else { return };
        task.run(api::post(context.api("/paper-imports")).upload(form), move |batch| {
            file.set(None);
            entered.run(batch);
        });
    };
    let template = move |_| {
        let header = |one: Response| {
            format!(
                "\"{}. {}\"",
                one.number,
                waggle_core::text::shortened(&one.text, 40).replace(['"', '\n'], " ")
            )
        };
        let headers: Vec<_> = listed(all).into_iter().map(header).collect();
        browser::save("paper-ballots.csv", format!("\u{feff}{}\r\n", headers.join(",")).as_bytes());
    };
    view! {
        <Form task on_submit=send>
            <FileField label=t!("paper-choose-file") hint=".csv .xlsx" accept=".csv,.tsv,.xlsx" value=file />
            <Submit task label=t!("paper-enter-file") plain=true disabled=Signal::derive(move || file.read().is_none())>
                <button class="button quiet first" type="button" on:click=template>{Icon::Download.view()} {t!("paper-template")}</button>
            </Submit>
        </Form>
    }
    .into_any()
}

fn list(context: ConversationContext, batches: Load<Page<PaperBatch>>, items: Vec<PaperBatch>) -> AnyView {
    if items.is_empty() {
        return view! { <p class="muted">{t!("paper-none-yet")}</p> }.into_any();
    }
    let row = move |PaperBatch { id, label, ballots, created_at }| {
        let withdraw = move |_| {
            let question = Confirm {
                title: t!("paper-withdraw-question").to_owned(),
                consequence: t!("paper-withdraw-means"),
                action: t!("paper-withdraw"),
            };
            question.then(move || {
                context.task.act(api::delete(context.api(&format!("/paper-ballots/{id}"))), move |_: Done| {
                    batches.reload()
                })
            });
        };
        view! {
            <li class="row">
                <div class="grow stack tight">
                    <strong>{t!("paper-count", count = ballots)}</strong>
                    <span class="hint"><bdi>{label.map(|label| label + " · ")}</bdi> {language::date_and_time(created_at)}</span>
                </div>
                <button class="button small danger" on:click=withdraw>{t!("paper-withdraw")}</button>
            </li>
        }
    };
    view! { <ul class="list">{items.into_iter().map(row).collect_view()}</ul> }.into_any()
}
