//! Worked examples, and what must hold of every election.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use waggle_core::{
    ids::ResponseId,
    money::{Funds, Money},
    rules::{Allocation, Threshold},
};

use super::*;

fn id(place: usize) -> ResponseId {
    uuid::Uuid::from_u128(place as u128).into()
}

fn places(ids: &[ResponseId]) -> Vec<usize> {
    ids.iter().map(|id| id.0.as_u128() as usize).collect()
}

fn outcome(election: &Election) -> (Vec<usize>, Vec<usize>) {
    let results = count(election);
    (places(&results.winner_ids), places(&results.tied_ids))
}

/// Each ballot is its copies and its choices in order.
fn election(rules: Rules, costs: &[i64], ballots: &[(i64, Vec<usize>)]) -> Election {
    let item = |(place, &cost)| ResultItem {
        cost: Some(Money(cost * 100)),
        ..ResultItem::new(id(place), String::new())
    };
    let mark = |(choice, rank)| (choice, if rules.method == Method::Ranked { rank } else { 1 });
    let cast = |(copies, choices): &(i64, Vec<usize>)| Cast {
        copies: *copies,
        ..Cast::one(choices.iter().copied().zip(1..).map(mark).collect())
    };
    let proposals = costs.iter().enumerate().map(item).collect();
    Election { rules, proposals, ballots: ballots.iter().map(cast).collect(), lot: None }
}

fn by(method: Method, winners: u32) -> Rules {
    Rules { method, winners, ..Rules::default() }
}

fn with_funds(amount: i64, allocation: Allocation) -> Rules {
    let funds = Some(Funds { amount: Money(amount * 100), currency: "EUR".parse().unwrap() });
    Rules { funds, allocation, ..by(Method::Approval, 1) }
}

#[test]
fn five_to_four_misses_two_thirds_and_abstentions_count_towards_the_quorum_alone() {
    let carried = |threshold, quorum| {
        let rules = Rules { threshold: Some(threshold), quorum: Some(quorum), ..by(Method::Motion, 1) };
        let cast = |(n, copies)| Cast { copies, ..Cast::one(vec![(0, n)]) };
        let ballots = [(1, 5), (-1, 4), (0, 3)].map(cast).into();
        !count(&Election { ballots, ..election(rules, &[0], &[]) }).winner_ids.is_empty()
    };
    assert!(carried(Threshold::Majority, 12) && !carried(Threshold::Majority, 13));
    assert!(!carried(Threshold::TwoThirds, 1));
}

#[test]
fn the_most_first_choices_can_lose_an_instant_run_off() {
    let vote = election(by(Method::Ranked, 1), &[0; 3], &[(4, vec![0]), (3, vec![1]), (2, vec![2, 1])]);
    let results = count(&vote);
    assert_eq!((places(&results.winner_ids), results.quota), (vec![1], Some(5)));
    assert_eq!(results.items.unwrap()[0].response_id, id(1));
}

#[test]
fn a_tie_looks_back_and_is_declared_only_if_it_changes_who_wins() {
    let ranked = |ballots: &[_]| outcome(&election(by(Method::Ranked, 1), &[0; 4], ballots));
    assert_eq!(ranked(&[(3, vec![0]), (4, vec![1]), (1, vec![2, 0])]), (vec![1], vec![]));
    assert_eq!(ranked(&[(3, vec![0]), (2, vec![1]), (2, vec![2])]), (vec![0], vec![]));
    assert_eq!(ranked(&[(3, vec![0]), (2, vec![1, 2]), (2, vec![2])]), (vec![], vec![0, 2]));
}

#[test]
fn a_tied_count_shows_no_stage_beyond_the_tie_and_a_lot_finishes_it() {
    let vote = election(by(Method::Ranked, 1), &[0; 2], &[(2, vec![0]), (2, vec![1])]);
    assert_eq!(count(&vote).stages.unwrap().len(), 1);
    assert_eq!(outcome(&Election { lot: Some(vec![1, 0]), ..vote }), (vec![1], vec![]));
}

