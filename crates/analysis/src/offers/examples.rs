//! The labelled texts that the heads are trained on, and the scenes that are held out from them.
//!
//! Most were written one by one, in `data/offers/written`. The rest are composed from frames and subjects.

use std::collections::BTreeMap;

use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde::Serialize;

use super::{Scene, heads::HEADS};

const WRITTEN: [&str; 7] = [
    include_str!("../../data/offers/written/business.txt"),
    include_str!("../../data/offers/written/community.txt"),
    include_str!("../../data/offers/written/everyday.txt"),
    include_str!("../../data/offers/written/mixed.txt"),
    include_str!("../../data/offers/written/public.txt"),
    include_str!("../../data/offers/written/software.txt"),
    include_str!("../../data/offers/written/statements.txt"),
];
const COMPOSED: [&str; 2] =
    [include_str!("../../data/offers/frames.txt"), include_str!("../../data/offers/subjects.txt")];
/// One written line in so many is never trained on.
const HELD_OUT: usize = 8;
/// It separates the messages of a scene.
const THEN: &str = " >> ";

/// For each kind of text, its label under each head in order: 1, 0, or `-` where the kind does not say.
/// The heads are warranted, explicit, external, owned, pointing, topical, finding and amends.
/// A scene's labels are those of its last message.
const KINDS: [(&str, &str); 22] = [
    ("outside proposal", "11110100"),
    ("outside gap", "10110100"),
    ("inside request", "--010100"),
    ("vague", "1--11000"),
    ("negated", DISOWNED),
    ("withdrawn", DISOWNED),
    ("quoted", DISOWNED),
    ("unmeant", DISOWNED),
    ("disowned", DISOWNED),
    ("chatter", "000--000"),
    ("opinion", "00----00"),
    ("statement", STATEMENT),
    ("action", "00--0-00"),
    ("outside claim", "001-01-0"),
    ("inside claim", "000-0100"),
    ("finding", "001-0110"),
    ("amendment", "---1--01"),
    ("scene pointing outside", "1--11-00"),
    ("scene pointing inside", "---11-00"),
    ("scene answered", "1-11-10-"),
    ("scene unanswered", "1-11-10-"),
    ("scene declined", "00----00"),
];
const STATEMENT: &str = "00--0-00";
const DISOWNED: &str = "00-0--00";
/// A scene's first message alone, and joined to its last.
const CONTEXTS: [(&str, &str, &str); 3] = [
    ("scene pointing outside", "--1-01-0", "1-110100"),
    ("scene pointing inside", "--0-0100", "--010100"),
    ("scene declined", "-----1--", "00-----0"),
];
const OFFERED: [&str; 4] = ["outside proposal", "outside gap", "scene pointing outside", "scene unanswered"];

const FRAMES: [(&str, &str); 5] = [
    ("proposal frame", "11-1--00"),
    ("gap frame", "10-1--00"),
    ("disowned frame", DISOWNED),
    ("remark frame", "00-----0"),
    ("amendment frame", "---1--01"),
];
const SUBJECTS: [(&str, &str); 4] =
    [("outside", "--1-01--"), ("outside", "--1-01--"), ("inside", "--0-01--"), ("pointer", "----10--")];
/// Two messages in one: the kind of each, and the labels of the whole.
const JOINED: [(&str, &str, &str); 15] = [
    ("statement", "statement", STATEMENT),
    ("statement", "opinion", STATEMENT),
    ("statement", "outside proposal", "11110100"),
    ("statement", "outside gap", "10110100"),
    ("outside claim", "vague", "1-110100"),
    ("inside claim", "vague", "--010100"),
    ("inside claim", "inside request", "--010100"),
    ("inside claim", "outside proposal", "11110100"),
    ("outside claim", "outside gap", "10110100"),
    ("outside claim", "opinion", "00--01-0"),
    ("opinion", "opinion", "00----00"),
    ("opinion", "outside proposal", "11110100"),
    ("chatter", "outside gap", "10110100"),
    ("outside proposal", "chatter", "11110100"),
    ("action", "opinion", "00----00"),
];
/// The slots of a statement's frame. Each is filled from the section of its name.
const STATEMENT_SLOTS: [&str; 5] = ["who", "do", "need", "lack", "why"];
const STATEMENTS_EACH: usize = 12;
const JOINED_EACH: usize = 80;
const OPENERS: [&str; 8] =
    ["ok ", "Hmm, ", "btw ", "Yeah, ", "So ", "Honestly, ", "Hey all, ", "Good point. "];

#[derive(Serialize)]
pub struct Example {
    pub text: String,
    pub labels: [Option<bool>; HEADS],
}

