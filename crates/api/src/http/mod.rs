//! The HTTP conventions that every route shares, and the server that puts the routes together.

pub mod cookies;
mod declared;
mod extract;
mod fields;
mod observe;
mod once;
pub mod openapi;
mod paging;
mod rate;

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
use utoipa_axum::router::OpenApiRouter;
use waggle_core::{ErrorCode, Refusal, limits};

pub use self::{
    extract::{
        Created, Json, NoContent, Path, Query, created, parse, parse_by, path_id, read_body, take_field,
    },
    fields::Schema,
    once::{Claim, Claims, Once},
    paging::{Newest, Paging},
    rate::{Peer, RateLimits},
};
use crate::{App, Error, features, mcp, metrics};

pub type Routes = OpenApiRouter<App>;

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
    let no_route = || any(async || Error::from(Refusal::not_found("route")));
    let (routes, document) = features::routes().split_for_parts();
    routes
        .route("/mcp", any(mcp::serve))
        .route("/api", no_route())
        .route("/api/", no_route())
        .route("/api/{*unknown}", no_route())
        .method_not_allowed_fallback(async || {
            Error::from(ErrorCode::MethodNotAllowed.because("That route does not take this method."))
        })
        .layer(DefaultBodyLimit::max(limits::JSON_BYTES))
        .layer(from_fn_with_state(declared::Declared::in_document(&document), declared::hold_to))
        .layer(from_fn_with_state(app.clone(), rate::admit))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(metrics::ready))
        .with_state(app.clone())
        .merge(openapi::pages())
        .layer(compression)
        .merge(web)
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(from_fn_with_state(app, observe::observe))
}
