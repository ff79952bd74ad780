//! `waggle-split MODULE FOLDER` moves what only a `later!` screen uses into modules of its own.
//!
//! It writes those, `parts.js` that fetches them, and `unbound.wasm` with the rest, for `wasm-bindgen`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let path = |place| env::args_os().nth(place).map(PathBuf::from).ok_or("name a module and a folder");
    let (module, folder) = (fs::read(path(1)?)?, path(2)?);
    let rest = folder.join("unbound.wasm");
    let mut options = Options::new(&module);
    (options.output_dir, options.main_out_path) = (&folder, &rest);
    (options.link_name, options.main_module) = ("./parts.js", "./app.js");
    transform(options)?;
    Ok(())
}
