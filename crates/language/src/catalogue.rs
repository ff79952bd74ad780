//! The embedded Fluent files. A language's are parsed when it is first spoken.

use std::{
    convert::Infallible,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use intl_memoizer::{Memoizable, concurrent::IntlLangMemoizer};
use unic_langid::{CharacterDirection, LanguageIdentifier};
use waggle_core::{Phrase, phrase};

const FILES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

pub struct Catalogue {
    pub tag: &'static str,
    id: LanguageIdentifier,
    files: &'static [&'static str],
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// English comes first.
pub fn all() -> &'static [Catalogue] {
    static ALL: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
        let catalogue = |&(tag, files): &(&'static str, _)| Catalogue {
            tag,
            id: tag.parse().unwrap_or_default(),
            files,
            bundle: OnceLock::new(),
        };
        let mut all: Vec<_> = FILES.iter().map(catalogue).collect();
        all.sort_by_key(|catalogue| catalogue.tag != "en");
        all
    });
    &ALL
}

pub fn english() -> &'static Catalogue {
    &all()[0]
}

impl Catalogue {
    pub fn is_right_to_left(&self) -> bool {
        self.id.character_direction() == CharacterDirection::RTL
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    pub fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle().get_message(key)?.value()?;
        Some(self.bundle().format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.id.clone()]);
            // Invisible marks keep a name or a number from reordering the words around it. Elsewhere they are litter.
            bundle.set_use_isolating(self.is_right_to_left());
            bundle.set_formatter(Some(with_grouped_digits));
            for file in self.files {
                // A broken message costs that message alone.
                let resource = FluentResource::try_new((*file).to_owned()).unwrap_or_else(|(rest, _)| rest);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}

/// How a language sets thousands apart.
struct Grouping {
    mark: String,
    fewest_digits: usize,
}

impl Memoizable for Grouping {
    type Args = ();
    type Error = Infallible;

    fn construct(id: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        let own = all().iter().find(|catalogue| catalogue.id == id);
        let setting = |phrase: Phrase| {
            own.into_iter()
                .chain([english()])
                .find_map(|catalogue| catalogue.format(phrase.key(), None))
                .unwrap_or_default()
        };
        let fewest_digits = setting(phrase!("format-grouped-from-digits")).parse().unwrap_or_default();
        Ok(Self { mark: setting(phrase!("format-thousands-mark")), fewest_digits })
    }
}

fn with_grouped_digits(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let mut digits = (number.value as i64).to_string();
    let sign = usize::from(digits.starts_with('-'));
    let group = |grouping: &Grouping| {
        if digits.len() - sign >= grouping.fewest_digits {
            for place in (sign + 1..digits.len().saturating_sub(2)).rev().step_by(3) {
                digits.insert_str(place, &grouping.mark);
            }
        }
        digits
    };
    memoizer.with_try_get::<Grouping, _, _>((), group).ok()
}
