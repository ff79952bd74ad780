//! What the vote does when its conversation changes.

use async_trait::async_trait;
use waggle_conversations::{
    ConversationRow,
    hooks::{BallotHooks, Holder},
};
use waggle_core::{
    ids::{ConversationId, GuestLinkId, ResponseId, UserId},
    votes::Wallet,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{App, Result};

use crate::{counting, departures, refunds, store, tally};

pub struct Hooks;

#[async_trait]
impl BallotHooks for Hooks {
    async fn any(&self, conn: &mut Conn, id: ConversationId) -> Result<bool> {
        store::any_ballot(conn, id).await
    }

    async fn voter_count(&self, conn: &mut Conn, id: ConversationId) -> Result<i64> {
        store::voter_count(conn, id).await
    }

    async fn announce(&self, app: &App, id: ConversationId) -> Result<()> {
        tally::announce(app, id).await
    }

    async fn wallet_of(&self, conn: &mut Conn, vote: &ConversationRow, user: UserId) -> Result<Wallet> {
        crate::wallet_of(conn, vote, user).await
    }

    async fn freeze(&self, tx: &mut Tx, vote: &ConversationRow) -> Result<()> {
        counting::freeze(tx, vote).await
    }

    async fn refund(&self, tx: &mut Tx, vote: &ConversationRow, proposals: &[ResponseId]) -> Result<()> {
        refunds::refund(tx, vote, proposals).await
    }

    async fn restore(&self, tx: &mut Tx, vote: &ConversationRow, proposals: &[ResponseId]) -> Result<()> {
        refunds::restore(tx, vote, proposals).await
    }

    async fn withdraw(&self, tx: &mut Tx, vote: &ConversationRow, holder: Holder) -> Result<()> {
        departures::withdraw(tx, vote, holder).await
    }

    async fn adopt(
        &self,
        tx: &mut Tx,
        vote: &ConversationRow,
        user: UserId,
        link: GuestLinkId,
    ) -> Result<()> {
        crate::adopt(tx, vote, user, link).await
    }
}
