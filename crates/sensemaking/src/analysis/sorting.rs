//! The themes of one run: left alone, with a few responses fitted in, or from all of them.

use std::{collections::HashMap, sync::Arc};

use sha2::Digest;
use waggle_analysis::{
    coding::{Coder, Guesses},
    points::Response,
    text::{Language, Languages},
    themes::{self, Index, MIN_RESPONSES},
};
use waggle_core::{
    Phrase,
    analysis::{Method, Stage},
    ids::{ConversationId, ResponseId},
    phrase,
};
use waggle_embedding::{Engine, Model};
use waggle_platform::{App, Result};

use super::{
    embeddings, in_background,
    input::Input,
    memory::Slot,
    model_choice::{Choice, choose},
    stances::{self, Judges},
    store::{GuessesPart, Revised, SavedPart, ThemesPart},
};

pub(super) struct Sorting<'a> {
    pub app: &'a App,
    pub id: ConversationId,
    pub slot: &'a Slot,
    pub before: Arc<SavedPart<ThemesPart>>,
    pub guessed: Arc<SavedPart<GuessesPart>>,
}

/// What this server knows of the responses that the stored themes cover.
pub(super) struct Known {
    languages: Languages,
    /// With the revision of the themes that it was last used for.
    index: Option<(Index, i64)>,
    /// Likewise, with that of the guesses.
    taught: Option<(Taught, i64)>,
}

/// What the codebook, the checks and the closed questions have taught.
struct Taught {
    coder: Option<Coder>,
    judges: Judges,
}

#[derive(Default)]
pub(super) struct Outcome {
    /// As far as they have changed.
    pub themes: Option<Revised<ThemesPart>>,
    pub guesses: Option<Revised<GuessesPart>>,
    /// Why the model failed.
    pub failure: Option<Phrase>,
    /// Until the multilingual model is there.
    pub stands_in: bool,
    pub known: Option<Known>,
}

/// The input, with the vectors of its responses, its codes' names and its statements.
struct Read {
    input: Input,
    responses: Vec<Response>,
    names: Vec<Vec<u8>>,
    statements: HashMap<String, Vec<u8>>,
}

