//! Clients of outside services.
