//! A new conversation in two steps: what it is about, and what it starts from.

pub(super) mod election;
pub(super) mod polis;
mod seeds;
mod source;

use leptos::prelude::*;
use waggle_core::conversations::{
    Conversation, ConversationChange, ConversationType, NewConversation, ResultsVisibility, Rules,
};
use waggle_core::ids::ConversationId;
use waggle_core::imports::ImportResult;
use waggle_core::responses::NewResponses;
use waggle_core::{limits, text};

use self::seeds::Seeds;
use self::source::Source;
use super::import::{self, Picker};
use super::rules::{RuleFields, deadline_field};
use crate::api::{self, Done, Task};
use crate::browser::Draft;
use crate::hives::HiveContext;
use crate::route;
use crate::ui::{self, Choice, Choices, Form, Icon, PageHeader, Submit, TextArea, TextField};

fn types() -> Vec<Choice<ConversationType>> {
    vec![
        Choice(ConversationType::Understand, t!("common-understand"), t!("wizard-gather-what-people-think")),
        Choice(ConversationType::Decide, t!("wizard-decide"), t!("wizard-gather-proposals-and-choose")),
    ]
}

#[derive(Clone, Copy)]
struct Wizard {
    hive: HiveContext,
    kind: RwSignal<ConversationType>,
    title: RwSignal<String>,
    description: RwSignal<String>,
    rules: RuleFields,
    /// Set once the conversation exists, so that a second try at a failed import makes no second one.
    created: StoredValue<Option<ConversationId>>,
}

/// `?source=ID&version=N` starts a decide conversation on that conversation's report.
pub(super) fn page() -> AnyView {
    let hive = HiveContext::current();
    let draft = |part: &str| Draft::new(&format!("new-{part}:{}", hive.id)).text;
    let (kept_kind, source) = (draft("type"), route::query("source").and_then(|id| id.parse().ok()));
    let first_kind = source.map(|_| ConversationType::Decide).or_else(|| kept_kind.read().parse().ok());
    let kind = RwSignal::new(first_kind.unwrap_or(ConversationType::Understand));
    Effect::new(move || kept_kind.set(kind.get().to_string()));
    let wizard = Wizard {
        hive,
        kind,
        title: draft("title"),
        description: draft("description"),
        rules: RuleFields::new(
            &hive.id.to_string(),
            Rules::default().into(),
            ResultsVisibility::default().into(),
        ),
        created: StoredValue::new(None),
    };
    wizard.rules.open_as_the_method_needs();
    let version = route::query("version").unwrap_or_default();
    let step = move |part: &str| match (part, kind.get()) {
        ("", _) => wizard.about(),
        _ if wizard.title.read().trim().is_empty() => route::redirect(hive.href("conversations/new")),
        (_, ConversationType::Understand) => wizard.with_a_file(),
        (_, ConversationType::Decide) => wizard.with_a_report(source, version.clone()),
    };
    view! { <div class="page narrow">{route::switch(4, step)}</div> }.into_any()
}

fn back(hive: HiveContext) -> AnyView {
    view! { <a class="button quiet first" href=hive.href("conversations/new")>{Icon::Back.view()} {t!("common-back")}</a> }.into_any()
}

impl Wizard {
    fn about(self) -> AnyView {
        let (task, is_vote) = (Task::new(), Memo::new(move |_| self.kind.get() == ConversationType::Decide));
        let import = move || match is_vote.get() {
            true => ("conversations/election", t!("election-import")),
            false => ("conversations/polis", t!("wizard-import-from-polis")),
        };
        let next = move || {
            let title = text::required("title", &self.title.read(), limits::TITLE);
            match title.and_then(|_| {
                text::optional("description", Some(&self.description.read()), limits::DESCRIPTION)
            }) {
                Ok(_) => match is_vote.get().then(|| self.rules.change()).transpose() {
                    Ok(_) => route::go(&self.hive.href("conversations/new/start")),
                    Err(refusal) => task.fail(refusal),
                },
                Err(refusal) => task.fail(refusal),
            }
        };
        view! {
            <PageHeader title=t!("common-new-conversation") lead=t!("wizard-step-1-of-2") />
            <Form task on_submit=next>
                <Choices label=t!("wizard-type") value=self.kind options=types() />
                <TextField label=t!("common-title") value=self.title required=true hint=t!("wizard-question-works-best-what") />
                <TextArea label=t!("common-description-optional") value=self.description />
                {move || is_vote.get().then(|| untrack(|| self.rules.method_view()))}
                <Submit task label=t!("wizard-continue")>
                    <a class="button quiet first" href=move || self.hive.href(import().0)>{Icon::Upload.view()} {move || import().1}</a>
                </Submit>
            </Form>
        }
        .into_any()
    }

