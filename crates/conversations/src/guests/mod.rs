//! People without an account: the links that admit them, and joining by one.

mod links;
mod mailing;
mod routes;
mod store;

use std::collections::HashMap;

use uuid::Uuid;
use waggle_core::{
    ErrorCode, Refusal,
    accounts::UserKind,
    guests::{Join, Joined, LinkKind, LinkPreview},
    ids::{ConversationId, GuestLinkId, UserId},
    limits, phrase, text,
};
use waggle_db::{Conn, Tx};
use waggle_language::Language;
use waggle_people::{accounts, hives};
use waggle_platform::{App, Result, error::Found, reader};

use self::store::{Link, Pass};
pub use self::{
    links::maker_left,
    mailing::BallotMail,
    routes::routes,
    store::{ballot_totals, forget},
};
use crate::{Access, ConversationRow, closing, hooks::ballots, participants, pulse};

const PURPOSE: &str = "guest link";

/// What all of a guest's links together let them do in one conversation.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rights {
    /// By a shared link.
    pub may_vote: bool,
    pub reads_imported: bool,
    /// It may be that of a vote which stands on this conversation.
    pub ballot_link: Option<GuestLinkId>,
    /// Whether it is that of this vote, in any of its rounds.
    pub has_ballot: bool,
}

impl Pass {
    fn leads_to(&self, conversation: &ConversationRow) -> bool {
        self.series == conversation.series()
            || self.kind == LinkKind::Ballot && self.source_conversation_id == Some(conversation.id)
    }
}

/// Of those of these users whom a link still admits.
pub async fn rights(
    conn: &mut Conn,
    conversation: &ConversationRow,
    users: &[UserId],
) -> Result<HashMap<UserId, Rights>> {
    let mut all = HashMap::<UserId, Rights>::new();
    for pass in store::passes(conn, users)
        .await?
        .into_iter()
        .filter(|pass| !pass.revoked && pass.leads_to(conversation))
    {
        let rights = all.entry(pass.user_id).or_default();
        match pass.kind {
            LinkKind::Shared => {
                rights.may_vote |= pass.allow_voting;
                rights.reads_imported |= pass.show_imported;
            }
            LinkKind::Ballot => {
                (rights.ballot_link, rights.has_ballot) =
                    (Some(pass.link_id), pass.series == conversation.series());
            }
        }
    }
    Ok(all)
}

/// The version of this conversation's report that the guest's own conversation stands on.
pub async fn pinned_version(conn: &mut Conn, user: UserId, source: ConversationId) -> Result<Option<i64>> {
    let passes = store::passes(conn, &[user]).await?.into_iter();
    let mut standing_on = passes.filter(|pass| !pass.revoked && pass.source_conversation_id == Some(source));
    Ok(standing_on.find_map(|pass| pass.source_report_version))
}

/// A ballot link is one person, so only one of its devices likes and gives feedback in a conversation.
pub async fn check_one_voice(tx: &mut Tx, access: &Access) -> Result<()> {
    let Some(link) = access.standing.ballot_link() else { return Ok(()) };
    lock_link(tx, link).await?;
    let voices = store::voices(tx, link, access.id()).await?;
    if voices.is_empty() || voices.contains(&Some(access.caller.id())) {
        return Ok(());
    }
    let sentence = phrase!("answering-elsewhere");
    Err(ErrorCode::BallotElsewhere.because(sentence).into())
}

/// Ends the passes to a deleted conversation, and forgets the guests who have nothing to do with any other.
pub async fn dismiss_all(app: &App, conversation: ConversationId) -> Result<()> {
    const CHUNK: i64 = 100;
    let mut more = true;
    while more {
        let mut tx = app.db.write().await?;
        let guests = store::take_passes(&mut tx, conversation, CHUNK).await?;
        for &guest in &guests {
            if store::passes(&mut tx, &[guest]).await?.is_empty()
                && participants::all_of(&mut tx, guest).await?.is_empty()
            {
                accounts::erase(&mut tx, guest).await?;
            }
        }
        more = !guests.is_empty();
        tx.commit().await?;
    }
    Ok(())
}

