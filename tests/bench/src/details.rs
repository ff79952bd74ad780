//! Finds personal details as a server does, with the name model or without it.

use std::{io::stdin, path::Path, time::Instant};

use anyhow::Result;
use serde_json::json;
use waggle_analysis::{embed::NameTagger, personal};

pub fn find(model: Option<&Path>) -> Result<()> {
    let texts: Vec<String> = serde_json::from_reader(stdin().lock())?;
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    let (tagger, started) = (model.map(NameTagger::load).transpose()?, Instant::now());
    let masks = match tagger {
        Some(tagger) => personal::with_model(&tagger, &texts)?,
        None => texts.iter().map(|text| personal::warily(text)).collect(),
    };
    println!("{}", json!({ "seconds": started.elapsed().as_secs_f64(), "masks": masks }));
    Ok(())
}
