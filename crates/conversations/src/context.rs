//! Paragraphs that other features add to a conversation's description, and take out again.

use uuid::Uuid;
use waggle_core::{
    citation::Citation,
    ids::{ConversationId, HiveId},
    limits, phrase, text,
};
use waggle_db::Tx;
use waggle_people::hives::Membership;
use waggle_platform::{Result, error::Found};

use crate::{Access, ConversationRow, closing, hooks::findings, store};

/// A facilitator adds a paragraph to the description of an open conversation in their hive.
pub async fn add(tx: &mut Tx, member: &Membership, id: ConversationId, paragraph: &str) -> Result<()> {
    let mut conversation = Some(closing::lock(tx, id).await?)
        .filter(|found| found.hive_id == member.hive)
        .found(phrase!("no-conversation"))?;
    Access::load(tx, member.caller.clone(), id).await?.check_facilitator()?;
    conversation.phase.check_open()?;
    let description =
        text::extended("description", conversation.description.as_deref(), paragraph, limits::DESCRIPTION)?;
    conversation.description = Some(description);
    conversation.reword_descriptions(|text| Some(format!("{text}\n\n{paragraph}")))?;
    closing::save(tx, conversation).await.map(drop)
}

/// Takes a citation out of all the hive's conversations and their reports. Later rounds and the votes on a question
/// have copies, which outlast the original. A report of one that `cited` it may have it though the description does not.
pub async fn remove(tx: &mut Tx, hive: HiveId, citation: &Citation, cited: &[Uuid]) -> Result<()> {
    for seen in store::all_in(tx, hive).await? {
        if cited.contains(&seen.id.0) || cleaned(&seen, citation)?.is_some() {
            closing::take_lock(tx, seen.id).await?;
            let Some(now) = store::conversation(tx, seen.id).await? else { continue };
            if let Some(conversation) = cleaned(&now, citation)? {
                closing::save(tx, conversation).await?;
            }
            findings(tx).forget_citation(tx, seen.id, citation).await?;
        }
    }
    Ok(())
}

/// `None` if it has no copy.
fn cleaned(conversation: &ConversationRow, citation: &Citation) -> Result<Option<ConversationRow>> {
    let clean = |text: String| citation.taken_from(&text);
    let mut after = conversation.clone();
    after.description = after.description.and_then(clean);
    after.reword_descriptions(clean)?;
    let is_changed = after.description != conversation.description
        || after.translations()? != conversation.translations()?;
    Ok(is_changed.then_some(after))
}
