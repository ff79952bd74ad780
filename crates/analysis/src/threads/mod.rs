//! Follows what a room is deciding, from the phrases by which people raise, argue and settle a question.

mod remark;
#[cfg(test)]
mod samples;
mod stance;
#[cfg(test)]
mod tests;

use uuid::Uuid;
use waggle_core::{
    research::threads::{Move, Thread, ThreadQuote},
    text::shortened,
};

use self::{
    remark::{LABEL, Remark},
    stance::{Stance, Target},
};
use crate::offers::wording::sentences;

const MOST_SENTENCES: usize = 12;
const QUOTE: usize = 600;

/// A thread, with how the discussion of it stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Followed {
    pub thread: Thread,
    /// The option that was put forward last, which a bare "agreed" is about.
    pub last_option: Option<usize>,
    /// It was spoken of within the last few messages.
    pub is_recent: bool,
}

/// What a model made of a whole message. It takes the place of the phrases.
pub struct Told {
    pub kind: Move,
    pub thread: Option<usize>,
    pub option: Option<usize>,
}

/// Applies a message to a room's live threads, which stay in order of last mention. Gives the moves that it made.
pub fn follow(
    threads: &mut Vec<Followed>,
    message: &ThreadQuote,
    told: Option<Told>,
    new_id: impl FnMut() -> Uuid,
) -> Vec<Move> {
    let mut turn = Turn { threads, message, new_id, moves: Vec::new() };
    match told {
        Some(told) => turn.obey(&told),
        None => turn.read(),
    }
    turn.moves
}

/// One message, as it is applied.
struct Turn<'a, F> {
    threads: &'a mut Vec<Followed>,
    message: &'a ThreadQuote,
    new_id: F,
    moves: Vec<Move>,
}

impl<F: FnMut() -> Uuid> Turn<'_, F> {
    fn obey(&mut self, told: &Told) {
        let whole = Remark::new(&self.message.quote);
        if told.kind == Move::Question {
            return self.open(&whole, &whole.alternatives());
        }
        let named = told.thread.map(|thread| (thread, told.option)).or_else(|| self.about(&whole));
        let Some((thread, option)) = named.filter(|about| about.0 < self.threads.len()) else { return };
        let target = match (option, told.kind) {
            (Some(option), _) => Target::Known(option),
            (None, Move::Option) => {
                Target::New(whole.proposed().unwrap_or_else(|| shortened(whole.text, LABEL)))
            }
            (None, _) => self.threads[thread].last_option.map_or(Target::Nothing, Target::Known),
        };
        self.record(thread, Stance { kind: told.kind, target }, whole.text);
    }

    fn read(&mut self) {
        let all = sentences(&self.message.quote).into_iter().take(MOST_SENTENCES);
        let all: Vec<_> = all.map(Remark::new).collect();
        if let Some(question) = self.question(&all) {
            let options = all.iter().map(Remark::alternatives).find(|options| options.len() > 1);
            return self.open(question, &options.unwrap_or_else(|| question.alternatives()));
        }
        for sentence in &all {
            match self.about(sentence) {
                Some((at, named)) if sentence.settles() => {
                    let stance = Stance::settling(sentence, &self.threads[at], named);
                    self.record(at, stance, sentence.text);
                }
                _ => sentence.segments().for_each(|segment| self.weigh(segment)),
            }
        }
    }

    /// The sentence that raises a new question. One about a known option continues that option's thread.
    fn question<'a, 'b>(&self, all: &'a [Remark<'b>]) -> Option<&'a Remark<'b>> {
        let latest = self.threads.first().filter(|latest| latest.is_recent);
        let is_busy = latest.is_some_and(|latest| latest.thread.resolution.is_none());
        let is_new = |remark: &Remark| {
            let options = remark.alternatives();
            let known = |option: &String| Remark::new(option).names(self.threads).is_some();
            options.is_empty() || !options.iter().all(known)
        };
        let raised = all.iter().find(|remark| remark.raises(is_busy) && is_new(remark));
        let invited = all.iter().position(Remark::invites).filter(|_| !is_busy);
        raised.or_else(|| all[..=invited?].iter().rfind(|remark| remark.stems.len() > 1))
    }

    /// The thread that a remark names, or else the one that is being discussed.
    fn about(&self, remark: &Remark) -> Option<(usize, Option<usize>)> {
        let named = remark.names(self.threads).map(|(thread, option)| (thread, Some(option)));
        named.or_else(|| self.threads.first().filter(|latest| latest.is_recent).map(|_| (0, None)))
    }

    /// Each clause may take a stance. The whole segment is quoted, since the rest of it gives the reason.
    fn weigh(&mut self, segment: &str) {
        for clause in segment.split_inclusive(", ").map(Remark::new).take(MOST_SENTENCES) {
            let Some((at, named)) = self.about(&clause) else { return };
            if let Some(stance) = Stance::of(&clause, &self.threads[at], named, self.moves.is_empty()) {
                self.record(at, stance, segment);
            }
        }
    }

    fn open(&mut self, question: &Remark, options: &[String]) {
        let mut thread = Thread::new((self.new_id)().into(), question.text);
        for option in options {
            thread.add_option((self.new_id)().into(), option);
        }
        let only = (thread.options.len() == 1).then_some(0);
        if question.has("urge") {
            thread.record(Move::Support, only, self.quote(question.text));
        }
        self.threads.insert(0, Followed { thread, last_option: only, is_recent: true });
        self.moves.push(Move::Question);
    }

    fn record(&mut self, at: usize, Stance { kind, target }: Stance, words: &str) {
        let Followed { mut thread, .. } = self.threads.remove(at);
        let option = match target {
            Target::Known(option) => Some(option),
            Target::New(wording) => thread.add_option((self.new_id)().into(), &wording),
            Target::Nothing => None,
        };
        thread.record(kind, option, self.quote(words));
        // "Agreed" after an objection is no support for its target.
        let last_option = option.filter(|_| kind != Move::Objection);
        self.threads.insert(0, Followed { thread, last_option, is_recent: true });
        self.moves.push(kind);
    }

    fn quote(&self, words: &str) -> ThreadQuote {
        ThreadQuote { quote: words[..words.floor_char_boundary(QUOTE)].to_owned(), ..self.message.clone() }
    }
}
