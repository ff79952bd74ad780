//! Sharing a report: what a stranger will see, the public links to it, and the same as a file.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::reports::{Listing, NewReportLink, ReportLink, ReportPreview};

use crate::api::{self, Done, Load, Task};
use crate::conversations::ConversationContext;
use crate::ui::{self, Check, Confirm, CopyField, Form, Icon, Submit};

pub fn links(context: ConversationContext, version: i64) -> AnyView {
    let (links, task) = (Load::<Page<ReportLink>>::all(context.api("/report-links")), Task::new());
    let with_the_rest = RwSignal::new(false);
    let listing = move || if with_the_rest.get() { Listing::All } else { Listing::Quoted };
    let request = move |path: &str| {
        api::get(context.api(path))
            .query("version", &version.to_string())
            .query("responses", listing().as_str())
    };
    let preview = Load::<ReportPreview>::new(move || Some(request("/report-preview")));
    // Nothing goes out that is not on show.
    let unseen = Signal::derive(move || preview.busy() || preview.error().is_some());
    let make = move || {
        let new = NewReportLink { version: Some(version), responses: Some(listing()) };
        task.run(api::post(context.api("/report-links")).json(&new), move |_: Done| links.reload());
    };
    let save = move |_| {
        request("/exports/report.html").download(format!("{}-report.html", context.conversation.read().slug))
    };
    let choice = (!context.is_decide()).then(|| {
        view! {
            <Check
                label=t!("share-add-responses-that-it") value=with_the_rest
                hint=t!("share-up-to-about-1")
            />
        }
    });
    let page = |report: ReportPreview| {
        // The server has sanitised it. The report behind the dialog has the same anchors.
        let html = report
            .html
            .replace("<details>", "<details open>")
            .replace(" id=\"", " id=\"preview-")
            .replace(" href=\"#", " href=\"#preview-");
        view! { <div class="card report-paper share-preview" tabindex="0" role="region" aria-label=t!("share-what-stranger-will-see") inner_html=html /> }.into_any()
    };
    view! {
        <p class="muted">{t!("share-anyone-with-link-can", version)}</p>
        {preview.show(page)}
        <Form task on_submit=make>
            {choice}
            <Submit task label=t!("share-make-public-link") disabled=unseen>
                <button class="button" type="button" disabled=move || unseen.get() on:click=save>{Icon::Download.view()} {t!("share-save-as-file")}</button>
            </Submit>
        </Form>
        {existing(context, links, task)}
    }
    .into_any()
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
