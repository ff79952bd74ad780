//! The outcome of a vote, in a headline and a sentence.

use waggle_core::results::Results;

use super::words::{count, number};

pub fn verdict(results: &Results) -> (String, String) {
    let voters = count(results.voter_count, "voter");
    let quorum = number(results.quorum.unwrap_or_default().into());
    let turnout = match (results.quorum, results.quorum_met, results.closed) {
        (None, _, true) => format!("{voters} took part."),
        (None, _, false) => format!("{voters} so far."),
        (Some(_), true, true) => format!("{voters} took part, which meets the quorum of {quorum}."),
        (Some(_), true, false) => format!("{voters} so far, which meets the quorum of {quorum}."),
        (Some(_), false, true) => {
            format!("{voters} took part, short of the quorum of {quorum}. Nothing is decided.")
        }
        (Some(_), false, false) => format!("{voters} so far. It takes {quorum} for the vote to count."),
    };
    (headline(results), turnout)
}

fn headline(results: &Results) -> String {
    let wins = |winners| {
        if winners == 1 { "One proposal wins".to_owned() } else { format!("{winners} proposals win") }
    };
    match (results.winner_ids.len(), results.tied_ids.len()) {
        _ if results.items.is_none() => "The count is hidden until the vote closes".to_owned(),
        _ if !results.closed => "The count so far".to_owned(),
        _ if !results.quorum_met => "The quorum was not met".to_owned(),
        (0, 0) => "No votes were cast".to_owned(),
        (0, tied) => format!("{tied} proposals are tied for first place"),
        (winners, 0) => wins(winners),
        (winners, tied) => format!("{}, and {tied} are tied at the cut", wins(winners)),
    }
}

#[cfg(test)]
mod tests {
    use waggle_core::conversations::Rules;
    use waggle_core::results::ResultItem;

    use super::*;

    fn closed(votes: &[i64], winners: u32, quorum: Option<u32>) -> (String, String) {
        let item = |(n, &votes)| {
            let response_id = uuid::Uuid::from_u128(n).into();
            ResultItem {
                response_id,
                text: String::new(),
                removed: false,
                votes,
                voters: 1,
                credits: 1,
                rank: 0,
            }
        };
        let items = (0..).zip(votes).map(item).collect();
        verdict(&Results::new(true, Rules { winners, quorum, ..Rules::default() }, 3, Some(items)))
    }

    #[test]
    fn a_tie_is_never_called_a_win() {
        assert_eq!(closed(&[5, 5, 1], 1, None).0, "2 proposals are tied for first place");
        assert_eq!(closed(&[9, 5, 5], 2, None).0, "One proposal wins, and 2 are tied at the cut");
        assert_eq!(closed(&[5, 5, 1], 2, None).0, "2 proposals win");
    }

    #[test]
    fn a_missed_quorum_decides_nothing() {
        let (headline, turnout) = closed(&[9], 1, Some(4));
        assert_eq!(headline, "The quorum was not met");
        assert_eq!(turnout, "3 voters took part, short of the quorum of 4. Nothing is decided.");
    }
}
