//! A trail as a timeline, and a count as bars.

use leptos::prelude::*;
use waggle_core::escalation::{Tally, TallyItem};
use waggle_core::log::{TrailKind, TrailQuote, TrailStep};
use waggle_core::phrase;
use waggle_core::rules::Method;

use crate::language;
use crate::logic::meter;
use crate::ui::{Icon, linked};

pub fn steps(trail: Vec<TrailStep>) -> AnyView {
    view! { <ol class="trail">{trail.into_iter().map(step).collect_view()}</ol> }.into_any()
}

fn step(TrailStep { kind, title, text, quotes, tally: counted, path }: TrailStep) -> AnyView {
    let (icon, label) = match kind {
        TrailKind::Asked => (Icon::Question, t!("log-asked")),
        TrailKind::Heard => (Icon::People, t!("log-heard")),
        TrailKind::Researched => (Icon::Document, t!("log-researched")),
        TrailKind::Discussed => (Icon::Chat, t!("log-discussed")),
        TrailKind::Counted => (Icon::Ballot, t!("log-counted")),
        TrailKind::Decided => (Icon::Check, t!("log-decided")),
        TrailKind::Ran => (Icon::Agent, t!("action-ran")),
        TrailKind::Removed => (Icon::Trash, t!("log-removed")),
    };
    let title = match path {
        Some(path) => view! { <a href=path dir="auto">{title}</a> }.into_any(),
        None => view! { <bdi>{title}</bdi> }.into_any(),
    };
    view! {
        <li>
            <span class="tile">{icon.view()}</span>
            <div class="stack grow">
                <h3><span class="hint">{label}</span> " " {title}</h3>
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
            <p class="hint"><bdi>{author_name.unwrap_or_else(|| t!("common-anonymous").into())}</bdi> {about.map(|about| format!(", {about}"))}</p>
            <p class="written" dir="auto">{text}</p>
        </blockquote>
    }
    .into_any()
}

pub fn tally(tally: &Tally) -> AnyView {
    let most = tally.items.iter().map(|item| item.votes).max().unwrap_or(0);
    let row = |item: &TallyItem| {
        let (wins, count) = (item.wins, item.votes);
        let votes = match (item.against, tally.method) {
            (Some(against), _) => {
                language::say(&phrase!("count-for-and-against", votes = count, against = against))
            }
            (_, Some(Method::Ranked)) => {
                t!("result-labelled", label = language::say(&phrase!("count-first-choices")), count)
            }
            _ => t!("count-votes", count),
        };
        let badge = if item.against.is_some() {
            language::say(&phrase!("count-carried"))
        } else {
            t!("result-wins").to_owned()
        };
        view! {
            <li class:wins=wins>
                <span class="written">
                    <bdi>{item.text.clone()}</bdi> " " {wins.then(|| view! { <span class="badge good">{badge}</span> })}
                </span>
                <span class="number hint">{votes}</span>
                <span class="meter"><i style:width=meter::width(item.votes as usize, most as usize) /></span>
            </li>
        }
    };
    view! { <ul class="tally">{tally.items.iter().map(row).collect_view()}</ul> }.into_any()
}
