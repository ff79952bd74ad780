//! The flags of research offers: whether messages are analysed, by what, and where to search.

use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail};
use clap::{ArgAction, Args, value_parser};
use waggle_api::ResearchSettings;
use waggle_providers::{
    chat::ChatModel,
    judge::Judge,
    search::{Engine, Search},
};

use crate::flag_values::{given, switch};

#[derive(Args)]
#[group(id = "research")]
#[command(next_help_heading = "Research")]
pub struct Flags {
    /// Whether chat messages are analysed for research offers and decision threads [default: off, but on in the demo]
    #[arg(long, env = "WAGGLE_CONVERSATION_PLAN", value_name = "on|off")]
    #[arg(action = ArgAction::Set, value_parser = switch)]
    conversation_plan: Option<bool>,

    /// What judges the messages
    #[arg(
        long,
        env = "WAGGLE_DECISIONS_MODEL",
        value_name = "builtin|systemone/NAME|chat",
        default_value = "builtin"
    )]
    decisions_model: String,

    /// The decision-model server, for systemone/NAME
    #[arg(long, env = "WAGGLE_DECISIONS_URL", value_name = "URL", hide_env_values = true)]
    decisions_url: Option<String>,

    /// That server's API key
    #[arg(long, env = "WAGGLE_DECISIONS_KEY", value_name = "KEY", hide_env_values = true)]
    decisions_key: Option<String>,

    /// How long judging one message may take
    #[arg(long, env = "WAGGLE_DECISIONS_TIMEOUT_MS", value_name = "MS", default_value_t = 30_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=600_000))]
    decisions_timeout_ms: u64,

    /// `off` keeps the chat model from wording briefs
    #[arg(long, env = "WAGGLE_BACKGROUND_JOBS", value_name = "on|off", default_value = "on")]
    #[arg(action = ArgAction::Set, value_parser = switch)]
    background_jobs: bool,

    /// The web search that research uses [default: none]
    #[arg(long, env = "WAGGLE_SEARCH", value_name = "searxng|brave|wikipedia")]
    search: Option<String>,

    /// The search service's address. SearXNG needs it
    #[arg(long, env = "WAGGLE_SEARCH_URL", value_name = "URL", hide_env_values = true)]
    search_url: Option<String>,

    /// Brave's API key
    #[arg(long, env = "WAGGLE_SEARCH_KEY", value_name = "KEY", hide_env_values = true)]
    search_key: Option<String>,

    /// How long one search may take
    #[arg(long, env = "WAGGLE_SEARCH_TIMEOUT_MS", value_name = "MS", default_value_t = 15_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=600_000))]
    search_timeout_ms: u64,
}

impl Flags {
    /// `chat_off` says that the operator has switched every chat-model call off.
    pub fn settings(
        &self,
        chat: Option<&ChatModel>,
        chat_off: bool,
        demo: bool,
        public_url: &str,
    ) -> Result<ResearchSettings> {
        let judge_deadline = Duration::from_millis(self.decisions_timeout_ms);
        let judge = match (self.decisions_model.as_str(), chat) {
            ("builtin" | "", _) => None,
            ("chat", Some(chat)) => Some(Judge::Chat(chat.clone())),
            ("chat", None) if chat_off => None,
            ("chat", None) => {
                bail!("--decisions-model (WAGGLE_DECISIONS_MODEL) chat needs --llm-url (WAGGLE_LLM_URL)")
            }
            (other, _) => Some(self.system_one(other, judge_deadline)?),
        };
        let search = given(&self.search).map(|name| self.search(name, public_url)).transpose()?;
        let (conversation_plan, background_jobs) =
            (self.conversation_plan.unwrap_or(demo), self.background_jobs);
        Ok(ResearchSettings { conversation_plan, judge, judge_deadline, background_jobs, search })
    }

    fn system_one(&self, choice: &str, deadline: Duration) -> Result<Judge> {
        let Some(model) = choice.strip_prefix("systemone/").filter(|name| !name.is_empty()) else {
            bail!("--decisions-model (WAGGLE_DECISIONS_MODEL) must be builtin, systemone/NAME or chat");
        };
        Judge::system_one(model, given(&self.decisions_url), given(&self.decisions_key), deadline)
            .map_err(Error::msg)
    }

    fn search(&self, name: &str, public_url: &str) -> Result<Search> {
        let engine: Engine =
            name.parse().map_err(|expected| anyhow!("--search (WAGGLE_SEARCH): {expected}"))?;
        let deadline = Duration::from_millis(self.search_timeout_ms);
        Search::new(engine, given(&self.search_url), given(&self.search_key), public_url, deadline)
            .map_err(Error::msg)
    }
}
