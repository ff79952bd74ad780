//! Opinion groups against Polis's own output. `--ignored --nocapture` runs these, and shows the tables.
#![cfg(test)]

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::path::Path;

use serde_json::Value;
use waggle_analysis::groups::{self, Contrast, Opinions, Stance, Votes};
use waggle_core::analysis::Firmness;
use waggle_core::responses::{Counts, Feedback};
use waggle_test_data::public_data;

/// Each conversation, with the adjusted Rand index of red-dwarf 0.4.0 where it is a target.
const CONVERSATIONS: [(&str, Option<f64>); 7] = [
    ("brexit-consensus", Some(0.88)),
    ("scoop-hivemind.taxes", Some(0.91)),
    ("vtaiwan.uberx", Some(0.83)),
    ("15-per-hour-seattle", None),
    ("american-assembly.bowling-green", None),
    ("austria-climate.5twd2jsnkf.2022-08-08", None),
    ("london.youth.policing", None),
];

/// A Polis export: its votes in row order, and the group that Polis gave each person.
struct Export {
    statements: Votes<u32, u32>,
    cast: Vec<(u32, u32, Feedback)>,
    groups: BTreeMap<u32, u32>,
}

impl Export {
    fn read(folder: &Path) -> Self {
        let rows = |file: &str| {
            let reader = csv::Reader::from_path(folder.join(file)).unwrap();
            reader.into_deserialize::<BTreeMap<String, String>>().map(Result::unwrap)
        };
        let (hidden, visible): (Vec<_>, Vec<_>) =
            rows("comments.csv").partition(|row| row["moderated"] == "-1");
        let id = |row: BTreeMap<String, String>| row["comment-id"].parse().unwrap();
        let statements = Votes::new(visible.into_iter().map(id), hidden.into_iter().map(id));
        let mut export = Self { statements, cast: Vec::new(), groups: BTreeMap::new() };
        for row in rows("participants-votes.csv") {
            let person = row["participant"].parse().unwrap();
            export.groups.extend(row["group-id"].parse().map(|group| (person, group)));
            export.cast.extend(row.iter().filter_map(|(column, vote)| {
                let feedback = match vote.as_str() {
                    "1" => Feedback::Agree,
                    "0" => Feedback::Pass,
                    "-1" => Feedback::Disagree,
                    _ => return None,
                };
                Some((person, column.parse().ok()?, feedback))
            }));
        }
        export
    }

    /// The votes, but for every `nth`.
    fn votes_without(&self, nth: usize) -> Votes<u32, u32> {
        let mut votes = self.statements.clone();
        for (_, &(person, statement, feedback)) in (1..).zip(&self.cast).filter(|(at, _)| at % nth != 0) {
            votes.cast(person, &statement, feedback);
        }
        votes
    }

    fn votes(&self) -> Votes<u32, u32> {
        self.votes_without(usize::MAX)
    }

    fn agreement_with(&self, opinions: &Opinions<u32, u32>) -> f64 {
        let both = |(person, &theirs)| Some((theirs, opinions.person(person)?.group?));
        adjusted_rand_index(&self.groups.iter().filter_map(both).collect::<Vec<_>>())
    }
}

fn adjusted_rand_index(labels: &[(u32, u8)]) -> f64 {
    fn pairs<K: Eq + Hash>(keys: impl Iterator<Item = K>) -> f64 {
        let mut sizes: HashMap<K, f64> = HashMap::new();
        keys.for_each(|key| *sizes.entry(key).or_default() += 1.0);
        sizes.values().map(|size| size * (size - 1.0) / 2.0).sum()
    }
    let (left, right) = (pairs(labels.iter().map(|pair| pair.0)), pairs(labels.iter().map(|pair| pair.1)));
    let expected = left * right / pairs(labels.iter().map(|_| ()));
    (pairs(labels.iter()) - expected) / (f64::midpoint(left, right) - expected)
}

#[test]
#[ignore = "it reads the public data"]
fn real_conversations_keep_their_groups_and_match_polis() {
    let folder = public_data("polis");
    println!("| Conversation | Grouped | Eigenvalue ratio | Firmness | Groups (Polis) | Rand index |");
    for (name, peer) in CONVERSATIONS {
        let export = Export::read(&folder.join(name));
        let count = *export.groups.values().max().unwrap() as usize + 1;
        let free = groups::find(export.votes(), None, None);
        let index = export.agreement_with(&groups::find(export.votes(), Some(count), None));
        let (people, evidence, found) = (free.people.len(), free.evidence, free.groups.len());
        println!(
            "| {name} | {people} | {:.2} | {:?} | {found} ({count}) | {index:.3} |",
            evidence.ratio, evidence.firmness
        );
        assert_ne!(evidence.firmness, Firmness::None, "{name}");
        assert!(peer.is_none_or(|peer| index >= peer - 0.03), "{name}: {index}");
    }
}

