//! Extractors and replies whose failures have the API's one shape.

use std::{str::FromStr, time::Duration};

pub use axum::response::NoContent;
use axum::{
    body::BodyDataStream,
    extract::{FromRequest, FromRequestParts, RawPathParams, Request},
    http::{StatusCode, Uri, header::CONTENT_LENGTH, request::Parts},
    response::{IntoResponse, Response},
};
use futures_util::StreamExt;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use utoipa::ToSchema;
use waggle_core::{ErrorCode, Phrase, Refusal, limits, phrase};

use super::Schema;
use crate::{Error, Result};

/// A JSON body or reply. An empty body reads as `{}`, and the content type is not looked at, so plain `curl -d` works.
pub struct Json<T>(pub T);

pub type Created<T> = (StatusCode, Json<T>);

pub fn created<T>(object: T) -> Created<T> {
    (StatusCode::CREATED, Json(object))
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

impl<T: DeserializeOwned + ToSchema + 'static, S: Sync> FromRequest<S> for Json<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        match json_body(request).await? {
            object @ Value::Object(_) => Ok(Self(parse(object)?)),
            _ => Err(ErrorCode::InvalidInput.because(phrase!("body-not-object")).into()),
        }
    }
}

pub async fn json_body(request: Request) -> Result<Value, Refusal> {
    let body = read_body(request, limits::JSON_BYTES, phrase!("body-too-large")).await?;
    let text = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body).trim_ascii();
    serde_json::from_slice(if text.is_empty() { b"{}" } else { text })
        .map_err(|error| ErrorCode::InvalidInput.because(phrase!("body-not-json", error = error.to_string())))
}

/// Reads a `T`, or refuses with the name of the field that is at fault or unknown.
pub fn parse<T: DeserializeOwned + ToSchema + 'static>(input: Value) -> Result<T, Refusal> {
    parse_by(&Schema::of::<T>(), input)
}

/// Like [`parse`], for a type whose schema is not part of the OpenAPI document.
pub fn parse_by<T: DeserializeOwned>(schema: &Schema, input: Value) -> Result<T, Refusal> {
    schema.check(&input)?;
    serde_path_to_error::deserialize(input)
        .map_err(|error| refusal(&error.path().to_string(), &error.inner().to_string()))
}

/// Takes one field out of an object, whose other fields are for someone else to [`parse`].
pub fn take_field<T: DeserializeOwned>(object: &mut Value, name: &str) -> Result<T, Refusal> {
    match object.as_object_mut().and_then(|fields| fields.remove(name)) {
        Some(value) => T::deserialize(value).map_err(|error| refusal(name, &error.to_string())),
        None => T::deserialize(Value::Null)
            .map_err(|_| Refusal::invalid(name, phrase!("field-missing", field = name))),
    }
}

fn refusal(path: &str, cause: &str) -> Refusal {
    let missing = cause.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
    let cause: String = cause.chars().take(300).collect();
    match (path, missing) {
        (".", Some(field)) => Refusal::invalid(field, phrase!("field-missing", field = field)),
        (".", None) => ErrorCode::InvalidInput.because(phrase!("input-unreadable", cause = cause)),
        (field, _) => Refusal::invalid(field, phrase!("field-unreadable", field = field, cause = cause)),
    }
}

/// The whole body, or 413 with `too_large` as soon as it is known to pass `limit` bytes.
pub async fn read_body(request: Request, limit: usize, too_large: Phrase) -> Result<Vec<u8>, Refusal> {
    let declared =
        request.headers().get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    let (mut chunks, mut body) = (request.into_body().into_data_stream(), Vec::new());
    while body.len().max(declared.unwrap_or(0)) <= limit {
        match chunks.next().await {
            Some(Ok(chunk)) => body.extend_from_slice(&chunk),
            Some(Err(_)) => return Err(ErrorCode::InvalidInput.because(phrase!("body-cut-off"))),
            None => return Ok(body),
        }
    }
    tokio::spawn(discard(chunks));
    Err(ErrorCode::TooLarge.because(too_large).with(json!({ "limit": limit })))
}

/// Many clients read no reply until they have sent everything, and would see only a broken connection.
async fn discard(chunks: BodyDataStream) {
    let rest = chunks.take_while(|chunk| std::future::ready(chunk.is_ok())).count();
    tokio::time::timeout(Duration::from_secs(10), rest).await.ok();
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Ok(Self(query(&parts.uri)?))
    }
}

pub fn query<T: DeserializeOwned>(uri: &Uri) -> Result<T, Refusal> {
    let query = axum::extract::Query::try_from_uri(uri);
    Ok(query
        .map_err(|rejection| {
            unreadable(&rejection.body_text(), |cause| phrase!("query-unreadable", cause = cause))
        })?
        .0)
}

pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        Ok(Self(
            path.map_err(|rejection| {
                unreadable(&rejection.body_text(), |cause| phrase!("path-unreadable", cause = cause))
            })?
            .0,
        ))
    }
}

fn unreadable(rejection: &str, sentence: fn(&str) -> Phrase) -> Refusal {
    let cause = rejection.split_once(": ").map_or(rejection, |(_, cause)| cause);
    ErrorCode::InvalidInput.because(sentence(cause))
}

/// The route's `{id}`, for an extractor that loads a thing and authorises it together.
pub async fn path_id<Id: FromStr>(parts: &mut Parts) -> Result<Id> {
    let params = RawPathParams::from_request_parts(parts, &()).await.ok();
    let id = params.iter().flatten().find(|(name, _)| *name == "id").and_then(|(_, id)| id.parse().ok());
    Ok(id.ok_or_else(|| Refusal::invalid("id", phrase!("id-malformed")))?)
}
