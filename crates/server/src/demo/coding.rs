//! A consultation on one proposal: two questions, a closed one, a codebook, a checked sample and a report.

use std::collections::HashMap;

use anyhow::{Context, Result};
use serde_json::json;
use waggle_core::coding::{Codebook, Draw};

use super::{consultation::publish_report, content, town::Town};

const CLOSED: &str = "Do you support the closure?";
const QUESTIONS: [&str; 2] = ["Why do you say that?", "What would make it work better?"];
const CHECKS: usize = 100;

pub async fn hold(town: &Town) -> Result<()> {
    let settings = json!({
        "type": "understand",
        "title": "Car-free Saturdays: the consultation",
        "description": "Sample content: the town, its people, their answers and the checks are all made up.",
    });
    let (path, officer) =
        (format!("/conversations/{}", town.start_conversation(settings).await?.id), &town.facilitator);
    let columns =
        [("column", QUESTIONS[0]), ("column", QUESTIONS[1]), ("attribute", "Ward"), ("attribute", CLOSED)];
    officer.upload(&format!("{path}/imports"), &columns, "sample-consultation.csv", content::CLOSURE).await?;
    let answers = [("Support", "for"), ("Oppose", "against"), ("Not sure", "mixed")];
    let question = json!({
        "question": QUESTIONS[0],
        "statement": "Main Street should close to cars on Saturdays",
        "stanceFrom": { "attribute": CLOSED, "answers": answers.map(|(value, stance)| json!({ "value": value, "stance": stance })) },
    });
    officer.patch(&format!("{path}/questions"), json!({ "items": [question] })).await?;
    let book: Codebook = officer
        .post(&format!("{path}/codebook"), json!({ "from": "table", "text": content::CLOSURE_CODES }))
        .await?;

    let rows: Vec<[String; 6]> =
        csv::Reader::from_reader(content::CLOSURE.as_bytes()).into_deserialize().collect::<Result<_, _>>()?;
    let labels: HashMap<&str, &str> =
        rows.iter().flat_map(|row| [(&*row[2], &*row[4]), (&*row[3], &*row[5])]).collect();
    for _ in 0..CHECKS {
        let draw: Draw = officer.get(&format!("{path}/next-to-check?purpose=sample")).await?;
        let response = draw.response.context("there was nothing to check")?;
        let names: Vec<&str> =
            labels.get(&*response.text).into_iter().flat_map(|names| names.split('|')).collect();
        let own = book
            .codes
            .iter()
            .filter(|code| code.question == response.question && names.contains(&&*code.name));
        officer
            .put(
                &format!("/responses/{}/codes", response.id),
                json!({ "codeIds": Vec::from_iter(own.map(|code| code.id)) }),
            )
            .await?;
    }
    publish_report(town, &path).await
}
