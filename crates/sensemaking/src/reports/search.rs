//! What the one search reads of a hive's reports: the latest of each conversation, as it may be read now.

use tokio::task::spawn_blocking;
use waggle_core::{
    ids::{ConversationId, HiveId},
    overview::{Lead, LeadKind, Wanted},
    paths, phrase,
};
use waggle_db::sql;
use waggle_platform::{App, Result, error::unless_gone, reader};
use waggle_report::Document;

use super::{Finished, Reader, store};

pub async fn find(app: &App, hives: &[HiveId], wanted: &Wanted) -> Result<Vec<(HiveId, Lead)>> {
    let sql = "SELECT hive_id, c.id, title, MAX(version) FROM conversations c JOIN reports r ON r.conversation_id = c.id
               WHERE NOT hidden AND r.status = 'ready' AND NOT r.draft AND hive_id IN ";
    let query = sql!(sql)
        .push_list(hives)
        .push(" GROUP BY hive_id, c.id, title, c.created_at ORDER BY c.created_at DESC, c.id");
    let latest: Vec<(HiveId, ConversationId, String, i64)> = query.all(&mut app.db.read().await?).await?;
    let mut found = Vec::<(HiveId, Lead)>::new();
    for (hive, id, title, version) in latest {
        if found.iter().filter(|(own, _)| *own == hive).count() < Wanted::EACH
            && let Some(passage) = unless_gone(matching(app, id, version, wanted).await)?.flatten()
        {
            let (title, path) =
                (reader::say(phrase!("lead-report", title = title)), paths::conversation(hive, id, "result"));
            found.push((hive, Lead::new(LeadKind::Document, &title, &wanted.excerpt(&passage), path)));
        }
    }
    Ok(found)
}

/// The stored document is tried first, since reading a report as it is now takes all of its texts.
async fn matching(app: &App, id: ConversationId, version: i64, wanted: &Wanted) -> Result<Option<String>> {
    let json = store::document(&mut app.db.read().await?, id, version).await?;
    let stored = spawn_blocking(move || serde_json::from_str(&json).map(Document::into_passages)).await??;
    if !stored.iter().any(|passage| wanted.is_in(passage)) {
        return Ok(None);
    }
    let report = Finished::load(app, id, Some(version), Reader::MEMBER).await?;
    let shown = report.render(|document, _| document.clone().into_passages()).await?;
    Ok(shown.into_iter().find(|passage| wanted.is_in(passage)))
}
