//! Clients of outside services.

pub mod http;
