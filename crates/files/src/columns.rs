//! Which columns hold the responses: those asked for, the one with a known header, or the only one of free text.

use serde_json::json;
use waggle_core::{
    ErrorCode, Refusal,
    imports::{Column, FileLayout},
    phrase, text,
};

use crate::{
    headers,
    profile::Profile,
    source::Origin,
    table::{Field, Table},
};

/// A picker shows this many columns at most, and only they are candidates.
const OFFERED: usize = 1_000;

pub struct Choice {
    pub layout: FileLayout,
    /// The one column to read if none is asked for.
    obvious: Option<Field>,
}

impl Choice {
    pub fn new(table: &Table<'_>, origin: &Origin) -> Self {
        let offered = &table.fields[..table.fields.len().min(OFFERED)];
        let values = |field: &Field| table.start.iter().map(|row| field.value(row)).collect::<Vec<_>>();
        let profiles: Vec<_> = offered
            .iter()
            .filter(|field| !field.is_tick_boxes())
            .map(|field| (field, Profile::of(values(field).iter())))
            .collect();
        let (candidates, sure) = candidates(&profiles);
        let column = |field: &Field| {
            let filled = values(field).into_iter().filter(|value| !value.is_empty());
            Column {
                header: field.header.clone(),
                sample: filled.take(3).map(|value| text::shortened(&value, 200)).collect(),
            }
        };
        let layout = FileLayout {
            sheets: origin.sheets.clone(),
            sheet: origin.sheet.clone(),
            candidates: candidates.iter().map(|field| field.header.clone()).collect(),
            headers: offered.iter().map(column).collect(),
        };
        // A survey with several open questions leaves doubt, however short the other answers are.
        let open_questions = offered.iter().filter(|field| field.answers_to(headers::OPEN_ENDED)).count();
        Self { layout, obvious: sure.filter(|_| open_questions < 2) }
    }

    /// The fields with these headers, each once. `parameter` is the option that named them.
    pub fn named(
        &self,
        table: &Table<'_>,
        parameter: &str,
        headers: &[String],
    ) -> Result<Vec<Field>, Refusal> {
        let mut fields = Vec::new();
        for header in headers {
            let field = table.field(header).ok_or_else(|| {
                let all: Vec<_> = table.fields.iter().map(|field| &field.header).collect();
                let sentence =
                    phrase!("file-no-such-column", header = header, columns = headers::listed(&all));
                let mut details = json!(self.layout);
                details["field"] = json!(parameter);
                ErrorCode::InvalidInput.because(sentence).with(details)
            })?;
            if !fields.contains(field) {
                fields.push(field.clone());
            }
        }
        Ok(fields)
    }

    pub fn obvious(&self) -> Result<Field, Refusal> {
        self.obvious.clone().ok_or_else(|| {
            let candidates = headers::listed(&self.layout.candidates);
            let sentence = phrase!("file-column-unclear", candidates = candidates);
            ErrorCode::AmbiguousColumn.because(sentence).with(json!(self.layout))
        })
    }
}

/// The columns that may hold responses, and the one that surely does.
fn candidates<'a>(profiles: &[(&'a Field, Profile)]) -> (Vec<&'a Field>, Option<Field>) {
    let those = |test: &dyn Fn(&str, &Profile) -> bool| -> Vec<&'a Field> {
        profiles
            .iter()
            .filter(|(field, profile)| test(&field.header, profile))
            .map(|&(field, _)| field)
            .collect()
    };
    let only = |fields: &[&Field]| if let [field] = fields { Some((*field).clone()) } else { None };
    let free = those(&|_, profile| profile.is_free_text());
    if profiles.iter().any(|(field, _)| headers::is_text(&field.header)) {
        // "Answer" may head a column of yes and no, beside the one with the reasons.
        let open = those(&|header, profile| headers::is_text(header) && profile.is_open());
        let named =
            those(&|header, profile| headers::is_text(header) && (free.is_empty() || !profile.is_terse()));
        return (
            those(&|header, profile| headers::is_text(header) || profile.is_free_text()),
            only(&open).or(only(&named)),
        );
    }
    if !free.is_empty() {
        let rival =
            |header: &str, profile: &Profile| free.len() == 1 && header.ends_with('?') && profile.is_varied();
        let rivals = those(&|header, profile| profile.is_free_text() || rival(header, profile));
        return (rivals.clone(), only(&rivals));
    }
    let worded = those(&|header, profile| {
        profile.has_words() && !headers::among(header, &["tag", "anonymous", "name"])
    });
    let all = those(&|_, _| true);
    let sure = only(&worded).or(only(&all));
    let open = those(&|_, profile| profile.is_open());
    ([open, worded].into_iter().find(|fields| !fields.is_empty()).unwrap_or(all), sure)
}
