//! The report that a decide conversation stands on, as a card that opens.

use leptos::prelude::*;
use waggle_core::reports::ReportPreview;

use crate::api::Load;
use crate::conversations::report_card::report_card;
use crate::conversations::{ConversationContext, guests};

pub(super) fn card(context: ConversationContext) -> Option<AnyView> {
    let conversation = context.conversation.get_untracked();
    let href = format!(
        "/hives/{}/conversations/{}/understand",
        conversation.hive_slug, conversation.source_conversation_id?
    );
    let card = move |report| {
        let onward = guests::may_open_source(context).then(|| {
            view! { <a href=href.clone() on:click=move |_| guests::admit_to_source(context)>"See what was said"</a> }
        });
        report_card(report, onward.into_any())
    };
    Some(Load::<ReportPreview>::get(context.api("/linked-report")).show(card))
}
