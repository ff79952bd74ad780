//! The jobs that bring a conversation's themes and opinion groups up to date.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use waggle_analysis::{
    groups,
    text::{Language, Languages},
    themes::{self, Embeddings, Input, MIN_RESPONSES},
};
use waggle_conversations::{self as conversations, Event};
use waggle_core::{
    Phrase,
    analysis::{Method, Stage},
    ids::{ConversationId, ResponseId},
    phrase,
};
use waggle_db::{
    Conn, Tx,
    jobs::{self, Lease},
};
use waggle_embedding::{Engine, Model};
use waggle_platform::{App, Result, jobs::Job};

use super::{
    Findings, Memory, embeddings, in_background,
    memory::Slot,
    model_choice::{Choice, choose},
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
        store::set_outcome(tx, self.0, Some(phrase!("server-fault"))).await?;
        Event::AnalysisUpdated.emit(tx, self.0)
    }
}

/// Waits for the multilingual model. It is a job of its own so that the analysis goes on meanwhile.
#[derive(Serialize, Deserialize)]
pub struct AwaitModel(pub ConversationId);

impl Job for AwaitModel {
    const KIND: &'static str = "analysis model";
    const ATTEMPTS: i64 = 3;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        self.finish(app, Some(lease)).await
    }
}

impl AwaitModel {
    fn key(&self) -> String {
        format!("analysis model:{}", self.0)
    }

    pub(super) async fn is_pending(&self, conn: &mut Conn) -> Result<bool> {
        Ok(jobs::is_pending(conn, &self.key(), Self::KIND).await?)
    }

    fn queue(&self, tx: &mut Tx) -> Result<()> {
        let key = self.key();
        tx.enqueue(self.job()?.unless_waiting(&key).in_order(key));
        Ok(())
    }

    /// The analysis follows at once, since it is this server that has the model.
    pub(super) async fn finish(&self, app: &App, lease: Option<&Lease>) -> Result<()> {
        if let Some(model) = app.state::<Model>().for_other_languages() {
            let slot = app.state::<Memory>().of(self.0);
            // If it fails, the analysis says so.
            _ = model.engine(|done, total| slot.advance(&app.db, Stage::Downloading, done, total)).await;
        }
        refresh(app, self.0, lease).await
    }
}

/// What became of the themes in one pass.
enum Outcome {
    Unchanged,
    Changed(Revised),
    /// The model failed, for this reason.
    Failed(Phrase),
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
        let conversation = conversations::load(&mut app.db.read().await?, id).await?;
        let language = conversation.chosen_language.as_deref().and_then(Language::from_tag);
        super::language::find(app, id).await?;
        let (mut tx, failure, wants_names, stands_in) = loop {
            let before = Findings::read(app, &mut app.db.snapshot().await?, id).await?;
            let (themes, stands_in) = self.themes(before.stored.clone(), language).await?;
            let opinions = self.opinions(before.feedback.clone()).await?;
            let mut tx = app.db.write().await?;
            let (written, failure, changed) = match themes {
                Outcome::Changed(themes) => (themes.write(&mut tx, id).await?, None, true),
                Outcome::Unchanged => (true, None, false),
                Outcome::Failed(reason) => (true, Some(reason), false),
            };
            // Otherwise a facilitator's edit, or another server's run, came between: start from that.
            if written && opinions.write(&mut tx, id).await? {
                break (tx, failure, changed && app.settings.chat.is_some(), stands_in);
            }
        };
        store::set_outcome(&mut tx, id, failure).await?;
        if stands_in {
            AwaitModel(id).queue(&mut tx)?;
        }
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

    /// Also whether they stand in until the multilingual model is there.
    async fn themes(
        &self,
        before: Arc<SavedPart<ThemesPart>>,
        language: Option<Language>,
    ) -> Result<(Outcome, bool)> {
        let (app, id, model) = (self.app, self.id, self.app.state::<Model>());
        let responses = store::texts(&mut app.db.read().await?, id, i64::MAX).await?;
        let (responses, languages, digest) = super::off_thread(move || survey(responses)).await?;
        let enough = responses.len() >= MIN_RESPONSES;
        let Choice { reader, stands_in } = if enough {
            choose(model, &languages, before.themes.model.as_deref(), self.progress(Stage::Downloading)).await
        } else {
            Choice { reader: Err(Phrase::verbatim("")), stands_in: false }
        };
        let (setting, method) = (model.setting().to_owned(), describe(&reader));
        let input = digest
            .chain_update(&setting)
            .chain_update(&method.1)
            .chain_update(language.map_or("", Language::code))
            .chain_update([u8::from(stands_in)])
            .finalize()
            .to_vec();
        if input == before.input {
            return Ok((Outcome::Unchanged, stands_in));
        }
        let mut vectors = Vec::new();
        if let Ok((name, engine)) = &reader {
            match embeddings::complete(app, id, name, engine, &responses, self.progress(Stage::Embedding))
                .await?
            {
                Ok(complete) => vectors = complete,
                Err(why) => return Ok((Outcome::Failed(why), false)),
            }
        }
        let questions = store::questions(&mut app.db.read().await?, id).await?;
        self.progress(Stage::Themes)(0, responses.len() as u64);
        let find = move || {
            let embeddings = reader.as_ref().ok().map(|(model, engine)| Embeddings {
                model,
                vectors: &vectors,
                embedder: engine.embedder(),
            });
            let responses = if enough { &responses[..] } else { &[] };
            let themes = themes::find(&Input { responses, embeddings, language }, &before.themes);
            let method = enough.then_some(method);
            before.revise(&ThemesPart { input, setting, stands_in, method, questions, themes })
        };
        Ok((Outcome::Changed(in_background(find).await??), stands_in))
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

/// The responses with their languages, and a digest of them.
fn survey(responses: Vec<(ResponseId, String)>) -> (Vec<(ResponseId, String)>, Languages, Sha256) {
    let languages = Languages::of(&responses.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>());
    let add = |digest: Sha256, (id, text): &(ResponseId, String)| {
        digest.chain_update(id.0).chain_update(text).chain_update([0])
    };
    let digest = responses.iter().fold(Sha256::new(), add);
    (responses, languages, digest)
}

fn describe(reader: &Result<(String, Engine), Phrase>) -> (Method, String) {
    match reader {
        Ok((model, _)) => (Method::Embedding, phrase!("method-meaning", model = model).to_stored()),
        Err(why) => (Method::Lexical, phrase!("method-words", why = why).to_stored()),
    }
}
