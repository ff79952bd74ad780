//! The one search box. Ctrl-K opens it, the arrow keys choose, and Enter goes there.

use std::time::Duration;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::ids::HiveId;
use waggle_core::overview::Lead;

use crate::api::{self, Load};
use crate::logic::typed;
use crate::ui::{Dialog, Icon};
use crate::{browser, route};

/// A screen that the box offers by its name: its icon, label and address.
pub type Place = (Icon, &'static str, String);

#[derive(Clone, PartialEq)]
enum Match {
    Place(Place),
    Lead(Lead),
}

pub fn search_button(hive: Option<HiveId>, places: Vec<Place>) -> AnyView {
    let (open, places) = (RwSignal::new(false), StoredValue::new(places));
    // What is searched for is in the address, so that Back from a match, or a reload, shows the matches again.
    let in_address = route::follow("search");
    Effect::new(move || {
        if !in_address.read().is_empty() {
            open.set(true);
        }
    });
    Effect::watch(
        move || open.get(),
        move |&open, _, _| {
            // A moment later, when a link that closed it has been followed.
            if !open {
                set_timeout(|| route::keep("search", ""), Duration::ZERO);
            }
        },
        false,
    );
    browser::on_window(ev::keydown, move |event| {
        if (event.ctrl_key() || event.meta_key()) && event.key().eq_ignore_ascii_case("k") {
            event.prevent_default();
            open.set(true);
        }
    });
    view! {
        <button class="sidebar-button sidebar-search" aria-keyshortcuts="Control+K Meta+K" on:click=move |_| open.set(true)>
            {Icon::Search.view()} <span class="grow">{t!("shell-search")}</span> <kbd class="wide-only" aria-hidden="true">{t!("shell-ctrl-k")}</kbd>
        </button>
        <Dialog open title=t!("shell-search")>{Palette::new(open, hive, places.get_value()).view()}</Dialog>
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Palette {
    open: RwSignal<bool>,
    typed: RwSignal<String>,
    found: Load<Page<Lead>>,
    /// Whether `found` answers what is typed now.
    is_current: Memo<bool>,
    matches: Memo<Vec<Match>>,
    chosen: RwSignal<usize>,
}

impl Palette {
    fn new(open: RwSignal<bool>, hive: Option<HiveId>, places: Vec<Place>) -> Self {
        let ((typed, asked), hive) =
            (route::search("search"), hive.map(|id| id.to_string()).unwrap_or_default());
        let request = move |q: String| api::get("/api/search").query("q", &q).query("hiveId", &hive);
        let found =
            Load::<Page<Lead>>::new(move || Some(asked.get()).filter(|q| !q.is_empty()).map(&request));
        let is_current = Memo::new(move |_| typed.read().trim() == asked.read().as_str() && !found.busy());
        let matches = Memo::new(move |_| {
            let named = places.iter().filter(|place| typed::matches(place.1, &typed.read()));
            let leads = if asked.read().is_empty() { vec![] } else { found.items() };
            named.cloned().map(Match::Place).chain(leads.into_iter().map(Match::Lead)).collect()
        });
        Self { open, typed, found, is_current, matches, chosen: RwSignal::new(0) }
    }

    fn view(self) -> AnyView {
        let write = move |event| {
            self.typed.set(event_target_value(&event));
            self.chosen.set(0);
        };
        let any = move || !self.matches.read().is_empty();
        let options = move || {
            self.matches
                .get()
                .into_iter()
                .enumerate()
                .map(|(at, found)| self.option(at, found))
                .collect_view()
        };
        view! {
            <div class="search palette">
                {Icon::Search.view()}
                <input
                    class="input" dir="auto" role="combobox" aria-label=t!("shell-search-everything") autocomplete="off" maxlength="300"
                    placeholder=t!("shell-decisions-conversations-messages-people") aria-controls="palette-matches"
                    aria-expanded=move || any().to_string()
                    aria-activedescendant=move || any().then(|| option_id(self.chosen.get()))
                    prop:value=move || self.typed.get() on:input=write on:keydown=move |event| self.press(&event)
                />
            </div>
            <div class="palette-matches" id="palette-matches" role="listbox" aria-label=t!("shell-matches") hidden=move || !any()>{options}</div>
            <p class="hint" role="status">{move || self.status()}</p>
        }
        .into_any()
    }

    fn option(self, at: usize, found: Match) -> AnyView {
        let (href, face) = match found {
            Match::Place((icon, label, href)) => (href, view! { {icon.view()} {label} }.into_any()),
            Match::Lead(lead) => (lead.path.clone(), super::face(lead)),
        };
        view! {
            <a
                class="list-link" role="option" tabindex="-1" id=option_id(at) href=href
                aria-selected=move || (self.chosen.get() == at).to_string() on:click=move |_| self.open.set(false)
            >
                {face}
            </a>
        }
        .into_any()
    }

    fn status(self) -> String {
        match (self.found.error(), self.matches.read().len()) {
            _ if self.typed.read().trim().is_empty() => t!("shell-past-decisions-are-found").into(),
            (Some(error), _) => error.message,
            _ if !self.is_current.get() => t!("shell-searching").into(),
            (None, 0) => t!("shell-nothing-was-found-try").into(),
            (None, count) => t!("count-results", count),
        }
    }

    fn press(self, event: &KeyboardEvent) {
        let (matches, chosen) = (self.matches.get_untracked(), self.chosen.get_untracked());
        let step = match (event.key().as_str(), matches.get(chosen)) {
            _ if event.is_composing() || matches.is_empty() => return,
            ("ArrowDown", _) => 1,
            ("ArrowUp", _) => matches.len() - 1,
            ("Enter", Some(Match::Place((.., href)))) => return self.go(event, href),
            ("Enter", Some(Match::Lead(lead))) if self.is_current.get_untracked() => {
                return self.go(event, &lead.path);
            }
            _ => return,
        };
        event.prevent_default();
        let next = (chosen + step) % matches.len();
        self.chosen.set(next);
        if let Some(option) = document().get_element_by_id(&option_id(next)) {
            option.scroll_into_view_with_bool(false);
        }
    }

    fn go(self, event: &KeyboardEvent, href: &str) {
        // Otherwise the key would press the button that gets the focus back.
        event.prevent_default();
        self.open.set(false);
        route::go(href);
    }
}

fn option_id(at: usize) -> String {
    format!("palette-match-{at}")
}
