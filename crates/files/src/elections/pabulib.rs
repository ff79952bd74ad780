//! Participatory budgets in Pabulib's format: the sections META, PROJECTS and VOTES, each a table with a header.
//!
//! Of a project only its id, cost and name are read, and of a voter only the vote and its points.

use std::{collections::HashMap, fmt::Write};

use csv::{ReaderBuilder, StringRecord};
use waggle_core::{
    Refusal, limits,
    money::{Currency, Funds, Money},
    phrase,
    rules::{Allocation, Method, Rules},
};
use waggle_count::{Cast, Election};

use super::{ElectionFile, bad_value, blt, one_line, quoted};
use crate::{cell, refusals::unreadable};

const SECTIONS: [&str; 3] = ["META", "PROJECTS", "VOTES"];
const SEPARATORS: [char; 4] = [';', '\t', '|', ','];

fn section(line: &str) -> Option<usize> {
    let word = line.trim_matches(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c));
    SECTIONS.iter().position(|name| name.eq_ignore_ascii_case(word))
}

pub(super) fn is_one(text: &str) -> bool {
    text.lines().take(20).take_while(|line| blt::head(line).is_none()).any(|line| section(line).is_some())
}

/// One section's rows, each with its line in the file.
struct Table<'a> {
    name: &'static str,
    header: Vec<String>,
    rows: Box<dyn Iterator<Item = (usize, StringRecord)> + 'a>,
}

impl<'a> Table<'a> {
    fn all(text: &'a str) -> Result<[Self; 3], Refusal> {
        let (mut starts, mut offset) = (Vec::<(usize, usize, usize, usize)>::new(), 0);
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            let new = section(line).filter(|&found| starts.iter().all(|&(known, ..)| known != found));
            starts.extend(new.map(|found| (found, number, offset, offset + line.len())));
            offset += line.len();
        }
        let table = |wanted: usize| {
            let missing = || unreadable(phrase!("election-no-section", name = SECTIONS[wanted]));
            let place = starts.iter().position(|&(found, ..)| found == wanted).ok_or_else(missing)?;
            let ((_, line, _, from), next) = (starts[place], starts.get(place + 1));
            Ok(Self::new(SECTIONS[wanted], &text[from..next.map_or(text.len(), |next| next.2)], line))
        };
        Ok([table(0)?, table(1)?, table(2)?])
    }

    fn new(name: &'static str, body: &'a str, mut line: usize) -> Self {
        let first = body.lines().find(|line| line.contains(char::is_alphabetic)).unwrap_or_default();
        let separator = SEPARATORS.into_iter().find(|&mark| first.contains(mark)).unwrap_or(';');
        let reader = |quoting| {
            let mut builder = ReaderBuilder::new();
            builder
                .delimiter(separator as u8)
                .has_headers(false)
                .flexible(true)
                .quoting(quoting)
                .from_reader(body.as_bytes())
        };
        // A quotation mark that is never closed, as in a title that was cut short, would swallow the rows after it.
        let is_row = |line: &str| line.matches(separator).count() >= first.matches(separator).count().max(1);
        let swallows = |record: StringRecord| record.iter().any(|cell| cell.lines().skip(1).any(is_row));
        let records = reader(!(body.contains('"') && reader(true).into_records().flatten().any(swallows)));
        let mut seen = 0;
        // The reader's own line numbers do not count the blank lines before a record.
        let numbered = records.into_records().flatten().map(move |record| {
            let at = record.position().map_or(seen, |position| position.byte() as usize);
            let start = body.len() - body[at..].trim_start_matches(['\r', '\n']).len();
            line += body[std::mem::replace(&mut seen, start).min(start)..start].matches('\n').count();
            (line + 1, record)
        });
        let mut rows = numbered.filter(|(_, record)| !record.as_slice().trim().is_empty()).peekable();
        // META reads the same with or without its header.
        let header = rows.next_if(|_| name != SECTIONS[0]).map(|(_, record)| record).unwrap_or_default();
        Self { name, header: header.iter().map(key).collect(), rows: Box::new(rows) }
    }

    fn column(&self, name: &str) -> Result<usize, Refusal> {
        let missing = || unreadable(phrase!("election-no-field", section = self.name, name = name));
        self.header.iter().position(|header| header == name).ok_or_else(missing)
    }
}

