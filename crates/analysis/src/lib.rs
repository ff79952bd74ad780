//! Texts and votes in; themes, a map and opinion groups out.

pub mod groups;
