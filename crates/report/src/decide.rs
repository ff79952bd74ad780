//! The report of a decide conversation: the outcome, the ranking, the margins and the rules.

use waggle_core::{
    Timestamp,
    conversations::{Electorate, Rules},
    ids::ResponseId,
    results::{ResultItem, Results},
    text::{counting, grouped},
    votes::BUDGET,
};

use crate::{
    Document, Heading,
    document::{Bar, Block, ChartRow, EVIDENCE, FORMAT, Line, SUMMARY, Section, Source, Span, Tone},
    words,
};

pub(crate) const BACKGROUND: &str = "background";

pub struct Facts {
    pub heading: Heading,
    /// Ids and numbers, in order of arrival.
    pub proposals: Vec<(ResponseId, i64)>,
    /// Without `items` while they are hidden. The report then holds no tally.
    pub results: Results,
    pub rules: Rules,
    pub closed_at: Option<Timestamp>,
    /// How many could vote, where that is known.
    pub electors: Option<i64>,
}

pub fn write(facts: &Facts) -> Document {
    let items = facts.results.items.as_deref();
    let mut findings = outcome(facts);
    findings.push(vec![turnout(facts).into()]);
    findings.extend(items.and_then(|items| margin(facts, items)));
    findings.extend(items.and_then(breadth));
    let listing = match items {
        Some(items) => ranking(facts, items),
        None => {
            let cited = facts.proposals.iter().map(|&(id, _)| id).collect();
            Section::new(EVIDENCE, "The proposals", vec![Block::Evidence { cited, others: Vec::new() }])
        }
    };
    let sections = [
        Some(Section::new(SUMMARY, "Outcome", vec![Block::Bullets(findings)])),
        Some(listing).filter(|_| !facts.proposals.is_empty()),
        Some(method(facts)),
    ];
    let sources =
        facts.proposals.iter().map(|&(id, number)| (id, Source { number, ..Source::default() })).collect();
    let figures = [
        Some(counting(facts.results.voter_count, "voter", "voters")),
        Some(counting(facts.proposals.len(), "proposal", "proposals")),
        items.map(|items| words::votes(items.iter().map(|item| item.votes).sum::<i64>())),
    ];
    Document {
        heading: facts.heading.clone(),
        kind: if facts.results.closed { "Decision record" } else { "Interim report on a vote" }.into(),
        figures: figures.into_iter().flatten().map(words::figure).collect(),
        sections: sections.into_iter().flatten().collect(),
        sources,
        attributes: Vec::new(),
        format: FORMAT,
    }
}

fn named(id: ResponseId) -> Line {
    vec![Span::Quote(id), Span::Cite(id)]
}

fn outcome(facts: &Facts) -> Vec<Line> {
    let results = &facts.results;
    let only = |sentence: &str| vec![vec![Span::Strong(sentence.into())]];
    let Some(items) = &results.items else {
        return only("The vote is still open, and its results stay hidden until it closes.");
    };
    if !results.closed {
        return only("The vote is still open. These figures can change, and nothing has won yet.");
    }
    if !results.quorum_met {
        return only("Nothing was chosen, because too few people voted.");
    }
    let support = |item: &ResultItem| {
        format!("{} from {}", words::votes(item.votes), counting(item.voters, "voter", "voters"))
    };
    let winners = items.iter().filter(|item| results.winner_ids.contains(&item.response_id));
    let chosen = |item: &ResultItem| {
        [
            vec![Span::Strong("Chosen".into()), format!(", with {}: ", support(item)).into()],
            named(item.response_id),
        ]
        .concat()
    };
    let mut lines: Vec<Line> = winners.map(chosen).collect();
    if let Some(tied) = items.iter().find(|item| results.tied_ids.contains(&item.response_id)) {
        let places = counting(
            facts.rules.winners as usize - results.winner_ids.len(),
            "winning place",
            "winning places",
        );
        let lead =
            format!(" for {places}, at {} each. The count does not break it: ", words::votes(tied.votes));
        let names = words::series(results.tied_ids.iter().copied().map(named).collect());
        lines.push([vec![Span::Strong("A tie".into()), lead.into()], names].concat());
    }
    if lines.is_empty() { only("Nothing was chosen, because no proposal got a vote.") } else { lines }
}

fn turnout(facts: &Facts) -> String {
    let (results, voters) = (&facts.results, facts.results.voter_count);
    let mut text = match facts.electors.filter(|&electors| electors >= voters && electors > 0) {
        Some(electors) => format!(
            "Turnout{}: {} of those who could vote.",
            if results.closed { "" } else { " so far" },
            words::share(voters, electors)
        ),
        None => format!("{} voted.", words::people(voters)),
    };
    if let Some(quorum) = results.quorum {
        let verdict = match (results.quorum_met, results.closed) {
            (true, _) => "was met",
            (false, true) => "was not met",
            (false, false) => "is not met yet",
        };
        text += &format!(" The quorum of {} {verdict}.", grouped(quorum));
    }
    text
}

