//! An action's arguments as a person must see them to approve them: whole, and with nothing that hides.

use serde_json::Value;

/// Control characters, and those that take no room or turn the text around, as `\u{202e}`.
pub fn visible(text: &str) -> String {
    let hides = |letter: char| {
        let unseen = matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
            || matches!(letter, '\u{feff}' | '\u{e0000}'..='\u{e0fff}');
        (unseen || letter.is_control() || letter.is_whitespace()) && !matches!(letter, ' ' | '\n' | '\t')
    };
    text.chars()
        .map(|letter| if hides(letter) { letter.escape_unicode().to_string() } else { letter.into() })
        .collect()
}

/// A `command` that is a list of words reads as it would be typed into a shell.
pub fn shown(name: &str, value: &Value) -> String {
    let words: Option<Vec<_>> = value.as_array().and_then(|items| items.iter().map(Value::as_str).collect());
    visible(&match words.filter(|_| name == "command") {
        Some(words) => words.into_iter().map(quoted).collect::<Vec<_>>().join(" "),
        None if *value == "" => "\"\"".into(),
        None => as_typed(value),
    })
}

fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty()
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_./:=@,+%".contains(letter));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// Text as it is, and anything else as JSON.
pub fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| format!("{value:#}"), String::from)
}

/// What was typed in place of `before`. `None` if it had to be JSON, and is not.
pub fn retyped(before: &Value, typed: &str) -> Option<Value> {
    match before {
        // A browser's field turns every line ending into a line feed.
        Value::String(text) if text.replace("\r\n", "\n") == typed => Some(before.clone()),
        Value::String(_) => Some(typed.into()),
        _ => serde_json::from_str(typed).ok(),
    }
}

pub fn is_diff(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("@@ -"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_command_shows_where_each_word_ends() {
        let command = json!(["rm", "-rf", "/tmp/old files", "", "it's"]);
        assert_eq!(shown("command", &command), r"rm -rf '/tmp/old files' '' 'it'\''s'");
    }

    #[test]
    fn nothing_in_an_argument_is_hidden_or_turned_around() {
        assert_eq!(
            shown("target", &json!("live\r\u{202e}gnigats\u{200b}")),
            r"live\u{d}\u{202e}gnigats\u{200b}"
        );
        assert_eq!(shown("note", &json!("Grüße,\n你好")), "Grüße,\n你好");
    }

    #[test]
    fn an_untouched_field_gives_back_the_value_that_it_showed() {
        for value in [json!("1"), json!(1), json!({ "zones": ["a", null] }), json!("a\r\nb")] {
            assert_eq!(retyped(&value, &as_typed(&value).replace('\r', "")), Some(value));
        }
        assert_eq!(retyped(&json!(3), "three"), None);
    }
}
