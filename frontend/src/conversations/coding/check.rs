//! Checking one response after another, by keyboard.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::Page;
use waggle_core::analysis::ThemeId;
use waggle_core::coding::{Check, Code, Draw, Purpose, ResponseCodes, Stance};
use waggle_core::responses::Response;

use super::questions::stance_name;
use crate::api::{self, ApiError, Done, Task};
use crate::conversations::ConversationContext;
use crate::conversations::response_text::ResponseText;
use crate::ui::{Empty, Failure, Icon, Loading, Notice, Tone, toast};
use crate::{browser, route};

/// For the codes in their order. Any others are reached with Tab.
const KEYS: &str = "1234567890abcdefghijklmnopqrstuvwxyz";
const STANCE_KEYS: [&str; 4] = ["+", "-", "=", "?"];

#[derive(Clone, Copy)]
struct Bench {
    context: ConversationContext,
    blind: bool,
    /// What is on screen, with the person's changes.
    shown: RwSignal<Option<Draw>>,
    /// What they saved, the latest last.
    done: RwSignal<Vec<Draw>>,
    codes: Memo<Vec<Code>>,
    task: Task,
}

impl Bench {
    fn draw(self) {
        let request = api::get(self.context.api("/next-to-check"))
            .query("purpose", if self.blind { "second" } else { "" });
        self.shown.set(None);
        self.task.run(request.patient(), move |draw| self.shown.set(Some(draw)));
    }

    /// One that was picked from a list.
    fn open(self, id: String) {
        let path = format!("/api/responses/{}", browser::encode(&id));
        spawn_local(async move {
            let read = async {
                let response: Response = api::get(path.clone()).send().await?;
                let ResponseCodes { code_ids, stance, .. } = api::get(format!("{path}/codes")).send().await?;
                Ok::<_, ApiError>(Draw {
                    response: Some(response),
                    code_ids,
                    statement: None,
                    stance,
                    purpose: Purpose::Teach,
                    checked: 0,
                    total: 0,
                })
            };
            match read.await {
                Ok(draw) => _ = self.shown.try_set(Some(draw)),
                Err(error) => self.task.fail(error),
            }
        });
    }

    fn change(self, change: impl FnOnce(&mut Draw)) {
        if !self.task.busy() {
            self.shown.update(|shown| _ = shown.as_mut().map(change));
        }
    }

    fn toggle(self, id: ThemeId) {
        self.change(|draw| match draw.code_ids.iter().position(|&code| code == id) {
            Some(at) => _ = draw.code_ids.remove(at),
            None => draw.code_ids.push(id),
        });
    }

    fn save(self) {
        let Some(draw) = self.shown.get().filter(|_| !self.task.busy()) else { return };
        let Some(response) = &draw.response else { return };
        // A code that someone has just merged or deleted leaves the screen, and the person should see that before they save.
        if !draw.code_ids.iter().all(|&id| self.codes.read().iter().any(|code| code.id == id)) {
            self.change(|draw| {
                draw.code_ids.retain(|&id| self.codes.read().iter().any(|code| code.id == id))
            });
            return toast::say(t!("coding-codes-changed"));
        }
        let code_ids = draw.code_ids.clone();
        let check = Check { code_ids, stance: draw.stance, second: self.blind.then_some(true) };
        self.task.attempt(
            api::put(format!("/api/responses/{}/codes", response.id)).json(&check),
            move |saved: Result<Done, ApiError>| match saved {
                Err(error) if error.status != 404 => self.task.fail(error),
                _ if draw.total == 0 => _ = window().history().map(|history| history.back()),
                _ => {
                    self.done.write().push(draw);
                    self.draw();
                }
            },
        );
    }

    fn back(self) {
        if !self.task.busy()
            && let Some(last) = self.done.try_update(Vec::pop).flatten()
        {
            self.shown.set(Some(last));
        }
    }

    fn press(self, event: &KeyboardEvent) {
        let (key, on_control) = (
            event.key().to_lowercase(),
            ["BUTTON", "A"].contains(&event_target::<web_sys::Element>(event).tag_name().as_str()),
        );
        let code =
            KEYS.find(&key).filter(|_| key.len() == 1).and_then(|nth| Some(self.codes.read().get(nth)?.id));
        let stance = STANCE_KEYS.iter().position(|&own| own == key).map(|nth| Stance::ALL[nth]);
        match (key.as_str(), code, stance) {
            ("enter", ..) if !on_control => self.save(),
            ("backspace", ..) => self.back(),
            (_, Some(code), _) => self.toggle(code),
            (_, _, Some(stance)) => self.change(|draw| {
                draw.stance = Some(stance).filter(|_| draw.statement.is_some() || draw.stance.is_some())
            }),
            _ => return,
        }
        event.prevent_default();
    }
}

