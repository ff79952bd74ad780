//! The rules of themes, on made-up texts and vectors whose true subjects are known.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::RngExt;
use uuid::Uuid;
use waggle_core::{ids::ResponseId, text::fold};

use super::*;
use crate::{
    coding::{Book, Coding, Guesses},
    vectors::pack,
};

const SUBJECTS: [&str; 4] = ["bus service", "school meals", "river pollution", "street lighting"];

pub(crate) fn id(number: usize) -> ResponseId {
    Uuid::from_u128(number as u128).into()
}

/// A vector near the axis of its subject.
fn vector(seed: usize, subject: usize, noise: f32) -> Vec<u8> {
    let mut random = crate::random(seed as u64);
    let mut vector: Vec<f32> = (0..96).map(|_| random.random_range(-noise..noise)).collect();
    vector[subject] += 1.0;
    pack(&vector)
}

/// Responses `0..`, of which the nth is about subject `subjects[n]`.
pub(crate) fn about(subjects: &[usize]) -> Vec<Response> {
    let response = |(number, &subject): (usize, &usize)| {
        let subject_name = SUBJECTS.get(subject).map_or(format!("x{subject}y matters"), |&name| name.into());
        let vectors = vec![vector(number, subject, 0.15)];
        Response { vectors, ..Response::new(id(number), format!("{number} on the {subject_name}"), None) }
    };
    subjects.iter().enumerate().map(response).collect()
}

pub(crate) fn next(responses: &[Response], previous: &Found) -> Found {
    indexed(responses, previous).0
}

fn indexed(responses: &[Response], previous: &Found) -> (Found, Index) {
    let model = responses.iter().any(|response| !response.vectors.is_empty()).then_some("");
    previous.next(&Input { responses, model, embedder: None, statement: "", language: None }, false)
}

fn run(subjects: &[usize], previous: &Found) -> Found {
    next(&about(subjects), previous)
}

fn by_words(texts: &[impl AsRef<str>]) -> Found {
    let response = |(number, text): (usize, &str)| Response::new(id(number), text.into(), None);
    next(&Vec::from_iter(texts.iter().map(AsRef::as_ref).enumerate().map(response)), &Found::default())
}

fn only(found: &Found) -> &Themes {
    &found.sections[0].themes
}

type Counts = (ThemeId, String, [usize; 3]);

/// Each theme's id, name, size, size without campaigns and number of quotes, and how many have none or no comment.
fn outline(found: &Found) -> (Vec<Counts>, [usize; 2]) {
    let coding = Coding::new(found, &Book::default(), &Guesses::default());
    let outline = coding.outline(&Book::default(), coding.responses.keys().copied(), |_| true);
    let themes = outline.themes.iter().map(|theme| {
        (theme.id, theme.label.name.text.clone(), [theme.size, theme.without_campaigns, theme.typical.len()])
    });
    (themes.collect(), [outline.other, outline.no_comment])
}

pub(crate) fn in_turn(subjects: usize, count: usize) -> Vec<usize> {
    (0..count).map(|number| number % subjects).collect()
}

fn subtheme_of(result: &Found, number: usize) -> Option<ThemeId> {
    result.places_of(id(number))[0].subtheme
}

pub(crate) fn theme_of(result: &Found, number: usize) -> ThemeId {
    result
        .themes()
        .find_map(|themes| themes.parents().get(&subtheme_of(result, number).unwrap()).copied())
        .unwrap()
}

fn name_of(result: &Found, number: usize) -> &str {
    &result.names().find(|&(id, _)| id == theme_of(result, number)).unwrap().1.text
}

#[test]
fn each_subject_becomes_a_theme_named_after_it() {
    for count in [8, 120] {
        let result = run(&in_turn(4, count), &Found::default());
        assert_eq!(only(&result).themes.len(), 4);
        assert!((0..count).all(|number| fold(name_of(&result, number)) == SUBJECTS[number % 4]));
    }
}

#[test]
fn forty_subjects_are_forty_themes() {
    assert_eq!(only(&run(&in_turn(40, 800), &Found::default())).themes.len(), 40);
}

#[test]
fn a_response_about_something_else_is_other() {
    let result = run(&[in_turn(3, 90), vec![7]].concat(), &Found::default());
    assert_eq!((subtheme_of(&result, 90), outline(&result).1), (None, [1, 0]));
}

