//! The votes of someone who leaves a hive. They stop counting, unless taking them out would give them away.
//!
//! | Open poll | Their vote |
//! |---|---|
//! | Ordinary | Is withdrawn. Everyone could see it |
//! | With hidden results | Is withdrawn, and stays in the turnout until the close |
//! | Anonymous, with its counts on show | Stays. The count that fell would tell how they had voted |

use waggle_core::{
    ids::{HiveId, UserId},
    live::Scope,
};
use waggle_db::Tx;
use waggle_platform::{App, Result, error::unless_gone, live};

use super::{Event, lock, revise, store};

/// Call it once they are no longer a member.
pub async fn withdraw_votes(tx: &mut Tx, hive: HiveId, voter: UserId) -> Result<()> {
    tx.lock(&roll(hive)).await?;
    for found in store::voted_in(tx, voter).await? {
        if found.hive_id != hive || (found.anonymous && !found.hide_results) || found.closed_at.is_some() {
            continue;
        }
        let open = unless_gone(lock(tx, found.id).await)?.filter(|poll| poll.closed_at(tx.now()).is_none());
        let Some(poll) = open else { continue };
        if !store::delete_vote(tx, poll.id, voter).await? {
            continue;
        }
        if poll.hide_results {
            store::count_departed(tx, poll.id).await?;
        } else {
            revise(tx, &poll).await?;
            live::emit(tx, Scope::Room(poll.room_id), &Event::Voted(poll.id, Some(voter)))?;
        }
    }
    Ok(())
}

/// The lock that a vote shares while it checks its voter, so that none slips in behind a departure.
pub(super) fn roll(hive: HiveId) -> String {
    format!("poll voters:{hive}")
}

/// For those who left under an earlier release.
pub async fn withdraw_older(app: &App) -> Result<()> {
    let former = store::former_members(&mut app.db.read().await?).await?;
    for (hive, voter) in former {
        let mut tx = app.db.write().await?;
        withdraw_votes(&mut tx, hive, voter).await?;
        tx.commit().await?;
    }
    Ok(())
}
