//! Other ways to look at the findings: the two maps, and the members of one theme.

use std::collections::HashSet;

use waggle_analysis::groups::{MIN_PEOPLE_FOR_FIGURES, Point};
use waggle_conversations::{Access, participants};
use waggle_core::{
    Refusal,
    analysis::{PersonPoint, ResponseMap, ResponsePoint, ThemeId},
    coding::Coded,
    ids::{ConversationId, ResponseId},
    phrase,
};
use waggle_db::Conn;
use waggle_platform::{App, Result};

use super::{Findings, store};

impl Findings {
    /// Sorted by place, so that the order tells nothing of who is who. Too few people are not shown at all.
    pub fn people(&self) -> Vec<PersonPoint> {
        let people = self
            .opinions()
            .map(|opinions| &opinions.people)
            .filter(|people| people.len() >= MIN_PEOPLE_FOR_FIGURES);
        let mut points: Vec<_> =
            people.into_iter().flatten().map(|person| point(person.place, person.group)).collect();
        points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        points
    }
}

fn point([x, y]: Point, group: Option<u8>) -> PersonPoint {
    PersonPoint { x: x as f32, y: y as f32, group: group.map(u32::from) }
}

/// Each response is where its main point is. The maps of several questions lie side by side.
pub(super) async fn map(
    app: &App,
    access: &Access,
    findings: &Findings,
    question: Option<&str>,
) -> Result<ResponseMap> {
    let only: Option<HashSet<_>> = match question {
        _ if !access.reads_private() => {
            Some(store::in_the_open(&mut app.db.read().await?, access.id()).await?)
        }
        Some(question) => {
            let question = &findings.questions[findings.place_of(question)?];
            Some(findings.visible.iter().filter(|row| row.question == *question).map(|row| row.id).collect())
        }
        None => None,
    };
    let (mut points, mut edge) = (Vec::new(), None::<f32>);
    for themes in findings.found.themes() {
        let across = themes.places.iter().map(|place| place.spot[0]);
        let shift = edge.map_or(0.0, |edge| edge + 3.0 - across.clone().fold(0.0, f32::min));
        edge = Some(shift + across.fold(0.0, f32::max));
        for places in themes.places.chunk_by(|a, b| a.id == b.id) {
            let id = places[0].id;
            let Some(coded) =
                findings.coded(id).filter(|_| only.as_ref().is_none_or(|only| only.contains(&id)))
            else {
                continue;
            };
            let main = coded.main_point();
            let (theme, subtheme) =
                (main.and_then(|point| point.theme), main.and_then(|point| point.subtheme));
            let place = places
                .iter()
                .find(|place| main.is_some_and(|point| point.span == place.span))
                .unwrap_or(&places[0]);
            let [x, y] =
                [place.spot[0] + shift, place.spot[1]].map(|part| (part * 1_000.0).round() / 1_000.0);
            let also = coded
                .themes
                .iter()
                .chain(&coded.subthemes)
                .copied()
                .filter(|&id| ![theme, subtheme].contains(&Some(id)));
            points.push(ResponsePoint { id, x, y, theme, subtheme, also: also.collect() });
        }
    }
    Ok(ResponseMap { points })
}

/// Where the caller stands, once they have given enough feedback.
pub(super) async fn me(app: &App, access: &Access, findings: &Findings) -> Result<Option<PersonPoint>> {
    let conn = &mut app.db.read().await?;
    let caller = participants::find(conn, access.id(), access.caller.id()).await?;
    let shown = findings.opinions().filter(|opinions| opinions.people.len() >= MIN_PEOPLE_FOR_FIGURES);
    let Some((opinions, caller)) = shown.zip(caller) else { return Ok(None) };
    let me = match opinions.person(&caller) {
        Some(person) => Some((person.place, person.group)),
        None => opinions.place(store::feedback_of(conn, caller).await?),
    };
    Ok(me.map(|(place, group)| point(place, group)))
}

/// The responses of a theme, a subtheme, `other` or `no_comment` whose numbers are below `before`, newest first. An id that is not
/// in use has none: it may have been a theme a moment ago.
pub async fn members(
    app: &App,
    conn: &mut Conn,
    id: ConversationId,
    theme: &str,
    before: Option<i64>,
) -> Result<Vec<ResponseId>> {
    let findings = Findings::read(app, conn, id).await?;
    let wanted: Option<ThemeId> = theme.parse().ok();
    if wanted.is_none() && !["other", "no_comment"].contains(&theme) {
        return Err(Refusal::invalid("theme", phrase!("theme-filter")).into());
    }
    let is_member = |coded: &Coded| match &wanted {
        Some(id) => coded.themes.contains(id) || coded.subthemes.contains(id),
        None => coded.themes.is_empty() && coded.points.is_empty() == (theme == "no_comment"),
    };
    let older = findings.visible.iter().rev().filter(|row| before.is_none_or(|before| row.number < before));
    Ok(older.map(|row| row.id).filter(|&id| findings.coded(id).is_some_and(is_member)).collect())
}
