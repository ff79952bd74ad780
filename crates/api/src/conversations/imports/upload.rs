//! An import's request: its files, as a raw body or as multipart fields, and the options in its address.

use axum::{
    body::Bytes,
    extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Multipart, Request},
    http::{header::CONTENT_TYPE, request::Parts},
};
use utoipa::IntoParams;
use waggle_core::{ErrorCode, Refusal, limits, text};
use waggle_files::{File, responses::Options, too_many_bytes};

use crate::{
    Error, Result,
    http::{Query, read_body},
};

/// Room for the boundaries and headers of a multipart body.
const ENVELOPE_BYTES: usize = 64 << 10;
const MOST_FIELDS: usize = 16;

struct Part {
    field: String,
    name: Option<String>,
    media_type: Option<String>,
    bytes: Bytes,
}

/// A raw body counts as the field `file`.
pub struct Upload(Vec<Part>);

impl Upload {
    fn part(&self, field: &str) -> Option<&Part> {
        self.0.iter().find(|part| part.field == field)
    }

    pub fn file(&self, field: &str) -> Result<File<'_>, Refusal> {
        if self.0.iter().filter(|part| part.field == field).count() > 1 {
            return Err(Refusal::invalid(
                field,
                format!("`{field}` holds several files. Send one at a time."),
            ));
        }
        let missing = || Refusal::invalid(field, format!("Send a file as the multipart field `{field}`."));
        let part = self.part(field).ok_or_else(missing)?;
        Ok(File { bytes: &part.bytes, name: part.name.as_deref(), media_type: part.media_type.as_deref() })
    }

    pub fn file_name(&self, field: &str) -> Option<String> {
        let name = self.part(field)?.name.as_deref()?.rsplit(['/', '\\']).next()?;
        Some(text::shortened(&name.replace(char::is_control, ""), limits::TITLE))
            .filter(|name| !name.is_empty())
    }

    pub fn text(&self, field: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&self.part(field)?.bytes).into_owned())
    }
}

impl<S: Sync> FromRequest<S> for Upload {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let media_type =
            request.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok()).map(String::from);
        let multipart = media_type.as_deref().filter(|kind| kind.to_lowercase().starts_with("multipart/"));
        let limit = limits::IMPORT_BYTES + multipart.map_or(0, |_| ENVELOPE_BYTES);
        let bytes = Bytes::from(read_body(request, limit, &too_many_bytes().error).await?);
        let Some(kind) = multipart else {
            return Ok(Self(vec![Part { field: "file".into(), name: None, media_type, bytes }]));
        };
        let unreadable = || ErrorCode::InvalidInput.because("The multipart body cannot be read.");
        Ok(Self(parts(kind, bytes).await.ok_or_else(unreadable)?))
    }
}

async fn parts(media_type: &str, body: Bytes) -> Option<Vec<Part>> {
    let mut request = Request::builder().header(CONTENT_TYPE, media_type).body(body.into()).ok()?;
    DefaultBodyLimit::disable().apply(&mut request);
    let (mut multipart, mut parts) = (Multipart::from_request(request, &()).await.ok()?, Vec::new());
    while let Some(field) = multipart.next_field().await.ok()? {
        if parts.len() == MOST_FIELDS {
            return None;
        }
        parts.push(Part {
            field: field.name().unwrap_or_default().into(),
            name: field.file_name().map(String::from),
            media_type: field.content_type().map(String::from),
            bytes: field.bytes().await.ok()?,
        });
    }
    Some(parts)
}

#[derive(Default, IntoParams)]
#[into_params(parameter_in = Query, rename_all = "camelCase")]
pub struct ImportQuery {
    /// A workbook's sheet, by name or by number from 1.
    sheet: Option<String>,
    /// The header of a column of responses. It may repeat. Left out, the file decides.
    #[param(required = false)]
    column: Vec<String>,
    /// The header of a column to keep about each person, such as a ward. It may repeat.
    #[param(required = false)]
    attribute: Vec<String>,
    /// Read the file, and store nothing.
    #[param(required = false)]
    pub dry_run: bool,
    /// Import the same file and columns once more.
    #[param(required = false)]
    pub again: bool,
}

impl ImportQuery {
    pub fn options(&self) -> Options {
        Options {
            sheet: self.sheet.clone(),
            columns: self.column.clone(),
            attributes: self.attribute.clone(),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for ImportQuery {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Query(pairs): Query<Vec<(String, String)>> = Query::from_request_parts(parts, state).await?;
        let mut query = Self::default();
        for (name, value) in pairs {
            let flag = || match value.to_lowercase().as_str() {
                "true" | "1" | "" => Ok(true),
                "false" | "0" => Ok(false),
                _ => Err(Refusal::invalid(&name, format!("`{name}` is true or false."))),
            };
            // `dry_run` must not be taken for an unknown word, and the file stored.
            match name.to_lowercase().replace(['_', '-'], "").as_str() {
                "dryrun" => query.dry_run = flag()?,
                "again" => query.again = flag()?,
                _ if value.is_empty() => {}
                "sheet" => query.sheet = Some(value),
                "column" => query.column.push(value),
                "attribute" => query.attribute.push(value),
                _ => {}
            }
        }
        Ok(query)
    }
}
