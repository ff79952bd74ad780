//! The flags of single sign-on, which is optional.

use anyhow::{Context, Result, ensure};
use clap::Args;
use waggle_api::SingleSignOn;
use waggle_providers::oidc::Provider;

use crate::address;

#[derive(Args)]
#[group(id = "sign-on")]
#[command(next_help_heading = "Single sign-on")]
pub struct Flags {
    /// An OpenID Connect provider, such as https://id.example.org. Its redirect address is PUBLIC_URL/sign-on
    #[arg(long, env = "WAGGLE_OIDC_ISSUER", value_name = "URL", requires = "oidc_client_id")]
    oidc_issuer: Option<String>,

    /// The id that the provider gave Waggle
    #[arg(long, env = "WAGGLE_OIDC_CLIENT_ID", value_name = "ID", requires = "oidc_issuer")]
    oidc_client_id: Option<String>,

    /// Its secret. Prefer the variable: other users of this computer can see flags
    #[arg(long, env = "WAGGLE_OIDC_CLIENT_SECRET", value_name = "SECRET", hide_env_values = true)]
    oidc_client_secret: Option<String>,

    /// What the sign-in page calls the provider
    #[arg(long, env = "WAGGLE_OIDC_NAME", value_name = "NAME", default_value = "single sign-on")]
    oidc_name: String,
}

impl Flags {
    pub fn provider(&self) -> Result<Option<SingleSignOn>> {
        let Some((issuer, client_id)) = self.oidc_issuer.clone().zip(self.oidc_client_id.clone()) else {
            return Ok(None);
        };
        ensure!(
            issuer.starts_with("https://") || (issuer.starts_with("http://") && address::is_local(&issuer)),
            "--oidc-issuer must start with https://, unless it is on this computer"
        );
        let provider =
            Provider::new(issuer, client_id, self.oidc_client_secret.clone()).context("--oidc-issuer")?;
        Ok(Some(SingleSignOn { name: self.oidc_name.clone(), provider }))
    }
}
