//! Waggle's web app.
