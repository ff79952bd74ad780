//! The rules of grouping, on made-up voters.

use std::ops::Range;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

const CHOICES: [Feedback; 3] = [Feedback::Agree, Feedback::Pass, Feedback::Disagree];
/// Everyone in [`camps`] agrees with this statement.
const SHARED: u32 = 0;

fn votes(
    people: u32,
    statements: u32,
    mut vote: impl FnMut(u32, u32) -> Option<Feedback>,
) -> Votes<u32, u32> {
    let mut votes = Votes::new(0..statements, []);
    for person in 0..people {
        for statement in 0..statements {
            if let Some(feedback) = vote(person, statement) {
                votes.cast(person, &statement, feedback);
            }
        }
    }
    votes
}

fn agree_if(agrees: bool) -> Option<Feedback> {
    Some(if agrees { Feedback::Agree } else { Feedback::Disagree })
}

/// Camp `c` is the people numbered from `100 * c`. It agrees with its own share of 24 statements and
/// disagrees with the others, and one vote in ten is a pass.
fn camps(sizes: &[u32]) -> Votes<u32, u32> {
    let count = sizes.len() as u32;
    votes(100 * count, 25, |person, statement| {
        let camp = person / 100;
        let passes = seeded((person * 25 + statement) as usize).random_bool(0.1);
        let vote = if passes { Some(Feedback::Pass) } else { agree_if(statement % count == camp) };
        (if statement == SHARED { agree_if(true) } else { vote })
            .filter(|_| person % 100 < sizes[camp as usize])
    })
}

/// The one group that all of `people` are in.
fn group_of(opinions: &Opinions<u32, u32>, people: Range<u32>) -> &Group<u32> {
    let id = opinions.person(&people.start).unwrap().group;
    assert!(people.into_iter().all(|person| opinions.person(&person).unwrap().group == id));
    opinions.groups.iter().find(|group| Some(group.id) == id).unwrap()
}

fn counts(agree: i64, pass: i64, disagree: i64) -> Counts {
    Counts { agree, pass, disagree }
}

#[test]
fn three_camps_are_found_and_named_by_size() {
    let opinions = find(camps(&[12, 30, 20]), None, None);
    assert_eq!(opinions.evidence.firmness, Firmness::Firm);
    let names = [0..12, 100..130, 200..220].map(|camp| group_of(&opinions, camp).name());
    assert_eq!(names, ["C", "A", "B"].map(|letter| phrase!("group-name", letter = letter)));
}

#[test]
fn camps_of_equal_strength_are_told_apart() {
    let opinions =
        find(votes(36, 12, |person, statement| agree_if(person / 12 == statement % 3)), None, None);
    assert_eq!([0..12, 12..24, 24..36].map(|camp| group_of(&opinions, camp).size), [12; 3]);
}

#[test]
fn a_given_count_overrides_the_silhouette() {
    assert_eq!(find(camps(&[20, 20, 20]), Some(2), None).groups.len(), 2);
    assert_eq!(find(camps(&[20, 20, 20]), Some(6), None).groups.len(), 6);
}

#[test]
fn a_given_count_does_not_split_people_who_vote_the_same() {
    let opinions = find(votes(20, 10, |person, _| agree_if(person < 12)), Some(4), None);
    assert_eq!(opinions.groups.iter().map(|group| group.size).collect::<Vec<_>>(), [12, 8]);
}

#[test]
fn identical_voters_get_no_groups() {
    let opinions = find(votes(30, 10, |_, statement| agree_if(statement < 2)), Some(2), None);
    assert_eq!(opinions.evidence.firmness, Firmness::None);
    assert!(opinions.groups.is_empty());
}

#[test]
fn random_voters_never_get_firm_groups_and_hardly_ever_any() {
    let random_set = |set: usize| {
        let mut random = seeded(1_000 + set);
        let seen = if set.is_multiple_of(2) { 1.0 } else { 0.6 };
        find(
            votes(30, 20, |_, _| CHOICES.choose(&mut random).copied().filter(|_| random.random_bool(seen))),
            None,
            None,
        )
    };
    let grouped: Vec<_> = (0..300).map(random_set).filter(|opinions| !opinions.groups.is_empty()).collect();
    println!("{} of 300 random sets got groups", grouped.len());
    assert!(grouped.len() <= 3);
    assert!(grouped.iter().all(|opinions| opinions.evidence.firmness == Firmness::Tentative));
}

#[test]
fn it_takes_seven_votes_to_be_grouped() {
    let vote = |person: u32, statement| {
        agree_if(person.is_multiple_of(2)).filter(|_| person < 20 || statement < person - 14)
    };
    let opinions = find(votes(22, 10, vote), None, None);
    assert!(opinions.person(&20).is_none());
    assert!(opinions.person(&21).is_some());
}

