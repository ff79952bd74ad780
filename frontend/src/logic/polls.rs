//! Polls in words, and the templates that they can start from.

use waggle_core::ids::PollOptionId;
use waggle_core::polls::Poll;
use waggle_core::text;

use super::words;

pub struct Template {
    pub name: &'static str,
    pub options: &'static [&'static str],
    pub allow_multiple: bool,
}

const fn one_of(name: &'static str, options: &'static [&'static str]) -> Template {
    Template { name, options, allow_multiple: false }
}

pub const TEMPLATES: &[Template] = &[
    one_of("Yes / No / Abstain", &["Yes", "No", "Abstain"]),
    one_of("Consent", &["Agree", "Agree with concerns", "Stand aside", "Block"]),
    one_of("Agreement scale", &["Strongly agree", "Agree", "Neutral", "Disagree", "Strongly disagree"]),
    one_of("Priority", &["High", "Medium", "Low"]),
    Template {
        name: "Weekday",
        options: &["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"],
        allow_multiple: true,
    },
];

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

/// How a closed poll ended.
pub fn outcome(poll: &Poll) -> String {
    let leaders = poll.analytics.leading_option_ids.as_deref().unwrap_or_default();
    let leaders: Vec<_> = poll.options.iter().filter(|option| leaders.contains(&option.id)).collect();
    let names = text::joined(&leaders.iter().map(|option| format!("“{}”", option.text)).collect::<Vec<_>>());
    let votes = leaders.first().and_then(|option| option.count).unwrap_or(0);
    match leaders.len() {
        0 => "Nobody voted".into(),
        1 => format!("{names} won, with {votes} of {}", words::count(poll.voter_count, "voter")),
        _ => format!("A tie between {names}, with {} each", words::count(votes, "vote")),
    }
}

/// "67%" for 0.667.
pub fn share(rate: f64) -> String {
    format!("{}%", (rate * 100.0).round() as i64)
}

/// A length of time in its largest unit.
pub fn span(seconds: f64) -> String {
    match seconds as i64 {
        seconds @ ..120 => words::count(seconds, "second"),
        seconds @ ..7_200 => words::count(seconds / 60, "minute"),
        seconds @ ..172_800 => words::count(seconds / 3_600, "hour"),
        seconds => words::count(seconds / 86_400, "day"),
    }
}

#[cfg(test)]
mod tests {
    use waggle_core::Timestamp;
    use waggle_core::polls::{NewPoll, NewPollOption};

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

    #[test]
    fn every_template_makes_a_valid_poll() {
        for template in TEMPLATES {
            let options = template.options.iter().copied().map(NewPollOption::plain).collect();
            let poll = NewPoll { question: template.name.into(), options, ..NewPoll::default() };
            assert_eq!(poll.checked(Timestamp::from_millis(0)), Ok(poll));
        }
    }
}
