//! A model that is ready to use, in this process or at a service.

use std::sync::Arc;

use tokio::task::spawn_blocking;
use waggle_analysis::{embed::Embedder, vectors::pack};
use waggle_providers::embeddings::EmbeddingService;

#[derive(Clone)]
pub enum Engine {
    Local(Arc<Embedder>),
    Service(Arc<EmbeddingService>),
}

impl Engine {
    /// One packed vector per text, or a cause that is fit to show. `urgent` work does not queue behind analysis.
    pub async fn embed(&self, texts: Vec<String>, urgent: bool) -> Result<Vec<Vec<u8>>, String> {
        let embedder = match self {
            Self::Local(embedder) => embedder.clone(),
            Self::Service(service) => {
                let vectors = service.embed(&texts).await.map_err(|error| error.to_string())?;
                return Ok(vectors.iter().map(|vector| pack(vector)).collect());
            }
        };
        let work = move || embedder.embed(&texts.iter().map(String::as_str).collect::<Vec<_>>());
        let vectors =
            spawn_blocking(move || if urgent { work() } else { waggle_analysis::in_background(work) }).await;
        vectors.map_err(|error| error.to_string())?.map_err(|error| error.to_string())
    }

    pub fn embedder(&self) -> Option<&Embedder> {
        match self {
            Self::Local(embedder) => Some(embedder),
            Self::Service(_) => None,
        }
    }
}
