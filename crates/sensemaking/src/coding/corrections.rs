//! Plans for the changes that found themes and codes both take: renaming, merging and moving.

use waggle_analysis::coding::{Code, Fate, Label};
use waggle_core::{Refusal, analysis::ThemeId, ids::ResponseId, limits, phrase, text};

use super::{Action, Desk, Plan, one_line};

impl Desk {
    /// That of a theme or subtheme that is shown, or of a code.
    pub(super) fn label(&self, id: ThemeId) -> Result<&Label, Refusal> {
        let is_shown = self.findings.book.code(id) == Some(id)
            || self.findings.whole.all().any(|counted| counted.id == id);
        let label = self.findings.coding.labels.get(&id).filter(|_| is_shown);
        label.ok_or_else(|| Refusal::not_found(phrase!("theme-edit-unknown-theme", theme = id.to_string())))
    }

    /// Its row in the plan, to be changed. A found theme gets one, and its points stay in it from then on.
    fn row<'p>(&self, plan: &'p mut Plan, id: ThemeId) -> Result<&'p mut Code, Refusal> {
        let (book, label) = (&self.findings.book, self.label(id)?);
        let row = |id, label: &Label| {
            let (parent, question) = (label.parent, label.question.clone());
            let found = || Code {
                parent,
                question,
                color: label.color,
                is_found_subtheme: parent.is_some(),
                ..Code::default()
            };
            book.codes.get(&id).cloned().unwrap_or_else(found)
        };
        if book.fixed_since.is_none() {
            if let Some(parent) = label.parent {
                plan.codes.insert(parent, row(parent, self.label(parent)?));
            }
            for (&response, coded) in &self.findings.coding.responses {
                let own =
                    coded.points.iter().filter(|point| point.theme == Some(id) || point.subtheme == Some(id));
                let bytes = own.map(|point| point.span.as_ref().map_or(0, |span| span.start));
                let is_loose = |byte: &usize| {
                    !book.placements(response).iter().any(|one| one.at.is_none_or(|at| at == *byte))
                };
                plan.placements.extend(bytes.filter(is_loose).map(|byte| (response, Some(byte), Some(id))));
            }
        }
        Ok(plan.codes.entry(id).or_insert_with(|| row(id, label)))
    }

    /// Two things that one response can have must differ in name.
    pub(super) fn check_name(
        &self,
        plan: &Plan,
        id: ThemeId,
        name: &str,
        question: Option<&String>,
    ) -> Result<(), Refusal> {
        let (book, labels) = (&self.findings.book, &self.findings.coding.labels);
        let clashes = |other: &str, theirs: Option<&String>| {
            text::fold(other) == text::fold(name) && question.zip(theirs).is_none_or(|(a, b)| a == b)
        };
        let is_code = book.fixed_since.is_some() || plan.starts_codebook;
        let is_rival = |other: ThemeId, label: &Label| match is_code {
            true => book.code(other).is_some(),
            false => label.parent != Some(id) && labels.get(&id).is_none_or(|own| own.parent != Some(other)),
        };
        let taken = labels.iter().any(|(&other, label)| {
            other != id && is_rival(other, label) && clashes(&label.name.text, label.question.as_ref())
        }) || (plan.codes.iter()).any(|(&other, code)| {
            other != id && code.name.as_ref().is_some_and(|name| clashes(name, code.question.as_ref()))
        }) || (!is_code && text::fold(name) == "other");
        if taken {
            Err(Refusal::invalid("name", phrase!("theme-edit-name-taken", name = name)))
        } else {
            Ok(())
        }
    }

    pub(super) fn change(
        &self,
        id: ThemeId,
        name: Option<&str>,
        description: Option<&str>,
    ) -> Result<Plan, Refusal> {
        let mut plan = Plan { about: [Some(id), None], ..Plan::new(Action::Change) };
        let name = name.map(one_line).transpose()?;
        if let Some(name) = &name {
            self.check_name(&plan, id, name, self.label(id)?.question.as_ref())?;
        }
        let row = self.row(&mut plan, id)?;
        row.source = row.source.filter(|_| name.is_none());
        row.name = name.or(row.name.take());
        if description.is_some() {
            row.description = text::optional("description", description, limits::REASON)?;
        }
        Ok(plan)
    }

    pub(super) fn merge(&self, from: ThemeId, into: ThemeId) -> Result<Plan, Refusal> {
        let (book, [gone, kept]) = (&self.findings.book, [self.label(from)?, self.label(into)?]);
        let has_children = book.in_use().any(|(id, _)| book.parent(id) == Some(from));
        let fits = match (book.code(from), book.code(into)) {
            (Some(_), Some(_)) => !(has_children && kept.parent.is_some()),
            (None, None) => gone.parent.is_some() == kept.parent.is_some(),
            _ => false,
        };
        if from == into || !fits {
            return Err(Refusal::invalid("into", phrase!("theme-edit-not-a-pair")));
        }
        let mut plan = Plan { about: [Some(into), Some(from)], ..Plan::new(Action::Merge) };
        self.row(&mut plan, from)?.fate = Fate::MergedInto(into);
        let row = self.row(&mut plan, into)?;
        if gone.question != kept.question {
            // It now applies to every question, and those who checked a third could not have given it.
            let is_wider =
                gone.question.is_some() && kept.question.is_some() && self.findings.questions.len() > 2;
            (row.question, row.since) = (None, if is_wider { self.edit } else { row.since });
        }
        Ok(plan)
    }

    pub(super) fn move_to(&self, responses: &[ResponseId], to: Option<ThemeId>) -> Result<Plan, Refusal> {
        text::counted("responses", responses.len(), limits::BULK)?;
        let mut plan = Plan { about: [to, None], ..Plan::new(Action::Move) };
        to.map(|id| self.row(&mut plan, id).map(drop)).transpose()?;
        if !responses.iter().all(|&id| self.findings.coded(id).is_some()) {
            return Err(Refusal::not_found(phrase!("theme-edit-unknown-response")));
        }
        let moved = std::collections::BTreeSet::from_iter(responses);
        plan.placements.retain(|(response, ..)| !moved.contains(response));
        plan.placements.extend(moved.iter().map(|&&response| (response, None, to)));
        Ok(Plan { amount: moved.len(), ..plan })
    }
}
