//! What looks across every feature: a hive's home page, and the one search. The features do the reading.

mod home;
mod search;

use waggle_core::{
    Page,
    overview::{Home, Lead, SearchQuery},
};
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{
    App, Result,
    http::{Json, Query, Routes},
    routes,
};

pub fn routes() -> Routes {
    Routes::new().merge(routes!(get_home)).merge(routes!(search_everything))
}

/// Read what needs you, what is open and what was lately decided
#[utoipa::path(get, path = "/api/hives/{id}/home", responses((status = 200, body = Home)))]
async fn get_home(app: App, member: Membership) -> Result<Json<Home>> {
    member.caller.check_person()?;
    home::of(&app, &member).await.map(Json)
}

/// Search everything that you may see
///
/// It gives the best few of each kind from each of your hives. The log is searched by meaning too.
#[utoipa::path(get, path = "/api/search", params(SearchQuery), responses((status = 200, body = Page<Lead>)))]
async fn search_everything(
    app: App,
    caller: Caller,
    Query(query): Query<SearchQuery>,
) -> Result<Json<Page<Lead>>> {
    caller.check_person()?;
    Ok(Json(Page::whole(search::everything(&app, &caller, query).await?)))
}
