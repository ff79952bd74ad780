//! Finding the copies of a research report's paragraph in other texts: its heading, its summary, and a link.

/// A shorter opening could be anyone's words.
const TELLING: usize = 12;

pub struct Citation {
    /// One for each language that it may have been cited in.
    pub headings: Vec<String>,
    pub title: String,
    pub summary: String,
    /// How its link ends. The start is the server's public address, which may have changed since.
    pub path: String,
}

impl Citation {
    /// `text` less every copy, or `None` if nothing else is left.
    pub fn taken_from(&self, text: &str) -> Option<String> {
        let words = |heading: &String| format!("{heading}\n{}", self.summary);
        // The bare title is for a heading whose translation has changed since.
        let forms = self.headings.iter().chain([&self.title]).map(words);
        let rest = forms.fold(text.to_owned(), |rest, words| self.without(&rest, &words));
        let cut_off = self.headings.iter().find_map(|heading| cut_off_at(&rest, &words(heading)));
        let rest = match cut_off {
            None if rest == text => text,
            end => rest[..end.unwrap_or(rest.len())].trim(),
        };
        (!rest.is_empty()).then(|| rest.to_owned())
    }

    fn without(&self, text: &str, words: &str) -> String {
        let any_report = self.path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let mut pieces = text.split(words);
        let mut rest = pieces.next().unwrap_or_default().to_owned();
        for after in pieces {
            let line = after.strip_prefix('\n').and_then(|below| below.lines().next()).unwrap_or_default();
            let cut_off = (line.ends_with('…') && !line.contains(' ')).then_some(line.len());
            let below = match line.find(&self.path).map(|at| at + self.path.len()).or(cut_off) {
                Some(link_end) => after[1 + link_end..].trim_start_matches(' '),
                // The same brief, researched twice, gives the same words.
                None if line.contains(any_report) => {
                    rest.extend([words, after]);
                    continue;
                }
                None => after.trim_start_matches('…'),
            };
            if below.starts_with('\n') {
                rest.truncate(rest.strip_suffix("\n\n").map_or(rest.len(), str::len));
            }
            rest.push_str(below);
        }
        rest
    }
}

/// Where `words` begin, if `text` was shortened within them.
fn cut_off_at(text: &str, words: &str) -> Option<usize> {
    let kept = text.strip_suffix('…')?;
    let mut starts = [0].into_iter().chain(kept.match_indices("\n\n").map(|(at, gap)| at + gap.len()));
    starts.find(|&at| kept.len() - at >= TELLING && words.starts_with(&kept[at..]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::shortened;

    const WORDS: &str = "Research: Should we raise dues?\nThey rose.\n\nThey may fall.";

    fn taken_from(text: &str) -> Option<String> {
        let citation = Citation {
            headings: vec!["Research: Should we raise dues?".into()],
            title: "Should we raise dues?".into(),
            summary: "They rose.\n\nThey may fall.".into(),
            path: "/reports/1".into(),
        };
        citation.taken_from(text)
    }

    #[test]
    fn a_copy_goes_wherever_it_was_cut_off() {
        let whole = format!("Ours\n\n{WORDS}\nhttps://old.example/reports/1");
        for text in (20..=whole.len()).map(|limit| shortened(&whole, limit)) {
            assert_eq!(taken_from(&text).unwrap(), "Ours", "{text:?}");
        }
        assert_eq!(taken_from(&format!("{whole}\n\nMore")).unwrap(), "Ours\n\nMore");
        assert_eq!(taken_from(&format!("{whole} Do read it")).unwrap(), "Ours\n\nDo read it");
        assert_eq!(taken_from(WORDS), None);
    }

    #[test]
    fn other_peoples_words_stay_and_so_does_another_report_that_reads_the_same() {
        let twin = format!("{WORDS}\nhttps://waggle.example/reports/2");
        for own in ["Ours\n\nResearch…", "Research: more of it…", "Should we raise dues…", " Ours ", &twin]
        {
            assert_eq!(taken_from(own).unwrap(), own);
        }
        assert_eq!(
            taken_from(&format!("{WORDS}\nhttps://waggle.example/reports/1\n\n{twin}")).unwrap(),
            twin
        );
    }
}
