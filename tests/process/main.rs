//! The `waggle` binary as an operator meets it: started, stopped, killed and misconfigured.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "in test code, a panic is how to fail")]

mod analysis;
mod demo;
mod doctor;
mod escalation;
mod hosted;
mod mail;
mod recount;
mod research;
mod secrecy;
mod serve;
mod shell;
mod two_servers;
mod webhooks;
mod whole_database;

use tokio::process::Command;
use waggle_test_support::{Server, TestDatabase};

const WAGGLE: &str = env!("CARGO_BIN_EXE_waggle");

fn serve(database: &TestDatabase) -> Command {
    Server::command(WAGGLE, database)
}

async fn start(database: &TestDatabase, flags: &[&str]) -> Server {
    Server::start(serve(database).args(flags), database).await
}
