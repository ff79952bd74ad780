//! A paper ballot as a facilitator types it: one line of the proposals' numbers.

use waggle_core::ids::ResponseId;
use waggle_core::rules::Method;
use waggle_core::votes::Ballot;

/// `3 1 4` picks or ranks, `3:5 1:2` gives votes, and `+3 -1 =4` is for, against and an abstention. The error is the
/// word that names no proposal, names one twice, or has another form.
pub fn read<'a>(line: &'a str, method: Method, numbers: &[(i64, ResponseId)]) -> Result<Ballot, &'a str> {
    let mut marks: Vec<(ResponseId, i64)> = Vec::new();
    for word in line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()) {
        let (number, n) = match (method, word.split_at_checked(1)) {
            (Method::Motion, Some(("+", number))) => (number, Some(1)),
            (Method::Motion, Some(("-", number))) => (number, Some(-1)),
            (Method::Motion, Some(("=", number))) => (number, Some(0)),
            (Method::Motion, _) => (word, None),
            (Method::Ranked, _) => (word, Some(marks.len() as i64 + 1)),
            (Method::Approval, _) => (word, Some(1)),
            _ => word
                .split_once([':', '*'])
                .map_or((word, None), |(number, votes)| (number, votes.parse().ok())),
        };
        let id = numbers.iter().find(|(own, _)| number.parse() == Ok(*own)).map(|&(_, id)| id);
        marks.push(id.filter(|id| marks.iter().all(|(other, _)| other != id)).zip(n).ok_or(word)?);
    }
    Ok(marks.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks(line: &str, method: Method) -> Result<Vec<Option<i64>>, &str> {
        let numbers = [1, 2, 5].map(|n| (n, ResponseId(uuid::Uuid::from_u128(n as u128))));
        read(line, method, &numbers).map(|ballot| numbers.iter().map(|&(_, id)| ballot.get(id)).collect())
    }

    #[test]
    fn each_method_has_its_shorthand() {
        assert_eq!(marks("5, 1", Method::Ranked), Ok(vec![Some(2), None, Some(1)]));
        assert_eq!(marks(" 2 ", Method::Approval), Ok(vec![None, Some(1), None]));
        assert_eq!(marks("+1 -2 =5", Method::Motion), Ok(vec![Some(1), Some(-1), Some(0)]));
        assert_eq!(marks("1:7 5*2", Method::Quadratic), Ok(vec![Some(7), None, Some(2)]));
    }

    #[test]
    fn a_slip_of_the_finger_is_named() {
        assert_eq!(marks("1 3", Method::Ranked), Err("3"));
        assert_eq!(marks("1 2 1", Method::Approval), Err("1"));
        assert_eq!(marks("+1 2", Method::Motion), Err("2"));
        assert_eq!(marks("1 7", Method::Quadratic), Err("1"));
    }
}
