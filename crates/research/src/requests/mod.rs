//! A started offer's request: who works on it, how it stands, and its one report.

pub mod claims;
mod report;
mod store;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use waggle_core::{
    ErrorCode, Phrase,
    accounts::UserKind,
    ids::RoomId,
    phrase,
    removal::REMOVED,
    research::{OfferId, RequestStatus, ResearchReport, ResearchRequest},
};
use waggle_db::{Conn, Tx, jobs::Lease};
use waggle_people::{accounts, hives};
use waggle_platform::{App, Error, Result, error::Found, jobs::Job, reader};
use waggle_providers::search::Search;
use waggle_rooms::rooms;

use self::store::Row;
use crate::{ResearchSettings, documents, offers};

const SET_UP: Phrase = phrase!("research-no-search");

pub(crate) async fn of_offers(
    conn: &mut Conn,
    offers: &[OfferId],
) -> Result<HashMap<OfferId, ResearchRequest>> {
    let shown = |Row { id, offer_id, status, activity, failure, document_id, .. }| {
        let [activity, failure] =
            [activity, failure].map(|stored: Option<String>| stored.map(reader::say_stored));
        (offer_id, ResearchRequest { id, status, activity, failure, document_id })
    };
    Ok(store::of_offers(conn, offers).await?.into_iter().map(shown).collect())
}

/// Records the intent, in the transaction that seals the brief. An offer can have only one.
pub(crate) async fn open(app: &App, tx: &mut Tx, offer: &offers::Row) -> Result<()> {
    let hive = rooms::load(tx, offer.room_id).await?.hive_id;
    let row = store::insert(tx, offer.id, hive).await?;
    dispatch(app, tx, offer, row).await
}

pub(crate) async fn retry(app: &App, tx: &mut Tx, offer: &offers::Row) -> Result<()> {
    match store::of_offers(tx, &[offer.id]).await?.pop() {
        Some(row) if row.status == RequestStatus::Failed => dispatch(app, tx, offer, row).await,
        Some(_) => Ok(()),
        None => Err(ErrorCode::NothingToRetry.because(phrase!("research-not-started")).into()),
    }
}

/// Research that has no report yet starts again, so that nobody goes on with the old words.
pub(crate) async fn brief_changed(app: &App, tx: &mut Tx, offer: &offers::Row) -> Result<()> {
    let unfinished = store::of_offers(tx, &[offer.id]).await?.pop().filter(|row| row.document_id.is_none());
    match unfinished {
        Some(row) if row.is_leased(tx.now()) || offer.brief() == Some(REMOVED) => {
            dispatch(app, tx, offer, row).await
        }
        _ => Ok(()),
    }
}

pub(crate) async fn lose_report(tx: &mut Tx, offer: OfferId) -> Result<()> {
    let (offer, row) = lock(tx, offer).await?;
    save(
        tx,
        &offer,
        &Row { document_id: None, ..row.at(RequestStatus::Failed, phrase!("research-report-deleted")) },
    )
    .await
}

/// No agent is handed the research of a room that is being deleted.
pub(crate) async fn close_all(tx: &mut Tx, room: RoomId) -> Result<()> {
    store::unoffer(tx, room).await
}

/// Queues the request for the server's own search, or else leaves it for an agent.
async fn dispatch(app: &App, tx: &mut Tx, offer: &offers::Row, row: Row) -> Result<()> {
    if offer.brief() == Some(REMOVED) {
        return save(tx, offer, &row.at(RequestStatus::Failed, phrase!("research-taken-back"))).await;
    }
    let row = if app.state::<ResearchSettings>().search.is_some() {
        tx.enqueue(Research(offer.id).job()?);
        row.at(RequestStatus::Queued, phrase!("research-queued"))
    } else if hives::all_members(tx, row.hive_id).await?.iter().any(|member| member.kind == UserKind::Agent) {
        row.at(RequestStatus::Queued, phrase!("research-waits-for-agent", advice = SET_UP))
    } else {
        row.at(RequestStatus::Failed, SET_UP)
    };
    save(tx, offer, &Row { claimable: true, ..row }).await
}

