//! Clients of web search: SearXNG, Brave and Wikipedia. What they return is data, never an instruction.

use std::time::Duration;

use reqwest::{Client, RequestBuilder, Url};
use serde_json::Value;
use waggle_core::{Phrase, phrase};
use waggle_language::Language;

use crate::http::{self, BodyError};

const MAX_REPLY_BYTES: usize = 2 << 20;
const RESULTS: usize = 8;
/// Within the limits of all three: Brave takes 50 words, and Wikipedia 300 characters.
const QUERY_WORDS: usize = 50;
const QUERY_CHARACTERS: usize = 300;
/// Brave's free plan takes one call a second.
const AFTER_A_RATE_LIMIT: Duration = Duration::from_millis(1_100);
/// Wikipedia asks for waits of up to about 40 seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Engine {
    Searxng,
    Brave,
    Wikipedia,
}

impl std::str::FromStr for Engine {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "searxng" => Ok(Self::Searxng),
            "brave" => Ok(Self::Brave),
            "wikipedia" => Ok(Self::Wikipedia),
            _ => Err("expected searxng, brave or wikipedia"),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Hit {
    /// An http or https address.
    pub url: String,
    pub title: String,
    pub passage: String,
}

/// Each sentence is fit for users: none repeats what the service said.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[error("{}", Language::english().say(&self.phrase()))]
pub enum SearchError {
    Unreachable,
    TimedOut,
    JsonOff,
    Blocked,
    Unauthorized,
    RateLimited { retry_after: Option<Duration> },
    QuotaExhausted,
    Outage,
    Malformed,
}

impl SearchError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unreachable => phrase!("search-unreachable"),
            Self::TimedOut => phrase!("search-timed-out"),
            Self::JsonOff => phrase!("search-json-off"),
            Self::Blocked => phrase!("search-blocked"),
            Self::Unauthorized => phrase!("search-unauthorized"),
            Self::RateLimited { .. } => phrase!("search-rate-limited"),
            Self::QuotaExhausted => phrase!("search-quota-exhausted"),
            Self::Outage => phrase!("search-outage"),
            Self::Malformed => phrase!("search-malformed"),
        }
    }
}

impl From<reqwest::Error> for SearchError {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() { Self::TimedOut } else { Self::Unreachable }
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Search {
    engine: Engine,
    http: Client,
    endpoint: Url,
    key: String,
}

impl Search {
    /// `public_url` is the contact that Wikipedia asks its clients for. The error names the setting at fault.
    pub fn new(
        engine: Engine,
        url: Option<&str>,
        key: Option<&str>,
        public_url: &str,
        deadline: Duration,
    ) -> Result<Self, String> {
        let (usual, path) = match engine {
            Engine::Searxng => (None, "/search"),
            Engine::Brave => (Some("https://api.search.brave.com"), "/res/v1/web/search"),
            Engine::Wikipedia => (Some("https://en.wikipedia.org"), "/w/api.php"),
        };
        let endpoint = url.or(usual).and_then(|url| http::endpoint(url, path));
        let endpoint =
            endpoint.ok_or("--search-url (WAGGLE_SEARCH_URL) must be the service's http or https address")?;
        let key = key.unwrap_or_default().trim().to_owned();
        if engine == Engine::Brave && key.is_empty() {
            return Err("--search brave needs --search-key (WAGGLE_SEARCH_KEY)".into());
        }
        let contact = if engine == Engine::Wikipedia { format!(" ({public_url})") } else { String::new() };
        let http = http::client(deadline)
            .user_agent(format!("{}{contact}", http::PRODUCT))
            .build()
            .map_err(|error| error.to_string())?;
        Ok(Self { engine, http, endpoint, key })
    }

    fn request(&self, query: &str) -> RequestBuilder {
        let (get, count) = (self.http.get(self.endpoint.clone()), RESULTS.to_string());
        let get = get.header("accept", "application/json");
        match self.engine {
            Engine::Searxng => get.query(&[("q", query), ("format", "json")]),
            Engine::Brave => get.header("x-subscription-token", &self.key).query(&[
                ("q", query),
                ("count", &count),
                ("text_decorations", "false"),
            ]),
            Engine::Wikipedia => get
                .query(&[("action", "query"), ("format", "json"), ("formatversion", "2")])
                .query(&[("generator", "search"), ("gsrsearch", query), ("gsrlimit", &count)])
                .query(&[
                    ("prop", "extracts|info"),
                    ("exintro", "1"),
                    ("explaintext", "1"),
                    ("inprop", "url"),
                ]),
        }
    }

