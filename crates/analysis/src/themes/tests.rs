//! The rules of themes, on made-up texts and vectors whose true subjects are known.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::RngExt;
use uuid::Uuid;
use waggle_core::{ids::ResponseId, text::fold};

use super::*;
use crate::vectors::pack;

const SUBJECTS: [&str; 4] = ["bus service", "school meals", "river pollution", "street lighting"];

fn id(number: usize) -> ResponseId {
    Uuid::from_u128(number as u128).into()
}

/// Runs on responses `0..`, of which the nth is about subject `subjects[n]`.
fn run(subjects: &[usize], previous: &Themes) -> Themes {
    let text = |(number, subject): (usize, &usize)| {
        (id(number), format!("{number} on the {}", SUBJECTS[subject % 4]))
    };
    let vector = |(number, &subject): (usize, &usize)| {
        let mut random = crate::random(number as u64);
        let mut vector: Vec<f32> = (0..96).map(|_| random.random_range(-0.15..0.15)).collect();
        vector[subject] += 1.0;
        pack(&vector)
    };
    let responses: Vec<_> = subjects.iter().enumerate().map(text).collect();
    let vectors: Vec<_> = subjects.iter().enumerate().map(vector).collect();
    find(
        &Input {
            responses: &responses,
            embeddings: Some(Embeddings { model: "", vectors: &vectors, embedder: None }),
            language: None,
        },
        previous,
    )
}

fn by_words(texts: &[&str]) -> Themes {
    let responses: Vec<_> =
        texts.iter().enumerate().map(|(number, text)| (id(number), (*text).to_owned())).collect();
    find(&Input { responses: &responses, embeddings: None, language: None }, &Themes::default())
}

fn in_turn(subjects: usize, count: usize) -> Vec<usize> {
    (0..count).map(|number| number % subjects).collect()
}

fn subtheme_of(result: &Themes, number: usize) -> Option<ThemeId> {
    result.place(&id(number)).unwrap().subtheme
}

fn theme_of(result: &Themes, number: usize) -> ThemeId {
    result.parents()[&subtheme_of(result, number).unwrap()]
}

fn name_of(result: &Themes, number: usize) -> &str {
    &result.name(theme_of(result, number)).unwrap().text
}

#[test]
fn each_subject_becomes_a_theme_named_after_it() {
    for count in [8, 120] {
        let result = run(&in_turn(4, count), &Themes::default());
        assert_eq!(result.themes.len(), 4);
        assert!((0..count).all(|number| fold(name_of(&result, number)) == SUBJECTS[number % 4]));
    }
}

#[test]
fn forty_subjects_are_gathered_into_a_dozen_themes_of_different_colours() {
    let result = run(&in_turn(40, 800), &Themes::default());
    assert_eq!(result.themes.iter().map(|theme| theme.color).collect::<BTreeSet<_>>(), (0..12).collect());
    assert_eq!(result.parents().len(), 40);
}

#[test]
fn a_response_about_something_else_is_other() {
    let result = run(&[in_turn(3, 90), vec![7]].concat(), &Themes::default());
    assert_eq!((subtheme_of(&result, 90), result.outline().other), (None, 1));
}

#[test]
fn names_and_colours_stay_with_their_themes_when_sizes_swap() {
    let subjects = [vec![0; 30], vec![1; 20]].concat();
    let before = run(&subjects, &Themes::default());
    let after = run(&[subjects, vec![1; 60]].concat(), &before);
    let identity = |result: &Themes, rank: usize| {
        let theme = &result.outline().themes[rank];
        (theme.id, theme.name.text.clone(), theme.color)
    };
    assert_eq!([identity(&before, 0), identity(&before, 1)], [identity(&after, 1), identity(&after, 0)]);
}

#[test]
fn one_more_response_joins_its_like_and_moves_nothing_else() {
    let before = run(&in_turn(4, 200), &Themes::default());
    let after = run(&in_turn(4, 201), &before);
    assert_eq!(theme_of(&after, 200), theme_of(&after, 0));
    assert!(
        before.places.iter().zip(&after.places).all(|(a, b)| (a.subtheme, a.point) == (b.subtheme, b.point))
    );
}

#[test]
fn a_subject_that_arrives_one_response_at_a_time_gets_its_own_theme() {
    let mut subjects = in_turn(3, 150);
    let mut result = run(&subjects, &Themes::default());
    for _ in 0..20 {
        subjects.push(3);
        result = run(&subjects, &result);
    }
    assert_eq!(name_of(&result, 169), "Street lighting");
    assert!((150..170).all(|number| theme_of(&result, number) == theme_of(&result, 169)));
}

#[test]
fn the_nearest_point_on_the_map_has_the_same_subject() {
    let result = run(&in_turn(4, 200), &Themes::default());
    let distance = |a: usize, b: usize| {
        let (a, b) = (result.places[a].point, result.places[b].point);
        (a[0] - b[0]).hypot(a[1] - b[1])
    };
    let nearest =
        |a: usize| (0..200).filter(|&b| b != a).min_by(|&b, &c| distance(a, b).total_cmp(&distance(a, c)));
    assert!((0..200).all(|number| nearest(number).unwrap() % 4 == number % 4));
}

