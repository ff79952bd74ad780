//! A model that is ready to use, in this process or at a service.

use std::sync::Arc;

use tokio::task::{JoinError, spawn_blocking};
use waggle_analysis::{
    embed::{Embedder, ModelError},
    vectors::pack,
};
use waggle_core::{Phrase, phrase};
use waggle_providers::embeddings::{EmbeddingError, EmbeddingService};

#[derive(Clone)]
pub enum Engine {
    Local(Arc<Embedder>),
    Service(Arc<EmbeddingService>),
}

/// Why texts got no vectors.
#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error(transparent)]
    Service(#[from] EmbeddingError),
    #[error(transparent)]
    Local(#[from] ModelError),
    #[error(transparent)]
    Stopped(#[from] JoinError),
}

impl EngineError {
    /// What the readers of an analysis are told.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Service(EmbeddingError::Refused(status)) => {
                phrase!("analysis-service-refused", status = status)
            }
            Self::Service(EmbeddingError::Unreachable(_)) => phrase!("analysis-service-unreachable"),
            _ => phrase!("analysis-unreadable"),
        }
    }
}

impl Engine {
    /// One packed vector per text. `urgent` work does not queue behind analysis.
    pub async fn embed(&self, texts: Vec<String>, urgent: bool) -> Result<Vec<Vec<u8>>, EngineError> {
        let embedder = match self {
            Self::Local(embedder) => embedder.clone(),
            Self::Service(service) => {
                let vectors = service.embed(&texts).await?;
                return Ok(vectors.iter().map(|vector| pack(vector)).collect());
            }
        };
        let work = move || embedder.embed(&texts.iter().map(String::as_str).collect::<Vec<_>>());
        let vectors =
            spawn_blocking(move || if urgent { work() } else { waggle_analysis::in_background(work) }).await;
        Ok(vectors??)
    }

    pub fn embedder(&self) -> Option<&Embedder> {
        match self {
            Self::Local(embedder) => Some(embedder),
            Self::Service(_) => None,
        }
    }
}
