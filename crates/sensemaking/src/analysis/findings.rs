//! The stored result as it may be shown now. Every reply is made from it, so a hidden response is in none.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use waggle_analysis::{
    groups::{Group, Stance},
    themes::{Author, MIN_RESPONSES, Outline, Section, Themes},
};
use waggle_conversations::{Access, responses};
use waggle_core::{
    Phrase,
    agreement::{self, Support},
    analysis::{
        Analysis, AnalysisStatus, GroupCounts, OpinionGroup, Quote, Representative, Statement, Subtheme,
        Theme, ThemeId,
    },
    coding::{Coded, Point, Source},
    ids::{ConversationId, ResponseId},
    limits,
    live::Scope,
    phrase,
    responses::Feedback,
    text::shortened,
};
use waggle_db::{Conn, MOST_VALUES};
use waggle_language::Language;
use waggle_platform::{App, Result, live, reader};

use super::{
    Memory, breakdown,
    store::{self, Opinions, OpinionsPart, Quoted, SavedPart, ThemesPart},
};

const QUOTES: usize = 3;

pub struct Findings {
    /// All of it, as if it were `ready` and fresh.
    pub analysis: Analysis,
    /// The same, with no words of an imported answer that is not on the shortlist.
    in_the_open: Analysis,
    /// Of visible responses only.
    pub themes: Themes,
    parents: BTreeMap<ThemeId, ThemeId>,
    /// With their numbers, oldest first. The newest may not be in the themes yet.
    pub(super) visible: Vec<(ResponseId, i64)>,
    pub(super) stored: Arc<SavedPart<ThemesPart>>,
    pub(super) feedback: Arc<SavedPart<OpinionsPart>>,
}

impl Findings {
    /// `conn` must be a snapshot. Whatever changes a result or hides a response is an event, so `seq` dates them.
    pub async fn read(app: &App, conn: &mut Conn, id: ConversationId) -> Result<Arc<Self>> {
        let seq = live::seq(conn, Scope::Conversation(id)).await?;
        let slot = app.state::<Memory>().of(id);
        let mut kept = slot.findings.lock().await;
        if let Some(fresh) = kept.as_ref().filter(|kept| kept.analysis.seq >= seq) {
            return Ok(fresh.clone());
        }
        let findings = Arc::new(Self::build(conn, id, seq, kept.as_deref()).await?);
        Ok(kept.insert(findings).clone())
    }

    async fn build(conn: &mut Conn, id: ConversationId, seq: i64, older: Option<&Self>) -> Result<Self> {
        let stored = SavedPart::<ThemesPart>::read(conn, id, older.map(|older| &older.stored)).await?;
        let feedback = SavedPart::<OpinionsPart>::read(conn, id, older.map(|older| &older.feedback)).await?;
        let (visible, all) = (store::visible(conn, id).await?, stored.clone());
        let (visible, mut themes) = super::off_thread(move || {
            let ids: HashSet<ResponseId> = visible.iter().map(|&(id, _)| id).collect();
            let mut themes = all.themes.clone();
            themes.retain(|id| ids.len() >= MIN_RESPONSES && ids.contains(id));
            (visible, themes)
        })
        .await?;

        // An edit takes effect here at once, and in the stored names with the next run.
        let sources: Vec<_> = themes.names().flat_map(|(_, name)| name.sources.clone()).collect();
        let mut texts = Texts::default();
        texts.read(conn, id, sources).await?;
        themes.keep_names(|id| texts.0.get(id).is_some_and(|row| stored.themes.has_read(id, &row.text)));

        let (outline, opinions) = (themes.outline(), feedback.opinions.as_ref());
        let common = common_ground(conn, opinions).await?;
        texts.read(conn, id, [quoted_in(&outline, opinions), common.clone()].concat()).await?;
        let updated_at = store::row(conn, id).await?.updated_at;
        let attributes = breakdown::attributes(conn, id).await?;
        let other = if visible.len() < MIN_RESPONSES { visible.len() } else { outline.other };
        let method = stored.method.as_ref().map(|&(method, _)| method);
        let seen_in = |texts: &Texts| Analysis {
            status: AnalysisStatus::Ready,
            stale: false,
            progress: None,
            reason: None,
            method,
            method_note: None,
            updated_at,
            response_count: outline.themes.iter().map(|theme| theme.size).sum::<usize>() + other,
            themes: outline.themes.iter().map(|theme| texts.theme(theme)).collect(),
            other,
            no_comment: 0,
            campaigns: Vec::new(),
            positions: None,
            codebook: false,
            checks: Default::default(),
            questions: stored.questions.clone(),
            attributes: attributes.iter().map(|attribute| attribute.name().to_owned()).collect(),
            voter_count: feedback.voters,
            vote_count: feedback.votes,
            groups: opinions
                .iter()
                .flat_map(|opinions| opinions.groups.iter().map(|group| texts.group(opinions, group)))
                .collect(),
            firmness: opinions.map(|opinions| opinions.evidence.firmness),
            groups_note: None,
            group_count: opinions.and_then(|opinions| opinions.group_count).map(|count| count as u32),
            common_ground: common.iter().filter_map(|id| texts.statement(opinions?, id)).collect(),
            seq,
        };
        let analysis = seen_in(&texts);
        texts.0.retain(|_, row| !row.private);
        let in_the_open = Analysis { questions: Vec::new(), ..seen_in(&texts) };
        Ok(Self { analysis, in_the_open, parents: themes.parents(), themes, visible, stored, feedback })
    }

