//! The understand report.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use waggle_core::{analysis::OpinionGroup, attributes};

use super::*;
use crate::{
    document::ids_in,
    line::Use,
    understand::{Attribute, write},
};

/// The numbers of the statements that a section shows.
fn shown_in(facts: &Facts, section: &str) -> Vec<i64> {
    let mut document = write(facts);
    document.sections.retain(|candidate| candidate.id == section);
    ids_in(&document.sections, Use::Quoted).into_iter().map(|id| document.source(id).number).collect()
}

/// From how many people have each value, with one response each.
fn attribute(name: &str, values: &[(&str, usize)]) -> Attribute {
    let values = values.iter().flat_map(|&(value, people)| vec![Some(value.to_owned()); people]);
    let rows: Vec<_> = values.zip(0..).map(|(value, person)| (value, person, vec![1])).collect();
    let (writers, values) = (rows.len() as i64, attributes::count(rows));
    Attribute { name: name.into(), imports: Vec::new(), section: None, version: 1, writers, values }
}

#[test]
fn statements_are_judged_at_the_stated_thresholds() {
    let votes = [
        [4, 0, 0],
        [5, 0, 0],
        [70, 30, 0],
        [69, 0, 31],
        [40, 25, 35],
        [60, 0, 40],
        [61, 0, 39],
        [45, 21, 34],
        [2, 0, 2],
    ];
    let facts = facts("Roads", &votes.map(|votes| ("A view", votes)));
    assert_eq!(shown_in(&facts, "common-ground"), [2, 3]);
    assert_eq!(shown_in(&facts, "divides"), [5, 6]);
}

#[test]
fn a_majority_cannot_outvote_a_group_into_common_ground() {
    let mut facts = facts("Roads", &[("Contested", [80, 0, 20]), ("Shared", [75, 0, 25])]);
    let group = |id, size| OpinionGroup { id, name: format!("Group {id}"), size, representative: Vec::new() };
    facts.analysis.groups = vec![group(0, 80), group(1, 20)];
    facts.responses[0].by_group = vec![(0, counts([79, 0, 1])), (1, counts([1, 0, 19]))];
    facts.responses[1].by_group = vec![(0, counts([60, 0, 20])), (1, counts([15, 0, 5]))];
    assert_eq!((shown_in(&facts, "common-ground"), shown_in(&facts, "divides")), (vec![2], vec![1]));
}

#[test]
fn one_topic_cannot_fill_the_common_ground() {
    let mut facts = facts("Roads", &[("A view", [40, 0, 0]); 12]);
    facts
        .responses
        .iter_mut()
        .for_each(|said| said.coded = coded(Some(1), Some(if said.number < 12 { 2 } else { 3 })));
    assert_eq!(shown_in(&facts, "common-ground"), [1, 2, 12]);
}

#[test]
fn the_summary_gives_each_share_with_its_base() {
    let facts = facts(
        "Roads",
        &[("Mend the road", [41, 5, 12]), ("Close the road", [25, 0, 25]), ("The road is fine", [0, 0, 0])],
    );
    assert_eq!(
        write(&facts).summary(&texts(&facts)),
        "58 people took part, with 3 responses and 108 votes. The largest theme in the 3 responses: ‘Roads’ at 100% (3, unchecked). \
         1 statement is common ground. Of those who voted on it, 41 of 58 (71%) agree: “Mend the road” \
         1 statement divides people. On it, 25 agree and 25 disagree: “Close the road”"
    );
}

#[test]
fn without_votes_the_report_says_so_and_claims_no_agreement() {
    let mut facts = facts("Roads", &[("Mend the road", [0, 0, 0])]);
    facts.turnout = Turnout { people: 1, writers: 1, ..Turnout::default() };
    let html = html::fragment(&write(&facts), &texts(&facts));
    assert!(html.contains("Nobody has voted") && html.contains("This is a small sample"));
    assert!(!html.to_lowercase().contains("common ground") && !html.contains("What to decide next"));
}

