//! Ranked elections as BLT: candidates and seats, a line for each ballot with its weight, a 0, the names, and a title.
//!
//! The names decide nothing, so they are taken as they come. The numbers are read strictly.

use std::collections::BTreeMap;

use waggle_core::{
    Refusal, limits, phrase,
    rules::{Method, Rules},
};
use waggle_count::{Cast, Election};

use super::{ElectionFile, bad_value, one_line, quoted};
use crate::{cell, refusals::unreadable};

/// BLT has no place for these, so they follow the title as comments.
const QUORUM: &str = "# waggle_quorum ";
const LOT: &str = "# waggle_lot ";

/// Up to a comment. A spreadsheet may have added separators and quotes, and a ballot may have an id in brackets.
fn words(line: &str) -> Vec<&str> {
    let line = line.split('#').next().unwrap_or_default().trim_start();
    let line = line.strip_prefix('(').and_then(|rest| rest.split_once(')')).map_or(line, |(_, rest)| rest);
    line.split(|c: char| c.is_whitespace() || ",;\"\0\x1a".contains(c))
        .filter(|word| !word.is_empty())
        .collect()
}

/// The first line, unless a title stands above it.
pub(super) fn head(line: &str) -> Option<(usize, u32)> {
    let [candidates, seats] = words(line)[..] else { return None };
    candidates.parse().ok().zip(seats.parse().ok())
}

pub(super) fn is_one(text: &str) -> bool {
    text.lines().filter(|line| !words(line).is_empty()).take(3).any(|line| head(line).is_some())
}

pub(super) fn read(text: &str) -> Result<ElectionFile, Refusal> {
    let mut lines = (1..).zip(text.lines());
    let cut_short = || unreadable(phrase!("election-cut-short"));
    let (candidates, seats) = lines.find_map(|(_, line)| head(line)).ok_or_else(cut_short)?;
    let mut file = ElectionFile::default();
    let quorum = text.lines().find_map(|line| line.strip_prefix(QUORUM)?.trim().parse().ok());
    file.election.rules = Rules { method: Method::Ranked, winners: seats, quorum, ..Rules::default() };
    file.election.rules.check()?;
    for number in 1..=candidates {
        file.propose(&number.to_string(), "")?;
    }
    let mut withdrawn = vec![false; candidates];
    loop {
        let (line, written) = lines.next().ok_or_else(cut_short)?;
        let candidate = |word: &str| {
            let number = cell::whole(word).filter(|number| (1..=candidates as i64).contains(number));
            let unknown =
                || unreadable(phrase!("election-unknown-choice", line = line, id = one_line(word, 40)));
            number.map(|number| number as usize - 1).ok_or_else(unknown)
        };
        match words(written)[..] {
            [] => {}
            ["0"] | ["0", "0"] => break,
            ref gone @ [first, ..] if first.starts_with('-') && file.ballots == 0 => {
                for word in gone.iter().filter(|&&word| word != "0") {
                    withdrawn[candidate(word.trim_start_matches('-'))?] = true;
                }
            }
            [weight, ref choices @ .., "0"] => {
                let copies = cell::whole(weight).filter(|&copies| copies >= 0);
                let copies = copies.ok_or_else(|| bad_value(line, weight, "weight"))?;
                let mut ranking = Vec::new();
                // As at a Scottish count, a ballot is good up to two candidates with the same rank.
                for word in choices.iter().take_while(|word| !word.contains('=')).filter(|&&word| word != "-")
                {
                    let choice = candidate(word)?;
                    ranking.extend((!withdrawn[choice] && !ranking.contains(&choice)).then_some(choice));
                }
                if copies > 0 {
                    file.cast(Cast { copies, ..Cast::one(ranking.into_iter().zip(1..).collect()) })?;
                }
            }
            _ => return Err(unreadable(phrase!("election-ballot-unended", line = line))),
        }
    }
    name(&mut file, lines)?;
    withdraw(&mut file.election, &withdrawn);
    if let Some(lot) = text.lines().find_map(|line| line.strip_prefix(LOT)) {
        file.draw(lot.split_whitespace())?;
    }
    Ok(file)
}

