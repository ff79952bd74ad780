//! What looks across every feature: a hive's home page, and the one search box.

mod home;
mod palette;

pub use home::page as home_page;
use leptos::prelude::*;
pub use palette::search_button;
use waggle_core::overview::{Lead, LeadKind};

use crate::ui::{self, Countdown, Icon};

/// The inside of a link that follows a lead.
fn face(lead: Lead) -> AnyView {
    let icon = match lead.kind {
        LeadKind::LogEntry => Icon::Book,
        LeadKind::Decision => Icon::Question,
        LeadKind::Conversation => Icon::Map,
        LeadKind::Poll => Icon::Chart,
        LeadKind::Room | LeadKind::Message | LeadKind::Response => Icon::Chat,
        LeadKind::Document => Icon::Document,
        LeadKind::Member => Icon::Person,
    };
    let deadline =
        lead.closes_at.map(|until| view! { " · " <Countdown until /> " · " {ui::deadline(until)} });
    let blocking = lead.urgent.then(|| view! { <span class="badge bad">{t!("common-blocking")}</span> });
    line(icon, lead.title, view! { <bdi>{lead.detail}</bdi> {deadline} }.into_any(), blocking.into_any())
}

/// The inside of a `list-link`: an icon, a title over its detail, and a badge.
pub fn line(icon: Icon, title: String, detail: AnyView, badge: AnyView) -> AnyView {
    view! {
        <span class="tile wide-only">{icon.view()}</span>
        <span class="grow stack tight line"><strong class="clamp" dir="auto">{title}</strong><span class="hint clamp">{detail}</span></span>
        {badge}
    }
    .into_any()
}
