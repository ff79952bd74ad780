//! The side panel of what a room is deciding.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::live::Scope;
use waggle_core::polls::{NewPoll, NewPollOption};
use waggle_core::research::ResearchEvent;
use waggle_core::research::threads::{
    Thread, ThreadChange, ThreadId, ThreadOption, ThreadOptionChange, ThreadQuote, ThreadState,
};

use super::{Research, put};
use crate::api::{self, Done, Load, Request, Task};
use crate::rooms::RoomContext;
use crate::route;
use crate::ui::{self, Dialog, Form, Icon, Submit, TextField};

#[derive(Clone, Copy)]
pub(super) struct Threads {
    list: Load<Page<Thread>>,
    /// Whether the panel shows, which the address says.
    open: Memo<bool>,
    polling: Task,
    corrected: StoredValue<Option<Thread>>,
    correcting: RwSignal<bool>,
}

impl Threads {
    pub fn new(room: RoomContext) -> Self {
        let list =
            Load::<Page<Thread>>::all(room.api("/threads")).follow(Scope::Room(room.id), |list, event| {
                if let ResearchEvent::ThreadUpdated { thread } = event {
                    put(list, *thread, |a, b| a.id == b.id);
                }
            });
        let in_address = route::follow("deciding");
        Self {
            list,
            open: Memo::new(move |_| !in_address.read().is_empty()),
            polling: Task::new(),
            corrected: StoredValue::default(),
            correcting: RwSignal::new(false),
        }
    }
}

fn show(open: bool) {
    route::keep("deciding", if open { "open" } else { "" });
}

fn patch(id: ThreadId, change: &ThreadChange) -> Request {
    api::patch(format!("/api/threads/{id}")).json(change)
}

/// For a room's header. It shows once there is a thread.
pub fn button() -> AnyView {
    let Threads { list, open, .. } = Research::current().threads;
    let live =
        move || list.with(|page| page.items.iter().filter(|thread| thread.is_live()).count()).unwrap_or(0);
    view! {
        <button
            class="button quiet" aria-label=move || t!("research-deciding-count", count = live()) aria-expanded=move || open.get().to_string()
            hidden=move || list.with(|page| page.items.is_empty()) != Some(false) on:click=move |_| show(!open.get())
        >
            {Icon::Ballot.view()} <span class="wide-only">{t!("research-deciding")} " "</span> <span class="badge">{live}</span>
        </button>
    }
    .into_any()
}

pub(super) fn panel(threads: Threads) -> AnyView {
    let all = move |all: Vec<Thread>| {
        let items = untrack(|| all.into_iter().map(|thread| item(threads, thread)).collect_view());
        view! { <div class="stack">{items}</div> }.into_any()
    };
    let aside = move || {
        view! {
            <aside class="threads stack" aria-label=t!("research-what-we-are-deciding")>
                <div class="row">
                    <h2 class="grow">{t!("research-what-we-are-deciding")}</h2>
                    <button class="button quiet square" aria-label=t!("research-close-panel") on:click=move |_| show(false)>{Icon::Close.view()}</button>
                </div>
                <p class="hint">{t!("research-read-from-chat-so")}</p>
                {ui::steady(threads.list, |thread| thread.id.0, all)}
            </aside>
        }
    };
    view! {
        {move || threads.open.get().then(aside)}
        <Dialog open=threads.correcting title=t!("research-correct-thread")>{threads.corrected.get_value().map(|thread| correction(threads, thread))}</Dialog>
    }
    .into_any()
}

