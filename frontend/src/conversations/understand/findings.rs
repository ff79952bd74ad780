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
    pub map: Load<ResponseMap>,
    /// The one question that they are narrowed to, or nothing.
    pub question: RwSignal<String>,
}

impl Findings {
    pub fn open(context: ConversationContext, question: RwSignal<String>) -> Self {
        let read = move |path| move || Some(api::get(context.api(path)).query("question", &question.read()));
        let map = Load::<ResponseMap>::new(read("/analysis/map"));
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
        let analysis = Load::new(read("/analysis")).follow(context.scope(), apply);
        let themes =
            Memo::new(move |_| analysis.with(|analysis| analysis.themes.clone()).unwrap_or_default());
        // Most runs follow feedback and leave the themes alone. The map is large, so it is read only when they change.
        let shape = Memo::new(move |_| analysis.with(|analysis| (themes.get(), analysis.other)));
        Effect::new(move |seen: Option<bool>| {
            let known = shape.read().is_some();
            if seen == Some(true) {
                untrack(|| map.reload());
            }
            known
        });
        Self { analysis, themes, map, question }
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