/// How far the last winner is ahead of the first proposal that lost.
fn margin(facts: &Facts, items: &[ResultItem]) -> Option<Line> {
    let winners = facts.results.winner_ids.len();
    let (last, next) = (items.get(winners.checked_sub(1)?)?, items.get(winners)?);
    let who = if winners == 1 { "The winner" } else { "The last winner" };
    let lead = format!(
        "{who} has a margin of {} over the next proposal, which has {}: ",
        words::votes(last.votes - next.votes),
        grouped(next.votes)
    );
    facts.results.tied_ids.is_empty().then(|| [vec![lead.into()], named(next.response_id)].concat())
}

/// Worth saying only when the most people backed something other than the proposal with the most votes.
fn breadth(items: &[ResultItem]) -> Option<Line> {
    let (first, broadest) = (items.first()?, items.iter().rev().max_by_key(|item| item.voters)?);
    let lead = format!(
        "The broadest support, from {} against {} for the first-ranked proposal, went to ",
        counting(broadest.voters, "voter", "voters"),
        grouped(first.voters)
    );
    (broadest.voters > first.voters && broadest.rank > 1)
        .then(|| [vec![lead.into()], named(broadest.response_id)].concat())
}

fn ranking(facts: &Facts, items: &[ResultItem]) -> Section {
    let results = &facts.results;
    let most = items.first().map_or(0, |item| item.votes);
    let row = |(place, item): (usize, &ResultItem)| {
        let wins = results.winner_ids.contains(&item.response_id);
        let shares_rank =
            item.rank <= place || items.get(place + 1).is_some_and(|next| next.rank == item.rank);
        let standing = match () {
            () if wins => " Chosen",
            () if results.tied_ids.contains(&item.response_id) => " Tied",
            () => "",
        };
        let rank = Span::Strong(format!("{}{}{standing} ", item.rank, if shares_rank { "=" } else { "." }));
        let votes = format!("{} ({})", words::votes(item.votes), counting(item.credits, "credit", "credits"));
        let voters = words::share(item.voters, results.voter_count);
        let bars = vec![
            Bar {
                length: words::ratio(item.votes, most),
                tone: if wins || !results.closed { Tone::Accent } else { Tone::Muted },
                label: votes,
            },
            Bar {
                length: words::ratio(item.voters, results.voter_count),
                tone: Tone::Series(0),
                label: voters,
            },
        ];
        ChartRow { entry: Some(item.response_id), label: vec![rank], bars }
    };
    let lead = "Votes show how strongly a proposal was wanted, and decide its rank. Voters show how many people gave it any vote.";
    let chart = Block::Chart {
        columns: ["Proposal", "Votes", "Voters"].map(String::from).into(),
        rows: items.iter().enumerate().map(row).collect(),
    };
    Section::new("ranking", "The ranking", vec![Block::text(lead), chart])
}

/// Adds the main findings of the problem report that the vote stands on. Add them at each reading, and do not store
/// them, so that whatever leaves that report leaves this one too.
pub fn add_background(document: &mut Document, report: &Document, address: &str) {
    let heading = &report.heading;
    let edition =
        format!(" (version {}, {}), which found:", heading.version, words::date(heading.created_at));
    let lead = vec![
        "This vote follows the report ".into(),
        Span::link(address, heading.title.as_str()),
        edition.into(),
    ];
    // Its anchors and numbers are that report's own.
    let unlinked = |span: &Span| match span {
        Span::Link { label, .. } => label.clone(),
        Span::Cite(_) => Vec::new(),
        other => vec![other.clone()],
    };
    let findings = report.findings().map(|line| line.iter().flat_map(unlinked).collect()).collect();
    let blocks = vec![Block::Paragraph(lead), Block::Bullets(findings)];
    let before_method = document.sections.len().saturating_sub(1);
    document.sections.insert(before_method, Section::new(BACKGROUND, "The problem behind it", blocks));
}

fn method(facts: &Facts) -> Section {
    let electorate = match facts.rules.electorate {
        Electorate::Members => "Members could vote, and so could guests whose link allowed it.",
        Electorate::BallotLinks => "Only the holders of a personal ballot link could vote.",
    };
    let places = counting(facts.rules.winners, "winning place", "winning places");
    let mut points = vec![
        format!(
            "Each voter had {BUDGET} credits. One vote on a proposal cost 1 credit, two votes cost 4 and three cost 9, so strong feeling counts, at a rising price."
        ),
        format!(
            "{electorate} The rules gave {places}, by most votes. Proposals with equal votes share a rank."
        ),
    ];
    points.extend(facts.closed_at.map(|time| {
        format!(
            "The vote closed on {}. Ballots are secret. Everyone who could vote can download them all, find their own by its receipt, and count them again.",
            words::date(time)
        )
    }));
    Section::new(
        "method",
        "How the vote worked",
        vec![Block::Bullets(points.into_iter().map(|point| vec![point.into()]).collect())],
    )
}
