//! Editing, hiding, merging and translating a response. They live beside the feed, so that a live change to
//! it wipes no typing.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::moderation::{Merge, Moderation, Verdict};
use waggle_core::responses::{Response, ResponseEdit};

use super::composer::like_this;
use crate::api::{self, Done, Load, Task};
use crate::browser::{self, Draft};
use crate::conversations::feed::Feed;
use crate::conversations::moderation::cost_of_hiding;
use crate::conversations::proposal::Extras;
use crate::conversations::{ConversationContext, translations};
use crate::ui::{Dialog, Form, Notice, SearchBox, Submit, TextArea, TextField, Tone, toast};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Edit,
    Hide,
    Merge,
    Translate,
}

#[derive(Clone, Copy)]
pub(super) struct Dialogs {
    feed: Feed,
    open: RwSignal<bool>,
    subject: RwSignal<Option<(Action, Response)>>,
}

impl Dialogs {
    pub fn new(feed: Feed) -> Self {
        Self { feed, open: RwSignal::new(false), subject: RwSignal::new(None) }
    }

    pub fn open(self, action: Action, response: Response) {
        self.subject.set(Some((action, response)));
        self.open.set(true);
    }

    pub fn view(self) -> AnyView {
        let title = Signal::derive(move || match self.subject.read().as_ref().map(|(action, _)| *action) {
            Some(Action::Hide) => t!("listen-hide-from-everyone").to_owned(),
            Some(Action::Merge) => t!("listen-merge-duplicate").to_owned(),
            Some(Action::Translate) => t!("listen-translations").to_owned(),
            Some(Action::Edit) | None => t!("common-edit").to_owned(),
        });
        let content = move || {
            self.subject.get().map(|(action, response)| match action {
                Action::Edit => self.edit(response),
                _ if crate::GUEST_BUILD => ().into_any(),
                Action::Hide => self.hide(response),
                Action::Merge => self.merge(response),
                Action::Translate => {
                    let (original, saved) =
                        (quote(response.text.clone()), Callback::new(move |saved| self.feed.take(saved)));
                    (original, translations::proposal_form(response, saved)).into_any()
                }
            })
        };
        view! { <Dialog open=self.open title>{content()}</Dialog> }.into_any()
    }

    fn edit(self, response: Response) -> AnyView {
        let extras = Extras::new(ConversationContext::current(), Some(&response));
        let Response { id, text, .. } = response;
        let (draft, task) = (Draft::changing(&format!("edit:{id}"), text), Task::new());
        let save = move || {
            let edit = match extras.edit() {
                Ok(more) => ResponseEdit { text: Some(draft.text.get()), ..more },
                Err(refusal) => return task.fail(refusal),
            };
            let request = api::patch(format!("/api/responses/{id}")).json(&edit);
            task.run(request, move |response: Response| {
                draft.forget();
                extras.forget();
                self.feed.take(response);
                self.open.set(false);
            });
        };
        view! {
            <Form task on_submit=save>
                <TextArea label=t!("listen-your-text") value=draft.text required=true hint=t!("listen-it-can-be-changed") />
                {extras.view()}
                <Submit task label=t!("common-save") />
            </Form>
        }
        .into_any()
    }

    fn hide(self, Response { id, text, .. }: Response) -> AnyView {
        let (reason, task) = (RwSignal::new(String::new()), Task::new());
        let cost = cost_of_hiding(ConversationContext::current());
        let verdict = move |status, reason| {
            api::post(format!("/api/responses/{id}/moderation")).json(&Moderation {
                status,
                reason,
                version: None,
            })
        };
        let hide = move || {
            task.run(verdict(Verdict::Hidden, Some(reason.get())), move |_: Done| {
                self.feed.remove(id);
                self.open.set(false);
                match cost {
                    Some(_) => toast::say(t!("listen-hidden")),
                    None => {
                        toast::offer_undo(t!("listen-hidden"), move || verdict(Verdict::Visible, None).fire())
                    }
                }
            });
        };
        view! {
            {quote(text)}
            {cost.map(|cost| view! { <Notice tone=Tone::Warning>{cost}</Notice> })}
            <Form task on_submit=hide>
                <TextField label=t!("listen-reason-optional") value=reason hint=t!("listen-moderation-log-keeps-it") />
                <Submit task label=t!("common-hide") />
            </Form>
        }
        .into_any()
    }

    fn merge(self, Response { id, text, .. }: Response) -> AnyView {
        let (context, typed, task) =
            (ConversationContext::current(), RwSignal::new(String::new()), Task::new());
        let (search, own_text) = (browser::settled(typed), text.clone());
        let others = Load::<Page<Response>>::new(move || match search.get() {
            words if words.is_empty() => Some(like_this(context, own_text.clone())),
            words => Some(api::get(context.api("/responses")).query("q", &words).query("limit", "10")),
        });
        let merged = move |kept: Response| {
            self.feed.remove(id);
            self.feed.take(kept);
            self.open.set(false);
            toast::say(t!("listen-merged"));
        };
        let row = move |other: Response| {
            let merge = move |_| {
                task.run(
                    api::post(format!("/api/responses/{id}/merge")).json(&Merge { into: other.id }),
                    merged,
                )
            };
            view! {
                <li class="row">
                    <p class="grow written clamp" dir="auto">{other.text}</p>
                    <button class="button small" on:click=merge>{t!("listen-keep-this-one")}</button>
                </li>
            }
        };
        let list = move |page: Page<Response>| {
            let rows: Vec<_> = page.items.into_iter().filter(|other| other.id != id).map(row).collect();
            if rows.is_empty() {
                return view! { <p class="hint">{t!("listen-search-for-proposal-that")}</p> }.into_any();
            }
            view! { <ul class="list">{rows}</ul> }.into_any()
        };
        view! {
            {quote(text)}
            <p class="hint">{t!("listen-this-proposal-is-hidden")}</p>
            <div class="row"><SearchBox label=t!("listen-find-proposal-to-keep") value=typed /></div>
            {others.show(list)}
            {move || task.error().map(|error| view! { <Notice tone=Tone::Bad>{error.message}</Notice> })}
        }
        .into_any()
    }
}

fn quote(text: String) -> AnyView {
    view! { <blockquote class="quoted written clamp" dir="auto">{text}</blockquote> }.into_any()
}
