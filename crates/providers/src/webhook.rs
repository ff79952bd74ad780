//! Calls an address that a user or a client chose, which must not become a way into the server's own network.

use std::{
    error::Error,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use reqwest::{
    Body, Client, Url,
    dns::{Addrs, Name, Resolve, Resolving},
};
use waggle_core::{Phrase, phrase};
use waggle_language::Language;

use crate::http;

const DEADLINE: Duration = Duration::from_secs(10);

/// Each sentence is fit to show to the admin.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[error("{}", Language::english().say(&self.phrase()))]
pub enum WebhookError {
    NotHttp,
    Private,
    Timeout,
    Unreachable,
}

impl WebhookError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NotHttp => phrase!("webhook-not-http"),
            Self::Private => phrase!("webhook-private"),
            Self::Timeout => phrase!("webhook-timeout"),
            Self::Unreachable => phrase!("webhook-unreachable"),
        }
    }
}

/// Refuses what can be told from the address alone. A name is checked when it is resolved, on every attempt.
pub fn check_url(url: &str, allow_private: bool) -> Result<(), WebhookError> {
    let url = target(url, allow_private)?;
    let local =
        url.domain().is_some_and(|name| name.trim_end_matches('.').rsplit('.').next() == Some("localhost"));
    if local && !allow_private { Err(WebhookError::Private) } else { Ok(()) }
}

/// The parser has turned every spelling of an IP address, such as `0x7f.1`, into the usual one.
fn target(url: &str, allow_private: bool) -> Result<Url, WebhookError> {
    let url = http::web_address(url).ok_or(WebhookError::NotHttp)?;
    match url.host_str().unwrap_or_default().trim_matches(['[', ']']).parse() {
        Ok(ip) if !allow_private && !is_public(ip) => Err(WebhookError::Private),
        _ => Ok(url),
    }
}

fn is_public(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => is_public_v4(ip),
        IpAddr::V6(ip) => is_public_v6(ip),
    }
}

fn is_public_v4(ip: Ipv4Addr) -> bool {
    // "This network", carrier-grade NAT, protocol assignments, benchmarking, and multicast with all above it.
    let reserved =
        matches!(ip.octets(), [0 | 224.., ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]);
    !(reserved || ip.is_private() || ip.is_loopback() || ip.is_link_local() || ip.is_documentation())
}

fn is_public_v6(ip: Ipv6Addr) -> bool {
    let embedded = |high: u16, low: u16| is_public_v4((u32::from(high) << 16 | u32::from(low)).into());
    match ip.segments() {
        // NAT64 and 6to4 lead to the IPv4 address inside them.
        [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => embedded(high, low),
        // Protocol assignments, with Teredo, and documentation.
        [0x2001, 0..0x200 | 0xdb8, ..] => false,
        [first, ..] => (0x2000..0x3fff).contains(&first),
    }
}

/// The client connects to the very addresses that were checked, so a name cannot change its answer in between.
struct PublicOnly;

impl Resolve for PublicOnly {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found: Vec<SocketAddr> = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            if !found.iter().all(|address| is_public(address.ip())) {
                return Err(WebhookError::Private.into());
            }
            Ok(Box::new(found.into_iter()) as Addrs)
        })
    }
}

pub struct Sender {
    client: Client,
    allow_private: bool,
}

impl Sender {
    /// It uses no proxy, because a proxy would resolve names out of its sight.
    pub fn new(allow_private: bool) -> reqwest::Result<Self> {
        let client = http::client(DEADLINE).no_proxy();
        let client = if allow_private { client } else { client.dns_resolver(PublicOnly) };
        Ok(Self { client: client.build()?, allow_private })
    }

    /// Gives the reply's status. Its body is never read.
    pub async fn post(
        &self,
        url: &str,
        headers: Vec<(&str, String)>,
        body: impl Into<Body>,
    ) -> Result<u16, WebhookError> {
        let request = self.client.post(target(url, self.allow_private)?).body(body);
        let request = headers.into_iter().fold(request, |request, (name, value)| request.header(name, value));
        Ok(request.send().await.map_err(cause)?.status().as_u16())
    }

    /// The document, if the answer is 200 with at most `largest` bytes.
    pub async fn get(&self, url: &str, largest: usize) -> Result<Option<Vec<u8>>, WebhookError> {
        let request = self.client.get(target(url, self.allow_private)?).header("accept", "application/json");
        let reply = request.send().await.map_err(cause)?;
        Ok(if reply.status() == 200 { http::read_body(reply, largest).await.ok() } else { None })
    }
}

fn cause(error: reqwest::Error) -> WebhookError {
    let mut causes = std::iter::successors(error.source(), |&cause| cause.source());
    let otherwise = if error.is_timeout() { WebhookError::Timeout } else { WebhookError::Unreachable };
    causes.find_map(|cause| cause.downcast_ref().copied()).unwrap_or(otherwise)
}

/// These only parse. None of them connects to anything.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn private_addresses_are_refused_however_they_are_spelled() {
        let hosts = "127.0.0.1 2130706433 0x7f.1 0177.0.0.1 0 localhost app.LOCALHOST. user@10.1.2.3 172.16.0.1 \
            192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255 [::] [::1] [::ffff:10.0.0.1] \
            [fd00::1] [fe80::1] [64:ff9b::10.0.0.1] [2002:c0a8:101::] [2001::1]";
        for url in hosts.split_whitespace().map(|host| format!("http://{host}/hook")) {
            assert_eq!(check_url(&url, false), Err(WebhookError::Private), "{url}");
            assert_eq!(check_url(&url, true), Ok(()), "{url}");
        }
    }

    #[test]
    fn public_addresses_pass() {
        for host in ["ntfy.example.org", "172.32.0.1", "100.128.0.1", "[2a00::1]", "[64:ff9b::172.32.0.1]"] {
            assert_eq!(check_url(&format!("https://{host}/hook"), false), Ok(()), "{host}");
        }
    }

    #[test]
    fn only_http_is_spoken() {
        for url in ["file:///etc/hosts", "ftp://example.org", "example.org/hook", ""] {
            assert_eq!(check_url(url, true), Err(WebhookError::NotHttp), "{url}");
        }
    }
}
