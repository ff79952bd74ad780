//! Checks responses against known codes, as a person would, and says what the model then makes of the rest.

use std::io::stdin;

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;
use waggle_analysis::{
    coding::{Audit, Book, Check, Code, Guesses, turn},
    embed::Embedder,
};
use waggle_core::{analysis::ThemeId, ids::ResponseId};

#[derive(Deserialize)]
struct Task {
    texts: Vec<String>,
    codes: Vec<String>,
    /// For each text, its codes by their places in `codes`.
    truth: Vec<Vec<ThemeId>>,
    runs: Vec<Run>,
}

#[derive(Deserialize)]
struct Run {
    seed: u64,
    checks: usize,
    /// How many lessons are checked between two runs of the model. With none, the checks are a random sample.
    lessons: Option<usize>,
}

pub fn run(embedder: &Embedder) -> Result<()> {
    let Task { texts, codes, truth, runs } = serde_json::from_reader(stdin().lock())?;
    let code = |(id, name)| (id, Code { name: Some(name), ..Code::default() });
    let blank = Book { fixed_since: Some(0), codes: (0..).zip(codes).map(code).collect(), ..Book::default() };
    let names = embedder.embed(&Vec::from_iter(blank.descriptions().iter().map(String::as_str)))?;
    let mut responses = super::analysis::responses(texts, None, Some(embedder))?;
    for Run { seed, checks, lessons } in runs {
        // The ids decide the random order.
        (0..)
            .zip(&mut responses)
            .for_each(|(at, response)| response.id = Uuid::from_u64_pair(seed, at).into());
        let (mut book, mut order) =
            (blank.clone(), Vec::from_iter(responses.iter().map(|response| response.id)));
        order.sort_by_key(|&id| turn(id));
        while book.checks.len() < checks {
            let next =
                lessons.map_or_else(|| order.clone(), |_| Guesses::make(&responses, &book, &names).0.lessons);
            let check = |id: ResponseId| {
                (id, Check { codes: truth[id.0.as_u64_pair().1 as usize].clone(), ..Check::default() })
            };
            book.checks.extend(next.into_iter().take(lessons.unwrap_or(checks)).map(check));
        }
        let guesses = Guesses::make(&responses, &book, &names).0;
        let audit = Audit::new(
            &book,
            &guesses,
            responses.iter().zip(0..).map(|(response, number)| (response.id, number, None)),
        );
        let unchecked = |id| {
            (!book.checks.contains_key(id))
                .then(|| Vec::from_iter(guesses.codes[id].chosen().map(|one| one.code)))
        };
        let guessed = Vec::from_iter(responses.iter().map(|response| unchecked(&response.id)));
        println!(
            "{}",
            json!({ "guessed": guessed, "estimates": Vec::from_iter(book.codes.keys().map(|&id| audit.code(id).0)) })
        );
    }
    Ok(())
}
