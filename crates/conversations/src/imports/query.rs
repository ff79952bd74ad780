//! The options in an import's address: what a person has decided about the file.

use axum::{extract::FromRequestParts, http::request::Parts};
use utoipa::IntoParams;
use waggle_core::{Refusal, imports::ColumnRole, phrase};
use waggle_files::{HeaderAt, TextFormat, responses::Options};
use waggle_platform::{Error, Result, http::Query};

#[derive(Default, IntoParams)]
#[into_params(parameter_in = Query, rename_all = "camelCase")]
pub struct ImportQuery {
    /// A workbook's sheet, by name or by number from 1.
    sheet: Option<String>,
    /// A text file's encoding, such as `windows-1250` or `utf-16le`. A byte-order mark overrules it.
    encoding: Option<String>,
    /// `comma`, `semicolon`, `tab`, `bar`, `none`, or a punctuation mark.
    separator: Option<String>,
    /// The header's first row, as a spreadsheet numbers it, or 0 for none.
    header_row: Option<usize>,
    /// How many rows the header takes, from 1 to 3.
    header_rows: Option<usize>,
    /// The header of a column of responses. It may repeat. Left out, the file decides.
    #[param(required = false)]
    column: Vec<String>,
    /// The header of a column to keep with each response, such as a ward. It may repeat.
    #[param(required = false)]
    attribute: Vec<String>,
    /// The header of the column by which rows are one person's.
    person: Option<String>,
    /// The header of a column of ids that are kept, but join no rows.
    row_id: Option<String>,
    /// The header of the column of tags.
    tag: Option<String>,
    /// The header of the column that says whether a row is anonymous.
    anonymous: Option<String>,
    /// The header of the column in which -1 hides a row.
    moderated: Option<String>,
    /// The header of a column that is to have no role, whatever it is called. It may repeat.
    #[param(required = false)]
    ignore: Vec<String>,
    /// Read the file, and store nothing.
    #[param(required = false)]
    pub dry_run: bool,
    /// Import the same file and columns once more.
    #[param(required = false)]
    pub again: bool,
}

impl ImportQuery {
    pub fn options(&self) -> Options {
        let single = [
            (ColumnRole::Person, &self.person),
            (ColumnRole::RowId, &self.row_id),
            (ColumnRole::Tag, &self.tag),
            (ColumnRole::Anonymous, &self.anonymous),
            (ColumnRole::Moderated, &self.moderated),
        ];
        let ignored = self.ignore.iter().map(|header| (ColumnRole::Ignored, header.clone()));
        Options {
            sheet: self.sheet.clone(),
            format: TextFormat { encoding: self.encoding.clone(), separator: self.separator.clone() },
            header: HeaderAt { row: self.header_row, rows: self.header_rows },
            columns: self.column.clone(),
            attributes: self.attribute.clone(),
            roles: single
                .into_iter()
                .filter_map(|(role, header)| Some((role, header.clone()?)))
                .chain(ignored)
                .collect(),
        }
    }

    fn set(&mut self, name: &str, value: String) -> Result<(), Refusal> {
        let flag = || match value.to_lowercase().as_str() {
            "true" | "1" | "" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(Refusal::invalid(name, phrase!("field-not-boolean", name = name))),
        };
        let number =
            || value.parse().map_err(|_| Refusal::invalid(name, phrase!("import-not-a-row", name = name)));
        let once = |held: &mut Option<String>| match held.replace(value.clone()) {
            Some(_) => Err(Refusal::invalid(name, phrase!("import-role-once", role = name))),
            None => Ok(()),
        };
        match name {
            "dryRun" => self.dry_run = flag()?,
            "again" => self.again = flag()?,
            _ if value.is_empty() => {}
            "sheet" => self.sheet = Some(value),
            "encoding" => self.encoding = Some(value),
            "separator" => self.separator = Some(value),
            "headerRow" => self.header_row = Some(number()?),
            "headerRows" => self.header_rows = Some(number()?),
            "column" => self.column.push(value),
            "attribute" => self.attribute.push(value),
            "ignore" => self.ignore.push(value),
            "person" => once(&mut self.person)?,
            "rowId" => once(&mut self.row_id)?,
            "tag" => once(&mut self.tag)?,
            "anonymous" => once(&mut self.anonymous)?,
            "moderated" => once(&mut self.moderated)?,
            _ => {}
        }
        Ok(())
    }
}

impl<S: Sync> FromRequestParts<S> for ImportQuery {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Query(pairs): Query<Vec<(String, String)>> = Query::from_request_parts(parts, state).await?;
        let mut query = Self::default();
        pairs.into_iter().try_for_each(|(name, value)| query.set(&name, value))?;
        Ok(query)
    }
}
