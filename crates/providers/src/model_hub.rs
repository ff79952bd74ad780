//! Fetches a model's files from the Hugging Face hub, once, into a cache that servers share. No file is used unless it has
//! its known digest.
//!
//! `hf-hub` finds the copies that Hugging Face's own tools have made, but does not download. Its 1.0 would add 64 crates
//! to the build, with 920,000 lines of Rust and a second TLS library in C. Its 0.5 has no timeout, takes no extra
//! certificates, and needs an `ETag` that some mirrors leave out of a ranged reply.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use hf_hub::{Cache, Repo};
use reqwest::{Certificate, Client, Response, redirect};
use sha2::{Digest, Sha256};

use crate::{
    http,
    model_releases::{PinnedFile, Release},
};

/// For one file, on a slow line.
const DEADLINE: Duration = Duration::from_secs(3 * 3_600);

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
    Refused { status: u16, file: &'static str },
    #[error("the model hub could not be reached, or the download broke off")]
    Unreachable(#[from] reqwest::Error),
    #[error("the {0} that the model hub sent does not have its known digest")]
    Altered(&'static str),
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

    /// Whether [`Self::fetch`] would have to download, as far as the files' names tell.
    pub fn must_download(&self, release: &Release) -> bool {
        let is_complete =
            |folder: &PathBuf| release.files.iter().all(|file| folder.join(file.name).is_file());
        !self.offline && !self.folders(release).iter().any(is_complete)
    }

    /// A folder that holds the files of `release`. `progress` gets the bytes that have come, and their total.
    pub async fn fetch(
        &self,
        release: &'static Release,
        progress: impl Fn(u64, u64),
    ) -> Result<PathBuf, HubError> {
        for folder in self.folders(release) {
            if lacking(release, &folder).await?.is_empty() {
                return Ok(folder);
            }
        }
        if self.offline {
            return Err(HubError::Offline);
        }
        let folder = self.own_folder(release);
        fs::create_dir_all(&folder)?;
        // Another process may be fetching the same files. The system lifts its lock if it dies.
        let lock = File::create(folder.join(".lock"))?;
        let _lock = tokio::task::spawn_blocking(move || lock.lock().map(|()| lock))
            .await
            .map_err(io::Error::other)??;
        let (client, files) = (self.client()?, lacking(release, &folder).await?);
        let (mut before, total) = (0, files.iter().map(|file| file.bytes).sum());
        for file in files {
            let (endpoint, Release { repository, commit, .. }) =
                (self.endpoint.trim_end_matches('/'), release);
            let mut request = client.get(format!("{endpoint}/{repository}/resolve/{commit}/{}", file.name));
            if let Some(token) = &self.token {
                request = request.bearer_auth(token);
            }
            let response = request.send().await?;
            if !response.status().is_success() {
                return Err(HubError::Refused { status: response.status().as_u16(), file: file.name });
            }
            save(response, file, &folder, |done| progress(before + done, total)).await?;
            before += file.bytes;
        }
        Ok(folder)
    }

    fn own_folder(&self, release: &Release) -> PathBuf {
        self.cache.join(release.repository.replace('/', "--"))
    }

    /// Where a copy may be. In their cache it is under its commit, or under a later one that left these files alone.
    fn folders(&self, release: &Release) -> Vec<PathBuf> {
        let mut folders = vec![self.own_folder(release)];
        if let Some(path) = &self.their_cache {
            let copies = Cache::new(path.clone()).repo(Repo::model(release.repository.into()));
            folders.push(copies.pointer_path(release.commit));
            folders.extend(copies.get(""));
        }
        folders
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

/// The files of `release` that are absent from `folder`, or damaged.
async fn lacking(release: &'static Release, folder: &Path) -> io::Result<Vec<&'static PinnedFile>> {
    let folder = folder.to_owned();
    let is_lacking =
        move |file: &&PinnedFile| !digest(&folder.join(file.name)).is_ok_and(|found| found == file.sha256);
    Ok(tokio::task::spawn_blocking(move || release.files.iter().filter(is_lacking).collect()).await?)
}

fn digest(path: &Path) -> io::Result<String> {
    let (mut file, mut digest, mut buffer) = (File::open(path)?, Sha256::new(), vec![0; 1 << 16]);
    while let read @ 1.. = file.read(&mut buffer)? {
        digest.update(&buffer[..read]);
    }
    Ok(hex(digest))
}

fn hex(digest: Sha256) -> String {
    digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The file appears under its name only when it is whole, right and on disk.
async fn save(
    mut response: Response,
    pinned: &PinnedFile,
    folder: &Path,
    progress: impl Fn(u64),
) -> Result<(), HubError> {
    let path = folder.join(pinned.name);
    path.parent().map(fs::create_dir_all).transpose()?;
    let partial = path.with_extension("part");
    let (mut file, mut digest, mut done) = (File::create(&partial)?, Sha256::new(), 0);
    while done <= pinned.bytes
        && let Some(bytes) = response.chunk().await?
    {
        file.write_all(&bytes)?;
        digest.update(&bytes);
        done += bytes.len() as u64;
        progress(done.min(pinned.bytes));
    }
    if hex(digest) != pinned.sha256 {
        fs::remove_file(partial)?;
        return Err(HubError::Altered(pinned.name));
    }
    tokio::fs::File::from_std(file).sync_all().await?;
    Ok(fs::rename(partial, path)?)
}
