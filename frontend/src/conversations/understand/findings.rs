//! A conversation's analysis and its map, kept current.

use leptos::prelude::*;
use waggle_core::analysis::{Analysis, ResponseMap, Theme, ThemeId};
use waggle_core::conversations::ConversationEvent;

use crate::api::{self, Load};
use crate::conversations::ConversationContext;

/// The theme filter's word for responses that fit no theme.
pub const OTHER: &str = "other";
pub const NO_COMMENT: &str = "no_comment";

#[derive(Clone, Copy)]
pub struct Findings {
    pub analysis: Load<Analysis>,
    pub themes: Memo<Vec<Theme>>,
    /// It has a value only while [a map is on screen](Self::keep_map).
    pub map: Load<ResponseMap>,
    maps_shown: RwSignal<usize>,
    /// The one question that they are narrowed to, or nothing.
    pub question: RwSignal<String>,
}

impl Findings {
    pub fn open(context: ConversationContext, question: RwSignal<String>) -> Self {
        let read = move |of| {
            api::get(context.api("/analysis/changes")).query("of", of).query("question", &question.read())
        };
        let maps_shown = RwSignal::new(0);
        let map = Load::<ResponseMap>::new(move || (maps_shown.get() > 0).then(|| read("map"))).by_changes();
        let apply = move |analysis: Load<Analysis>, event| match event {
            ConversationEvent::AnalysisProgress { progress } => {
                analysis.update(|shown| shown.progress = Some(progress))
            }
            ConversationEvent::ResponseRemoved { response_id } => {
                map.update(|map| map.points.retain(|point| point.id != response_id));
                analysis.reload();
            }
            ConversationEvent::AnalysisUpdated | ConversationEvent::ResponsesChanged => analysis.reload(),
            _ => {}
        };
        let analysis = Load::new(move || Some(read("analysis"))).by_changes().follow(context.scope(), apply);
        let themes =
            Memo::new(move |_| analysis.with(|analysis| analysis.themes.clone()).unwrap_or_default());
        // Most runs follow feedback and leave the themes alone. The map is read only when they change.
        let shape = Memo::new(move |_| analysis.with(|analysis| (themes.get(), analysis.other)));
        Effect::new(move |seen: Option<bool>| {
            let known = shape.read().is_some();
            if seen == Some(true) {
                untrack(|| map.reload());
            }
            known
        });
        Self { analysis, themes, map, maps_shown, question }
    }

    /// For as long as the calling view is there.
    pub fn keep_map(self) {
        *self.maps_shown.write() += 1;
        on_cleanup(move || _ = self.maps_shown.try_update(|count| *count -= 1));
    }

    /// A part of the analysis, which tells its readers only when that part changes.
    pub fn part<T: Default + PartialEq + Send + Sync + 'static>(self, pick: fn(&Analysis) -> T) -> Memo<T> {
        Memo::new(move |_| self.analysis.with(pick).unwrap_or_default())
    }

    /// The theme that has this id, or a subtheme with it.
    pub fn theme_of(self, id: ThemeId) -> Option<Theme> {
        let holds =
            |theme: &&Theme| theme.id == id || theme.subthemes.iter().any(|subtheme| subtheme.id == id);
        self.themes.read().iter().find(holds).cloned()
    }

    /// The id and name of each theme, followed by its subthemes, for a drop-down.
    pub fn options(self) -> Vec<(String, String)> {
        let mut options = Vec::new();
        for theme in self.themes.read().iter() {
            options.push((theme.id.to_string(), theme.name.clone()));
            options.extend(
                theme.subthemes.iter().map(|sub| (sub.id.to_string(), format!("\u{2003}{}", sub.name))),
            );
        }
        options
    }
}
