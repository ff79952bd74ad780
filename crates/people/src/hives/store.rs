//! The SQL of hives, members and invitations.

use std::collections::HashMap;

use waggle_core::{
    hives::{Hive, Member, Role},
    ids::{HiveId, InviteId, TokenId, UserId},
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
};

use super::invites::InviteRow;
use crate::accounts::Caller;

const HIVES_OF: &str =
    "SELECT id, slug, name, role, created_at FROM members JOIN hives ON id = hive_id WHERE user_id = $1";
const MEMBERS_OF: &str =
    "SELECT id, name, kind, role, joined_at FROM members JOIN users ON id = user_id WHERE hive_id = $1";
const LIVE_INVITES: &str =
    "SELECT id, hive_id, email, created_at, expires_at FROM invites WHERE expires_at > $1";

/// False if the slug is taken.
pub async fn insert(tx: &mut Tx, id: HiveId, slug: &str, name: &str) -> Result<bool> {
    let sql = "INSERT INTO hives (id, slug, name, created_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    Ok(sql!(sql, id, slug, name, tx.now()).run(tx).await? == 1)
}

pub async fn rename(tx: &mut Tx, id: HiveId, name: &str) -> Result<()> {
    sql!("UPDATE hives SET name = $2 WHERE id = $1", id, name).run(tx).await?;
    Ok(())
}

/// With its members and invitations gone, nothing leads into it.
pub async fn mark_deleted(tx: &mut Tx, id: HiveId) -> Result<()> {
    sql!("UPDATE hives SET deleted = TRUE WHERE id = $1", id).run(tx).await?;
    sql!("DELETE FROM members WHERE hive_id = $1", id).run(tx).await?;
    take_invites(tx, Ending::All(id)).await.map(drop)
}

pub async fn slug(conn: &mut Conn, id: HiveId) -> Result<Option<String>> {
    Ok(sql!("SELECT slug FROM hives WHERE id = $1 AND NOT deleted", id).value(conn).await?)
}

pub async fn name(conn: &mut Conn, id: HiveId) -> Result<Option<String>> {
    Ok(sql!("SELECT name FROM hives WHERE id = $1 AND NOT deleted", id).value(conn).await?)
}

pub async fn hive(conn: &mut Conn, id: HiveId, user: UserId) -> Result<Option<Hive>> {
    Ok(sql!(HIVES_OF, user).push(" AND id = ").push_bind(id).optional(conn).await?)
}

pub async fn hives(conn: &mut Conn, user: UserId, paging: Option<&Paging<Newest>>) -> Result<Vec<Hive>> {
    let rows = match paging {
        Some(paging) => paging.newest(sql!(HIVES_OF, user), "created_at", "id").all(conn),
        None => sql!(HIVES_OF, user).all(conn),
    };
    Ok(rows.await?)
}

pub async fn hive_count(conn: &mut Conn, user: UserId) -> Result<i64> {
    Ok(sql!("SELECT COUNT(*) FROM members WHERE user_id = $1", user).number(conn).await?)
}

/// `None` for someone who is not a member.
pub async fn role(conn: &mut Conn, hive: HiveId, user: UserId) -> Result<Option<Role>> {
    Ok(sql!("SELECT role FROM members WHERE hive_id = $1 AND user_id = $2", hive, user).value(conn).await?)
}

/// Of those of these users who are members. `IS TRUE` keeps PostgreSQL off the hive's indexes, by which it would read them all.
pub async fn roles(conn: &mut Conn, hive: HiveId, users: &[UserId]) -> Result<Vec<(UserId, Role)>> {
    let query = sql!("SELECT user_id, role FROM members WHERE (hive_id = $1) IS TRUE AND user_id IN ", hive);
    Ok(query.push_list(users).all(conn).await?)
}

pub async fn member(conn: &mut Conn, hive: HiveId, user: UserId) -> Result<Option<Member>> {
    Ok(sql!(MEMBERS_OF, hive).push(" AND user_id = ").push_bind(user).optional(conn).await?)
}

pub async fn members(conn: &mut Conn, hive: HiveId, paging: &Paging<Newest>) -> Result<Vec<Member>> {
    Ok(paging.newest(sql!(MEMBERS_OF, hive), "joined_at", "user_id").all(conn).await?)
}

/// The names of those of these users who are people in the hive.
pub async fn people_among(
    conn: &mut Conn,
    hive: HiveId,
    users: &[UserId],
) -> Result<HashMap<UserId, String>> {
    let sql = "SELECT id, name FROM members JOIN users ON id = user_id WHERE hive_id = $1 AND kind = 'person' AND user_id IN ";
    let mut names = HashMap::new();
    for some in users.chunks(MOST_VALUES) {
        names.extend(sql!(sql, hive).push_list(some).all::<(UserId, String)>(conn).await?);
    }
    Ok(names)
}

pub async fn all_members(conn: &mut Conn, hive: HiveId) -> Result<Vec<Member>> {
    Ok(sql!(MEMBERS_OF, hive).all(conn).await?)
}

/// Those who joined first come first.
pub async fn member_names(conn: &mut Conn, hives: &[HiveId]) -> Result<Vec<(HiveId, String)>> {
    let query = sql!("SELECT hive_id, name FROM members JOIN users ON id = user_id WHERE hive_id IN ");
    Ok(query.push_list(hives).push(" ORDER BY hive_id, joined_at").all(conn).await?)
}

