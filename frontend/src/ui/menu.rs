//! A button that opens a list of actions, by pointer or by arrow keys.

use leptos::ev::{self, KeyboardEvent};
use leptos::html::{Button, Div};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

use super::Icon;
use crate::browser;

/// The gap between the list and its button or the window's edge, in pixels.
const GAP: f64 = 6.0;

#[component]
pub fn Menu(
    /// The button's name for screen readers, unless its face says it.
    #[prop(optional, into)]
    label: Option<String>,
    #[prop(default = "button quiet square small")] class: &'static str,
    /// What the button shows. Three dots by default.
    #[prop(optional)]
    face: Option<AnyView>,
    children: ChildrenFn,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let button = NodeRef::<Button>::new();
    view! {
        <div class="menu">
            <button
                class=class type="button" node_ref=button aria-label=label aria-haspopup="menu"
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open)
            >
                {face.unwrap_or_else(|| Icon::More.view())}
            </button>
            {move || open.get().then(|| list(open, button, children()))}
        </div>
    }
}

fn list(open: RwSignal<bool>, button: NodeRef<Button>, items: AnyView) -> AnyView {
    let list = NodeRef::<Div>::new();
    let place = move || {
        if let (Some(Some(list)), Some(Some(button))) = (list.try_get_untracked(), button.try_get_untracked())
        {
            place(&list, &button);
        }
    };
    list.on_load(move |list| {
        place();
        move_focus(&list, 1);
    });
    browser::on_window(ev::scroll, move |_| place());
    browser::on_window(ev::pointerdown, move |event| {
        let menu = button.get_untracked().and_then(|button| button.parent_element());
        let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
        if !menu.is_some_and(|menu| menu.contains(target.as_ref())) {
            open.set(false);
        }
    });
    let close = move || {
        open.set(false);
        if let Some(button) = button.try_get_untracked().flatten() {
            browser::focus(&button);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        match (event.key().as_str(), list.get_untracked()) {
            ("ArrowDown", Some(list)) => move_focus(&list, 1),
            ("ArrowUp", Some(list)) => move_focus(&list, -1),
            ("Escape" | "Tab", _) => close(),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div class="menu-list" role="menu" node_ref=list on:keydown=on_key on:click=move |_| close()>{items}</div>
    }
    .into_any()
}

/// Below the button and ending where it ends, unless that would leave the window.
fn place(list: &web_sys::HtmlElement, button: &Element) {
    let Some(page) = document().document_element() else { return };
    let (anchor, size) = (button.get_bounding_client_rect(), list.get_bounding_client_rect());
    let left =
        (anchor.right() - size.width()).min(f64::from(page.client_width()) - size.width() - GAP).max(GAP);
    let fits_below = anchor.bottom() + size.height() + GAP < f64::from(page.client_height());
    let top = if fits_below { anchor.bottom() + GAP } else { (anchor.top() - size.height() - GAP).max(GAP) };
    for (side, pixels) in [("left", left), ("top", top)] {
        _ = list.style().set_property(side, &format!("{}px", pixels as i32));
    }
}

fn move_focus(list: &Element, step: isize) {
    let items = browser::find_all(list, "[role=menuitem]");
    let active = document().active_element();
    let current = items.iter().position(|item| active.as_ref() == Some(item));
    let next = current.map_or(0, |at| (at + items.len()).saturating_add_signed(step) % items.len());
    if let Some(item) = items.get(next) {
        browser::focus(item);
    }
}

#[component]
pub fn MenuItem(
    icon: Icon,
    #[prop(into)] label: String,
    #[prop(into)] on_select: UnsyncCallback<()>,
    #[prop(optional)] danger: bool,
) -> impl IntoView {
    view! {
        <button class="menu-item" class:danger=danger type="button" role="menuitem" tabindex="-1" on:click=move |_| on_select.run(())>
            {icon.view()} {label}
        </button>
    }
}

#[component]
pub fn MenuLink(icon: Icon, #[prop(into)] label: String, #[prop(into)] href: String) -> impl IntoView {
    view! {
        <a class="menu-item" role="menuitem" tabindex="-1" href=href>
            {icon.view()} <span class="truncate" dir="auto">{label}</span>
        </a>
    }
}
