//! The main findings, in a few sentences that can stand alone.

use waggle_core::{Phrase, agreement::SMALL_SAMPLE, phrase, responses::Counts};

use super::study::Study;
use crate::{
    document::{Block, SUMMARY, Section},
    line::Line,
    voice::Insets,
};

pub fn section(study: &Study<'_>) -> Section {
    let people = study.facts.turnout.people;
    let lines = [Some(turnout(study)), themes(study), agreement(study), division(study), groups(study)];
    let mut blocks = vec![Block::Bullets(lines.into_iter().flatten().collect())];
    if (1..SMALL_SAMPLE).contains(&people) {
        blocks.push(Block::Caution(study.voice.say(phrase!("report-few-people", people = people))));
    }
    Section::new(SUMMARY, study.voice.say(phrase!("report-findings")), blocks)
}

fn turnout(study: &Study<'_>) -> Line {
    let (people, responses) = (study.facts.turnout.people, study.total());
    let sentence = match study.votes {
        _ if responses == 0 => phrase!("report-nobody"),
        0 => phrase!("report-turnout", people = people, responses = responses),
        votes => phrase!("report-turnout-with-votes", people = people, responses = responses, votes = votes),
    };
    study.voice.linked("#evidence", sentence)
}

fn themes(study: &Study<'_>) -> Option<Line> {
    let (voice, size, total) = (study.voice, study.themes.first()?.size(), study.total());
    let percent = voice.0.percent(size, total);
    let level = study.themes.iter().take_while(|theme| theme.size() == size).count();
    let mut line = voice.rich(|insets| {
        let names: Vec<_> = study.themes[..level].iter().map(|theme| theme.mention(insets)).collect();
        match (study.themes.len(), level) {
            (1, _) => {
                phrase!("report-only-theme", theme = names, size = size, total = total, percent = percent)
            }
            (_, 1) => {
                phrase!("report-largest-theme", theme = names, size = size, total = total, percent = percent)
            }
            _ => phrase!(
                "report-largest-themes",
                themes = names,
                size = size,
                total = total,
                percent = percent
            ),
        }
    });
    let next: Vec<_> = study.themes.iter().skip(level).take(3usize.saturating_sub(level)).collect();
    if !next.is_empty() {
        let sentence = voice.rich(|insets| {
            let names = next.iter().map(|theme| {
                phrase!("report-theme-sized", name = insets.put(vec![theme.link()]), size = theme.size())
            });
            phrase!("report-next-themes", count = next.len(), themes = Vec::from_iter(names))
        });
        voice.go_on(&mut line, sentence);
    }
    Some(line)
}

fn agreement(study: &Study<'_>) -> Option<Line> {
    let (judged, voice) = (&study.judged, study.voice);
    if judged.count == 0 {
        let sentence =
            if study.votes == 0 { phrase!("report-no-votes") } else { phrase!("report-none-judged") };
        return (study.total() > 0).then(|| vec![voice.say(sentence).into()]);
    }
    Some(voice.line(Insets::linking("#common-ground"), |insets| {
        let Some(best) = judged.common.first() else { return phrase!("report-no-common-ground") };
        let (share, quote) = (voice.share(best.counts.agree, best.counts.total()), insets.quote(best.id));
        phrase!("report-common-ground", count = judged.common.len(), share = share, quote = quote)
    }))
}

fn division(study: &Study<'_>) -> Option<Line> {
    let count = study.judged.dividing().count();
    let Some(sharpest) = study.judged.dividing().next() else {
        return (study.judged.count > 0).then(|| vec![study.voice.say(phrase!("report-no-division")).into()]);
    };
    let Counts { agree, disagree, .. } = sharpest.counts;
    Some(study.voice.line(Insets::linking("#divides"), |insets| {
        let quote = insets.quote(sharpest.id);
        phrase!("report-division", count = count, agree = agree, disagree = disagree, quote = quote)
    }))
}

fn groups(study: &Study<'_>) -> Option<Line> {
    let sizes: Vec<_> = study.facts.analysis.groups.iter().map(|group| group.size).collect();
    let mut line =
        study.voice.linked("#groups", phrase!("report-group-sizes", count = sizes.len(), sizes = sizes));
    if let Some(sides) = sides(study) {
        study.voice.go_on(&mut line, vec![study.voice.say(sides).into()]);
    }
    (sizes.len() > 1).then_some(line)
}

/// Where each group stands on the sharpest statement, which the finding before this one quotes.
fn sides(study: &Study<'_>) -> Option<Phrase> {
    let sharpest = study.judged.between_groups.first()?;
    let side = |(group, counts): (String, Counts)| {
        let share = study.voice.share(counts.agree, counts.total());
        (counts.total() >= 3).then(|| phrase!("report-side", share = share, group = group))
    };
    let sides: Vec<_> = study.by_group(sharpest).filter_map(side).collect();
    Some(phrase!("report-sides", sides = sides))
}
