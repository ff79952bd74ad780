//! The parts of the benchmarks that Python is too slow for. The scripts beside it run it, and it prints JSON lines.

mod analysis;
mod coding;
mod details;
mod elections;
mod http;
mod meeting;
mod socket;
mod sockets;
mod votes;

use std::{io::stdin, path::Path};

use anyhow::{Result, bail};
use waggle_analysis::embed::{Embedder, Entailment};

const USAGE: &str = "waggle-bench themes [MODEL_FOLDER [STANCE_FOLDER]] < TASKS | codes MODEL_FOLDER < TASK \
                     | embed MODEL_FOLDER TEXTS | groups VOTES | count ELECTION \
                     | details [MODEL_FOLDER] < TEXTS | votes < PLAN | meeting < PLAN | sockets < PLAN";

/// One thread, so that the load takes as little from the server as it can.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["themes"] => analysis::run_tasks(None, None),
        ["themes", model] => analysis::run_tasks(Some(&Embedder::load(Path::new(model))?), None),
        ["themes", model, stance] => analysis::run_tasks(
            Some(&Embedder::load(Path::new(model))?),
            Some(&Entailment::load(Path::new(stance))?),
        ),
        ["codes", model] => coding::run(&Embedder::load(Path::new(model))?),
        ["embed", model, texts] => analysis::embed(&Embedder::load(Path::new(model))?, Path::new(texts)),
        ["groups", votes] => analysis::group(Path::new(votes)),
        ["details"] => details::find(None),
        ["details", model] => details::find(Some(Path::new(model))),
        ["count", election] => elections::count(Path::new(election)),
        ["votes"] => votes::run(serde_json::from_reader(stdin().lock())?).await,
        ["meeting"] => meeting::run(serde_json::from_reader(stdin().lock())?).await,
        ["sockets"] => sockets::run(serde_json::from_reader(stdin().lock())?).await,
        _ => bail!("usage: {USAGE}"),
    }
}
