//! Slows whoever calls too often.
//!
//! A whole hall may share one address, so a signed-in caller is counted alone. Before sign-in there is only the
//! connection and the address to go by: the connection runs out first, and the address is counted per route.

use std::{
    hash::Hash,
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    time::Duration,
};

use axum::Extension;
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use serde_json::json;
use uuid::Uuid;
use waggle_core::{ErrorCode, Refusal, ids::UserId, phrase};

use crate::Result;

/// The client's address, after any trusted proxy.
pub type Peer = Extension<IpAddr>;

pub struct RateLimits {
    callers: Bucket<Uuid>,
    connections: Bucket<(SocketAddr, IpAddr)>,
    addresses: Bucket<(IpAddr, String)>,
    passwords: Bucket<(IpAddr, String)>,
    known_devices: Bucket<Uuid>,
    known_accounts: Bucket<UserId>,
    invitations: Bucket<UserId>,
    translations: Bucket<UserId>,
}

impl RateLimits {
    pub fn new(on: bool) -> Self {
        Self {
            callers: Bucket::new(on, 300, Duration::from_millis(50)),
            connections: Bucket::new(on, 1_200, Duration::from_millis(50)),
            addresses: Bucket::new(on, 4_000, Duration::from_millis(10)),
            passwords: Bucket::new(on, 20, Duration::from_secs(15)),
            known_devices: Bucket::new(on, 20, Duration::from_secs(15)),
            known_accounts: Bucket::new(on, 100, Duration::from_secs(15)),
            invitations: Bucket::new(on, 100, Duration::from_secs(300)),
            translations: Bucket::new(on, 60, Duration::from_secs(20)),
        }
    }

    pub fn check_caller(&self, rate_key: Uuid) -> Result<(), Refusal> {
        self.callers.take(&rate_key)
    }

    /// Counts a request by someone who is not signed in.
    pub fn check_stranger(&self, connection: SocketAddr, peer: IpAddr, route: &str) -> Result<(), Refusal> {
        self.connections.take(&(connection, peer))?;
        self.addresses.take(&(peer, route.to_owned()))
    }

    /// Counts a try at one account's password.
    pub fn check_password_attempt(&self, peer: IpAddr, account: &str) -> Result<(), Refusal> {
        self.passwords.take(&(peer, account.to_owned()))
    }

    /// Counts a try from a device that has signed in to the account before, apart from others at its address.
    /// The account has a count too, because whoever once knew the password can hold any number of such devices.
    pub fn check_known_device(&self, device: Uuid, account: UserId) -> Result<(), Refusal> {
        self.known_devices.take(&device)?;
        self.known_accounts.take(&account)
    }

    /// Counts an invitation by email.
    pub fn check_invitation(&self, sender: UserId) -> Result<(), Refusal> {
        self.invitations.take(&sender)
    }

    /// One reader must not spend a hive's model calls.
    pub fn check_translation(&self, reader: UserId) -> Result<(), Refusal> {
        self.translations.take(&reader)
    }

    pub fn forget_idle(&self) {
        self.callers.forget_idle();
        self.connections.forget_idle();
        self.addresses.forget_idle();
        self.passwords.forget_idle();
        self.known_devices.forget_idle();
        self.known_accounts.forget_idle();
        self.invitations.forget_idle();
        self.translations.forget_idle();
    }
}

struct Bucket<Key: Hash + Eq + Clone>(Option<DefaultKeyedRateLimiter<Key>>);

impl<Key: Hash + Eq + Clone> Bucket<Key> {
    /// Allows `burst` at once, and then one per `refill`.
    fn new(on: bool, burst: u32, refill: Duration) -> Self {
        let quota = Quota::with_period(refill).zip(NonZeroU32::new(burst)).filter(|_| on);
        Self(quota.map(|(quota, burst)| DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst))))
    }

    fn take(&self, key: &Key) -> Result<(), Refusal> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        limiter.check_key(key).map_err(|refused| {
            let seconds = refused.wait_time_from(limiter.clock().now()).as_secs() + 1;
            ErrorCode::RateLimited
                .because(phrase!("rate-limited", seconds = seconds))
                .with(json!({ "retryAfter": seconds }))
        })
    }

    fn forget_idle(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
