//! Embeds the server's catalogues, so that a new folder under `locales/` is a new language.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../../locales");
    let mut table = String::from("&[");
    for folder in entries(&Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../locales"))? {
        let mut files = [entries(&folder.join("server"))?, entries(&folder.join("shared"))?].concat();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        if let Some(tag) = folder.file_name().filter(|_| !files.is_empty()) {
            let texts: String = files.iter().map(|file| format!("include_str!({file:?}),")).collect();
            table += &format!("({tag:?}, &[{texts}]),");
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogues.rs"), table + "]")?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
