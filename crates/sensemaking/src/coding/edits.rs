//! Plans for the changes that make a codebook, or that only a codebook takes.

use std::collections::BTreeSet;

use waggle_analysis::{
    coding::{Code, Fate},
    themes::COLORS,
};
use waggle_core::{
    ErrorCode, Refusal,
    analysis::ThemeId,
    coding::{CodeSplit, NewCode, Point, Source},
    limits, phrase, text,
};
use waggle_files::codebook::Listed;

use super::{Action, Desk, Plan, one_line};

fn byte(point: &Point) -> Option<usize> {
    Some(point.span.as_ref().map_or(0, |span| span.start))
}

impl Desk {
    fn plan(&self, action: Action) -> Plan {
        Plan { starts_codebook: self.findings.book.fixed_since.is_none(), ..Plan::new(action) }
    }

    pub(super) fn code(&self, id: ThemeId) -> Result<&Code, Refusal> {
        let code = self.findings.book.codes.get(&id).filter(|_| self.findings.book.code(id) == Some(id));
        code.ok_or_else(|| Refusal::not_found(phrase!("code-unknown", code = id.to_string())))
    }

    /// Every point stays where it is, so no count changes until someone checks.
    pub(super) fn adopt(&self) -> Result<Plan, Refusal> {
        let (findings, mut plan) = (&self.findings, self.plan(Action::Adopt));
        if !plan.starts_codebook || findings.whole.themes.is_empty() {
            return Err(ErrorCode::ThemesChanged.because(phrase!("codes-nothing-to-adopt")));
        }
        limits::check_total(findings.whole.themes.len(), limits::CODES, |most| {
            phrase!("codes-too-many", most = most)
        })?;
        for theme in &findings.whole.themes {
            let (label, name) = (self.label(theme.id)?, Some(findings.worded(self.language).name(theme.id)));
            // A phrase that several people use is nobody's own.
            let source = label.name.sources.first().copied().filter(|_| theme.size < 3);
            let (question, description) = (label.question.clone(), label.description.clone());
            plan.codes.insert(
                theme.id,
                Code {
                    name,
                    source,
                    description,
                    question,
                    color: label.color,
                    since: self.edit,
                    ..Code::default()
                },
            );
        }
        for (&response, coded) in &findings.coding.responses {
            match coded.source {
                Source::Person => plan.placements.push((response, None, coded.themes.first().copied())),
                Source::Model => plan
                    .placements
                    .extend(coded.points.iter().map(|point| (response, byte(point), point.theme))),
            }
        }
        Ok(Plan { amount: plan.codes.len(), ..plan })
    }

    fn push(&self, plan: &mut Plan, new: &NewCode) -> Result<ThemeId, Refusal> {
        let (book, name) = (&self.findings.book, one_line(&new.name)?);
        let id = self.free_id + plan.codes.keys().filter(|&&id| id >= self.free_id).count() as ThemeId;
        let count = book.in_use().count() + (id - self.free_id) as usize;
        limits::check_total(count + 1, limits::CODES, |most| phrase!("codes-too-many", most = most))?;
        let parent =
            new.parent_id.map(|id| plan.codes.get(&id).map_or_else(|| self.code(id), Ok)).transpose()?;
        if parent.is_some_and(|parent| parent.parent.and_then(|id| book.standing(id)).is_some()) {
            return Err(Refusal::invalid("parentId", phrase!("code-too-deep")));
        }
        let question = new.question.as_deref().filter(|question| !question.is_empty());
        question.map(|question| self.findings.place_of(question)).transpose()?;
        let question = parent.and_then(|parent| parent.question.clone()).or(question.map(str::to_owned));
        self.check_name(plan, id, &name, question.as_ref())?;
        let used: BTreeSet<u8> =
            book.in_use().map(|(_, code)| code).chain(plan.codes.values()).map(|code| code.color).collect();
        let color =
            parent.map(|parent| parent.color).or((0..COLORS as u8).find(|color| !used.contains(color)));
        let code = Code {
            name: Some(name),
            description: text::optional("description", new.description.as_deref(), limits::REASON)?,
            parent: new.parent_id,
            question,
            color: color.unwrap_or((count % COLORS) as u8),
            since: self.edit,
            ..Code::default()
        };
        plan.codes.insert(id, code);
        Ok(id)
    }

