//! Fetches a model's files from the Hugging Face hub, once, into a cache that servers share.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use reqwest::{Certificate, Client, Response, redirect};

use crate::http;

/// For one file, on a slow line.
const DEADLINE: Duration = Duration::from_secs(3 * 3_600);
const MAX_FILE_BYTES: u64 = 2 << 30;

#[derive(Clone)]
pub struct Hub {
    pub endpoint: String,
    pub token: Option<String>,
    /// Nothing is downloaded; only what is in a cache is used.
    pub offline: bool,
    /// How long the hub may stay silent.
    pub patience: Duration,
    /// More certificates to trust, beside the system's.
    pub certificates: Option<PathBuf>,
    /// Where downloads are kept.
    pub cache: PathBuf,
    /// The cache of Hugging Face's own tools, which is read and never written.
    pub their_cache: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum HubError {
    #[error("it is not in the cache, and HF_HUB_OFFLINE is set")]
    Offline,
    #[error("the model hub answered {status} for {file}")]
    Refused { status: u16, file: String },
    #[error("the model hub could not be reached, or the download broke off")]
    Unreachable(#[from] reqwest::Error),
    #[error("a file is larger than 2 GiB")]
    TooLarge,
    #[error("the cache folder or the certificate file cannot be used: {0}")]
    Disk(#[from] io::Error),
}

impl Hub {
    /// Reads the variables that Hugging Face's own clients read. Without `cache`, downloads go to
    /// `waggle/models` in the user's cache folder.
    pub fn from_environment(cache: Option<PathBuf>) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let path = |name| variable(name).map(PathBuf::from);
        let home = std::env::home_dir().map(|home| home.join(".cache"));
        let caches = path("XDG_CACHE_HOME").or(home).unwrap_or_else(std::env::temp_dir);
        let their_home = path("HF_HOME").unwrap_or_else(|| caches.join("huggingface"));
        let seconds = variable("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|seconds| seconds.parse().ok());
        Self {
            endpoint: variable("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into()),
            token: variable("HF_TOKEN"),
            offline: variable("HF_HUB_OFFLINE")
                .is_some_and(|on| ["1", "true", "yes", "on"].contains(&&*on.to_lowercase())),
            patience: Duration::from_secs(seconds.unwrap_or(30)),
            certificates: path("REQUESTS_CA_BUNDLE").or_else(|| path("CURL_CA_BUNDLE")),
            cache: cache.unwrap_or_else(|| caches.join("waggle/models")),
            their_cache: Some(path("HF_HUB_CACHE").unwrap_or_else(|| their_home.join("hub"))),
        }
    }

    /// A folder that holds `files` of `repository`. `progress` gets the bytes done and the total of
    /// the file in hand.
    pub async fn fetch(
        &self,
        repository: &str,
        files: &[&str],
        progress: impl Fn(u64, u64),
    ) -> Result<PathBuf, HubError> {
        let folder = self.folder(repository);
        let is_complete = |folder: &PathBuf| files.iter().all(|file| folder.join(file).is_file());
        if let Some(found) =
            [folder.clone()].into_iter().chain(self.their_snapshot(repository)).find(is_complete)
        {
            return Ok(found);
        }
        if self.offline {
            return Err(HubError::Offline);
        }
        fs::create_dir_all(&folder)?;
        // Another process may be fetching the same files. The system lifts its lock if it dies.
        let lock = File::create(folder.join(".lock"))?;
        let _lock = tokio::task::spawn_blocking(move || lock.lock().map(|()| lock))
            .await
            .map_err(io::Error::other)??;
        let client = self.client()?;
        for file in files.iter().filter(|file| !folder.join(file).is_file()) {
            let mut request = client
                .get(format!("{}/{repository}/resolve/main/{file}", self.endpoint.trim_end_matches('/')));
            if let Some(token) = &self.token {
                request = request.bearer_auth(token);
            }
            let response = request.send().await?;
            if !response.status().is_success() {
                return Err(HubError::Refused { status: response.status().as_u16(), file: (*file).into() });
            }
            save(response, &folder.join(file), &progress).await?;
        }
        Ok(folder)
    }

    /// Drops a download that turned out to be no model, so that the next try fetches it again.
    pub fn forget(&self, repository: &str) {
        let _ = fs::remove_dir_all(self.folder(repository));
    }

    fn folder(&self, repository: &str) -> PathBuf {
        self.cache.join(repository.replace('/', "--"))
    }

    fn their_snapshot(&self, repository: &str) -> Option<PathBuf> {
        let model = self.their_cache.as_ref()?.join(format!("models--{}", repository.replace('/', "--")));
        Some(model.join("snapshots").join(fs::read_to_string(model.join("refs/main")).ok()?.trim()))
    }

    /// The hub sends large files from another host, so this client follows redirects. The token
    /// does not follow them.
    fn client(&self) -> Result<Client, HubError> {
        let mut builder =
            http::client(DEADLINE).read_timeout(self.patience).redirect(redirect::Policy::limited(5));
        if let Some(path) = &self.certificates {
            builder = builder.tls_certs_merge(Certificate::from_pem_bundle(&fs::read(path)?)?);
        }
        Ok(builder.build()?)
    }
}

/// The file appears under its name only when it is whole and on disk.
async fn save(mut response: Response, path: &Path, progress: &impl Fn(u64, u64)) -> Result<(), HubError> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let partial = path.with_extension("part");
    let mut file = File::create(&partial)?;
    let (mut done, total) = (0, response.content_length().unwrap_or(0));
    while let Some(bytes) = response.chunk().await? {
        done += bytes.len() as u64;
        if done.max(total) > MAX_FILE_BYTES {
            return Err(HubError::TooLarge);
        }
        file.write_all(&bytes)?;
        progress(done, total.max(done));
    }
    tokio::fs::File::from_std(file).sync_all().await?;
    Ok(fs::rename(partial, path)?)
}
