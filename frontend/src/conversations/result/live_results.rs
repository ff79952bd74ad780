//! A vote's results, kept current by the frames that the server pushes.

use leptos::prelude::*;
use waggle_core::conversations::ConversationEvent;
use waggle_core::results::Results;
use waggle_core::tally::TallyEvent;

use crate::api::{self, Load};
use crate::conversations::ConversationContext;
use crate::live::{self, Connection};

/// Ten seconds' worth, for a read that is slow to arrive.
const FRAMES_KEPT: usize = 40;

pub(super) fn load(context: ConversationContext) -> Load<Results> {
    let results = Load::new(move || Some(api::get(context.api("/results"))))
        .follow(context.scope(), move |results, event| apply(context, results, event))
        .after_gaps();
    take_tallies(context, results);
    // A deadline can pass unannounced, and without a socket no passing frame arrives.
    let standing = Memo::new(move |_| {
        (
            context.phase.get(),
            (live::connection() != Connection::Live).then(|| context.conversation.read().voter_count),
        )
    });
    Effect::new(move |seen: Option<()>| standing.with(|_| _ = seen.map(|()| untrack(|| results.reload()))));
    results
}

fn apply(context: ConversationContext, results: Load<Results>, event: ConversationEvent) {
    match event {
        ConversationEvent::Turnout { voter_count, .. }
            if results.with(|shown| shown.items.is_none()) == Some(true) =>
        {
            results.update(|shown| {
                *shown =
                    Results { paper_count: shown.paper_count, ..Results::hidden(shown.rules, voter_count) }
            });
        }
        ConversationEvent::Turnout { .. } if results.with(|_| ()).is_none() => results.reload(),
        // By then a proposal's words and cost are fixed, and only its arguments change.
        ConversationEvent::ResponseUpdated { .. } if context.voting_began.get_untracked() => {}
        ConversationEvent::Turnout { .. }
        | ConversationEvent::Counts { .. }
        | ConversationEvent::AnalysisProgress { .. }
        | ConversationEvent::AnalysisUpdated
        | ConversationEvent::ReportUpdated { .. } => {}
        _ => results.reload(),
    }
}

/// Frames wait here, so that those which overtake a read are taken once it has come.
fn take_tallies(context: ConversationContext, results: Load<Results>) {
    let frames = RwSignal::new(Vec::<TallyEvent>::new());
    let keep = move |frame| {
        let mut frames = frames.write();
        if frames.len() == FRAMES_KEPT {
            frames.remove(0);
        }
        frames.push(frame);
    };
    live::listen(context.scope(), keep, || ());
    Effect::new(move || {
        let frames = frames.read();
        let newest = frames.iter().map(|TallyEvent::Tally { version, .. }| *version).max();
        if results.busy()
            || results.error().is_some()
            || results.with(|shown| shown.tally_version.is_some() && shown.tally_version < newest)
                != Some(true)
        {
            return;
        }
        let mut is_whole = true;
        results.update(|shown| frames.iter().for_each(|frame| is_whole = shown.take(frame)));
        if !is_whole {
            results.reload();
        }
    });
}
