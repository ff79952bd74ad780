//! Prepares the cargo that compiles for the browser.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Settings of the outer build, which are meant for the server and would derail the nested one.
const OUTER_SETTINGS: [&str; 8] = [
    "CARGO_BUILD_BUILD_DIR",
    "CARGO_BUILD_RUSTFLAGS",
    "CARGO_BUILD_TARGET",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_TARGET_DIR",
    "RUSTC_WRAPPER",
    "RUSTFLAGS",
    "RUSTUP_TOOLCHAIN",
];

/// From the toolchain that is building the server, unless `WAGGLE_WEB_TOOLCHAIN` names another's `bin` folder.
pub fn cargo() -> Result<Command> {
    let (cargo, rustc) = match env::var_os("WAGGLE_WEB_TOOLCHAIN").map(PathBuf::from) {
        Some(bin) => (bin.join("cargo"), bin.join("rustc")),
        None => (env::var("CARGO")?.into(), env::var("RUSTC")?.into()),
    };
    let library = Command::new(&rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    ensure!(
        PathBuf::from(String::from_utf8(library.stdout)?.trim()).is_dir(),
        "the web app needs Rust's {TARGET} target. Run `rustup target add {TARGET}`, or use ./scripts/cargo, \
         which installs it. To build the API alone, set WAGGLE_SKIP_WEB=1."
    );
    let mut command = Command::new(cargo);
    for name in OUTER_SETTINGS {
        command.env_remove(name);
    }
    // The wrapper that `cargo clippy` sets fits only the outer toolchain. `scripts/clippy` fits both.
    if env::var_os("CLIPPY_ARGS").is_some() {
        command.env_remove("RUSTC_WORKSPACE_WRAPPER");
    }
    command.env("RUSTC", rustc);
    Ok(command)
}
