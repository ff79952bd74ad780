//! Findings for one reader: in their language, and with only the words that they may read.

use waggle_analysis::{groups::Group, themes::Author};
use waggle_conversations::Access;
use waggle_core::{
    Phrase, Refusal,
    analysis::{
        Analysis, AnalysisStatus, GroupCounts, OpinionGroup, Quote, Representative, Statement, Subtheme,
        Theme, ThemeId,
    },
    coding::{Campaign, Stance},
    ids::ResponseId,
    limits, phrase,
    text::{fold, shortened},
};
use waggle_language::Language;
use waggle_platform::reader;

use super::{
    Findings,
    sorted::QUOTES,
    store::{Opinions, Quoted},
    tally::{Counted, Excerpt, Tally},
};

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    findings: &'a Findings,
    language: Language,
    /// Otherwise there are no words of an imported answer that is not on the shortlist.
    reads_private: bool,
}

impl Findings {
    /// For a facilitator.
    pub fn worded(&self, language: Language) -> Wording<'_> {
        Wording { findings: self, language, reads_private: true }
    }

    /// The one place that decides how much of the analysis a caller gets.
    pub(super) fn seen_by(&self, access: &Access, question: Option<&str>) -> Result<Analysis, Refusal> {
        let wording = Wording { reads_private: access.reads_private(), ..self.worded(reader::language()) };
        let tally = match question.filter(|_| wording.reads_private) {
            Some(question) => self.tallies.get(self.place_of(question)?).unwrap_or(&self.whole),
            None => &self.whole,
        };
        let mut analysis = wording.analysis(tally);
        analysis.attributes.retain(|_| access.is_facilitator());
        // As with a breakdown, two readings around one change would give away that person's answer.
        analysis
            .positions
            .take_if(|positions| positions.closed_question.is_some() && !access.is_facilitator());
        Ok(analysis)
    }

    /// An empty question stands for none.
    pub fn place_of(&self, question: &str) -> Result<usize, Refusal> {
        let place = self.questions.iter().position(|one| one.as_deref().unwrap_or_default() == question);
        place.ok_or_else(|| Refusal::invalid("question", phrase!("question-unknown")))
    }

    /// The themes question by question, or all at once if there is at most one. `None` is no question.
    pub fn by_question(&self, language: Language) -> Vec<(Option<String>, Analysis)> {
        let wording = self.worded(language);
        match self.questions.iter().flatten().count() {
            0 | 1 => vec![(None, wording.whole())],
            _ => self
                .questions
                .iter()
                .cloned()
                .zip(self.tallies.iter().map(|tally| wording.analysis(tally)))
                .collect(),
        }
    }
}

impl<'a> Wording<'a> {
    /// As if it were `ready` and fresh.
    pub fn whole(self) -> Analysis {
        self.analysis(&self.findings.whole)
    }

    fn analysis(self, tally: &Tally) -> Analysis {
        let (stored, guessed, feedback) =
            (&self.findings.stored, &self.findings.guessed, &self.findings.feedback);
        let (opinions, say) =
            (self.findings.opinions(), |stored: &String| self.language.say(&Phrase::from_stored(stored)));
        let campaign =
            |&(id, size): &(ResponseId, usize)| Some(Campaign { quote: self.quote(&(id, None))?, size });
        let groups =
            |opinions: &'a Opinions| opinions.groups.iter().map(move |group| self.group(opinions, group));
        Analysis {
            status: AnalysisStatus::Ready,
            stale: false,
            progress: None,
            reason: None,
            method: stored.method.as_ref().map(|&(method, _)| method),
            method_note: (stored.method.as_ref()).map(|(_, note)| {
                Vec::from_iter([note].into_iter().chain(&guessed.unread).map(say)).join(" ")
            }),
            updated_at: self.findings.updated_at,
            response_count: tally.total,
            themes: tally.themes.iter().map(|theme| self.theme(theme)).collect(),
            other: tally.other,
            no_comment: tally.no_comment,
            campaigns: tally.campaigns.iter().filter_map(campaign).collect(),
            positions: tally.positions.clone().filter(|_| self.reads_private),
            codebook: self.findings.book.fixed_since.is_some(),
            checks: tally.checks,
            questions: self
                .findings
                .questions
                .iter()
                .flatten()
                .filter(|_| self.reads_private)
                .cloned()
                .collect(),
            attributes: self.findings.attributes.clone(),
            voter_count: feedback.voters,
            vote_count: feedback.votes,
            groups: opinions.into_iter().flat_map(groups).collect(),
            firmness: opinions.map(|opinions| opinions.evidence.firmness),
            groups_note: opinions.map(|opinions| self.language.say(&opinions.note())),
            group_count: opinions.and_then(|opinions| opinions.group_count).map(|count| count as u32),
            common_ground: self
                .findings
                .common_ground
                .iter()
                .filter_map(|id| self.statement(opinions?, id))
                .collect(),
            seq: self.findings.seq,
        }
    }

