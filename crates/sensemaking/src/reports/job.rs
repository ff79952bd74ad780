//! The job that writes a report. A chat model may add to it, and can never stop it.

use serde::{Deserialize, Serialize};
use waggle_conversations::{self as conversations, Event, closing};
use waggle_core::{conversations::ConversationType, ids::ConversationId};
use waggle_db::{Tx, jobs::Lease};
use waggle_language::Language;
use waggle_platform::{App, Result, jobs::Job};
use waggle_providers::chat::{ChatModel, ChatRequest};
use waggle_report::{Document, decide, prose, understand};

use super::{facts, store};
use crate::analysis;

const PROSE_TOKENS: u32 = 1_000;

#[derive(Serialize, Deserialize)]
pub struct Write {
    pub(super) conversation: ConversationId,
    pub(super) version: i64,
    /// The number of the last response that the report covers.
    pub(super) last_number: i64,
    /// Without one, it is the conversation's.
    #[serde(default)]
    pub(super) language: Option<Language>,
}

impl Write {
    async fn plain(&self, app: &App) -> Result<Document> {
        analysis::language::find(app, self.conversation).await?;
        let kind = conversations::load(&mut app.db.read().await?, self.conversation).await?.kind;
        Ok(match kind {
            ConversationType::Understand => {
                let facts = facts::understand(app, self).await?;
                tokio::task::spawn_blocking(move || understand::write(&facts)).await?
            }
            ConversationType::Decide => decide::write(&facts::decide(app, self).await?),
        })
    }
}

impl Job for Write {
    const KIND: &'static str = "write report";
    const ATTEMPTS: i64 = 3;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let read = app.db.now();
        let mut document = self.plain(app).await?;
        if let Some(model) = &app.settings.chat {
            add_prose(app, model, &mut document).await?;
        }
        let mut tx = app.db.write().await?;
        // A citation may have been withdrawn from it meanwhile.
        let (now, heading) = (closing::lock_shared(&mut tx, self.conversation).await?, &mut document.heading);
        heading.description = now.heading_in(Some(heading.language.tag()))?.description;
        lease.finish(&mut tx).await?;
        store::finish(&mut tx, self.conversation, self.version, &document, read).await?;
        Event::ReportUpdated(self.version).emit(&mut tx, self.conversation)?;
        Ok(tx.commit().await?)
    }

    async fn give_up(&self, tx: &mut Tx) -> Result<()> {
        store::fail(tx, self.conversation, self.version).await?;
        Event::ReportUpdated(self.version).emit(tx, self.conversation)
    }
}

async fn add_prose(app: &App, model: &ChatModel, document: &mut Document) -> Result<()> {
    let texts = store::current_texts(&mut app.db.read().await?, document).await?;
    let Some(brief) = prose::Brief::new(document, &texts, model.prompt_budget()) else { return Ok(()) };
    let request = ChatRequest {
        max_tokens: Some(PROSE_TOKENS),
        ..ChatRequest::new(prose::instructions(document), brief.material())
    };
    match model.json(request, prose::schema(&brief)).await.map(|answer| brief.apply(document, answer)) {
        Ok(0) => {}
        Ok(dropped) => tracing::info!(dropped, "passages of the chat model failed the checks"),
        Err(error) => tracing::warn!(%error, "the report has no passages by the chat model"),
    }
    Ok(())
}
