//! Where the next result stands.

use std::sync::Arc;

use waggle_analysis::themes::MIN_RESPONSES;
use waggle_core::{
    analysis::{Analysis, AnalysisStatus, Progress},
    ids::ConversationId,
    phrase,
};
use waggle_db::{Conn, jobs};
use waggle_embedding::Model;
use waggle_platform::{App, Result, jobs::Job, reader};

use super::{Analyse, AwaitModel, Findings, Memory, job_key, schedule, store};

/// Its fields are those of an [`Analysis`].
#[derive(Clone, PartialEq)]
pub(super) struct Status {
    status: AnalysisStatus,
    pub stale: bool,
    reason: Option<String>,
    progress: Option<Progress>,
    group_count: Option<u32>,
}

impl Status {
    /// With the last result.
    pub async fn read(app: &App, id: ConversationId) -> Result<(Arc<Findings>, Self)> {
        let mut conn = app.db.snapshot().await?;
        let findings = Findings::read(app, &mut conn, id).await?;
        let status = Self::of(app, conn, id, &findings).await?;
        Ok((findings, status))
    }

    /// `conn` is the snapshot that `findings` were read on.
    pub async fn of(app: &App, mut conn: Conn, id: ConversationId, findings: &Findings) -> Result<Self> {
        let pending = jobs::is_pending(&mut conn, &job_key(id), Analyse::KIND).await?
            || (findings.stored.stands_in && AwaitModel(id).is_pending(&mut conn).await?);
        let row = store::row(&mut conn, id).await?;
        drop(conn);
        let failure = row.failure.filter(|_| !pending);
        let enough = findings.visible.len() >= MIN_RESPONSES;
        // The operator has chosen another model since the last run, or nothing waits for the download any more.
        let other_model =
            findings.stored.setting != app.state::<Model>().setting() || findings.stored.stands_in;
        let outdated = enough && !pending && failure.is_none() && other_model;
        if outdated {
            let mut tx = app.db.write().await?;
            schedule(&mut tx, id)?;
            tx.commit().await?;
        }
        let stale = pending || outdated || failure.is_some();
        let (status, reason) = match failure {
            Some(reason) => (AnalysisStatus::Failed, Some(reader::say_stored(reason))),
            None if !enough && findings.opinions().is_none_or(|opinions| opinions.groups.is_empty()) => {
                let count = findings.visible.len();
                (
                    AnalysisStatus::Waiting,
                    Some(reader::say(phrase!("themes-need-more", needed = MIN_RESPONSES, count = count))),
                )
            }
            None if stale => (AnalysisStatus::Running, None),
            None => (AnalysisStatus::Ready, None),
        };
        let progress = app.state::<Memory>().of(id).progress().filter(|_| pending);
        let group_count = row.group_count.map(|count| count as u32);
        Ok(Self { status, stale, reason, progress, group_count })
    }

    pub fn over(self, analysis: Analysis) -> Analysis {
        let Self { status, stale, reason, progress, group_count } = self;
        Analysis { status, stale, reason, progress, group_count, ..analysis }
    }
}
