//! Names the web app's files by their content, compresses them, and lists them as Rust source.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::Build;

pub struct Assets {
    folder: PathBuf,
    compress: bool,
    /// Each hashed file's plain name, and its address.
    addresses: Vec<(String, String)>,
    rows: Vec<String>,
}

impl Assets {
    pub fn new(build: &Build) -> Result<Self> {
        let folder = build.out.join("web");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        Ok(Self { folder, compress: build.release, addresses: Vec::new(), rows: Vec::new() })
    }

    /// Adds a file at an address that changes with its content, so that browsers may keep it for ever.
    pub fn add_hashed(&mut self, name: &str, content: &[u8]) -> Result<()> {
        let (stem, extension) = name.rsplit_once('.').context("a file needs an extension")?;
        let hash: String = Sha256::digest(content).iter().take(8).map(|byte| format!("{byte:02x}")).collect();
        let address = format!("/assets/{stem}-{hash}.{extension}");
        self.add(&address, content)?;
        self.addresses.push((name.to_owned(), address));
        Ok(())
    }

    pub fn add(&mut self, address: &str, content: &[u8]) -> Result<()> {
        let plain = self.embed("plain", content)?;
        let (brotli, gzip) = if self.compress {
            let (brotli, gzip) = (self.embed("br", &brotli(content)?)?, self.embed("gz", &gzip(content)?)?);
            (format!("Some({brotli})"), format!("Some({gzip})"))
        } else {
            ("None".to_owned(), "None".to_owned())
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
        Ok(fs::write(self.folder.join("assets.rs"), format!("&[{}]", self.rows.join(",\n")))?)
    }

    /// Stores the bytes, and returns the expression that includes them.
    fn embed(&self, encoding: &str, content: &[u8]) -> Result<String> {
        let path = self.folder.join(format!("{}.{encoding}", self.rows.len()));
        fs::write(&path, content)?;
        Ok(format!("include_bytes!({path:?})"))
    }
}

fn brotli(mut content: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut content, &mut compressed, &brotli::enc::BrotliEncoderParams::default())?;
    Ok(compressed)
}

fn gzip(content: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(content)?;
    Ok(encoder.finish()?)
}
