//! A report that labels each row "Question" or "Answer", turned into a table with a column for each question.

use std::collections::HashMap;

use waggle_core::{Refusal, limits, phrase};

use super::DEEPEST;
use crate::{headers, refusals::too_many_responses, skipped::Skipped, source::Row};

const QUESTION: [&str; 6] = ["question", "frage", "pregunta", "pergunta", "domanda", "vraag"];
const ANSWER: [&str; 8] =
    ["answer", "response", "antwort", "réponse", "respuesta", "resposta", "risposta", "antwoord"];
/// The questions' columns are numbered from here, to the right of any that a file can have.
const FIRST_QUESTION: usize = 1 << 20;

/// A label may be numbered, as "Question 2:" is.
fn says(label: &str, words: &[&str]) -> bool {
    label.len() < 20 && headers::among(label.trim_end_matches(|c: char| !c.is_alphabetic()), words)
}

/// The columns of the labels, and of the texts beside them.
#[derive(Clone, Copy)]
pub struct Labels {
    label: usize,
    text: usize,
}

impl Labels {
    /// Under a header such as "Type, Text", these words are values like any other.
    pub fn find(rows: &[Row]) -> Option<Self> {
        let early = &rows[..rows.len().min(DEEPEST)];
        let (place, labels) = early.iter().enumerate().find_map(|(place, row)| {
            let pair = row.cells.windows(2).find(|pair| says(&pair[0].1, &QUESTION))?;
            Some((place, Self { label: pair[0].0, text: pair[1].0 }))
        })?;
        let headed = early[..=place].iter().any(|row| headers::is_known(row.get(labels.text)));
        let answered = early[place + 1..].iter().any(|row| says(row.get(labels.label), &ANSWER));
        (answered && !headed).then_some(labels)
    }

    /// The titles and then a header, and the answers. Each answer has a cell under its question, even if it is empty.
    pub fn pivot(
        self,
        rows: impl Iterator<Item = Result<Row, Refusal>>,
        skipped: &mut Skipped,
    ) -> Result<(Vec<Row>, Vec<Row>), Refusal> {
        let (mut above, mut header, mut answers) = (Vec::new(), Row::default(), Vec::new());
        let (mut columns, mut current, mut answering) = (HashMap::new(), None, false);
        for row in rows {
            let mut row = row?;
            let (label, text) = (row.get(self.label), row.get(self.text).to_owned());
            // Some reports label only the first of a question's answers.
            answering = says(label, &ANSWER) || (answering && label.is_empty());
            if says(label, &QUESTION) && !text.is_empty() {
                header.number = if current.is_none() { row.number } else { header.number };
                current = Some(*columns.entry(text.clone()).or_insert_with(|| {
                    header.cells.push((FIRST_QUESTION + header.cells.len(), text));
                    FIRST_QUESTION + header.cells.len() - 1
                }));
            } else if let Some(column) = current.filter(|_| answering) {
                row.cells.retain(|cell| ![self.label, self.text].contains(&cell.0));
                row.cells.push((column, text));
                answers.push(row);
            } else {
                skipped.add(row.number, phrase!("skipped-other-label"));
                above.extend(current.is_none().then_some(row));
            }
            if answers.len().max(header.cells.len()) > limits::IMPORT_RESPONSES {
                return Err(too_many_responses());
            }
        }
        above.push(header);
        Ok((above, answers))
    }
}
