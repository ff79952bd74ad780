//! Research done by an external agent, under a lease.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Refusal,
    ids::{HiveId, UserId},
    limits, phrase,
    research::{CitedFinding, CitedSource, RequestId, RequestStatus, ResearchReport},
    text,
};
use waggle_platform::{App, Result, error::Found, http::IdempotencyKey, jobs::Job};
use waggle_providers::search::is_web_address;

use super::{
    Research,
    store::{self, Row},
};
use crate::offers;

const USUAL_LEASE: u64 = 600;
const LONGEST_LEASE: usize = 3_600;
const MOST_ITEMS: usize = 50;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Claim {
    /// A certain request; the oldest waiting one unless given
    request_id: Option<RequestId>,
    /// From 1 to 3600; 600 unless given
    lease_seconds: Option<u64>,
}

/// Gives the agent the sealed brief, and nothing else of the room.
pub async fn claim(
    app: &App,
    hive: HiveId,
    agent: UserId,
    idempotency: IdempotencyKey,
    claim: Claim,
) -> Result<Value> {
    let seconds = claim.lease_seconds.unwrap_or(USUAL_LEASE);
    text::counted("lease_seconds", seconds.try_into().unwrap_or(usize::MAX), LONGEST_LEASE)?;
    let mut tx = app.db.write().await?;
    let key = idempotency.claim(&mut tx, &claim).await?;
    let lease: Uuid = key.id();
    if !key.is_new {
        let lost = || ErrorCode::LeaseLost.because(phrase!("research-lease-ended"));
        let offer = store::leased(&mut tx, hive, lease).await?.ok_or_else(lost)?;
        let (offer, row) = super::lock(&mut tx, offer).await?;
        tx.commit().await?;
        return if row.lease_id == Some(lease) { Ok(granted(&offer, &row)) } else { Err(lost().into()) };
    }
    tx.lock(&format!("research-claims:{hive}")).await?;
    let wanted = match claim.request_id {
        Some(id) => Some(store::offer_of(&mut tx, hive, id).await?.found(phrase!("no-request"))?),
        None => store::next_to_claim(&mut tx, hive).await?,
    };
    let Some(wanted) = wanted else { return Ok(json!({ "request_id": null })) };
    let (offer, row) = super::lock(&mut tx, wanted).await?;
    if !row.claimable || (row.is_leased(tx.now()) && row.leased_by != Some(agent)) {
        return Err(ErrorCode::LeaseLost.because(phrase!("research-taken")).into());
    }
    let until = tx.now() + Duration::from_secs(seconds);
    let row = row.at(RequestStatus::Running, phrase!("research-by-agent"));
    let row = Row {
        claimable: true,
        lease_id: Some(lease),
        leased_by: Some(agent),
        leased_until: Some(until),
        ..row
    };
    super::save(&mut tx, &offer, &row).await?;
    tx.enqueue(Research(offer.id).job()?.at(until));
    tx.commit().await?;
    Ok(granted(&offer, &row))
}

fn granted(offer: &offers::Row, row: &Row) -> Value {
    json!({ "request_id": row.id, "brief": offer.brief(), "lease_id": row.lease_id, "lease_expires_at": row.leased_until })
}

#[derive(Deserialize, JsonSchema)]
pub struct Publication {
    /// From claim_research
    request_id: RequestId,
    /// From claim_research
    #[schemars(with = "String")]
    lease_id: Uuid,
    /// At most 300 characters
    title: String,
    /// The answer in a few sentences
    summary: String,
    #[schemars(length(min = 1, max = MOST_ITEMS))]
    findings: Vec<Claimed>,
    #[serde(default)]
    caveats: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Claimed {
    /// One fact
    text: String,
    /// The page that says so
    url: String,
    /// That page's title
    source_title: Option<String>,
}

impl Publication {
    fn report(&self) -> Result<ResearchReport, Refusal> {
        text::counted("findings", self.findings.len(), MOST_ITEMS)?;
        text::counted("caveats", self.caveats.len().max(1), MOST_ITEMS)?;
        let caveats = self.caveats.iter().map(|caveat| text::required("caveat", caveat, limits::DESCRIPTION));
        let mut report = ResearchReport {
            summary: text::required("summary", &self.summary, limits::DESCRIPTION)?,
            caveats: caveats.collect::<Result<_, _>>()?,
            ..ResearchReport::default()
        };
        for Claimed { text, url, source_title } in &self.findings {
            if !is_web_address(url) {
                return Err(Refusal::invalid("url", phrase!("research-finding-needs-source")));
            }
            let text = text::required("finding", text, limits::DESCRIPTION)?;
            report.findings.push(CitedFinding { text, url: url.clone(), quoted: false });
            let title = text::optional("source_title", source_title.as_deref(), limits::TITLE)?;
            if report.sources.iter().all(|source| source.url != *url) {
                let title = title.unwrap_or_else(|| url.clone());
                report.sources.push(CitedSource { url: url.clone(), title, agent_claimed: true });
            }
        }
        Ok(report)
    }
}

/// Sending it again under the same lease changes nothing.
pub async fn publish(app: &App, hive: HiveId, agent: UserId, input: Publication) -> Result<Value> {
    let (title, report) = (text::required("title", &input.title, limits::TITLE)?, input.report()?);
    let mut tx = app.db.write().await?;
    let offer = store::offer_of(&mut tx, hive, input.request_id).await?.found(phrase!("no-request"))?;
    let (offer, mut row) = super::lock(&mut tx, offer).await?;
    let is_theirs = row.lease_id == Some(input.lease_id) && row.leased_by == Some(agent);
    if !is_theirs || (row.document_id.is_none() && !row.is_leased(tx.now())) {
        return Err(ErrorCode::LeaseLost.because(phrase!("research-lease-lost")).into());
    }
    if row.document_id.is_none() {
        row = super::publish(&mut tx, &offer, row, &title, &report).await?;
    }
    tx.commit().await?;
    Ok(json!({ "request_id": row.id, "document_id": row.document_id }))
}
