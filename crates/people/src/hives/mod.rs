//! Hives, their members and invitations. Everything else belongs to one hive.

mod access;
mod event;
pub mod invites;
pub mod members;
mod routes;
mod store;

use serde_json::json;
use waggle_core::{
    Page,
    audit::AuditAction,
    hives::{Hive, HiveName, Role},
    ids::{HiveId, UserId},
    limits,
    live::Scope,
    phrase, text,
};
use waggle_db::Conn;
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
    jobs::Handler,
    live,
};

pub use self::{
    access::{Admin, Membership, not_a_member},
    event::Event,
    routes::routes,
    store::{all_members, head_count, member, member_names, name, people_among, roles, slug},
};
use crate::{accounts::Caller, audit::Deed};

pub fn jobs() -> Vec<Handler> {
    vec![Handler::of::<invites::InviteMail>()]
}

async fn create(app: &App, founder: UserId, idempotency: IdempotencyKey, input: HiveName) -> Result<Hive> {
    let name = text::required("name", &input.name, limits::NAME)?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    let id: HiveId = claim.id();
    if claim.is_new {
        for slug in text::slugs(&name, "hive", id.0) {
            if store::insert(&mut tx, id, &slug, &name).await? {
                break;
            }
        }
        members::add(&mut tx, id, founder, Role::Admin).await?;
        Deed::new(AuditAction::HiveCreated, founder).record(&mut tx, id).await?;
    }
    let hive = get(&mut tx, id, founder).await?;
    tx.commit().await?;
    Ok(hive)
}

/// The hive as this member sees it.
pub async fn get(conn: &mut Conn, id: HiveId, member: UserId) -> Result<Hive> {
    store::hive(conn, id, member).await?.found(phrase!("no-hive"))
}

async fn list(app: &App, caller: &Caller, paging: Paging<Newest>) -> Result<Page<Hive>> {
    let conn = &mut app.db.snapshot().await?;
    let hives = match caller.reach.hive {
        Some(only) => store::hive(conn, only, caller.id()).await?.into_iter().collect(),
        None => store::hives(conn, caller.id(), Some(&paging)).await?,
    };
    Ok(paging.page(hives, |hive| Newest(hive.created_at, hive.id.0)).at(live::seq(
        conn,
        Scope::User(caller.id()),
    )
    .await?))
}

pub async fn all_of(conn: &mut Conn, user: UserId) -> Result<Vec<Hive>> {
    store::hives(conn, user, None).await
}

/// The slug stays, so that links keep working.
async fn rename(app: &App, admin: &Admin, input: HiveName) -> Result<Hive> {
    let name = text::required("name", &input.name, limits::NAME)?;
    let mut tx = app.db.write().await?;
    store::rename(&mut tx, admin.hive, &name).await?;
    admin.deed(AuditAction::HiveRenamed).with(json!({ "name": name })).record(&mut tx, admin.hive).await?;
    let hive = get(&mut tx, admin.hive, admin.caller.id()).await?;
    tx.commit().await?;
    Ok(hive)
}
