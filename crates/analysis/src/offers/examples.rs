//! Composes labelled texts from the frames, subjects and messages in `data/offers`.

use std::collections::BTreeMap;

use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{Scene, heads::HEADS};

/// For each kind of text, its label under each head in order: 1, 0, or `-` where the kind does not say.
/// The heads are warranted, explicit, external, owned, pointing, topical, finding and amends.
const FRAMES: [(&str, &str, usize); 5] = [
    ("proposal", "11-1--00", 24),
    ("gap", "10-1--00", 24),
    ("disowned", "00-0--00", 20),
    ("remark", "00-----0", 16),
    ("amendment", "---1--01", 16),
];
const SUBJECTS: [(&str, &str); 4] =
    [("outside", "--1-01--"), ("outside", "--1-01--"), ("inside", "--0-01--"), ("pointer", "----10--")];
const MESSAGES: [(&str, &str); 11] = [
    ("outside proposal", "11110100"),
    ("outside gap", "10110100"),
    ("inside request", "--010100"),
    ("pointing", "1--11000"),
    ("disowned", "00-0--00"),
    ("chatter", "000--000"),
    ("opinion", "00----00"),
    ("outside claim", "001-0100"),
    ("inside claim", "000-0100"),
    ("finding", "001-0110"),
    ("amendment", "---1--01"),
];
/// Two messages in one: the kind of each, and the labels of the whole.
const JOINED: [(&str, &str, &str); 11] = [
    ("inside claim", "pointing", "--010100"),
    ("opinion", "opinion", "00----00"),
    ("outside claim", "pointing", "1-110100"),
    ("outside claim", "pointing", "1-110100"),
    ("inside claim", "pointing", "--010100"),
    ("inside claim", "inside request", "--010100"),
    ("outside claim", "outside gap", "10110100"),
    ("inside claim", "outside proposal", "11110100"),
    ("opinion", "outside proposal", "11110100"),
    ("outside claim", "opinion", "00--0100"),
    ("outside claim", "disowned", "00-0--00"),
];
const OPENERS: [&str; 16] = [
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "ok ",
    "Hmm, ",
    "btw ",
    "Yeah, ",
    "So ",
    "Honestly, ",
    "Hey all, ",
    "Good point. ",
];

pub(super) struct Example {
    pub text: String,
    pub labels: [Option<bool>; HEADS],
}

/// Which lines of the data to use. Every fifth of each kind is held out.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    All,
    Fitted,
    HeldOut,
}

struct Sections(BTreeMap<&'static str, Vec<&'static str>>);

impl Sections {
    fn parse(text: &'static str, part: Part) -> Self {
        let sections = text.split("\n[").skip(1).filter_map(|section| section.split_once("]\n"));
        let chosen = |at: &usize| part == Part::All || (at % 5 == 4) == (part == Part::HeldOut);
        let items = |body: &'static str| {
            let all = body.lines().flat_map(|line| line.split('|')).enumerate();
            all.filter(|(at, _)| chosen(at)).map(|(_, item)| item).collect()
        };
        Self(sections.map(|(name, body)| (name, items(body))).collect())
    }

    fn all(&self, name: &str) -> Vec<&'static str> {
        self.0.get(name).cloned().unwrap_or_default()
    }

    fn any(&self, name: &str, random: &mut Xoshiro256PlusPlus) -> &'static str {
        self.0.get(name).and_then(|items| items.choose(random)).copied().unwrap_or_default()
    }
}

pub(super) struct Composer {
    frames: Sections,
    subjects: Sections,
    messages: Sections,
    random: Xoshiro256PlusPlus,
}

impl Composer {
    pub fn new(part: Part) -> Self {
        Self {
            frames: Sections::parse(include_str!("../../data/offers/frames.txt"), part),
            subjects: Sections::parse(include_str!("../../data/offers/subjects.txt"), part),
            messages: Sections::parse(include_str!("../../data/offers/messages.txt"), part),
            random: crate::random(7),
        }
    }

    fn fill(&mut self, frame: &str, source: &str) -> String {
        [("{t}", "thing"), ("{q}", "question"), ("{p}", "pair")].iter().fold(
            frame.to_owned(),
            |text, (slot, shape)| {
                text.replace(slot, self.subjects.any(&format!("{source} {shape}"), &mut self.random))
            },
        )
    }

    fn message(&mut self, kind: &str) -> &'static str {
        self.messages.any(kind, &mut self.random)
    }

    /// Varies the text as chat does. Where `labels` say nothing, `more` may.
    fn example(&mut self, text: &str, labels: &str, more: &str) -> Example {
        let opener = OPENERS.choose(&mut self.random).copied().unwrap_or_default();
        let text = if self.random.random_ratio(1, 4) { text.trim_end_matches(['?', '.']) } else { text };
        let label = |at| {
            [labels, more].iter().find_map(|row| row.get(at..=at)?.parse::<u8>().ok()).map(|bit| bit == 1)
        };
        Example { text: format!("{opener}{text}"), labels: std::array::from_fn(label) }
    }

    pub fn examples(&mut self) -> Vec<Example> {
        let mut examples = Vec::new();
        for (kind, labels, times) in FRAMES {
            for frame in self.frames.all(kind) {
                for (source, more) in SUBJECTS.iter().cycle().take(times / 2) {
                    let text = self.fill(frame, source);
                    examples.push(self.example(&text, labels, more));
                }
            }
        }
        for (kind, labels) in MESSAGES {
            for text in self.messages.all(kind).repeat(4) {
                examples.push(self.example(text, labels, ""));
            }
        }
        for (first, second, labels) in JOINED.repeat(100) {
            let text = format!("{} {}", self.message(first), self.message(second));
            examples.push(self.example(&text, labels, ""));
        }
        examples
    }

    /// Messages in short chats: a name for the kind, the scene, and whether it should get an offer.
    pub fn scenes(&mut self) -> Vec<(String, Scene, bool)> {
        let scene = |message: &str, earlier: &[&str]| Scene {
            message: message.to_owned(),
            earlier: earlier.iter().map(|&text| text.to_owned()).collect(),
            ..Scene::default()
        };
        let mut scenes = Vec::new();
        for (kind, ..) in &FRAMES[..4] {
            for (frame, source) in
                self.frames.all(kind).repeat(2).into_iter().flat_map(|f| [(f, "outside"), (f, "inside")])
            {
                let wanted = source == "outside" && matches!(*kind, "proposal" | "gap");
                scenes.push((
                    format!("{kind} frame, {source}"),
                    scene(&self.fill(frame, source), &[]),
                    wanted,
                ));
            }
        }
        for (kind, labels) in &MESSAGES[..10] {
            for text in self.messages.all(kind) {
                scenes.push((
                    (*kind).to_owned(),
                    scene(text, &[self.message("chatter")]),
                    labels.starts_with('1') && *kind != "pointing",
                ));
            }
        }
        for text in self.messages.all("pointing").repeat(2) {
            for claim in ["outside claim", "inside claim"] {
                scenes.push((
                    format!("pointing at an {claim}"),
                    scene(text, &[self.message(claim)]),
                    claim == "outside claim",
                ));
            }
        }
        scenes
    }
}
