//! The routes of the codebook and of checks. All are for facilitators.

use axum::extract::Request;
use serde_json::to_value;
use waggle_conversations::{Access, Facilitator, responses::Moderator};
use waggle_core::{
    Page,
    analysis::ThemeId,
    coding::{
        Check, Code, CodeChange, CodeMerge, CodeSplit, Codebook, Draw, DrawQuery, NewCode, NewCodes,
        Questions, QuestionsChange, ResponseCodes,
    },
    ids::ConversationId,
    limits, phrase,
};
use waggle_files::{
    File,
    codebook::{self, Listed},
};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, NoContent, Path, Query, Routes, created, read_body},
    routes,
};

use super::{Desk, apply, checks, questions, store, views};
use crate::analysis::{Findings, off_thread};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(list_codes, add_code))
        .merge(routes!(change_code, delete_code))
        .merge(routes!(merge_code))
        .merge(routes!(split_code))
        .merge(routes!(get_codebook, add_codes))
        .merge(routes!(upload_codes))
        .merge(routes!(undo_edit))
        .merge(routes!(draw_next_to_check))
        .merge(routes!(get_response_codes, check_response))
        .merge(routes!(get_questions, change_questions))
}

/// List the codes
///
/// It is empty while the themes are as found.
#[utoipa::path(get, path = "/api/conversations/{id}/codes", responses((status = 200, body = Page<Code>)))]
async fn list_codes(app: App, access: Facilitator) -> Result<Json<Page<Code>>> {
    let findings = Findings::read(&app, &mut app.db.snapshot().await?, access.id()).await?;
    Ok(Json(Page::whole(views::codes(&findings))))
}

/// Add a code
///
/// The first one starts a codebook, in place of the found themes. To keep those, adopt them first.
#[utoipa::path(post, path = "/api/conversations/{id}/codes", responses((status = 201, body = Code)))]
async fn add_code(
    app: App,
    access: Facilitator,
    key: IdempotencyKey,
    Json(new): Json<NewCode>,
) -> Result<Created<Code>> {
    let id = apply(&app, &access, Some((key, to_value(&new)?)), move |desk| desk.add(&new)).await?;
    views::code(&app, &access, id).await.map(created)
}

/// Rename or describe a code
#[utoipa::path(patch, path = "/api/conversations/{id}/codes/{code}", params(("code" = u32, Path)), responses((status = 200, body = Code)))]
async fn change_code(
    app: App,
    access: Facilitator,
    Path((_id, code)): Path<(ConversationId, ThemeId)>,
    Json(change): Json<CodeChange>,
) -> Result<Json<Code>> {
    let plan = move |desk: &Desk| {
        desk.code(code).and(desk.change(code, change.name.as_deref(), change.description.as_deref()))
    };
    views::code(&app, &access, apply(&app, &access, None, plan).await?).await.map(Json)
}

/// Delete a code
#[utoipa::path(delete, path = "/api/conversations/{id}/codes/{code}", params(("code" = u32, Path)), responses((status = 204)))]
async fn delete_code(
    app: App,
    access: Facilitator,
    Path((_id, code)): Path<(ConversationId, ThemeId)>,
) -> Result<NoContent> {
    apply(&app, &access, None, move |desk| desk.delete(code)).await.map(|_| NoContent)
}

/// Merge a code into another
#[utoipa::path(post, path = "/api/conversations/{id}/codes/{code}/merge", params(("code" = u32, Path)), responses((status = 200, body = Code)))]
async fn merge_code(
    app: App,
    access: Facilitator,
    key: IdempotencyKey,
    Path((_id, code)): Path<(ConversationId, ThemeId)>,
    Json(merge): Json<CodeMerge>,
) -> Result<Json<Code>> {
    let input = to_value((code, &merge))?;
    let id = apply(&app, &access, Some((key, input)), move |desk| {
        desk.code(code).and(desk.merge(code, merge.into))
    })
    .await?;
    views::code(&app, &access, id).await.map(Json)
}

/// Make a new code of some of a code's subthemes
///
/// Earlier checks go on teaching both, but measure neither.
#[utoipa::path(post, path = "/api/conversations/{id}/codes/{code}/split", params(("code" = u32, Path)), responses((status = 201, body = Code)))]
async fn split_code(
    app: App,
    access: Facilitator,
    key: IdempotencyKey,
    Path((_id, code)): Path<(ConversationId, ThemeId)>,
    Json(split): Json<CodeSplit>,
) -> Result<Created<Code>> {
    let id =
        apply(&app, &access, Some((key, to_value((code, &split))?)), move |desk| desk.split(code, &split))
            .await?;
    views::code(&app, &access, id).await.map(created)
}

/// Read the codebook, with its checks, offers and edits
#[utoipa::path(get, path = "/api/conversations/{id}/codebook", responses((status = 200, body = Codebook)))]
async fn get_codebook(app: App, access: Facilitator) -> Result<Json<Codebook>> {
    views::codebook(&app, &access).await.map(Json)
}

