//! Who listens to which scope, and how far each has heard.
//!
//! Screens read their state at different moments, so each listener has a cursor of its own. The server is asked to
//! replay from the earliest, and each listener gets only what is new to it.

use waggle_core::live::Scope;

pub type ListenerId = u32;

struct Cursor {
    id: ListenerId,
    scope: Scope,
    /// The last event that this listener's state reflects, once that is known.
    heard: Option<i64>,
}

#[derive(Default)]
pub struct Cursors {
    last_id: ListenerId,
    cursors: Vec<Cursor>,
}

impl Cursors {
    /// A new listener starts where the others of its scope are.
    pub fn add(&mut self, scope: Scope) -> ListenerId {
        self.last_id += 1;
        self.cursors.push(Cursor { id: self.last_id, scope, heard: self.after(scope) });
        self.last_id
    }

    pub fn remove(&mut self, id: ListenerId) {
        self.cursors.retain(|cursor| cursor.id != id);
    }

    /// The scopes that have a listener, each once.
    pub fn scopes(&self) -> Vec<Scope> {
        let mut scopes = Vec::new();
        for cursor in &self.cursors {
            if !scopes.contains(&cursor.scope) {
                scopes.push(cursor.scope);
            }
        }
        scopes
    }

    /// Where a replay of `scope` must start.
    pub fn after(&self, scope: Scope) -> Option<i64> {
        self.cursors.iter().filter(|cursor| cursor.scope == scope).filter_map(|cursor| cursor.heard).min()
    }

    /// Notes that a listener's state now reflects `seq`. Returns its scope if that may need a replay.
    pub fn place(&mut self, id: ListenerId, seq: i64) -> Option<Scope> {
        let scope = self.cursors.iter().find(|cursor| cursor.id == id)?.scope;
        let behind = self.after(scope).is_none_or(|after| seq < after);
        self.cursors.iter_mut().find(|cursor| cursor.id == id)?.heard = Some(seq);
        behind.then_some(scope)
    }

    /// A subscription began at `seq`, which is where listeners without a place start.
    pub fn begin(&mut self, scope: Scope, seq: i64) {
        self.of(scope).for_each(|cursor| _ = cursor.heard.get_or_insert(seq));
    }

    /// The listeners to whom a frame is new. A passing frame, with no `seq`, is new to all.
    pub fn advance(&mut self, scope: Scope, seq: Option<i64>) -> Vec<ListenerId> {
        let new_to = self.of(scope).filter(|cursor| seq.is_none() || cursor.heard < seq);
        new_to
            .map(|cursor| {
                cursor.heard = cursor.heard.max(seq);
                cursor.id
            })
            .collect()
    }

    /// Events were lost, and the numbering goes on from `seq`, which after a restored backup is lower than before.
    pub fn reset(&mut self, scope: Scope, seq: Option<i64>) -> Vec<ListenerId> {
        self.of(scope).for_each(|cursor| cursor.heard = seq);
        self.advance(scope, None)
    }

    fn of(&mut self, scope: Scope) -> impl Iterator<Item = &mut Cursor> {
        self.cursors.iter_mut().filter(move |cursor| cursor.scope == scope)
    }
}

#[cfg(test)]
mod tests {
    use waggle_core::ids::HiveId;

    use super::*;

    const SCOPE: Scope = Scope::Hive(HiveId(uuid::Uuid::nil()));

    #[test]
    fn a_replay_for_a_late_reader_is_not_heard_twice_by_the_others() {
        let mut cursors = Cursors::default();
        let (early, late) = (cursors.add(SCOPE), cursors.add(SCOPE));
        cursors.begin(SCOPE, 7);
        assert_eq!(cursors.place(late, 5), Some(SCOPE));
        assert_eq!(cursors.after(SCOPE), Some(5));
        assert_eq!(cursors.advance(SCOPE, Some(6)), [late]);
        assert_eq!(cursors.advance(SCOPE, Some(8)), [early, late]);
    }

    #[test]
    fn a_reader_ahead_of_the_socket_needs_no_replay_and_skips_what_it_has() {
        let mut cursors = Cursors::default();
        let reader = cursors.add(SCOPE);
        cursors.begin(SCOPE, 3);
        assert_eq!(cursors.place(reader, 4), None);
        assert!(cursors.advance(SCOPE, Some(4)).is_empty());
        assert_eq!(cursors.advance(SCOPE, None), [reader]);
    }

    #[test]
    fn after_a_restored_backup_lower_numbers_are_heard_again() {
        let mut cursors = Cursors::default();
        let reader = cursors.add(SCOPE);
        cursors.place(reader, 90);
        assert_eq!(cursors.reset(SCOPE, Some(10)), [reader]);
        assert_eq!(cursors.advance(SCOPE, Some(11)), [reader]);
    }
}
