//! Whole reports, word for word. After a change that is meant, run them with `UPDATE_EXPECT=1` and read the diff.

use std::path::Path;

use waggle_core::{
    analysis::PersonPoint,
    attributes,
    conversations::{Electorate, Rules},
    responses::Tag,
    results::{ResultItem, Results},
};

use super::*;
use crate::{decide, understand};

/// A sample response, its subtheme, and the agree, pass and disagree of each of two groups.
const SAID: [(&str, u32, [[i64; 3]; 2]); 9] = [
    ("The crossing by the school needs a light", 11, [[30, 2, 2], [20, 2, 2]]),
    ("Children cannot cross safely at eight", 11, [[28, 4, 2], [18, 3, 3]]),
    ("Close the street to cars on Saturdays", 12, [[28, 2, 4], [2, 2, 20]]),
    ("Shops need the parking that is left", 12, [[4, 4, 26], [21, 1, 2]]),
    ("Charge for parking all night", 12, [[2, 2, 30], [1, 1, 22]]),
    ("Plant trees along the south side", 21, [[10, 1, 1], [7, 1, 0]]),
    ("There is no shade in summer", 21, [[1, 0, 0], [1, 1, 0]]),
    ("Benches & tables by the <old> pump", 21, [[0, 0, 0], [0, 0, 0]]),
    ("Bring back the ferry", 0, [[12, 16, 6], [8, 12, 4]]),
];

fn said(number: i64) -> Said {
    let (text, subtheme, [first, second]) = SAID[number as usize - 1];
    Said {
        id: id(number),
        number,
        text: text.into(),
        tag: [Some(Tag::Problem), Some(Tag::Want), None][number as usize % 3],
        question: Some(if number < 6 { "What worries you?" } else { "What would you add?" }.into()),
        counts: counts([0, 1, 2].map(|side| first[side] + second[side])),
        coded: coded((subtheme > 0).then_some(subtheme / 10), (subtheme > 0).then_some(subtheme)),
        by_group: vec![(0, counts(first)), (1, counts(second))],
        small_group_objects: false,
    }
}

/// It has something for every section.
pub fn consultation() -> Facts {
    let quotes = |number| json!([{ "responseId": id(number), "text": "" }]);
    let topic =
        |id, name, size, quoted| json!({ "id": id, "name": name, "size": size, "quotes": quotes(quoted) });
    let group = |group, name, size, number| {
        let Said { id, counts, by_group, .. } = said(number);
        let by_group: Vec<_> =
            by_group.iter().map(|(id, counts)| json!({ "groupId": id, "counts": counts })).collect();
        let typical = json!({
            "responseId": id, "text": "", "counts": counts, "byGroup": by_group, "stance": "agree", "weak": false,
        });
        json!({ "id": group, "name": name, "size": size, "representative": [typical] })
    };
    let analysis = json!({
        "status": "ready", "stale": false, "method": "embedding", "responseCount": 9, "other": 1, "seq": 0,
        "questions": ["What worries you?", "What would you add?"], "attributes": ["Ward"],
        "themes": [
            { "id": 1, "name": "Traffic", "color": 0, "size": 5, "withoutCampaigns": 5, "quotes": quotes(1),
              "subthemes": [topic(12, "Cars and parking", 3, 3), topic(11, "The school crossing", 2, 1)] },
            { "id": 2, "name": "Greenery", "color": 1, "size": 3, "withoutCampaigns": 3, "quotes": quotes(6),
              "subthemes": [topic(21, "Shade", 3, 7)] },
        ],
        "voterCount": 58, "voteCount": 371, "firmness": "tentative", "groupsNote": "The groups are tentative.", "commonGround": [],
        "groups": [group(0, "Group A", 34, 3), group(1, "Group B", 24, 4)],
    });
    let analysis: Analysis = serde_json::from_value(analysis).unwrap();
    let responses: Vec<_> = (1..=9).map(said).collect();
    let ward = |said: &Said| if said.number % 2 == 1 { "North" } else { "South" }.to_owned();
    let rows: Vec<_> =
        responses.iter().map(|said| (Some(ward(said)), said.number, said.coded.themes.clone())).collect();
    let values = attributes::count(rows);
    let place = |(x, y, group)| PersonPoint { x, y, group: Some(group) };
    Facts {
        heading: Heading { description: Some("A sample consultation.".into()), ..heading() },
        responses,
        questions: vec![(None, analysis.clone())],
        analysis,
        places: [(-1.0, 0.5, 0), (-0.5, -0.5, 0), (1.0, 0.25, 1), (0.75, -0.25, 1)].map(place).into(),
        turnout: Turnout {
            people: 1_204,
            writers: 9,
            voters: 58,
            imported: 5,
            hidden: 2,
            pending: 1,
            blank: 3,
            unreadable: 1,
        },
        name_sources: [(1, vec![id(1)]), (2, vec![id(6)])].into(),
        attributes: vec![understand::Attribute {
            name: "Ward".into(),
            imports: Vec::new(),
            section: None,
            version: 1,
            writers: 9,
            values,
        }],
        ..facts("", &[])
    }
}

