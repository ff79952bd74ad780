//! What the votes say: common ground, what divides, and the opinion groups.

use waggle_core::{
    Phrase,
    agreement::{AGREED_PERCENT, FEWEST},
    analysis::{OpinionGroup, PersonPoint},
    phrase,
    responses::{Counts, Feedback},
};

use super::{
    facts::Said,
    study::{Study, varied},
};
use crate::{
    document::{Block, Section, Tone},
    voice::Voice,
};

const COMMON_SHOWN: usize = 8;
const DIVIDING_SHOWN: usize = 5;
const REJECTED_SHOWN: usize = 3;
const DOTS: usize = 800;

fn listed(study: &Study<'_>, mut lead: Vec<Phrase>, list: &[&Said], shown: usize) -> Vec<Block> {
    let mut chosen = list.to_vec();
    if list.len() > shown {
        chosen = varied(list.iter().copied(), shown, 2);
        lead.push(phrase!("report-clearest"));
    }
    let key = (!list.is_empty()).then_some(Block::Key);
    [Block::text(study.voice.0.paragraph(lead))]
        .into_iter()
        .chain(key)
        .chain(chosen.into_iter().map(|said| study.with_bars(said)))
        .collect()
}

pub fn common_ground(study: &Study<'_>) -> Option<Section> {
    let judged = &study.judged;
    if judged.count == 0 {
        return None;
    }
    let (count, percent) = (judged.count, study.voice.0.percent(AGREED_PERCENT, 100));
    let mut lead = vec![match judged.agreed {
        0 => phrase!("report-none-agreed", judged = count, percent = percent),
        agreed => phrase!("report-agreed", judged = count, agreed = agreed, percent = percent),
    }];
    if judged.agreed > 0 && !study.facts.analysis.groups.is_empty() {
        lead.push(match judged.common.len() {
            0 => phrase!("report-none-in-every-group"),
            count => phrase!("report-in-every-group", count = count),
        });
    }
    let mut blocks = listed(study, lead, &judged.common, COMMON_SHOWN);
    if !judged.rejected.is_empty() {
        let lead = vec![phrase!("report-rejected", count = judged.rejected.len(), percent = percent)];
        blocks.extend(listed(study, lead, &judged.rejected, REJECTED_SHOWN));
    }
    Some(Section::new("common-ground", study.voice.say(phrase!("report-common")), blocks))
}

pub fn divisions(study: &Study<'_>) -> Option<Section> {
    let (sharp, split) = (&study.judged.between_groups, &study.judged.split);
    let mut blocks = Vec::new();
    if !sharp.is_empty() {
        let lead = vec![phrase!("report-opposed", count = sharp.len())];
        blocks.extend(listed(study, lead, sharp, DIVIDING_SHOWN));
    }
    if !split.is_empty() {
        let lead = match sharp.is_empty() {
            true => phrase!("report-even", count = split.len()),
            false => phrase!("report-more-even", count = split.len()),
        };
        blocks.extend(listed(study, vec![lead], split, DIVIDING_SHOWN));
    }
    (!blocks.is_empty()).then(|| Section::new("divides", study.voice.say(phrase!("report-divides")), blocks))
}

pub fn groups(study: &Study<'_>) -> Option<Section> {
    let analysis = &study.facts.analysis;
    let note = analysis.groups_note.clone().filter(|_| study.votes > 0)?;
    let placed: usize = analysis.groups.iter().map(|group| group.size).sum();
    let mut blocks = Vec::new();
    if placed == 0 {
        blocks.push(Block::text(note));
    } else {
        let lead = phrase!("report-groups-lead", voters = study.facts.turnout.voters, placed = placed);
        blocks.push(Block::text(study.voice.0.paragraph([lead, Phrase::verbatim(&note)])));
        blocks.extend(map(study.voice, &study.facts.places, &analysis.groups));
    }
    blocks.extend(analysis.groups.iter().map(|group| part(study, group, placed)));
    Some(Section::new("groups", study.voice.say(phrase!("report-groups")), blocks))
}

fn part(study: &Study<'_>, group: &OpinionGroup, placed: usize) -> Block {
    let voice = study.voice;
    let size = phrase!(
        "report-group-size",
        people = group.size,
        percent = voice.0.percent(group.size as i64, placed as i64)
    );
    let evidence = match group.representative.first() {
        None => phrase!("report-group-too-small"),
        Some(first) if first.weak => phrase!("report-group-weak"),
        Some(_) => phrase!("report-group-apart"),
    };
    let lead = voice.0.paragraph([size, evidence]);
    let statements = group.representative.iter().filter_map(|representative| {
        let statement = &representative.statement;
        let said = study.by_id.get(&statement.response_id)?;
        let side = |own: bool| {
            let counts =
                said.by_group.iter().filter(|(id, _)| (*id == group.id) == own).map(|&(_, counts)| counts);
            let taking = |counts: Counts| {
                if representative.stance == Feedback::Agree { counts.agree } else { counts.disagree }
            };
            counts.fold((0, 0), |(part, whole), counts| (part + taking(counts), whole + counts.total()))
        };
        let ((own, voted), (others, others_voted)) = (side(true), side(false));
        let (share, others) = (voice.share(own, voted), voice.share(others, others_voted));
        let remark = voice.say(match (representative.stance == Feedback::Agree, others_voted >= FEWEST) {
            (true, false) => phrase!("report-group-agrees", share = share),
            (false, false) => phrase!("report-group-disagrees", share = share),
            (true, true) => phrase!("report-group-agrees-against", share = share, others = others),
            (false, true) => phrase!("report-group-disagrees-against", share = share, others = others),
        });
        (voted >= FEWEST).then_some(Block::Statement {
            id: said.id,
            remark,
            votes: Vec::new(),
            excerpt: None,
        })
    });
    let blocks = std::iter::once(Block::text(lead)).chain(statements).collect();
    Block::Part {
        anchor: format!("group-{}", group.id),
        title: vec![group.name.as_str().into()],
        tone: Tone::Series(group.id as u8),
        blocks,
    }
}

fn map(voice: Voice, places: &[PersonPoint], groups: &[OpinionGroup]) -> Option<Block> {
    // Someone who cast a few extreme votes lands far out, and would squeeze everyone else into a blot.
    let scale = |along: fn(&PersonPoint) -> f32| {
        let mut values: Vec<_> = places.iter().map(along).collect();
        values.sort_by(f32::total_cmp);
        let far = values.len() / 200;
        let (low, high) = (*values.get(far)?, *values.iter().nth_back(far)?);
        Some(move |place: &PersonPoint| {
            4.0 + 92.0 * (along(place).clamp(low, high) - low) / (high - low).max(f32::EPSILON)
        })
    };
    let (x, y) = (scale(|place| place.x)?, scale(|place| place.y)?);
    let step = places.len().div_ceil(DOTS);
    let tone = |place: &PersonPoint| place.group.map_or(Tone::Muted, |id| Tone::Series(id as u8));
    let label = |group: &OpinionGroup| {
        let members = || places.iter().filter(|place| place.group == Some(group.id));
        let count = members().count().max(1) as f32;
        (
            (members().map(x).sum::<f32>() / count).clamp(8.0, 92.0),
            members().map(y).sum::<f32>() / count,
            group.name.clone(),
        )
    };
    let sample = (step > 1).then(|| phrase!("report-map-sample", step = step));
    Some(Block::Map {
        caption: voice.0.paragraph([phrase!("report-map-caption")].into_iter().chain(sample)),
        dots: places.iter().step_by(step).map(|place| (x(place), y(place), tone(place))).collect(),
        labels: groups.iter().map(label).collect(),
    })
}
