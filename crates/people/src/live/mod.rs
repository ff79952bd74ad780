//! The two ways to follow live events: the socket, and a route that stands in for it.

mod access;
mod routes;
mod socket;

pub use self::{access::Follower, routes::routes};
