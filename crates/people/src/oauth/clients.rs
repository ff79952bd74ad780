//! Who a client is: by the document at its address, or by what it registered.

use serde::{Deserialize, Serialize};
use url::Url;
use uuid::Uuid;
use waggle_core::{Refusal, limits, phrase, text};
use waggle_platform::{App, Result};

use super::{is_loopback, store};

pub const LARGEST: usize = 16 << 10;
pub const METHODS: [&str; 3] = ["none", "client_secret_post", "client_secret_basic"];
const MOST_REDIRECTS: usize = 20;
/// A browser would run these, or read them itself, and not hand them to an app.
const NOT_APPS: [&str; 11] = [
    "about",
    "blob",
    "data",
    "file",
    "filesystem",
    "ftp",
    "javascript",
    "vbscript",
    "view-source",
    "ws",
    "wss",
];

/// The part of RFC 7591's metadata that counts here.
#[derive(Serialize, Deserialize)]
pub struct Metadata {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client_name: Option<String>,
    #[serde(default)]
    pub redirect_uris: Vec<String>,
    pub token_endpoint_auth_method: Option<String>,
    #[serde(default, skip_serializing)]
    token_endpoint_auth_methods_supported: Vec<String>,
}

pub struct Client {
    pub id: String,
    pub metadata: Metadata,
    /// The host of its document, if it has one.
    pub publisher: Option<String>,
}

/// Where a code may be sent: over HTTPS, to this device's loopback, or to an app's own scheme.
pub fn redirect(address: &str) -> Option<Url> {
    let url =
        Url::parse(address).ok().filter(|url| url.fragment().is_none() && address.len() <= limits::URL)?;
    let is_safe = match url.scheme() {
        "http" => is_loopback(url.host_str()?),
        scheme => !NOT_APPS.contains(&scheme),
    };
    (is_safe && url.username().is_empty()).then_some(url)
}

impl Metadata {
    pub fn has_sound_redirects(&self) -> bool {
        (1..=MOST_REDIRECTS).contains(&self.redirect_uris.len())
            && self.redirect_uris.iter().all(|address| redirect(address).is_some())
    }
}

impl Client {
    pub async fn find(app: &App, id: &str) -> Result<Self> {
        let unknown = || Refusal::invalid("client_id", phrase!("grant-client-unknown"));
        let Ok(registered) = id.parse::<Uuid>() else {
            return Self::fetch(app, id, Url::parse(id).map_err(|_| unknown())?).await;
        };
        let metadata = store::client(&mut app.db.read().await?, registered).await?.ok_or_else(unknown)?;
        Ok(Self { id: id.into(), metadata, publisher: None })
    }

    async fn fetch(app: &App, id: &str, url: Url) -> Result<Self> {
        let refuse = |sentence| Refusal::invalid("client_id", sentence);
        app.outside.checked_secure("client_id", id)?;
        if url.as_str() != id
            || url.path() == "/"
            || url.fragment().is_some()
            || url.authority().contains('@')
        {
            return Err(refuse(phrase!("grant-client-address")).into());
        }
        let document =
            app.outside.sender().await?.get(id, LARGEST).await.map_err(|error| refuse(error.phrase()))?;
        let metadata = document.and_then(|document| serde_json::from_slice::<Metadata>(&document).ok());
        let metadata = metadata.filter(|metadata| metadata.client_id.as_deref() == Some(id));
        let metadata = metadata.ok_or_else(|| refuse(phrase!("grant-client-document")))?;
        let mut methods = metadata.token_endpoint_auth_methods_supported.iter();
        if metadata.token_endpoint_auth_method.as_ref().is_some_and(|method| method != "none")
            && methods.all(|method| method != "none")
        {
            return Err(refuse(phrase!("grant-client-method")).into());
        }
        Ok(Self { id: id.into(), metadata, publisher: url.host_str().map(String::from) })
    }

    pub fn has_secret(&self) -> bool {
        self.publisher.is_none() && self.metadata.token_endpoint_auth_method.as_deref() != Some("none")
    }

    pub fn name(&self) -> Option<String> {
        let name = self.metadata.client_name.as_deref()?.replace(char::is_control, "");
        Some(text::shortened(name.trim(), limits::NAME)).filter(|name| !name.is_empty())
    }

    /// The address, if the client listed it. A program on loopback may have been given any port (RFC 8252).
    pub fn redirect(&self, asked: &str) -> Option<Url> {
        let any_port = |address: &str| {
            let mut url = redirect(address).filter(|url| url.scheme() == "http")?;
            url.set_port(None).ok().map(|()| url)
        };
        let is_same =
            |own: &String| own == asked || any_port(own).is_some_and(|own| Some(own) == any_port(asked));
        redirect(asked).filter(|_| self.metadata.redirect_uris.iter().any(is_same))
    }
}

pub fn secret(app: &App, client_id: &str) -> String {
    app.signer.sign(&format!("oauth client {client_id}"), Uuid::nil())
}

pub fn is_secret(app: &App, client_id: &str, given: &str) -> bool {
    app.signer.verify::<Uuid>(&format!("oauth client {client_id}"), given).is_some()
}
