//! The stored result as it may be shown now. Every reply is made from it, so a hidden response is in none.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use waggle_analysis::{
    groups::{Group, Stance},
    themes::{MIN_RESPONSES, Outline, Section, Themes},
};
use waggle_core::{
    analysis::{
        Analysis, AnalysisStatus, GroupCounts, OpinionGroup, Quote, Representative, Statement, Subtheme,
        Theme, ThemeId,
    },
    ids::{ConversationId, ResponseId},
    live::Scope,
    responses::Feedback,
};
use waggle_db::Conn;

use super::store::{self, Opinions, OpinionsPart, Quoted, Stored, ThemesPart};
use crate::{App, Result, live};

const QUOTES: usize = 3;

pub struct Findings {
    /// As if it were `ready` and fresh.
    pub analysis: Analysis,
    /// Of visible responses only.
    pub themes: Themes,
    parents: BTreeMap<ThemeId, ThemeId>,
    /// With their numbers, oldest first. The newest may not be in the themes yet.
    pub(super) visible: Vec<(ResponseId, i64)>,
    pub(super) stored: Arc<Stored<ThemesPart>>,
    pub(super) feedback: Arc<Stored<OpinionsPart>>,
}

impl Findings {
    /// `conn` must be a snapshot. Whatever changes a result or hides a response is an event, so `seq` dates them.
    pub(super) async fn read(app: &App, conn: &mut Conn, id: ConversationId) -> Result<Arc<Self>> {
        let seq = live::seq(conn, Scope::Conversation(id)).await?;
        let slot = app.analysis.of(id);
        let mut kept = slot.findings.lock().await;
        if let Some(fresh) = kept.as_ref().filter(|kept| kept.analysis.seq >= seq) {
            return Ok(fresh.clone());
        }
        let findings = Arc::new(Self::build(conn, id, seq, kept.as_deref()).await?);
        Ok(kept.insert(findings).clone())
    }

    async fn build(conn: &mut Conn, id: ConversationId, seq: i64, older: Option<&Self>) -> Result<Self> {
        let stored = Stored::<ThemesPart>::read(conn, id, older.map(|older| &older.stored)).await?;
        let feedback = Stored::<OpinionsPart>::read(conn, id, older.map(|older| &older.feedback)).await?;
        let (visible, all) = (store::visible(conn, id).await?, stored.clone());
        let (visible, themes) = super::off_thread(move || {
            let ids: HashSet<ResponseId> = visible.iter().map(|&(id, _)| id).collect();
            let mut themes = all.themes.clone();
            themes.retain(|id| ids.len() >= MIN_RESPONSES && ids.contains(id));
            (visible, themes)
        })
        .await?;

        let updated_at = store::row(conn, id).await?.updated_at;
        let (outline, opinions) = (themes.outline(), feedback.opinions.as_ref());
        let texts = Texts::read(conn, id, &outline, opinions).await?;
        let other = if visible.len() < MIN_RESPONSES { visible.len() } else { outline.other };
        let (method, method_note) = stored.method.clone().unzip();
        let groups = opinions
            .iter()
            .flat_map(|opinions| opinions.groups.iter().map(|group| texts.group(opinions, group)));
        let shared = opinions.iter().flat_map(|opinions| {
            opinions.common_ground.iter().filter_map(|id| texts.statement(opinions, id))
        });
        let analysis = Analysis {
            status: AnalysisStatus::Ready,
            stale: false,
            progress: None,
            reason: None,
            method,
            method_note,
            updated_at,
            response_count: outline.themes.iter().map(|theme| theme.size).sum::<usize>() + other,
            themes: outline.themes.iter().map(|theme| texts.theme(theme)).collect(),
            other,
            questions: stored.questions.clone(),
            attributes: stored.attributes.clone(),
            voter_count: feedback.voters,
            vote_count: feedback.votes,
            groups: groups.collect(),
            firmness: opinions.map(|opinions| opinions.evidence.firmness),
            groups_note: opinions.map(|opinions| opinions.note().to_owned()),
            group_count: opinions.and_then(|opinions| opinions.group_count).map(|count| count as u32),
            common_ground: shared.collect(),
            seq,
        };
        Ok(Self { analysis, parents: themes.parents(), themes, visible, stored, feedback })
    }

    /// `None` until someone has given feedback. It may still hold the ids of responses that were hidden since.
    pub fn opinions(&self) -> Option<&Opinions> {
        self.feedback.opinions.as_ref()
    }

    /// A response's theme and subtheme; `None` for one that fits none.
    pub fn theme_of(&self, response: ResponseId) -> Option<(ThemeId, ThemeId)> {
        let subtheme = self.themes.place(&response)?.subtheme?;
        Some((*self.parents.get(&subtheme)?, subtheme))
    }
}

/// The visible responses that the analysis quotes.
struct Texts(HashMap<ResponseId, Quoted>);

impl Texts {
    async fn read(
        conn: &mut Conn,
        id: ConversationId,
        outline: &Outline<'_>,
        opinions: Option<&Opinions>,
    ) -> Result<Self> {
        let mut ids: Vec<ResponseId> = outline
            .sections()
            .flat_map(|section| section.typical.iter().take(QUOTES))
            .map(|&&id| id)
            .collect();
        if let Some(opinions) = opinions {
            ids.extend(&opinions.common_ground);
            ids.extend(
                opinions.groups.iter().flat_map(|group| &group.representatives).map(|shown| shown.statement),
            );
        }
        Ok(Self(store::quoted(conn, id, &ids).await?.into_iter().map(|row| (row.id, row)).collect()))
    }

    fn quotes(&self, section: &Section) -> Vec<Quote> {
        let rows = section.typical.iter().take(QUOTES).filter_map(|id| self.0.get(id));
        rows.map(|row| Quote { response_id: row.id, text: row.text.clone() }).collect()
    }

    fn theme(&self, theme: &Section) -> Theme {
        let subtheme = |section: &Section| Subtheme {
            id: section.id,
            name: section.name.text.clone(),
            size: section.size,
            quotes: self.quotes(section),
        };
        let Subtheme { id, name, size, quotes } = subtheme(theme);
        Theme {
            id,
            name,
            color: theme.color,
            size,
            quotes,
            subthemes: theme.subthemes.iter().map(subtheme).collect(),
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
            name: group.name(),
            size: group.size,
            representative: representative.collect(),
        }
    }
}
