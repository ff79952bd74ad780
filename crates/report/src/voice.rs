//! A report's sentences in its language. A share always comes with its base.

use waggle_core::{Phrase, agreement::FEWEST, ids::ResponseId, phrase, responses::Counts};
use waggle_language::Language;

use crate::line::{Line, Span, quote};

/// Nobody's text holds this character, so it can mark a place in a sentence.
const MARK: char = '\0';

pub fn ratio(part: i64, whole: i64) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}

#[derive(Clone, Copy)]
pub struct Voice(pub Language);

/// The quotations, names and links that go into one sentence.
#[derive(Default)]
pub struct Insets {
    lines: Vec<Line>,
    /// Where the message's `<a>` leads.
    link: String,
}

impl Insets {
    pub fn linking(to: impl Into<String>) -> Self {
        Self { lines: Vec::new(), link: to.into() }
    }

    /// An argument that stands for `line`. People's words enter a marked-up message only this way.
    pub fn put(&mut self, line: Line) -> String {
        self.lines.push(line);
        format!("{MARK}{}{MARK}", self.lines.len() - 1)
    }

    pub fn quote(&mut self, id: ResponseId) -> String {
        self.put(quote(id))
    }

    fn fill(&self, text: &str) -> Line {
        let part = |(place, part): (usize, &str)| match part.parse::<usize>() {
            Ok(index) if place % 2 == 1 => self.lines.get(index).cloned().unwrap_or_default(),
            _ => Vec::from_iter((!part.is_empty()).then(|| part.into())),
        };
        text.split(MARK).enumerate().flat_map(part).collect()
    }
}

impl Voice {
    pub fn say(self, phrase: Phrase) -> String {
        self.0.say(&phrase)
    }

    /// A message with `<b>`, `<a>` or insets in it.
    pub fn line(self, mut insets: Insets, phrase: impl FnOnce(&mut Insets) -> Phrase) -> Line {
        let said = self.say(phrase(&mut insets));
        let (mut line, mut rest) = (Line::new(), said.as_str());
        while let Some(at) = ["<a>", "<b>"].iter().filter_map(|tag| rest.find(tag)).min() {
            let is_link = rest[at..].starts_with("<a>");
            let Some((inside, after)) = rest[at + 3..].split_once(if is_link { "</a>" } else { "</b>" })
            else {
                break;
            };
            line.extend(insets.fill(&rest[..at]));
            match is_link {
                true => line.push(Span::Link { to: insets.link.clone(), label: insets.fill(inside) }),
                false => line.extend(insets.fill(inside).into_iter().map(Span::strong)),
            }
            rest = after;
        }
        line.extend(insets.fill(rest));
        line
    }

    pub fn rich(self, phrase: impl FnOnce(&mut Insets) -> Phrase) -> Line {
        self.line(Insets::default(), phrase)
    }

    pub fn linked(self, to: impl Into<String>, phrase: Phrase) -> Line {
        self.line(Insets::linking(to), |_| phrase)
    }

    /// Adds a sentence to a paragraph.
    pub fn go_on(self, paragraph: &mut Line, sentence: Line) {
        paragraph.push(self.0.between_sentences().into());
        paragraph.extend(sentence);
    }

    /// "41 of 58 (71%)".
    pub fn share(self, part: i64, whole: i64) -> String {
        self.say(phrase!("report-share", part = part, whole = whole, percent = self.0.percent(part, whole)))
    }

    /// "41 (71%)", for a cell whose column names the base.
    pub fn cell(self, part: i64, whole: i64) -> String {
        format!("{} ({})", self.0.number(part), self.0.percent(part, whole))
    }

    /// "41 agree, 5 pass, 12 disagree".
    pub fn tally(self, Counts { agree, pass, disagree }: Counts) -> String {
        self.say(phrase!("report-tally", agree = agree, pass = pass, disagree = disagree))
    }

    /// "71% agree, 21% disagree (58 votes)". The votes of one or two people are not given away.
    pub fn split(self, counts: Counts) -> Option<String> {
        let votes = counts.total();
        let (agree, disagree) = (self.0.percent(counts.agree, votes), self.0.percent(counts.disagree, votes));
        (votes >= FEWEST)
            .then(|| self.say(phrase!("report-split", agree = agree, disagree = disagree, votes = votes)))
    }

    /// A value and its label.
    pub fn figure(self, count: i64, label: fn(i64) -> Phrase) -> (String, String) {
        (self.0.number(count), self.say(label(count)))
    }
}
