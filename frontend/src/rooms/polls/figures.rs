//! One poll's analytics, and the page of a hive's poll statistics.

use leptos::prelude::*;
use waggle_core::polls::{Poll, PollFigures, PollStats, RoomPollStats, Turnout};

use crate::api::Load;
use crate::hives::HiveContext;
use crate::language;
use crate::language::{share, span};
use crate::ui::{Empty, Icon, PageHeader};

/// The total, which unfolds into the rest.
pub(super) fn analytics(poll: Memo<Poll>) -> AnyView {
    let total = move || {
        let Poll { voter_count, analytics, .. } = &*poll.read();
        t!("polls-count-of-total-voted", count = voter_count, total = analytics.eligible_voters)
    };
    let details = move || {
        let poll = poll.get();
        let figures = figures([
            (t!("polls-participation"), Some(share(poll.analytics.participation_rate))),
            (t!("polls-consensus"), poll.analytics.consensus_score.map(share)),
            (t!("polls-time-to-close"), poll.analytics.time_to_close_seconds.map(span)),
        ]);
        let meaning = t!("polls-consensus-is-share-of");
        view! { {figures} {poll.analytics.consensus_score.map(|_| view! { <p class="hint">{meaning}</p> })} {split(poll)} }
    };
    view! { <details class="poll-analytics"><summary>{total}</summary><div class="poll">{details}</div></details> }.into_any()
}

/// People's votes beside agents'.
fn split(Poll { options, analytics, llms_can_vote, .. }: Poll) -> Option<AnyView> {
    let sides = [analytics.people.filter(|_| llms_can_vote)?, analytics.agents?];
    let row = |(place, name): (usize, String)| {
        let count = |side: &Turnout| side.counts.get(place).map_or(0, |option| option.count).to_string();
        (name.into_any(), sides.iter().map(count).collect())
    };
    Some(table(
        &[t!("polls-option"), t!("polls-people"), t!("common-agents")],
        options.into_iter().map(|option| option.text).enumerate().map(row).collect(),
    ))
}

/// Those that have a value.
fn figures<const N: usize>(figures: [(&'static str, Option<String>); N]) -> AnyView {
    let figure = |(label, value): (&'static str, Option<String>)| {
        Some(view! { <div><dt>{label}</dt><dd>{value?}</dd></div> })
    };
    view! { <dl class="figures">{figures.into_iter().filter_map(figure).collect_view()}</dl> }.into_any()
}

fn table(headings: &[&'static str], rows: Vec<(AnyView, Vec<String>)>) -> AnyView {
    let row = |(name, cells): (AnyView, Vec<String>)| {
        let cells = cells.into_iter().map(|cell| view! { <td class="number">{cell}</td> }).collect_view();
        view! { <tr><th scope="row" dir="auto">{name}</th>{cells}</tr> }
    };
    view! {
        <div class="table-frame" tabindex="0">
            <table class="table">
                <thead><tr>{headings.iter().map(|&heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn headings() -> [&'static str; 4] {
    [t!("polls-polls"), t!("polls-participation"), t!("polls-time-to-close"), t!("polls-made-by-agents")]
}

fn statistics(of: &PollFigures) -> [Option<String>; 4] {
    let by_agents = of.agent_created_share.map(|rate| {
        t!("polls-share-and-count", share = share(rate), part = of.agent_created_count, total = of.poll_count)
    });
    [
        Some(language::number(of.poll_count)),
        of.participation_rate.map(share),
        of.time_to_close_seconds.map(span),
        by_agents,
    ]
}

pub fn statistics_page() -> AnyView {
    let hive = HiveContext::current();
    let room = move |RoomPollStats { room_id, name, figures }| {
        let link = view! { <a href=hive.href(&format!("rooms/{room_id}"))>{name}</a> };
        (link.into_any(), statistics(&figures).map(|figure| figure.unwrap_or_else(|| "–".into())).into())
    };
    let content = move |stats: PollStats| {
        if stats.rooms.is_empty() {
            return view! { <Empty icon=Icon::Chart title=t!("polls-no-polls-yet") text=t!("polls-type-poll-in-room") /> }.into_any();
        }
        let mut values = statistics(&stats.figures).into_iter();
        view! {
            {figures(headings().map(|label| (label, values.next().flatten())))}
            {table(&[&[t!("polls-room")][..], &headings()].concat(), stats.rooms.into_iter().map(room).collect())}
            <p class="hint">{t!("polls-participation-is-mean-over")}</p>
        }
        .into_any()
    };
    view! {
        <div class="page narrow poll-statistics">
            <PageHeader title=t!("common-poll-statistics")><a class="button" href=hive.href("rooms")>{Icon::Back.view()} {t!("common-rooms")}</a></PageHeader>
            {Load::get(hive.api("/poll-stats")).show(content)}
        </div>
    }
    .into_any()
}
