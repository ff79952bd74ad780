//! Argon2id, off the async threads.

use argon2::{Argon2, PasswordHash, PasswordHasher, PasswordVerifier, password_hash};
use tokio::sync::Semaphore;
use waggle_platform::{Error, Result};

/// Each hash takes 19 MB and a core, so a crowd at the sign-in page queues.
const AT_ONCE: usize = 2;
static HASHERS: Semaphore = Semaphore::const_new(AT_ONCE);
/// Strangers queue here first, so that however many there are, a known device waits for one hash at most.
static STRANGERS: Semaphore = Semaphore::const_new(AT_ONCE);

#[derive(Clone, Copy)]
pub enum Asker {
    Known,
    Stranger,
}

pub async fn hash(asker: Asker, password: String) -> Result<String> {
    Ok(in_turn(asker, move || fresh(&password)).await?.map_err(Error::internal)?.to_string())
}

/// Without a hash it takes as long and says no, so that timing does not tell which emails have accounts.
pub async fn verify(asker: Asker, password: String, hash: Option<String>) -> Result<bool> {
    in_turn(asker, move || match hash.and_then(|hash| PasswordHash::new(&hash).ok()) {
        Some(stored) => Argon2::default().verify_password(password.as_bytes(), &stored).is_ok(),
        None => {
            std::hint::black_box(fresh(&password).ok());
            false
        }
    })
    .await
}

fn fresh(password: &str) -> password_hash::Result<PasswordHash> {
    Argon2::default().hash_password_with_salt(password.as_bytes(), &rand::random::<[u8; 16]>())
}

async fn in_turn<T: Send + 'static>(asker: Asker, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let _place = match asker {
        Asker::Known => None,
        Asker::Stranger => Some(STRANGERS.acquire().await.map_err(Error::internal)?),
    };
    let turn = HASHERS.acquire().await.map_err(Error::internal)?;
    Ok(tokio::task::spawn_blocking(move || (work(), drop(turn)).0).await?)
}
