//! From the flags to the API's settings.

use std::{net::SocketAddr, time::Duration};

use anyhow::Result;
use waggle_api::{Pace, Settings};
use waggle_core::accounts::Signup;

use crate::{address, cli::Serve};

/// `bound` is the address that the server listens on.
pub fn settings(flags: &Serve, bound: SocketAddr) -> Result<Settings> {
    let private = flags.public_url.is_none() && bound.ip().is_loopback();
    let public_url = flags.public_url.clone().map_or_else(|| address::reachable(bound), Ok)?;
    let chat = flags.chat.model()?;
    let research = flags.research.settings(chat.as_ref(), !flags.chat.agent, flags.demo, &public_url)?;
    Ok(Settings {
        local_only: address::is_local(&public_url),
        public_url,
        signup: flags.signup.unwrap_or(if private { Signup::Open } else { Signup::Invite }),
        rate_limit: flags.rate_limit,
        private_addresses: flags.inbox.private_webhooks,
        single_sign_on: flags.sign_on.provider()?,
        inbox: flags.inbox.settings(),
        trusted_proxies: flags.trusted_proxy.clone(),
        model: flags.embedding.model()?,
        unload_after: Duration::from_secs(flags.embedding.unload_after.into()),
        analysis_share: Pace::USUAL_SHARE,
        research,
        chat,
        mail: flags.mail.mailer()?,
        agent_daily_calls: flags.chat.agent_daily_calls,
    })
}
