//! The routes of offers.

use axum::{extract::FromRequestParts, http::request::Parts};
use waggle_core::{
    Page, PageQuery,
    ids::UserId,
    phrase,
    research::{AdditionId, BriefEdit, DraftChanges, NewResearch, Offer, OfferId, StartQuery},
};
use waggle_people::accounts::Caller;
use waggle_platform::{
    App, Error, Result,
    error::Found,
    http::{Created, IdempotencyKey, Json, Newest, Paging, Path, Query, Routes, created, path_id},
    routes,
};
use waggle_rooms::rooms::InRoom;

use super::{brief, editor, store};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(list_offers))
        .merge(routes!(commission_research))
        .merge(routes!(get_offer))
        .merge(routes!(replace_brief))
        .merge(routes!(exchange_edits))
        .merge(routes!(retry_brief))
        .merge(routes!(start_research))
        .merge(routes!(dismiss_offer))
        .merge(routes!(restore_offer))
        .merge(routes!(retry_research))
        .merge(routes!(accept_addition))
        .merge(routes!(dismiss_addition))
}

/// A member of the hive of a visible offer. Agents may read offers, and only people may change them.
struct OnOffer {
    id: OfferId,
    user: UserId,
}

impl FromRequestParts<App> for OnOffer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (caller, id) = (Caller::from_request_parts(parts, app).await?, path_id(parts).await?);
        let conn = &mut app.db.read().await?;
        let row = store::row(conn, id).await?;
        let access = InRoom::load(conn, caller, row.room_id).await?;
        row.brief().found(phrase!("no-offer"))?;
        if !parts.method.is_safe() {
            access.check_change()?;
        }
        Ok(Self { id, user: access.user() })
    }
}

/// List a room's offers
#[utoipa::path(get, path = "/api/rooms/{id}/research-offers", params(PageQuery), responses((status = 200, body = Page<Offer>)))]
async fn list_offers(app: App, access: InRoom, paging: Paging<Newest>) -> Result<Json<Page<Offer>>> {
    super::list(&app, access.id(), paging).await.map(Json)
}

/// Start research from your own brief
///
/// It works with the room's switch off. In a report's chat the refusal is `NESTED_RESEARCH`.
#[utoipa::path(post, path = "/api/rooms/{id}/research", responses((status = 201, body = Offer)))]
async fn commission_research(
    app: App,
    access: InRoom,
    idempotency: IdempotencyKey,
    Json(input): Json<NewResearch>,
) -> Result<Created<Offer>> {
    super::commission(&app, &access, idempotency, input).await.map(created)
}

/// Read an offer
#[utoipa::path(get, path = "/api/research-offers/{id}", responses((status = 200, body = Offer)))]
async fn get_offer(app: App, offer: OnOffer) -> Result<Json<Offer>> {
    super::get(&mut app.db.snapshot().await?, offer.id).await.map(Json)
}

/// Replace the brief
///
/// The refusals are `STALE_GENERATION`, `BRIEF_SEALED` and `OFFER_DISMISSED`.
#[utoipa::path(put, path = "/api/research-offers/{id}/brief", responses((status = 200, body = Offer)))]
async fn replace_brief(app: App, offer: OnOffer, Json(edit): Json<BriefEdit>) -> Result<Json<Offer>> {
    editor::replace(&app, offer.id, edit).await.map(Json)
}

/// Exchange edits with the shared brief
///
/// An empty body enters the editor, and gets the whole state. Sending an update again changes nothing.
#[utoipa::path(post, path = "/api/research-offers/{id}/draft", responses((status = 200, body = DraftChanges)))]
async fn exchange_edits(
    app: App,
    offer: OnOffer,
    Json(changes): Json<DraftChanges>,
) -> Result<Json<DraftChanges>> {
    editor::exchange(&app, offer.id, changes).await.map(Json)
}

/// Have the brief worded again, after that failed
#[utoipa::path(post, path = "/api/research-offers/{id}/brief/retry", responses((status = 200, body = Offer)))]
async fn retry_brief(app: App, offer: OnOffer) -> Result<Json<Offer>> {
    brief::retry(&app, offer.id).await.map(Json)
}

/// Seal the brief and start the research
///
/// Everyone who starts it gets the same request.
#[utoipa::path(post, path = "/api/research-offers/{id}/start", params(StartQuery), responses((status = 200, body = Offer)))]
async fn start_research(app: App, offer: OnOffer, Query(query): Query<StartQuery>) -> Result<Json<Offer>> {
    super::start(&app, offer.id, offer.user, query.generation).await.map(Json)
}

/// Dismiss an offer for everyone
#[utoipa::path(post, path = "/api/research-offers/{id}/dismiss", responses((status = 200, body = Offer)))]
async fn dismiss_offer(app: App, offer: OnOffer) -> Result<Json<Offer>> {
    super::dismiss(&app, offer.id).await.map(Json)
}

/// Bring back an offer that was dismissed
#[utoipa::path(post, path = "/api/research-offers/{id}/restore", responses((status = 200, body = Offer)))]
async fn restore_offer(app: App, offer: OnOffer) -> Result<Json<Offer>> {
    super::restore(&app, offer.id).await.map(Json)
}

/// Retry research that failed
#[utoipa::path(post, path = "/api/research-offers/{id}/retry", responses((status = 200, body = Offer)))]
async fn retry_research(app: App, offer: OnOffer) -> Result<Json<Offer>> {
    super::retry(&app, offer.id).await.map(Json)
}

/// Add an addition to the brief
#[utoipa::path(post, path = "/api/research-offers/{id}/additions/{additionId}/accept", responses((status = 200, body = Offer)))]
async fn accept_addition(
    app: App,
    offer: OnOffer,
    Path(ids): Path<(OfferId, AdditionId)>,
) -> Result<Json<Offer>> {
    editor::settle_addition(&app, offer.id, ids.1, true).await.map(Json)
}

/// Dismiss an addition
#[utoipa::path(post, path = "/api/research-offers/{id}/additions/{additionId}/dismiss", responses((status = 200, body = Offer)))]
async fn dismiss_addition(
    app: App,
    offer: OnOffer,
    Path(ids): Path<(OfferId, AdditionId)>,
) -> Result<Json<Offer>> {
    editor::settle_addition(&app, offer.id, ids.1, false).await.map(Json)
}
