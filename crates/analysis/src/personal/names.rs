//! Tells which words name private people: it marks the words that something speaks for, takes in the rest of each
//! name, and then lets public figures and places go.

use std::{collections::HashSet, ops::Range};

use waggle_core::publishing::{DetailKind, Mask};

use super::{
    plain::Plain,
    words::{Word, is_in, is_ordinary, is_stop_word, words},
};

/// The model's chance from which a word with a capital is a name. A missed name costs more than a needless mask.
const LIKELY: f32 = 0.25;
/// The same for a word that was given its capital, or is not English. The model takes many an odd word for a name.
const SURE: f32 = 0.9;
/// A word of capitals that is no longer than this, among small letters, is taken for an acronym.
const ACRONYM: usize = 4;
/// How many words a name may grow by on each side.
const GROWTH: usize = 3;

pub enum Evidence<'a> {
    Cues,
    Capitals,
    Model {
        /// The place of each word's first character, in order, and the chance that it names a person.
        chances: &'a [(usize, f32)],
        knows: &'a dyn Fn(&str) -> bool,
    },
}

struct Reading<'a> {
    plain: &'a Plain,
    words: Vec<Word<'a>>,
    evidence: &'a Evidence<'a>,
}

pub fn find(plain: &Plain, evidence: &Evidence<'_>) -> Vec<Mask> {
    let reading = Reading { plain, words: words(plain), evidence };
    let words = &reading.words;
    let marked: Vec<_> = (0..words.len()).map(|at| reading.is_marked(at)).collect();
    let (public, private): (Vec<_>, Vec<_>) =
        reading.names(&marked).into_iter().partition(|name| reading.is_public(name));

    // Whoever is named once is the same person further on.
    let spelt = |names: &[Range<usize>]| -> HashSet<&str> {
        names.iter().flat_map(|name| &words[name.clone()]).map(|word| word.folded.as_str()).collect()
    };
    let in_office: Vec<_> = public.iter().filter(|name| reading.holds_office(name)).cloned().collect();
    let known = spelt(&in_office);
    let mut private: Vec<_> = private
        .into_iter()
        .filter(|name| !words[name.clone()].iter().all(|word| known.contains(&*word.folded)))
        .collect();
    let (hidden, spared) = (spelt(&private), public.into_iter().flatten().collect::<HashSet<_>>());
    let is_again = |&at: &usize| {
        let word = &words[at];
        let is_telling = word.at.len() > 2 && !is_stop_word(&word.folded) && !word.is("particles");
        is_telling && hidden.contains(&*word.folded) && !spared.contains(&at) && reading.could_be_name(at)
    };
    private.extend((0..words.len()).filter(is_again).map(|at| at..at + 1));

    let mask = |name: Range<usize>| {
        let first = name.start - usize::from(reading.follows("titles", name.start));
        Mask::over(words[first].at.start..words[name.end - 1].at.end, DetailKind::Name)
    };
    private.into_iter().map(mask).collect()
}

