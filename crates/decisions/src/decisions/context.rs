//! Adding to a decision's context after it was asked, and taking that out again.

use waggle_core::{
    ErrorCode,
    citation::Citation,
    ids::{DecisionId, HiveId},
    limits, phrase, text,
};
use waggle_db::{Tx, sql};
use waggle_platform::{
    App, Result,
    error::{Found, unless_gone},
};

use super::{announce, change};

/// For a person who is a member of `hive`.
pub async fn add_context(
    app: &App,
    tx: &mut Tx,
    hive: HiveId,
    id: DecisionId,
    paragraph: &str,
) -> Result<()> {
    let decision = Some(change::lock(app, tx, id).await?)
        .filter(|found| found.hive_id == hive)
        .found(phrase!("no-decision"))?;
    if !decision.state.is_open() {
        return Err(ErrorCode::DecisionNotOpen.because(phrase!("decision-context-fixed")).into());
    }
    let context =
        text::extended("context", decision.context.as_deref(), paragraph, limits::DECISION_CONTEXT)?;
    sql!("UPDATE decisions SET context = $2 WHERE id = $1", id, context).run(tx).await?;
    announce::updated(tx, &decision)
}

/// It does nothing unless `id` is a decision's.
pub async fn remove_context(app: &App, tx: &mut Tx, id: DecisionId, citation: &Citation) -> Result<()> {
    let Some(decision) = unless_gone(change::lock(app, tx, id).await)? else { return Ok(()) };
    let rest = decision.context.as_deref().and_then(|context| citation.taken_from(context));
    if rest == decision.context {
        return Ok(());
    }
    sql!("UPDATE decisions SET context = $2 WHERE id = $1", id, rest).run(tx).await?;
    announce::updated(tx, &decision)
}
