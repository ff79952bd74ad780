//! Idempotency keys: a repeated command causes nothing new, and gets the same object.

mod batch;

use std::time::Duration;

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::Serialize;
use sha2::{Digest, Sha256};
use uuid::Uuid;
use waggle_core::{ErrorCode, Refusal, ids::UserId, limits, phrase, text};
use waggle_db::{Tx, sql};

pub use self::batch::{Claims, Mark, RecentKeys};
use crate::{App, Error, Result, error::unauthenticated};

const KEPT: Duration = Duration::from_secs(24 * 3_600);
/// How many bytes of a key's SHA-256 stand for it.
const DIGEST: usize = 12;

/// The digest of a key, and the fingerprint of the key with its command's input.
type Marks = (Vec<u8>, Vec<u8>);

/// A command's idempotency key, if it has one. The default has none.
#[derive(Clone, Default)]
pub struct IdempotencyKey {
    /// The caller, the path and the key. Only digests of it are stored.
    key: Option<String>,
}

/// The request extension that says whose key it is. One user's key is nothing to another.
#[derive(Clone, Copy)]
pub struct KeyOwner(pub UserId);

/// The id for the object that a command makes, which is the earlier one if the command is a repeat.
#[derive(Clone, Copy)]
pub struct Claim {
    id: Uuid,
    pub is_new: bool,
}

impl Claim {
    pub fn id<Id: From<Uuid>>(self) -> Id {
        self.id.into()
    }
}

impl IdempotencyKey {
    /// `path` is a route's path, or the name of a socket command or tool.
    pub fn new(caller: UserId, path: &str, key: Option<&str>) -> Result<Self, Refusal> {
        let key = text::optional("idempotency key", key, limits::IDEMPOTENCY_KEY)?;
        Ok(Self { key: key.map(|key| format!("{caller}\n{path}\n{key}")) })
    }

    /// Call it first in the transaction, and make the change only if the claim `is_new`. Commit either way: the
    /// earlier command may still be waiting for the same commit.
    pub fn claim<'t, Input: Serialize + ?Sized>(
        &self,
        tx: &'t mut Tx,
        input: &Input,
    ) -> impl Future<Output = Result<Claim>> + use<'t, Input> {
        self.claim_as(tx, input, Uuid::new_v4())
    }

    /// Like [`claim`](Self::claim), for an object that has its id already because it was stored in steps.
    pub fn claim_as<'t, Input: Serialize + ?Sized>(
        &self,
        tx: &'t mut Tx,
        input: &Input,
        id: Uuid,
    ) -> impl Future<Output = Result<Claim>> + use<'t, Input> {
        claim(tx, id, self.marks(input))
    }

    fn marks<Input: Serialize + ?Sized>(&self, input: &Input) -> Result<Option<Marks>> {
        let Some(key) = &self.key else { return Ok(None) };
        let fingerprint = Sha256::new().chain_update(key).chain_update(serde_json::to_vec(input)?);
        Ok(Some((Sha256::digest(key)[..DIGEST].to_vec(), fingerprint.finalize().to_vec())))
    }

    /// Bytes that are the same for a repeat, and that the database does not hold. A secret that is shown once is
    /// derived from them, so that a repeat can show it again.
    pub fn seed(&self, claim: Claim) -> Vec<u8> {
        let unstored =
            self.key.clone().map_or_else(|| rand::random::<[u8; 32]>().to_vec(), String::into_bytes);
        [claim.id.as_bytes(), &unstored[..]].concat()
    }

    /// Deletes up to `limit` expired keys, and answers how many.
    pub async fn prune(tx: &mut Tx, limit: i64) -> Result<u64> {
        let sql = "DELETE FROM idempotency_keys WHERE digest IN
                   (SELECT digest FROM idempotency_keys WHERE created_at < $1 LIMIT $2)";
        Ok(sql!(sql, tx.now() - KEPT, limit).run(tx).await?)
    }
}

async fn claim(tx: &mut Tx, id: Uuid, marks: Result<Option<Marks>>) -> Result<Claim> {
    let fresh = Claim { id, is_new: true };
    let Some((digest, fingerprint)) = marks? else { return Ok(fresh) };
    let taken = sql!(
        "INSERT INTO idempotency_keys (digest, fingerprint, object_id, created_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (digest) DO UPDATE SET fingerprint = $2, object_id = $3, created_at = $4
         WHERE idempotency_keys.created_at < $5",
        &digest,
        &fingerprint,
        fresh.id,
        tx.now(),
        tx.now() - KEPT
    );
    if taken.run(tx).await? == 1 {
        return Ok(fresh);
    }
    let same = "SELECT object_id FROM idempotency_keys WHERE digest = $1 AND fingerprint = $2";
    Ok(Claim { id: sql!(same, digest, fingerprint).value(tx).await?.ok_or_else(conflict)?, is_new: false })
}

fn conflict() -> Refusal {
    ErrorCode::IdempotencyConflict.because(phrase!("idempotency-other-body"))
}

impl FromRequestParts<App> for IdempotencyKey {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        let &KeyOwner(caller) = parts.extensions.get().ok_or_else(unauthenticated)?;
        let key = parts.headers.get("idempotency-key").map(|key| String::from_utf8_lossy(key.as_bytes()));
        Ok(Self::new(caller, parts.uri.path(), key.as_deref())?)
    }
}
