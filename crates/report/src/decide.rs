//! The report of a decide conversation: the outcome, the ranking, the margins and the rules.

mod count;

use waggle_core::{
    Timestamp,
    conversations::Electorate,
    explain,
    ids::ResponseId,
    phrase,
    results::{ResultItem, Results},
    rules::Method,
};

use crate::{
    document::{
        BACKGROUND, Bar, Block, ChartRow, Document, EVIDENCE, FORMAT, Heading, METHOD, SUMMARY, Section,
        Source, Tone,
    },
    line::{Line, Span},
    voice::{Voice, ratio},
};

pub struct Facts {
    pub heading: Heading,
    /// Ids and numbers, in order of arrival.
    pub proposals: Vec<(ResponseId, i64)>,
    /// Without `items` while they are hidden. The report then holds no tally.
    pub results: Results,
    /// Whether the ballots came from an election's file.
    pub imported: bool,
    pub round: i64,
    pub closed_at: Option<Timestamp>,
    /// How many could vote, where that is known.
    pub electors: Option<i64>,
}

pub fn write(facts: &Facts) -> Document {
    let voice = Voice(facts.heading.language);
    let items = facts.results.items.as_deref();
    let mut findings = outcome(facts);
    findings.push(vec![turnout(facts).into()]);
    findings.extend(count::summary(facts));
    let by_most_votes = explain::by_most_votes(facts.results.rules);
    if let Some(items) = items.filter(|_| by_most_votes) {
        findings.extend(margin(facts, items));
        findings.extend(breadth(voice, items));
    }
    let listing = match items {
        Some(items) if by_most_votes => ranking(facts, items),
        Some(items) => count::fates(facts, items),
        None => {
            let cited = facts.proposals.iter().map(|&(id, _)| id).collect();
            Section::new(
                EVIDENCE,
                voice.say(phrase!("report-proposals")),
                vec![Block::Evidence { cited, others: Vec::new() }],
            )
        }
    };
    let sections = [
        Some(Section::new(SUMMARY, voice.say(phrase!("report-outcome")), vec![Block::Bullets(findings)])),
        Some(listing).filter(|_| !facts.proposals.is_empty()),
        count::stages(facts),
        count::allocations(facts),
        Some(method(facts)),
    ];
    let sources =
        facts.proposals.iter().map(|&(id, number)| (id, Source { number, ..Source::default() })).collect();
    let votes = items
        .filter(|_| !matches!(facts.results.method, Method::Ranked | Method::Motion))
        .map(|items| items.iter().map(|item| item.votes).sum::<i64>());
    let figures = [
        Some(voice.figure(facts.results.voter_count, |count| phrase!("report-figure-voters", count = count))),
        Some(
            voice.figure(facts.proposals.len() as i64, |count| {
                phrase!("report-figure-proposals", count = count)
            }),
        ),
        votes.map(|votes| voice.figure(votes, |count| phrase!("report-figure-votes", count = count))),
    ];
    Document {
        heading: facts.heading.clone(),
        kind: voice.say(if facts.results.closed {
            phrase!("report-decision")
        } else {
            phrase!("report-interim")
        }),
        figures: figures.into_iter().flatten().collect(),
        sections: sections.into_iter().flatten().collect(),
        sources,
        attributes: Vec::new(),
        format: FORMAT,
    }
}

fn outcome(facts: &Facts) -> Vec<Line> {
    let (results, voice) = (&facts.results, Voice(facts.heading.language));
    let only = |sentence| vec![vec![Span::Strong(voice.say(sentence))]];
    let Some(items) = &results.items else { return only(phrase!("report-open-hidden")) };
    if !results.closed {
        return only(phrase!("report-open"));
    }
    if !results.quorum_met {
        return only(phrase!("report-no-quorum"));
    }
    if results.stands() && !explain::by_most_votes(results.rules) {
        return count::outcome(facts, items);
    }
    let winners = items.iter().filter(|item| results.winner_ids.contains(&item.response_id));
    let chosen = |item: &ResultItem| {
        voice.rich(|insets| {
            phrase!(
                "report-chosen",
                votes = item.votes,
                voters = item.voters,
                quote = insets.quote(item.response_id)
            )
        })
    };
    let mut lines: Vec<Line> = winners.map(chosen).collect();
    if let Some(tied) = items.iter().find(|item| results.tied_ids.contains(&item.response_id)) {
        let places = results.rules.winners as usize - results.winner_ids.len();
        lines.push(voice.rich(|insets| {
            let quotes: Vec<_> = results.tied_ids.iter().map(|&id| insets.quote(id)).collect();
            phrase!("report-tie", places = places, votes = tied.votes, quotes = quotes)
        }));
    }
    match lines.is_empty() {
        true if items.iter().any(|item| item.votes > 0) => only(phrase!("count-threshold-missed")),
        true => only(phrase!("report-nothing-backed")),
        false => lines,
    }
}

fn turnout(facts: &Facts) -> String {
    let (results, voters, voice) = (&facts.results, facts.results.voter_count, Voice(facts.heading.language));
    let electors = facts.electors.filter(|&electors| electors >= voters && electors > 0);
    let turnout = match electors.map(|electors| voice.share(voters, electors)) {
        Some(share) if results.closed => phrase!("report-vote-turnout", share = share),
        Some(share) => phrase!("report-vote-turnout-so-far", share = share),
        None => phrase!("report-voted", count = voters),
    };
    let quorum = results.quorum.map(|quorum| match (results.quorum_met, results.closed) {
        (true, _) => phrase!("report-quorum-met", quorum = quorum),
        (false, true) => phrase!("report-quorum-missed", quorum = quorum),
        (false, false) => phrase!("report-quorum-not-yet", quorum = quorum),
    });
    voice.0.paragraph([turnout].into_iter().chain(quorum))
}