impl Reading<'_> {
    fn chance(&self, at: usize) -> f32 {
        let (Evidence::Model { chances, .. }, span) = (self.evidence, &self.words[at].at) else { return 0.0 };
        let from = chances.partition_point(|&(place, _)| place < span.start);
        chances[from..]
            .iter()
            .take_while(|(place, _)| span.contains(place))
            .map(|&(_, chance)| chance)
            .fold(0.0, f32::max)
    }

    /// Whether only a space, or the full stop of an abbreviation, parts this word from the one before.
    fn is_joined(&self, at: usize) -> bool {
        let Some((before, word)) = at.checked_sub(1).map(|at| &self.words[at]).zip(self.words.get(at)) else {
            return false;
        };
        let is_short = before.is_initial() || before.is("abbreviations");
        matches!(word.gap, " " | "  ") || (is_short && matches!(word.gap, "." | ". "))
    }

    fn follows(&self, list: &str, at: usize) -> bool {
        self.is_joined(at) && self.words[at - 1].is(list)
    }

    /// Whether the words before it are one of a list's phrases, with at most a comma, a bracket or a new line between.
    fn is_announced(&self, list: &str, at: usize) -> bool {
        let phrase = |length| {
            let words = self.words.get(at.checked_sub(length)?..at)?;
            Some(words.iter().map(|word| word.folded.as_str()).collect::<Vec<_>>().join("_"))
        };
        let is_near = self.words[at].gap.trim_matches([' ', ',', '\n', '(', ':', '-']).is_empty();
        is_near && (1..=3).filter_map(phrase).any(|phrase| is_in(list, &phrase))
    }

    /// Whether its capital, or the lack of a dictionary's entry, leaves it open that it is a name.
    fn could_be_name(&self, at: usize) -> bool {
        let word = &self.words[at];
        if word.is_capitalised() {
            return true;
        }
        match self.evidence {
            Evidence::Model { knows, .. } if self.plain.is_english => !is_ordinary(&word.folded, knows),
            _ => word.is("given"),
        }
    }

    fn next(&self, at: usize) -> Option<&Word<'_>> {
        self.words.get(at + 1).filter(|_| self.is_joined(at + 1))
    }

    /// The first of the initials that stand before a word, or else the word.
    fn with_initials(&self, at: usize) -> usize {
        let is_initial = |&back: &usize| self.is_joined(at + 1 - back) && self.words[at - back].is_initial();
        at - (1..=GROWTH.min(at)).take_while(is_initial).count()
    }

    fn is_marked(&self, at: usize) -> bool {
        let word = &self.words[at];
        if word.is("titles")
            || word.is("offices") && !word.is("surnames")
            || is_stop_word(&word.folded) && !word.is("ambiguous")
        {
            return false;
        }
        if self.follows("titles", self.with_initials(at)) && self.is_after_title(at) {
            return true;
        }
        if ["offices", "roles", "ordinary"].iter().any(|list| word.is(list)) {
            return false;
        }
        let is_wary =
            matches!(self.evidence, Evidence::Capitals) && word.is_capitalised() && !word.is("calendar");
        self.is_tagged(at) || self.is_cued(at) || (is_wary && self.stands_out(at))
    }

    /// Whether the model's word for it can be taken.
    fn is_tagged(&self, at: usize) -> bool {
        let (word, chance) = (&self.words[at], self.chance(at));
        let is_paired =
            self.next(at).is_some_and(|next| next.is_capitalised() && self.chance(at + 1) > LIKELY);
        let is_among_capitals = self.next(at).is_some_and(|next| next.is_shouted)
            || self.is_joined(at) && self.words[at - 1].is_shouted;
        let bar = match () {
            () if word.is_initial() => return false,
            () if !self.plain.is_english => {
                let may_be =
                    word.has_capital && !word.opens_sentence() && (is_paired || !self.plain.is_german);
                if may_be { SURE } else { return false }
            }
            () if word.is_shouted && word.at.len() <= ACRONYM && !is_among_capitals => {
                if self.is_announced("addressings", at) { LIKELY } else { return false }
            }
            () if !word.is_capitalised() => SURE,
            () if !word.opens_sentence() || is_paired || self.is_unknown(at) => LIKELY,
            () if word.is("ambiguous") || word.is("surnames") => LIKELY,
            () => return false,
        };
        chance > bar
    }

    /// Whether the word itself, or those around it, give it away.
    fn is_cued(&self, at: usize) -> bool {
        let (word, is_english) = (&self.words[at], self.plain.is_english);
        let is_introduced =
            ["roles", "introductions", "addressings"].iter().any(|list| self.is_announced(list, at));
        let is_proper = word.is_capitalised() && !word.is("calendar") && !word.is_initial();
        let is_active =
            self.is_announced("addressings", at) || self.next(at).is_some_and(|next| next.is("speech"));
        let is_family = self.next(at).is_some_and(|next| next.is("families")) && !word.opens_sentence();
        let is_plural =
            word.has_capital && word.folded.strip_suffix('s').is_some_and(|one| is_in("given", one));
        ((word.is("given") || is_plural && self.follows("articles", at)) && (is_english || word.has_capital))
            || (is_proper && is_active && self.is_unknown(at))
            || (is_introduced
                && is_english
                && self.chance(at) > LIKELY
                && !word.is_initial()
                && !word.is_shouted)
            || (self.is_announced("namings", self.with_initials(at))
                && self.could_be_name(at)
                && !word.is("calendar"))
            || (word.is("ambiguous") && is_proper && (is_introduced || self.is_used_as_name(at)))
            || (word.is("ambiguous")
                && self.follows("roles", at)
                && (word.is_capitalised() || self.next(at).is_some_and(|next| next.is("deeds"))))
            || (is_english && is_proper && !word.is("places") && (self.follows("roles", at) || is_family))
    }

    /// "miss" and "dr" are ordinary words too, so a word in small letters after them must look like a name.
    fn is_after_title(&self, at: usize) -> bool {
        let (title, word) = (&self.words[self.with_initials(at) - 1], &self.words[at]);
        let is_plain_title = ["mr", "mrs", "mx"].contains(&&*title.folded);
        let is_verb = title.folded == "miss" && !title.has_capital && word.has_capital;
        !is_verb && (is_plain_title || self.could_be_name(at) || word.is("surnames"))
    }

    /// For a word such as Grace or Will: it has a capital in mid-sentence, or does what a person does.
    fn is_used_as_name(&self, at: usize) -> bool {
        let next = self.next(at);
        let is_in_heading =
            next.is_some_and(|next| next.has_capital && next.folded != "i") || self.follows("articles", at);
        match self.words[at].opens_sentence() {
            true => next.is_some_and(|next| next.is("deeds")),
            false => self.plain.is_english && !is_in_heading && !self.words[at - 1].has_capital,
        }
    }

    fn stands_out(&self, at: usize) -> bool {
        let word = &self.words[at];
        let next = self.next(at);
        let is_paired = next.is_some_and(|next| next.is_capitalised() && !is_stop_word(&next.folded));
        let is_alone = match word.opens_sentence() {
            true => next.is_some_and(|next| next.is("speech")),
            false => self.plain.is_english,
        };
        let is_place = word.is("places") || next.is_some_and(|next| next.is("places"));
        !word.is_initial() && !is_place && !self.follows("articles", at) && (is_paired || is_alone)
    }

    /// Whether a word belongs to the name that it stands next to.
    fn goes_with(&self, at: usize, name: usize) -> bool {
        let (word, is_before) = (&self.words[at], at < name);
        let is_name_capitalised = self.words[name].is_capitalised();
        if word.is_initial() {
            let has_stop = self.plain.text[word.at.end..].starts_with('.');
            return (word.has_capital || !is_name_capitalised)
                && (has_stop || !["a", "i"].contains(&&*word.folded));
        }
        let is_other = ["titles", "offices", "roles", "ordinary", "after_office", "places"]
            .iter()
            .any(|list| word.is(list));
        if (is_other && !word.is("surnames")) || (is_stop_word(&word.folded) && !word.is("ambiguous")) {
            return false;
        }
        match (word.is_capitalised(), is_before) {
            (true, true) if word.opens_sentence() || !self.plain.is_english => {
                word.is("ambiguous") || self.chance(at) > LIKELY || self.is_unknown(at)
            }
            (true, _) => true,
            (false, _) if is_name_capitalised && !word.is_shouted => self.chance(at) > SURE,
            (false, true) => word.is("ambiguous") && word.folded != "will" || self.chance(at) > LIKELY,
            (false, false) => match self.evidence {
                Evidence::Model { .. } => word.is("surnames") || self.could_be_name(at),
                _ => !word.is("deeds") && !word.is("speech"),
            },
        }
    }

    fn is_unknown(&self, at: usize) -> bool {
        let Evidence::Model { knows, .. } = self.evidence else { return false };
        self.plain.is_english && !is_ordinary(&self.words[at].folded, knows)
    }

    /// The marked words, each run with the rest of its name.
    fn names(&self, marked: &[bool]) -> Vec<Range<usize>> {
        let mut all: Vec<Range<usize>> = Vec::new();
        for at in (0..marked.len()).filter(|&at| marked[at]) {
            let mut name = at..at + 1;
            for _ in 0..GROWTH {
                name.start -= usize::from(self.is_joined(name.start) && self.goes_with(name.start - 1, at));
                let is_particle = |&at: &usize| self.is_joined(at) && self.words[at].is("particles");
                let next = name.end + (name.end..name.end + 2).take_while(is_particle).count();
                if self.is_joined(next) && self.goes_with(next, at) {
                    name.end = next + 1;
                }
            }
            while name.len() < GROWTH && self.follows("particles", name.start) && self.plain.is_english {
                name.start -= 1;
            }
            match all
                .last_mut()
                .filter(|last| name.start < last.end || name.start == last.end && self.is_joined(last.end))
            {
                Some(last) => last.end = last.end.max(name.end),
                None => all.push(name),
            }
        }
        all
    }

    fn holds_office(&self, name: &Range<usize>) -> bool {
        let first = name.start - usize::from(self.follows("titles", name.start));
        let after = self.words.get(name.end).filter(|word| matches!(word.gap, " " | ", " | " ("));
        let opens_with_office = name.len() > 1 && first == name.start && self.words[first].is("offices");
        opens_with_office
            || self.follows("offices", first)
            || after.is_some_and(|word| word.is("after_office") && word.has_capital)
    }

    fn is_public(&self, name: &Range<usize>) -> bool {
        let words = &self.words[name.clone()];
        if self.holds_office(name) {
            return true;
        }
        let spelt = words.iter().map(|word| word.folded.as_str()).collect::<Vec<_>>().join("_");
        let is_introduced = self.follows("titles", name.start) || self.is_announced("roles", name.start);
        let is_signed = name.end == self.words.len()
            && ["addressings", "namings"].iter().any(|list| self.is_announced(list, name.start));
        let is_famous = is_in("famous", &spelt) && (words.len() > 1 || !is_introduced);
        let (last, next) = (name.end - 1, self.words.get(name.end).filter(|_| self.is_joined(name.end)));
        let is_place = next.is_some_and(|next| {
            next.is("places")
                && (next.has_capital
                    || !self.words[last].has_capital
                    || next.is("streets")
                    || words.len() > 1)
        });
        // Victoria Park is a place and Ian Hall is not, which only the model can tell.
        let ends_as_place = words.len() > 1
            && self.words[last].is("places")
            && matches!(self.evidence, Evidence::Model { .. })
            && self.chance(last) < LIKELY;
        is_famous || (!is_introduced && !is_signed && (is_place || ends_as_place))
    }
}