    /// The one place that decides how much of the analysis a caller gets.
    pub(super) fn seen_by(&self, access: &Access) -> Analysis {
        let analysis = if access.reads_private() { &self.analysis } else { &self.in_the_open };
        let mut analysis = self.worded(analysis, reader::language());
        analysis.attributes.retain(|_| access.is_facilitator());
        analysis
    }

    /// Findings are shared by all readers, so the server's own words go in last.
    pub fn worded(&self, analysis: &Analysis, language: Language) -> Analysis {
        let mut analysis = analysis.clone();
        analysis.method_note =
            self.stored.method.as_ref().map(|(_, note)| language.say(&Phrase::from_stored(note)));
        analysis.groups_note = self.opinions().map(|opinions| language.say(&opinions.note()));
        for (shown, group) in
            analysis.groups.iter_mut().zip(self.opinions().iter().flat_map(|opinions| &opinions.groups))
        {
            shown.name = language.say(&group.name());
        }
        let word = |id, name: &mut String| {
            if *name == Language::english().say(&unnamed(id)) {
                *name = language.say(&unnamed(id));
            }
        };
        for theme in &mut analysis.themes {
            word(theme.id, &mut theme.name);
            theme.subthemes.iter_mut().for_each(|subtheme| word(subtheme.id, &mut subtheme.name));
        }
        analysis
    }

    /// The responses that each name was made from, but for the names that a facilitator typed.
    pub fn name_sources(&self) -> HashMap<ThemeId, Vec<ResponseId>> {
        let made = self.themes.names().filter(|(_, name)| name.author != Author::Facilitator);
        made.map(|(id, name)| (id, name.sources.clone())).collect()
    }

    pub fn typed_names(&self) -> impl Iterator<Item = String> {
        let typed = self.stored.themes.names().filter(|(_, name)| name.author == Author::Facilitator);
        typed.map(|(_, name)| name.text.clone())
    }

    /// `None` until someone has given feedback. It may still hold the ids of responses that were hidden since.
    pub fn opinions(&self) -> Option<&Opinions> {
        self.feedback.opinions.as_ref()
    }

    /// `None` for a response that is newer than the themes.
    #[allow(dead_code)]
    pub fn coded(&self, response: ResponseId) -> Option<Coded> {
        self.themes.place(&response)?;
        let (theme, subtheme) = self.theme_of(response).unzip();
        Some(Coded {
            points: vec![Point { span: None, theme, subtheme, typicality: 0.0, copied: false }],
            themes: theme.into_iter().collect(),
            subthemes: subtheme.into_iter().collect(),
            stance: None,
            campaign: None,
            source: Source::Model,
        })
    }

    /// The themes question by question, in order of arrival. `None` is the responses that answer none.
    #[allow(dead_code)]
    pub fn by_question(&self, language: Language) -> Vec<(Option<String>, Analysis)> {
        vec![(None, self.worded(&self.analysis, language))]
    }

    /// A response's theme and subtheme; `None` for one that fits none.
    pub fn theme_of(&self, response: ResponseId) -> Option<(ThemeId, ThemeId)> {
        let subtheme = self.themes.place(&response)?.subtheme?;
        Some((*self.parents.get(&subtheme)?, subtheme))
    }
}