pub fn check() -> AnyView {
    let (context, shown) = (ConversationContext::current(), RwSignal::new(None::<Draw>));
    let all = super::follow::<Page<Code>>(context, "/codes");
    let response = Memo::new(move |_| shown.read().as_ref().map(|draw| draw.response.clone()));
    let codes = Memo::new(move |_| {
        let question = response.get().flatten().and_then(|response| response.question);
        all.items().into_iter().filter(|code| code.question.is_none() || code.question == question).collect()
    });
    let blind = route::query("purpose").is_some();
    let bench = Bench { context, blind, shown, done: RwSignal::default(), codes, task: Task::new() };
    route::query("response").map_or_else(|| bench.draw(), |id| bench.open(id));
    browser::on_window(ev::keydown, move |event| {
        if browser::is_shortcut(&event) && !event.repeat() && all.with(|_| ()).is_some() {
            untrack(|| bench.press(&event));
        }
    });
    let content = move || {
        match (response.get(), bench.task.error().filter(|_| response.read().is_none())) {
        (Some(Some(response)), _) => untrack(|| card(bench, &response)),
        (Some(None), _) => view! { <Empty icon=Icon::Check title=t!("coding-nothing-left") text=if blind { t!("coding-nothing-left-blind") } else { t!("coding-nothing-left-explained") } /> }.into_any(),
        (None, Some(error)) => view! { <Failure error retry=move || bench.draw() /> }.into_any(),
        (None, None) => view! { <Loading /> }.into_any(),
    }
    };
    let progress =
        Memo::new(move |before: Option<&String>| match shown.read().as_ref().filter(|draw| draw.total > 0) {
            Some(draw) => t!("coding-progress", checked = draw.checked, total = draw.total),
            None => before.cloned().unwrap_or_default(),
        });
    view! {
        <div class="stack checking">
            <div class="row spread">
                <h2>{if blind { t!("coding-check-blind") } else { t!("coding-check-responses") }}</h2>
                <span class="hint number grow" role="status">{progress}</span>
                <a class="button small" href=context.href("codebook")>{Icon::Book.view()} {t!("coding-codebook")}</a>
            </div>
            {all.show_once(move || content.into_any())}
        </div>
    }
    .into_any()
}

fn card(bench: Bench, response: &Response) -> AnyView {
    let has = move |id| bench.shown.read().as_ref().is_some_and(|draw| draw.code_ids.contains(&id));
    let option = move |(nth, (id, name, description, under)): (
        usize,
        (ThemeId, String, Option<String>, bool),
    )| {
        let key = KEYS.get(nth..=nth);
        view! {
            <label class="check code" class:under=under title=description>
                <input type="checkbox" data-repeats="" aria-keyshortcuts=key prop:checked=move || has(id) on:change=move |_| bench.toggle(id) />
                <bdi class="grow">{name}</bdi> {key.map(|key| view! { <kbd aria-hidden="true">{key.to_uppercase()}</kbd> })}
            </label>
        }
    };
    // Counts change with every check, and must not rebuild what has the focus.
    let options = Memo::new(move |_| {
        Vec::from_iter(
            bench
                .codes
                .get()
                .into_iter()
                .map(|code| (code.id, code.name, code.description, code.parent_id.is_some())),
        )
    });
    let stance = move |(&stance, key): (&Stance, &'static str)| {
        let chosen = move || bench.shown.read().as_ref().is_some_and(|draw| draw.stance == Some(stance));
        view! {
            <label class="check code">
                <input type="radio" name="stance" aria-keyshortcuts=key prop:checked=chosen on:change=move |_| bench.change(|draw| draw.stance = Some(stance)) />
                <span class="grow">{stance_name(stance)}</span> <kbd aria-hidden="true">{key}</kbd>
            </label>
        }
    };
    let sided = bench.shown.get().filter(|draw| draw.statement.is_some() || draw.stance.is_some());
    let stances = sided.map(|draw| {
        let legend = draw.statement.unwrap_or_else(|| t!("coding-stance").to_owned());
        view! { <fieldset><legend class="label" dir="auto">{legend}</legend><div class="code-options">{Stance::ALL.iter().zip(STANCE_KEYS).map(stance).collect_view()}</div></fieldset> }
    });
    let idle = stances.is_none();
    view! {
        <section class="card stack tight checked-text" tabindex="0" aria-live="polite" aria-label=t!("coding-the-response")>
            {response.question.clone().map(|question| view! { <p class="hint" dir="auto">{question}</p> })}
            {ResponseText::of(response).view(bench.context, None)}
        </section>
        {move || match options.read().is_empty() {
            true => idle.then(|| view! { <Notice>{t!("coding-no-codes-yet")}</Notice> }).into_any(),
            false => view! {
                <fieldset>
                    <legend class="label">{if bench.blind { t!("coding-tick-every-code") } else { t!("coding-correct-the-suggestion") }}</legend>
                    <div class="code-options">{options.get().into_iter().enumerate().map(option).collect_view()}</div>
                </fieldset>
            }
            .into_any(),
        }}
        {stances}
        {move || bench.task.error().map(|error| view! { <Notice tone=Tone::Bad>{error.message}</Notice> })}
        <div class="row end check-actions">
            <button class="button" disabled=move || bench.done.read().is_empty() on:click=move |_| bench.back()>{t!("coding-previous")} <kbd aria-hidden="true">"⌫"</kbd></button>
            <button class="button primary" aria-busy=move || bench.task.busy().to_string() on:click=move |_| bench.save()>{t!("coding-save-and-next")} <kbd aria-hidden="true">"↵"</kbd></button>
        </div>
    }
    .into_any()
}
