//! Web Push: a message that only one browser can read (RFC 8291), from a server that signs for it (RFC 8292).

use std::time::Duration;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use p256::{
    PublicKey, SecretKey,
    ecdh::diffie_hellman,
    ecdsa::{Signature, SigningKey, signature::Signer},
    elliptic_curve::sec1::ToSec1Point,
};
use ring::{aead, hmac};
use serde_json::json;
use waggle_core::Timestamp;

const RECORD_SIZE: u32 = 4_096;
/// A push service may refuse a body of over 4,096 bytes. The header, the delimiter and the tag take the rest.
const LARGEST_MESSAGE: usize = 3_993;
/// How long the push service keeps a message for a phone that is off.
const KEPT: Duration = Duration::from_secs(24 * 3_600);
const SIGNATURE_LIFE: Duration = Duration::from_secs(12 * 3_600);

/// The keys of one browser's subscription.
pub struct Recipient {
    key: PublicKey,
    secret: [u8; 16],
}

impl Recipient {
    /// `None` unless they are a point on P-256 and 16 bytes, in base64url.
    pub fn new(p256dh: &str, auth: &str) -> Option<Self> {
        let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        Some(Self {
            key: PublicKey::from_sec1_bytes(&decode(p256dh)?).ok()?,
            secret: decode(auth)?.try_into().ok()?,
        })
    }

    /// The body of a push. `None` if the message is too long for one.
    pub fn seal(&self, message: &[u8]) -> Option<Vec<u8>> {
        self.seal_with(&SecretKey::from_slice(&rand::random::<[u8; 32]>()).ok()?, rand::random(), message)
    }

    fn seal_with(&self, own: &SecretKey, salt: [u8; 16], message: &[u8]) -> Option<Vec<u8>> {
        let (theirs, ours) = (uncompressed(&self.key), uncompressed(&own.public_key()));
        let shared = diffie_hellman(own.to_nonzero_scalar(), self.key.as_affine());
        let context = [b"WebPush: info\0", &theirs[..], &ours[..]].concat();
        let material = hkdf(&self.secret, shared.raw_secret_bytes(), &context);
        let key = hkdf(&salt, material.as_ref(), b"Content-Encoding: aes128gcm\0");
        let nonce = hkdf(&salt, material.as_ref(), b"Content-Encoding: nonce\0");
        let key =
            aead::LessSafeKey::new(aead::UnboundKey::new(&aead::AES_128_GCM, &key.as_ref()[..16]).ok()?);
        let nonce = aead::Nonce::try_assume_unique_for_key(&nonce.as_ref()[..12]).ok()?;
        // The 2 marks the last record.
        let mut record = [message, &[2]].concat();
        key.seal_in_place_append_tag(nonce, aead::Aad::empty(), &mut record).ok()?;
        let body = [&salt[..], &RECORD_SIZE.to_be_bytes(), &[ours.len() as u8], &ours, &record].concat();
        (message.len() <= LARGEST_MESSAGE).then_some(body)
    }
}

fn uncompressed(key: &PublicKey) -> Vec<u8> {
    key.to_sec1_point(false).as_bytes().to_vec()
}

/// The first 32 bytes, which is all that is needed here.
fn hkdf(salt: &[u8], secret: &[u8], context: &[u8]) -> hmac::Tag {
    let mac = |key: &[u8], data: &[u8]| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), data);
    mac(mac(salt, secret).as_ref(), &[context, &[1]].concat())
}

/// The server's VAPID key.
pub struct Identity(SecretKey);

impl Identity {
    /// `None` for one secret in four thousand million, which is past the order of the curve.
    pub fn new(secret: &[u8; 32]) -> Option<Self> {
        SecretKey::from_slice(secret).ok().map(Self)
    }

    pub fn public_key(&self) -> String {
        BASE64.encode(uncompressed(&self.0.public_key()))
    }

    /// Those of a push to `endpoint`. `contact` is where the push service can find this server's operator.
    pub fn headers(
        &self,
        endpoint: &str,
        contact: &str,
        now: Timestamp,
    ) -> Option<Vec<(&'static str, String)>> {
        let audience = reqwest::Url::parse(endpoint).ok()?.origin().ascii_serialization();
        let claims =
            json!({ "aud": audience, "exp": (now + SIGNATURE_LIFE).millis() / 1_000, "sub": contact });
        let parts =
            [json!({ "typ": "JWT", "alg": "ES256" }), claims].map(|part| BASE64.encode(part.to_string()));
        let signed = parts.join(".");
        let signature: Signature = SigningKey::from(&self.0).sign(signed.as_bytes());
        let proof =
            format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key());
        Some(vec![
            ("authorization", proof),
            ("content-encoding", "aes128gcm".into()),
            ("content-type", "application/octet-stream".into()),
            ("ttl", KEPT.as_secs().to_string()),
            ("urgency", "high".into()),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const P256DH: &str =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";

    #[test]
    fn the_example_of_rfc_8291_comes_out_byte_for_byte() {
        let own =
            SecretKey::from_slice(&BASE64.decode("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw").unwrap())
                .unwrap();
        let salt = BASE64.decode("DGv6ra1nlYgDCS1FRnbzlw").unwrap().try_into().unwrap();
        let body = Recipient::new(P256DH, AUTH).unwrap().seal_with(
            &own,
            salt,
            b"When I grow up, I want to be a watermelon",
        );
        assert_eq!(
            BASE64.encode(body.unwrap()),
            "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_\
             yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
        );
    }

    #[test]
    fn no_body_is_longer_than_every_push_service_must_take() {
        let recipient = Recipient::new(P256DH, AUTH).unwrap();
        assert_eq!(recipient.seal(&[0; LARGEST_MESSAGE]).unwrap().len(), 4_096);
        assert_eq!(recipient.seal(&[0; LARGEST_MESSAGE + 1]), None);
    }
}
