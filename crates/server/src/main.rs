//! From what a group thinks to a decision on record.

mod address;
mod chat;
mod cli;
mod demo;
mod doctor;
mod embedding;
mod flag_values;
mod inbox;
mod logging;
mod mail;
mod memory;
mod open_files;
mod recount;
mod research;
mod serve;
mod settings;
mod shell;
mod sign_on;
mod storage;
mod web;

use std::process::ExitCode;

use crate::cli::Command;

#[tokio::main]
async fn main() -> ExitCode {
    let outcome = match cli::parse() {
        Command::Serve(flags) => serve::run(*flags).await.map(|()| ExitCode::SUCCESS),
        Command::Doctor(flags) => Ok(doctor::run(*flags).await),
        Command::ResetLink(command) => command.run().await.map(|()| ExitCode::SUCCESS),
        Command::Recount(command) => command.run(),
        Command::Backup { file, storage } => storage.backup(&file).await.map(|()| ExitCode::SUCCESS),
        Command::Restore { file, storage } => storage.restore(&file).await.map(|()| ExitCode::SUCCESS),
        Command::CopyDatabase { to, storage } => storage.copy_to(&to).await.map(|()| ExitCode::SUCCESS),
        Command::Ask(command) => command.run().await,
        Command::Run(command) => command.run().await,
        Command::Wait(command) => command.run().await,
        Command::Reply(command) => command.run().await,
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
