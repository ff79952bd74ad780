//! The review of what goes out: each text with its masks, where a tap adds one or lifts one.

use leptos::prelude::*;
use waggle_core::publishing::{DetailKind, Mask, MaskChange, OutgoingText, OutgoingTexts};
use waggle_core::reports::Listing;

use crate::api::{self, Load, Task};
use crate::logic::masks::{self, Piece};
use crate::ui::{Notice, Select, Tone};

/// How many texts are drawn at first, and with each "Show more".
const PAGE: usize = 150;

/// `path` is where masks are put.
pub fn review(texts: Load<OutgoingTexts>, path: String, listing: Signal<Listing>) -> AnyView {
    let (filter, drawn, path) = (RwSignal::new(String::new()), RwSignal::new(PAGE), StoredValue::new(path));
    let count = move |is_counted: fn(&OutgoingText) -> bool| {
        texts.with(|all| all.texts.iter().filter(|text| is_counted(text)).count()).unwrap_or_default()
    };
    let options = Signal::derive(move || {
        vec![
            (String::new(), t!("publish-all-texts", count = count(|_| true))),
            ("masked".to_owned(), t!("publish-masked-texts", count = count(is_touched))),
        ]
    });
    let listed = Memo::new(move |_| {
        let is_listed = |text: &&OutgoingText| filter.read().is_empty() || is_touched(text);
        texts
            .with(|all| all.texts.iter().filter(is_listed).map(|text| text.id.clone()).collect::<Vec<_>>())
            .unwrap_or_default()
    });
    let list = move || {
        let wary = move || texts.with(|all| all.without_model) == Some(true);
        let more = move || {
            view! { <button class="button" type="button" on:click=move |_| *drawn.write() += PAGE>{t!("publish-show-more")}</button> }
        };
        let ids = move || listed.get().into_iter().take(drawn.get());
        view! {
            {move || wary().then(|| view! { <Notice tone=Tone::Bad>{t!("publish-without-model")}</Notice> })}
            <div class="row spread">
                <p class="hint">{t!("publish-tap-a-word")}</p>
                <Select label=t!("publish-texts-to-show") value=filter options />
            </div>
            <div class="outgoing-texts stack" tabindex="0" role="region" aria-label=t!("publish-texts-that-go-out")>
                <ul class="list"><For each=ids key=String::clone children=move |id| row(texts, id, path, listing) /></ul>
                {move || (listed.read().len() > drawn.get()).then(more)}
            </div>
        }
        .into_any()
    };
    let waiting =
        move || texts.busy().then(|| view! { <p class="hint" role="status">{t!("publish-looking")}</p> });
    view! { {waiting} {texts.show_once(list)} }.into_any()
}

fn is_touched(text: &OutgoingText) -> bool {
    text.changed || !text.masks.is_empty()
}

fn row(
    texts: Load<OutgoingTexts>,
    id: String,
    path: StoredValue<String>,
    listing: Signal<Listing>,
) -> AnyView {
    let text =
        Memo::new(move |_| texts.with(|all| all.texts.iter().find(|text| text.id == id).cloned()).flatten());
    let (task, is_open) = (Task::new(), RwSignal::new(false));
    // One change at a time, since each is made from the masks that the last one left.
    let set = move |masks: Option<Vec<Mask>>| {
        let Some(text) = text.get_untracked().filter(|_| !untrack(|| task.busy())) else { return };
        task.act(
            api::put(path.get_value())
                .query("responses", listing.get_untracked().as_str())
                .json(&MaskChange { text_id: text.id, masks }),
            move |new: OutgoingText| {
                texts.update(|all| {
                    all.texts.iter_mut().filter(|text| text.id == new.id).for_each(|text| *text = new.clone())
                });
            },
        );
    };
    let pieces = move || text.get().map(|text| masks::tappable(&text.text, &text.masks)).unwrap_or_default();
    let piece = move |piece: Piece| match piece {
        Piece::Between(words) => words.into_any(),
        Piece::Word(words, _) if !is_open.get() => words.into_any(),
        Piece::Masked(words, mask) if !is_open.get() => {
            view! { <mark class="mask">{words} {kind(mask.kind)}</mark> }.into_any()
        }
        Piece::Word(words, mask) => {
            let add =
                move |_| set(text.get_untracked().map(|text| masks::with(&text.text, &text.masks, mask)));
            view! { <button class="word" type="button" aria-pressed="false" data-repeats on:click=add>{words}</button> }.into_any()
        }
        Piece::Masked(words, mask) => {
            let lift = move |_| {
                set(text
                    .get_untracked()
                    .map(|text| text.masks.into_iter().filter(|other| *other != mask).collect()))
            };
            view! { <button class="word mask" type="button" aria-pressed="true" on:click=lift>{words} {kind(mask.kind)}</button> }.into_any()
        }
    };
    // The word that was pressed is drawn anew, so the keyboard's place goes to the text.
    let words = NodeRef::<leptos::html::P>::new();
    let keep_focus =
        move |_| _ = words.get_untracked().filter(|_| is_open.get_untracked()).map(|words| words.focus());
    let about = move || match text.get().and_then(|text| text.number) {
        Some(number) => t!("publish-response-number", number = number.to_string()),
        None => t!("publish-name-or-label").to_owned(),
    };
    let reset = move || {
        view! { <button class="button quiet small" type="button" on:click=move |_| set(None)>{t!("publish-reset-masks")}</button> }
    };
    view! {
        <li class="outgoing" aria-busy=move || task.busy().to_string()>
            <div class="row">
                <span class="hint outgoing-about">{about}</span>
                {move || text.get().is_some_and(|text| text.changed).then(reset)}
                <button class="button quiet small" type="button" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|open| *open = !*open)>
                    {move || if is_open.get() { t!("publish-done") } else { t!("publish-change-masks") }}
                </button>
            </div>
            <p class="written" dir="auto" tabindex="-1" node_ref=words on:click=keep_focus>{move || pieces().into_iter().map(piece).collect_view()}</p>
        </li>
    }
    .into_any()
}

fn kind(kind: DetailKind) -> AnyView {
    view! { <span class="mask-kind">{t!("publish-kind", kind = kind.as_str())}</span> }.into_any()
}
