//! The links that let people in without an account: one for the room, and a personal one for each voter.

mod ballots;
mod mailing;
mod slips;

use leptos::prelude::*;
pub(super) use slips::slips;
use waggle_core::Page;
use waggle_core::conversations::Electorate;
use waggle_core::guests::{GuestLink, NewGuestLink};

use super::ConversationContext;
use crate::api::{self, Done, Load, Task};
use crate::logic::links;
use crate::ui::{self, Check, Confirm, CopyField, Form, Icon, Notice, Panel, QrCode, Submit, Tone};

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    view! {
        <div class="stack loose settings">
            <Panel title=t!("share-guest-link") lead=t!("share-one-link-for-whole")>
                {guest_links(context)}
            </Panel>
            {context.is_decide().then(|| ballots::panel(context))}
        </div>
    }
    .into_any()
}

/// Stands beside every QR code that a phone could not open.
pub(super) fn localhost_warning(url: &str) -> Option<AnyView> {
    links::is_local(url).then(|| {
        view! {
            <Notice tone=Tone::Warning>
                <strong>{t!("share-phones-cannot-open-this")}</strong> " " {rich!("share-it-points-at-localhost", command = ui::code("waggle serve --lan"))}
            </Notice>
        }
        .into_any()
    })
}

fn guest_links(context: ConversationContext) -> AnyView {
    let links = Load::<Page<GuestLink>>::all(context.api("/guest-links")).polled();
    let task = Task::new();
    // Built apart from the list, so that a guest who joins does not reset the form.
    let none = Memo::new(move |_| links.is_empty());
    let another = move || {
        let form = untrack(|| new_link(context, links, task));
        if none.get() {
            form
        } else {
            view! { <details><summary>{t!("share-another-link")}</summary>{form}</details> }.into_any()
        }
    };
    let each =
        move || links.items().into_iter().map(|link| guest_link(context, links, task, link)).collect_view();
    links.show_once(move || view! { {each} {another} }.into_any())
}

pub(super) fn new_link(context: ConversationContext, links: Load<Page<GuestLink>>, task: Task) -> AnyView {
    let [allow_voting, show_imported] = [false; 2].map(RwSignal::new);
    let create = move || {
        let new =
            NewGuestLink { allow_voting: Some(allow_voting.get()), show_imported: Some(show_imported.get()) };
        task.run(api::post(context.api("/guest-links")).json(&new), move |_: Done| links.reload());
    };
    let may_open_voting = context.is_decide() && context.rules.get().electorate == Electorate::Members;
    let voting = may_open_voting.then(|| {
        view! {
            <Check
                label=t!("share-let-guests-vote-through") value=allow_voting
                hint=t!("share-anyone-can-then-get")
            />
        }
    });
    let imported = (!context.is_decide()).then(|| {
        view! {
            <Check
                label=t!("share-let-guests-read-imported") value=show_imported
                hint=t!("share-anyone-with-link-can-then")
            />
        }
    });
    view! { <Form task on_submit=create>{voting} {imported} <Submit task label=t!("common-create-guest-link") /></Form> }
        .into_any()
}

fn guest_link(
    context: ConversationContext,
    links: Load<Page<GuestLink>>,
    task: Task,
    link: GuestLink,
) -> AnyView {
    let GuestLink { id, url, allow_voting, show_imported, guest_count, .. } = link;
    let revoke = move |_| {
        let question = Confirm {
            title: t!("common-revoke-this-link").to_owned(),
            consequence: t!("share-it-stops-working-also"),
            action: t!("common-revoke-link"),
        };
        question.then(move || {
            task.act(api::delete(context.api(&format!("/guest-links/{id}"))), move |_: Done| links.reload())
        });
    };
    view! {
        <div class="card guest-link">
            <div class="qr-small"><QrCode url=url.clone() /></div>
            <div class="stack">
                {localhost_warning(&url)}
                <CopyField label=t!("share-guest-link") value=url />
                <div class="row">
                    <span class="hint grow">{t!("count-guests", count = guest_count)} {allow_voting.then_some((" · ", t!("share-can-vote")))} {show_imported.then_some((" · ", t!("share-can-read-imported-answers")))}</span>
                    <button class="button quiet small" on:click=revoke>{t!("common-revoke")}</button>
                    <a class="button small" href=context.href("present")>{Icon::Screen.view()} {t!("share-show-on-big-screen")}</a>
                </div>
            </div>
        </div>
    }
    .into_any()
}
