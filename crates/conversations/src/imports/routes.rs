//! The routes of imports.

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{KnownFormat, ObjectBuilder, RefOr, Schema, SchemaFormat, Type},
};
use waggle_core::{
    Page, PageQuery,
    ids::ImportId,
    imports::{Import, ImportResult, PolisImport, PolisQuery},
};
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, NoContent, Paging, Path, Query, Routes, created},
    routes,
};

use super::{query::ImportQuery, upload::Upload};
use crate::Facilitator;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(import_file, list_imports))
        .merge(routes!(preview_import))
        .merge(routes!(import_polis))
        .merge(routes!(undo_import))
}

/// Declares a multipart body of files, for the OpenAPI document.
macro_rules! form {
    ($name:ident: $($file:literal),+) => {
        struct $name;

        impl ToSchema for $name {}

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let file = || ObjectBuilder::new().schema_type(Type::String).format(Some(SchemaFormat::KnownFormat(KnownFormat::Binary)));
                ObjectBuilder::new()$(.property($file, file()).required($file))+.into()
            }
        }
    };
}

form!(FileForm: "file");
form!(PolisForm: "comments", "votes");

/// Import responses from a file
///
/// CSV, TSV, XLSX, XLS, ODS or plain lines, as the raw body or as the multipart field `file`. It is all or nothing.
/// Where the sheet or the column is in doubt, the refusal is `AMBIGUOUS_COLUMN`, and its `details` hold the
/// `sheetCandidates` and `candidates`. Send an imported file once more with further `attribute`s, and its responses
/// gain those.
#[utoipa::path(post, path = "/api/conversations/{id}/imports", params(ImportQuery),
    request_body(content((FileForm = "multipart/form-data"), (String = "text/csv"))),
    responses((status = 200, body = ImportResult)))]
async fn import_file(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    query: ImportQuery,
    upload: Upload,
) -> Result<Json<ImportResult>> {
    super::import(&app, &facilitator, idempotency, query, upload).await.map(Json)
}

/// List a conversation's imports
#[utoipa::path(get, path = "/api/conversations/{id}/imports", params(PageQuery), responses((status = 200, body = Page<Import>)))]
async fn list_imports(
    app: App,
    facilitator: Facilitator,
    paging: Paging<Newest>,
) -> Result<Json<Page<Import>>> {
    super::list(&app, &facilitator, paging).await.map(Json)
}

/// Read a file before its conversation exists
///
/// It is always a dry run.
#[utoipa::path(post, path = "/api/hives/{id}/import-previews", params(ImportQuery),
    request_body(content((FileForm = "multipart/form-data"), (String = "text/csv"))),
    responses((status = 200, body = ImportResult)))]
async fn preview_import(_: Membership, query: ImportQuery, upload: Upload) -> Result<Json<ImportResult>> {
    super::preview(query, upload).await.map(Json)
}

/// Make an understand conversation from a Polis export
///
/// `comments` is comments.csv, and `votes` is votes.csv or participants-votes.csv. A text field `title` is optional.
/// An export that the hive has already is refused with `ALREADY_IMPORTED`, whose `details` hold the `conversationId`.
#[utoipa::path(post, path = "/api/hives/{id}/polis-imports", params(PolisQuery),
    request_body(content = PolisForm, content_type = "multipart/form-data"),
    responses((status = 201, body = PolisImport)))]
async fn import_polis(
    app: App,
    member: Membership,
    idempotency: IdempotencyKey,
    Query(query): Query<PolisQuery>,
    upload: Upload,
) -> Result<Created<PolisImport>> {
    super::import_polis(&app, member, idempotency, query, upload).await.map(created)
}

/// Undo an import
///
/// Its responses go, with their likes and feedback, and the themes are put back as they were.
#[utoipa::path(delete, path = "/api/imports/{id}", responses((status = 204)))]
async fn undo_import(app: App, caller: Caller, Path(id): Path<ImportId>) -> Result<NoContent> {
    super::undo(&app, caller, id).await.map(|()| NoContent)
}
