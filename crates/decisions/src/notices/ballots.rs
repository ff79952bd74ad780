//! Telling members that a facilitator's moderation has changed their ballots. A guest reads it in their wallet.

use serde::{Deserialize, Serialize};
use waggle_conversations as conversations;
use waggle_core::{
    ids::{ConversationId, UserId},
    notices::NoticeKind,
    paths,
};
use waggle_db::{
    MOST_VALUES,
    jobs::{Lease, NewJob},
};
use waggle_people::hives;
use waggle_platform::{App, Result, jobs::Job};

use super::{News, announce, removal, store};

/// Its voters are told a part at a time, so that a large vote holds nobody up.
#[derive(Serialize, Deserialize)]
pub struct BallotsChanged {
    pub vote: ConversationId,
    pub voters: Vec<UserId>,
    pub restored: bool,
}

impl Job for BallotsChanged {
    const KIND: &'static str = "ballot notice";

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let mut tx = app.db.write().await?;
        let hive = conversations::load(&mut tx, self.vote).await?.hive_id;
        removal::lock(&mut tx, hive).await?;
        let news = News {
            hive,
            kind: if self.restored { NoticeKind::VotesRestored } else { NoticeKind::VotesRefunded },
            subject: self.vote.0,
            actor: None,
            text: conversations::load(&mut tx, self.vote).await?.title,
            path: paths::conversation(hive, self.vote, "vote"),
        };
        let (now, later) = self.voters.split_at(self.voters.len().min(MOST_VALUES));
        for (member, _) in hives::roles(&mut tx, hive, now).await? {
            store::insert(&mut tx, member, &news, true).await?;
            announce(&mut tx, member)?;
        }
        if !later.is_empty() {
            tx.enqueue(Self { voters: later.to_vec(), ..*self }.in_turn()?);
        }
        lease.finish(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}

impl BallotsChanged {
    pub fn in_turn(&self) -> Result<NewJob> {
        Ok(self.job()?.in_order(format!("ballot notices:{}", self.vote)))
    }
}
