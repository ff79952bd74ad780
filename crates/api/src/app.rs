//! What every request and job can reach.

use std::{convert::Infallible, net::IpAddr, ops::Deref, sync::Arc};

use axum::{extract::FromRequestParts, http::request::Parts};
use tokio::sync::OnceCell;
use tokio_util::sync::CancellationToken;
use waggle_core::accounts::Signup;
use waggle_db::Db;
use waggle_providers::{chat::ChatModel, mail::Mailer, webhook};

use crate::{
    InboxSettings, Result, SingleSignOn,
    accounts::Credential,
    batches::Batches,
    conversations::{Pulse, analysis, votes},
    http::RateLimits,
    keys::Keys,
    live::Hub,
    log,
    metrics::Metrics,
};

/// The operator's choices, already checked.
#[derive(Debug, Clone)]
pub struct Settings {
    /// What links start with, with no slash at its end.
    pub public_url: String,
    /// Whether that address works only on the server's own computer.
    pub local_only: bool,
    pub signup: Signup,
    pub rate_limit: bool,
    pub inbox: InboxSettings,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    pub single_sign_on: Option<SingleSignOn>,
    /// The sentence model that themes are found with.
    pub model: analysis::Model,
    pub research: crate::ResearchSettings,
    /// `None` when none is configured, or calls to it are switched off.
    pub chat: Option<ChatModel>,
    /// `None` when no SMTP server is set.
    pub mail: Option<Mailer>,
    /// How often one hive's hosted agents may call it in a day.
    pub agent_daily_calls: u32,
}

/// A cheap handle. A handler takes it as an argument.
#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    pub db: Db,
    pub settings: Settings,
    /// Cancel it to stop serving and working.
    pub stopping: CancellationToken,
    pub(crate) keys: Keys,
    pub(crate) rates: RateLimits,
    /// Made at the first delivery, because loading the system's certificates is slow.
    pub(crate) webhook_sender: OnceCell<webhook::Sender>,
    pub(crate) hub: Hub,
    pub(crate) pulse: Pulse,
    pub(crate) credentials: Batches<Credential>,
    pub(crate) votes: Batches<votes::Command>,
    pub(crate) metrics: Metrics,
    pub(crate) log: log::Indexes,
    pub(crate) analysis: analysis::Memory,
}

impl App {
    pub async fn new(db: Db, settings: Settings) -> Result<Self> {
        Ok(Self(Arc::new(Shared {
            keys: Keys::load(&db).await?,
            rates: RateLimits::new(settings.rate_limit),
            webhook_sender: OnceCell::new(),
            hub: Hub::default(),
            pulse: Pulse::default(),
            credentials: Batches::default(),
            votes: Batches::default(),
            metrics: Metrics::default(),
            log: log::Indexes::default(),
            analysis: analysis::Memory::default(),
            stopping: CancellationToken::new(),
            db,
            settings,
        })))
    }

    /// The public address of `path`, which starts with a slash.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.settings.public_url)
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl FromRequestParts<Self> for App {
    type Rejection = Infallible;

    async fn from_request_parts(_: &mut Parts, app: &Self) -> Result<Self, Infallible> {
        Ok(app.clone())
    }
}
