//! People who say outright where they stand. The entailment model reads "I oppose the closure" as no contradiction.

use crate::text::{Word, words};

const FOR: &str = "support supports supporting agree agreed favour favor welcome approve";
const AGAINST: &str = "oppose opposed opposing object against disagree reject";
const SPEAKERS: &str = "i we i'm we're i'd we'd";
/// What may stand between the speaker and the verb.
const BETWEEN: &str = "am are do would will must can in also very much so strongly fully totally completely wholeheartedly \
    firmly absolutely entirely definitely really dead utterly wish want write writing to";
const NEGATIONS: &str = "not don't dont cannot can't never won't wouldn't";
const PROPOSAL: &str =
    "it this these proposal proposals plan plans scheme idea motion statement change changes";
const VERBS: &str = "is was are will would has";
const LEADING_TO_IT: &str = "to with of the your any a proposed such";

fn is_in(list: &str, word: &Word) -> bool {
    list.split(' ').any(|listed| listed == word.folded)
}

pub(super) struct Cues {
    /// The start of the statement's verb: "clos" for "The street should close". Its nouns will not do, since to oppose
    /// guns is to support "Guns should be banned".
    action: Option<String>,
}

impl Cues {
    pub fn new(statement: &str) -> Self {
        let all = words(statement);
        let mut after = all.iter().skip_while(|word| !is_in("should must shall will", word)).skip(1);
        let verb = after.find(|word| word.folded != "be").filter(|word| !is_in(NEGATIONS, word));
        let stem = |word: &Word| {
            word.folded.trim_end_matches("ed").trim_end_matches('e').chars().take(5).collect::<String>()
        };
        // "Banned" gives "ban".
        let undoubled =
            |stem: String| stem.strip_suffix("nn").map_or(stem.clone(), |rest| format!("{rest}n"));
        Self { action: verb.map(stem).map(undoubled).filter(|stem| stem.len() >= 3) }
    }

    /// Whether the text says that its author is for the proposal, and whether against.
    pub fn read(&self, text: &str) -> [bool; 2] {
        let (all, mut sides) = (words(text), [false; 2]);
        for (at, word) in all.iter().enumerate().filter(|(_, word)| is_in(FOR, word) || is_in(AGAINST, word))
        {
            let is_between = |word: &&Word| is_in(BETWEEN, word) || is_in(NEGATIONS, word);
            let first = at - all[..at].iter().rev().take_while(is_between).count();
            // "I don't think I can support this" is left to the model, as is "I agree this is a bad idea".
            let clause = &all[all[..=first].iter().rposition(|word| !word.joined).unwrap_or(0)..first];
            let runs_on =
                all[at + 1..].iter().take_while(|word| word.joined).take(3).any(|word| is_in(VERBS, word));
            let is_doubted =
                runs_on || clause.iter().any(|word| is_in(NEGATIONS, word) || is_in("doubt if wish", word));
            let is_own = !is_doubted && (first == 0 || is_in(SPEAKERS, &all[first - 1]));
            let mut rest = all[at + 1..]
                .iter()
                .take_while(|word| word.joined)
                .skip_while(|word| is_in(LEADING_TO_IT, word));
            let is_action =
                |word: &Word| self.action.as_ref().is_some_and(|stem| word.folded.starts_with(stem));
            if is_own && rest.next().is_none_or(|object| is_in(PROPOSAL, object) || is_action(object)) {
                let negated = all[first..at].iter().any(|word| is_in(NEGATIONS, word));
                sides[usize::from(is_in(AGAINST, word) != negated)] = true;
            }
        }
        sides
    }

    /// Whether it has a word of opposition at all, to whatever.
    pub fn objects(text: &str) -> bool {
        words(text).iter().any(|word| is_in("oppose opposed object disagree reject", word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_position_on_the_proposal_itself_counts() {
        let cues = Cues::new("The High Street should close to cars");
        for (text, sides) in [
            ("I oppose the closure.", [false, true]),
            ("We do not support this plan", [false, true]),
            ("I am writing to object to the proposed closure", [false, true]),
            ("Strongly agree", [true, false]),
            ("I'm in favour of closing it", [true, false]),
            ("I don't think I can support this", [false, false]),
            ("I agree this is a terrible idea", [false, false]),
            ("I oppose cars", [false, false]),
            ("Some traders oppose the closure", [false, false]),
            ("Support local shops", [false, false]),
        ] {
            assert_eq!(cues.read(text), sides, "{text}");
        }
        assert_eq!(Cues::new("The High Street should not close").read("I oppose the closure"), [false; 2]);
    }
}
