//! Builds the web app and writes the table of its files that `src/web.rs` embeds.

#[path = "build/assets.rs"]
mod assets;
#[path = "build/catalogues.rs"]
mod catalogues;
#[path = "build/toolchain.rs"]
mod toolchain;
#[path = "build/wasm.rs"]
mod wasm;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::assets::Assets;

/// Where things are, and how hard to work.
struct Build {
    workspace: PathBuf,
    out: PathBuf,
    effort: Effort,
}

/// The web app is optimised as hard as the server around it.
#[derive(Clone, Copy, PartialEq)]
enum Effort {
    Debug,
    /// `./scripts/run`: no second app for guests, no `wasm-opt`, and lighter compression.
    Quick,
    Full,
}

fn main() -> Result<()> {
    let build = Build {
        workspace: Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../.."),
        out: env::var("OUT_DIR")?.into(),
        effort: match (env::var("PROFILE")?.as_str(), env::var("OPT_LEVEL")?.as_str()) {
            ("release", "0" | "1") => Effort::Quick,
            ("release", _) => Effort::Full,
            _ => Effort::Debug,
        },
    };
    let mut assets = Assets::new(&build)?;
    println!("cargo::rerun-if-env-changed=WAGGLE_SKIP_WEB");
    if env::var("WAGGLE_SKIP_WEB").is_ok_and(|value| !value.is_empty() && value != "0") {
        return assets.write_table();
    }
    for input in [
        "frontend",
        "locales",
        "crates/core",
        "crates/draft",
        ".cargo/config.toml",
        "Cargo.lock",
        "Cargo.toml",
    ] {
        println!("cargo::rerun-if-changed={}", build.workspace.join(input).display());
    }
    add_app(&build, &mut assets)?;
    assets.write_table()
}

/// Adds each file after those that it refers to, since an address holds the hash of the content.
fn add_app(build: &Build, assets: &mut Assets) -> Result<()> {
    let frontend = build.workspace.join("frontend");
    let read = |name: &str| {
        fs::read_to_string(frontend.join("static").join(name)).with_context(|| format!("reading {name}"))
    };
    for (name, package) in [("app", "waggle-web"), ("editor", "waggle-editor")] {
        assets.add_module(name, &wasm::build(build, name, package)?)?;
    }
    // Compiling twice is worth it only where the size of the download counts.
    let mut start = read("start.js")?;
    if build.effort == Effort::Full {
        assets.add_module(wasm::GUEST, &wasm::build(build, wasm::GUEST, "waggle-web")?)?;
    } else {
        start = start.replace("{{guest.", "{{app.");
    }
    assets.add_hashed("app.css", stylesheets(&frontend.join("styles"))?.as_bytes())?;
    assets.add_hashed("icon.svg", read("icon.svg")?.as_bytes())?;
    for icon in ["icon-192.png", "icon-512.png"] {
        assets.add_hashed(icon, &fs::read(frontend.join("static").join(icon))?)?;
    }
    assets.add("/app.webmanifest", assets.link(&read("app.webmanifest")?).as_bytes())?;
    // A service worker looks after the folder that it is served from.
    assets.add("/service-worker.js", assets.link(&read("service-worker.js")?).as_bytes())?;
    assets.add_hashed("push.js", read("push.js")?.as_bytes())?;
    assets.add_hashed("taps.js", read("taps.js")?.as_bytes())?;
    let language = catalogues::add(&build.workspace.join("locales"), &read("language.js")?, assets)?;
    assets.add_hashed("language.js", language.as_bytes())?;
    assets.add_hashed("start.js", assets.link(&start).as_bytes())?;
    assets.add("/index.html", assets.link(&read("index.html")?).as_bytes())
}

/// Every stylesheet under `folder`, in order of path: `base`, `controls`, then `features`.
fn stylesheets(folder: &Path) -> Result<String> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut css = String::new();
    for path in paths {
        if path.is_dir() {
            css += &stylesheets(&path)?;
        } else if path.extension().is_some_and(|extension| extension == "css") {
            css += &fs::read_to_string(&path)?;
        }
    }
    Ok(css)
}
