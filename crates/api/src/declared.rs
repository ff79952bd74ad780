//! Holds a request to what its route declares: the names in its query, and whether it has a body.

use std::collections::HashMap;

use axum::{
    body::{Body, HttpBody},
    extract::Request,
    http::{Method, request::Parts},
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
    pub fn in_document(document: &OpenApi) -> Self {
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
        Self(paths)
    }

    /// Gives the body back, if the route is to read it.
    pub async fn hold(&self, route: &str, request: &Parts, body: Body) -> Result<Body> {
        let Some(takes) = self.0.get(route).and_then(|methods| methods.get(&request.method)) else {
            return Ok(body);
        };
        let given: Vec<(String, String)> = extract::query(&request.uri)?;
        if let Some((name, _)) = given.iter().find(|(name, _)| !takes.query.contains(name)) {
            return Err(fields::unknown(name, &takes.query).into());
        }
        if takes.body || body.is_end_stream() {
            return Ok(body);
        }
        match extract::json_body(Request::from_parts(request.clone(), body)).await? {
            given @ Value::Object(_) => Schema::no_fields().check(&given)?,
            Value::Null => {}
            _ => return Err(ErrorCode::InvalidInput.because(phrase!("body-not-taken")).into()),
        }
        Ok(Body::empty())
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
