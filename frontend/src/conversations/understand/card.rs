//! One statement at a time, answered by a tap, a swipe or a key.

use std::time::Duration;

use leptos::ev::{self, PointerEvent};
use leptos::html::Section;
use leptos::prelude::*;
use waggle_core::analysis::NextStatement;
use waggle_core::conversations::ConversationEvent;
use waggle_core::responses::{Feedback, Response};

use super::feedback::{self, Judgments, Reactions};
use super::shortlist;
use crate::api::Load;
use crate::conversations::ConversationContext;
use crate::conversations::response_text::ResponseText;
use crate::ui::Icon;
use crate::{browser, live};

/// A swipe of this many pixels is an answer.
const SWIPE: i32 = 90;
const TO_PAINT: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
struct Card {
    judgments: Judgments,
    next: Load<NextStatement>,
    shown: Memo<Option<Response>>,
    /// The statement before this one, and whether it is on show again.
    last: RwSignal<Option<Response>>,
    looking_back: RwSignal<bool>,
}

impl Card {
    fn new(context: ConversationContext, judgments: Judgments) -> Self {
        let next = Load::<NextStatement>::get(context.api("/next-statement"));
        let (last, looking_back) = (RwSignal::new(None::<Response>), RwSignal::new(false));
        let drawn = move || next.with(|next| next.response.clone()).flatten();
        // Every read draws afresh, so a statement that is being read stays unless it must go.
        let hear = move |event| match event {
            ConversationEvent::ResponseRemoved { response_id: id } => {
                last.update(|last| _ = last.take_if(|last| last.id == id));
                if drawn().is_none_or(|drawn| drawn.id == id) {
                    next.reload();
                }
            }
            ConversationEvent::ResponseUpdated { response }
                if drawn().is_some_and(|drawn| drawn.id == response.id) =>
            {
                next.update(|next| next.response = Some(*response));
            }
            ConversationEvent::ResponseCreated { .. } if drawn().is_none() => next.reload(),
            ConversationEvent::ResponsesChanged => next.reload(),
            _ => {}
        };
        live::listen(context.scope(), hear, move || next.reload());
        Effect::new(move || {
            if let Some((id, _)) = judgments.saved.get() {
                untrack(|| drawn().is_none_or(|drawn| drawn.id == id).then(|| next.reload()));
            }
        });
        let shown = Memo::new(move |_| last.get().filter(|_| looking_back.get()).or_else(drawn));
        Self { judgments, next, shown, last, looking_back }
    }

    fn mine(self) -> Option<Feedback> {
        self.judgments.mine(Reactions::from(self.shown.read().as_ref()?))
    }

    /// An answer is on its way. A second tap must not land on a statement that nobody has read.
    fn is_answered(self) -> bool {
        self.mine().is_some() && !self.looking_back.get() && self.next.error().is_none()
    }

    fn answer(self, choice: Feedback) {
        let Some(response) = self.shown.get().filter(|_| !self.is_answered()) else { return };
        self.judgments.give(Reactions::from(&response), Some(choice));
        self.last.set(Some(response));
        self.looking_back.set(false);
    }
}

/// It sets `drawn` just after its first statement, or the lack of one, is on screen.
pub fn card(context: ConversationContext, judgments: Judgments, drawn: RwSignal<bool>) -> AnyView {
    let card = Card::new(context, judgments);
    Effect::new(move || {
        if !drawn.get_untracked() && (card.next.with(|_| ()).is_some() || card.next.error().is_some()) {
            set_timeout(move || _ = drawn.try_set(true), TO_PAINT);
        }
    });
    let section = NodeRef::<Section>::new();
    browser::on_window(ev::keydown, move |event| {
        let key = event.key().to_ascii_lowercase();
        let choice = Feedback::ALL.iter().find(|&&choice| key == initial(choice));
        let in_view = section.get().is_some_and(|section| section.get_bounding_client_rect().bottom() > 0.0);
        if let Some(&choice) = choice.filter(|_| in_view && !event.repeat() && browser::is_shortcut(&event)) {
            card.answer(choice);
        }
    });
    let progress = move || {
        card.next.with(|next| {
            t!(
                "understand-answered-of-total-answered",
                answered = next.total - next.remaining,
                total = next.total
            )
        })
    };
    let back = move || {
        let label = move || {
            if card.looking_back.get() {
                t!("understand-keep-my-answer")
            } else {
                t!("understand-change-my-last-answer")
            }
        };
        view! { <button class="link" on:click=move |_| card.looking_back.update(|back| *back = !*back)>{label}</button> }
    };
    let (asking, answered_one) =
        (Memo::new(move |_| card.shown.read().is_some()), Memo::new(move |_| card.last.read().is_some()));
    let body =
        move || (move || if asking.get() { question(card) } else { all_answered(context, card) }).into_any();
    view! {
        <section class="card statement-card no-print" aria-label=t!("understand-one-statement-at-time") node_ref=section>
            {card.next.show_once(body)}
            <div class="row hint">
                <span class="grow number">{progress}</span>
                {move || answered_one.get().then(back)}
                {move || context.is_facilitator().then(|| shortlist::editor(context, move || card.next.reload()))}
            </div>
        </section>
    }
    .into_any()
}

fn initial(choice: Feedback) -> &'static str {
    &choice.as_str()[..1]
}

fn question(card: Card) -> AnyView {
    // Where the finger went down, and how far it has gone since.
    let (start, swiped) = (StoredValue::new(None), RwSignal::new(0));
    let leaning = move || match swiped.get() {
        SWIPE.. => Some(Feedback::Agree),
        pixels => (pixels <= -SWIPE).then_some(Feedback::Disagree),
    };
    let end = move |event: PointerEvent| {
        leaning().filter(|_| event.type_() == "pointerup").inspect(|&choice| card.answer(choice));
        start.set_value(None);
        swiped.set(0);
    };
    let button = move |&choice: &Feedback| {
        view! {
            <button
                class=format!("button large choice-{choice}") aria-keyshortcuts=initial(choice)
                class:chosen=move || leaning().or(card.mine()) == Some(choice)
                on:click=move |_| card.answer(choice)
            >
                {feedback::name(choice)} <kbd aria-hidden="true">{initial(choice).to_ascii_uppercase()}</kbd>
            </button>
        }
    };
    let context = ConversationContext::current();
    let text = move |response: Response| ResponseText::of(&response).view(context, None);
    view! {
        <div class="statement-question" aria-busy=move || card.is_answered().to_string()>
            <div
                class="statement" aria-live="polite" style:translate=move || format!("{}px", swiped.get() / 3)
                on:pointerdown=move |event| start.set_value((event.pointer_type() != "mouse").then(|| event.client_x()))
                on:pointermove=move |event| _ = start.get_value().inspect(|start| swiped.set(event.client_x() - start))
                on:pointerup=end on:pointercancel=end
            >
                <For each=move || card.shown.get() key=|response| (response.id, response.edited_at) children=text />
            </div>
            <div class="feedback">{Feedback::ALL.iter().map(button).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn all_answered(context: ConversationContext, card: Card) -> AnyView {
    let sentence = move || match card.next.with(|next| next.total) {
        Some(count @ 1..) => t!("understand-you-have-answered-count", count),
        _ if context.is_facilitator() => t!("understand-there-is-nothing-to").to_owned(),
        _ => t!("understand-there-is-nothing-to-answer").to_owned(),
    };
    view! {
        <div class="row statement-done" role="status">
            {Icon::Check.view()} <p class="grow">{sentence}</p>
            <a class="button" href=context.href("listen")>{t!("understand-add-your-own")}</a>
        </div>
    }
    .into_any()
}
