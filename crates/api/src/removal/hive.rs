//! Deleting a hive, and what stays when one member leaves it.

use serde::{Deserialize, Serialize};
use waggle_conversations as conversations;
use waggle_core::{
    Page,
    accounts::UserKind,
    ids::{HiveId, UserId},
    overview::Lead,
    phrase,
};
use waggle_db::jobs::Lease;
use waggle_decisions::{decisions, log, notices, webhooks};
use waggle_people::{
    accounts, audit,
    hives::{self, Admin},
};
use waggle_platform::{
    App, Result,
    error::Found,
    jobs::Job,
    purge::{self, Step},
};
use waggle_research as research;
use waggle_rooms::{polls, rooms};

use crate::hosted;

/// Its conversations have purges of their own, which run first.
const STEPS: &[&[Step]] = &[
    webhooks::PURGE_HIVE,
    decisions::PURGE_HIVE,
    hosted::PURGE,
    hosted::PURGE_HIVE,
    research::removal::PURGE,
    polls::PURGE,
    rooms::PURGE,
    log::PURGE_HIVE,
    notices::PURGE_HIVE,
    audit::PURGE_HIVE,
    &[Step::delete("agent_roles", "hive_id = $1"), Step::delete("hives", "id = $1")],
];

/// People keep their accounts. An agent has no life outside its hive.
pub async fn delete(app: &App, admin: &Admin) -> Result<()> {
    let (mut tx, hive) = (app.db.write().await?, admin.hive);
    admin.confirm(&mut tx).await?;
    for member in hives::members::dissolve(&mut tx, hive).await? {
        if member.kind == UserKind::Agent {
            accounts::erase(&mut tx, member.id).await?;
        }
    }
    conversations::removal::hide_all(&mut tx, hive).await?;
    rooms::hide_all(&mut tx, hive).await?;
    polls::hide_all(&mut tx, hive).await?;
    webhooks::silence(&mut tx, hive).await?;
    tx.enqueue(Purge(hive).job()?.in_order(conversations::removal::purge_order(hive)));
    Ok(tx.commit().await?)
}

pub async fn kept_ballots(app: &App, hive: HiveId, user: UserId) -> Result<Page<Lead>> {
    let conn = &mut app.db.snapshot().await?;
    let kind = hives::member(conn, hive, user).await?.found(phrase!("no-member"))?.kind;
    let mut votes = polls::home_and_search::keeping_ballots(conn, hive, kind).await?;
    if kind == UserKind::Person {
        votes.extend(conversations::home_and_search::keeping_ballots(conn, hive).await?);
    }
    Ok(Page::whole(votes))
}

#[derive(Serialize, Deserialize)]
pub struct Purge(HiveId);

impl Job for Purge {
    const KIND: &'static str = "purge hive";
    const ATTEMPTS: i64 = purge::ATTEMPTS;
    const AT_ONCE: usize = 1;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        purge::run(app, lease, self.0, STEPS).await
    }
}
