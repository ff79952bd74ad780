//! Archiving and deleting a conversation.

use leptos::prelude::*;
use waggle_core::conversations::{Conversation, ConversationChange};

use super::ConversationContext;
use crate::api::{self, Done};
use crate::route;
use crate::ui::{Confirm, Icon, Panel, toast};

pub(super) fn panel(context: ConversationContext) -> AnyView {
    let archived = move || context.conversation.read().archived;
    let toggle = move |_| {
        let change = ConversationChange { archived: Some(!archived()), ..ConversationChange::default() };
        context.task.act(api::patch(context.api("")).json(&change), move |changed: Conversation| {
            context.set(changed)
        });
    };
    view! {
        <Panel title="Archive or delete" lead="An archived conversation leaves the list, takes nothing new, and can be brought back.">
            <div class="row">
                <button class="button" on:click=toggle>{move || if archived() { "Bring back" } else { "Archive" }}</button>
                <button class="button danger" on:click=move |_| delete(context)>{Icon::Trash.view()} "Delete"</button>
            </div>
        </Panel>
    }
    .into_any()
}

fn delete(context: ConversationContext) {
    let Conversation { title, hive_slug, .. } = context.conversation.get();
    let consequence = match context.is_decide() && context.is_closed() {
        true => {
            "Its proposals, ballots, reports and links go for good. The log keeps a line that says you removed it."
        }
        false => "All that was written and voted in it goes for good, with its reports and links.",
    };
    Confirm { title: format!("Delete “{title}”?"), consequence, action: "Delete conversation" }.then(
        move || {
            let list = format!("/hives/{hive_slug}/conversations");
            context.task.act(api::delete(context.api("")), move |_: Done| {
                toast::say("The conversation is deleted.");
                route::go(&list);
            });
        },
    );
}
