//! The codebook as a facilitator sees it.

use waggle_conversations::Facilitator;
use waggle_core::{
    analysis::ThemeId,
    coding::{Code, Codebook, Edit, Offer},
    phrase,
};
use waggle_platform::{App, Result, error::Found, reader};

use super::{
    Action,
    store::{self, EditRow},
};
use crate::analysis::Findings;

const EDITS: i64 = 50;

pub(super) async fn codebook(app: &App, access: &Facilitator) -> Result<Codebook> {
    let conn = &mut app.db.snapshot().await?;
    let findings = Findings::read(app, conn, access.id()).await?;
    let wording = findings.worded(reader::language());
    let offer = |&id: &ThemeId| Offer {
        id,
        name: wording.subject(id).unwrap_or_else(|| wording.name(id)),
        question: findings.coding.labels.get(&id).and_then(|label| label.question.clone()),
        size: findings.coding.offers[&id].chunk_by(|a, b| a.0 == b.0).count(),
        quotes: findings.typical_of_offer(id).iter().filter_map(|one| wording.quote(one)).collect(),
    };
    let measured =
        findings.whole.all().filter(|counted| counted.estimate.is_some_and(|one| one.low < one.high));
    let weakest =
        measured.min_by(|a, b| a.matches.wary_f1().total_cmp(&b.matches.wary_f1()).then(b.size.cmp(&a.size)));
    let edits = store::edits(conn, access.id(), EDITS).await?;
    Ok(Codebook {
        fixed: findings.book.fixed_since.is_some(),
        codes: codes(&findings),
        checks: findings.whole.checks,
        weakest: weakest.map(|counted| counted.id),
        offers: findings.offers.iter().map(offer).collect(),
        edits: edits.into_iter().map(|row| edit(&findings, row)).collect::<Result<_>>()?,
    })
}

/// In the order in which they were made, each followed by those under it, so that nothing moves as counts change.
pub(super) fn codes(findings: &Findings) -> Vec<Code> {
    let book = &findings.book;
    let code = |(id, code): (ThemeId, &waggle_analysis::coding::Code)| {
        let counted = findings.whole.all().find(|counted| counted.id == id);
        Code {
            id,
            name: findings.worded(reader::language()).name(id),
            description: code.description.clone(),
            parent_id: book.parent(id),
            question: code.question.clone(),
            count: counted.map_or(0, |counted| counted.size),
            checked: counted.map_or(0, |counted| counted.checked),
            estimate: counted.and_then(|counted| counted.estimate),
            matched: counted.and_then(|counted| counted.matches.f1()),
            agreement: counted.and_then(|counted| counted.agreement.kappa()),
        }
    };
    let mut codes: Vec<Code> = book.in_use().map(code).collect();
    codes.sort_by_key(|code| (code.parent_id.unwrap_or(code.id), code.parent_id.is_some(), code.id));
    codes
}

pub(super) async fn code(app: &App, access: &Facilitator, id: Option<ThemeId>) -> Result<Code> {
    let findings = Findings::read(app, &mut app.db.snapshot().await?, access.id()).await?;
    let code = codes(&findings).into_iter().find(|code| Some(code.id) == id);
    code.found(phrase!("code-unknown", code = id.unwrap_or_default().to_string()))
}

/// Names are looked up now, so that the record keeps no words of a response that has gone.
fn edit(findings: &Findings, row: EditRow) -> Result<Edit> {
    let [name, other] = [row.code_id, row.other_id].map(|id| {
        let id = id.unwrap_or_default() as ThemeId;
        let found =
            || findings.found.names().find(|&(named, _)| named == id).map(|(_, name)| name.text.clone());
        let typed = findings
            .book
            .codes
            .get(&id)
            .filter(|code| code.source.is_none())
            .and_then(|code| code.name.clone());
        typed.or_else(found).unwrap_or_else(|| findings.worded(reader::language()).name(id))
    });
    let summary = match serde_json::from_value(row.action.into())? {
        Action::Earlier => phrase!("edit-earlier"),
        Action::Adopt => phrase!("edit-adopt", count = row.amount),
        Action::Add => phrase!("edit-add", name = name),
        Action::AddMany => phrase!("edit-add-many", count = row.amount),
        Action::Change => phrase!("edit-change", name = name),
        Action::Merge => phrase!("edit-merge", name = name, other = other),
        Action::Split => phrase!("edit-split", name = name, other = other),
        Action::Delete => phrase!("edit-delete", name = name),
        Action::Move if row.code_id.is_none() => phrase!("edit-move-out", count = row.amount),
        Action::Move => phrase!("edit-move", count = row.amount, name = name),
    };
    Ok(Edit {
        number: row.number,
        summary: reader::say(summary),
        author: row.author,
        created_at: row.created_at,
    })
}
