//! Entries as Markdown decision records. People's text stays text.

use axum::body::Body;
use futures_util::stream;
use waggle_core::{
    PageQuery, Phrase,
    escalation::TallyItem,
    log::{LogEntry, LogKind, LogRecord, TrailStep},
    phrase,
    rules::Method,
    text,
};
use waggle_language::Language;
use waggle_people::hives::Membership;
use waggle_platform::{App, Error, Result, http::Paging, reader};
use waggle_report::markdown::escape;

pub fn record(app: &App, record: &LogRecord) -> String {
    let LogRecord { entry, trail, successor, supersedes } = record;
    let link = |other: &LogEntry| format!("[{}]({})", escape(&other.question), other.url);
    let status = match successor {
        Some(later) => phrase!("record-superseded", entry = link(later)),
        None => status(record),
    };
    let decided_at = entry.decided_at.to_string();
    let facts = [
        phrase!("record-status", status = status),
        phrase!("record-date", date = decided_at.split('T').next().unwrap_or_default()),
        phrase!("record-kind", kind = entry.kind.label()),
        phrase!("record-address", url = entry.url),
    ];
    let earlier = supersedes.iter().map(|earlier| phrase!("record-supersedes", entry = link(earlier)));
    let facts: Vec<_> =
        facts.into_iter().chain(earlier).map(|fact| format!("- {}", reader::say(fact))).collect();
    let mut blocks = vec![
        format!("# {}", escape(&entry.question)),
        facts.join("\n"),
        format!("## {}", reader::say(phrase!("record-outcome"))),
        format!("**{}**", escape(&entry.outcome)),
        format!("## {}", reader::say(phrase!("record-trail"))),
    ];
    blocks.extend(trail.iter().flat_map(|step| blocks_of(app, step)));
    blocks.join("\n\n") + "\n"
}

/// Only a yes accepts what was asked, and only a no rejects it. Any other outcome speaks for itself.
fn status(LogRecord { entry, trail, .. }: &LogRecord) -> Phrase {
    let is_count = matches!(entry.kind, LogKind::Poll | LogKind::Vote);
    let tally = trail.iter().rev().find_map(|step| step.tally.as_ref()).filter(|_| is_count);
    let bare = |words: &str| text::fold(words).trim_end_matches(['.', '!']).to_owned();
    // An older entry is English for every reader.
    let reads = |phrase: Phrase| {
        [reader::language(), Language::english()]
            .iter()
            .any(|language| bare(&language.say(&phrase)) == bare(&entry.outcome))
    };
    match tally {
        _ if entry.removal.is_some() => phrase!("record-removed"),
        Some(tally) if tally.undecided().is_some() => phrase!("record-undecided"),
        Some(tally) if tally.method == Some(Method::Motion) => match tally.winners().count() {
            0 => phrase!("record-rejected"),
            carried if carried == tally.items.len() => phrase!("record-accepted"),
            _ => phrase!("record-decided"),
        },
        _ if reads(phrase!("outcome-yes")) => phrase!("record-accepted"),
        _ if reads(phrase!("outcome-no")) => phrase!("record-rejected"),
        _ => phrase!("record-decided"),
    }
}

fn blocks_of(app: &App, step: &TrailStep) -> Vec<String> {
    let mut blocks = vec![format!("### {}: {}", reader::say(step.kind.label()), escape(&step.title))];
    let paragraphs =
        step.text.iter().flat_map(|text| text.lines()).map(str::trim).filter(|line| !line.is_empty());
    blocks.extend(paragraphs.map(escape));
    if let Some(tally) = &step.tally {
        let votes = |item: &TallyItem| match item.against {
            Some(against) => {
                reader::say(phrase!("count-for-and-against", votes = item.votes, against = against))
            }
            None => item.votes.to_string(),
        };
        let rows = tally.items.iter().map(|item| format!("\n| {} | {} |", escape(&item.text), votes(item)));
        let is_ranked = tally.method == Some(Method::Ranked);
        let votes = if is_ranked { phrase!("count-first-choices") } else { phrase!("record-votes") };
        let [option, votes] = [phrase!("record-option"), votes].map(reader::say);
        blocks.push(format!("| {option} | {votes} |\n|---|--:|{}", rows.collect::<String>()));
    }
    for quote in &step.quotes {
        let author =
            escape(&quote.author_name.clone().unwrap_or_else(|| reader::say(phrase!("record-anonymous"))));
        let about = quote.about.as_ref().map(|about| format!(", {}", escape(about))).unwrap_or_default();
        blocks.push(format!("> **{author}**{about}: {}", escape(&quote.text)));
    }
    blocks.extend(step.path.as_ref().map(|path| format!("<{}>", app.url(path))));
    blocks
}

/// Every record, the latest first. It is written a page at a time, so a long log takes no more memory than a short.
pub fn whole_log(app: App, member: Membership) -> Body {
    // The body is written after the request has been served.
    let language = reader::asked();
    Body::from_stream(stream::try_unfold(Some(PageQuery::default()), move |next| {
        let (app, member) = (app.clone(), member.clone());
        async move {
            let Some(query) = next else { return Ok::<_, Error>(None) };
            reader::speaking(language, page(&app, &member, query)).await.map(Some)
        }
    }))
}

async fn page(app: &App, reader: &Membership, query: PageQuery) -> Result<(String, Option<PageQuery>)> {
    let page = super::latest(app, reader.hive, &Paging::new(query)?).await?;
    let mut text = String::new();
    for entry in page.items {
        text += &record(app, &super::with_trail(app, reader, entry).await?);
        text.push('\n');
    }
    Ok((text, page.next_cursor.map(|cursor| PageQuery { limit: None, cursor: Some(cursor) })))
}
