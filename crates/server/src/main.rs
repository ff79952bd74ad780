//! From what a group thinks to a decision on record.

mod address;
mod chat;
mod cli;
mod embedding;
mod logging;
mod recount;
mod serve;
mod web;

use std::process::ExitCode;

use crate::cli::Command;

#[tokio::main]
async fn main() -> ExitCode {
    let outcome = match cli::parse() {
        Command::Serve(flags) => serve::run(*flags).await.map(|()| ExitCode::SUCCESS),
        Command::Recount { file } => recount::run(&file),
        Command::Openapi => {
            println!("{:#}", waggle_api::openapi());
            Ok(ExitCode::SUCCESS)
        }
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("waggle: {error:#}");
        ExitCode::FAILURE
    })
}
