//! A count in sentences. The Result tab and the report both take them from here, so they say the same.

use crate::{
    Phrase,
    ids::ResponseId,
    money::Money,
    phrase,
    results::{ResultItem, Results, Spending, Stage},
    rules::{Allocation, Method, Rules, Threshold},
};

/// What the browser and the server each do in their own way.
pub trait Wording {
    fn say(&self, phrase: &Phrase) -> String;
    /// A proposal, in quotation marks.
    fn name(&self, id: ResponseId) -> String;
    fn money(&self, amount: Money) -> String;
    /// With up to five decimals.
    fn votes(&self, votes: f64) -> String;
    fn percent(&self, part: i64, whole: i64) -> String;
}

pub fn threshold(threshold: Threshold) -> Phrase {
    match threshold {
        Threshold::Majority => phrase!("count-majority"),
        Threshold::TwoThirds => phrase!("count-two-thirds"),
        Threshold::ThreeQuarters => phrase!("count-three-quarters"),
        Threshold::Unanimous => phrase!("count-unanimous"),
    }
}

pub fn allocation(allocation: Allocation) -> Phrase {
    match allocation {
        Allocation::Greedy => phrase!("count-greedy"),
        Allocation::EqualShares => phrase!("count-equal-shares"),
    }
}

/// How a ballot is filled in. A quadratic one has words and a picture of its own.
pub fn ballot(rules: Rules) -> Vec<Phrase> {
    let method = match rules.method {
        Method::Quadratic => None,
        Method::Approval => Some(phrase!("count-rule-approval")),
        Method::Ranked => Some(phrase!("count-rule-ranked")),
        Method::Motion => Some(phrase!("count-rule-motion")),
        Method::Points => Some(phrase!("count-rule-points")),
    };
    let lines = [
        method,
        rules
            .min_choices
            .filter(|&count| count > 1)
            .map(|count| phrase!("count-rule-at-least", count = count)),
        rules.max_choices.map(|count| phrase!("count-rule-at-most", count = count)),
        rules.within_funds.then(|| phrase!("count-rule-within-funds")),
    ];
    lines.into_iter().flatten().collect()
}

/// How the ballots become an outcome, beyond "most votes wins".
pub fn counting(rules: Rules, words: &dyn Wording) -> Vec<Phrase> {
    let needs = rules.threshold.map(|needed| match (rules.method, words.say(&threshold(needed))) {
        (Method::Motion, threshold) => phrase!("count-rule-carried", threshold = threshold),
        (_, threshold) => phrase!("count-rule-needs-voters", threshold = threshold),
    });
    let lines = [
        needs,
        (rules.method == Method::Ranked).then(|| phrase!("count-rule-stv", places = rules.winners)),
        rules.funds.map(|funds| phrase!("count-rule-funds", amount = words.money(funds.amount))),
        rules.funds.map(|_| match rules.allocation {
            Allocation::Greedy => phrase!("count-rule-greedy"),
            Allocation::EqualShares => phrase!("count-rule-equal-shares"),
        }),
        rules.min_votes.map(|count| phrase!("count-rule-min-votes", count = count)),
        rules.comparison.then(|| phrase!("count-rule-comparison")),
    ];
    lines.into_iter().flatten().collect()
}

/// Whether so many places go to the most votes.
pub fn by_most_votes(rules: Rules) -> bool {
    rules.funds.is_none() && !matches!(rules.method, Method::Ranked | Method::Motion)
}

/// What became of a proposal, in a word or two.
pub fn verdict(results: &Results, id: ResponseId) -> Phrase {
    match (results.winner_ids.contains(&id), results.method, results.rules.funds) {
        _ if results.tied_ids.contains(&id) => phrase!("count-tied"),
        (true, _, Some(_)) => phrase!("count-funded"),
        (false, _, Some(_)) => phrase!("count-not-funded"),
        (true, Method::Motion, _) => phrase!("count-carried"),
        (false, Method::Motion, _) => phrase!("count-not-carried"),
        (true, ..) => phrase!("count-elected"),
        (false, ..) => phrase!("count-not-elected"),
    }
}

