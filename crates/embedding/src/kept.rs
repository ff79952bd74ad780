//! A model that is in memory only while it is in use.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::sync::Mutex as AsyncMutex;

pub(crate) struct Kept<T> {
    /// With the time of its last use.
    model: Mutex<Option<(Arc<T>, Instant)>>,
    loading: AsyncMutex<()>,
}

impl<T> Default for Kept<T> {
    fn default() -> Self {
        Self { model: Mutex::default(), loading: AsyncMutex::default() }
    }
}

impl<T> Kept<T> {
    fn lock(&self) -> MutexGuard<'_, Option<(Arc<T>, Instant)>> {
        self.model.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_loaded(&self) -> bool {
        self.lock().is_some()
    }

    /// It counts as a use.
    pub fn get(&self) -> Option<Arc<T>> {
        let mut kept = self.lock();
        let (model, used) = kept.as_mut()?;
        *used = Instant::now();
        Some(model.clone())
    }

    /// Those who ask at the same time share one load.
    pub async fn get_or_load<E>(&self, load: impl Future<Output = Result<Arc<T>, E>>) -> Result<Arc<T>, E> {
        let _loading = self.loading.lock().await;
        if let Some(model) = self.get() {
            return Ok(model);
        }
        let model = load.await?;
        *self.lock() = Some((model.clone(), Instant::now()));
        Ok(model)
    }

    /// Whether it was unloaded. One that somebody still holds is in use.
    pub fn unload_after(&self, idle: Duration) -> bool {
        let is_idle = |(model, used): &mut (Arc<T>, Instant)| {
            let is_held = Arc::strong_count(model) > 1;
            if is_held {
                *used = Instant::now();
            }
            !is_held && used.elapsed() >= idle
        };
        let unloaded = self.lock().take_if(is_idle);
        unloaded.is_some()
    }
}
