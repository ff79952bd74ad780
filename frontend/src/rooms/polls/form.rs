//! The form for a new poll.

use std::time::Duration;

use leptos::prelude::*;
use waggle_core::limits;
use waggle_core::polls::{NewPoll, NewPollOption};

use crate::api::{self, Done, Task};
use crate::browser::{self, Draft};
use crate::conversations::HurdleFields;
use crate::language;
use crate::rooms::RoomContext;
use crate::ui::{Check, Form, Notice, Select, Submit, TextField, Tone, time};

const AT_A_TIME: &str = "at";
/// Minutes from now, as the value of a drop-down.
fn deadlines() -> [(&'static str, &'static str); 6] {
    [
        ("", t!("polls-no-deadline")),
        ("5", t!("polls-closes-in-5-minutes")),
        ("60", t!("polls-closes-in-1-hour")),
        ("1440", t!("polls-closes-in-1-day")),
        ("10080", t!("polls-closes-in-1-week")),
        (AT_A_TIME, t!("polls-closes-at-set-time")),
    ]
}

/// A ready set of options: its name, the options, and whether several may be chosen.
type Template = (&'static str, Vec<&'static str>, bool);

fn templates() -> [Template; 5] {
    [
        (t!("polls-yes-no-abstain"), vec![t!("common-yes"), t!("common-no"), t!("polls-abstain")], false),
        (
            t!("polls-consent"),
            vec![
                t!("polls-agree"),
                t!("polls-agree-with-concerns"),
                t!("polls-stand-aside"),
                t!("polls-block"),
            ],
            false,
        ),
        (
            t!("polls-agreement-scale"),
            vec![
                t!("polls-strongly-agree"),
                t!("polls-agree"),
                t!("polls-neutral"),
                t!("polls-disagree"),
                t!("polls-strongly-disagree"),
            ],
            false,
        ),
        (t!("polls-priority"), vec![t!("polls-high"), t!("polls-medium"), t!("polls-low")], false),
        (
            t!("polls-weekday"),
            vec![
                t!("polls-monday"),
                t!("polls-tuesday"),
                t!("polls-wednesday"),
                t!("polls-thursday"),
                t!("polls-friday"),
            ],
            true,
        ),
    ]
}

type Text = RwSignal<String>;

#[derive(Clone, Copy)]
struct Fields {
    question: Text,
    /// Each option's text and description.
    options: [(Text, Text); limits::POLL_OPTIONS],
    allow_multiple: RwSignal<bool>,
    anonymous: RwSignal<bool>,
    hide_results: RwSignal<bool>,
    llms_can_vote: RwSignal<bool>,
    deadline: Text,
    closes_at: Text,
    hurdles: HurdleFields,
    /// The options after `/poll` that had no field.
    left_out: StoredValue<Vec<String>>,
}

impl Fields {
    fn new(room: RoomContext) -> Self {
        let draft = |name: &str| Draft::new(&format!("poll:{}:{name}", room.id));
        let option = |place| (draft(&format!("{place}")).text, draft(&format!("{place}:about")).text);
        let fields = Self {
            question: draft("question").text,
            options: std::array::from_fn(option),
            allow_multiple: draft("multiple").flag(),
            anonymous: draft("anonymous").flag(),
            hide_results: draft("hidden").flag(),
            llms_can_vote: draft("agents").flag(),
            deadline: draft("deadline").text,
            closes_at: draft("time").text,
            hurdles: HurdleFields { quorum: draft("quorum").text, threshold: draft("threshold").text },
            left_out: StoredValue::default(),
        };
        let seed = room.poll_seed.get_value();
        let parts: Vec<_> = seed.split('|').map(str::trim).filter(|part| !part.is_empty()).collect();
        if let [question, options @ ..] = &parts[..] {
            fields.question.set((*question).to_owned());
            fields.set_options(options);
            fields.left_out.set_value(
                options.iter().skip(limits::POLL_OPTIONS).map(|text| t!("common-quoted", text)).collect(),
            );
        }
        fields
    }

    fn set_options(self, texts: &[&str]) {
        for (place, (text, description)) in self.options.into_iter().enumerate() {
            text.set(texts.get(place).copied().unwrap_or_default().to_owned());
            description.set(String::new());
        }
    }

    fn clear(self) {
        self.set_options(&[]);
        [self.question, self.deadline, self.closes_at, self.hurdles.quorum, self.hurdles.threshold]
            .iter()
            .for_each(|field| field.set(String::new()));
        let flags = [self.allow_multiple, self.anonymous, self.hide_results, self.llms_can_vote];
        flags.iter().for_each(|flag| flag.set(false));
    }

