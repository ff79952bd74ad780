//! Who hears of what. A cause is read when its job runs, so nobody is told of what is over already.

use serde::{Deserialize, Serialize};
use uuid::Uuid;
use waggle_core::{
    Timestamp,
    accounts::UserKind,
    decisions::{DecisionStatus, DiscussionSide},
    escalation::VoteId,
    hives::Role,
    ids::{DecisionId, HiveId, MessageId, UserId},
    limits,
    notices::NoticeKind,
    paths, text,
};
use waggle_db::{
    Conn,
    jobs::{Lease, NewJob},
};
use waggle_people::hives;
use waggle_platform::{App, Result, jobs::Job};
use waggle_rooms::{polls, rooms};

use super::{News, announce, removal, store, tell};
use crate::{decisions, vote_status};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Cause {
    /// For its approvers, or for every person in the hive if it has none and blocks. Nobody is told twice.
    Blocked(DecisionId),
    /// A timer, which queues `Blocked` when a standby list is called in.
    Standby(DecisionId),
    /// For those who wrote in the discussion.
    Replied(DecisionId),
    /// For the person who put it to the group.
    Returned(DecisionId, UserId),
    Mentioned(MessageId),
    /// A timer, which queues `Unvoted`. It waits outside its subject's order, which it would hold up.
    Closing(VoteId, Timestamp),
    /// For those who have yet to vote, unless the deadline has moved.
    Unvoted(VoteId, Timestamp),
    /// The subject no longer needs this person, or anyone.
    Over(Uuid, Option<UserId>),
}

type Told = Option<(News, Vec<UserId>)>;

impl Job for Cause {
    const KIND: &'static str = "notice";

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let told = self.news(app, &mut app.db.snapshot().await?).await?;
        let mut tx = app.db.write().await?;
        if let Self::Closing(vote_id, deadline) = *self {
            tx.enqueue(Self::Unvoted(vote_id, deadline).about(vote_id.id())?);
        }
        if let Self::Standby(id) = *self {
            decisions::touch(&mut tx, id).await?;
            tx.enqueue(Self::Blocked(id).about(id)?);
        }
        if let Self::Blocked(id) = *self
            && let Some(at) =
                decisions::read(app, &mut tx, id).await?.0.approval.and_then(|state| state.standby_at)
        {
            tx.enqueue(Self::Standby(id).job()?.at(at).unless_waiting(format!("standby:{id}:{at}")));
        }
        if let Self::Over(subject, person) = *self {
            store::settle(&mut tx, subject, person)
                .await?
                .into_iter()
                .try_for_each(|person| announce(&mut tx, person))?;
        }
        let told = match told {
            Some((news, _)) => {
                removal::lock(&mut tx, news.hive).await?;
                self.news(app, &mut tx).await?
            }
            None => None,
        };
        if let Some((news, people)) = told {
            for person in people {
                tell(app, &mut tx, person, &news).await?;
            }
        }
        lease.finish(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}

impl Cause {
    /// One subject's causes run in order, on any server, so that an `Over` ends the news before it and no other.
    pub fn about(self, subject: impl Into<Uuid>) -> Result<NewJob> {
        Ok(self.job()?.in_order(format!("notices:{}", subject.into())))
    }

    async fn news(self, app: &App, conn: &mut Conn) -> Result<Told> {
        match self {
            Self::Blocked(id) | Self::Replied(id) | Self::Returned(id, _) => {
                self.about_decision(app, conn, id).await
            }
            Self::Mentioned(id) => about_mention(conn, id).await,
            Self::Unvoted(vote_id, deadline) => about_vote(conn, vote_id, deadline).await,
            Self::Standby(_) | Self::Closing(..) | Self::Over(..) => Ok(None),
        }
    }

