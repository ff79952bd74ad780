//! The MCP clients that admins have let in, and the address by which another connects.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::accounts::ServerInfo;
use waggle_core::grants::Grant;

use crate::api::{self, Done, Load, Task};
use crate::hives::HiveContext;
use crate::ui::{self, Confirm, CopyField, Panel};

pub(super) fn panel(hive: HiveContext) -> AnyView {
    let (grants, task) = (Load::<Page<Grant>>::get(hive.api("/grants")).polled(), Task::new());
    let address = Load::<ServerInfo>::get("/api/server").show(|server| {
        view! { <CopyField label=t!("grant-address") value=format!("{}/mcp", server.public_url) /> }
            .into_any()
    });
    let row = move |Grant {
                        id, client_name, returns_to, agent_name, granted_by_name, refreshed_at, ..
                    }: Grant| {
        let question = StoredValue::new(t!("grant-disconnect-name", name = client_name));
        let revoke = move |_| {
            Confirm {
                title: question.get_value(),
                consequence: t!("grant-disconnect-consequence"),
                action: t!("grant-disconnect"),
            }
            .then(move || {
                task.act(api::delete(hive.api(&format!("/grants/{id}"))), move |_: Done| grants.reload())
            });
        };
        view! {
            <li class="row">
                <div class="grow policy-words">
                    <strong dir="auto">{client_name}</strong> " " <span class="hint">{returns_to}</span>
                    <p class="hint">{t!("grant-acts-as", agent = agent_name, name = granted_by_name)} " " {rich!("grant-last-used", ago = ui::ago(refreshed_at))}</p>
                </div>
                <button class="button small danger" on:click=revoke>{t!("grant-disconnect")}</button>
            </li>
        }
    };
    let list = grants.show(move |page| {
        (!page.items.is_empty()).then(|| view! { <ul class="list" aria-label=t!("grant-heading")>{page.items.into_iter().map(row).collect_view()}</ul> }).into_any()
    });
    view! { <Panel title=t!("grant-heading") lead=t!("grant-lead")>{address} {list}</Panel> }.into_any()
}
