//! A model from the operator's own folder.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use tokio::task::spawn_blocking;
use waggle_analysis::embed::{Embedder, ModelError};
use waggle_core::{Phrase, phrase};

use crate::{EngineError, kept::Kept};

pub(crate) struct Folder {
    pub name: String,
    pub is_english_only: bool,
    pub loaded: Kept<Embedder>,
    path: PathBuf,
}

impl Folder {
    pub fn open(folder: &Path) -> Result<Self, ModelError> {
        let is_english_only = Embedder::load(folder)?.is_english_only();
        let path = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, is_english_only, loaded: Kept::default(), path })
    }

    pub async fn get(&self) -> Result<Arc<Embedder>, Phrase> {
        let path = self.path.clone();
        let load = async { Ok(Arc::new(spawn_blocking(move || Embedder::load(&path)).await??)) };
        self.loaded.get_or_load(load).await.map_err(|cause: EngineError| {
            tracing::warn!(%cause, "the model's folder can no longer be read");
            phrase!("analysis-unreadable")
        })
    }
}
