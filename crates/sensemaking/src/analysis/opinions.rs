//! The opinion groups of one run. Only the feedback of those who have changed theirs is read.

use std::{collections::HashMap, sync::Arc};

use futures_util::TryStreamExt;
use sha2::{Digest, Sha256};
use waggle_analysis::groups::{self, Ledger, Votes};
use waggle_core::{
    ids::{ConversationId, ParticipantId, ResponseId},
    responses::{Feedback, ResponseStatus},
};
use waggle_db::{Conn, MOST_VALUES, sql};
use waggle_platform::Result;

use super::store::{Basis, OpinionsPart, Revised, SavedPart};

/// Until one vote in this many has come, gone or changed, people move on the map that there is.
const REGROUP_AFTER_ONE_IN: usize = 50;

/// All feedback, as this server last read it.
#[derive(Default)]
pub(super) struct Judged {
    /// Each person's `feedback_changes`.
    read_at: HashMap<ParticipantId, i64>,
    ledger: Ledger<ParticipantId, ResponseId>,
    /// Each with whether it has feedback.
    statements: Vec<(ResponseId, ResponseStatus, bool)>,
}

impl Judged {
    /// `conn` must be a snapshot. `None` when there is no feedback.
    pub async fn catch_up(mut self, conn: &mut Conn, id: ConversationId) -> Result<Option<Self>> {
        let any =
            "SELECT id FROM published_responses WHERE conversation_id = $1 AND agree + pass + disagree > 0";
        if !sql!(any, id).exists(conn).await? {
            return Ok(None);
        }
        // As in Polis, a meta statement counts as a hidden one does.
        let sql = "SELECT id, CASE WHEN meta AND status = 'visible' THEN 'hidden' ELSE status END, agree + pass + disagree > 0
                   FROM published_responses WHERE conversation_id = $1";
        self.statements = sql!(sql, id).all(conn).await?;
        let sql = "SELECT p.id, p.feedback_changes FROM participants p LEFT JOIN imports i ON i.id = p.import_id
                   WHERE p.conversation_id = $1 AND (p.import_id IS NULL OR i.published)
                   AND (p.feedback_changes > 0 OR EXISTS (SELECT 1 FROM feedback WHERE participant_id = p.id))";
        let now: HashMap<ParticipantId, i64> = sql!(sql, id).all(conn).await?.into_iter().collect();
        let is_known = |person: &ParticipantId| self.read_at.get(person) == now.get(person);
        self.ledger.retain(is_known);
        let changed: Vec<_> = now.keys().copied().filter(|person| !is_known(person)).collect();
        for people in changed.chunks(MOST_VALUES) {
            let query =
                sql!("SELECT participant_id, response_id, choice FROM feedback WHERE participant_id IN ");
            let mut rows = query.push_list(people).stream::<(ParticipantId, ResponseId, Feedback)>(conn);
            while let Some((person, statement, choice)) = rows.try_next().await? {
                self.ledger.cast(person, statement, choice);
            }
        }
        self.read_at = now;
        Ok(Some(self))
    }

    fn votes(&self) -> Votes<ParticipantId, ResponseId> {
        let with = |wanted| self.statements.iter().filter(move |row| row.1 == wanted).map(|row| row.0);
        self.ledger.fill(Votes::new(with(ResponseStatus::Visible), with(ResponseStatus::Hidden)))
    }

    /// A statement without feedback changes no figure, so it is left out.
    fn digest(&self) -> Vec<u8> {
        let statements = self.statements.iter().filter(|row| row.2).map(|row| (row.0.0, row.1 as i64));
        let mut all: Vec<_> =
            statements.chain(self.read_at.iter().map(|(id, &count)| (id.0, count))).collect();
        all.sort_unstable();
        let add = |digest: Sha256, (id, number): &(uuid::Uuid, i64)| {
            digest.chain_update(id).chain_update(number.to_le_bytes())
        };
        all.iter().fold(Sha256::new(), add).finalize().to_vec()
    }

    /// `None` if `before` still holds. With `whole`, the groups are looked for anew however little has changed. It takes
    /// too long for an async thread.
    pub fn group(
        &self,
        before: &Arc<SavedPart<OpinionsPart>>,
        group_count: Option<usize>,
        whole: bool,
    ) -> Result<Option<Revised<OpinionsPart>>> {
        let (input, earlier) = (self.digest(), before.opinions.as_ref());
        let usable = earlier.filter(|earlier| earlier.group_count == group_count);
        if usable.is_some() && input == before.input && !(whole && before.is_followed) {
            return Ok(None);
        }
        let votes = self.votes();
        let (voters, count) = votes.turnout();
        let now = Basis { votes: count, changes: self.read_at.values().sum::<i64>() as usize };
        let drift = now.votes.abs_diff(before.basis.votes).max(now.changes.abs_diff(before.basis.changes));
        let is_slight = !whole && drift * REGROUP_AFTER_ONE_IN < count;
        let followed = usable.filter(|_| is_slight).and_then(|earlier| groups::follow(votes, earlier));
        let is_followed = followed.is_some();
        let opinions = followed.unwrap_or_else(|| groups::find(self.votes(), group_count, earlier));
        let basis = if is_followed { before.basis } else { now };
        before
            .revise(OpinionsPart {
                input,
                basis,
                is_followed,
                voters,
                votes: count,
                opinions: Some(opinions),
            })
            .map(Some)
    }
}
