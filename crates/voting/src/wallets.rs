//! Wallets as they are held, and their SQL. A wallet's row holds its whole ballot, so that a vote reads and writes one row.

use waggle_conversations::{ConversationRow, closing};
use waggle_core::{
    ids::{ConversationId, GuestLinkId, ParticipantId, UserId},
    rules::Method,
    votes::{Ballot, Refund},
};
use waggle_db::{Conn, MOST_VALUES, Query, Tx, sql};
use waggle_platform::{Result, http::RecentKeys};

use crate::tally::Difference;

const SELECT: &str = "SELECT p.id, p.user_id, w.ballot_link_id, w.receipt, w.version, w.ballot, w.refunds, w.counted, w.replaced, w.keys";

/// A wallet that was read, and may be changed and saved.
pub struct Held {
    voter: ParticipantId,
    /// `None` once the account is deleted.
    pub user: Option<UserId>,
    pub link: Option<GuestLinkId>,
    pub receipt: String,
    pub version: i64,
    pub ballot: Ballot,
    pub refunds: Vec<Refund>,
    /// Whether it is in the turnout.
    pub counted: bool,
    pub replaced: bool,
    pub keys: RecentKeys,
    has_new_link: bool,
    /// Its ballot and `counted` as they are stored, once it has changed.
    before: Option<(Ballot, bool)>,
}

impl Held {
    pub fn new(voter: ParticipantId, user: UserId, link: Option<GuestLinkId>) -> Self {
        let (version, ballot, refunds, counted, replaced, keys, has_new_link, before) = Default::default();
        Self {
            voter,
            user: Some(user),
            link,
            receipt: new_receipt(),
            version,
            ballot,
            refunds,
            counted,
            replaced,
            keys,
            has_new_link,
            before,
        }
    }

    /// Call it before changing a field. However much changes, the version rises.
    pub fn touch(&mut self) -> &mut Self {
        self.version += 1;
        self.unsaved()
    }

    /// Like [`touch`](Self::touch), for a change that its holder does not see.
    pub fn unsaved(&mut self) -> &mut Self {
        self.before.get_or_insert_with(|| (self.ballot.clone(), self.counted));
        self
    }

    pub fn give_link(&mut self, link: GuestLinkId) {
        (self.touch().link, self.has_new_link) = (Some(link), true);
    }

    /// Whether it has votes, or some that a restored proposal would bring back.
    pub fn is_cast(&self) -> bool {
        !self.ballot.is_empty() || self.refunds.iter().any(|refund| refund.restored.is_none())
    }

    /// Leaves nothing that could count, now or later. The turnout stays as it was.
    pub fn empty(&mut self) {
        self.touch();
        (self.ballot, self.refunds) = Default::default();
    }

    /// Another device of its ballot link has taken over.
    pub fn give_way(&mut self) {
        self.empty();
        (self.counted, self.replaced) = (false, true);
    }
}

async fn read(conn: &mut Conn, query: Query<'_>) -> Result<Vec<Held>> {
    type Row = (
        ParticipantId,
        Option<UserId>,
        Option<GuestLinkId>,
        String,
        i64,
        String,
        String,
        bool,
        bool,
        Option<Vec<u8>>,
    );
    let held = |(voter, user, link, receipt, version, ballot, refunds, counted, replaced, keys): Row| {
        let (ballot, refunds) = (serde_json::from_str(&ballot)?, serde_json::from_str(&refunds)?);
        Ok(Held {
            voter,
            user,
            link,
            receipt,
            version,
            ballot,
            refunds,
            counted,
            replaced,
            keys: RecentKeys(keys.unwrap_or_default()),
            has_new_link: false,
            before: None,
        })
    };
    query.all(conn).await?.into_iter().map(held).collect()
}

fn from_wallets(conn: &Conn, condition: &str) -> String {
    let voters = conn.join_by_key("participants", "p", "p.id = w.participant_id");
    format!("{SELECT} FROM wallets w {voters} WHERE {condition}")
}

/// Those in the conversation that meet the condition.
async fn all(conn: &mut Conn, conversation: ConversationId, condition: &str) -> Result<Vec<Held>> {
    let query = sql!(from_wallets(conn, condition), conversation).push(" AND w.conversation_id = $1");
    read(conn, query).await
}

