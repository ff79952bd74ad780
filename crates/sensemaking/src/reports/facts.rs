//! Gathers what a report is written from.

use std::{collections::HashSet, sync::Arc};

use tokio::task::spawn_blocking;

use waggle_conversations::{self as conversations, ConversationRow, participants, responses, rounds};
use waggle_core::{
    analysis::Analysis,
    attributes::ValueCounts,
    coding::{Coded, Point, Source},
    conversations::Electorate,
    ids::{ConversationId, ResponseId},
    phrase,
    responses::ResponseStatus,
};
use waggle_db::{Conn, sql};
use waggle_language::Language;
use waggle_people::hives;
use waggle_platform::{App, Result, error::Found, reader};
use waggle_report::{
    Heading, decide,
    understand::{self, Attribute, Said, Turnout},
    workbook,
};
use waggle_voting as voting;

use super::{Write, store};
use crate::analysis::{
    self, Findings,
    breakdown::{self, Valued},
};

async fn heading(conn: &mut Conn, conversation: &ConversationRow, job: &Write) -> Result<Heading> {
    let language = job.language.or_else(|| Language::nearest(conversation.language())).unwrap_or_default();
    let (version, words) = (job.version, conversation.heading_in(Some(language.tag()))?);
    Ok(Heading {
        hive: hives::name(conn, conversation.hive_id).await?.found(phrase!("no-hive"))?,
        title: words.title,
        description: words.description,
        language,
        version,
        created_at: store::version(conn, conversation.id, version)
            .await?
            .found(phrase!("no-report"))?
            .created_at,
    })
}

/// The visible responses up to a number.
async fn responses(
    conn: &mut Conn,
    id: ConversationId,
    findings: &Findings,
    last_number: i64,
) -> Result<Vec<Said>> {
    let said = |row: responses::store::Plain| {
        let figures = findings.opinions().and_then(|opinions| opinions.statement(&row.id));
        let by_group = figures
            .iter()
            .flat_map(|figures| &figures.by_group)
            .map(|&(group, counts)| (group.into(), counts))
            .collect();
        Said {
            id: row.id,
            number: row.number,
            text: row.text,
            tag: row.tag,
            question: row.question,
            counts: row.counts,
            coded: findings.coded(row.id).cloned().unwrap_or_else(uncoded),
            by_group,
            small_group_objects: figures.is_some_and(|figures| figures.small_group_objects),
        }
    };
    let visible = responses::store::all_visible(conn, id).await?;
    Ok(visible.into_iter().filter(|row| row.number <= last_number).map(said).collect())
}

/// For a response that no analysis has read. It has a comment, and no theme.
fn uncoded() -> Coded {
    Coded {
        points: vec![Point { span: None, theme: None, subtheme: None, typicality: 0.0, copied: false }],
        themes: Vec::new(),
        subthemes: Vec::new(),
        stance: None,
        campaign: None,
        source: Source::Model,
    }
}

pub async fn understand(app: &App, job: &Write) -> Result<understand::Facts> {
    let findings = analysis::with_its_model(app, job.conversation).await?;
    let conn = &mut app.db.snapshot().await?;
    let conversation = conversations::load(conn, job.conversation).await?;
    let turnout = turnout(conn, job.conversation, job.last_number).await?;
    let heading = heading(conn, &conversation, job).await?;
    let questions = findings.by_question(heading.language);
    Ok(understand::Facts {
        responses: responses(conn, job.conversation, &findings, job.last_number).await?,
        analysis: findings.worded(heading.language).whole(),
        heading,
        places: findings.people(),
        name_sources: findings.name_sources(),
        attributes: attributes(conn, job, &findings, &questions, turnout.writers).await?,
        questions,
        edits: store::draft_edits(conn, job.conversation).await?,
        earlier_attributes: earlier_attributes(conn, job).await?,
        imports: store::imports(conn, job.conversation, None).await?,
        turnout,
    })
}

/// An attribute's values, counted over all the responses and, where there are several questions, under each.
struct Counted {
    responses: Vec<Valued>,
    all: Vec<ValueCounts>,
    by_question: Vec<(Option<String>, Vec<ValueCounts>)>,
}

async fn counted(
    mut responses: Vec<Valued>,
    findings: &Arc<Findings>,
    questions: &[(Option<String>, Analysis)],
    last_number: i64,
) -> Result<Counted> {
    let several = questions.iter().filter(|_| questions.len() > 1);
    let (findings, questions) =
        (findings.clone(), Vec::from_iter(several.map(|(question, _)| question.clone())));
    let count = move || {
        responses.retain(|row| row.number <= last_number);
        let under = |question: Option<String>| {
            let counts = breakdown::count(&findings, responses.iter().filter(|row| row.question == question));
            (question, counts)
        };
        let by_question = questions.into_iter().map(under).collect();
        Counted { all: breakdown::count(&findings, responses.iter()), by_question, responses }
    };
    Ok(spawn_blocking(count).await?)
}

