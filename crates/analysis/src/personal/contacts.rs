//! Emails, phone numbers and ids, however they are typed.

use std::sync::LazyLock;

use waggle_core::publishing::{
    DetailKind::{Email, Id, Phone},
    Mask,
};

use super::{
    patterns::{Found, IS, Parts, Rule, Rules},
    words::{is_in, is_stop_word},
};

#[rustfmt::skip]
const PARTS: Parts = &[
    ("<local>", r"\b[\w%+&='-]+((<dot>| ?[(\[]?(?i:underscore|dash|hyphen)[)\]]? )[\w-]+)*"),
    ("<at>", r"(?i:\s*[(\[{<*] ?(at|a|@) ?[)\]}>*]\s*|\s+at(-sign| sign| symbol)?\s+|\s*@\s*| ?[_-]at[_-] ?|\.at\.| (arobase|arroba|chiocciola|malpa|apenstaartje) |(?-i:AT))"),
    ("<dot>", r"(?i:\s*[(\[{<*] ?(dot|\.|punkt|point) ?[)\]}>*]\s*|,?\s+(dot|punkt|point|punto|kropka|full stop|period)\s+| ?[_-]dot[_-] ?|(?-i:DOT)| \. ?|\.)"),
    ("<digit>", r"(?i:zero|oh|o|nought|one|two|three|four|five|six|seven|eight|nine|double|triple|treble|hundred|\d{1,6})"),
    IS,
];

#[rustfmt::skip]
const RULES: &[Rule] = &[
    (Email, r"[\w.+'-]+[#$~*][\w-]+(\.[\w-]+)*\.(com|uk|org|net)\b", |_| true),
    (Email, r"(\x22[\w .]+\x22|([\w.-]+\.\n)?[\w.%+&='-]*\w)@([A-Za-z][\w-]*|[\w-]+\.[A-Za-z]+)([.,][\w-]+)*((\.\s| )(com|co[. ]+uk|org|net|uk)\b)*", |_| true),
    (Email, r"<local><at>([\w-]+ )??([\w-]+<dot>)+[A-Za-z]{2,7}\b( uk\b)?", is_spelt_email),
    (Email, r"<local><at>(?i:(g ?mail|googlemail|hotmail|yahoo|outlook|icloud|btinternet|aol|gmx|protonmail)\b( (com|co uk)\b)?)", |_| true),
    (Email, r"<local><at>[\w-]+\.? (?i:com|co\.? uk|org)\b", |found| !is_stop_word(&found.words().next().unwrap_or_default())),
    (Id, r"\B@[A-Za-z][\w.]+\w|(?i:\b(https?://)?(www\.)?(facebook|instagram|twitter|x|tiktok|linkedin)\.com/[\w./@-]*\w)", |_| true),
    // A National Insurance number, a number plate, an IBAN and a Social Security number.
    (Id, r"(?i)\b[a-z]{2} ?\d\d ?\d\d ?\d\d ?[a-d]\b", |found| !is_stop_word(&found.text[..2].to_lowercase()) || found.is_shouted()),
    (Id, r"\b[A-Z]{2}\d\d ?[A-Z]{3}\b|\b[A-Z]{2}\d\d( [A-Z\d]{4}){3,7}( \d{1,3})?\b|\b\d{3}-\d\d-\d{4}\b", |_| true),
    (Id, r"\b([A-Z]{1,4} )?[A-Za-z\d]+([/-][A-Za-z\d]+)*\b", is_code),
    (
        Id,
        concat!(
            r"(?i:\b(ref|reference|id|account|acct|licen[cs]e|passport|badge|permit|policy|case|claim|ticket|pcn|reg|registration|plate",
            r"|member|membership|nhs|chi|mrn|ssn|sin|patient|hospital|customer|tenancy|student|employee|staff|payroll|card|insurance",
            r"|incident|booking|sort))<is>(?<it>([A-Z]{1,4}[ -])?[A-Za-z/-]*\d[A-Za-z\d/-]*([ .]\d{2,}[A-Z]?\b| [A-Z]{1,3}\b)*)",
        ),
        |found| found.digits() >= 2 && found.text.len() > 4 && !found.is_quantity() && !found.is_dates(),
    ),
    (Id, r"(?i)\b(reg|registration|plate)<is>(?<it>[a-z]{2}\d\d ?[a-z]{3})\b", |_| true),
    (Id, r"(?i)\b(dob|d\.o\.b|date of birth|born( on)?)<is>(?<it>\d\d?(st|nd|rd|th)?[ ./-]\w+[ ./-]\d{2,4})\b", |_| true),
    (Phone, r"(\+ ?|\(\+?)?\d+((\)[ -]?| ?\(| - |  |[ ./-])\d+)*( ?(?i:ext\.?|extension|x) ?\d{1,5})?", is_phone),
    (Phone, r"(\b0|\+)\d{2,5}((\s*[\n,_]\s*|\. )\d{3,7}( \d{3,4})?){1,2}\b", |found| found.digits() >= 10),
    (
        Phone,
        r"(?i)\b(tel|telephone|phone|mobile|mob|cell|ring|call|text|ext|extension)( me| us| him| her)?( on| at)?<is>(?<it>\d[\d -]{2,}\d)\b",
        |found| found.digits() > 3 && !found.is_quantity() && !found.is_helpline(),
    ),
    (Phone, r"\b(<digit>[ ,-]{1,3}){4,}<digit>\b", is_spelt_phone),
];

