//! The main findings, in a few sentences that can stand alone.

use waggle_core::{
    Phrase,
    agreement::{FEWEST, SMALL_SAMPLE},
    phrase,
    responses::Counts,
};

use super::{campaigns, chapter::Chapter, positions, study::Study};
use crate::{
    document::{Block, SUMMARY, Section},
    line::Line,
    voice::Insets,
};

pub fn section(study: &Study<'_>) -> Section {
    let people = study.facts.turnout.people;
    let chapters = study.chapters.iter().flat_map(|chapter| of_chapter(study, chapter));
    let of_votes = [agreement(study), division(study), groups(study)].into_iter().flatten();
    let mut blocks =
        vec![Block::Bullets([turnout(study)].into_iter().chain(chapters).chain(of_votes).collect())];
    if study.themes().any(|entry| !entry.figure.is_checked()) {
        blocks.push(Block::Caution(study.voice.say(phrase!("report-unchecked-caution"))));
    }
    if study.themes().any(|entry| entry.figure.interval().is_some()) {
        blocks.push(Block::text(study.voice.say(phrase!("report-ranges"))));
    }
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

fn of_chapter(study: &Study<'_>, chapter: &Chapter<'_>) -> Option<Line> {
    let (voice, total, copies) = (study.voice, chapter.total(), campaigns::copies(chapter));
    let largest = &chapter.themes[..chapter.themes.len().min(3)];
    let themes = (!largest.is_empty()).then(|| {
        voice.rich(|insets| {
            let themes: Vec<_> = largest.iter().map(|entry| entry.mention(voice, insets)).collect();
            phrase!("report-largest", count = themes.len(), total = total, themes = themes)
        })
    });
    let copies = (copies > 0)
        .then(|| vec![voice.say(phrase!("report-copies", share = voice.share(copies, total))).into()]);
    let sentences: Vec<_> =
        [themes, positions::finding(study, chapter), copies].into_iter().flatten().collect();
    let opening = chapter.opening(voice).filter(|_| !sentences.is_empty());
    opening.into_iter().chain(sentences).reduce(|mut line, sentence| {
        voice.go_on(&mut line, sentence);
        line
    })
}

fn agreement(study: &Study<'_>) -> Option<Line> {
    let (judged, voice) = (&study.judged, study.voice);
    if judged.count == 0 {
        let sentence =
            if study.votes == 0 { phrase!("report-no-votes") } else { phrase!("report-none-judged") };
        // Nobody expects votes on a survey from a file, so there it is left to the method.
        return (study.total() > 0 && !study.is_survey()).then(|| vec![voice.say(sentence).into()]);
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
        (counts.total() >= FEWEST).then(|| phrase!("report-side", share = share, group = group))
    };
    let sides: Vec<_> = study.by_group(sharpest).filter_map(side).collect();
    Some(phrase!("report-sides", sides = sides))
}
