//! One's own notices and their settings.

use axum::response::Redirect;
use waggle_core::{
    Page, PageQuery, Refusal,
    ids::PushSubscriptionId,
    notices::{NewPushSubscription, Notice, NoticeSettings, NoticesRead, PushSettings, PushSubscription},
    phrase,
};
use waggle_people::accounts::Person;
use waggle_platform::{
    App, Result,
    http::{Created, Json, Newest, NoContent, Paging, Path, Routes, created},
    routes,
};

use super::{push, store};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(list_notices))
        .merge(routes!(mark_notices_read))
        .merge(routes!(get_notice_settings, set_notice_settings))
        .merge(routes!(get_push_settings))
        .merge(routes!(subscribe_to_push))
        .merge(routes!(unsubscribe_from_push))
        .merge(routes!(unsubscribe_from_email, open_unsubscribe_page))
}

/// List your notices
#[utoipa::path(get, path = "/api/notices", params(PageQuery), responses((status = 200, body = Page<Notice>)))]
async fn list_notices(app: App, person: Person, paging: Paging<Newest>) -> Result<Json<Page<Notice>>> {
    super::list(&app, person.id(), paging).await.map(Json)
}

/// Mark notices as read
#[utoipa::path(post, path = "/api/notices/read", responses((status = 204)))]
async fn mark_notices_read(app: App, person: Person, Json(input): Json<NoticesRead>) -> Result<NoContent> {
    super::mark_read(&app, person.id(), input).await.map(|()| NoContent)
}

/// Read which notices you get
#[utoipa::path(get, path = "/api/me/notice-settings", responses((status = 200, body = NoticeSettings)))]
async fn get_notice_settings(app: App, person: Person) -> Result<Json<NoticeSettings>> {
    store::settings(&mut app.db.read().await?, person.id()).await.map(Json)
}

/// Choose which notices you get
#[utoipa::path(put, path = "/api/me/notice-settings", responses((status = 200, body = NoticeSettings)))]
async fn set_notice_settings(
    app: App,
    person: Person,
    Json(input): Json<NoticeSettings>,
) -> Result<Json<NoticeSettings>> {
    super::change_settings(&app, person.id(), input).await.map(Json)
}

/// Read the key that a browser subscribes with, and your subscriptions
#[utoipa::path(get, path = "/api/me/push", responses((status = 200, body = PushSettings)))]
async fn get_push_settings(app: App, person: Person) -> Result<Json<PushSettings>> {
    push::settings(&app, person.id()).await.map(Json)
}

/// Get blocking questions, approvals and your turn by Web Push
#[utoipa::path(post, path = "/api/me/push/subscriptions", responses((status = 201, body = PushSubscription)))]
async fn subscribe_to_push(
    app: App,
    person: Person,
    Json(input): Json<NewPushSubscription>,
) -> Result<Created<PushSubscription>> {
    push::subscribe(&app, &person, input).await.map(created)
}

/// Stop pushes to a device
#[utoipa::path(delete, path = "/api/me/push/subscriptions/{id}", responses((status = 204)))]
async fn unsubscribe_from_push(
    app: App,
    person: Person,
    Path(id): Path<PushSubscriptionId>,
) -> Result<NoContent> {
    match push::unsubscribe(&app, person.id(), id).await? {
        true => Ok(NoContent),
        false => Err(Refusal::not_found(phrase!("no-device")).into()),
    }
}

/// Stop every notice by email
///
/// The token is in each such email. Any body is ignored, so a mail program's one-click request works.
#[utoipa::path(post, path = "/api/unsubscribe/{token}", security(()), responses((status = 204)))]
async fn unsubscribe_from_email(app: App, Path(token): Path<String>) -> Result<NoContent> {
    super::unsubscribe(&app, &token).await.map(|()| NoContent)
}

/// Go to the page that asks whether to unsubscribe
///
/// It changes nothing, because mail scanners follow links.
#[utoipa::path(get, path = "/api/unsubscribe/{token}", security(()), responses((status = 303)))]
async fn open_unsubscribe_page(uri: axum::http::Uri) -> Redirect {
    Redirect::to(uri.path().trim_start_matches("/api"))
}