fn item(threads: Threads, thread: Thread) -> AnyView {
    let (id, is_live) = (thread.id, thread.is_live());
    let set = move |state, chosen_option_id| {
        move || {
            patch(id, &ThreadChange { state: Some(state), chosen_option_id, ..ThreadChange::default() })
                .fire()
        }
    };
    let (class, state) = match (thread.state, &thread.decided_by) {
        (_, Some(person)) => ("badge good", t!("research-decided-by-name", name = person.name)),
        (ThreadState::Leaning, _) => ("badge accent", t!("research-leaning").into()),
        (ThreadState::ResolutionProposed, _) => ("badge accent", t!("research-sounds-settled").into()),
        (ThreadState::Discarded, _) => ("badge", t!("research-discarded").into()),
        _ => ("badge", t!("research-open").into()),
    };
    let option = |option: &ThreadOption| {
        let is_chosen = thread.chosen_option_id == Some(option.id);
        let decide = super::button(
            if is_chosen { "primary" } else { "" },
            t!("research-decide"),
            set(ThreadState::Decided, Some(option.id)),
        );
        let mark = if is_live {
            Some(decide)
        } else {
            is_chosen.then(|| view! { <span class="badge good">{t!("research-chosen")}</span> }.into_any())
        };
        let stances = [(t!("research-for"), &option.support), (t!("research-against"), &option.objections)];
        let quotes: Vec<_> = stances
            .into_iter()
            .flat_map(|(side, quotes)| quotes.iter().map(move |said| quote(side, said)))
            .collect();
        view! { <li><div class="row"><strong class="grow" dir="auto">{option.text.clone()}</strong> {mark}</div> {quotes}</li> }
    };
    let settle = (is_live && thread.options.is_empty())
        .then(|| super::button("", t!("research-mark-as-decided"), set(ThreadState::Decided, None)));
    let whole = thread.clone();
    let correct = move || {
        threads.corrected.set_value(Some(whole.clone()));
        threads.correcting.set(true);
    };
    let (label, next) = if is_live {
        (t!("research-discard"), ThreadState::Discarded)
    } else {
        (t!("research-reopen"), ThreadState::Open)
    };
    view! {
        <section class="card stack tight">
            <p><span class=class>{state}</span></p>
            <h3 dir="auto">{thread.question.clone()}</h3>
            <ul class="thread-options">{thread.options.iter().map(option).collect_view()}</ul>
            {thread.resolution.as_ref().map(|said| quote(t!("research-declared"), said))}
            <div class="row">{settle} {to_a_poll(threads, &thread)} {super::button("quiet", t!("research-correct"), correct)} {super::button("quiet", label, set(next, None))}</div>
        </section>
    }
    .into_any()
}

/// A live thread with options to choose among goes to a poll in one click.
fn to_a_poll(threads: Threads, thread: &Thread) -> Option<AnyView> {
    let options: Vec<_> = thread.options.iter().map(|option| NewPollOption::plain(&option.text)).collect();
    let poll = NewPoll { question: thread.question.clone(), options, ..NewPoll::default() };
    let (task, request) = (threads.polling, api::post(RoomContext::current().api("/polls")).json(&poll));
    let start = move || {
        if !task.busy() && threads.open.get() {
            task.act(request.clone(), |_: Done| show(false));
        }
    };
    (thread.is_live() && poll.options.len() > 1)
        .then(|| super::button("quiet", t!("research-put-to-poll"), start))
}

fn quote(side: &str, said: &ThreadQuote) -> AnyView {
    view! { <p class="hint">{format!("{side} · {}: ", said.author.name)} <q dir="auto">{said.quote.clone()}</q></p> }.into_any()
}

fn correction(threads: Threads, thread: Thread) -> AnyView {
    let (task, question) = (Task::new(), RwSignal::new(thread.question.clone()));
    let as_shown =
        |option: &ThreadOption| ThreadOptionChange { id: Some(option.id), text: option.text.clone() };
    let as_shown: Vec<_> = thread.options.iter().map(as_shown).collect();
    let known = thread.options.into_iter().map(|option| (Some(option.id), option.text));
    let options: Vec<_> =
        known.chain([(None, String::new())]).map(|(id, text)| (id, RwSignal::new(text))).collect();
    let field = |&(id, value): &(Option<_>, _)| view! { <TextField label=if id.is_some() { t!("research-option") } else { t!("research-another-option") } value /> };
    let fields = options.iter().map(field).collect_view();
    let save = move || {
        let kept = options
            .iter()
            .map(|&(id, text)| ThreadOptionChange { id, text: text.get() })
            .filter(|option| !option.text.trim().is_empty());
        let change = ThreadChange {
            question: Some(question.get()).filter(|question| *question != thread.question),
            options: Some(kept.collect()).filter(|options| *options != as_shown),
            ..ThreadChange::default()
        };
        task.run(patch(thread.id, &change), move |_: Done| threads.correcting.set(false));
    };
    view! {
        <Form task on_submit=save>
            <TextField label=t!("common-question") value=question required=true />
            {fields}
            <p class="hint">{t!("research-empty-option-to-remove")}</p>
            <Submit task label=t!("common-save") />
        </Form>
    }
    .into_any()
}
