//! Clients of outside services.

pub mod chat;
pub mod http;
