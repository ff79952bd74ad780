//! Refuses a field that the server does not know, so that no caller believes in a guard that is not there.
//!
//! Input is held to the schema that describes it to callers. Serde's `deny_unknown_fields` would have to be remembered
//! on each type, overlooks flattened ones, and would make clients strict too, since they share the types.

use std::{
    any::TypeId,
    collections::HashMap,
    sync::{Arc, LazyLock, PoisonError, RwLock},
};

use serde_json::{Value, json};
use utoipa::ToSchema;
use waggle_core::{Refusal, limits, phrase, text};

/// A JSON schema, with those that it refers to under `components`.
pub struct Schema(pub Value);

impl Schema {
    pub fn of<T: ToSchema + 'static>() -> Arc<Self> {
        static MADE: LazyLock<RwLock<HashMap<TypeId, Arc<Schema>>>> = LazyLock::new(RwLock::default);
        if let Some(made) = MADE.read().unwrap_or_else(PoisonError::into_inner).get(&TypeId::of::<T>()) {
            return made.clone();
        }
        let (mut root, mut referred) = (json!(T::schema()), Vec::new());
        T::schemas(&mut referred);
        root["components"] = json!({ "schemas": referred.into_iter().collect::<HashMap<_, _>>() });
        let made = Arc::new(Self(root));
        MADE.write().unwrap_or_else(PoisonError::into_inner).insert(TypeId::of::<T>(), made.clone());
        made
    }

    pub fn no_fields() -> Self {
        Self(json!({ "properties": {} }))
    }

    /// It looks at names alone. Whether a value has the right type is for serde to say.
    pub fn check(&self, input: &Value) -> Result<(), Refusal> {
        self.walk(&[&self.0], input, "")
    }

    fn walk<'s>(&'s self, schemas: &[&'s Value], input: &Value, path: &str) -> Result<(), Refusal> {
        let mut parts = Vec::new();
        schemas.iter().for_each(|schema| self.gather(schema, input, &mut parts));
        let under = |keyword: &str| parts.iter().filter_map(|&part| part.get(keyword)).collect::<Vec<_>>();
        if let Value::Array(items) = input {
            let inner = under("items");
            let mut nested = items.iter().enumerate().filter(|(_, item)| is_nested(item));
            return nested.try_for_each(|(place, item)| self.walk(&inner, item, &format!("{path}[{place}]")));
        }
        let (named, mut others) = (under("properties"), under("additionalProperties"));
        others.retain(|schema| **schema != false);
        for (name, value) in input.as_object().into_iter().flatten() {
            let path = || if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
            let mut inner: Vec<_> = named.iter().filter_map(|fields| fields.get(name)).collect();
            if inner.is_empty() && others.is_empty() && !named.is_empty() {
                let known = named.iter().filter_map(|fields| fields.as_object()).flatten();
                return Err(unknown(&path(), known.map(|(name, _)| name)));
            }
            if is_nested(value) {
                inner.extend(&others);
                self.walk(&inner, value, &path())?;
            }
        }
        Ok(())
    }

    /// Adds `schema`, and all that it is made of. Of a tagged enum, that is the variant which `input` names.
    fn gather<'s>(&'s self, schema: &'s Value, input: &Value, parts: &mut Vec<&'s Value>) {
        parts.push(schema);
        let referred = schema["$ref"].as_str().and_then(|name| self.0.pointer(name.strip_prefix('#')?));
        let listed = |keyword: &str| schema[keyword].as_array().into_iter().flatten();
        let variants = listed("oneOf").chain(listed("anyOf")).filter(|variant| has_tag_of(variant, input));
        for part in referred.into_iter().chain(listed("allOf")).chain(variants) {
            self.gather(part, input, parts);
        }
    }
}

fn is_nested(value: &Value) -> bool {
    value.is_object() || value.is_array()
}

/// A tag is a field with one possible value.
fn has_tag_of(variant: &Value, input: &Value) -> bool {
    let fits = |(name, field): (&String, &Value)| match field["enum"].as_array().map(Vec::as_slice) {
        Some([tag]) => input.get(name) == Some(tag),
        _ => true,
    };
    variant["properties"].as_object().into_iter().flatten().all(fits)
        && variant["allOf"].as_array().into_iter().flatten().all(|part| has_tag_of(part, input))
}

/// The refusal of `field`, which lists those that could stand in its place.
pub fn unknown<'k>(field: &str, known: impl IntoIterator<Item = &'k String>) -> Refusal {
    let field = text::shortened(field, limits::NAME);
    let known: Vec<_> = known.into_iter().map(|name| format!("`{name}`")).collect();
    let sentence = match known.is_empty() {
        true => phrase!("field-unknown-none-taken", field = field),
        false => phrase!("field-unknown", field = field, known = known.join(", ")),
    };
    Refusal::invalid(&field, sentence)
}