impl Sorting<'_> {
    fn progress(&self, stage: Stage, done: u64, total: u64) {
        self.slot.advance(&self.app.db, stage, done, total);
    }

    fn stage(&self, stage: Stage) -> impl Fn(u64, u64) {
        move |done, total| self.progress(stage, done, total)
    }

    /// Whether the stance model was missing, and is there now.
    async fn can_read_more(&self) -> bool {
        self.guessed.unread == Some(phrase!("stance-no-model").to_stored())
            && self.app.state::<Model>().entailment(self.stage(Stage::Downloading)).await.is_ok()
    }

    /// Reads nothing but `arrivals`. `None` when that is not enough.
    pub async fn light(&self, known: Known, arrivals: &[ResponseId]) -> Result<Option<Outcome>> {
        let (before, guessed, model) = (self.before.clone(), self.guessed.clone(), self.app.state::<Model>());
        if before.setting != model.setting() || before.stands_in || self.can_read_more().await {
            return Ok(None);
        }
        let unchanged = |known| Ok(Some(Outcome { known: Some(known), ..Outcome::default() }));
        // Words stand in only for as long as there is no model.
        if arrivals.is_empty() && !matches!(before.method, Some((Method::Lexical, _))) {
            return unchanged(known);
        }
        let Choice { reader, stands_in } =
            choose(model, &known.languages, before.found.model(), |_, _| {}).await;
        if stands_in || Some(describe(&reader)) != before.method {
            return Ok(None);
        }
        if arrivals.is_empty() {
            return unchanged(known);
        }
        let Known { languages, index: Some((index, _)), taught: Some((mut taught, _)) } = known else {
            return Ok(None);
        };
        let Some(input) = Input::arrivals(self.app, self.id, arrivals).await? else { return Ok(None) };
        let Read { input, mut responses, statements, .. } =
            match self.embed(input, reader.ok().as_ref()).await? {
                Ok(read) => read,
                Err(why) => return Ok(Some(Outcome { failure: Some(why), ..Outcome::default() })),
            };
        if !stances::are_covered(&input, &responses, &taught.judges) {
            return Ok(None);
        }
        let (readings, unread) = stances::read(self.app, self.id, &input, &responses, |_, _, _| {}).await?;
        if unread.is_some_and(|why| Some(why.to_stored()) != guessed.unread) {
            return Ok(None);
        }
        let fit = move || {
            let mut stances =
                stances::give(&input, &mut responses, &readings, &statements, &mut taught.judges);
            let Some((found, index)) = index.fit(&before.found, &responses) else { return Ok(None) };
            let (setting, method) = (before.setting.clone(), before.method.clone());
            let themes =
                before.revise(ThemesPart { input: Vec::new(), setting, stands_in, method, found })?;
            let mut codes = taught.coder.as_ref().map(|coder| coder.guess(&responses)).unwrap_or_default();
            let guesses = (!stances.is_empty() || !codes.is_empty()).then(|| {
                // What another server has stored of these responses stands.
                let Guesses { edit, codes: old_codes, stances: old_stances, lessons } =
                    guessed.guesses.clone();
                stances.extend(old_stances);
                codes.extend(old_codes);
                let guesses = Guesses { edit, codes, stances, lessons };
                guessed.revise(GuessesPart { input: Vec::new(), unread: guessed.unread.clone(), guesses })
            });
            let guesses = guesses.transpose()?;
            let taught = Some((taught, guessed.revision + i64::from(guesses.is_some())));
            let known = Some(Known { languages, index: Some((index, themes.saved.revision)), taught });
            Ok(Some(Outcome { themes: Some(themes), guesses, known, ..Outcome::default() }))
        };
        in_background(fit).await?
    }

    /// Reads every response. What is `known` is kept as far as the stored result is.
    pub async fn whole(&self, known: Option<Known>, language: Option<Language>) -> Result<Outcome> {
        let (before, guessed, model) = (self.before.clone(), self.guessed.clone(), self.app.state::<Model>());
        let input = Input::all(self.app, self.id).await?;
        let enough = input.len() >= MIN_RESPONSES;
        let Choice { reader, stands_in } = if enough {
            choose(model, &input.languages, before.found.model(), self.stage(Stage::Downloading)).await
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
        let still_holds =
            |(_, revision): &(Index, i64)| digest == before.input && *revision == before.revision;
        let (index, taught) = known.map_or((None, None), |known| (known.index, known.taught));
        let mut known = Known {
            languages: input.languages.clone(),
            index: index.filter(still_holds),
            taught: taught.filter(|(_, revision)| *revision == guessed.revision),
        };
        if digest == before.input && with_book == guessed.input && !self.can_read_more().await {
            return Ok(Outcome { stands_in, known: Some(known), ..Outcome::default() });
        }
        let reader = reader.ok();
        let Read { input, mut responses, names, statements } =
            match self.embed(input, reader.as_ref()).await? {
                Ok(read) => read,
                Err(why) => return Ok(Outcome { failure: Some(why), ..Outcome::default() }),
            };
        let progress = |stage, done, total| self.progress(stage, done, total);
        let (readings, unread) = stances::read(self.app, self.id, &input, &responses, progress).await?;
        self.progress(Stage::Themes, 0, responses.len() as u64);
        let find = move || {
            let mut judges = Judges::new();
            let stances = stances::give(&input, &mut responses, &readings, &statements, &mut judges);
            let (unread, mut themes) = (unread.as_ref().map(Phrase::to_stored), None);
            if digest != before.input || unread != guessed.unread {
                let model = reader.as_ref().map(|(name, _)| &name[..]);
                let embedder = reader.as_ref().and_then(|(_, engine)| engine.embedder());
                let statement = &input.statements.all().join("\n");
                let all = themes::Input { responses: &responses, model, embedder, language, statement };
                let ((found, index), method) =
                    (before.found.next(&all, input.pooled), enough.then_some(method));
                themes =
                    Some(before.revise(ThemesPart { input: digest, setting, stands_in, method, found })?);
                known.index = Some((index, before.revision + 1));
            }
            let (guesses, coder) = Guesses::make(&responses, &input.book, &names);
            let guesses = Guesses { stances, ..guesses };
            known.taught = Some((Taught { coder, judges }, guessed.revision + 1));
            let guesses = Some(guessed.revise(GuessesPart { input: with_book, unread, guesses })?);
            Ok(Outcome { themes, guesses, failure: None, stands_in, known: Some(known) })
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
            embeddings::complete(self.app, self.id, engine, wanted, self.stage(Stage::Embedding)).await?;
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
}

fn describe(reader: &Result<(String, Engine), Phrase>) -> (Method, String) {
    match reader {
        Ok((model, _)) => (Method::Embedding, phrase!("method-meaning", model = model).to_stored()),
        Err(why) => (Method::Lexical, phrase!("method-words", why = why).to_stored()),
    }
}
