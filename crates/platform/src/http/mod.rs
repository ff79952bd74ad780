//! The HTTP conventions that every route shares.

pub mod cookies;
pub mod extract;
pub mod fields;
mod idempotency;
mod paging;
mod rate;

use utoipa_axum::router::OpenApiRouter;

pub use self::{
    extract::{
        Created, Json, NoContent, Path, Query, created, parse, parse_by, path_id, read_body, take_field,
    },
    fields::Schema,
    idempotency::{Claim, Claims, IdempotencyKey, KeyOwner, Mark, RecentKeys},
    paging::{Newest, Paging},
    rate::{Peer, RateLimits},
};
use crate::App;

pub type Routes = OpenApiRouter<App>;