fn key(written: &str) -> String {
    written.trim().trim_matches('"').to_lowercase().replace(' ', "_")
}

fn field(record: &StringRecord, column: usize) -> &str {
    record.get(column).unwrap_or_default().trim()
}

/// Each value with its line.
struct Meta(HashMap<String, (usize, String)>);

impl Meta {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|(_, value)| value.as_str()).filter(|value| !value.is_empty())
    }

    fn parsed<T>(&self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Refusal> {
        self.get(name)
            .map(|value| parse(value).ok_or_else(|| bad_value(self.0[name].0, value, name)))
            .transpose()
    }

    fn count(&self, name: &str) -> Result<Option<u32>, Refusal> {
        self.parsed(name, |value| cell::whole(value)?.try_into().ok())
    }

    fn rules(&self, allocation: Option<Allocation>) -> Result<Rules, Refusal> {
        let missing = |name| unreadable(phrase!("election-no-field", section = SECTIONS[0], name = name));
        let method = match self.get("vote_type").map(key).ok_or_else(|| missing("vote_type"))?.as_str() {
            "approval" | "choose-1" => Method::Approval,
            "cumulative" | "ordinal" => Method::Points,
            other => return Err(unreadable(phrase!("election-vote-type", name = one_line(other, 40)))),
        };
        let rule = self.get("rule").unwrap_or_default();
        let (allocation, comparison) = match (allocation, key(rule).as_str()) {
            (Some(given), _) => (given, false),
            (_, "greedy") => (Allocation::Greedy, false),
            (_, "equalshares/add1") => (Allocation::EqualShares, false),
            (_, "equalshares/add1-comparison") => (Allocation::EqualShares, true),
            _ => {
                return Err(Refusal::invalid(
                    "allocation",
                    phrase!("election-rule", name = one_line(rule, 60)),
                ));
            }
        };
        let amount = self.parsed("budget", money)?.ok_or_else(|| missing("budget"))?;
        let currency = self.get("currency").and_then(|code| code.parse().ok()).unwrap_or(Currency::UNKNOWN);
        let places = self.count("waggle_places")?;
        let rules = Rules {
            method,
            funds: places.is_none().then_some(Funds { amount, currency }),
            winners: places.unwrap_or(1),
            quorum: self.count("waggle_quorum")?,
            threshold: self.parsed("waggle_threshold", |word| word.parse().ok())?,
            allocation,
            comparison,
            min_votes: self
                .parsed("min_project_score_threshold", |value| Some(cell::number(value)?.ceil() as u32))?,
            ..Rules::default()
        };
        rules.in_use().check().map(|()| rules.in_use())
    }
}

/// `1.500` and `1,500` may each be a thousand times the other reading, so they are refused. Longer decimals are what a
/// float left, and are rounded.
fn money(text: &str) -> Option<Money> {
    let marks = text.matches(['.', ',']).count();
    match text.rsplit_once(['.', ',']).filter(|_| marks == 1).map_or(0, |(_, decimals)| decimals.len()) {
        3 if text.find(['.', ',']) <= Some(3) => None,
        0..3 if !text.contains(['e', 'E']) => Money::typed(text),
        _ => {
            let hundredths = (cell::number(text).filter(|&units| units >= 0.0)? * 100.0).round();
            Some(Money(hundredths as i64)).filter(|&amount| amount <= Money::MOST)
        }
    }
}

