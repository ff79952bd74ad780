//! The count and the public list of ballots. Whether a tally may be shown is decided here alone.

use waggle_conversations::{self as conversations, Access};
use waggle_core::{
    ErrorCode, Page,
    conversations::Phase,
    ids::ConversationId,
    limits, phrase,
    results::{BallotFilter, PublicBallot, Results},
    text,
};
use waggle_db::Conn;
use waggle_platform::{Result, http::Paging, reader};

use crate::{counting, store, tally};

/// The results as everyone may see them now. Read them on a snapshot, after [`counting::settle`].
pub async fn results(conn: &mut Conn, id: ConversationId) -> Result<Results> {
    let conversation = conversations::load(conn, id).await?;
    conversation.check_decide()?;
    if conversation.phase == Phase::Closed {
        return counting::outcome(conn, &conversation).await;
    }
    match conversation.is_live() {
        true => tally::so_far(conn, &conversation).await,
        false => store::turnout(conn, &conversation).await,
    }
}

/// With each proposal in the language that the reader asks for, where a facilitator gave it in that.
pub async fn as_read(conn: &mut Conn, id: ConversationId) -> Result<Results> {
    let mut results = results(conn, id).await?;
    if let Some((language, items)) = reader::asked().zip(results.items.as_mut()) {
        let mut texts = conversations::translations::proposals_in(conn, id, language.tag()).await?;
        for item in items {
            if let Some(text) = texts.remove(&item.response_id) {
                item.text = text;
            }
        }
    }
    Ok(results)
}

/// The ballots are for the facilitators and everyone who could vote, once the vote is closed.
pub fn check_may_list_ballots(access: &Access) -> Result<()> {
    access.conversation.check_decide()?;
    if !access.is_facilitator() {
        access.check_elector()?;
    }
    if access.conversation.phase != Phase::Closed {
        return Err(ErrorCode::ResultsHidden.because(phrase!("ballots-not-yet")).into());
    }
    Ok(())
}

/// Ballots in the order of their receipts, which is random.
pub async fn ballots(
    conn: &mut Conn,
    access: &Access,
    filter: BallotFilter,
    paging: &Paging<String>,
) -> Result<Page<PublicBallot>> {
    check_may_list_ballots(access)?;
    let receipt =
        text::optional("receipt", filter.receipt.as_deref(), limits::NAME)?.map(|typed| as_receipt(&typed));
    let after = text::optional("cursor", paging.after.as_deref(), limits::NAME)?.unwrap_or_default();
    let ballots = store::ballots(conn, access.id(), receipt.as_deref(), &after, paging.rows()).await?;
    let public = |(receipt, json, entered): store::Listed| {
        Ok(PublicBallot {
            receipt,
            votes: serde_json::from_str(&json)?,
            paper: entered && !access.conversation.imported,
        })
    };
    Ok(paging.page(ballots.into_iter().map(public).collect::<Result<_>>()?, |ballot| ballot.receipt.clone()))
}

/// A receipt as it is stored, from one that was typed in any case, with or without dashes and spaces.
fn as_receipt(typed: &str) -> String {
    let characters: Vec<char> = typed.to_uppercase().chars().filter(|one| one.is_alphanumeric()).collect();
    characters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-")
}
