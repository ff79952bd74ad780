//! A new token, inside snippets that are ready to paste.

use leptos::prelude::*;
use waggle_core::accounts::ServerInfo;
use waggle_core::agents::Agent;

use crate::api::Load;
use crate::ui::{CopyField, Notice, Tone};

pub(super) fn instructions(agent: Agent, fresh: RwSignal<Option<Agent>>) -> AnyView {
    let token = agent.token.unwrap_or_default();
    let snippets = Load::<ServerInfo>::get("/api/server").show(move |server| {
        let snippet = |(label, value): (&'static str, String)| {
            view! { <div class="field"><span class="label">{label}</span><CopyField label value /></div> }
        };
        snippets(&server.public_url, &token).map(snippet).into_iter().collect_view().into_any()
    });
    view! {
        <section class="card stack">
            <h2>{t!("agents-connect-name", name = agent.name)}</h2>
            <Notice tone=Tone::Good>{t!("agents-copy-one-of-these")}</Notice>
            {snippets}
            <div class="row end"><button class="button" on:click=move |_| fresh.set(None)>{t!("common-done")}</button></div>
        </section>
    }
    .into_any()
}

fn snippets(url: &str, token: &str) -> [(&'static str, String); 4] {
    let server = format!(
        r#"{{"type": "http", "url": "{url}/mcp", "headers": {{"Authorization": "Bearer {token}"}}}}"#
    );
    [
        (t!("agents-mcp-client-settings"), format!(r#"{{"mcpServers": {{"waggle": {server}}}}}"#)),
        (
            "Claude Code",
            format!(
                r#"claude mcp add --transport http waggle {url}/mcp --header "Authorization: Bearer {token}""#
            ),
        ),
        ("Shell", format!(r#"export WAGGLE_URL={url} WAGGLE_TOKEN={token}; waggle ask "Can you hear me?""#)),
        (t!("agents-token"), token.to_owned()),
    ]
}
