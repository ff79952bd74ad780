//! The server words a refusal for programs too. People get it without the names of fields.

/// `field` is the one at fault, which a form shows the refusal under.
pub fn in_plain_words(refusal: &str, field: Option<&str>, this: &str) -> String {
    // In a language that runs from right to left, the name stands between isolating marks.
    let named = refusal.strip_prefix('`').and_then(|rest| rest.split_once("` "));
    let named = named.filter(|(name, _)| Some(name.trim_matches(['\u{2068}', '\u{2069}'])) == field);
    let refusal = match named.map(|(_, rest)| rest) {
        Some(rest) => [this, rest].join(" "),
        None => refusal.to_owned(),
    };
    // Advice for programs names a parameter and its value, in any language.
    let is_for_programs = |sentence: &&str| {
        sentence
            .split('`')
            .skip(1)
            .step_by(2)
            .any(|code| code.contains('=') && code.starts_with(char::is_lowercase))
            || sentence.contains("send `")
            || sentence.contains("Send `")
    };
    let plain: String = refusal
        .split_inclusive(". ")
        .flat_map(|sentence| sentence.split_inclusive('。'))
        .filter(|sentence| !is_for_programs(sentence))
        .collect();
    if plain.is_empty() { refusal } else { plain.trim_end().to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fields_name_and_advice_for_programs_are_left_out() {
        assert_eq!(
            in_plain_words("`count` takes from 1 to 5000, not 0.", Some("count"), "This"),
            "This takes from 1 to 5000, not 0."
        );
        assert_eq!(
            in_plain_words("It is here. To add it twice, send `again=true`.", None, "This"),
            "It is here."
        );
        assert_eq!(in_plain_words("`\u{2068}count\u{2069}` يقبل", Some("count"), "هذا"), "هذا يقبل");
        assert_eq!(in_plain_words("“Use `x`” is there twice.", None, "This"), "“Use `x`” is there twice.");
    }
}
