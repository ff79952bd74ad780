//! The main findings, in a few sentences that can stand alone.

use waggle_core::{
    responses::Counts,
    text::{counting, grouped, joined},
};

use super::Study;
use crate::{
    document::{Block, Line, SUMMARY, Section, Span},
    words::{self, SMALL_SAMPLE},
};

pub fn section(study: &Study<'_>) -> Section {
    let people = study.facts.turnout.people;
    let lines = [Some(turnout(study)), themes(study), agreement(study), division(study), groups(study)];
    let mut blocks = vec![Block::Bullets(lines.into_iter().flatten().collect())];
    if (1..SMALL_SAMPLE).contains(&people) {
        blocks.push(Block::Caution(format!(
            "This is a small sample. It shows what {} said, and one more voice could change any share in it.",
            words::people(people)
        )));
    }
    Section::new(SUMMARY, "Main findings", blocks)
}

fn turnout(study: &Study<'_>) -> Line {
    if study.total() == 0 {
        return vec!["Nobody has responded yet.".into()];
    }
    let (people, responses) = (words::people(study.facts.turnout.people), words::responses(study.total()));
    let given = Span::link("#evidence", responses);
    match study.votes {
        0 => vec![format!("{people} gave ").into(), given, ".".into()],
        votes => vec![
            format!("{people} took part, with ").into(),
            given,
            format!(" and {}.", words::votes(votes)).into(),
        ],
    }
}

fn themes(study: &Study<'_>) -> Option<Line> {
    let largest = study.themes.first()?;
    let share = words::percent(largest.size(), study.total());
    let base = format!("{} of the {} ({share})", grouped(largest.size()), words::responses(study.total()));
    let level = study.themes.iter().take_while(|theme| theme.size() == largest.size()).count();
    let leaders = words::series(study.themes[..level].iter().map(|theme| theme.mention()).collect());
    let mut line = match (study.themes.len(), level) {
        (1, _) => [vec!["One theme stands out: ".into()], leaders, vec![format!(", with {base}.").into()]],
        (_, 1) => [vec!["The largest theme is ".into()], leaders, vec![format!(", with {base}.").into()]],
        _ => [vec!["The largest themes are ".into()], leaders, vec![format!(", each with {base}.").into()]],
    }
    .concat();
    let next = study.themes.iter().skip(level).take(3usize.saturating_sub(level));
    let next: Vec<_> = next
        .map(|theme| [theme.mention(), vec![format!(" ({})", grouped(theme.size())).into()]].concat())
        .collect();
    if !next.is_empty() {
        line.push(if next.len() == 1 { " Next comes " } else { " Next come " }.into());
        line.extend(words::series(next));
        line.push(".".into());
    }
    Some(line)
}

fn agreement(study: &Study<'_>) -> Option<Line> {
    let judged = &study.judged;
    if judged.count == 0 {
        let why = if study.votes == 0 {
            "Nobody has voted on the responses"
        } else {
            "No response has enough votes to judge"
        };
        let sentence =
            format!("{why}, so this report shows what was raised, and not how widely each view is shared.");
        return (study.total() > 0).then(|| vec![sentence.into()]);
    }
    let Some(best) = judged.common.first() else {
        return Some(vec![
            "No statement is ".into(),
            Span::link("#common-ground", "common ground"),
            " yet.".into(),
        ]);
    };
    let count = counting(judged.common.len(), "statement is", "statements are");
    let support = words::share(best.counts.agree, best.counts.total());
    let lead = if judged.common.len() == 1 { "" } else { " the strongest" };
    Some(vec![
        format!("{count} ").into(),
        Span::link("#common-ground", "common ground"),
        format!(". Of those who voted on{}, {support} agree: ", if lead.is_empty() { " it" } else { lead })
            .into(),
        Span::Quote(best.id),
        Span::Cite(best.id),
    ])
}

fn division(study: &Study<'_>) -> Option<Line> {
    let count = study.judged.dividing().count();
    let Some(sharpest) = study.judged.dividing().next() else {
        return (study.judged.count > 0)
            .then(|| vec!["No statement with enough votes divides people.".into()]);
    };
    let (agree, disagree) = (grouped(sharpest.counts.agree), grouped(sharpest.counts.disagree));
    Some(vec![
        format!("{} ", counting(count, "statement", "statements")).into(),
        Span::link("#divides", if count == 1 { "divides people" } else { "divide people" }),
        format!(
            ". On {}, {agree} agree and {disagree} disagree: ",
            if count == 1 { "it" } else { "the sharpest" }
        )
        .into(),
        Span::Quote(sharpest.id),
        Span::Cite(sharpest.id),
    ])
}

fn groups(study: &Study<'_>) -> Option<Line> {
    let groups = &study.facts.analysis.groups;
    let sizes: Vec<_> = groups.iter().map(|group| grouped(group.size)).collect();
    (groups.len() > 1).then(|| {
        vec![
            "By how they voted, people form ".into(),
            Span::link("#groups", format!("{} opinion groups", groups.len())),
            format!(", of {} people.{}", joined(&sizes), sides(study).unwrap_or_default()).into(),
        ]
    })
}

/// Where each group stands on the sharpest statement, which the finding before this one quotes.
fn sides(study: &Study<'_>) -> Option<String> {
    let sharpest = study.judged.between_groups.first()?;
    let side = |(name, counts): (String, Counts)| {
        (counts.total() >= 3).then(|| format!("{} in {name}", words::share(counts.agree, counts.total())))
    };
    let sides: Vec<_> = study.by_group(sharpest).filter_map(side).collect();
    Some(format!(" On that statement, {} agree.", joined(&sides)))
}
