//! Argon2id, off the async threads.

use std::sync::{Mutex, PoisonError};

use argon2::{
    Algorithm, Argon2, Block, Params, PasswordHash, Version,
    password_hash::{
        self,
        phc::{Output, ParamsString, Salt},
    },
};
use tokio::sync::Semaphore;
use waggle_platform::{Error, Result};

/// Each hash takes 19 MB and a core, so a crowd at the sign-in page queues.
const AT_ONCE: usize = 2;
static HASHERS: Semaphore = Semaphore::const_new(AT_ONCE);
/// Strangers queue here first, so that however many there are, a known device waits for one hash at most.
static STRANGERS: Semaphore = Semaphore::const_new(AT_ONCE);
/// One for each hasher. Freed instead, a buffer would stay with the allocator, once for every thread that had hashed.
static BUFFERS: Mutex<Vec<Vec<Block>>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
pub enum Asker {
    Known,
    Stranger,
}

pub async fn hash(asker: Asker, password: String) -> Result<String> {
    let hashed = in_turn(asker, move |buffer| fresh(&password, buffer)).await?;
    Ok(hashed.map_err(Error::internal)?.to_string())
}

/// Without a hash it takes as long and says no, so that timing does not tell which emails have accounts.
pub async fn verify(asker: Asker, password: String, hash: Option<String>) -> Result<bool> {
    in_turn(asker, move |buffer| match hash.and_then(|hash| PasswordHash::new(&hash).ok()) {
        Some(stored) => matches(&password, &stored, buffer) == Some(true),
        None => {
            std::hint::black_box(fresh(&password, buffer).ok());
            false
        }
    })
    .await
}

fn fresh(password: &str, buffer: &mut Vec<Block>) -> password_hash::Result<PasswordHash> {
    let salt = Salt::new(&rand::random::<[u8; 16]>())?;
    Ok(PasswordHash {
        algorithm: Algorithm::Argon2id.ident(),
        version: Some(Version::V0x13.into()),
        params: ParamsString::try_from(&Params::DEFAULT)?,
        hash: Some(derive(password, &salt, Params::DEFAULT, buffer)?),
        salt: Some(salt),
    })
}

/// `Output` is compared in constant time.
fn matches(password: &str, stored: &PasswordHash, buffer: &mut Vec<Block>) -> Option<bool> {
    let derived = derive(password, stored.salt.as_ref()?, Params::try_from(stored).ok()?, buffer).ok()?;
    Some(stored.hash.as_ref()? == &derived)
}

fn derive(
    password: &str,
    salt: &Salt,
    params: Params,
    buffer: &mut Vec<Block>,
) -> password_hash::Result<Output> {
    let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
    buffer.resize(params.block_count(), Block::new());
    let argon = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
    argon.hash_password_into_with_memory(password.as_bytes(), salt, &mut output, buffer)?;
    Ok(Output::new(&output)?)
}

async fn in_turn<T: Send + 'static>(
    asker: Asker,
    work: impl FnOnce(&mut Vec<Block>) -> T + Send + 'static,
) -> Result<T> {
    let _place = match asker {
        Asker::Known => None,
        Asker::Stranger => Some(STRANGERS.acquire().await.map_err(Error::internal)?),
    };
    let turn = HASHERS.acquire().await.map_err(Error::internal)?;
    let buffers = || BUFFERS.lock().unwrap_or_else(PoisonError::into_inner);
    let with_buffer = move || {
        let mut buffer = buffers().pop().unwrap_or_default();
        let done = work(&mut buffer);
        buffers().push(buffer);
        drop(turn);
        done
    };
    Ok(tokio::task::spawn_blocking(with_buffer).await?)
}
