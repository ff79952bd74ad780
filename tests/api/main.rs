//! The API, over real HTTP on loopback. The modules mirror the routes.
//!
//! It runs on SQLite, or on PostgreSQL when `WAGGLE_TEST_POSTGRES` is set.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "in test code, a panic is how to fail")]

mod accounts;
mod agents;
mod analysis;
mod audit;
mod authorisation;
mod chat_model;
mod conventions;
mod conversations;
mod decisions;
mod departures;
mod escalation;
mod event_schemas;
mod exports;
mod fixtures;
mod guests;
mod hives;
mod imports;
mod jobs;
mod languages;
mod live;
mod log;
mod mail;
mod mcp;
mod moderation;
mod notices;
mod oauth;
mod openapi;
mod overview;
mod personal_data;
mod postgres_plans;
mod push;
mod reports;
mod research;
mod responses;
mod rooms;
mod socket_fuzz;
mod sqlite_plans;
mod storage;
mod tokens;
mod unknown_fields;
mod votes;
mod webhooks;