#[test]
fn names_and_colours_stay_with_their_themes_when_sizes_swap() {
    let subjects = [vec![0; 30], vec![1; 20]].concat();
    let before = run(&subjects, &Found::default());
    let after = run(&[subjects, vec![1; 60]].concat(), &before);
    let identity = |result: &Found, rank: usize| {
        let (id, name, _) = outline(result).0.remove(rank);
        (id, name, only(result).themes.iter().find(|theme| theme.id == id).unwrap().color)
    };
    assert_eq!([identity(&before, 0), identity(&before, 1)], [identity(&after, 1), identity(&after, 0)]);
}

#[test]
fn one_more_response_joins_its_like_and_moves_nothing_else() {
    let before = run(&in_turn(4, 200), &Found::default());
    let after = run(&in_turn(4, 201), &before);
    assert_eq!(theme_of(&after, 200), theme_of(&after, 0));
    assert!(
        only(&before)
            .places
            .iter()
            .zip(&only(&after).places)
            .all(|(a, b)| (a.subtheme, a.spot) == (b.subtheme, b.spot))
    );
}

#[test]
fn a_subject_that_arrives_one_response_at_a_time_gets_its_own_theme() {
    let mut subjects = in_turn(3, 150);
    let mut result = run(&subjects, &Found::default());
    for _ in 0..20 {
        subjects.push(3);
        result = run(&subjects, &result);
    }
    assert_eq!(name_of(&result, 169), "Street lighting");
    assert!((150..170).all(|number| theme_of(&result, number) == theme_of(&result, 169)));
}

#[test]
fn the_nearest_point_on_the_map_has_the_same_subject() {
    let result = run(&in_turn(4, 200), &Found::default());
    let distance = |a: usize, b: usize| {
        let (a, b) = (only(&result).places[a].spot, only(&result).places[b].spot);
        (a[0] - b[0]).hypot(a[1] - b[1])
    };
    let nearest =
        |a: usize| (0..200).filter(|&b| b != a).min_by(|&b, &c| distance(a, b).total_cmp(&distance(a, c)));
    assert!((0..200).all(|number| nearest(number).unwrap() % 4 == number % 4));
}

#[test]
fn the_order_of_arrival_changes_no_theme() {
    let mut responses = about(&in_turn(7, 150));
    let forwards = next(&responses, &Found::default());
    responses.reverse();
    assert_eq!(next(&responses, &Found::default()), forwards);
}

#[test]
fn a_letter_counts_under_each_of_its_subjects() {
    let mut responses = about(&in_turn(3, 30));
    let letter =
        "The bus service is too rare for us. The school meals are never warm. The river pollution smells.";
    let vectors = (0..3).map(|subject| vector(99 + subject, subject, 0.15)).collect();
    responses.push(Response { vectors, ..Response::new(id(30), letter.into(), None) });
    let (themes, rest) = outline(&next(&responses, &Found::default()));
    assert_eq!((Vec::from_iter(themes.iter().map(|theme| theme.2[0])), rest), (vec![11; 3], [0, 0]));
}

#[test]
fn each_question_has_its_own_themes_unless_they_are_pooled() {
    let mut responses = about(&in_turn(2, 40));
    responses
        .iter_mut()
        .enumerate()
        .for_each(|(at, response)| response.question = Some(format!("Q{}", at / 20)));
    let apart = next(&responses, &Found::default());
    assert_ne!(theme_of(&apart, 0), theme_of(&apart, 20));
    let (pooled, _) = apart.next(
        &Input { responses: &responses, model: Some(""), embedder: None, statement: "", language: None },
        true,
    );
    assert_eq!(theme_of(&pooled, 0), theme_of(&pooled, 20));
}

#[test]
fn saying_nothing_is_never_a_theme() {
    let result =
        by_words(&[["Nothing", "No.", "see above"].repeat(10), vec!["More buses", "Later buses"]].concat());
    assert_eq!((outline(&result).0.len(), outline(&result).1), (1, [0, 30]));
}

