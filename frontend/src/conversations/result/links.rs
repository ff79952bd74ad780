//! Sharing a report: what a stranger will see, the public links to it, and the same as a file.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::reports::{Listing, NewReportLink, ReportLink, ReportPreview};

use crate::api::{self, Done, Load, Task};
use crate::conversations::ConversationContext;
use crate::ui::{Ago, Check, Confirm, CopyField, Form, Icon, Submit};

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
                label="Add the responses that it does not quote" value=with_the_rest
                hint="Up to about 1,500. They are unfolded at the end of the preview, so that you can read them first."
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
        view! { <div class="card report-paper share-preview" tabindex="0" role="region" aria-label="What a stranger will see" inner_html=html /> }.into_any()
    };
    view! {
        <p class="muted">{format!("Anyone with a link can read version {version} just as it is below, with no account. They see nothing else of the hive.")}</p>
        {preview.show(page)}
        <Form task on_submit=make>
            {choice}
            <Submit task label="Make a public link" disabled=unseen>
                <button class="button" type="button" disabled=move || unseen.get() on:click=save>{Icon::Download.view()} "Save as a file"</button>
            </Submit>
        </Form>
        {existing(context, links, task)}
    }
    .into_any()
}

fn existing(context: ConversationContext, links: Load<Page<ReportLink>>, task: Task) -> AnyView {
    let item = move |link: ReportLink| {
        let holding = if link.responses == Listing::All {
            "with unquoted responses"
        } else {
            "with quoted responses only"
        };
        let revoke = move |_| {
            let request = api::delete(context.api(&format!("/report-links/{}", link.id)));
            Confirm {
                title: "Revoke this link?".to_owned(),
                consequence: "It stops working at once, for everyone who has it.",
                action: "Revoke link",
            }
            .then(move || task.act(request.clone(), move |_: Done| links.reload()));
        };
        view! {
            <li class="stack tight">
                <CopyField label="Public link" value=link.url />
                <div class="row spread">
                    <span class="hint">{format!("Version {} {holding}, shared ", link.version)} <Ago time=link.created_at /></span>
                    <button class="button quiet small danger" on:click=revoke>"Revoke"</button>
                </div>
            </li>
        }
    };
    links.show(move |page| {
        view! { <ul class="list">{page.items.into_iter().map(item).collect_view()}</ul> }.into_any()
    })
}