/// From the lines after the ballots. A candidate without a name goes by their number.
fn name<'a>(file: &mut ElectionFile, lines: impl Iterator<Item = (usize, &'a str)>) -> Result<(), Refusal> {
    let (lines, mut names) = (Vec::from_iter(lines), Vec::new());
    let are_names = are_quoted_names(&lines, file.election.proposals.len());
    for (number, line) in lines {
        let line = line.trim_matches(|c: char| c.is_whitespace() || ",;\0\x1a".contains(c));
        // A stray 0 would otherwise end the ballots early, and unseen.
        if names.is_empty()
            && !are_names
            && matches!(&words(line)[..], [weight, .., "0"] if cell::whole(weight).is_some())
        {
            return Err(unreadable(phrase!("election-ballot-after-end", line = number)));
        }
        let named = line.split_once(':').filter(|(label, _)| label.to_uppercase().contains(" NAME "));
        names.extend(if line.starts_with('#') { named.map(|(_, name)| name) } else { Some(line) });
        names.retain(|name| !name.is_empty());
        if names.len() > limits::CANDIDATES {
            break;
        }
    }
    let proposals = &mut file.election.proposals;
    if names.len() < proposals.len() {
        let on_one_line =
            names.iter().flat_map(|line| line.split('"').skip(1).step_by(2)).collect::<Vec<_>>();
        names = if on_one_line.len() >= proposals.len() { on_one_line } else { names };
    }
    let mut names = names.into_iter().map(unquoted).map(|name| Some(name).filter(|name| !name.is_empty()));
    for item in proposals {
        item.text = names.next().flatten().or(item.external_id.clone()).unwrap_or_default();
    }
    file.title = names.next().flatten();
    Ok(())
}

/// Whether they are just a name for each candidate and a title, all in quotes, with no second end of the ballots among
/// them. A name may then look like a ballot.
fn are_quoted_names(lines: &[(usize, &str)], candidates: usize) -> bool {
    let mut said =
        lines.iter().map(|(_, line)| line.trim()).filter(|line| !line.is_empty() && !line.starts_with('#'));
    said.clone().count() == candidates + 1
        && said.clone().all(|line| line.starts_with('"') && !matches!(words(line)[..], ["0"] | ["0", "0"]))
        && said.next_back().is_some_and(|title| !matches!(words(title)[..], [.., "0"]))
}

/// `"Jo BLOGGS ""Green"""` is a name and a party. The words alone are kept.
fn unquoted(name: &str) -> String {
    let name = if name.starts_with('"') { name.replace('"', " ") } else { name.to_owned() };
    one_line(&name, limits::TITLE)
}

/// No ballot names them any more.
fn withdraw(election: &mut Election, withdrawn: &[bool]) {
    let places: Vec<usize> =
        (0..withdrawn.len()).map(|old| withdrawn[..old].iter().filter(|gone| !**gone).count()).collect();
    election
        .ballots
        .iter_mut()
        .flat_map(|ballot| &mut ballot.marks)
        .for_each(|(place, _)| *place = places[*place]);
    let mut gone = withdrawn.iter();
    election.proposals.retain(|_| gone.next() == Some(&false));
}

/// `None` unless the vote is ranked.
pub fn write(title: &str, election: &Election) -> Option<String> {
    let rules = Some(election.rules).filter(|rules| rules.method == Method::Ranked)?;
    let numbers = |places: &[usize]| places.iter().map(|place| format!("{} ", place + 1)).collect::<String>();
    let mut weights = BTreeMap::<Vec<usize>, i64>::new();
    for ballot in &election.ballots {
        let mut marks = ballot.marks.clone();
        marks.sort_by_key(|&(_, rank)| rank);
        *weights.entry(marks.into_iter().map(|(place, _)| place).collect()).or_default() += ballot.copies;
    }
    let mut lines = vec![format!("{} {}", election.proposals.len(), rules.winners)];
    lines.extend(weights.iter().map(|(ranking, weight)| format!("{weight} {}0", numbers(ranking))));
    lines.push("0".into());
    // Few readers of BLT know a way to escape a quotation mark.
    let names = election.proposals.iter().map(|item| item.text.as_str()).chain([title]);
    lines.extend(names.map(|name| quoted(&name.replace('"', "'"))));
    lines.extend(rules.quorum.map(|quorum| format!("{QUORUM}{quorum}")));
    lines.extend(election.lot.as_ref().map(|lot| format!("{LOT}{}", numbers(lot))));
    Some(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_look_like_a_ballot_but_a_ballot_after_a_stray_zero_is_refused() {
        let file = read("2 1\n3 1 0\n0\n\"2030 net 0\"\n\"Trees\"\n\"Sample\"\n").unwrap();
        assert_eq!(file.election.proposals[0].text, "2030 net 0");
        for rest in
            ["\"2 2 0\"\n\"0\"\n\"Sample\"\n", "\"2 2 0\"\n\"1 1 0\"\n\"0\"\n", "2 2 0\n0\n\"Sample\"\n"]
        {
            assert!(read(&format!("2 1\n3 1 0\n0\n{rest}")).is_err(), "{rest}");
        }
    }
}