/// It changes nothing, so a messenger's link preview cannot use a ballot up.
async fn preview(app: &App, token: &str) -> Result<LinkPreview> {
    let conn = &mut app.db.read().await?;
    let link = live_link(conn, link_id(app, token)?).await?;
    describe(conn, &link).await
}

/// `bearer` is whom the device's token names, even if their link was revoked: a new link is no second wallet.
async fn join(app: &App, bearer: Option<UserId>, token: &str, input: Join) -> Result<Joined> {
    let (id, name) = (link_id(app, token)?, text::optional("name", input.name.as_deref(), limits::NAME)?);
    let mut tx = app.db.write().await?;
    let link = live_link(&mut tx, id).await?;
    let merging = match input.same_person == Some(true) && link.kind == LinkKind::Ballot {
        true => Some(closing::lock(&mut tx, link.conversation_id).await?),
        false => None,
    };
    lock_link(&mut tx, id).await?;
    live_link(&mut tx, id).await?;
    let mut held = store::passes(&mut tx, bearer.as_slice()).await?;
    let conversation = crate::store::conversation(&mut tx, link.conversation_id).await?.ok_or_else(gone)?;
    held.retain(|pass| pass.leads_to(&conversation));
    let may_merge = merging.is_some();
    let is_back = link.kind == LinkKind::Shared || held.iter().any(|pass| pass.link_id == id);
    let guest = match (held.first().map(|pass| pass.user_id), merging) {
        (Some(guest), _) if is_back => guest,
        (Some(guest), Some(conversation)) => {
            if held.iter().any(|pass| pass.kind == LinkKind::Ballot && !pass.revoked) {
                return Err(Refusal::invalid("samePerson", phrase!("second-ballot-link")).into());
            }
            ballots(&tx).adopt(&mut tx, &conversation, guest, id).await?;
            participants::give_link(&mut tx, guest, id).await?;
            guest
        }
        _ => {
            // Others read the name, and the guest's own language is none of their business.
            let language = Language::nearest(conversation.language()).unwrap_or_default();
            let name = name.unwrap_or_else(|| language.say(&phrase!("name-guest")));
            accounts::add_user(&mut tx, Uuid::new_v4().into(), UserKind::Guest, name).await?.id
        }
    };
    store::insert_pass(&mut tx, guest, id).await?;
    let user = accounts::readmit(&mut tx, guest).await?;
    let link = describe(&mut tx, &link).await?;
    tx.commit().await?;
    if may_merge {
        pulse::touch(app, conversation.id, None);
    }
    Ok(Joined { token: accounts::guest_token(app, user.id), user, link })
}

/// Joins of one link take turns, with each other and with its revocation.
async fn lock_link(tx: &mut Tx, id: GuestLinkId) -> Result<()> {
    Ok(tx.lock(&format!("guest link:{id}")).await?)
}

fn link_id(app: &App, token: &str) -> Result<GuestLinkId, Refusal> {
    app.signer.verify(PURPOSE, token).ok_or_else(gone)
}

async fn live_link(conn: &mut Conn, id: GuestLinkId) -> Result<Link> {
    let link = store::link(conn, id).await?.ok_or_else(gone)?;
    let voided = phrase!("ballot-link-void");
    match (link.revoked, link.kind) {
        (false, _) => Ok(link),
        (true, LinkKind::Ballot) => Err(ErrorCode::NotFound.because(voided).into()),
        (true, LinkKind::Shared) => Err(gone().into()),
    }
}

async fn describe(conn: &mut Conn, link: &Link) -> Result<LinkPreview> {
    let conversation = crate::store::conversation(conn, link.conversation_id).await?.ok_or_else(gone)?;
    Ok(LinkPreview {
        kind: link.kind,
        conversation_id: conversation.id,
        conversation_type: conversation.kind,
        hive_slug: hives::slug(conn, conversation.hive_id).await?.found(phrase!("no-hive"))?,
        title: conversation.heading_in(reader::asked().map(Language::tag))?.title,
    })
}

fn gone() -> Refusal {
    ErrorCode::NotFound.because(phrase!("guest-link-gone"))
}
