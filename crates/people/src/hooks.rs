//! What hives and the socket ask of the features above them.

use async_trait::async_trait;
use serde_json::Value;
use waggle_core::{
    Refusal,
    ids::{HiveId, UserId},
    live::Scope,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{App, Result, http::IdempotencyKey};

use crate::accounts::Caller;

#[async_trait]
pub trait PeopleHooks: Sync {
    /// Lets features act on a departure, in its transaction.
    async fn member_left(&self, tx: &mut Tx, hive: HiveId, user: UserId) -> Result<()>;
    /// For each caller, in order: whether they may follow `scope`.
    async fn check_scope(
        &self,
        conn: &mut Conn,
        callers: &[&Caller],
        scope: Scope,
    ) -> Result<Vec<Result<(), Refusal>>>;
    /// Carries out a socket command, and gives the `result` of its `ack`.
    async fn command(
        &self,
        app: &App,
        caller: &Caller,
        idempotency: IdempotencyKey,
        kind: &str,
        frame: Value,
    ) -> Result<Value>;
}
