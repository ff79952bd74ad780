//! The routes of hives, members and invitations.

use waggle_core::{
    Page, PageQuery,
    hives::{Hive, HiveName, Invite, InvitePreview, Member, NewInvite, RoleChange},
    ids::{HiveId, InviteId, UserId},
};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, NoContent, Paging, Path, Routes, created},
    routes,
};

use super::{Admin, Membership, invites, members};
use crate::accounts::{Caller, Person};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(create_hive, list_hives))
        .merge(routes!(get_hive, rename_hive))
        .merge(routes!(list_members))
        .merge(routes!(set_member_role, remove_member))
        .merge(routes!(leave_hive))
        .merge(routes!(create_invite, list_invites))
        .merge(routes!(revoke_invite))
        .merge(routes!(preview_invite))
        .merge(routes!(accept_invite))
}

/// Make a hive
#[utoipa::path(post, path = "/api/hives", responses((status = 201, body = Hive)))]
async fn create_hive(
    app: App,
    person: Person,
    idempotency: IdempotencyKey,
    Json(input): Json<HiveName>,
) -> Result<Created<Hive>> {
    super::create(&app, person.id(), idempotency, input).await.map(created)
}

/// List your hives
#[utoipa::path(get, path = "/api/hives", params(PageQuery), responses((status = 200, body = Page<Hive>)))]
async fn list_hives(app: App, caller: Caller, paging: Paging<Newest>) -> Result<Json<Page<Hive>>> {
    super::list(&app, &caller, paging).await.map(Json)
}

/// Read a hive
#[utoipa::path(get, path = "/api/hives/{id}", responses((status = 200, body = Hive)))]
async fn get_hive(app: App, member: Membership) -> Result<Json<Hive>> {
    super::get(&mut app.db.read().await?, member.hive, member.caller.id()).await.map(Json)
}

/// Rename a hive
#[utoipa::path(patch, path = "/api/hives/{id}", responses((status = 200, body = Hive)))]
async fn rename_hive(app: App, admin: Admin, Json(input): Json<HiveName>) -> Result<Json<Hive>> {
    super::rename(&app, &admin, input).await.map(Json)
}

/// List a hive's members
#[utoipa::path(get, path = "/api/hives/{id}/members", params(PageQuery), responses((status = 200, body = Page<Member>)))]
async fn list_members(app: App, member: Membership, paging: Paging<Newest>) -> Result<Json<Page<Member>>> {
    members::list(&app, member.hive, paging).await.map(Json)
}

/// Change a member's role
#[utoipa::path(patch, path = "/api/hives/{id}/members/{userId}", responses((status = 200, body = Member)))]
async fn set_member_role(
    app: App,
    admin: Admin,
    Path((_hive, user)): Path<(HiveId, UserId)>,
    Json(change): Json<RoleChange>,
) -> Result<Json<Member>> {
    members::set_role(&app, &admin, user, change.role).await.map(Json)
}

/// Remove a member
///
/// An admin can remove anyone, and anyone can remove themselves. The invitations that they used or made end.
#[utoipa::path(delete, path = "/api/hives/{id}/members/{userId}", responses((status = 204)))]
async fn remove_member(
    app: App,
    member: Membership,
    Path((_hive, user)): Path<(HiveId, UserId)>,
) -> Result<NoContent> {
    if user != member.caller.id() {
        member.check_admin()?;
    }
    members::remove(&app, &member, user).await.map(|()| NoContent)
}

/// Leave a hive
#[utoipa::path(post, path = "/api/hives/{id}/leave", responses((status = 204)))]
async fn leave_hive(app: App, member: Membership) -> Result<NoContent> {
    members::remove(&app, &member, member.caller.id()).await.map(|()| NoContent)
}

/// Make an invitation link
///
/// With `email`, the link is sent there too.
#[utoipa::path(post, path = "/api/hives/{id}/invites", responses((status = 201, body = Invite)))]
async fn create_invite(
    app: App,
    admin: Admin,
    idempotency: IdempotencyKey,
    Json(input): Json<NewInvite>,
) -> Result<Created<Invite>> {
    invites::create(&app, &admin, idempotency, input).await.map(created)
}

/// List the invitations that still work
#[utoipa::path(get, path = "/api/hives/{id}/invites", params(PageQuery), responses((status = 200, body = Page<Invite>)))]
async fn list_invites(app: App, admin: Admin, paging: Paging<Newest>) -> Result<Json<Page<Invite>>> {
    invites::list(&app, &admin, paging).await.map(Json)
}

/// Revoke an invitation
#[utoipa::path(delete, path = "/api/hives/{id}/invites/{inviteId}", responses((status = 204)))]
async fn revoke_invite(
    app: App,
    admin: Admin,
    Path((_hive, invite)): Path<(HiveId, InviteId)>,
) -> Result<NoContent> {
    invites::revoke(&app, &admin, invite).await.map(|()| NoContent)
}

/// See which hive an invitation is for
#[utoipa::path(get, path = "/api/invites/{token}", security(()), responses((status = 200, body = InvitePreview)))]
async fn preview_invite(app: App, Path(token): Path<String>) -> Result<Json<InvitePreview>> {
    invites::preview(&app, &token).await.map(Json)
}

/// Accept an invitation
#[utoipa::path(post, path = "/api/invites/{token}/accept", responses((status = 200, body = Hive)))]
async fn accept_invite(
    app: App,
    person: Person,
    idempotency: IdempotencyKey,
    Path(token): Path<String>,
) -> Result<Json<Hive>> {
    invites::accept(&app, person.id(), idempotency, &token).await.map(Json)
}
