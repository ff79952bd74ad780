//! The flags of the chat model, which is optional.

use std::time::Duration;

use anyhow::{Result, bail};
use clap::{ArgAction, Args, value_parser};
use waggle_providers::chat::{ChatModel, ChatSettings};

use crate::flag_values::{given, switch};

#[derive(Args)]
#[group(id = "chat")]
#[command(next_help_heading = "Chat model")]
pub struct Flags {
    /// An OpenAI-compatible server, such as http://localhost:11434/v1
    #[arg(long, env = "WAGGLE_LLM_URL", value_name = "URL", hide_env_values = true)]
    llm_url: Option<String>,

    /// The server's API key. Prefer the variable: other users of this computer can see flags
    #[arg(long, env = "WAGGLE_LLM_KEY", value_name = "KEY", hide_env_values = true)]
    llm_key: Option<String>,

    /// The model that names themes and writes passages of reports
    #[arg(long, env = "WAGGLE_LLM_MODEL", value_name = "NAME")]
    llm_model: Option<String>,

    /// How many tokens of context the server really reads
    #[arg(long, env = "WAGGLE_LLM_CONTEXT", value_name = "TOKENS", default_value_t = ChatSettings::CONTEXT_TOKENS as u32)]
    #[arg(value_parser = value_parser!(u32).range(2_048..))]
    llm_context: u32,

    /// How long one answer may take
    #[arg(long, env = "WAGGLE_LLM_TIMEOUT", value_name = "SECONDS", default_value_t = ChatSettings::DEADLINE.as_secs())]
    #[arg(value_parser = value_parser!(u64).range(1..=3_600))]
    llm_timeout: u64,

    /// `off` stops every call to the chat model
    #[arg(long, env = "WAGGLE_AGENT", value_name = "on|off", default_value = "on")]
    #[arg(action = ArgAction::Set, value_parser = switch)]
    pub agent: bool,

    /// How many calls one hive's hosted agents may make in a day, and how many translations the hive gets
    #[arg(long, env = "WAGGLE_AGENT_DAILY_CALLS", value_name = "CALLS", default_value_t = 500)]
    pub agent_daily_calls: u32,
}

impl Flags {
    pub fn model(&self) -> Result<Option<ChatModel>> {
        let [url, key, model] =
            [&self.llm_url, &self.llm_key, &self.llm_model].map(|flag| given(flag).map(String::from));
        let url = match url {
            _ if !self.agent => return Ok(None),
            Some(url) => url,
            None if key.is_none() && model.is_none() => return Ok(None),
            None => {
                bail!("a chat model's key or name is set, but not its server. Set --llm-url (WAGGLE_LLM_URL)")
            }
        };
        let (context_tokens, deadline) = (self.llm_context as usize, Duration::from_secs(self.llm_timeout));
        Ok(Some(ChatModel::new(ChatSettings { url, key, model, context_tokens, deadline })?))
    }
}
