//! Research reports. Each is a child of its room, with a chat of its own.

use uuid::Uuid;
use waggle_core::{
    Phrase, Timestamp,
    ids::{HiveId, RoomId},
    limits,
    overview::{Lead, LeadKind, Wanted},
    paths, phrase,
    removal::{Erasure, REMOVED},
    research::{Document, DocumentId, OfferId, ResearchReport, Setup},
    rooms::NewRoom,
    text,
};
use waggle_db::{Conn, Tx, sql};
use waggle_people::accounts::{self, Caller};
use waggle_platform::{
    App, Result,
    error::Found,
    http::{Json, Path, Routes},
    reader, routes,
};
use waggle_report::html::escape;
use waggle_rooms::rooms::{self, InRoom};

use crate::{ResearchSettings, analysis, hooks::ResearchHooks, offers};

pub fn routes() -> Routes {
    Routes::new().merge(routes!(get_document)).merge(routes!(get_research_setup))
}

pub async fn add(
    tx: &mut Tx,
    offer: &offers::Row,
    title: &str,
    report: &ResearchReport,
) -> Result<DocumentId> {
    let (id, chat, parent) =
        (Uuid::new_v4().into(), Uuid::new_v4().into(), rooms::load(tx, offer.room_id).await?);
    let room = NewRoom {
        name: text::shortened(title, limits::NAME),
        conversation_plan: Some(parent.conversation_plan),
    };
    rooms::add(
        tx,
        chat,
        parent.hive_id,
        Some(parent.id),
        offer.started_by.unwrap_or(parent.creator_id),
        &room,
    )
    .await?;
    let sql = "INSERT INTO documents (id, offer_id, room_id, title, report, created_at) VALUES ($1, $2, $3, $4, $5, $6)";
    sql!(sql, id, offer.id, chat, title, serde_json::to_string(report)?, tx.now()).run(tx).await?;
    Ok(id)
}

/// Takes what the offer's brief has lost out of its report, if it has one. A source's own words stay.
pub(crate) async fn erase(app: &App, tx: &mut Tx, offer: &offers::Row, erasure: &Erasure) -> Result<()> {
    let id = sql!("SELECT id FROM documents WHERE offer_id = $1", offer.id).value(tx).await?;
    let Some(id) = id else { return Ok(()) };
    let before = get(tx, id).await?;
    let (mut title, mut report) = (erasure.clean(&before.title), before.report.clone());
    if title == REMOVED || offer.brief() == Some(REMOVED) {
        title = accounts::language_of(tx, offer.started_by).await?.say(&phrase!("research-report"));
    }
    let findings =
        report.findings.iter_mut().filter(|finding| !finding.quoted).map(|finding| &mut finding.text);
    for words in findings.chain(&mut report.caveats).chain([&mut report.summary]) {
        *words = erasure.clean(words);
    }
    if (&title, &report) == (&before.title, &before.report) {
        return Ok(());
    }
    app.hooks::<dyn ResearchHooks>().report_withdrawn(app, tx, &before).await?;
    let sql = "UPDATE documents SET title = $2, report = $3 WHERE id = $1";
    sql!(sql, id, &title, serde_json::to_string(&report)?).run(tx).await?;
    let chat = rooms::load(tx, before.room_id).await?;
    rooms::rename(tx, &chat, text::shortened(&title, limits::NAME)).await
}

/// Deletes the report whose chat is `room`, or every report that came from it. It gives their offers.
pub(crate) async fn remove(app: &App, tx: &mut Tx, room: RoomId) -> Result<Vec<OfferId>> {
    let sql = "SELECT d.id, offer_id FROM rooms r JOIN documents d ON d.room_id = r.id WHERE r.id = $1 OR parent_room_id = $1";
    let mut offers = Vec::new();
    for (id, offer) in sql!(sql, room).all::<(DocumentId, OfferId)>(tx).await? {
        let document = get(tx, id).await?;
        app.hooks::<dyn ResearchHooks>().report_withdrawn(app, tx, &document).await?;
        sql!("DELETE FROM documents WHERE id = $1", id).run(tx).await?;
        offers.push(offer);
    }
    Ok(offers)
}

