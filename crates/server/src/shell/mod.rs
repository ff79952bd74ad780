//! `waggle ask`, `run`, `wait` and `reply`: an agent's side of a decision, for shell scripts.

mod client;
mod outcome;
mod question;
mod run;

use std::{process::ExitCode, time::Duration};

use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;
use waggle_core::{
    decisions::{Decision, DecisionKind, DecisionMessage, NewDecision, NewDecisionOption},
    ids::DecisionId,
};

pub use self::run::Run;
use self::{client::Client, question::Question};
use crate::address;

const EXIT_CODES: &str = "The exit code is 0 for an approval or the option that --expect names, \
    3 for any other answer, 4 if a person wants to discuss it, 5 if it was dismissed, withdrawn or expired, \
    and 6 for a timeout. 1 and 2 are errors.";

#[derive(Args)]
#[command(after_help = EXIT_CODES)]
pub struct Ask {
    #[command(flatten)]
    question: Question,

    /// A possible answer; give two or more. With none, the answer is yes or no
    #[arg(long = "option", value_name = "TEXT")]
    options: Vec<String>,

    /// Let people pick several of the options
    #[arg(long, requires = "options")]
    multi: bool,

    /// Ask for an answer in words
    #[arg(long, conflicts_with = "options")]
    text: bool,

    /// Mark it as holding up your work
    #[arg(long)]
    blocking: bool,

    #[command(flatten)]
    waiting: Waiting,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
#[command(after_help = EXIT_CODES)]
pub struct Wait {
    id: DecisionId,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
#[command(after_help = EXIT_CODES)]
pub struct Reply {
    id: DecisionId,

    #[arg(allow_hyphen_values = true)]
    text: String,

    #[command(flatten)]
    waiting: Waiting,

    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
struct Waiting {
    /// Do not wait for the outcome. The exit code 0 then approves nothing
    #[arg(long, conflicts_with_all = ["wait", "expect", "timeout"])]
    no_wait: bool,

    /// Wait for the outcome, which is the default
    #[arg(long)]
    wait: bool,
}

#[derive(Args)]
struct Common {
    /// Exit with 0 only if this option is picked
    #[arg(long, value_name = "OPTION")]
    expect: Option<String>,

    /// Wait for no more than this many seconds. The question stays open
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<u32>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    server: Server,
}

#[derive(Args)]
struct Server {
    /// The server
    #[arg(long, env = "WAGGLE_URL", default_value = "http://127.0.0.1:8080", value_parser = address::public_url)]
    url: String,

    /// An agent's token
    #[arg(long, env = "WAGGLE_TOKEN", hide_env_values = true)]
    token: String,
}

impl Server {
    fn client(&self) -> Result<Client> {
        Client::new(&self.url, &self.token)
    }
}

impl Common {
    /// A misspelt `--expect` could never be met, so it fails before anyone is kept waiting.
    fn check_expect<'a>(&self, mut options: impl Iterator<Item = &'a String>) -> Result<()> {
        match &self.expect {
            Some(expected) if !options.any(|option| option.trim() == expected.trim()) => {
                bail!("--expect names “{expected}”, which is not one of the question's options")
            }
            _ => Ok(()),
        }
    }

    async fn wait(&self, client: &mut Client, id: DecisionId) -> Result<ExitCode> {
        let decision: Decision = client.get(&format!("/api/decisions/{id}")).await?;
        self.check_expect(decision.options.iter().map(|option| &option.text))?;
        let patience = self.timeout.map(|seconds| Duration::from_secs(seconds.into()));
        let outcome = outcome::wait(client, decision, patience, self.expect.as_deref()).await?;
        println!("{}", if self.json { json!(outcome).to_string() } else { outcome.in_words() });
        outcome.acknowledge(client).await;
        Ok(outcome.exit_code())
    }
}

impl Ask {
    pub async fn run(self) -> Result<ExitCode> {
        self.common.check_expect(self.options.iter())?;
        let mut client = self.common.server.client()?;
        let option = |text: &String| NewDecisionOption { text: text.clone(), ..NewDecisionOption::default() };
        let options = Some(self.options.iter().map(option).collect());
        let new = NewDecision {
            kind: self.kind(),
            options,
            blocking: Some(self.blocking),
            ..self.question.yes_or_no()
        };
        let decision = self.question.ask(&client, new).await?;
        if !self.waiting.no_wait {
            return self.common.wait(&mut client, decision.id).await;
        }
        println!("{}", if self.common.json { json!(decision).to_string() } else { decision.id.to_string() });
        Ok(ExitCode::SUCCESS)
    }

    fn kind(&self) -> DecisionKind {
        match self.options.is_empty() {
            true if self.text => DecisionKind::Text,
            true => DecisionKind::Confirm,
            false if self.multi => DecisionKind::MultiChoice,
            false => DecisionKind::Choice,
        }
    }
}

impl Wait {
    pub async fn run(self) -> Result<ExitCode> {
        self.common.wait(&mut self.common.server.client()?, self.id).await
    }
}

impl Reply {
    pub async fn run(self) -> Result<ExitCode> {
        let mut client = self.common.server.client()?;
        let path = format!("/api/decisions/{}/messages", self.id);
        let message: DecisionMessage = client.post(&path, &json!({ "body": self.text }), None).await?;
        if !self.waiting.no_wait {
            return self.common.wait(&mut client, self.id).await;
        }
        println!("{}", if self.common.json { json!(message).to_string() } else { "Replied.".into() });
        Ok(ExitCode::SUCCESS)
    }
}