#[test]
#[ignore = "it reads the public data"]
fn one_vote_in_a_hundred_moves_few_people() {
    let folder = public_data("polis");
    for (name, _) in CONVERSATIONS {
        let export = Export::read(&folder.join(name));
        let before = groups::find(export.votes_without(100), None, None);
        let after = groups::find(export.votes(), None, Some(&before));
        let moved =
            before.people.iter().filter(|then| after.person(&then.id).unwrap().group != then.group).count();
        println!("{name}: {moved} of {} people changed group", before.people.len());
        assert!(moved * 20 <= before.people.len(), "{name}");
    }
}

/// Polis's output for one conversation.
struct Math(Value);

impl Math {
    /// Each group's votes on a statement, by group id.
    fn counts(&self, statement: &str) -> impl Iterator<Item = (&String, Counts)> {
        self.0["group-votes"].as_object().unwrap().iter().map(move |(id, group)| {
            let [agree, disagree, seen] =
                ["A", "D", "S"].map(|key| group["votes"][statement][key].as_i64().unwrap());
            (id, Counts { agree, disagree, pass: seen - agree - disagree })
        })
    }

    fn sum(&self, statement: &str, of: impl Fn(&str) -> bool) -> Counts {
        let counts: Vec<_> =
            self.counts(statement).filter(|(id, _)| of(id)).map(|(_, counts)| counts).collect();
        let sum = |part: fn(&Counts) -> i64| counts.iter().map(part).sum();
        Counts { agree: sum(|c| c.agree), pass: sum(|c| c.pass), disagree: sum(|c| c.disagree) }
    }

    /// Pairs of our value and theirs, for every representative statement.
    fn contrasts(&self) -> Vec<(f64, &Value)> {
        let mut pairs = Vec::new();
        for (group, shown) in self.0["repness"].as_object().unwrap() {
            for theirs in shown.as_array().unwrap() {
                let statement = theirs["tid"].to_string();
                let stance = if theirs["repful-for"] == "agree" { Stance::Agree } else { Stance::Disagree };
                let ours = Contrast::new(
                    stance,
                    self.sum(&statement, |id| id == group),
                    self.sum(&statement, |id| id != group),
                );
                pairs.extend([
                    (ours.probability, &theirs["p-success"]),
                    (ours.ratio, &theirs["repness"]),
                    (ours.majority_z, &theirs["p-test"]),
                    (ours.difference_z, &theirs["repness-test"]),
                ]);
            }
        }
        pairs
    }

    /// Likewise for common ground, extremity and priority.
    fn statements(&self) -> Vec<(f64, &Value)> {
        let (ids, pca) = (self.0["tids"].as_array().unwrap(), &self.0["pca"]);
        let mut pairs = Vec::new();
        for (column, id) in ids.iter().enumerate() {
            let statement = id.to_string();
            let shared = waggle_core::agreement::strength(self.counts(&statement).map(|(_, counts)| counts));
            // Polis counts Agree as -1.
            let mean = -pca["center"][column].as_f64().unwrap();
            let extremity = groups::extremity(
                mean,
                [0, 1].map(|axis| pca["comps"][axis][column].as_f64().unwrap()),
                ids.len(),
            );
            pairs.extend([
                (shared, &self.0["group-aware-consensus"][&statement]),
                (extremity, &pca["comment-extremity"][column]),
            ]);
            // Polis gives its own survey questions a fixed priority.
            if !self.0["meta-tids"].as_array().unwrap().contains(id) {
                pairs.push((
                    groups::priority(self.sum(&statement, |_| true), extremity),
                    &self.0["comment-priorities"][&statement],
                ));
            }
        }
        pairs
    }
}

#[test]
#[ignore = "it reads the public data"]
fn values_match_polis_to_a_millionth() {
    let folder = public_data("polis-math");
    for file in ["small.json", "large.json"] {
        let math = Math(serde_json::from_slice(&std::fs::read(folder.join(file)).unwrap()).unwrap());
        let pairs = [math.contrasts(), math.statements()].concat();
        let errors: Vec<f64> =
            pairs.iter().map(|(ours, theirs)| (ours - theirs.as_f64().unwrap()).abs()).collect();
        println!(
            "{file}: {} values, off by at most {:.1e}",
            errors.len(),
            errors.iter().copied().fold(0.0, f64::max)
        );
        assert!(!errors.is_empty() && errors.iter().all(|&error| error < 1e-6), "{file}");
    }
}
