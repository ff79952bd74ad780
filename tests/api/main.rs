//! The API, over real HTTP on loopback. The modules mirror the routes.
//!
//! It runs on SQLite, or on PostgreSQL when `WAGGLE_TEST_POSTGRES` is set.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "in test code, a panic is how to fail")]

mod agents;
mod authorisation;
mod chat_model;
mod imports;
mod openapi;
