//! What the tests share: a running app, its clients, and doubles of outside services.

pub mod chat;