type Sections = BTreeMap<&'static str, Vec<&'static str>>;

/// The lines under each `[kind]`, of those whose place in it is `chosen`.
fn sections(files: &[&'static str], chosen: impl Fn(usize) -> bool) -> Sections {
    let mut found = Sections::new();
    for (kind, body) in
        files.iter().flat_map(|file| file.split("\n[")).filter_map(|part| part.split_once("]\n"))
    {
        let items = body.lines().flat_map(|line| line.split('|')).enumerate();
        found.entry(kind).or_default().extend(items.filter(|&(at, _)| chosen(at)).map(|(_, item)| item));
    }
    found
}

fn is_held_out(place: usize) -> bool {
    place % HELD_OUT == HELD_OUT - 1
}

struct Composer {
    lines: Sections,
    random: Xoshiro256PlusPlus,
    examples: Vec<Example>,
}

impl Composer {
    fn all(&self, kind: &str) -> Vec<&'static str> {
        self.lines.get(kind).cloned().unwrap_or_default()
    }

    fn any(&mut self, kind: &str) -> &'static str {
        self.lines.get(kind).and_then(|items| items.choose(&mut self.random)).copied().unwrap_or_default()
    }

    /// Varies the text as chat does. Where `labels` say nothing, `more` may.
    fn add(&mut self, text: &str, labels: &str, more: &str) {
        let opener = OPENERS.get(self.random.random_range(0..6 * OPENERS.len())).unwrap_or(&"");
        let text = if self.random.random_ratio(1, 5) { text.trim_end_matches(['?', '.']) } else { text };
        let label = |at| {
            [labels, more].iter().find_map(|row| row.get(at..=at)?.parse::<u8>().ok()).map(|bit| bit == 1)
        };
        self.examples.push(Example { text: format!("{opener}{text}"), labels: std::array::from_fn(label) });
    }

    fn add_written(&mut self) {
        for (kind, labels) in KINDS {
            for line in self.all(kind) {
                self.add(line.rsplit(THEN).next().unwrap_or(line), labels, "");
            }
        }
        for (kind, alone, joined) in CONTEXTS {
            for scene in self.all(kind).iter().map(|line| Vec::from_iter(line.split(THEN))) {
                self.add(scene[0], alone, "");
                self.add(&format!("{} {}", scene[0], scene[scene.len() - 1]), joined, "");
            }
        }
        for scene in self.all("scene answered") {
            if let [answer, _] = Vec::from_iter(scene.split(THEN))[..] {
                self.add(answer, "001-0110", "");
            }
        }
    }

    fn add_composed(&mut self) {
        for (kind, labels) in FRAMES {
            for frame in self.all(kind) {
                for (source, more) in SUBJECTS {
                    let text = [("{t}", "thing"), ("{q}", "question"), ("{p}", "pair")]
                        .iter()
                        .fold(frame.to_owned(), |text, (slot, shape)| {
                            text.replace(slot, self.any(&format!("{source} {shape}")))
                        });
                    self.add(&text, labels, more);
                }
            }
        }
        for frame in self.all("statement frame").repeat(STATEMENTS_EACH) {
            let parts = frame
                .split(['{', '}'])
                .map(|part| if STATEMENT_SLOTS.contains(&part) { self.any(part) } else { part });
            let text = String::from_iter(parts);
            self.add(&text, STATEMENT, "");
        }
        for (first, second, labels) in JOINED.repeat(JOINED_EACH) {
            let text = format!("{} {}", self.any(first), self.any(second));
            self.add(&text, labels, "");
        }
    }
}

/// Always the same ones.
pub fn examples() -> Vec<Example> {
    let mut lines = sections(&WRITTEN, |place| !is_held_out(place));
    lines.extend(sections(&COMPOSED, |_| true));
    let mut composer = Composer { lines, random: crate::random(7), examples: Vec::new() };
    composer.add_written();
    composer.add_composed();
    composer.examples
}

/// Each with its kind, and whether it should get an offer.
pub fn held_out_scenes() -> Vec<(String, Scene, bool)> {
    let case = |kind: &str, line: &str| {
        let mut earlier: Vec<String> = line.split(THEN).map(String::from).collect();
        let scene = Scene { message: earlier.pop().unwrap_or_default(), earlier, ..Scene::default() };
        (kind.to_owned(), scene, OFFERED.contains(&kind))
    };
    let kinds = sections(&WRITTEN, is_held_out).into_iter().filter(|(kind, _)| *kind != "amendment");
    kinds.flat_map(|(kind, lines)| lines.into_iter().map(move |line| case(kind, line))).collect()
}
