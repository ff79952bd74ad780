//! The half of the findings that feedback leaves alone: the themes, under what people have decided.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use waggle_analysis::{
    coding::{Book, Coding, turn},
    themes::{Author, Found, MIN_RESPONSES},
};
use waggle_core::{
    analysis::ThemeId,
    coding::Coded,
    ids::{ConversationId, ResponseId},
};
use waggle_db::Conn;
use waggle_platform::Result;

use super::{
    breakdown, off_thread,
    store::{self, GuessesPart, SavedPart, ThemesPart, Visible},
    tally::{Sources, Tally},
};
use crate::coding::{self, questions::Statements};

/// How many offered codes are shown, and how many points of each.
pub const OFFERS: usize = 12;
pub const QUOTES: usize = 3;

pub struct Sorted {
    /// Of visible responses only.
    pub found: Found,
    pub book: Book,
    pub coding: Coding,
    pub statements: Statements,
    pub whole: Tally,
    /// In order of arrival. `None` is the responses that answer no question.
    pub questions: Vec<Option<String>>,
    /// One for each question, if there are several.
    pub(super) tallies: Vec<Tally>,
    /// The largest first.
    pub offers: Vec<ThemeId>,
    /// Oldest first. The newest may not be in the themes yet.
    pub visible: Vec<Visible>,
    /// Places in `visible`, in the order in which a sample takes them.
    pub turns: Vec<usize>,
    pub(super) attributes: Vec<String>,
    pub(super) stored: Arc<SavedPart<ThemesPart>>,
    pub guessed: Arc<SavedPart<GuessesPart>>,
}

impl Sorted {
    pub(super) async fn build(
        conn: &mut Conn,
        id: ConversationId,
        stored: Arc<SavedPart<ThemesPart>>,
        guessed: Arc<SavedPart<GuessesPart>>,
    ) -> Result<Self> {
        let (visible, statements) = (store::visible(conn, id).await?, Statements::read(conn, id).await?);
        let book = coding::store::book(conn, id, &statements).await?;
        // A response that is edited takes its words out of names here at once, and out of the stored ones with the next run.
        let sources = Vec::from_iter(stored.found.names().flat_map(|(_, name)| name.sources.clone()));
        let texts: HashMap<_, _> =
            store::quoted(conn, id, &sources).await?.into_iter().map(|row| (row.id, row)).collect();
        let attributes =
            breakdown::attributes(conn, id).await?.iter().map(|one| one.name().to_owned()).collect();
        off_thread(move || {
            let (ids, mut found): (HashSet<_>, _) =
                (visible.iter().map(|row| row.id).collect(), stored.found.clone());
            for themes in found.themes_mut() {
                themes.retain(|id| ids.len() >= MIN_RESPONSES && ids.contains(id));
                themes
                    .keep_names(|id| texts.get(id).is_some_and(|row| stored.found.has_read(*id, &row.text)));
            }
            let coding = Coding::new(&found, &book, &guessed.guesses);
            let sources = Sources {
                found: &found,
                book: &book,
                guesses: &guessed.guesses,
                coding: &coding,
                statements: &statements,
            };
            let mut seen = HashSet::new();
            let questions: Vec<_> =
                visible.iter().map(|row| &row.question).filter(|&one| seen.insert(one)).cloned().collect();
            let tally = |question| {
                Tally::of(&sources, &Vec::from_iter(visible.iter().filter(|row| &row.question == question)))
            };
            let tallies = questions.iter().filter(|_| questions.len() > 1).map(tally).collect();
            let whole = Tally::of(&sources, &Vec::from_iter(&visible));
            let mut offers: Vec<_> = coding.offers.keys().copied().collect();
            offers.sort_by_key(|id| std::cmp::Reverse(coding.offers[id].len()));
            offers.truncate(OFFERS);
            let mut turns: Vec<usize> = (0..visible.len()).collect();
            turns.sort_by_cached_key(|&at| turn(visible[at].id));
            Self {
                found,
                book,
                coding,
                statements,
                whole,
                questions,
                tallies,
                offers,
                visible,
                turns,
                attributes,
                stored,
                guessed,
            }
        })
        .await
    }

    /// The responses that it quotes, or has names from.
    pub(super) fn quoted(&self) -> Vec<ResponseId> {
        let mut ids = Vec::from_iter(self.found.names().flat_map(|(_, name)| name.sources.clone()));
        ids.extend(self.book.codes.values().filter_map(|code| code.source));
        for tally in self.tallies.iter().chain([&self.whole]) {
            ids.extend(tally.all().flat_map(|theme| theme.typical.iter().take(QUOTES)).map(|(id, _)| *id));
            ids.extend(tally.campaigns.iter().map(|(id, _)| *id));
        }
        ids.extend(self.offers.iter().flat_map(|&offer| self.typical_of_offer(offer)).map(|(id, _)| id));
        ids
    }

    /// Whether a stored name has words from a response that is gone or changed.
    pub(super) fn withholds_a_name(&self) -> bool {
        let shown: HashMap<_, _> = self.found.names().collect();
        self.stored.found.names().any(|(id, name)| !name.sources.is_empty() && shown.get(&id) != Some(&name))
    }

    pub fn typical_of_offer(&self, offer: ThemeId) -> Vec<super::tally::Excerpt> {
        let place = |&(id, byte): &(ResponseId, usize)| {
            self.found.places_of(id).iter().find(|place| place.holds(byte))
        };
        let mut places: Vec<_> =
            self.coding.offers.get(&offer).into_iter().flatten().filter_map(place).collect();
        places.sort_by(|a, b| b.typicality.total_cmp(&a.typicality));
        places.into_iter().take(QUOTES).map(|place| (place.id, place.span.clone())).collect()
    }

    /// The responses that each name was made from, but for the names that a facilitator typed.
    pub fn name_sources(&self) -> HashMap<ThemeId, Vec<ResponseId>> {
        let made =
            self.coding.labels.iter().filter(|(_, label)| {
                label.name.author != Author::Facilitator || !label.name.sources.is_empty()
            });
        made.map(|(&id, label)| (id, label.name.sources.clone())).collect()
    }

    pub fn typed_names(&self) -> impl Iterator<Item = String> {
        self.book.codes.values().filter_map(|code| code.name.clone())
    }

    /// `None` for a response that is newer than the themes.
    pub fn coded(&self, response: ResponseId) -> Option<&Coded> {
        self.coding.responses.get(&response)
    }

    /// The codes that a response has, as a check would give them: one that is under another stands for both.
    pub fn codes(&self, response: ResponseId) -> Vec<ThemeId> {
        let mut codes = Vec::new();
        for point in self.coded(response).into_iter().flat_map(|coded| &coded.points) {
            let code = point.subtheme.into_iter().chain(point.theme).find_map(|id| self.book.code(id));
            codes.extend(code.filter(|code| !codes.contains(code)));
        }
        codes
    }
}