/// Proposals with their votes and voters. Until the close, the count is hidden.
pub fn vote(rules: Rules, closed: bool, tallies: [(i64, i64); 3]) -> (Document, Texts) {
    let proposals = (101..).zip(["Build a raised crossing", "Plant twenty trees", "Mend the benches"]);
    let texts: Texts = proposals.clone().map(|(number, text)| (id(number), text.into())).collect();
    let item = |((number, text), (votes, voters)): ((i64, &str), _)| ResultItem {
        votes,
        voters,
        credits: votes * 4,
        ..ResultItem::new(id(number), text.into())
    };
    let counted = waggle_count::from_totals(rules, 6, proposals.clone().zip(tallies).map(item).collect());
    let facts = decide::Facts {
        heading: heading(),
        proposals: proposals.map(|(number, _)| (id(number), number - 100)).collect(),
        results: if closed { counted } else { Results::hidden(rules, 6) },
        imported: false,
        round: 1,
        closed_at: closed.then_some(heading().created_at),
        electors: Some(8),
    };
    (decide::write(&facts), texts)
}

fn assert_kept(file: &str, written: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/snapshots").join(file);
    expect_test::expect_file![path].assert_eq(written);
}

pub fn assert_markdown(name: &str, document: &Document, texts: &Texts) {
    assert_kept(&format!("{name}.md"), &markdown::write(document, texts));
}

fn assert_both(name: &str, document: &Document, texts: &Texts) {
    assert_markdown(name, document, texts);
    // A line for each element, so that a diff can be read.
    assert_kept(
        &format!("{name}.html"),
        &html::page(document, texts, Some("/report.css")).replace("><", ">\n<"),
    );
}

#[test]
fn a_consultation_with_every_section() {
    let facts = consultation();
    assert_both("consultation", &understand::write(&facts), &texts(&facts));
}

#[test]
fn a_consultation_without_votes_from_which_a_response_was_removed() {
    let mut facts = facts("Roads", &[("Mend the road", [0, 0, 0]), ("Light the road", [0, 0, 0])]);
    facts.turnout = Turnout { people: 1, writers: 1, ..Turnout::default() };
    let mut texts = texts(&facts);
    texts.remove(&id(1));
    assert_markdown("no-votes", &understand::write(&facts), &texts);
}

#[test]
fn a_vote_that_stands_on_a_consultation() {
    let (mut document, mut quoted) = vote(Rules::default(), true, [(12, 6), (17, 2), (0, 0)]);
    let problem = consultation();
    decide::add_background(&mut document, &understand::write(&problem), "https://example.org/report");
    quoted.extend(texts(&problem));
    assert_both("vote", &document, &quoted);
}

#[test]
fn votes_that_tie_miss_their_quorum_or_are_still_open() {
    let strict =
        Rules { winners: 2, quorum: Some(5), electorate: Electorate::BallotLinks, ..Rules::default() };
    for (name, rules, closed) in [
        ("vote-tied", strict, true),
        ("vote-without-quorum", Rules { quorum: Some(7), ..Rules::default() }, true),
        ("vote-open", Rules::default(), false),
    ] {
        let (document, texts) = vote(rules, closed, [(14, 5), (9, 3), (9, 1)]);
        assert_markdown(name, &document, &texts);
    }
}
