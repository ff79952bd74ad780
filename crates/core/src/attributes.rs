//! Counts responses by an imported attribute, such as a ward, for the Compare tab and for reports.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};

use crate::{analysis::ThemeId, text};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub responses: i64,
    pub people: i64,
}

/// The responses that have one value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ValueCounts {
    /// In its commonest spelling. `None` for the responses that have none.
    pub value: Option<String>,
    pub all: Cell,
    /// A response counts under each of its themes. `None` is the responses that have none.
    pub themes: Vec<(Option<ThemeId>, Cell)>,
}

impl ValueCounts {
    pub fn within(&self, theme: Option<ThemeId>) -> Cell {
        self.themes.iter().find(|(id, _)| *id == theme).map(|&(_, cell)| cell).unwrap_or_default()
    }
}

/// Names and values that differ only in letter case or spacing are one.
pub fn key(label: &str) -> String {
    text::fold(&spaced(label))
}

fn spaced(label: &str) -> String {
    label.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// From each response's value, author and themes. The commonest value comes first, and no value last.
pub fn count<Person: Ord + Copy>(
    responses: impl IntoIterator<Item = (Option<String>, Person, Vec<ThemeId>)>,
) -> Vec<ValueCounts> {
    type Found<Person> = (BTreeMap<String, usize>, Vec<Person>, BTreeMap<Option<ThemeId>, Vec<Person>>);
    let mut found = BTreeMap::<String, Found<Person>>::new();
    for (value, person, themes) in responses {
        let value = spaced(value.as_deref().unwrap_or_default());
        let (spellings, all, by_theme) = found.entry(key(&value)).or_default();
        *spellings.entry(value).or_default() += 1;
        all.push(person);
        let none = themes.is_empty().then_some(None);
        for theme in themes.into_iter().map(Some).chain(none) {
            by_theme.entry(theme).or_default().push(person);
        }
    }
    let cell = |authors: &[Person]| Cell {
        responses: authors.len() as i64,
        people: BTreeSet::from_iter(authors).len() as i64,
    };
    let counts = |(spellings, all, by_theme): Found<Person>| {
        let commonest = spellings.into_iter().min_by_key(|&(_, times)| Reverse(times));
        ValueCounts {
            value: commonest.map(|(spelling, _)| spelling).filter(|spelling| !spelling.is_empty()),
            all: cell(&all),
            themes: by_theme.iter().map(|(&theme, authors)| (theme, cell(authors))).collect(),
        }
    };
    let mut values: Vec<_> = found.into_values().map(counts).collect();
    values.sort_by_key(|counts| (counts.value.is_none(), Reverse(counts.all.responses)));
    values
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn spellings_are_one_value_and_no_value_comes_last() {
        let values = ["", " ", "", "north", "North", "North\u{a0}", "South"];
        let counted = count(values.map(|value| (Some(value.to_owned()), 1, Vec::new())));
        let totals: Vec<_> = counted.iter().map(|row| (row.value.as_deref(), row.all.responses)).collect();
        assert_eq!(totals, [(Some("North"), 3), (Some("South"), 1), (None, 3)]);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn every_response_is_counted_once_in_all_and_once_under_each_of_its_themes(
            rows in prop::collection::vec(
                (prop::option::of("[aAb ]{0,3}"), 0..5u8, prop::sample::subsequence(vec![0, 1, 2u32], 0..=3)),
                0..40,
            ),
        ) {
            let counted = count(rows.clone());
            prop_assert_eq!(counted.iter().map(|row| row.all.responses).sum::<i64>(), rows.len() as i64);
            for theme in [None, Some(0), Some(1), Some(2)] {
                let raised = rows.iter().filter(|row| theme.map_or(row.2.is_empty(), |theme| row.2.contains(&theme)));
                prop_assert_eq!(counted.iter().map(|row| row.within(theme).responses).sum::<i64>(), raised.count() as i64);
            }
        }
    }
}