pub(super) fn read(text: &str, allocation: Option<Allocation>) -> Result<ElectionFile, Refusal> {
    let [meta, projects, votes] = Table::all(text)?;
    let meta =
        Meta(meta.rows.map(|(line, row)| (key(field(&row, 0)), (line, field(&row, 1).to_owned()))).collect());
    let title = ["description", "instance"].into_iter().filter_map(|name| meta.get(name)).collect::<Vec<_>>();
    let title = Some(one_line(&title.join(", "), limits::TITLE)).filter(|title| !title.is_empty());
    let mut file = ElectionFile { title, ..ElectionFile::default() };
    file.election.rules = meta.rules(allocation)?;
    let places = read_projects(projects, &mut file)?;
    let longest = match meta.get("vote_type").map(key).as_deref() {
        Some("ordinal") => Some(meta.count("max_length")?.map_or(places.len() as i64, i64::from)),
        _ => None,
    };
    read_votes(votes, &places, longest, &mut file)?;
    if let Some(lot) = meta.get("waggle_lot") {
        file.draw(lot.split(','))?;
    }
    // A few ballots more or less than stated happen in published files. Many fewer, or half a line, is a cut.
    let (found, stated) =
        (file.ballots, meta.count("num_votes").ok().flatten().map(|stated| stated as usize));
    match stated.filter(|&stated| stated != found) {
        Some(stated) if found < stated && (found * 100 < stated * 99 || !text.ends_with('\n')) => {
            return Err(unreadable(phrase!("election-votes-missing", found = found, stated = stated)));
        }
        Some(stated) => file.notes.push(phrase!("election-votes-differ", found = found, stated = stated)),
        None => {}
    }
    Ok(file)
}

fn read_projects(table: Table<'_>, file: &mut ElectionFile) -> Result<HashMap<String, usize>, Refusal> {
    let (id, cost, name) = (table.column("project_id")?, table.column("cost")?, table.column("name").ok());
    let mut places = HashMap::new();
    for (line, row) in table.rows {
        let (id, name) = (cell::id(field(&row, id)), name.map_or("", |name| field(&row, name)));
        let cost = money(field(&row, cost)).ok_or_else(|| bad_value(line, field(&row, cost), "cost"))?;
        let place = file.propose(id, if name.is_empty() { id } else { name })?;
        file.election.proposals[place].cost = file.election.rules.funds.map(|_| cost);
        if id.is_empty() || places.insert(id.to_owned(), place).is_some() {
            return Err(bad_value(line, id, "project_id"));
        }
    }
    Ok(places)
}

/// `longest` is what a first choice scores, if the votes are ordinal.
fn read_votes(
    table: Table<'_>,
    places: &HashMap<String, usize>,
    longest: Option<i64>,
    file: &mut ElectionFile,
) -> Result<(), Refusal> {
    let (vote, width) = (table.column("vote")?, table.header.len());
    let is_cumulative = file.election.rules.method == Method::Points && longest.is_none();
    let points = is_cumulative.then(|| table.column("points")).transpose()?;
    let mut held = vec![0; places.len()];
    for (line, row) in table.rows {
        if row.iter().skip(width).any(|more| !more.trim().is_empty()) {
            return Err(unreadable(phrase!("election-too-wide", line = line)));
        }
        let given = points.map_or("", |points| field(&row, points));
        let (mut scores, mut marked) = (list(given), Vec::new());
        for (id, rank) in list(field(&row, vote)).zip(0..) {
            let unknown =
                || unreadable(phrase!("election-unknown-choice", line = line, id = one_line(id, 40)));
            let place = *places.get(cell::id(id)).ok_or_else(unknown)?;
            let score = match longest {
                _ if is_cumulative => scores.next().and_then(cell::whole),
                _ if held[place] > 0 => Some(0),
                Some(longest) => Some((longest - rank).max(0)),
                None => Some(1),
            };
            let score = score.filter(|score| (0..=limits::IMPORT_POINTS - held[place]).contains(score));
            let score = score.ok_or_else(|| bad_value(line, given, "points"))?;
            marked.extend((held[place] == 0 && score > 0).then_some(place));
            held[place] += score;
        }
        if scores.next().is_some() {
            return Err(bad_value(line, given, "points"));
        }
        file.cast(Cast::one(
            marked.into_iter().map(|place| (place, std::mem::take(&mut held[place]))).collect(),
        ))?;
    }
    Ok(())
}

