//! How a ranked count, a motion or a budget went. The sentences are those of the Result tab.

use std::cell::RefCell;

use waggle_core::{
    Phrase,
    explain::{self, Wording},
    ids::ResponseId,
    money::{Currency, Money},
    phrase,
    results::{ResultItem, Spending},
    rules::Method,
};

use super::Facts;
use crate::{
    document::{Bar, Block, ChartRow, Section, Tone},
    line::{Line, Span, quote},
    voice::{Insets, Voice, ratio},
};

/// Stages in one table, so that it fits a page.
const STAGES_ACROSS: usize = 5;

struct Words {
    voice: Voice,
    currency: Option<Currency>,
    insets: RefCell<Insets>,
}

impl Words {
    fn of(facts: &Facts) -> Self {
        let currency =
            facts.results.rules.funds.map(|funds| funds.currency).filter(|&code| code != Currency::UNKNOWN);
        Self { voice: Voice(facts.heading.language), currency, insets: RefCell::default() }
    }

    /// Sentences that were just made with these words, as one paragraph.
    fn line(&self, sentences: Vec<Phrase>) -> Line {
        let said = self.voice.0.paragraph(sentences);
        self.voice.line(self.insets.take(), |_| Phrase::verbatim(&said))
    }

    fn decimal(&self, whole: i64, fraction: &str) -> String {
        match fraction {
            "" => self.voice.0.number(whole),
            _ => self.say(&phrase!("count-decimal", whole = whole, fraction = fraction)),
        }
    }
}

impl Wording for Words {
    fn say(&self, phrase: &Phrase) -> String {
        self.voice.0.say(phrase)
    }

    fn name(&self, id: ResponseId) -> String {
        self.insets.borrow_mut().quote(id)
    }

    fn money(&self, amount: Money) -> String {
        let cents = if amount.has_cents() { format!("{:02}", amount.0 % Money::UNIT) } else { String::new() };
        let number = self.decimal(amount.0 / Money::UNIT, &cents);
        self.currency.map_or(number.clone(), |currency| format!("{number}\u{a0}{}", currency.as_str()))
    }

    fn votes(&self, votes: f64) -> String {
        let parts = (votes * 1e5).round() as i64;
        self.decimal(parts / 100_000, format!("{:05}", parts % 100_000).trim_end_matches('0'))
    }

    fn percent(&self, part: i64, whole: i64) -> String {
        self.voice.0.percent(part, whole)
    }
}

pub fn outcome(facts: &Facts, items: &[ResultItem]) -> Vec<Line> {
    let (results, words) = (&facts.results, Words::of(facts));
    let named = |id: ResponseId| {
        let verdict = words.say(&explain::verdict(results, id));
        words.line(vec![phrase!("count-verdict-on", verdict = verdict, name = words.name(id))])
    };
    let told: Vec<_> = match results.method {
        Method::Motion => items.iter().map(|item| item.response_id).collect(),
        _ => [&results.winner_ids[..], &results.tied_ids].concat(),
    };
    let headline = vec![Span::Strong(words.say(&explain::headline(results, &words)))];
    (items.len() > 1).then_some(headline).into_iter().chain(told.into_iter().map(named)).collect()
}

pub fn summary(facts: &Facts) -> Option<Line> {
    let words = Words::of(facts);
    Some(explain::summary(&facts.results, &words))
        .filter(|lines| !lines.is_empty())
        .map(|lines| words.line(lines))
}

pub fn rules(facts: &Facts) -> Vec<String> {
    let (rules, words) = (facts.results.rules, Words::of(facts));
    let paragraphs = [explain::ballot(rules), explain::counting(rules, &words)];
    paragraphs
        .into_iter()
        .filter(|lines| !lines.is_empty())
        .map(|lines| words.voice.0.paragraph(lines))
        .collect()
}

