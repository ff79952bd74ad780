//! Tells which languages a set of texts is in, with whatlang.
//!
//! Alone, it takes a quarter of banking77's 3,080 short English questions for another language. So its guess must be
//! borne out by the text's own words, which leaves none of those, and texts that are too short to tell are read together.

use rayon::prelude::*;
use whatlang::{Detector, Info, Lang, Script};

use super::{
    language::Language,
    words::{Word, words},
};

/// More texts than this, or more bytes of each, say no more about the language.
const SAMPLE: usize = 1_000;
const BYTES_READ: usize = 400;

/// No other language uses these, so a text that has its share of them needs no detector.
const ENGLISH_ONLY: &str =
    "the and should with that this they their would there from which you people need what how";

/// Common characters that differ between the two ways of writing Chinese.
const TRADITIONAL: &str =
    "這個們來說為時會對學國過還沒麼車應該與問題開關發經動實現電業務長點機從無體讓覺價費錢醫園區場";
const SIMPLIFIED: &str =
    "这个们来说为时会对学国过还没么车应该与问题开关发经动实现电业务长点机从无体让觉价费钱医园区场";

/// The BCP 47 tag of the language that most of the texts are in, such as `de` or `zh-Hant`. `None` if they do not tell.
pub fn main_language(texts: &[&str]) -> Option<&'static str> {
    let &(main, _) = Languages::of(texts).counts.first()?;
    let count = |set: &str| sample(texts).flat_map(str::chars).filter(|&letter| set.contains(letter)).count();
    Some(match main.0 {
        Lang::Cmn if count(SIMPLIFIED) > count(TRADITIONAL) => "zh-Hans",
        Lang::Cmn => "zh-Hant",
        _ => main.code(),
    })
}

/// Whether nothing speaks against one text being English. It takes less than [`Languages`] asks for.
pub fn may_be_english(text: &str) -> bool {
    !matches!(read(opening(text)), Reading::Other { .. })
}

/// The languages of a set of texts.
#[derive(Clone, Debug)]
pub struct Languages {
    /// How many of the texts that were read are in each, the commonest first.
    counts: Vec<(Language, usize)>,
    read: usize,
}

impl Languages {
    pub fn of(texts: &[&str]) -> Self {
        let sample: Vec<_> = sample(texts).collect();
        let (mut groups, mut unclear) = (Vec::<(Lang, Vec<&str>)>::new(), Vec::new());
        for (reading, text) in sample.par_iter().map(|&text| (read(text), text)).collect::<Vec<_>>() {
            match reading.sure().map(|lang| (lang, groups.iter().position(|group| group.0 == lang))) {
                Some((_, Some(at))) => groups[at].1.push(text),
                Some((lang, None)) => groups.push((lang, vec![text])),
                None => unclear.push(text),
            }
        }
        groups.extend(read(&unclear.join("\n")).sure().map(|lang| (lang, unclear)));
        groups.sort_by_key(|(lang, texts)| (usize::MAX - texts.len(), *lang != Lang::Eng));
        let mut languages = Self { counts: Vec::new(), read: sample.len() };
        groups.into_iter().for_each(|(lang, texts)| languages.add(lang, &texts));
        languages.counts.sort_by_key(|&(language, count)| (usize::MAX - count, !language.is_english()));
        languages
    }

    /// Single texts are mistaken for a related language's, so a group that is not clear as a whole joins a larger one.
    fn add(&mut self, mut lang: Lang, texts: &[&str]) {
        if lang != Lang::Eng {
            let whole = texts.join("\n");
            let larger = self.counts.iter().map(|(language, _)| language.0).filter(|&lang| lang != Lang::Eng);
            lang = match guess(&Detector::new(), &whole) {
                Some(info) if info.is_reliable() => info.lang(),
                Some(info) => {
                    larger.into_iter().find(|lang| info.script().langs().contains(lang)).unwrap_or(lang)
                }
                None => lang,
            };
        }
        match self.counts.iter_mut().find(|(language, _)| language.0 == lang) {
            Some((_, count)) => *count += texts.len(),
            None => self.counts.push((Language(lang), texts.len())),
        }
    }

    /// English, if the texts do not tell.
    pub fn main(&self) -> Language {
        self.counts.first().map_or(Language::ENGLISH, |&(language, _)| language)
    }

    /// The commonest language after English, and the share of the texts that are clearly not English.
    pub fn beside_english(&self) -> Option<(Language, f32)> {
        let others = self.counts.iter().filter(|(language, _)| !language.is_english());
        let count: usize = others.clone().map(|(_, count)| count).sum();
        others.map(|&(language, _)| (language, count as f32 / self.read as f32)).next()
    }

    pub(crate) fn of_each(&self, texts: &[&str]) -> Vec<Language> {
        texts.par_iter().map(|text| self.of_text(text)).collect()
    }

    /// Which of these languages a text is in. In doubt, the commonest that has its script.
    pub fn of_text(&self, text: &str) -> Language {
        let text = opening(text);
        if self.counts.len() < 2 {
            return self.main();
        } else if is_plainly_english(&words(text)) {
            return Language::ENGLISH;
        }
        let known: Vec<_> = self.counts.iter().map(|(language, _)| language.0).collect();
        let found =
            guess(&Detector::with_allowlist(known.clone()), text).and_then(|info| match info.confidence() {
                0.3.. => Some(info.lang()),
                _ => known.into_iter().find(|lang| info.script().langs().contains(lang)),
            });
        found.map_or(self.main(), Language)
    }
}

