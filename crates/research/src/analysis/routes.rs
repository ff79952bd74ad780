//! The routes of a message's analyses.

use waggle_core::research::{AnalysisKind, MessageAnalysis};
use waggle_platform::{
    App, Result,
    http::{Json, Routes},
    routes,
};
use waggle_rooms::rooms::OnMessage;

use super::Analyse;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(get_message_analysis))
        .merge(routes!(retry_research_analysis))
        .merge(routes!(retry_decision_analysis))
}

/// Read why a message got an offer, or none
#[utoipa::path(get, path = "/api/messages/{id}/analysis", responses((status = 200, body = MessageAnalysis)))]
async fn get_message_analysis(app: App, message: OnMessage) -> Result<Json<MessageAnalysis>> {
    super::read(&mut app.db.snapshot().await?, message.id).await.map(Json)
}

/// Retry a research analysis that failed
#[utoipa::path(post, path = "/api/messages/{id}/analysis/research/retry", responses((status = 200, body = MessageAnalysis)))]
async fn retry_research_analysis(app: App, message: OnMessage) -> Result<Json<MessageAnalysis>> {
    retry(&app, message, AnalysisKind::Research).await
}

/// Retry a decision analysis that failed
#[utoipa::path(post, path = "/api/messages/{id}/analysis/decision/retry", responses((status = 200, body = MessageAnalysis)))]
async fn retry_decision_analysis(app: App, message: OnMessage) -> Result<Json<MessageAnalysis>> {
    retry(&app, message, AnalysisKind::Decision).await
}

async fn retry(
    app: &App,
    OnMessage { access, id }: OnMessage,
    kind: AnalysisKind,
) -> Result<Json<MessageAnalysis>> {
    access.check_change()?;
    super::retry(app, access.id(), Analyse { message: id, kind }).await.map(Json)
}
