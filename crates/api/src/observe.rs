//! What every request gets: its reader's language, one log line, one measurement, and the headers of every reply.

use std::{panic::AssertUnwindSafe, time::Instant};

use axum::{
    extract::{MatchedPath, Request},
    http::{
        HeaderValue,
        header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
use futures_util::FutureExt;
use tracing::Instrument;
use waggle_platform::{App, Error, reader};

/// Pages load nothing from other hosts, and run no inline script or style.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// Swagger UI sets inline styles. It shows nobody's text.
const DOCS_POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

/// It logs the route's pattern and never the path, because paths hold tokens and queries hold people's words.
pub async fn observe(app: App, route: Option<MatchedPath>, request: Request, next: Next) -> Response {
    let (started, method) = (Instant::now(), request.method().clone());
    let id = format!("{:016x}", rand::random::<u64>());
    let span = tracing::info_span!("request", %id);
    let asked = reader::accepted(request.headers());
    let answer = AssertUnwindSafe(next.run(request)).catch_unwind();
    let answer =
        answer.map(|answer| answer.unwrap_or_else(|_| Error::internal("a handler panicked").into_response()));
    let mut response = reader::speaking(asked, answer).instrument(span.clone()).await;
    let (status, ms) = (response.status().as_u16(), started.elapsed().as_millis() as u64);
    span.in_scope(|| match &route {
        Some(route) => tracing::info!(%method, route = route.as_str(), status, ms),
        None => tracing::debug!(%method, route = "web app", status, ms),
    });

    let route = route.as_ref().map_or("web app", MatchedPath::as_str);
    app.metrics.request(method.as_str(), route, status, started.elapsed());

    let policy = if route.starts_with("/api/docs") { DOCS_POLICY } else { POLICY };
    let headers = response.headers_mut();
    if let Ok(id) = HeaderValue::try_from(id) {
        headers.insert("x-request-id", id);
    }
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(policy));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