fn list(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// `None` for a ranked vote or a motion. Without funds, each place is one unit of a budget in which everything costs one.
pub fn write(title: &str, election: &Election, winners: &[usize]) -> Option<String> {
    let rules = election.rules;
    let (vote_type, columns) = match rules.method {
        Method::Approval => ("approval", ""),
        Method::Quadratic | Method::Points => ("cumulative", ";points"),
        Method::Ranked | Method::Motion => return None,
    };
    let rule = match (rules.funds.map(|_| rules.allocation), rules.comparison) {
        (Some(Allocation::EqualShares), true) => "equalshares/add1-comparison",
        (Some(Allocation::EqualShares), false) => "equalshares/add1",
        _ => "greedy",
    };
    // Another file's id is kept where it is safe as it stands.
    let is_plain =
        |id: &&String| id.chars().all(|c| c.is_alphanumeric() || "._/- ".contains(c)) && !id.starts_with('-');
    let own = |item: &waggle_core::results::ResultItem| item.external_id.as_ref().filter(is_plain).cloned();
    let ids: Vec<_> =
        election.proposals.iter().map(|item| own(item).unwrap_or(item.response_id.to_string())).collect();
    let named = |places: &mut dyn Iterator<Item = usize>| {
        places.map(|place| ids[place].as_str()).collect::<Vec<_>>().join(",")
    };
    let meta = [
        ("description", Some(quoted(title))),
        ("num_projects", Some(ids.len().to_string())),
        ("num_votes", Some(election.ballots.iter().map(|ballot| ballot.copies).sum::<i64>().to_string())),
        ("budget", Some(rules.funds.map_or(rules.winners.to_string(), |funds| funds.amount.to_string()))),
        ("currency", rules.funds.map(|funds| funds.currency.into())),
        ("vote_type", Some(vote_type.into())),
        ("rule", Some(rule.into())),
        ("min_length", rules.min_choices.map(|count| count.to_string())),
        ("max_length", rules.max_choices.map(|count| count.to_string())),
        ("max_sum_cost", rules.funds.filter(|_| rules.within_funds).map(|funds| funds.amount.to_string())),
        ("min_project_score_threshold", rules.min_votes.map(|least| least.to_string())),
        ("waggle_places", rules.funds.is_none().then(|| rules.winners.to_string())),
        ("waggle_quorum", rules.quorum.map(|quorum| quorum.to_string())),
        ("waggle_threshold", rules.threshold.map(|threshold| threshold.to_string())),
        ("waggle_lot", election.lot.as_ref().map(|lot| named(&mut lot.iter().copied()))),
    ];
    let mut text = format!("{}\nkey;value\n", SECTIONS[0]);
    text.extend(meta.into_iter().filter_map(|(key, value)| Some(format!("{key};{}\n", value?))));
    writeln!(text, "{}\nproject_id;cost;name;selected", SECTIONS[1]).ok()?;
    for (place, item) in election.proposals.iter().enumerate() {
        let (cost, selected) = (item.cost.unwrap_or(Money(Money::UNIT)), u8::from(winners.contains(&place)));
        writeln!(text, "{};{cost};{};{selected}", ids[place], quoted(&item.text)).ok()?;
    }
    writeln!(text, "{}\nvoter_id;vote{columns}", SECTIONS[2]).ok()?;
    let each =
        election.ballots.iter().flat_map(|ballot| std::iter::repeat_n(&ballot.marks, ballot.copies as usize));
    for (voter, marks) in (1..).zip(each) {
        write!(text, "{voter};{}", named(&mut marks.iter().map(|&(place, _)| place))).ok()?;
        if !columns.is_empty() {
            write!(
                text,
                ";{}",
                marks.iter().map(|(_, votes)| votes.to_string()).collect::<Vec<_>>().join(",")
            )
            .ok()?;
        }
        text.push('\n');
    }
    Some(text)
}
