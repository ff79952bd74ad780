//! A proposal's picture. A browser sends no token with an image, so its random id is what admits to it.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use uuid::Uuid;
use waggle_core::{
    Refusal,
    ids::{PictureId, ResponseId},
    limits, phrase,
};
use waggle_db::{Tx, sql};
use waggle_platform::{
    App, Result,
    error::Found,
    http::{Path, Routes},
    routes,
};

pub fn routes() -> Routes {
    Routes::new().merge(routes!(get_picture))
}

/// By its content, whatever it claims to be. An SVG could hold a script.
fn media_type(content: &[u8]) -> Option<&'static str> {
    match content {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        _ => None,
    }
}

pub(super) fn decode(address: &str) -> Result<Vec<u8>, Refusal> {
    let encoded = address.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    let content = encoded.and_then(|(_, encoded)| BASE64_STANDARD.decode(encoded).ok());
    let content =
        content.filter(|content| content.len() <= limits::PICTURE_BYTES && media_type(content).is_some());
    let kilobytes = limits::PICTURE_BYTES / 1_000;
    content.ok_or_else(|| Refusal::invalid("picture", phrase!("proposal-bad-picture", kilobytes = kilobytes)))
}

pub(super) async fn replace(tx: &mut Tx, proposal: ResponseId, content: Option<&Vec<u8>>) -> Result<()> {
    sql!("DELETE FROM pictures WHERE response_id = $1", proposal).run(tx).await?;
    if let Some(content) = content {
        let sql = "INSERT INTO pictures (id, response_id, content) VALUES ($1, $2, $3)";
        sql!(sql, Uuid::new_v4(), proposal, content).run(tx).await?;
    }
    Ok(())
}

pub(super) async fn copy(tx: &mut Tx, from: ResponseId, to: ResponseId) -> Result<()> {
    let sql = "INSERT INTO pictures (id, response_id, content) SELECT $3, $2, content FROM pictures WHERE response_id = $1";
    sql!(sql, from, to, Uuid::new_v4()).run(tx).await?;
    Ok(())
}

/// Read a proposal's picture
///
/// A response's `picture` is this path. It stops working when the proposal is hidden.
#[utoipa::path(get, path = "/api/pictures/{token}", security(()), responses((status = 200, body = String, content_type = "image/*")))]
async fn get_picture(app: App, Path(token): Path<String>) -> Result<Response> {
    let id: PictureId = token.parse().ok().found(phrase!("no-response"))?;
    let sql = "SELECT content FROM pictures p JOIN responses r ON r.id = response_id JOIN conversations c ON c.id = conversation_id
               WHERE p.id = $1 AND status <> 'hidden' AND NOT hidden";
    let content: Vec<u8> =
        sql!(sql, id).value(&mut app.db.read().await?).await?.found(phrase!("no-response"))?;
    let kind = media_type(&content).unwrap_or_default();
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "private, max-age=600")], content)
        .into_response())
}
