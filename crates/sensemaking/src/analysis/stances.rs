//! Gives each response to a statement its stance. The entailment model's readings are slow to make, so they are stored.

use std::{collections::HashMap, sync::Arc};

use futures_util::TryStreamExt;
use waggle_analysis::{
    coding::Standing,
    embed::{Entailment, Reading},
    points::Response,
    stance::{Case, Judge, LEARNT_FROM, Verdict},
    text::may_be_english,
};
use waggle_core::{
    Phrase,
    analysis::Stage,
    coding::Stance,
    ids::{ConversationId, ResponseId},
    phrase,
};
use waggle_db::{MOST_VALUES, sql};
use waggle_embedding::Model;
use waggle_platform::{App, Error, Result};

use super::{embeddings::made_from, in_background, input::Input};

/// Read between two writes.
const CHUNK: usize = 200;

/// The responses that the model judges, by their statement: all that no closed question decides, and enough of the
/// others to learn from.
fn asked<'a>(input: &'a Input, responses: &[Response]) -> HashMap<&'a str, Vec<usize>> {
    let mut by_statement = HashMap::<&str, [Vec<usize>; 2]>::new();
    for (at, response) in responses.iter().enumerate() {
        if let Some(statement) = input.statements.of(response.question.as_deref()) {
            by_statement.entry(statement).or_default()[usize::from(input.stated.contains_key(&response.id))]
                .push(at);
        }
    }
    let with_teachers = |(statement, [mut open, stated]): (_, [Vec<usize>; 2])| {
        let step = stated.len().div_ceil(LEARNT_FROM).max(1);
        open.extend(stated.into_iter().step_by(step).take(if open.is_empty() { 0 } else { LEARNT_FROM }));
        (statement, open)
    };
    by_statement.into_iter().map(with_teachers).collect()
}

/// The readings that could be made, with a sentence on why some could not.
pub(super) async fn read(
    app: &App,
    id: ConversationId,
    input: &Input,
    responses: &[Response],
    progress: impl Fn(Stage, u64, u64),
) -> Result<(HashMap<ResponseId, Reading>, Option<Phrase>)> {
    let (asked, mut readings, mut lacking, mut unread) =
        (asked(input, responses), HashMap::new(), Vec::new(), None);
    if asked.is_empty() {
        return Ok((readings, None));
    }
    let query = sql!("SELECT made_from, reading FROM stance_readings WHERE response_id IN ");
    let query = match responses.len() <= MOST_VALUES {
        true => query.push_list(Vec::from_iter(responses.iter().map(|response| response.id))),
        false => query.push("(SELECT id FROM responses WHERE conversation_id = ").push_bind(id).push(")"),
    };
    let stored: HashMap<i64, Vec<u8>> =
        query.stream::<(i64, Vec<u8>)>(&mut app.db.read().await?).try_collect().await?;
    for (statement, own) in asked {
        if !may_be_english(statement) {
            unread = Some(phrase!("stance-english-only"));
            continue;
        }
        for response in own.into_iter().map(|at| &responses[at]).filter(|response| !response.no_comment) {
            match stored
                .get(&made_from(statement, &response.text))
                .and_then(|bytes| Reading::from_bytes(bytes))
            {
                Some(reading) => _ = readings.insert(response.id, reading),
                None => lacking.push((response.id, response.text.clone(), statement.to_owned())),
            }
        }
    }
    let lacking = in_background(move || {
        Vec::from_iter(lacking.into_iter().filter(|(_, text, _)| may_be_english(text)))
    })
    .await?;
    for (nth, chunk) in lacking.chunks(CHUNK).enumerate() {
        let downloading = |done, total| progress(Stage::Downloading, done, total);
        let Ok(model) = app.state::<Model>().entailment(downloading).await else {
            return Ok((readings, Some(phrase!("stance-no-model"))));
        };
        progress(Stage::Stances, (nth * CHUNK) as u64, lacking.len() as u64);
        readings.extend(make(app, model, chunk).await?);
    }
    Ok((readings, unread))
}

async fn make(
    app: &App,
    model: Arc<Entailment>,
    chunk: &[(ResponseId, String, String)],
) -> Result<Vec<(ResponseId, Reading)>> {
    let pairs = chunk.to_vec();
    let read = move || {
        model.read(&Vec::from_iter(pairs.iter().map(|(_, text, statement)| (&text[..], &statement[..]))))
    };
    let made = in_background(read).await?.map_err(Error::internal)?;
    let mut query =
        sql!("INSERT INTO stance_readings (response_id, made_from, reading) SELECT made.* FROM (VALUES ");
    for ((id, text, statement), reading) in chunk.iter().zip(&made) {
        query = query.bind(*id).bind(made_from(statement, text)).bind(reading.to_bytes()).end_row();
    }
    let query = query.push(
        ") AS made WHERE EXISTS (SELECT 1 FROM responses WHERE id = made.column1)
         ON CONFLICT (response_id) DO UPDATE SET made_from = excluded.made_from, reading = excluded.reading",
    );
    let mut tx = app.db.write().await?;
    query.run(&mut tx).await?;
    tx.commit().await?;
    Ok(chunk.iter().map(|&(id, ..)| id).zip(made).collect())
}

/// By statement.
pub(super) type Judges = HashMap<String, Judge>;

/// Whether these responses can be judged without learning anew.
pub(super) fn are_covered(input: &Input, responses: &[Response], judges: &Judges) -> bool {
    asked(input, responses).into_keys().all(|statement| judges.contains_key(statement))
}

/// `vectors` are those of the statements. One that has no judge yet gets one, who learns from these responses.
pub(super) fn give(
    input: &Input,
    responses: &mut [Response],
    readings: &HashMap<ResponseId, Reading>,
    vectors: &HashMap<String, Vec<u8>>,
    judges: &mut Judges,
) -> HashMap<ResponseId, Standing> {
    let known =
        |id| input.book.checks.get(&id).and_then(|check| check.stance).or(input.stated.get(&id).copied());
    let mut verdicts = HashMap::new();
    for (statement, own) in asked(input, responses) {
        let case = |&at: &usize| {
            let response = &responses[at];
            Case { response, reading: readings.get(&response.id), known: known(response.id) }
        };
        let cases = Vec::from_iter(own.iter().map(case));
        let judged = match judges.get(statement) {
            _ if cases.is_empty() => Vec::new(),
            Some(judge) => judge.judge(&cases),
            None => {
                let (judge, judged) =
                    Judge::learn(statement, vectors.get(statement).map(Vec::as_slice), &cases);
                judges.insert(statement.to_owned(), judge);
                judged
            }
        };
        verdicts.extend(own.into_iter().zip(judged));
    }
    let mut standings = HashMap::new();
    for (at, response) in responses
        .iter_mut()
        .enumerate()
        .filter(|(_, one)| input.statements.of(one.question.as_deref()).is_some())
    {
        let (model, known) = (
            verdicts.remove(&at).unwrap_or(Verdict { stance: Stance::Unclear, lean: 0.0 }),
            known(response.id),
        );
        response.take_side(known, model);
        standings.insert(response.id, Standing { model, stated: input.stated.get(&response.id).copied() });
    }
    standings
}
