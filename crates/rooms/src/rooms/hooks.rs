//! What rooms ask of the features above them.

use async_trait::async_trait;
use waggle_core::{
    ids::{RoomId, UserId},
    rooms::Message,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{App, Result};

use super::messages::Posted;

#[async_trait]
pub trait RoomHooks: Sync {
    /// Lets features queue their work on a new message or poll, in its transaction and under its room's lock.
    async fn message_posted(&self, app: &App, tx: &mut Tx, posted: &Posted) -> Result<()>;
    /// Lets features fill in their part of messages that are about to be shown.
    async fn attach_to_messages(
        &self,
        conn: &mut Conn,
        messages: &mut [Message],
        viewer: Option<UserId>,
    ) -> Result<()>;
    /// Refuses if something waits for this room.
    async fn check_archivable(&self, conn: &mut Conn, room: RoomId) -> Result<()>;
}