/// Every proposal with its figures, and then why each fared as it did.
pub fn fates(facts: &Facts, items: &[ResultItem]) -> Section {
    let (results, words) = (&facts.results, Words::of(facts));
    let (voice, most) =
        (words.voice, items.iter().map(|item| item.votes.max(item.against)).max().unwrap_or(0));
    let dearest = items.iter().filter_map(|item| item.cost).max().unwrap_or_default();
    let row = |item: &ResultItem| {
        let tone = if results.winner_ids.contains(&item.response_id) || !results.closed {
            Tone::Accent
        } else {
            Tone::Muted
        };
        let count = |votes: i64, tone| Bar { length: ratio(votes, most), tone, label: voice.0.number(votes) };
        let cost = item.cost.map(|cost| Bar {
            length: ratio(cost.0, dearest.0),
            tone: Tone::Series(0),
            label: words.money(cost),
        });
        let second =
            if results.method == Method::Motion { Some(count(item.against, Tone::Series(0))) } else { cost };
        let verdict = results
            .stands()
            .then(|| Span::Strong(words.say(&explain::verdict(results, item.response_id)) + " "));
        let bars = [count(item.votes, tone)].into_iter().chain(second).collect();
        ChartRow { entry: Some(item.response_id), label: verdict.into_iter().collect(), bars }
    };
    let columns = match results.method {
        Method::Ranked => vec![phrase!("count-first-choices")],
        Method::Motion => vec![phrase!("count-for"), phrase!("count-against")],
        _ => vec![phrase!("report-column-votes"), phrase!("count-cost")],
    };
    let columns = [phrase!("report-column-proposal")]
        .into_iter()
        .chain(columns)
        .map(|column| voice.say(column))
        .collect();
    let reason = |item: &ResultItem| {
        let reasons = Some(explain::reasons(results, item, &words)).filter(|reasons| !reasons.is_empty())?;
        let mut line = quote(item.response_id);
        line.push(" – ".into());
        line.extend(words.line(reasons));
        Some(line)
    };
    let reasons: Vec<_> = items.iter().filter_map(reason).collect();
    let mut blocks = vec![Block::Chart { columns, rows: items.iter().map(row).collect() }];
    blocks.extend((!reasons.is_empty()).then_some(Block::Bullets(reasons)));
    Section::new("ranking", voice.say(phrase!("report-proposals")), blocks)
}

pub fn stages(facts: &Facts) -> Option<Section> {
    let (results, words) = (&facts.results, Words::of(facts));
    let stages: Vec<_> = (1..).zip(results.stages.as_ref()?).collect();
    let title = |number: usize| words.say(&phrase!("count-stage", stage = number));
    let mut blocks = Vec::new();
    for some in stages.chunks(STAGES_ACROSS) {
        let told = some.iter().map(|&(number, stage)| {
            let mut line = vec![Span::Strong(title(number))];
            words.voice.go_on(&mut line, words.line(explain::stage(results, stage, &words)));
            line
        });
        blocks.push(Block::Bullets(told.collect()));
        let holds = |id: &ResponseId| {
            some.iter().any(|(number, stage)| *number == 1 || stage.totals.get(id) > Some(&0.0))
        };
        let totals = |id| {
            some.iter().map(|(_, stage)| words.votes(stage.totals.get(&id).copied().unwrap_or(0.0))).collect()
        };
        let ids = results.items.iter().flatten().map(|item| item.response_id).filter(holds);
        let mut rows: Vec<_> = ids.map(|id| (quote(id), totals(id))).collect();
        let lost = some.iter().map(|(_, stage)| words.votes(stage.non_transferable)).collect();
        rows.push((vec![words.say(&phrase!("count-non-transferable")).into()], lost));
        let columns = [words.say(&phrase!("report-column-proposal"))]
            .into_iter()
            .chain(some.iter().map(|&(number, _)| title(number)));
        blocks.push(Block::Table { columns: columns.collect(), rows });
    }
    Some(Section::new("stages", words.say(&phrase!("count-how-it-went")), blocks))
}

/// The money proposal by proposal, and the two allocations side by side.
pub fn allocations(facts: &Facts) -> Option<Section> {
    let (results, words) = (&facts.results, Words::of(facts));
    let (stands, other) = results.spending.as_ref().zip(results.alternative.as_ref())?;
    let mut left = results.rules.funds?.amount;
    let row = |&id: &ResponseId| {
        let cost = results.item(id)?.cost?;
        left.0 -= cost.0;
        Some((quote(id), vec![words.money(cost), words.money(left)]))
    };
    let rows: Vec<_> = stands.winner_ids.iter().filter_map(row).collect();
    let columns = [phrase!("report-column-proposal"), phrase!("count-cost"), phrase!("count-left")];
    let line = |spending: &Spending| {
        let mut line = vec![Span::Strong(words.say(&explain::allocation(spending.allocation)))];
        words.voice.go_on(&mut line, words.line(vec![explain::spending(results, spending, &words)]));
        line
    };
    let mut blocks = Vec::from_iter(
        (!rows.is_empty())
            .then(|| Block::Table { columns: columns.map(|name| words.say(&name)).into(), rows }),
    );
    blocks.extend([
        Block::text(words.say(&phrase!("count-compared"))),
        Block::Bullets(vec![line(stands), line(other)]),
    ]);
    Some(Section::new("money", words.say(&phrase!("count-how-it-went")), blocks))
}
