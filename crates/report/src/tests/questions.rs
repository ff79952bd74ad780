//! A survey's report: question by question, with checked counts, sides and a campaign.

use waggle_core::{attributes, ids::ImportId};

use super::*;
use crate::understand::{Attribute, section_of, write};

pub const LETTER: &str =
    "I am Zoë Quist of Mill Lane. Buses never come on time here, and there is nowhere to park my van.";
const QUESTIONS: [&str; 2] = ["Should the street close to cars?", "What else should change?"];
const COPY: &str = "Keep our high street open to every driver";

/// Responses 1 to 30 answer the first question, and 31 to 40 the second. The last 6 of the 30 are a campaign.
fn said(number: i64) -> Said {
    let (text, mut coded) = match number {
        1 => (LETTER.into(), coded(Some(2), Some(21))),
        2..=12 => (
            format!("Shops would lose trade without parking, says trader {number}"),
            coded(Some(1), Some(11)),
        ),
        13..=21 => (
            format!("Buses would run on time in a clear street, says rider {number}"),
            coded(Some(2), Some(21)),
        ),
        22..=24 => ("Nothing".into(), Coded { points: Vec::new(), ..coded(None, None) }),
        25..=30 => (COPY.into(), Coded { campaign: Some(id(25)), ..coded(Some(1), Some(11)) }),
        _ => (format!("Parking should cost less on Sundays, says shopper {number}"), coded(Some(1), None)),
    };
    coded.points.iter_mut().for_each(|point| point.copied = text == COPY);
    if number == 1 {
        let point = |words: &str, theme| {
            let start = LETTER.find(words).unwrap();
            let span = Some(start..start + words.len());
            Point { span, theme: Some(theme), subtheme: Some(theme * 10 + 1), typicality: 1.0, copied: false }
        };
        coded.points =
            vec![point("Buses never come on time here", 2), point("there is nowhere to park my van.", 1)];
        (coded.themes, coded.subthemes) = (vec![2, 1], vec![21, 11]);
    }
    let question = Some(QUESTIONS[usize::from(number > 30)].into());
    Said { id: id(number), number, text, question, coded, ..facts("", &[("", [0; 3])]).responses.remove(0) }
}

pub fn survey() -> Facts {
    let plain = facts("", &[]);
    let analysis = |more: serde_json::Value| {
        let mut analysis = json!(plain.analysis);
        analysis.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        serde_json::from_value::<Analysis>(analysis).unwrap()
    };
    let estimate =
        |share: f64, reach: f64| json!({ "share": share, "low": share - reach, "high": share + reach });
    let reason =
        |id, name, stance| json!([{ "id": id, "name": name, "size": 0, "stance": stance, "quotes": [] }]);
    let first = analysis(json!({
        "responseCount": 30, "noComment": 3, "campaigns": [{ "responseId": id(25), "text": COPY, "size": 6 }],
        "positions": { "statement": "The street should close to cars", "stated": { "for": 0, "against": 0, "mixed": 0, "unclear": 0 },
            "reasons": [{ "id": 11, "stance": "against", "size": 18 }, { "id": 21, "stance": "for", "size": 10 }] },
        "themes": [
            { "id": 1, "name": "Parking", "color": 0, "size": 18, "withoutCampaigns": 12, "quotes": [],
              "estimate": estimate(0.7, 0.1), "subthemes": reason(11, "Lost trade (against)", "against") },
            { "id": 2, "name": "Buses", "description": "Timetables and delays.", "color": 1, "size": 10, "withoutCampaigns": 10,
              "quotes": [], "estimate": estimate(0.3, 0.1), "subthemes": reason(21, "Punctual buses (for)", "for") },
        ],
    }));
    let parking = json!([{ "id": 1, "name": "Parking", "color": 0, "size": 10, "withoutCampaigns": 10, "quotes": [], "subthemes": [] }]);
    let checks =
        json!({ "checked": 14, "sampled": 12, "matched": 0.714, "checkedTwice": 5, "agreement": 0.8 });
    let responses: Vec<_> = (1..=40).map(said).collect();
    let imports: Vec<ImportId> = vec![id(1).0.into()];
    let wards = |question: Option<&str>| {
        let own = responses.iter().filter(|said| question.is_none() || said.question.as_deref() == question);
        let ward = |said: &Said| Some(["North", "South"][said.number as usize % 2].to_owned());
        let values = attributes::count(own.map(|said| (ward(said), said.number, said.coded.themes.clone())));
        let section = question.map(|question| section_of(Some(question)));
        Attribute { name: "Ward".into(), imports: imports.clone(), section, version: 1, writers: 40, values }
    };
    Facts {
        attributes: vec![wards(None), wards(Some(QUESTIONS[0])), wards(Some(QUESTIONS[1]))],
        questions: vec![
            (Some(QUESTIONS[0].into()), first),
            (Some(QUESTIONS[1].into()), analysis(json!({ "responseCount": 10, "themes": parking }))),
        ],
        analysis: analysis(json!({ "responseCount": 40, "codebook": true, "checks": checks })),
        turnout: Turnout { people: 40, writers: 40, imported: 40, ..Turnout::default() },
        name_sources: Default::default(),
        responses,
        imports,
        ..plain
    }
}

#[test]
fn a_survey_word_for_word() {
    let facts = survey();
    let mut document = write(&facts);
    assert_eq!(dead_links(&document, &texts(&facts)), BTreeSet::new());
    document.keep_quoted_only();
    snapshots::assert_markdown("survey", &document, &texts(&facts));
}

#[test]
fn a_campaign_is_not_repeated_under_its_theme_or_among_the_rest() {
    let facts = survey();
    let text = markdown::write(&write(&facts), &texts(&facts));
    assert_eq!(text.matches(COPY).count(), 2, "once quoted, and once as that quotation's entry");
}

#[test]
fn sides_have_figures_only_once_people_stand_behind_them() {
    let mut facts = survey();
    let text = |facts: &Facts| markdown::write(&write(facts), &texts(facts));
    assert!(text(&facts).contains("no totals are given") && text(&facts).contains("- Lost trade\n"));
    let positions = facts.questions[0].1.positions.as_mut().unwrap();
    let side = |share| Some(waggle_core::coding::Estimate { share, low: share - 0.1, high: share + 0.1 });
    (positions.in_favour, positions.against) = (side(0.3), side(0.6));
    assert!(text(&facts).contains("30% (20% to 40%) are for it and 60% (50% to 70%) are against"));
    assert!(text(&facts).contains("- Lost trade (18)\n"));
}

#[test]
fn a_code_can_be_a_reason_on_both_sides() {
    let mut facts = survey();
    let first = &mut facts.questions[0].1;
    first.themes[0].name = "Parking (cars)".into();
    let positions = first.positions.as_mut().unwrap();
    positions.closed_question = Some("Do you support it?".into());
    let reasons =
        json!([{ "id": 1, "stance": "against", "size": 12 }, { "id": 1, "stance": "for", "size": 6 }]);
    positions.reasons = serde_json::from_value(reasons).unwrap();
    let text = markdown::write(&write(&facts), &texts(&facts)).replace('\\', "");
    assert!(text.find("- Parking (cars) (6)\n").unwrap() < text.find("- Parking (cars) (12)\n").unwrap());
}

#[test]
fn a_question_s_words_go_when_its_import_is_undone() {
    let facts = survey();
    for text in renderings(&write(&facts), &texts(&facts)) {
        assert!(
            text.contains("Question 2") && QUESTIONS.iter().all(|question| !text.contains(question)),
            "{text}"
        );
    }
}
