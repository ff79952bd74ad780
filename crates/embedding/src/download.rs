//! A model from the hub, fetched and loaded when it is first needed.

use std::{
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::{sync::watch, task::spawn_blocking};
use waggle_analysis::embed::ModelError;
use waggle_core::{Phrase, phrase};
use waggle_providers::{model_hub::Hub, model_releases::Release};

use crate::kept::Kept;

/// A download that failed is not tried again sooner, unless a facilitator asks.
const RETRY_AFTER: Duration = Duration::from_secs(600);

pub(crate) struct Download<T> {
    hub: Hub,
    pub release: &'static Release,
    open: fn(&Path) -> Result<T, ModelError>,
    pub loaded: Kept<T>,
    /// The bytes that have come, and their total.
    progress: watch::Sender<(u64, u64)>,
    failed_at: Mutex<Option<Instant>>,
}

impl<T: Send + Sync + 'static> Download<T> {
    pub fn new(hub: Hub, release: &'static Release, open: fn(&Path) -> Result<T, ModelError>) -> Arc<Self> {
        let (loaded, progress, failed_at) = Default::default();
        Arc::new(Self { hub, release, open, loaded, progress, failed_at })
    }

    pub fn is_due(&self) -> bool {
        !self.loaded.is_loaded() && !self.has_just_failed() && self.hub.must_download(self.release)
    }

    /// Everyone who waits is told of the progress, and the work goes on if they stop waiting.
    pub async fn get(self: &Arc<Self>, progress: impl Fn(u64, u64)) -> Result<Arc<T>, Phrase> {
        if let Some(model) = self.loaded.get() {
            return Ok(model);
        }
        let (this, mut steps) = (self.clone(), self.progress.subscribe());
        let mut loading = tokio::spawn(async move { this.loaded.get_or_load(this.load()).await.ok() });
        loop {
            tokio::select! {
                loaded = &mut loading => return loaded.ok().flatten().ok_or(phrase!("model-not-downloaded")),
                Ok(()) = steps.changed() => {
                    let (done, total) = *steps.borrow_and_update();
                    progress(done, total);
                }
            }
        }
    }

    pub fn try_again(&self) {
        self.failed_at().take();
    }

    fn has_just_failed(&self) -> bool {
        self.failed_at().is_some_and(|at| at.elapsed() < RETRY_AFTER)
    }

    fn failed_at(&self) -> MutexGuard<'_, Option<Instant>> {
        self.failed_at.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn load(&self) -> Result<Arc<T>, ()> {
        if self.has_just_failed() {
            return Err(());
        }
        self.fetch().await.map_err(|cause| {
            tracing::warn!(
                model = self.release.repository,
                cause,
                "a model could not be had, so Waggle does without it"
            );
            *self.failed_at() = Some(Instant::now());
        })
    }

    async fn fetch(&self) -> Result<Arc<T>, String> {
        let report = |done, total| _ = self.progress.send_replace((done, total));
        let folder = self.hub.fetch(self.release, report).await.map_err(|error| causes(&error))?;
        let open = self.open;
        let loaded = spawn_blocking(move || open(&folder)).await.map_err(|error| error.to_string())?;
        let model = loaded.map_err(|error| error.to_string())?;
        tracing::info!(model = self.release.repository, "the model is ready");
        Ok(Arc::new(model))
    }
}

/// An error with what led to it, such as a certificate that is not trusted.
fn causes(error: &dyn std::error::Error) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
