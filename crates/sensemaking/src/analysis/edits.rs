//! Changes to the stored themes between runs.

use std::sync::Arc;

use waggle_analysis::themes::{EditError, Themes};
use waggle_conversations::{Event, Facilitator};
use waggle_core::{
    Refusal,
    analysis::{Analysis, ThemeEdit},
    ids::ConversationId,
    limits, phrase, text,
};
use waggle_platform::{App, Result, http::IdempotencyKey};

use super::Findings;

pub(super) async fn edit(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    edit: ThemeEdit,
) -> Result<Analysis> {
    let edit = match edit {
        ThemeEdit::Rename { theme, name } => ThemeEdit::Rename { theme, name: one_line(&name)? },
        ThemeEdit::Move { ref responses, .. } => {
            text::counted("responses", responses.len(), limits::BULK).map(|()| edit)?
        }
        ThemeEdit::Merge { .. } => edit,
    };
    let input = edit.clone();
    let apply = move |themes: &mut Themes| match &edit {
        ThemeEdit::Rename { theme, name } => themes.rename(*theme, name.clone()),
        ThemeEdit::Merge { theme, into } => themes.merge(*theme, *into),
        ThemeEdit::Move { responses, to } => themes.move_to(responses, *to),
    };
    change(app, access.id(), Some((idempotency, input)), apply).await?;
    super::get(app, access).await
}

/// A name that is within the limit, with each run of white space made one space.
pub(super) fn one_line(name: &str) -> Result<String, Refusal> {
    text::required("name", &name.split_whitespace().collect::<Vec<_>>().join(" "), limits::NAME)
}

/// Applies a change to the latest themes, and again if a run stores newer ones meanwhile.
pub(super) async fn change(
    app: &App,
    id: ConversationId,
    idempotency: Option<(IdempotencyKey, ThemeEdit)>,
    apply: impl Fn(&mut Themes) -> Result<(), EditError> + Send + Sync + 'static,
) -> Result<()> {
    let apply = Arc::new(apply);
    loop {
        let before = Findings::read(app, &mut app.db.snapshot().await?, id).await?.stored.clone();
        let apply = apply.clone();
        let revised = super::off_thread(move || {
            let mut part = (**before).clone();
            apply(&mut part.themes).map_err(refusal)?;
            before.revise(&part)
        });
        let revised = revised.await?;
        let mut tx = app.db.write().await?;
        // A repeat of a merge finds its theme gone, so the claim comes before the refusal.
        if let Some((idempotency, input)) = &idempotency
            && !idempotency.claim(&mut tx, input).await?.is_new
        {
            return Ok(tx.commit().await?);
        }
        if revised?.write(&mut tx, id).await? {
            Event::AnalysisUpdated.emit(&mut tx, id)?;
            return Ok(tx.commit().await?);
        }
    }
}

fn refusal(error: EditError) -> Refusal {
    match error {
        EditError::UnknownTheme(theme) => {
            Refusal::not_found(phrase!("theme-edit-unknown-theme", theme = theme.to_string()))
        }
        EditError::UnknownResponse => Refusal::not_found(phrase!("theme-edit-unknown-response")),
        EditError::NameTaken => Refusal::invalid("name", phrase!("theme-edit-name-taken")),
        EditError::NotAPair => Refusal::invalid("into", phrase!("theme-edit-not-a-pair")),
    }
}