#[test]
fn the_most_active_top_the_grouped_up_to_fifteen() {
    let opinions = find(
        votes(20, 10, |person, statement| agree_if(true).filter(|_| statement <= person / 5)),
        None,
        None,
    );
    assert_eq!(opinions.people.iter().map(|person| person.id).collect::<Vec<_>>(), Vec::from_iter(5..20));
}

#[test]
fn a_place_is_scaled_by_the_share_seen_with_hidden_statements_seen_by_all() {
    let mut votes = Votes::new(0..4, 4..9);
    for (person, seen) in [(0, 4), (1, 4), (2, 1), (3, 1)] {
        for statement in (0..seen).chain([8]) {
            votes.cast(
                person,
                &statement,
                if person % 2 == 0 { Feedback::Agree } else { Feedback::Disagree },
            );
        }
    }
    let opinions = find(votes, None, None);
    // XᵀX is 2 everywhere but for a 4 in its corner; its first eigenvector is (a, 1, 1, 1).
    let a = (13f64.sqrt() - 1.0) / 2.0;
    let length = (a * a + 3.0).sqrt();
    assert!((opinions.people[0].place[0].abs() - (a + 3.0) / length).abs() < 1e-9);
    assert!((opinions.people[2].place[0].abs() - a / length * (9.0f64 / 6.0).sqrt()).abs() < 1e-9);
    assert!(opinions.statement(&8).is_none());
}

#[test]
fn a_group_is_represented_by_five_stances_of_its_own() {
    let opinions = find(camps(&[20, 20]), None, None);
    let shown = &group_of(&opinions, 100..120).representatives;
    assert_eq!(shown.len(), 5);
    assert!(shown.is_sorted_by(|a, b| a.contrast.rank() >= b.contrast.rank()));
    for representative in shown {
        assert!(!representative.weak && representative.statement != SHARED);
        assert_eq!(representative.stance == Stance::Agree, representative.statement % 2 == 1);
    }
}

#[test]
fn a_group_that_nothing_sets_apart_shows_its_best_as_weak() {
    let hesitant =
        |person, statement| if statement == person { agree_if(false) } else { Some(Feedback::Pass) };
    let vote = |person, statement| if person < 10 { hesitant(person, statement) } else { agree_if(true) };
    let opinions = find(votes(20, 10, vote), Some(2), None);
    let shown = &group_of(&opinions, 0..10).representatives;
    assert_eq!(
        shown.iter().map(|shown| (shown.stance, shown.weak)).collect::<Vec<_>>(),
        [(Stance::Disagree, true)]
    );
}

#[test]
fn five_people_get_groups_but_no_figures_for_the_two() {
    let opinions = find(votes(5, 8, |person, statement| agree_if(statement == 0 || person < 3)), None, None);
    let (three, two) = (group_of(&opinions, 0..3), group_of(&opinions, 3..5));
    assert!(!three.representatives.is_empty() && two.representatives.is_empty());
    assert_eq!(opinions.statement(&1).unwrap().by_group, [(three.id, counts(3, 0, 0))]);
    assert!(
        opinions.statement(&1).unwrap().small_group_objects
            && !opinions.statement(&0).unwrap().small_group_objects
    );
}

#[test]
fn groups_keep_their_ids_and_places_when_their_sizes_swap() {
    let before = find(camps(&[24, 20, 16]), None, None);
    let after = find(camps(&[24, 28, 32]), None, Some(&before));
    for camp in [0..16, 100..116, 200..216] {
        let (then, now) = (group_of(&before, camp.clone()), group_of(&after, camp));
        assert_eq!(then.id, now.id);
        let turn = (then.centre[1].atan2(then.centre[0]) - now.centre[1].atan2(now.centre[0])).cos();
        assert!(turn > 0.9, "{} turned from {:?} to {:?}", now.id, then.centre, now.centre);
    }
}

#[test]
fn the_map_keeps_an_earlier_mirroring() {
    let mut before = find(camps(&[24, 20, 16]), None, None);
    before.people.iter_mut().for_each(|person| person.place.swap(0, 1));
    let after = find(camps(&[24, 20, 16]), None, Some(&before));
    for (then, now) in before.people.iter().zip(&after.people) {
        assert!((then.place[0] - now.place[0]).hypot(then.place[1] - now.place[1]) < 1e-9);
    }
}

#[test]
fn a_new_group_takes_a_free_id() {
    let before = find(camps(&[20, 12, 0]), None, None);
    let after = find(camps(&[20, 12, 40]), None, Some(&before));
    assert_eq!([0..20, 100..112, 200..240].map(|camp| group_of(&after, camp).id), [0, 1, 2]);
}

