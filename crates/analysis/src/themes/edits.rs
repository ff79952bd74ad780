//! A facilitator's corrections. Each pins the responses that it concerns, so later runs keep it.

use waggle_core::ids::ResponseId;

use super::{Author, Name, Place, ThemeId, Themes};

#[derive(Debug, PartialEq, Eq)]
pub enum EditError {
    UnknownTheme(ThemeId),
    UnknownResponse,
    NameTaken,
    NotAPair,
}

impl Themes {
    /// Each edit is made whole or not at all.
    pub fn rename(&mut self, id: ThemeId, text: String) -> Result<(), EditError> {
        self.require(id)?;
        if !self.set_name(id, Name { text, author: Author::Facilitator, ..Name::missing(id) }) {
            return Err(EditError::NameTaken);
        }
        self.pin(id);
        Ok(())
    }

    /// Takes a chat model's name, written from `sources`, unless it is in use or a person chose one.
    pub fn suggest_name(&mut self, id: ThemeId, text: String, sources: Vec<ResponseId>) {
        let size = self.name(id).filter(|name| name.author != Author::Facilitator).map(|name| name.size);
        if let Some(size) = size {
            self.set_name(id, Name { text, author: Author::ChatModel, sources, size });
        }
    }

    pub fn merge(&mut self, from: ThemeId, into: ThemeId) -> Result<(), EditError> {
        self.require(from).and(self.require(into))?;
        let position = |id| self.themes.iter().position(|theme| theme.id == id);
        match (position(from), position(into)) {
            (Some(from), Some(into)) if from != into => {
                let subthemes = std::mem::take(&mut self.themes[from].subthemes);
                self.themes[into].subthemes.extend(subthemes);
            }
            (None, None) if from != into => {
                self.places_under(from).for_each(|place| place.subtheme = Some(into));
            }
            _ => return Err(EditError::NotAPair),
        }
        self.pin(into);
        self.drop_empty();
        Ok(())
    }

    /// Moved to a theme, a response joins the subtheme of its nearest member on the map.
    pub fn move_to(&mut self, responses: &[ResponseId], to: Option<ThemeId>) -> Result<(), EditError> {
        to.map(|id| self.require(id)).transpose()?;
        let positions: Option<Vec<usize>> = responses.iter().map(|id| self.position(id)).collect();
        let members: Vec<_> = to.into_iter().flat_map(|id| self.members(id)).collect();
        for at in positions.ok_or(EditError::UnknownResponse)? {
            let place = &mut self.places[at];
            let distance =
                |point: &[f32; 2]| (point[0] - place.point[0]).powi(2) + (point[1] - place.point[1]).powi(2);
            let nearest = members.iter().min_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0)));
            (place.subtheme, place.pinned) = (nearest.and_then(|member| member.1), true);
            place.typicality = 0.0;
        }
        to.into_iter().for_each(|id| self.pin(id));
        self.drop_empty();
        Ok(())
    }

    fn require(&self, id: ThemeId) -> Result<(), EditError> {
        self.name(id).map(drop).ok_or(EditError::UnknownTheme(id))
    }

    fn members(&mut self, id: ThemeId) -> Vec<([f32; 2], Option<ThemeId>)> {
        self.places_under(id).map(|place| (place.point, place.subtheme)).collect()
    }

    fn pin(&mut self, id: ThemeId) {
        self.places_under(id).for_each(|place| place.pinned = true);
    }

    fn places_under(&mut self, id: ThemeId) -> impl Iterator<Item = &mut Place> {
        let subthemes = self.subthemes_under(id);
        self.places.iter_mut().filter(move |place| place.subtheme.is_some_and(|id| subthemes.contains(&id)))
    }
}
