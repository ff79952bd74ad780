//! Where a message is written, with completion of `@names` and `/commands`.

use std::ops::Range;

use leptos::ev::KeyboardEvent;
use leptos::html::Textarea;
use leptos::prelude::*;
use waggle_core::accounts::UserKind;
use waggle_core::hives::{HiveEvent, Member};
use waggle_core::{Page, limits, text};

use super::{RoomContext, unsent};
use crate::api::{ApiError, Load};
use crate::browser::Draft;
use crate::hives::HiveContext;
use crate::logic::chat::{self, Completion};
use crate::ui::{Dialog, Icon, toast};
use crate::{browser, research};

struct Command {
    word: &'static str,
    meaning: fn() -> &'static str,
    /// It gets what follows the word.
    run: fn(RoomContext, &str),
}

const COMMANDS: &[Command] = &[
    Command { word: "/poll", meaning: || t!("rooms-question-option-option"), run: RoomContext::make_poll },
    Command {
        word: "/research",
        meaning: || t!("rooms-what-to-look-up"),
        run: |_, brief| research::command(brief),
    },
    Command {
        word: "/agents",
        meaning: || t!("rooms-choose-agents-in-this"),
        run: |room, _| room.choosing_agents.set(true),
    },
];

#[derive(Clone, Copy)]
struct Composer {
    room: RoomContext,
    draft: Draft,
    text: RwSignal<String>,
    field: NodeRef<Textarea>,
    offered: Memo<Vec<Completion>>,
    /// The place of the marked completion, or `None` after Escape.
    marked: RwSignal<Option<usize>>,
    members: Load<Page<Member>>,
    /// Whether it is asking whom an `@name` means.
    asking: RwSignal<bool>,
}

impl Composer {
    fn new(room: RoomContext) -> Self {
        let draft = Draft::new(&format!("message:{}", room.id));
        let (hive, text) = (HiveContext::current(), draft.text);
        let members = Load::<Page<Member>>::all(hive.api("/members"));
        members.follow(hive.scope(), |members, _: HiveEvent| members.reload());
        let known = move || {
            let commands =
                COMMANDS.iter().map(|it| Completion { word: it.word.into(), meaning: (it.meaning)() });
            let names =
                members.items().into_iter().filter(move |member| member.id != room.viewer).map(|member| {
                    Completion {
                        word: format!("@{}", member.name),
                        meaning: if member.kind == UserKind::Agent { t!("common-agent") } else { "" },
                    }
                });
            commands
                .chain(names)
                .chain([Completion { word: "@all".into(), meaning: t!("rooms-every-agent-in-this") }])
        };
        let marked = RwSignal::new(Some(0));
        let offered = Memo::new(move |_| {
            marked.get().map(|_| chat::completions(&text.read(), known())).unwrap_or_default()
        });
        Self {
            room,
            draft,
            text,
            field: NodeRef::new(),
            offered,
            marked,
            members,
            asking: RwSignal::new(false),
        }
    }

    fn type_in(self, text: String) {
        self.text.set(text);
        self.marked.set(Some(0));
    }

    fn complete(self, word: &str) {
        self.type_in(chat::completed(&self.text.get_untracked(), word));
        self.field.get_untracked().iter().for_each(|field| browser::focus(field));
    }

    fn unclear_mention(self) -> Option<(Range<usize>, Vec<String>)> {
        let members: Vec<_> =
            self.members.items().into_iter().map(|member| (member.id, member.name)).collect();
        chat::unclear_mention(&self.text.get(), &members)
    }

    fn submit(self) {
        let is_unclear = untrack(|| self.unclear_mention()).is_some();
        self.asking.set(is_unclear);
        if !is_unclear {
            self.send();
        }
    }

