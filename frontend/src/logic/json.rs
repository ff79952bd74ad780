//! Turns the server's JSON into types, with far less code for each type than `serde_json`'s own readers need.
//!
//! Those compile a parser into every type, take a struct from an array too, and word each error. This one takes a parsed
//! value, only in the form that the server writes, and has one error with no words.

use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde_json::Value;

/// No text at all reads as `null`.
pub fn read<T: DeserializeOwned>(json: &str) -> Option<T> {
    T::deserialize(Reader::Value(&tree(json)?)).ok()
}

#[inline(never)]
fn tree(json: &str) -> Option<Value> {
    if json.is_empty() { Some(Value::Null) } else { serde_json::from_str(json).ok() }
}

#[derive(Debug)]
struct Unreadable;

impl fmt::Display for Unreadable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("unreadable")
    }
}

impl de::StdError for Unreadable {}

impl de::Error for Unreadable {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Read<T> = Result<T, Unreadable>;

/// One type for both, so that a type that serves as both is compiled once.
#[derive(Clone, Copy)]
enum Reader<'a> {
    Value(&'a Value),
    Key(&'a str),
}

impl<'a> Reader<'a> {
    fn value(self) -> Read<&'a Value> {
        if let Self::Value(value) = self { Ok(value) } else { Err(Unreadable) }
    }

    fn text(self) -> Read<&'a str> {
        match self {
            Self::Value(value) => value.as_str().ok_or(Unreadable),
            Self::Key(key) => Ok(key),
        }
    }

    fn integer(self) -> Read<i64> {
        match self {
            Self::Value(value) => value.as_i64().ok_or(Unreadable),
            Self::Key(key) => key.parse().map_err(|_| Unreadable),
        }
    }

    fn items(self) -> Read<Items<'a>> {
        Ok(Items(self.value()?.as_array().ok_or(Unreadable)?.iter()))
    }

    fn fields(self) -> Read<Fields<'a>> {
        Ok(Fields { rest: self.value()?.as_object().ok_or(Unreadable)?.iter(), current: &Value::Null })
    }

    /// An enum is a word, an object with its `type` among its fields, or an object with one field.
    fn variant(self) -> Read<Variant<'a>> {
        let Self::Value(whole @ Value::Object(fields)) = self else {
            return Ok(Variant(self.text()?, &Value::Null));
        };
        match fields.get("type") {
            Some(Value::String(name)) => Ok(Variant(name, whole)),
            _ => fields.iter().next().map(|(name, content)| Variant(name, content)).ok_or(Unreadable),
        }
    }
}

