//! Puts the features' routes together, behind the layers that every request passes.

use std::net::SocketAddr;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    middleware::from_fn_with_state,
    response::IntoResponse,
    routing::{any, get},
    serve::ListenerExt,
};
use tokio::net::TcpListener;
use tower_http::{
    CompressionLevel,
    catch_panic::CatchPanicLayer,
    compression::{CompressionLayer, DefaultPredicate, Predicate, predicate::SizeAbove},
};
use waggle_core::{ErrorCode, Refusal, limits, phrase};
use waggle_people::{admission, oauth};
use waggle_platform::{App, Error, metrics};

use crate::{declared, features, mcp, observe, openapi};

/// Serves the API, and `web` at every other address, until the app is stopping.
pub async fn serve(app: App, listener: TcpListener, web: Router) -> std::io::Result<()> {
    let listener = listener.tap_io(|connection| {
        connection.set_nodelay(true).ok();
    });
    let service = router(app.clone(), web).into_make_service_with_connect_info::<SocketAddr>();
    axum::serve(listener, service).with_graceful_shutdown(app.stopping.clone().cancelled_owned()).await
}

fn router(app: App, web: Router) -> Router {
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(DefaultPredicate::new().and(SizeAbove::new(4_096)));
    let no_route = || any(async || Error::from(Refusal::not_found(phrase!("no-route"))));
    let (routes, document) = features::routes().split_for_parts();
    routes
        .route("/mcp", any(mcp::serve))
        .merge(oauth::endpoints())
        .route("/api", no_route())
        .route("/api/", no_route())
        .route("/api/{*unknown}", no_route())
        .method_not_allowed_fallback(async || {
            Error::from(ErrorCode::MethodNotAllowed.because(phrase!("method-not-allowed")))
        })
        .layer(DefaultBodyLimit::max(limits::JSON_BYTES))
        .layer(from_fn_with_state(declared::Declared::in_document(&document), declared::hold_to))
        .layer(from_fn_with_state(app.clone(), admission::admit))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(metrics::ready))
        .with_state(app.clone())
        .merge(openapi::pages())
        .layer(compression)
        .merge(web)
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(from_fn_with_state(app, observe::observe))
}
