//! Finds the short sentence or clause that best puts what a cluster's texts have in common.

use super::{Candidate, capitalised};
use crate::{
    text::{Terms, is_unspaced, words},
    themes::corpus::Corpus,
};

/// How many of the most typical texts are read for a statement, and for the cluster's terms.
const READ: usize = 15;
const SUMMED: usize = 300;

/// In columns, of which a Chinese character takes two and says as much as three.
const COMFORTABLE: usize = 50;
const LONGEST: usize = 85;

/// Openings that only say that an opinion follows.
#[rustfmt::skip]
const LEAD_INS: [&str; 29] = [
    "i think that ", "i think ", "i believe that ", "i believe ", "i feel that ", "i feel like ", "i feel ",
    "in my opinion", "and ", "but ", "also ", "so ", "please ", "ich finde", "ich denke", "und ",
    "我覺得", "我觉得", "我認為", "我认为",
    "je pense que ", "je trouve que ", "à mon avis", "creo que ", "pienso que ", "en mi opinión", "uważam, że ",
    "moim zdaniem", "أعتقد أن ",
];

/// After these, what went before can stand by itself.
const BREAKS: [&str; 18] = [
    ", ",
    " - ",
    " – ",
    " — ",
    " (",
    "，",
    " because ",
    " so that ",
    " since ",
    " which ",
    " but ",
    " in order to ",
    " such as ",
    " as it ",
    "، ",
    " parce que ",
    " porque ",
    " oherwydd ",
];

/// Those that are too long to be told by their length.
const ABBREVIATIONS: [&str; 7] = [" bzw", " bspw", " evtl", " ggf", " inkl", " incl", " approx"];

/// A sentence that opens with one of these leans on the one before.
#[rustfmt::skip]
const LEANING: [&str; 24] =
    [
    "it", "it's", "this", "that", "they", "these", "those", "if", "when", "in", "with", "as", "while", "since",
    "because", "although", "or", "why", "dies", "wenn", "weil", "oder", "nicht", "bei",
];

/// The best first. `members` are nodes with their typicality, the most typical first.
pub(super) fn of(corpus: &Corpus, members: &[(usize, f32)]) -> Vec<Candidate> {
    let own: Vec<_> =
        members.iter().copied().filter(|&(node, _)| corpus.languages[node] == corpus.language).collect();
    let members = if own.is_empty() { members } else { &own };
    let shared = Terms::sum(members.iter().take(SUMMED).map(|&(node, _)| &corpus.terms[node]));
    let mut scored = Vec::new();
    for &(node, typicality) in members.iter().take(READ) {
        for (text, wholeness) in pieces(corpus.nodes[node].text) {
            let words = words(&text);
            let brevity = (COMFORTABLE as f32 / length(&text).max(COMFORTABLE) as f32).sqrt();
            let substance = (length(&text) as f32 / 22.0).min(1.0);
            let standing = if words.first().is_some_and(|word| LEANING.contains(&word.folded.as_str())) {
                0.6
            } else {
                1.0
            };
            let fit = (0.05 + corpus.vocabulary.read(&corpus.locality.remove_from(&text)).cosine(&shared))
                * (0.2 + typicality.max(0.0));
            scored.push((fit * wholeness * brevity * substance * standing, text, node));
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(READ).map(|(_, text, node)| Candidate { text, sources: vec![node] }).collect()
}

/// The parts of a text that could be a name, each with how well it is likely to stand alone.
fn pieces(text: &str) -> Vec<(String, f32)> {
    let mut pieces = Vec::new();
    for (nth, sentence) in
        sentences(text).into_iter().map(tidy).filter(|sentence| !sentence.is_empty()).take(6).enumerate()
    {
        let weight = if nth == 0 { 1.0 } else { 0.8 };
        let clauses =
            BREAKS.iter().filter_map(|mark| sentence.find(mark)).map(|end| (tidy(&sentence[..end]), 0.75));
        for (piece, wholeness) in
            [(sentence.clone(), 1.0)].into_iter().chain(clauses).filter(|(piece, _)| !piece.is_empty())
        {
            let (piece, cut) =
                if length(&piece) <= LONGEST { (piece, 1.0) } else { (shortened(&piece), 0.5) };
            let open = if piece.matches('(').count() == piece.matches(')').count() { 1.0 } else { 0.3 };
            pieces.push((capitalised(&piece), weight * wholeness * cut * open));
        }
    }
    pieces
}

/// A full stop ends a sentence only before a space and after a word too long to be an abbreviation.
fn sentences(text: &str) -> Vec<&str> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (at, mark) in text.char_indices() {
        let after = at + mark.len_utf8();
        let ends = match mark {
            '\n' | '。' | '！' | '？' | '；' => true,
            '!' | '?' | ';' | '؟' | '؛' => text[after..].starts_with(' '),
            '.' => {
                text[after..].starts_with(' ')
                    && text[..at].chars().rev().take_while(|c| c.is_alphanumeric()).take(3).count() == 3
                    && !ABBREVIATIONS.iter().any(|short| text[..at].ends_with(short))
            }
            _ => false,
        };
        if ends {
            sentences.push(&text[start..after]);
            start = after;
        }
    }
    sentences.push(&text[start..]);
    sentences
}

/// One line, without its lead-in, label, bullet or closing mark. A question keeps its mark.
fn tidy(sentence: &str) -> String {
    let line = sentence.split(|c: char| c.is_whitespace() || c.is_control()).filter(|part| !part.is_empty());
    let line = line.collect::<Vec<_>>().join(" ");
    let opens_with =
        |lead: &&&str| line.get(..lead.len()).is_some_and(|start| start.eq_ignore_ascii_case(lead));
    let rest = &line[LEAD_INS.iter().find(opens_with).map_or(0, |lead| lead.len())..];
    let labelled =
        rest.split_once(": ").filter(|(label, point)| !label.contains(' ') && point.split(' ').count() > 3);
    labelled
        .map_or(rest, |(_, point)| point)
        .trim_start_matches(|c| " ,，:：-–•*=+@".contains(c))
        .trim_end_matches(|c| " .,;:!。，；！".contains(c))
        .to_owned()
}

fn width(letter: char) -> usize {
    if is_unspaced(letter) { 3 } else { 1 }
}

fn length(text: &str) -> usize {
    text.chars().map(width).sum()
}

fn shortened(text: &str) -> String {
    let mut used = 0;
    let fits = |&letter: &char| {
        used += width(letter);
        used < LONGEST - 10
    };
    let start: String = text.chars().take_while(fits).collect();
    let whole_words =
        start.rsplit_once(' ').map(|(words, _)| words).filter(|words| words.len() * 2 > start.len());
    format!("{}…", whole_words.unwrap_or(&start).trim_end_matches([',', '，']))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_point_is_offered_without_its_lead_in_and_its_reason() {
        let found = pieces("I think buses should run later because shifts end at ten. Thanks!");
        assert!(found.iter().any(|(text, _)| text == "Buses should run later"), "{found:?}");
        assert_eq!(pieces("我覺得計程車太貴。")[0].0, "計程車太貴");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn every_piece_is_one_short_line(text in "(\\PC|[ .,\n，計]){0,300}") {
            for (piece, _) in pieces(&text) {
                prop_assert!((1..=90).contains(&piece.chars().count()) && !piece.contains('\n'));
            }
        }
    }
}
