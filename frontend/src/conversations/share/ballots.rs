//! Personal ballot links: made in bulk, counted, downloaded and voided.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::ResultsVisibility;
use waggle_core::guests::{BallotLink, BallotLinks, NewBallotLinks};

use crate::api::{self, ApiError, Done, Load, Task};
use crate::browser;
use crate::conversations::ConversationContext;
use crate::logic::{links, typed};
use crate::ui::{Confirm, CopyField, Form, Icon, Panel, Submit, TextField, figure, toast};

pub(super) fn panel(context: ConversationContext) -> AnyView {
    let totals = Load::<BallotLinks>::get(context.api("/ballot-links?limit=1")).polled();
    let links = Load::<Page<BallotLink>>::all(context.api("/ballot-links"));
    let (count, task) = (RwSignal::new("20".to_owned()), Task::new());
    let changed = move || {
        totals.reload();
        links.reload();
    };
    // The list may be thousands long, so it is read again only when the totals move.
    let counted = Memo::new(move |_| totals.with(|now| (now.issued, now.used, now.voided)));
    Effect::watch(
        move || counted.get(),
        move |_, before, _| _ = before.copied().flatten().map(|_| links.reload()),
        false,
    );
    let make = move || match typed::whole_number(&count.get()).map(Option::unwrap_or_default) {
        Ok(count) => task.run(
            api::post(context.api("/ballot-links")).json(&NewBallotLinks { count: count as usize }),
            move |_: Done| {
                changed();
                toast::say(t!("share-made-links", count));
            },
        ),
        Err(_) => task.fail(ApiError::invalid(t!("share-number-of-links-must"))),
    };
    let any = Memo::new(move |_| !links.items().is_empty());
    view! {
        <Panel title=t!("share-ballot-links") lead=t!("share-one-for-each-voter")>
            {move || any.get().then(|| view! { {totals.show(figures)} {hand_out(context)} {one_link(context, links, changed)} })}
            <Form task on_submit=make>
                <TextField label=t!("share-how-many-links") kind="number" value=count required=true />
                <Submit task label=t!("share-make-ballot-links") plain=true />
            </Form>
            {super::mailing::form(context, totals)}
        </Panel>
    }
    .into_any()
}

fn figures(BallotLinks { issued, used, voided, .. }: BallotLinks) -> AnyView {
    view! { <dl class="figures card">{figure(t!("share-issued"), issued)} {figure(t!("share-used"), used)} {figure(t!("share-void"), voided)}</dl> }.into_any()
}

fn hand_out(context: ConversationContext) -> AnyView {
    let save = |now: Page<BallotLink>| {
        browser::save("ballot-links.csv", links::unused_as_csv(&now.items).as_bytes())
    };
    let download = move |_| context.task.act(api::get(context.api("/ballot-links")).all_pages(), save);
    view! {
        <div class="row">
            <a class="button" href=context.href("slips")>{Icon::Print.view()} {t!("share-print-slips")}</a>
            <button class="button" on:click=download>{Icon::Download.view()} {t!("share-download-as-csv")}</button>
            <span class="hint">{t!("share-both-hold-unused-links")}</span>
        </div>
    }
    .into_any()
}

/// Finds a link by the number on its slip, to copy it or to void it.
fn one_link(
    context: ConversationContext,
    links: Load<Page<BallotLink>>,
    changed: impl Fn() + Copy + Send + 'static,
) -> AnyView {
    let (number, task) = (RwSignal::new(String::new()), Task::new());
    let found = move || {
        let wanted: i64 = number.read().trim().parse().ok()?;
        let Some(BallotLink { id, url, used, void, emailed, .. }) =
            links.items().into_iter().find(|link| link.number == wanted)
        else {
            return Some(view! { <p class="hint">{t!("share-no-slip-has-that")}</p> }.into_any());
        };
        let make_void = move |_| {
            let question = Confirm {
                title: t!("share-void-ballot-link-number", number = wanted.to_string()),
                consequence: match context.conversation.read().results_visibility {
                    ResultsVisibility::AfterClose => {
                        t!("share-it-stops-working-and")
                    }
                    ResultsVisibility::Live => {
                        t!("share-it-stops-working-ballot")
                    }
                },
                action: t!("share-void-link"),
            };
            question.then(move || {
                task.act(api::delete(context.api(&format!("/ballot-links/{id}"))), move |_: Done| changed())
            });
        };
        let number = wanted.to_string();
        let state = match (void, used) {
            (true, _) => t!("share-link-number-is-void", number),
            _ if emailed => t!("mailing-link-was-sent", number),
            (_, true) => t!("share-link-number-has-been", number),
            _ => t!("share-link-number-is-unused", number),
        };
        let view = view! {
            {url.map(|value| view! { <CopyField label=t!("share-ballot-link") value /> })}
            <div class="row spread">
                <span>{state}</span>
                <button class="button small danger" hidden=void || context.is_closed() on:click=make_void>{t!("share-void-this-link")}</button>
            </div>
        };
        Some(view.into_any())
    };
    view! {
        <details>
            <summary>{t!("share-copy-or-void-one")}</summary>
            <div class="stack"><TextField label=t!("share-number-on-slip") kind="number" value=number /> {found}</div>
        </details>
    }
    .into_any()
}
