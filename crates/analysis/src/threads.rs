//! Follows what a room is deciding, from the phrases by which people raise, argue and settle a question.

use std::{collections::BTreeSet, sync::LazyLock};

use waggle_core::{
    research::threads::{Move, Thread, ThreadQuote},
    text::shortened,
};

use crate::offers::wording::{Cue, Cues, covered, is_about_research, sentences, stem, words};

static MOVES: LazyLock<Cues> = LazyLock::new(|| Cues::parse(include_str!("../data/offers/moves.txt")));

const MOST_REMARKS: usize = 12;
const QUOTE: usize = 600;

/// A thread, with how the discussion of it stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Followed {
    pub thread: Thread,
    /// The option that was spoken of last, which a bare "agreed" is about.
    pub last_option: Option<usize>,
    /// It was spoken of within the last few messages.
    pub is_recent: bool,
}

/// What a model made of a whole message. It takes the place of the phrases.
pub struct Told {
    pub kind: Move,
    pub thread: Option<usize>,
    pub option: Option<usize>,
}

/// Applies a message to a room's live threads, which stay in order of last mention. Gives the moves that it made.
pub fn follow(
    threads: &mut Vec<Followed>,
    message: &ThreadQuote,
    told: Option<Told>,
    mut new_id: impl FnMut() -> uuid::Uuid,
) -> Vec<Move> {
    let whole = message.quote.as_str();
    let parts = match told {
        Some(_) => vec![whole],
        None => sentences(whole).into_iter().flat_map(clauses).take(MOST_REMARKS).collect(),
    };
    let mut moves = Vec::new();
    for remark in parts.into_iter().map(Remark::new) {
        let named = told
            .as_ref()
            .and_then(|told| Some((told.thread?, told.option)))
            .or_else(|| remark.names(threads));
        let about = named.or_else(|| threads.first().filter(|latest| latest.is_recent).map(|_| (0, None)));
        let option = about.and_then(|about| about.1);
        let kind =
            told.as_ref().map(|told| told.kind).or_else(|| remark.kind(about.is_some(), option.is_some()));
        // A question about a known option continues its thread.
        let Some(kind) = kind.filter(|&kind| {
            kind != Move::Question || option.is_none() || remark.alternatives().len() > 1 || told.is_some()
        }) else {
            continue;
        };
        let mut followed = match about.filter(|_| kind != Move::Question) {
            Some((at, _)) if at < threads.len() => threads.remove(at),
            _ if kind == Move::Question => Followed {
                thread: Thread::new(new_id().into(), remark.text),
                last_option: None,
                is_recent: true,
            },
            _ => continue,
        };
        let quote = remark.text[..remark.text.floor_char_boundary(QUOTE)].to_owned();
        remark.apply(kind, option, &mut followed, ThreadQuote { quote, ..message.clone() }, &mut new_id);
        threads.insert(0, Followed { is_recent: true, ..followed });
        moves.push(kind);
    }
    moves
}

fn clauses(sentence: &str) -> Vec<&str> {
    if sentence.ends_with('?') {
        vec![sentence]
    } else {
        sentence.split(" but ").flat_map(|part| part.split("; ")).collect()
    }
}

struct Remark<'a> {
    text: &'a str,
    /// As written, and one for each word that the cues count.
    tokens: Vec<&'a str>,
    cues: Vec<Cue>,
    stems: BTreeSet<String>,
}

fn stems(text: &str) -> BTreeSet<String> {
    words(text).iter().filter_map(|word| stem(word)).collect()
}

impl<'a> Remark<'a> {
    fn new(text: &'a str) -> Self {
        let (tokens, plain): (Vec<_>, Vec<_>) =
            text.split_whitespace().map(|token| (token, words(token).concat())).unzip();
        Self { text, tokens, cues: MOVES.find(&plain), stems: stems(text) }
    }

    fn cue(&self, classes: &[&str]) -> Option<Cue> {
        self.cues.iter().copied().find(|cue| classes.contains(&cue.class))
    }

    fn has(&self, class: &str) -> bool {
        self.cue(&[class]).is_some()
    }

