//! An uploaded file, and what it says it is.

/// An uploaded file. Its content decides how it is read; its name and type settle only what the content leaves open.
#[derive(Debug, Clone, Copy, Default)]
pub struct File<'a> {
    pub bytes: &'a [u8],
    pub name: Option<&'a str>,
    pub media_type: Option<&'a str>,
}

impl<'a> File<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, ..Self::default() }
    }

    pub(super) fn claim(&self) -> Claim {
        let extension = self.name.and_then(|name| name.rsplit_once('.')).map(|(_, end)| end.to_lowercase());
        let media_type = self.media_type.unwrap_or_default();
        match extension.as_deref() {
            Some("csv" | "tsv") => Claim::Table,
            Some("txt" | "md") => Claim::Lines,
            _ if media_type.contains("csv") || media_type.contains("tab-separated") => Claim::Table,
            _ if media_type.starts_with("text/plain") => Claim::Lines,
            _ => Claim::Nothing,
        }
    }
}

/// What a file says it is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Claim {
    Table,
    Lines,
    Nothing,
}
