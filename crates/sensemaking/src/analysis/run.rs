//! The jobs that bring a conversation's themes and opinion groups up to date.

use std::{collections::HashMap, sync::Arc};

use serde::{Deserialize, Serialize};
use sha2::Digest;
use waggle_analysis::{
    coding::Guesses,
    groups,
    points::Response,
    text::Language,
    themes::{self, MIN_RESPONSES},
};
use waggle_conversations::{self as conversations, Event};
use waggle_core::{
    Phrase,
    analysis::{Method, Stage},
    ids::ConversationId,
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
    input::Input,
    memory::Slot,
    model_choice::{Choice, choose},
    naming, stances,
    store::{self, GuessesPart, OpinionsPart, Revised, SavedPart, ThemesPart},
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
    /// The found themes and the guesses, as far as they have changed.
    Done([Option<Revised>; 2]),
    /// The model failed, for this reason.
    Failed(Phrase),
}

/// The input, with the vectors of its responses, its codes' names and its statements.
struct Read {
    input: Input,
    responses: Vec<Response>,
    names: Vec<Vec<u8>>,
    statements: HashMap<String, Vec<u8>>,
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
            let (themes, stands_in) = self.themes(&before, language).await?;
            let opinions = self.opinions(before.feedback.clone()).await?;
            let mut tx = app.db.write().await?;
            let (written, failure, changed) = match themes {
                Outcome::Done(parts) => {
                    let (mut written, changed) = (true, parts[0].is_some());
                    for part in parts.into_iter().flatten() {
                        written &= part.write(&mut tx, id).await?;
                    }
                    (written, None, changed)
                }
                Outcome::Failed(reason) => (true, Some(reason), false),
            };
            // Otherwise the undoing of an import, or another server's run, came between: start from that.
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
    async fn themes(&self, findings: &Findings, language: Option<Language>) -> Result<(Outcome, bool)> {
        let (before, guessed, model) =
            (findings.stored.clone(), findings.guessed.clone(), self.app.state::<Model>());
        let input = Input::read(self.app, self.id).await?;
        let enough = input.len() >= MIN_RESPONSES;
        let Choice { reader, stands_in } = if enough {
            choose(model, &input.languages, before.found.model(), self.progress(Stage::Downloading)).await
        } else {
            Choice { reader: Err(Phrase::verbatim("")), stands_in: false }
        };
        let (setting, method) = (model.setting().to_owned(), describe(&reader));
        let digest = (input.digest.clone())
            .chain_update(&setting)
            .chain_update(&method.1)
            .chain_update(language.map_or("", Language::code))
            .chain_update([u8::from(stands_in)])
            .finalize()
            .to_vec();
        let with_book = input.digest_with_book(&digest);
        // The stance model may be there by now.
        let retries = guessed.unread == Some(phrase!("stance-no-model").to_stored());
        if digest == before.input && with_book == guessed.input && !retries {
            return Ok((Outcome::Done([None, None]), stands_in));
        }
        let reader = reader.ok();
        let Read { input, mut responses, names, statements } =
            match self.embed(input, reader.as_ref()).await? {
                Ok(read) => read,
                Err(why) => return Ok((Outcome::Failed(why), false)),
            };
        let (readings, unread) = stances::read(self.app, (self.id, self.slot), &input, &responses).await?;
        self.progress(Stage::Themes)(0, responses.len() as u64);
        let find = move || {
            let (stances, unread) = (
                stances::give(&input, &mut responses, &readings, &statements),
                unread.as_ref().map(Phrase::to_stored),
            );
            let mut found = None;
            if digest != before.input || unread != guessed.unread {
                let (model, embedder) = (
                    reader.as_ref().map(|(name, _)| &name[..]),
                    reader.as_ref().and_then(|(_, engine)| engine.embedder()),
                );
                let statement = &input.statements.all().join("\n");
                let next = before.found.next(
                    &themes::Input { responses: &responses, model, embedder, language, statement },
                    input.pooled,
                );
                found = Some(before.revise(&ThemesPart {
                    input: digest,
                    setting,
                    stands_in,
                    method: enough.then_some(method),
                    found: next,
                })?);
            }
            let guesses = Guesses { stances, ..Guesses::make(&responses, &input.book, &names) };
            Ok((
                Outcome::Done([
                    found,
                    Some(guessed.revise(&GuessesPart { input: with_book, unread, guesses })?),
                ]),
                stands_in,
            ))
        };
        in_background(find).await?
    }

    /// Cuts the responses into sentences, and gets every vector that is needed, or the reason why there is none.
    async fn embed(
        &self,
        mut input: Input,
        reader: Option<&(String, Engine)>,
    ) -> Result<Result<Read, Phrase>> {
        let model = reader.map(|(name, _)| name.clone());
        let (mut read, sentences) = in_background(move || {
            let responses = input.take_responses();
            let sentences = model.map(|model| embeddings::sentences(&model, &responses, &input.statements));
            (Read { input, responses, names: Vec::new(), statements: HashMap::new() }, sentences)
        })
        .await?;
        let Some(((_, engine), sentences)) = reader.zip(sentences) else { return Ok(Ok(read)) };
        let wanted = (&sentences[..], read.responses.len());
        let (statements, names) = (read.input.statements.all(), read.input.book.descriptions());
        let stored =
            embeddings::complete(self.app, self.id, engine, wanted, self.progress(Stage::Embedding)).await?;
        let (stored, mut vectors) = match stored {
            Ok(stored) => match embeddings::embed(engine, [&statements[..], &names].concat()).await {
                Ok(vectors) => (stored, vectors),
                Err(why) => return Ok(Err(why)),
            },
            Err(why) => return Ok(Err(why)),
        };
        read.names = vectors.split_off(statements.len());
        read.statements = statements.into_iter().zip(vectors).collect();
        stored.hand_out(&mut read.responses, &sentences);
        Ok(Ok(read))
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

fn describe(reader: &Result<(String, Engine), Phrase>) -> (Method, String) {
    match reader {
        Ok((model, _)) => (Method::Embedding, phrase!("method-meaning", model = model).to_stored()),
        Err(why) => (Method::Lexical, phrase!("method-words", why = why).to_stored()),
    }
}
