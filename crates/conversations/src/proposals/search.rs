//! A ballot's proposals a page at a time. Only their ids are sorted, and only a page of them is read in full.

use std::collections::HashSet;

use waggle_core::{
    Page, PageQuery,
    ids::ResponseId,
    limits,
    live::Scope,
    proposals::{Order, ProposalSearch},
    responses::Response,
    text,
};
use waggle_db::{Conn, sql};
use waggle_platform::{
    App, Result,
    http::{Json, Paging, Routes},
    live, routes,
};

use crate::{Access, hooks::findings, responses};

pub fn routes() -> Routes {
    Routes::new().merge(routes!(search_proposals))
}

/// List the proposals in your order
///
/// Each voter has a shuffled order of their own, and motions keep theirs. Nothing is stored.
#[utoipa::path(
    post, path = "/api/conversations/{id}/proposal-search", params(PageQuery),
    responses((status = 200, body = Page<Response>))
)]
async fn search_proposals(
    app: App,
    access: Access,
    paging: Paging<i64>,
    Json(search): Json<ProposalSearch>,
) -> Result<Json<Page<Response>>> {
    access.conversation.check_decide()?;
    text::counted("first", search.first.len().max(1), limits::PROPOSALS)?;
    let order = Order::new(access.conversation.rules().method, access.caller.id(), &search.first);
    let conn = &mut app.db.snapshot().await?;
    let mut found = matching(conn, &access, &search).await?;
    if let Some(theme) = search.theme.as_deref().filter(|theme| !theme.is_empty()) {
        let members = findings(conn).theme_members(&app, conn, access.id(), theme, None).await?;
        let members: HashSet<_> = members.into_iter().collect();
        found.retain(|(id, _)| members.contains(id));
    }
    let mut keyed: Vec<_> = found
        .into_iter()
        .filter(|&(id, _)| !search.only_first || order.is_first(id))
        .map(|(id, number)| (order.key(id, number), id))
        .filter(|&(key, _)| paging.after.is_none_or(|after| key > after))
        .collect();
    keyed.sort_unstable();
    let ids: Vec<_> = keyed.into_iter().take(paging.rows() as usize).map(|(_, id)| id).collect();
    let mut page = responses::store::several(conn, Some(access.caller.id()), &ids).await?;
    let key = |proposal: &Response| order.key(proposal.id, proposal.number);
    page.sort_unstable_by_key(key);
    Ok(Json(paging.page(page, key).at(live::seq(conn, Scope::Conversation(access.id())).await?)))
}

/// The id and number of each.
async fn matching(
    conn: &mut Conn,
    access: &Access,
    search: &ProposalSearch,
) -> Result<Vec<(ResponseId, i64)>> {
    let words = text::search_words(search.q.as_deref())?;
    let mut query = sql!(
        "SELECT r.id, r.number FROM published_responses r LEFT JOIN proposals x ON x.response_id = r.id
         WHERE r.conversation_id = $1 AND r.status = 'visible'",
        access.id()
    );
    if !access.reads_private() {
        query = query.push(" AND NOT r.private");
    }
    if let Some(most) = search.max_cost {
        query = query.push(" AND COALESCE(x.cost, 0) <= ").push_bind(most);
    }
    if search.unconfirmed {
        query = query.push(" AND x.cost_confirmed IS NOT TRUE");
    }
    Ok(query.containing("r.search_text", &words).all(conn).await?)
}
