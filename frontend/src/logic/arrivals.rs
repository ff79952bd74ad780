//! Which items of a live list are on show, and which wait because they would push others aside.

use std::collections::HashSet;

use uuid::Uuid;

#[derive(Default)]
pub struct Shown {
    /// Changes when the list is another one, as after a search.
    list: u32,
    ids: HashSet<Uuid>,
}

impl Shown {
    pub fn admit(&mut self, ids: impl IntoIterator<Item = Uuid>) {
        self.ids.extend(ids);
    }

    /// Takes the list as it is now, and gives those that must wait. One below all that show moves nothing.
    pub fn waiting(&mut self, list: u32, order: &[Uuid], hold: bool) -> Vec<Uuid> {
        let last = order.iter().rposition(|id| self.ids.contains(id)).filter(|_| hold && list == self.list);
        let (above, below) = order.split_at(last.unwrap_or(0));
        self.list = list;
        self.ids.extend(below);
        above.iter().copied().filter(|id| !self.ids.contains(id)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waiting(shown: &mut Shown, list: u32, order: &[u128], hold: bool) -> Vec<u128> {
        let order: Vec<_> = order.iter().copied().map(Uuid::from_u128).collect();
        shown.waiting(list, &order, hold).iter().map(Uuid::as_u128).collect()
    }

    #[test]
    fn only_what_would_move_a_shown_item_waits() {
        let mut shown = Shown::default();
        assert!(waiting(&mut shown, 0, &[1, 2], true).is_empty());
        assert_eq!(waiting(&mut shown, 0, &[3, 1, 4, 2, 5], true), [3, 4]);
        shown.admit([Uuid::from_u128(4)]);
        assert_eq!(waiting(&mut shown, 0, &[3, 1, 4, 2, 5], true), [3]);
    }

    #[test]
    fn nothing_waits_in_another_list_an_emptied_one_or_one_that_is_not_held() {
        for (list, order, hold) in [(1, [2, 1], true), (0, [2, 3], true), (0, [2, 1], false)] {
            let mut shown = Shown::default();
            waiting(&mut shown, 0, &[1], true);
            assert!(waiting(&mut shown, list, &order, hold).is_empty());
        }
    }
}
