//! What the votes say: common ground, what divides, and the opinion groups.

use waggle_core::{
    agreement::AGREED_PERCENT,
    analysis::{OpinionGroup, PersonPoint},
    responses::{Counts, Feedback},
    text::{counting, grouped},
};

use super::{Said, Study, varied};
use crate::{
    document::{Block, Section, Tone},
    words,
};

const COMMON_SHOWN: usize = 8;
const DIVIDING_SHOWN: usize = 5;
const REJECTED_SHOWN: usize = 3;
const DOTS: usize = 800;

fn listed(study: &Study<'_>, mut lead: String, list: &[&Said], shown: usize) -> Vec<Block> {
    let mut chosen = list.to_vec();
    if list.len() > shown {
        chosen = varied(list.iter().copied(), shown, 2);
        lead += " Here are the clearest, with no more than two on any one topic.";
    }
    let key = (!list.is_empty()).then_some(Block::Key);
    [Block::text(lead)]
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
    let base = counting(judged.count, "statement", "statements");
    let agreed = if judged.agreed == 0 { "none has".into() } else { counting(judged.agreed, "has", "have") };
    let mut lead =
        format!("Of the {base} with enough votes, {agreed} the agreement of {AGREED_PERCENT}% or more.");
    if judged.agreed > 0 && !study.facts.analysis.groups.is_empty() {
        let common = if judged.common.is_empty() { "none".into() } else { grouped(judged.common.len()) };
        lead += &format!(
            " Common ground also needs a majority in every opinion group, which holds for {common}."
        );
    }
    let mut blocks = listed(study, lead, &judged.common, COMMON_SHOWN);
    if !judged.rejected.is_empty() {
        let rejected = counting(judged.rejected.len(), "statement is", "statements are");
        let lead = format!(
            "People can also be united against something: {rejected} rejected by {AGREED_PERCENT}% or more."
        );
        blocks.extend(listed(study, lead, &judged.rejected, REJECTED_SHOWN));
    }
    Some(Section::new("common-ground", "Common ground", blocks))
}

pub fn divisions(study: &Study<'_>) -> Option<Section> {
    let (sharp, split) = (&study.judged.between_groups, &study.judged.split);
    let mut blocks = Vec::new();
    if !sharp.is_empty() {
        let lead = format!(
            "On {}, the opinion groups take opposite sides.",
            counting(sharp.len(), "statement", "statements")
        );
        blocks.extend(listed(study, lead, sharp, DIVIDING_SHOWN));
    }
    if !split.is_empty() {
        let more = if sharp.is_empty() {
            counting(split.len(), "statement", "statements")
        } else {
            format!("{} more", grouped(split.len()))
        };
        blocks.extend(listed(
            study,
            format!("On {more}, people are close to evenly split."),
            split,
            DIVIDING_SHOWN,
        ));
    }
    (!blocks.is_empty()).then(|| Section::new("divides", "What divides people", blocks))
}

pub fn groups(study: &Study<'_>) -> Option<Section> {
    let analysis = &study.facts.analysis;
    let note = analysis.groups_note.clone().filter(|_| study.votes > 0)?;
    let placed: usize = analysis.groups.iter().map(|group| group.size).sum();
    let mut blocks = Vec::new();
    if placed == 0 {
        blocks.push(Block::text(note));
    } else {
        let (placed, voters) = (grouped(placed), words::people(study.facts.turnout.voters));
        blocks.push(Block::text(format!(
            "People who voted alike are grouped together, by their votes alone. Of the {voters} who voted, \
             {placed} cast enough votes to be placed. {note}"
        )));
        blocks.extend(map(&study.facts.places, &analysis.groups));
    }
    blocks.extend(analysis.groups.iter().map(|group| part(study, group, placed)));
    Some(Section::new("groups", "Opinion groups", blocks))
}

fn part(study: &Study<'_>, group: &OpinionGroup, placed: usize) -> Block {
    let mut lead = format!(
        "{}, {} of those placed. ",
        words::people(group.size),
        words::percent(group.size as i64, placed as i64)
    );
    lead += match group.representative.first() {
        None => "The group is too small for its votes to be shown.",
        Some(first) if first.weak => {
            "No statement clearly sets it apart. This comes nearest, and is weak evidence."
        }
        Some(_) => "These votes set it apart most.",
    };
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
        let mut remark = format!("{} in this group {}", words::share(own, voted), representative.stance);
        if others_voted >= 3 {
            remark += &format!(", against {} of the others", words::share(others, others_voted));
        }
        (voted >= 3).then_some(Block::Statement { id: said.id, remark, votes: Vec::new() })
    });
    let blocks = std::iter::once(Block::text(lead)).chain(statements).collect();
    Block::Part {
        anchor: format!("group-{}", group.id),
        title: vec![group.name.as_str().into()],
        tone: Tone::Series(group.id as u8),
        blocks,
    }
}

fn map(places: &[PersonPoint], groups: &[OpinionGroup]) -> Option<Block> {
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
    let sample = if step > 1 { format!(" One person in {step} is drawn.") } else { String::new() };
    Some(Block::Map {
        caption: format!("Each dot is a person. The closer two dots, the more alike their votes.{sample}"),
        dots: places.iter().step_by(step).map(|place| (x(place), y(place), tone(place))).collect(),
        labels: groups.iter().map(label).collect(),
    })
}
