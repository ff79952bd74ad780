//! The report that a decide conversation stands on, as a card that opens.

use leptos::prelude::*;
use waggle_core::reports::ReportPreview;

use crate::api::Load;
use crate::conversations::ConversationContext;
use crate::conversations::report_card::report_card;

pub(super) fn card(context: ConversationContext) -> Option<AnyView> {
    context.conversation.read_untracked().source_conversation_id?;
    Some(Load::<ReportPreview>::get(context.api("/linked-report")).show(report_card))
}