    /// The thread and option that it mentions. Words that the options of a thread share tell nothing.
    fn names(&self, threads: &[Followed]) -> Option<(usize, Option<usize>)> {
        threads.iter().enumerate().find_map(|(at, followed)| {
            let all: Vec<_> = followed.thread.options.iter().map(|option| stems(&option.text)).collect();
            let own = |option: &BTreeSet<String>| {
                option
                    .iter()
                    .filter(|&stem| all.iter().filter(|other| other.contains(stem)).count() == 1)
                    .cloned()
                    .collect()
            };
            let shares = all.iter().map(|option| covered(&own(option), &self.stems)).enumerate().rev();
            let best = shares
                .filter(|share| share.1 >= if followed.is_recent { 0.33 } else { 1.0 })
                .max_by(|a, b| a.1.total_cmp(&b.1));
            best.map(|(option, _)| (at, Some(option)))
        })
    }

    fn kind(&self, in_thread: bool, names_option: bool) -> Option<Move> {
        let asks = self.text.ends_with('?');
        let opens = |class| self.cue(&[class]).is_some_and(|cue| cue.start <= 2);
        let ours = ["we", "our", "us"].iter().any(|word| words(self.text).iter().any(|own| own == word));
        let choice = self.tokens.contains(&"or");
        let loose = self.cue(&["ask"]).is_some_and(|cue| {
            ["which", "do we"].contains(&&*words(&self.tokens[cue.start..cue.end].join(" ")).join(" "))
        });
        let wants = self.stems.contains("want") || words(self.text).iter().any(|word| word == "should");
        let raises = self.has("ask")
            && (asks || self.has("decide"))
            && (!loose || choice || (ours && wants) || self.has("decide"));
        let declares = self.cue(&["settle"]).is_some_and(|cue| {
            words(self.tokens[cue.start])[..] != ["it"]
                || self.tokens[cue.end - 1].ends_with([',', '.', '!'])
                || cue.end == self.tokens.len()
        });
        let objects = self.has("object") && !self.has("unbothered");
        Some(match () {
            () if is_about_research(self.text) && !names_option => return None,
            () if raises || (asks && choice && !in_thread && self.tokens.len() <= 12) => Move::Question,
            () if !in_thread => return self.has("urge").then_some(Move::Question),
            () if !asks && !objects && (declares || (opens("wrap") && self.text.contains("go with"))) => {
                Move::Resolution
            }
            () if self.has("float") && !names_option && self.proposed().is_some() => Move::Option,
            () if asks => return None,
            () if self.has("urge") || (opens("back") && !objects) => Move::Support,
            () if objects && (names_option || self.stems.len() <= 4) => Move::Objection,
            () if objects => return None,
            () if opens("agree")
                || (names_option
                    && (self.has("praise")
                        || self.has("back")
                        || self.has("agree")
                        || self.stems.len() <= 2)) =>
            {
                Move::Support
            }
            () => return None,
        })
    }

    /// The words from `start`, less a leading verb, up to the first pause or reason.
    fn phrase(&self, start: usize, end: usize, stop_at_place: bool) -> Option<String> {
        let verb = self.cues.iter().find(|cue| cue.class == "verb" && cue.start == start && cue.end < end);
        let start = verb.map_or(start, |verb| verb.end);
        let pause = (start..end)
            .find(|&at| self.tokens[at].ends_with([',', '.', '?', ':', '!']))
            .map_or(end, |at| at + 1);
        let place = self.cues.iter().find(|cue| stop_at_place && cue.class == "place" && cue.start > start);
        let words = self.tokens.get(start..place.map_or(pause, |place| place.start.min(pause)))?.join(" ");
        let words = words.trim_matches(|c: char| ",.?:!-–— ".contains(c));
        (!stems(words).is_empty()).then(|| shortened(words, 80))
    }

    fn proposed(&self) -> Option<String> {
        let start = self.cue(&["float", "urge", "back", "settle"])?.end;
        self.phrase(start, self.tokens.len(), false)
    }

    /// "Should we meet in Ghent, Lille or Leeds this year?" has three.
    fn alternatives(&self) -> Vec<String> {
        let count = self.tokens.len();
        let asked = self.cue(&["ask", "urge"]).map_or(0, |cue| cue.end);
        let joins = |at: &usize| {
            self.tokens[*at] == "or" || (self.tokens[*at] == "and" && self.tokens.contains(&"between"))
        };
        let Some(or) = (1..count).rfind(joins) else {
            let is_open =
                words(self.text).iter().take(asked + 2).any(|word| word.starts_with("wh") || word == "how")
                    || self.has("decide");
            return Vec::from_iter(self.phrase(asked, count, false).filter(|_| !is_open));
        };
        let last = self.phrase(or + 1, count, true);
        let after_colon = (0..or).rfind(|&at| {
            self.tokens[at].ends_with([':', '?', '—', '–']) || ["-", "between"].contains(&self.tokens[at])
        });
        let from = after_colon.map_or(asked.min(or), |at| at + 1);
        let mut starts = vec![from];
        starts.extend((from..or - 1).filter(|&at| self.tokens[at].ends_with(',')).map(|at| at + 1));
        // The first option often shares its lead-in with the others: "hold it in | Ghent or Lille".
        let first_end = starts.get(1).copied().unwrap_or(or);
        let width = last.as_ref().map_or(0, |last| last.split(' ').count());
        if after_colon.is_none() && width <= 2 && first_end > from + width + 1 {
            let place = self
                .cues
                .iter()
                .rfind(|cue| cue.class == "place" && (from..first_end - 1).contains(&cue.start));
            starts[0] = place.map_or(first_end - width.max(1), |place| place.end);
        }
        starts.into_iter().filter_map(|start| self.phrase(start, or, false)).chain(last).collect()
    }

