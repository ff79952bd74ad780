//! The rules of coding and of honest counts, on made-up responses whose true subjects are known.

use rand::RngExt;
use waggle_core::{analysis::ThemeId, coding::Estimate, ids::ResponseId};

use super::{
    estimate::{Sample, Truth, Unit},
    *,
};
use crate::{
    points::Response,
    themes::{
        Found,
        tests::{about, id, in_turn, next, theme_of},
    },
};

/// Its codes are numbered from 0, and named so that only checks can tell what they mean.
fn codebook(count: ThemeId) -> Book {
    let code = |id| (id, Code { name: Some(format!("Q{id}")), ..Code::default() });
    Book { fixed_since: Some(1), edit: 1, codes: (0..count).map(code).collect(), ..Book::default() }
}

fn check(book: &mut Book, response: ResponseId, codes: &[ThemeId]) {
    book.checks.insert(
        response,
        Check { edit: book.edit, first_edit: book.edit, codes: codes.to_vec(), stance: None },
    );
}

/// Checks the first `count` of the random order rightly.
fn sample(book: &mut Book, subjects: &[usize], count: usize) {
    let mut order: Vec<usize> = (0..subjects.len()).collect();
    order.sort_by_key(|&at| turn(id(at)));
    order[..count].iter().for_each(|&at| check(book, id(at), &[subjects[at] as ThemeId]));
}

fn estimate(responses: &[Response], book: &Book, code: ThemeId) -> Option<Estimate> {
    let guesses = Guesses::make(responses, book, &[]).0;
    Audit::new(book, &guesses, (0..responses.len()).map(|at| (id(at), at as i64, None))).code(code).0
}

#[test]
fn the_model_codes_the_rest_as_people_did_and_never_overrides_them() {
    let (subjects, mut book) = (in_turn(4, 200), codebook(4));
    let responses = about(&subjects);
    sample(&mut book, &subjects, 40);
    check(&mut book, id(0), &[2, 3]);
    let coding =
        Coding::new(&next(&responses, &Found::default()), &book, &Guesses::make(&responses, &book, &[]).0);
    assert_eq!(coding.responses[&id(0)].themes.len(), 2);
    let right = (1..200).filter(|&at| coding.responses[&id(at)].themes == [subjects[at] as ThemeId]).count();
    assert!(right >= 190, "{right}");
}

#[test]
fn a_newcomer_is_coded_as_it_would_be_among_the_rest() {
    let (subjects, mut book) = (in_turn(4, 208), codebook(4));
    let all = about(&subjects);
    let (earlier, later) = all.split_at(200);
    sample(&mut book, &subjects[..200], 40);
    let (guesses, coder) = Guesses::make(earlier, &book, &[]);
    let coder = coder.unwrap();
    for one in earlier.iter().filter(|one| book.check(one.id).is_none()) {
        assert_eq!(coder.guess(std::slice::from_ref(one))[&one.id], guesses.codes[&one.id]);
    }
    let guessed = coder.guess(later);
    for (one, &subject) in later.iter().zip(&subjects[200..]) {
        assert_eq!(Vec::from_iter(guessed[&one.id].chosen().map(|one| one.code)), [subject as ThemeId]);
    }
}

#[test]
fn any_number_of_clean_checks_teaches() {
    for (codes, checks) in [(2, 20), (3, 30), (4, 60), (4, 100), (8, 80), (12, 120)] {
        let (subjects, mut book) = (in_turn(codes, 160), codebook(codes as ThemeId));
        sample(&mut book, &subjects, checks);
        let guesses = Guesses::make(&about(&subjects), &book, &[]).0;
        let is_right =
            |&at: &usize| guesses.codes[&id(at)].chosen().map(|one| one.code).eq([subjects[at] as ThemeId]);
        let right = (0..160).filter(is_right).count();
        assert!(right >= 144, "{right} with {checks} checks of {codes} codes");
    }
}

#[test]
fn checks_that_were_picked_by_hand_teach_but_do_not_measure() {
    let (responses, mut book) = (about(&in_turn(4, 400)), codebook(4));
    (0..400).step_by(4).for_each(|at| check(&mut book, id(at), &[0]));
    assert_eq!(estimate(&responses, &book, 0), None);
}

#[test]
fn the_interval_closes_when_everything_is_checked() {
    let (subjects, mut book) = (in_turn(4, 20), codebook(4));
    sample(&mut book, &subjects, 20);
    assert_eq!(estimate(&about(&subjects), &book, 1), Some(Estimate { share: 0.25, low: 0.25, high: 0.25 }));
}

#[test]
fn a_check_does_not_measure_a_code_that_came_after_it() {
    let (subjects, mut book) = (in_turn(4, 200), codebook(3));
    sample(&mut book, &subjects, 60);
    book.codes.insert(9, Code { name: Some("Later".into()), since: 2, ..Code::default() });
    assert!(estimate(&about(&subjects), &book, 0).is_some());
    assert_eq!(estimate(&about(&subjects), &book, 9), None);
}

#[test]
fn responses_that_arrive_after_the_sample_widen_the_interval_until_they_are_drawn_too() {
    let (subjects, mut book) = ([in_turn(2, 400), vec![2; 100]].concat(), codebook(3));
    sample(&mut book, &subjects[..400], 100);
    let Estimate { low, high, .. } = estimate(&about(&subjects), &book, 2).unwrap();
    assert!(low < 0.01 && high >= 0.2, "{low} to {high}");
}

#[test]
fn intervals_hold_the_true_share_however_poor_the_model() {
    for (share, skill) in [(0.3, 0.8), (0.3, 0.0), (0.01, 0.5), (0.9, 0.5)] {
        let holds = |seed: u64| {
            let mut random = crate::random(seed);
            let truths: Vec<bool> = (0..1_500).map(|_| random.random_bool(share)).collect();
            let unit = |(at, &has): (usize, &bool)| Unit {
                number: random.random_range(0..1_500),
                chance: if random.random_bool(skill) { f64::from(has) } else { 0.1 },
                truth: if at < 150 { Truth::Checked(has) } else { Truth::Unknown },
            };
            let units: Vec<Unit> = truths.iter().enumerate().map(unit).collect();
            let Estimate { low, high, .. } = Sample::of(&units).estimate(&units).unwrap();
            (low..=high).contains(&(truths.iter().filter(|&&has| has).count() as f64 / 1_500.0))
        };
        let held = (0..300).filter(|&seed| holds(seed)).count();
        assert!(held >= 276, "{held} of 300 at {share} with {skill}");
    }
}

#[test]
fn corrections_of_found_themes_survive_a_run_with_three_times_the_responses() {
    let before = next(&about(&in_turn(4, 60)), &Found::default());
    let [buses, meals, river, lights] = [0, 1, 2, 3].map(|number| theme_of(&before, number));
    let mut book = Book::default();
    book.codes.insert(buses, Code { name: Some("Getting around".into()), ..Code::default() });
    book.codes.insert(lights, Code { fate: Fate::MergedInto(river), ..Code::default() });
    book.placements.insert(id(4), vec![Placement { edit: 1, at: None, code: Some(meals) }]);
    book.placements.insert(id(8), vec![Placement { edit: 1, at: None, code: None }]);
    let coding = Coding::new(&next(&about(&in_turn(4, 180)), &before), &book, &Guesses::default());
    let themes = [176, 178, 179, 4, 8].map(|number| coding.responses[&id(number)].themes.first().copied());
    assert_eq!(themes, [Some(buses), Some(river), Some(river), Some(meals), None]);
    assert_eq!(coding.labels[&buses].name.text, "Getting around");
}
