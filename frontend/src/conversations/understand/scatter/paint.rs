//! Draws a scene. Dots go out a colour at a time, and only those in view.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use leptos::prelude::window;
use waggle_core::text::shortened;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement};

use super::{Mark, Scene};
use crate::conversations::understand::palette;
use crate::logic::labels::Labels;
use crate::logic::viewport::{Point, Viewport};

/// With more dots than this in view they are too small to look round, and squares are much quicker.
const MOST_ROUND_DOTS: usize = 3_000;
const LONGEST_LABEL: usize = 36;
/// As a share of the map's width.
const WIDEST_LABEL: f64 = 0.6;

struct Painter {
    pen: CanvasRenderingContext2d,
    style: CssStyleDeclaration,
    viewport: Viewport,
    line_height: f64,
}

pub fn paint(
    canvas: &HtmlCanvasElement,
    viewport: Viewport,
    scene: &Scene,
    mark: Option<Mark>,
) -> Option<()> {
    let density = window().device_pixel_ratio().min(2.0);
    let [width, height] = viewport.size.map(|side| (side * density) as u32);
    if [canvas.width(), canvas.height()] != [width, height] {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.set_transform(density, 0.0, 0.0, density, 0.0, 0.0).ok()?;
    pen.clear_rect(0.0, 0.0, viewport.size[0], viewport.size[1]);

    let style = window().get_computed_style(canvas).ok()??;
    let font_size = style.get_property_value("font-size").ok()?;
    let line_height = f64::from(font_size.split(['.', 'p']).next()?.parse::<u16>().ok()?) * 1.5;
    let painter = Painter { pen, style, viewport, line_height };
    painter.pen.set_font(&format!("600 {font_size} {}", painter.property("font-family")));
    let (radius, project) = (painter.dots(scene), viewport.projection());
    let mut labels = Labels::among(scene.subject().map(|dot| project(dot.at)), radius, viewport.size);
    if let Some(mark) = mark {
        painter.mark(&mut labels, project(mark.at), mark.text);
    }
    for label in scene.labels.iter().filter(|label| viewport.zoom() >= label.from_zoom) {
        painter.write(&mut labels, project(label.at), &label.text);
    }
    Some(())
}

impl Painter {
    fn property(&self, name: &str) -> String {
        self.style.get_property_value(name).unwrap_or_default()
    }

    /// It gives their radius.
    fn dots(&self, scene: &Scene) -> f64 {
        let (pen, project) = (&self.pen, self.viewport.projection());
        // Faded dots sort first, so that they lie underneath.
        let mut layers: BTreeMap<(bool, Option<u8>), Vec<Point>> = BTreeMap::new();
        for dot in &scene.dots {
            let pixel = project(dot.at);
            if self.viewport.shows(pixel) {
                layers.entry((!dot.faded, dot.color)).or_default().push(pixel);
            }
        }
        let round = layers.values().map(Vec::len).sum::<usize>() <= MOST_ROUND_DOTS;
        let room = (self.viewport.size[0] * self.viewport.size[1] / scene.subject().count() as f64).sqrt();
        let radius = (room * self.viewport.zoom().sqrt() / 7.0).clamp(1.0, self.line_height / 2.5);
        for ((vivid, color), pixels) in layers {
            pen.set_global_alpha(if vivid { 0.8 } else { 0.14 });
            pen.set_fill_style_str(&self.property(&palette::token(color)));
            for [x, y] in pixels {
                if round {
                    self.circle([x, y], radius);
                    pen.fill();
                } else {
                    pen.fill_rect(x - radius, y - radius, 2.0 * radius, 2.0 * radius);
                }
            }
        }
        pen.set_global_alpha(1.0);
        radius
    }

    fn circle(&self, [x, y]: Point, radius: f64) {
        self.pen.begin_path();
        _ = self.pen.arc(x, y, radius, 0.0, TAU);
    }

    fn mark(&self, labels: &mut Labels, [x, y]: Point, text: &str) {
        self.circle([x, y], 10.0);
        for (color, width) in [("--surface", 6.0), ("--text", 2.5)] {
            self.pen.set_stroke_style_str(&self.property(color));
            self.pen.set_line_width(width);
            self.pen.stroke();
        }
        if !text.is_empty() {
            labels.keep_clear([x, y], [24.0, 24.0]);
            self.write(labels, [x, y - self.line_height - 2.0], text);
        }
    }

    /// Writes at a place or just beside it, unless other texts are in the way.
    fn write(&self, labels: &mut Labels, [x, y]: Point, text: &str) {
        let (pen, line) = (&self.pen, self.line_height);
        let fitting = (1..=LONGEST_LABEL).rev().filter(|_| self.viewport.shows([x, y])).find_map(|length| {
            let short = shortened(text, length);
            let width = pen.measure_text(&short).ok()?.width() + 10.0;
            (width <= self.viewport.size[0] * WIDEST_LABEL).then_some((short, width))
        });
        let Some((short, width)) = fitting else { return };
        let Some([x, y]) = labels.place([x, y], [width, line * 0.8]) else { return };
        pen.set_text_align("center");
        pen.set_text_baseline("middle");
        pen.set_line_join("round");
        pen.set_line_width(4.0);
        pen.set_stroke_style_str(&self.property("--surface"));
        pen.set_fill_style_str(&self.property("--text"));
        // Isolated, it runs in its own direction and not the page's.
        let short = ["\u{2068}", &short, "\u{2069}"].concat();
        _ = pen.stroke_text(&short, x, y);
        _ = pen.fill_text(&short, x, y);
    }
}