#[test]
fn corrections_survive_a_run_with_three_times_the_responses() {
    let mut edited = run(&in_turn(4, 60), &Themes::default());
    let [buses, meals, river, lights] = [0, 1, 2, 3].map(|number| theme_of(&edited, number));
    edited.rename(buses, "Getting around".into()).unwrap();
    edited.merge(lights, river).unwrap();
    edited.move_to(&[id(4)], Some(meals)).unwrap();
    edited.move_to(&[id(8)], None).unwrap();
    let result = run(&in_turn(4, 180), &edited);
    assert_eq!(name_of(&result, 0), "Getting around");
    assert_eq!([2, 3, 4].map(|number| theme_of(&result, number)), [river, river, meals]);
    assert_eq!(subtheme_of(&result, 8), None);
}

#[test]
fn setting_hundreds_aside_leaves_the_other_themes_standing() {
    let subjects = [vec![3; 520], in_turn(3, 90)].concat();
    let mut edited = run(&subjects, &Themes::default());
    edited.move_to(&(0..520).map(id).collect::<Vec<_>>(), None).unwrap();
    assert_eq!(run(&[subjects, vec![1; 30]].concat(), &edited).outline().other, 520);
}

#[test]
fn an_edit_that_cannot_be_made_changes_nothing() {
    let before = run(&in_turn(2, 20), &Themes::default());
    let (mut result, theme) = (before.clone(), theme_of(&before, 0));
    assert_eq!(result.rename(theme, "SCHOOL meals".into()), Err(EditError::NameTaken));
    assert_eq!(result.merge(theme, subtheme_of(&before, 1).unwrap()), Err(EditError::NotAPair));
    assert_eq!(result.move_to(&[id(1), id(99)], Some(theme)), Err(EditError::UnknownResponse));
    assert_eq!(result.move_to(&[id(1)], Some(99)), Err(EditError::UnknownTheme(99)));
    assert_eq!(result, before);
}

#[test]
fn a_name_leaves_with_the_response_that_it_was_taken_from() {
    let mut result = run(&in_turn(2, 20), &Themes::default());
    let subtheme = subtheme_of(&result, 0).unwrap();
    let name = result.name(subtheme).unwrap().clone();
    result.retain(|id| !name.sources.contains(id));
    assert_eq!(result.name(subtheme).unwrap().author, Author::Nobody);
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
fn mixed(language: Option<Language>, previous: &Themes) -> Themes {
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
    let text =
        |number: usize| (id(number), format!("{} {number}", SAID[[0, 0, 1, 2][number / 3 % 4]][number % 3]));
    let vector = |number: usize| {
        let mut random = crate::random(number as u64);
        let mut vector: Vec<f32> = (0..96).map(|_| random.random_range(-0.2..0.2)).collect();
        vector[number % 3] += 1.0;
        pack(&vector)
    };
    let (responses, vectors): (Vec<_>, Vec<_>) = (0..72).map(|number| (text(number), vector(number))).unzip();
    let embeddings = Some(Embeddings { model: "", vectors: &vectors, embedder: None });
    find(&Input { responses: &responses, embeddings, language }, previous)
}

#[test]
fn in_three_languages_themes_follow_the_subjects_and_are_named_in_the_main_one() {
    let result = mixed(None, &Themes::default());
    let names = ["Bus service", "School meals", "Street lighting"];
    assert!((0..72).all(|number| name_of(&result, number) == names[number % 3]), "{:?}", result.themes);
}

#[test]
fn names_follow_the_language_that_is_chosen_if_anyone_writes_in_it() {
    let english = mixed(None, &Themes::default());
    assert!(name_of(&mixed(Language::from_tag("de-AT"), &english), 1).contains("Essen"));
    assert_eq!(name_of(&mixed(Language::from_tag("fr"), &english), 1), "School meals");
}

#[test]
fn names_are_chosen_again_under_another_model() {
    let mut before = mixed(None, &Themes::default());
    before.themes.iter_mut().for_each(|theme| theme.name.text.push_str(" (old)"));
    assert_eq!(name_of(&mixed(None, &before), 1), "School meals (old)");
    before.model = None;
    assert_eq!(name_of(&mixed(None, &before), 1), "School meals");
}

#[test]
fn copies_of_one_text_are_one_theme_with_one_quote() {
    let result = by_words(&["Fix the bridge"; 30]);
    let themes = result.outline().themes;
    assert_eq!((themes.len(), themes[0].size, themes[0].typical.len()), (1, 30, 1));
}

#[test]
fn a_shortlist_reaches_every_subtheme_before_it_repeats_one() {
    let result = run(&in_turn(20, 400), &Themes::default());
    let listed: BTreeSet<_> =
        result.outline().shortlist(20).into_iter().map(|id| result.place(id).unwrap().subtheme).collect();
    assert_eq!(listed.len(), 20);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_texts_all_get_a_place_under_unique_names(texts in prop::collection::vec("(bus|Other|車|é|\\PC|[ .,]){1,12}", 0..40)) {
        let result = by_words(&texts.iter().map(String::as_str).collect::<Vec<_>>());
        let outline = result.outline();
        prop_assert_eq!(outline.themes.iter().map(|theme| theme.size).sum::<usize>() + outline.other, texts.len());
        prop_assert!(outline.themes.len() <= MAX_THEMES);
        prop_assert!(result.places.iter().all(|place| place.point.iter().all(|part| part.is_finite())));
        let names: BTreeSet<_> = result.names().map(|(_, name)| fold(&name.text)).collect();
        prop_assert_eq!(names.len(), result.names().count());
    }
}
