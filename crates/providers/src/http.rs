//! What every client of an outside service shares: deadlines, no redirects, a cap on the reply.

use std::time::Duration;

use reqwest::{ClientBuilder, Response, Url, header, redirect};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
pub(crate) const PRODUCT: &str = concat!("Waggle/", env!("CARGO_PKG_VERSION"));

/// A client whose every request, its body included, ends within `deadline`.
///
/// It follows no redirects, because one could carry a key to a host that the operator never named.
pub fn client(deadline: Duration) -> ClientBuilder {
    install_crypto();
    ClientBuilder::new()
        .user_agent(PRODUCT)
        .connect_timeout(CONNECT_TIMEOUT.min(deadline))
        .timeout(deadline)
        .redirect(redirect::Policy::none())
}

/// Every TLS client needs this first.
pub(crate) fn install_crypto() {
    // The only failure is that a provider is installed already, which serves as well.
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds with a C compiler alone")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// Why a reply's body could not be read.
#[derive(Debug, thiserror::Error)]
pub enum BodyError {
    #[error("the reply is larger than {0} bytes")]
    TooLarge(usize),
    #[error("the reply broke off")]
    Broken(#[from] reqwest::Error),
}

/// Reads a whole body, and stops as soon as it passes `max_bytes`, whatever its headers claim.
pub async fn read_body(mut response: Response, max_bytes: usize) -> Result<Vec<u8>, BodyError> {
    if response.content_length().is_some_and(|length| length > max_bytes as u64) {
        return Err(BodyError::TooLarge(max_bytes));
    }
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > max_bytes {
            return Err(BodyError::TooLarge(max_bytes));
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

/// How long the server asks to be left alone, if it says so in seconds.
pub(crate) fn retry_after(response: &Response) -> Option<Duration> {
    let seconds = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?;
    Duration::try_from_secs_f64(seconds.parse().ok()?).ok()
}

/// `None` unless it is an http or https address.
pub(crate) fn web_address(address: &str) -> Option<Url> {
    Url::parse(address).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// The address of `path` at `base`, which the operator may have given with the start of that path, or all of it.
pub fn endpoint(base: &str, path: &str) -> Option<Url> {
    let mut url = web_address(base.trim())?;
    let given = url.path().trim_end_matches('/').to_owned();
    let ends = path.match_indices('/').map(|(at, _)| at).chain([path.len()]);
    let shared = ends.filter(|&end| given.ends_with(&path[..end])).max()?;
    url.set_path(&format!("{given}{}", &path[shared..]));
    Some(url)
}
