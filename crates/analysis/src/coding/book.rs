//! What people have decided: codes, the points that they put under them, and their checks.
//!
//! Edits are numbered, and a check has the number of the last edit before it. That tells which codes it could judge.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ops::Range,
};

use waggle_core::{analysis::ThemeId, coding::Stance, ids::ResponseId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book {
    /// The edit that made a codebook. Until there is one, `codes` are corrections of found themes with the same ids.
    pub fixed_since: Option<i64>,
    /// The number of the last edit or undoing.
    pub edit: i64,
    pub codes: BTreeMap<ThemeId, Code>,
    /// The oldest first.
    pub placements: HashMap<ResponseId, Vec<Placement>>,
    pub checks: HashMap<ResponseId, Check>,
    /// Blind second checks.
    pub seconds: HashMap<ResponseId, Check>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Code {
    /// `None` leaves a found theme its found name.
    pub name: Option<String>,
    /// The response whose own words the name is, so that it goes when they do.
    pub source: Option<ResponseId>,
    pub description: Option<String>,
    pub parent: Option<ThemeId>,
    pub question: Option<String>,
    pub color: u8,
    /// It corrects a found subtheme, which nobody codes with.
    pub is_found_subtheme: bool,
    pub fate: Fate,
    pub split_from: Option<ThemeId>,
    /// The edit since which it has meant what it means.
    pub since: i64,
    /// The edits during which it was gone or meant something else, until that was undone.
    pub gaps: Vec<Range<i64>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fate {
    #[default]
    Stands,
    MergedInto(ThemeId),
    Deleted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub edit: i64,
    /// A byte of the point. `None` is the whole response.
    pub at: Option<usize>,
    /// `None` is "Other".
    pub code: Option<ThemeId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Check {
    pub edit: i64,
    /// That of the response's first check.
    pub first_edit: i64,
    pub codes: Vec<ThemeId>,
    pub stance: Option<Stance>,
}

impl Code {
    pub fn applies_to(&self, question: Option<&str>) -> bool {
        self.question.is_none() || self.question.as_deref() == question
    }
}

impl Book {
    /// What an id has become through merges. `None` if it was deleted. An unknown id stays as it is.
    pub fn standing(&self, mut id: ThemeId) -> Option<ThemeId> {
        for _ in 0..=self.codes.len() {
            match self.codes.get(&id).map(|code| code.fate) {
                Some(Fate::MergedInto(other)) => id = other,
                Some(Fate::Deleted) => return None,
                Some(Fate::Stands) | None => return Some(id),
            }
        }
        None
    }

    /// Like [`Self::standing`], for what must be a code of the codebook.
    pub fn code(&self, id: ThemeId) -> Option<ThemeId> {
        self.standing(id).filter(|id| {
            self.fixed_since.is_some() && self.codes.get(id).is_some_and(|code| !code.is_found_subtheme)
        })
    }

    /// The codes that people code with. Empty without a codebook.
    pub fn in_use(&self) -> impl Iterator<Item = (ThemeId, &Code)> {
        self.codes.iter().map(|(&id, code)| (id, code)).filter(|&(id, _)| self.code(id) == Some(id))
    }

    pub fn parent(&self, id: ThemeId) -> Option<ThemeId> {
        self.standing(self.codes.get(&id)?.parent?).filter(|&parent| parent != id)
    }

    /// Whether `code` is `id`, or is under it, by now.
    pub fn counts_as(&self, code: ThemeId, id: ThemeId) -> bool {
        self.code(code).is_some_and(|code| code == id || self.parent(code) == Some(id))
    }

    /// The edits during which a check could not judge this code, or what has been merged into it.
    pub fn unjudged(&self, id: ThemeId) -> Vec<Range<i64>> {
        let parts = self.codes.iter().filter(|&(&part, _)| self.code(part) == Some(id));
        parts.flat_map(|(_, code)| code.gaps.iter().cloned().chain(Some(0..code.since))).collect()
    }

    /// A check from before the codebook holds only a stance.
    pub fn check(&self, response: ResponseId) -> Option<&Check> {
        self.checks.get(&response).filter(|check| self.fixed_since.is_some_and(|since| check.edit >= since))
    }

    pub fn placements(&self, response: ResponseId) -> &[Placement] {
        self.placements.get(&response).map_or(&[], Vec::as_slice)
    }

    /// The codes that a person gave this response, by a check or by moving it, as later edits have left them.
    pub fn judgment(&self, response: ResponseId) -> Option<BTreeSet<ThemeId>> {
        let (check, placements) = (self.check(response), self.placements(response));
        let moved = placements
            .iter()
            .rfind(|one| one.at.is_none() && check.is_none_or(|check| one.edit > check.edit));
        let (given, edit) = match moved {
            Some(moved) => (moved.code.as_slice(), moved.edit),
            None => (&check?.codes[..], check?.edit),
        };
        let code = |id| self.code(id).or_else(|| self.code(self.parent(self.standing(id)?)?));
        let mut codes: BTreeSet<_> = given.iter().filter_map(|&id| code(id)).collect();
        let mut held = codes.clone();
        for split in placements.iter().filter(|one| one.edit > edit).filter_map(|one| one.code) {
            let origin = self.codes.get(&split).and_then(|code| self.code(code.split_from?));
            if let Some(origin) = origin.filter(|origin| held.contains(origin)) {
                held.extend(self.code(split));
                codes.extend(self.code(split));
                codes.retain(|&id| id != origin || self.placed(response).contains(&origin));
            }
        }
        Some(codes)
    }

    /// The codes that this response's points were last put under.
    pub fn placed(&self, response: ResponseId) -> BTreeSet<ThemeId> {
        let latest: BTreeMap<_, _> = self.placements(response).iter().map(|one| (one.at, one.code)).collect();
        latest.into_values().filter_map(|code| self.code(code?)).collect()
    }
}
