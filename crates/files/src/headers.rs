//! The headers that mean something, compared without regard to case, spacing or punctuation.

use waggle_core::{Phrase, limits, phrase, text};

/// A column with such a header holds the responses.
const TEXT: &str = "response comment commentbody commenttext responsetext text answer freetext openendedresponse \
    antwort antworten kommentar kommentare réponse commentaire respuesta comentario resposta comentário risposta \
    commento reactie antwoord ответ комментарий 回答 意见 意見 评论 評論 コメント";
/// These head a column too, but say less about it.
const OTHER: &str = "statement feedback idea suggestion proposal opinion message body content note remark argument \
    id name email date time timestamp datetime tag anonymous ward age ageband gender postcode zip category \
    respondent respondentid responseid participant author authorid commentid voterid question topic type receipt";
/// What SurveyMonkey writes under a question that is answered in words.
pub const OPEN_ENDED: &str = "Open-Ended Response";
/// The first of these that a file has tells who wrote a row.
pub const PERSON: [&str; 5] = ["authorid", "participantid", "participant", "respondentid", "respondent"];

/// One person has one value of these, so an id that has two is not a person's.
const OF_A_PERSON: &str = "ward district borough area region town city neighbourhood neighborhood postcode zip zipcode \
    age ageband agegroup gender sex name email team school organisation organization";
/// These tell of one answer, and may differ between a person's rows.
const OF_AN_ANSWER: &str = "question questiontext questionid questionnumber questionno q prompt item section topic theme \
    category code tag type sentiment score rating date time timestamp datetime round wave frage pregunta vraag domanda";

/// A column whose header ends in one of these holds words, but nobody's view.
const DESCRIBING: &str = "name email address postcode organisation organization title date id url link identification agent theme \
    subtheme code stance";
/// Beside a column of responses, these are somebody's remarks on them.
const REMARKS: &str = "note remark notiz notizen nota";
/// The line that names a whole file has one of these words.
const OF_A_TITLE: &str = "survey consultation questionnaire export exported result response feedback workshop \
    umfrage befragung enquête sondage encuesta consulta";
/// A question that has no question mark opens with one of these, and addresses the reader.
const OPENINGS: &str =
    "what which how why where tell describe explain give share provide use list write state enter";
const ADDRESSING: &str = "you your should would could sie ihre vous votre usted";
/// Under a title or a code, a line that opens with one of these is a question too.
const PROMPTS: &str =
    "please tell describe explain give share your any bitte ihre veuillez vos votre indique";
/// Before a known header, these leave it one, as in "Open comments".
const QUALIFIERS: &str = "your open full free additional other further general public";

pub fn is_of_a_person(header: &str) -> bool {
    in_list(header, OF_A_PERSON)
}

pub fn is_of_an_answer(header: &str) -> bool {
    in_list(header, OF_AN_ANSWER) || key(header).ends_with("question")
}

fn key(header: &str) -> String {
    // No header is this long, and a response need not be copied to find that out.
    let start = &header[..header.floor_char_boundary(2_000)];
    text::fold(start).chars().filter(|c| c.is_alphanumeric()).collect()
}

pub fn same(a: &str, b: &str) -> bool {
    let folded = key(a);
    if folded.is_empty() { a.trim() == b.trim() } else { folded == key(b) }
}

pub fn among(header: &str, names: &[impl AsRef<str>]) -> bool {
    names.iter().any(|name| same(name.as_ref(), header))
}

fn in_list(header: &str, list: &str) -> bool {
    // "No!" and "Comments?" are things that people answer.
    if header.len() > 40 || header.trim_end().ends_with(['!', '?']) {
        return false;
    }
    let key = key(header);
    let singular = key.strip_suffix('s').unwrap_or(&key);
    list.split(' ').any(|word| word == key || word == singular)
}

pub fn is_text(header: &str) -> bool {
    in_list(header, TEXT)
}

pub fn is_known(header: &str) -> bool {
    is_text(header) || in_list(header, OTHER)
}

