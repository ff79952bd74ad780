//! A participatory budget in which Equal Shares and "most votes first" part ways, with paper ballots and arguments.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};
use waggle_core::responses::Response;

use super::{client::Done, consultation::publish_report, town::Town};

/// Each with its cost and its details.
const PROJECTS: [(&str, u32, &str); 8] = [
    ("Resurface the market square", 48_000, "Level paving and new drains, so that stalls stand dry."),
    (
        "Light the path through the town park",
        27_000,
        "Eighteen low lamps between the station and the school.",
    ),
    ("Renew the bandstand", 24_000, "A new roof, a ramp and a power supply."),
    ("A playground for Millside", 21_000, "Millside's nearest playground is across the bypass."),
    ("Two bus shelters in Millside", 9_000, "With seats and timetables, on both sides of Mill Road."),
    ("A community orchard at Hill Farm", 7_500, "Thirty fruit trees, and tools to share."),
    ("A drinking fountain by the library", 4_200, "With a bottle tap and a bowl for dogs."),
    ("A skate ramp behind the sports hall", 16_000, "Designed with the youth club."),
];

/// How many residents chose which projects. The centre is the majority.
const PAPERS: [(usize, &[usize]); 7] = [
    (34, &[0, 1, 2]),
    (18, &[0, 1, 6]),
    (12, &[0, 2]),
    (24, &[3, 4]),
    (9, &[3, 4, 1]),
    (13, &[5, 6]),
    (8, &[7, 1]),
];

pub async fn hold(town: &Town) -> Result<()> {
    let settings = json!({
        "type": "decide",
        "title": "Residents' budget: what should €100,000 pay for?",
        "description": "Sample content. Residents picked up to three projects, online or on paper.",
        "rules": { "method": "approval", "maxChoices": 3, "funds": { "amount": 100_000, "currency": "EUR" } },
    });
    let path = format!("/conversations/{}", town.start_conversation(settings).await?.id);
    let mut ids = Vec::new();
    for (text, cost, details) in PROJECTS {
        let project = json!({ "text": text, "cost": cost, "details": details });
        ids.push(town.facilitator.post::<Response>(&format!("{path}/responses"), project).await?.id);
    }
    let arguments =
        [(0, "for", "It floods every market day in winter."), (0, "against", "It takes half of the money.")];
    for ((project, side, text), member) in arguments.into_iter().zip(&town.members) {
        member
            .post::<Done>(
                &format!("/responses/{}/comments", ids[project]),
                json!({ "side": side, "text": text }),
            )
            .await?;
    }
    let ballot =
        |picks: &[usize]| json!({ "votes": BTreeMap::from_iter(picks.iter().map(|&pick| (ids[pick], 1))) });
    for (voter, (_, picks)) in [&town.facilitator].into_iter().chain(&town.members).zip(PAPERS) {
        voter.put(&format!("{path}/votes"), ballot(picks)).await?;
    }
    let papers: Vec<Value> = PAPERS.iter().flat_map(|&(count, picks)| vec![ballot(picks); count]).collect();
    let batch = json!({ "label": "The box in the library", "ballots": papers });
    town.facilitator.post::<Done>(&format!("{path}/paper-ballots"), batch).await?;
    town.facilitator.patch(&path, json!({ "phase": "closed" })).await?;
    publish_report(town, &path).await
}