    fn with_a_file(self) -> AnyView {
        let (picker, task) = (Picker::new(self.hive.api("/import-previews")), Task::new());
        let import = move |id: ConversationId| {
            let Some(request) = picker.request(format!("/api/conversations/{id}/imports")) else { return };
            task.run(request, move |result: ImportResult| {
                import::announce(&result);
                self.finish(id);
            });
        };
        let without = move |_| self.create(task, self.basics(), move |id| self.finish(id));
        view! {
            <PageHeader title=t!("wizard-start-from-file") lead=t!("wizard-step-2-of-2") />
            <Form task on_submit=move || self.create(task, self.basics(), import)>
                {picker.view()}
                <Submit task label=t!("wizard-create-and-import") disabled=Signal::derive(move || !picker.is_ready())>
                    {back(self.hive)}
                    <button class="button" type="button" on:click=without>{t!("wizard-continue-without-file")}</button>
                </Submit>
            </Form>
        }
        .into_any()
    }

    fn with_a_report(self, first: Option<ConversationId>, version: String) -> AnyView {
        let (source, task) = (Source::new(self.hive, first, version), Task::new());
        let (rules, deadline) = (self.rules, RwSignal::new(String::new()));
        let seeds = Seeds::new(source.conversation);
        let create = move |linked: Option<(ConversationId, i64)>| {
            let new = rules.change().map(|change| NewConversation {
                source_conversation_id: linked.map(|(id, _)| id),
                source_report_version: linked.map(|(_, version)| version),
                results_visibility: Some(rules.visibility.value.get()),
                closes_at: ui::time::from_input(&deadline.get()),
                rules: Some(change),
                ..self.basics()
            });
            match new {
                Ok(new) => {
                    let texts = linked.map(|_| seeds.chosen()).unwrap_or_default();
                    self.create(task, new, move |id| self.seed(task, id, texts));
                }
                Err(refusal) => task.fail(refusal),
            }
        };
        view! {
            <PageHeader title=t!("wizard-build-on-report") lead=t!("wizard-step-2-of-2-people") />
            <Form task on_submit=move || create(source.chosen())>
                {source.view()}
                {seeds.view()}
                <details>
                    <summary>{t!("wizard-rules-and-deadline")}</summary>
                    <div class="stack">{rules.view()} {deadline_field(deadline)}</div>
                </details>
                <Submit task label=t!("wizard-create-with-this-report") disabled=Signal::derive(move || source.chosen().is_none())>
                    {back(self.hive)}
                    <button class="button" type="button" on:click=move |_| create(None)>{t!("wizard-continue-without-report")}</button>
                </Submit>
            </Form>
        }
        .into_any()
    }

    /// If the proposals are refused, the conversation is there all the same, and a toast says why.
    fn seed(self, task: Task, id: ConversationId, texts: Vec<String>) {
        if texts.is_empty() {
            return self.finish(id);
        }
        let request = api::post(format!("/api/conversations/{id}/responses/bulk"))
            .json(&NewResponses { texts, costs: None });
        task.attempt(request, move |added: Result<Done, _>| {
            added.err().into_iter().for_each(|error| ui::toast::fail(error.message));
            self.finish(id);
        });
    }

    fn basics(self) -> NewConversation {
        NewConversation {
            kind: self.kind.get(),
            description: Some(self.description.get()),
            ..NewConversation::understand(self.hive.id, self.title.get())
        }
    }

    fn create(self, task: Task, new: NewConversation, then: impl FnOnce(ConversationId) + 'static) {
        match self.created.get_value().filter(|_| new.kind == ConversationType::Understand) {
            _ if task.busy() => {}
            // The title may have been corrected since.
            Some(id) => {
                let change = ConversationChange {
                    title: Some(new.title),
                    description: Some(new.description),
                    ..ConversationChange::default()
                };
                task.run(api::patch(format!("/api/conversations/{id}")).json(&change), move |_: Done| {
                    then(id)
                });
            }
            None => task.run(api::post("/api/conversations").json(&new), move |made: Conversation| {
                self.created.set_value(Some(made.id));
                then(made.id);
            }),
        }
    }

    fn finish(self, id: ConversationId) {
        [self.title, self.description].iter().for_each(|field| field.set(String::new()));
        self.kind.set(ConversationType::Understand);
        self.rules.discard();
        route::redirect(self.hive.href(&format!("conversations/{id}/listen")));
    }
}
