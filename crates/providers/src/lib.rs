//! Clients of outside services.

pub mod chat;
pub mod embeddings;
pub mod http;
pub mod hub;
pub mod judge;
pub mod mail;
pub mod oidc;
pub mod search;
pub mod webhook;
