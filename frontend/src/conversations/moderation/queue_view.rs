//! A list under moderation, worked by pointer or by keyboard, one at a time or in bulk.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::moderation::Verdict;
use waggle_core::responses::{Response, ResponseStatus};

use super::queue::Queue;
use crate::browser;
use crate::conversations::{ConversationContext, byline};
use crate::ui::{Empty, Icon, SearchBox};

pub(super) fn list(context: ConversationContext, status: ResponseStatus) -> AnyView {
    let queue = Queue::new(context, status);
    browser::on_window(ev::keydown, move |event| on_key(queue, &event));
    let empty = Memo::new(move |_| queue.shown().is_empty());
    let list = move || {
        let rows = view! {
            <ul class="list queue" aria-label=t!("moderation-moderation-queue")>
                <For each=move || queue.shown() key=|response| (response.id, response.edited_at) children=move |response| row(queue, response) />
            </ul>
        };
        view! {
            <div hidden=move || empty.get() class="queue-bar">{toolbar(queue)}</div>
            {queue.arrivals.around(rows.into_any())}
            {move || empty.get().then(|| nothing(queue))}
            {queue.responses.more_when_seen()}
        }
        .into_any()
    };
    let key = |key: &'static str, does: &'static str| view! { <span><kbd>{key}</kbd> " " {does}</span> };
    let admit = if status == ResponseStatus::Hidden {
        t!("moderation-key-restore")
    } else {
        t!("moderation-key-approve")
    };
    view! {
        <div class="filters" role="search"><SearchBox label=t!("moderation-search-this-list") value=queue.search /></div>
        <p class="row hint keys wide-only">
            {key("J", t!("moderation-key-next"))} {key("K", t!("moderation-key-previous"))} {key("X", t!("moderation-key-select"))} {key(t!("moderation-shift-x"), t!("moderation-key-select-all"))}
            {(status != ResponseStatus::Visible).then(|| key("A", admit))}
            {(status != ResponseStatus::Hidden).then(|| key("H", t!("moderation-key-hide")))}
        </p>
        {queue.responses.show_once(list)}
    }
    .into_any()
}

fn on_key(queue: Queue, event: &KeyboardEvent) {
    if !browser::is_shortcut(event) {
        return;
    }
    match event.key().to_ascii_lowercase().as_str() {
        "j" | "arrowdown" => queue.step(1),
        "k" | "arrowup" => queue.step(-1),
        // A key that is held down must not judge what nobody has read.
        _ if event.repeat() => return,
        "x" if event.shift_key() => queue.toggle_all(),
        "x" => queue.current.get().into_iter().for_each(|id| queue.toggle(id)),
        "a" => queue.judge_chosen(Verdict::Visible),
        "h" => queue.judge_chosen(Verdict::Hidden),
        "escape" => queue.selected.set(Vec::new()),
        _ => return,
    }
    event.prevent_default();
}

/// The buttons that judge one response, or with `None` the selection.
fn verdicts(queue: Queue, only: Option<ResponseId>) -> AnyView {
    let button = |verdict: Verdict, icon: Icon, (one, selected): (&'static str, &'static str)| {
        let judge = move |_| queue.judge(only.map_or_else(|| queue.selection(), |id| vec![id]), verdict);
        (queue.status != verdict.into()).then(|| {
            view! {
                <button class="button small" disabled=move || only.is_none() && queue.selection().is_empty() on:click=judge>
                    {icon.view()} {if only.is_some() { one } else { selected }}
                </button>
            }
        })
    };
    let admit = if queue.status == ResponseStatus::Hidden {
        (t!("moderation-restore"), t!("moderation-restore-selected"))
    } else {
        (t!("moderation-approve"), t!("moderation-approve-selected"))
    };
    view! { <div class="row">{button(Verdict::Visible, Icon::Check, admit)} {button(Verdict::Hidden, Icon::Hidden, (t!("common-hide"), t!("moderation-hide-selected")))}</div> }
        .into_any()
}

fn toolbar(queue: Queue) -> AnyView {
    let selected = Memo::new(move |_| queue.selection().len());
    let label = move || match selected.get() {
        0 => t!("moderation-select-all").to_owned(),
        count => t!("moderation-count-selected", count),
    };
    view! {
        <label class="check small">
            <input
                type="checkbox" on:change=move |_| queue.toggle_all()
                prop:checked=move || selected.get() != 0 && selected.get() == queue.ids().len()
            />
            {label}
        </label>
        <input
            class="input" dir="auto" aria-label=t!("moderation-reason-for-hiding") placeholder=t!("moderation-reason-for-hiding")
            hidden=queue.status == ResponseStatus::Hidden
            on:input=move |event| queue.reason.set(event_target_value(&event))
        />
        {verdicts(queue, None)}
    }
    .into_any()
}

fn row(queue: Queue, response: Response) -> AnyView {
    let (id, item) = (response.id, NodeRef::<leptos::html::Li>::new());
    let current = Memo::new(move |_| queue.current.get() == Some(id));
    Effect::new(move || {
        if let Some(item) =
            item.get().filter(|item| current.get() && item.matches(":focus-within") != Ok(true))
        {
            browser::focus(&item);
        }
    });
    let text_id = browser::element_id();
    view! {
        <li tabindex="-1" node_ref=item class:current=move || current.get() on:focusin=move |_| queue.current.set(Some(id))>
            <input
                type="checkbox" aria-labelledby=text_id.clone()
                prop:checked=move || queue.selected.read().contains(&id) on:change=move |_| queue.toggle(id)
            />
            <div class="response grow">
                <p class="written" dir="auto" id=text_id>{response.text.clone()}</p>
                <div class="response-foot">{byline(&Response { status: ResponseStatus::Visible, ..response })} {verdicts(queue, Some(id))}</div>
            </div>
        </li>
    }
    .into_any()
}

fn nothing(queue: Queue) -> AnyView {
    let (title, text) = match queue.status {
        _ if !queue.search.read().is_empty() => {
            (t!("common-nothing-matches"), t!("moderation-try-fewer-words"))
        }
        ResponseStatus::Pending if queue.context.conversation.read().requires_approval => {
            (t!("moderation-nothing-is-waiting"), t!("moderation-what-people-write-appears"))
        }
        ResponseStatus::Pending => {
            (t!("moderation-nothing-is-waiting"), t!("moderation-what-people-write-shows"))
        }
        ResponseStatus::Visible => {
            (t!("moderation-nothing-is-visible"), t!("moderation-what-everyone-can-see"))
        }
        ResponseStatus::Hidden => (t!("moderation-nothing-is-hidden"), t!("moderation-what-you-hide-is")),
    };
    view! { <Empty icon=Icon::Shield title text /> }.into_any()
}
