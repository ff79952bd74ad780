//! Whether a socket's caller may still follow a scope. A crowd on one scope shares the queries.

use waggle_core::{Refusal, live::Scope};
use waggle_platform::{
    App, Result,
    batching::{Batched, Batches},
    error::unauthenticated,
};

use crate::{accounts::Caller, hooks::PeopleHooks};

pub struct Follower(Caller);

/// The caller as they are now, if their credential holds, and they may follow the scope where one is given.
pub async fn check(app: &App, caller: Caller, scope: Option<Scope>) -> Result<Caller> {
    Ok(app.state::<Batches<Follower>>().submit(app, scope, Follower(caller)).await??)
}

impl Batched for Follower {
    type Key = Option<Scope>;
    type Outcome = Result<Caller, Refusal>;

    async fn run(app: &App, scope: Option<Scope>, batch: Vec<Self>) -> Result<Vec<Self::Outcome>> {
        let (conn, hooks) = (&mut app.db.read().await?, app.hooks::<dyn PeopleHooks>());
        let callers = Caller::all_renewed(conn, batch.into_iter().map(|follower| follower.0)).await?;
        let mut verdicts = match scope {
            Some(scope) => hooks.check_scope(conn, &Vec::from_iter(callers.iter().flatten()), scope).await?,
            None => Vec::new(),
        }
        .into_iter();
        let outcome = |caller: Option<Caller>| {
            let caller = caller.ok_or_else(unauthenticated)?;
            verdicts.next().unwrap_or(Ok(())).map(|()| caller)
        };
        Ok(callers.into_iter().map(outcome).collect())
    }
}
