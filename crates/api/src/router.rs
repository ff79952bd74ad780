//! Puts the features' routes together, behind the layers that every request passes.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, MatchedPath, Request, State},
    middleware::{Next, from_fn_with_state},
    response::Response,
    routing::{any, get},
    serve::ListenerExt,
};
use tokio::net::TcpListener;
use tower_http::{
    CompressionLevel,
    compression::{CompressionLayer, DefaultPredicate, Predicate, predicate::SizeAbove},
};
use waggle_core::{ErrorCode, Refusal, phrase};
use waggle_people::{admission, oauth};
use waggle_platform::{App, Error, Result, http::Routes, metrics};

use crate::{declared::Declared, features, mcp, observe, openapi};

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
    let Routes { router, routes } = features::routes();
    router
        .route("/mcp", any(mcp::serve))
        .merge(oauth::endpoints())
        .route("/api", no_route())
        .route("/api/", no_route())
        .route("/api/{*unknown}", no_route())
        .method_not_allowed_fallback(async || {
            Error::from(ErrorCode::MethodNotAllowed.because(phrase!("method-not-allowed")))
        })
        .layer(from_fn_with_state((app.clone(), Arc::new(Declared::by(routes))), gate))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(metrics::ready))
        .with_state(app.clone())
        .merge(openapi::pages())
        .layer(compression)
        .merge(web)
        .layer(from_fn_with_state(app, observe::observe))
}

/// What a request to the API must pass before its route. It is one layer, since each copies all those inside it for
/// every request.
async fn gate(
    State((app, declared)): State<(App, Arc<Declared>)>,
    ConnectInfo(connection): ConnectInfo<SocketAddr>,
    route: Option<MatchedPath>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let ((mut request, body), route) = (request.into_parts(), route.as_ref().map_or("", MatchedPath::as_str));
    admission::admit(&app, connection, route, &mut request).await?;
    let body = declared.hold(route, &request, body).await?;
    Ok(next.run(Request::from_parts(request, body)).await)
}
