//! The client of an embedding service: any server that speaks OpenAI's `/embeddings`.

use std::time::Duration;

use reqwest::{Client, Url};
use serde::Deserialize;
use serde_json::json;

use crate::http::{self, BodyError};

const DEADLINE: Duration = Duration::from_secs(120);
const MAX_REPLY_BYTES: usize = 16 << 20;
/// Texts in one request. Some servers take no more.
const BATCH: usize = 32;
/// The start of a text that is sent. Small models refuse input past 512 tokens.
const TEXT_BYTES: usize = 1_200;
const MAX_RETRIES: u32 = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct EmbeddingService {
    http: Client,
    endpoint: Url,
    key: Option<String>,
    model: String,
}

/// None of these repeats what the service said, so all are fit to show.
#[derive(Debug, thiserror::Error)]
pub enum EmbeddingError {
    #[error("the embedding service's address must start with http:// or https://")]
    Address,
    #[error("the embedding service could not be reached")]
    Unreachable(#[from] reqwest::Error),
    #[error("the embedding service answered {0}")]
    Refused(u16),
    #[error("the embedding service's answer could not be read: {0}")]
    Body(#[from] BodyError),
    #[error("the embedding service did not answer with one vector per text")]
    Malformed,
}

#[derive(Deserialize)]
struct Reply {
    data: Vec<Item>,
}

#[derive(Deserialize)]
struct Item {
    #[serde(default)]
    index: usize,
    embedding: Vec<f32>,
}

impl EmbeddingService {
    /// `url` is the base address, such as `http://localhost:11434/v1`.
    pub fn new(url: &str, key: Option<String>, model: String) -> Result<Self, EmbeddingError> {
        let endpoint = http::endpoint(url, "/embeddings").ok_or(EmbeddingError::Address)?;
        Ok(Self { http: http::client(DEADLINE).build()?, endpoint, key, model })
    }

    pub fn model(&self) -> &str {
        &self.model
    }

    /// One vector per text, all of one length.
    pub async fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>, EmbeddingError> {
        let mut vectors = Vec::with_capacity(texts.len());
        for batch in texts.chunks(BATCH) {
            let body = self.send(batch).await?;
            let Reply { mut data } = serde_json::from_slice(&body).map_err(|_| EmbeddingError::Malformed)?;
            if data.len() != batch.len() {
                return Err(EmbeddingError::Malformed);
            }
            data.sort_by_key(|item| item.index);
            vectors.extend(data.into_iter().map(|item| item.embedding));
        }
        let is_sound = |vector: &Vec<f32>| !vector.is_empty() && vector.len() == vectors[0].len();
        if vectors.iter().all(is_sound) { Ok(vectors) } else { Err(EmbeddingError::Malformed) }
    }

    async fn send(&self, texts: &[String]) -> Result<Vec<u8>, EmbeddingError> {
        let input: Vec<&str> =
            texts.iter().map(|text| &text[..text.floor_char_boundary(TEXT_BYTES)]).collect();
        let body = json!({ "model": self.model, "input": input, "encoding_format": "float" });
        let mut retries = 0;
        loop {
            let mut request = self.http.post(self.endpoint.clone()).json(&body);
            if let Some(key) = &self.key {
                request = request.bearer_auth(key.trim());
            }
            let response = request.send().await?;
            let status = response.status().as_u16();
            if response.status().is_success() {
                return Ok(http::read_body(response, MAX_REPLY_BYTES).await?);
            }
            // A spent quota also answers 429, but names no time to come back.
            match http::retry_after(&response)
                .filter(|&wait| matches!(status, 429 | 503) && wait <= LONGEST_WAIT && retries < MAX_RETRIES)
            {
                Some(wait) => tokio::time::sleep(wait).await,
                None => return Err(EmbeddingError::Refused(status)),
            }
            retries += 1;
        }
    }
}
