//! Other ways to look at the findings: the two maps, and the members of one theme.

use std::collections::BTreeSet;

use waggle_analysis::groups::{MIN_PEOPLE_FOR_FIGURES, Point};
use waggle_conversations::{Access, participants};
use waggle_core::{
    Refusal,
    analysis::{PeopleMap, PersonPoint, ResponseMap, ResponsePoint, ThemeId},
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

pub(super) async fn map(app: &App, access: &Access) -> Result<ResponseMap> {
    let conn = &mut app.db.snapshot().await?;
    let findings = Findings::read(app, conn, access.id()).await?;
    let only = if access.reads_private() { None } else { Some(store::in_the_open(conn, access.id()).await?) };
    let shown = findings
        .themes
        .places
        .iter()
        .filter(|place| only.as_ref().is_none_or(|only| only.contains(&place.id)));
    let points = shown.map(|place| {
        let (theme, subtheme) = findings.theme_of(place.id).unzip();
        let [x, y] = place.point.map(|part| (part * 1_000.0).round() / 1_000.0);
        ResponsePoint { id: place.id, x, y, theme, subtheme, also: Vec::new() }
    });
    Ok(ResponseMap { points: points.collect() })
}

pub(super) async fn people(app: &App, access: &Access) -> Result<PeopleMap> {
    let conn = &mut app.db.snapshot().await?;
    let findings = Findings::read(app, conn, access.id()).await?;
    let (points, caller) =
        (findings.people(), participants::find(conn, access.id(), access.caller.id()).await?);
    let me = match findings.opinions().filter(|_| !points.is_empty()).zip(caller) {
        None => None,
        Some((opinions, caller)) => match opinions.person(&caller) {
            Some(person) => Some((person.place, person.group)),
            None => opinions.place(store::feedback_of(conn, caller).await?),
        },
    };
    Ok(PeopleMap { points, me: me.map(|(place, group)| point(place, group)) })
}

/// The responses of a theme, a subtheme or `other` whose numbers are below `before`, newest first. An id that is not
/// in use has none: it may have been a theme a moment ago.
pub async fn members(
    app: &App,
    conn: &mut Conn,
    id: ConversationId,
    theme: &str,
    before: Option<i64>,
) -> Result<Vec<ResponseId>> {
    let findings = Findings::read(app, conn, id).await?;
    let wanted: BTreeSet<Option<ThemeId>> = match theme.parse() {
        Ok(theme) => findings.themes.subthemes_under(theme).into_iter().map(Some).collect(),
        Err(_) if theme == "other" => [None].into(),
        Err(_) => {
            return Err(Refusal::invalid("theme", phrase!("theme-filter")).into());
        }
    };
    let older =
        findings.visible.iter().rev().filter(|&&(_, number)| before.is_none_or(|before| number < before));
    let is_member =
        |id: &ResponseId| findings.themes.place(id).is_some_and(|place| wanted.contains(&place.subtheme));
    Ok(older.map(|&(id, _)| id).filter(is_member).collect())
}