/// How far the last winner is ahead of the first proposal that lost.
fn margin(facts: &Facts, items: &[ResultItem]) -> Option<Line> {
    let winners = facts.results.winner_ids.len();
    let (last, next) = (items.get(winners.checked_sub(1)?)?, items.get(winners)?);
    let line = Voice(facts.heading.language).rich(|insets| {
        let (margin, quote) = (last.votes - next.votes, insets.quote(next.response_id));
        match winners {
            1 => phrase!("report-margin", margin = margin, votes = next.votes, quote = quote),
            _ => phrase!("report-last-margin", margin = margin, votes = next.votes, quote = quote),
        }
    });
    facts.results.tied_ids.is_empty().then_some(line)
}

/// Worth saying only when the most people backed something other than the proposal with the most votes.
fn breadth(voice: Voice, items: &[ResultItem]) -> Option<Line> {
    let (first, broadest) = (items.first()?, items.iter().rev().max_by_key(|item| item.voters)?);
    let line = voice.rich(|insets| {
        let quote = insets.quote(broadest.response_id);
        phrase!("report-broadest", voters = broadest.voters, first = first.voters, quote = quote)
    });
    (broadest.voters > first.voters && broadest.rank > 1).then_some(line)
}

fn ranking(facts: &Facts, items: &[ResultItem]) -> Section {
    let voice = Voice(facts.heading.language);

    let results = &facts.results;
    let most = items.first().map_or(0, |item| item.votes);
    let row = |(place, item): (usize, &ResultItem)| {
        let wins = results.winner_ids.contains(&item.response_id);
        let shares_rank =
            item.rank <= place || items.get(place + 1).is_some_and(|next| next.rank == item.rank);
        let rank = format!("{}{}", item.rank, if shares_rank { "=" } else { "." });
        let rank = match () {
            () if wins => voice.say(phrase!("report-rank-chosen", rank = rank)),
            () if results.tied_ids.contains(&item.response_id) => {
                voice.say(phrase!("report-rank-tied", rank = rank))
            }
            () => rank,
        };
        let votes = match results.method {
            Method::Quadratic => {
                voice.say(phrase!("report-votes-and-credits", votes = item.votes, credits = item.credits))
            }
            _ => voice.0.number(item.votes),
        };
        let voters = voice.share(item.voters, results.voter_count);
        let bars = vec![
            Bar {
                length: ratio(item.votes, most),
                tone: if wins || !results.closed { Tone::Accent } else { Tone::Muted },
                label: votes,
            },
            Bar { length: ratio(item.voters, results.voter_count), tone: Tone::Series(0), label: voters },
        ];
        ChartRow { entry: Some(item.response_id), label: vec![Span::Strong(rank + " ")], bars }
    };
    let lead =
        (results.method != Method::Approval).then(|| Block::text(voice.say(phrase!("report-ranking-lead"))));
    let chart = Block::Chart {
        columns: [
            phrase!("report-column-proposal"),
            phrase!("report-column-votes"),
            phrase!("report-column-voters"),
        ]
        .map(|column| voice.say(column))
        .into(),
        rows: items.iter().enumerate().map(row).collect(),
    };
    Section::new("ranking", voice.say(phrase!("report-ranking")), lead.into_iter().chain([chart]).collect())
}

/// Adds the main findings of the problem report that the vote stands on. Add them at each reading, and do not store
/// them, so that whatever leaves that report leaves this one too.
pub fn add_background(document: &mut Document, report: &Document, address: &str) {
    let (heading, voice) = (&report.heading, document.voice());
    let lead = voice.rich(|insets| {
        let title = insets.put(vec![Span::link(address, heading.title.as_str())]);
        phrase!("report-follows", title = title, version = heading.version, date = heading.created_at)
    });
    // Its anchors and numbers are that report's own.
    let unlinked = |span: &Span| match span {
        Span::Link { label, .. } => label.clone(),
        Span::Cite(_) => Vec::new(),
        other => vec![other.clone()],
    };
    let findings = report.findings().map(|line| line.iter().flat_map(unlinked).collect()).collect();
    let blocks = vec![Block::Paragraph(lead), Block::Bullets(findings)];
    let before_method = document.sections.len().saturating_sub(1);
    document
        .sections
        .insert(before_method, Section::new(BACKGROUND, voice.say(phrase!("report-background")), blocks));
}

fn method(facts: &Facts) -> Section {
    let voice = Voice(facts.heading.language);
    let rules = facts.results.rules;
    let electorate = match rules.electorate {
        _ if facts.imported => phrase!("count-imported"),
        Electorate::Members => phrase!("report-members-voted"),
        Electorate::BallotLinks => phrase!("report-ballot-holders-voted"),
    };
    let places = explain::by_most_votes(rules).then(|| phrase!("report-places", places = rules.winners));
    let mut points =
        Vec::from_iter((facts.round > 1).then(|| voice.say(phrase!("count-round", round = facts.round))));
    points.extend(
        (rules.method == Method::Quadratic)
            .then(|| voice.say(phrase!("report-credits", budget = rules.credits))),
    );
    points.extend(count::rules(facts));
    points.push(voice.0.paragraph([electorate].into_iter().chain(places)));
    points.extend(
        facts
            .closed_at
            .filter(|_| !facts.imported)
            .map(|time| voice.say(phrase!("report-closed-on", date = time))),
    );
    Section::new(
        METHOD,
        voice.say(phrase!("report-vote-method")),
        vec![Block::Bullets(points.into_iter().map(|point| vec![point.into()]).collect())],
    )
}
