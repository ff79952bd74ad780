//! Putting the themes back as they were before an import.

use waggle_core::ids::{ConversationId, ImportId};
use waggle_db::Tx;

pub use super::store::{hand_on, remember_before};
use super::{
    Findings,
    store::{self, Revised, ThemesPart},
};
use crate::{App, Result, conversations::Event};

/// The themes to go back to, made ready outside the transaction.
pub struct Earlier(Option<Revised>);

impl Earlier {
    /// Where there were no themes before the import, those that have been found since are kept.
    pub async fn than(app: &App, id: ConversationId, import: ImportId) -> Result<Self> {
        let (body, now) = {
            let conn = &mut app.db.snapshot().await?;
            (store::remembered(conn, import).await?, Findings::read(app, conn, id).await?.stored.clone())
        };
        let revise = move || {
            let earlier = body.map(|body| serde_json::from_str::<ThemesPart>(&body)).transpose()?;
            let Some(mut earlier) = earlier.filter(|earlier| !earlier.themes.themes.is_empty()) else {
                return Ok(None);
            };
            earlier.themes.return_from(&now.themes);
            now.revise(&earlier).map(Some)
        };
        super::off_thread(revise).await?.map(Self)
    }

    /// False when the themes have changed since they were read: then begin again.
    pub async fn put_back(self, tx: &mut Tx, id: ConversationId) -> Result<bool> {
        let Some(themes) = self.0 else { return Ok(true) };
        Event::AnalysisUpdated.emit(tx, id)?;
        themes.write(tx, id).await
    }
}
