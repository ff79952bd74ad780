//! An external agent does the research over MCP, under a lease.

use super::*;
use crate::mcp::call;

fn report(claim: &Value, url: &str) -> Value {
    let findings = json!([{ "text": "Fees are <b>25</b>.", "url": url }]);
    json!({ "request_id": claim["request_id"], "lease_id": claim["lease_id"], "title": "Fees", "summary": "Modest.", "findings": findings })
}

#[tokio::test]
async fn an_agent_claims_a_request_and_publishes_it_once() {
    let lab = Lab::with(|settings, _| settings.research.search = None).await;
    let agent = lab.team.agent("Scout").await;
    let offer = lab.research(ASK).await;
    let stranger = lab.team.admin.agent(&lab.team.admin.hive("Another").await, "Spy").await;
    let theirs = json!({ "request_id": offer["request"]["id"] });
    assert_eq!(call(&stranger, "claim_research", theirs).await.unwrap_err()["code"], "NOT_FOUND");

    let claim = call(&agent, "claim_research", json!({})).await.unwrap();
    assert_eq!([&claim["brief"], &lab.read(&offer).await["request"]["status"]], [ASK, "running"]);
    let publish = async |url| call(&agent, "publish_research", report(&claim, url)).await;
    assert_eq!(publish("javascript:alert(1)").await.unwrap_err()["code"], "INVALID_INPUT");
    assert_eq!(publish(Outside::PAGE).await.unwrap(), publish(Outside::PAGE).await.unwrap());
    let document = lab.document(&lab.read(&offer).await).await;
    assert!(
        document["sources"][0]["agentClaimed"] == true && text(&document["html"]).contains("&lt;b&gt;25")
    );
}

#[tokio::test]
async fn when_a_lease_runs_out_another_takes_over_and_the_late_report_is_refused() {
    let lab = Lab::with(|settings, _| settings.research.search = None).await;
    let offer = lab.research(ASK).await;
    let (slow, quick) = (lab.team.agent("Slow").await, lab.team.agent("Quick").await);
    let first = call(&slow, "claim_research", json!({ "lease_seconds": 60 })).await.unwrap();
    assert!(call(&quick, "claim_research", json!({})).await.unwrap()["request_id"].is_null());
    lab.team.app.clock.advance(Duration::from_secs(60));
    lab.team.app.run_jobs().await;
    assert_eq!(lab.read(&offer).await["request"]["status"], "queued");

    let second = call(&quick, "claim_research", json!({})).await.unwrap();
    let late = call(&slow, "publish_research", report(&first, "https://late.example")).await;
    assert_eq!(late.unwrap_err()["code"], "LEASE_LOST");
    call(&quick, "publish_research", report(&second, Outside::PAGE)).await.unwrap();
    assert_eq!(lab.document(&lab.read(&offer).await).await["sources"][0]["url"], Outside::PAGE);
}

#[tokio::test]
async fn a_repeated_claim_gets_the_same_lease_and_takes_no_other_request() {
    let lab = Lab::with(|settings, _| settings.research.search = None).await;
    let agent = lab.team.agent("Scout").await;
    lab.research(ASK).await;
    let claim = async || call(&agent, "claim_research", json!({ "idempotency_key": "first" })).await.unwrap();
    let first = claim().await;
    lab.team.app.clock.advance(Duration::from_secs(5));
    assert_eq!(claim().await, first);
    call(&agent, "publish_research", report(&first, Outside::PAGE)).await.unwrap();
    let other = lab.research(ASK).await;
    assert_eq!(claim().await["request_id"], first["request_id"]);
    assert_eq!(lab.read(&other).await["request"]["status"], other["request"]["status"]);
}
