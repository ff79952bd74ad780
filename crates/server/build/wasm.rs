//! Compiles `frontend` to WebAssembly and makes its JavaScript bindings.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, TARGET};
use crate::{Build, Effort};

pub struct App {
    pub module: Vec<u8>,
    pub bindings: Vec<u8>,
}

pub fn build(build: &Build, name: &str, package: &str, features: &str) -> Result<App> {
    let compiled = compile(build, package, features)?;
    let folder = build.out.join(name);
    let (module, stamp) = (folder.join("app_bg.wasm"), folder.join("stamp"));

    // Binding is slow, and a change to a stylesheet leaves the compiled module as it was.
    let compiled_at = format!("{:?}", fs::metadata(&compiled)?.modified()?);
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&compiled_at) {
        bind(&compiled, &folder)?;
        if build.effort == Effort::Full {
            shrink(&module);
        }
        fs::write(stamp, compiled_at)?;
    }
    Ok(App { module: fs::read(module)?, bindings: fs::read(folder.join("app.js"))? })
}

/// Runs a second cargo, in a target folder of its own because the outer one is locked.
fn compile(build: &Build, package: &str, features: &str) -> Result<PathBuf> {
    let profile = if build.effort == Effort::Debug { "web-dev" } else { "web" };
    // `OUT_DIR` is `<target>/<profile>/build/<package>/out`.
    let target_dir = build.out.ancestors().nth(4).context("OUT_DIR is not in a target folder")?.join("web");
    let status = toolchain::cargo()?
        .current_dir(&build.workspace)
        // Together they agree on their dependencies' features, so that each dependency is compiled once.
        .args(["build", "--package", "waggle-web", "--package", "waggle-editor"])
        .args(["--target", TARGET, "--profile", profile])
        .args(["--features", features, "--target-dir"])
        .arg(&target_dir)
        .status()
        .context("starting cargo for the web app")?;
    ensure!(status.success(), "the web app did not compile");
    Ok(target_dir.join(TARGET).join(profile).join(package.replace('-', "_")).with_extension("wasm"))
}

fn bind(compiled: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(compiled)
        .out_name("app")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}

/// Optional: without a working `wasm-opt` the app is only a larger download.
fn shrink(module: &Path) {
    let smaller = module.with_extension("small");
    // What rustc emits by default. A stripped module no longer says so itself.
    let features = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext"];
    let status = Command::new("wasm-opt")
        .args(features.map(|feature| format!("--enable-{feature}")))
        .args(["-Oz", "--output"])
        .args([&smaller, module])
        .status();
    if status.is_ok_and(|status| !status.success() || fs::rename(smaller, module).is_err()) {
        println!("cargo::warning=wasm-opt failed, so the web app is larger than it could be");
    }
}
