//! Sharing a report: the review of its masks, what a stranger will see, the public links, and the same as a file.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::publishing::OutgoingTexts;
use waggle_core::reports::{Listing, NewReportLink, ReportLink, ReportPreview};

use super::masks;
use crate::api::{self, Done, Load, Task};
use crate::conversations::ConversationContext;
use crate::ui::{self, Check, Confirm, CopyField, Form, Icon, Submit, toast};

pub fn links(context: ConversationContext, version: i64, is_draft: Signal<bool>) -> AnyView {
    let (links, task) = (Load::<Page<ReportLink>>::all(context.api("/report-links")), Task::new());
    let (with_the_rest, previewing) = (RwSignal::new(false), RwSignal::new(false));
    let listing = move || if with_the_rest.get() { Listing::All } else { Listing::Quoted };
    let listed =
        move |path: &str| api::get(context.api(path)).query("responses", listing().as_str()).patient();
    let request = move |path: &str| listed(path).query("version", &version.to_string());
    let texts = Load::<OutgoingTexts>::new(move || Some(listed(&format!("/reports/{version}/texts"))));
    let preview = Load::<ReportPreview>::new(move || previewing.get().then(|| request("/report-preview")));
    // Nothing goes out that is not on show.
    let unseen = Signal::derive(move || texts.busy() || texts.error().is_some());
    let make = move || {
        let new = NewReportLink { version: Some(version), responses: Some(listing()) };
        task.run(api::post(context.api("/report-links")).json(&new), move |_: Done| links.reload());
    };
    let share = move |_| {
        task.run(api::post(context.api(&format!("/reports/{version}/share"))), |_: Done| {
            toast::say(t!("publish-shared"))
        });
    };
    let save = move |file: &'static str, label: &'static str| {
        let name = move || format!("{}-{file}", context.conversation.read().slug);
        let save = move |_| request(&format!("/exports/{file}")).download(name());
        view! { <button class="button" type="button" disabled=move || unseen.get() on:click=save>{Icon::Download.view()} {label}</button> }
    };
    let tab = move |is_preview: bool, label: &'static str| {
        view! { <button type="button" aria-pressed=move || (previewing.get() == is_preview).to_string() on:click=move |_| previewing.set(is_preview)>{label}</button> }
    };
    let choice = (!context.is_decide()).then(|| {
        view! { <Check label=t!("share-add-responses-that-it") value=with_the_rest hint=t!("share-up-to-about-1") /> }
    });
    let inside = move || {
        view! { <button class="button" type="button" disabled=move || unseen.get() on:click=share>{t!("publish-share-inside")}</button> }
    };
    view! {
        <p class="muted">{move || if is_draft.get() { t!("publish-sharing-ends-draft", version) } else { t!("share-anyone-with-link-can", version) }}</p>
        <div class="segments">{tab(false, t!("publish-personal-details"))} {tab(true, t!("share-what-stranger-will-see"))}</div>
        <div class="stack" hidden=move || previewing.get()>{masks::review(texts, context.api(&format!("/reports/{version}/masks")), Signal::derive(listing))}</div>
        {move || previewing.get().then(|| preview.show(page))}
        <Form task on_submit=make>
            {choice}
            <Submit task label=t!("share-make-public-link") disabled=unseen>
                {save("report.docx", t!("publish-word-file"))} {save("report.html", t!("publish-html-file"))}
                {move || is_draft.get().then(inside)}
            </Submit>
        </Form>
        {existing(context, links, task)}
    }
    .into_any()
}

fn page(report: ReportPreview) -> AnyView {
    // The server has sanitised it. The report behind the dialog has the same anchors.
    let html = report
        .html
        .replace("<details>", "<details open>")
        .replace(" id=\"", " id=\"preview-")
        .replace(" href=\"#", " href=\"#preview-");
    view! { <div class="card report-paper share-preview" tabindex="0" role="region" aria-label=t!("share-what-stranger-will-see") inner_html=html /> }.into_any()
}

fn existing(context: ConversationContext, links: Load<Page<ReportLink>>, task: Task) -> AnyView {
    let item = move |link: ReportLink| {
        let (version, ago) = (link.version, ui::ago(link.created_at));
        let about = match link.responses {
            Listing::All => rich!("share-version-version-with-unquoted", version, ago),
            _ => rich!("share-version-version-with-quoted", version, ago),
        };
        let revoke = move |_| {
            let request = api::delete(context.api(&format!("/report-links/{}", link.id)));
            Confirm {
                title: t!("common-revoke-this-link").to_owned(),
                consequence: t!("share-it-stops-working-at"),
                action: t!("common-revoke-link"),
            }
            .then(move || task.act(request.clone(), move |_: Done| links.reload()));
        };
        view! {
            <li class="stack tight">
                <CopyField label=t!("share-public-link") value=link.url />
                <div class="row spread">
                    <span class="hint">{about}</span>
                    <button class="button quiet small danger" on:click=revoke>{t!("common-revoke")}</button>
                </div>
            </li>
        }
    };
    links.show(move |page| {
        view! { <ul class="list">{page.items.into_iter().map(item).collect_view()}</ul> }.into_any()
    })
}
