//! Runs the analysis crate without a server.

use std::{io::stdin, path::Path, time::Instant};

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;
use waggle_analysis::{
    embed::Embedder,
    groups::{self, Votes},
    themes::{self, Embeddings, Input, Themes},
};
use waggle_core::responses::Feedback;

/// Texts that arrive in steps: each run sees as many as `steps` says, and starts from the run before.
#[derive(Deserialize)]
struct Task {
    texts: Vec<String>,
    steps: Vec<usize>,
}

pub fn run_tasks(embedder: Option<&Embedder>) -> Result<()> {
    for line in stdin().lines() {
        let Task { texts, steps } = serde_json::from_str(&line?)?;
        let vectors = embedder
            .map(|embedder| embedder.embed(&texts.iter().map(String::as_str).collect::<Vec<_>>()))
            .transpose()?;
        let responses: Vec<_> = (0..).map(|number| Uuid::from_u128(number).into()).zip(texts).collect();
        let mut result = Themes::default();
        let mut runs = Vec::new();
        for count in steps {
            let embeddings = vectors.as_ref().map(|vectors| Embeddings {
                model: "",
                vectors: &vectors[..count],
                embedder,
            });
            let started = Instant::now();
            result =
                themes::find(&Input { responses: &responses[..count], embeddings, language: None }, &result);
            runs.push(describe(&result, started.elapsed().as_secs_f64()));
        }
        println!("{}", json!(runs));
    }
    Ok(())
}

/// Per text, its theme and subtheme; 0 is "Other".
fn describe(result: &Themes, seconds: f64) -> Value {
    let parents = result.parents();
    let subthemes: Vec<_> = result.places.iter().map(|place| place.subtheme.unwrap_or(0)).collect();
    let themes: Vec<_> = subthemes.iter().map(|id| parents.get(id).unwrap_or(&0)).collect();
    let names: Vec<_> = result
        .outline()
        .sections()
        .map(|section| json!([section.id, section.name.text, section.size]))
        .collect();
    json!({ "seconds": seconds, "themes": themes, "subthemes": subthemes, "names": names })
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