fn sample<'a>(texts: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let spread = texts.iter().step_by(texts.len().div_ceil(SAMPLE).max(1));
    spread.copied().map(opening)
}

fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(BYTES_READ)]
}

enum Reading {
    English,
    /// When `sure`, it is not English, though it may be in a neighbour of `lang`.
    Other {
        lang: Lang,
        sure: bool,
    },
    Unclear,
}

impl Reading {
    fn sure(&self) -> Option<Lang> {
        match *self {
            Self::English => Some(Lang::Eng),
            Self::Other { lang, sure } => sure.then_some(lang),
            Self::Unclear => None,
        }
    }
}

fn read(text: &str) -> Reading {
    let words = words(text);
    if is_plainly_english(&words) {
        return Reading::English;
    }
    let Some(info) = guess(&Detector::new(), text) else { return Reading::Unclear };
    let lang = info.lang();
    if lang == Lang::Eng {
        return if info.is_reliable() { Reading::English } else { Reading::Unclear };
    } else if info.script() != Script::Latin {
        let letters = text.chars().filter(|letter| letter.is_alphabetic() && !letter.is_ascii());
        return Reading::Other { lang, sure: letters.count() >= 4 };
    }
    let is_english = |word: &&Word| word.text.len() > 1 && Language::ENGLISH.is_stop_word(&word.folded);
    let is_its_own = |word: &&Word| {
        let accented = word.folded.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii());
        accented
            || (Language(lang).is_stop_word(&word.folded) && !Language::ENGLISH.is_stop_word(&word.folded))
    };
    let (own, english) = (words.iter().filter(is_its_own).count(), words.iter().filter(is_english).count());
    if own <= english || own * 10 < words.len() {
        return Reading::Unclear;
    }
    let against_english = Detector::with_allowlist(vec![lang, Lang::Eng]).detect(text);
    Reading::Other { lang, sure: own >= 2 && against_english.is_some_and(|info| info.is_reliable()) }
}

fn is_plainly_english(words: &[Word]) -> bool {
    let own = words.iter().filter(|word| ENGLISH_ONLY.split(' ').any(|own| own == word.folded)).count();
    own > 0 && own * 12 >= words.len()
}

/// The detector counts letters to tell the script, so a brand's name would outweigh a Chinese sentence.
fn guess(detector: &Detector, text: &str) -> Option<Info> {
    let words = words(text);
    if words.iter().filter(|word| word.is_unspaced()).count() * 2 > words.len() {
        return detector.detect(&text.replace(|letter: char| letter.is_ascii(), ""));
    }
    detector.detect(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_language_is_told_from_a_few_texts() {
        for (texts, tag) in [
            (["We need a car park", "Bus lanes", "No café on the square"], Some("en")),
            (["Parking", "Schools", "Rent"], None),
            (["Proposal 1", "Proposal 2", "Proposal 3"], None),
            (["Mehr Radwege in der Stadt", "Der Bus ist zu teuer", "Bäume pflanzen"], Some("de")),
            (["Il faut plus de pistes cyclables", "Le bus est trop cher", "Des arbres"], Some("fr")),
            (
                ["Hacen falta más carriles bici", "El autobús es muy caro", "Más árboles en las calles"],
                Some("es"),
            ),
            (["Więcej ścieżek rowerowych", "Autobus jest za drogi", "Trzeba sadzić drzewa"], Some("pl")),
            (["Mae angen mwy o lwybrau beicio", "Mae'r bws yn rhy ddrud", "Plannu coed"], Some("cy")),
            (["نحتاج إلى مسارات للدراجات", "الحافلة غالية جدا", "ازرعوا الأشجار في المدينة"], Some("ar")),
            (["我覺得UberX應該納稅", "計程車太貴", "Uber"], Some("zh-Hant")),
            (["我觉得应该纳税", "出租车太贵", "Uber"], Some("zh-Hans")),
            (["バスが高すぎる", "自転車道が必要です", "木を植えてください"], Some("ja")),
        ] {
            assert_eq!(main_language(&texts), tag, "{texts:?}");
        }
    }

    #[test]
    fn a_minority_is_noticed_and_each_text_is_placed() {
        let mut texts = vec!["The buses should run later"; 18];
        texts.extend(["Los alquileres son demasiado altos para las familias", "晚上叫不到計程車"]);
        let languages = Languages::of(&texts);
        assert_eq!((languages.main(), languages.beside_english().unwrap().1), (Language::ENGLISH, 0.1));
        let codes: Vec<_> = texts[17..].iter().map(|text| languages.of_text(text).code()).collect();
        assert_eq!(codes, ["en", "es", "zh"]);
    }

    #[test]
    fn a_borrowed_word_leaves_a_text_english() {
        for text in ["No café on Main St", "Fix El Camino Real", "Ban SUVs", "ok", ""] {
            assert!(Languages::of(&[text]).beside_english().is_none(), "{text}");
        }
        assert!(may_be_english("Look up ferry prices") && !may_be_english("Kann das jemand prüfen?"));
    }
}
