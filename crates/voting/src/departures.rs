//! The ballots of those who leave. Hold the conversation's exclusive lock.
//!
//! Such a ballot must not count, and its going must not show. While results are hidden it goes unseen, and the turnout
//! keeps it until the close. A live tally would show exactly what it held, so there it stays.

use std::collections::HashSet;

use waggle_conversations::{ConversationRow, hooks::Holder};
use waggle_core::conversations::Phase;
use waggle_db::Tx;
use waggle_people::hives;
use waggle_platform::Result;

use crate::wallets::{self, Held};

pub async fn withdraw(tx: &mut Tx, conversation: &ConversationRow, holder: Holder) -> Result<()> {
    if conversation.is_live() || conversation.phase == Phase::Closed {
        return Ok(());
    }
    let mut held = match holder {
        Holder::User(user) => wallets::of(tx, conversation.id, &[user], &[]).await?,
        Holder::Link(link) => wallets::of(tx, conversation.id, &[], &[link]).await?,
    };
    held.iter_mut().for_each(Held::empty);
    wallets::save(tx, conversation, &held).await
}

/// At the close. Waiting until then costs someone who was removed by mistake nothing.
pub(crate) async fn withdraw_former_members(tx: &mut Tx, conversation: &ConversationRow) -> Result<()> {
    if conversation.is_live() {
        return Ok(());
    }
    let members: HashSet<_> =
        hives::all_members(tx, conversation.hive_id).await?.into_iter().map(|member| member.id).collect();
    let mut former = wallets::of_members(tx, conversation.id).await?;
    former.retain(|held| held.user.is_none_or(|user| !members.contains(&user)));
    former.iter_mut().for_each(Held::empty);
    wallets::save(tx, conversation, &former).await
}
