//! Where a response is written, with the similar ones that are there already.

use leptos::prelude::*;
use waggle_core::responses::{NewResponse, Response, ResponseStatus, Tag};
use waggle_core::{Page, analysis, limits, text};

use super::bulk;
use crate::api::outbox::{self, Entry};
use crate::api::{self, Load, Task};
use crate::browser::{self, Draft};
use crate::conversations::ConversationContext;
use crate::conversations::feed::Feed;
use crate::conversations::proposal::Extras;
use crate::ui::{Check, Form, Icon, Submit, TextArea, toast};

/// Shorter drafts say too little to compare.
const HINTS_FROM: usize = 12;
const MOST_HINTS: usize = 3;

pub(super) fn composer(context: ConversationContext, feed: Feed) -> AnyView {
    let draft = |part: &str| Draft::new(&format!("{part}:{}", context.id));
    let (written, tag, task) = (draft("response"), draft("tag").text, Task::new());
    // Kept with the draft, so that a reload never signs what was meant to be anonymous.
    let anonymous = draft("anonymous").flag();
    let extras = Extras::new(context, None);
    let send = move || {
        let text = written.text.get();
        if let Err(refusal) =
            text::required(crate::conversations::noun(context.kind), &text, limits::RESPONSE)
        {
            return task.fail(refusal);
        }
        let tag_chosen = Some(tag.get()).filter(|tag| !tag.is_empty());
        let more = match extras.edit() {
            Ok(more) => more,
            Err(refusal) => return task.fail(refusal),
        };
        let [details, link, picture] = [more.details, more.link, more.picture].map(Option::flatten);
        let (anonymous, cost) = (Some(anonymous.get()), more.cost.flatten());
        let new =
            NewResponse { text: text.clone(), tag: tag_chosen, anonymous, details, link, picture, cost };
        // The outbox gives a refused text back, and nothing beside it.
        if new.details.is_some() || new.link.is_some() || new.picture.is_some() {
            return task.run(api::post(context.api("/responses")).json(&new), move |response| {
                written.sent(&text);
                extras.clear();
                arrived(feed, response);
            });
        }
        extras.clear();
        let request = api::post(context.api("/responses")).json(&new);
        Entry::new(crate::conversations::noun(context.kind), request).typed_in(written, text).send();
        [written.text, tag].iter().for_each(|field| field.set(String::new()));
    };
    let (label, placeholder, action) = if context.is_decide() {
        (t!("listen-your-proposal"), t!("listen-what-should-we-do"), t!("listen-propose"))
    } else {
        (t!("listen-your-response"), t!("listen-what-do-you-think"), t!("common-send"))
    };
    view! {
        <section class="card stack composer">
            <Form task on_submit=send>
                <TextArea label placeholder value=written.text />
                {move || length_hint(written.text.read().chars().count())}
                {(!context.is_decide()).then(|| tags(tag))}
                {extras.view()}
                <Submit task label=action>
                    <div class="grow"><Check label=t!("common-anonymous") value=anonymous /></div>
                </Submit>
            </Form>
            <div aria-live="polite" class="similar">{similar(context, feed, written.text)}</div>
        </section>
        {context.is_facilitator().then(|| bulk::more_ways(context))}
    }
    .into_any()
}

/// The viewer's texts that are on their way. It outlasts the composer, which goes when the phase changes.
pub(super) fn unsent(context: ConversationContext, feed: Feed) -> AnyView {
    outbox::on_answer(context.api("/responses"), move |_, answer: Option<Response>| {
        answer.into_iter().for_each(|response| arrived(feed, response));
    });
    let row = |NewResponse { text, .. }| {
        view! { <div class="card stack tight"><p class="written muted" dir="auto">{text}</p><p class="hint">{outbox::status}</p></div> }
    };
    let waiting = Memo::new(move |_| outbox::waiting(&context.api("/responses")));
    (move || waiting.read().iter().filter_map(Entry::body).map(row).collect_view()).into_any()
}

fn arrived(feed: Feed, response: Response) {
    let pending = response.status == ResponseStatus::Pending;
    toast::say(if pending { t!("listen-sent-others-see-it") } else { t!("listen-sent-thank-you") });
    feed.take_own(response);
}

fn length_hint(length: usize) -> Option<AnyView> {
    let advice = t!("listen-length-of-limit-characters", length, limit = limits::RESPONSE);
    (length > limits::RESPONSE_SUGGESTED).then(|| {
        view! {
            <p class="hint" class:over={length > limits::RESPONSE}>
                {advice}
            </p>
        }
        .into_any()
    })
}

fn tags(chosen: RwSignal<String>) -> AnyView {
    let chip = move |tag: &Tag| {
        let (name, tag) = (crate::conversations::tag_name(*tag), tag.as_str());
        let pressed = move || *chosen.read() == tag;
        let toggle = move |_| chosen.set(if pressed() { String::new() } else { tag.to_owned() });
        view! {
            <button class="chip" type="button" aria-pressed=move || pressed().to_string() on:click=toggle>
                {name}
            </button>
        }
    };
    view! { <div class="row chips" role="group" aria-label=t!("listen-tag-optional")>{Tag::ALL.iter().map(chip).collect_view()}</div> }
        .into_any()
}

/// Asks the server which responses are like `text`.
pub(super) fn like_this(context: ConversationContext, text: String) -> api::Request {
    api::post(context.api("/similar-responses")).json(&analysis::Draft { text }).read_only()
}

fn similar(context: ConversationContext, feed: Feed, written: RwSignal<String>) -> impl IntoView {
    let (text, task) = (browser::settled(written), Task::new());
    let similar = Load::<Page<Response>>::new(move || {
        let comparable = (HINTS_FROM..=limits::RESPONSE).contains(&text.read().chars().count());
        comparable.then(|| like_this(context, text.get()))
    });
    let row = move |response: Response| {
        let Response { id, text, liked, .. } = response;
        let like = move |_| {
            task.act(api::put(format!("/api/responses/{id}/like")), move |response: Response| {
                feed.take(response);
                similar.reload();
            });
        };
        view! {
            <li>
                <p class="grow written clamp small" dir="auto">{text}</p>
                <button class="button small like" aria-pressed=liked.to_string() on:click=like>
                    {Icon::Heart.view()} {if liked { t!("listen-liked") } else { t!("listen-like") }}
                </button>
            </li>
        }
    };
    let advice = if context.is_decide() {
        t!("listen-already-proposed-duplicate-splits")
    } else {
        t!("listen-others-said-something-similar")
    };
    move || {
        let items = similar.items();
        (!items.is_empty() && !written.read().is_empty()).then(|| {
            view! {
                <h2 class="hint">{advice}</h2>
                <ul class="stack tight">{items.into_iter().take(MOST_HINTS).map(row).collect_view()}</ul>
            }
        })
    }
}
