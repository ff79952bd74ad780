//! What people raised under one question: the themes, with their shares and typical quotes.

use waggle_core::{Phrase, phrase};

use super::{
    campaigns,
    chapter::Chapter,
    facts::Said,
    figure::Figure,
    positions, quotes,
    study::Study,
    theme_entry::{Entry, traced},
};
use crate::{
    document::{Bar, Block, ChartRow, Section, Tone},
    line::{Line, Span},
    voice::{Voice, ratio},
};

const SUBTHEMES: usize = 6;

pub fn section(study: &Study<'_>, chapter: &Chapter<'_>) -> Section {
    let voice = study.voice;
    let asked = chapter.question.clone().filter(|_| chapter.section.is_none()).map(|question| {
        Block::Paragraph(voice.rich(|insets| phrase!("report-asked", question = insets.put(vec![question]))))
    });
    let mut blocks = Vec::from_iter(asked);
    if chapter.themes.is_empty() {
        let said = chapter.responses.iter().filter(|said| !said.has_no_comment() && !said.is_copy());
        blocks.push(Block::text(
            voice.0.paragraph([phrase!("report-no-themes")].into_iter().chain(no_comment(voice, chapter))),
        ));
        blocks.extend(said.take(3).map(|said| study.quotation(said, None)));
    } else {
        blocks.extend([Block::text(lead(voice, chapter)), chart(voice, chapter)]);
    }
    blocks.extend(positions::blocks(study, chapter));
    blocks.extend(campaigns::parts(study, chapter));
    blocks.extend(chapter.themes.iter().map(|entry| part(study, chapter, entry)));
    Section { blocks, ..chapter.section(voice) }
}

fn no_comment(voice: Voice, chapter: &Chapter<'_>) -> Option<Phrase> {
    let silent = chapter.count(Said::has_no_comment);
    (silent > 0).then(|| phrase!("report-had-no-comment", share = voice.share(silent, chapter.total())))
}

fn lead(voice: Voice, chapter: &Chapter<'_>) -> String {
    let total = chapter.total();
    let sentences = [
        Some(phrase!("report-themes-lead", count = chapter.themes.len())),
        Some(match chapter.section {
            Some(_) => phrase!("report-base-of-question", total = total),
            None => phrase!("report-base", total = total),
        }),
        Some(phrase!("report-over-all")),
        no_comment(voice, chapter),
    ];
    voice.0.paragraph(sentences.into_iter().flatten())
}

fn chart(voice: Voice, chapter: &Chapter<'_>) -> Block {
    let total = chapter.total();
    let mut bars: Vec<_> =
        chapter.themes.iter().map(|entry| (entry.link(), entry.figure, entry.tone())).collect();
    let is_all_checked = chapter.analysis.checks.checked >= chapter.analysis.response_count;
    let other = chapter.count(|said| said.coded.themes.is_empty() && !said.has_no_comment());
    let other = if is_all_checked { Figure::exact(other, total) } else { Figure::new(other, total, None) };
    let rest = [
        (phrase!("report-other"), other),
        (phrase!("report-no-comment"), Figure::exact(chapter.count(Said::has_no_comment), total)),
    ];
    let rest = rest.into_iter().filter(|(_, figure)| figure.count > 0);
    bars.extend(rest.map(|(label, figure)| (voice.say(label).into(), figure, Tone::Muted)));

    let intervals: Vec<_> = bars.iter().map(|(_, figure, _)| figure.interval()).collect();
    let unit = match intervals.iter().any(Option::is_some) {
        true => phrase!("report-column-share-estimated", total = total),
        false => phrase!("report-column-share", total = total),
    };
    let row = |(label, figure, tone): (Span, Figure, Tone)| ChartRow {
        entry: None,
        label: vec![label],
        bars: vec![Bar { length: ratio(figure.count, total), tone, label: figure.short(voice) }],
    };
    Block::Shares {
        columns: vec![voice.say(phrase!("report-column-theme")), voice.say(unit)],
        rows: bars.into_iter().map(row).collect(),
        intervals,
    }
}

fn part(study: &Study<'_>, chapter: &Chapter<'_>, entry: &Entry<'_>) -> Block {
    let (voice, theme) = (study.voice, entry.theme);
    let without = entry.without_campaigns().map(|count| phrase!("report-without-campaigns", count = count));
    let sentences = entry.figure.sentences(voice).into_iter().chain(without).chain(opinion(study, entry));
    let mut blocks = vec![Block::text(voice.0.paragraph(sentences))];
    blocks.extend(
        theme
            .description
            .iter()
            .map(|text| Block::Paragraph(vec![traced(study.facts, theme.id, text, &entry.wording)])),
    );
    blocks.extend(topics(study, chapter, entry).map(Block::Paragraph));

    // Its strongest common ground, then the most typical response of each of its largest subthemes.
    let common =
        study.judged.common.iter().find(|said| said.coded.themes.contains(&theme.id)).map(|said| said.id);
    let of_subthemes = theme.subthemes.iter().filter_map(|subtheme| quotes::first(&subtheme.quotes));
    let typical =
        common.into_iter().chain(of_subthemes).chain(theme.quotes.iter().map(|quote| quote.response_id));
    blocks.push(quotes::block(study, &entry.anchor, typical, &entry.members, |point| {
        point.theme == Some(theme.id)
    }));
    Block::Part { anchor: entry.anchor.clone(), title: vec![entry.name.clone()], tone: entry.tone(), blocks }
}

fn opinion(study: &Study<'_>, entry: &Entry<'_>) -> Option<Phrase> {
    let holds =
        |said: &Said| entry.members.binary_search_by_key(&said.number, |member| member.number).is_ok();
    let common = study.judged.common.iter().filter(|said| holds(said)).count();
    let dividing = study.judged.dividing().filter(|said| holds(said)).count();
    match (common, dividing) {
        (0, 0) => None,
        (_, 0) => Some(phrase!("report-theme-common", common = common)),
        (0, _) => Some(phrase!("report-theme-dividing", dividing = dividing)),
        _ => Some(phrase!("report-theme-both", common = common, dividing = dividing)),
    }
}

fn topics(study: &Study<'_>, chapter: &Chapter<'_>, entry: &Entry<'_>) -> Option<Line> {
    let sized = entry.theme.subthemes.iter().map(|subtheme| (subtheme, entry.within(subtheme.id)));
    let subthemes: Vec<_> = sized.filter(|&(_, size)| size > 0).collect();
    if subthemes.len() < 2 {
        return None;
    }
    Some(study.voice.rich(|insets| {
        let topics = subthemes.iter().take(SUBTHEMES).map(|(subtheme, size)| {
            let name = insets.put(vec![traced(study.facts, subtheme.id, &subtheme.name, &entry.wording)]);
            study.voice.say(match subtheme.stance.is_none() || positions::may_count(chapter) {
                true => phrase!("report-theme-sized", name = name, size = size),
                false => phrase!("report-theme", name = name),
            })
        });
        let topics = topics.collect::<Vec<_>>().join(&study.voice.say(phrase!("report-between-topics")));
        match subthemes.len().saturating_sub(SUBTHEMES) {
            0 => phrase!("report-topics", topics = topics),
            more => phrase!("report-topics-and-more", topics = topics, more = more),
        }
    }))
}
