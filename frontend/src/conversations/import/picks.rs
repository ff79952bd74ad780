//! What a person has decided about a file. The server decides the rest, and says so in the layout.

use waggle_core::imports::{ColumnRole, FileLayout};

use crate::api::Request;

/// An option that changes which columns there are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    Sheet,
    Encoding,
    Separator,
    HeaderRow,
    HeaderRows,
}

impl Setting {
    fn option(self) -> &'static str {
        match self {
            Self::Sheet => "sheet",
            Self::Encoding => "encoding",
            Self::Separator => "separator",
            Self::HeaderRow => "headerRow",
            Self::HeaderRows => "headerRows",
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Picks {
    settings: Vec<(Setting, String)>,
    /// By header. Once it has any, it has all the columns of responses.
    roles: Vec<(String, ColumnRole)>,
}

impl Picks {
    /// Empty while the server decides.
    pub fn setting(&self, setting: Setting) -> &str {
        self.settings.iter().find(|(held, _)| *held == setting).map_or("", |(_, value)| value)
    }

    /// The roles go, since their columns may.
    pub fn set(&mut self, setting: Setting, value: String) {
        let outdated = |held: Setting| match setting {
            Setting::Sheet => true,
            Setting::HeaderRow => matches!(held, Setting::HeaderRow | Setting::HeaderRows),
            _ => held == setting,
        };
        self.settings.retain(|&(held, _)| !outdated(held));
        self.settings.push((setting, value));
        self.roles.clear();
    }

    pub fn role(&self, header: &str, layout: &FileLayout) -> ColumnRole {
        let given = self.roles.iter().find(|(held, _)| held == header).map(|&(_, role)| role);
        let found = || layout.headers.iter().find(|column| column.header == header).map(|column| column.role);
        given.or_else(found).unwrap_or(ColumnRole::Ignored)
    }

    /// It also settles the sheet that the column is on.
    pub fn give(&mut self, header: String, role: ColumnRole, layout: &FileLayout) {
        if self.roles.is_empty() {
            if let Some(sheet) = layout.sheet.clone().filter(|_| self.setting(Setting::Sheet).is_empty()) {
                self.settings.push((Setting::Sheet, sheet));
                self.settings.retain(|(_, value)| !value.is_empty());
            }
            let found = layout.headers.iter().filter(|column| column.role == ColumnRole::Responses);
            self.roles.extend(found.map(|column| (column.header.clone(), column.role)));
        }
        for (_, held) in self.roles.iter_mut().filter(|(_, held)| *held == role && !role.repeats()) {
            *held = ColumnRole::Ignored;
        }
        self.roles.retain(|(held, _)| *held != header);
        self.roles.push((header, role));
    }

    /// No column of responses is left, and the server's guess must not come back.
    pub fn lacks_responses(&self) -> bool {
        !self.roles.is_empty() && self.roles.iter().all(|&(_, role)| role != ColumnRole::Responses)
    }

    pub fn add_to(&self, request: Request) -> Request {
        let settings = self.settings.iter().map(|(setting, value)| (setting.option(), value));
        let roles = self.roles.iter().map(|(header, role)| (role.as_str(), header));
        settings.chain(roles).fold(request, |request, (name, value)| request.query(name, value))
    }
}
