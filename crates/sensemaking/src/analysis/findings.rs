//! The stored result as it may be shown now. Every reply is made from it, so a hidden response is in none.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use waggle_analysis::{
    coding::{Book, Coding, turn},
    themes::{Author, Found, MIN_RESPONSES},
};
use waggle_conversations::responses;
use waggle_core::{
    Timestamp,
    agreement::{self, Support},
    analysis::ThemeId,
    coding::Coded,
    ids::{ConversationId, ResponseId},
    live::Scope,
};
use waggle_db::{Conn, MOST_VALUES};
use waggle_platform::{App, Result, live};

use super::{
    Memory, breakdown, off_thread,
    store::{self, GuessesPart, Opinions, OpinionsPart, Quoted, SavedPart, ThemesPart, Visible},
    tally::{Sources, Tally},
};
use crate::coding::{self, questions::Statements};

/// How many offered codes are shown, and how many points of each.
pub const OFFERS: usize = 12;
pub const QUOTES: usize = 3;

pub struct Findings {
    pub(super) seq: i64,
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
    /// The responses whose words an analysis may hold.
    pub(super) texts: HashMap<ResponseId, Quoted>,
    pub(super) common_ground: Vec<ResponseId>,
    pub(super) attributes: Vec<String>,
    pub(super) updated_at: Option<Timestamp>,
    pub(super) stored: Arc<SavedPart<ThemesPart>>,
    pub guessed: Arc<SavedPart<GuessesPart>>,
    pub(super) feedback: Arc<SavedPart<OpinionsPart>>,
}

impl Findings {
    /// `conn` must be a snapshot. Whatever changes a result or hides a response is an event, so `seq` dates them.
    pub async fn read(app: &App, conn: &mut Conn, id: ConversationId) -> Result<Arc<Self>> {
        let seq = live::seq(conn, Scope::Conversation(id)).await?;
        let slot = app.state::<Memory>().of(id);
        let mut kept = slot.findings.lock().await;
        if let Some(fresh) = kept.as_ref().filter(|kept| kept.seq >= seq) {
            return Ok(fresh.clone());
        }
        let findings = Arc::new(Self::build(conn, id, seq, kept.as_deref()).await?);
        *slot.latest() = Some(findings.clone());
        Ok(kept.insert(findings).clone())
    }

    /// Whatever this server read last, at once. It may hold responses that have been hidden since.
    pub fn latest(app: &App, id: ConversationId) -> Option<Arc<Self>> {
        app.state::<Memory>().of(id).latest().clone()
    }

    async fn build(conn: &mut Conn, id: ConversationId, seq: i64, older: Option<&Self>) -> Result<Self> {
        let stored = SavedPart::<ThemesPart>::read(conn, id, older.map(|older| &older.stored)).await?;
        let guessed = SavedPart::<GuessesPart>::read(conn, id, older.map(|older| &older.guessed)).await?;
        let feedback = SavedPart::<OpinionsPart>::read(conn, id, older.map(|older| &older.feedback)).await?;
        let (visible, statements) = (store::visible(conn, id).await?, Statements::read(conn, id).await?);
        let book = coding::store::book(conn, id, &statements).await?;
        // A response that is edited takes its words out of names here at once, and out of the stored ones with the next run.
        let sources: Vec<_> = stored
            .found
            .names()
            .flat_map(|(_, name)| name.sources.clone())
            .chain(book.codes.values().filter_map(|code| code.source))
            .collect();
        let texts: HashMap<_, _> =
            store::quoted(conn, id, &sources).await?.into_iter().map(|row| (row.id, row)).collect();
        let attributes =
            breakdown::attributes(conn, id).await?.iter().map(|one| one.name().to_owned()).collect();
        let (updated_at, common_ground) =
            (store::row(conn, id).await?.updated_at, common_ground(conn, feedback.opinions.as_ref()).await?);
        let mut findings = off_thread(move || {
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
                seq,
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
                texts,
                common_ground,
                attributes,
                updated_at,
                stored,
                guessed,
                feedback,
            }
        })
        .await?;
        let quoted = store::quoted(conn, id, &findings.quoted()).await?;
        findings.texts.extend(quoted.into_iter().map(|row| (row.id, row)));
        Ok(findings)
    }

    fn quoted(&self) -> Vec<ResponseId> {
        let mut ids: HashSet<ResponseId> = self.common_ground.iter().copied().collect();
        for tally in self.tallies.iter().chain([&self.whole]) {
            ids.extend(tally.all().flat_map(|theme| theme.typical.iter().take(QUOTES)).map(|(id, _)| *id));
            ids.extend(tally.campaigns.iter().map(|(id, _)| *id));
        }
        ids.extend(self.offers.iter().flat_map(|&offer| self.typical_of_offer(offer)).map(|(id, _)| id));
        let groups = self.opinions().into_iter().flat_map(|opinions| &opinions.groups);
        ids.extend(groups.flat_map(|group| &group.representatives).map(|shown| shown.statement));
        ids.into_iter().collect()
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

    /// `None` until someone has given feedback. It may still hold the ids of responses that were hidden since.
    pub fn opinions(&self) -> Option<&Opinions> {
        self.feedback.opinions.as_ref()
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

async fn common_ground(conn: &mut Conn, opinions: Option<&Opinions>) -> Result<Vec<ResponseId>> {
    let Some(opinions) = opinions else { return Ok(Vec::new()) };
    let mut statements = Vec::new();
    for ids in opinions.statements.iter().map(|figures| figures.id).collect::<Vec<_>>().chunks(MOST_VALUES) {
        statements.extend(responses::counts(conn, ids).await?.into_iter().filter_map(|row| {
            let figures = opinions.statement(&row.response_id)?;
            let by_group = figures.by_group.iter().map(|&(_, counts)| counts).collect();
            Some(Support {
                id: figures.id,
                everyone: row.counts,
                by_group,
                small_group_objects: figures.small_group_objects,
            })
        }));
    }
    Ok(agreement::common_ground(statements))
}
