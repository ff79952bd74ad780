//! Turns pressed pointers into taps, drags and pinches.

use crate::logic::viewport::{Point, Viewport, distance};

/// A finger wobbles by this many pixels in a tap.
const WOBBLE: f64 = 8.0;

#[derive(Default)]
pub struct Pointers {
    down: Vec<(i32, Point)>,
    travelled: f64,
}

impl Pointers {
    pub fn press(&mut self, id: i32, at: Point) {
        self.down.retain(|&(other, _)| other != id);
        self.travelled = if self.down.is_empty() { 0.0 } else { f64::INFINITY };
        self.down.push((id, at));
    }

    /// The viewport after this move; `None` when the pointer is only hovering.
    pub fn drag(&mut self, id: i32, to: Point, mut viewport: Viewport) -> Option<Viewport> {
        let from = std::mem::replace(&mut self.down.iter_mut().find(|(other, _)| *other == id)?.1, to);
        self.travelled += distance(from, to);
        let share = 1.0 / self.down.len() as f64;
        viewport.pan([(to[0] - from[0]) * share, (to[1] - from[1]) * share]);
        if let Some(&(_, anchor)) = self.down.iter().find(|(other, _)| *other != id) {
            let between = [f64::midpoint(anchor[0], to[0]), f64::midpoint(anchor[1], to[1])];
            viewport.magnify(distance(anchor, to).max(1.0) / distance(anchor, from).max(1.0), between);
        }
        Some(viewport)
    }

    /// Whether it was a tap.
    pub fn lift(&mut self, id: i32) -> bool {
        let pressed = self.down.len();
        self.down.retain(|&(other, _)| other != id);
        self.down.len() < pressed && self.travelled < WOBBLE
    }
}
