//! Negotiation, and how languages write numbers, dates and lists.

use super::*;

#[test]
fn thousands_are_grouped_from_the_right() {
    let numbers = [0, 999, -999, 5_303, -1_234_567].map(|number| Language::english().number(number));
    assert_eq!(numbers, ["0", "999", "-999", "5,303", "-1,234,567"]);
}

#[test]
fn only_none_is_0_percent_and_only_all_is_100() {
    let shares = [(0, 0), (0, 9), (1, 250), (2, 3), (249, 250), (9, 9)];
    let shares = shares.map(|(part, whole)| Language::english().percent(part, whole));
    assert_eq!(shares, ["0%", "0%", "<1%", "67%", ">99%", "100%"]);
}

#[test]
fn a_header_is_read_by_weight_and_zero_means_never() {
    assert_eq!(preferences("fr;q=0.5, de-AT, es;q=0, cy ; q=0.9, pl;q=x"), ["de-AT", "cy", "fr"]);
    assert_eq!(Language::accepted("tlh, *"), None);
}

#[test]
fn a_stored_phrase_reads_like_a_fresh_one_and_a_stored_sentence_as_it_was() {
    let phrase = phrase!("vote-too-dear", price = 1, remaining = 0);
    let say = |stored: &str| Language::english().say(&Phrase::from_stored(stored));
    assert_eq!(say(&phrase.to_stored()), "That vote costs 1 credit, and you have 0 left.");
    assert_eq!(say("The receiver answered { 500 }."), "The receiver answered { 500 }.");
}

#[test]
fn a_date_inside_an_arabic_sentence_runs_right_to_left() {
    let line = phrase!("report-dateline", version = 1, date = Timestamp::from_millis(0));
    assert!(Language::nearest("ar").unwrap().say(&line).contains("\u{2068}\u{200f}\u{2068}1\u{2069}"));
    assert!(Language::english().say(&line).ends_with(" 1 January 1970"));
}
