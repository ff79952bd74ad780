//! What conversations hold about one person.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use waggle_core::{conversations::Phase, ids::UserId};
use waggle_db::{Conn, Tx};

use super::{closing, guests, moderation, participants, responses, votes};
use crate::Result;

pub async fn export(conn: &mut Conn, user: UserId) -> Result<Vec<Value>> {
    let mut conversations = Vec::new();
    for (id, participant) in participants::all_of(conn, user).await? {
        let conversation = super::load(conn, id).await?;
        let (likes, feedback) = responses::reactions::all_of(conn, participant).await?;
        let feedback =
            feedback.into_iter().map(|(id, choice)| json!({ "responseId": id, "feedback": choice }));
        conversations.push(json!({
            "id": id,
            "title": conversation.title,
            "responses": responses::written_by(conn, user, participant).await?,
            "likes": likes,
            "feedback": feedback.collect::<Vec<_>>(),
            "wallet": votes::wallet_of(conn, &conversation, user).await?,
        }));
    }
    Ok(conversations)
}

/// Ballots in open votes are withdrawn, or a new account would be a second wallet. Closed counts stay whole.
pub async fn forget(tx: &mut Tx, user: UserId) -> Result<()> {
    let mut joined: BTreeSet<_> =
        participants::all_of(tx, user).await?.into_iter().map(|(id, _)| id).collect();
    let came_by = guests::admission(tx, user).await?.map(|admission| admission.conversation_id);
    joined.extend(came_by);
    // A link stays used where its ballot stays counted.
    let mut keeps_link = false;
    for id in joined {
        match closing::lock(tx, id).await?.phase {
            Phase::Closed => keeps_link |= came_by == Some(id),
            _ => votes::withdraw(tx, id, user).await?,
        }
    }
    participants::unlink(tx, user).await?;
    moderation::unsign(tx, user).await?;
    if keeps_link { Ok(()) } else { guests::forget(tx, user).await }
}
