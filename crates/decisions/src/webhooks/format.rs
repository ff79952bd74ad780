//! A notice as the headers and body of each format. People's text stays text in all of them.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;
use waggle_core::{Timestamp, phrase, text, webhooks::WebhookFormat};

use super::Notice;

/// In characters. ntfy turns a message of more than 4,096 bytes into an attachment.
const LONGEST_TEXT: usize = 800;

pub fn render(
    format: WebhookFormat,
    notice: &Notice,
    at: Timestamp,
) -> (Vec<(&'static str, String)>, String) {
    let Notice { event, title, url, urgent, data, .. } = notice;
    let text = text::shortened(&notice.text, LONGEST_TEXT);
    let as_json =
        |body: serde_json::Value| (vec![("content-type", "application/json".into())], body.to_string());
    match format {
        WebhookFormat::Json => as_json(json!({ "type": event, "timestamp": at, "data": data })),
        WebhookFormat::Slack => {
            let open = notice.language.say(&phrase!("webhook-open"));
            let message = format!("*{}*\n{}\n<{url}|{open}>", slack_text(title), slack_text(&text));
            as_json(json!({ "text": message, "unfurl_links": false }))
        }
        WebhookFormat::Ntfy => {
            let headers = vec![
                ("content-type", "text/plain; charset=utf-8".into()),
                ("title", header_text(title)),
                ("click", url.clone()),
                ("priority", if *urgent { "high" } else { "default" }.into()),
            ];
            (headers, format!("{text}\n{url}"))
        }
    }
}

/// Slack reads links and mentions such as `<!channel>` between angle brackets.
fn slack_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Anything but plain ASCII goes as an RFC 2047 word, which ntfy decodes.
fn header_text(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && !text.contains("=?") {
        return text.to_owned();
    }
    format!("=?UTF-8?B?{}?=", BASE64_STANDARD.encode(text))
}
