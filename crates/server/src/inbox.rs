//! The flags of decisions and webhooks.

use std::time::Duration;

use clap::{ArgAction, Args, value_parser};
use waggle_api::InboxSettings;

use crate::flag_values::switch;

#[derive(Args)]
#[group(id = "inbox")]
pub struct Flags {
    /// From how many rounds on a decision's discussion suggests deciding
    #[arg(long, env = "WAGGLE_DISCUSSION_SOFT_CAP", value_name = "ROUNDS", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = InboxSettings::DEFAULT.soft_cap)]
    discussion_soft_cap: u32,

    /// After how many seconds without a check-in an agent counts as away
    #[arg(long, env = "WAGGLE_AWAY_AFTER", value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=31_536_000))]
    #[arg(default_value_t = InboxSettings::DEFAULT.away_after.as_secs())]
    away_after: u64,

    /// Whether webhooks, pushes and MCP clients' metadata may be on loopback or private networks
    #[arg(long, env = "WAGGLE_PRIVATE_WEBHOOKS", value_name = "on|off", default_value = "off")]
    #[arg(action = ArgAction::Set, value_parser = switch)]
    pub private_webhooks: bool,
}

impl Flags {
    pub fn settings(&self) -> InboxSettings {
        InboxSettings { soft_cap: self.discussion_soft_cap, away_after: Duration::from_secs(self.away_after) }
    }
}
