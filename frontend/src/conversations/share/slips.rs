//! The unused ballot links as slips to print, cut out and hand over.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::guests::BallotLink;

use super::localhost_warning;
use crate::api::Load;
use crate::conversations::ConversationContext;
use crate::language;
use crate::ui::{Empty, Icon, QrCode, Select};

/// Twenty sheets. Drawing thousands of codes at once would freeze the page.
const BATCH: usize = 240;

pub(in crate::conversations) fn slips() -> AnyView {
    let context = ConversationContext::current();
    Load::<Page<BallotLink>>::all(context.api("/ballot-links")).show(move |page| {
        let unused: Vec<_> =
            page.items.into_iter().filter_map(|link| Some((link.number, link.url?))).collect();
        if unused.is_empty() {
            return view! {
                <Empty icon=Icon::Print title=t!("share-no-slips-to-print") text=t!("share-every-ballot-link-is")>
                    <a class="button" href=context.href("share")>{t!("share-make-ballot-links")}</a>
                </Empty>
            }
            .into_any();
        }
        sheets(context, unused)
    })
}

fn sheets(context: ConversationContext, unused: Vec<(i64, String)>) -> AnyView {
    let range = |(index, batch): (usize, &[(i64, String)])| {
        Some((
            index.to_string(),
            t!(
                "share-slips-first-to-last",
                first = batch.first()?.0.to_string(),
                last = batch.last()?.0.to_string()
            ),
        ))
    };
    let options: Vec<_> = unused.chunks(BATCH).enumerate().filter_map(range).collect();
    let (batch, title) =
        (RwSignal::new("0".to_owned()), context.conversation.read().title_in(&language::tag()).to_owned());
    let warning = unused.first().and_then(|(_, url)| localhost_warning(url));
    let slips = move || {
        let chosen = unused.chunks(BATCH).nth(batch.read().parse().unwrap_or(0)).unwrap_or_default();
        chosen.iter().map(|(number, url)| slip(&title, *number, url)).collect_view()
    };
    view! {
        <div class="row no-print">
            <a class="button quiet first" href=context.href("share")>{Icon::Back.view()} {t!("common-back")}</a>
            <Select label=t!("share-batch") value=batch options />
            <button class="button primary" on:click=|_| _ = window().print()>{Icon::Print.view()} {t!("common-print")}</button>
        </div>
        {warning}
        <ul class="slips">{slips}</ul>
    }
    .into_any()
}

fn slip(title: &str, number: i64, url: &str) -> AnyView {
    view! {
        <li>
            <strong class="truncate" dir="auto">{title.to_owned()}</strong>
            <QrCode url />
            <span>{t!("share-ballot-number-scan-to", number = number.to_string())}</span>
            <code>{url.to_owned()}</code>
        </li>
    }
    .into_any()
}
