//! Reports from sample facts.

mod decide;
mod edits;
mod files;
mod prose;
mod questions;
mod redaction;
mod snapshots;
mod understand;

use std::collections::BTreeSet;

use serde_json::json;
use waggle_core::{
    Timestamp,
    analysis::Analysis,
    coding::{Coded, Point, Source},
    ids::ResponseId,
    responses::Counts,
};

use crate::{
    Document, Heading, Remains, Texts, html, markdown,
    understand::{Facts, Said, Turnout},
};

fn id(number: i64) -> ResponseId {
    format!("{number:032x}").parse().unwrap()
}

fn heading() -> Heading {
    let created_at = Timestamp::from_millis(1_773_513_000_000);
    Heading {
        hive: "Sample town".into(),
        title: "Main Street".into(),
        description: None,
        version: 1,
        created_at,
        language: Default::default(),
    }
}

fn counts([agree, pass, disagree]: [i64; 3]) -> Counts {
    Counts { agree, pass, disagree }
}

/// Of a response that makes one point.
fn coded(theme: Option<u32>, subtheme: Option<u32>) -> Coded {
    Coded {
        points: vec![Point { span: None, theme, subtheme, typicality: 0.0, copied: false }],
        themes: Vec::from_iter(theme),
        subthemes: Vec::from_iter(subtheme),
        stance: None,
        campaign: None,
        source: Source::Model,
    }
}

/// Responses numbered from 1, with their agree, pass and disagree, in one theme with the given name.
fn facts(theme: &str, responses: &[(&str, [i64; 3])]) -> Facts {
    let said = |(number, &(text, votes)): (i64, &(&str, [i64; 3]))| Said {
        id: id(number),
        number,
        text: text.into(),
        tag: None,
        question: None,
        counts: counts(votes),
        coded: coded(Some(1), None),
        by_group: Vec::new(),
        small_group_objects: false,
    };
    let quotes = [json!({ "responseId": id(1), "text": "" })];
    let analysis = json!({
        "status": "ready", "stale": false, "responseCount": responses.len(), "other": 0, "questions": [], "attributes": [],
        "themes": [{ "id": 1, "name": theme, "color": 0, "size": responses.len(), "withoutCampaigns": responses.len(), "quotes": quotes, "subthemes": [] }],
        "voterCount": 0, "voteCount": 0, "groups": [], "commonGround": [], "seq": 0,
    });
    let analysis: Analysis = serde_json::from_value(analysis).unwrap();
    Facts {
        heading: heading(),
        responses: (1..).zip(responses).map(said).collect(),
        questions: vec![(None, analysis.clone())],
        analysis,
        edits: Default::default(),
        places: Vec::new(),
        turnout: Turnout { people: 58, writers: 3, voters: 58, ..Turnout::default() },
        name_sources: [(1, Vec::new())].into(),
        attributes: Vec::new(),
        earlier_attributes: Vec::new(),
        imports: Vec::new(),
    }
}

fn texts(facts: &Facts) -> Texts {
    facts.responses.iter().map(|said| (said.id, said.text.clone())).collect()
}

/// Everything that a reader can get of a report.
fn renderings(document: &Document, texts: &Texts) -> [String; 3] {
    let mut document = document.clone();
    document.redact(&Remains { texts: texts.clone(), ..Remains::default() });
    [html::fragment(&document, texts), markdown::write(&document, texts), document.summary(texts)]
}

/// The anchors that are linked to and do not exist.
fn dead_links(document: &Document, texts: &Texts) -> BTreeSet<String> {
    let html = html::fragment(document, texts);
    let values = |before: &str| {
        html.split(before)
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().to_owned())
            .collect::<BTreeSet<_>>()
    };
    &values(" href=\"#") - &values(" id=\"")
}
