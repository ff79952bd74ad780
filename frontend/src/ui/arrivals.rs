//! What arrives in a live list waits behind a "3 new" button, so that no row moves under the pointer.

use std::time::Duration;

use leptos::prelude::*;
use uuid::Uuid;
use waggle_core::{Page, Timestamp};

use crate::api::Load;
use crate::browser;
use crate::logic::arrivals::Shown;

/// How long a list counts as in use after a pointer moved in it, or a key was pressed there.
const IN_USE: Duration = Duration::from_secs(8);

type Order = Box<dyn Fn() -> (u32, Vec<Uuid>) + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Arrivals {
    shown: StoredValue<Shown>,
    admitted: Trigger,
    used_at: StoredValue<Option<Timestamp>>,
    waiting: Memo<Vec<Uuid>>,
    frame: NodeRef<leptos::html::Div>,
}

impl Arrivals {
    /// `order` gives the list's [`Load::asked`](crate::api::Load::asked), and its ids from top to bottom.
    pub fn new(order: impl Fn() -> (u32, Vec<Uuid>) + Send + Sync + 'static) -> Self {
        Self::with(Box::new(order), true)
    }

    /// For a list that is there to be watched. Arrivals wait only while someone is using it, and not for a parked mouse.
    pub fn while_in_use(order: impl Fn() -> (u32, Vec<Uuid>) + Send + Sync + 'static) -> Self {
        Self::with(Box::new(order), false)
    }

    fn with(order: Order, always: bool) -> Self {
        let (shown, admitted) = (StoredValue::new(Shown::default()), Trigger::new());
        let frame = NodeRef::<leptos::html::Div>::new();
        let used_at = StoredValue::new(None);
        let waiting = Memo::new(move |_| {
            admitted.track();
            let in_use = used_at.get_value().is_some_and(|at| browser::now().since(at) < IN_USE)
                || frame
                    .get_untracked()
                    .is_some_and(|frame| frame.matches(":has([aria-expanded=true])") == Ok(true));
            let (list, ids) = order();
            shown.write_value().waiting(list, &ids, always || in_use)
        });
        Self { shown, admitted, used_at, waiting, frame }
    }

    pub fn shows(self, id: impl Into<Uuid>) -> bool {
        !self.waiting.read().contains(&id.into())
    }

    /// For the viewer's own, which they expect. It may be called before the item is in the list.
    pub fn admit(self, id: impl Into<Uuid>) {
        self.shown.write_value().admit([id.into()]);
        self.admitted.notify();
    }

    /// The `list` of those that [`shows`](Self::shows) allows, with the button over it.
    pub fn around(self, list: AnyView) -> AnyView {
        let count = Memo::new(move |_| self.waiting.read().len());
        let show = move |_| {
            let waiting = self.waiting.get();
            self.shown.write_value().admit(waiting);
            self.admitted.notify();
            if let Some(frame) = self.frame.get().filter(|frame| frame.get_bounding_client_rect().top() < 0.0)
            {
                frame.scroll_into_view();
            }
        };
        let used = move || _ = self.used_at.try_set_value(Some(browser::now()));
        view! {
            <div node_ref=self.frame on:pointermove=move |_| used() on:pointerdown=move |_| used() on:keydown=move |_| used()>
                <div class="arrivals no-print" aria-live="polite">
                    <button class="button primary small" type="button" hidden=move || count.get() == 0 on:click=show>
                        {move || t!("common-count-new", count = count.get())}
                    </button>
                </div>
                {list}
            </div>
        }
        .into_any()
    }
}

/// A live list that is drawn whole, by `draw`. Its arrivals wait [`while_in_use`](Arrivals::while_in_use).
pub fn steady<T>(
    list: Load<Page<T>>,
    id: fn(&T) -> Uuid,
    draw: impl Fn(Vec<T>) -> AnyView + Copy + Send + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let ids = move || list.with(|page| page.items.iter().map(id).collect()).unwrap_or_default();
    let arrivals = Arrivals::while_in_use(move || (list.asked(), ids()));
    let shown = Memo::new(move |_| {
        let showing =
            |page: &Page<T>| page.items.iter().filter(|item| arrivals.shows(id(item))).cloned().collect();
        list.with(showing).unwrap_or_default()
    });
    list.show_once(move || arrivals.around((move || draw(shown.get())).into_any()))
}