    async fn about_decision(self, app: &App, conn: &mut Conn, id: DecisionId) -> Result<Told> {
        let (decision, thread) = decisions::read(app, conn, id).await?;
        let mut people = people_of(conn, decision.hive_id).await?;
        let (kind, actor) = match self {
            _ if decision.status != DecisionStatus::Open => return Ok(None),
            Self::Blocked(_) if !decision.blocking && decision.approval.is_none() => return Ok(None),
            Self::Blocked(_) => {
                let kind =
                    if decision.blocking { NoticeKind::BlockingQuestion } else { NoticeKind::ApprovalWanted };
                let told = store::told_of(conn, id.0, kind).await?;
                let state = decision.approval.clone().unwrap_or_default();
                // A policy that was eased leaves enough in agreement, of whom one must say so again.
                let is_news =
                    |person| !told.contains(&person) || (state.needed == 0 && !state.given.is_empty());
                let admins = if state.is_stuck() { admins_of(conn, decision.hive_id).await? } else { vec![] };
                people.retain(|&person| {
                    let concerns =
                        decision.needs(person) || decision.passes_over(person) || admins.contains(&person);
                    person != decision.asked_by.id && concerns && is_news(person)
                });
                (kind, Some(decision.asked_by.id))
            }
            Self::Returned(_, escalator) => {
                people.retain(|&person| person == escalator);
                (NoticeKind::YourTurn, None)
            }
            _ if decision.awaiting_turn == Some(DiscussionSide::Operator) => {
                people.retain(|&person| thread.iter().any(|message| message.author_id == person));
                (NoticeKind::YourTurn, thread.last().map(|message| message.author_id))
            }
            _ => return Ok(None),
        };
        let (hive, text) = (decision.hive_id, decision.question);
        Ok(Some((News { hive, kind, subject: id.0, actor, text, path: paths::decision(id) }, people)))
    }
}

async fn admins_of(conn: &mut Conn, hive: HiveId) -> Result<Vec<UserId>> {
    let members = hives::all_members(conn, hive).await?.into_iter();
    Ok(members.filter(|member| member.role == Role::Admin).map(|member| member.id).collect())
}

async fn people_of(conn: &mut Conn, hive: HiveId) -> Result<Vec<UserId>> {
    let members = hives::all_members(conn, hive).await?.into_iter();
    Ok(members.filter(|member| member.kind == UserKind::Person).map(|member| member.id).collect())
}

async fn about_mention(conn: &mut Conn, id: MessageId) -> Result<Told> {
    let message = rooms::messages::get(conn, id, None).await?;
    let hive = rooms::load(conn, message.room_id).await?.hive_id;
    let mut people = people_of(conn, hive).await?;
    let path = paths::message(hive, message.room_id, id);
    // An edit may name more people.
    let told = removal::told(conn, message.room_id.0, &path).await?;
    people.retain(|person| {
        *person != message.author_id && message.mentions.contains(person) && !told.contains(person)
    });
    let news = News {
        hive,
        kind: NoticeKind::Mention,
        subject: message.room_id.0,
        actor: Some(message.author_id),
        text: text::shortened(&message.text, limits::TITLE),
        path,
    };
    Ok(Some((news, people)))
}

async fn about_vote(conn: &mut Conn, vote_id: VoteId, deadline: Timestamp) -> Result<Told> {
    let vote = vote_status::read(conn, vote_id).await?;
    if vote.closes_at != Some(deadline) || !vote.takes_votes {
        return Ok(None);
    }
    // In an anonymous poll everyone is reminded, or the reminders would list who has voted.
    let everyone = match vote_id {
        VoteId::Poll(id) => polls::get(conn, id, None).await?.anonymous,
        VoteId::Conversation(_) => false,
    };
    let mut people = Vec::new();
    for person in people_of(conn, vote.hive).await? {
        if everyone || !vote_status::has_vote_of(conn, vote_id, person).await? {
            people.push(person);
        }
    }
    let (kind, subject) = (NoticeKind::VoteClosing, vote_id.id());
    Ok(Some((
        News { hive: vote.hive, kind, subject, actor: None, text: vote.question, path: vote.path },
        people,
    )))
}
