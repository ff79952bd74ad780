//! `waggle serve --demo`: a sample hive, made through the public API as any client could make it.
//!
//! Each feature has a module that takes the [`Town`] and adds its part. To show another, add a line to [`fill`].

mod budget;
mod client;
mod coding;
mod consultation;
mod content;
mod questions;
mod record;
mod research;
mod room;
mod town;
mod votes;

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result};
use serde_json::json;
use tempfile::TempDir;
use waggle_api::App;
use waggle_core::accounts::SignInLink;

use self::{client::Client, town::Town};
use crate::storage::Storage;

/// Unless a data folder was given, points `storage` at one that is removed when the answer is dropped.
pub fn throwaway_folder(storage: &mut Storage) -> Result<Option<TempDir>> {
    if storage.data_dir.is_some() {
        return Ok(None);
    }
    let folder = TempDir::with_prefix("waggle-demo-").context("a folder for the demo cannot be made")?;
    storage.data_dir = Some(folder.path().to_owned());
    Ok(Some(folder))
}

/// A demo that may go ahead, because nobody has an account here.
pub struct Demo {
    /// The token that makes the first account, whoever else may sign up.
    first_account: String,
}

impl Demo {
    pub async fn permitted(app: &App) -> Result<Self> {
        let link = waggle_api::first_account_link(app).await?.context(
            "--demo never touches real data, and this data folder or database has accounts. \
             Leave out --data-dir and --database-url, and their WAGGLE_* variables, to use a throwaway folder",
        )?;
        Ok(Self { first_account: link.rsplit('/').next().unwrap_or_default().to_owned() })
    }

    /// Fills the server that listens on `address`, and prints how to sign in.
    pub async fn run(self, mut address: SocketAddr) -> Result<()> {
        println!("Making a sample hive. The first time, this also waits for the sentence model to download.");
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            });
        }
        let town = Town::found(Client::new(address)?, &self.first_account).await?;
        fill(&town).await?;
        let link: SignInLink = town.facilitator.post("/auth/sign-in-links", json!({})).await?;
        println!("The sample hive is ready. This link signs you in, once: {}", link.url);
        println!("After that, sign in as {} with the password {}", town.email, town.password);
        Ok(())
    }
}

async fn fill(town: &Town) -> Result<()> {
    record::keep(town).await.context("the sample log")?;
    questions::ask(town).await.context("the sample questions")?;
    research::chat(town).await.context("the sample research offer")?;
    let consultation = consultation::hold(town).await.context("the sample consultation")?;
    coding::hold(town).await.context("the sample codebook")?;
    votes::hold(town, consultation).await.context("the sample votes")?;
    budget::hold(town).await.context("the sample budget")?;
    room::hold(town).await.context("the sample room")
}