/// A hive's reports by their titles, summaries and findings, for the one search.
pub async fn find(conn: &mut Conn, hives: &[HiveId], wanted: &Wanted) -> Result<Vec<(HiveId, Lead)>> {
    let sql = "SELECT r.hive_id, d.id, title, report FROM documents d JOIN research_requests r ON r.offer_id = d.offer_id
               WHERE r.hive_id IN ";
    let (query, mut found) =
        (sql!(sql).push_list(hives).push(" ORDER BY d.created_at DESC, d.id"), Vec::<(HiveId, Lead)>::new());
    for (hive, id, title, report) in query.all::<(HiveId, DocumentId, String, String)>(conn).await? {
        if found.iter().filter(|(own, _)| *own == hive).count() == Wanted::EACH {
            continue;
        }
        let ResearchReport { summary, findings, .. } = serde_json::from_str(&report)?;
        let mut passages = [summary].into_iter().chain(findings.into_iter().map(|finding| finding.text));
        let detail = match wanted.is_in(&title) {
            true => Some(reader::say(phrase!("research-report"))),
            false => passages.find(|passage| wanted.is_in(passage)).map(|passage| wanted.excerpt(&passage)),
        };
        found.extend(
            detail.map(|detail| {
                (hive, Lead::new(LeadKind::Document, &title, &detail, paths::document(hive, id)))
            }),
        );
    }
    Ok(found)
}

pub async fn get(conn: &mut Conn, id: DocumentId) -> Result<Document> {
    let sql = "SELECT offer_id, room_id, title, report, created_at FROM documents WHERE id = $1";
    let (offer, room_id, title, report, created_at): (OfferId, RoomId, String, String, Timestamp) =
        sql!(sql, id).optional(conn).await?.found(phrase!("no-document"))?;
    let hive_id = rooms::load(conn, room_id).await?.hive_id;
    let (offer, report) = (offers::row(conn, offer).await?, serde_json::from_str(&report)?);
    let (mut brief, html) = (offer.brief().unwrap_or_default().to_owned(), html(&report));
    reader::word_removed(&mut brief);
    Ok(Document {
        id,
        title,
        html,
        brief,
        report,
        room_id,
        parent_room_id: offer.room_id,
        hive_id,
        created_at,
    })
}

/// Read a research report
#[utoipa::path(get, path = "/api/documents/{id}", responses((status = 200, body = Document)))]
async fn get_document(app: App, caller: Caller, Path(id): Path<DocumentId>) -> Result<Json<Document>> {
    let conn = &mut app.db.read().await?;
    let document = get(conn, id).await?;
    InRoom::load(conn, caller, document.room_id).await?;
    Ok(Json(document))
}

/// Read what research can do in a room
#[utoipa::path(get, path = "/api/rooms/{id}/research-setup", responses((status = 200, body = Setup)))]
async fn get_research_setup(app: App, access: InRoom) -> Result<Json<Setup>> {
    analysis::warm_up(&app).await;
    let document_id = sql!("SELECT id FROM documents WHERE room_id = $1", access.id())
        .value(&mut app.db.read().await?)
        .await?;
    let settings = app.state::<ResearchSettings>();
    Ok(Json(Setup {
        conversation_plan: settings.conversation_plan,
        search: settings.search.is_some(),
        document_id,
    }))
}

fn html(report: &ResearchReport) -> String {
    let link = |url: &str| {
        let title =
            report.sources.iter().find(|source| source.url == url).map_or(url, |source| &source.title);
        format!(
            r#"<a href="{}" target="_blank" rel="noopener noreferrer nofollow">{}</a>"#,
            escape(url),
            escape(title)
        )
    };
    let list = |heading: Phrase, items: Vec<String>| match items.is_empty() {
        true => String::new(),
        false => format!(
            r#"<h2>{}</h2><ul><li dir="auto">{}</li></ul>"#,
            reader::say(heading),
            items.join(r#"</li><li dir="auto">"#)
        ),
    };
    let findings = report.findings.iter().map(|finding| match (escape(&finding.text), link(&finding.url)) {
        (text, link) if finding.quoted => format!("<blockquote>{text}</blockquote>{link}"),
        (text, link) => format!("<p>{text}</p>{link}"),
    });
    let sources = report.sources.iter().map(|source| match source.agent_claimed {
        true => reader::say(phrase!("research-claimed", source = link(&source.url))),
        false => link(&source.url),
    });
    [
        format!(
            r#"<h2>{}</h2><p dir="auto">{}</p>"#,
            reader::say(phrase!("research-summary")),
            escape(&report.summary)
        ),
        list(phrase!("research-findings"), findings.collect()),
        list(phrase!("research-caveats"), report.caveats.iter().map(|caveat| escape(caveat)).collect()),
        list(phrase!("research-sources"), sources.collect()),
    ]
    .concat()
}
