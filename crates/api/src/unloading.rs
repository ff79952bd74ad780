//! Gives back the memory of models and analyses that nobody is using.

use std::time::Duration;

use waggle_decisions::log::search::Indexes;
use waggle_embedding::Model;
use waggle_platform::App;
use waggle_sensemaking::Memory;

pub struct UnloadAfter(pub Duration);

pub async fn keep_unloading(app: App) {
    let UnloadAfter(idle) = *app.state::<UnloadAfter>();
    loop {
        tokio::time::sleep(idle / 4).await;
        unload(&app, idle);
    }
}

/// Answers how many models, and how many conversations' analyses, it has unloaded.
pub fn unload(app: &App, idle: Duration) -> [usize; 2] {
    app.state::<Indexes>().unload_after(idle);
    let [models, analyses] =
        [app.state::<Model>().unload_after(idle), app.state::<Memory>().unload_after(idle)];
    if models > 0 {
        tracing::info!(models, "unused models were unloaded");
    }
    [models, analyses]
}