    fn text(self, id: &ResponseId) -> Option<&'a Quoted> {
        self.findings.texts.get(id).map(|row| &**row).filter(|row| self.reads_private || !row.private)
    }

    /// The subject alone. `None` when it has words that this reader may not see.
    pub fn subject(self, id: ThemeId) -> Option<String> {
        let name = &self.findings.coding.labels.get(&id)?.name;
        let is_readable =
            name.author != Author::Nobody && name.sources.iter().all(|id| self.text(id).is_some());
        is_readable.then(|| name.text.clone())
    }

    /// A found subtheme says which side it is on, or that it is the general part of its theme.
    pub fn name(self, id: ThemeId) -> String {
        let Some((name, label)) = self.subject(id).zip(self.findings.coding.labels.get(&id)) else {
            return self.language.say(&phrase!("theme-unnamed", number = id.to_string()));
        };
        let is_general = || {
            let repeats = label
                .parent
                .and_then(|parent| self.subject(parent))
                .is_some_and(|parent| fold(&parent) == fold(&name));
            repeats
                && self.findings.coding.labels.values().filter(|other| other.parent == label.parent).count()
                    > 1
        };
        self.language.say(&match label.stance {
            _ if label.name.author == Author::Facilitator => return name,
            Some(Stance::For) => phrase!("theme-for", name = name),
            Some(Stance::Against) => phrase!("theme-against", name = name),
            _ if is_general() => phrase!("theme-general", name = name),
            _ => return name,
        })
    }

    pub fn quote(self, (id, span): &Excerpt) -> Option<Quote> {
        let text = &self.text(id)?.text;
        let point =
            span.clone().filter(|_| self.findings.found.has_read(*id, text)).and_then(|span| text.get(span));
        Some(Quote { response_id: *id, text: shortened(point.unwrap_or(text), limits::RESPONSE) })
    }

    fn theme(self, theme: &Counted) -> Theme {
        let labels = &self.findings.coding.labels;
        let quotes = |counted: &Counted| {
            counted.typical.iter().take(QUOTES).filter_map(|one| self.quote(one)).collect()
        };
        let subtheme = |counted: &Counted| Subtheme {
            id: counted.id,
            name: self.name(counted.id),
            size: counted.size,
            stance: labels[&counted.id].stance,
            quotes: quotes(counted),
        };
        let is_shown = |counted: &&Counted| self.reads_private || self.subject(counted.id).is_some();
        Theme {
            id: theme.id,
            name: self.name(theme.id),
            color: labels[&theme.id].color,
            description: labels[&theme.id].description.clone(),
            question: labels[&theme.id].question.clone().filter(|_| self.reads_private),
            size: theme.size,
            without_campaigns: theme.without_campaigns,
            estimate: theme.estimate,
            quotes: quotes(theme),
            subthemes: theme.subthemes.iter().filter(is_shown).map(subtheme).collect(),
        }
    }

    fn statement(self, opinions: &Opinions, id: &ResponseId) -> Option<Statement> {
        let (row, figures) = self.text(id).zip(opinions.statement(id))?;
        let by_group =
            figures.by_group.iter().map(|&(group, counts)| GroupCounts { group_id: group.into(), counts });
        Some(Statement {
            response_id: row.id,
            text: row.text.clone(),
            counts: self.findings.counts.get(id).copied().unwrap_or_default(),
            by_group: by_group.collect(),
        })
    }

    fn group(self, opinions: &Opinions, group: &Group<ResponseId>) -> OpinionGroup {
        let representative = group.representatives.iter().filter_map(|shown| {
            Some(Representative {
                statement: self.statement(opinions, &shown.statement)?,
                stance: shown.stance.into(),
                weak: shown.weak,
            })
        });
        OpinionGroup {
            id: group.id.into(),
            name: self.language.say(&group.name()),
            size: group.size,
            representative: representative.collect(),
        }
    }
}
