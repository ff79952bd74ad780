//! The map of responses, coloured by theme.

use std::collections::HashMap;

use leptos::prelude::*;
use waggle_core::analysis::{ResponsePoint, Theme, ThemeId};
use waggle_core::ids::ResponseId;
use waggle_core::responses::Response;

use super::findings::Findings;
use super::scatter::{Dot, Label, Mark, Scatter, Scene};
use crate::api::{self, Load};
use crate::browser;
use crate::conversations::ConversationContext;
use crate::logic::viewport::{Point, heart, spread};

/// The zoom at which subthemes are named too.
const SUBTHEME_ZOOM: f64 = 2.0;

/// The open conversation's map by itself. It keeps itself current, and fills the element around it.
#[component]
pub fn LiveMap(
    /// What shows until there are themes to map.
    meanwhile: fn() -> AnyView,
) -> impl IntoView {
    let findings = Findings::open(ConversationContext::current(), RwSignal::default());
    findings.keep_map();
    let has_map = Memo::new(move |_| !findings.themes.read().is_empty());
    move || match has_map.get() {
        true => untrack(|| map(findings, RwSignal::default(), RwSignal::default())),
        false => untrack(meanwhile),
    }
}

/// Themes other than `focus` fade. A click on a dot sets `picked`.
pub(super) fn map(
    findings: Findings,
    focus: RwSignal<String>,
    picked: RwSignal<Option<ResponseId>>,
) -> AnyView {
    let places = Memo::new(move |_| {
        findings.map.with(|map| spread(&map.points.iter().map(place).collect::<Vec<_>>())).unwrap_or_default()
    });
    let scene = Memo::new(move |_| {
        findings
            .map
            .with(|map| scene(&map.points, &places.read(), &findings.themes.read(), &focus.read()))
            .unwrap_or_default()
    });
    let id_of =
        move |index: Option<usize>| findings.map.with(|map| Some(map.points.get(index?)?.id)).flatten();
    let hovered = RwSignal::new(None);
    let marked = Memo::new(move |_| hovered.get().or(picked.get()));
    let mark = Memo::new(move |_| {
        let id = marked.get()?;
        let index = findings.map.with(|map| map.points.iter().position(|point| point.id == id))??;
        Some(Mark { at: *places.read().get(index)?, text: "" })
    });
    let label = Signal::derive(move || {
        t!(
            "understand-map-of-responses",
            responses = scene.read().dots.len(),
            themes = findings.themes.read().len()
        )
    });
    let on_hover = Callback::new(move |index| hovered.set(id_of(index)));
    let on_pick = Callback::new(move |index| picked.set(id_of(index)));
    view! {
        <div class="theme-map" class:aiming=move || hovered.read().is_some()>
            <Scatter label scene mark on_hover on_pick />
            {glimpse(Memo::new(move |_| hovered.get().filter(|&id| Some(id) != picked.get())))}
        </div>
    }
    .into_any()
}

/// The text of the dot that the mouse rests on.
fn glimpse(hovered: Memo<Option<ResponseId>>) -> AnyView {
    let path = RwSignal::new(String::new());
    Effect::new(move || path.set(hovered.get().map(|id| format!("/api/responses/{id}")).unwrap_or_default()));
    let path = browser::settled(path);
    let response =
        Load::<Response>::new(move || Some(path.get()).filter(|path| !path.is_empty()).map(api::get));
    let text = move || response.value().filter(|response| Some(response.id) == hovered.get());
    (move || text().map(|response| view! { <div class="map-glimpse"><p class="clamp" dir="auto">{response.text}</p></div> }))
        .into_any()
}

fn place(point: &ResponsePoint) -> Point {
    [point.x.into(), point.y.into()]
}

fn scene(points: &[ResponsePoint], places: &[Point], themes: &[Theme], focus: &str) -> Scene {
    let focused: Option<ThemeId> = focus.parse().ok();
    let in_focus = |point: &ResponsePoint| match focused {
        Some(id) => point.theme == focused || point.subtheme == focused || point.also.contains(&id),
        None => focus.is_empty() || point.theme.is_none(),
    };
    let mut members: HashMap<ThemeId, Vec<Point>> = HashMap::new();
    for (point, &at) in points.iter().zip(places).filter(|(point, _)| in_focus(point)) {
        for id in point.theme.into_iter().chain(point.subtheme) {
            members.entry(id).or_default().push(at);
        }
    }
    let label = |id, name: &String, from_zoom| {
        Some(Label { at: heart(members.get(&id)?)?, text: name.clone(), from_zoom })
    };
    let named =
        themes.iter().filter(|theme| focused.is_none_or(|id| theme.id == id && theme.subthemes.len() < 2));
    let mut labels: Vec<Label> = named.filter_map(|theme| label(theme.id, &theme.name, 1.0)).collect();
    let from_zoom = if focused.is_some() { 1.0 } else { SUBTHEME_ZOOM };
    labels.extend(
        themes
            .iter()
            .filter(|theme| {
                theme.subthemes.len() > 1
                    && focused
                        .is_none_or(|id| theme.id == id || theme.subthemes.iter().any(|sub| sub.id == id))
            })
            .flat_map(|theme| &theme.subthemes)
            .filter_map(|sub| label(sub.id, &sub.name, from_zoom)),
    );

    let color = |id| themes.iter().find(|theme| theme.id == id).map(|theme| theme.color);
    let dot = |(point, &at): (&ResponsePoint, &Point)| Dot {
        at,
        color: point.theme.and_then(color),
        faded: !in_focus(point),
    };
    Scene { dots: points.iter().zip(places).map(dot).collect(), labels }
}
