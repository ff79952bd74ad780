//! Clients of outside services.

pub mod chat;
pub mod embeddings;
pub mod http;
pub mod judge;
pub mod mail;
pub mod model_hub;
pub mod model_releases;
pub mod oidc;
pub mod push;
pub mod search;
pub mod webhook;
