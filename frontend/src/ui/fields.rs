//! Form fields. Each is bound to a signal, and carries its own label.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::Icon;
use crate::{browser, language};

/// A label above a control, and a hint below it. `control` gets its own id and the hint's.
fn field(
    label: &'static str,
    hint: &'static str,
    control: impl FnOnce(String, Option<String>) -> AnyView,
) -> AnyView {
    let id = browser::element_id();
    let hint_id = (!hint.is_empty()).then(|| format!("{id}-hint"));
    view! {
        <div class="field">
            <label class="label" for=id.clone()>{label}</label>
            {control(id.clone(), hint_id.clone())}
            {hint_id.map(|id| view! { <p class="hint" id=id>{hint}</p> })}
        </div>
    }
    .into_any()
}

#[component]
pub fn TextField(
    label: &'static str,
    value: RwSignal<String>,
    /// The input's `type`.
    #[prop(default = "text")]
    kind: &'static str,
    #[prop(default = "off")] autocomplete: &'static str,
    #[prop(optional)] hint: &'static str,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(optional)] required: bool,
) -> impl IntoView {
    language::keep_typed(label, value);
    field(label, hint, move |id, hint_id| {
        view! {
            <input
                class="input" id=id type=kind dir="auto"
                min=(kind == "number").then_some("1")
                autocomplete=autocomplete placeholder=placeholder required=required aria-describedby=hint_id
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
            />
        }
        .into_any()
    })
}

/// Ctrl-Enter or ⌘-Enter submits the form around it.
#[component]
pub fn TextArea(
    label: &'static str,
    value: RwSignal<String>,
    #[prop(optional)] hint: &'static str,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(optional)] required: bool,
) -> impl IntoView {
    language::keep_typed(label, value);
    let submit_on_shortcut = |event: leptos::ev::KeyboardEvent| {
        if event.key() == "Enter"
            && (event.ctrl_key() || event.meta_key())
            && let Some(form) = event_target::<web_sys::HtmlTextAreaElement>(&event).form()
        {
            _ = form.request_submit();
        }
    };
    field(label, hint, move |id, hint_id| {
        view! {
            <textarea
                class="input" id=id dir="auto" rows="4"
                placeholder=placeholder required=required aria-describedby=hint_id
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
                on:keydown=submit_on_shortcut
            />
        }
        .into_any()
    })
}

#[component]
pub fn SearchBox(label: &'static str, value: RwSignal<String>) -> impl IntoView {
    view! {
        <div class="search">
            {Icon::Search.view()}
            <input
                class="input" type="search" dir="auto" aria-label=label placeholder=label
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
            />
        </div>
    }
}

/// A drop-down of `(value, text)` pairs. Its label is for screen readers, so the texts must explain themselves.
#[component]
pub fn Select(
    label: &'static str,
    value: RwSignal<String>,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
) -> impl IntoView {
    let option = move |(key, text): (String, String)| {
        view! { <option value=key.clone() prop:selected=move || value.with(|value| *value == key)>{text}</option> }
    };
    view! {
        <span class="select">
            <select class="input" aria-label=label on:change=move |event| value.set(event_target_value(&event))>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
            {Icon::ChevronDown.view()}
        </span>
    }
}

/// A [`Select`] in a form, under a label that everyone sees.
#[component]
pub fn SelectField(
    label: &'static str,
    value: RwSignal<String>,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
) -> impl IntoView {
    view! { <div class="field"><span class="label" aria-hidden="true">{label}</span><Select label value options /></div> }
}

#[component]
pub fn Check(
    label: &'static str,
    value: RwSignal<bool>,
    #[prop(optional)] hint: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=move || value.get()
                on:change=move |event| value.set(event_target_checked(&event))
            />
            <span>{label} {hint.map(|hint| view! { <span class="hint">{hint}</span> })}</span>
        </label>
    }
}

/// One of the [`Choices`]: its value, its name, and a sentence on what it means.
pub struct Choice<T>(pub T, pub &'static str, pub &'static str);

/// Radio buttons as cards.
#[component]
pub fn Choices<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    value: RwSignal<T>,
    options: Vec<Choice<T>>,
) -> impl IntoView {
    let group = browser::element_id();
    let cards = options.iter().map(|&Choice(option, name, meaning)| {
        let checked = Signal::derive(move || value.get() == option);
        choice_card(
            group.clone(),
            name.to_owned(),
            meaning.to_owned(),
            checked,
            Callback::new(move |()| value.set(option)),
        )
    });
    let cards = cards.collect_view();
    view! { <fieldset><legend class="label">{label}</legend><div class="choices">{cards}</div></fieldset> }
}

/// One radio button of the `group`, as a card.
pub fn choice_card(
    group: String,
    name: String,
    meaning: String,
    checked: Signal<bool>,
    choose: Callback<()>,
) -> AnyView {
    view! {
        <label class="check choice">
            <input type="radio" name=group prop:checked=move || checked.get() on:change=move |_| choose.run(()) />
            <span class="grow"><strong dir="auto">{name}</strong><span class="hint">{meaning}</span></span>
        </label>
    }
    .into_any()
}

/// A zone to click, or to drop a file on.
#[component]
pub fn FileField(
    label: &'static str,
    hint: &'static str,
    accept: &'static str,
    value: RwSignal<Option<File>, LocalStorage>,
) -> impl IntoView {
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            value.set(Some(file));
        }
        // Otherwise choosing the same file again, after mending it, would go unnoticed.
        input.set_value("");
    };
    let name = move || value.with(|file| file.as_ref().map(File::name));
    view! {
        <div class="drop">
            {move || if name().is_some() { Icon::Document.view() } else { Icon::Upload.view() }}
            <strong>{move || name().unwrap_or_else(|| label.to_owned())}</strong>
            <span class="hint">{move || if name().is_some() { t!("app-choose-another-file") } else { hint }}</span>
            <input type="file" accept=accept aria-label=label on:change=choose />
        </div>
    }
}
