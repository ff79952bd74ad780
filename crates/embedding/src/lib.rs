//! Where embeddings come from: the hub, a folder, a service, or nowhere. Also the hub's models for single tasks.

mod download;
mod engine;
mod folder;
mod kept;

use std::{fmt, path::Path, sync::Arc, time::Duration};

use waggle_analysis::embed::{Embedder, Entailment, ModelError, NameTagger};
use waggle_core::{Phrase, phrase};
use waggle_language::Language;
use waggle_providers::{
    embeddings::EmbeddingService,
    model_hub::Hub,
    model_releases::{ENGLISH, ENTAILMENT, MULTILINGUAL, NAMES, Release},
};

pub use self::engine::{Engine, EngineError};
use self::{download::Download, folder::Folder};

/// The operator's choice of a sentence model. Cheap to clone; the default is none.
#[derive(Clone, Default)]
pub struct Model {
    source: Arc<Source>,
    /// The one for conversations that are not in English, if the choice is left to Waggle.
    multilingual: Option<Arc<Source>>,
    specialists: Option<Specialists>,
}

/// Models for one task each, which are downloaded when that task first comes up.
#[derive(Clone)]
struct Specialists {
    entailment: Arc<Download<Entailment>>,
    names: Arc<Download<NameTagger>>,
}

#[derive(Default)]
enum Source {
    #[default]
    Off,
    Service(Arc<EmbeddingService>),
    Folder(Folder),
    Hub(Arc<Download<Embedder>>),
}

impl Model {
    /// It acts as `english`, and offers the other [for other languages](Self::for_other_languages).
    pub fn auto(english: Self, multilingual: Self) -> Self {
        Self { multilingual: Some(multilingual.source), ..english }
    }

    pub fn english(hub: Hub) -> Self {
        Self::download(hub, &ENGLISH)
    }

    pub fn multilingual(hub: Hub) -> Self {
        Self::download(hub, &MULTILINGUAL)
    }

    fn download(hub: Hub, release: &'static Release) -> Self {
        Self::from(Source::Hub(Download::new(hub.clone(), release, Embedder::load))).with_specialists(hub)
    }

    pub fn with_specialists(self, hub: Hub) -> Self {
        let specialists = Specialists {
            entailment: Download::new(hub.clone(), &ENTAILMENT, Entailment::load),
            names: Download::new(hub, &NAMES, NameTagger::load),
        };
        Self { specialists: Some(specialists), ..self }
    }

    /// The model that reads stances, downloaded if need be, or a sentence on why there is none.
    pub async fn entailment(&self, progress: impl Fn(u64, u64)) -> Result<Arc<Entailment>, Phrase> {
        self.specialists.as_ref().ok_or(phrase!("model-off"))?.entailment.get(progress).await
    }

    /// The model that finds people's names, downloaded if need be.
    pub async fn name_tagger(&self) -> Option<Arc<NameTagger>> {
        self.specialists.as_ref()?.names.get(|_, _| {}).await.ok()
    }

    /// Tries it now, so that a wrong folder stops the start.
    pub fn folder(folder: &Path) -> Result<Self, ModelError> {
        Ok(Self::from(Source::Folder(Folder::open(folder)?)))
    }

    pub fn service(service: EmbeddingService) -> Self {
        Self::from(Source::Service(Arc::new(service)))
    }

    fn from(source: Source) -> Self {
        Self { source: Arc::new(source), ..Self::default() }
    }

    pub fn for_other_languages(&self) -> Option<Self> {
        self.multilingual.clone().map(|source| Self { source, ..Self::default() })
    }

    /// Tells one choice of the operator's from another.
    pub fn setting(&self) -> &str {
        if self.multilingual.is_some() { "auto" } else { self.name() }
    }

    /// It is shown to people, and tells this model's vectors from another's.
    pub fn name(&self) -> &str {
        match &*self.source {
            Source::Off => "",
            Source::Service(service) => service.model(),
            Source::Folder(folder) => &folder.name,
            Source::Hub(download) => download.release.name(),
        }
    }

    /// A service is taken to know every language.
    pub fn is_english_only(&self) -> bool {
        match &*self.source {
            Source::Hub(download) => download.release.name() == ENGLISH.name(),
            Source::Folder(folder) => folder.is_english_only,
            Source::Service(_) | Source::Off => false,
        }
    }

    /// Whether [`Self::engine`] would wait for a download.
    pub fn must_download(&self) -> bool {
        matches!(&*self.source, Source::Hub(download) if download.is_due())
    }

    /// The model, downloaded if need be, or a sentence on why there is none.
    pub async fn engine(&self, progress: impl Fn(u64, u64)) -> Result<Engine, Phrase> {
        match &*self.source {
            Source::Off => Err(phrase!("model-off")),
            Source::Service(service) => Ok(Engine::Service(service.clone())),
            Source::Folder(folder) => folder.get().await.map(Engine::Local),
            Source::Hub(download) => download.get(progress).await.map(Engine::Local),
        }
    }

    /// Embeds one text, after a download if need be. The error is a sentence.
    pub async fn check(&self) -> Result<(), String> {
        let engine = self.engine(|_, _| {}).await.map_err(|why| Language::english().say(&why))?;
        engine.embed(vec!["Hello".into()], true).await.map(drop).map_err(|error| error.to_string())
    }

    /// The vector of what someone has typed, if the model can read it and answers within `patience`. To an English
    /// model, all texts in a script that it does not know look alike.
    pub async fn embed_query(&self, text: &str, patience: Duration) -> Option<Vec<u8>> {
        if self.is_english_only() && !waggle_analysis::text::may_be_english(text) {
            return None;
        }
        let embed =
            async { self.engine(|_, _| {}).await.ok()?.embed(vec![text.into()], true).await.ok()?.pop() };
        tokio::time::timeout(patience, embed).await.ok().flatten()
    }

    /// The default English model, if that is the choice and it is ready within `patience`. Loading goes on regardless.
    pub async fn default_embedder(&self, patience: Duration) -> Option<Arc<Embedder>> {
        if self.name() != ENGLISH.name() {
            return None;
        }
        match tokio::time::timeout(patience, self.engine(|_, _| {})).await {
            Ok(Ok(Engine::Local(embedder))) => Some(embedder),
            _ => None,
        }
    }

    /// Unloads the models that nobody has used for so long, and answers how many. The next use loads them again.
    pub fn unload_after(&self, idle: Duration) -> usize {
        let sentences = [&self.source].into_iter().chain(&self.multilingual).map(|source| match &**source {
            Source::Hub(download) => download.loaded.unload_after(idle),
            Source::Folder(folder) => folder.loaded.unload_after(idle),
            Source::Service(_) | Source::Off => false,
        });
        let specialists = self.specialists.iter().flat_map(|Specialists { entailment, names }| {
            [entailment.loaded.unload_after(idle), names.loaded.unload_after(idle)]
        });
        sentences.chain(specialists).filter(|&unloaded| unloaded).count()
    }

    pub fn try_again(&self) {
        if let Some(Specialists { entailment, names }) = &self.specialists {
            entailment.try_again();
            names.try_again();
        }
        for source in [&self.source].into_iter().chain(&self.multilingual) {
            if let Source::Hub(download) = &**source {
                download.try_again();
            }
        }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Model").field(&self.setting()).finish()
    }
}
