//! Clients of outside services.

pub mod chat;
pub mod embeddings;
pub mod http;
pub mod hub;
pub mod oidc;
pub mod webhook;