/// How many people the hive has, or how many members of any kind.
pub async fn head_count(conn: &mut Conn, hive: HiveId, with_agents: bool) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM members JOIN users ON id = user_id WHERE hive_id = $1 AND ($2 OR kind = 'person')";
    Ok(sql!(sql, hive, with_agents).number(conn).await?)
}

pub async fn has_other_person(
    conn: &mut Conn,
    hive: HiveId,
    than: UserId,
    role: Option<Role>,
) -> Result<bool> {
    let others = " AND user_id <> $2 AND kind = 'person' AND ($3 IS NULL OR role = $3)";
    Ok(sql!(MEMBERS_OF, hive, than, role).push(others).exists(conn).await?)
}

/// False if they were a member already.
pub async fn insert_member(tx: &mut Tx, hive: HiveId, user: UserId, role: Role) -> Result<bool> {
    let sql = "INSERT INTO members (hive_id, user_id, role, joined_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    Ok(sql!(sql, hive, user, role, tx.now()).run(tx).await? == 1)
}

pub async fn set_role(tx: &mut Tx, hive: HiveId, user: UserId, role: Role) -> Result<()> {
    sql!("UPDATE members SET role = $3 WHERE hive_id = $1 AND user_id = $2", hive, user, role)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn delete_member(tx: &mut Tx, hive: HiveId, user: UserId) -> Result<()> {
    sql!("DELETE FROM members WHERE hive_id = $1 AND user_id = $2", hive, user).run(tx).await?;
    Ok(())
}

pub async fn insert_invite(tx: &mut Tx, invite: &InviteRow, maker: &Caller) -> Result<()> {
    let sql = "INSERT INTO invites (id, hive_id, created_at, expires_at, email, made_by, token_id)
               VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let InviteRow { id, hive_id, email, created_at, expires_at } = invite;
    sql!(sql, id, hive_id, created_at, expires_at, email, maker.id(), maker.token).run(tx).await?;
    Ok(())
}

pub async fn invite(conn: &mut Conn, id: InviteId) -> Result<Option<InviteRow>> {
    Ok(sql!(LIVE_INVITES, conn.now()).push(" AND id = ").push_bind(id).optional(conn).await?)
}

pub async fn invites(
    conn: &mut Conn,
    hive: HiveId,
    made_with: Option<TokenId>,
    paging: &Paging<Newest>,
) -> Result<Vec<InviteRow>> {
    let query = sql!(LIVE_INVITES, conn.now(), hive, made_with)
        .push(" AND hive_id = $2 AND ($3 IS NULL OR token_id = $3)");
    Ok(paging.newest(query, "created_at", "id").all(conn).await?)
}

/// Which invitations end.
pub enum Ending {
    One(HiveId, InviteId),
    All(HiveId),
    /// With those whose maker and users were not recorded.
    MadeBy(HiveId, UserId),
    /// Those that they saw or used, or that were sent to this address.
    HeldBy(HiveId, UserId, String),
    MadeWith(TokenId),
}

pub(super) async fn take_invites(tx: &mut Tx, which: Ending) -> Result<Vec<InviteRow>> {
    const DELETE: &str = "DELETE FROM invites WHERE ";
    let query = match which {
        Ending::One(hive, id) => sql!(DELETE, hive, id).push("hive_id = $1 AND id = $2"),
        Ending::All(hive) => sql!(DELETE, hive).push("hive_id = $1"),
        Ending::MadeBy(hive, user) => {
            sql!(DELETE, hive, user).push("hive_id = $1 AND (made_by = $2 OR made_by IS NULL)")
        }
        Ending::HeldBy(hive, user, email) => sql!(DELETE, hive, user, email).push(
            "hive_id = $1 AND (email = $3 OR EXISTS
             (SELECT 1 FROM invite_users WHERE invite_id = invites.id AND user_id = $2 AND NOT barred))",
        ),
        Ending::MadeWith(token) => sql!(DELETE, token).push("token_id = $1"),
    };
    Ok(query.push(" RETURNING id, hive_id, email, created_at, expires_at").all(tx).await?)
}

pub async fn bar_from_invites(tx: &mut Tx, hive: HiveId, user: UserId) -> Result<()> {
    let sql = "INSERT INTO invite_users (invite_id, user_id, barred)
               SELECT id, $2, TRUE FROM invites WHERE hive_id = $1 AND expires_at > $3 ON CONFLICT DO NOTHING";
    sql!(sql, hive, user, tx.now()).run(tx).await?;
    Ok(())
}

/// False if they are barred from it.
pub async fn use_invite(tx: &mut Tx, invite: InviteId, user: UserId) -> Result<bool> {
    let sql = "INSERT INTO invite_users (invite_id, user_id, barred) VALUES ($1, $2, FALSE)
               ON CONFLICT (invite_id, user_id) DO UPDATE SET barred = FALSE WHERE NOT invite_users.barred";
    Ok(sql!(sql, invite, user).run(tx).await? == 1)
}

/// Whoever has been shown a link holds it, as if they had used it.
pub async fn see_invites(tx: &mut Tx, invites: &[InviteId], user: UserId) -> Result<()> {
    let sql = "INSERT INTO invite_users (invite_id, user_id, barred) SELECT id, $1, FALSE FROM invites WHERE id IN ";
    let upsert = " ON CONFLICT (invite_id, user_id) DO UPDATE SET barred = FALSE WHERE invite_users.barred";
    sql!(sql, user).push_list(invites).push(upsert).run(tx).await?;
    Ok(())
}

pub async fn unaddress_invites(tx: &mut Tx, email: &str) -> Result<()> {
    sql!("UPDATE invites SET email = NULL WHERE email = $1", email).run(tx).await?;
    Ok(())
}
