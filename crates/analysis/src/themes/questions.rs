//! Each question of a survey has its own themes, unless they are pooled.

use serde::{Deserialize, Serialize};
use waggle_core::ids::ResponseId;

use super::{Index, Input, MIN_RESPONSES, Name, Place, ThemeId, Themes, find};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub sections: Vec<Section>,
    /// Ids are never used twice.
    pub last_id: ThemeId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    /// `None` where there is only one section, and for the responses that answer no question.
    pub question: Option<String>,
    pub themes: Themes,
}

impl Found {
    /// The responses to one question must be next to each other in `input`.
    pub fn next(&self, input: &Input, pooled: bool) -> (Self, Index) {
        let by_question = input.responses.chunk_by(|a, b| a.question == b.question);
        let apart = !pooled && by_question.clone().filter(|group| group[0].question.is_some()).count() > 1;
        let enough = if input.responses.len() < MIN_RESPONSES { &[] } else { input.responses };
        let groups: Vec<_> = if apart && !enough.is_empty() { by_question.collect() } else { vec![enough] };
        let (mut last_id, mut left, none) = (self.last_id, Vec::from_iter(&self.sections), Themes::default());
        let section = |responses: &[crate::points::Response]| {
            let is_forerunner = |section: &&Section| {
                responses.iter().any(|response| !section.themes.places_of(response.id).is_empty())
            };
            let previous = left.iter().position(is_forerunner).map_or(&none, |at| &left.remove(at).themes);
            let (themes, neighbourhood) = find(&Input { responses, ..*input }, previous, &mut last_id);
            let question = responses.first().filter(|_| apart).and_then(|first| first.question.clone());
            (Section { question, themes }, neighbourhood)
        };
        let (sections, neighbourhoods) = groups.into_iter().map(section).unzip();
        (Self { sections, last_id }, Index(neighbourhoods))
    }

    pub fn themes(&self) -> impl Iterator<Item = &Themes> {
        self.sections.iter().map(|section| &section.themes)
    }

    pub fn themes_mut(&mut self) -> impl Iterator<Item = &mut Themes> {
        self.sections.iter_mut().map(|section| &mut section.themes)
    }

    pub fn names(&self) -> impl Iterator<Item = (ThemeId, &Name)> {
        self.themes().flat_map(Themes::names)
    }

    /// The model whose vectors were used.
    pub fn model(&self) -> Option<&str> {
        self.themes().next()?.model.as_deref()
    }

    pub fn places_of(&self, id: ResponseId) -> &[Place] {
        self.themes().map(|themes| themes.places_of(id)).find(|places| !places.is_empty()).unwrap_or_default()
    }

    pub fn has_read(&self, id: ResponseId, text: &str) -> bool {
        self.themes().any(|themes| themes.has_read(id, text))
    }
}
