//! What a click on a poll does.

use waggle_core::ids::PollOptionId;

/// What a click on `option` makes of a vote, if it changes it. Only one of several choices is taken back by a click.
pub fn after_click(
    chosen: &[PollOptionId],
    option: PollOptionId,
    allow_multiple: bool,
) -> Option<Vec<PollOptionId>> {
    let others = chosen.iter().copied().filter(|&other| allow_multiple && other != option);
    let after: Vec<_> = others.chain((!chosen.contains(&option)).then_some(option)).collect();
    (!after.is_empty()).then_some(after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_moves_a_single_choice_and_adds_to_a_multiple_one_but_never_retracts() {
        let [a, b] = [1, 2].map(|number| PollOptionId(uuid::Uuid::from_u128(number)));
        assert_eq!(
            [after_click(&[a], b, false), after_click(&[a], b, true)],
            [Some(vec![b]), Some(vec![a, b])]
        );
        assert_eq!(after_click(&[a, b], a, true), Some(vec![b]));
        assert_eq!([after_click(&[a], a, false), after_click(&[a], a, true)], [None, None]);
    }
}
