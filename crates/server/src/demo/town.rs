//! The sample hive and its made-up people.

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use rand::distr::{Alphanumeric, SampleString};
use serde_json::{Value, json};
use waggle_core::{
    accounts::Session,
    agents::Agent,
    conversations::Conversation,
    guests::Joined,
    hives::{Hive, Invite},
};

use super::client::Client;

const FACILITATOR: &str = "Ada";
const MEMBERS: [&str; 7] = ["Ben", "Chloe", "Dev", "Elif", "Femi", "Grace", "Hugo"];

pub struct Town {
    pub hive: Hive,
    /// The hive's admin, whom the printed link signs in.
    pub facilitator: Client,
    pub email: String,
    pub password: String,
    /// The other members.
    pub members: Vec<Client>,
    stranger: Client,
}

impl Town {
    pub async fn found(stranger: Client, first_account: &str) -> Result<Self> {
        let password = new_password();
        let facilitator = register(&stranger, FACILITATOR, password.clone(), first_account).await?;
        let hive: Hive = facilitator.post("/hives", json!({ "name": "Alder Ferry (sample)" })).await?;
        let invite: Invite = facilitator.post(&format!("/hives/{}/invites", hive.id), json!({})).await?;
        let members =
            try_join_all(MEMBERS.map(|name| register(&stranger, name, new_password(), &invite.token)))
                .await?;
        Ok(Self { hive, facilitator, email: email(FACILITATOR), password, members, stranger })
    }

    /// A new guest, by a shared or a personal link.
    pub async fn admit(&self, link: &str) -> Result<Client> {
        let joined: Joined = self.stranger.post(&format!("/guest-links/{link}/join"), json!({})).await?;
        Ok(self.stranger.signed_in(joined.token))
    }

    pub async fn add_agent(&self, settings: Value) -> Result<Client> {
        let agent: Agent =
            self.facilitator.post(&format!("/hives/{}/agents", self.hive.id), settings).await?;
        Ok(self.stranger.signed_in(agent.token.context("the sample agent has no token")?))
    }

    pub async fn start_conversation(&self, mut settings: Value) -> Result<Conversation> {
        settings["hiveId"] = json!(self.hive.id);
        self.facilitator.post("/conversations", settings).await
    }
}

/// The demo may be served to a whole network, so no password is known beforehand.
fn new_password() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 16)
}

fn email(name: &str) -> String {
    format!("{}@sample.example", name.to_lowercase())
}

async fn register(stranger: &Client, name: &str, password: String, invite: &str) -> Result<Client> {
    let account = json!({ "name": format!("{name} Sample"), "email": email(name), "password": password, "invite": invite });
    let session: Session = stranger.post("/auth/register", account).await?;
    Ok(stranger.signed_in(session.token))
}
