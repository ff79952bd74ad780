//! The log, on standard error.

use std::io::{IsTerminal, stderr};

use clap::{Args, ValueEnum};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

#[derive(Args)]
#[group(id = "log")]
pub struct Flags {
    /// How much to log; with --demo the default is warn
    #[arg(long, env = "WAGGLE_LOG_LEVEL", value_name = "error|warn|info|debug", default_value = "info")]
    #[arg(default_value_if("demo", "true", "warn"))]
    log_level: LevelFilter,

    #[arg(long, env = "WAGGLE_LOG_FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

/// For a command that prints its own findings, and leaves the log to give a cause.
pub fn start_quietly() {
    start(&Flags { log_level: LevelFilter::WARN, log_format: Format::Text });
}

pub fn start(flags: &Flags) {
    // Libraries log paths, frames and bodies below this level, and those may hold people's text.
    let libraries = flags.log_level.min(LevelFilter::WARN);
    let filter = Targets::new().with_default(libraries).with_target("waggle", flags.log_level);
    let lines = fmt::layer().with_writer(stderr).with_target(false);
    let lines = match flags.log_format {
        Format::Text => lines.with_ansi(stderr().is_terminal()).boxed(),
        Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    tracing_subscriber::registry().with(lines.with_filter(filter)).init();
}
