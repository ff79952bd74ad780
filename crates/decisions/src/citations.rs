//! Adding a research report to the context of a decision or a conversation, and remembering it for the trail.

use uuid::Uuid;
use waggle_conversations as conversations;
use waggle_core::{
    Refusal,
    citation::Citation,
    escalation::NewCitation,
    paths, phrase,
    research::{Document, DocumentId},
    text,
};
use waggle_db::{Conn, Tx, sql};
use waggle_language::Language;
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{
    App, Result,
    http::{Json, NoContent, Path, Routes},
    routes,
};
use waggle_research::documents;

use crate::decisions;

/// How much of a report's summary is copied. The link leads to the rest.
const SUMMARY: usize = 1_000;

pub fn routes() -> Routes {
    Routes::new().merge(routes!(cite_document))
}

/// Add a research report to the context of a decision or a conversation
///
/// Its title, summary and link are added once. For a conversation, it takes a facilitator.
#[utoipa::path(post, path = "/api/documents/{id}/cite", responses((status = 204)))]
async fn cite_document(
    app: App,
    caller: Caller,
    Path(id): Path<DocumentId>,
    Json(input): Json<NewCitation>,
) -> Result<NoContent> {
    cite(&app, caller, id, input).await.map(|()| NoContent)
}

async fn cite(app: &App, caller: Caller, id: DocumentId, input: NewCitation) -> Result<()> {
    let mut tx = app.db.write().await?;
    let document = documents::get(&mut tx, id).await?;
    let member = Membership::load(&mut tx, caller, document.hive_id).await?;
    member.caller.check_person()?;
    let subject = match (input.decision_id, input.conversation_id) {
        (Some(decision), None) => decision.0,
        (None, Some(conversation)) => conversation.0,
        _ => {
            return Err(Refusal::invalid("decisionId", phrase!("citation-target")).into());
        }
    };
    let sql = "INSERT INTO citations (subject_id, document_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    if sql!(sql, subject, id, tx.now()).run(&mut tx).await? > 0 {
        // A decision's context goes to its agent.
        let language = match input.conversation_id {
            Some(id) => Language::nearest(conversations::load(&mut tx, id).await?.language()),
            None => None,
        };
        let Citation { summary, path, .. } = citation(&document);
        let paragraph =
            format!("{}\n{summary}\n{}", heading(&document, language.unwrap_or_default()), app.url(&path));
        match input.decision_id {
            Some(decision) => decisions::add_context(app, &mut tx, member.hive, decision, &paragraph).await?,
            None => conversations::context::add(&mut tx, &member, subject.into(), &paragraph).await?,
        }
    }
    Ok(tx.commit().await?)
}

fn citation(document: &Document) -> Citation {
    Citation {
        headings: Language::all().map(|language| heading(document, language)).collect(),
        title: document.title.clone(),
        summary: text::shortened(&document.report.summary, SUMMARY),
        path: paths::document(document.hive_id, document.id),
    }
}

fn heading(document: &Document, language: Language) -> String {
    language.say(&phrase!("research-cited", title = document.title))
}

/// Takes a report, as it reads now, out of every trail that it was added to, and every context that has it.
pub async fn withdraw(app: &App, tx: &mut Tx, document: &Document) -> Result<()> {
    let sql = "DELETE FROM citations WHERE document_id = $1 RETURNING subject_id";
    let (citation, subjects) = (citation(document), sql!(sql, document.id).column::<Uuid>(tx).await?);
    for &subject in &subjects {
        decisions::remove_context(app, tx, subject.into(), &citation).await?;
    }
    conversations::context::remove(tx, document.hive_id, &citation, &subjects).await
}

/// For a decision or a conversation that lost its context.
pub async fn forget(tx: &mut Tx, subject: Uuid) -> Result<()> {
    sql!("DELETE FROM citations WHERE subject_id = $1", subject).run(tx).await?;
    Ok(())
}

/// The reports that were added to a decision or a conversation, in that order.
pub async fn of(conn: &mut Conn, subject: Uuid) -> Result<Vec<Document>> {
    let sql = "SELECT document_id FROM citations WHERE subject_id = $1 ORDER BY created_at, document_id";
    let mut cited = Vec::new();
    for id in sql!(sql, subject).column(conn).await? {
        cited.push(documents::get(conn, id).await?);
    }
    Ok(cited)
}
