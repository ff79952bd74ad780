//! The facilitator's part of a conversation: the links in its heading, and the screens behind them.

use leptos::prelude::*;

use super::{ConversationContext, coding, costs, import, moderation, paper, presenter, settings, share};
use crate::ui::{self, Empty, Icon, NavLink};

pub(super) fn links(context: ConversationContext) -> AnyView {
    view! {
        <nav class="row tools" aria-label=t!("conversation-facilitator")>
            <NavLink href=context.href("share") icon=Icon::Link>{t!("conversation-share")}</NavLink>
            <NavLink href=context.href("present") icon=Icon::Screen>{t!("conversation-present")}</NavLink>
            {move || (context.is_decide() && !context.is_closed()).then(|| view! { <NavLink href=context.href("paper") icon=Icon::Print>{t!("conversation-paper")}</NavLink> })}
            {(!context.is_decide()).then(|| coding::tool(context))}
            <NavLink href=context.href("moderate") icon=Icon::Shield>{t!("conversation-moderate")} {moderation::waiting_badge(context)}</NavLink>
            <NavLink href=context.href("settings") icon=Icon::Settings>{t!("conversation-settings")}</NavLink>
        </nav>
    }
    .into_any()
}

pub(super) fn tab(context: ConversationContext, name: &str) -> AnyView {
    if !context.is_facilitator() {
        let text = t!("conversation-only-this-conversations-creator");
        return view! { <Empty icon=Icon::Lock title=t!("common-this-is-for-facilitators") text /> }
            .into_any();
    }
    match name {
        "costs" if context.rules.get().funds.is_some() => costs::tab(),
        "paper" if context.is_decide() => paper::tab(),
        "papers" if context.is_decide() => paper::printable(),
        "import" if !context.is_decide() => import::tab(),
        "codebook" if !context.is_decide() => coding::codebook(),
        "check" if !context.is_decide() => coding::check(),
        "moderate" => moderation::tab(),
        "present" => presenter::page(),
        "settings" => settings::tab(),
        "share" => share::tab(),
        "slips" if context.is_decide() => share::slips(),
        _ => ui::not_found(),
    }
}
