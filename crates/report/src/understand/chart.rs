//! A bar chart of counts, each as a share of a whole.

use waggle_core::Phrase;

use crate::{
    document::{Bar, Block, ChartRow, Tone},
    voice::{Voice, ratio},
};

pub fn chart(voice: Voice, subject: String, unit: Phrase, counts: Vec<(String, i64)>, whole: i64) -> Block {
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let row = |(label, count): (String, i64)| ChartRow {
        entry: None,
        label: vec![label.into()],
        bars: vec![Bar { length: ratio(count, most), tone: Tone::Accent, label: voice.share(count, whole) }],
    };
    Block::Chart { columns: vec![subject, voice.say(unit)], rows: counts.into_iter().map(row).collect() }
}
