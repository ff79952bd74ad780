//! The audit's entries. Each is written in the transaction of what it records, and holds ids and facts, no text that can be removed.

use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};
use uuid::Uuid;
use waggle_core::{
    Timestamp,
    accounts::{Author, UserKind},
    audit::{AuditAction, AuditEntry, AuditQuery},
    ids::{HiveId, UserId},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
    purge::Step,
};

pub const PURGE_HIVE: &[Step] = &[Step::delete("audit_entries", "hive_id = $1")];

const ENTRIES: &str = "
    SELECT e.id, e.created_at, action, actor_id, COALESCE(actor_name, actor.name) AS actor_name, actor.kind AS actor_kind,
           target_id, target.name AS target_name, target.kind AS target_kind, subject_id, details
    FROM audit_entries e LEFT JOIN users actor ON actor.id = actor_id LEFT JOIN users target ON target.id = target_id
    WHERE ";

#[must_use]
pub struct Deed {
    action: AuditAction,
    by: Option<UserId>,
    target: Option<UserId>,
    subject: Option<Uuid>,
    details: Value,
}

impl Deed {
    pub fn new(action: AuditAction, by: impl Into<Option<UserId>>) -> Self {
        Self { action, by: by.into(), target: None, subject: None, details: json!({}) }
    }

    /// Never the author of something anonymous, or a voter.
    pub fn to(self, target: UserId) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn on(self, subject: impl Into<Uuid>) -> Self {
        Self { subject: Some(subject.into()), ..self }
    }

    pub fn with(self, details: Value) -> Self {
        Self { details, ..self }
    }

    /// Call it while the actor still has the role in which they act, since that decides whether their name is kept.
    pub async fn record(&self, tx: &mut Tx, hive: HiveId) -> Result<()> {
        // Entries of one millisecond sort by id, so a server's ids rise.
        static WRITTEN: AtomicU64 = AtomicU64::new(0);
        let id = Uuid::from_u64_pair(WRITTEN.fetch_add(1, Ordering::Relaxed), rand::random());
        let sql = "
            INSERT INTO audit_entries (hive_id, created_at, id, action, actor_id, target_id, subject_id, details, actor_name)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8,
                    (SELECT name FROM users u JOIN members m ON m.user_id = u.id
                     WHERE m.hive_id = $1 AND u.id = $5 AND ($9 OR m.role = 'admin')))";
        let Self { action, by, target, subject, details } = self;
        sql!(
            sql,
            hive,
            tx.now(),
            id,
            action,
            by,
            target,
            subject,
            details.to_string(),
            action.is_an_approvers()
        )
        .run(tx)
        .await?;
        Ok(())
    }
}

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: Uuid,
    created_at: Timestamp,
    action: AuditAction,
    actor_id: Option<UserId>,
    actor_name: Option<String>,
    actor_kind: Option<UserKind>,
    target_id: Option<UserId>,
    target_name: Option<String>,
    target_kind: Option<UserKind>,
    subject_id: Option<Uuid>,
    details: String,
}

impl Row {
    fn entry(self) -> Result<AuditEntry> {
        let author = |id: Option<_>, name: Option<_>, kind: Option<_>| {
            Some(Author { id: id?, name: name?, kind: kind? })
        };
        Ok(AuditEntry {
            id: self.id,
            at: self.created_at,
            action: self.action,
            actor: author(self.actor_id, self.actor_name, self.actor_kind),
            target: author(self.target_id, self.target_name, self.target_kind),
            subject_id: self.subject_id,
            subject: None,
            outcome: None,
            details: serde_json::from_str(&self.details)?,
        })
    }
}

/// Without the words of their subjects, which belong to other features.
pub async fn entries(
    conn: &mut Conn,
    hive: HiveId,
    only: &AuditQuery,
    paging: &Paging<Newest>,
) -> Result<Vec<AuditEntry>> {
    let (from, to) = only.span()?;
    let mut query = sql!(ENTRIES, hive, from, to).push("hive_id = $1 AND e.created_at BETWEEN $2 AND $3");
    for user in only.person_id.into_iter().chain(only.agent_id) {
        query = query
            .push(" AND (actor_id = ")
            .push_bind(user)
            .push(" OR target_id = ")
            .push_bind(user)
            .push(")");
    }
    let rows: Vec<Row> = paging.newest(query, "e.created_at", "e.id").all(conn).await?;
    rows.into_iter().map(Row::entry).collect()
}

/// What one person has done, in any hive.
pub async fn export(conn: &mut Conn, person: UserId) -> Result<Vec<AuditEntry>> {
    let rows: Vec<Row> = sql!(ENTRIES, person)
        .push("actor_id = $1 AND NOT (SELECT deleted FROM hives WHERE id = e.hive_id)")
        .push(" ORDER BY e.created_at, e.id")
        .all(conn)
        .await?;
    rows.into_iter().map(|row| Ok(AuditEntry { target: None, ..row.entry()? })).collect()
}

/// For a hive that has no person left to read its audit.
pub(crate) async fn forget_names(tx: &mut Tx, hive: HiveId) -> Result<()> {
    sql!("UPDATE audit_entries SET actor_name = NULL WHERE hive_id = $1", hive).run(tx).await?;
    sql!("UPDATE agents SET made_by_name = NULL WHERE hive_id = $1", hive).run(tx).await?;
    Ok(())
}
