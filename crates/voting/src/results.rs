//! The count and the public list of ballots. Whether a tally may be shown is decided here alone.

use waggle_conversations::{self as conversations, Access, ConversationRow};
use waggle_core::{
    ErrorCode, Page,
    conversations::{Phase, ResultsVisibility},
    ids::ConversationId,
    limits, phrase,
    results::{BallotFilter, PublicBallot, Results},
    text,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{Result, http::Paging, reader};

use crate::{departures, store};

/// The results as everyone may see them now. Read them on a snapshot.
pub async fn results(conn: &mut Conn, id: ConversationId) -> Result<Results> {
    let conversation = conversations::load(conn, id).await?;
    conversation.check_decide()?;
    let closed = conversation.phase == Phase::Closed;
    let items = match conversation.results_visibility {
        _ if closed => Some(store::frozen(conn, id).await?),
        ResultsVisibility::Live => Some(store::tally(conn, id).await?),
        ResultsVisibility::AfterClose => None,
    };
    Ok(Results::new(closed, conversation.rules(), store::voter_count(conn, id).await?, items))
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

/// Stores the count, at the close.
pub async fn freeze(tx: &mut Tx, conversation: &ConversationRow) -> Result<()> {
    departures::withdraw_former_members(tx, conversation).await?;
    store::freeze(tx, conversation.id).await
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
    Ok(paging.page(ballots, |ballot| ballot.receipt.clone()))
}

/// Like [`ballots`], all at once.
pub async fn all_ballots(conn: &mut Conn, access: &Access) -> Result<Vec<PublicBallot>> {
    check_may_list_ballots(access)?;
    store::ballots(conn, access.id(), None, "", i64::MAX).await
}

/// A receipt as it is stored, from one that was typed in any case, with or without dashes and spaces.
fn as_receipt(typed: &str) -> String {
    let characters: Vec<char> = typed.to_uppercase().chars().filter(|one| one.is_alphanumeric()).collect();
    characters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-")
}
