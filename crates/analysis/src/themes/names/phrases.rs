//! Finds the noun phrases that texts share, with no dictionary or tagger.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rayon::prelude::*;

use crate::{
    personal,
    text::{Language, Word, is_unspaced, words},
    themes::{corpus::Corpus, grouping::Grouping},
};

/// Reading more texts, or more of each, does not change which phrases are common.
const SAMPLE: usize = 3_000;
/// But so many of each subtheme are read in any case.
const OF_EACH: usize = 12;
/// Among more texts, a phrase that only one has is not worth keeping.
const FEW: usize = 200;
const WORDS_READ: usize = 120;

/// Words that people use to ask for anything, and that name no subject.
const FILLERS: &str = "needed want wants wanted may might like make makes made \
    making get gets getting got give given go going keep let put take use used using see think believe feel know \
    better good great bad best worse many much less lot lots really even still always never often enough well new one two \
    way ways thing things something anything everyone someone people us etc e g improve improved improving increase \
    increased provide allow allowed help stop able every without within around across instead especially however \
    quicker sooner faster earlier later everything nothing can't although anyone everybody nobody absolutely quite rather please thank thanks yes ok okay cannot could would said told \
    went came took come done else bring try tell true";
/// Verdicts. A heading with one would speak for those who disagree too.
const VERDICTS: &str = "excellent brilliant fantastic amazing wonderful lovely perfect superb outstanding marvellous nice fine \
    happy pleased satisfied helpful friendly polite pleasant efficient professional caring courteous terrible awful horrible \
    poor rude useless ridiculous disgusting stupid wrong unfair important necessary quick prompt fast slow";
/// Nouns that say little by themselves, without a final s.
const VAGUE: &str = "area option issue problem year time day place part idea point number kind type reason system person \
    week town city street opinion \
    jahr jahre jahren ort lösung thema bereich beispiel zeit menschen";
const CHINESE_FILLERS: [&str; 16] = [
    "可以", "沒有", "没有", "因為", "因为", "如果", "所以", "需要", "問題", "问题", "不", "應", "应", "得",
    "一個", "一个",
];
/// Auxiliaries and prepositions. They also begin words, so one is dropped only before a phrase that stands without it.
const CHINESE_LEAD_INS: &str = "會会像要有能可對对為为從从到以比更較较最跟給给向由是將将用";
/// After these a German plural takes an n, which it would not have in a heading.
const BEFORE_DATIVES: &str = "bei mit von zu aus nach in an auf vor den allen";

/// What follows one of these is a verb or an adjective, more often than not.
const BEFORE_VERBS: &str = "to should must can could would will not be is are been we i they you too very so don't was were am \
    can't cannot couldn't didn't extremely really always";

/// And so is what comes before one of these.
const AFTER_VERBS: &str = "a an the them me us him our their my your";

/// The nouns in these are not what a text is about.
const IDIOMS: &str = "spot on, at ease, good job, great job, excellent job, fantastic job, their job, my opinion, all right, \
    just right, no problem, no problems, of course, in fact, at least, my view, my mind, a bit, top notch, first class";

#[derive(Default)]
pub(super) struct Phrase {
    pub nodes: Vec<usize>,
    /// How it is written, and how often as a noun.
    forms: BTreeMap<String, f32>,
    uses: usize,
    /// How many of its uses look like those of a noun.
    nominal: f32,
    /// For Chinese, how often each character extends it to the left (`false`) or right.
    extensions: BTreeMap<(bool, char), usize>,
    words: Vec<String>,
}

