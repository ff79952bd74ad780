//! Waggle's HTTP API, live events and background work.
