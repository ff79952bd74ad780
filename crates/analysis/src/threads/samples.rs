//! Scores the follower on the sample chats. Only the mistakes of the tuned part are ever shown.

use std::collections::BTreeMap;

use uuid::Uuid;
use waggle_core::research::{
    Named,
    threads::{Thread, ThreadOption, ThreadQuote, ThreadState},
};

use super::{Followed, follow};

/// The threads after lines of the form "author: message". They fade from view as they do in the server.
pub fn discuss(lines: &[&str]) -> Vec<Thread> {
    let (mut threads, mut ids) = (Vec::<Followed>::new(), (1..).map(Uuid::from_u128));
    let mut changed_at = BTreeMap::new();
    for (at, (name, text)) in lines.iter().map(|line| line.split_once(": ").unwrap()).enumerate() {
        for followed in &mut threads {
            let age = at - changed_at[&followed.thread.question];
            (followed.last_option, followed.is_recent) =
                (followed.last_option.filter(|_| age <= 2), age <= 12);
        }
        let before = threads.clone();
        let id = name.bytes().fold(0, |id, byte| id << 8 | u128::from(byte));
        // The server gives no names either.
        let author = Named { id: Uuid::from_u128(id).into(), name: String::new() };
        let message = ThreadQuote { quote: text.into(), message_id: ids.next().unwrap().into(), author };
        follow(&mut threads, &message, None, || ids.next().unwrap());
        let changed = threads.iter().filter(|followed| !before.contains(followed));
        changed_at.extend(changed.map(|followed| (followed.thread.question.clone(), at)));
    }
    threads.into_iter().map(|followed| followed.thread).collect()
}

struct Chat {
    state: &'static str,
    options: Vec<&'static str>,
    lines: Vec<&'static str>,
}

fn chats() -> impl Iterator<Item = Chat> {
    include_str!("../../data/threads/chats.txt").split("\n= ").skip(1).map(|block| {
        let mut lines = block.lines();
        let mut head = lines.next().unwrap().split(['|', ';']).map(str::trim);
        Chat { state: head.next().unwrap(), options: head.collect(), lines: lines.collect() }
    })
}

/// A label that runs on for many more words has not found the option.
fn is(option: &ThreadOption, expected: &str) -> bool {
    let (label, expected) = (option.text.to_lowercase(), expected.trim_start_matches('*').to_lowercase());
    label.contains(&expected) && label.split(' ').count() <= expected.split(' ').count() + 7
}

#[derive(Debug, Default, PartialEq)]
struct Counts {
    chats: usize,
    right_number: usize,
    needless_threads: usize,
    right_state: usize,
    /// Leaning to, or settled on, an option that the room did not favour.
    wrong_favourites: usize,
    options_expected: usize,
    options_found: usize,
    options_made: usize,
}

impl Counts {
    /// Gives whether all was right.
    fn add(&mut self, chat: &Chat, threads: &[Thread]) -> bool {
        let (wanted, thread) = (usize::from(chat.state != "none"), threads.first());
        let options = thread.map_or(&[][..], |thread| &thread.options);
        let found = chat.options.iter().filter(|name| options.iter().any(|option| is(option, name))).count();
        let right_state = thread.map_or("none", |thread| thread.state.as_str()) == chat.state;
        let favours = |option: &&ThreadOption| match thread {
            Some(thread) if thread.state == ThreadState::Leaning => option.support.len() >= 2,
            _ => thread.and_then(Thread::chosen) == Some(option),
        };
        let favourite = chat.options.iter().find(|name| name.starts_with('*'));
        let wrong = options.iter().filter(favours).any(|own| !favourite.is_some_and(|name| is(own, name)));
        self.chats += 1;
        self.right_number += usize::from(threads.len() == wanted);
        self.needless_threads += threads.len().saturating_sub(wanted);
        self.right_state += usize::from(right_state);
        self.wrong_favourites += usize::from(wrong);
        self.options_expected += chat.options.len();
        self.options_found += found;
        self.options_made += options.len();
        threads.len() == wanted && right_state && !wrong && [found, options.len()] == [chat.options.len(); 2]
    }
}

#[test]
fn sample_chats_are_mostly_followed() {
    let (mut tuned, mut held_out) = (Counts::default(), Counts::default());
    for (number, chat) in (1..).zip(chats()) {
        let threads = discuss(&chat.lines);
        if number % 4 == 0 {
            held_out.add(&chat, &threads);
        } else if !tuned.add(&chat, &threads) {
            println!("{} {:?} was expected of {:?}", chat.state, chat.options, chat.lines[0]);
            for thread in &threads {
                let sides = |own: &ThreadOption| (own.text.clone(), own.support.len(), own.objections.len());
                println!("    {:?} {:?}", thread.state, Vec::from_iter(thread.options.iter().map(sides)));
            }
        }
    }
    println!("tuned: {tuned:?}\nheld out: {held_out:?}");
    for (counts, percent) in [(tuned, 90), (held_out, 75)] {
        let reaches = |part: usize, whole: usize| part * 100 >= whole * percent;
        assert!(reaches(counts.right_number, counts.chats));
        assert!(reaches(counts.right_state, counts.chats));
        assert!(reaches(counts.options_found, counts.options_expected.max(counts.options_made)));
        assert!(counts.needless_threads + counts.wrong_favourites <= 3);
    }
}
