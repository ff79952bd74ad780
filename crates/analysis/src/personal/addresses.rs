//! Postcodes and street addresses. A street with no house in it is a place, and is left alone.

use std::sync::LazyLock;

use regex::bytes::Regex;
use waggle_core::publishing::{
    DetailKind::{Address, Postcode},
    Mask,
};

use super::{
    patterns::{Found, IS, Parts, Rule, Rules, compile},
    words::{is_in, is_stop_word},
};

#[rustfmt::skip]
const PARTS: Parts = &[
    ("<house>", r"((?i:\bno\.? ?|\bnumber )|#|\b)\d{1,5}[A-Za-z]?([-/]\d{1,4}[A-Za-z]?| 1/2| (and|&) \d{1,3})?"),
    ("<after>", r",? ?(?i:(n[or]\.?|numero|nummer|n\.) ?)?\d{1,4}( ?[A-Z]|[a-z])?([-/]\w{1,3})?\b"),
    ("<Word>", r"(St\.|[NSEW]\.?|\d+(st|nd|rd|th)|<Name>)"),
    ("<Name>", r"[A-Z][A-Za-z'-]+\b"),
    ("<word>", r"([A-Za-z][A-Za-z'.-]*|\d+(st|nd|rd|th))"),
    ("<of>", r"((?i:de|du|des|der|del|della|dei|degli|di|da|do|dos|das|la|le|les|los|las|el|y|yr|na) |(?i:[dl]'))"),
    ("<way>", concat!(
        "(?i:<road>|way|place|pl|court|ct|square|sq|row|walk|hill|park|green|view|rise|vale|end|gate|wharf|quay|fields?|meadows?|circle",
        "|circus|trail|highway|hwy|pike|loop|path|bank|side|chase|yard|mount|brow|brae|wynd|ridge|heights|approach|common|house|towers?",
        "|buildings?|estate|point|lodge|orchard|dr|cir|ter|tce|trl|cl|gr|cove|hollow|crossing|garth|fold|mead|alley|passage|spinney|copse)",
    )),
    ("<road>", concat!(
        "(?i:road|rd|street|st|avenue|ave|lane|ln|close|drive|crescent|cres|terrace|gardens|gdns|grove|mews|parade|boulevard|blvd",
        "|parkway|pkwy|cottages|villas|mansions|croft)",
    )),
    ("<home>", "(?i:cottage|farm|farmhouse|house|lodge|barn|bungalow|rectory|vicarage|mill|manor|view|forge|croft|grange|stables|annexe?)"),
    ("<count>", concat!(
        "(?i:(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)([ -](one|two|three|four|five|six|seven|eight|nine))?",
        "|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen)",
    )),
    ("<flat>", r"(?i:flat|apartment|apt\.?|unit|suite|ste\.?|bungalow|maisonette|appartement|appt\.?|app\.|wohnung|whg\.?|piso)"),
    IS,
];

