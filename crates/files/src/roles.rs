//! What each column is read as: what a person says, or else what its header does.

use waggle_core::{Refusal, imports::ColumnRole, limits, phrase};

use crate::{
    columns::Candidates,
    headers,
    responses::Options,
    table::{Field, Table},
};

/// The first of these headers that a file has gives its column the role.
const BY_HEADER: [(ColumnRole, &[&str]); 5] = [
    (ColumnRole::Person, &headers::PERSON),
    (ColumnRole::RowId, &["id"]),
    (ColumnRole::Tag, &["tag"]),
    (ColumnRole::Anonymous, &["anonymous"]),
    (ColumnRole::Moderated, &["moderated"]),
];

/// A column may have two, as a tag that is also kept as an attribute has.
#[derive(Default)]
pub struct Roles(Vec<(ColumnRole, Field)>);

impl Roles {
    pub fn of(table: &Table<'_>, options: &Options, candidates: &Candidates) -> Result<Self, Refusal> {
        let mut roles = Self::default();
        for (role, header) in options.named() {
            let field = table.field(header).ok_or_else(|| {
                let all: Vec<_> = table.fields.iter().map(|field| &field.header).collect();
                let sentence =
                    phrase!("file-no-such-column", header = header, columns = headers::listed(&all));
                Refusal::invalid(role.as_str(), sentence)
            })?;
            roles.give(role, field)?;
        }
        if options.columns.is_empty() && candidates.obvious {
            let open: Vec<_> =
                candidates.fields.iter().filter(|field| !roles.has(ColumnRole::Ignored, field)).collect();
            roles.0.extend(open.into_iter().map(|field| (ColumnRole::Responses, field.clone())));
        }
        for (role, names) in BY_HEADER {
            let is_free = |field: &&Field| roles.of_field(field).all(|role| role == ColumnRole::Attribute);
            // "Respondent" may also be a kind, such as "Resident", and a kind is not one person.
            let fits = |field: &&Field| role != ColumnRole::Person || holds_ids(table, field);
            let found = names.iter().filter_map(|name| table.field(name)).filter(is_free).find(fits);
            if let Some(field) = found.filter(|_| roles.one(role).is_none()) {
                roles.0.push((role, field.clone()));
            }
        }
        Ok(roles)
    }

    fn give(&mut self, role: ColumnRole, field: &Field) -> Result<(), Refusal> {
        if self.has(role, field) {
            return Ok(());
        }
        if role == ColumnRole::Attribute && self.all(role).len() == limits::IMPORT_ATTRIBUTES {
            let sentence = phrase!("import-attribute-count", limit = limits::IMPORT_ATTRIBUTES);
            return Err(Refusal::invalid(role.as_str(), sentence));
        }
        self.0.push((role, field.clone()));
        Ok(())
    }

    fn of_field(&self, field: &Field) -> impl Iterator<Item = ColumnRole> {
        self.0.iter().filter(move |(_, other)| other.column() == field.column()).map(|&(role, _)| role)
    }

    pub fn has(&self, role: ColumnRole, field: &Field) -> bool {
        self.of_field(field).any(|held| held == role)
    }

    /// The role that a preview shows.
    pub fn chief(&self, field: &Field) -> ColumnRole {
        self.of_field(field).min().unwrap_or(ColumnRole::Ignored)
    }

    pub fn all(&self, role: ColumnRole) -> Vec<Field> {
        self.0.iter().filter(|(held, _)| *held == role).map(|(_, field)| field.clone()).collect()
    }

    pub fn one(&self, role: ColumnRole) -> Option<Field> {
        self.all(role).pop()
    }
}

fn holds_ids(table: &Table<'_>, field: &Field) -> bool {
    let ids: Vec<_> =
        table.start.iter().take(50).map(|row| field.value(row)).filter(|id| !id.is_empty()).collect();
    !ids.is_empty() && ids.iter().all(|id| id.contains(char::is_numeric))
}
