//! The job that brings a conversation's themes and opinion groups up to date.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use waggle_analysis::{
    groups,
    text::Language,
    themes::{self, Embeddings, Input, MIN_RESPONSES},
};
use waggle_conversations::{self as conversations, Event};
use waggle_core::{
    analysis::{Method, Stage},
    ids::{ConversationId, ResponseId},
};
use waggle_db::{Tx, jobs::Lease};
use waggle_embedding::{Engine, Model};
use waggle_platform::{App, Result, jobs::Job};

use super::{
    Findings, Memory, embeddings, in_background,
    memory::Slot,
    naming,
    store::{self, OpinionsPart, Revised, SavedPart, ThemesPart},
};

#[derive(Serialize, Deserialize)]
pub struct Analyse(pub ConversationId);

impl Job for Analyse {
    const KIND: &'static str = "analysis";
    const ATTEMPTS: i64 = 3;
    /// They share the cores anyway. More than one keeps a small conversation from waiting for a huge one.
    const AT_ONCE: usize = 3;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        refresh(app, self.0, Some(lease)).await
    }

    async fn give_up(&self, tx: &mut Tx) -> Result<()> {
        store::set_outcome(tx, self.0, Some("Something went wrong on the server. Its log has the cause."))
            .await?;
        Event::AnalysisUpdated.emit(tx, self.0)
    }
}

/// What became of the themes in one pass.
enum Outcome {
    Unchanged,
    Changed(Revised),
    /// The model failed, for this reason.
    Failed(String),
}

struct Run<'a> {
    app: &'a App,
    id: ConversationId,
    slot: &'a Slot,
}

/// With a lease, the job ends in the transaction that announces the result, so that nobody is told to read it and
/// finds it stale.
pub(super) async fn refresh(app: &App, id: ConversationId, lease: Option<&Lease>) -> Result<()> {
    let slot = app.state::<Memory>().of(id);
    let _running = slot.running.lock().await;
    let outcome = Run { app, id, slot: &slot }.complete(lease).await;
    slot.rest();
    outcome
}

impl Run<'_> {
    async fn complete(&self, lease: Option<&Lease>) -> Result<()> {
        let (app, id) = (self.app, self.id);
        conversations::load(&mut app.db.read().await?, id).await?;
        let (mut tx, failure, wants_names) = loop {
            let before = Findings::read(app, &mut app.db.snapshot().await?, id).await?;
            let themes = self.themes(before.stored.clone()).await?;
            let opinions = self.opinions(before.feedback.clone()).await?;
            let mut tx = app.db.write().await?;
            let (written, failure, changed) = match themes {
                Outcome::Changed(themes) => (themes.write(&mut tx, id).await?, None, true),
                Outcome::Unchanged => (true, None, false),
                Outcome::Failed(reason) => (true, Some(reason), false),
            };
            // Otherwise a facilitator's edit, or another server's run, came between: start from that.
            if written && opinions.write(&mut tx, id).await? {
                break (tx, failure, changed && app.settings.chat.is_some());
            }
        };
        store::set_outcome(&mut tx, id, failure.as_deref()).await?;
        if wants_names {
            // A chat model can take minutes, so the result goes out first under its plain names.
            Event::AnalysisUpdated.emit(&mut tx, id)?;
            tx.commit().await?;
            naming::improve(app, id).await?;
            tx = app.db.write().await?;
        }
        self.slot.rest();
        if let Some(lease) = lease {
            lease.finish(&mut tx).await?;
        }
        Event::AnalysisUpdated.emit(&mut tx, id)?;
        Ok(tx.commit().await?)
    }

    fn progress(&self, stage: Stage) -> impl Fn(u64, u64) {
        move |done, total| self.slot.advance(&self.app.db, stage, done, total)
    }

    async fn themes(&self, before: Arc<SavedPart<ThemesPart>>) -> Result<Outcome> {
        let (app, id) = (self.app, self.id);
        let responses = store::texts(&mut app.db.read().await?, id, i64::MAX).await?;
        let (responses, language, digest) = super::off_thread(move || survey(responses)).await?;
        let engine =
            if responses.len() < MIN_RESPONSES { Err(String::new()) } else { self.engine(language).await };
        let setting = app.state::<Model>().name().to_owned();
        let input =
            digest.chain_update(&setting).chain_update([u8::from(engine.is_ok())]).finalize().to_vec();
        if input == before.input {
            return Ok(Outcome::Unchanged);
        }
        let mut vectors = Vec::new();
        if let Ok(engine) = &engine {
            match embeddings::complete(app, id, engine, &responses, self.progress(Stage::Embedding)).await? {
                Ok(complete) => vectors = complete,
                Err(cause) => {
                    return Ok(Outcome::Failed(format!("The responses could not be read: {cause}.")));
                }
            }
        }
        let questions = store::questions(&mut app.db.read().await?, id).await?;
        self.progress(Stage::Themes)(0, responses.len() as u64);
        let find = move || {
            let embeddings = engine.as_ref().ok().map(|engine| Embeddings {
                model: &setting,
                vectors: &vectors,
                embedder: engine.embedder(),
            });
            let enough = responses.len() >= MIN_RESPONSES;
            let responses = if enough { &responses[..] } else { &[] };
            let themes = themes::find(&Input { responses, embeddings }, &before.themes);
            let method = enough.then(|| describe(&setting, engine.err()));
            before.revise(&ThemesPart { input, setting, method, questions, themes })
        };
        Ok(Outcome::Changed(in_background(find).await??))
    }

    /// The model, or a sentence on why none is used.
    async fn engine(&self, language: Language) -> Result<Engine, String> {
        let model = self.app.state::<Model>();
        if model.is_english_only() && !language.is_english() {
            return Err(format!(
                "Many responses are in {}, which this server's sentence model does not know. \
                 Its operator can switch to the multilingual model.",
                language.name()
            ));
        }
        model.engine(self.progress(Stage::Downloading)).await
    }

    async fn opinions(&self, before: Arc<SavedPart<OpinionsPart>>) -> Result<Revised> {
        let (asked, votes) = {
            let conn = &mut self.app.db.snapshot().await?;
            (store::row(conn, self.id).await?.group_count, store::votes(conn, self.id).await?)
        };
        let Some((votes, totals)) = votes else { return before.revise(&OpinionsPart::default()) };
        self.progress(Stage::Groups)(0, totals.votes as u64);
        let find = move || {
            let opinions = groups::find(votes, asked.map(|count| count as usize), before.opinions.as_ref());
            before.revise(&OpinionsPart { opinions: Some(opinions), ..totals })
        };
        in_background(find).await?
    }
}

/// The responses with their main language, and a digest of them.
fn survey(responses: Vec<(ResponseId, String)>) -> (Vec<(ResponseId, String)>, Language, Sha256) {
    let language = Language::of(&responses.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>());
    let add = |digest: Sha256, (id, text): &(ResponseId, String)| {
        digest.chain_update(id.0).chain_update(text).chain_update([0])
    };
    let digest = responses.iter().fold(Sha256::new(), add);
    (responses, language, digest)
}

fn describe(model: &str, why_not: Option<String>) -> (Method, String) {
    match why_not {
        None => {
            (Method::Embedding, format!("Responses are grouped by meaning, with the sentence model {model}."))
        }
        Some(why) => (
            Method::Lexical,
            format!("Responses are grouped by the words that they share, not by meaning. {why}"),
        ),
    }
}
