//! The responses that already say what someone is typing.

use std::{sync::Arc, time::Duration};

use waggle_analysis::{points, similar::Index};
use waggle_conversations::{Access, responses};
use waggle_core::{
    Page,
    analysis::Draft,
    ids::{ConversationId, ResponseId},
    limits,
    live::Scope,
    responses::{Response, ResponseStatus},
    text,
};
use waggle_embedding::Model;
use waggle_platform::{App, Result, live};

use super::{
    Memory,
    embeddings::{self, Stored},
    off_thread, store,
};
use crate::coding::questions::Statements;

const SHOWN: usize = 5;
/// It is asked at every pause in typing, so it looks at the newest responses only.
const SEARCHED: i64 = 10_000;
/// After this, the draft is compared by its words.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Searchable {
    seq: i64,
    ids: Vec<ResponseId>,
    index: Index,
    /// The one that made the index's vectors.
    model: Model,
}

pub(super) async fn find(app: &App, access: &Access, draft: Draft) -> Result<Page<Response>> {
    let Some(draft) = text::optional("text", Some(&draft.text), limits::RESPONSE)? else {
        return Ok(Page::whole(Vec::new()));
    };
    let searchable = searchable(app, access.id()).await?;
    let only = match access.reads_private() {
        true => None,
        false => Some(store::in_the_open(&mut app.db.read().await?, access.id()).await?),
    };
    let vector = match searchable.index.has_vectors() {
        true => searchable.model.embed_query(&draft, PATIENCE).await,
        false => None,
    };
    let search = move || {
        let found = searchable.index.search(
            &draft,
            vector.as_deref(),
            if only.is_some() { searchable.ids.len() } else { SHOWN },
        );
        let found = found.into_iter().map(|at| searchable.ids[at]);
        found.filter(|id| only.as_ref().is_none_or(|only| only.contains(id))).take(SHOWN).collect::<Vec<_>>()
    };
    let ids = off_thread(search).await?;
    let mut found =
        responses::store::several(&mut app.db.read().await?, Some(access.caller.id()), &ids).await?;
    found.retain(|response| response.status == ResponseStatus::Visible);
    found.sort_by_key(|response| ids.iter().position(|&id| id == response.id));
    Ok(Page::whole(found))
}

async fn searchable(app: &App, id: ConversationId) -> Result<Arc<Searchable>> {
    let slot = app.state::<Memory>().of(id);
    let mut kept = slot.searchable.lock().await;
    let mut conn = app.db.snapshot().await?;
    let seq = live::seq(&mut conn, Scope::Conversation(id)).await?;
    if let Some(fresh) = kept.as_ref().filter(|kept| kept.seq == seq) {
        return Ok(fresh.clone());
    }
    let texts = store::texts(&mut conn, id, SEARCHED).await?;
    let (stored, statements) =
        (Stored::read(&mut conn, id, texts.len()).await?, Statements::read(&mut conn, id).await?);
    drop(conn);
    let setting = app.state::<Model>().clone();
    let build = move || {
        let mut responses: Vec<_> =
            texts.into_iter().map(|(id, text, question)| points::Response::new(id, text, question)).collect();
        let mut made_them = |model: &Model| {
            let sentences = embeddings::sentences(model.name(), &responses, &statements);
            stored.hand_out(&mut responses, &sentences)
        };
        let model = if made_them(&setting) {
            setting
        } else {
            setting.for_other_languages().filter(made_them).unwrap_or(setting)
        };
        let (ids, texts): (Vec<_>, Vec<_>) =
            responses.iter().map(|response| (response.id, response.text.as_str())).unzip();
        Searchable {
            seq,
            index: Index::new(&texts, responses.iter().map(points::Response::vector).collect()),
            ids,
            model,
        }
    };
    Ok(kept.insert(Arc::new(off_thread(build).await?)).clone())
}
