use proptest::prelude::*;
use uuid::Uuid;
use waggle_core::research::{Named, threads::ThreadState};

use super::*;

/// Each message is from another person.
fn discuss(messages: &[&str]) -> Vec<Thread> {
    let mut threads = Vec::new();
    for (number, &text) in (0..).zip(messages) {
        let author = Named { id: Uuid::from_u128(number).into(), name: String::new() };
        follow(
            &mut threads,
            &ThreadQuote { quote: text.into(), message_id: Uuid::nil().into(), author },
            None,
            Uuid::nil,
        );
    }
    threads.into_iter().map(|followed| followed.thread).collect()
}

fn options(messages: &[&str]) -> Vec<String> {
    discuss(messages).remove(0).options.into_iter().map(|option| option.text).collect()
}

#[test]
fn options_are_read_from_the_question_and_from_replies() {
    assert_eq!(
        options(&["Should we hold the retreat in Ghent, Lille or Leeds this year?"]),
        ["Ghent", "Lille", "Leeds"]
    );
    assert_eq!(options(&["Should we use Postgres or SQLite for the shop?"]), ["Postgres", "SQLite"]);
    assert_eq!(options(&["We need to pick a day: Monday or Friday"]), ["Monday", "Friday"]);
    assert_eq!(
        options(&["Where should we meet?", "How about the library?", "I'd go with Zoom"]),
        ["library", "Zoom"]
    );
}

#[test]
fn two_supporters_lean_and_a_declaration_only_proposes() {
    let chat = ["Should we use Ghent or Lille?", "Lille is too far but Ghent works", "+1", "Ghent it is."];
    let states = [2, 3, 4].map(|count| discuss(&chat[..count])[0].state);
    assert_eq!(states, [ThreadState::Open, ThreadState::Leaning, ThreadState::ResolutionProposed]);
    assert_eq!(discuss(&chat)[0].options[1].objections[0].quote, "Lille is too far");
}

#[test]
fn chatter_opens_no_thread() {
    assert_eq!(discuss(&["Morning!", "Do we have any milk?", "yes", "Should we look into the fees?"]), []);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_quote_is_exact(text in "((should we|or|or,|but|I prefer|it is|not|between|and|in|\\PC{1,4}|[,:?.-]) ){0,12}\\??") {
        for thread in discuss(&["Should we use A or B?", &text]) {
            let quotes = thread.options.iter().flat_map(|option| option.support.iter().chain(&option.objections));
            prop_assert!(quotes.chain(&thread.resolution).all(|quote| text.contains(&quote.quote)));
        }
    }
}
