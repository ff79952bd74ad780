//! Keeps `<think>…</think>` out of a reply's text, wherever a stream cuts the tags.

const OPEN: &str = "<think>";
const CLOSE: &str = "</think>";

#[derive(Default)]
pub struct Thoughts {
    /// What may yet turn out to be the start of a tag.
    held: String,
    inside: bool,
    said: String,
    pub seen: bool,
}

impl Thoughts {
    /// Takes the next piece, and gives what is now known to be no thought.
    pub fn add(&mut self, piece: &str) -> &str {
        let start = self.said.len();
        let text = std::mem::take(&mut self.held) + piece;
        let mut rest = text.as_str();
        let tag = |inside| if inside { CLOSE } else { OPEN };
        while let Some((before, after)) = rest.split_once(tag(self.inside)) {
            self.say(before);
            (rest, self.inside, self.seen) = (after, !self.inside, true);
        }
        let next = tag(self.inside);
        let begun = (1..next.len()).rfind(|&length| rest.ends_with(&next[..length])).unwrap_or(0);
        let (settled, held) = rest.split_at(rest.len() - begun);
        self.say(settled);
        self.held = held.into();
        &self.said[start..]
    }

    fn say(&mut self, text: &str) {
        if !self.inside {
            self.said += if self.said.is_empty() && self.seen { text.trim_start() } else { text };
        }
    }

    /// The whole text. Some servers open the thought in the prompt, so that only its end is in the reply.
    pub fn finish(mut self) -> String {
        let held = std::mem::take(&mut self.held);
        self.say(&held);
        match self.said.split_once(CLOSE).filter(|_| !self.seen) {
            Some((_, answer)) => answer.trim_start().into(),
            None => self.said,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_thought_gets_out_wherever_the_stream_is_cut() {
        for (text, answer) in [
            ("<think>a < b, 蜂?</think>\n\nYes: 1 <2 <think>more</think>蜂", "Yes: 1 <2 蜂"),
            ("<think>It never ends</thi", ""),
            ("<thin ice> <b>", "<thin ice> <b>"),
        ] {
            let characters: Vec<_> = text.chars().collect();
            for size in 1..=characters.len() {
                let mut thoughts = Thoughts::default();
                let pieces =
                    characters.chunks(size).map(|piece| thoughts.add(&String::from_iter(piece)).to_owned());
                assert_eq!(String::from_iter(pieces), answer);
                assert_eq!(thoughts.finish(), answer);
            }
        }
    }

    #[test]
    fn a_thought_that_the_prompt_opened_is_dropped_at_the_end() {
        let mut thoughts = Thoughts::default();
        thoughts.add("Let me see.\n</think>\n\nYes <");
        assert_eq!(thoughts.finish(), "Yes <");
    }
}
