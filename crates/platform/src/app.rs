//! What every request and job can reach.

use std::{convert::Infallible, net::IpAddr, ops::Deref, sync::Arc};

use axum::{extract::FromRequestParts, http::request::Parts};
use tokio_util::sync::CancellationToken;
use waggle_db::Db;
use waggle_providers::{chat::ChatModel, mail::Mailer};

use crate::{
    Result,
    feature::{Feature, Registry},
    http::RateLimits,
    live::Hub,
    metrics::Metrics,
    outside::Outside,
    purge,
    signing::Signer,
};

/// Those of the operator's choices that belong to no one feature. A feature's own are among its states.
#[derive(Debug, Clone)]
pub struct CommonSettings {
    /// What links start with, with no slash at its end.
    pub public_url: String,
    /// Whether that address works only on the server's own computer.
    pub local_only: bool,
    pub rate_limit: bool,
    /// Whether an address that a user or a client chose may be on loopback or a private network.
    pub private_addresses: bool,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// `None` when none is configured, or calls to it are switched off.
    pub chat: Option<ChatModel>,
    /// `None` when no SMTP server is set.
    pub mail: Option<Mailer>,
}

/// A cheap handle. A handler takes it as an argument.
#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    pub db: Db,
    pub settings: CommonSettings,
    /// Cancel it to stop serving and working.
    pub stopping: CancellationToken,
    pub signer: Signer,
    pub rates: RateLimits,
    pub metrics: Metrics,
    pub outside: Outside,
    pub(crate) hub: Hub,
    pub(crate) registry: Arc<Registry>,
}

impl App {
    pub async fn new(db: Db, settings: CommonSettings, features: Feature) -> Result<Self> {
        let registry = Arc::new(features.jobs(purge::jobs()).into_registry());
        Ok(Self(Arc::new(Shared {
            signer: Signer::load(&db).await?,
            rates: RateLimits::new(settings.rate_limit),
            hub: Hub::default(),
            metrics: Metrics::default(),
            outside: Outside::new(settings.private_addresses),
            stopping: CancellationToken::new(),
            db: db.with_context(registry.clone()),
            registry,
            settings,
        })))
    }

    /// What was registered with [`Feature::state`].
    pub fn state<T: 'static>(&self) -> &T {
        self.registry.state()
    }

    /// What was registered with [`Feature::hooks`].
    pub fn hooks<Hooks: ?Sized + 'static>(&self) -> &'static Hooks {
        self.state::<&'static Hooks>()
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
