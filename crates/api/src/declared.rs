//! Holds a request to what its route declares: the names in its query, and whether it has a body.

use std::{collections::HashMap, sync::Arc};

use axum::{
    body::{Body, HttpBody},
    extract::{MatchedPath, Request, State},
    http::Method,
    middleware::Next,
    response::Response,
};
use serde_json::{Value, json};
use utoipa::openapi::OpenApi;
use waggle_core::{ErrorCode, phrase};
use waggle_platform::{
    Result,
    http::{Schema, extract, fields},
};

/// Mail programs and social sites add their own fields to these links.
const PASSED_AROUND: [&str; 2] = ["/api/unsubscribe/{token}", "/r/{token}"];

/// By path, and then by method.
pub struct Declared(HashMap<String, HashMap<Method, Takes>>);

struct Takes {
    query: Vec<String>,
    body: bool,
}

impl Declared {
    pub fn in_document(document: &OpenApi) -> Arc<Self> {
        let mut paths = HashMap::<_, HashMap<_, _>>::new();
        for (path, item) in &document.paths.paths {
            let methods =
                [Method::GET, Method::HEAD, Method::POST, Method::PUT, Method::PATCH, Method::DELETE];
            let operations = [&item.get, &item.get, &item.post, &item.put, &item.patch, &item.delete];
            let served = methods.into_iter().zip(operations).filter(|(_, operation)| operation.is_some());
            let takes = served.map(|(method, operation)| (method, Takes::of(&json!(operation))));
            paths.insert(path.clone(), takes.collect());
        }
        paths.retain(|path, _| !PASSED_AROUND.contains(&path.as_str()));
        paths.insert("/mcp".into(), [(Method::POST, Takes { query: vec![], body: true })].into());
        Arc::new(Self(paths))
    }
}

impl Takes {
    fn of(operation: &Value) -> Self {
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        let in_query = parameters.filter(|parameter| parameter["in"] == "query");
        let mut query: Vec<String> =
            in_query.filter_map(|field| Some(field["name"].as_str()?.into())).collect();
        // Any list may be asked for by the page, though a short one always comes whole.
        let reply = operation["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].as_str();
        if reply.is_some_and(|name| name.contains("/Page_")) && !query.iter().any(|name| name == "cursor") {
            query.extend(["limit".into(), "cursor".into()]);
        }
        Self { query, body: operation.get("requestBody").is_some() }
    }
}

pub async fn hold_to(
    State(declared): State<Arc<Declared>>,
    route: Option<MatchedPath>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let Some(takes) = route.and_then(|route| declared.0.get(route.as_str())?.get(request.method())) else {
        return Ok(next.run(request).await);
    };
    let given: Vec<(String, String)> = extract::query(request.uri())?;
    if let Some((name, _)) = given.iter().find(|(name, _)| !takes.query.contains(name)) {
        return Err(fields::unknown(name, &takes.query).into());
    }
    if takes.body || request.body().is_end_stream() {
        return Ok(next.run(request).await);
    }
    let (parts, body) = request.into_parts();
    match extract::json_body(Request::from_parts(parts.clone(), body)).await? {
        given @ Value::Object(_) => Schema::no_fields().check(&given)?,
        Value::Null => {}
        _ => return Err(ErrorCode::InvalidInput.because(phrase!("body-not-taken")).into()),
    }
    Ok(next.run(Request::from_parts(parts, Body::empty())).await)
}
