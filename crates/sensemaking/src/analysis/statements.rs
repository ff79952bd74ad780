//! The card that asks about one statement at a time, and the shortlist that it can be limited to.

use std::collections::HashSet;

use waggle_analysis::groups;
use waggle_conversations::{Access, Event, Facilitator, closing, participants, responses};
use waggle_core::{
    ErrorCode,
    analysis::{NextStatement, Quote, Shortlist, ShortlistChange},
    conversations::ConversationType,
    ids::{ConversationId, ResponseId},
    limits, phrase, text,
};
use waggle_db::Conn;
use waggle_platform::{App, Result, error::Found};

use super::{Findings, Memory, store};

pub(super) async fn next(app: &App, access: &Access) -> Result<NextStatement> {
    check_takes_feedback(access)?;
    let (conn, id) = (&mut app.db.snapshot().await?, access.id());
    let feedback = app.state::<Memory>().of(id).opinions.read(conn, id).await?;
    let person = participants::find(conn, id, access.caller.id()).await?;
    let card = store::card(conn, id, person).await?;
    let extremity = |id| {
        (feedback.opinions.as_ref())
            .and_then(|opinions| opinions.statement(&id))
            .map_or(0.0, |figures| figures.extremity)
    };
    let unseen: Vec<_> =
        card.unseen.iter().map(|row| (row.id, groups::priority(row.counts, extremity(row.id)))).collect();
    let drawn = groups::draw(&unseen, &mut rand::rng()).copied();
    let response = match drawn {
        Some(drawn) => Some(responses::get(conn, access, drawn).await?),
        None => None,
    };
    Ok(NextStatement { response, remaining: card.remaining as usize, total: card.total as usize })
}

pub(super) async fn shortlist(app: &App, access: &Access) -> Result<Shortlist> {
    let (conn, id) = (&mut app.db.snapshot().await?, access.id());
    let findings = Findings::read(app, conn, id).await?;
    let suggested = if access.is_guest() { &[] } else { &findings.whole.shortlist[..] };
    let chosen = store::shortlist(conn, id).await?;
    let items = if chosen.is_empty() { None } else { Some(quotes(conn, id, &chosen).await?) };
    Ok(Shortlist { items, suggested: quotes(conn, id, suggested).await? })
}

pub(super) async fn set_shortlist(
    app: &App,
    access: &Facilitator,
    change: ShortlistChange,
) -> Result<Shortlist> {
    check_takes_feedback(access)?;
    change
        .response_ids
        .as_ref()
        .map(|ids| text::counted("responseIds", ids.len(), limits::BULK))
        .transpose()?;
    let (id, mut seen) = (access.id(), HashSet::new());
    let ids: Vec<ResponseId> =
        change.response_ids.into_iter().flatten().filter(|&id| seen.insert(id)).collect();
    let mut tx = app.db.write().await?;
    closing::lock(&mut tx, id).await?;
    (store::quoted(&mut tx, id, &ids).await?.len() == ids.len())
        .then_some(())
        .found(phrase!("no-response"))?;
    store::set_shortlist(&mut tx, id, &ids).await?;
    // Open cards draw again on this event.
    Event::ResponsesChanged.emit(&mut tx, id)?;
    tx.commit().await?;
    shortlist(app, access).await
}

fn check_takes_feedback(access: &Access) -> Result<()> {
    if access.conversation.kind == ConversationType::Decide {
        let sentence = phrase!("no-statements-in-decide");
        return Err(ErrorCode::FeedbackDisabled.because(sentence).into());
    }
    Ok(())
}

/// Those that are visible, in the order of `ids`.
async fn quotes(conn: &mut Conn, id: ConversationId, ids: &[ResponseId]) -> Result<Vec<Quote>> {
    let mut rows = store::quoted(conn, id, ids).await?;
    rows.sort_by_cached_key(|row| ids.iter().position(|&id| id == row.id));
    Ok(rows.into_iter().map(|row| Quote { response_id: row.id, text: row.text }).collect())
}