/// The outcome of a closed vote that is not by most votes, as a heading.
pub fn headline(results: &Results, words: &dyn Wording) -> Phrase {
    let (count, total) = (results.winner_ids.len(), results.items.as_ref().map_or(0, Vec::len));
    match (results.rules.funds, results.method) {
        (Some(funds), _) => {
            let (spent, funds) = (words.money(results.spent.unwrap_or_default()), words.money(funds.amount));
            phrase!("count-headline-funds", count = count, total = total, spent = spent, funds = funds)
        }
        (None, Method::Motion) if total == 1 && count == 1 => phrase!("count-carried"),
        (None, Method::Motion) if total == 1 => phrase!("count-not-carried"),
        (None, Method::Motion) => phrase!("count-headline-motions", count = count, total = total),
        (None, _) => phrase!("count-headline-places", count = count, places = results.rules.winners),
    }
}

/// What holds for the count as a whole.
pub fn summary(results: &Results, words: &dyn Wording) -> Vec<Phrase> {
    let mut lines = Vec::new();
    lines.extend((results.paper_count > 0).then(|| phrase!("count-on-paper", count = results.paper_count)));
    let is_open_tie = !results.tied_ids.is_empty() && !by_most_votes(results.rules);
    lines.extend(is_open_tie.then(|| phrase!("count-tie-stands")));
    lines.extend(results.lot.as_ref().map(|_| phrase!("count-by-lot")));
    lines.extend(results.quota.map(|quota| phrase!("count-quota", quota = quota)));
    let Some((spending, funds)) = results.spending.as_ref().zip(results.rules.funds) else { return lines };
    lines.extend((spending.allocation != results.rules.allocation).then(|| phrase!("count-greedy-stands")));
    if let Some(share) = spending.share {
        let first = Money(funds.amount.0 / results.voter_count.max(1) / Money::UNIT * Money::UNIT);
        lines.push(phrase!("count-share", share = words.money(first)));
        lines.extend((share > first).then(|| phrase!("count-share-raised", share = words.money(share))));
        let left = Money(funds.amount.0 - spending.spent.0);
        let wanting = results.items.iter().flatten().any(|item| item.shortfall.is_some());
        let is_over = wanting && left.0 > 0 && results.tied_ids.is_empty();
        lines.extend(is_over.then(|| phrase!("count-left-over", left = words.money(left))));
    }
    lines
}

/// One allocation, for setting beside the other.
pub fn spending(results: &Results, spending: &Spending, words: &dyn Wording) -> Phrase {
    phrase!(
        "count-spending",
        count = spending.winner_ids.len(),
        spent = words.money(spending.spent),
        nothing = spending.got_nothing,
        voters = results.voter_count,
        percent = words.percent(spending.got_nothing, results.voter_count)
    )
}

/// Why a proposal fared as it did.
pub fn reasons(results: &Results, item: &ResultItem, words: &dyn Wording) -> Vec<Phrase> {
    let (id, mut lines) = (item.response_id, Vec::new());
    if results.method == Method::Motion {
        let (votes, against, abstentions) = (item.votes, item.against, item.abstentions);
        lines.push(phrase!("count-motion", votes = votes, against = against, abstentions = abstentions));
    }
    if !results.stands() || results.tied_ids.contains(&id) {
        return lines;
    }
    if let Some(threshold) = results.rules.threshold {
        let whole = results.threshold_base(item);
        let needed = threshold.of(whole);
        lines.extend((whole > 0).then(|| phrase!("count-needed", needed = needed, whole = whole)));
    }
    lines.extend(results.stages.as_ref().and_then(|stages| candidacy(results, stages, id, words)));
    if let Some((spending, other)) = results.spending.as_ref().zip(results.alternative.as_ref()) {
        let missed = results.rules.min_votes.filter(|&least| item.votes < i64::from(least));
        lines.extend(missed.map(|count| phrase!("count-rule-min-votes", count = count)));
        lines.extend(shortfall(item, spending, words));
        // Or one that missed by a cent at this share would seem to have been within a cent of the money.
        let rest = results.rules.funds.map(|funds| Money(funds.amount.0 - spending.spent.0));
        let rest = rest
            .filter(|&rest| item.shortfall.is_some() && spending.share.is_some() && Some(rest) < item.cost);
        lines.extend(rest.map(|rest| phrase!("count-short-funds", left = words.money(rest))));
        let rule = words.say(&allocation(other.allocation));
        match (results.winner_ids.contains(&id), other.winner_ids.contains(&id)) {
            (false, true) => lines.push(phrase!("count-other-funds", rule = rule)),
            (true, false) => lines.push(phrase!("count-other-funds-not", rule = rule)),
            _ => {}
        }
    }
    lines
}