/// The phrases of the texts that are in the language of the names.
pub(super) fn of(corpus: &Corpus, grouping: &Grouping) -> Vec<Phrase> {
    let language = corpus.language;
    let fillers: BTreeSet<&str> = FILLERS.split_whitespace().chain(VERDICTS.split_whitespace()).collect();
    let everywhere = everywhere(corpus, grouping);
    let is_content = |word: &Word| {
        !language.is_stop_word(&word.folded)
            && !everywhere.contains(word.folded.trim_end_matches('s'))
            && (!fillers.contains(word.folded.as_str()) || (word.joined && word.text == "New"))
            && word.text.contains(char::is_alphabetic)
    };
    let mut phrases = HashMap::<Vec<String>, Phrase>::new();
    let own = corpus.nodes.iter().enumerate().filter(|&(at, _)| corpus.languages[at] == language);
    let (step, mut read) = (own.clone().count().div_ceil(SAMPLE).max(1), HashMap::new());
    let is_read = |&(at, _): &(usize, _)| {
        let count = read.entry(grouping.subtheme[at]).and_modify(|count| *count += 1).or_insert(1);
        *count <= OF_EACH || at % step == 0
    };
    let sample: Vec<_> = own.filter(is_read).collect();
    for &(at, node) in &sample {
        let text = corpus.locality.remove_from(node.text);
        let mut words = words(&text);
        words.truncate(WORDS_READ);
        let content: Vec<bool> = words.iter().map(is_content).collect();
        let continues = |next: usize| {
            content.get(next) == Some(&true)
                && words[next].joined
                && content[next - 1]
                && words[next].is_unspaced() == words[next - 1].is_unspaced()
        };
        for first in (0..words.len()).filter(|&first| content[first]) {
            let (shortest, longest) = if words[first].is_unspaced() { (2, 6) } else { (1, 3) };
            let lasts = (first..first + longest).take_while(|&last| last == first || continues(last));
            // "Freedom of speech" is one subject.
            let of =
                words.get(first + 1).is_some_and(|word| word.joined && ["of", "de"].contains(&word.text));
            let linked =
                Some(first + 2).filter(|&last| of && content.get(last) == Some(&true) && words[last].joined);
            for last in lasts.skip(shortest - 1).chain(linked) {
                let usage = Use { text: &text, words: &words, first, last, runs_on: continues(last + 1) };
                phrases.entry(usage.key()).or_default().count(at, &usage, language);
            }
        }
    }
    let shared = phrases.into_iter().filter(|(_, phrase)| phrase.nodes.len() > 1 || sample.len() <= FEW);
    let mut phrases: Vec<Phrase> = shared.map(|(words, phrase)| Phrase { words, ..phrase }).collect();
    phrases.retain(|phrase| phrase.is_whole() && !personal::has_details(phrase.form(language)));
    let whole: BTreeSet<Vec<String>> = phrases.iter().map(|phrase| phrase.words.clone()).collect();
    let leads_in = |words: &[String]| {
        words.len() > 2 && CHINESE_LEAD_INS.contains(&*words[0]) && whole.contains(&words[1..])
    };
    // "Geräte" is a heading, and "Geräten" is not.
    let is_declined = |words: &[String]| match words {
        [word] if language.capitalises_nouns() && word.ends_with('n') => {
            whole.contains(&vec![word[..word.len() - 1].to_owned()])
        }
        _ => false,
    };
    phrases.retain(|phrase| !leads_in(&phrase.words) && !is_declined(&phrase.words));
    phrases.sort_unstable_by(|a, b| a.words.cmp(&b.words));
    if language.compounds() {
        count_compounds(
            &mut phrases,
            sample.iter().map(|&(at, node)| (at, node.text.to_lowercase())).collect(),
        );
    }
    phrases
}

/// The words, without a final s, that are common in most themes. They are the question's, and name none of them.
fn everywhere(corpus: &Corpus, grouping: &Grouping) -> BTreeSet<String> {
    let mut read = BTreeMap::<usize, Vec<BTreeSet<String>>>::new();
    for (at, node) in corpus.nodes.iter().enumerate() {
        let Some(texts) = grouping
            .theme_of(at)
            .map(|theme| read.entry(theme).or_default())
            .filter(|texts| texts.len() < OF_EACH)
        else {
            continue;
        };
        let spaced = words(node.text).into_iter().filter(|word| !word.is_unspaced());
        texts.push(spaced.map(|word| word.folded.trim_end_matches('s').to_owned()).collect());
    }
    let mut spread = BTreeMap::<&String, usize>::new();
    for texts in read.values() {
        let is_common = |word: &&String| {
            4 * texts.iter().filter(|text| text.contains(*word)).count() >= texts.len().max(5)
        };
        let common: BTreeSet<&String> = texts.iter().flatten().filter(is_common).collect();
        common.into_iter().for_each(|word| *spread.entry(word).or_default() += 1);
    }
    spread
        .into_iter()
        .filter(|&(_, count)| count >= 3 && 2 * count > read.len())
        .map(|(word, _)| word.clone())
        .collect()
}

/// Counts a word also where it is part of a compound, or has another ending.
fn count_compounds(phrases: &mut [Phrase], texts: Vec<(usize, String)>) {
    phrases.par_iter_mut().filter(|phrase| phrase.words.len() == 1).for_each(|phrase| {
        let stem = phrase.words[0].trim_end_matches(['e', 'n']);
        if stem.len() >= 5 {
            phrase.nodes =
                texts.iter().filter(|(_, text)| text.contains(stem)).map(|&(node, _)| node).collect();
        }
    });
}

/// One occurrence of a phrase: the words from `first` to `last`.
struct Use<'a> {
    text: &'a str,
    words: &'a [Word<'a>],
    first: usize,
    last: usize,
    /// Whether another content word follows.
    runs_on: bool,
}

