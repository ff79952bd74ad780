//! The one list of features, and the app that is made from them and the operator's settings.

use std::{net::IpAddr, time::Duration};

use waggle_core::accounts::Signup;
use waggle_db::Db;
use waggle_decisions::decisions::InboxSettings;
use waggle_embedding::Model;
use waggle_people::onboarding::SingleSignOn;
use waggle_platform::{App, Result, app::CommonSettings, feature::Feature, http::Routes};
use waggle_providers::{chat::ChatModel, mail::Mailer};
use waggle_research::ResearchSettings;
use waggle_sensemaking::Pace;

use crate::{
    audit, hooks,
    hosted::{self, DailyCalls},
    machine_translation, overview, personal_data, removal,
    unloading::UnloadAfter,
    upgrade_texts,
};

/// The operator's choices, already checked. [`CommonSettings`] and each feature's own type say what they mean.
#[derive(Debug, Clone)]
pub struct Settings {
    pub public_url: String,
    pub local_only: bool,
    pub rate_limit: bool,
    pub private_addresses: bool,
    pub trusted_proxies: Vec<IpAddr>,
    pub chat: Option<ChatModel>,
    pub mail: Option<Mailer>,
    pub signup: Signup,
    pub single_sign_on: Option<SingleSignOn>,
    pub model: Model,
    /// How long models and what was read of analyses stay in memory unused.
    pub unload_after: Duration,
    /// Of one core, for the runs that nobody asked for.
    pub analysis_share: f64,
    pub research: ResearchSettings,
    pub inbox: InboxSettings,
    pub agent_daily_calls: u32,
}

fn all() -> Feature {
    waggle_people::feature()
        .merge(waggle_conversations::feature())
        .merge(waggle_voting::feature())
        .merge(waggle_sensemaking::feature())
        .merge(waggle_rooms::feature())
        .merge(waggle_research::feature())
        .merge(waggle_decisions::feature())
        .merge(hooks::feature())
        .routes("Accounts", personal_data::routes)
        .routes("Responses", machine_translation::routes)
        .state(machine_translation::Recent::default())
        .routes("Rooms", hosted::routes)
        .routes("Removal", removal::routes)
        .routes("Audit", audit::routes)
        .routes("Home and search", overview::routes)
        .jobs([hosted::jobs(), removal::jobs(), upgrade_texts::jobs()].concat())
}

pub fn routes() -> Routes {
    all().into_routes()
}

pub async fn assemble(db: Db, settings: Settings) -> Result<App> {
    let features = all()
        .state(settings.signup)
        .state(settings.single_sign_on)
        .state(settings.model)
        .state(UnloadAfter(settings.unload_after))
        .state(Pace::new(settings.analysis_share))
        .state(settings.research)
        .state(settings.inbox)
        .state(DailyCalls(settings.agent_daily_calls));
    let Settings {
        public_url, local_only, rate_limit, private_addresses, trusted_proxies, chat, mail, ..
    } = settings;
    let settings =
        CommonSettings { public_url, local_only, rate_limit, private_addresses, trusted_proxies, chat, mail };
    let app = App::new(db, settings, features).await?;
    waggle_sensemaking::upgrade(&app).await?;
    Ok(app)
}
