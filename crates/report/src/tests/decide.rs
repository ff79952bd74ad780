//! The decide report.

use waggle_core::{conversations::Rules, results::ResultItem};

use super::*;
use crate::{decide, understand};

/// Proposals "P1", "P2", … with their votes and voters, after the close.
fn vote(rules: Rules, tallies: &[(i64, i64)]) -> (decide::Facts, Texts) {
    let item = |(number, &(votes, voters)): (i64, &(i64, i64))| ResultItem {
        votes,
        voters,
        credits: votes * 3,
        ..ResultItem::new(id(number), format!("P{number}"))
    };
    let items: Vec<_> = (1..).zip(tallies).map(item).collect();
    let texts = items.iter().map(|item| (item.response_id, item.text.clone())).collect();
    let proposals = (1..=items.len() as i64).map(|number| (id(number), number)).collect();
    let results = waggle_count::from_totals(rules, 6, items);
    (
        decide::Facts {
            heading: heading(),
            proposals,
            results,
            imported: false,
            round: 1,
            closed_at: None,
            electors: Some(8),
        },
        texts,
    )
}

fn summary(rules: Rules, tallies: &[(i64, i64)]) -> String {
    let (facts, texts) = vote(rules, tallies);
    let document = decide::write(&facts);
    assert_eq!(dead_links(&document, &texts), BTreeSet::new());
    document.summary(&texts)
}

#[test]
fn the_outcome_gives_winner_turnout_margin_and_breadth() {
    assert_eq!(
        summary(Rules::default(), &[(12, 6), (17, 2)]),
        "Chosen, with 17 votes from 2 voters: “P2” Turnout: 6 of 8 (75%) of those who could vote. \
         The winner has a margin of 5 votes over the next proposal, which has 12: “P1” \
         The broadest support, from 6 voters against 2 for the first-ranked proposal, went to “P1”"
    );
}

#[test]
fn a_tie_and_a_missed_quorum_are_declared() {
    let tie = summary(Rules::default(), &[(9, 2), (9, 2), (1, 1)]);
    assert!(tie.starts_with("A tie for 1 winning place, at 9 votes each") && !tie.contains("Chosen"));
    let missed = summary(Rules { quorum: Some(7), ..Rules::default() }, &[(9, 2)]);
    assert!(missed.starts_with("Nothing was chosen") && missed.contains("The quorum of 7 was not met."));
}

#[test]
fn the_linked_report_s_findings_are_repeated_and_blanked_like_its_own() {
    let problem = facts("Roads", &[("", [0, 0, 0]), ("", [0, 0, 0]), ("Mend the road", [9, 0, 0])]);
    let (facts, mut texts) = vote(Rules::default(), &[(3, 1)]);
    let mut document = decide::write(&facts);
    decide::add_background(&mut document, &understand::write(&problem), "https://example.org/report");
    assert!(dead_links(&document, &texts).is_empty());
    assert!(html::fragment(&document, &texts).contains("[removed]"));
    texts.insert(id(3), "Mend the road".into());
    assert!(html::fragment(&document, &texts).contains("“Mend the road”"));
}
