//! Turns the Fluent files of `locales/` into the JSON that `frontend/static/language.js` evaluates.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde_json::{Map, Value, json};

use crate::assets::Assets;

/// Each message's pattern, and whether a guest needs it.
type Messages = BTreeMap<String, (Value, bool)>;

/// Adds two catalogues for each language, the whole and a guest's, and returns `script` with the list of them.
pub fn add(locales: &Path, script: &str, assets: &mut Assets) -> Result<String> {
    let english = read(&locales.join("en"))?;
    let mut tags = names_in(locales)?;
    tags.retain(|tag| locales.join(tag).join("app").is_dir());
    tags.sort_by_key(|tag| tag != "en");
    let mut languages = Vec::new();
    for tag in tags {
        let own = read(&locales.join(&tag))?;
        let mut address = |build: &str| -> Result<String> {
            let (mut translated, mut filled) = (Map::new(), Map::new());
            for (key, (pattern, _)) in english.iter().filter(|(_, (_, guest))| *guest || build == "app") {
                match own.get(key) {
                    Some((pattern, _)) => translated.insert(key.clone(), pattern.clone()),
                    None => filled.insert(key.clone(), pattern.clone()),
                };
            }
            let name = format!("words-{tag}-{build}.json");
            assets
                .add_hashed(&name, json!({ "own": translated, "english": filled }).to_string().as_bytes())?;
            Ok(assets.link(&["{{", &name, "}}"].concat()))
        };
        let words = |key: &str| own.get(key).or(english.get(key)).map(|(pattern, _)| pattern);
        languages.push(json!({
            "tag": tag,
            "name": own.get("language-name").map_or(json!(tag), |(name, _)| name.clone()),
            "direction": words("language-direction"),
            "opening": words("start-opening"),
            "failed": words("start-failed"),
            "app": address("app")?,
            "guest": address("guest")?,
        }));
    }
    Ok(script.replace("\"{{languages}}\"", &json!(json!(languages).to_string()).to_string()))
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    let name = |entry: std::io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into_owned());
    let mut names = fs::read_dir(folder).into_iter().flatten().map(name).collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn read(language: &Path) -> Result<Messages> {
    let mut messages = Messages::new();
    for part in ["app", "shared"] {
        for name in names_in(&language.join(part))?.into_iter().filter(|name| name.ends_with(".ftl")) {
            let (path, guest) =
                (language.join(part).join(&name), part == "shared" || name.starts_with("guest"));
            let file = compile(&fs::read_to_string(&path)?).with_context(|| path.display().to_string())?;
            messages.extend(file.into_iter().map(|(key, pattern)| (key, (pattern, guest))));
        }
    }
    Ok(messages)
}

fn compile(source: &str) -> Result<Vec<(String, Value)>> {
    let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
        let faults = errors.iter().map(|error| {
            let line = source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
            format!("line {line}: {error}")
        });
        anyhow!(faults.collect::<Vec<_>>().join("; "))
    })?;
    let message = |entry| {
        let Entry::Message(message) = entry else { return None };
        let key = message.id.name;
        Some(pattern(&message.value?).context(key.to_owned()).map(|pattern| (key.to_owned(), pattern)))
    };
    resource.body.into_iter().filter_map(message).collect()
}

fn pattern(Pattern { elements }: &Pattern<&str>) -> Result<Value> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(json!(value)),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    let parts = elements.iter().map(part).collect::<Result<Vec<_>>>()?;
    Ok(parts.iter().map(Value::as_str).collect::<Option<String>>().map_or(json!(parts), Value::String))
}

fn placeable(expression: &Expression<&str>) -> Result<Value> {
    Ok(match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            json!(fluent_syntax::unicode::unescape_unicode_to_string(value))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => json!({ "variable": id.name }),
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let (mut patterns, mut otherwise) = (Map::new(), "");
            for variant in variants {
                let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                    variant.key;
                patterns.insert(name.to_owned(), pattern(&variant.value)?);
                if variant.default {
                    otherwise = name;
                }
            }
            json!({ "variable": id.name, "variants": patterns, "otherwise": otherwise })
        }
        _ => bail!("the web app's messages may hold only text, variables, and selects on a variable"),
    })
}
