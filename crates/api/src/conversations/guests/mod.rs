//! People without an account: the links that admit them, and joining by one.

mod links;
mod routes;
mod store;

use uuid::Uuid;
use waggle_core::{
    ErrorCode, Refusal,
    accounts::{User, UserKind},
    guests::{Join, Joined, LinkKind, LinkPreview},
    ids::{ConversationId, GuestLinkId, UserId},
    limits, text,
};
use waggle_db::{Conn, Tx};

use self::store::Link;
pub use self::{
    routes::routes,
    store::{admission, admissions, ballot_totals, forget},
};
use super::access::Standing;
use crate::{
    App, Result,
    accounts::{self, Caller},
    error::Found,
    hives,
};

const PURPOSE: &str = "guest link";

/// What a guest's link admits them to.
#[derive(sqlx::FromRow)]
pub struct Admission {
    pub user_id: UserId,
    link_id: GuestLinkId,
    kind: LinkKind,
    allow_voting: bool,
    pub conversation_id: ConversationId,
    /// The report that their conversation stands on, which they may read.
    pub source_conversation_id: Option<ConversationId>,
    pub source_report_version: Option<i64>,
}

impl Admission {
    pub(super) fn standing(&self, conversation: ConversationId) -> Option<Standing> {
        if conversation == self.conversation_id {
            return Some(Standing::Guest(self.allow_voting.then_some(self.kind)));
        }
        let leads_there = self.kind == LinkKind::Ballot && self.source_conversation_id == Some(conversation);
        leads_there.then_some(Standing::Guest(None))
    }
}

/// It changes nothing, so a messenger's link preview cannot use a ballot up.
async fn preview(app: &App, token: &str) -> Result<LinkPreview> {
    let conn = &mut app.db.read().await?;
    let link = live_link(conn, link_id(app, token)?).await?;
    describe(conn, &link).await
}

async fn join(app: &App, caller: Option<Caller>, token: &str, input: Join) -> Result<Joined> {
    let (id, name) = (link_id(app, token)?, text::optional("name", input.name.as_deref(), limits::NAME)?);
    let mut tx = app.db.write().await?;
    lock_link(&mut tx, id).await?;
    let link = live_link(&mut tx, id).await?;
    let user = match returning_guest(&mut tx, &link, caller).await? {
        Some(user) => user,
        None => {
            let name = name.unwrap_or_else(|| "Guest".into());
            let user = accounts::add_user(&mut tx, Uuid::new_v4().into(), UserKind::Guest, name).await?;
            store::insert_guest(&mut tx, user.id, id).await?;
            user
        }
    };
    let link = describe(&mut tx, &link).await?;
    tx.commit().await?;
    Ok(Joined { token: accounts::guest_token(app, user.id), user, link })
}

/// A ballot link has one guest, on any device. A shared link knows a guest only by their token.
async fn returning_guest(conn: &mut Conn, link: &Link, caller: Option<Caller>) -> Result<Option<User>> {
    match (link.kind, caller) {
        (LinkKind::Ballot, _) => match store::guests_of(conn, link.id).await?.first() {
            Some(&guest) => Ok(Some(accounts::user(conn, guest).await?.ok_or_else(gone)?)),
            None => Ok(None),
        },
        (LinkKind::Shared, Some(caller)) => {
            let came_by = admission(conn, caller.id()).await?.map(|admission| admission.link_id);
            Ok((came_by == Some(link.id)).then_some(caller.user))
        }
        (LinkKind::Shared, None) => Ok(None),
    }
}

/// Joins of one link take turns, with each other and with its revocation.
async fn lock_link(tx: &mut Tx, id: GuestLinkId) -> Result<()> {
    Ok(tx.lock(&format!("guest link:{id}")).await?)
}

fn link_id(app: &App, token: &str) -> Result<GuestLinkId, Refusal> {
    app.keys.verify(PURPOSE, token).ok_or_else(gone)
}

async fn live_link(conn: &mut Conn, id: GuestLinkId) -> Result<Link> {
    Ok(store::link(conn, id).await?.filter(|link| !link.revoked).ok_or_else(gone)?)
}

async fn describe(conn: &mut Conn, link: &Link) -> Result<LinkPreview> {
    let conversation = super::load(conn, link.conversation_id).await?;
    Ok(LinkPreview {
        kind: link.kind,
        conversation_id: conversation.id,
        conversation_type: conversation.kind,
        hive_slug: hives::slug(conn, conversation.hive_id).await?.found("hive")?,
        title: conversation.title,
    })
}

fn gone() -> Refusal {
    ErrorCode::NotFound
        .because("That link does not work, or no longer does. Ask the facilitator for a new one.")
}
