//! Finds who is meant by each `@name` in a text.

use std::{collections::HashMap, ops::Range};

use crate::{
    ids::UserId,
    text::{fold, search_form},
};

/// The handle that calls on every agent in the room.
pub const ALL: &str = "all";

/// The names that can be mentioned, by their handle: a name in folded case.
#[derive(Debug, Default)]
pub struct Roster {
    handles: HashMap<String, Vec<UserId>>,
    /// A handle by its form without accents. `None` where that fits several.
    plain: HashMap<String, Option<String>>,
    /// In characters.
    longest: usize,
}

#[derive(Debug, PartialEq)]
pub struct Mention<'r> {
    /// In bytes, with the `@`.
    pub span: Range<usize>,
    pub handle: &'r str,
    /// Everyone of that name. Empty for [`ALL`].
    pub users: &'r [UserId],
}

impl Roster {
    /// Members answer to their whole name, and to its first word if nobody shares that.
    pub fn of_members<'n>(members: impl IntoIterator<Item = (UserId, &'n str)>) -> Self {
        let mut handles: Vec<_> = members.into_iter().map(|(user, name)| (user, fold(name))).collect();
        let mut by_first_word = HashMap::<&str, Vec<UserId>>::new();
        for (user, name) in &handles {
            by_first_word.entry(name.split(' ').next().unwrap_or_default()).or_default().push(*user);
        }
        let unshared = by_first_word.into_iter().filter(|(_, users)| users.len() == 1);
        let short: Vec<_> = unshared.map(|(word, users)| (users[0], word.to_owned())).collect();
        handles.extend(short);
        Self::of_handles(handles)
    }

    /// Exactly these handles, and [`ALL`].
    pub fn of_handles(handles: impl IntoIterator<Item = (UserId, String)>) -> Self {
        let mut roster = Self { longest: ALL.len(), ..Self::default() };
        for (user, handle) in handles {
            roster.longest =
                roster.longest.max(handle.chars().count()).max(search_form(&handle).chars().count());
            let users = roster.handles.entry(handle).or_default();
            if users.last() != Some(&user) {
                users.push(user);
            }
        }
        roster.handles.insert(ALL.into(), vec![]);
        for handle in roster.handles.keys() {
            let known = roster.plain.entry(search_form(handle));
            known.and_modify(|only| *only = None).or_insert_with(|| Some(handle.clone()));
        }
        roster
    }

    /// Each mention in order. The longest name wins, and the `@` of an email address is none.
    pub fn find(&self, text: &str) -> Vec<Mention<'_>> {
        let mut found: Vec<Mention> = Vec::new();
        for (at, _) in text.match_indices('@') {
            let is_free = found.last().is_none_or(|last| last.span.end <= at);
            if is_free && !text[..at].ends_with(continues_word) {
                found.extend(self.longest_at(text, at));
            }
        }
        found
    }

    fn longest_at(&self, text: &str, at: usize) -> Option<Mention<'_>> {
        // A name may hold one `@`. Looking no further keeps the work linear.
        let rest = &text[at + 1..];
        let rest = rest.match_indices('@').nth(1).map_or(rest, |(second, _)| &rest[..second]);
        let ends = rest.char_indices().take(self.longest).map(|(start, last)| start + last.len_utf8());
        let known = |end: usize| {
            let (handle, users) = self.named(&rest[..end])?;
            Some(Mention { span: at..at + 1 + end, handle, users })
        };
        ends.filter(|&end| is_word_end(&rest[end..])).filter_map(known).last()
    }

    /// Accents count only where they tell two members apart.
    fn named(&self, typed: &str) -> Option<(&String, &Vec<UserId>)> {
        let unaccented = || self.handles.get_key_value(self.plain.get(&search_form(typed))?.as_ref()?);
        self.handles.get_key_value(&fold(typed)).or_else(unaccented)
    }
}

fn is_word_end(after: &str) -> bool {
    !after.strip_prefix('-').unwrap_or(after).starts_with(continues_word)
}

/// Scripts from U+2E80 on, such as Chinese, put no space between words.
fn continues_word(letter: char) -> bool {
    letter == '_' || (letter.is_alphanumeric() && letter < '\u{2E80}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn roster() -> Roster {
        let names = ["Ada Sample", "Ben One", "Ben Two", "Scout", "scout-2", "小明", "Éva"];
        Roster::of_members((0..).map(|n| uuid::Uuid::from_u128(n).into()).zip(names))
    }

    fn handles(text: &str) -> Vec<String> {
        roster().find(text).iter().map(|mention| mention.handle.to_owned()).collect()
    }

    #[test]
    fn the_longest_name_wins_in_any_case() {
        assert_eq!(handles("@ADA SAMPLE, @Scout-2 and @éva's @all"), ["ada sample", "scout-2", "éva", "all"]);
    }

    #[test]
    fn a_first_name_counts_only_if_nobody_shares_it() {
        assert_eq!(handles("@Ada, @Ben and @Ben Two"), ["ada", "ben two"]);
    }

    #[test]
    fn an_email_address_or_a_longer_word_is_no_mention() {
        assert!(handles("ben@scout.example @Scouting @allies @scout-3 @").is_empty());
    }

    #[test]
    fn accents_count_only_where_they_tell_two_members_apart() {
        assert_eq!(handles("@Eva and @Ádá"), ["éva", "ada"]);
        let both = Roster::of_members((0..).map(|n| uuid::Uuid::from_u128(n).into()).zip(["Zoë", "Zoe"]));
        assert_eq!(
            both.find("@zoe @Zoë").iter().map(|found| found.handle).collect::<Vec<_>>(),
            ["zoe", "zoë"]
        );
    }

    #[test]
    fn chinese_needs_no_spaces() {
        assert_eq!(handles("请问@小明你好"), ["小明"]);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn mentions_are_in_order_and_spell_their_handles(text in "(@|Ada| Sample|İ|小明|all|-| |\\PC){0,30}") {
            let mut end = 0;
            for mention in roster().find(&text) {
                prop_assert!(end <= mention.span.start);
                end = mention.span.end;
                prop_assert_eq!(search_form(&text[mention.span]), format!("@{}", search_form(mention.handle)));
            }
        }
    }
}
