//! Runs the analysis crate without a server.

use std::{io::stdin, path::Path, time::Instant};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;
use waggle_analysis::{
    coding::{Book, Coding, Guesses},
    embed::{Embedder, Entailment, Reading},
    groups::{self, Votes},
    points::Response,
    stance::{self, Case, Restating},
    themes::{Found, Input},
};
use waggle_core::{coding::Stance, responses::Feedback};

/// Texts that arrive in steps: each run sees as many as `steps` says, and starts from the run before.
#[derive(Deserialize)]
struct Task {
    texts: Vec<String>,
    steps: Vec<usize>,
    statement: Option<String>,
    /// With a statement, the runs are instead of all texts, each with the stances of the first few checked.
    #[serde(default)]
    checks: Vec<Vec<Stance>>,
}

/// Cuts and embeds texts as the server does. The nth has the id n.
pub fn responses(
    texts: Vec<String>,
    statement: Option<&str>,
    embedder: Option<&Embedder>,
) -> Result<Vec<Response>> {
    let mut responses: Vec<_> =
        (0..).zip(texts).map(|(at, text)| Response::new(Uuid::from_u128(at).into(), text, None)).collect();
    let Some(embedder) = embedder else { return Ok(responses) };
    let restating = Restating::new(statement.unwrap_or_default());
    let words: Vec<_> =
        responses.iter().flat_map(Response::texts).map(|text| restating.remove_from(text)).collect();
    let mut vectors = embedder.embed(&Vec::from_iter(words.iter().map(|text| &**text)))?.into_iter();
    responses
        .iter_mut()
        .for_each(|response| response.vectors = vectors.by_ref().take(response.sentences.len()).collect());
    Ok(responses)
}

pub fn run_tasks(embedder: Option<&Embedder>, entailment: Option<&Entailment>) -> Result<()> {
    for line in stdin().lines() {
        let Task { texts, steps, statement, checks } = serde_json::from_str(&line?)?;
        let next = |previous: &Found, responses: &[Response]| {
            let (model, statement) = (embedder.map(|_| ""), statement.as_deref().unwrap_or_default());
            previous.next(&Input { responses, model, embedder, language: None, statement }, false).0
        };
        let mut responses = responses(texts, statement.as_deref(), embedder)?;
        let (mut found, mut runs) = (Found::default(), Vec::new());
        for count in steps {
            found = next(&found, &responses[..count]);
            runs.push(describe(&found, &responses[..count]));
        }
        if let Some(statement) = statement.as_deref() {
            let (entailment, embedder) = entailment.zip(embedder).context("a statement takes both models")?;
            let readings =
                entailment.read(&Vec::from_iter(responses.iter().map(|one| (&one.text[..], statement))))?;
            let vector = embedder.embed(&[statement])?.concat();
            for known in checks {
                take_sides((statement, &vector), &mut responses, &readings, &known);
                runs.push(describe(&next(&Found::default(), &responses), &responses));
            }
        }
        println!("{}", json!(runs));
    }
    Ok(())
}

fn take_sides(
    (statement, vector): (&str, &[u8]),
    responses: &mut [Response],
    readings: &[Reading],
    known: &[Stance],
) {
    let case = |(at, response)| Case { response, reading: readings.get(at), known: known.get(at).copied() };
    let (_, verdicts) = stance::Judge::learn(
        statement,
        Some(vector),
        &Vec::from_iter(responses.iter().enumerate().map(case)),
    );
    for (at, (response, verdict)) in responses.iter_mut().zip(verdicts).enumerate() {
        response.take_side(known.get(at).copied(), verdict);
    }
}

/// Per text, the theme and subtheme of its main point, where 0 is "Other", its stance, and all its points.
fn describe(found: &Found, responses: &[Response]) -> Value {
    let book = Book::default();
    let coding = Coding::new(found, &book, &Guesses::default());
    let coded = || responses.iter().map(|response| &coding.responses[&response.id]);
    let (themes, subthemes): (Vec<_>, Vec<_>) = coded()
        .map(|coded| {
            coded.main_point().map_or((0, 0), |point| (point.theme.unwrap_or(0), point.subtheme.unwrap_or(0)))
        })
        .unzip();
    let points = coded().zip(responses).map(|(coded, response)| {
        let points = coded
            .points
            .iter()
            .map(|point| (point.span.clone().unwrap_or(0..response.text.len()), point.subtheme));
        Vec::from_iter(points.map(|(span, subtheme)| json!([span.start, span.end, subtheme.unwrap_or(0)])))
    });
    let outline = coding.outline(&book, responses.iter().map(|response| response.id), |_| true);
    let names = outline.entries().map(|entry| {
        json!({ "id": entry.id, "name": entry.label.name.text, "size": entry.size, "parent": entry.label.parent, "stance": entry.label.stance })
    });
    json!({
        "themes": themes, "subthemes": subthemes, "points": Vec::from_iter(points), "names": Vec::from_iter(names),
        "stances": Vec::from_iter(responses.iter().map(|response| response.stance)),
        "campaigns": Vec::from_iter(found.themes().flat_map(|themes| &themes.campaigns).map(Vec::len)),
    })
}

pub fn embed(embedder: &Embedder, texts: &Path) -> Result<()> {
    let texts = std::fs::read_to_string(texts)?;
    let texts: Vec<&str> = texts.lines().collect();
    let started = Instant::now();
    let vectors = embedder.embed(&texts)?;
    println!("{}", json!({ "seconds": started.elapsed().as_secs_f64(), "texts": vectors.len() }));
    Ok(())
}

/// A row of Polis's votes.csv.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Vote {
    voter_id: u32,
    comment_id: u32,
    vote: i8,
}

/// As for the peer, reading the file is not timed.
pub fn group(votes: &Path) -> Result<()> {
    let cast: Vec<Vote> = csv::Reader::from_path(votes)?.deserialize().collect::<Result<_, _>>()?;
    let started = Instant::now();
    let mut votes = Votes::new(cast.iter().map(|vote| vote.comment_id), []);
    for Vote { voter_id, comment_id, vote } in &cast {
        let feedback = match vote {
            1.. => Feedback::Agree,
            0 => Feedback::Pass,
            ..0 => Feedback::Disagree,
        };
        votes.cast(*voter_id, comment_id, feedback);
    }
    let found = groups::find(votes, None, None).groups.len();
    println!(
        "{}",
        json!({ "seconds": started.elapsed().as_secs_f64(), "groups": found, "votes": cast.len() })
    );
    Ok(())
}
