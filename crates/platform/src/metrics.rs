//! What an operator's monitoring asks: readiness, and figures in Prometheus's text format.

use std::time::Duration;

use axum::{Router, http::header::CONTENT_TYPE, response::IntoResponse, routing::get};
use prometheus_client::{
    encoding::text::encode,
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::Registry,
};
use waggle_core::{ErrorCode, phrase};
use waggle_db::jobs;

use crate::{App, Error, Result};

const SECONDS: [f64; 9] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 5.0, 15.0, 60.0];
const READY_WITHIN: Duration = Duration::from_secs(3);

type Labels<const N: usize> = [(&'static str, String); N];

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels<3>, Histogram>,
    job_attempts: Family<Labels<2>, Counter>,
    jobs_due: Gauge,
    pub sockets: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let requests: Family<_, _> = Family::new_with_constructor(|| Histogram::new(SECONDS));
        let (job_attempts, jobs_due, sockets) = (Family::default(), Gauge::default(), Gauge::default());
        let mut registry = Registry::with_prefix("waggle");
        registry.register("request_seconds", "How long API requests took", requests.clone());
        registry.register("job_attempts", "How this server's attempts at jobs ended", job_attempts.clone());
        registry.register("jobs_due", "Jobs that are due or running, on all servers", jobs_due.clone());
        registry.register("sockets", "This server's open WebSockets", sockets.clone());
        Self { registry, requests, job_attempts, jobs_due, sockets }
    }
}

impl Metrics {
    pub fn request(&self, method: &str, route: &str, status: u16, took: Duration) {
        // A client can make methods up, and each would be a series of its own.
        let method =
            if ["GET", "POST", "PUT", "PATCH", "DELETE"].contains(&method) { method } else { "other" };
        let labels = [("method", method.into()), ("route", route.into()), ("status", status.to_string())];
        self.requests.get_or_create(&labels).observe(took.as_secs_f64());
    }

    pub fn job_attempt(&self, kind: &str, outcome: &str) {
        self.job_attempts.get_or_create(&[("kind", kind.into()), ("outcome", outcome.into())]).inc();
    }
}

/// `GET /metrics`. It takes no sign-in, so it gets a port of its own.
pub fn router(app: App) -> Router {
    Router::new().route("/metrics", get(scrape)).with_state(app)
}

async fn scrape(app: App) -> Result<impl IntoResponse> {
    app.metrics.jobs_due.set(jobs::due(&mut app.db.read().await?).await?);
    let mut text = String::new();
    encode(&mut text, &app.metrics.registry).map_err(Error::internal)?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}

/// `GET /readyz`: whether a load balancer should send requests here.
pub async fn ready(app: App) -> Result<&'static str> {
    match tokio::time::timeout(READY_WITHIN, app.db.check()).await {
        _ if app.stopping.is_cancelled() => {
            Err(ErrorCode::Unavailable.because(phrase!("server-stopping")).into())
        }
        Ok(Ok(())) => Ok("ready\n"),
        _ => Err(ErrorCode::Unavailable.because(phrase!("database-down")).into()),
    }
}
