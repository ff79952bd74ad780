//! A canvas of dots that pans and zooms, by mouse, fingers or keys.

mod paint;
mod pointers;

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::html::Canvas;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::ResizeObserver;

use self::pointers::Pointers;
use crate::logic::viewport::{Point, Viewport};
use crate::ui::Icon;

const ZOOM_STEP: f64 = 1.6;
/// How far an arrow key pans, and how near a dot the pointer must be, in pixels.
const PAN_STEP: f64 = 48.0;
const AIM: f64 = 18.0;

#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    pub dots: Vec<Dot>,
    /// Where two overlap, the earlier one is shown.
    pub labels: Vec<Label>,
}

impl Scene {
    /// The dots that the view closes in on: those that are not faded, unless all are.
    fn subject(&self) -> impl Iterator<Item = &Dot> {
        let all_faded = self.dots.iter().all(|dot| dot.faded);
        self.dots.iter().filter(move |dot| all_faded || !dot.faded)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Dot {
    pub at: Point,
    /// A place in the palette; grey without one.
    pub color: Option<u8>,
    pub faded: bool,
}

#[derive(Clone, PartialEq)]
pub struct Label {
    pub at: Point,
    pub text: String,
    /// It appears at this zoom.
    pub from_zoom: f64,
}

/// A ring around one place, with a word above it.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark {
    pub at: Point,
    pub text: &'static str,
}

#[component]
pub fn Scatter(
    /// What the picture shows, for screen readers.
    #[prop(into)]
    label: Signal<String>,
    scene: Memo<Scene>,
    #[prop(into)] mark: Signal<Option<Mark>>,
    /// Gets the index of the dot under the mouse.
    #[prop(optional)]
    on_hover: Option<Callback<Option<usize>>>,
    #[prop(optional)] on_pick: Option<Callback<Option<usize>>>,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let viewport = RwSignal::new(Viewport::default());
    Effect::new(move || viewport.write().frame(scene.read().subject().map(|dot| dot.at)));
    follow_size_and_scheme(canvas, viewport);
    paint_on_change(canvas, viewport, scene, mark);

    let pointers = StoredValue::new(Pointers::default());
    let tell = move |listener: Option<Callback<Option<usize>>>, pixel: Option<Point>| {
        let dot = |pixel| viewport.get().nearest(scene.read().dots.iter().map(|dot| dot.at), pixel, AIM);
        listener.inspect(|listener| listener.run(pixel.and_then(dot)));
    };
    let press = move |event: PointerEvent| {
        _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
        pointers.write_value().press(event.pointer_id(), pixel(&event));
    };
    let drag = move |event: PointerEvent| {
        let moved = pointers.write_value().drag(event.pointer_id(), pixel(&event), viewport.get());
        moved.inspect(|&moved| viewport.set(moved));
        tell(on_hover, moved.is_none().then(|| pixel(&event)));
    };
    let lift = move |event: PointerEvent| {
        let tapped = pointers.write_value().lift(event.pointer_id());
        if tapped && event.type_() == "pointerup" {
            tell(on_pick, Some(pixel(&event)));
        }
    };
    let zoomed = Memo::new(move |_| viewport.read().zoom() > 1.0);
    view! {
        <div class="scatter" class:zoomed=zoomed>
            <canvas
                node_ref=canvas role="img" tabindex="0" aria-label=move || label.get()
                on:pointerdown=press on:pointermove=drag on:pointerup=lift on:pointercancel=lift
                on:pointerleave=move |_| tell(on_hover, None)
                on:dblclick=move |event| viewport.write().magnify(ZOOM_STEP * ZOOM_STEP, pixel(&event))
                on:wheel=move |event| wheel(viewport, &event)
                on:keydown=move |event| key(viewport, &event)
            />
            <div class="scatter-zoom no-print">
                {zoom_button(viewport, Icon::Plus, t!("understand-zoom-in"), ZOOM_STEP)}
                {zoom_button(viewport, Icon::Minus, t!("understand-zoom-out"), 1.0 / ZOOM_STEP)}
                {move || zoomed.get().then(|| zoom_button(viewport, Icon::Refresh, t!("understand-show-whole-map"), 0.0))}
            </div>
        </div>
    }
}

fn pixel(event: &MouseEvent) -> Point {
    [event.offset_x().into(), event.offset_y().into()]
}

fn zoom(viewport: RwSignal<Viewport>, factor: f64) {
    viewport.update(|viewport| viewport.magnify(factor, viewport.size.map(|side| side / 2.0)));
}

fn zoom_button(viewport: RwSignal<Viewport>, icon: Icon, label: &'static str, factor: f64) -> AnyView {
    view! { <button class="button square small" data-repeats aria-label=label on:click=move |_| zoom(viewport, factor)>{icon.view()}</button> }
        .into_any()
}

/// With the whole map in view, scrolling down goes on down the page.
fn wheel(viewport: RwSignal<Viewport>, event: &WheelEvent) {
    let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
    // A pinch on a touchpad arrives as small steps with Ctrl.
    let pinch = event.ctrl_key();
    if pinch || pixels < 0.0 || viewport.get().zoom() > 1.0 {
        event.prevent_default();
        viewport.write().magnify((-pixels / if pinch { 100.0 } else { 400.0 }).exp(), pixel(event));
    }
}

fn key(viewport: RwSignal<Viewport>, event: &KeyboardEvent) {
    match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
        "+" | "=" => zoom(viewport, ZOOM_STEP),
        "-" => zoom(viewport, 1.0 / ZOOM_STEP),
        "0" => zoom(viewport, 0.0),
        "ArrowLeft" => viewport.write().pan([PAN_STEP, 0.0]),
        "ArrowRight" => viewport.write().pan([-PAN_STEP, 0.0]),
        "ArrowUp" => viewport.write().pan([0.0, PAN_STEP]),
        "ArrowDown" => viewport.write().pan([0.0, -PAN_STEP]),
        _ => return,
    }
    event.prevent_default();
}

/// A canvas neither stretches nor changes its colours by itself.
fn follow_size_and_scheme(canvas: NodeRef<Canvas>, viewport: RwSignal<Viewport>) {
    let measure = Closure::<dyn Fn()>::new(move || {
        if let Some(canvas) = canvas.try_get_untracked().flatten() {
            viewport.write().size = [canvas.client_width().into(), canvas.client_height().into()];
        }
    });
    let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) else { return };
    let scheme = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    scheme.iter().for_each(|scheme| scheme.set_onchange(Some(measure.as_ref().unchecked_ref())));
    let kept = StoredValue::new_local((observer.clone(), scheme, measure));
    canvas.on_load(move |canvas| observer.observe(&canvas));
    on_cleanup(move || {
        kept.try_with_value(|(observer, scheme, _)| {
            observer.disconnect();
            scheme.iter().for_each(|scheme| scheme.set_onchange(None));
        });
    });
}

/// Paints once a frame at most, however many changes came.
fn paint_on_change(
    canvas: NodeRef<Canvas>,
    viewport: RwSignal<Viewport>,
    scene: Memo<Scene>,
    mark: Signal<Option<Mark>>,
) {
    let due = StoredValue::new(false);
    let paint = move || {
        due.try_update_value(|due| *due = false)?;
        paint::paint(&canvas.get()?, viewport.get(), &*scene.try_read()?, mark.try_get()?)
    };
    Effect::new(move || {
        viewport.track();
        scene.with(|_| ());
        mark.with(|_| ());
        if !std::mem::replace(&mut *due.write_value(), true) {
            request_animation_frame(move || _ = untrack(paint));
        }
    });
}