#[test]
fn opposite_sides_never_share_a_subtheme() {
    let mut responses = about(&in_turn(2, 80));
    for (at, response) in responses.iter_mut().enumerate() {
        let stance = [Stance::For, Stance::Against, Stance::Against, Stance::Unclear][at / 2 % 4];
        (response.stance, response.lean, response.stated) = (Some(stance), crate::stance::lean(stance), true);
    }
    let result = next(&responses, &Found::default());
    for subtheme in only(&result).themes.iter().flat_map(|theme| &theme.subthemes) {
        let members = (0..80).filter(|&at| subtheme_of(&result, at) == Some(subtheme.id));
        let sides: BTreeSet<_> =
            members.filter_map(|at| responses[at].stance).chain(subtheme.stance).collect();
        assert!(!(sides.contains(&Stance::For) && sides.contains(&Stance::Against)));
    }
    assert_eq!(theme_of(&result, 0), theme_of(&result, 2));
}

#[test]
fn a_campaign_is_quoted_once_and_what_a_sender_adds_is_still_a_point() {
    let copy = |number: usize| {
        let own = if number < 3 { " My daughter finds the playground swings broken." } else { "" };
        format!(
            "As resident number {number} I ask you to save our library, since reading rooms and books matter to this town.{own}"
        )
    };
    let others = ["The playground swings squeak", "Mend the playground swings"].map(String::from);
    let result = by_words(&Vec::from_iter((0..60).map(copy).chain(others)));
    assert_eq!(Vec::from_iter(only(&result).campaigns.iter().map(Vec::len)), [60]);
    assert_eq!(Vec::from_iter(outline(&result).0.into_iter().map(|theme| theme.2)), [[60, 0, 1], [5, 5, 3]]);
}

#[test]
fn a_name_leaves_with_the_response_that_it_was_taken_from() {
    let found = run(&in_turn(2, 20), &Found::default());
    let (mut result, theme) = (only(&found).clone(), theme_of(&found, 0));
    let name = result.name(theme).unwrap().clone();
    result.retain(|id| !name.sources.contains(id));
    assert_eq!(result.name(theme).unwrap().author, Author::Nobody);
    assert!(result.names().all(|(_, other)| other.text != name.text));
}

#[test]
fn chinese_is_sorted_and_named_without_a_model() {
    let result = by_words(&[
        "計程車太貴",
        "學校的午餐不好吃",
        "晚上叫不到計程車",
        "午餐要有蔬菜",
        "計程車司機很親切",
        "午餐份量太少",
    ]);
    assert_eq!([0, 2, 4].map(|number| name_of(&result, number)), ["計程車"; 3]);
    assert!([1, 3, 5].iter().all(|&number| name_of(&result, number).contains("午餐")));
}

/// Three subjects, each in English, English, German and Spanish by turns. Meaning tells them apart only faintly.
fn mixed(language: Option<Language>, previous: &Found) -> Found {
    const SAID: [[&str; 3]; 3] = [
        [
            "The bus service should be better",
            "The school meals should be better",
            "The street lighting should be better",
        ],
        [
            "Der Bus muss für uns besser werden",
            "Das Essen muss für uns besser werden",
            "Das Licht muss für uns besser werden",
        ],
        [
            "Los autobuses son muy malos aquí",
            "Las comidas son muy malas aquí",
            "Las farolas son muy malas aquí",
        ],
    ];
    let response = |number: usize| {
        let text = format!("{} {number}", SAID[[0, 0, 1, 2][number / 3 % 4]][number % 3]);
        Response { vectors: vec![vector(number, number % 3, 0.2)], ..Response::new(id(number), text, None) }
    };
    let responses: Vec<_> = (0..72).map(response).collect();
    previous
        .next(
            &Input { responses: &responses, model: Some(""), embedder: None, statement: "", language },
            false,
        )
        .0
}

#[test]
fn in_three_languages_themes_follow_the_subjects_and_are_named_in_the_main_one() {
    let result = mixed(None, &Found::default());
    let names = ["Bus service", "School meals", "Street lighting"];
    assert!(
        (0..72).all(|number| name_of(&result, number) == names[number % 3]),
        "{:?}",
        only(&result).themes
    );
}

