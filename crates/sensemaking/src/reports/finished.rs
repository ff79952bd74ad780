//! A finished version as it may be read now, and the job that makes a removal from it last.

use serde::{Deserialize, Serialize};
use waggle_conversations as conversations;
use waggle_core::{
    attributes,
    ids::{ConversationId, ResponseId},
    phrase,
    reports::Listing,
};
use waggle_db::{Tx, jobs::Lease};
use waggle_people::hives;
use waggle_platform::{App, Result, error::Found, jobs::Job, purge};
use waggle_report::{Document, Remains, Texts, Today, decide};

use super::store::{self, Hidden};
use crate::analysis::Findings;

/// Every route, link, file and tool shows a report through this.
pub struct Finished {
    document: Document,
    texts: Texts,
}

impl Finished {
    /// Without a `version`, the latest that is ready.
    pub async fn load(app: &App, id: ConversationId, version: Option<i64>, listing: Listing) -> Result<Self> {
        let conversation = conversations::load(&mut app.db.read().await?, id).await?;
        let mut report = Self::alone(app, id, version).await?;
        if let Some((source, version)) =
            conversation.source_conversation_id.zip(conversation.source_report_version)
        {
            let Self { document, texts } = Self::alone(app, source, Some(version)).await?;
            let hive = hives::slug(&mut app.db.read().await?, conversation.hive_id)
                .await?
                .found(phrase!("no-hive"))?;
            let address = app.url(&format!("/hives/{hive}/conversations/{source}/result?version={version}"));
            decide::add_background(&mut report.document, &document, &address);
            report.texts.extend(texts);
        }
        if listing == Listing::Quoted {
            report.document.keep_quoted_only();
        }
        Ok(report)
    }

    async fn alone(app: &App, id: ConversationId, version: Option<i64>) -> Result<Self> {
        let version = store::ready_version(&mut app.db.read().await?, id, version)
            .await?
            .found(phrase!("no-report"))?;
        let mut document = upgraded(app, id, version).await?.1;
        let remains = remains(app, id, version, Hidden::Gone).await?;
        document.redact(&remains);
        Ok(Self { document, texts: remains.texts })
    }

    /// A long report takes too long to render on an async thread.
    pub async fn render<T: Send + 'static>(
        self,
        render: impl FnOnce(&Document, &Texts) -> T + Send + 'static,
    ) -> Result<T> {
        Ok(tokio::task::spawn_blocking(move || render(&self.document, &self.texts)).await?)
    }
}

async fn remains(app: &App, id: ConversationId, version: i64, hidden: Hidden) -> Result<Remains> {
    let conn = &mut app.db.snapshot().await?;
    let imports = store::imports(conn, id, None).await?.into_iter().collect();
    Ok(Remains { texts: store::texts(conn, id, version, hidden).await?, imports })
}

/// The stored document, and its JSON. One of an older format is brought up to today's the first time that it is read.
async fn upgraded(app: &App, id: ConversationId, version: i64) -> Result<(String, Document)> {
    let json = store::document(&mut app.db.read().await?, id, version).await?;
    let mut document: Document = serde_json::from_str(&json)?;
    if !document.needs_upgrade() {
        return Ok((json, document));
    }
    let today = {
        let (conn, written) = (&mut app.db.snapshot().await?, document.heading.created_at);
        let imports = store::imports(conn, id, Some(written)).await?;
        Today {
            texts: store::texts(conn, id, version, Hidden::Kept).await?,
            typed_names: Findings::read(app, conn, id).await?.typed_names().collect(),
            labels: store::labels(conn, &imports).await?.iter().map(|label| attributes::key(label)).collect(),
            imports,
        }
    };
    let upgrade = move || {
        document.upgrade(&today);
        document
    };
    let document = tokio::task::spawn_blocking(upgrade).await?;
    Ok((replace(app, id, version, &json, &document).await?, document))
}

/// Stores a document unless another has replaced `before` meanwhile, and answers its JSON.
async fn replace(
    app: &App,
    id: ConversationId,
    version: i64,
    before: &str,
    document: &Document,
) -> Result<String> {
    let after = serde_json::to_string(document)?;
    if after != before {
        let mut tx = app.db.write().await?;
        store::replace_document(&mut tx, id, version, before, &after).await?;
        purge::scrub(&mut tx)?;
        tx.commit().await?;
    }
    Ok(after)
}

/// Deletes the reports' copies of a text that is being edited or deleted.
pub async fn forget_text(tx: &mut Tx, conversation: ConversationId, response: ResponseId) -> Result<()> {
    if store::delete_copies(tx, response).await? { redact(tx, conversation) } else { Ok(()) }
}

/// Has what was made from something that is gone for good taken out of the stored documents too.
pub fn redact(tx: &mut Tx, conversation: ConversationId) -> Result<()> {
    let key = format!("redact:{conversation}");
    tx.enqueue(Redact(conversation).job()?.unless_waiting(&key).in_order(key));
    Ok(())
}

#[derive(Serialize, Deserialize)]
pub struct Redact(ConversationId);

impl Job for Redact {
    const KIND: &'static str = "redact reports";
    const AT_ONCE: usize = 1;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let versions = store::ready_versions(&mut app.db.read().await?, self.0).await?;
        for version in versions {
            let (json, mut document) = upgraded(app, self.0, version).await?;
            document.redact(&remains(app, self.0, version, Hidden::Kept).await?);
            replace(app, self.0, version, &json, &document).await?;
        }
        Ok(())
    }
}
