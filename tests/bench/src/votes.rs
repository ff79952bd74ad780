//! Clients that each send one +1 after another, under an idempotency key.

use std::time::Instant;

use anyhow::{Result, bail};
use futures_util::future::try_join_all;
use serde::Deserialize;
use serde_json::json;

use crate::http::{self, Connection};

#[derive(Deserialize)]
pub struct Plan {
    port: u16,
    path: String,
    clients: usize,
    /// A voter's token and a proposal.
    votes: Vec<(String, String)>,
}

pub async fn run(plan: Plan) -> Result<()> {
    let request = |(number, (token, proposal)): (usize, &(String, String))| {
        http::post(&plan.path, token, number, &json!({ "responseId": proposal, "delta": 1 }))
    };
    let requests: Vec<_> = plan.votes.iter().enumerate().map(request).collect();
    let shares = requests.chunks(requests.len().div_ceil(plan.clients));
    let started = Instant::now();
    let clients = shares.map(|share| tokio::spawn(client(plan.port, share.to_vec())));
    let accepted = try_join_all(clients).await?.into_iter().sum::<Result<usize>>()?;
    println!("{}", json!({ "seconds": started.elapsed().as_secs_f64(), "accepted": accepted }));
    Ok(())
}

async fn client(port: u16, requests: Vec<String>) -> Result<usize> {
    let (mut connection, mut accepted) = (Connection::open(port).await?, 0);
    for request in requests {
        match connection.send(&request).await? {
            200 => accepted += 1,
            409 => {}
            status => bail!("a vote got status {status}"),
        }
    }
    Ok(accepted)
}