/// Those of these users, and those that other devices of these ballot links have cast.
///
/// `IS TRUE` keeps both databases off the conversation's index, by which they would read every voter.
pub async fn of(
    conn: &mut Conn,
    conversation: ConversationId,
    users: &[UserId],
    links: &[GuestLinkId],
) -> Result<Vec<Held>> {
    let wallets = conn.join_by_key("wallets", "w", "w.participant_id = p.id");
    let own = format!(
        "{SELECT} FROM participants p {wallets} WHERE (p.conversation_id = $1) IS TRUE AND p.user_id IN "
    );
    let mut query = sql!(own, conversation).push_list(users);
    if !links.is_empty() {
        let cast =
            "(w.conversation_id = $1) IS TRUE AND (w.counted OR w.refunds <> '[]') AND w.ballot_link_id IN ";
        query = query.push(" UNION ALL ").push(&from_wallets(conn, cast)).push_list(links);
        query = query.push(" AND (p.user_id IN ").push_list(users).push(") IS NOT TRUE");
    }
    read(conn, query).await
}

pub async fn with_votes(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<Held>> {
    all(conn, conversation, "w.ballot <> '{}'").await
}

pub async fn with_refunds(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<Held>> {
    all(conn, conversation, "w.refunds <> '[]'").await
}

/// Those with votes whose holder is no guest.
pub async fn of_members(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<Held>> {
    let condition = "w.ballot <> '{}' AND NOT EXISTS (SELECT 1 FROM guest_passes WHERE user_id = p.user_id)";
    all(conn, conversation, condition).await
}

/// Writes those of these wallets that have changed, and their difference to the tally.
pub async fn save(tx: &mut Tx, conversation: &ConversationRow, wallets: &[Held]) -> Result<()> {
    let rules = conversation.rules();
    let (mut changed, mut difference) = (Vec::new(), Difference::default());
    for held in wallets {
        let Some((ballot, counted)) = &held.before else { continue };
        changed.push(held);
        difference.voters += i64::from(held.counted) - i64::from(*counted);
        if conversation.is_live() {
            difference.replace(rules.method, ballot, &held.ballot);
        }
    }
    if changed.is_empty() {
        return Ok(());
    }
    for chunk in changed.chunks(MOST_VALUES / 11) {
        let mut insert = sql!(
            "INSERT INTO wallets (participant_id, conversation_id, ballot_link_id, receipt, remaining, version, counted, replaced,
               ballot, refunds, keys) VALUES "
        );
        for Held { voter, link, receipt, version, ballot, refunds, counted, replaced, keys, .. } in chunk {
            insert = insert
                .bind(voter)
                .bind(conversation.id)
                .bind(link)
                .bind(receipt)
                .bind(if rules.method == Method::Quadratic { ballot.remaining(rules) } else { 0 })
                .bind(version);
            insert = insert.bind(counted).bind(replaced).bind(serde_json::to_string(ballot)?);
            insert = insert.bind(serde_json::to_string(refunds)?).bind(&keys.0).end_row();
        }
        let update = " ON CONFLICT (participant_id) DO UPDATE
            SET remaining = excluded.remaining, version = excluded.version, ballot = excluded.ballot, refunds = excluded.refunds,
                counted = excluded.counted, replaced = excluded.replaced, keys = excluded.keys";
        // Setting a column rewrites its index, even to the same value.
        let link = if chunk.iter().any(|held| held.has_new_link) {
            ", ballot_link_id = excluded.ballot_link_id"
        } else {
            ""
        };
        insert.push(update).push(link).run(tx).await?;
    }
    difference.save(tx, conversation.id).await
}

/// Keys tell when each click was made. They go once a vote has been quiet for as long as they last.
pub async fn prune_keys(tx: &mut Tx, limit: i64) -> Result<u64> {
    let before = RecentKeys::expired_before(tx.now());
    let quiet =
        || sql!("SELECT conversation_id FROM tallies WHERE changed_at > 0 AND changed_at < $1", before);
    let Some(vote): Option<ConversationId> = quiet().push(" LIMIT 1").value(tx).await? else { return Ok(0) };
    closing::take_lock(tx, vote).await?;
    if quiet().push(" AND conversation_id = ").push_bind(vote).exists(tx).await? {
        let sql = "UPDATE wallets SET keys = NULL WHERE participant_id IN
                   (SELECT participant_id FROM wallets WHERE conversation_id = $1 AND keys IS NOT NULL LIMIT $2)";
        if sql!(sql, vote, limit).run(tx).await? == 0 {
            sql!("UPDATE tallies SET changed_at = 0 WHERE conversation_id = $1", vote).run(tx).await?;
        }
    }
    Ok(1)
}

/// 16 random characters in fours, with none that is easily misread. It starts with a letter, so that a spreadsheet
/// never takes it for a number.
pub fn new_receipt() -> String {
    const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTVWXYZ23456789";
    const LETTERS: usize = 22;
    let character = |place| match place {
        0 => char::from(ALPHABET[rand::random_range(0..LETTERS)]),
        4 | 9 | 14 => '-',
        _ => char::from(ALPHABET[rand::random_range(0..ALPHABET.len())]),
    };
    (0..19).map(character).collect()
}
