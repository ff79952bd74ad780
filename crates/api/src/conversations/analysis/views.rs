//! Other ways to look at the findings: the two maps, a breakdown, and the members of one theme.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use waggle_analysis::groups::{MIN_PEOPLE_FOR_FIGURES, Point};
use waggle_core::{
    Refusal,
    analysis::{
        Breakdown, BreakdownRow, PeopleMap, PersonPoint, ResponseMap, ResponsePoint, ThemeCount, ThemeId,
    },
    ids::{ConversationId, ParticipantId, ResponseId},
};
use waggle_db::Conn;

use super::{Findings, store};
use crate::{
    App, Result,
    conversations::{Access, participants},
};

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

pub(super) async fn map(app: &App, id: ConversationId) -> Result<ResponseMap> {
    let findings = Findings::read(app, &mut app.db.snapshot().await?, id).await?;
    let points = findings.themes.places.iter().map(|place| {
        let (theme, subtheme) = findings.theme_of(place.id).unzip();
        let [x, y] = place.point.map(|part| (part * 1_000.0).round() / 1_000.0);
        ResponsePoint { id: place.id, x, y, theme, subtheme }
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

pub(super) async fn breakdown(app: &App, id: ConversationId, by: String) -> Result<Breakdown> {
    let conn = &mut app.db.snapshot().await?;
    let findings = Findings::read(app, conn, id).await?;
    let attribute = findings.analysis.attributes.iter().find(|&name| *name == by);
    if attribute.is_none() && by != "question" {
        let sentence = "`by` is `question`, or one of the analysis's `attributes`.";
        return Err(Refusal::invalid("by", sentence).into());
    }
    let mut values = BTreeMap::<String, (BTreeSet<ParticipantId>, BTreeMap<Option<ThemeId>, usize>)>::new();
    for (value, person, response) in store::values(conn, id, attribute.map(String::as_str)).await? {
        if findings.themes.place(&response).is_some() {
            let (people, counts) = values.entry(value).or_default();
            people.insert(person);
            *counts.entry(findings.theme_of(response).map(|(theme, _)| theme)).or_default() += 1;
        }
    }
    let all = values.len();
    values.retain(|_, (people, _)| people.len() >= MIN_PEOPLE_FOR_FIGURES);
    let order = findings.analysis.themes.iter().map(|theme| Some(theme.id)).chain([None]);
    let rows = values.into_iter().map(|(value, (_, counts))| {
        let themes =
            order.clone().filter_map(|theme| Some(ThemeCount { theme, count: *counts.get(&theme)? }));
        BreakdownRow { value, total: counts.values().sum(), themes: themes.collect() }
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| Reverse(row.total));
    Ok(Breakdown { by, withheld: all - rows.len(), rows })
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
            return Err(
                Refusal::invalid("theme", "`theme` is the id of a theme or subtheme, or `other`.").into()
            );
        }
    };
    let older =
        findings.visible.iter().rev().filter(|&&(_, number)| before.is_none_or(|before| number < before));
    let is_member =
        |id: &ResponseId| findings.themes.place(id).is_some_and(|place| wanted.contains(&place.subtheme));
    Ok(older.map(|&(id, _)| id).filter(is_member).collect())
}