#[test]
fn names_follow_the_language_that_is_chosen_if_anyone_writes_in_it() {
    let english = mixed(None, &Found::default());
    assert!(name_of(&mixed(Language::from_tag("de-AT"), &english), 1).contains("Essen"));
    assert_eq!(name_of(&mixed(Language::from_tag("fr"), &english), 1), "School meals");
}

#[test]
fn names_are_chosen_again_under_another_model() {
    let mut before = mixed(None, &Found::default());
    before.sections[0].themes.themes.iter_mut().for_each(|theme| theme.name.text.push_str(" (old)"));
    assert_eq!(name_of(&mixed(None, &before), 1), "School meals (old)");
    before.sections[0].themes.model = None;
    assert_eq!(name_of(&mixed(None, &before), 1), "School meals");
}

#[test]
fn copies_of_one_text_are_one_theme_with_one_quote() {
    let result = by_words(&["Fix the bridge"; 30]);
    assert_eq!(Vec::from_iter(outline(&result).0.into_iter().map(|theme| theme.2)), [[30, 30, 1]]);
}

#[test]
fn a_shortlist_reaches_every_subtheme_before_it_repeats_one() {
    let result = run(&in_turn(20, 400), &Found::default());
    let (book, all) = (Book::default(), (0..400).map(id));
    let listed = Coding::new(&result, &book, &Guesses::default()).outline(&book, all, |_| true).shortlist(20);
    let listed: BTreeSet<_> = listed.into_iter().map(|id| result.places_of(id)[0].subtheme).collect();
    assert_eq!(listed.len(), 20);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_texts_all_get_a_place_under_unique_names(texts in prop::collection::vec("(bus|Other|車|é|\\PC|[ .,]){1,12}", 3..40)) {
        let result = by_words(&texts);
        let (themes, [other, no_comment]) = outline(&result);
        prop_assert_eq!(themes.iter().map(|theme| theme.2[0]).sum::<usize>() + other + no_comment, texts.len());
        prop_assert!(only(&result).places.iter().all(|place| place.spot.iter().all(|part| part.is_finite())));
        let names: BTreeSet<_> = themes.iter().map(|theme| fold(&theme.1)).collect();
        prop_assert_eq!(names.len(), themes.len());
    }
}

#[test]
fn newcomers_are_fitted_in_where_a_whole_run_puts_them() {
    let mut all = about(&[in_turn(4, 604), vec![50]].concat());
    all.push(Response { id: id(605), ..all[7].clone() });
    all.push(Response { vectors: all[0].vectors.clone(), ..Response::new(id(606), "Nothing".into(), None) });
    let (before, mut index) = indexed(&all[..600], &Found::default());
    let mut fitted = before.clone();
    for newcomers in all[600..].chunks(2) {
        (fitted, index) = index.fit(&fitted, newcomers).unwrap();
    }
    let whole = next(&all, &before);
    let sorted = |found: &Found| Vec::from_iter((0..all.len()).map(|number| subtheme_of(found, number)));
    assert_eq!((sorted(&fitted), outline(&fitted)), (sorted(&whole), outline(&whole)));
    assert_eq!((only(&fitted).distinct, only(&fitted).drift), (only(&whole).distinct, only(&whole).drift));
    assert_eq!(sorted(&next(&all, &fitted)), sorted(&whole));
}

#[test]
fn an_index_takes_up_what_another_has_fitted_in() {
    let all = about(&in_turn(4, 602));
    let [(before, first), (_, second)] = [(); 2].map(|()| indexed(&all[..600], &Found::default()));
    let (between, first) = first.fit(&before, &all[600..601]).unwrap();
    assert_eq!(second.fit(&between, &all[600..]).unwrap().0, first.fit(&between, &all[601..]).unwrap().0);
}

#[test]
fn many_newcomers_or_the_copies_of_a_letter_take_a_whole_run() {
    let mut all = about(&in_turn(4, 612));
    let fits = |all: &[Response]| {
        let (before, index) = indexed(&all[..600], &Found::default());
        index.fit(&before, &all[600..]).is_some()
    };
    assert!(fits(&all[..611]) && !fits(&all));
    for response in &mut all[598..601] {
        let letter =
            Response::new(response.id, "We ask the council to keep the night bus to our estate".into(), None);
        *response = Response { vectors: response.vectors.clone(), ..letter };
    }
    assert!(!fits(&all[..601]));
}
