//! A facilitator's choice of a conversation's language, and their translations of its title and proposals.

use leptos::prelude::*;
use waggle_core::conversations::{Conversation, ConversationChange};
use waggle_core::languages::{ConversationTranslation, ResponseTranslations};
use waggle_core::responses::Response;

use super::ConversationContext;
use crate::api::{self, Task};
use crate::browser::Draft;
use crate::language;
use crate::ui::{Edited, Form, Panel, Select, SelectField, Submit, TextArea, TextField, toast};

/// The app's languages and `others`, by tag and name.
fn options<'a>(others: impl IntoIterator<Item = &'a String>) -> Vec<(String, String)> {
    let mut tags = language::tags();
    for tag in others {
        if !tags.contains(tag) {
            tags.push(tag.clone());
        }
    }
    tags.into_iter().map(|tag| (tag.clone(), language::name_of(&tag))).collect()
}

/// A choice among the languages, in which those that are `given` are marked. It starts at one of those.
fn chooser(given: Signal<Vec<String>>, original: &str) -> (RwSignal<String>, AnyView) {
    let other = || language::tags().into_iter().find(|tag| tag != original);
    let tag = RwSignal::new(given.get_untracked().into_iter().next().or_else(other).unwrap_or_default());
    let options: Signal<Vec<(String, String)>> = Signal::derive(move || {
        let given = given.get();
        let marked = |(tag, name): (String, String)| {
            let name = if given.contains(&tag) { t!("facilitate-language-translated", name) } else { name };
            (tag, name)
        };
        options(&given).into_iter().map(marked).collect()
    });
    (tag, view! { <SelectField label=t!("facilitate-translate-into") value=tag options /> }.into_any())
}

pub(super) fn panel(context: ConversationContext) -> AnyView {
    let given = Memo::new(move |_| context.conversation.read().translations.keys().cloned().collect());
    let (tag, choice) = chooser(given.into(), &context.conversation.read_untracked().language);
    let form = move || {
        let tag = tag.get();
        untrack(|| heading_form(context, tag))
    };
    view! {
        <Panel title=t!("facilitate-languages") lead=t!("facilitate-each-reader-sees-title")>
            {own_language(context)} {choice} {form}
        </Panel>
    }
    .into_any()
}

fn own_language(context: ConversationContext) -> AnyView {
    let saved = context.conversation;
    let chosen = Edited::new(move || {
        saved.with(|it| if it.language_chosen { it.language.clone() } else { String::new() })
    });
    let options = Signal::derive(move || {
        let Conversation { language: tag, language_chosen, .. } = saved.get();
        let automatic = match language_chosen {
            true => t!("facilitate-that-of-its-responses").to_owned(),
            false => t!("facilitate-language-found", name = language::name_of(&tag)),
        };
        [vec![(String::new(), automatic)], options([&tag])].concat()
    });
    let save = move |event| {
        let language = Some(Some(event_target_value(&event)).filter(|tag| !tag.is_empty()));
        let change = ConversationChange { language, ..ConversationChange::default() };
        context.task.act(api::patch(context.api("")).json(&change), move |changed: Conversation| {
            context.set(changed);
            toast::say(t!("facilitate-saved"));
        });
    };
    view! { <div on:change=save><SelectField label=t!("facilitate-conversations-language") value=chosen.value options /></div> }.into_any()
}

fn heading_form(context: ConversationContext, tag: String) -> AnyView {
    let (key, tag, task) = (format!("{tag}:{}", context.id), StoredValue::new(tag), Task::new());
    let saved =
        move || context.conversation.read().translations.get(&*tag.read_value()).cloned().unwrap_or_default();
    let title = Edited::kept(&format!("title:{key}"), move || saved().title);
    let description =
        Edited::kept(&format!("description:{key}"), move || saved().description.unwrap_or_default());
    let save = move || {
        let mut translations = context.conversation.get().translations;
        let (title, description) = (title.value.get(), description.value.get());
        if title.trim().is_empty() && description.trim().is_empty() {
            translations.remove(&tag.get_value());
        } else {
            translations
                .insert(tag.get_value(), ConversationTranslation { title, description: Some(description) });
        }
        let change = ConversationChange { translations: Some(translations), ..ConversationChange::default() };
        task.run(api::patch(context.api("")).json(&change), move |changed: Conversation| {
            context.set(changed);
            toast::say(t!("facilitate-saved"));
        });
    };
    view! {
        <Form task on_submit=save>
            <TextField label=t!("facilitate-translated-title") value=title.value />
            <TextArea label=t!("facilitate-translated-description") value=description.value hint=t!("facilitate-empty-both-to-remove") />
            <Submit task label=t!("facilitate-save-translation") plain=true />
        </Form>
    }
    .into_any()
}

/// The form for one proposal. `saved` gets it after each change.
pub(super) fn proposal_form(first: Response, saved: Callback<Response>) -> AnyView {
    let (id, known, task) = (first.id, RwSignal::new(first.translations), Task::new());
    let given = Signal::derive(move || known.read().keys().cloned().collect());
    let (tag, choice) =
        chooser(given, &ConversationContext::current().conversation.read_untracked().language);
    let form = move |tag: String| {
        let before = known.read().get(&tag).cloned().unwrap_or_default();
        let draft = Draft::changing(&format!("translation:{tag}:{id}"), before);
        let save = move || {
            let mut translations = known.get();
            translations.insert(tag.clone(), draft.text.get());
            translations.retain(|_, text| !text.trim().is_empty());
            let request = api::put(format!("/api/responses/{id}/translations"));
            task.run(request.json(&ResponseTranslations { translations }), move |response: Response| {
                draft.forget();
                known.set(response.translations.clone());
                saved.run(response);
                toast::say(t!("facilitate-saved"));
            });
        };
        view! {
            <Form task on_submit=save>
                <TextArea label=t!("facilitate-translation") value=draft.text hint=t!("facilitate-readers-of-that-language") />
                <Submit task label=t!("facilitate-save-translation") />
            </Form>
        }
    };
    let form = move || {
        let tag = tag.get();
        untrack(|| form(tag))
    };
    view! { {choice} {form} }.into_any()
}

/// The language of the next report. Empty, it is the conversation's.
pub(super) fn report_language(context: ConversationContext, value: RwSignal<String>) -> AnyView {
    let options = Signal::derive(move || {
        let own = t!(
            "facilitate-in-conversations-language-name",
            name = language::name_of(&context.conversation.read().language)
        );
        [vec![(String::new(), own)], options([])].concat()
    });
    view! { <Select label=t!("facilitate-language-of-next-report") value options /> }.into_any()
}
