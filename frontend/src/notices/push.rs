//! Switching pushes on and off for this device. `static/push.js` talks to the browser.

use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::notices::{NewPushSubscription, PushSettings, PushSubscription};
use wasm_bindgen::prelude::*;

use crate::api::{self, Done, Load, Task};
use crate::ui::{Icon, toast};

#[wasm_bindgen]
extern "C" {
    /// This browser's endpoint, an empty text if it has none, or `undefined` if it cannot have one.
    #[wasm_bindgen(js_namespace = wagglePush, js_name = endpoint)]
    async fn own_endpoint() -> JsValue;
    /// The subscription as JSON, or `undefined` if the person does not allow it.
    #[wasm_bindgen(catch, js_namespace = wagglePush)]
    async fn subscribe(key: &str) -> Result<JsValue, JsValue>;
}

pub(super) fn panel() -> AnyView {
    let (settings, task) = (Load::<PushSettings>::get("/api/me/push"), Task::new());
    let endpoint = RwSignal::new(Some(String::new()));
    spawn_local(async move { _ = endpoint.try_set(own_endpoint().await.as_string()) });
    let current = move || {
        let own = endpoint.get()?;
        settings.with(|settings| {
            settings.subscriptions.iter().find(|one| one.endpoint == own).map(|one| one.id)
        })?
    };
    let switch = move |_| match (untrack(current), settings.value()) {
        (Some(id), _) => task
            .act(api::delete(format!("/api/me/push/subscriptions/{id}")), move |_: Done| settings.reload()),
        (None, Some(PushSettings { application_server_key, .. })) => spawn_local(async move {
            let json = match subscribe(&application_server_key).await.map(|json| json.as_string()) {
                Ok(Some(json)) => json,
                Ok(None) => return toast::fail(t!("push-not-allowed")),
                Err(_) => String::new(),
            };
            let Ok(new) = api::parse::<NewPushSubscription>(&json) else {
                return toast::fail(t!("push-failed"));
            };
            task.act(api::post("/api/me/push/subscriptions").json(&new), move |made: PushSubscription| {
                endpoint.set(Some(made.endpoint));
                settings.reload();
            });
        }),
        (None, None) => settings.reload(),
    };
    let words = move || match (endpoint.read().is_some(), current()) {
        (false, _) => t!("push-unavailable"),
        (true, Some(_)) => t!("push-is-on"),
        (true, None) => t!("push-is-off"),
    };
    view! {
        <div class="card row">
            <span class="tile">{Icon::Bell.view()}</span>
            <p class="grow push-words" role="status">{words}</p>
            <button class="button" hidden=move || endpoint.read().is_none() on:click=switch>
                {move || if current().is_some() { t!("push-switch-off") } else { t!("push-switch-on") }}
            </button>
        </div>
    }
    .into_any()
}