    fn question(self) -> Option<AnyView> {
        let (span, names) = self.unclear_mention()?;
        let typed = self.text.read()[span.clone()].to_owned();
        let choice = |name: String| {
            let (span, whole) = (span.clone(), format!("@{name}"));
            let choose = move |_| {
                self.text.update(|text| text.replace_range(span.clone(), &whole));
                self.submit();
            };
            view! { <button class="button" dir="auto" on:click=choose>{name}</button> }
        };
        let as_it_is = move |_| {
            self.asking.set(false);
            self.send();
        };
        let question = view! {
            <p class="muted">{t!("rooms-typed-fits-more-than", typed)}</p>
            <div class="stack tight">{names.into_iter().map(choice).collect_view()}</div>
            <button class="button quiet" on:click=as_it_is>{t!("rooms-send-it-without-this")}</button>
        };
        Some(question.into_any())
    }

    fn send(self) {
        let message = match text::optional("message", Some(&self.text.get_untracked()), limits::MESSAGE) {
            Ok(Some(message)) => message,
            Ok(None) => return,
            Err(refusal) => return toast::fail(ApiError::from(refusal).message),
        };
        self.type_in(String::new());
        self.room.at_end.set(true);
        let (word, rest) = chat::command(&message);
        match COMMANDS.iter().find(|command| command.word.eq_ignore_ascii_case(word)) {
            Some(command) => (command.run)(self.room, rest),
            None => unsent::send(self.room, self.draft, message),
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        let (offered, marked) = (self.offered.get_untracked(), self.marked.get_untracked().unwrap_or(0));
        match (event.key().as_str(), offered.get(marked)) {
            _ if event.is_composing() || event.shift_key() => return,
            ("Enter" | "Tab", Some(completion)) => self.complete(&completion.word),
            ("Enter", None) => self.submit(),
            ("ArrowDown", Some(_)) => self.marked.set(Some((marked + 1) % offered.len())),
            ("ArrowUp", Some(_)) => self.marked.set(Some((marked + offered.len() - 1) % offered.len())),
            ("Escape", Some(_)) => self.marked.set(None),
            _ => return,
        }
        event.prevent_default();
    }

    fn completions(self) -> Option<AnyView> {
        let row = move |(place, Completion { word, meaning }): (usize, Completion)| {
            let chosen = word.clone();
            view! {
                <div
                    class="menu-item" role="option" id=format!("completion-{place}")
                    aria-selected=move || (self.marked.get() == Some(place)).to_string()
                    on:click=move |_| self.complete(&chosen)
                >
                    <strong class="truncate" dir="auto">{word}</strong> <span class="hint truncate">{meaning}</span>
                </div>
            }
        };
        let rows: Vec<_> = self.offered.get().into_iter().enumerate().map(row).collect();
        (!rows.is_empty()).then(|| view! { <div class="completions" role="listbox" id="completions" aria-label=t!("rooms-suggestions")>{rows}</div> }.into_any())
    }
}

pub(super) fn view(room: RoomContext) -> AnyView {
    let composer = Composer::new(room);
    let marked = move || composer.marked.get().filter(|_| !composer.offered.read().is_empty());
    view! {
        <div class="room-composer">
            {move || composer.completions()}
            <textarea
                class="input" rows="1" dir="auto" node_ref=composer.field enterkeyhint="send"
                aria-label=t!("rooms-your-message") placeholder=t!("rooms-write-mention-or-poll") aria-autocomplete="list"
                aria-controls=move || marked().map(|_| "completions")
                aria-activedescendant=move || marked().map(|place| format!("completion-{place}"))
                prop:value=move || composer.text.get()
                on:input=move |event| composer.type_in(event_target_value(&event))
                on:keydown=move |event| composer.on_key(&event)
            />
            <button class="button primary square" aria-label=t!("common-send") on:click=move |_| composer.submit()>{Icon::Send.view()}</button>
            <Dialog open=composer.asking title=t!("rooms-who-do-you-mean")>{move || composer.question()}</Dialog>
        </div>
    }
    .into_any()
}
