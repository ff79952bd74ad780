//! Times the count of an election that is already read.

use std::{path::Path, time::Instant};

use anyhow::{Result, anyhow};
use serde_json::json;

/// The median of five. Each count has both allocations, and every proposal's explanation.
pub fn count(path: &Path) -> Result<()> {
    let file = waggle_files::elections::read(&std::fs::read(path)?, None);
    let election = file.map_err(|refusal| anyhow!("{refusal:?}"))?.election;
    let mut runs = [(); 5].map(|()| {
        let started = Instant::now();
        let funded = waggle_count::count(&election).winner_ids.len();
        (started.elapsed(), funded)
    });
    runs.sort();
    println!("{}", json!({ "seconds": runs[2].0.as_secs_f64(), "funded": runs[2].1 }));
    Ok(())
}
