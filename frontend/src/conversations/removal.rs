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
        <Panel title=t!("facilitate-archive-or-delete") lead=t!("facilitate-archived-conversation-leaves-list")>
            <div class="row">
                <button class="button" on:click=toggle>{move || if archived() { t!("facilitate-bring-back") } else { t!("facilitate-archive") }}</button>
                <button class="button danger" on:click=move |_| delete(context)>{Icon::Trash.view()} {t!("common-delete")}</button>
            </div>
        </Panel>
    }
    .into_any()
}

fn delete(context: ConversationContext) {
    let Conversation { title, hive_slug, .. } = context.conversation.get();
    let consequence = match context.is_decide() && context.is_closed() {
        true => {
            t!("facilitate-its-proposals-ballots-reports")
        }
        false => t!("facilitate-all-that-was-written"),
    };
    Confirm {
        title: t!("facilitate-delete-title", title),
        consequence,
        action: t!("facilitate-delete-conversation"),
    }
    .then(move || {
        let list = format!("/hives/{hive_slug}/conversations");
        context.task.act(api::delete(context.api("")), move |_: Done| {
            toast::say(t!("facilitate-conversation-is-deleted"));
            route::go(&list);
        });
    });
}
