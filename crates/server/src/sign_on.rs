//! The flags of single sign-on, which is optional.

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use waggle_api::SingleSignOn;
use waggle_providers::oidc::Provider;

use crate::{address, flag_values::given};

const NAME: &str = "single sign-on";

#[derive(Args)]
#[group(id = "sign-on")]
#[command(next_help_heading = "Single sign-on")]
pub struct Flags {
    /// An OpenID Connect provider, such as https://id.example.org. Its redirect address is PUBLIC_URL/sign-on
    #[arg(long, env = "WAGGLE_OIDC_ISSUER", value_name = "URL")]
    oidc_issuer: Option<String>,

    /// The id that the provider gave Waggle
    #[arg(long, env = "WAGGLE_OIDC_CLIENT_ID", value_name = "ID")]
    oidc_client_id: Option<String>,

    /// Its secret. Prefer the variable: other users of this computer can see flags
    #[arg(long, env = "WAGGLE_OIDC_CLIENT_SECRET", value_name = "SECRET", hide_env_values = true)]
    oidc_client_secret: Option<String>,

    /// What the sign-in page calls the provider
    #[arg(long, env = "WAGGLE_OIDC_NAME", value_name = "NAME", default_value = NAME)]
    oidc_name: Option<String>,
}

impl Flags {
    pub fn provider(&self) -> Result<Option<SingleSignOn>> {
        let [issuer, client_id, secret] = [&self.oidc_issuer, &self.oidc_client_id, &self.oidc_client_secret]
            .map(|flag| given(flag).map(String::from));
        let (issuer, client_id) = match (issuer, client_id) {
            (Some(issuer), Some(client_id)) => (issuer, client_id),
            (None, None) => return Ok(None),
            _ => bail!("--oidc-issuer and --oidc-client-id must be given together"),
        };
        ensure!(
            issuer.starts_with("https://") || (issuer.starts_with("http://") && address::is_local(&issuer)),
            "--oidc-issuer must start with https://, unless it is on this computer"
        );
        let provider = Provider::new(issuer, client_id, secret).context("--oidc-issuer")?;
        Ok(Some(SingleSignOn { name: given(&self.oidc_name).unwrap_or(NAME).into(), provider }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_variables_are_not_set_and_half_a_provider_is_refused() {
        let flags = |issuer: &str, id: &str| Flags {
            oidc_issuer: Some(issuer.into()),
            oidc_client_id: Some(id.into()),
            oidc_client_secret: Some(String::new()),
            oidc_name: Some(String::new()),
        };
        assert!(flags("", "").provider().unwrap().is_none());
        assert!(flags("https://id.example.org", "").provider().is_err());
        assert_eq!(flags("https://id.example.org", "waggle").provider().unwrap().unwrap().name, NAME);
    }
}
