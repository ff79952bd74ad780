//! A text with one ASCII byte for each of its characters, so that one pattern fits every way of typing a detail.

use waggle_core::text::search_form;

use super::words::is_in;
use crate::text::may_be_english;

pub struct Plain {
    pub text: String,
    pub is_english: bool,
    /// Its nouns all have capitals.
    pub is_german: bool,
}

impl Plain {
    pub fn of(text: &str) -> Self {
        let mut bytes: Vec<u8> = text.chars().map(byte).collect();
        // The letter O, typed for a zero.
        let mut end = bytes.len();
        while let Some(last) = bytes[..end].iter().rposition(|byte| b"oO".contains(byte)) {
            let first = bytes[..last].iter().rposition(|byte| !b"oO".contains(byte)).map_or(0, |at| at + 1);
            let follows_letter = bytes[..first].last().is_some_and(u8::is_ascii_alphabetic);
            if !follows_letter && bytes.get(last + 1).is_some_and(u8::is_ascii_digit) {
                bytes[first..=last].fill(b'0');
            }
            end = first;
        }
        let plain: String = bytes.into_iter().map(char::from).collect();
        // A short text that is mostly a foreign name or address misleads the detector of languages.
        let folded = plain.to_ascii_lowercase();
        let count =
            |list| folded.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| is_in(list, word)).count();
        let (english, german) = (count("english"), count("german"));
        let is_german = german > english;
        Self { text: plain, is_english: !is_german && (english > 0 || may_be_english(text)), is_german }
    }
}

fn byte(letter: char) -> u8 {
    let from = |first: char, base: u8| base + (letter as u32 - first as u32) as u8;
    match letter {
        '\n' | '\r' => b'\n',
        _ if letter.is_whitespace() => b' ',
        _ if letter.is_ascii() => letter as u8,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => b' ',
        '\u{2010}'..='\u{2012}' | '\u{2212}' | '\u{2013}' | '\u{ad}' => b'-',
        '‘' | '’' | 'ʼ' | '´' => b'\'',
        '£' | '€' | '¥' => b'$',
        'º' | '°' => b'o',
        '！'..='～' => from('！', b'!'),
        '٠'..='٩' => from('٠', b'0'),
        '۰'..='۹' => from('۰', b'0'),
        // An accent that was typed apart from its letter.
        '\u{300}'..='\u{36f}' => b'x',
        _ if letter.is_uppercase() || letter.is_lowercase() => {
            let bare = search_form(&letter.to_string())
                .bytes()
                .next()
                .filter(u8::is_ascii_lowercase)
                .unwrap_or(b'x');
            if letter.is_uppercase() { bare.to_ascii_uppercase() } else { bare }
        }
        _ => b'~',
    }
}
