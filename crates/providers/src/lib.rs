//! Clients of outside services.

pub mod chat;
pub mod embeddings;
pub mod http;
pub mod hub;
pub mod judge;
pub mod oidc;
pub mod webhook;
pub mod search;
