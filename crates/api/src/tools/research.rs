//! Tools by which an agent with its own web access does a started offer's research.

use serde_json::Value;
use waggle_people::accounts::Caller;
use waggle_platform::{App, Result, http::IdempotencyKey};
use waggle_research::requests::claims::{self, Claim, Publication};

use super::{Call, Tool, own_hive};

pub fn tools() -> Vec<Tool> {
    vec![Tool::of::<Claim>(), Tool::of::<Publication>()]
}

impl Call for Claim {
    const NAME: &'static str = "claim_research";
    const DESCRIPTION: &'static str = "Take a research request that a person has started, if you have web access. You get \
        its brief and a lease; request_id is null when none waits. Call publish_research before the lease ends, or claim \
        the same request again to renew it.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        claims::claim(app, own_hive(app, caller).await?, caller.id(), idempotency, self).await
    }
}

impl Call for Publication {
    const NAME: &'static str = "publish_research";
    const DESCRIPTION: &'static str = "Publish the report for a request that you claimed. All text is plain. People are \
        told that the sources are your own claim.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        claims::publish(app, own_hive(app, caller).await?, caller.id(), self).await
    }
}
