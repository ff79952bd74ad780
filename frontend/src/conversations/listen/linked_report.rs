//! The report that a decide conversation stands on, as a card that opens.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::reports::ReportPreview;

use crate::api::Load;
use crate::conversations::report_card::report_card;
use crate::conversations::{ConversationContext, guests};
use crate::route;

pub(super) fn card(context: ConversationContext) -> Option<AnyView> {
    let conversation = context.conversation.get_untracked();
    let href = format!(
        "/hives/{}/conversations/{}/understand",
        conversation.hive_slug, conversation.source_conversation_id?
    );
    let card = move |report| {
        let onward = guests::may_open_source(context).then(|| onward(context, href.clone()));
        report_card(report, onward.into_any())
    };
    Some(Load::<ReportPreview>::get(context.api("/linked-report")).show(card))
}

fn onward(context: ConversationContext, href: String) -> AnyView {
    let target = StoredValue::new(href.clone());
    let admit = move |click: MouseEvent| {
        let Some(check) = guests::admit_to_source(context) else { return };
        click.prevent_default();
        let target = target.get_value();
        spawn_local(async move {
            check.await;
            route::go(&target);
        });
    };
    view! { <a href=href on:click=admit>{t!("listen-see-what-was-said")}</a> }.into_any()
}