pub fn find(text: &str) -> Vec<Mask> {
    static COMPILED: LazyLock<Rules> = LazyLock::new(|| Rules::new(PARTS, RULES));
    let mut masks = COMPILED.find(text);
    // An email that is spelt out may have spaces in its first part.
    for mask in masks.iter_mut().filter(|mask| mask.kind == Email && text[mask.start..mask.end].contains(' '))
    {
        for _ in 0..3 {
            let Some(before) = text[..mask.start].strip_suffix(' ') else { break };
            let word =
                before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default().to_lowercase();
            let is_initial = word.len() == 1 && word != "a";
            if word.is_empty() || (is_stop_word(&word) && !is_initial) || is_in("mailing", &word) {
                break;
            }
            mask.start -= word.len() + 1;
        }
    }
    masks
}

fn is_phone(found: &Found<'_>) -> bool {
    let is_decimal = found.numbers().len() == 2 && found.text.contains('.') && found.numbers()[0].len() < 3;
    found.digits() >= 7 && !found.is_quantity() && !found.is_dates() && !is_decimal && !found.is_helpline()
}

fn is_spelt_phone(found: &Found<'_>) -> bool {
    let spelt =
        found.text.split([' ', ',', '-']).filter(|word| word.starts_with(char::is_alphabetic)).count();
    spelt >= 2 && spelt + found.digits() >= 7
}

/// Not "have a look at example.org", "at some point soon", or two sentences with no space between.
fn is_spelt_email(found: &Found<'_>) -> bool {
    let text = found.text.to_lowercase();
    let ending = text.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    let has_domain = is_in("domains", ending.rsplit("dot").next().unwrap_or(ending));
    let Some((name, host)) = text.split_once(" at ") else {
        return has_domain || text.contains(['@', '(', '[']);
    };
    let is_site = host.starts_with("www.") || is_in("browsing", name);
    let is_sentence = host.split_once(' ').is_some_and(|(first, _)| is_stop_word(first))
        || is_stop_word(ending) && !has_domain;
    let is_handle = name.contains(|c: char| !c.is_alphabetic()) && !name.contains('\'');
    host.contains(" dot ") || ((has_domain || is_handle) && !is_site && !is_sentence)
}

/// Letters with many digits, or a long number that is no amount.
fn is_code(found: &Found<'_>) -> bool {
    let has_letter = found.text.bytes().any(|byte| byte.is_ascii_alphabetic());
    let is_worded = found.text.split(['-', '/', ' ']).any(|part| is_in("calendar", &part.to_lowercase()));
    let is_times = found.text.to_lowercase().contains("am-") || found.text.to_lowercase().ends_with("pm");
    let is_after_acronym = found.text.contains(' ');
    match has_letter {
        true if is_after_acronym => {
            found.digits() >= 6
                && !found.is_quantity()
                && !["TEL", "CALL", "RING", "ON", "MOB"].iter().any(|cue| found.text.starts_with(cue))
        }
        true => found.digits() >= 5 && !found.is_quantity() && !is_worded && !is_times,
        false => {
            found.text.len() == 6
                && found.digits() == 6
                && !found.is_quantity()
                && !found.before.ends_with('.')
        }
    }
}
