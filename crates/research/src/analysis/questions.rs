//! What a decision model is asked about a message, and how its answers are read.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use waggle_analysis::{offers::Reading, threads::Told};
use waggle_core::{
    research::{
        BRIEF_LIMIT,
        admission::{Judgments, NEW_OFFER, Subject},
    },
    rooms::Message,
    text::shortened,
};
use waggle_providers::judge::{Judge, JudgeError, MAX_OPTIONS, Question, Questions};

use super::{Setting, classify::Verdict};

/// Stored with each analysis. A change to a question needs a new name.
const RESEARCH_SET: &str = "research-questions-2";
pub const DECISION_SET: &str = "decision-questions-1";

const YES_OR_NO: [(&str, &str); 7] = [
    (
        "research_warranted",
        "Does `message` suggest looking into something, or name a real gap in what the group knows?",
    ),
    (
        "external",
        "Would published outside facts help? The group's own code, files, people or calendar do not count.",
    ),
    (
        "owned",
        "Is the suggestion the speaker's own, meant and current, and not negated, quoted or withdrawn?",
    ),
    ("explicit_proposal", "Does `message` explicitly propose to research, check or compare something?"),
    ("already_answered", "Do the `earlier` messages or a decided thread already answer it?"),
    (
        "material_change",
        "Does `message` change the scope of one of the `offers`, or add a requirement to it?",
    ),
    ("standalone", "Could a stranger tell what to research from `message` alone?"),
];
const SUBJECTS: [(&str, &str); 3] = [
    ("explicit", "`message` states it outright"),
    ("contextual", "It is clear from the earlier messages"),
    ("unclear", "It cannot be told"),
];
const MOVES: [(&str, &str); 6] = [
    ("question", "It raises a new question for the group to decide"),
    ("option", "It adds an option to one of the `threads`"),
    ("support", "It supports an option"),
    ("objection", "It objects to an option"),
    ("resolution", "It declares a thread settled"),
    ("none", "None of these"),
];

fn choice<K: Into<String>, V: Into<String>>(
    instructions: &'static str,
    criteria: impl IntoIterator<Item = (K, V)>,
) -> Question {
    Question::Choice {
        instructions,
        criteria: criteria.into_iter().map(|(key, what)| (key.into(), what.into())).collect(),
    }
}

/// The earlier message at `at` is named by how far back it is.
fn back(setting: &Setting, at: usize) -> String {
    format!("back_{:02}", setting.earlier.len() - at)
}

/// Texts are cut ever shorter until the whole fits, the message itself least.
fn state(setting: &Setting, budget: usize) -> Value {
    let cut_to = |limit: usize| {
        let said = |message: &Message, limit| json!({ "author": message.author_name, "text": shortened(&message.text, limit) });
        let earlier = setting.earlier.iter().enumerate().map(|(at, message)| {
            let mut said = said(message, limit);
            said["id"] = back(setting, at).into();
            said
        });
        let offers = setting.offers.iter().map(|row| {
            json!({ "id": row.id, "status": row.status, "brief": shortened(row.brief().unwrap_or_default(), limit) })
        });
        let threads = setting.threads.iter().map(|stored| &stored.thread).map(|thread| {
            let options: Vec<_> = thread.options.iter().map(|option| shortened(&option.text, limit / 4)).collect();
            json!({ "question": shortened(&thread.question, limit), "state": thread.state, "options": options })
        });
        let (earlier, offers, threads) =
            (Vec::from_iter(earlier), Vec::from_iter(offers), Vec::from_iter(threads));
        json!({ "message": said(&setting.message, 8 * limit), "earlier": earlier, "offers": offers, "threads": threads })
    };
    [1_000, 400, 160]
        .into_iter()
        .map(cut_to)
        .find(|state| state.to_string().len() <= budget)
        .unwrap_or_else(|| cut_to(60))
}

