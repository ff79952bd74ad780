//! Holds a request to what its route declares: the names in its query, and whether it has a body.

use std::{collections::HashMap, sync::OnceLock};

use axum::{
    body::{Body, HttpBody},
    extract::Request,
    http::{Method, request::Parts},
};
use serde_json::{Value, json};
use utoipa::openapi::HttpMethod;
use waggle_core::{ErrorCode, phrase};
use waggle_platform::{
    Result,
    http::{Route, Schema, extract, fields},
};

/// Mail programs and social sites add their own fields to these links.
const PASSED_AROUND: [&str; 2] = ["/api/unsubscribe/{token}", "/r/{token}"];

/// By path.
pub struct Declared(HashMap<String, Vec<(Route, OnceLock<Takes>)>>);

struct Takes {
    query: Vec<String>,
    body: bool,
}

impl Declared {
    pub fn by(routes: Vec<Route>) -> Self {
        let mut paths = HashMap::<_, Vec<_>>::new();
        for route in routes.into_iter().filter(|route| !PASSED_AROUND.contains(&route.path.as_str())) {
            paths.entry(route.path.clone()).or_default().push((route, OnceLock::new()));
        }
        Self(paths)
    }

    fn takes(&self, path: &str, method: &Method) -> Option<&Takes> {
        static MCP: Takes = Takes { query: Vec::new(), body: true };
        let method = match *method {
            Method::POST if path == "/mcp" => return Some(&MCP),
            Method::GET | Method::HEAD => HttpMethod::Get,
            Method::POST => HttpMethod::Post,
            Method::PUT => HttpMethod::Put,
            Method::PATCH => HttpMethod::Patch,
            Method::DELETE => HttpMethod::Delete,
            _ => return None,
        };
        let (route, takes) = self.0.get(path)?.iter().find(|(route, _)| route.method == method)?;
        Some(takes.get_or_init(|| Takes::of(&json!((route.operation)()))))
    }

    /// Gives the body back, if the route is to read it.
    pub async fn hold(&self, route: &str, request: &Parts, body: Body) -> Result<Body> {
        let Some(takes) = self.takes(route, &request.method) else {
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
