//! The flags of the sentence model, which groups responses by meaning.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use waggle_api::Model;
use waggle_providers::{embeddings::EmbeddingService, model_hub::Hub};

use crate::flag_values::given;

#[derive(Args)]
#[group(id = "embedding")]
#[command(next_help_heading = "Sentence model")]
pub struct Flags {
    /// auto (by each conversation's languages), english, multilingual, off, or a folder that holds a model; with
    /// --embedding-url, that server's model [default: auto]
    #[arg(long, env = "WAGGLE_EMBEDDING_MODEL", value_name = "MODEL")]
    embedding_model: Option<String>,

    /// An OpenAI-compatible server to use instead, such as http://localhost:11434/v1
    #[arg(long, env = "WAGGLE_EMBEDDING_URL", value_name = "URL", hide_env_values = true)]
    embedding_url: Option<String>,

    /// That server's API key
    #[arg(long, env = "WAGGLE_EMBEDDING_KEY", value_name = "KEY", hide_env_values = true)]
    embedding_key: Option<String>,

    /// Where downloaded models are kept [default: ~/.cache/waggle/models]
    #[arg(long, env = "WAGGLE_MODEL_CACHE", value_name = "DIR")]
    model_cache: Option<String>,

    /// How long models and analyses stay in memory while nobody uses them
    #[arg(long, env = "WAGGLE_UNLOAD_AFTER", value_name = "SECONDS", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    pub unload_after: u32,
}

impl Flags {
    pub fn model(&self) -> Result<Model> {
        let [model, url, key, cache] =
            [&self.embedding_model, &self.embedding_url, &self.embedding_key, &self.model_cache].map(given);
        let hub = || Hub::from_environment(cache.map(PathBuf::from));
        Ok(match (url, model) {
            (Some(url), Some(model)) => {
                let service = EmbeddingService::new(url, key.map(Into::into), model.into());
                Model::service(service.context("--embedding-url (WAGGLE_EMBEDDING_URL) cannot be used")?).with_specialists(hub())
            }
            (Some(_), None) => bail!("--embedding-url needs the name of a model. Set --embedding-model"),
            (None, None | Some("auto")) => Model::auto(Model::english(hub()), Model::multilingual(hub())),
            (None, Some("english")) => Model::english(hub()),
            (None, Some("multilingual")) => Model::multilingual(hub()),
            (None, Some("off")) => Model::default(),
            (None, Some(folder)) => Model::folder(Path::new(folder))
                .context("--embedding-model (WAGGLE_EMBEDDING_MODEL) is auto, english, multilingual, off, or a model's folder")?
                .with_specialists(hub()),
        })
    }
}