async fn attributes(
    conn: &mut Conn,
    job: &Write,
    findings: &Arc<Findings>,
    questions: &[(Option<String>, Analysis)],
    writers: i64,
) -> Result<Vec<Attribute>> {
    let mut attributes = Vec::new();
    for attribute in breakdown::attributes(conn, job.conversation).await? {
        let values = breakdown::values(conn, job.conversation, Some(&attribute)).await?;
        let Counted { all, by_question, .. } = counted(values, findings, questions, job.last_number).await?;
        let sections = by_question
            .into_iter()
            .map(|(question, values)| (Some(understand::section_of(question.as_deref())), values));
        attributes.extend([(None, all)].into_iter().chain(sections).map(|(section, values)| Attribute {
            name: attribute.name().into(),
            imports: attribute.imports.clone(),
            section,
            version: job.version,
            writers,
            values,
        }));
    }
    Ok(attributes)
}

/// The analysis as it is now, in the reader's language.
pub async fn workbook(app: &App, id: ConversationId) -> Result<workbook::Facts> {
    let findings = analysis::up_to_date(app, id).await?;
    let (conn, language) = (&mut app.db.snapshot().await?, reader::language());
    let (questions, mut attributes) = (findings.by_question(language), Vec::new());
    for attribute in breakdown::attributes(conn, id).await? {
        let values = breakdown::values(conn, id, Some(&attribute)).await?;
        let Counted { responses, all, by_question } =
            counted(values, &findings, &questions, i64::MAX).await?;
        attributes.push(workbook::Attribute {
            name: attribute.name().into(),
            values: responses.into_iter().filter_map(|row| Some((row.id, row.value?))).collect(),
            counts: if by_question.is_empty() {
                vec![all]
            } else {
                by_question.into_iter().map(|(_, counts)| counts).collect()
            },
        });
    }
    Ok(workbook::Facts {
        language,
        responses: responses(conn, id, &findings, i64::MAX).await?,
        questions,
        attributes,
    })
}

/// Those of every finished version, the latest first, as far as their imports still stand.
async fn earlier_attributes(conn: &mut Conn, job: &Write) -> Result<Vec<Attribute>> {
    /// The one part of a stored document that is needed.
    #[derive(serde::Deserialize)]
    struct Stored {
        #[serde(default)]
        attributes: Vec<Attribute>,
    }
    let (standing, mut all) = (store::imports(conn, job.conversation, None).await?, Vec::new());
    if standing.is_empty() {
        return Ok(all);
    }
    for version in store::ready_versions(conn, job.conversation).await?.into_iter().rev() {
        let Stored { attributes } =
            serde_json::from_str(&store::document(conn, job.conversation, version).await?)?;
        all.extend(attributes);
    }
    all.retain(|attribute| attribute.imports.iter().all(|import| standing.contains(import)));
    Ok(all)
}

async fn turnout(conn: &mut Conn, id: ConversationId, last_number: i64) -> Result<Turnout> {
    let sql = "WITH covered AS (SELECT id, participant_id, import_id, status FROM published_responses
                                WHERE conversation_id = $1 AND number <= $2)
        SELECT COUNT(DISTINCT participant_id) FILTER (WHERE status = 'visible'),
          (SELECT COUNT(DISTINCT f.participant_id) FROM feedback f JOIN covered r ON r.id = f.response_id WHERE r.status = 'visible'),
          COUNT(import_id) FILTER (WHERE status = 'visible'), COUNT(*) FILTER (WHERE status = 'hidden'),
          COUNT(*) FILTER (WHERE status = 'pending') FROM covered";
    let (writers, voters, imported, hidden, pending) = sql!(sql, id, last_number).one(conn).await?;
    let sql = "SELECT CAST(COALESCE(SUM(blank), 0) AS BIGINT), CAST(COALESCE(SUM(unreadable), 0) AS BIGINT) FROM imports
               WHERE conversation_id = $1 AND published AND first_number <= $2";
    let (blank, unreadable) = sql!(sql, id, last_number).one(conn).await?;
    let people = participants::count_up_to(conn, id, last_number).await?;
    Ok(Turnout { people, writers, voters, imported, hidden, pending, blank, unreadable })
}

pub async fn decide(app: &App, job: &Write) -> Result<decide::Facts> {
    voting::counting::settle(app, job.conversation).await?;
    let conn = &mut app.db.snapshot().await?;
    let conversation = conversations::load(conn, job.conversation).await?;
    let results = voting::results::results(conn, conversation.id).await?;
    // A proposal that was hidden after the close keeps its place in the count.
    let counted: HashSet<_> = results.items.iter().flatten().map(|item| item.response_id).collect();
    let sql = "SELECT id, number, status FROM published_responses WHERE conversation_id = $1 ORDER BY number";
    let all: Vec<(ResponseId, i64, ResponseStatus)> = sql!(sql, conversation.id).all(conn).await?;
    let listed =
        all.into_iter().filter(|(id, _, status)| *status == ResponseStatus::Visible || counted.contains(id));
    // Members come and go, so only ballot links give a number that was true on the day.
    let electors = match conversation.rules().electorate {
        Electorate::BallotLinks => Some(rounds::electors(conn, conversation.id).await?),
        Electorate::Members => None,
    };
    Ok(decide::Facts {
        heading: heading(conn, &conversation, job).await?,
        proposals: listed.map(|(id, number, _)| (id, number)).collect(),
        results,
        imported: conversation.imported,
        round: conversation.rounds.round,
        closed_at: conversation.closed_at,
        electors,
    })
}
