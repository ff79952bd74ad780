//! Links that are handed out.

use std::fmt::Write;

use waggle_core::guests::BallotLink;

/// Whether `url` names the computer that opens it, so that on a phone it leads nowhere.
pub fn is_local(url: &str) -> bool {
    let authority = url.split('/').nth(2).unwrap_or_default();
    let host = authority.split(':').next().unwrap_or_default();
    host == "localhost"
        || host.ends_with(".localhost")
        || host.parse::<std::net::Ipv4Addr>().is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
        || authority.starts_with("[::1]")
        || authority.starts_with("[::]")
}

/// For a mail merge. The server gives a link's address only while it is unused.
pub fn unused_as_csv(links: &[BallotLink]) -> String {
    let mut csv = "number,url\r\n".to_owned();
    for link in links {
        if let Some(url) = &link.url {
            _ = write!(csv, "{},\"{}\"\r\n", link.number, url.replace('"', "\"\""));
        }
    }
    csv
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_of_the_computer_itself_are_local() {
        for url in
            ["http://localhost:8080/join/a", "http://127.0.0.2/", "http://[::1]:80/", "http://0.0.0.0:1"]
        {
            assert!(is_local(url), "{url}");
        }
        for url in
            ["http://192.168.1.20:8080/join/localhost", "https://127.example.org/", "https://localhost.org"]
        {
            assert!(!is_local(url), "{url}");
        }
    }
}
