//! Which sentence model reads a conversation, and what stands in while the multilingual one is downloaded.

use waggle_analysis::text::Languages;
use waggle_core::{Phrase, phrase};
use waggle_embedding::{Engine, Model};

/// From this share of responses in other languages, a conversation gets the multilingual model.
const MINORITY: f32 = 0.02;
/// Above this share, shared words do better than a model that knows English alone.
const TOO_MANY_FOR_ENGLISH: f32 = 0.25;

pub(super) struct Choice {
    /// The model's name with its engine, or a sentence on why none is used.
    pub reader: Result<(String, Engine), Phrase>,
    /// It is only until the multilingual model has been downloaded.
    pub stands_in: bool,
}

/// `before` is the name of the model that the last themes came from.
pub(super) async fn choose(
    setting: &Model,
    languages: &Languages,
    before: Option<&str>,
    progress: impl Fn(u64, u64),
) -> Choice {
    let ready =
        async |model: &Model| Ok::<_, Phrase>((model.name().to_owned(), model.engine(&progress).await?));
    let Some((language, share)) = languages.beside_english() else {
        return Choice { reader: ready(setting).await, stands_in: false };
    };
    // A change of model reshuffles the themes, so a conversation keeps the multilingual one as its minority shrinks.
    let is_in_use = |model: &Model| before == Some(model.name());
    let (why_not, stands_in) = match setting
        .for_other_languages()
        .filter(|model| share >= MINORITY || is_in_use(model))
    {
        Some(model) if model.must_download() && !is_in_use(&model) => (phrase!("model-downloading"), true),
        Some(model) => match ready(&model).await {
            Ok(reader) => return Choice { reader: Ok(reader), stands_in: false },
            Err(why) => (why, false),
        },
        None => (phrase!("model-english-only", language = language.name()), false),
    };
    let is_unfit = setting.is_english_only() && share > TOO_MANY_FOR_ENGLISH;
    Choice { reader: if is_unfit { Err(why_not) } else { ready(setting).await }, stands_in }
}
