//! Extractors for routes under `/api/hives/{id}`.

use std::ops::Deref;

use axum::{extract::FromRequestParts, http::request::Parts};
use waggle_core::{ErrorCode, Refusal, audit::AuditAction, hives::Role, ids::HiveId, phrase};
use waggle_db::{Conn, Tx};
use waggle_platform::{App, Error, Result, error::Found, http::path_id};

use super::{members, store};
use crate::{accounts::Caller, audit::Deed};

/// A caller who is a member of the hive.
#[derive(Debug, Clone)]
pub struct Membership {
    pub caller: Caller,
    pub hive: HiveId,
    pub role: Role,
}

pub fn not_a_member() -> Refusal {
    ErrorCode::NotHiveMember.because(phrase!("not-a-member"))
}

impl Membership {
    pub async fn load(conn: &mut Conn, caller: Caller, hive: HiveId) -> Result<Self> {
        match store::role(conn, hive, caller.id()).await? {
            Some(role) => {
                caller.check_reaches(hive)?;
                Ok(Self { caller, hive, role })
            }
            None => store::slug(conn, hive).await?.found(phrase!("no-hive")).and(Err(not_a_member().into())),
        }
    }

    pub fn deed(&self, action: AuditAction) -> Deed {
        Deed::new(action, self.caller.id())
    }

    pub fn check_admin(&self) -> Result<(), Refusal> {
        match self.role {
            Role::Admin => Ok(()),
            Role::Member => Err(Refusal::forbidden(phrase!("needs-admin"))),
        }
    }
}

impl FromRequestParts<App> for Membership {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (caller, hive) = (Caller::from_request_parts(parts, app).await?, path_id(parts).await?);
        Self::load(&mut app.db.read().await?, caller, hive).await
    }
}

pub struct Admin(pub Membership);

impl Admin {
    /// For making a way into the hive: a removal that is under way either sees what is made, or stops it.
    pub async fn confirm(&self, tx: &mut Tx) -> Result<()> {
        members::lock(tx, self.hive).await?;
        let caller = self.caller.clone().renewed(tx).await?;
        Ok(Membership::load(tx, caller, self.hive).await?.check_admin()?)
    }
}

impl Deref for Admin {
    type Target = Membership;

    fn deref(&self) -> &Membership {
        &self.0
    }
}

impl FromRequestParts<App> for Admin {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let membership = Membership::from_request_parts(parts, app).await?;
        membership.check_admin()?;
        Ok(Self(membership))
    }
}
