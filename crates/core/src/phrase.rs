//! Something to say, before it has a language: the key of a message under `locales/`, and its arguments.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::Timestamp;

/// A [`Phrase`]. The key and the names are literal, so that a test can hold each call to the catalogues.
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new($key)$(.with(stringify!($name), $crate::ToArgument::to_argument(&$value)))*
    };
}

/// Phrases are stored, so a key that was ever stored keeps its message and its arguments.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    key: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Argument {
    /// Shown as it is, or a word that the message selects on.
    Text(String),
    /// Shown as the language writes numbers. It selects a plural.
    Number(i64),
    /// Shown as its day in UTC.
    Date(Timestamp),
    /// Another whole message, such as a cause.
    Phrase(Phrase),
    /// Shown as "a, b and c".
    List(Vec<Argument>),
}

impl Phrase {
    /// For [`phrase!`] alone.
    #[doc(hidden)]
    pub const fn new(key: &'static str) -> Self {
        Self { key: Cow::Borrowed(key), arguments: Vec::new() }
    }

    /// For [`phrase!`] alone.
    #[doc(hidden)]
    pub fn with(mut self, name: &'static str, value: Argument) -> Self {
        self.arguments.push((Cow::Borrowed(name), value));
        self
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn arguments(&self) -> impl Iterator<Item = (&str, &Argument)> {
        self.arguments.iter().map(|(name, value)| (name.as_ref(), value))
    }

    /// Words that have no translation: a person's own, or another program's.
    pub fn verbatim(text: &str) -> Self {
        phrase!("verbatim", text = text)
    }

    /// For a column that holds nobody's own text.
    pub fn to_stored(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Such a column may also hold an English sentence, which reads as it was written.
    pub fn from_stored(stored: &str) -> Self {
        serde_json::from_str(stored).unwrap_or_else(|_| Self::verbatim(stored))
    }
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

impl ToArgument for str {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.to_owned())
    }
}

impl ToArgument for String {
    fn to_argument(&self) -> Argument {
        self.as_str().to_argument()
    }
}

impl ToArgument for Timestamp {
    fn to_argument(&self) -> Argument {
        Argument::Date(*self)
    }
}

impl ToArgument for Phrase {
    fn to_argument(&self) -> Argument {
        Argument::Phrase(self.clone())
    }
}

impl<T: ToArgument> ToArgument for Vec<T> {
    fn to_argument(&self) -> Argument {
        Argument::List(self.iter().map(T::to_argument).collect())
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl ToArgument for $number {
            fn to_argument(&self) -> Argument {
                #[allow(clippy::unnecessary_fallible_conversions, clippy::useless_conversion)]
                Argument::Number(i64::try_from(*self).unwrap_or(i64::MAX))
            }
        }
    )+};
}

numbers!(i32, i64, u16, u32, u64, usize);
