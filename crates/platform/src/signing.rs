//! The server's signing secret, and the tokens that are made with it.
//!
//! A link's token is the id of its row with a signature. So no table holds it, a facilitator can be shown it again,
//! and deleting the row revokes it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use hmac::{Hmac, KeyInit, Mac};
use jsonwebtoken::{DecodingKey, EncodingKey};
use sha2::Sha256;
use uuid::Uuid;
use waggle_db::{Db, sql};

use crate::{Error, Result};

const SIGNATURE_BYTES: usize = 17;

pub struct Signer {
    mac: Hmac<Sha256>,
    pub jwt_encoding: EncodingKey,
    pub jwt_decoding: DecodingKey,
}

impl Signer {
    /// Makes the secret at the first start. It lives in the database, which is all that several servers share.
    pub async fn load(db: &Db) -> Result<Self> {
        let mut tx = db.write().await?;
        let fresh = rand::random::<[u8; 32]>().to_vec();
        sql!("INSERT INTO secrets (name, value) VALUES ('signing', $1) ON CONFLICT DO NOTHING", fresh)
            .run(&mut tx)
            .await?;
        let (secret,): (Vec<u8>,) =
            sql!("SELECT value FROM secrets WHERE name = 'signing'").one(&mut tx).await?;
        tx.commit().await?;

        let mac = Hmac::new_from_slice(&secret).map_err(Error::internal)?;
        let jwt = keyed(&mac, "jwt", b"").finalize().into_bytes();
        Ok(Self {
            jwt_encoding: EncodingKey::from_secret(&jwt).map_err(Error::internal)?,
            jwt_decoding: DecodingKey::from_secret(&jwt).map_err(Error::internal)?,
            mac,
        })
    }

    /// A token that names `id`. One made for one `purpose` is worthless for another.
    pub fn sign(&self, purpose: &str, id: impl Into<Uuid>) -> String {
        let id = id.into().into_bytes();
        let signature = keyed(&self.mac, purpose, &id).finalize().into_bytes();
        BASE64_URL_SAFE_NO_PAD.encode([&id[..], &signature[..SIGNATURE_BYTES]].concat())
    }

    /// The id in a token that [`sign`](Self::sign) made for this purpose.
    pub fn verify<Id: From<Uuid>>(&self, purpose: &str, token: &str) -> Option<Id> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(token).ok()?;
        let (id, signature) = bytes.split_first_chunk().filter(|(_, rest)| rest.len() == SIGNATURE_BYTES)?;
        keyed(&self.mac, purpose, id).verify_truncated_left(signature).ok()?;
        Some(Uuid::from_bytes(*id).into())
    }

    /// A secret that only this server can work out from `seed`.
    pub fn derive(&self, purpose: &str, seed: &[u8]) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(self.derive_bytes(purpose, seed))
    }

    pub fn derive_bytes(&self, purpose: &str, seed: &[u8]) -> [u8; 32] {
        keyed(&self.mac, purpose, seed).finalize().into_bytes().into()
    }
}

fn keyed(mac: &Hmac<Sha256>, purpose: &str, message: &[u8]) -> Hmac<Sha256> {
    mac.clone().chain_update(purpose).chain_update([0]).chain_update(message)
}
