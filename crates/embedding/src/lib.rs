//! Where embeddings come from: the hub, a folder, a service, or nowhere.

use std::{
    fmt,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::{sync::OnceCell, task::spawn_blocking};
use waggle_analysis::{
    embed::{Embedder, ModelError},
    vectors::pack,
};
use waggle_providers::{embeddings::EmbeddingService, hub::Hub};

/// A download that failed is not tried again sooner, unless a facilitator asks.
const RETRY_AFTER: Duration = Duration::from_secs(600);

/// The operator's choice of a sentence model. Cheap to clone; the default is none.
#[derive(Clone, Default)]
pub struct Model(Arc<Source>);

#[derive(Default)]
enum Source {
    #[default]
    Off,
    Ready(String, Engine),
    Hub(Box<Download>),
}

struct Download {
    hub: Hub,
    repository: &'static str,
    weights: &'static str,
    english_only: bool,
    loaded: OnceCell<Engine>,
    failure: Mutex<Option<(Instant, String)>>,
}

/// A model that is ready to use.
#[derive(Clone)]
pub enum Engine {
    Local(Arc<Embedder>),
    Service(Arc<EmbeddingService>),
}

impl Model {
    pub fn english(hub: Hub) -> Self {
        Self::download(hub, "Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx", true)
    }

    pub fn multilingual(hub: Hub) -> Self {
        Self::download(
            hub,
            "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            "model.safetensors",
            false,
        )
    }

    fn download(hub: Hub, repository: &'static str, weights: &'static str, english_only: bool) -> Self {
        let (loaded, failure) = (OnceCell::new(), Mutex::default());
        Self(Arc::new(Source::Hub(Box::new(Download {
            hub,
            repository,
            weights,
            english_only,
            loaded,
            failure,
        }))))
    }

    /// Loads it now, so that a wrong folder stops the start.
    pub fn folder(folder: &Path) -> Result<Self, ModelError> {
        let engine = Engine::Local(Arc::new(Embedder::load(folder)?));
        let whole = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let name = whole.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self(Arc::new(Source::Ready(name, engine))))
    }

    pub fn service(service: EmbeddingService) -> Self {
        Self(Arc::new(Source::Ready(service.model().to_owned(), Engine::Service(Arc::new(service)))))
    }

    /// It is shown to people, and tells this model's vectors from another's.
    pub fn name(&self) -> &str {
        match &*self.0 {
            Source::Off => "",
            Source::Ready(name, _) => name,
            Source::Hub(download) => download.repository.rsplit('/').next().unwrap_or_default(),
        }
    }

    /// A service is taken to know every language.
    pub fn is_english_only(&self) -> bool {
        match &*self.0 {
            Source::Hub(download) => download.english_only,
            Source::Ready(_, Engine::Local(embedder)) => embedder.is_english_only(),
            Source::Ready(_, Engine::Service(_)) | Source::Off => false,
        }
    }

    /// The model, downloaded if need be, or a sentence on why there is none.
    pub async fn engine(&self, progress: impl Fn(u64, u64)) -> Result<Engine, String> {
        match &*self.0 {
            Source::Off => Err("This server runs without a sentence model.".into()),
            Source::Ready(_, engine) => Ok(engine.clone()),
            Source::Hub(download) => {
                download.loaded.get_or_try_init(|| download.load(progress)).await.cloned()
            }
        }
    }

    /// Embeds one text, after a download if need be. The error is a sentence.
    pub async fn check(&self) -> Result<(), String> {
        self.engine(|_, _| {}).await?.embed(vec!["Hello".into()], true).await.map(drop)
    }

    /// The default English model, if that is the choice and it is ready within `patience`. Loading goes on regardless.
    pub async fn default_embedder(&self, patience: Duration) -> Option<Arc<Embedder>> {
        let model = Some(self.clone()).filter(|model| model.name() == "all-MiniLM-L6-v2")?;
        let loading = tokio::spawn(async move { model.engine(|_, _| {}).await });
        match tokio::time::timeout(patience, loading).await {
            Ok(Ok(Ok(Engine::Local(embedder)))) => Some(embedder),
            _ => None,
        }
    }

    pub fn try_again(&self) {
        if let Source::Hub(download) = &*self.0 {
            download.failure().take();
        }
    }
}

impl Download {
    fn failure(&self) -> MutexGuard<'_, Option<(Instant, String)>> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn load(&self, progress: impl Fn(u64, u64)) -> Result<Engine, String> {
        if let Some((_, sentence)) = self.failure().clone().filter(|(at, _)| at.elapsed() < RETRY_AFTER) {
            return Err(sentence);
        }
        self.fetch(progress).await.map_err(|cause| {
            tracing::warn!(
                model = self.repository,
                cause,
                "no sentence model; themes will go by shared words"
            );
            let sentence =
                "The sentence model could not be downloaded; the server's log says why.".to_owned();
            *self.failure() = Some((Instant::now(), sentence.clone()));
            sentence
        })
    }

    async fn fetch(&self, progress: impl Fn(u64, u64)) -> Result<Engine, String> {
        let files = ["config.json", "tokenizer.json", self.weights];
        let folder =
            self.hub.fetch(self.repository, &files, progress).await.map_err(|error| causes(&error))?;
        let loaded =
            spawn_blocking(move || Embedder::load(&folder)).await.map_err(|error| error.to_string())?;
        let embedder =
            loaded.inspect_err(|_| self.hub.forget(self.repository)).map_err(|error| error.to_string())?;
        tracing::info!(model = self.repository, "the sentence model is ready");
        Ok(Engine::Local(Arc::new(embedder)))
    }
}

/// An error with what led to it, such as a certificate that is not trusted.
fn causes(error: &dyn std::error::Error) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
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

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Model").field(&self.name()).finish()
    }
}
