//! What themes, groups and reports do when their conversation changes.

use async_trait::async_trait;
use waggle_conversations::hooks::{EarlierThemes, FindingHooks};
use waggle_core::{
    citation::Citation,
    ids::{ConversationId, ImportId, ResponseId},
};
use waggle_db::{Conn, Tx};
use waggle_platform::{App, Result};

use crate::{
    analysis::{
        self,
        undoing::{self, Earlier, ForgetNames},
    },
    coding, reports,
};

pub struct Hooks;

#[async_trait]
impl FindingHooks for Hooks {
    fn input_changed(&self, tx: &mut Tx, id: ConversationId) -> Result<()> {
        analysis::schedule(tx, id)
    }

    async fn import_changed(&self, tx: &mut Tx, id: ConversationId) -> Result<()> {
        analysis::ask(tx, id).await
    }

    async fn forget_text(&self, tx: &mut Tx, id: ConversationId, response: ResponseId) -> Result<()> {
        reports::forget_text(tx, id, response).await?;
        coding::store::forget_text(tx, response).await?;
        coding::store::forget_names(tx, id, Some(response)).await?;
        ForgetNames::queue(tx, id)
    }

    async fn forget_citation(&self, tx: &mut Tx, id: ConversationId, citation: &Citation) -> Result<()> {
        reports::forget_citation(tx, id, citation).await
    }

    fn import_deleted(&self, tx: &mut Tx, id: ConversationId) -> Result<()> {
        reports::redact(tx, id)?;
        ForgetNames::queue(tx, id)
    }

    fn source_deleted(&self, tx: &mut Tx, vote: ConversationId) -> Result<()> {
        reports::redact(tx, vote)
    }

    async fn ready_report(
        &self,
        conn: &mut Conn,
        id: ConversationId,
        version: Option<i64>,
    ) -> Result<Option<i64>> {
        reports::ready_version(conn, id, version, reports::Drafts::Unseen).await
    }

    async fn theme_members(
        &self,
        app: &App,
        conn: &mut Conn,
        id: ConversationId,
        theme: &str,
        before: Option<i64>,
    ) -> Result<Vec<ResponseId>> {
        analysis::members(app, conn, id, theme, before).await
    }

    async fn remember_themes(&self, tx: &mut Tx, id: ConversationId, import: ImportId) -> Result<()> {
        undoing::remember_before(tx, id, import).await
    }

    async fn hand_themes_on(&self, tx: &mut Tx, import: ImportId, heir: ImportId) -> Result<()> {
        undoing::hand_on(tx, import, heir).await
    }

    async fn themes_before(
        &self,
        app: &App,
        id: ConversationId,
        import: ImportId,
    ) -> Result<Box<dyn EarlierThemes>> {
        Ok(Box::new(Earlier::than(app, id, import).await?))
    }
}