    /// It waits out a rate limit once.
    pub async fn find(&self, query: &str) -> Result<Vec<Hit>, SearchError> {
        match self.ask(query).await {
            Err(SearchError::RateLimited { retry_after }) if retry_after <= Some(LONGEST_WAIT) => {
                tokio::time::sleep(retry_after.unwrap_or(AFTER_A_RATE_LIMIT)).await;
                self.ask(query).await
            }
            answer => answer,
        }
    }

    async fn ask(&self, query: &str) -> Result<Vec<Hit>, SearchError> {
        let query = plain(query);
        if query.is_empty() {
            return Ok(vec![]);
        }
        let response = self.request(&query).send().await?;
        let (status, retry_after) = (response.status().as_u16(), http::retry_after(&response));
        let body = http::read_body(response, MAX_REPLY_BYTES).await.map_err(|error| match error {
            BodyError::TooLarge(_) => SearchError::Malformed,
            BodyError::Broken(error) => error.into(),
        })?;
        match (status, self.engine) {
            (200, _) => self.hits(&serde_json::from_slice(&body).map_err(|_| SearchError::Malformed)?),
            (403, Engine::Searxng) => Err(SearchError::JsonOff),
            // Its limiter answers so to every client that is no browser, however long it waits.
            (429, Engine::Searxng) => Err(SearchError::Blocked),
            (401 | 403 | 422, Engine::Brave) => Err(SearchError::Unauthorized),
            (429, _) if String::from_utf8_lossy(&body).contains("QUOTA_LIMITED") => {
                Err(SearchError::QuotaExhausted)
            }
            (429, _) => Err(SearchError::RateLimited { retry_after }),
            _ => Err(SearchError::Outage),
        }
    }

    fn hits(&self, reply: &Value) -> Result<Vec<Hit>, SearchError> {
        // SearXNG and MediaWiki both report their failures with status 200.
        let (list, url, passage, failed) = match self.engine {
            Engine::Searxng => {
                (&reply["results"], "url", "content", !reply["unresponsive_engines"][0].is_null())
            }
            Engine::Brave => (&reply["web"]["results"], "url", "description", false),
            Engine::Wikipedia => (&reply["query"]["pages"], "fullurl", "extract", !reply["error"].is_null()),
        };
        let mut results: Vec<&Value> = list.as_array().into_iter().flatten().collect();
        results.sort_by_key(|result| result["index"].as_u64());
        let hit = |result: &Value| {
            let url = result[url].as_str().filter(|url| is_web_address(url))?.to_owned();
            let title = Some(tidy(&result["title"], 200)).filter(|title| !title.is_empty());
            Some(Hit {
                title: title.unwrap_or_else(|| url.clone()),
                url,
                passage: tidy(&result[passage], 1_200),
            })
        };
        let hits: Vec<Hit> = results.into_iter().filter_map(hit).take(RESULTS).collect();
        if hits.is_empty() && failed { Err(SearchError::Outage) } else { Ok(hits) }
    }
}

/// Whether a page may link to `url`.
pub fn is_web_address(url: &str) -> bool {
    let is_clean = url.len() <= 2_000 && !url.contains(|c: char| c.is_control() || c.is_whitespace());
    is_clean && http::web_address(url).is_some()
}

fn tidy(text: &Value, limit: usize) -> String {
    let words = text.as_str().unwrap_or_default().split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").chars().take(limit).collect()
}

/// SearXNG reads a word that starts with `!`, `:` or `<` as a command.
fn plain(query: &str) -> String {
    let words = query.split_whitespace().map(|word| word.trim_start_matches(['!', ':', '<']));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(QUERY_WORDS).collect();
    words.join(" ").chars().take(QUERY_CHARACTERS).collect()
}
