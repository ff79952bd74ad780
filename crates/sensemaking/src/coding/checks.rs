//! Checking: which response a person gets next, and their judgment of it.

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
    sync::Arc,
    time::Duration,
};

use waggle_analysis::coding::{self, Book};
use waggle_conversations::{Event, Facilitator, closing, responses};
use waggle_core::{
    Refusal,
    coding::{Check, Draw, DrawQuery, Purpose, ResponseCodes, Source},
    ids::{ResponseId, UserId},
    limits, phrase,
    responses::ResponseStatus,
    text,
};
use waggle_platform::{App, Result, error::Found};

use super::{
    questions::Statements,
    store::{self, CheckRow},
};
use crate::analysis::{self, Findings, store::Visible};

/// A draw is kept from others for so long, or until so many more checks have been made. The sample ends at a gap, so
/// one that is abandoned must soon come up again.
const HELD: (Duration, i64) = (Duration::from_secs(120), 8);

/// Who has checked what, as of this moment.
struct Progress<'a> {
    findings: &'a Findings,
    checks: HashMap<(ResponseId, bool), &'a CheckRow>,
    /// The edits during which some code was missing, or meant something else.
    unjudged: Vec<Range<i64>>,
    person: UserId,
    question: Option<&'a Option<String>>,
}

impl Progress<'_> {
    fn check(&self, row: &Visible, blind: bool) -> Option<&CheckRow> {
        let since = self.findings.book.fixed_since.unwrap_or(0);
        self.checks.get(&(row.id, blind)).copied().filter(|check| check.edit >= since)
    }

    /// Whether its check, if it has one, leaves a code or the stance open.
    fn is_open(&self, row: &Visible) -> bool {
        let statements = &self.findings.statements;
        self.check(row, false).is_none_or(|check| {
            self.unjudged.iter().any(|spell| spell.contains(&check.edit))
                || (check.stance(statements).is_none()
                    && statements.of(row.question.as_deref()).is_some()
                    && self.findings.book.fixed_since.is_none())
        })
    }

    /// In the random order.
    fn rows(&self) -> impl Iterator<Item = &Visible> {
        let all = self.findings.turns.iter().map(|&at| &self.findings.visible[at]);
        all.filter(|row| self.question.is_none_or(|question| row.question == *question))
    }

    fn pick(&self, purpose: Purpose, taken: &[ResponseId]) -> Option<(&Visible, Purpose)> {
        let free = || self.rows().filter(|row| !taken.contains(&row.id));
        let for_sample = || {
            free()
                .find(|row| self.check(row, false).is_none())
                .or_else(|| free().find(|row| self.is_open(row)))
        };
        let picked = match purpose {
            Purpose::Sample => None,
            Purpose::Teach => {
                let ranks: HashMap<_, _> = self.findings.guessed.guesses.lessons.iter().zip(0..).collect();
                free()
                    .filter_map(|row| Some((ranks.get(&row.id)?, row)))
                    .filter(|(_, row)| self.is_open(row))
                    .min_by_key(|one| one.0)
                    .map(|one| one.1)
            }
            Purpose::Second => {
                let by_another = |row: &&Visible| {
                    self.check(row, false).is_some_and(|check| check.author_id != self.person)
                };
                return free()
                    .filter(by_another)
                    .find(|row| self.check(row, true).is_none())
                    .map(|row| (row, purpose));
            }
        };
        picked.map(|row| (row, purpose)).or_else(|| Some((for_sample()?, Purpose::Sample)))
    }
}

pub(super) async fn draw(app: &App, access: &Facilitator, query: DrawQuery) -> Result<Draw> {
    let edit = store::last_edit(&mut app.db.read().await?, access.id()).await?;
    // Each check outdates the findings, and nobody should wait for new ones: those from a moment ago suggest as well.
    let is_usable =
        |findings: &Arc<Findings>| findings.book.edit == edit && findings.guessed.guesses.edit == edit;
    if let Some(findings) = Findings::latest(app, access.id()).filter(is_usable)
        && let Ok(draw @ Draw { response: Some(_), .. }) = draw_from(app, access, &findings, &query).await
    {
        return Ok(draw);
    }
    draw_from(app, access, &*analysis::up_to_date(app, access.id()).await?, &query).await
}

