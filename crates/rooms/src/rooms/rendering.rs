//! A message's HTML and whom it names. Both are worked out once, when it is written.

use std::collections::BTreeSet;

use uuid::Uuid;
use waggle_core::{
    ids::{MessageId, RoomId, UserId},
    rooms::{
        MessageKind, Room,
        mentions::{ALL, Roster},
    },
};
use waggle_db::{Conn, Tx};
use waggle_people::hives;
use waggle_platform::{App, Result};
use waggle_report::message as markdown;

use super::{messages, store};

/// Older messages rendered between two writes.
const CHUNK: i64 = 200;

#[derive(Default)]
pub struct Rendered {
    pub html: String,
    /// Each with the handle that named them.
    named: BTreeSet<(UserId, String)>,
    pub to_all: bool,
}

impl Rendered {
    pub async fn of(conn: &mut Conn, room: &Room, kind: MessageKind, text: &str) -> Result<Self> {
        let mut rendered = Self::default();
        if kind == MessageKind::Text && text.contains('@') {
            let members = hives::all_members(conn, room.hive_id).await?;
            let roster = Roster::of_members(members.iter().map(|member| (member.id, member.name.as_str())));
            for mention in markdown::prose(text).iter().flat_map(|prose| roster.find(prose)) {
                rendered.to_all |= mention.handle == ALL;
                rendered.named.extend(mention.users.iter().map(|&user| (user, mention.handle.to_owned())));
            }
        }
        Ok(Self { html: html(kind, text, rendered.named.iter().cloned().collect()), ..rendered })
    }

    /// Gives whom it names.
    pub async fn store_mentions(&self, tx: &mut Tx, room: RoomId, position: i64) -> Result<Vec<UserId>> {
        let mut users = Vec::new();
        for (user, handle) in &self.named {
            store::insert_mention(tx, room, position, *user, handle).await?;
            users.push(*user);
        }
        users.dedup();
        Ok(users)
    }
}

pub fn html(kind: MessageKind, text: &str, named: Vec<(UserId, String)>) -> String {
    match kind {
        MessageKind::Text => markdown::html(text, &Roster::of_handles(named)),
        MessageKind::Poll | MessageKind::Notice => markdown::verbatim(text),
    }
}

/// Stores the HTML of every message that an earlier release wrote.
pub async fn render_older(app: &App) -> Result<()> {
    let mut last = MessageId(Uuid::nil());
    loop {
        let mut conn = app.db.snapshot().await?;
        let mut older = store::unrendered(&mut conn, last, CHUNK).await?;
        for message in older.chunks_mut(1) {
            messages::add_mentions(&mut conn, message).await?;
        }
        drop(conn);
        let Some(message) = older.last() else { return Ok(()) };
        last = message.id;
        let mut tx = app.db.write().await?;
        for message in &older {
            store::save_html(&mut tx, message).await?;
        }
        tx.commit().await?;
    }
}
