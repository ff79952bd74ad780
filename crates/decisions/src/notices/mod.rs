//! Notices: telling a person what needs them, in the app, by email and by push. `causes` decides who hears of what.

mod ballots;
mod causes;
mod push;
mod removal;
mod routes;
mod store;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Page,
    ids::{HiveId, NoticeId, UserId},
    limits,
    live::Scope,
    notices::{Notice, NoticeEvent, NoticeKind, NoticeSettings, NoticesRead},
    phrase, text,
};
use waggle_db::{Conn, Tx, jobs::Lease};
use waggle_people::{accounts, hives};
use waggle_platform::{
    App, Result,
    http::{Newest, Paging},
    jobs::{Handler, Job},
    live,
    mail::{self, Letter},
    reader,
};

pub use self::{
    ballots::BallotsChanged,
    causes::Cause,
    removal::{PURGE_HIVE, follow_message, remove},
    routes::routes,
    store::forget,
};

const KEPT: Duration = Duration::from_secs(90 * 24 * 3_600);
/// Past this many notices in an hour, the rest show in the app alone.
const MAILS_AN_HOUR: i64 = 20;
const HOUR: Duration = Duration::from_secs(3_600);
const UNSUBSCRIBE: &str = "unsubscribe";

pub fn jobs() -> Vec<Handler> {
    vec![
        Handler::of::<Cause>(),
        Handler::of::<BallotsChanged>(),
        Handler::of::<NoticeMail>(),
        Handler::of::<push::Push>(),
    ]
}

/// It holds ids only, so it is stored as it is sent.
#[derive(Serialize, Deserialize)]
pub(crate) struct Event(NoticeEvent);

impl live::Event for Event {
    const FEATURE: &'static str = "notices";

    async fn fill(self, _: &mut Conn) -> Result<Option<Value>> {
        Ok(Some(json!(self)))
    }
}

/// What several people are about to be told.
struct News {
    hive: HiveId,
    kind: NoticeKind,
    subject: Uuid,
    actor: Option<UserId>,
    text: String,
    path: String,
}

async fn tell(app: &App, tx: &mut Tx, person: UserId, news: &News) -> Result<()> {
    let wanted = store::settings(tx, person).await?;
    let in_app = wanted.in_app.contains(&news.kind.chosen_as());
    let by_email = app.settings.mail.is_some()
        && wanted.email.contains(&news.kind.chosen_as())
        && store::count_lately(tx, person, HOUR).await? < MAILS_AN_HOUR;
    let devices = if news.kind.is_pushed() { push::subscriptions(tx, person).await? } else { vec![] };
    if in_app || by_email || !devices.is_empty() {
        let id = store::insert(tx, person, news, in_app).await?;
        announce(tx, person)?;
        for device in devices {
            tx.enqueue(push::Push(device.id, id).job()?);
        }
        if by_email {
            tx.enqueue(NoticeMail(person, id).job()?);
        }
    }
    Ok(())
}

fn announce(tx: &mut Tx, person: UserId) -> Result<()> {
    live::emit(tx, Scope::User(person), &Event(NoticeEvent::NoticesChanged))
}

/// Only those of hives that the person is still in.
async fn own(conn: &mut Conn, person: UserId, paging: Option<&Paging<Newest>>) -> Result<Vec<Notice>> {
    let hives = hives::all_of(conn, person).await?.into_iter().map(|hive| hive.id).collect();
    store::notices(conn, person, hives, paging).await
}

async fn list(app: &App, person: UserId, paging: Paging<Newest>) -> Result<Page<Notice>> {
    let conn = &mut app.db.snapshot().await?;
    let page =
        paging.page(own(conn, person, Some(&paging)).await?, |notice| Newest(notice.created_at, notice.id.0));
    Ok(page.at(live::seq(conn, Scope::User(person)).await?))
}

async fn mark_read(app: &App, person: UserId, input: NoticesRead) -> Result<()> {
    if let Some(ids) = &input.ids {
        text::counted("ids", ids.len(), limits::BULK)?;
    }
    let mut tx = app.db.write().await?;
    if store::mark_read(&mut tx, person, input.ids).await? > 0 {
        announce(&mut tx, person)?;
    }
    Ok(tx.commit().await?)
}

async fn change_settings(app: &App, person: UserId, settings: NoticeSettings) -> Result<NoticeSettings> {
    let mut tx = app.db.write().await?;
    store::save_settings(&mut tx, person, &settings).await?;
    tx.commit().await?;
    Ok(settings)
}

async fn unsubscribe(app: &App, token: &str) -> Result<()> {
    let unknown = || ErrorCode::NotFound.because(phrase!("unsubscribe-link-broken"));
    let id = app.signer.verify(UNSUBSCRIBE, token).ok_or_else(unknown)?;
    let mut tx = app.db.write().await?;
    let person = accounts::user(&mut tx, id).await?.ok_or_else(unknown)?.id;
    let mut settings = store::settings(&mut tx, person).await?;
    settings.email.clear();
    store::save_settings(&mut tx, person, &settings).await?;
    Ok(tx.commit().await?)
}

pub async fn export(conn: &mut Conn, person: UserId) -> Result<Value> {
    Ok(json!({
        "settings": store::settings(conn, person).await?,
        "devices": push::subscriptions(conn, person).await?,
        "items": own(conn, person, None).await?,
    }))
}

/// Deletes up to `limit` old notices, and answers how many.
pub async fn prune(tx: &mut Tx, limit: i64) -> Result<u64> {
    store::delete_older(tx, KEPT, limit).await
}

#[derive(Serialize, Deserialize)]
struct NoticeMail(UserId, NoticeId);

impl NoticeMail {
    /// `None` if the person has read it, left the hive or unsubscribed since it was queued.
    async fn letter(&self, app: &App) -> Result<Option<Letter>> {
        let (&Self(person, id), conn) = (self, &mut app.db.snapshot().await?);
        let Some(notice) = store::notice(conn, id).await?.filter(|notice| notice.unread) else {
            return Ok(None);
        };
        let hive = hives::all_of(conn, person).await?.into_iter().find(|hive| hive.id == notice.hive_id);
        let wanted = store::settings(conn, person).await?.email.contains(&notice.kind.chosen_as());
        let to = accounts::user(conn, person).await?.and_then(|user| user.email).filter(|_| wanted);
        let Notice { title, text, path, .. } = notice;
        let token = app.signer.sign(UNSUBSCRIBE, person);
        let (link, settings, stop) =
            (app.url(&path), app.url("/notices?settings=open"), app.url(&format!("/unsubscribe/{token}")));
        Ok(to.zip(hive).map(|(to, hive)| Letter {
            id: id.to_string(),
            to,
            subject: reader::say(phrase!(
                "mail-notice-subject",
                hive = hive.name,
                title = title,
                text = text::shortened(&text, 80)
            )),
            body: reader::say(phrase!(
                "mail-notice",
                title = title,
                text = text,
                link = link,
                settings = settings,
                stop = stop
            )) + "\n",
            unsubscribe: Some(app.url(&format!("/api/unsubscribe/{token}"))),
        }))
    }
}

impl Job for NoticeMail {
    const KIND: &'static str = "notice mail";
    const ATTEMPTS: i64 = mail::ATTEMPTS;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let language = accounts::language_of(&mut app.db.read().await?, Some(self.0)).await?;
        match reader::speaking(Some(language), self.letter(app)).await? {
            Some(letter) => mail::send(app, letter).await,
            None => Ok(()),
        }
    }
}