async fn draw_from(app: &App, access: &Facilitator, findings: &Findings, query: &DrawQuery) -> Result<Draw> {
    let (id, person) = (access.id(), access.caller.id());
    let question = query.question.as_deref().map(|question| findings.place_of(question)).transpose()?;
    let mut tx = app.db.write().await?;
    closing::lock(&mut tx, id).await?;
    let (rows, statements) = (store::checks(&mut tx, id).await?, Statements::read(&mut tx, id).await?);
    let since = tx.now() - HELD.0;
    let taken = store::drawn_by_others(&mut tx, id, person, (since, rows.len() as i64 - HELD.1)).await?;
    let progress = Progress {
        findings,
        checks: rows.iter().map(|row| ((row.response_id, row.blind), row)).collect(),
        unjudged: findings.book.in_use().flat_map(|(id, _)| findings.book.unjudged(id)).collect(),
        person,
        question: question.map(|at| &findings.questions[at]),
    };
    let blind = query.purpose == Some(Purpose::Second);
    let (total, checked) =
        (progress.rows().count(), progress.rows().filter(|row| progress.check(row, blind).is_some()).count());
    let purpose = query.purpose.unwrap_or(if checked % 3 == 2 { Purpose::Teach } else { Purpose::Sample });
    let mut draw =
        Draw { response: None, code_ids: Vec::new(), statement: None, stance: None, purpose, checked, total };
    let Some((row, purpose)) = progress.pick(purpose, &taken).or_else(|| progress.pick(purpose, &[])) else {
        return Ok(draw);
    };
    draw.response = Some(responses::get(&mut tx, access, row.id).await?)
        .filter(|one| one.status == ResponseStatus::Visible);
    store::save_draw(&mut tx, id, person, row.id, rows.len() as i64).await?;
    tx.commit().await?;
    if !blind {
        let guess = findings.guessed.guesses.codes.get(&row.id).into_iter().flat_map(|guess| guess.chosen());
        // To a check that came before some code, the model adds that one.
        let is_newer = |code: &u32| {
            progress.check(row, false).is_some_and(|check| {
                findings.book.codes.get(code).is_some_and(|code| code.since > check.edit)
            })
        };
        draw.code_ids = findings.codes(row.id);
        let newer: Vec<_> = guess
            .map(|one| one.code)
            .filter(|code| is_newer(code) && !draw.code_ids.contains(code))
            .collect();
        draw.code_ids.extend(newer);
        draw.stance = findings.coded(row.id).and_then(|coded| coded.stance);
    }
    Ok(Draw { purpose, statement: statements.of(row.question.as_deref()).map(str::to_owned), ..draw })
}

fn checked_codes(book: &Book, question: Option<&str>, given: &[u32]) -> Result<Vec<u32>, Refusal> {
    if given.len() > limits::CODES {
        text::counted("codeIds", given.len(), limits::CODES)?;
    }
    // A code may have been merged while the person was reading.
    let standing = |&id: &u32| match book.code(id) {
        Some(code) if book.codes[&code].applies_to(question) => Ok(code),
        Some(_) => {
            Err(Refusal::invalid("codeIds", phrase!("code-of-another-question", code = id.to_string())))
        }
        None if book.fixed_since.is_none() => {
            Err(Refusal::invalid("codeIds", phrase!("codes-need-a-codebook")))
        }
        None => Err(Refusal::invalid("codeIds", phrase!("code-unknown", code = id.to_string()))),
    };
    Ok(given.iter().map(standing).collect::<Result<BTreeSet<_>, _>>()?.into_iter().collect())
}

pub(super) async fn save(
    app: &App,
    access: &Facilitator,
    id: ResponseId,
    given: Check,
) -> Result<ResponseCodes> {
    let (conversation, mut tx) = (access.id(), app.db.write().await?);
    closing::lock(&mut tx, conversation).await?;
    let response =
        Some(responses::get(&mut tx, access, id).await?).filter(|one| one.status == ResponseStatus::Visible);
    let question = response.found(phrase!("no-response"))?.question;
    let (book, statements) =
        (store::codes(&mut tx, conversation).await?, Statements::read(&mut tx, conversation).await?);
    let codes = checked_codes(&book, question.as_deref(), &given.code_ids)?;
    let check = coding::Check {
        edit: book.edit,
        first_edit: book.fixed_since.unwrap_or(0),
        codes,
        stance: given.stance,
    };
    let (blind, statement) = (given.second == Some(true), statements.of(question.as_deref()));
    store::save_check(&mut tx, (conversation, id, blind), (access.caller.id(), statement), &check).await?;
    if !blind {
        analysis::ask(&mut tx, conversation).await?;
    }
    Event::AnalysisUpdated.emit(&mut tx, conversation)?;
    tx.commit().await?;
    let author = Some(access.caller.user.name.clone());
    Ok(ResponseCodes { code_ids: check.codes, stance: check.stance, source: Source::Person, author })
}

pub(super) async fn get(app: &App, access: &Facilitator, id: ResponseId) -> Result<ResponseCodes> {
    let conn = &mut app.db.snapshot().await?;
    let findings = Findings::read(app, conn, access.id()).await?;
    let (coded, judgment) = (findings.coded(id), findings.book.judgment(id));
    Ok(ResponseCodes {
        source: if judgment.is_some() { Source::Person } else { Source::Model },
        code_ids: judgment.map_or_else(|| findings.codes(id), Vec::from_iter),
        stance: coded.and_then(|coded| coded.stance),
        author: store::checker(conn, id).await?,
    })
}
