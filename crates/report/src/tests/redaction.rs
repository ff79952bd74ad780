//! What leaves a finished report, in today's format and in the first.

use super::*;
use crate::{
    Today,
    document::{Block, each_block, each_span},
    line::Span,
    understand::write,
};

const SLUR: (&str, [i64; 3]) = ("The clerk is a thief", [0, 0, 0]);
const OTHER: (&str, [i64; 3]) = ("Mend the road", [8, 0, 1]);

/// Whether any rendering holds `words` once the first `removed` responses are gone.
fn shows(document: &Document, facts: &Facts, removed: i64, words: &str) -> bool {
    let mut texts = texts(facts);
    texts.retain(|&kept, _| kept > id(removed));
    renderings(document, &texts).iter().any(|text| text.contains(words))
}

/// As format 0 had it: common words traced to nobody, and all of a few responses listed as cited.
fn in_first_format(facts: &Facts) -> Document {
    let mut document = write(facts);
    for section in &mut document.sections {
        each_span(&mut section.blocks, &mut |span| {
            if let Span::Name { held_by, .. } = span {
                held_by.clear();
            }
        });
        each_block(&mut section.blocks, &mut |block| {
            if let Block::Evidence { cited, others } = block {
                cited.append(others);
            }
        });
    }
    Document { format: 0, ..document }
}

#[test]
fn a_name_goes_with_its_response_however_the_words_were_tidied_or_reworded() {
    for name in ["Sack the clerk", "Sack the clerk (1)", "Calls to dismiss the clerk"] {
        let facts = facts(name, &[("Sack  the\u{a0}clerk", [9, 0, 0]), OTHER]);
        let document = write(&facts);
        assert!(shows(&document, &facts, 0, name) && !shows(&document, &facts, 1, "clerk"), "{name}");
    }
}

#[test]
fn a_name_in_words_that_many_use_outlives_some_of_them_but_not_all() {
    for many in [3, 6, 40] {
        let facts = facts("Clerk and thief", &[vec![SLUR; many], vec![OTHER]].concat());
        let document = write(&facts);
        assert!(
            shows(&document, &facts, 1, "Clerk and thief") && !shows(&document, &facts, many as i64, "thief")
        );
    }
}

#[test]
fn a_model_s_name_goes_with_the_responses_that_it_was_written_from() {
    let mut facts = facts("Corruption", &[SLUR, OTHER]);
    facts.name_sources.insert(1, vec![id(1)]);
    assert!(!shows(&write(&facts), &facts, 1, "Corruption"));
}

#[test]
fn a_typed_name_is_never_blanked() {
    let mut facts = facts("Thief", &[SLUR, OTHER]);
    facts.name_sources.clear();
    assert!(shows(&write(&facts), &facts, 2, "Thief"));
}

#[test]
fn only_quoted_responses_are_kept_of_a_report_in_either_format() {
    let said =
        ["Widen the road by the old mill", "Light the road up to the school", "Why I took an overdose"];
    let facts = facts("Roads", &[&[OTHER], &said.map(|text| (text, [0, 0, 0]))[..]].concat());
    let mut upgraded = in_first_format(&facts);
    upgraded.upgrade(&Today { texts: texts(&facts), ..Today::default() });
    for mut document in [write(&facts), upgraded] {
        assert!(shows(&document, &facts, 0, "overdose"));
        document.keep_quoted_only();
        assert!(shows(&document, &facts, 0, OTHER.0) && !shows(&document, &facts, 0, "overdose"));
        assert_eq!(dead_links(&document, &texts(&facts)), BTreeSet::new());
    }
}

#[test]
fn a_name_in_the_first_format_goes_whether_its_responses_went_before_the_upgrade_or_after() {
    let facts = facts("The clerk is a thief", &[vec![SLUR; 6], vec![OTHER]].concat());
    for gone_before in [0, 6] {
        let (mut document, mut texts) = (in_first_format(&facts), texts(&facts));
        texts.retain(|&kept, _| kept > id(gone_before));
        document.upgrade(&Today { texts, ..Today::default() });
        assert!(!document.needs_upgrade() && !shows(&document, &facts, 6, "thief"));
    }
}
