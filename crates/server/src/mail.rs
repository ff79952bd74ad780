//! The flags of email, which is optional, and the command that stands in for it.

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use waggle_providers::mail::{MailError, Mailer};

use crate::{address, flag_values::given, storage::Storage};

#[derive(Args)]
#[group(id = "mail")]
#[command(next_help_heading = "Email")]
pub struct Flags {
    /// smtps://USER:PASSWORD@HOST, or smtp://HOST:PORT[?tls=required]. Prefer the variable: others can see flags
    #[arg(long, env = "WAGGLE_SMTP_URL", value_name = "URL", hide_env_values = true)]
    smtp_url: Option<String>,

    /// The sender, such as "Waggle <waggle@example.org>"
    #[arg(long, env = "WAGGLE_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,
}

impl Flags {
    pub fn mailer(&self) -> Result<Option<Mailer>> {
        const URL: &str = "--smtp-url (WAGGLE_SMTP_URL)";
        const FROM: &str = "--mail-from (WAGGLE_MAIL_FROM)";
        match [&self.smtp_url, &self.mail_from].map(given) {
            [None, None] => Ok(None),
            [Some(_), None] => bail!("email needs a sender. Set {FROM}"),
            [None, Some(_)] => bail!("email needs a server. Set {URL}"),
            [Some(url), Some(from)] => Mailer::new(url, from).map(Some).map_err(|error| {
                anyhow!("{}: {error}", if error == MailError::BadSender { FROM } else { URL })
            }),
        }
    }
}

#[derive(Args)]
pub struct ResetLink {
    /// The account's email address
    email: String,

    /// The address at which people open the server
    #[arg(long, env = "WAGGLE_PUBLIC_URL", value_name = "URL", value_parser = address::public_url)]
    #[arg(default_value = "http://127.0.0.1:8080")]
    public_url: String,

    #[command(flatten)]
    storage: Storage,
}

impl ResetLink {
    pub async fn run(&self) -> Result<()> {
        let db = self.storage.open().await?;
        let path = waggle_api::password_reset_path(&db, &self.email).await?.with_context(|| {
            format!(
                "no account has the email {}. Give the --data-dir or --database-url of the server",
                self.email
            )
        })?;
        println!("{}{path}", self.public_url);
        Ok(())
    }
}
