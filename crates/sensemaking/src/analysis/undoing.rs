//! Putting the themes back as they were before an import.

use std::{collections::HashSet, time::Duration};

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use waggle_conversations::{Event, hooks::EarlierThemes};
use waggle_core::ids::{ConversationId, ImportId};
use waggle_db::{Tx, jobs::Lease};
use waggle_platform::{App, Result, jobs::Job, purge};

pub use super::store::{hand_on, remember_before};
use super::{
    Findings,
    store::{self, Revised, ThemesPart},
};

/// The themes to go back to, made ready outside the transaction.
pub struct Earlier(Option<Revised<ThemesPart>>);

impl Earlier {
    /// Where there were no themes before the import, those that have been found since are kept.
    pub async fn than(app: &App, id: ConversationId, import: ImportId) -> Result<Self> {
        let (body, now) = {
            let conn = &mut app.db.snapshot().await?;
            (store::remembered(conn, import).await?, Findings::read(app, conn, id).await?.stored.clone())
        };
        let revise = move || {
            let earlier = body.map(|body| serde_json::from_str::<ThemesPart>(&body)).transpose()?;
            let Some(mut earlier) = earlier.filter(|earlier| earlier.found.names().next().is_some()) else {
                return Ok(None);
            };
            earlier.found.last_id = earlier.found.last_id.max(now.found.last_id);
            now.revise(earlier).map(Some)
        };
        super::off_thread(revise).await?.map(Self)
    }
}

#[async_trait]
impl EarlierThemes for Earlier {
    async fn put_back(self: Box<Self>, tx: &mut Tx, id: ConversationId) -> Result<bool> {
        let Some(themes) = self.0 else { return Ok(true) };
        Event::AnalysisUpdated.emit(tx, id)?;
        store::lock_row(tx, id).await?;
        themes.write(tx, id).await
    }
}

/// Takes the words of texts that were edited or deleted out of the themes that are kept for undoing.
#[derive(Serialize, Deserialize)]
pub struct ForgetNames(ConversationId);

impl ForgetNames {
    /// It waits for the run that renames the current themes, so that one scrub serves both.
    pub fn queue(tx: &mut Tx, id: ConversationId) -> Result<()> {
        let due = tx.now() + super::SETTLE + Duration::from_secs(2);
        tx.enqueue(Self(id).job()?.unless_waiting(format!("forget names:{id}")).at(due));
        Ok(())
    }
}

impl Job for ForgetNames {
    const KIND: &'static str = "forget names";
    const AT_ONCE: usize = 1;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        // That run may have been put off.
        let findings = Findings::read(app, &mut app.db.snapshot().await?, self.0).await?;
        if findings.withholds_a_name() {
            super::run::refresh(app, self.0, None).await?;
        }
        let imports = store::remembering(&mut app.db.read().await?, self.0).await?;
        for import in imports {
            let Some(before) = store::remembered(&mut app.db.read().await?, import).await? else { continue };
            let mut kept: ThemesPart = serde_json::from_str(&before)?;
            let sources: Vec<_> = kept.found.names().flat_map(|(_, name)| name.sources.clone()).collect();
            let texts = store::quoted(&mut app.db.read().await?, self.0, &sources).await?.into_iter();
            let standing: HashSet<_> =
                texts.filter(|row| kept.found.has_read(row.id, &row.text)).map(|row| row.id).collect();
            if !sources.iter().all(|id| standing.contains(id)) {
                kept.found.themes_mut().for_each(|themes| themes.keep_names(|id| standing.contains(id)));
                let mut tx = app.db.write().await?;
                store::replace_remembered(&mut tx, &before, &serde_json::to_string(&kept)?, self.0).await?;
                tx.commit().await?;
            }
        }
        let mut tx = app.db.write().await?;
        crate::coding::store::forget_names(&mut tx, self.0, None).await?;
        purge::scrub(&mut tx)?;
        Ok(tx.commit().await?)
    }
}
