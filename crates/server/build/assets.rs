//! Names the web app's files by their content, compresses them, and lists them as Rust source.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::{Build, Effort};

pub struct Assets {
    folder: PathBuf,
    effort: Effort,
    /// The files in `folder` that this build embeds. Others are left from earlier builds.
    embedded: Vec<PathBuf>,
    /// Each hashed file's plain name, and its address.
    addresses: Vec<(String, String)>,
    rows: Vec<String>,
}

impl Assets {
    pub fn new(build: &Build) -> Result<Self> {
        let folder = build.out.join("web");
        fs::create_dir_all(&folder)?;
        Ok(Self {
            folder,
            effort: build.effort,
            embedded: Vec::new(),
            addresses: Vec::new(),
            rows: Vec::new(),
        })
    }

    /// Adds a file at an address that changes with its content, so that browsers may keep it for ever.
    pub fn add_hashed(&mut self, name: &str, content: &[u8]) -> Result<()> {
        let (stem, extension) = name.rsplit_once('.').context("a file needs an extension")?;
        let address = format!("/assets/{stem}-{}.{extension}", hash(content));
        self.add(&address, content)?;
        self.addresses.push((name.to_owned(), address));
        Ok(())
    }

    /// Adds `{name}.js`, `{name}.wasm` and their parts. They name one another, so their folder holds the hash.
    pub fn add_module(&mut self, name: &str, files: &BTreeMap<String, Vec<u8>>) -> Result<()> {
        let hashes: String = files.values().map(|content| hash(content)).collect();
        let folder = format!("/assets/{name}-{}", hash(hashes.as_bytes()));
        for (file, content) in files {
            self.add(&format!("{folder}/{file}"), content)?;
        }
        self.addresses.push((format!("{name}.js"), format!("{folder}/app.js")));
        self.addresses.push((format!("{name}.wasm"), format!("{folder}/app_bg.wasm")));
        Ok(())
    }

    pub fn add(&mut self, address: &str, content: &[u8]) -> Result<()> {
        let is_source = address.ends_with(".js") || address.ends_with(".css");
        let bare = if is_source { Some(bare(str::from_utf8(content)?)) } else { None };
        let content = bare.as_ref().map_or(content, String::as_bytes);
        let hash = hash(content);
        let plain = self.embed(&hash, || Ok(content.to_vec()))?;
        let (brotli, gzip) = if self.effort == Effort::Debug {
            ("None".to_owned(), "None".to_owned())
        } else {
            // The best quality takes a minute.
            let quality = if self.effort == Effort::Full { 11 } else { 5 };
            let brotli = self.embed(&format!("{hash}.br"), || brotli(content, quality))?;
            let gzip = self.embed(&format!("{hash}.gz"), || gzip(content))?;
            (format!("Some({brotli})"), format!("Some({gzip})"))
        };
        self.rows
            .push(format!("Asset {{ path: {address:?}, plain: {plain}, brotli: {brotli}, gzip: {gzip} }}"));
        Ok(())
    }

    /// Replaces each `{{name}}` with the address of the file that was added under that name.
    pub fn link(&self, text: &str) -> String {
        let replace = |text: String, (name, address): &(String, String)| {
            text.replace(&["{{", name, "}}"].concat(), address)
        };
        self.addresses.iter().fold(text.to_owned(), replace)
    }

    pub fn write_table(self) -> Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if !self.embedded.contains(&path) {
                fs::remove_file(path)?;
            }
        }
        Ok(fs::write(self.folder.join("assets.rs"), format!("&[{}]", self.rows.join(",\n")))?)
    }

    /// Makes the file unless an earlier build has, and returns the expression that includes it.
    fn embed(&mut self, name: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<String> {
        let path = self.folder.join(name);
        if !path.exists() {
            // An interrupted build must not leave half a file under this name.
            let unfinished = self.folder.join("unfinished");
            fs::write(&unfinished, make()?)?;
            fs::rename(unfinished, &path)?;
        }
        let expression = format!("include_bytes!({path:?})");
        self.embedded.push(path);
        Ok(expression)
    }
}

/// A script or stylesheet without its indentation, and the comments that have their lines to themselves.
fn bare(source: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        if in_comment || line.starts_with("/*") {
            in_comment = !line.contains("*/");
            return line.split_once("*/").is_some_and(|(_, code)| !code.is_empty());
        }
        !line.is_empty() && !line.starts_with("//")
    };
    source.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

fn hash(content: &[u8]) -> String {
    Sha256::digest(content).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

fn brotli(mut content: &[u8], quality: i32) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    let parameters = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
    brotli::BrotliCompress(&mut content, &mut compressed, &parameters)?;
    Ok(compressed)
}

fn gzip(content: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(content)?;
    Ok(encoder.finish()?)
}
