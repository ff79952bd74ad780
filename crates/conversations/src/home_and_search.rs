//! What the home page and the one search read of a hive's conversations.

use std::collections::{BTreeMap, HashMap};

use waggle_core::{
    ids::{ConversationId, HiveId},
    languages,
    overview::{Lead, LeadKind, Wanted},
    paths, phrase,
};
use waggle_db::{Conn, sql};
use waggle_language::Language;
use waggle_platform::{Result, reader};

use crate::{ConversationRow, store::SELECT};

/// The newest `count` that are neither closed nor archived.
pub async fn open(conn: &mut Conn, hive: HiveId, count: i64) -> Result<Vec<ConversationRow>> {
    let rest = "hive_id = $1 AND NOT archived AND closed_at IS NULL AND (closes_at IS NULL OR closes_at > $2)
                ORDER BY created_at DESC, id LIMIT $3";
    Ok(sql!(SELECT, hive, conn.now(), count).push(rest).all(conn).await?)
}

/// Conversations by their titles, and visible responses by their texts, never with an author.
pub async fn find(conn: &mut Conn, hive: HiveId, wanted: &Wanted) -> Result<Vec<Lead>> {
    let path = |id| paths::conversation(hive, id, "listen");
    let (mut found, mut titles, tag) = (Vec::new(), HashMap::new(), reader::asked().map(Language::tag));
    let all: Vec<ConversationRow> =
        sql!(SELECT, hive).push("hive_id = $1 ORDER BY created_at DESC, id").all(conn).await?;
    for conversation in all {
        let title = conversation.heading_in(tag)?.title;
        if found.len() < Wanted::EACH && (wanted.is_in(&title) || wanted.is_in(&conversation.title)) {
            let detail = reader::say(phrase!("lead-conversation"));
            found.push(Lead::new(LeadKind::Conversation, &title, &detail, path(conversation.id)));
        }
        titles.insert(conversation.id, title);
    }

    let sql = "SELECT c.id, r.text, r.translations FROM conversations c JOIN published_responses r ON r.conversation_id = c.id
               WHERE c.hive_id = $1 AND NOT c.hidden AND r.status = 'visible'";
    let query = sql!(sql, hive).containing("r.search_text", &wanted.words);
    let query =
        query.push(" ORDER BY c.created_at DESC, r.number DESC LIMIT ").push_bind(Wanted::EACH as i64);
    let words: String = form_urlencoded::byte_serialize(wanted.words.join(" ").as_bytes()).collect();
    for (id, text, translations) in query.all::<(ConversationId, String, String)>(conn).await? {
        let translations: BTreeMap<String, String> = serde_json::from_str(&translations)?;
        let text = languages::pick(&translations, tag).cloned().unwrap_or(text);
        let title = titles.get(&id).map_or("", String::as_str);
        found.push(Lead::new(
            LeadKind::Response,
            &wanted.excerpt(&text),
            &reader::say(phrase!("lead-response-in", title = title)),
            format!("{}?q={words}", path(id)),
        ));
    }
    Ok(found)
}

/// The open votes in which a member's ballot stays when they leave, because the live tally would show it going. It
/// takes no member, so it cannot tell who has voted.
pub async fn keeping_ballots(conn: &mut Conn, hive: HiveId) -> Result<Vec<Lead>> {
    let rest = "hive_id = $1 AND kind = 'decide' AND closed_at IS NULL AND results_visibility = 'live'
                AND electorate = 'members' ORDER BY created_at DESC, id";
    let lead = |vote: ConversationRow| {
        Lead::new(
            LeadKind::Conversation,
            &vote.title,
            &reader::say(phrase!("lead-vote")),
            paths::conversation(hive, vote.id, "result"),
        )
    };
    Ok(sql!(SELECT, hive).push(rest).all(conn).await?.into_iter().map(lead).collect())
}
