//! Public links to a report, which a facilitator makes and revokes.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::reports::{NewReportLink, ReportLink};

use crate::api::{self, Done, Load, Task};
use crate::conversations::ConversationContext;
use crate::ui::{Ago, Confirm, CopyField, Form, Submit};

pub fn links(context: ConversationContext, version: i64) -> AnyView {
    let (links, task) = (Load::<Page<ReportLink>>::all(context.api("/report-links")), Task::new());
    let make = move || {
        let request = api::post(context.api("/report-links")).json(&NewReportLink { version: Some(version) });
        task.run(request, move |_: Done| links.reload());
    };
    let item = move |link: ReportLink| {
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
                    <span class="hint">{format!("Version {}, shared ", link.version)} <Ago time=link.created_at /></span>
                    <button class="button quiet small danger" on:click=revoke>"Revoke"</button>
                </div>
            </li>
        }
    };
    view! {
        <p class="muted">
            {format!("Anyone with a link can read version {version}, with the responses that it quotes, and needs no account. \
                      They see nothing else of the hive.")}
        </p>
        {links.show(move |page| view! { <ul class="list">{page.items.into_iter().map(item).collect_view()}</ul> }.into_any())}
        <Form task on_submit=make><Submit task label="Make a public link" /></Form>
    }
    .into_any()
}