    pub(super) fn add(&self, new: &NewCode) -> Result<Plan, Refusal> {
        let mut plan = self.plan(Action::Add);
        let id = self.push(&mut plan, new)?;
        if let Some(offer) = new.offer_id {
            let points = self
                .findings
                .coding
                .offers
                .get(&offer)
                .ok_or_else(|| ErrorCode::ThemesChanged.because(phrase!("code-offer-gone")))?;
            plan.placements.extend(points.iter().map(|&(response, byte)| (response, Some(byte), Some(id))));
        }
        Ok(Plan { about: [Some(id), None], ..plan })
    }

    /// A code that is there already is passed over, and a parent that is only named is made.
    pub(super) fn add_many(&self, listed: &[Listed]) -> Result<Plan, Refusal> {
        let mut plan = self.plan(Action::AddMany);
        let mut ordered: Vec<&Listed> = listed.iter().collect();
        ordered.sort_by_key(|one| !one.parent.is_empty());
        for one in ordered {
            let question = Some(one.question.clone()).filter(|question| !question.is_empty());
            let mut parent_id = None;
            for (name, description) in [(&one.parent, None), (&one.name, Some(one.description.clone()))]
                .into_iter()
                .filter(|(name, _)| !name.is_empty())
            {
                let folded = text::fold(&one_line(name)?);
                let is_it = |(_, code): &(ThemeId, &Code)| {
                    code.name.as_deref().map(text::fold).as_ref() == Some(&folded)
                        && (parent_id.is_none() || code.parent == parent_id)
                        && (question.is_none() || code.applies_to(question.as_deref()))
                };
                let known = self
                    .findings
                    .book
                    .in_use()
                    .chain(plan.codes.iter().map(|(&id, code)| (id, code)))
                    .find(is_it)
                    .map(|(id, _)| id);
                let new = NewCode {
                    name: name.clone(),
                    description,
                    parent_id,
                    question: question.clone(),
                    offer_id: None,
                };
                parent_id = Some(known.map_or_else(|| self.push(&mut plan, &new), Ok)?);
            }
        }
        if plan.codes.is_empty() {
            return Err(Refusal::invalid("from", phrase!("codes-none-new")));
        }
        Ok(Plan { amount: plan.codes.len(), ..plan })
    }

    /// Neither part means what the whole did, so earlier checks teach them but measure neither.
    pub(super) fn split(&self, from: ThemeId, split: &CodeSplit) -> Result<Plan, Refusal> {
        let (origin, mut plan) = (self.code(from)?, self.plan(Action::Split));
        let is_own = |&id: &ThemeId| {
            self.findings.book.code(id).is_none()
                && self.label(id).is_ok_and(|label| label.parent == Some(from))
        };
        text::counted("subthemes", split.subthemes.len(), limits::BULK)?;
        if !split.subthemes.iter().all(is_own) {
            return Err(ErrorCode::ThemesChanged.because(phrase!("code-split-subthemes")));
        }
        let id = self.push(
            &mut plan,
            &NewCode { name: split.name.clone(), question: origin.question.clone(), ..NewCode::default() },
        )?;
        plan.codes.entry(id).and_modify(|code| code.split_from = Some(from));
        plan.codes.insert(from, Code { since: self.edit, ..origin.clone() });
        for (&response, coded) in &self.findings.coding.responses {
            let own = coded.points.iter().filter(|point| point.theme == Some(from));
            let goes =
                |point: &Point| point.subtheme.is_some_and(|subtheme| split.subthemes.contains(&subtheme));
            if own.clone().any(goes) {
                plan.placements.extend(
                    own.map(|point| (response, byte(point), Some(if goes(point) { id } else { from }))),
                );
            }
        }
        Ok(Plan { about: [Some(id), Some(from)], ..plan })
    }

    /// The codes under it stay, under none.
    pub(super) fn delete(&self, id: ThemeId) -> Result<Plan, Refusal> {
        let codes = [(id, Code { fate: Fate::Deleted, ..self.code(id)?.clone() })].into();
        Ok(Plan { about: [Some(id), None], codes, ..Plan::new(Action::Delete) })
    }
}
