//! The WebSocket, and the route that stands in for it where sockets are blocked.

use axum::{
    extract::ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    response::Response,
};
use serde::Deserialize;
use utoipa::IntoParams;
use waggle_core::{
    ErrorCode, PageQuery, limits,
    live::{EventPage, Scope},
    phrase,
};
use waggle_language::Language;
use waggle_platform::{
    App, Result,
    http::{Json, Paging, Query, Routes},
    live::missed,
    reader, routes,
};

use super::{access, socket};
use crate::accounts::Caller;

/// The default of 128 KiB for each buffer would take gigabytes with 10,000 sockets.
const SOCKET_BUFFER: usize = 2_048;

pub fn routes() -> Routes {
    Routes::new().merge(routes!(open_socket)).merge(routes!(list_events))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SocketQuery {
    /// It stands for `Accept-Language`, which a browser cannot set on a socket.
    language: Option<String>,
}

/// Open the WebSocket
///
/// Send `{"type":"auth","token":…}`, then `{"type":"subscribe","scope":…,"after":…}`.
#[utoipa::path(
    get, path = "/api/ws", security(()), params(SocketQuery),
    responses((status = 101, description = "The socket is open."))
)]
async fn open_socket(
    app: App,
    Query(query): Query<SocketQuery>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let upgrade = upgrade.map_err(|_| ErrorCode::InvalidInput.because(phrase!("socket-only")))?;
    // A frame that is somewhat too large is read, so that it can be refused by name.
    let largest = 8 * limits::SOCKET_FRAME_BYTES;
    let language = query.language.as_deref().and_then(Language::nearest).or(reader::asked());
    Ok(upgrade
        .read_buffer_size(SOCKET_BUFFER)
        .write_buffer_size(SOCKET_BUFFER)
        .max_message_size(largest)
        .max_frame_size(largest)
        .on_upgrade(move |socket| reader::speaking(language, socket::serve(app, socket))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct EventQuery {
    /// Such as `conversation:ID` or `hive:ID`.
    #[param(value_type = String)]
    scope: Scope,
    /// The last `seq` that you have. Left out, every event that is still kept follows.
    after: Option<i64>,
    /// A page's `nextCursor`. It takes the place of `after`.
    cursor: Option<String>,
    /// From 1 to 500, which is also the default.
    limit: Option<u32>,
}

/// List a scope's events
#[utoipa::path(get, path = "/api/events", params(EventQuery), responses((status = 200, body = EventPage)))]
async fn list_events(app: App, caller: Caller, Query(query): Query<EventQuery>) -> Result<Json<EventPage>> {
    access::check(&app, caller, Some(query.scope)).await?;
    let page =
        Paging::new(PageQuery { limit: query.limit.or(Some(limits::PAGE_MAX)), cursor: query.cursor })?;
    let after = page.after.or(query.after).unwrap_or(0);
    let missed = missed(&app.db, query.scope, after, page.limit as i64).await?;
    let last = missed.frames.last().map(|(seq, _)| *seq);
    Ok(Json(EventPage {
        next_cursor: last.filter(|&last| last < missed.head).map(|last| last.to_string()),
        items: missed.frames.into_iter().map(|(_, frame)| frame).collect(),
        seq: missed.head,
    }))
}