    fn apply(
        &self,
        kind: Move,
        named: Option<usize>,
        followed: &mut Followed,
        quote: ThreadQuote,
        new_id: &mut impl FnMut() -> uuid::Uuid,
    ) {
        let mut add = |wording: &String| followed.thread.add_option(new_id().into(), wording);
        let offers_one =
            kind == Move::Option || (kind == Move::Support && self.cue(&["urge", "back"]).is_some());
        let option = match kind {
            Move::Question => {
                let added: Vec<_> = self.alternatives().iter().filter_map(add).collect();
                added.first().copied().filter(|_| added.len() == 1)
            }
            _ if named.is_some() => named,
            Move::Option => add(&self.proposed().unwrap_or_else(|| shortened(self.text, 80))),
            _ => self
                .proposed()
                .filter(|_| offers_one)
                .and_then(|wording| add(&wording))
                .or(followed.last_option),
        };
        followed.last_option = option;
        followed.thread.record(
            if kind == Move::Question && self.has("urge") { Move::Support } else { kind },
            option,
            quote,
        );
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use uuid::Uuid;
    use waggle_core::research::{Named, threads::ThreadState};

    use super::*;

    /// Each message is from another person.
    fn discuss(messages: &[&str]) -> Vec<Thread> {
        let mut threads = Vec::new();
        for (number, &text) in (0..).zip(messages) {
            let author = Named { id: Uuid::from_u128(number).into(), name: String::new() };
            follow(
                &mut threads,
                &ThreadQuote { quote: text.into(), message_id: Uuid::nil().into(), author },
                None,
                Uuid::nil,
            );
        }
        threads.into_iter().map(|followed| followed.thread).collect()
    }

    fn options(messages: &[&str]) -> Vec<String> {
        discuss(messages).remove(0).options.into_iter().map(|option| option.text).collect()
    }

    #[test]
    fn options_are_read_from_the_question_and_from_replies() {
        assert_eq!(
            options(&["Should we hold the retreat in Ghent, Lille or Leeds this year?"]),
            ["Ghent", "Lille", "Leeds"]
        );
        assert_eq!(options(&["Should we use Postgres or SQLite for the shop?"]), ["Postgres", "SQLite"]);
        assert_eq!(options(&["We need to pick a day: Monday or Friday"]), ["Monday", "Friday"]);
        assert_eq!(
            options(&["Where should we meet?", "How about the library?", "I'd go with Zoom"]),
            ["library", "Zoom"]
        );
    }

    #[test]
    fn two_supporters_lean_and_a_declaration_only_proposes() {
        let chat =
            ["Should we use Ghent or Lille?", "Lille is too far but Ghent works", "+1", "Ghent it is."];
        let states = [2, 3, 4].map(|count| discuss(&chat[..count])[0].state);
        assert_eq!(states, [ThreadState::Open, ThreadState::Leaning, ThreadState::ResolutionProposed]);
        assert_eq!(discuss(&chat)[0].options[1].objections[0].quote, "Lille is too far");
    }

    #[test]
    fn chatter_opens_no_thread() {
        assert_eq!(
            discuss(&["Morning!", "Do we have any milk?", "yes", "Should we look into the fees?"]),
            []
        );
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn every_quote_is_exact(text in "((should we|or|or,|but|I prefer|it is|not|between|and|in|\\PC{1,4}|[,:?.-]) ){0,12}\\??") {
            for thread in discuss(&["Should we use A or B?", &text]) {
                let quotes = thread.options.iter().flat_map(|option| option.support.iter().chain(&option.objections));
                prop_assert!(quotes.chain(&thread.resolution).all(|quote| text.contains(&quote.quote)));
            }
        }
    }
}