const COUNTS_NOTHING: fn(&Found<'_>) -> bool = |found| !is_in("units", &found.next_word());

#[rustfmt::skip]
const RULES: &[Rule] = &[
    // British and Canadian, then with a country or a state, Irish, Dutch, and those of five digits.
    (Postcode, r"(?i)\b([a-z]{1,2}\d[a-z\d]?[\s-]{0,2}\d[a-z]{2}|[a-z]\d[a-z][ -]?\d[a-z]\d)\b", |_| true),
    (Postcode, r"\b[A-Z]{1,2}\d[A-Z\d]? O[A-Z]{2}\b|\b[A-Z]{1,2} \d\d? \d ?[A-Z]{2}\b", |_| true),
    (Postcode, r"\b(A|B|CH|D|F|L|NSW|VIC|QLD|WA|SA|TAS|ACT|NT)[ -]\d{4,5}\b", |_| true),
    (Postcode, r"(?i)\b[a-z]\d[\dw] ?([a-z]\d[a-z\d]{2}|[a-z]{2}\d[a-z\d]|[a-z]{3}\d)\b", |_| true),
    (Postcode, r"\b[1-9]\d{3}( ?[A-Z]{2}|[a-z]{2})\b", |found| !is_in("units", &found.text[4..].trim().to_lowercase())),
    (Postcode, r"\b\d{5}(-\d{4})?\b", |found| !found.is_quantity() || found.is_before_town() && !found.is_money()),
    (Postcode, r"\b(\d\d-\d{3}|\d{3} \d\d|\d{4})\b", |found| {
        found.is_before_town() && !found.is_money() && (found.before.ends_with(", ") || !found.is_dates() && !found.is_quantity())
    }),
    (
        Postcode,
        concat!(
            r"(?i:\b(post ?code|postal code|zip( ?code)?|eircode|plz|postleitzahl|code postal|codigo postal|kod pocztowy))<is>",
            r"(?<it>[A-Za-z]{0,2}\d[A-Za-z\d-]+( \d[A-Za-z\d]{1,2}\b| [A-Z]{2}\b)?)",
        ),
        |_| true,
    ),
    // A number and a street.
    (Address, r"<house>(,| on| in)?\s{0,2}(<Word>\s{1,2}){1,4}<way>\b(\.? ([NS][EW]?|[EW])\b)?", |found| !found.is_after_date_word()),
    (Address, r"<house>,? <word> <way>\b", is_street_in_small_letters),
    (Address, r"<house>,? (<word> ){2}<way>\b", is_street_in_small_letters),
    (Address, r"<house>,? (<word> ){3}<way>\b", is_street_in_small_letters),
    (Address, r"<house>,? (The <Name>|(?i:[a-z]{3,}(way|gate|side|croft|fields|lands|dale|mead|hurst))\b)", |found| {
        !found.is_after_date_word() && (found.text.contains(char::is_uppercase) || found.words().all(|word| !is_in("ways", &word)))
    }),
    (Address, r"<house>,? <Name>( <of>*<Name>){1,3}", |found| names_a_street(found) && found.digits() < 4 && !is_plural(found.text)),
    (Address, r"<house>,? ([A-Z][a-z]+-yr?-<Name>|(?i:the) [a-z]{3,}s\b)", |found| found.text.contains("-y") || is_placed(found)),
    (Address, r"<house> (?i:county road|state route|rural route|highway|hwy|route|concession|sideroad) \d+[A-Z]?\b", |_| true),
    (Address, r"\b(?i:number )?<count> (<Word> ){1,3}(<road>|Way|Court|Place|Walk|Row|Rise)\b", |found| found.words().count() > 2 && !found.before.ends_with("the ")),
    (Address, r"\b<count> <word> (?i:avenue|crescent|terrace|grove|mews|gardens)\b", names_a_street),
    (Address, r"\b(?i:at|number) (?<it>(?i:number )?<count> (<word> ){1,2}<road>)\b", names_a_street),
    (Address, r"\b(<Name> ){1,3}<road>(,| \(|) ?(?i:no\.? ?|number )\d{1,4}[A-Za-z]?\b", COUNTS_NOTHING),
    // What the words before it show to be one.
    (
        Address,
        r"\b(?i:at|address is|address:|outside|opposite|behind|next (door )?to|(tenant|owner|resident|occupier)s? of) (?<it><house>,? <Name>)",
        names_a_street,
    ),
    (
        Address,
        r"(?i:\b(lives?|lived|living|reside|resides|residing) at|address is|address:) (?<it>((?i:the) )?<Name>|<house>\b( [a-z]{4,}\b)?)",
        |_| true,
    ),
    (
        Address,
        r"(?i:\b(at|in|from|of|to|outside|opposite|am|i'm|is|are|we're)) (?<it>(?i:number |no\.? ?)(\d{1,4}[A-Za-z]?|<count>)\b(( on| in)? <Name>)?)",
        |found| COUNTS_NOTHING(found) && !found.text.ends_with("one"),
    ),
    // Flats, boxes and houses with names.
    (Address, r"\b<flat> ((?i:no\.? ?)|#)?([A-Z]?\d{1,4}[A-Za-z]?(/\d+)?|[A-H])\b(( in| at| of)? <Name>)?", COUNTS_NOTHING),
    (Address, r"\b<flat> \d{1,4}[A-Za-z]?,? (<word> ){1,2}<way>\b", names_a_street),
    (Address, r"(?i)\b(p\.? ?o\.? box|postfach|boite postale|apartado|rural route|rr) #?\d+", |_| true),
    (Address, r"\b(<Name> ){1,3}(Cottage|Farm|Farmhouse)\b|\bThe Old (<home>|Dairy|Bakery|Schoolhouse)\b|\b(Ty|Bwthyn) <Name>", |found| !is_in("places", &found.next_word())),
    (Address, r"\b((<Name> ){1,3}<home>|The <Name>( <Name>)?)(,| on| in)\s(<Word> ){1,3}<way>\b", |found| {
        found.text.contains(',') || !found.text.starts_with("The ")
    }),
    (Address, r"\b(?i:at|is|from) (?<it>(the )?(<word> ){1,2}<home>(, (<word> ){1,2}<road>)?)\b", |found| {
        let is_named = found.words().all(|word| word == "the" || !is_stop_word(&word));
        is_named && (found.text.contains(',') || found.text.ends_with("cottage"))
    }),
    (Address, r"\b(?i:(my|our) (house|home)( is| at|,)) (?<it>(<Name> ){0,2}<Name>, (<Word> ){1,3}<way>)\b", |_| true),
    (Address, r"\b(?i:at|of|from|is) (?<it>(<Name> )?<Name>), <house>,? (<Word> ){1,3}<way>\b", |_| true),
    (Address, r"\b(?i:at|of) (?<it>(<Name> ){1,2}(Bank|Rise|End|Brow|Orchard|Mount|Fold|Garth|Mead), (<Word> ){1,3}<way>)\b", |_| true),
    // Any street, when its number and a postcode follow.
    (Address, r"\b(?<it>(<Name> ){0,2}<Name><after>),? (\d{4,5}|\d\d-\d{3})( [A-Z]{2})? <Name>", |_| true),
    (Address, r"\b([A-Z][a-z]+(ska|cka|owa)|Gran Via|[a-z]{4,} (strasse|strase|str\.))<after>", COUNTS_NOTHING),
    // German, Dutch and Nordic streets end with their kind.
    (
        Address,
        concat!(
            r"\b((Van|De|[A-Z][a-z]+e[rn]?) )?(?i:[a-z-]*(strase|strasse|str\.?|weg|platz|gasse|allee|damm|ufer|steig|pfad|straat|laan|gracht",
            r"|plein|kade|singel|dijk|gatan|vagen|vej|gade|veien|gata|katu|-ring))( de[rs] <Name>)?<after>",
        ),
        COUNTS_NOTHING,
    ),
    (Address, r"\b(Am|Im|An der|An den|Auf dem|Auf der|In der|Unter den|Zum|Zur) <Name>( <Name>)? \d{1,3}[a-z]?\b", COUNTS_NOTHING),
    // French and Welsh ones start with it, after the number.
    (
        Address,
        concat!(
            r"<house>( bis| ter)?,? (?i:rue|avenue|av\.?|boulevard|boul\.|bd|chemin|impasse|allee|place|quai|route|cours|rang|square|heol",
            r"|ffordd|stryd|lon|maes|rhodfa) (<of>+[A-Za-z][\w'-]+|<Name>)( <of>+[A-Za-z][\w'-]+)?",
        ),
        |_| true,
    ),
    (Address, r"(?i)<house>( bis| ter)?,? (rue|impasse|chemin|heol|ffordd|stryd) <of>*[a-z][\w'-]+", |_| true),
    // Spanish, Italian, Portuguese, Polish and Belgian ones start with it, and end with the number.
    (
        Address,
        concat!(
            r"\b(?i:(calle|avenida|avda\.?|av\.|plaza|paseo|carrer|camino|ronda|via|viale|vicolo|piazza|corso|largo|rua|travessa|praca|ulica",
            r"|ulicy|aleja|rue|chaussee) |c/ ?|ul\. ?|al\. ?|os\. ?)(<of>*<Name> ){0,3}<of>*<Name><after>",
        ),
        COUNTS_NOTHING,
    ),
    (Address, r"(?i)\b((calle|avenida|carrer|viale|piazza|rua|ulica) |ul\. ?)([a-z'-]+ ){0,3}[a-z'-]+<after>", COUNTS_NOTHING),
];

/// What may follow an address as one more part of it: a flat or a floor, a town with its code, or any short name.
const FURTHER: &str = concat!(
    r"^((,?\s|,)((<flat>|(?i:floor|top|bus|lok\.|m\.|int\.)) ?#?\d\w{0,3}|<flat> [A-Z]|#\d\w{0,3}",
    r"|\d\d?\.?(?i:st|nd|rd|th|o|a|e|eme)\.? ?((?i:floor|etage|izq\w*|dcha|derecha|esq|dto)|[A-Z])|\d\. (OG|Stock|Etage|tv|th))\b",
    r"|(\.?,\s*|\s*\n\s*| | - )(([A-Z]{1,2}-)?(\d{4,5}|\d\d-\d{3})( [A-Z]{2})? )?((upon|on|St\.|Co\.) )?<Name>( (y|yr|na) <Name>)?",
    r"| \((?i:[a-z -]*(flat|floor)[ \w]{0,4})\))",
);
/// The same in small letters, which only what comes next shows to be a town.
const FURTHER_IN_SMALL_LETTERS: &str =
    r"^(?<it>(\.?,)?\s[a-z-]{2,}( [a-z-]{2,})?( \d\d?\b)?)(,?\s[a-z]{1,2}\d| \d{5}\b|[,.\n]|$)";
/// What may stand before one.
const EARLIER: &str = concat!(
    r"\b((?i:(top|ground|first|second|third|fourth|basement|upstairs|downstairs|garden|\d+(st|nd|rd|th))([ -]floor)? (flat|floor)",
    r"|(room|plot|block|pitch|berth|lot|mooring|caravan|batiment)( \w{1,3})?)|\d/\d\d?|[\dG]F\d|(<Name> ){1,3}<home>|The <Name>)(,\s?|\s| at | of )$",
);

pub fn find(text: &str) -> Vec<Mask> {
    static COMPILED: LazyLock<Rules> = LazyLock::new(|| Rules::new(PARTS, RULES));
    let mut masks = COMPILED.find(text);
    masks.iter_mut().filter(|mask| mask.kind == Address).for_each(|mask| widen(mask, text));
    masks
}

/// Takes in the rest of an address.
fn widen(mask: &mut Mask, text: &str) {
    const MOST_PARTS: usize = 8;
    static AROUND: LazyLock<[Regex; 3]> =
        LazyLock::new(|| [FURTHER, FURTHER_IN_SMALL_LETTERS, EARLIER].map(|pattern| compile(PARTS, pattern)));
    let [further, in_small_letters, earlier] = &*AROUND;
    let is_small = !text[mask.start..mask.end].contains(char::is_uppercase);
    for _ in 0..MOST_PARTS {
        let rest = &text.as_bytes()[mask.end..];
        let small =
            || in_small_letters.captures(rest)?.name("it").filter(|town| is_small && !town.is_empty());
        let is_town = |town: &regex::bytes::Match<'_>| {
            b",.".contains(&rest[0]) || !b",.\n".contains(rest.get(town.end()).unwrap_or(&b'.'))
        };
        let Some(part) = further.find(rest).or_else(|| small().filter(is_town)) else { break };
        let part = &text[mask.end..][..part.end()];
        let is_state = part.len() == 4 && part.starts_with(", ") && !part.contains(char::is_lowercase);
        let words = part.to_lowercase();
        let mut words = words
            .split([' ', ',', '\n', '.'])
            .filter(|word| word.len() > 1 && !["upon", "on"].contains(word));
        if !is_state
            && words.any(|word| is_stop_word(word) || is_in("mailing", word) || is_in("calendar", word))
        {
            break;
        }
        mask.end += part.len();
    }
    let near = mask.start.saturating_sub(60);
    if let Some(part) = earlier.find(&text.as_bytes()[near..mask.start]) {
        mask.start = near + part.start();
    }
}

