//! Where the server listens, and the address that it gives people.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use anyhow::{Context, Result};
use reqwest::Url;

pub fn listen(text: &str) -> Result<SocketAddr, &'static str> {
    let first = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    first.ok_or("expected an address and a port, such as 127.0.0.1:8080")
}

/// An origin, with no slash at its end.
pub fn public_url(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("expected an address such as https://waggle.example.org")?;
    let origin = url.origin().ascii_serialization();
    if url.as_str() != format!("{origin}/") {
        return Err("Waggle needs a host of its own, so leave out everything after the host and port");
    }
    Ok(origin)
}

/// The same port on every network interface.
pub fn everywhere(listen: SocketAddr) -> SocketAddr {
    if listen.ip().is_loopback() {
        SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), listen.port())
    } else {
        listen
    }
}

/// The address at which others reach a server that is bound to `bound`.
pub fn reachable(bound: SocketAddr) -> Result<String> {
    let mut address = bound;
    if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().context("the network interfaces cannot be listed")?;
        address.set_ip(best(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip()))));
    }
    Ok(format!("http://{address}"))
}

/// A private IPv4 address of a real interface if there is one: a phone cannot reach a container bridge or a tunnel.
fn best<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> IpAddr {
    const VIRTUAL: [&str; 8] = ["br-", "docker", "tailscale", "tun", "utun", "veth", "virbr", "wg"];
    let usable = interfaces.filter_map(|(name, ip)| match ip {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some((name, ip)),
        _ => None,
    });
    let best =
        usable.min_by_key(|(name, ip)| (VIRTUAL.iter().any(|kind| name.starts_with(kind)), !ip.is_private()));
    best.map_or(Ipv4Addr::LOCALHOST, |(_, ip)| ip).into()
}

/// Whether `url` works only on this computer.
pub fn is_local(url: &str) -> bool {
    let host = Url::parse(url).ok().and_then(|url| Some(url.host_str()?.to_owned())).unwrap_or_default();
    let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host == "localhost" || host.ends_with(".localhost") || ip.is_ok_and(|ip| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_local_network_is_preferred_to_loopback_and_container_bridges() {
        let interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20")];
        let best = best(interfaces.into_iter().map(|(name, ip)| (name, ip.parse().unwrap())));
        assert_eq!(best.to_string(), "192.168.1.20");
    }

    #[test]
    fn a_public_url_is_an_origin() {
        assert_eq!(public_url("https://Waggle.example.org/").unwrap(), "https://waggle.example.org");
        assert!(public_url("https://example.org/waggle").is_err());
        assert!(public_url("waggle.example.org").is_err());
    }

    #[test]
    fn only_loopback_addresses_are_local() {
        assert!(["http://localhost:8080", "http://127.0.0.1:1", "http://[::1]:80"].into_iter().all(is_local));
        assert!(!is_local("http://192.168.1.20:8080"));
    }
}
