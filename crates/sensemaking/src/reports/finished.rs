//! A finished version as it may be read now, and the job that makes a removal from it last.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use waggle_conversations::{self as conversations, Access, closing};
use waggle_core::{
    Refusal, attributes,
    citation::Citation,
    ids::{ConversationId, ResponseId},
    phrase,
    reports::Listing,
};
use waggle_db::{Tx, jobs::Lease};
use waggle_people::hives;
use waggle_platform::{App, Result, error::Found, jobs::Job, purge};
use waggle_report::{Document, Remains, Texts, Today, decide};

use super::{
    masks,
    store::{self, Drafts, Hidden},
};
use crate::analysis::Findings;

/// What someone gets of a report.
#[derive(Clone, Copy)]
pub struct Reader {
    pub(super) listing: Listing,
    /// Whether it leaves the hive, and so has its personal details masked.
    pub(super) is_outside: bool,
    pub(super) drafts: Drafts,
}

impl Reader {
    pub(super) const MEMBER: Self =
        Self { listing: Listing::Quoted, is_outside: false, drafts: Drafts::Unseen };

    /// For a file, a link or a preview of one, which a facilitator makes.
    pub(super) fn stranger(listing: Option<Listing>) -> Self {
        Self { listing: listing.unwrap_or_default(), is_outside: true, drafts: Drafts::Seen }
    }

    pub(super) fn guest(asked: Option<Listing>) -> Result<Self, Refusal> {
        match asked {
            Some(Listing::All) => Err(Refusal::forbidden(phrase!("report-quoted-only"))),
            _ => Ok(Self { is_outside: true, ..Self::MEMBER }),
        }
    }

    pub fn of(access: &Access, asked: Option<Listing>) -> Result<Self, Refusal> {
        if access.is_guest() {
            return Self::guest(asked);
        }
        let drafts = if access.is_facilitator() { Drafts::Seen } else { Drafts::Unseen };
        Ok(Self { listing: asked.unwrap_or(Listing::All), is_outside: false, drafts })
    }
}

/// Every route, link, file and tool shows a report through this.
pub struct Finished {
    pub(super) document: Document,
    pub(super) texts: Texts,
}

impl Finished {
    /// Without a `version`, the latest that is ready. Hold no connection, since a text that goes out for the first time
    /// waits for the name model.
    pub async fn load(app: &App, id: ConversationId, version: Option<i64>, reader: Reader) -> Result<Self> {
        let conversation = conversations::load(&mut app.db.read().await?, id).await?;
        let mut report = Self::alone(app, id, version, reader).await?;
        if let Some((source, version)) =
            conversation.source_conversation_id.zip(conversation.source_report_version)
        {
            let reader = Reader { listing: Listing::Quoted, ..reader };
            let Self { document, texts } = Self::alone(app, source, Some(version), reader).await?;
            let hive = hives::slug(&mut app.db.read().await?, conversation.hive_id)
                .await?
                .found(phrase!("no-hive"))?;
            let address = app.url(&format!("/hives/{hive}/conversations/{source}/result?version={version}"));
            decide::add_background(&mut report.document, &document, &address);
            report.texts.extend(texts);
        }
        Ok(report)
    }

    /// Without the report that it stands on.
    pub(super) async fn alone(
        app: &App,
        id: ConversationId,
        version: Option<i64>,
        reader: Reader,
    ) -> Result<Self> {
        let mut report = Self::unedited(app, id, version, reader.drafts).await?;
        let Self { document, texts } = &mut report;
        let (is_draft, edits) = store::edits(&mut app.db.read().await?, id, document.heading.version).await?;
        document.edit(&edits);
        if is_draft {
            document.mark_as_draft();
        }
        if reader.listing == Listing::Quoted {
            document.keep_quoted_only();
        }
        if reader.is_outside {
            let found = masks::of(app, id, document.outgoing(texts)).await?.texts;
            let masks: HashMap<_, _> = found.into_iter().map(|text| (text.text, text.masks)).collect();
            document.mask(texts, |text| masks.get(text).map_or(&[], Vec::as_slice));
        }
        Ok(report)
    }

    pub(super) async fn unedited(
        app: &App,
        id: ConversationId,
        version: Option<i64>,
        drafts: Drafts,
    ) -> Result<Self> {
        let version = store::ready_version(&mut app.db.read().await?, id, version, drafts)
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
    let upgraded = serde_json::to_string(&document)?;
    replace(app, id, version, &json, &upgraded).await?;
    Ok((upgraded, document))
}

/// False if another document has replaced `before` meanwhile.
async fn replace(app: &App, id: ConversationId, version: i64, before: &str, after: &str) -> Result<bool> {
    if after == before {
        return Ok(true);
    }
    let mut tx = app.db.write().await?;
    closing::take_lock(&mut tx, id).await?;
    let is_stored = store::replace_document(&mut tx, id, version, before, after).await?;
    purge::scrub(&mut tx)?;
    tx.commit().await?;
    Ok(is_stored)
}

/// Deletes the reports' copies of a text that is being edited or deleted.
pub async fn forget_text(tx: &mut Tx, conversation: ConversationId, response: ResponseId) -> Result<()> {
    if store::delete_copies(tx, response).await? { redact(tx, conversation) } else { Ok(()) }
}

/// Takes it out of the description that each version opens with, under the conversation's lock.
pub async fn forget_citation(tx: &mut Tx, id: ConversationId, citation: &Citation) -> Result<()> {
    for version in store::ready_versions(tx, id).await? {
        let before = store::document(tx, id, version).await?;
        let mut document: Document = serde_json::from_str(&before)?;
        let rest = document.heading.description.as_deref().and_then(|text| citation.taken_from(text));
        if rest != document.heading.description {
            document.heading.description = rest;
            store::replace_document(tx, id, version, &before, &serde_json::to_string(&document)?).await?;
        }
    }
    Ok(())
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
        // Read first, so that the masks of a version that is finished meanwhile are not among them.
        let mut unused = masks::digests(&mut app.db.read().await?, self.0).await?;
        let versions = store::ready_versions(&mut app.db.read().await?, self.0).await?;
        for version in versions {
            let remains = remains(app, self.0, version, Hidden::Kept).await?;
            let mut document = loop {
                let (json, mut document) = upgraded(app, self.0, version).await?;
                document.redact(&remains);
                if replace(app, self.0, version, &json, &serde_json::to_string(&document)?).await? {
                    break document;
                }
            };
            let others = document.outgoing(&Texts::new()).into_iter().map(|outgoing| outgoing.text);
            remains
                .texts
                .into_values()
                .chain(others)
                .for_each(|text| _ = unused.remove(&masks::digest(&text)));
        }
        masks::forget(app, self.0, Vec::from_iter(unused)).await
    }
}