fn is_plural(words: &str) -> bool {
    ["ors", "ers", "ans", "ts", "ies", "ons", "ps", "ols"].iter().any(|ending| words.ends_with(ending))
}

fn is_placed(found: &Found<'_>) -> bool {
    ["at", "is", "of", "from", "outside", "address"].contains(&&*found.word_before())
        || found.before.ends_with([',', '\n'])
        || found.before.ends_with(", ")
}

/// Whether no word after its number is one that counts or dates something.
fn names_a_street(found: &Found<'_>) -> bool {
    let mut words = found
        .words()
        .skip(1)
        .filter(|word| !["st", "lane", "way", "y"].contains(&&**word) && !is_in("particles", word));
    let is_counted = is_in("calendar", &found.word_before()) || is_in("numbered", &found.word_before());
    !is_counted
        && !found.is_money()
        && words.all(|word| !is_stop_word(&word) && !is_in("calendar", &word) && !is_in("units", &word))
}

/// "14 mill lane", but not "2 cars on the road" or "a 5 minute drive".
fn is_street_in_small_letters(found: &Found<'_>) -> bool {
    let words: Vec<_> =
        found.words().skip_while(|word| !word.contains(|c: char| c.is_ascii_digit())).skip(1).collect();
    let Some((kind, name)) = words.split_last() else { return false };
    let is_street = is_in("streets", kind)
        || ["way", "court", "place", "square", "row", "rise", "view", "hill"].contains(&&**kind);
    let is_long = name.len() > 1 && ["road", "street"].contains(&&**kind) && !found.text.contains("mph");
    let is_name = |word: &String| word == "st" || !is_stop_word(word) && (is_long || !is_in("units", word));
    let is_named =
        name.iter().all(is_name) || (name == ["the"] && !["road", "street", "way"].contains(&&**kind));
    let is_amount =
        ["a", "an"].contains(&&*found.word_before()) || found.is_money() || found.is_after_date_word();
    is_named && (is_street || is_placed(found)) && !is_amount
}
