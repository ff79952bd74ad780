//! Two decide conversations on the consultation's report: one that is closed and counted, and one that is open.

use std::{collections::BTreeMap, time::Duration};

use anyhow::Result;
use futures_util::future::try_join_all;
use serde_json::json;
use waggle_core::{guests::BallotLinks, ids::ConversationId};

use super::{
    consultation::{contribute, publish_report},
    content::{self, Outlook},
    town::Town,
};

const OPEN_FOR: Duration = Duration::from_secs(6 * 24 * 60 * 60);
/// Ballot links that were handed out and never opened.
const UNUSED_LINKS: usize = 6;

pub async fn hold(town: &Town, source: ConversationId) -> Result<()> {
    let settings = json!({
        "type": "decide",
        "title": "How should we spend this year's street fund?",
        "description": "Sample content. The fund pays for two projects, if at least 30 people vote.",
        "sourceConversationId": source,
        "rules": { "winners": 2, "quorum": 30 },
    });
    let closed = format!("/conversations/{}", town.start_conversation(settings).await?.id);
    vote(town, &closed, content::STREET_FUND, 40, usize::MAX).await?;
    town.facilitator.patch(&closed, json!({ "phase": "closed" })).await?;
    publish_report(town, &closed).await?;

    let settings = json!({
        "type": "decide",
        "title": "What shall we try this summer?",
        "description": "Sample content. Add an idea, and spend your credits on those that you care about most.",
        "sourceConversationId": source,
    });
    let conversation = town.start_conversation(settings).await?;
    let open = format!("/conversations/{}", conversation.id);
    town.facilitator.patch(&open, json!({ "closesAt": conversation.created_at + OPEN_FOR })).await?;
    vote(town, &open, content::SUMMER, 15, 1).await
}

/// Members propose, and then they and `guests` holders of ballot links vote. The facilitator backs at most
/// `facilitator_backs` proposals, which can leave credits for whoever tries the demo.
async fn vote(
    town: &Town,
    conversation: &str,
    proposals: &str,
    guests: usize,
    facilitator_backs: usize,
) -> Result<()> {
    let samples = content::samples(proposals)?;
    let ids = contribute(town, conversation, &samples).await?;
    let count = json!({ "count": guests + UNUSED_LINKS });
    let links: BallotLinks = town.facilitator.post(&format!("{conversation}/ballot-links"), count).await?;
    let tokens = links.items.iter().filter_map(|link| link.token.as_deref());
    let guests = try_join_all(tokens.take(guests).map(|token| town.admit(token))).await?;

    let path = format!("{conversation}/votes");
    let voters = [&town.facilitator].into_iter().chain(&town.members).chain(&guests);
    let ballots = voters.enumerate().map(|(person, voter)| {
        let backed = Outlook::of(person).ballot(&samples).into_iter().take(if person == 0 {
            facilitator_backs
        } else {
            usize::MAX
        });
        let votes: BTreeMap<_, _> = backed.map(|(place, votes)| (ids[place], votes)).collect();
        voter.put(&path, json!({ "votes": votes }))
    });
    try_join_all(ballots.collect::<Vec<_>>()).await?;
    Ok(())
}
