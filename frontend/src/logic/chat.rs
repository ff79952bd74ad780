//! What a room's screen computes: completions in the composer, and agents' replies as they stream in.

use std::ops::Range;

use waggle_core::ids::UserId;
use waggle_core::rooms::{Streamed, mentions::Roster};
use waggle_core::text::search_form;

const SUGGESTIONS: usize = 6;

/// Something that the composer can complete: a `/command` or an `@name`.
#[derive(Debug, Clone, PartialEq)]
pub struct Completion {
    /// With its `/` or `@`.
    pub word: String,
    pub meaning: &'static str,
}

/// Where the command or mention that is being typed at the end of `text` starts.
pub fn being_typed(text: &str) -> Option<usize> {
    if text.starts_with('/') && !text.contains(char::is_whitespace) {
        return Some(0);
    }
    let at = text.rfind('@')?;
    let is_address = text[..at].ends_with(|letter: char| letter.is_ascii_alphanumeric());
    (!is_address && !text[at..].contains('\n')).then_some(at)
}

/// Those of `known` that go on from what is being typed.
pub fn completions(text: &str, known: impl IntoIterator<Item = Completion>) -> Vec<Completion> {
    let Some(typed) = being_typed(text).map(|start| search_form(&text[start..])) else { return Vec::new() };
    let mut fitting: Vec<_> =
        known.into_iter().filter(|known| search_form(&known.word).starts_with(&typed)).collect();
    // A word that is complete needs no help, and Enter should then send.
    if fitting.iter().any(|known| search_form(&known.word) == typed) {
        fitting.clear();
    }
    fitting.truncate(SUGGESTIONS);
    fitting
}

pub fn completed(text: &str, word: &str) -> String {
    [&text[..being_typed(text).unwrap_or(text.len())], word, " "].concat()
}

/// The first `@name` that reaches nobody because it fits several members: where it is, and their whole names.
pub fn unclear_mention(text: &str, members: &[(UserId, String)]) -> Option<(Range<usize>, Vec<String>)> {
    let roster = Roster::of_members(members.iter().map(|(id, name)| (*id, name.as_str())));
    let first_word =
        |(id, name): &(UserId, String)| (*id, search_form(name.split(' ').next().unwrap_or_default()));
    let (clear, loose) = (roster.find(text), Roster::of_handles(members.iter().map(first_word)));
    let is_clear = |at: usize| clear.iter().any(|mention| mention.span.start == at);
    let unclear = loose
        .find(text)
        .into_iter()
        .find(|mention| mention.users.len() > 1 && !is_clear(mention.span.start))?;
    let fitting = members.iter().filter(|(id, _)| unclear.users.contains(id));
    Some((unclear.span, fitting.map(|(_, name)| name.clone()).collect()))
}

/// The first word of a message, and the rest.
pub fn command(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// A reply so far.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Streaming {
    pub text: String,
    /// The offset that the next piece should have.
    next: usize,
}

impl Streaming {
    /// A piece that was missed shows as an ellipsis, and one at offset 0 starts afresh.
    pub fn add(&mut self, piece: &Streamed) {
        match piece.offset {
            0 => self.text.clear(),
            offset if offset != self.next => self.text.push('…'),
            _ => {}
        }
        self.text.push_str(&piece.text);
        self.next = piece.offset + piece.text.chars().count();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(text: &str) -> Vec<String> {
        let known = ["/poll", "@Ada Sample", "@Adam", "@all"]
            .map(|word| Completion { word: word.into(), meaning: "" });
        completions(text, known).into_iter().map(|completion| completion.word).collect()
    }

    #[test]
    fn a_name_is_completed_across_its_space_and_a_command_only_at_the_start() {
        assert_eq!([offered("Hi @ada s"), offered("/p")], [["@Ada Sample"], ["/poll"]]);
        assert_eq!(completed("Hi @ada s", "@Ada Sample"), "Hi @Ada Sample ");
        assert!(["see /p", "ben@ad", "/poll", "@adam", "@Adam "].iter().all(|text| offered(text).is_empty()));
    }

    #[test]
    fn a_first_name_that_fits_two_is_unclear_until_the_whole_name_is_written() {
        let names = ["Ben One", "Ben Two", "Ada Sample"].map(String::from);
        let members: Vec<_> = (0..).map(|n| uuid::Uuid::from_u128(n).into()).zip(names).collect();
        assert_eq!(
            unclear_mention("@Ada, @ben?", &members),
            Some((6..10, vec!["Ben One".into(), "Ben Two".into()]))
        );
        assert_eq!(unclear_mention("@Ben Two and @Benedict", &members), None);
    }

    #[test]
    fn a_missed_piece_of_a_reply_shows_as_a_gap() {
        let id = uuid::Uuid::nil();
        let mut reply = Streaming::default();
        for (offset, text) in [(0, "dropped"), (0, "蜂 "), (2, "one "), (10, "three")] {
            let (turn_id, agent_id, agent_name) = (id.into(), id.into(), String::new());
            reply.add(&Streamed { turn_id, agent_id, agent_name, offset, text: text.into(), done: false });
        }
        assert_eq!(reply.text, "蜂 one …three");
    }
}
