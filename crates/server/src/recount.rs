//! `waggle recount`: counts a vote again from one file, with no server and no database.

use std::{
    fmt::Write as _,
    io::{Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};
use waggle_core::{
    ErrorCode, Phrase,
    explain::{self, Wording},
    ids::ResponseId,
    limits,
    money::Money,
    results::{ResultItem, Results, Spending},
    rules::{Allocation, Method},
};
use waggle_files::elections::{self, ElectionFile};
use waggle_language::Language;

#[derive(clap::Args)]
pub struct Recount {
    /// A ballots.csv, a Pabulib .pb or a BLT file
    file: PathBuf,
    /// Print the outcome as JSON
    #[arg(long)]
    json: bool,
    /// How to spend the funds, in place of the file's own rule
    #[arg(long, value_name = "greedy|equal-shares", value_parser = allocation)]
    allocation: Option<Allocation>,
}

fn allocation(word: &str) -> Result<Allocation, &'static str> {
    word.replace('-', "_").parse().map_err(|_| "it is greedy or equal-shares")
}

impl Recount {
    /// The status is 1 if a ballot breaks the rules.
    pub fn run(self) -> Result<ExitCode> {
        let (path, mut bytes) = (self.file.display(), Vec::new());
        let read = std::fs::File::open(&self.file)
            .and_then(|file| file.take(limits::IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("{path} cannot be read"))?;
        let file = elections::read(&bytes, self.allocation)
            .map_err(|refusal| anyhow!(Language::english().say(&refusal.phrase)))
            .with_context(|| format!("{path} cannot be counted"))?;
        let counted = Counted { results: waggle_count::count(&file.election), file };
        let printed = if self.json { format!("{}\n", counted.json()) } else { counted.text()? };
        std::io::stdout().write_all(printed.as_bytes())?;
        Ok(if counted.file.broken.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

struct Counted {
    file: ElectionFile,
    results: Results,
}

fn id_of(item: &ResultItem) -> &str {
    item.external_id.as_deref().unwrap_or_default()
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl Counted {
    fn ids(&self, ids: &[ResponseId]) -> Vec<&str> {
        ids.iter().filter_map(|&id| self.results.item(id)).map(id_of).collect()
    }

    /// Each of `stages` has its totals in the order of `candidates`.
    fn json(&self) -> Value {
        let (results, proposals) = (&self.results, &self.file.election.proposals);
        let item = |item: &ResultItem| {
            json!({ "id": id_of(item), "name": item.text, "rank": item.rank, "votes": item.votes, "voters": item.voters,
                "against": item.against, "abstentions": item.abstentions, "cost": item.cost })
        };
        let spending = |Spending { allocation, winner_ids, spent, share, got_nothing }: &Spending| json!({ "allocation": allocation, "winners": self.ids(winner_ids), "spent": spent, "share": share, "gotNothing": got_nothing });
        let mut all = results.spending.as_ref().map_or(json!({}), spending);
        all["winners"] = json!(self.ids(&results.winner_ids));
        all["tied"] = json!(self.ids(&results.tied_ids));
        all["method"] = json!(results.method);
        all["ballots"] = json!(results.voter_count);
        all["quorumMet"] = json!(results.quorum_met);
        all["items"] = results.items.iter().flatten().map(item).collect();
        all["broken"] = self.file.broken.iter().map(|(receipt, _)| receipt.as_str()).collect();
        all["notes"] = self.file.notes.iter().map(|note| self.say(note)).collect();
        if let Some(other) = &results.alternative {
            all["alternative"] = spending(other);
        }
        if let Some(stages) = &results.stages {
            let totals = stages
                .iter()
                .map(|stage| Vec::from_iter(proposals.iter().map(|one| stage.totals.get(&one.response_id))));
            all["stages"] = json!(totals.collect::<Vec<_>>());
            all["candidates"] = proposals.iter().map(id_of).collect();
            all["quota"] = json!(results.quota);
        }
        all
    }

    fn text(&self) -> Result<String> {
        let (results, mut text) = (&self.results, String::new());
        let items = || results.items.iter().flatten();
        let (last, value): (_, fn(&ResultItem) -> String) = match (results.rules.funds, results.method) {
            (Some(_), _) => ("cost", |item| item.cost.unwrap_or_default().to_string()),
            (_, Method::Quadratic) => ("credits", |item| item.credits.to_string()),
            (_, Method::Motion) => ("against", |item| item.against.to_string()),
            _ => ("", |_| String::new()),
        };
        let wide = items().map(|item| id_of(item).len()).max().unwrap_or(0).clamp(2, 36);
        writeln!(text, "rank  {:<wide$}  {:>7}  {:>7}  {last:>10}  proposal", "id", "votes", "voters")?;
        for item @ ResultItem { rank, votes, voters, .. } in items() {
            let (id, last, name) = (printable(id_of(item)), value(item), printable(&item.text));
            writeln!(text, "{rank:<4}  {id:<wide$}  {votes:>7}  {voters:>7}  {last:>10}  {name}")?;
        }
        for (number, stage) in (1..).zip(results.stages.iter().flatten()) {
            let total = |item: &ResultItem| {
                let total = stage.totals.get(&item.response_id).filter(|&&total| total > 0.0)?;
                Some(format!("{}: {total}", printable(id_of(item))))
            };
            let totals: Vec<_> = self.file.election.proposals.iter().filter_map(total).collect();
            let story = Language::english().paragraph(explain::stage(results, stage, self));
            writeln!(text, "\nStage {number}. {story}\n  {}", totals.join("   "))?;
        }
        writeln!(text)?;
        for sentence in self.file.notes.iter().chain(&explain::summary(results, self)) {
            writeln!(text, "{}", self.say(sentence))?;
        }
        for spending in results.spending.iter().chain(&results.alternative) {
            let rule = self.say(&explain::allocation(spending.allocation));
            writeln!(text, "{rule}. {}", self.say(&explain::spending(results, spending, self)))?;
        }
        let listed = |ids| Some(printable(&self.ids(ids).join(", "))).filter(|list| !list.is_empty());
        let none = if results.quorum_met { "none" } else { "none, since the quorum was missed" };
        writeln!(text, "Winners: {}", listed(&results.winner_ids).unwrap_or(none.into()))?;
        text.extend(listed(&results.tied_ids).map(|tied| format!("Tied: {tied}\n")));
        Ok(text + &self.soundness())
    }

    fn soundness(&self) -> String {
        let (broken, rules) = (&self.file.broken, self.results.rules);
        let counted = match self.results.voter_count {
            1 => "1 ballot counted".into(),
            count => format!("{} ballots counted", Language::english().number(count)),
        };
        let fault = |(receipt, fault): &(String, waggle_core::Refusal)| match (fault.code, &fault.details) {
            (ErrorCode::BudgetExceeded, Some(sums)) => {
                format!("{} spent {} credits of {}\n", printable(receipt), sums["cost"], sums["budget"])
            }
            _ => format!("{}: {}\n", printable(receipt), self.say(&fault.phrase)),
        };
        let faults: String = broken.iter().map(fault).collect();
        match (broken.len(), rules.method) {
            (0, Method::Quadratic) => format!("{counted}, all within {} credits.\n", rules.credits),
            (0, _) => format!("{counted}.\n"),
            (count, _) if broken.iter().all(|(_, fault)| fault.code == ErrorCode::BudgetExceeded) => {
                format!("{counted}, {count} of them over budget:\n{faults}")
            }
            (count, _) => format!("{counted}, {count} of them against the rules:\n{faults}"),
        }
    }
}

impl Wording for Counted {
    fn say(&self, phrase: &Phrase) -> String {
        Language::english().say(phrase)
    }

    fn name(&self, id: ResponseId) -> String {
        let name =
            self.results.item(id).map(|item| if item.text.is_empty() { id_of(item) } else { &item.text });
        format!("“{}”", printable(name.unwrap_or_default()))
    }

    fn money(&self, amount: Money) -> String {
        amount.to_string()
    }

    fn votes(&self, votes: f64) -> String {
        votes.to_string()
    }

    fn percent(&self, part: i64, whole: i64) -> String {
        Language::english().percent(part, whole)
    }
}
