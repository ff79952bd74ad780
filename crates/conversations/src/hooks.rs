//! What conversations ask of the features above them, each within the asker's transaction.

use async_trait::async_trait;
use waggle_core::{
    Timestamp,
    citation::Citation,
    ids::{ConversationId, GuestLinkId, HiveId, ImportId, ResponseId, UserId},
    votes::Wallet,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{App, Result, feature};

use crate::ConversationRow;

/// Whose ballot it is.
pub enum Holder {
    User(UserId),
    /// Whichever of its devices has cast the ballot.
    Link(GuestLinkId),
}

/// Those that take a `Tx` are called under the conversation's exclusive lock.
#[async_trait]
pub trait BallotHooks: Sync {
    /// Whether anyone has ever voted, even if they took it back.
    async fn any(&self, conn: &mut Conn, id: ConversationId) -> Result<bool>;
    async fn voter_count(&self, conn: &mut Conn, id: ConversationId) -> Result<i64>;
    /// Tells those who watch what has changed in a live tally. Call it with no connection in hand.
    async fn announce(&self, app: &App, id: ConversationId) -> Result<()>;

    async fn wallet_of(&self, conn: &mut Conn, vote: &ConversationRow, user: UserId) -> Result<Wallet>;
    /// The vote closes.
    async fn freeze(&self, tx: &mut Tx, vote: &ConversationRow) -> Result<()>;
    /// These proposals leave the ballot.
    async fn refund(&self, tx: &mut Tx, vote: &ConversationRow, proposals: &[ResponseId]) -> Result<()>;
    /// These proposals come onto the ballot, perhaps not for the first time.
    async fn restore(&self, tx: &mut Tx, vote: &ConversationRow, proposals: &[ResponseId]) -> Result<()>;
    /// An account is deleted, or a ballot link is voided.
    async fn withdraw(&self, tx: &mut Tx, vote: &ConversationRow, holder: Holder) -> Result<()>;
    /// A guest has said that a ballot link is theirs too.
    async fn adopt(&self, tx: &mut Tx, vote: &ConversationRow, user: UserId, link: GuestLinkId)
    -> Result<()>;
}

/// For the themes, groups and reports that are made from responses.
#[async_trait]
pub trait FindingHooks: Sync {
    /// Call it in every transaction that changes visible responses or feedback.
    fn input_changed(&self, tx: &mut Tx, id: ConversationId) -> Result<()>;
    /// In its place, when an import is published or undone. Somebody waits for that result.
    async fn import_changed(&self, tx: &mut Tx, id: ConversationId) -> Result<()>;
    /// A text is about to be edited or deleted.
    async fn forget_text(&self, tx: &mut Tx, id: ConversationId, response: ResponseId) -> Result<()>;
    /// A research report that the description may have cited is withdrawn.
    async fn forget_citation(&self, tx: &mut Tx, id: ConversationId, citation: &Citation) -> Result<()>;
    /// The last of an undone import's rows is gone.
    fn import_deleted(&self, tx: &mut Tx, id: ConversationId) -> Result<()>;
    /// The conversation whose report this vote stood on is gone.
    fn source_deleted(&self, tx: &mut Tx, vote: ConversationId) -> Result<()>;
    /// This version of the report, or else the latest, if it is finished and shared.
    async fn ready_report(
        &self,
        conn: &mut Conn,
        id: ConversationId,
        version: Option<i64>,
    ) -> Result<Option<i64>>;
    /// A theme's responses with numbers below `before`, newest first.
    async fn theme_members(
        &self,
        app: &App,
        conn: &mut Conn,
        id: ConversationId,
        theme: &str,
        before: Option<i64>,
    ) -> Result<Vec<ResponseId>>;
    /// An import is being published, and may be undone later.
    async fn remember_themes(&self, tx: &mut Tx, id: ConversationId, import: ImportId) -> Result<()>;
    /// An import is undone that a later one, its `heir`, has followed.
    async fn hand_themes_on(&self, tx: &mut Tx, import: ImportId, heir: ImportId) -> Result<()>;
    /// It may be slow, so call it outside a transaction.
    async fn themes_before(
        &self,
        app: &App,
        id: ConversationId,
        import: ImportId,
    ) -> Result<Box<dyn EarlierThemes>>;
}

#[async_trait]
pub trait EarlierThemes: Send {
    /// False when the themes have changed since they were read: then begin again.
    async fn put_back(self: Box<Self>, tx: &mut Tx, id: ConversationId) -> Result<bool>;
}

/// For the decisions, the log and the notices that speak of a conversation.
#[async_trait]
pub trait RecordHooks: Sync {
    /// `closed_at` is set for a vote whose outcome is on record.
    async fn conversation_deleted(
        &self,
        app: &App,
        tx: &mut Tx,
        id: ConversationId,
        hive: HiveId,
        by: UserId,
        closed_at: Option<Timestamp>,
    ) -> Result<()>;
}

pub(crate) fn ballots(conn: &Conn) -> &'static dyn BallotHooks {
    feature::hooks(conn)
}

pub(crate) fn findings(conn: &Conn) -> &'static dyn FindingHooks {
    feature::hooks(conn)
}

pub(crate) fn record(conn: &Conn) -> &'static dyn RecordHooks {
    feature::hooks(conn)
}
