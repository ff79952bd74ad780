//! The routes of themes, opinion groups and the statement card.

use axum::http::StatusCode;
use waggle_conversations::{Access, Facilitator};
use waggle_core::{
    Page,
    analysis::{
        Analysis, Breakdown, BreakdownBy, ChangesOf, Draft, NextStatement, OneQuestion, PeopleMap,
        ResponseMap, RunAnalysis, Shortlist, ShortlistChange, ThemeEdit,
    },
    changes::Changes,
    responses::Response,
};
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Json, Query, Routes},
    routes,
};

use super::{Findings, breakdown, changes, similar, statements, views};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(get_analysis, run_analysis))
        .merge(routes!(get_response_map))
        .merge(routes!(get_people_map))
        .merge(routes!(get_analysis_changes))
        .merge(routes!(get_breakdown))
        .merge(routes!(edit_themes))
        .merge(routes!(find_similar_responses))
        .merge(routes!(draw_next_statement))
        .merge(routes!(get_shortlist, set_shortlist))
}

/// Read the themes and opinion groups
///
/// Analysis runs by itself soon after responses or feedback change. Meanwhile the last result stays here, with
/// `status` `running` and `stale` true. The event `analysis_updated` says when to read again.
#[utoipa::path(get, path = "/api/conversations/{id}/analysis", params(OneQuestion), responses((status = 200, body = Analysis)))]
async fn get_analysis(app: App, access: Access, Query(only): Query<OneQuestion>) -> Result<Json<Analysis>> {
    super::get(&app, &access, only.question.as_deref()).await.map(Json)
}

/// Run the analysis now
///
/// `groupCount` holds for later runs too, until a request leaves it out.
#[utoipa::path(post, path = "/api/conversations/{id}/analysis", responses((status = 202, body = Analysis)))]
async fn run_analysis(
    app: App,
    access: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<RunAnalysis>,
) -> Result<(StatusCode, Json<Analysis>)> {
    Ok((StatusCode::ACCEPTED, Json(super::run_now(&app, &access, idempotency, input).await?)))
}

/// Read the map of responses
#[utoipa::path(get, path = "/api/conversations/{id}/analysis/map", params(OneQuestion), responses((status = 200, body = ResponseMap)))]
async fn get_response_map(
    app: App,
    access: Access,
    Query(only): Query<OneQuestion>,
) -> Result<Json<ResponseMap>> {
    let findings = Findings::read(&app, &mut app.db.snapshot().await?, access.id()).await?;
    views::map(&app, &access, &findings, only.question.as_deref()).await.map(Json)
}

/// Read the map of people, and where you stand on it
#[utoipa::path(get, path = "/api/conversations/{id}/analysis/people", responses((status = 200, body = PeopleMap)))]
async fn get_people_map(app: App, access: Access) -> Result<Json<PeopleMap>> {
    let findings = Findings::read(&app, &mut app.db.snapshot().await?, access.id()).await?;
    Ok(Json(PeopleMap { points: findings.people(), me: views::me(&app, &access, &findings).await? }))
}

/// Read what has changed in the analysis or a map
///
/// For a page that stays open. The steps make the JSON text of that reply from the text of the version in `since`.
#[utoipa::path(get, path = "/api/conversations/{id}/analysis/changes", params(ChangesOf), responses((status = 200, body = Changes)))]
async fn get_analysis_changes(
    app: App,
    access: Access,
    Query(query): Query<ChangesOf>,
) -> Result<Json<Changes>> {
    changes::since(&app, &access, query).await.map(Json)
}

/// Break the themes down by question or attribute
///
/// For facilitators. Everyone else has the tables of a report.
#[utoipa::path(
    get, path = "/api/conversations/{id}/analysis/breakdown", params(BreakdownBy),
    responses((status = 200, body = Breakdown))
)]
async fn get_breakdown(
    app: App,
    access: Facilitator,
    Query(query): Query<BreakdownBy>,
) -> Result<Json<Breakdown>> {
    breakdown::live(&app, &access, query).await.map(Json)
}

/// Rename or merge themes, or move responses
///
/// The responses that an edit concerns stay where they are in every later run. It is undone as the codebook's edits are.
#[utoipa::path(post, path = "/api/conversations/{id}/analysis/edits", responses((status = 200, body = Analysis)))]
async fn edit_themes(
    app: App,
    access: Facilitator,
    idempotency: IdempotencyKey,
    Json(edit): Json<ThemeEdit>,
) -> Result<Json<Analysis>> {
    crate::coding::correct(&app, &access, idempotency, edit).await?;
    super::get(&app, &access, None).await.map(Json)
}

/// Find responses that are like a draft
///
/// Up to five of the newest 10,000, the most similar first. Nothing is stored.
#[utoipa::path(post, path = "/api/conversations/{id}/similar-responses", responses((status = 200, body = Page<Response>)))]
async fn find_similar_responses(
    app: App,
    access: Access,
    Json(draft): Json<Draft>,
) -> Result<Json<Page<Response>>> {
    similar::find(&app, &access, draft).await.map(Json)
}

/// Draw a statement that you have not judged
///
/// Each read draws afresh, and favours statements that are new or that tell groups apart.
#[utoipa::path(get, path = "/api/conversations/{id}/next-statement", responses((status = 200, body = NextStatement)))]
async fn draw_next_statement(app: App, access: Access) -> Result<Json<NextStatement>> {
    statements::next(&app, &access).await.map(Json)
}

/// Read the shortlist, and a suggestion for one
#[utoipa::path(get, path = "/api/conversations/{id}/shortlist", responses((status = 200, body = Shortlist)))]
async fn get_shortlist(app: App, access: Access) -> Result<Json<Shortlist>> {
    statements::shortlist(&app, &access).await.map(Json)
}

/// Limit the statement card to a shortlist
///
/// An imported answer is on the card, and open to guests, only while it is on the shortlist.
#[utoipa::path(put, path = "/api/conversations/{id}/shortlist", responses((status = 200, body = Shortlist)))]
async fn set_shortlist(
    app: App,
    access: Facilitator,
    Json(change): Json<ShortlistChange>,
) -> Result<Json<Shortlist>> {
    statements::set_shortlist(&app, &access, change).await.map(Json)
}
