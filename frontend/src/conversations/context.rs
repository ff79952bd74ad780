//! The open conversation, kept current, for every tab of it.

use std::time::Duration;

use leptos::prelude::*;
use waggle_core::accounts::ServerInfo;
use waggle_core::conversations::{Conversation, ConversationEvent, ConversationType, Phase, Rules, Viewer};
use waggle_core::ids::ConversationId;
use waggle_core::live::Scope;

use crate::api::{self, Load, Task};
use crate::ui::{Empty, Icon};
use crate::{browser, route};

/// How often a deadline is checked.
const CHECK_EVERY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct ConversationContext {
    pub id: ConversationId,
    pub kind: ConversationType,
    /// It changes with every event. Prefer the narrower signals where they do.
    pub conversation: Memo<Conversation>,
    pub phase: Memo<Phase>,
    pub viewer: Memo<Viewer>,
    pub rules: Memo<Rules>,
    /// Whether someone has voted, which fixes the rules and the proposals' texts.
    pub voting_began: Memo<bool>,
    /// For changes whose own button goes away when they succeed.
    pub task: Task,
    /// Whether a chat model can translate responses.
    pub can_translate: Memo<bool>,
    load: Load<Conversation>,
    /// The address up to the tab.
    base: StoredValue<String>,
}

impl ConversationContext {
    pub fn current() -> Self {
        expect_context()
    }

    /// `/api/conversations/{id}` and then `rest`.
    pub fn api(self, rest: &str) -> String {
        format!("/api/conversations/{}{rest}", self.id)
    }

    /// The address of one of its tabs: `href("vote")`.
    pub fn href(self, tab: &str) -> String {
        format!("{}/{tab}", self.base.get_value())
    }

    pub fn scope(self) -> Scope {
        Scope::Conversation(self.id)
    }

    pub fn is_decide(self) -> bool {
        self.kind == ConversationType::Decide
    }

    /// Inlined, so that the compiler drops what only facilitators see from the guests' build.
    #[inline(always)]
    pub fn is_facilitator(self) -> bool {
        !crate::GUEST_BUILD && self.viewer.get().facilitator
    }

    pub fn is_closed(self) -> bool {
        self.phase.get() == Phase::Closed
    }

    /// Saves one of its exports, under a name that says where it is from. A report has a `version`.
    pub fn export(self, file: &str, version: Option<i64>) {
        let version = version.map(|version| version.to_string()).unwrap_or_default();
        let request = api::get(self.api(&format!("/exports/{file}"))).query("version", &version);
        // Excel garbles accents in a CSV without a byte-order mark.
        let request = request.query(
            "bom",
            if ["responses.csv", "points.csv", "codings.csv"].contains(&file) { "true" } else { "" },
        );
        request.download(format!("{}-{file}", self.conversation.read().slug));
    }

    /// Takes the answer to a change, which may come before its event.
    pub fn set(self, conversation: Conversation) {
        self.load.set(conversation);
    }
}

/// Reads the conversation, and shows `screen` with its context.
pub(super) fn open(id: ConversationId, screen: fn() -> AnyView) -> AnyView {
    let (deleted, server) = (RwSignal::new(false), Load::<ServerInfo>::get("/api/server"));
    let load = Load::<Conversation>::get(format!("/api/conversations/{id}"))
        .follow(Scope::Conversation(id), move |load, event| match event {
            ConversationEvent::ConversationDeleted { .. } => deleted.set(true),
            event => apply(load, event),
        })
        .after_gaps();
    browser::every(CHECK_EVERY, move || {
        let overdue = |open: &Conversation| open.phase != open.phase.at(open.closes_at, browser::now());
        if untrack(|| load.with(overdue) == Some(true)) {
            load.reload();
        }
    });
    load.show_once(move || {
        let Some(first) = load.value() else { return ().into_any() };
        let kind = first.kind;
        let conversation = Memo::new(move |_| load.value().unwrap_or_else(|| first.clone()));
        provide_context(ConversationContext {
            id,
            kind,
            conversation,
            phase: Memo::new(move |_| conversation.read().phase),
            viewer: Memo::new(move |_| conversation.read().viewer.unwrap_or_default()),
            rules: Memo::new(move |_| conversation.read().rules),
            voting_began: Memo::new(move |_| conversation.read().rules_locked),
            task: Task::new(),
            can_translate: Memo::new(move |_| server.with(|server| server.machine_translation) == Some(true)),
            load,
            base: StoredValue::new(format!("/hives/{}/conversations/{id}", route::part(&route::path(), 1))),
        });
        (move || if deleted.get() { gone() } else { untrack(screen) }).into_any()
    })
}

fn gone() -> AnyView {
    let text = t!("conversation-facilitator-deleted-it-with");
    view! { <Empty icon=Icon::Trash title=t!("conversation-this-conversation-was-deleted") text /> }
        .into_any()
}

fn apply(load: Load<Conversation>, event: ConversationEvent) {
    match event {
        ConversationEvent::ConversationUpdated { conversation } => {
            // Events do not say what the viewer may do, and that depends on the rules.
            if load.with(|shown| shown.rules != conversation.rules) == Some(true) {
                load.reload();
            }
            load.update(|shown| *shown = Conversation { viewer: shown.viewer, ..*conversation });
        }
        ConversationEvent::ResponseCreated { .. } => load.update(|shown| shown.response_count += 1),
        ConversationEvent::ResponseRemoved { .. } | ConversationEvent::ResponsesChanged => load.reload(),
        ConversationEvent::Turnout { participant_count, voter_count } => load.update(|shown| {
            (shown.participant_count, shown.voter_count) = (participant_count, voter_count);
            shown.rules_locked |= voter_count > 0;
        }),
        _ => {}
    }
}
