//! The facilitator's settings: phase, details, rules, exports and removal.

use leptos::prelude::*;
use waggle_core::conversations::{Conversation, ConversationChange, Phase};

use super::rules::{RuleFields, deadline_field};
use super::{ConversationContext, phase, removal};
use crate::api::{self, Task};
use crate::browser::Draft;
use crate::ui::{self, Check, Form, Icon, Notice, Panel, Submit, TextArea, TextField, toast};

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let record = move || context.is_decide() && context.is_closed();
    let imports = move || {
        view! {
            <Panel title="Imports" lead="Add responses from a file, or undo an earlier import.">
                <div><a class="button" href=context.href("import")>{Icon::Upload.view()} "Manage imports"</a></div>
            </Panel>
        }
        .into_any()
    };
    view! {
        <div class="stack loose settings">
            <Panel title="Phase">{move || phases(context)}</Panel>
            <Panel title="Details"><fieldset disabled=record>{details(context)}</fieldset></Panel>
            {if context.is_decide() { rules(context) } else { imports() }}
            <Panel title="Exports" lead="Hidden responses are in none of them. The report is on the Result tab.">{move || exports(context)}</Panel>
            {removal::panel(context)}
        </div>
    }
    .into_any()
}

fn phases(context: ConversationContext) -> AnyView {
    let now = context.phase.get();
    let (meaning, others): (_, &[Phase]) = match (now, context.is_decide()) {
        (Phase::ListenOpen, true) => (
            "People can make proposals, and vote if the rules let them vote at once.",
            &[Phase::VoteOpen, Phase::Closed],
        ),
        (Phase::ListenOpen, false) => {
            ("People can respond, and agree or disagree with others.", &[Phase::VoteOpen, Phase::Closed])
        }
        (Phase::VoteOpen, true) => {
            ("People can vote. No proposals are taken.", &[Phase::ListenOpen, Phase::Closed])
        }
        (Phase::VoteOpen, false) => {
            ("People can agree or disagree. No responses are taken.", &[Phase::ListenOpen, Phase::Closed])
        }
        (Phase::Closed, true) => ("The vote is closed. It is a record now, and stays as it is.", &[]),
        (Phase::Closed, false) => {
            ("The conversation is closed. It can be opened again.", &[Phase::ListenOpen, Phase::VoteOpen])
        }
    };
    let buttons = others.iter().map(|&to| phase::button(context, to, "button")).collect_view();
    view! { <p>{meaning}</p> <div class="row">{buttons}</div> }.into_any()
}

fn save(
    context: ConversationContext,
    task: Task,
    change: &ConversationChange,
    then: impl FnOnce() + 'static,
) {
    task.run(api::patch(context.api("")).json(change), move |changed: Conversation| {
        context.set(changed);
        toast::say("Saved.");
        then();
    });
}

fn details(context: ConversationContext) -> AnyView {
    let (first, task) = (context.conversation.get(), Task::new());
    let draft = |part: &str, original| Draft::changing(&format!("{part}:{}", context.id), original);
    let drafts = [draft("title", first.title), draft("description", first.description.unwrap_or_default())];
    let [title, description] = drafts.map(|draft| draft.text);
    let shown_deadline =
        move || context.conversation.read().closes_at.map(ui::time::to_input).unwrap_or_default();
    let (deadline, approval) = (RwSignal::new(shown_deadline()), RwSignal::new(first.requires_approval));
    let submit = move || {
        let change = ConversationChange {
            title: Some(title.get()),
            description: Some(Some(description.get())),
            // The field has no seconds, so sending it back untouched would move the deadline.
            closes_at: (deadline.get() != shown_deadline()).then(|| ui::time::from_input(&deadline.get())),
            requires_approval: Some(approval.get()),
            ..ConversationChange::default()
        };
        save(context, task, &change, move || drafts.iter().for_each(|draft| draft.forget()));
    };
    view! {
        <Form task on_submit=submit>
            <TextField label="Title" value=title required=true />
            <TextArea label="Description (optional)" value=description />
            {deadline_field(deadline)}
            <Check label="Approve before showing" value=approval hint="What people write waits in the moderation queue until a facilitator lets it through." />
            <Submit task label="Save details" plain=true />
        </Form>
    }
    .into_any()
}

fn rules(context: ConversationContext) -> AnyView {
    let (first, task) = (context.conversation.get(), Task::new());
    let fields = RuleFields::new(first.rules, first.results_visibility);
    let fixed = move || context.voting_began.get() || context.is_closed();
    let submit = move || match fields.change() {
        Ok(rules) => {
            let results_visibility = Some(fields.visibility.get());
            save(
                context,
                task,
                &ConversationChange {
                    rules: Some(rules),
                    results_visibility,
                    ..ConversationChange::default()
                },
                || (),
            );
        }
        Err(refusal) => task.fail(refusal),
    };
    view! {
        <Panel title="Rules of the vote" lead="Voters see them. They are fixed once someone has voted.">
            {move || context.voting_began.get().then(|| view! { <Notice>"Someone has voted, so the rules are fixed."</Notice> })}
            <fieldset disabled=fixed>
                <Form task on_submit=submit>{fields.view()} <Submit task label="Save rules" plain=true /></Form>
            </fieldset>
        </Panel>
    }
    .into_any()
}

fn exports(context: ConversationContext) -> AnyView {
    let files = [
        ("responses.csv", "Every response, with its tag, theme and feedback.", true),
        (
            "participants.csv",
            "Each participant's opinion group and place on the map, under a pseudonym.",
            !context.is_decide(),
        ),
        (
            "ballots.csv",
            "Every ballot by its receipt, for a recount.",
            context.is_decide() && context.is_closed(),
        ),
    ];
    let row = |(file, content, _): (&'static str, &'static str, bool)| {
        view! {
            <li class="row">
                <p class="grow hint">{content}</p>
                <button class="button small" on:click=move |_| context.export(file, None)>{Icon::Download.view()} {file}</button>
            </li>
        }
    };
    view! { <ul class="list">{files.into_iter().filter(|file| file.2).map(row).collect_view()}</ul> }
        .into_any()
}
