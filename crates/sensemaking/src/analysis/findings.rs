//! The stored result as it may be shown now. Every reply is made from it, so a hidden response is in none.

use std::{
    collections::{HashMap, HashSet},
    ops::Deref,
    sync::Arc,
};

use waggle_core::{
    Timestamp,
    agreement::{self, Support},
    ids::{ConversationId, ResponseId},
    live::Scope,
    responses::Counts,
};
use waggle_db::Conn;
use waggle_platform::{App, Result, live};

use super::{
    Memory,
    changes::Renderings,
    memory::Slot,
    news,
    sorted::Sorted,
    store::{self, Opinions, OpinionsPart, Quoted, SavedPart},
};

pub struct Findings {
    pub(super) seq: i64,
    sorted: Arc<Sorted>,
    /// The responses whose words an analysis may hold.
    pub(super) texts: HashMap<ResponseId, Arc<Quoted>>,
    /// Of the visible responses that have feedback.
    pub(super) counts: HashMap<ResponseId, Counts>,
    pub(super) common_ground: Vec<ResponseId>,
    pub(super) updated_at: Option<Timestamp>,
    pub(super) feedback: Arc<SavedPart<OpinionsPart>>,
    pub(super) renderings: Renderings,
}

impl Deref for Findings {
    type Target = Sorted;

    fn deref(&self) -> &Sorted {
        &self.sorted
    }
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
        let findings = Arc::new(Self::build(conn, (id, &slot), seq, kept.as_deref()).await?);
        *slot.latest() = Some(findings.clone());
        Ok(kept.insert(findings).clone())
    }

    /// Like [`read`](Self::read), but it may not know of responses that no run has placed yet. So a room full of pages
    /// shares one reading for each run. `seq` is that of `conn`.
    pub(super) async fn of_last_run(
        app: &App,
        conn: &mut Conn,
        id: ConversationId,
        seq: i64,
    ) -> Result<Arc<Self>> {
        match Self::latest(app, id).filter(|latest| !latest.whole.themes.is_empty()) {
            Some(latest) if latest.seq >= seq || news::await_a_run(conn, id, (latest.seq, seq)).await? => {
                Ok(latest)
            }
            _ => Self::read(app, conn, id).await,
        }
    }

    /// Whatever this server read last, at once. It may hold responses that have been hidden since.
    pub fn latest(app: &App, id: ConversationId) -> Option<Arc<Self>> {
        app.state::<Memory>().of(id).latest().clone()
    }

    /// It takes over from `older` what the events since then have left alone.
    async fn build(
        conn: &mut Conn,
        (id, slot): (ConversationId, &Slot),
        seq: i64,
        older: Option<&Self>,
    ) -> Result<Self> {
        let (stored, guessed) = (slot.themes.read(conn, id).await?, slot.guesses.read(conn, id).await?);
        let feedback = slot.opinions.read(conn, id).await?;
        let arrivals = match older {
            Some(older) => news::only_arrivals(conn, id, (older.seq, seq)).await?,
            None => None,
        };
        let older = older.filter(|_| arrivals.is_some());
        let is_sorted = |older: &&Self| {
            let revisions = (older.stored.revision, older.guessed.revision);
            revisions == (stored.revision, guessed.revision) && arrivals.as_ref().is_some_and(Vec::is_empty)
        };
        let sorted = match older.filter(is_sorted) {
            Some(older) => older.sorted.clone(),
            None => Arc::new(Sorted::build(conn, id, stored, guessed).await?),
        };
        let counts = match feedback.opinions {
            Some(_) => store::counts(conn, id).await?.into_iter().map(|row| (row.id, row.counts)).collect(),
            None => HashMap::new(),
        };
        let common_ground =
            feedback.opinions.as_ref().map(|all| common_ground(all, &counts)).unwrap_or_default();

        let mut quoted: HashSet<_> =
            sorted.quoted().into_iter().chain(common_ground.iter().copied()).collect();
        for group in feedback.opinions.iter().flat_map(|opinions| &opinions.groups) {
            quoted.extend(group.representatives.iter().map(|shown| shown.statement));
        }
        let mut texts: HashMap<_, _> =
            quoted.iter().filter_map(|id| Some((*id, older?.texts.get(id)?.clone()))).collect();
        let lacking = Vec::from_iter(quoted.into_iter().filter(|id| !texts.contains_key(id)));
        texts.extend(store::quoted(conn, id, &lacking).await?.into_iter().map(|row| (row.id, Arc::new(row))));
        let (updated_at, renderings) = (store::row(conn, id).await?.updated_at, Renderings::default());
        Ok(Self { seq, sorted, texts, counts, common_ground, updated_at, feedback, renderings })
    }

    /// `None` until someone has given feedback. It may still hold the ids of responses that were hidden since.
    pub fn opinions(&self) -> Option<&Opinions> {
        self.feedback.opinions.as_ref()
    }
}

fn common_ground(opinions: &Opinions, counts: &HashMap<ResponseId, Counts>) -> Vec<ResponseId> {
    let supported = opinions.statements.iter().filter_map(|figures| {
        Some(Support {
            id: figures.id,
            everyone: *counts.get(&figures.id)?,
            by_group: figures.by_group.iter().map(|&(_, counts)| counts).collect(),
            small_group_objects: figures.small_group_objects,
        })
    });
    agreement::common_ground(supported)
}