pub async fn research(judge: &Judge, setting: &Setting) -> Result<Verdict, JudgeError> {
    let mut questions: Questions =
        YES_OR_NO.map(|(id, instructions)| (id, Question::Noul { instructions })).into();
    questions.insert("research_subject", choice("How is the subject to research known?", SUBJECTS));
    if !setting.offers.is_empty() {
        let known = setting
            .offers
            .iter()
            .map(|row| (row.id.to_string(), shortened(row.brief().unwrap_or_default(), 120)));
        let options = known.chain([(NEW_OFFER.into(), "None of them".into())]);
        questions.insert("existing_offer", choice("Which of the `offers` is `message` about?", options));
    }
    if setting.earlier.len() > 1 {
        let options = setting
            .earlier
            .iter()
            .enumerate()
            .map(|(at, earlier)| (back(setting, at), shortened(&earlier.text, 60)))
            .chain([("none".into(), "None of them".into())]);
        questions.insert(
            "subject_message",
            choice("Which earlier message names the subject of `message`?", options),
        );
    }
    let answers = judge.ask(&state(setting, judge.budget()), &questions).await?;
    let subject = answers.choice("research_subject")?;
    let [explicit, contextual, unclear] = SUBJECTS.map(|(key, _)| subject.get(key).copied().unwrap_or(0.0));
    let judgments = Judgments {
        research_warranted: answers.yes("research_warranted")?,
        external: answers.yes("external")?,
        owned: answers.yes("owned")?,
        explicit_proposal: answers.yes("explicit_proposal")?,
        already_answered: answers.yes("already_answered")?,
        material_change: answers.yes("material_change")?,
        standalone: answers.yes("standalone")?,
        research_subject: Subject { explicit, contextual, unclear },
        existing_offer: if setting.offers.is_empty() {
            BTreeMap::new()
        } else {
            answers.choice("existing_offer")?
        },
    };
    let named = answers.chosen("subject_message", 0.5);
    let subject_in = (0..setting.earlier.len()).find(|&at| Some(back(setting, at)) == named);
    let subject_in = subject_in.or((setting.earlier.len() == 1).then_some(0));
    let excerpt = setting.message.text.chars().take(BRIEF_LIMIT).collect();
    Ok(Verdict::Research { reading: Reading { judgments, excerpt, subject_in }, question_set: RESEARCH_SET })
}

pub async fn decision(judge: &Judge, setting: &Setting) -> Result<Verdict, JudgeError> {
    let mut targets = Vec::new();
    for (at, thread) in setting.live_threads().map(|stored| &stored.thread).enumerate() {
        targets.push((at, None, format!("No single option of: {}", shortened(&thread.question, 80))));
        targets.extend(
            thread
                .options
                .iter()
                .enumerate()
                .map(|(nth, option)| (at, Some(nth), shortened(&option.text, 80))),
        );
    }
    targets.truncate(MAX_OPTIONS - 1);
    let mut questions =
        Questions::from([("decision_move", choice("What does `message` do toward a decision?", MOVES))]);
    if !targets.is_empty() {
        let options = targets.iter().enumerate().map(|(key, target)| (key.to_string(), target.2.as_str()));
        let options = options.chain([("none".into(), "None of them")]);
        questions.insert("decision_target", choice("Which thread or option is `message` about?", options));
    }
    let answers = judge.ask(&state(setting, judge.budget()), &questions).await?;
    let judgments = json!({ "decision_move": answers.choice("decision_move")?, "decision_target": answers.choice("decision_target").ok() });
    let target =
        answers.chosen("decision_target", 0.5).and_then(|key| targets.get(key.parse::<usize>().ok()?));
    let kind = answers.chosen("decision_move", 0.6).and_then(|kind| kind.parse().ok());
    let told = kind.map(|kind| Told {
        kind,
        thread: target.map(|target| target.0),
        option: target.and_then(|target| target.1),
    });
    Ok(Verdict::Decision { told, judgments })
}
