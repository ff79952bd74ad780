//! The routes of election files.

use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use waggle_conversations::{Access, Upload};
use waggle_core::{Refusal, conversations::ElectionImport, imports::CsvQuery, phrase};
use waggle_people::hives::Membership;
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Query, Routes, created},
    routes,
};

use super::Format;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(import_election))
        .merge(routes!(export_ballots))
        .merge(routes!(export_pabulib))
        .merge(routes!(export_blt))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AllocationQuery {
    /// `greedy` or `equal_shares`, in place of a `.pb` file's own `rule`.
    allocation: Option<String>,
}

/// Make a closed vote from a Pabulib or BLT file
///
/// It is counted here, from its ballots alone. Nothing else about its voters is kept.
#[utoipa::path(post, path = "/api/hives/{id}/election-imports", params(AllocationQuery),
    request_body(content = String, content_type = "text/plain"), responses((status = 201, body = ElectionImport)))]
async fn import_election(
    app: App,
    member: Membership,
    idempotency: IdempotencyKey,
    Query(query): Query<AllocationQuery>,
    upload: Upload,
) -> Result<Created<ElectionImport>> {
    let unknown = |cause: String| {
        Refusal::invalid("allocation", phrase!("field-unreadable", field = "allocation", cause = cause))
    };
    let allocation =
        query.allocation.map(|word| word.replace('-', "_").parse()).transpose().map_err(unknown)?;
    super::import(&app, member, idempotency, allocation, upload).await.map(created)
}

/// Export every ballot, after the close
///
/// For everyone who could vote. The columns are `receipt, response_id, votes, proposal`, and the rows are sorted by
/// receipt. Unless the vote had the default rules, no paper and no lot, `paper` and `election` follow. The first
/// row's `election` holds the rules, the costs and any lot.
#[utoipa::path(get, path = "/api/conversations/{id}/exports/ballots.csv", params(CsvQuery), responses((status = 200, body = String, content_type = "text/csv")))]
async fn export_ballots(app: App, access: Access, Query(query): Query<CsvQuery>) -> Result<Response> {
    let mut body = super::export(&app, &access, Format::Ballots).await?;
    if query.bom == Some(true) {
        body.insert(0, '\u{feff}');
    }
    Ok(access.download("ballots.csv", "text/csv", body))
}

/// Export a quadratic or approval vote in Pabulib's format, after the close
#[utoipa::path(get, path = "/api/conversations/{id}/exports/election.pb", responses((status = 200, body = String, content_type = "text/plain")))]
async fn export_pabulib(app: App, access: Access) -> Result<Response> {
    Ok(access.download("election.pb", "text/plain", super::export(&app, &access, Format::Pabulib).await?))
}

/// Export a ranked vote as BLT, after the close
#[utoipa::path(get, path = "/api/conversations/{id}/exports/election.blt", responses((status = 200, body = String, content_type = "text/plain")))]
async fn export_blt(app: App, access: Access) -> Result<Response> {
    Ok(access.download("election.blt", "text/plain", super::export(&app, &access, Format::Blt).await?))
}
