//! A trail as a timeline, and a count as bars.

use leptos::prelude::*;
use waggle_core::escalation::{Tally, TallyItem};
use waggle_core::log::{TrailKind, TrailQuote, TrailStep};

use crate::logic::words::{count, width};
use crate::ui::{Icon, linked};

pub fn steps(trail: Vec<TrailStep>) -> AnyView {
    view! { <ol class="trail">{trail.into_iter().map(step).collect_view()}</ol> }.into_any()
}

fn step(TrailStep { kind, title, text, quotes, tally: counted, path }: TrailStep) -> AnyView {
    let icon = match kind {
        TrailKind::Asked => Icon::Question,
        TrailKind::Heard => Icon::People,
        TrailKind::Researched => Icon::Document,
        TrailKind::Discussed => Icon::Chat,
        TrailKind::Counted => Icon::Ballot,
        TrailKind::Decided => Icon::Check,
        TrailKind::Removed => Icon::Trash,
    };
    let title = match path {
        Some(path) => view! { <a href=path dir="auto">{title}</a> }.into_any(),
        None => view! { <bdi>{title}</bdi> }.into_any(),
    };
    view! {
        <li>
            <span class="tile">{icon.view()}</span>
            <div class="stack grow">
                <h3><span class="hint">{kind.label()}</span> " " {title}</h3>
                {text.map(|text| view! { <p class="written muted" dir="auto">{linked(&text)}</p> })}
                {counted.as_ref().map(tally)}
                {quotes.into_iter().map(quote).collect_view()}
            </div>
        </li>
    }
    .into_any()
}

fn quote(TrailQuote { author_name, about, text }: TrailQuote) -> AnyView {
    view! {
        <blockquote>
            <p class="hint"><bdi>{author_name.unwrap_or_else(|| "Anonymous".into())}</bdi> {about.map(|about| format!(", {about}"))}</p>
            <p class="written" dir="auto">{text}</p>
        </blockquote>
    }
    .into_any()
}

pub fn tally(tally: &Tally) -> AnyView {
    let (most, winner) =
        (tally.items.first().map_or(0, |first| first.votes), tally.winner().ok().map(|item| item.id));
    let row = |item: &TallyItem| {
        let wins = winner == Some(item.id);
        view! {
            <li class:wins=wins>
                <span class="written">
                    <bdi>{item.text.clone()}</bdi> " " {wins.then(|| view! { <span class="badge good">"Most votes"</span> })}
                </span>
                <span class="number hint">{count(item.votes, "vote")}</span>
                <span class="meter"><i style:width=width(item.votes as usize, most as usize) /></span>
            </li>
        }
    };
    view! { <ul class="tally">{tally.items.iter().map(row).collect_view()}</ul> }.into_any()
}