impl Use<'_> {
    fn key(&self) -> Vec<String> {
        let singular = |word: &Word| word.folded.trim_end_matches("'s").trim_end_matches('s').to_owned();
        self.words[self.first..=self.last].iter().map(singular).collect()
    }

    /// As written, but without a capital that it only has for opening a sentence.
    fn form(&self, language: Language) -> String {
        let (first, last) = (&self.words[self.first], &self.words[self.last]);
        let rest = &self.text[first.end()..last.end()];
        let has_other_capitals = first.text.chars().skip(1).chain(rest.chars()).any(char::is_uppercase);
        let keep = first.joined || has_other_capitals || language.capitalises_nouns();
        format!("{}{rest}", if keep { first.text } else { &first.folded })
    }

    /// How much this looks like the use of a noun, from 0 to 1.
    fn nominal(&self, language: Language) -> f32 {
        let (first, last) = (&self.words[self.first], &self.words[self.last]);
        if language.capitalises_nouns() {
            let capital = last.text.starts_with(char::is_uppercase);
            let is_cue = |word: &Word| BEFORE_DATIVES.split(' ').any(|cue| cue == word.folded);
            let is_dative = ["ln", "rn"].iter().any(|end| last.folded.ends_with(end))
                && self.words[..self.first].last().is_some_and(is_cue);
            return if !capital {
                0.0
            } else if is_dative {
                0.05
            } else if last.joined {
                1.0
            } else {
                0.25
            };
        }
        if first.is_unspaced() {
            let dangling = self.runs_on && (self.last - self.first).is_multiple_of(2);
            return if dangling {
                0.15
            } else if first.text == "有" {
                0.1
            } else {
                1.0
            };
        }
        let before = self
            .first
            .checked_sub(1)
            .filter(|_| first.joined)
            .map(|before| self.words[before].folded.as_str());
        if let Some(cues) = language.before_nouns() {
            let after_cue = before.is_some_and(|before| cues.split(' ').any(|cue| cue == before));
            return if after_cue { 1.0 } else { 0.1 } * if self.runs_on { 0.4 } else { 1.0 };
        }
        let after_verb_cue = before.is_some_and(|before| BEFORE_VERBS.split(' ').any(|cue| cue == before));
        let after = self.words.get(self.last + 1).filter(|next| next.joined).map(|next| next.folded.as_str());
        let before_object = after.is_some_and(|after| AFTER_VERBS.split(' ').any(|cue| cue == after));
        let pairs = [before.zip(Some(&*first.folded)), Some(&*last.folded).zip(after)];
        if IDIOMS.split(", ").any(|idiom| pairs.contains(&idiom.split_once(' '))) {
            return 0.0;
        }
        let odd_ending = language.is_english()
            && ["ly", "ed", "'s", "ous", "ful"].iter().any(|end| last.folded.ends_with(end));
        [
            (after_verb_cue || before_object, 0.05),
            (odd_ending, 0.1),
            (self.runs_on, 0.1),
            (before.is_none(), 0.5),
        ]
        .iter()
        .map(|&(holds, factor)| if holds { factor } else { 1.0 })
        .product()
    }
}

impl Phrase {
    fn count(&mut self, node: usize, usage: &Use, language: Language) {
        if self.nodes.last() != Some(&node) {
            self.nodes.push(node);
        }
        let nominal = usage.nominal(language);
        *self.forms.entry(usage.form(language)).or_default() += nominal;
        self.uses += 1;
        self.nominal += nominal;
        if usage.words[usage.first].is_unspaced() {
            let before = usage.text[..usage.words[usage.first].start].chars().next_back().map(|c| (false, c));
            let after = usage.text[usage.words[usage.last].end()..].chars().next().map(|c| (true, c));
            for extension in before.into_iter().chain(after).filter(|&(_, c)| is_unspaced(c)) {
                *self.extensions.entry(extension).or_default() += 1;
            }
        }
    }

    /// A run of Chinese characters that nearly always continues in one way is part of a longer word.
    fn is_whole(&self) -> bool {
        let text = self.words.concat();
        self.extensions.values().all(|&count| count * 4 < self.uses * 3)
            && !CHINESE_FILLERS.iter().any(|filler| text.contains(filler))
            && (text.len() > 2
                || self.forms.keys().all(|form| form.len() > 1 && *form == form.to_uppercase()))
    }

    /// How sure it is that this names a subject, from 0 to 1.
    pub fn appeal(&self) -> f32 {
        let is_vague = self.words.len() == 1 && VAGUE.split_whitespace().any(|word| word == self.words[0]);
        // Nouns also qualify other nouns, so half of a word's uses are proof enough.
        (2.0 * self.nominal / self.uses as f32).min(1.0) * if is_vague { 0.3 } else { 1.0 }
    }

    /// Whether it has several words, of which a Chinese one has two characters.
    pub fn is_long(&self) -> bool {
        self.words.len() > if self.words[0].starts_with(is_unspaced) { 2 } else { 1 }
    }

    pub fn form(&self, language: Language) -> &str {
        // A final s makes a plural in English, which reads better in a heading, and mostly a genitive in German.
        let with_s = match language {
            Language::ENGLISH => 2.0,
            _ if language.capitalises_nouns() => 0.1,
            _ => 1.0,
        };
        let weight = |(form, uses): (&String, &f32)| uses * if form.ends_with('s') { with_s } else { 1.0 };
        self.forms.iter().max_by(|&a, &b| weight(a).total_cmp(&weight(b))).map_or("", |(form, _)| form)
    }
}