async fn common_ground(conn: &mut Conn, opinions: Option<&Opinions>) -> Result<Vec<ResponseId>> {
    let Some(opinions) = opinions else { return Ok(Vec::new()) };
    let mut statements = Vec::new();
    for ids in opinions.statements.iter().map(|figures| figures.id).collect::<Vec<_>>().chunks(MOST_VALUES) {
        statements.extend(responses::counts(conn, ids).await?.into_iter().filter_map(|row| {
            let figures = opinions.statement(&row.response_id)?;
            let by_group = figures.by_group.iter().map(|&(_, counts)| counts).collect();
            Some(Support {
                id: figures.id,
                everyone: row.counts,
                by_group,
                small_group_objects: figures.small_group_objects,
            })
        }));
    }
    Ok(agreement::common_ground(statements))
}

fn quoted_in(outline: &Outline<'_>, opinions: Option<&Opinions>) -> Vec<ResponseId> {
    let typical = outline.sections().flat_map(|section| section.typical.iter().take(QUOTES)).map(|&&id| id);
    let telling =
        opinions.iter().flat_map(|opinions| &opinions.groups).flat_map(|group| &group.representatives);
    typical.chain(telling.map(|shown| shown.statement)).collect()
}

/// The responses whose words an analysis may hold.
#[derive(Default)]
struct Texts(HashMap<ResponseId, Quoted>);

impl Texts {
    /// Adds those of these that are visible.
    async fn read(&mut self, conn: &mut Conn, id: ConversationId, ids: Vec<ResponseId>) -> Result<()> {
        self.0.extend(store::quoted(conn, id, &ids).await?.into_iter().map(|row| (row.id, row)));
        Ok(())
    }

    /// `None` when it has words from a response that is not here.
    fn name(&self, section: &Section) -> Option<String> {
        section.name.sources.iter().all(|id| self.0.contains_key(id)).then(|| section.name.text.clone())
    }

    fn quotes(&self, section: &Section) -> Vec<Quote> {
        let rows = section.typical.iter().take(QUOTES).filter_map(|id| self.0.get(id));
        rows.map(|row| Quote { response_id: row.id, text: shortened(&row.text, limits::RESPONSE) }).collect()
    }

    fn theme(&self, theme: &Section) -> Theme {
        let subtheme = |section: &Section| {
            Some(Subtheme {
                id: section.id,
                name: self.name(section)?,
                size: section.size,
                stance: None,
                quotes: self.quotes(section),
            })
        };
        let name = [theme].into_iter().chain(&theme.subthemes).find_map(|section| self.name(section));
        Theme {
            id: theme.id,
            name: name.unwrap_or_else(|| Language::english().say(&unnamed(theme.id))),
            color: theme.color,
            description: None,
            question: None,
            size: theme.size,
            without_campaigns: theme.size,
            estimate: None,
            quotes: self.quotes(theme),
            subthemes: theme.subthemes.iter().filter_map(subtheme).collect(),
        }
    }

    fn statement(&self, opinions: &Opinions, id: &ResponseId) -> Option<Statement> {
        let (row, figures) = self.0.get(id).zip(opinions.statement(id))?;
        let by_group =
            figures.by_group.iter().map(|&(group, counts)| GroupCounts { group_id: group.into(), counts });
        Some(Statement {
            response_id: row.id,
            text: row.text.clone(),
            counts: row.counts,
            by_group: by_group.collect(),
        })
    }

    fn group(&self, opinions: &Opinions, group: &Group<ResponseId>) -> OpinionGroup {
        let representative = group.representatives.iter().filter_map(|shown| {
            let stance = if shown.stance == Stance::Agree { Feedback::Agree } else { Feedback::Disagree };
            Some(Representative {
                statement: self.statement(opinions, &shown.statement)?,
                stance,
                weak: shown.weak,
            })
        });
        OpinionGroup {
            id: group.id.into(),
            name: String::new(),
            size: group.size,
            representative: representative.collect(),
        }
    }
}

/// What a theme is called while none of its responses gives it a name.
fn unnamed(id: ThemeId) -> Phrase {
    phrase!("theme-unnamed", number = id.to_string())
}
