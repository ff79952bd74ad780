//! Joining, leaving and changing roles. A hive that has people always keeps an admin.

use serde_json::json;
use waggle_core::{
    ErrorCode, Page, Phrase, Refusal,
    accounts::UserKind,
    audit::AuditAction,
    hives::{Member, Role},
    ids::{HiveId, UserId},
    limits,
    live::Scope,
    phrase,
};
use waggle_db::Tx;
use waggle_platform::{
    App, Result,
    error::Found,
    feature,
    http::{Newest, Paging},
    live,
};

use super::{
    Event, Membership,
    invites::{self, Ending},
    store,
};
use crate::{
    accounts,
    audit::{self, Deed},
    hooks::PeopleHooks,
    oauth,
};

/// False for someone who is a member already. They keep their role.
pub async fn add(tx: &mut Tx, hive: HiveId, user: UserId, role: Role) -> Result<bool> {
    tx.lock(&format!("hives of:{user}")).await?;
    let is_new = store::insert_member(tx, hive, user, role).await?;
    if is_new {
        limits::check_total(store::hive_count(tx, user).await? as usize, limits::HIVES, |limit| {
            phrase!("too-many-hives", limit = limit)
        })?;
        announce(tx, hive, user, &Event::MemberUpdated(hive, user))?;
    }
    Ok(is_new)
}

pub(super) async fn list(app: &App, hive: HiveId, paging: Paging<Newest>) -> Result<Page<Member>> {
    let conn = &mut app.db.snapshot().await?;
    let page = paging
        .page(store::members(conn, hive, &paging).await?, |member| Newest(member.joined_at, member.id.0));
    Ok(page.at(live::seq(conn, Scope::Hive(hive)).await?))
}

pub(super) async fn set_role(app: &App, by: &Membership, user: UserId, role: Role) -> Result<Member> {
    let (mut tx, hive) = (app.db.write().await?, by.hive);
    let member = lock_member(&mut tx, hive, user).await?;
    match role {
        Role::Admin if member.kind != UserKind::Person => {
            return Err(Refusal::invalid("role", phrase!("admin-must-be-person")).into());
        }
        Role::Admin => {}
        Role::Member => check_not_last_admin(&mut tx, hive, &member, phrase!("last-admin")).await?,
    }
    if member.role == Role::Admin && role == Role::Member {
        end_what_was_given_by(&mut tx, hive, user).await?;
    }
    if member.role != role {
        by.deed(AuditAction::RoleChanged)
            .to(user)
            .with(json!({ "role": role }))
            .record(&mut tx, hive)
            .await?;
    }
    store::set_role(&mut tx, hive, user, role).await?;
    announce(&mut tx, hive, user, &Event::MemberUpdated(hive, user))?;
    tx.commit().await?;
    Ok(Member { role, ..member })
}

/// For an account that may be changing hands, in every hive that it is an admin of.
pub(crate) async fn end_all_given_by(tx: &mut Tx, user: UserId) -> Result<()> {
    let mut hives = store::hives(tx, user, None).await?;
    hives.sort_by_key(|hive| hive.id);
    for hive in hives.into_iter().filter(|hive| hive.role == Role::Admin) {
        lock(tx, hive.id).await?;
        end_what_was_given_by(tx, hive.id, user).await?;
    }
    Ok(())
}

/// The ways in that an admin made, and that no list of members shows.
async fn end_what_was_given_by(tx: &mut Tx, hive: HiveId, admin: UserId) -> Result<()> {
    invites::end(tx, Ending::MadeBy(hive, admin)).await?;
    oauth::end_grants_of(tx, hive, admin).await
}

pub(super) async fn remove(app: &App, by: &Membership, user: UserId) -> Result<()> {
    let (mut tx, hive) = (app.db.write().await?, by.hive);
    let member = lock_member(&mut tx, hive, user).await?;
    check_not_last_admin(&mut tx, hive, &member, phrase!("last-admin")).await?;
    let deed = match by.caller.id() == user {
        true => by.deed(AuditAction::MemberLeft),
        false => by.deed(AuditAction::MemberRemoved).to(user),
    };
    deed.record(&mut tx, hive).await?;
    take_out(&mut tx, hive, user).await?;
    Ok(tx.commit().await?)
}

/// Takes someone whose account is being deleted out of every hive. One that they were alone in is left empty.
pub async fn forget(tx: &mut Tx, user: UserId) -> Result<()> {
    let mut hives = store::hives(tx, user, None).await?;
    hives.sort_by_key(|hive| hive.id);
    for hive in hives {
        let member = lock_member(tx, hive.id, user).await?;
        if store::has_other_person(tx, hive.id, user, None).await? {
            check_not_last_admin(tx, hive.id, &member, phrase!("last-admin-of", hive = hive.name)).await?;
            Deed::new(AuditAction::MemberLeft, user)
                .with(json!({ "accountDeleted": true }))
                .record(tx, hive.id)
                .await?;
        } else {
            audit::forget_names(tx, hive.id).await?;
            invites::end(tx, Ending::All(hive.id)).await?;
        }
        take_out(tx, hive.id, user).await?;
    }
    Ok(())
}

/// It makes no check: the caller has seen to the last admin.
pub async fn take_out(tx: &mut Tx, hive: HiveId, user: UserId) -> Result<()> {
    if store::member(tx, hive, user).await?.is_some_and(|member| member.kind == UserKind::Person) {
        invites::shut_out(tx, hive, user).await?;
    }
    oauth::end_grants_of(tx, hive, user).await?;
    store::delete_member(tx, hive, user).await?;
    feature::hooks::<dyn PeopleHooks>(tx).member_left(tx, hive, user).await?;
    announce(tx, hive, user, &Event::MemberRemoved(user))
}

/// Marks a hive as deleted, takes everyone out of it, and answers who they were.
pub async fn dissolve(tx: &mut Tx, hive: HiveId) -> Result<Vec<Member>> {
    lock(tx, hive).await?;
    let members = store::all_members(tx, hive).await?;
    store::mark_deleted(tx, hive).await?;
    for member in &members {
        tx.wake(accounts::access_topic(member.id));
        live::emit(tx, Scope::User(member.id), &Event::HivesChanged)?;
    }
    Ok(members)
}

/// Under this lock, two admins who leave at once cannot each count on the other.
pub(super) async fn lock(tx: &mut Tx, hive: HiveId) -> Result<()> {
    Ok(tx.lock(&format!("members:{hive}")).await?)
}

async fn lock_member(tx: &mut Tx, hive: HiveId, user: UserId) -> Result<Member> {
    lock(tx, hive).await?;
    store::member(tx, hive, user).await?.found(phrase!("no-member"))
}

async fn check_not_last_admin(tx: &mut Tx, hive: HiveId, member: &Member, sentence: Phrase) -> Result<()> {
    if member.role == Role::Admin && !store::has_other_person(tx, hive, member.id, Some(Role::Admin)).await? {
        return Err(ErrorCode::LastAdmin.because(sentence).into());
    }
    Ok(())
}

fn announce(tx: &mut Tx, hive: HiveId, user: UserId, event: &Event) -> Result<()> {
    tx.wake(accounts::access_topic(user));
    live::emit(tx, Scope::Hive(hive), event)?;
    live::emit(tx, Scope::User(user), &Event::HivesChanged)
}