#[test]
fn equal_shares_gives_a_minority_its_part_and_says_where_a_losers_money_went() {
    let ballots = [(6, vec![0, 1]), (4, vec![2])];
    let results = count(&election(with_funds(100, Allocation::EqualShares), &[45, 50, 40], &ballots));
    let (spending, greedy) = (results.spending.as_ref().unwrap(), results.alternative.as_ref().unwrap());
    assert_eq!((places(&results.winner_ids), spending.got_nothing), (vec![0, 2], 0));
    assert_eq!((places(&greedy.winner_ids), greedy.got_nothing), (vec![0, 1], 4));
    let shortfall = results.item(id(1)).unwrap().shortfall.as_ref().unwrap();
    assert_eq!((spending.share, shortfall.left), (Some(Money(1_500)), Money(4_500)));
    assert_eq!((shortfall.went_to[0].response_id, shortfall.went_to[0].amount), (id(0), Money(4_500)));
}

#[test]
fn the_greedy_outcome_stands_if_more_voters_get_more_from_it() {
    let rules = Rules { comparison: true, ..with_funds(100, Allocation::EqualShares) };
    assert_eq!(outcome(&election(rules, &[45, 50, 40], &[(6, vec![0, 1]), (4, vec![2])])).0, [0, 1]);
}

#[test]
fn twins_of_which_only_one_fits_are_tied_under_either_allocation() {
    for &allocation in Allocation::ALL {
        let vote = election(with_funds(100, allocation), &[60, 60, 60], &[(3, vec![0, 1, 2])]);
        assert_eq!(outcome(&vote), (vec![], vec![0, 1, 2]));
        assert_eq!(outcome(&Election { lot: Some(vec![1, 2, 0]), ..vote }), (vec![1], vec![]));
    }
}

/// One step of the share at a time, this would take a thousand million runs.
#[test]
fn a_lone_backers_dear_proposals_do_not_hold_the_count_up() {
    let ballots = [(499_999, vec![0]), (1, vec![1, 2])];
    let vote =
        election(with_funds(900_000_000, Allocation::EqualShares), &[5, 500_000_000, 500_000_001], &ballots);
    assert_eq!(outcome(&vote), (vec![0, 1], vec![]));
}

/// The method as its paper states it, at one share. Purses are scaled so that every division is exact.
fn plainly(vote: &Election, share: i64) -> Vec<usize> {
    let scale = 2_520i128.pow(7);
    let ballots: Vec<_> =
        vote.ballots.iter().flat_map(|ballot| vec![&ballot.marks; ballot.copies as usize]).collect();
    let (mut purses, mut funded) = (vec![i128::from(share) * scale; ballots.len()], Vec::new());
    loop {
        let mut bids = Vec::new();
        for proposal in (0..vote.proposals.len()).filter(|one| !funded.contains(one)) {
            let cost = i128::from(vote.proposals[proposal].cost.unwrap().0);
            let mut backers: Vec<_> =
                (0..ballots.len()).filter(|&voter| ballots[voter].contains(&(proposal, 1))).collect();
            backers.sort_by_key(|&voter| purses[voter]);
            let mut due = cost * scale;
            for (poorer, &voter) in backers.iter().enumerate() {
                let each = due / (backers.len() - poorer) as i128;
                if purses[voter] >= each {
                    bids.push((each, cost, proposal, backers));
                    break;
                }
                due -= purses[voter];
            }
        }
        let best = bids.into_iter().min_by(|a, b| {
            (a.0 * b.1, Reverse(a.3.len()), a.1, a.2).cmp(&(b.0 * a.1, Reverse(b.3.len()), b.1, b.2))
        });
        let Some((each, _, winner, backers)) = best else { return funded };
        backers.iter().for_each(|&voter| purses[voter] = (purses[voter] - each).max(0));
        funded.push(winner);
    }
}