/// Methods that differ only in their names, and in arguments that do not matter.
macro_rules! methods {
    ($($name:ident$(($($unused:ty),*))?),* => |$reader:ident, $visitor:ident| $body:expr) => {$(
        fn $name<V: Visitor<'a>>(self, $($(_: $unused,)*)? $visitor: V) -> Read<V::Value> {
            let $reader = self;
            $body
        }
    )*};
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self {
            Self::Value(Value::Null) => visitor.visit_unit(),
            Self::Value(&Value::Bool(flag)) => visitor.visit_bool(flag),
            Self::Value(Value::Number(number)) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => self.deserialize_f64(visitor),
            },
            Self::Value(Value::Array(_)) => self.deserialize_seq(visitor),
            Self::Value(Value::Object(_)) => self.deserialize_map(visitor),
            Self::Value(Value::String(_)) | Self::Key(_) => self.deserialize_str(visitor),
        }
    }

    methods!(deserialize_bool => |it, visitor| visitor.visit_bool(it.value()?.as_bool().ok_or(Unreadable)?));
    methods!(deserialize_i8, deserialize_i16, deserialize_i32, deserialize_i64, deserialize_u8, deserialize_u16,
        deserialize_u32 => |it, visitor| visitor.visit_i64(it.integer()?));
    methods!(deserialize_u64 => |it, visitor| match it.value().ok().and_then(Value::as_u64) {
        Some(whole) => visitor.visit_u64(whole),
        None => visitor.visit_i64(it.integer()?),
    });
    methods!(deserialize_f32, deserialize_f64 => |it, visitor| visitor.visit_f64(it.value()?.as_f64().ok_or(Unreadable)?));
    methods!(deserialize_char, deserialize_str, deserialize_string, deserialize_identifier
        => |it, visitor| visitor.visit_borrowed_str(it.text()?));
    methods!(deserialize_seq, deserialize_bytes, deserialize_byte_buf, deserialize_tuple(usize),
        deserialize_tuple_struct(&'static str, usize) => |it, visitor| visitor.visit_seq(it.items()?));
    methods!(deserialize_map, deserialize_struct(&'static str, &'static [&'static str])
        => |it, visitor| visitor.visit_map(it.fields()?));
    methods!(deserialize_ignored_any, deserialize_unit, deserialize_unit_struct(&'static str)
        => |_it, visitor| visitor.visit_unit());
    methods!(deserialize_newtype_struct(&'static str) => |it, visitor| visitor.visit_newtype_struct(it));
    methods!(deserialize_enum(&'static str, &'static [&'static str]) => |it, visitor| visitor.visit_enum(it.variant()?));
    methods!(deserialize_option => |it, visitor| match it {
        Self::Value(Value::Null) => visitor.visit_none(),
        _ => visitor.visit_some(it),
    });
}

struct Items<'a>(std::slice::Iter<'a, Value>);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(Reader::Value(item))).transpose()
    }
}

struct Fields<'a> {
    rest: serde_json::map::Iter<'a>,
    current: &'a Value,
}

impl<'a> Fields<'a> {
    #[inline(never)]
    fn advance(&mut self) -> Option<&'a str> {
        let (key, value) = self.rest.next()?;
        self.current = value;
        Some(key)
    }
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Unreadable;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.advance().map(|key| seed.deserialize(Reader::Key(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(Reader::Value(self.current))
    }
}

/// Its name, and its content.
struct Variant<'a>(&'a str, &'a Value);

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Unreadable;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Self)> {
        Ok((seed.deserialize(Reader::Key(self.0))?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Variant<'a> {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(Reader::Value(self.1))
    }

    methods!(tuple_variant(usize) => |it, visitor| Reader::Value(it.1).deserialize_seq(visitor));
    methods!(struct_variant(&'static [&'static str]) => |it, visitor| Reader::Value(it.1).deserialize_map(visitor));
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;
    use serde::{Deserialize, Serialize};
    use waggle_core::money::Money;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Shape {
        Plain,
        One(i32),
        Two(u8, bool),
        Named { size: u64 },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Sample {
        text: Option<String>,
        by_number: BTreeMap<u32, f32>,
        cost: Money,
        shapes: Vec<Shape>,
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn what_serde_json_writes_is_read_back(text: Option<String>, key: u32, small: i32, size: u64) {
            let shapes = vec![Shape::Plain, Shape::One(small), Shape::Two(7, true), Shape::Named { size }];
            let sample = Sample { text, by_number: [(key, 0.25)].into(), cost: Money(key.into()), shapes };
            prop_assert_eq!(read(&serde_json::to_string(&sample).unwrap()), Some(sample));
        }
    }

    #[test]
    fn an_event_is_known_by_its_type_whatever_else_it_holds() {
        assert_eq!(read(r#"{"seq": 1, "size": 3, "type": "Named"}"#), Some(Shape::Named { size: 3 }));
        assert_eq!(read(r#"{"seq": 2, "type": "Plain"}"#), Some(Shape::Plain));
    }

    #[test]
    fn what_does_not_fit_is_not_read() {
        for json in [
            "",
            "{",
            r#"{"type": "Other"}"#,
            r#"{"type": "Named"}"#,
            r#"{"One": "1"}"#,
            r#"{"Two": [256, true]}"#,
        ] {
            assert_eq!(read::<Shape>(json), None, "{json}");
        }
    }
}
