//! The commands and their flags. Every flag of `serve` is also a `WAGGLE_*` variable.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    process,
};

use clap::{ArgAction, Args, Parser, builder::BoolishValueParser, error::ContextKind};
use waggle_core::accounts::Signup;

use crate::{
    address, chat, embedding, flag_values::switch, inbox, logging, mail, recount, research, shell, sign_on,
    storage::Storage,
};

/// From what a group thinks to a decision on record.
#[derive(Parser)]
#[command(name = "waggle", version)]
pub enum Command {
    /// Run the API, the web app and the workers
    Serve(Box<Serve>),
    /// Try the database and each configured service. It takes the settings of `serve`
    Doctor(Box<Serve>),
    /// Put a question to the people in an agent's hive
    Ask(Box<shell::Ask>),
    /// Ask for approval of a command, and run it only if that is given
    Run(Box<shell::Run>),
    /// Wait for a question's outcome
    Wait(shell::Wait),
    /// Reply in a question's discussion
    Reply(shell::Reply),
    /// Count a vote again from its ballots.csv, or from a Pabulib or BLT file
    Recount(recount::Recount),
    /// Write the whole database to a file. A server may be running
    Backup {
        file: PathBuf,
        #[command(flatten)]
        storage: Storage,
    },
    /// Fill an empty database from a backup
    Restore {
        file: PathBuf,
        #[command(flatten)]
        storage: Storage,
    },
    /// Copy everything into an empty database, such as from SQLite to PostgreSQL. Stop the server first
    CopyDatabase {
        /// The database to fill
        #[arg(long, env = "WAGGLE_TO", value_name = "URL", hide_env_values = true)]
        to: String,
        #[command(flatten)]
        storage: Storage,
    },
    /// Print a link with which someone sets a new password
    ResetLink(mail::ResetLink),
    /// Print the OpenAPI document
    Openapi,
}

#[derive(Args)]
pub struct Serve {
    /// The address and port to listen on
    #[arg(long, env = "WAGGLE_LISTEN", default_value = "127.0.0.1:8080", value_parser = address::listen)]
    pub listen: SocketAddr,

    /// Serve the local network too, so that phones in the room can join
    #[arg(long, env = "WAGGLE_LAN", value_parser = BoolishValueParser::new())]
    pub lan: bool,

    /// The address that people open, such as https://waggle.example.org
    #[arg(long, env = "WAGGLE_PUBLIC_URL", value_name = "URL", value_parser = address::public_url)]
    pub public_url: Option<String>,

    #[command(flatten)]
    pub storage: Storage,

    /// Fill a sample hive and print a link that signs you in; in a throwaway folder, unless one is given
    #[arg(long, env = "WAGGLE_DEMO", value_parser = BoolishValueParser::new())]
    pub demo: bool,

    /// Who may make an account [default: open on loopback with no public URL, otherwise invite]
    #[arg(long, env = "WAGGLE_SIGNUP", value_name = "open|invite")]
    pub signup: Option<Signup>,

    /// Whether callers who flood are slowed
    #[arg(long, env = "WAGGLE_RATE_LIMIT", value_name = "on|off", default_value = "on")]
    #[arg(action = ArgAction::Set, value_parser = switch)]
    pub rate_limit: bool,

    /// The address of a reverse proxy whose X-Forwarded-For is believed; may repeat
    #[arg(long, env = "WAGGLE_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',')]
    pub trusted_proxy: Vec<IpAddr>,

    #[command(flatten)]
    pub embedding: embedding::Flags,

    /// Serve Prometheus metrics at this address, with no sign-in
    #[arg(long, env = "WAGGLE_METRICS_LISTEN", value_name = "LISTEN", value_parser = address::listen)]
    pub metrics_listen: Option<SocketAddr>,

    #[command(flatten)]
    pub inbox: inbox::Flags,

    #[command(flatten)]
    pub log: logging::Flags,

    #[command(flatten)]
    pub sign_on: sign_on::Flags,

    #[command(flatten)]
    pub chat: chat::Flags,

    #[command(flatten)]
    pub research: research::Flags,

    #[command(flatten)]
    pub mail: mail::Flags,
}

impl Serve {
    /// Where to listen.
    pub fn address(&self) -> SocketAddr {
        if self.lan { address::everywhere(self.listen) } else { self.listen }
    }
}

/// Exits on a bad flag. Its message names the variable too, if the value came from there.
pub fn parse() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        error.print().ok();
        let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        let name = flag.trim_start_matches('-').split(' ').next().unwrap_or_default();
        let variable = format!("WAGGLE_{}", name.replace('-', "_").to_uppercase());
        if std::env::var_os(&variable).is_some() {
            eprintln!("--{name} is also set by the variable {variable}.");
        }
        process::exit(error.exit_code())
    })
}
