//! The public data, wherever `scripts/data` says that it is. A test that reads it is `#[ignore]`d, and CI runs it.

use std::{
    path::PathBuf,
    process::{Command, Stdio},
    sync::LazyLock,
};

/// A file or folder of the public data, which is fetched if need be. Panics if it cannot be had.
pub fn public_data(part: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/data");
        match Command::new(script).stderr(Stdio::inherit()).output() {
            Ok(found) if found.status.success() => String::from_utf8_lossy(&found.stdout).trim_end().into(),
            failure => panic!("scripts/data found no public data: {failure:?}"),
        }
    });
    let path = FOLDER.join(part);
    assert!(path.exists(), "the public data has no {}", path.display());
    path
}
