//! What one cell holds: a number, a yes or no, words, or a spreadsheet's error.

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

pub fn is_no(text: &str) -> bool {
    ["false", "no", "n", "0"].iter().any(|no| text.eq_ignore_ascii_case(no))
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