fn ballots(most: usize, copies: i64) -> impl Strategy<Value = Vec<(i64, Vec<usize>)>> {
    let choices = prop::sample::subsequence(Vec::from_iter(0..6), 1..=6).prop_shuffle();
    prop::collection::vec((1..=copies, choices), 1..=most)
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        (1..5u32).prop_map(|seats| by(Method::Ranked, seats)),
        (1..5u32).prop_map(|seats| by(Method::Approval, seats)),
        (1..90i64, prop::sample::select(Allocation::ALL))
            .prop_map(|(funds, allocation)| with_funds(funds, allocation)),
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(99), failure_persistence: None, ..Config::with_cases(600) })]

    #[test]
    fn equal_shares_is_what_exact_fractions_give_one_step_at_a_time(
        funds in 1..90i64, costs in prop::collection::vec(1..30i64, 6), ballots in ballots(9, 1),
    ) {
        let vote = election(with_funds(funds, Allocation::EqualShares), &costs, &ballots);
        let voted = (0..6).filter(|one| ballots.iter().any(|(_, choices)| choices.contains(one))).count();
        let mut share = funds / ballots.len() as i64 * 100;
        while plainly(&vote, share).len() < voted
            && plainly(&vote, share + 100).iter().map(|&one| costs[one]).sum::<i64>() <= funds
        {
            share += 100;
        }
        let results = count(&Election { lot: Some((0..6).collect()), ..vote.clone() });
        prop_assert_eq!(places(&results.winner_ids), plainly(&vote, share));
        prop_assert_eq!(results.spending.unwrap().share, Some(Money(share)));
    }

    #[test]
    fn no_outcome_overspends_and_the_order_of_ballots_does_not_matter(
        rules in any_rules(), costs in prop::collection::vec(0..30i64, 6),
        (ballots, shuffled) in ballots(12, 3).prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle())),
    ) {
        let results = count(&election(rules, &costs, &ballots));
        prop_assert_eq!(&results, &count(&election(rules, &costs, &shuffled)));
        for spending in [&results.spending, &results.alternative].into_iter().flatten() {
            let spent = places(&spending.winner_ids).iter().map(|&one| costs[one] * 100).sum();
            prop_assert!(spending.spent == Money(spent) && spending.spent <= rules.funds.unwrap().amount);
        }
        prop_assert!(rules.funds.is_some() || results.winner_ids.len() <= rules.winners as usize);
    }

    #[test]
    fn any_lot_keeps_the_winners_and_chooses_among_the_tied(
        rules in any_rules(), costs in prop::collection::vec(9..12i64, 6), ballots in ballots(6, 2),
        lot in Just(Vec::from_iter(0..6)).prop_shuffle(),
    ) {
        let vote = election(rules, &costs, &ballots);
        let ((sure, tied), (drawn, still_tied)) = (outcome(&vote), outcome(&Election { lot: Some(lot), ..vote }));
        prop_assert!(still_tied.is_empty() && sure.iter().all(|one| drawn.contains(one)));
        prop_assert!(drawn.iter().all(|one| sure.contains(one) || tied.contains(one)));
    }

    /// With every candidate on every ballot none runs out, so only rounding can lose value.
    #[test]
    fn stv_neither_makes_nor_loses_value_beyond_its_rounding(
        seats in 1..6u32, ballots in prop::collection::vec((1..40i64, Just(Vec::from_iter(0..6)).prop_shuffle()), 1..20),
    ) {
        let results = count(&Election { lot: Some((0..6).collect()), ..election(by(Method::Ranked, seats), &[0; 6], &ballots) });
        let (mut before, mut surpluses) = (results.voter_count * 100_000, 0);
        for stage in results.stages.unwrap() {
            let held: i64 = stage.totals.values().map(|total| (total * 1e5).round() as i64).sum();
            surpluses += i64::from(stage.surplus_of.is_some());
            prop_assert!(held <= before && results.voter_count * (100_000 - surpluses) <= held);
            before = held;
        }
        prop_assert_eq!(results.winner_ids.len(), seats as usize);
    }

    #[test]
    fn by_most_votes_a_proposal_wins_exactly_when_it_and_all_as_good_fit_the_places(
        votes in prop::collection::vec(0..6i64, 0..10), winners in 1..5usize,
    ) {
        let item = |(place, &votes)| ResultItem { votes, ..ResultItem::new(id(place), String::new()) };
        let results = from_totals(by(Method::Quadratic, winners as u32), 3, votes.iter().enumerate().map(item).collect());
        for item in results.items.iter().flatten() {
            let better = votes.iter().filter(|&&other| other > item.votes).count();
            let as_good = votes.iter().filter(|&&other| other >= item.votes).count();
            prop_assert_eq!(item.rank, better + 1);
            prop_assert_eq!(results.winner_ids.contains(&item.response_id), item.votes > 0 && as_good <= winners);
            let tied = item.votes > 0 && better < winners && as_good > winners;
            prop_assert_eq!(results.tied_ids.contains(&item.response_id), tied);
        }
    }
}