/// Whether a column tells of the person or of the answer, as "Ward", "Theme" and "What is your name?" do.
pub fn describes(header: &str) -> bool {
    let mut words = header.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let last = words.next_back().is_some_and(|word| in_list(word, DESCRIBING));
    let own = !is_question(header) || words.any(|word| same(word, "your"));
    (last && own) || is_of_a_person(header) || in_list(header, OF_AN_ANSWER)
}

pub fn is_remarks(header: &str) -> bool {
    in_list(header, REMARKS)
}

pub fn is_question(text: &str) -> bool {
    // Forms mark a required question with a star.
    text.trim_end_matches(['*', ' ']).ends_with(['?', '？', '؟'])
}

fn first_words(text: &str) -> Vec<&str> {
    text.split_whitespace().take(20).map(|word| word.trim_matches(['?', ',', '.', ':', ')'])).collect()
}

/// With a question mark or a colon, a number such as "Q5.", or as in "Please give your reasons".
pub fn asks(text: &str) -> bool {
    if is_question(text) || text.ends_with([':', '：']) || text.contains("? - ") || text.contains("? (") {
        return true;
    }
    let words = first_words(text);
    match words[usize::from(words.first().is_some_and(|first| same(first, "please")))..] {
        [first, last] if in_list(first, QUALIFIERS) => is_known(last),
        [first, _, ..] if first.starts_with('Q') && is_code(first) => {
            text.strip_prefix(first).unwrap_or_default().starts_with(['.', ':', ')'])
        }
        [first, second, ref rest @ ..] if in_list(first, OPENINGS) && !same(second, "you") => {
            [second].iter().chain(rest).any(|word| same(word, "you") || same(word, "your"))
        }
        _ => false,
    }
}

/// Whether it asks as a survey does, and not as "Why no buses?" does.
pub fn addresses(text: &str) -> bool {
    asks(text) && first_words(text).iter().any(|word| in_list(word, ADDRESSING))
}

/// Whether it opens as "Please give your reasons" does. So may a response.
pub fn prompts(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|word| in_list(word, PROMPTS))
}

/// A few words, and no sentence.
pub fn is_heading(text: &str) -> bool {
    text.split_whitespace().count() <= 8 && !text.ends_with(['.', '!']) && !asks(text)
}

/// A heading that names a survey.
pub fn is_title(text: &str) -> bool {
    is_heading(text) && text.split_whitespace().any(|word| in_list(word, OF_A_TITLE))
}

/// What opens a code block, or a program's comment above its output.
pub fn is_preamble(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("# ")
}

/// As a program names a column: `Q1`, `q12b`, `G01Q02[SQ001]` or `what_to_change`.
pub fn is_code(header: &str) -> bool {
    let numbered = header.find(|c: char| c.is_ascii_digit()).is_some_and(|at| (1..=3).contains(&at));
    (numbered || header.contains('_'))
        && header.starts_with(|c: char| c.is_ascii_alphabetic())
        && header.chars().all(|c| c.is_ascii_alphanumeric() || "_.#[]".contains(c))
}

/// A header as it is stored. A survey's questions often share a long opening, so a long one loses its middle.
pub fn stored(header: &str) -> String {
    const END: usize = 100;
    let length = header.chars().count();
    if length <= limits::TITLE {
        return header.to_owned();
    }
    text::shortened(header, limits::TITLE - END).chars().chain(header.chars().skip(length - END)).collect()
}

/// “a”, “b” and “c”, cut short if there are many.
pub fn listed(names: &[impl AsRef<str>]) -> Vec<Phrase> {
    const SHOWN: usize = 12;
    let mut quoted: Vec<_> = names
        .iter()
        .take(SHOWN)
        .map(|name| phrase!("quoted", text = text::shortened(name.as_ref(), 100)))
        .collect();
    if names.len() > SHOWN {
        quoted.push(phrase!("file-more-names", count = names.len() - SHOWN));
    }
    quoted
}
