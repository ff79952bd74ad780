//! What each question's responses are for or against, and whether the questions share their themes.

use leptos::prelude::*;
use waggle_core::coding::{
    ClosedQuestion, Question, Questions, QuestionsChange, Stance, StanceAnswer, StanceFrom,
};

use crate::api::{self, Done, Load, Task};
use crate::conversations::ConversationContext;
use crate::ui::{Check, Form, Panel, Select, Submit, TextField, toast};

pub(super) fn stance_name(stance: Stance) -> &'static str {
    match stance {
        Stance::For => t!("understand-for"),
        Stance::Against => t!("understand-against"),
        Stance::Mixed => t!("coding-mixed"),
        Stance::Unclear => t!("coding-unclear"),
    }
}

pub(super) fn panel(context: ConversationContext) -> AnyView {
    Load::<Questions>::get(context.api("/questions")).show(move |Questions { pooled, items, closed_questions }| {
        let (closed, several) = (StoredValue::new(closed_questions), items.iter().filter(|item| item.question.is_some()).count() > 1);
        let (pooled, task) = (RwSignal::new(pooled), Task::new());
        Effect::new(move |seen: Option<()>| {
            let change = QuestionsChange { pooled: Some(pooled.get()), items: Vec::new() };
            _ = seen.map(|()| untrack(|| task.act(api::patch(context.api("/questions")).json(&change), |_: Done| toast::say(t!("coding-saved")))));
        });
        let forms = items.into_iter().map(move |item| form(context, item, closed));
        view! {
            <Panel title=t!("coding-for-and-against") lead=t!("coding-for-and-against-explained")>
                <div class="stack">
                    {forms.collect_view()}
                    {several.then(|| view! { <Check label=t!("coding-pool") hint=t!("coding-pool-hint") value=pooled /> })}
                </div>
            </Panel>
        }
        .into_any()
    })
}

fn form(context: ConversationContext, item: Question, closed: StoredValue<Vec<ClosedQuestion>>) -> AnyView {
    let (task, from) = (Task::new(), item.stance_from.unwrap_or_default());
    let statement = RwSignal::new(
        item.statement.or_else(|| context.conversation.get_untracked().statement).unwrap_or_default(),
    );
    let (attribute, saved) = (RwSignal::new(from.attribute), from.answers);
    let answers = Memo::new(move |_| {
        let values = closed
            .get_value()
            .into_iter()
            .filter(|one| one.attribute == *attribute.read())
            .flat_map(|one| one.values);
        let meaning = |value: &String| {
            saved.iter().find(|answer| answer.value == *value).map(|answer| answer.stance.to_string())
        };
        values.map(|value| (RwSignal::new(meaning(&value).unwrap_or_default()), value)).collect::<Vec<_>>()
    });
    let (question, label) = (item.question.clone(), item.question.clone());
    let save = move || {
        let given = answers
            .get()
            .into_iter()
            .filter_map(|(stance, value)| Some(StanceAnswer { value, stance: stance.read().parse().ok()? }));
        let stance_from = Some(StanceFrom { attribute: attribute.get(), answers: given.collect() })
            .filter(|from| !from.attribute.is_empty());
        let items = vec![Question {
            question: question.clone(),
            statement: Some(statement.get())
                .filter(|own| Some(own) != context.conversation.read().statement.as_ref()),
            stance_from,
        }];
        task.run(
            api::patch(context.api("/questions")).json(&QuestionsChange { pooled: None, items }),
            |_: Done| toast::say(t!("coding-saved")),
        );
    };
    let answer = |(value, name): (RwSignal<String>, String)| {
        let open = (String::new(), t!("coding-leave-to-the-text").to_owned());
        let options: Vec<_> = [open]
            .into_iter()
            .chain(Stance::ALL.iter().map(|&one| (one.to_string(), stance_name(one).to_owned())))
            .collect();
        view! { <div class="row spread" role="group" aria-label=name.clone()><bdi>{name.clone()}</bdi> <Select label=t!("coding-stance") value options /></div> }
    };
    let none = (String::new(), t!("coding-no-closed-question").to_owned());
    let named = closed
        .get_value()
        .into_iter()
        .map(|one| (one.attribute.clone(), t!("coding-stances-from", name = one.attribute)));
    let options: Vec<_> = [none].into_iter().chain(named).collect();
    view! {
        <section class="card" aria-label=label>
            <Form task on_submit=save>
                {item.question.map(|question| view! { <h3 dir="auto">{question}</h3> })}
                <TextField label=t!("coding-statement") value=statement placeholder=t!("coding-statement-example") />
                {move || (options.len() > 1 && !statement.read().trim().is_empty()).then(|| {
                    view! { <Select label=t!("coding-closed-question") value=attribute options=options.clone() /> }
                })}
                {move || answers.get().into_iter().map(answer).collect_view()}
                <Submit task label=t!("common-save") plain=true />
            </Form>
        </section>
    }
    .into_any()
}