async fn lock(tx: &mut Tx, offer: OfferId) -> Result<(offers::Row, Row)> {
    Ok((
        offers::lock(tx, offer).await?,
        store::of_offers(tx, &[offer]).await?.pop().found(phrase!("no-request"))?,
    ))
}

async fn save(tx: &mut Tx, offer: &offers::Row, row: &Row) -> Result<()> {
    store::update(tx, row).await?;
    offers::announce(tx, offer)
}

async fn publish(
    tx: &mut Tx,
    offer: &offers::Row,
    row: Row,
    title: &str,
    report: &ResearchReport,
) -> Result<Row> {
    let document_id = Some(documents::add(tx, offer, title, report).await?);
    let row = Row {
        status: RequestStatus::Ready,
        activity: None,
        failure: None,
        claimable: false,
        document_id,
        ..row
    };
    save(tx, offer, &row).await.map(|()| row)
}

/// Does an offer's research, unless it is over or an agent holds it. It also runs when an agent's lease ends.
#[derive(Serialize, Deserialize)]
pub struct Research(OfferId);

impl Research {
    /// The offer and its request, if the work is still this job's to do.
    async fn take(&self, tx: &mut Tx) -> Result<Option<(offers::Row, Row)>> {
        let (offer, row) = lock(tx, self.0).await?;
        let under_way = matches!(row.status, RequestStatus::Queued | RequestStatus::Running);
        Ok((under_way && !row.is_leased(tx.now())).then_some((offer, row)))
    }

    /// Shows what the job is doing, and gives the sealed brief.
    async fn step(&self, app: &App, activity: Phrase) -> Result<Option<String>> {
        let mut tx = app.db.write().await?;
        let Some((offer, row)) = self.take(&mut tx).await? else { return Ok(None) };
        match app.state::<ResearchSettings>().search {
            Some(_) => save(&mut tx, &offer, &row.at(RequestStatus::Running, activity)).await?,
            None => dispatch(app, &mut tx, &offer, row).await?,
        }
        tx.commit().await?;
        Ok(offer.brief().map(str::to_owned))
    }

    /// Both stages see the sealed brief and nothing else of the room. The inner error is a sentence for people.
    async fn research(
        &self,
        app: &App,
        search: &Search,
        brief: &str,
    ) -> Result<Result<report::Titled, Phrase>> {
        let chat = app.settings.chat.as_ref();
        let queries = report::plan(chat, brief).await;
        self.step(app, phrase!("research-searching")).await?;
        let hits = match report::gather(search, brief, queries).await {
            Ok(hits) => hits,
            Err(sentence) => return Ok(Err(sentence)),
        };
        self.step(app, phrase!("research-writing")).await?;
        let language = {
            let conn = &mut app.db.read().await?;
            let starter = offers::row(conn, self.0).await?.started_by;
            accounts::language_of(conn, starter).await?
        };
        Ok(Ok(report::write(chat, brief, &hits, language).await))
    }

    async fn end(&self, tx: &mut Tx, outcome: Result<report::Titled, Phrase>) -> Result<()> {
        match (self.take(tx).await?, outcome) {
            (Some((offer, row)), Ok((title, report))) => {
                publish(tx, &offer, row, &title, &report).await.map(drop)
            }
            (Some((offer, row)), Err(sentence)) => {
                save(tx, &offer, &row.at(RequestStatus::Failed, sentence)).await
            }
            (None, _) => Ok(()),
        }
    }
}

impl Job for Research {
    const KIND: &'static str = "research";

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let brief = self.step(app, phrase!("research-planning")).await?;
        let Some((brief, search)) = brief.zip(app.state::<ResearchSettings>().search.as_ref()) else {
            return Ok(());
        };
        let outcome = self.research(app, search, &brief).await?;
        let mut tx = app.db.write().await?;
        if self.take(&mut tx).await?.is_some_and(|(offer, _)| offer.brief() != Some(&brief)) {
            return Err(Error::internal("the brief lost some of its words during the research"));
        }
        self.end(&mut tx, outcome).await?;
        lease.finish(&mut tx).await?;
        Ok(tx.commit().await?)
    }

    async fn give_up(&self, tx: &mut Tx) -> Result<()> {
        self.end(tx, Err(phrase!("research-failed"))).await
    }
}
