//! An offer's card, from "shall I look this up?" to the link to its report.

use leptos::prelude::*;
use waggle_core::research::{
    Addition, BriefStatus, Offer, OfferId, OfferStatus, RequestStatus, ResearchRequest,
};

use super::editor::{Editor, Then};
use super::{Research, button};
use crate::api::{self, Done, Task};
use crate::hives::HiveContext;
use crate::ui::{Icon, Notice, Tone};

#[derive(Clone, Copy)]
pub(super) struct Card {
    pub id: OfferId,
    pub offer: Memo<Offer>,
    pub editing: RwSignal<bool>,
    research: Research,
    task: Task,
}

impl Card {
    /// The card changes when the event arrives, as everyone else's does.
    pub fn act(self, action: &str) {
        if !untrack(|| self.task.busy()) {
            self.task.act(api::post(format!("/api/research-offers/{}/{action}", self.id)), |_: Done| {});
        }
    }

    pub fn edit(self, open: bool) {
        let place = (self.offer.read_untracked().anchor_message_id, self.id);
        self.editing.set(open);
        self.research
            .pinned
            .update(|pinned| if open { pinned.push(place) } else { pinned.retain(|pin| pin.1 != self.id) });
    }

    fn heading(self) -> &'static str {
        let offer = self.offer.read();
        match (offer.status, offer.request.as_ref().map(|request| request.status)) {
            (OfferStatus::Dismissed, _) => t!("research-research-offer-dismissed"),
            (_, Some(RequestStatus::Ready)) => t!("research-research-is-ready"),
            (_, Some(RequestStatus::Failed)) => t!("research-research-did-not-finish"),
            (_, Some(_)) => t!("research-researching"),
            _ if offer.follows_offer_id.is_some() => t!("research-look-into-this-too"),
            _ => t!("research-look-into-this"),
        }
    }

    fn byline(self) -> String {
        let offer = self.offer.read();
        match &offer.started_by {
            Some(person) => t!("research-started-by-name", name = person.name),
            None if offer.brief_status == BriefStatus::Writing => t!("research-wording-brief").into(),
            None if offer.human_edited => t!("research-edited").into(),
            None => String::new(),
        }
    }

    /// Everything below the brief.
    fn controls(self, editor: Editor) -> AnyView {
        let Offer { status, brief_failure, additions, request, .. } = self.offer.get();
        if status == OfferStatus::Dismissed {
            return view! { <div class="row">{button("quiet", t!("research-bring-it-back"), move || self.act("restore"))}</div> }.into_any();
        }
        if let Some(request) = request {
            return self.progress(request);
        }
        let failure = brief_failure.map(|why| {
            self.trouble(
                [&why, t!("research-chats-own-words-stand")].join(" "),
                t!("research-retry-brief"),
                "brief/retry",
            )
        });
        let additions: Vec<_> = additions.into_iter().map(|addition| self.addition(addition)).collect();
        (status == OfferStatus::Offered).then(|| view! { {failure} {additions} {editor.state()} }).into_any()
    }

    /// Apart from the rest, so that a button keeps its focus while the brief changes.
    fn buttons(self, editor: Editor) -> AnyView {
        let start = move || {
            editor.resume();
            match self.editing.get() {
                true => editor.flush(Then::Start),
                false => self.act(&format!("start?generation={}", self.offer.read().generation)),
            }
        };
        let second = move || match self.editing.get() {
            true => button("", t!("common-done"), move || editor.flush(Then::Close)),
            false => button("", t!("research-edit-brief"), move || editor.open()),
        };
        let note = move || match self.research.setup.with(|setup| setup.search) {
            Some(false) => t!("research-no-web-search-is"),
            _ => t!("research-nothing-goes-to-web"),
        };
        view! {
            <div class="row">{button("primary", t!("research-start-research"), start)} {second} {button("quiet", t!("research-dismiss"), move || self.act("dismiss"))}</div>
            <p class="hint">{note}</p>
        }
        .into_any()
    }

    fn addition(self, Addition { id, text, .. }: Addition) -> AnyView {
        view! {
            <div class="offer-addition row">
                <p class="grow"><span class="hint">{t!("research-said-since")} " "</span> <span dir="auto">{text}</span></p>
                {button("", t!("research-add-to-brief"), move || self.act(&format!("additions/{id}/accept")))}
                {button("quiet", t!("research-leave-out"), move || self.act(&format!("additions/{id}/dismiss")))}
            </div>
        }
        .into_any()
    }

    fn trouble(self, why: String, label: &'static str, action: &'static str) -> AnyView {
        view! { <Notice tone=Tone::Warning>{why}</Notice> <div class="row">{button("", label, move || self.act(action))}</div> }.into_any()
    }

    fn progress(self, request: ResearchRequest) -> AnyView {
        match (request.document_id, request.failure) {
            (Some(document), _) => {
                let href = HiveContext::current().href(&format!("rooms/reports/{document}"));
                view! { <div class="row"><a class="button small primary" href=href>{Icon::Document.view()} {t!("research-open-report")}</a></div> }.into_any()
            }
            (None, Some(why)) => self.trouble(why, t!("research-retry-research"), "retry"),
            (None, None) => view! { <p class="offer-activity hint">{request.activity}</p> }.into_any(),
        }
    }
}

pub(super) fn view(research: Research, id: OfferId) -> Option<AnyView> {
    let find = move || {
        research.offers.with(|page| page.items.iter().find(|offer| offer.id == id).cloned()).flatten()
    };
    let first = find()?;
    let offer = Memo::new(move |_| find().unwrap_or_else(|| first.clone()));
    let card = Card { id, offer, editing: RwSignal::new(false), research, task: Task::new() };
    let editor = Editor::new(card);
    let status = Memo::new(move |_| offer.read().status);
    let is_open = move || status.get() == OfferStatus::Offered;
    let brief = move || match card.editing.get() && is_open() {
        true => untrack(|| editor.field()),
        false => view! { <p class="offer-brief written" dir="auto">{move || offer.read().brief.clone()}</p> }
            .into_any(),
    };
    let card = view! {
        <div class="offer card" class:dismissed=move || status.get() == OfferStatus::Dismissed role="group" aria-label=t!("research-research-offer")>
            <p class="row">
                {Icon::Search.view()} <strong class="grow">{move || card.heading()}</strong> <span class="hint">{move || card.byline()}</span>
            </p>
            {brief}
            {move || card.controls(editor)}
            {move || is_open().then(|| card.buttons(editor))}
            {move || editor.left_over()}
        </div>
    };
    Some(card.into_any())
}
