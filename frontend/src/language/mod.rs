//! Words in the reader's language. `static/language.js` holds the catalogue, which is built from `locales/`.

use std::cell::RefCell;
use std::collections::HashMap;

pub use format::{
    ago, date, date_and_time, deadline, decimal, fraction, interval, left, list, money, number, percent,
    share, span, to_the_second,
};
use js_sys::{Object, Reflect};
use leptos::prelude::*;
pub use picker::{follow_account, keep_typed, picker, track};
use waggle_core::Phrase;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// A message of the catalogue: a `&'static str` without arguments, and a `String` with them.
macro_rules! t {
    ($key:literal) => {
        $crate::language::plain($key)
    };
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::message($key, &[$((stringify!($name), &value_of!($name $(, $value)?))),+])
    };
}

/// A message as a view. Its arguments are numbers, or views that go where the sentence wants them.
macro_rules! rich {
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::with_views($key, vec![$((stringify!($name), value_of!($name $(, $value)?).into())),+])
    };
}

macro_rules! value_of {
    ($name:ident) => {
        $name
    };
    ($name:ident, $value:expr) => {
        $value
    };
}

// A macro reaches only the modules that are declared after it.
mod format;
mod picker;

/// Stands on both sides of the name of a view, while the sentence is worded.
const SLOT: &str = "\u{e000}";

#[wasm_bindgen(js_namespace = waggleLanguage)]
extern "C" {
    /// The tag of the reader's language.
    pub fn tag() -> String;
    /// The tags of all the languages that have a catalogue.
    pub fn tags() -> Vec<String>;
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(tag: &str) -> String;
    #[wasm_bindgen(js_name = message)]
    fn worded(key: &str, values: &Object) -> String;
}

thread_local! {
    /// Each message without arguments is worded once for each language, and then never freed.
    static PLAIN: RefCell<HashMap<&'static str, &'static str>> = RefCell::default();
}

pub trait Argument {
    fn value(&self) -> JsValue;
}

impl Argument for str {
    fn value(&self) -> JsValue {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> JsValue {
        self.into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> JsValue {
        T::value(self)
    }
}

macro_rules! numbers {
    ($($kind:ty),+) => {$(
        impl Argument for $kind {
            fn value(&self) -> JsValue {
                (*self as f64).into()
            }
        }
    )+};
}

numbers!(i32, i64, u16, u32, u64, usize);

pub fn plain(key: &'static str) -> &'static str {
    PLAIN.with_borrow_mut(|known| *known.entry(key).or_insert_with(|| message(key, &[]).leak()))
}

pub fn message(key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let values = Object::new();
    for (name, argument) in arguments {
        _ = Reflect::set(&values, &(*name).into(), &argument.value());
    }
    worded(key, &values)
}

/// Words one of `waggle_core`'s phrases, which must be in `locales/*/shared`. Those hold only texts and numbers.
pub fn say(phrase: &Phrase) -> String {
    let values = Object::new();
    for (name, argument) in phrase.arguments() {
        let value = match argument {
            waggle_core::Argument::Text(text) => text.value(),
            waggle_core::Argument::Number(number) => number.value(),
            _ => continue,
        };
        _ = Reflect::set(&values, &name.into(), &value);
    }
    worded(phrase.key(), &values)
}

pub enum Part {
    Number(i64),
    View(AnyView),
}

impl From<i64> for Part {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<AnyView> for Part {
    fn from(view: AnyView) -> Self {
        Self::View(view)
    }
}

pub fn with_views(key: &str, parts: Vec<(&str, Part)>) -> AnyView {
    let (values, mut views) = (Object::new(), Vec::new());
    for (name, part) in parts {
        let value = match part {
            Part::Number(number) => number.value(),
            Part::View(view) => {
                views.push((name, Some(view)));
                [SLOT, name, SLOT].concat().value()
            }
        };
        _ = Reflect::set(&values, &name.into(), &value);
    }
    let piece = |(place, piece): (usize, &str)| match place % 2 {
        0 => (!piece.is_empty()).then(|| piece.to_owned().into_any()),
        _ => views.iter_mut().find(|(name, _)| *name == piece)?.1.take(),
    };
    worded(key, &values).split(SLOT).enumerate().filter_map(piece).collect_view().into_any()
}
