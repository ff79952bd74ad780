//! Turns a classifier's verdict into a change to the room's offers or threads, and says what it did.

use serde_json::{Value, json};
use uuid::Uuid;
use waggle_analysis::{
    offers::Reading,
    threads::{Followed, Told, follow},
};
use waggle_core::{
    Phrase, phrase,
    research::{
        BRIEF_LIMIT, Diagnostics, DiagnosticsStatus, Named,
        admission::{Check, POLICY, first_unmet},
        threads::ThreadQuote,
    },
    text::shortened,
};
use waggle_db::Tx;
use waggle_platform::{App, Result};

use super::{EARLIER, HIDDEN, Setting, classify::Verdict, questions::DECISION_SET};
use crate::{
    offers::{self, Said},
    threads::{self, SavedThread},
};

const THREAD_POLICY: &str = "decision-threads-1";

pub async fn verdict(app: &App, tx: &mut Tx, setting: &Setting, verdict: Verdict) -> Result<Diagnostics> {
    let (diagnostics, question_set, policy) = match verdict {
        Verdict::Research { reading, question_set } => {
            (research(app, tx, setting, reading).await?, question_set, POLICY)
        }
        Verdict::DecisionByPhrases => {
            (decision(tx, setting, None).await?, "decision-phrases-1", THREAD_POLICY)
        }
        Verdict::Decision { told: None, judgments } => (done("none", judgments), DECISION_SET, THREAD_POLICY),
        Verdict::Decision { told, judgments } => (
            Diagnostics { judgments: Some(judgments), ..decision(tx, setting, told).await? },
            DECISION_SET,
            THREAD_POLICY,
        ),
    };
    Ok(Diagnostics { question_set: Some(question_set.into()), policy: Some(policy.into()), ..diagnostics })
}

fn done(outcome: &str, judgments: Value) -> Diagnostics {
    Diagnostics {
        outcome: Some(outcome.into()),
        judgments: Some(judgments),
        ..Diagnostics::empty(DiagnosticsStatus::Done)
    }
}

async fn research(app: &App, tx: &mut Tx, setting: &Setting, reading: Reading) -> Result<Diagnostics> {
    let Reading { judgments, excerpt, subject_in } = reading;
    let matched =
        judgments.matched_offer().and_then(|key| setting.offers.iter().find(|row| row.id.to_string() == key));
    let stage = matched.map(offers::Row::stage);
    let checks = judgments.checks(&setting.message.text, &excerpt, stage);
    let effect = judgments.effect(&checks, stage);

    let earlier = subject_in.and_then(|at| setting.earlier.get(at)).map(|message| message.text.as_str());
    let context = matched.and_then(offers::Row::brief).or(earlier).filter(|_| !judgments.stands_alone());
    let context = context.map(|words| shortened(words, BRIEF_LIMIT / 2));
    let stated = judgments.research_subject.explicit >= judgments.research_subject.contextual;
    let usable = judgments.stands_alone() || stated || context.is_some();
    let said = Said { message: &setting.message, excerpt: &excerpt, context: context.as_deref(), usable };
    let changed = offers::apply(app, tx, effect, matched.map(|row| row.id), said).await?;

    let (outcome, reason) = match changed {
        Some(row) if row.brief().is_none() => (HIDDEN, Some(phrase!("research-no-subject"))),
        _ => (effect.as_str(), first_unmet(&checks).map(Check::sentence)),
    };
    Ok(Diagnostics {
        reason: reason.as_ref().map(Phrase::to_stored),
        checks,
        ..done(outcome, json!(judgments))
    })
}

async fn decision(tx: &mut Tx, setting: &Setting, told: Option<Told>) -> Result<Diagnostics> {
    let message = &setting.message;
    let followed = |stored: &SavedThread| Followed {
        thread: stored.thread.clone(),
        last_option: stored.last_option.filter(|_| message.position - stored.position <= 2),
        is_recent: message.position - stored.position <= EARLIER,
    };
    let before: Vec<_> = setting.live_threads().map(followed).collect();
    let mut after = before.clone();
    let author = Named { id: message.author_id, name: String::new() };
    let moves = follow(
        &mut after,
        &ThreadQuote { quote: message.text.clone(), message_id: message.id, author },
        told,
        Uuid::new_v4,
    );
    for Followed { thread, last_option, .. } in
        after.into_iter().filter(|followed| !before.contains(followed))
    {
        let stored = SavedThread { thread, last_option, position: message.position };
        threads::save(tx, message.room_id, &stored).await?;
        threads::add_source(tx, stored.thread.id, message.id).await?;
    }
    Ok(done(moves.last().map_or("none", |last| last.as_str()), json!({ "moves": moves })))
}
