//! `waggle recount`: counts a vote again from its published ballots, with no server and no database.

use std::{io::Read, path::Path, process::ExitCode};

use anyhow::{Context, Result, anyhow};
use waggle_core::{limits, votes::BUDGET};
use waggle_files::{File, ballots};
use waggle_language::Language;

/// The status is 1 if a ballot is over budget.
pub fn run(path: &Path) -> Result<ExitCode> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(limits::IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("{} cannot be read", path.display()))?;
    let recount = ballots::recount(File::new(&bytes))
        .map_err(|refusal| anyhow!(Language::english().say(&refusal.phrase)))
        .with_context(|| format!("{} cannot be counted", path.display()))?;

    println!(
        "{:<4}  {:<36}  {:>7}  {:>7}  {:>7}  proposal",
        "rank", "response_id", "votes", "voters", "credits"
    );
    for ballots::Total { rank, response_id, proposal, votes, voters, credits } in &recount.totals {
        let (id, proposal) =
            (response_id.escape_debug().to_string(), proposal.replace(char::is_control, " "));
        println!("{rank:<4}  {id:<36}  {votes:>7}  {voters:>7}  {credits:>7}  {proposal}");
    }
    let counted = match recount.ballots {
        1 => "1 ballot".into(),
        count => format!("{} ballots", Language::english().number(count as i64)),
    };
    if recount.over_budget.is_empty() {
        println!("\n{counted} counted, all within {BUDGET} credits.");
        return Ok(ExitCode::SUCCESS);
    }
    println!("\n{counted} counted, {} of them over budget:", recount.over_budget.len());
    for (receipt, spent) in &recount.over_budget {
        println!("{} spent {spent} credits of {BUDGET}", receipt.escape_debug());
    }
    Ok(ExitCode::FAILURE)
}