#[test]
fn one_person_is_placed_where_a_run_would_put_them() {
    let vote = |person: u32, statement: u32| {
        agree_if(person % 3 == statement % 3).filter(|_| statement != person % 10)
    };
    let mut mirrored = find(votes(30, 10, vote), None, None);
    mirrored.people.iter_mut().for_each(|person| person.place.swap(0, 1));
    let opinions = find(votes(30, 10, vote), None, Some(&mirrored));
    let feedback = |person| (0..10).filter_map(move |statement| Some((statement, vote(person, statement)?)));
    for person in &opinions.people {
        assert_eq!(opinions.place(feedback(person.id)), Some((person.place, person.group)));
    }
    assert_eq!(opinions.place(feedback(0).take(6)), None);
}

#[test]
fn a_contrast_follows_the_published_formulas() {
    let contrast = Contrast::new(Stance::Agree, counts(7, 1, 0), counts(1, 0, 7));
    assert!((contrast.probability - 0.8).abs() < 1e-12 && (contrast.ratio - 4.0).abs() < 1e-12);
    assert!((contrast.majority_z - 7.0 / 3.0).abs() < 1e-12);
    assert!((contrast.difference_z - 18.0 / 40f64.sqrt()).abs() < 1e-12);
    assert_eq!(Contrast::new(Stance::Agree, counts(4, 0, 0), counts(9, 0, 0)).difference_z, 0.0);
}

#[test]
fn new_and_dividing_statements_come_first() {
    assert_eq!(priority(counts(0, 0, 0), 0.0), 2.25 * 2.25);
    assert!(priority(counts(20, 0, 20), 0.0) < priority(counts(1, 0, 1), 0.0));
    assert!(priority(counts(20, 0, 20), 0.0) < priority(counts(20, 0, 20), 1.0));
    assert!(priority(counts(20, 20, 0), 0.0) < priority(counts(20, 0, 20), 0.0));
}

#[test]
fn statements_are_drawn_in_proportion_to_priority() {
    let mut random = seeded(0);
    let rare = (0..4_000).filter(|_| draw(&[('a', 3.0), ('b', 1.0)], &mut random) == Some(&'b')).count();
    assert!((900..1_100).contains(&rare), "{rare}");
    assert_eq!(draw::<char>(&[], &mut random), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn only_each_latest_vote_counts_in_whatever_order(cast in prop::collection::vec((0..12u32, 0..9u32, 0..3usize), 0..120)) {
        let (mut all, mut latest) = (Votes::new(0..6, 6..8), Votes::new((0..6).rev(), 6..8));
        let mut seen = std::collections::HashSet::new();
        for &(person, statement, choice) in &cast {
            all.cast(person, &statement, CHOICES[choice]);
        }
        for &(person, statement, choice) in cast.iter().rev().filter(|vote| seen.insert((vote.0, vote.1))) {
            latest.cast(person, &statement, CHOICES[choice]);
        }
        let opinions = find(all, None, None);
        prop_assert!(opinions.people.iter().flat_map(|person| person.place).all(f64::is_finite));
        prop_assert_eq!(opinions, find(latest, None, None));
    }
}

#[test]
fn a_few_more_votes_give_the_groups_and_counts_that_a_whole_run_gives() {
    let before = find(camps(&[40, 30, 30]), None, None);
    let mut more = camps(&[41, 30, 31]);
    more.cast(3, &SHARED, Feedback::Disagree);
    let (followed, whole) = (follow(more.clone(), &before).unwrap(), find(more, None, Some(&before)));
    let facts = |opinions: &Opinions<u32, u32>| {
        let people = Vec::from_iter(opinions.people.iter().map(|person| (person.id, person.group)));
        (people, Vec::from_iter(opinions.statements.iter().map(|figures| figures.by_group.clone())))
    };
    assert_eq!((facts(&followed), followed.people.len()), (facts(&whole), 102));
    assert_eq!(followed.person(&100), before.person(&100));
    assert!(follow(camps(&[40, 30, 0]), &before).is_none());
}

#[test]
fn a_ledger_gives_the_votes_of_those_who_stay_on_the_statements_that_stay() {
    let (mut ledger, mut direct) = (Ledger::default(), Votes::new(0..9, [9]));
    for (person, statement) in
        (0..30).flat_map(|person| (0..12).rev().map(move |statement| (person, statement)))
    {
        let feedback = CHOICES[(person * statement + person / 9) as usize % 3];
        ledger.cast(person, statement, feedback);
        if person != 4 {
            direct.cast(person, &statement, feedback);
        }
    }
    ledger.retain(|&person| person != 4);
    let filled = ledger.fill(Votes::new(0..9, [9]));
    assert_eq!((filled.turnout(), find(filled, None, None)), ((29, 29 * 9), find(direct, None, None)));
}
