//! A closed poll's outcome, by the same count as any vote's.

use waggle_core::{
    ids::ResponseId,
    phrase,
    polls::PollOutcome,
    results::ResultItem,
    rules::{Method, Rules},
    text,
};
use waggle_language::Language;

use super::store::{PollRow, StoredOption};

pub(super) fn of(poll: &PollRow, options: &[StoredOption]) -> PollOutcome {
    let votes = |option: &StoredOption| option.people + option.agents;
    let item = |option: &StoredOption| ResultItem {
        votes: votes(option),
        ..ResultItem::new(option.id.0.into(), String::new())
    };
    let motion = poll.threshold.filter(|_| !poll.allow_multiple).and_then(|_| yes_and_no(options));
    let (method, items) = match motion {
        Some((yes, no)) => (Method::Motion, vec![ResultItem { against: votes(no), ..item(yes) }]),
        None => (Method::Approval, options.iter().map(item).collect()),
    };
    let quorum = poll.quorum.map(|quorum| quorum as u32);
    let rules = Rules { method, quorum, threshold: poll.threshold, ..Rules::default() };
    let results = waggle_count::from_totals(rules, poll.people + poll.agents, items);
    let option = |id: &ResponseId| id.0.into();
    let otherwise = motion.filter(|_| results.stands()).map(|(_, no)| no.id);
    PollOutcome {
        quorum_met: results.quorum_met,
        winner_id: results.winner_ids.first().map(option).or(otherwise),
        tied_ids: results.tied_ids.iter().map(option).collect(),
        motion: motion.is_some(),
    }
}

/// If, in some language, the options are those two and perhaps Abstain.
fn yes_and_no(options: &[StoredOption]) -> Option<(&StoredOption, &StoredOption)> {
    Language::all().find_map(|language| {
        let [yes, no, abstain] = [phrase!("outcome-yes"), phrase!("outcome-no"), phrase!("outcome-abstain")]
            .map(|word| text::fold(&language.say(&word)))
            .map(|word| options.iter().find(|option| text::fold(&option.text) == word));
        yes.zip(no).filter(|_| options.len() == 2 + usize::from(abstain.is_some()))
    })
}
