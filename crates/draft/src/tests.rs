//! Copies converge, and a bad update changes nothing.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;

fn pair(text: &str) -> (Vec<u8>, Draft, Draft) {
    let first = Draft::new(1);
    first.rewrite(text, 0);
    let state = first.checked_state().unwrap();
    let copy = |author| Draft::load(author, &state).unwrap();
    (state.clone(), copy(2), copy(3))
}

fn changes(from: &Draft, to: &Draft) -> Vec<u8> {
    from.changes_since(&to.vector()).unwrap()
}

#[test]
fn a_caret_stays_put_while_another_types_before_it() {
    let (_, mine, theirs) = pair("bees 🐝 hum");
    theirs.rewrite("蜂 bees 🐝 hum", 2);
    assert_eq!(mine.apply_keeping(&changes(&theirs, &mine), [7, 11]), Ok([9, 13]));
}

#[test]
fn an_update_that_skips_an_earlier_one_is_refused() {
    let (state, writer, _) = pair("a");
    writer.rewrite("ab", 2);
    let between = writer.vector();
    writer.rewrite("abc", 3);
    assert_eq!(
        Draft::merged(&state, &writer.changes_since(&between).unwrap()).err(),
        Some(DraftError::OutOfOrder)
    );
}

#[test]
fn only_plain_text_gets_in() {
    let (state, writer, other) = pair("a");
    writer.text.insert_embed(&mut writer.doc.transact_mut(), 0, vec![1u8]);
    assert_eq!(Draft::merged(&state, &changes(&writer, &other)).err(), Some(DraftError::Malformed));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn copies_converge_through_the_server(texts in prop::array::uniform3("[ab😀😁蜂\n]{0,8}"), caret in 0u32..12) {
        let (state, one, other) = pair(&texts[0]);
        one.rewrite(&texts[1], caret);
        other.rewrite(&texts[2], 0);
        prop_assert_eq!(&one.text(), &texts[1]);
        let server = Draft::merged(&state, &one.checked_state().unwrap()).unwrap();
        let server = Draft::merged(&server.checked_state().unwrap(), &changes(&other, &server)).unwrap();
        for copy in [one, other] {
            copy.apply(&changes(&server, &copy)).unwrap();
            prop_assert_eq!(copy.text(), server.text());
        }
    }

    #[test]
    fn a_corrupt_update_is_refused_or_reads_the_same_after_a_reload(at: prop::sample::Index, byte: u8) {
        let (state, writer, other) = pair("what 🐝 charge");
        writer.rewrite("what do 😀 charge", 0);
        let mut update = changes(&writer, &other);
        *at.get_mut(&mut update) = byte;
        if let Ok(merged) = Draft::merged(&state, &update) {
            prop_assert_eq!(Draft::load(9, &merged.checked_state().unwrap()).unwrap().text(), merged.text());
        }
    }
}
