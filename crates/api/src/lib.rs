//! Waggle's HTTP API. It assembles the features' routes and publishes their OpenAPI document.
//!
//! What spans several features is here too: tools and MCP, hosted agents, search, the audit, removal and personal data.

mod audit;
mod declared;
mod event_schemas;
mod features;
mod hooks;
mod hosted;
mod machine_translation;
mod mcp;
mod observe;
mod openapi;
mod overview;
mod personal_data;
mod removal;
mod router;
mod tools;
mod unloading;
mod upgrade_texts;

pub use waggle_decisions::decisions::{InboxSettings, actions::digest as action_digest};
pub use waggle_embedding::Model;
pub use waggle_people::{
    accounts::resets::password_reset_path,
    onboarding::{SingleSignOn, first_account_link},
};
pub use waggle_platform::{App, housekeeping::sweep, jobs, metrics};
pub use waggle_research::ResearchSettings;
pub use waggle_sensemaking::Pace;

pub use crate::{
    features::{Settings, assemble},
    openapi::document as openapi,
    router::serve,
    unloading::unload,
};

/// Runs jobs and keeps house until the app is stopping, and then waits for the running jobs.
pub async fn work(app: App) {
    let housekeeper = tokio::spawn(waggle_platform::housekeeping::keep_house(app.clone()));
    let unloader = tokio::spawn(unloading::keep_unloading(app.clone()));
    jobs::work(app).await;
    unloader.abort();
    housekeeper.abort();
}
