//! From a draft to a report that is shared: a facilitator's edits, and their review of the masks.

use serde_json::json;
use waggle_conversations::{Event, Facilitator, closing};
use waggle_core::{
    ErrorCode, Refusal,
    audit::AuditAction,
    ids::ConversationId,
    phrase,
    publishing::{MaskChange, OutgoingText, OutgoingTexts, ReportEdit, ReportOutline, united},
    reports::{Listing, ReportVersion},
};
use waggle_db::Tx;
use waggle_platform::{App, Result, error::Found, http::IdempotencyKey};
use waggle_report::{Origin, Outgoing};

use super::{
    Finished, Reader, masks,
    store::{self, Drafts},
};

pub async fn outline(app: &App, access: &Facilitator, version: i64) -> Result<ReportOutline> {
    let Finished { document, texts } =
        Finished::unedited(app, access.id(), Some(version), Drafts::Seen).await?;
    let (_, edits) = store::edits(&mut app.db.read().await?, access.id(), version).await?;
    Ok(document.outline(&edits, &texts))
}

pub async fn edit(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    version: i64,
    edit: ReportEdit,
) -> Result<ReportOutline> {
    let Finished { document, texts } =
        Finished::unedited(app, access.id(), Some(version), Drafts::Seen).await?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &edit).await?;
    closing::lock(&mut tx, access.id()).await?;
    let (is_draft, mut edits) = store::edits(&mut tx, access.id(), version).await?;
    if claim.is_new {
        if !is_draft {
            return Err(ErrorCode::ReportShared.because(phrase!("report-is-shared")).into());
        }
        edits.change(edit, &document.clone().outline(&edits, &texts))?;
        store::save_edits(&mut tx, access.id(), &edits).await?;
        Event::ReportUpdated(version).emit(&mut tx, access.id())?;
    }
    tx.commit().await?;
    Ok(document.outline(&edits, &texts))
}

async fn outgoing(
    app: &App,
    id: ConversationId,
    version: i64,
    listing: Option<Listing>,
) -> Result<Vec<Outgoing>> {
    let unmasked = Reader { is_outside: false, ..Reader::stranger(listing) };
    let Finished { mut document, texts } = Finished::alone(app, id, Some(version), unmasked).await?;
    Ok(document.outgoing(&texts))
}

pub async fn texts(
    app: &App,
    access: &Facilitator,
    version: i64,
    listing: Option<Listing>,
) -> Result<OutgoingTexts> {
    masks::of(app, access.id(), outgoing(app, access.id(), version, listing).await?).await
}

pub async fn set_masks(
    app: &App,
    access: &Facilitator,
    version: i64,
    listing: Option<Listing>,
    change: MaskChange,
) -> Result<OutgoingText> {
    let mut all = outgoing(app, access.id(), version, Some(Listing::All)).await?.into_iter();
    let text =
        all.find(|it| masks::digest(&it.text) == change.text_id).found(phrase!("report-no-such-text"))?;
    let length = text.text.chars().count();
    if change.masks.iter().flatten().any(|mask| mask.start >= mask.end || mask.end > length) {
        return Err(Refusal::invalid("masks", phrase!("report-mask-outside", length = length)).into());
    }
    masks::of(app, access.id(), vec![text.clone()]).await?;
    // Unless its masks are chosen, a name also takes them from the responses that go out with it.
    let inherits = text.origin == Origin::Derived && change.masks.is_none();
    let mut tx = app.db.write().await?;
    masks::choose(&mut tx, access.id(), &change.text_id, change.masks.map(united).as_deref()).await?;
    Event::ReportUpdated(version).emit(&mut tx, access.id())?;
    tx.commit().await?;
    let mut together =
        if inherits { outgoing(app, access.id(), version, listing).await? } else { Vec::new() };
    together.retain(|it| it.text != text.text);
    together.push(text);
    masks::of(app, access.id(), together).await?.texts.pop().found(phrase!("report-no-such-text"))
}

/// Has the texts of a ready version read, so that its first reader does not wait, and answers its number.
pub async fn prepare(
    app: &App,
    id: ConversationId,
    version: Option<i64>,
    listing: Option<Listing>,
) -> Result<i64> {
    Ok(Finished::load(app, id, version, Reader::stranger(listing)).await?.document.heading.version)
}

pub async fn share(app: &App, access: &Facilitator, version: i64) -> Result<ReportVersion> {
    prepare(app, access.id(), Some(version), None).await?;
    let mut tx = app.db.write().await?;
    end_draft(&mut tx, access, version).await?;
    let shared = store::version(&mut tx, access.id(), version).await?.found(phrase!("no-report"))?;
    tx.commit().await?;
    Ok(shared)
}

/// From now on the version keeps the edits that it has.
pub async fn end_draft(tx: &mut Tx, access: &Facilitator, version: i64) -> Result<()> {
    let id = access.id();
    closing::lock(tx, id).await?;
    if store::share(tx, id, version).await? {
        access.audit(tx, AuditAction::ReportShared, json!({ "version": version })).await?;
        Event::ReportUpdated(version).emit(tx, id)?;
    }
    Ok(())
}