#[test]
fn a_value_that_fewer_than_three_people_have_is_not_shown_nor_left_over() {
    let mut facts = facts("Roads", &[("Mend the road", [0, 0, 0])]);
    facts.attributes = vec![attribute("Ward", &[("Harbour", 2), ("North", 9), ("South", 4)])];
    let text = markdown::write(&write(&facts), &texts(&facts));
    assert!(
        text.contains("| North | 9 of 15 (60%) |\n| South, and a few others | 6 of 15 (40%) |"),
        "{text}"
    );
    assert!(!text.contains("Harbour"));
}

#[test]
fn a_closed_question_is_charted_by_itself_and_scales_and_ages_keep_their_order() {
    let mut facts = facts("Roads", &[("Mend the road", [0, 0, 0])]);
    facts.attributes = vec![
        attribute("Age", &[("65+", 9), ("18-24", 5), ("Under 18", 4)]),
        attribute("Do you agree?", &[("Don't know", 9), ("Disagree", 5), ("Strongly agree", 4)]),
    ];
    let text = markdown::write(&write(&facts), &texts(&facts));
    let places =
        ["Under 18", "18-24", "65+", "</a>Closed questions", "Strongly agree", "Disagree", "Don't know"];
    assert!(places.map(|words| text.find(words).unwrap()).is_sorted(), "{text}");
}

#[test]
fn two_versions_never_differ_by_the_value_of_one_or_two_people() {
    let mut facts = facts("Roads", &[("Mend the road", [0, 0, 0])]);
    facts.heading.version = 2;
    facts.earlier_attributes = vec![attribute("Ward", &[("North", 20), ("South", 10)])];
    for (north, shown) in [(19, "20 of 30"), (18, "20 of 30"), (17, "17 of 27")] {
        facts.attributes =
            vec![Attribute { version: 2, ..attribute("ward", &[("North", north), ("South", 10)]) }];
        let html = html::fragment(&write(&facts), &texts(&facts));
        assert!(html.contains(shown) && html.contains("those of version 1") == (north > 17), "{north}");
    }
}

#[test]
fn nor_by_one_person_who_wrote_much_and_not_from_any_earlier_version() {
    let mut facts = facts("Roads", &[("Mend the road", [0, 0, 0])]);
    facts.heading.version = 3;
    let mut first = attribute("Ward", &[("North", 20), ("South", 10)]);
    first.values[0].all.responses = 26;
    let second = Attribute { version: 2, ..attribute("Ward", &[("North", 40), ("South", 10)]) };
    facts.earlier_attributes = vec![second, first];
    facts.attributes = vec![Attribute { version: 3, ..attribute("Ward", &[("North", 19), ("South", 10)]) }];
    let html = html::fragment(&write(&facts), &texts(&facts));
    assert!(html.contains("20 of 30") && html.contains("those of version 1"));
}

#[test]
fn markup_in_any_text_shows_as_text() {
    const MARKUP: &str = "<script>alert(1)</script><img src=x onerror=\"a()\"> [x](javascript:a())";
    let mut facts = facts(MARKUP, &[(MARKUP, [9, 0, 0])]);
    facts.heading =
        Heading { hive: MARKUP.into(), title: MARKUP.into(), description: Some(MARKUP.into()), ..heading() };
    facts.attributes = vec![attribute(MARKUP, &[(MARKUP, 3)])];
    let (document, texts) = (write(&facts), texts(&facts));
    let (page, markdown) =
        (html::page(&document, &texts, Some("/report.css")), markdown::write(&document, &texts));
    for text in [&page, &markdown] {
        assert!(text.contains("&lt;script") && !text.contains("<script") && !text.contains("<img"));
    }
    assert!(page.contains("<rect") && !page.contains(" style=") && !markdown.contains("[x]("));
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(99), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_link_leads_somewhere_and_the_stored_report_holds_no_response(
        votes in prop::collection::vec((prop::array::uniform3(0..9i64), any::<bool>()), 0..40),
    ) {
        let mut facts = facts("Roads", &votes.iter().map(|&(votes, _)| ("Verbatim", votes)).collect::<Vec<_>>());
        facts.responses.iter_mut().zip(&votes).for_each(|(said, &(_, themed))| said.coded = coded(themed.then_some(1), None));
        let document = write(&facts);
        prop_assert_eq!(dead_links(&document, &texts(&facts)), BTreeSet::new());
        prop_assert!(!serde_json::to_string(&document).unwrap().contains("Verbatim"));
    }
}
