//! What the tests share: a running app, its clients, and doubles of outside services.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "in test code, a panic is how to fail")]

mod app;
pub mod chat;
mod client;
mod database;
mod decisions;
pub mod embeddings;
mod files;
pub mod outside;
mod process;
mod push;
mod receiver;
mod room;
mod schemas;
mod smtp;
mod socket;
mod team;

pub use serde_json::{Value, json};
pub use waggle_test_data::public_data;

pub use crate::{
    app::TestApp,
    client::{Client, PASSWORD, Reply, column, id, text},
    database::TestDatabase,
    decisions::Question,
    files::rows,
    process::{Server, eventually},
    push::PushService,
    receiver::{Received, Receiver},
    room::{Poll, Room},
    schemas::{DOCUMENT, Schema},
    smtp::{Mail, Smtp},
    socket::Socket,
    team::{Conversation, Team},
};
