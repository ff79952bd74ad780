//! Research in a room: offers and their briefs, reports, a message's diagnostics, and decision threads.

mod card;
mod diagnostics;
mod document;
mod editor;
mod threads;

pub use diagnostics::analysis_item;
pub use document::page as document_page;
use leptos::prelude::*;
pub use threads::button as threads_button;
use waggle_core::ids::MessageId;
use waggle_core::live::Scope;
use waggle_core::research::{NewResearch, Offer, OfferId, ResearchEvent, Setup};
use waggle_core::rooms::RoomChange;
use waggle_core::{Page, paths};

use crate::api::{self, Done, Load, Task};
use crate::browser::{self, storage};
use crate::hives::HiveContext;
use crate::rooms::RoomContext;
use crate::route;
use crate::ui::{self, Dialog, Form, Icon, MenuItem, Submit, TextArea};

const HINT_SEEN: &str = "research-hint-seen";

#[derive(Clone, Copy)]
struct Research {
    room: RoomContext,
    setup: Load<Setup>,
    offers: Load<Page<Offer>>,
    /// The message that each card is under.
    places: Memo<Vec<(MessageId, OfferId)>>,
    /// A card does not move while its editor is open here, as that would take the field from under the typist.
    pinned: RwSignal<Vec<(MessageId, OfferId)>>,
    threads: threads::Threads,
    /// The message whose diagnostics are shown.
    examined: RwSignal<Option<MessageId>>,
    examining: RwSignal<bool>,
    asked: RwSignal<String>,
    asking: RwSignal<bool>,
    task: Task,
}

/// Replaces the item that is the `same`, or adds `item` at the front.
fn put<T: 'static>(list: Load<Page<T>>, item: T, same: fn(&T, &T) -> bool) {
    list.update(|page| match page.items.iter_mut().find(|known| same(known, &item)) {
        Some(known) => *known = item,
        None => page.items.insert(0, item),
    });
}

/// Call it where a room's screen is built, before any of the views below.
pub fn provide(room: RoomContext) {
    let offers = Load::<Page<Offer>>::all(room.api("/research-offers")).follow(
        Scope::Room(room.id),
        |offers, event| match event {
            ResearchEvent::ResearchOfferUpdated { offer } => put(offers, *offer, |a, b| a.id == b.id),
            ResearchEvent::ResearchOfferRemoved { offer_id } => {
                offers.update(|page| page.items.retain(|offer| offer.id != offer_id));
            }
            ResearchEvent::ThreadUpdated { .. } => {}
        },
    );
    let pinned = RwSignal::new(Vec::new());
    let place = move |offer: &Offer| {
        let pin = pinned.read().iter().copied().find(|&(_, id)| id == offer.id);
        pin.unwrap_or((offer.anchor_message_id, offer.id))
    };
    provide_context(Research {
        room,
        setup: Load::get(room.api("/research-setup")),
        offers,
        places: Memo::new(move |_| {
            offers.with(|page| page.items.iter().map(place).collect()).unwrap_or_default()
        }),
        pinned,
        threads: threads::Threads::new(room),
        examined: RwSignal::new(None),
        examining: RwSignal::new(false),
        asked: RwSignal::default(),
        asking: RwSignal::new(false),
        task: Task::new(),
    });
}

impl Research {
    fn current() -> Self {
        expect_context()
    }

    fn server_analyses(self) -> bool {
        self.setup.with(|setup| setup.conversation_plan) == Some(true)
    }

    fn room_allows(self) -> bool {
        self.room.room.with(|room| room.conversation_plan) == Some(true)
    }

    fn commission(self) {
        let request =
            api::post(self.room.api("/research")).json(&NewResearch { brief: self.asked.get_untracked() });
        // A refusal opens the dialog, so the brief is not lost.
        self.task.attempt(request, move |answer: Result<Done, _>| {
            self.asking.set(answer.is_err());
            answer.err().into_iter().for_each(|error| self.task.fail(error));
        });
    }
}

/// A report's chat has no page of its own, so a link into it goes on to the report.
pub fn to_its_report() -> AnyView {
    let (research, hive) = (Research::current(), HiveContext::current());
    let report = Memo::new(move |_| research.setup.with(|setup| setup.document_id).flatten());
    let go = move |id| {
        let at = route::query("at").map(|at| format!("?at={}", browser::encode(&at))).unwrap_or_default();
        route::redirect(paths::document(hive.id, id) + &at)
    };
    (move || report.get().map(go)).into_any()
}

/// What `/research` runs. With no brief, it asks for one.
pub fn command(brief: &str) {
    let research = Research::current();
    research.asked.set(brief.to_owned());
    if brief.is_empty() { research.asking.set(true) } else { research.commission() }
}

/// The cards that sit under a message.
pub fn cards(message: MessageId) -> AnyView {
    let research = Research::current();
    let here = move || {
        research.places.with(|places| {
            Vec::from_iter(places.iter().filter(|place| place.0 == message).map(|place| place.1))
        })
    };
    view! { <For each=here key=|id| *id children=move |id| untrack(|| card::view(research, id)) /> }
        .into_any()
}

/// The room's own switch, for its menu.
pub fn switch() -> Option<AnyView> {
    let research = Research::current();
    let is_on = research.room_allows();
    let change = RoomChange { conversation_plan: Some(!is_on), ..RoomChange::default() };
    let flip = move || api::patch(research.room.api("")).json(&change).fire();
    let label =
        if is_on { t!("research-turn-research-offers-off") } else { t!("research-turn-research-offers-on") };
    research
        .server_analyses()
        .then(|| view! { <MenuItem icon=Icon::Search label on_select=flip /> }.into_any())
}

/// What lies over or beside the messages.
pub fn surroundings() -> AnyView {
    let research = Research::current();
    let task = research.task;
    view! {
        {hint(research)}
        {threads::panel(research.threads)}
        <Dialog open=research.examining title=t!("research-how-this-message-was") wide=true>{diagnostics::view(research)}</Dialog>
        <Dialog open=research.asking title=t!("research-start-research")>
            <Form task on_submit=move || research.commission()>
                <TextArea label=t!("research-what-should-be-looked") value=research.asked hint=t!("research-only-this-text-goes") required=true />
                <Submit task label=t!("research-start-research") />
            </Form>
        </Dialog>
    }
    .into_any()
}

fn hint(research: Research) -> AnyView {
    let (hive, seen) = (HiveContext::current(), RwSignal::new(storage::get(HINT_SEEN).is_some()));
    let is_off = move || {
        research.setup.with(|setup| !setup.conversation_plan && setup.document_id.is_none()) == Some(true)
    };
    let hide = move |_| {
        storage::set(HINT_SEEN, "yes");
        seen.set(true);
    };
    let line = move || {
        view! {
            <p class="research-hint hint">
                <span class="grow">{rich!("research-waggle-can-offer-to", setting = ui::code("WAGGLE_CONVERSATION_PLAN=on"))}</span>
                <button class="button quiet square small" aria-label=t!("research-hide-this-hint") on:click=hide>{Icon::Close.view()}</button>
            </p>
        }
    };
    (move || (hive.is_admin() && is_off() && !seen.get()).then(line)).into_any()
}

/// A small button. Its handler is boxed, so that each use adds little to the download.
fn button(class: &'static str, label: &'static str, press: impl Fn() + 'static) -> AnyView {
    fn boxed(class: &'static str, label: &'static str, press: Box<dyn Fn()>) -> AnyView {
        view! { <button class=format!("button small {class}") type="button" on:click=move |_| untrack(&press)>{label}</button> }.into_any()
    }
    boxed(class, label, Box::new(press))
}
