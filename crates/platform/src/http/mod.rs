//! The HTTP conventions that every route shares.

pub mod cookies;
pub mod extract;
pub mod fields;
mod idempotency;
mod paging;
mod rate;
mod routes;

#[doc(hidden)]
pub use pastey::paste;

pub use self::{
    extract::{
        Created, Json, NoContent, Path, Query, created, parse, parse_by, path_id, read_body, take_field,
    },
    fields::Schema,
    idempotency::{Claim, Claims, IdempotencyKey, KeyOwner, Mark, RecentKeys},
    paging::{Newest, Paging},
    rate::{Peer, RateLimits},
    routes::{Route, Routes},
};
