//! Finds a Rust toolchain that can compile for the browser.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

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

pub struct Toolchain {
    cargo: PathBuf,
    rustc: PathBuf,
}

impl Toolchain {
    /// The toolchain that is building the server if it has the target, or else the one in the cache.
    pub fn find() -> Result<Self> {
        let own = Self { cargo: env::var("CARGO")?.into(), rustc: env::var("RUSTC")?.into() };
        let cached = cached_bin().map(|bin| Self { cargo: bin.join("cargo"), rustc: bin.join("rustc") });
        [Some(own), cached].into_iter().flatten().find(Self::has_target).with_context(|| {
            format!(
                "the web app needs Rust's {TARGET} target. Run `rustup target add {TARGET}`, or \
                 ./scripts/run, which installs it. To build the API alone, set WAGGLE_SKIP_WEB=1."
            )
        })
    }

    pub fn cargo(&self) -> Command {
        let mut command = Command::new(&self.cargo);
        for name in OUTER_SETTINGS {
            command.env_remove(name);
        }
        // The wrapper that `cargo clippy` sets fits only the outer toolchain. `scripts/clippy` fits both.
        if env::var_os("CLIPPY_ARGS").is_some() {
            command.env_remove("RUSTC_WORKSPACE_WRAPPER");
        }
        command.env("RUSTC", &self.rustc);
        command
    }

    fn has_target(&self) -> bool {
        let output =
            Command::new(&self.rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
        output.is_ok_and(|output| PathBuf::from(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
    }
}

/// Binaryen's optimiser, from the cached toolchain or the `PATH`.
pub fn wasm_opt() -> Option<PathBuf> {
    let candidates = cached_bin().map(|bin| bin.join("wasm-opt")).into_iter().chain(["wasm-opt".into()]);
    candidates.into_iter().find(|path| Command::new(path).arg("--version").output().is_ok())
}

/// Where the scripts put a second toolchain when rustup cannot add the target.
fn cached_bin() -> Option<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    Some(named.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("waggle/toolchain/bin"))
}
