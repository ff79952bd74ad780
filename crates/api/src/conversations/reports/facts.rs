//! Gathers what a report is written from.

use std::collections::HashSet;

use waggle_core::{
    conversations::Electorate,
    ids::{ConversationId, ResponseId},
    responses::ResponseStatus,
};
use waggle_db::{Conn, sql};
use waggle_report::{
    Heading, decide,
    understand::{self, Said, Turnout},
};

use super::{Write, store};
use crate::{
    App, Result,
    conversations::{self, Stored, analysis, guests, responses, votes},
    error::Found,
    hives,
};

async fn heading(conn: &mut Conn, conversation: &Stored, version: i64) -> Result<Heading> {
    Ok(Heading {
        hive: hives::name(conn, conversation.hive_id).await?.found("hive")?,
        title: conversation.title.clone(),
        description: conversation.description.clone(),
        version,
        created_at: store::version(conn, conversation.id, version).await?.found("report")?.created_at,
    })
}

pub async fn understand(app: &App, job: &Write) -> Result<understand::Facts> {
    let findings = analysis::up_to_date(app, job.conversation).await?;
    let conn = &mut app.db.snapshot().await?;
    let conversation = conversations::load(conn, job.conversation).await?;
    let said = |row: responses::store::Plain| {
        let (theme, subtheme) = findings.theme_of(row.id).unzip();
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
            theme,
            subtheme,
            by_group,
            small_group_objects: figures.is_some_and(|figures| figures.small_group_objects),
        }
    };
    let visible = responses::store::all_visible(conn, job.conversation).await?;
    Ok(understand::Facts {
        heading: heading(conn, &conversation, job.version).await?,
        responses: visible.into_iter().filter(|row| row.number <= job.last_number).map(said).collect(),
        analysis: findings.analysis.clone(),
        places: findings.people(),
        turnout: turnout(conn, job.conversation, job.last_number).await?,
    })
}

async fn turnout(conn: &mut Conn, id: ConversationId, last_number: i64) -> Result<Turnout> {
    const WITH: &str = "WITH covered AS (SELECT * FROM published_responses WHERE conversation_id = $1 AND number <= $2),
        writers AS (SELECT DISTINCT participant_id FROM covered WHERE status = 'visible'),
        voters AS (SELECT DISTINCT f.participant_id FROM feedback f JOIN covered r ON r.id = f.response_id WHERE r.status = 'visible') ";
    let counts = "SELECT (SELECT COUNT(*) FROM (SELECT * FROM writers UNION SELECT * FROM voters) AS people),
        (SELECT COUNT(*) FROM writers), (SELECT COUNT(*) FROM voters),
        (SELECT COUNT(import_id) FROM covered WHERE status = 'visible'), (SELECT COUNT(*) FROM covered WHERE status = 'hidden')";
    let (people, writers, voters, imported, hidden) =
        sql!(WITH, id, last_number).push(counts).one(conn).await?;
    let values = "SELECT name, value, COUNT(*) FROM participant_attributes a JOIN writers w ON w.participant_id = a.participant_id
                  GROUP BY name, value";
    let mut attributes: Vec<(String, String, i64)> =
        sql!(WITH, id, last_number).push(values).all(conn).await?;
    attributes.sort();
    Ok(Turnout { people, writers, voters, imported, hidden, attributes })
}

pub async fn decide(app: &App, job: &Write) -> Result<decide::Facts> {
    let conn = &mut app.db.snapshot().await?;
    let conversation = conversations::load(conn, job.conversation).await?;
    let results = votes::results::results(conn, conversation.id).await?;
    // A proposal that was hidden after the close keeps its place in the count.
    let counted: HashSet<_> = results.items.iter().flatten().map(|item| item.response_id).collect();
    let sql = "SELECT id, number, status FROM published_responses WHERE conversation_id = $1 ORDER BY number";
    let all: Vec<(ResponseId, i64, ResponseStatus)> = sql!(sql, conversation.id).all(conn).await?;
    let listed =
        all.into_iter().filter(|(id, _, status)| *status == ResponseStatus::Visible || counted.contains(id));
    // Members come and go, so only ballot links give a number that was true on the day.
    let electors = match conversation.rules().electorate {
        Electorate::BallotLinks => {
            Some(guests::ballot_totals(conn, conversation.id).await?).map(|(issued, _, void)| issued - void)
        }
        Electorate::Members => None,
    };
    let source = match conversation.source_conversation_id.zip(conversation.source_report_version) {
        Some((id, version)) => {
            Some((store::document(conn, id, version).await?, address(app, conn, id, version).await?))
        }
        None => None,
    };
    Ok(decide::Facts {
        heading: heading(conn, &conversation, job.version).await?,
        proposals: listed.map(|(id, number, _)| (id, number)).collect(),
        results,
        rules: conversation.rules(),
        closed_at: conversation.closed_at,
        electors,
        source,
    })
}

/// Where the web app shows a version.
async fn address(app: &App, conn: &mut Conn, id: ConversationId, version: i64) -> Result<String> {
    let conversation = conversations::load(conn, id).await?;
    let hive = hives::slug(conn, conversation.hive_id).await?.found("hive")?;
    Ok(app.url(&format!("/hives/{hive}/conversations/{id}/result?version={version}")))
}
