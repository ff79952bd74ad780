//! What a proposal has beyond its text, and the rule that the first ballot fixes the list.

mod pictures;
mod search;

use waggle_core::{
    ErrorCode, Refusal,
    conversations::ConversationType,
    ids::{ConversationId, ResponseId},
    limits,
    money::Money,
    phrase,
    responses::{NewResponse, ResponseEdit},
    text,
    votes::Costs,
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{Result, http::Routes};

use crate::{ConversationRow, hooks::ballots, responses};

pub fn routes() -> Routes {
    pictures::routes().merge(search::routes())
}

/// A checked change to them. What is `None` stays.
#[derive(Default)]
pub struct Extras {
    details: Option<Option<String>>,
    link: Option<Option<String>>,
    picture: Option<Option<Vec<u8>>>,
    cost: Option<Option<Money>>,
}

impl Extras {
    pub(crate) fn of_new(new: &NewResponse) -> Result<Self, Refusal> {
        let NewResponse { details, link, picture, cost, .. } = new.clone();
        let (details, link, picture) = (details.map(Some), link.map(Some), picture.map(Some));
        Self::of_edit(&ResponseEdit { text: None, details, link, picture, cost: cost.map(Some) })
    }

    pub(crate) fn costing(cost: Option<Money>) -> Result<Self, Refusal> {
        Self::of_edit(&ResponseEdit { cost: cost.map(Some), ..ResponseEdit::default() })
    }

    pub(crate) fn of_edit(edit: &ResponseEdit) -> Result<Self, Refusal> {
        let words = |field, given: &Option<Option<String>>, limit| {
            given.as_ref().map(|given| text::optional(field, given.as_deref(), limit)).transpose()
        };
        let link = words("link", &edit.link, limits::URL)?;
        let is_address = |link: &str| {
            let rest = link.strip_prefix("https://").or(link.strip_prefix("http://"));
            rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(char::is_whitespace))
        };
        if link.iter().flatten().any(|link| !is_address(link)) {
            return Err(Refusal::invalid("link", phrase!("proposal-bad-link")));
        }
        edit.cost.flatten().map(|cost| cost.checked("cost")).transpose()?;
        let picture = edit.picture.as_ref().map(|given| given.as_deref().map(pictures::decode).transpose());
        let details = words("details", &edit.details, limits::DESCRIPTION)?;
        Ok(Self { details, link, picture: picture.transpose()?, cost: edit.cost })
    }

    /// Whether it changes anything that is the author's own.
    pub(crate) fn rewords(&self) -> bool {
        self.details.is_some() || self.link.is_some() || self.picture.is_some()
    }

    /// A cost that its author only suggests is not `confirmed`.
    pub(crate) async fn save(
        &self,
        tx: &mut Tx,
        of: &ConversationRow,
        id: ResponseId,
        confirmed: bool,
    ) -> Result<()> {
        if !self.rewords() && self.cost.is_none() {
            return Ok(());
        }
        if of.kind != ConversationType::Decide {
            return Err(ErrorCode::NotDecideConversation
                .because(phrase!("proposal-extras-in-understand"))
                .into());
        }
        ensure(tx, id).await?;
        for (column, words) in [("details", &self.details), ("link", &self.link)] {
            if let Some(words) = words {
                sql!(format!("UPDATE proposals SET {column} = $2 WHERE response_id = $1"), id, words)
                    .run(tx)
                    .await?;
            }
        }
        if let Some(cost) = self.cost {
            let sql = "UPDATE proposals SET cost = $2, cost_confirmed = $3 WHERE response_id = $1";
            sql!(sql, id, cost, confirmed && cost.is_some()).run(tx).await?;
        }
        if let Some(picture) = &self.picture {
            pictures::replace(tx, id, picture.as_ref()).await?;
        }
        Ok(())
    }
}

pub(crate) async fn ensure(tx: &mut Tx, id: ResponseId) -> Result<()> {
    sql!("INSERT INTO proposals (response_id) VALUES ($1) ON CONFLICT DO NOTHING", id).run(tx).await?;
    Ok(())
}

/// A cost was confirmed for the words that stood then.
pub(crate) async fn unconfirm(tx: &mut Tx, id: ResponseId) -> Result<()> {
    sql!("UPDATE proposals SET cost_confirmed = FALSE WHERE response_id = $1", id).run(tx).await?;
    Ok(())
}

/// Gives a proposal of a next round all that its original has.
pub(crate) async fn copy(tx: &mut Tx, from: ResponseId, to: ResponseId) -> Result<()> {
    let sql = "INSERT INTO proposals (response_id, details, link, cost, cost_confirmed, external_id, comment_count)
               SELECT $2, details, link, cost, cost_confirmed, external_id, comment_count FROM proposals WHERE response_id = $1";
    sql!(sql, from, to).run(tx).await?;
    pictures::copy(tx, from, to).await
}

pub(crate) async fn check_room(conn: &mut Conn, vote: &ConversationRow, more: usize) -> Result<()> {
    let total = responses::store::total(conn, vote.id).await? as usize + more;
    Ok(limits::check_total(total, vote.rules().most_proposals(), |limit| {
        phrase!("too-many-proposals", limit = limit)
    })?)
}

async fn is_fixed(conn: &mut Conn, vote: &ConversationRow) -> Result<bool> {
    Ok(!vote.rules().is_plain() && ballots(conn).any(conn, vote.id).await?)
}

pub(crate) async fn check_may_add(conn: &mut Conn, vote: &ConversationRow, more: usize) -> Result<()> {
    if is_fixed(conn, vote).await? {
        return Err(ErrorCode::ResponsesClosed.because(phrase!("proposals-fixed")).into());
    }
    check_room(conn, vote, more).await
}

/// These leave the ballot.
pub(crate) async fn strike(tx: &mut Tx, vote: &ConversationRow, ids: &[ResponseId]) -> Result<()> {
    if is_fixed(tx, vote).await? {
        for id in ids {
            let sql = "INSERT INTO proposals (response_id, struck) VALUES ($1, TRUE)
                       ON CONFLICT (response_id) DO UPDATE SET struck = TRUE";
            sql!(sql, id).run(tx).await?;
        }
    }
    Ok(())
}

/// Once the list is fixed, only what the first voters saw may come onto it.
pub(crate) async fn check_may_appear(
    conn: &mut Conn,
    vote: &ConversationRow,
    ids: &[ResponseId],
) -> Result<()> {
    let struck = sql!("SELECT COUNT(*) FROM proposals WHERE struck AND response_id IN ").push_list(ids);
    if is_fixed(conn, vote).await? && struck.number(conn).await? < ids.len() as i64 {
        return Err(ErrorCode::ResponseLocked.because(phrase!("proposals-fixed")).into());
    }
    Ok(())
}

/// Those of the visible proposals, or `None` while one is not confirmed.
pub async fn costs(conn: &mut Conn, vote: ConversationId) -> Result<Option<Costs>> {
    let sql =
        "SELECT id, (SELECT cost FROM proposals WHERE response_id = id AND cost_confirmed) FROM responses
               WHERE conversation_id = $1 AND status = 'visible'";
    let rows: Vec<(ResponseId, Option<Money>)> = sql!(sql, vote).all(conn).await?;
    Ok(rows.into_iter().map(|(id, cost)| Some((id, cost?))).collect())
}