    fn poll(self) -> NewPoll {
        let option = |(text, description): (Text, Text)| NewPollOption {
            text: text.get(),
            description: Some(description.get()),
        };
        let closes_at = match self.deadline.get().as_str() {
            AT_A_TIME => time::from_input(&self.closes_at.get()),
            minutes => {
                minutes.parse().ok().map(|minutes: u64| browser::now() + Duration::from_secs(60 * minutes))
            }
        };
        let (quorum, threshold) = self.hurdles.values();
        NewPoll {
            quorum,
            threshold,
            question: self.question.get(),
            options: self
                .options
                .into_iter()
                .map(option)
                .filter(|option| !option.text.trim().is_empty())
                .collect(),
            allow_multiple: Some(self.allow_multiple.get()),
            anonymous: Some(self.anonymous.get()),
            llms_can_vote: Some(self.llms_can_vote.get()),
            hide_results: Some(self.hide_results.get()),
            closes_at,
        }
    }
}

pub fn form(room: RoomContext) -> AnyView {
    let (task, fields) = (Task::new(), Fields::new(room));
    let create = move || {
        task.run(api::post(room.api("/polls")).json(&fields.poll()), move |_: Done| {
            fields.clear();
            room.making_poll.set(false);
            room.at_end.set(true);
        });
    };
    // A count that moves as someone votes gives them away.
    let hide_too = move |&anonymous: &bool, _: Option<&bool>, _| {
        if anonymous {
            fields.hide_results.set(true);
        }
    };
    Effect::watch(move || fields.anonymous.get(), hide_too, false);
    let deadlines: Vec<_> =
        deadlines().iter().map(|&(value, text)| (value.to_owned(), text.to_owned())).collect();
    let time_field = move || view! { <TextField label=t!("polls-closing-time") kind="datetime-local" value=fields.closes_at required=true /> };
    let left_out = Some(fields.left_out.get_value()).filter(|texts| !texts.is_empty()).map(|texts| {
        let sentence =
            t!("polls-limit-options-is-most", limit = limits::POLL_OPTIONS, options = language::list(&texts));
        view! { <Notice tone=Tone::Warning>{sentence}</Notice> }
    });
    view! {
        <Form task on_submit=create>
            {left_out}
            <TextField label=t!("common-question") value=fields.question required=true />
            {options(fields)}
            <div class="field-pair poll-settings">
                <Check label=t!("polls-several-choices") value=fields.allow_multiple />
                <Check label=t!("polls-agents-may-vote") value=fields.llms_can_vote />
                <Check label=t!("common-anonymous") hint=t!("polls-nobody-sees-who-voted") value=fields.anonymous />
                <Check label=t!("polls-hide-results") hint=t!("polls-until-poll-closes") value=fields.hide_results />
            </div>
            {fields.hurdles.view()}
            <Select label=t!("polls-deadline") value=fields.deadline options=deadlines />
            {move || (fields.deadline.get() == AT_A_TIME).then(time_field)}
            <Submit task label=t!("polls-start-poll") />
        </Form>
    }
    .into_any()
}

/// There is always one empty field after the last option, up to the limit.
fn options(fields: Fields) -> AnyView {
    let template = move |(name, options, allow_multiple): Template| {
        let apply = move |_| {
            fields.set_options(&options);
            fields.allow_multiple.set(allow_multiple);
        };
        view! { <button class="chip" type="button" on:click=apply>{name}</button> }
    };
    let last_filled =
        Memo::new(move |_| fields.options.iter().rposition(|(text, _)| !text.read().is_empty()));
    let row = move |(place, (text, description)): (usize, (Text, Text))| {
        view! {
            <div class="poll-option-fields" hidden=move || { place > last_filled.get().map_or(1, |last| last + 1) }>
                {input(t!("polls-option-number", number = place + 1), t!("polls-option-number", number = place + 1), text)}
                {input(t!("polls-description-of-option-number", number = place + 1), t!("polls-details").into(), description)}
            </div>
        }
    };
    view! {
        <fieldset class="field">
            <legend class="label">{t!("polls-options")}</legend>
            <div class="row poll-templates" role="group" aria-label=t!("polls-templates")>{templates().into_iter().map(template).collect_view()}</div>
            {fields.options.into_iter().enumerate().map(row).collect_view()}
        </fieldset>
    }
    .into_any()
}

/// A field whose label is for screen readers.
pub(super) fn input(label: String, placeholder: String, value: Text) -> AnyView {
    view! {
        <input
            class="input" dir="auto" autocomplete="off" aria-label=label placeholder=placeholder
            prop:value=move || value.get() on:input=move |event| value.set(event_target_value(&event))
        />
    }
    .into_any()
}