fn shortfall(item: &ResultItem, spending: &Spending, words: &dyn Wording) -> Vec<Phrase> {
    let Some(shortfall) = &item.shortfall else {
        return Vec::from_iter((item.votes == 0).then(|| phrase!("count-no-support")));
    };
    let price = item.cost.unwrap_or_default();
    let (cost, left) = (words.money(price), words.money(shortfall.left));
    let Some(share) = spending.share else {
        return vec![phrase!("count-short-greedy", cost = cost, left = left)];
    };
    let had = Money(share.0.saturating_mul(item.voters));
    if had < price {
        let needed = (share.0 > 0).then(|| (price.0 + share.0 - 1) / share.0);
        let needed =
            needed.map(|needed| phrase!("count-short-needed", needed = needed, voters = item.voters));
        return [phrase!("count-short-few", cost = cost, had = words.money(had))]
            .into_iter()
            .chain(needed)
            .collect();
    }
    let mut lines = vec![phrase!("count-short-spent", cost = cost, had = words.money(had), left = left)];
    for paid in &shortfall.went_to {
        lines.push(phrase!(
            "count-went-to",
            amount = words.money(paid.amount),
            name = words.name(paid.response_id)
        ));
    }
    let elsewhere = Some(shortfall.elsewhere).filter(|amount| amount.0 > 0);
    lines.extend(elsewhere.map(|amount| phrase!("count-went-elsewhere", amount = words.money(amount))));
    lines
}

fn candidacy(results: &Results, stages: &[Stage], id: ResponseId, words: &dyn Wording) -> Option<Phrase> {
    let at = |place: usize| Some(words.votes(*stages.get(place)?.totals.get(&id)?));
    if let Some(place) = stages.iter().position(|stage| stage.elected.contains(&id)) {
        return Some(phrase!("count-won-at", stage = place + 1, votes = at(place)?));
    }
    match stages.iter().position(|stage| stage.excluded == Some(id)) {
        Some(place) => Some(phrase!("count-out-at", stage = place + 1, votes = at(place.checked_sub(1)?)?)),
        None if results.tied_ids.is_empty() => {
            Some(phrase!("count-short-at-end", votes = at(stages.len().checked_sub(1)?)?))
        }
        None => None,
    }
}

/// What happened at one stage.
pub fn stage(results: &Results, stage: &Stage, words: &dyn Wording) -> Vec<Phrase> {
    let mut lines = vec![match (stage.surplus_of, stage.excluded) {
        (Some(id), _) => phrase!("count-stage-surplus", name = words.name(id)),
        (_, Some(id)) => phrase!("count-stage-excluded", name = words.name(id)),
        _ => phrase!("count-stage-first"),
    }];
    lines.extend(stage.level.then(|| match results.lot {
        Some(_) => phrase!("count-by-lot"),
        None => phrase!("count-stage-level"),
    }));
    for &id in &stage.elected {
        let has_quota =
            stage.totals.get(&id).is_some_and(|&total| total >= results.quota.unwrap_or(0) as f64);
        lines.push(match has_quota {
            true => phrase!("count-stage-quota", name = words.name(id)),
            false => phrase!("count-stage-last", name = words.name(id)),
        });
    }
    lines
}
