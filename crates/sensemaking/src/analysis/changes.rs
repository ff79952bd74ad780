//! What has changed in a view of the findings since the version that a reader has.
//!
//! Readers who may see the same share one rendering, which goes with its [`Findings`]. Of earlier versions only hashes
//! are kept. A version is named by its text's digest, so servers that have rendered it agree on it.

use std::{
    collections::{HashMap, VecDeque},
    hash::RandomState,
    sync::{Arc, Mutex},
};

use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::Mutex as AsyncMutex;
use waggle_conversations::Access;
use waggle_core::{
    analysis::{AnalysisView, ChangesOf, PeopleMap},
    changes::{ChangeStep, Changes, Outline},
    live::Scope,
};
use waggle_platform::{App, Result, live, reader};

use super::{Findings, Memory, memory::lock, off_thread, status::Status, views};

/// How many versions are remembered of one view, and of all views of a conversation.
const VERSIONS: [usize; 2] = [12, 96];

/// All that a rendering depends on, beside the findings and their status.
#[derive(Clone, PartialEq, Eq, Hash)]
struct View {
    of: AnalysisView,
    question: Option<String>,
    language: &'static str,
    reads_private: bool,
    is_facilitator: bool,
}

#[derive(Default)]
pub(super) struct Renderings(AsyncMutex<HashMap<View, Arc<Rendering>>>);

struct Rendering {
    status: Option<Status>,
    version: String,
    text: String,
    outline: Arc<Outline>,
    /// By the version that they start from.
    steps: AsyncMutex<HashMap<String, Vec<ChangeStep>>>,
}

#[derive(Default)]
pub(super) struct Versions {
    hasher: RandomState,
    /// The newest first.
    known: Mutex<VecDeque<(View, String, Arc<Outline>)>>,
}

impl Versions {
    fn remember(&self, view: &View, rendering: &Rendering) {
        let (mut known, mut count) = (lock(&self.known), 1);
        known.retain(|(own, version, _)| {
            count += usize::from(own == view);
            own != view || (*version != rendering.version && count <= VERSIONS[0])
        });
        known.push_front((view.clone(), rendering.version.clone(), rendering.outline.clone()));
        known.truncate(VERSIONS[1]);
    }

    fn find(&self, view: &View, version: &str) -> Option<Arc<Outline>> {
        let known = lock(&self.known);
        known.iter().find(|one| one.0 == *view && one.1 == version).map(|one| one.2.clone())
    }
}

pub(super) async fn since(app: &App, access: &Access, query: ChangesOf) -> Result<Changes> {
    let view = View {
        of: query.of.unwrap_or(AnalysisView::Analysis),
        question: query.question.filter(|_| access.reads_private()),
        language: reader::language().tag(),
        reads_private: access.reads_private(),
        is_facilitator: access.is_facilitator(),
    };
    let (slot, mut conn) = (app.state::<Memory>().of(access.id()), app.db.snapshot().await?);
    let seq = live::seq(&mut conn, Scope::Conversation(access.id())).await?;
    let findings = Findings::of_last_run(app, &mut conn, access.id(), seq).await?;
    view.question.as_deref().map(|question| findings.place_of(question)).transpose()?;
    let status = if view.of == AnalysisView::Analysis {
        Some(Status::of(app, conn, access.id(), &findings).await?)
    } else {
        drop(conn);
        None
    };
    let mut renderings = findings.renderings.0.lock().await;
    let rendering = match renderings.get(&view).filter(|known| known.status == status).cloned() {
        Some(known) => known,
        None => {
            let (write, hasher) =
                (render(app, access, &findings, &view, status.clone()).await?, slot.versions.hasher.clone());
            let made =
                off_thread(move || write().map(|text| Arc::new(Rendering::new(text, status, &hasher))))
                    .await??;
            slot.versions.remember(&view, &made);
            renderings.insert(view.clone(), made.clone());
            made
        }
    };
    drop(renderings);
    let mut steps = match query.since.and_then(|since| Some((slot.versions.find(&view, &since)?, since))) {
        Some((earlier, since)) => rendering.steps_from(earlier, since).await?,
        None => vec![ChangeStep::New(rendering.text.clone())],
    };
    let last_field = match view.of {
        AnalysisView::Analysis => Some(("seq", seq.max(findings.seq).to_string())),
        AnalysisView::People => {
            Some(("me", serde_json::to_string(&views::me(app, access, &findings).await?)?))
        }
        AnalysisView::Names | AnalysisView::Map => None,
    };
    steps.extend(last_field.map(|(name, value)| ChangeStep::New(format!(r#","{name}":{value}}}"#))));
    Ok(Changes { version: rendering.version.clone(), steps })
}

type Write = Box<dyn FnOnce() -> serde_json::Result<String> + Send>;

/// The analysis and the map of people stop short of their last field, which differs from reader to reader.
async fn render(
    app: &App,
    access: &Access,
    findings: &Findings,
    view: &View,
    status: Option<Status>,
) -> Result<Write> {
    fn write(value: impl serde::Serialize + Send + 'static, up_to: Option<&'static str>) -> Write {
        Box::new(move || {
            let mut text = serde_json::to_string(&value)?;
            text.truncate(up_to.and_then(|field| text.rfind(field)).unwrap_or(text.len()));
            Ok(text)
        })
    }
    let question = view.question.as_deref();
    Ok(match (view.of, status) {
        (AnalysisView::Map, _) => write(views::map(app, access, findings, question).await?, None),
        (AnalysisView::People, _) => {
            // Finer moves would not show, and every open page would download them.
            let mut points = findings.people();
            for part in points.iter_mut().flat_map(|point| [&mut point.x, &mut point.y]) {
                *part = (*part * 100.0).round() / 100.0;
            }
            write(PeopleMap { points, me: None }, Some(r#","me":"#))
        }
        (_, Some(status)) => write(status.over(findings.seen_by(access, question)?), Some(r#","seq":"#)),
        (_, None) => {
            let themes = findings.seen_by(access, question)?.themes.into_iter();
            let names = Vec::from_iter(themes.map(|theme| json!({ "id": theme.id, "name": theme.name })));
            write(json!({ "themes": names }), None)
        }
    })
}

impl Rendering {
    fn new(text: String, status: Option<Status>, hasher: &RandomState) -> Self {
        let version = Sha256::digest(&text).iter().take(12).map(|byte| format!("{byte:02x}")).collect();
        Self {
            status,
            version,
            outline: Arc::new(Outline::of(&text, hasher)),
            text,
            steps: AsyncMutex::default(),
        }
    }

    async fn steps_from(self: &Arc<Self>, earlier: Arc<Outline>, since: String) -> Result<Vec<ChangeStep>> {
        let (mut known, this) = (self.steps.lock().await, self.clone());
        if let Some(steps) = known.get(&since) {
            return Ok(steps.clone());
        }
        let steps = off_thread(move || this.outline.steps(&this.text, &earlier)).await?;
        Ok(known.entry(since).or_insert(steps).clone())
    }
}
