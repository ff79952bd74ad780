//! The authorisation server through which an MCP client comes to act as an agent.
//!
//! `endpoints` is what clients call, as the OAuth standards lay down. `clients` says who a client is, `consent` is the
//! admin's side, and `tokens` turns a grant into access.

mod clients;
mod consent;
mod endpoints;
mod routes;
mod store;
mod tokens;

use axum::http::{HeaderMap, header::HOST, uri::Authority};
use waggle_platform::App;

pub(crate) use self::{
    consent::{end_grants_made_with, end_grants_of, prune},
    routes::routes,
};
pub use self::{endpoints::endpoints, tokens::holder};

/// The one scope: all that the agent may do.
const SCOPE: &str = "agent";

/// The server's address as a client knows it, which is also the issuer.
#[derive(Clone)]
pub struct Site(String);

impl Site {
    /// A server on one's own computer goes by several names, and a client insists on the one that it was given.
    pub fn of(app: &App, headers: &HeaderMap) -> Self {
        let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let is_plain_and_local = app.settings.local_only && app.settings.public_url.starts_with("http:");
        match host.filter(|host| is_plain_and_local && is_loopback(host.host())) {
            Some(host) => Self(format!("http://{host}")),
            None => Self(app.settings.public_url.clone()),
        }
    }

    /// What access tokens are for.
    fn resource(&self) -> String {
        format!("{}/mcp", self.0)
    }

    fn is_resource(&self, asked: &str) -> bool {
        [&self.resource(), &self.0].iter().any(|own| own.eq_ignore_ascii_case(asked.trim_end_matches('/')))
    }

    /// The `WWW-Authenticate` that tells a client where to begin.
    pub fn challenge(&self, had_token: bool) -> String {
        let error = if had_token { r#", error="invalid_token""# } else { "" };
        format!(
            r#"Bearer resource_metadata="{}/.well-known/oauth-protected-resource/mcp", scope="{SCOPE}"{error}"#,
            self.0
        )
    }
}

fn is_loopback(host: &str) -> bool {
    matches!(host, "localhost" | "127.0.0.1" | "[::1]")
}

/// A query string or a form. OAuth has unknown names ignored, and an empty value count as none.
struct Fields(Vec<(String, String)>);

impl Fields {
    fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().filter(|(_, value)| !value.is_empty()).collect())
    }

    fn all<'f>(&'f self, name: &str) -> impl Iterator<Item = &'f str> {
        self.0.iter().filter(move |(given, _)| given == name).map(|(_, value)| value.as_str())
    }

    /// `None` too for one that is given twice.
    fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next().filter(|_| self.all(name).count() == 1)
    }
}
