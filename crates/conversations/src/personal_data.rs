//! What conversations hold about one person.

use serde_json::{Value, json};
use waggle_core::ids::UserId;
use waggle_db::{Conn, Tx};
use waggle_platform::Result;

use crate::{
    closing, comments, guests,
    hooks::{Holder, ballots},
    moderation, participants, responses,
};

pub async fn export(conn: &mut Conn, user: UserId) -> Result<Vec<Value>> {
    let mut conversations = Vec::new();
    for (id, participant) in participants::all_of(conn, user).await? {
        let conversation = crate::load(conn, id).await?;
        let (likes, feedback) = responses::reactions::all_of(conn, participant).await?;
        let feedback =
            feedback.into_iter().map(|(id, choice)| json!({ "responseId": id, "feedback": choice }));
        conversations.push(json!({
            "id": id,
            "title": conversation.title,
            "responses": responses::written_by(conn, user, participant).await?,
            "comments": comments::written_by(conn, user, participant).await?,
            "likes": likes,
            "feedback": feedback.collect::<Vec<_>>(),
            "wallet": ballots(conn).wallet_of(conn, &conversation, user).await?,
        }));
    }
    Ok(conversations)
}

/// Ballots in open votes are withdrawn where nobody could see them go. Closed counts stay whole.
pub async fn forget(tx: &mut Tx, user: UserId) -> Result<()> {
    for (id, _) in participants::all_of(tx, user).await? {
        let conversation = closing::lock(tx, id).await?;
        ballots(tx).withdraw(tx, &conversation, Holder::User(user)).await?;
    }
    participants::unlink(tx, user).await?;
    moderation::unsign(tx, user).await?;
    guests::forget(tx, user).await
}
