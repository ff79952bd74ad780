//! What each question's responses are for or against, and the closed question that says so.

use std::collections::HashMap;

use waggle_conversations::{self as conversations, Event, Facilitator, closing};
use waggle_core::{
    Refusal, attributes,
    coding::{ClosedQuestion, Question, Questions, QuestionsChange, Stance},
    ids::{ConversationId, ResponseId},
    limits, phrase, text,
};
use waggle_db::{Conn, sql};
use waggle_platform::{App, Result};

use crate::analysis::{self, Findings, breakdown};

/// An attribute with more values is no scale of agreement.
const ANSWERS: usize = 12;

pub struct Statements {
    /// The conversation's own.
    fallback: Option<String>,
    questions: Vec<Question>,
}

impl Statements {
    pub async fn read(conn: &mut Conn, id: ConversationId) -> Result<Self> {
        let sql = "SELECT question, statement, stance_from FROM question_settings WHERE conversation_id = $1";
        let mut questions = Vec::new();
        for (question, statement, from) in
            sql!(sql, id).all::<(String, Option<String>, Option<String>)>(conn).await?
        {
            let stance_from = from.as_deref().map(serde_json::from_str).transpose()?;
            questions.push(Question {
                question: Some(question).filter(|one| !one.is_empty()),
                statement,
                stance_from,
            });
        }
        let fallback = conversations::store::conversation(conn, id).await?.and_then(|row| row.statement);
        Ok(Self { fallback, questions })
    }

    fn settings(&self, question: Option<&str>) -> Option<&Question> {
        self.questions.iter().find(|one| one.question.as_deref() == question)
    }

    pub fn of(&self, question: Option<&str>) -> Option<&str> {
        self.settings(question).and_then(|one| one.statement.as_deref()).or(self.fallback.as_deref())
    }

    pub fn all(&self) -> Vec<String> {
        self.questions.iter().filter_map(|one| one.statement.clone()).chain(self.fallback.clone()).collect()
    }

    pub fn closed_question(&self, question: Option<&str>) -> Option<&str> {
        self.settings(question)?.stance_from.as_ref().map(|from| from.attribute.as_str())
    }

    /// The stances that closed questions give.
    pub async fn stated(&self, conn: &mut Conn, id: ConversationId) -> Result<HashMap<ResponseId, Stance>> {
        let mut stated = HashMap::new();
        for (question, from) in
            self.questions.iter().filter_map(|one| Some((&one.question, one.stance_from.as_ref()?)))
        {
            let Some(attribute) = breakdown::attribute(conn, id, &from.attribute).await? else { continue };
            let meanings: HashMap<_, _> =
                from.answers.iter().map(|one| (attributes::key(&one.value), one.stance)).collect();
            let rows = breakdown::values(conn, id, Some(&attribute))
                .await?
                .into_iter()
                .filter(|row| row.question == *question);
            stated
                .extend(rows.filter_map(|row| Some((row.id, *meanings.get(&attributes::key(&row.value?))?))));
        }
        Ok(stated)
    }
}

pub(super) async fn get(app: &App, access: &Facilitator) -> Result<Questions> {
    let (conn, id) = (&mut app.db.snapshot().await?, access.id());
    let findings = Findings::read(app, conn, id).await?;
    let item = |question: &Option<String>| {
        let settings = findings.statements.settings(question.as_deref()).cloned();
        settings.unwrap_or_else(|| Question { question: question.clone(), ..Question::default() })
    };
    let mut closed_questions = Vec::new();
    for attribute in breakdown::attributes(conn, id).await? {
        let sql = "SELECT a.value FROM response_attributes a JOIN published_responses r ON r.id = a.response_id
                   WHERE r.conversation_id = $1 AND a.name = $2 GROUP BY a.value ORDER BY COUNT(*) DESC, a.value LIMIT $3";
        let mut values: Vec<String> =
            sql!(sql, id, attribute.name(), 2 * ANSWERS as i64).column(conn).await?;
        let mut seen = std::collections::HashSet::new();
        values.retain(|value| seen.insert(attributes::key(value)));
        closed_questions.extend(
            (values.len() <= ANSWERS).then(|| ClosedQuestion { attribute: attribute.name().into(), values }),
        );
    }
    let pooled = analysis::store::row(conn, id).await?.pooled;
    Ok(Questions { pooled, items: findings.questions.iter().map(item).collect(), closed_questions })
}

pub(super) async fn change(app: &App, access: &Facilitator, change: QuestionsChange) -> Result<Questions> {
    let (id, before) = (access.id(), get(app, access).await?);
    let mut tx = app.db.write().await?;
    closing::lock(&mut tx, id).await?;
    for (nth, item) in change.items.iter().enumerate() {
        let question = item.question.as_deref().unwrap_or_default();
        if nth >= before.items.len()
            || !before.items.iter().any(|one| one.question.as_deref().unwrap_or_default() == question)
        {
            return Err(Refusal::invalid("question", phrase!("question-unknown")).into());
        }
        if let Some(from) = &item.stance_from {
            let closed = before
                .closed_questions
                .iter()
                .find(|one| attributes::key(&one.attribute) == attributes::key(&from.attribute));
            let has = |value: &str| {
                closed.is_some_and(|one| {
                    one.values.iter().any(|own| attributes::key(own) == attributes::key(value))
                })
            };
            if closed.is_none()
                || from.answers.len() > ANSWERS
                || !from.answers.iter().all(|answer| has(&answer.value))
            {
                return Err(Refusal::invalid("stanceFrom", phrase!("stance-from-unknown")).into());
            }
        }
        let statement = text::optional("statement", item.statement.as_deref(), limits::TITLE)?;
        let sql = "INSERT INTO question_settings (conversation_id, question, statement, stance_from) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (conversation_id, question) DO UPDATE SET statement = $3, stance_from = $4";
        sql!(sql, id, question, statement, item.stance_from.as_ref().map(serde_json::to_string).transpose()?)
            .run(&mut tx)
            .await?;
    }
    if let Some(pooled) = change.pooled {
        analysis::store::set_pooled(&mut tx, id, pooled).await?;
    }
    analysis::ask(&mut tx, id).await?;
    Event::AnalysisUpdated.emit(&mut tx, id)?;
    tx.commit().await?;
    get(app, access).await
}
