//! Entries as Markdown decision records. People's text stays text.

use axum::body::Body;
use futures_util::stream;
use waggle_core::{
    PageQuery,
    log::{LogEntry, LogKind, LogRecord, TrailStep},
    text,
};
use waggle_people::hives::Membership;
use waggle_platform::{App, Error, Result, http::Paging};
use waggle_report::markdown::escape;

pub fn record(app: &App, record: &LogRecord) -> String {
    let LogRecord { entry, trail, successor, supersedes } = record;
    let link = |other: &LogEntry| format!("[{}]({})", escape(&other.question), other.url);
    let status = successor
        .as_ref()
        .map_or_else(|| status(record).into(), |later| format!("superseded by {}", link(later)));
    let decided_at = entry.decided_at.to_string();
    let mut facts = vec![
        format!("- Status: {status}"),
        format!("- Date: {}", decided_at.split('T').next().unwrap_or_default()),
        format!("- Kind: {}", entry.kind.label()),
        format!("- Record: <{}>", entry.url),
    ];
    facts.extend(supersedes.iter().map(|earlier| format!("- Supersedes: {}", link(earlier))));
    let mut blocks = vec![
        format!("# {}", escape(&entry.question)),
        facts.join("\n"),
        "## Outcome".into(),
        format!("**{}**", escape(&entry.outcome)),
        "## Trail".into(),
    ];
    blocks.extend(trail.iter().flat_map(|step| blocks_of(app, step)));
    blocks.join("\n\n") + "\n"
}

/// Only a yes accepts what was asked, and only a no rejects it. Any other outcome speaks for itself.
fn status(LogRecord { entry, trail, .. }: &LogRecord) -> &'static str {
    let is_count = matches!(entry.kind, LogKind::Poll | LogKind::Vote);
    let tally = trail.last().and_then(|step| step.tally.as_ref()).filter(|_| is_count);
    match text::fold(&entry.outcome).trim_end_matches(['.', '!']) {
        _ if entry.removal.is_some() => "removed",
        _ if tally.is_some_and(|tally| tally.winner().is_err() && tally.outcome() == entry.outcome) => {
            "undecided"
        }
        "yes" => "accepted",
        "no" => "rejected",
        _ => "decided",
    }
}

fn blocks_of(app: &App, step: &TrailStep) -> Vec<String> {
    let mut blocks = vec![format!("### {}: {}", step.kind.label(), escape(&step.title))];
    let paragraphs =
        step.text.iter().flat_map(|text| text.lines()).map(str::trim).filter(|line| !line.is_empty());
    blocks.extend(paragraphs.map(escape));
    if let Some(tally) = &step.tally {
        let rows = tally.items.iter().map(|item| format!("\n| {} | {} |", escape(&item.text), item.votes));
        blocks.push(format!("| Option | Votes |\n|---|--:|{}", rows.collect::<String>()));
    }
    for quote in &step.quotes {
        let author = escape(quote.author_name.as_deref().unwrap_or("Anonymous"));
        let about = quote.about.as_ref().map(|about| format!(", {}", escape(about))).unwrap_or_default();
        blocks.push(format!("> **{author}**{about}: {}", escape(&quote.text)));
    }
    blocks.extend(step.path.as_ref().map(|path| format!("<{}>", app.url(path))));
    blocks
}

/// Every record, the latest first. It is written a page at a time, so a long log takes no more memory than a short.
pub fn whole_log(app: App, reader: Membership) -> Body {
    Body::from_stream(stream::try_unfold(Some(PageQuery::default()), move |next| {
        let (app, reader) = (app.clone(), reader.clone());
        async move {
            let Some(query) = next else { return Ok::<_, Error>(None) };
            page(&app, &reader, query).await.map(Some)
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
