//! The shared brief's CRDT, as a WebAssembly module of its own. Only someone who edits a brief downloads it:
//! in the app, it would add nearly a fifth to a guest's first load.
//!
//! Updates and state vectors cross in base64, as the API carries them.

#![cfg(target_arch = "wasm32")]

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use waggle_draft::Draft;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Replica(Draft);

#[wasm_bindgen]
impl Replica {
    #[wasm_bindgen(constructor)]
    pub fn new(author: u32) -> Self {
        Self(Draft::new(author))
    }

    pub fn text(&self) -> String {
        self.0.text()
    }

    pub fn rewrite(&self, text: &str, caret: u32) {
        self.0.rewrite(text, caret);
    }

    /// Gives where the selection is afterwards.
    pub fn merge(&self, update: &str, start: u32, end: u32) -> Option<Vec<u32>> {
        self.0.apply_keeping(&BASE64.decode(update).ok()?, [start, end]).ok().map(Vec::from)
    }

    pub fn vector(&self) -> String {
        BASE64.encode(self.0.vector())
    }

    pub fn since(&self, vector: &str) -> Option<String> {
        Some(BASE64.encode(self.0.changes_since(&BASE64.decode(vector).ok()?).ok()?))
    }
}
