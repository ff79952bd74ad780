//! The scrolling of a room's messages.
//!
//! The scroller is laid out from its end, so it opens at the latest message and stays there as more arrive. Away
//! from the end, it holds the message that is being read in its place, whatever grows or shrinks around it. A
//! control that is pointed at is held too, even at the end.

use std::time::Duration;

use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;
use waggle_core::Timestamp;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};

use super::RoomContext;
use crate::browser;
use crate::ui::Icon;

/// How many pixels from the end still count as being there.
const NEAR_END: i32 = 48;
/// How long a control is held after the pointer last moved on it, or touched it.
const AIMING: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
struct Scroller {
    frame: NodeRef<Div>,
    content: NodeRef<Div>,
    room: RoomContext,
    /// A control, and when it was last pointed at.
    aim: StoredValue<Option<(Element, Timestamp)>, LocalStorage>,
    /// That control or a message that is in view, and how far it was from the end of the content.
    anchor: StoredValue<Option<(Element, f64)>, LocalStorage>,
}

impl Scroller {
    fn distance_from_end(self, message: &Element) -> Option<f64> {
        let end = self.content.try_get_untracked()??.get_bounding_client_rect().bottom();
        message.is_connected().then(|| end - message.get_bounding_client_rect().top())
    }

    fn aimed_at(self) -> Option<Element> {
        let (control, at) = self.aim.try_get_value()??;
        (control.is_connected() && browser::now().since(at) < AIMING).then_some(control)
    }

    fn point(self, event: &PointerEvent) {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let control = target.and_then(|target| target.closest(".poll-option, .offer .button").ok()?);
        self.aim.set_value(control.map(|control| (control, browser::now())));
        self.hold_place();
    }

    /// Makes up for what has changed below the anchor, and then picks the anchor afresh.
    fn hold_place(self) -> Option<()> {
        let frame = self.frame.try_get_untracked()??;
        let (held, aim) = (self.anchor.get_value(), self.aimed_at());
        if let Some((anchor, before)) =
            held.as_ref().filter(|_| aim.is_some() || !self.room.at_end.get_untracked())
            && let Some(now) = self.distance_from_end(anchor).filter(|now| (now - before).abs() >= 0.5)
        {
            frame.scroll_by_with_x_and_y(0.0, before - now);
        }
        let anchor = aim.or_else(|| message_in_view(&frame)).or(held.map(|(anchor, _)| anchor))?;
        self.anchor.set_value(self.distance_from_end(&anchor).map(|distance| (anchor, distance)));
        Some(())
    }

    fn scrolled(self) {
        self.hold_place();
        let is_near =
            self.frame.try_get_untracked().flatten().is_some_and(|frame| frame.scroll_top() >= -NEAR_END);
        let at_end = is_near && untrack(|| self.room.latest() > 0 && !self.room.is_behind());
        if Some(!at_end) == self.room.at_end.try_get_untracked() && !untrack(|| self.room.messages.busy()) {
            self.room.at_end.set(at_end);
        }
    }

    /// Brings a message into view, a little below the top.
    fn reveal(self, position: i64) -> Option<()> {
        let frame = self.frame.try_get_untracked()??;
        let message = frame.query_selector(&format!("[data-position='{position}']")).ok()??;
        // On a phone, a report's chat lies below the report.
        if frame.get_bounding_client_rect().top()
            > f64::from(document().document_element()?.client_height()) / 2.0
        {
            frame.scroll_into_view();
        }
        let area = frame.get_bounding_client_rect();
        frame.scroll_by_with_x_and_y(
            0.0,
            message.get_bounding_client_rect().top() - area.top() - area.height() / 6.0,
        );
        self.anchor.set_value(None);
        self.scrolled();
        Some(())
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

pub(super) fn view(room: RoomContext, messages: AnyView) -> AnyView {
    let (at_end, aim, anchor) = (room.at_end, StoredValue::new_local(None), StoredValue::new_local(None));
    let this = Scroller { frame: NodeRef::new(), content: NodeRef::new(), room, aim, anchor };
    let stay_at_end = move || {
        if let Some(frame) =
            this.frame.try_get().flatten().filter(|_| at_end.get() && this.aimed_at().is_none())
        {
            frame.set_scroll_top(0);
        }
    };
    Effect::new(move || {
        if at_end.get() {
            aim.set_value(None);
        }
        stay_at_end();
    });
    let linked =
        Memo::new(move |_| room.window.marked.get().filter(|&at| room.message(at, |_| ()).is_some()));
    Effect::new(move || {
        if let Some(position) = linked.get() {
            request_animation_frame(move || _ = this.reveal(position));
        }
    });
    let resized = Closure::<dyn Fn()>::new(move || {
        untrack(stay_at_end);
        this.hold_place();
    });
    let seen = Memo::new(move |seen: Option<&i64>| {
        let (end, at_end) = (room.window.end(room), at_end.get());
        seen.copied().filter(|_| !at_end).unwrap_or(end)
    });
    let jump = move || match room.window.end(room) - seen.get() {
        ..=0 => t!("rooms-jump-to-latest").to_owned(),
        count => t!("common-count-new", count),
    };
    if let Ok(observer) = ResizeObserver::new(resized.as_ref().unchecked_ref()) {
        let kept = StoredValue::new_local((observer.clone(), resized));
        this.content.on_load(move |content| observer.observe(&content));
        on_cleanup(move || _ = kept.try_with_value(|(observer, _)| observer.disconnect()));
    }
    view! {
        <div
            class="room-scroller" node_ref=this.frame tabindex="0" role="region" aria-label=t!("rooms-messages")
            on:scroll=move |_| this.scrolled() on:pointerdown=move |event| this.point(&event)
            on:pointermove=move |event| this.point(&event)
        >
            <div class="room-messages" node_ref=this.content>{messages}</div>
        </div>
        <div class="room-jump" hidden=move || at_end.get()>
            <button class="button small" on:click=move |_| at_end.set(true)>{Icon::ChevronDown.view()} {jump}</button>
        </div>
    }
    .into_any()
}
