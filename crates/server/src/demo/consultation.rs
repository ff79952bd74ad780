//! An understand conversation: an imported survey, feedback from a hall of guests, a moderation queue and a report.

use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::future::try_join_all;
use serde_json::json;
use waggle_core::{
    guests::GuestLink,
    ids::{ConversationId, ResponseId},
    reports::{Report, ReportStatus, ReportVersion},
    responses::Response,
};

use super::{
    client::{Client, Done},
    content::{self, Outlook, Sample},
    town::Town,
};

const GUESTS: usize = 55;
/// The facilitator has answered enough to be on the map, and has the rest still to answer.
const ANSWERED_BY_FACILITATOR: usize = 14;
const WAITING: [&str; 4] = [
    "Could the library stay open on Saturday afternoons?",
    "A drinking fountain in the square would cut down on plastic bottles.",
    "Whoever planned the last roadworks should be ashamed of themselves.",
    "Lost: grey cat, last seen near the ferry steps.",
];
const ADVERTISEMENT: &str = "Cheap gutter cleaning, best prices in town, call today!";

pub async fn hold(town: &Town) -> Result<ConversationId> {
    let settings = json!({
        "type": "understand",
        "title": "What should change on Main Street?",
        "description": "Sample content: the town, its people and their answers are all made up.",
    });
    let id = town.start_conversation(settings).await?.id;
    let path = format!("/conversations/{id}");
    let columns = [
        ("column", "What should change?"),
        ("column", "What else matters to you?"),
        ("attribute", "Ward"),
        ("attribute", "Age"),
    ];
    town.facilitator
        .upload(&format!("{path}/imports"), &columns, "sample-survey.csv", content::SURVEY)
        .await?;
    town.facilitator.patch(&format!("{path}/questions"), json!({ "pooled": true })).await?;

    let samples = content::samples(content::STATEMENTS)?;
    let ids = contribute(town, &path, &samples).await?;
    let statements: Vec<_> = ids.iter().copied().zip(&samples).collect();
    let link: GuestLink = town.facilitator.post(&format!("{path}/guest-links"), json!({})).await?;
    let guests = try_join_all((0..GUESTS).map(|_| town.admit(&link.token))).await?;
    answer(&town.facilitator, 0, &path, &statements[..ANSWERED_BY_FACILITATOR]).await?;
    let people = (1..).zip(town.members.iter().chain(&guests));
    try_join_all(people.map(|(person, client)| answer(client, person, &path, &statements))).await?;

    town.facilitator.put(&format!("{path}/shortlist"), json!({ "responseIds": ids })).await?;
    fill_queue(town, &path, &guests).await?;
    publish_report(town, &path).await?;
    Ok(id)
}

/// The members take turns to write the samples, and like some of them.
pub async fn contribute(town: &Town, conversation: &str, samples: &[Sample]) -> Result<Vec<ResponseId>> {
    let mut ids = Vec::new();
    for (turn, (sample, author)) in samples.iter().zip(town.members.iter().cycle()).enumerate() {
        let body = json!({ "text": sample.text, "tag": sample.tag, "anonymous": turn % 5 == 3 });
        ids.push(author.post::<Response>(&format!("{conversation}/responses"), body).await?.id);
    }
    for (person, member) in (1..).zip(&town.members) {
        let mut outlook = Outlook::of(person);
        for (id, _) in ids.iter().zip(samples).filter(|(_, sample)| outlook.likes(sample)).collect::<Vec<_>>()
        {
            member.put(&format!("/responses/{id}/like"), json!({})).await?;
        }
    }
    Ok(ids)
}

async fn answer(
    client: &Client,
    person: usize,
    conversation: &str,
    statements: &[(ResponseId, &Sample)],
) -> Result<()> {
    let mut outlook = Outlook::of(person);
    for (id, sample) in statements {
        if let Some(feedback) = outlook.feedback(sample) {
            client
                .post::<Done>(
                    &format!("{conversation}/feedback"),
                    json!({ "responseId": id, "feedback": feedback }),
                )
                .await?;
        }
    }
    Ok(())
}

async fn fill_queue(town: &Town, conversation: &str, guests: &[Client]) -> Result<()> {
    town.facilitator.patch(conversation, json!({ "requiresApproval": true })).await?;
    for (text, guest) in WAITING.into_iter().chain([ADVERTISEMENT]).zip(guests) {
        let response: Response =
            guest.post(&format!("{conversation}/responses"), json!({ "text": text })).await?;
        if text == ADVERTISEMENT {
            let verdict = json!({ "status": "hidden", "reason": "An advertisement" });
            town.facilitator.post::<Done>(&format!("/responses/{}/moderation", response.id), verdict).await?;
        }
    }
    Ok(())
}

/// Asks for a report, and waits for it.
pub async fn publish_report(town: &Town, conversation: &str) -> Result<()> {
    let asked: ReportVersion = town.facilitator.post(&format!("{conversation}/reports"), json!({})).await?;
    loop {
        let report: Report =
            town.facilitator.get(&format!("{conversation}/reports/{}", asked.version)).await?;
        match report.status {
            ReportStatus::Ready => return Ok(()),
            ReportStatus::Failed => bail!("the report failed: {}", report.reason.unwrap_or_default()),
            ReportStatus::Running => tokio::time::sleep(Duration::from_millis(200)).await,
        }
    }
}
