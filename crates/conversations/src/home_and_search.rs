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
pub async fn find(conn: &mut Conn, hives: &[HiveId], wanted: &Wanted) -> Result<Vec<(HiveId, Lead)>> {
    let path = |hive, id| paths::conversation(hive, id, "listen");
    let (mut found, mut titles, tag) = (Vec::new(), HashMap::new(), reader::asked().map(Language::tag));
    let mut counts = HashMap::<HiveId, usize>::new();
    let all = sql!(SELECT).push("hive_id IN ").push_list(hives).push(" ORDER BY created_at DESC, id");
    for conversation in all.all::<ConversationRow>(conn).await? {
        let (hive, title) = (conversation.hive_id, conversation.heading_in(tag)?.title);
        let count = counts.entry(hive).or_default();
        if *count < Wanted::EACH && (wanted.is_in(&title) || wanted.is_in(&conversation.title)) {
            let detail = reader::say(phrase!("lead-conversation"));
            found.push((
                hive,
                Lead::new(LeadKind::Conversation, &title, &detail, path(hive, conversation.id)),
            ));
            *count += 1;
        }
        titles.insert(conversation.id, title);
    }

    let sql = "SELECT c.hive_id, c.id, r.text, r.translations, c.created_at AS began, r.number AS nth
               FROM conversations c JOIN published_responses r ON r.conversation_id = c.id
               WHERE NOT c.hidden AND r.status = 'visible' AND c.hive_id = ";
    let query = sql!("").first_of_each(hives, ("began DESC, nth DESC", Wanted::EACH), |query, hive| {
        query.push(sql).push_bind(hive).containing("r.search_text", &wanted.words)
    });
    let words: String = form_urlencoded::byte_serialize(wanted.words.join(" ").as_bytes()).collect();
    for (hive, id, text, translations) in query.all::<(HiveId, ConversationId, String, String)>(conn).await? {
        let translations: BTreeMap<String, String> = serde_json::from_str(&translations)?;
        let text = languages::pick(&translations, tag).cloned().unwrap_or(text);
        let detail =
            reader::say(phrase!("lead-response-in", title = titles.get(&id).map_or("", String::as_str)));
        let path = format!("{}?q={words}", path(hive, id));
        found.push((hive, Lead::new(LeadKind::Response, &wanted.excerpt(&text), &detail, path)));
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
