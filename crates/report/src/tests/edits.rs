//! A facilitator's edits and masks.

use waggle_core::publishing::{DetailKind, Mask, OutlineTheme, ReportEdit};

use super::{
    questions::{LETTER, survey},
    *,
};
use crate::{Edits, understand::write};

fn buses(facts: &Facts) -> OutlineTheme {
    let outline = write(facts).outline(&facts.edits, &texts(facts));
    outline
        .sections
        .into_iter()
        .flat_map(|section| section.themes)
        .find(|theme| theme.name == "Buses")
        .unwrap()
}

fn change(facts: &mut Facts, edit: ReportEdit) -> bool {
    let outline = write(facts).outline(&facts.edits, &texts(facts));
    facts.edits.change(edit, &outline).is_ok()
}

fn edited(facts: &Facts) -> Document {
    let mut document = write(facts);
    document.edit(&facts.edits);
    document.keep_quoted_only();
    document
}

#[test]
fn a_swapped_quote_leaves_with_its_entry_and_the_choice_outlasts_a_new_ranking() {
    let mut facts = survey();
    let theme = buses(&facts);
    let swap = |quote, with| ReportEdit::Swap {
        theme: theme.id.clone(),
        quote: Some(id(quote)),
        with: Some(id(with)),
    };
    assert!(!change(&mut facts, swap(14, 2)), "another theme's response is refused");
    assert!(change(&mut facts, swap(14, 21)));
    facts.responses.extend(
        (41..60)
            .map(|number| {
                let mut said = Said {
                    id: id(number),
                    number,
                    text: format!("A far more typical word on buses, {number}"),
                    ..facts.responses[12].clone()
                };
                said.coded.points[0].typicality = 0.5;
                said
            })
            .collect::<Vec<_>>(),
    );
    assert_eq!(
        Vec::from_iter(buses(&facts).quotes.iter().map(|quote| quote.response_id)),
        [1, 13, 21].map(id)
    );
    let text = markdown::write(&edited(&facts), &texts(&facts));
    assert!(
        text.matches("rider 21").count() == 2
            && !text.contains("rider 14")
            && text.contains("chose some of the quotations")
    );
}

#[test]
fn whichever_section_is_left_out_no_link_dies_and_the_method_says_so() {
    for mut facts in [survey(), snapshots::consultation()] {
        for section in write(&facts).sections {
            facts.edits = Edits::default();
            assert_eq!(
                change(&mut facts, ReportEdit::LeaveOut { section: section.id.clone() }),
                section.id != "method"
            );
            let (document, texts) = (edited(&facts), texts(&facts));
            assert_eq!(dead_links(&document, &texts), BTreeSet::new(), "{}", section.id);
            let says_so = markdown::write(&document, &texts)
                .contains(&format!("left out of this version: ‘{}’", section.title));
            assert_eq!(says_so, section.id != "method");
        }
    }
}

#[test]
fn an_answer_stays_text_and_is_kept_when_its_theme_goes() {
    let mut facts = survey();
    let answer =
        ReportEdit::Answer { theme: buses(&facts).id, text: "We <b>will</b> act.\n\nIn May.".into() };
    assert!(change(&mut facts, answer));
    let html = html::fragment(&edited(&facts), &texts(&facts));
    assert!(html.contains("We &lt;b&gt;will&lt;/b&gt; act.</p>") && html.contains(">In May.</p>"));
    facts.questions[0].1.themes.pop();
    assert!(!html::fragment(&edited(&facts), &texts(&facts)).contains("In May"));
    assert!(write(&facts).outline(&facts.edits, &texts(&facts)).stray_answers[0].answer.ends_with("In May."));
}

#[test]
fn a_quoted_point_keeps_its_place_under_masks_and_takes_in_one_that_it_cuts() {
    let facts = survey();
    let (mut document, mut texts) = (edited(&facts), texts(&facts));
    let masks = [Mask::over(5..14, DetailKind::Name), Mask::over(23..34, DetailKind::Other)];
    let label = [Mask::over(0..5, DetailKind::Postcode)];
    assert!(document.outgoing(&texts).iter().any(|outgoing| outgoing.text == "Timetables and delays."));
    document.mask(&mut texts, |text| match text {
        LETTER => &masks,
        "North" | "Buses" => &label,
        _ => &[],
    });
    let text = markdown::write(&document, &texts).replace('\\', "");
    assert!(
        text.contains("“…[masked] never come on time here…”")
            && text.contains("“…there is nowhere to park my van.”"),
        "{text}"
    );
    assert!(["Quist", "North", "‘Buses’"].iter().all(|gone| !text.contains(gone)), "{text}");
    assert!(text.contains("| [postcode] (15) |") && !texts.contains_key(&id(21)));
}
