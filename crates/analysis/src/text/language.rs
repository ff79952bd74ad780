//! A language, and the little that is known of its grammar: its stop words and its nouns.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use whatlang::Lang;

use super::words::is_unspaced;

/// The detector's ISO 639-3 codes, each followed by its two-letter code.
const TAGS: &str = "afr af aka ak amh am ara ar aze az bel be ben bn bul bg cat ca ces cs cmn zh cym cy dan da deu de \
    ell el eng en epo eo est et fin fi fra fr guj gu heb he hin hi hrv hr hun hu hye hy ind id ita it jav jv jpn ja \
    kan kn kat ka khm km kor ko lat la lav lv lit lt mal ml mar mr mkd mk mya my nep ne nld nl nob nb ori or pan pa \
    pes fa pol pl por pt ron ro rus ru sin si slk sk slv sl sna sn spa es srp sr swe sv tam ta tel te tgl tl tha th \
    tuk tk tur tr ukr uk urd ur uzb uz vie vi yid yi zul zu";

/// Characters that only hold a Chinese sentence together, in both ways of writing.
const CHINESE_PARTICLES: &str =
    "的了是在我你他她它們们也就都而及與与或和嗎吗呢吧啊很這这那之但把被讓让又並并該该覺觉";

/// Words of asking, which consultations are full of and general lists of stop words lack. Welsh has no such list.
const MORE_STOP_WORDS: [(Lang, &str); 7] = [
    (Lang::Eng, "need needs would could must shall ought also please"),
    (
        Lang::Deu,
        "müssen muß müsste sollen sollten darf dürfen braucht brauchen mehr weniger gibt z b bzw usw",
    ),
    (
        Lang::Fra,
        "faut faudrait doit doivent devrait devraient besoin plus moins trop très peut peuvent faire être avoir a cette \
         tous tout toutes sans leurs",
    ),
    (
        Lang::Spa,
        "debe deben debería deberían necesita necesitan necesitamos falta faltan menos demasiado puede pueden hacer ser cada",
    ),
    (
        Lang::Pol,
        "należy powinny potrzeba potrzebujemy potrzebne potrzebny potrzebna brakuje mniej zbyt muszą",
    ),
    (Lang::Ara, "يجب ينبغي نحتاج تحتاج يحتاج نريد المزيد مزيد جدا يوجد توجد"),
    (
        Lang::Cym,
        "a ac ag a'r am angen ar arall at â bod bydd byddai cael chi dan drwy dros dwi dydy dyla dylai dylem dylid ddim \
         ddylai ei eich ein eisiau eu fel fod fwy fy gael gan ger gormod gwell gyda gyda'r gyfer hefyd heb hi hwn hyn \
         hynny i i'r i'w iawn llai lle mae mae'n mae'r maen mewn mor mwy na nad neu nhw ni nid o o'r oedd oes ond os pan \
         pob rhaid rhwng rhy rwy'n sy sy'n sydd un wedi wrth y ydy ym yn yng yr yw",
    ),
];

static STOP_WORDS: LazyLock<HashMap<Lang, HashSet<&str>>> = LazyLock::new(|| {
    let of = |&lang: &Lang| {
        let code = if lang == Lang::Nob { "no" } else { Language(lang).code() };
        let more = MORE_STOP_WORDS.iter().filter(|more| more.0 == lang).flat_map(|more| more.1.split(' '));
        (lang, stop_words::lookup(code).unwrap_or_default().iter().copied().chain(more).collect())
    };
    Lang::all().iter().map(of).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub(super) Lang);

impl Language {
    pub const ENGLISH: Self = Self(Lang::Eng);

    /// The language of a BCP 47 tag, whatever its script and region.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Lang::all().iter().copied().map(Self).find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// ISO 639-1.
    pub fn code(self) -> &'static str {
        TAGS.split(' ').skip_while(|&code| code != self.0.code()).nth(1).unwrap_or(self.0.code())
    }

    pub fn is_english(self) -> bool {
        self == Self::ENGLISH
    }

    /// In English.
    pub fn name(self) -> &'static str {
        if self.0 == Lang::Cmn { "Chinese" } else { self.0.eng_name() }
    }

    pub(crate) fn capitalises_nouns(self) -> bool {
        self.0 == Lang::Deu
    }

    /// Whether it writes compounds as one word.
    pub(crate) fn compounds(self) -> bool {
        matches!(self.0, Lang::Deu | Lang::Nld | Lang::Swe | Lang::Dan | Lang::Nob | Lang::Fin | Lang::Hun)
    }

    /// The words that a noun follows, in a language whose nouns seldom go without one.
    pub(crate) fn before_nouns(self) -> Option<&'static str> {
        match self.0 {
            Lang::Fra => Some("le la les l un une des du de d au aux ce ces cette nos notre leurs en"),
            Lang::Spa => {
                Some("el la los las un una del al de más menos sus nuestro nuestra nuestros nuestras en")
            }
            _ => None,
        }
    }

    /// Whether a folded word says nothing of a text's subject. English ones turn up in every language.
    pub(crate) fn is_stop_word(self, word: &str) -> bool {
        if word.starts_with(is_unspaced) {
            // Japanese writes its endings and particles in hiragana.
            return CHINESE_PARTICLES.contains(word)
                || word.starts_with(|c| matches!(c, '\u{3041}'..='\u{3096}'));
        }
        [self.0, Lang::Eng].iter().any(|lang| STOP_WORDS.get(lang).is_some_and(|words| words.contains(word)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_a_two_letter_code_of_its_own() {
        for language in Lang::all().iter().copied().map(Language) {
            assert_eq!((language.code().len(), Language::from_tag(language.code())), (2, Some(language)));
        }
    }
}
