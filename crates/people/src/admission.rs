//! Finds out who is calling, before any route, and counts the request against their rate limit.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, request::Parts};
use waggle_platform::{App, Result, http::KeyOwner};

use crate::accounts::Claimant;

/// Leaves the [`Claimant`], if there is one, and the `Peer` for the route's extractors.
pub async fn admit(app: &App, connection: SocketAddr, route: &str, request: &mut Parts) -> Result<()> {
    let peer = client_address(connection.ip(), &request.headers, &app.settings.trusted_proxies);
    if let Some(claimant) = Claimant::from_headers(app, &request.headers).await? {
        app.rates.check_caller(claimant.rate_key())?;
        claimant.check_request(&request.method, route)?;
        request.extensions.insert(KeyOwner(claimant.id));
        request.extensions.insert(claimant);
    } else {
        app.rates.check_stranger(connection, peer, route)?;
    }
    request.extensions.insert(peer);
    Ok(())
}

/// Walks `X-Forwarded-For` from its end for as long as a trusted proxy vouches for the entry before it.
fn client_address(direct: IpAddr, headers: &HeaderMap, trusted: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
    let mut address = direct.to_canonical();
    while trusted.contains(&address)
        && let Some(Ok(earlier)) = hops.next().map(|hop| hop.trim().parse())
    {
        address = earlier;
    }
    address
}
