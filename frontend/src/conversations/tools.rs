//! The facilitator's part of a conversation: the links in its heading, and the screens behind them.

use leptos::prelude::*;

use super::{ConversationContext, import, moderation, presenter, settings, share};
use crate::ui::{self, Empty, Icon, NavLink};

pub(super) fn links(context: ConversationContext) -> AnyView {
    view! {
        <nav class="row tools" aria-label="Facilitator">
            <NavLink href=context.href("share") icon=Icon::Link>"Share"</NavLink>
            <NavLink href=context.href("present") icon=Icon::Screen>"Present"</NavLink>
            <NavLink href=context.href("moderate") icon=Icon::Shield>"Moderate" {moderation::waiting_badge(context)}</NavLink>
            <NavLink href=context.href("settings") icon=Icon::Settings>"Settings"</NavLink>
        </nav>
    }
    .into_any()
}

pub(super) fn tab(context: ConversationContext, name: &str) -> AnyView {
    if !context.is_facilitator() {
        let text =
            "Only this conversation's creator and the hive's admins can open other pages than its tabs.";
        return view! { <Empty icon=Icon::Lock title="This is for facilitators" text /> }.into_any();
    }
    match name {
        "import" if !context.is_decide() => import::tab(),
        "moderate" => moderation::tab(),
        "present" => presenter::page(),
        "settings" => settings::tab(),
        "share" => share::tab(),
        "slips" if context.is_decide() => share::slips(),
        _ => ui::not_found(),
    }
}
