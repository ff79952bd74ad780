//! The API inside the test's own process, on loopback, with a clock that moves and jobs that wait to be run.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use axum::Router;
use tokio::net::TcpListener;
use waggle_api::{App, InboxSettings, Model, Settings};
use waggle_core::accounts::Signup;
use waggle_db::{Clock, Db};
use waggle_providers::model_hub::Hub;

use crate::{Client, TestDatabase};

/// Longer than any job waits for its input to settle.
const SETTLE: Duration = Duration::from_secs(5);

/// The real sentence model, downloaded on first use and loaded once for all tests.
static MODEL: LazyLock<Model> = LazyLock::new(|| Model::english(Hub::from_environment(None)));

pub struct TestApp {
    pub app: App,
    pub settings: Settings,
    pub clock: Clock,
    pub database: Arc<TestDatabase>,
}

impl TestApp {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(configure: impl FnOnce(&mut Settings)) -> Self {
        Self::on(Arc::new(TestDatabase::migrated().await), Clock::default(), configure).await
    }

    /// A second server on the same database and clock.
    pub async fn sibling(&self) -> Self {
        self.sibling_with(|_| {}).await
    }

    pub async fn sibling_with(&self, configure: impl FnOnce(&mut Settings)) -> Self {
        Self::on(self.database.clone(), self.clock.clone(), configure).await
    }

    pub async fn on(
        database: Arc<TestDatabase>,
        clock: Clock,
        configure: impl FnOnce(&mut Settings),
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut settings = Settings {
            public_url: format!("http://{}", listener.local_addr().unwrap()),
            local_only: true,
            signup: Signup::Open,
            rate_limit: false,
            private_addresses: false,
            inbox: InboxSettings::DEFAULT,
            trusted_proxies: vec![],
            single_sign_on: None,
            model: MODEL.clone(),
            unload_after: Duration::from_secs(600),
            // Tests share one process, and so what their runs seem to cost.
            analysis_share: f64::INFINITY,
            research: Default::default(),
            chat: None,
            mail: None,
            agent_daily_calls: 500,
        };
        configure(&mut settings);
        let db = Db::open(&database.url.parse().unwrap(), clock.clone()).await.unwrap();
        let app = waggle_api::assemble(db, settings.clone()).await.unwrap();
        tokio::spawn(waggle_api::serve(app.clone(), listener, Router::new()));
        Self { app, settings, clock, database }
    }

    /// A client that is not signed in.
    pub fn anonymous(&self) -> Client {
        Client::new(&self.settings.public_url)
    }

    /// A new account, in no hive.
    pub async fn person(&self, name: &str) -> Client {
        self.anonymous().person(name).await
    }

    /// Runs the queued jobs, and those that they cause. It moves the clock on by a few seconds to let them start.
    pub async fn run_jobs(&self) {
        loop {
            self.clock.advance(SETTLE);
            if waggle_api::jobs::run_due(&self.app).await.unwrap() == 0 {
                return;
            }
        }
    }

    /// The time `span` from now, as the API writes it.
    pub fn after(&self, span: Duration) -> String {
        (self.clock.now() + span).to_string()
    }
}
