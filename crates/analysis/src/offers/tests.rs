//! The heads that judge wording alone, through the admission policy.

use proptest::prelude::*;

use super::*;

const ASK: &str = "maybe we should look into what other co-ops charge";

fn read(message: &str, earlier: &[&str], offer: Option<&str>) -> Reading {
    let scene = Scene {
        message: message.into(),
        earlier: earlier.iter().map(|&text| text.into()).collect(),
        offers: Vec::from_iter(offer.map(|brief| KnownOffer {
            key: "a".into(),
            brief: brief.into(),
            in_view: true,
        })),
        ..Scene::default()
    };
    Classifier::built_in(None).read(&scene).unwrap()
}

fn is_offered(message: &str, earlier: &[&str]) -> bool {
    read(message, earlier, None).is_offered(message)
}

#[test]
fn a_proposal_is_offered_and_its_negation_is_not() {
    assert!(is_offered(ASK, &[]));
    assert!(!is_offered("we don't need to look into that", &[ASK]));
}

#[test]
fn a_pointing_message_needs_an_earlier_one_that_names_its_subject() {
    let (claim, ask) =
        ("I heard that other towns now require a permit for compost bins.", "can someone look into that?");
    assert!(is_offered(ask, &[claim, "thanks!"]));
    assert_eq!(read(ask, &[claim, "thanks!"], None).subject_in, Some(0));
    assert!(!is_offered(ask, &["Morning all"]));
}

#[test]
fn what_is_pointed_at_does_not_answer_itself() {
    assert!(is_offered(
        "can someone look into that?",
        &["I checked: the new law caps deposits at five weeks' rent."]
    ));
}

#[test]
fn another_language_is_not_judged() {
    assert_eq!(read("Wir sollten mehr Research zu den Mieten machen", &[], None).excerpt, "");
}

#[test]
fn a_finding_in_the_chat_answers_the_question() {
    assert!(!is_offered(ASK, &["I checked: other co-ops charge 25 a month, it's on their sites."]));
}

#[test]
fn a_repeat_matches_its_offer_and_an_amendment_changes_it() {
    let judged = |message| read(message, &[ASK], Some(ASK)).judgments;
    let (repeat, amendment) =
        (judged("yes, let's find out what other co-ops charge"), judged("also include their joining fees"));
    assert_eq!([repeat.matched_offer(), amendment.matched_offer()], [Some("a"); 2]);
    assert!(repeat.material_change < 0.8 && amendment.material_change >= 0.8);
    assert_eq!(judged("we should research the law on rooftop beehives").matched_offer(), None);
}

#[test]
fn a_long_message_is_quoted_where_it_asks() {
    let message = format!("{}\n{ASK}", "The meeting went well and everyone enjoyed the cake. ".repeat(40));
    let reading = read(&message, &[], None);
    assert!(reading.excerpt.ends_with(ASK) && reading.excerpt.len() < PASSAGE);
}

#[test]
fn training_gives_the_heads_that_ship() {
    let trained = training::train();
    for (name, shipped) in &heads::BY_WORDING.0 {
        assert!(shipped.iter().zip(trained.0[name]).all(|(a, b)| (a - b).abs() < 0.02), "{name}");
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_excerpt_is_part_of_its_message(message in "(\\PC{0,200}[.?\n] ?){0,6}") {
        prop_assert!(message.contains(&read(&message, &[&message], Some("co-ops")).excerpt));
    }
}
