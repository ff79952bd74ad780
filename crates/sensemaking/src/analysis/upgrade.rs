//! Themes that were stored as one document with their corrections become found themes and an edit of the book.

use std::collections::BTreeMap;

use serde::Deserialize;
use waggle_analysis::{
    coding::Code,
    themes::{Author, Found, Name, Section, Themes},
};
use waggle_core::{
    analysis::{Method, ThemeId},
    ids::{ConversationId, ResponseId},
};
use waggle_db::sql;
use waggle_platform::{App, Result};

use super::store::{self, SavedPart, ThemesPart};
use crate::coding::{self, Action, Plan};

#[derive(Deserialize)]
struct Document<T> {
    input: Vec<u8>,
    setting: String,
    #[serde(default)]
    stands_in: bool,
    method: Option<(Method, String)>,
    themes: T,
}

#[derive(Deserialize)]
struct Pins {
    last_id: ThemeId,
    places: Vec<Pin>,
}

#[derive(Deserialize)]
struct Pin {
    id: ResponseId,
    subtheme: Option<ThemeId>,
    pinned: bool,
    /// Zero for a response that was moved.
    typicality: f32,
}

pub async fn upgrade(app: &App) -> Result<()> {
    let next = "SELECT conversation_id, body FROM analysis_parts WHERE part = 'themes' LIMIT 1";
    loop {
        let row: Option<(ConversationId, String)> = sql!(next).optional(&mut app.db.read().await?).await?;
        let Some((id, body)) = row else { return Ok(()) };
        let (part, plan) = convert(&body)?;
        let revised = SavedPart::<ThemesPart>::default().revise(part)?;
        let mut tx = app.db.write().await?;
        // Another server may be starting too.
        if sql!("DELETE FROM analysis_parts WHERE conversation_id = $1 AND part = 'themes'", id)
            .run(&mut tx)
            .await?
            == 1
        {
            revised.write(&mut tx, id).await?;
            if !plan.codes.is_empty() || !plan.placements.is_empty() {
                coding::store::write(&mut tx, id, (1, uuid::Uuid::new_v4(), None), &plan).await?;
                // They were corrected across all questions.
                store::set_pooled(&mut tx, id, true).await?;
            }
        }
        tx.commit().await?;
    }
}

fn convert(body: &str) -> Result<(ThemesPart, Plan)> {
    let Document::<Themes> { input, setting, stands_in, method, mut themes } = serde_json::from_str(body)?;
    let Pins { last_id, mut places } = serde_json::from_str::<Document<Pins>>(body)?.themes;
    places.retain(|place| place.pinned);
    let mut codes = BTreeMap::new();
    let typed = |id, name: &mut Name| {
        (name.author == Author::Facilitator).then(|| std::mem::replace(name, Name::missing(id)).text)
    };
    for theme in &mut themes.themes {
        let (color, before) = (theme.color, codes.len());
        for subtheme in &mut theme.subthemes {
            let name = typed(subtheme.id, &mut subtheme.name);
            if name.is_some() || places.iter().any(|place| place.subtheme == Some(subtheme.id)) {
                codes.insert(
                    subtheme.id,
                    Code { name, color, parent: Some(theme.id), is_found_subtheme: true, ..Code::default() },
                );
            }
        }
        let name = typed(theme.id, &mut theme.name);
        if name.is_some() || codes.len() > before {
            codes.insert(theme.id, Code { name, color, ..Code::default() });
        }
    }
    let placements = places
        .iter()
        .map(|place| (place.id, (place.typicality != 0.0).then_some(0), place.subtheme))
        .collect();
    // The next run starts afresh, from points.
    themes.model = None;
    let found = Found { sections: vec![Section { question: None, themes }], last_id };
    let plan = Plan { codes, placements, ..Plan::new(Action::Earlier) };
    Ok((ThemesPart { input, setting, stands_in, method, found }, plan))
}
