//! The scrolling of a room's messages.
//!
//! The scroller is laid out from its end, so it opens at the latest message and stays there as more arrive. Away
//! from the end, it holds the message that is being read in its place, whatever grows or shrinks around it.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};

use crate::ui::Icon;

/// How many pixels from the end still count as being there.
const NEAR_END: i32 = 48;

#[derive(Clone, Copy)]
struct Scroller {
    frame: NodeRef<Div>,
    content: NodeRef<Div>,
    at_end: RwSignal<bool>,
    /// A message that is in view, and how far it was from the end of the content.
    anchor: StoredValue<Option<(Element, f64)>, LocalStorage>,
}

impl Scroller {
    fn distance_from_end(self, message: &Element) -> Option<f64> {
        let end = self.content.try_get_untracked()??.get_bounding_client_rect().bottom();
        message.is_connected().then(|| end - message.get_bounding_client_rect().top())
    }

    /// Makes up for what has changed below the anchor, and then picks the anchor afresh.
    fn hold_place(self) -> Option<()> {
        let frame = self.frame.try_get_untracked()??;
        let held = self.anchor.get_value();
        if let Some((message, before)) = held.as_ref().filter(|_| !self.at_end.get_untracked())
            && let Some(now) = self.distance_from_end(message).filter(|now| (now - before).abs() >= 0.5)
        {
            frame.scroll_by_with_x_and_y(0.0, before - now);
        }
        let message = message_in_view(&frame).or(held.map(|(message, _)| message))?;
        self.anchor.set_value(self.distance_from_end(&message).map(|distance| (message, distance)));
        Some(())
    }

    fn scrolled(self) {
        self.hold_place();
        let at_end = self.frame.get_untracked().is_some_and(|frame| frame.scroll_top() >= -NEAR_END);
        if at_end != self.at_end.get_untracked() {
            self.at_end.set(at_end);
        }
    }
}

/// One point may fall between two messages, so it tries a few.
fn message_in_view(frame: &Element) -> Option<Element> {
    let area = frame.get_bounding_client_rect();
    let at = |depth: f64| {
        let (x, y) = (area.left() + area.width() / 2.0, area.top() + area.height() * depth);
        document().element_from_point(x as f32, y as f32)?.closest("[role=log] article").ok()?
    };
    [0.3, 0.33, 0.5, 0.7].into_iter().find_map(at)
}

/// `at_end` tells whether the latest message is in view, and scrolls there when it is set.
pub(super) fn view(at_end: RwSignal<bool>, messages: AnyView) -> AnyView {
    let this = Scroller {
        frame: NodeRef::new(),
        content: NodeRef::new(),
        at_end,
        anchor: StoredValue::new_local(None),
    };
    let stay_at_end = move || {
        if let Some(frame) = this.frame.try_get().flatten().filter(|_| at_end.get()) {
            frame.set_scroll_top(0);
        }
    };
    Effect::new(stay_at_end);
    let resized = Closure::<dyn Fn()>::new(move || {
        untrack(stay_at_end);
        this.hold_place();
    });
    if let Ok(observer) = ResizeObserver::new(resized.as_ref().unchecked_ref()) {
        let kept = StoredValue::new_local((observer.clone(), resized));
        this.content.on_load(move |content| observer.observe(&content));
        on_cleanup(move || _ = kept.try_with_value(|(observer, _)| observer.disconnect()));
    }
    view! {
        <div class="room-scroller" node_ref=this.frame on:scroll=move |_| this.scrolled() tabindex="0" role="region" aria-label="Messages">
            <div class="room-messages" node_ref=this.content>{messages}</div>
        </div>
        <div class="room-jump" hidden=move || at_end.get()>
            <button class="button small" on:click=move |_| at_end.set(true)>{Icon::ChevronDown.view()} "Jump to the latest"</button>
        </div>
    }
    .into_any()
}
