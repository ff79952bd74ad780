//! A text that goes out as things to tap: its masks, and the words between them.

use waggle_core::publishing::{DetailKind, Mask, pieces, united};

#[derive(Debug, PartialEq)]
pub enum Piece {
    Masked(String, Mask),
    /// With the mask that would cover it.
    Word(String, Mask),
    Between(String),
}

pub fn tappable(text: &str, masks: &[Mask]) -> Vec<Piece> {
    let mut all = Vec::new();
    for (mut at, words, mask) in pieces(text, masks) {
        if let Some(mask) = mask {
            all.push(Piece::Masked(words, mask));
            continue;
        }
        // Chinese has no spaces, so each of its characters is a word.
        let is_spaced =
            |letter: &char| letter.is_alphanumeric() && !matches!(letter, '\u{2e80}'..='\u{9fff}');
        for run in Vec::from_iter(words.chars())
            .chunk_by(|a, b| (is_spaced(a) && is_spaced(b)) || (!a.is_alphanumeric() && !b.is_alphanumeric()))
        {
            let (words, span) = (String::from_iter(run), at..at + run.len());
            at = span.end;
            all.push(match words.starts_with(char::is_alphanumeric) {
                true => Piece::Word(words, Mask::over(span, DetailKind::Other)),
                false => Piece::Between(words),
            });
        }
    }
    all
}

/// With one more, which joins a mask that only a space or a hyphen parts it from, and takes that one's kind.
pub fn with(text: &str, masks: &[Mask], mut new: Mask) -> Vec<Mask> {
    let letters: Vec<char> = text.chars().collect();
    let touch =
        |end: usize, start: usize| matches!(letters.get(end..start), Some([] | [' ' | '-' | '\'' | '’']));
    let mut all = Vec::new();
    for &mask in masks {
        match touch(mask.end, new.start) || touch(new.end, mask.start) {
            true => new = Mask::over(mask.start.min(new.start)..mask.end.max(new.end), mask.kind),
            false => all.push(mask),
        }
    }
    all.push(new);
    united(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_beside_a_mask_becomes_part_of_it() {
        let (text, name) = ("Zoë Quist, 王明", Mask::over(0..3, DetailKind::Name));
        let word = |piece| if let Piece::Word(words, mask) = piece { Some((words, mask)) } else { None };
        let (words, masks): (Vec<_>, Vec<_>) = tappable(text, &[name]).into_iter().filter_map(word).unzip();
        assert_eq!(words, ["Quist", "王", "明"]);
        let all = masks.into_iter().fold(vec![name], |all, new| with(text, &all, new));
        assert_eq!(all, [Mask::over(0..9, DetailKind::Name), Mask::over(11..13, DetailKind::Other)]);
    }
}
