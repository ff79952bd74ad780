//! Compiles `frontend` to WebAssembly and makes its JavaScript bindings.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, TARGET};
use crate::{Build, Effort};

/// The build with the feature of that name, which is split into parts.
pub const GUEST: &str = "guest";

/// The files that a browser needs, by name.
pub fn build(build: &Build, name: &str, package: &str) -> Result<BTreeMap<String, Vec<u8>>> {
    let compiled = compile(build, package, if name == GUEST { "waggle-web/guest" } else { "" })?;
    let (folder, stamp) = (build.out.join(name), build.out.join(name).with_extension("stamp"));

    // Binding is slow, and a change to a stylesheet leaves the compiled module as it was.
    let compiled_at = format!("{:?}", fs::metadata(&compiled)?.modified()?);
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&compiled_at) {
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        if name == GUEST {
            let rest = split(build, &compiled, &folder)?;
            bind(&rest, &folder, true)?;
            fs::remove_file(rest)?;
        } else {
            bind(&compiled, &folder, false)?;
        }
        if build.effort == Effort::Full && can_shrink() {
            files_in(&folder)?
                .keys()
                .filter(|file| file.ends_with(".wasm"))
                .for_each(|file| shrink(&folder.join(file)));
        }
        fs::write(stamp, compiled_at)?;
    }
    files_in(&folder)
}

fn files_in(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let read =
        |entry: fs::DirEntry| Ok((entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?));
    fs::read_dir(folder)?.map(|entry| read(entry?)).collect()
}

/// A second cargo needs a target folder of its own, because the outer one is locked.
fn target_dir(build: &Build) -> Result<PathBuf> {
    // `OUT_DIR` is `<target>/<profile>/build/<package>/out`.
    Ok(build.out.ancestors().nth(4).context("OUT_DIR is not in a target folder")?.join("web"))
}

fn compile(build: &Build, package: &str, features: &str) -> Result<PathBuf> {
    let profile = if build.effort == Effort::Debug { "web-dev" } else { "web" };
    let target_dir = target_dir(build)?;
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

/// Puts the parts that load on demand into `folder`, and gives the path of the rest.
fn split(build: &Build, compiled: &Path, folder: &Path) -> Result<PathBuf> {
    let status = toolchain::cargo()?
        .current_dir(&build.workspace)
        .args(["run", "--package", "waggle-split", "--features", "run", "--target-dir"])
        .arg(target_dir(build)?)
        .args([Path::new("--"), compiled, folder])
        .status()
        .context("starting cargo for waggle-split")?;
    ensure!(status.success(), "the guests' web app could not be split");
    Ok(folder.join("unbound.wasm"))
}

fn bind(compiled: &Path, folder: &Path, has_parts: bool) -> Result<()> {
    Bindgen::new()
        .input_path(compiled)
        .out_name("app")
        .web(true)?
        .typescript(false)
        // The parts put their functions into its table.
        .keep_lld_exports(has_parts)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}

/// Without `wasm-opt` the app is only a larger download. Version 108 exports the wrong table, and the app cannot start.
fn can_shrink() -> bool {
    const OLDEST: u32 = 120;
    let Ok(output) = Command::new("wasm-opt").arg("--version").output() else { return false };
    let version =
        String::from_utf8_lossy(&output.stdout).split_whitespace().find_map(|word| word.parse().ok());
    if version < Some(OLDEST) {
        println!("cargo::warning=wasm-opt is older than {OLDEST}, so the web app is larger than it could be");
    }
    version >= Some(OLDEST)
}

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
