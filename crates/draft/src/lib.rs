//! A text that several people edit at once: a CRDT, shared by the server and the browser's editor.
//!
//! Positions count UTF-16 units, as a browser's do.

mod screen;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};

use yrs::{
    Assoc, ClientID, Doc, GetString, IndexedSequence, OffsetKind, Options, ReadTxn, StateVector, Text,
    TextRef, Transact, Update,
    updates::{decoder::Decode, encoder::Encode},
};

pub const MAX_UPDATE_BYTES: usize = 64 << 10;
pub const MAX_STATE_BYTES: usize = 256 << 10;
const ROOT: &str = "brief";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DraftError {
    Malformed,
    /// It builds on edits that this copy has not seen.
    OutOfOrder,
    UpdateTooLarge,
    StateTooLarge,
}

pub struct Draft {
    doc: Doc,
    text: TextRef,
}

fn units(text: &[char]) -> u32 {
    text.iter().map(|c| c.len_utf16() as u32).sum()
}

impl Draft {
    /// No two copies that edit may share an `author`.
    pub fn new(author: u32) -> Self {
        let options = Options::with_client_id(ClientID::new(author.into()));
        let doc = Doc::with_options(Options { offset_kind: OffsetKind::Utf16, ..options });
        Self { text: doc.get_or_insert_text(ROOT), doc }
    }

    pub fn load(author: u32, state: &[u8]) -> Result<Self, DraftError> {
        let draft = Self::new(author);
        draft.apply(state).map(|()| draft)
    }

    /// Takes in an update from a stranger. It is tried on a copy, which must read the same after a save and a load.
    pub fn merged(state: &[u8], update: &[u8]) -> Result<Self, DraftError> {
        if update.len() > MAX_UPDATE_BYTES {
            return Err(DraftError::UpdateTooLarge);
        }
        screen::update(update).ok_or(DraftError::Malformed)?;
        let attempt = || {
            let copy = Self::load(0, state)?;
            copy.apply(update)?;
            let same = Self::load(0, &copy.checked_state()?)?.text() == copy.text();
            if same { Ok(copy) } else { Err(DraftError::Malformed) }
        };
        catch_unwind(AssertUnwindSafe(attempt)).unwrap_or(Err(DraftError::Malformed))
    }

    /// For an update that is known to be sound.
    pub fn apply(&self, update: &[u8]) -> Result<(), DraftError> {
        let mut edit = self.doc.transact_mut();
        let update = Update::decode_v1(update).map_err(|_| DraftError::Malformed)?;
        edit.apply_update(update).map_err(|_| DraftError::Malformed)?;
        if edit.has_missing_updates() { Err(DraftError::OutOfOrder) } else { Ok(()) }
    }

    /// Applies `update`, and gives where each of `carets` is afterwards.
    pub fn apply_keeping(&self, update: &[u8], carets: [u32; 2]) -> Result<[u32; 2], DraftError> {
        let marks = carets.map(|at| self.text.sticky_index(&self.doc.transact(), at, Assoc::Before));
        self.apply(update)?;
        Ok(marks
            .map(|mark| mark.and_then(|mark| mark.get_offset(&self.doc.transact())).map_or(0, |at| at.index)))
    }

    pub fn text(&self) -> String {
        self.text.get_string(&self.doc.transact())
    }

    /// Makes the text `wanted` by one replacement of whole characters. Where that is ambiguous, as in typing "a"
    /// within "aaa", the replacement ends at `caret`.
    pub fn rewrite(&self, wanted: &str, caret: u32) {
        let (old, new): (Vec<char>, Vec<char>) = (self.text().chars().collect(), wanted.chars().collect());
        let mut room = units(&new).saturating_sub(caret) as usize;
        let after_caret = |c: &char| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some();
        let same_end = old.iter().rev().zip(new.iter().rev()).map_while(|(a, b)| (a == b).then_some(a));
        let tail = same_end.copied().take_while(after_caret).count();
        let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (at, mut edit) = (units(&old[..head]), self.doc.transact_mut());
        if head < old.len() {
            self.text.remove_range(&mut edit, at, units(&old[head..]));
        }
        self.text.insert(&mut edit, at, &String::from_iter(&new[head..]));
    }

    /// Everything, unless it is too large to keep.
    pub fn checked_state(&self) -> Result<Vec<u8>, DraftError> {
        let state = self.doc.transact().encode_diff_v1(&StateVector::default());
        if state.len() > MAX_STATE_BYTES { Err(DraftError::StateTooLarge) } else { Ok(state) }
    }

    /// Says which edits this copy has.
    pub fn vector(&self) -> Vec<u8> {
        self.doc.transact().state_vector().encode_v1()
    }

    /// What a copy with that `vector` lacks.
    pub fn changes_since(&self, vector: &[u8]) -> Result<Vec<u8>, DraftError> {
        screen::vector(vector).ok_or(DraftError::Malformed)?;
        let vector = StateVector::decode_v1(vector).map_err(|_| DraftError::Malformed)?;
        catch_unwind(AssertUnwindSafe(|| self.doc.transact().encode_diff_v1(&vector)))
            .map_err(|_| DraftError::Malformed)
    }
}
