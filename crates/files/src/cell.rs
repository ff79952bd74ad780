//! What one cell holds: a number, a yes or no, words, nothing, or a spreadsheet's error.

/// What survey tools and statistics programs write for a question that was passed over. "None" and "No" are answers.
const PLACEHOLDERS: &str = "na|n/a|n.a|n\\a|nan|null|-99|blank|empty|missing|skipped|unanswered|no answer|no response|\
    no data|not answered|not provided|not specified|not applicable|not displayed|no answer given|no answer provided|\
    k.a|k. a|keine angabe|keine antwort|nicht beantwortet|sans réponse|non renseigné|sin respuesta|ns/nc|\
    sem resposta|nessuna risposta|n.v.t|geen antwoord|brak odpowiedzi|heb ateb|нет ответа|未回答|無回答";
/// Placeholders in one letter case, and words in this one: "Na" is the Welsh for no.
const WORDS: [&str; 2] = ["Na", "Nan"];

/// A number as spreadsheets and accountants write it: `-1`, `−1`, `(1)`, `1-`, `1.0`, `1,0` or `1e3`.
pub fn number(text: &str) -> Option<f64> {
    let text = text.trim();
    if let Ok(whole) = text.parse::<i64>() {
        return Some(whole as f64);
    }
    if text.len() > 40 {
        return None;
    }
    let negated = text
        .strip_prefix(['−', '–'])
        .or_else(|| text.strip_suffix('-'))
        .or_else(|| text.strip_prefix('(')?.strip_suffix(')'));
    let value: f64 = negated.unwrap_or(text).replacen(',', ".", 1).parse().ok()?;
    value.is_finite().then_some(if negated.is_some() { -value } else { value })
}

pub fn whole(text: &str) -> Option<i64> {
    number(text).filter(|value| value.fract() == 0.0).map(|value| value as i64)
}

/// An id, written the same way whether a spreadsheet made it `12` or `12.0`.
pub fn id(text: &str) -> &str {
    text.strip_suffix(".0").unwrap_or(text)
}

/// As programs write it, and spreadsheets in several languages.
pub fn is_yes(text: &str) -> bool {
    let words = ["true", "t", "yes", "y", "wahr", "vrai", "verdadero"];
    whole(text) == Some(1) || words.iter().any(|yes| text.eq_ignore_ascii_case(yes))
}

pub fn is_no(text: &str) -> bool {
    ["false", "no", "n", "0"].iter().any(|no| text.eq_ignore_ascii_case(no))
}

/// Empty, only dashes or dots, or a placeholder such as `NA` or `(Not Answered)`.
pub fn is_blank(text: &str) -> bool {
    if text.len() > 30 || WORDS.contains(&text.trim_end_matches('.')) {
        return false;
    }
    let bare = text.trim_matches(['(', ')', '[', ']', '<', '>', '.']).to_lowercase();
    bare.chars().all(|c| matches!(c, '-' | '–' | '—' | '−' | '_' | '/' | '.' | '…' | ' '))
        || PLACEHOLDERS.split('|').any(|placeholder| placeholder == bare)
}

/// What stands in the place of a number that somebody would not give.
pub fn declines(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(40)].to_lowercase();
    is_blank(text)
        || ["prefer not", "rather not", "don't know", "not sure"].iter().any(|words| start.contains(words))
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// A number, date, time, code or address: something that nobody wrote as a header or as an opinion.
pub fn is_data(text: &str) -> bool {
    let digits = text.chars().filter(char::is_ascii_digit).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let address = !text.contains(' ') && (text.contains('@') || text.contains("://"));
    address || (digits > 0 && letters == 0) || (digits >= 4 && digits * 2 >= letters)
}

/// Chinese, Japanese and Thai are written without spaces, so two of their characters count as a word.
pub fn words(text: &str) -> usize {
    let unspaced =
        text.chars().filter(|c| matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{9fff}')).count();
    text.split_whitespace().count().max(unspaced / 2)
}

/// What Excel leaves of a text that it took for a formula.
pub fn is_error(text: &str) -> bool {
    matches!(text, "#NAME?" | "#VALUE!" | "#REF!" | "#DIV/0!" | "#N/A" | "#NUM!" | "#NULL!" | "#ERROR!")
}
