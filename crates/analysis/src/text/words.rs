//! Splits text into words. In scripts that are written without spaces, each character is one.

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    pub folded: String,
    /// The byte at which it starts.
    pub start: usize,
    /// Whether nothing but a space or a hyphen stands between it and the word before.
    pub joined: bool,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_unspaced(&self) -> bool {
        self.text.starts_with(is_unspaced)
    }
}

/// Thai and Lao, Khmer, Japanese kana, and Han characters.
pub(crate) fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e01}'..='\u{eff}' | '\u{1780}'..='\u{17d3}' | '\u{3041}'..='\u{30fa}' | 'ー')
        || matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// Letters and digits, with the accents and Indic vowel signs that combine with them.
fn is_inside_word(letter: char) -> bool {
    let combines = matches!(letter, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{963}' | '\u{966}'..='\u{dff}');
    (letter.is_alphanumeric() || combines) && !is_unspaced(letter)
}

pub(crate) fn words(text: &str) -> Vec<Word<'_>> {
    let mut words: Vec<Word> = Vec::new();
    let mut end = 0;
    for (start, letter) in text.char_indices() {
        if start < end || !(is_inside_word(letter) || is_unspaced(letter)) {
            continue;
        }
        let joined = !words.is_empty() && matches!(&text[end..start], "" | " " | "-" | "'" | "’");
        end = start + if is_unspaced(letter) { letter.len_utf8() } else { word_length(&text[start..]) };
        let text = &text[start..end];
        words.push(Word { text, folded: text.to_lowercase().replace('’', "'"), start, joined });
    }
    words
}

/// French and Italian words that lose their vowel to the next: "l'école".
const ELIDED: [&str; 14] =
    ["l", "d", "qu", "j", "n", "s", "c", "m", "t", "un", "dell", "all", "nell", "sull"];

/// An apostrophe between two letters belongs to the word, unless it ends an elided one.
fn word_length(text: &str) -> usize {
    let belongs = |at: usize, letter: char| {
        is_inside_word(letter)
            || (matches!(letter, '\'' | '’')
                && text[at + letter.len_utf8()..].starts_with(is_inside_word)
                && !ELIDED.iter().any(|word| text[..at].eq_ignore_ascii_case(word)))
    };
    text.char_indices().find(|&(at, letter)| !belongs(at, letter)).map_or(text.len(), |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_is_split_by_character_and_latin_by_word() {
        let found = words("Don’t ban UberX計程車, ok");
        let folded: Vec<_> = found.iter().map(|word| word.folded.as_str()).collect();
        assert_eq!(folded, ["don't", "ban", "uberx", "計", "程", "車", "ok"]);
        assert!(found[3].joined && !found[6].joined);
    }

    #[test]
    fn an_elided_article_is_a_word_of_its_own() {
        assert_eq!(words("L’école").iter().map(|word| word.text).collect::<Vec<_>>(), ["L", "école"]);
    }
}
