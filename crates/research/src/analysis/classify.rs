//! Gets a message judged, by the built-in classifier or by the operator's model. No lock is held meanwhile.

use std::time::Duration;

use serde_json::Value;
use tokio::time::timeout;
use waggle_analysis::{
    offers::{Classifier, KnownOffer, Reading, Scene},
    threads::Told,
};
use waggle_core::{Phrase, phrase, research::AnalysisKind};
use waggle_embedding::Model;
use waggle_platform::App;
use waggle_providers::judge::JudgeError;

use super::{Setting, questions};
use crate::ResearchSettings;

/// How long a message waits for the sentence model to load. After that its wording alone is judged.
const LOADING: Duration = Duration::from_millis(700);
/// A bare "also the fees" is about a card at most this many messages up.
const IN_VIEW: i64 = 5;

pub enum Verdict {
    Research {
        reading: Reading,
        question_set: &'static str,
    },
    /// By the built-in phrases, which are cheap enough to apply within the transaction.
    DecisionByPhrases,
    Decision {
        told: Option<Told>,
        judgments: Value,
    },
}

/// Starts loading the sentence model, so that a room's first message need not wait for it.
pub async fn warm_up(app: &App) {
    if app.state::<ResearchSettings>().conversation_plan && app.state::<ResearchSettings>().judge.is_none() {
        app.state::<Model>().default_embedder(Duration::ZERO).await;
    }
}

/// The error is a sentence for people.
pub async fn judge(app: &App, kind: AnalysisKind, setting: &Setting) -> Result<Verdict, Phrase> {
    let judging = async {
        match (&app.state::<ResearchSettings>().judge, kind) {
            (None, AnalysisKind::Research) => built_in(app, scene(setting)).await,
            (None, AnalysisKind::Decision) => Ok(Verdict::DecisionByPhrases),
            (Some(judge), AnalysisKind::Research) => {
                questions::research(judge, setting).await.map_err(|e| e.phrase())
            }
            (Some(judge), AnalysisKind::Decision) => {
                questions::decision(judge, setting).await.map_err(|e| e.phrase())
            }
        }
    };
    timeout(app.state::<ResearchSettings>().judge_deadline, judging)
        .await
        .unwrap_or_else(|_| Err(JudgeError::TimedOut.phrase()))
}

fn scene(setting: &Setting) -> Scene {
    let offers = setting.offers.iter().enumerate().map(|(nth, row)| KnownOffer {
        key: row.id.to_string(),
        brief: row.brief().unwrap_or_default().to_owned(),
        in_view: nth == 0 && setting.message.position - row.anchor_position <= IN_VIEW,
    });
    Scene {
        message: setting.message.text.clone(),
        earlier: setting.earlier.iter().map(|message| message.text.clone()).collect(),
        offers: offers.collect(),
        decided: setting.decided(),
    }
}

async fn built_in(app: &App, scene: Scene) -> Result<Verdict, Phrase> {
    let embedder = app.state::<Model>().default_embedder(LOADING).await;
    let question_set = if embedder.is_some() { "heads-meaning-1" } else { "heads-wording-1" };
    match tokio::task::spawn_blocking(move || Classifier::built_in(embedder.as_deref()).read(&scene)).await {
        Ok(Ok(reading)) => Ok(Verdict::Research { reading, question_set }),
        Ok(Err(_)) | Err(_) => Err(phrase!("research-classifier-failed")),
    }
}
