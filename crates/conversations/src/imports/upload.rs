//! An import's request: its files, as a raw body or as multipart fields.

use std::time::Duration;

use axum::{
    body::Bytes,
    extract::{DefaultBodyLimit, FromRequest, Multipart, Request},
    http::{
        HeaderMap,
        header::{CONTENT_LENGTH, CONTENT_TYPE},
    },
};
use tokio::sync::{Semaphore, SemaphorePermit};
use waggle_core::{ErrorCode, Refusal, limits, phrase, text};
use waggle_files::{File, too_many_bytes};
use waggle_platform::{Error, Result, http::read_body};

/// Room for the boundaries and headers of a multipart body.
const ENVELOPE_BYTES: usize = 64 << 10;
const MOST_FIELDS: usize = 16;
/// A body of up to this size waits for no other.
const SMALL_BYTES: usize = 2 << 20;
/// How long a large one may take to arrive, since others wait behind it.
const PATIENCE: Duration = Duration::from_secs(15 * 60);

/// A large file takes several times its size in memory, so only one at a time is taken in, read and stored.
pub struct Turn {
    _permit: Option<SemaphorePermit<'static>>,
}

impl Turn {
    /// One that is declared to be over `limit` is refused at once, and so does not wait.
    async fn take(headers: &HeaderMap, limit: usize) -> Result<Self> {
        static LARGE: Semaphore = Semaphore::const_new(1);
        let declared = headers.get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
        let is_large = declared.is_none_or(|bytes: usize| (SMALL_BYTES..=limit).contains(&bytes));
        Ok(Self {
            _permit: if is_large { Some(LARGE.acquire().await.map_err(Error::internal)?) } else { None },
        })
    }
}

struct Part {
    field: String,
    name: Option<String>,
    media_type: Option<String>,
    bytes: Bytes,
}

/// A raw body counts as the field `file`.
pub struct Upload(Vec<Part>, Turn);

impl Upload {
    /// Lets go of the bytes.
    pub fn into_turn(self) -> Turn {
        self.1
    }

    pub fn check_fields(&self, known: &[&str]) -> Result<(), Refusal> {
        let Some(unknown) = self.0.iter().find(|part| !known.contains(&part.field.as_str())) else {
            return Ok(());
        };
        let (field, known) = (text::shortened(&unknown.field, limits::NAME), known.join("`, `"));
        Err(Refusal::invalid(&field, phrase!("upload-field-unknown", field = field, known = known)))
    }

    fn part(&self, field: &str) -> Option<&Part> {
        self.0.iter().find(|part| part.field == field)
    }

    pub fn file(&self, field: &str) -> Result<File<'_>, Refusal> {
        if self.0.iter().filter(|part| part.field == field).count() > 1 {
            return Err(Refusal::invalid(field, phrase!("upload-several-files", field = field)));
        }
        let missing = || Refusal::invalid(field, phrase!("upload-missing", field = field));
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
        let (turn, too_large) = (Turn::take(request.headers(), limit).await?, too_many_bytes().phrase);
        let body = tokio::time::timeout(PATIENCE, read_body(request, limit, too_large)).await;
        let too_slow = |_| ErrorCode::InvalidInput.because(phrase!("upload-too-slow"));
        let bytes = Bytes::from(body.map_err(too_slow)??);
        let Some(kind) = multipart else {
            return Ok(Self(vec![Part { field: "file".into(), name: None, media_type, bytes }], turn));
        };
        let unreadable = || ErrorCode::InvalidInput.because(phrase!("upload-unreadable"));
        Ok(Self(parts(kind, bytes).await.ok_or_else(unreadable)?, turn))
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