/// Adopt the found themes, paste codes, or reuse another conversation's
#[utoipa::path(post, path = "/api/conversations/{id}/codebook", responses((status = 200, body = Codebook)))]
async fn add_codes(
    app: App,
    access: Facilitator,
    key: IdempotencyKey,
    Json(new): Json<NewCodes>,
) -> Result<Json<Codebook>> {
    let key = Some((key, to_value(&new)?));
    let listed = match new {
        NewCodes::Themes {} => None,
        NewCodes::Table { text } => Some(off_thread(move || codebook::pasted(&text)).await??),
        NewCodes::Conversation { conversation_id } => Some(codes_of(&app, &access, conversation_id).await?),
    };
    apply(&app, &access, key, move |desk| {
        listed.as_ref().map_or_else(|| desk.adopt(), |listed| desk.add_many(listed))
    })
    .await?;
    views::codebook(&app, &access).await.map(Json)
}

/// A code keeps its question where that was asked here too.
async fn codes_of(app: &App, access: &Facilitator, other: ConversationId) -> Result<Vec<Listed>> {
    let conn = &mut app.db.snapshot().await?;
    Access::load(conn, access.caller.clone(), other).await?.check_facilitator()?;
    let (book, here) = (store::codes(conn, other).await?, Findings::read(app, conn, access.id()).await?);
    let name = |id| {
        book.codes
            .get(&id)
            .filter(|code| code.source.is_none())
            .and_then(|code| code.name.clone())
            .unwrap_or_default()
    };
    let listed = book.in_use().map(|(id, code)| Listed {
        name: name(id),
        description: code.description.clone().unwrap_or_default(),
        parent: book.parent(id).map(name).unwrap_or_default(),
        question: code
            .question
            .clone()
            .filter(|question| here.place_of(question).is_ok())
            .unwrap_or_default(),
    });
    Ok(listed.collect())
}

/// Upload codes
///
/// The body is a spreadsheet with the column `name`, and optionally `description`, `parent` and `question`.
#[utoipa::path(post, path = "/api/conversations/{id}/codebook/file", request_body(content = String, content_type = "text/csv"), responses((status = 200, body = Codebook)))]
async fn upload_codes(
    app: App,
    access: Facilitator,
    key: IdempotencyKey,
    request: Request,
) -> Result<Json<Codebook>> {
    let bytes = read_body(request, limits::JSON_BYTES, phrase!("codes-file-too-large")).await?;
    let key = Some((key, to_value(<sha2::Sha256 as sha2::Digest>::digest(&bytes).to_vec())?));
    let listed =
        off_thread(move || codebook::read(File { name: Some("codes.csv"), ..File::new(&bytes) })).await??;
    apply(&app, &access, key, move |desk| desk.add_many(&listed)).await?;
    views::codebook(&app, &access).await.map(Json)
}

/// Undo the last edit
///
/// It may be one of the found themes. The number must be that of the newest edit that stands.
#[utoipa::path(delete, path = "/api/conversations/{id}/codebook/edits/{number}", params(("number" = i64, Path)), responses((status = 200, body = Codebook)))]
async fn undo_edit(
    app: App,
    access: Facilitator,
    Path((_id, number)): Path<(ConversationId, i64)>,
) -> Result<Json<Codebook>> {
    super::undo(&app, &access, number).await?;
    views::codebook(&app, &access).await.map(Json)
}

/// Draw the next response to check
///
/// People who check at the same time get different ones. A draw for the sample comes again until it is checked, since
/// passing over the hard ones would bend the estimates.
#[utoipa::path(get, path = "/api/conversations/{id}/next-to-check", params(DrawQuery), responses((status = 200, body = Draw)))]
async fn draw_next_to_check(
    app: App,
    access: Facilitator,
    Query(query): Query<DrawQuery>,
) -> Result<Json<Draw>> {
    checks::draw(&app, &access, query).await.map(Json)
}

/// Read a response's codes
#[utoipa::path(get, path = "/api/responses/{id}/codes", responses((status = 200, body = ResponseCodes)))]
async fn get_response_codes(app: App, Moderator(access, id): Moderator) -> Result<Json<ResponseCodes>> {
    checks::get(&app, &access, id).await.map(Json)
}

/// Check a response
///
/// It is your whole judgment, and no run overrides it. Without a codebook it can give only a stance.
#[utoipa::path(put, path = "/api/responses/{id}/codes", responses((status = 200, body = ResponseCodes)))]
async fn check_response(
    app: App,
    Moderator(access, id): Moderator,
    Json(check): Json<Check>,
) -> Result<Json<ResponseCodes>> {
    checks::save(&app, &access, id, check).await.map(Json)
}

/// Read the questions, with their statements
#[utoipa::path(get, path = "/api/conversations/{id}/questions", responses((status = 200, body = Questions)))]
async fn get_questions(app: App, access: Facilitator) -> Result<Json<Questions>> {
    questions::get(&app, &access).await.map(Json)
}

/// Pool the questions, or give one a statement or a closed question
#[utoipa::path(patch, path = "/api/conversations/{id}/questions", responses((status = 200, body = Questions)))]
async fn change_questions(
    app: App,
    access: Facilitator,
    Json(change): Json<QuestionsChange>,
) -> Result<Json<Questions>> {
    questions::change(&app, &access, change).await.map(Json)
}
