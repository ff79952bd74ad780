//! Where the data is, and the commands that move all of it: `backup`, `restore` and `copy-database`.

use std::{
    fs::DirBuilder,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use tempfile::TempDir;
use waggle_db::{Clock, Db, Location, copy};

#[derive(Args)]
pub struct Storage {
    /// Where data is kept [default: `waggle` in the user's data folder]
    #[arg(long, env = "WAGGLE_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// postgres://… or sqlite:PATH [default: SQLite in the data folder]
    #[arg(long, env = "WAGGLE_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub database_url: Option<String>,
}

impl Storage {
    pub async fn open(&self) -> Result<Db> {
        Db::open(&self.location()?, Clock::default()).await.with_context(|| self.cannot("opened"))
    }

    pub fn location(&self) -> Result<Location> {
        match &self.database_url {
            Some(url) => url.parse().with_context(|| self.cannot("opened")),
            None => Ok(Location::file(&self.folder()?.join("waggle.db"))),
        }
    }

    /// It names the setting and not its value, because a URL may hold a password.
    pub fn cannot(&self, what: &str) -> String {
        match (&self.database_url, self.folder()) {
            (None, Ok(folder)) => format!("the database in --data-dir {} cannot be {what}", folder.display()),
            _ => format!("the database of --database-url cannot be {what}"),
        }
    }

    /// The data folder, made if need be, for its owner alone.
    pub fn folder(&self) -> Result<PathBuf> {
        let default = || Some(dirs::data_dir()?.join("waggle"));
        let folder =
            self.data_dir.clone().or_else(default).context("this user has no data folder. Set --data-dir")?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder
            .recursive(true)
            .create(&folder)
            .with_context(|| format!("--data-dir {} cannot be made", folder.display()))?;
        Ok(folder)
    }

    pub async fn backup(&self, file: &Path) -> Result<()> {
        ensure!(!file.exists(), "{} exists, and a backup never replaces a file", file.display());
        let scratch = scratch_in(std::path::absolute(file)?.parent().unwrap_or(file))?;
        copy::backup(&self.location()?, file, scratch.path())
            .await
            .with_context(|| self.cannot("backed up"))?;
        println!("Backed up to {}", file.display());
        Ok(())
    }

    pub async fn restore(&self, file: &Path) -> Result<()> {
        let scratch = scratch_in(&self.folder()?)?;
        let restored = copy::restore(file, &self.location()?, scratch.path()).await;
        println!(
            "Restored {} rows",
            restored.with_context(|| format!("{} cannot be restored", file.display()))?
        );
        Ok(())
    }

    pub async fn copy_to(&self, url: &str) -> Result<()> {
        let target = url.parse().context("--to is not a database's URL")?;
        let copied = copy::copy(&self.location()?, &target).await.with_context(|| self.cannot("copied"))?;
        println!("Copied {copied} rows. Start the server with --database-url set to the new database");
        Ok(())
    }
}

fn scratch_in(folder: &Path) -> Result<TempDir> {
    TempDir::with_prefix_in(".waggle-", folder)
        .with_context(|| format!("{} cannot be written", folder.display()))
}
