//! The one way to call an address that a user or a client chose: a webhook, a push service or a client's metadata.

use tokio::sync::OnceCell;
use waggle_core::{Refusal, limits, phrase, text};
pub use waggle_providers::webhook::WebhookError as Unreached;
use waggle_providers::webhook::{Sender, check_url};

use crate::{Error, Result};

pub struct Outside {
    /// Whether the operator lets it reach loopback and private networks.
    allows_private: bool,
    /// Made at the first call, because loading the system's certificates is slow.
    sender: OnceCell<Sender>,
}

impl Outside {
    pub(crate) fn new(allows_private: bool) -> Self {
        Self { allows_private, sender: OnceCell::new() }
    }

    /// The trimmed address, unless it can be told at once that it may not be called.
    pub fn checked(&self, field: &str, url: &str) -> Result<String, Refusal> {
        let url = text::required(field, url, limits::URL)?;
        check_url(&url, self.allows_private).map_err(|error| Refusal::invalid(field, error.phrase()))?;
        Ok(url)
    }

    /// Like [`checked`](Self::checked), where plain HTTP will do only for a private address.
    pub fn checked_secure(&self, field: &str, url: &str) -> Result<String, Refusal> {
        let url = self.checked(field, url)?;
        match url.starts_with("https://") || check_url(&url, false).is_err() {
            true => Ok(url),
            false => Err(Refusal::invalid(field, phrase!("address-needs-https", field = field))),
        }
    }

    pub async fn sender(&self) -> Result<&Sender> {
        self.sender.get_or_try_init(async || Sender::new(self.allows_private).map_err(Error::internal)).await
    }
}
