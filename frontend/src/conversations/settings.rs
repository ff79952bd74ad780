//! The facilitator's settings: phase, details, rules, exports and removal.

use leptos::prelude::*;
use waggle_core::conversations::{Conversation, ConversationChange, Phase, RulesChange};
use waggle_core::explain;

use super::rules::{RuleFields, deadline_field};
use super::wording::{self, Words};
use super::{ConversationContext, phase, removal, translations};
use crate::api::{self, Task};
use crate::ui::{
    self, Check, Edited, Form, Icon, Notice, Panel, Submit, TextArea, TextField, Unsaved, toast,
};

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let record = move || context.is_decide() && context.is_closed();
    let imports = move || {
        view! {
            <Panel title=t!("facilitate-imports") lead=t!("facilitate-add-responses-from-file")>
                <div><a class="button" href=context.href("import")>{Icon::Upload.view()} {t!("facilitate-manage-imports")}</a></div>
            </Panel>
        }
        .into_any()
    };
    view! {
        <div class="stack loose settings">
            <Panel title=t!("facilitate-phase")>{move || phases(context)}</Panel>
            <Panel title=t!("facilitate-details")><fieldset disabled=record>{details(context)}</fieldset></Panel>
            <fieldset disabled=record>{translations::panel(context)}</fieldset>
            {if context.is_decide() { rules(context) } else { imports() }}
            <Panel title=t!("facilitate-exports") lead=t!("facilitate-hidden-responses-are-in")>{move || exports(context)}</Panel>
            {removal::panel(context)}
        </div>
    }
    .into_any()
}

fn phases(context: ConversationContext) -> AnyView {
    let now = context.phase.get();
    let (meaning, others): (_, &[Phase]) = match (now, context.is_decide()) {
        (Phase::ListenOpen, true) => {
            (t!("facilitate-people-can-make-proposals"), &[Phase::VoteOpen, Phase::Closed])
        }
        (Phase::ListenOpen, false) => {
            (t!("facilitate-people-can-respond-and"), &[Phase::VoteOpen, Phase::Closed])
        }
        (Phase::VoteOpen, true) => (t!("facilitate-people-can-vote-no"), &[Phase::ListenOpen, Phase::Closed]),
        (Phase::VoteOpen, false) => {
            (t!("facilitate-people-can-agree-or"), &[Phase::ListenOpen, Phase::Closed])
        }
        (Phase::Closed, true) => (t!("facilitate-vote-is-closed-it"), &[]),
        (Phase::Closed, false) => {
            (t!("facilitate-conversation-is-closed-it"), &[Phase::ListenOpen, Phase::VoteOpen])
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
        toast::say(t!("facilitate-saved"));
        then();
    });
}

fn details(context: ConversationContext) -> AnyView {
    let (saved, task) = (context.conversation, Task::new());
    let title = Edited::kept(&format!("title:{}", context.id), move || saved.read().title.clone());
    let description = Edited::kept(&format!("description:{}", context.id), move || {
        saved.read().description.clone().unwrap_or_default()
    });
    let deadline = Edited::new(move || saved.read().closes_at.map(ui::time::to_input).unwrap_or_default());
    let (texts, approval) =
        ([title, description, deadline], Edited::new(move || saved.read().requires_approval));
    let submit = move || {
        let sent = texts.map(Edited::change);
        let change = ConversationChange {
            title: title.change(),
            description: description.change().map(Some),
            closes_at: deadline.change().map(|typed| ui::time::from_input(&typed)),
            requires_approval: approval.change(),
            ..ConversationChange::default()
        };
        save(context, task, &change, move || {
            texts.iter().zip(sent).for_each(|(field, sent)| field.settle(sent.as_ref()))
        });
    };
    let changed =
        Signal::derive(move || approval.is_changed() || texts.iter().any(|field| field.is_changed()));
    let discard = move || {
        texts.iter().for_each(|field| field.discard());
        approval.discard();
    };
    view! {
        <Form task on_submit=submit>
            <TextField label=t!("common-title") value=title.value required=true />
            <TextArea label=t!("common-description-optional") value=description.value />
            {deadline_field(deadline.value)}
            <Check label=t!("facilitate-approve-before-showing") value=approval.value hint=t!("facilitate-what-people-write-waits") />
            <Submit task label=t!("facilitate-save-details") plain=true><Unsaved when=changed discard /></Submit>
        </Form>
    }
    .into_any()
}

fn rules(context: ConversationContext) -> AnyView {
    let (task, visibility) =
        (Task::new(), Signal::derive(move || context.conversation.read().results_visibility));
    let fields = RuleFields::new(&context.id.to_string(), context.rules.into(), visibility);
    let is_fixed = Memo::new(move |_| context.voting_began.get() || context.is_closed());
    let fixed = move || is_fixed.get();
    let submit = move || match fields.change() {
        Ok(rules) => {
            let results_visibility = fields.visibility.change();
            save(
                context,
                task,
                &ConversationChange {
                    rules: Some(rules).filter(|rules| *rules != RulesChange::default()),
                    results_visibility,
                    ..ConversationChange::default()
                },
                move || fields.discard(),
            );
        }
        Err(refusal) => task.fail(refusal),
    };
    view! {
        <Panel title=t!("facilitate-rules-of-vote") lead=t!("facilitate-voters-see-them-they")>
            {move || context.voting_began.get().then(|| view! { <Notice>{t!("facilitate-someone-has-voted-so")}</Notice> })}
            {move || fixed().then(|| wording::paragraph("small", &explain::counting(context.rules.get(), &Words::under(context.rules.get()))))}
            {move || context.rules.get().funds.map(|_| view! { <p>{ui::link(context.href("costs"), t!("costs-title"))}</p> })}
            <fieldset disabled=fixed>
                <Form task on_submit=submit>{move || (!fixed()).then(|| untrack(|| fields.method_view()))} {fields.view()} <Submit task label=t!("facilitate-save-rules") plain=true><Unsaved when=Signal::derive(move || fields.is_changed()) discard=move || fields.discard() /></Submit></Form>
            </fieldset>
        </Panel>
    }
    .into_any()
}

fn exports(context: ConversationContext) -> AnyView {
    let files = [
        ("responses.csv", t!("facilitate-every-response-with-its"), true),
        ("points.csv", t!("coding-export-points"), !context.is_decide()),
        ("codings.csv", t!("coding-export-codings"), !context.is_decide()),
        ("participants.csv", t!("facilitate-each-participants-opinion-group"), !context.is_decide()),
        ("ballots.csv", t!("facilitate-every-ballot-by-its"), context.is_decide() && context.is_closed()),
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
