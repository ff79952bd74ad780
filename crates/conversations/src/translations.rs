//! A conversation's language, and what its facilitator gives in more of them.

use std::collections::BTreeMap;

use waggle_core::{
    ErrorCode, Refusal,
    conversations::ConversationType,
    ids::{ConversationId, ResponseId},
    languages::{self, ConversationTranslation, ResponseTranslations},
    limits, phrase,
    responses::Response,
    text,
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{App, Result};

use crate::{Access, ConversationRow, Event, closing, decision_options, hooks::ballots, responses};

impl ConversationRow {
    pub fn language(&self) -> &str {
        self.chosen_language.as_deref().unwrap_or(&self.found_language)
    }

    pub(crate) fn translations(&self) -> Result<BTreeMap<String, ConversationTranslation>> {
        Ok(serde_json::from_str(&self.translations)?)
    }

    /// Changes each translated description alike.
    pub(crate) fn reword_descriptions(&mut self, change: impl Fn(String) -> Option<String>) -> Result<()> {
        let mut translations = self.translations()?;
        for translation in translations.values_mut() {
            translation.description = translation.description.take().and_then(&change);
        }
        self.translations = serde_json::to_string(&translations)?;
        Ok(())
    }

    /// Takes out the translations of what has been reworded since `before`, so that nobody goes on reading the old words.
    pub(crate) fn drop_outdated(&mut self, before: &Self) -> Result<()> {
        if self.description != before.description {
            self.reword_descriptions(|_| None)?;
        }
        if self.title != before.title {
            let mut translations = self.translations()?;
            translations.retain(|_, translation| translation.description.is_some());
            translations.values_mut().for_each(|translation| translation.title.clone_from(&self.title));
            self.translations = serde_json::to_string(&translations)?;
        }
        Ok(())
    }

    /// Its title and description, as a reader of `tag` sees them.
    pub fn heading_in(&self, tag: Option<&str>) -> Result<ConversationTranslation> {
        let translations = self.translations()?;
        let own = languages::pick(&translations, tag);
        Ok(ConversationTranslation {
            title: own.map_or(&self.title, |own| &own.title).clone(),
            description: own.and_then(|own| own.description.clone()).or_else(|| self.description.clone()),
        })
    }
}

/// As the conversation's row holds them.
pub(crate) fn checked(given: BTreeMap<String, ConversationTranslation>) -> Result<String> {
    let check = |given: ConversationTranslation| {
        Ok(ConversationTranslation {
            title: text::required("title", &given.title, limits::TITLE)?,
            description: text::optional("description", given.description.as_deref(), limits::DESCRIPTION)?,
        })
    };
    Ok(serde_json::to_string(&languages::checked_translations(given, check)?)?)
}

/// Notes the language that the responses are in.
pub async fn set_found(app: &App, id: ConversationId, tag: &str) -> Result<()> {
    if crate::load(&mut app.db.read().await?, id).await?.found_language == tag {
        return Ok(());
    }
    let mut tx = app.db.write().await?;
    let conversation = closing::lock(&mut tx, id).await?;
    closing::save(&mut tx, ConversationRow { found_language: tag.into(), ..conversation }).await?;
    Ok(tx.commit().await?)
}

/// People vote on the words that they read, so the first ballot fixes translations as it fixes the proposals.
pub(crate) async fn of_proposal(
    app: &App,
    access: &Access,
    id: ResponseId,
    input: ResponseTranslations,
) -> Result<Response> {
    if access.conversation.kind != ConversationType::Decide {
        return Err(ErrorCode::NotDecideConversation.because(phrase!("translations-for-proposals")).into());
    }
    let check = |text: String| -> Result<String, Refusal> { text::required("text", &text, limits::RESPONSE) };
    let after = languages::checked_translations(input.translations, check)?;
    let mut tx = app.db.write().await?;
    let conversation = closing::lock(&mut tx, access.id()).await?;
    conversation.check_not_archived()?;
    conversation.phase.check_open()?;
    let before = responses::get(&mut tx, access, id).await?;
    if after == before.translations {
        return Ok(before);
    }
    decision_options::check_not_fixed(&mut tx, access.id()).await?;
    if ballots(&tx).any(&mut tx, access.id()).await? {
        return Err(ErrorCode::ResponseLocked.because(phrase!("translations-fixed")).into());
    }
    if before.translations.iter().any(|(tag, text)| after.get(tag) != Some(text)) {
        responses::forget_text(&mut tx, access.id(), id).await?;
    }
    save(&mut tx, id, &before.text, &after).await?;
    Event::ResponseUpdated(id).emit(&mut tx, access.id())?;
    tx.commit().await?;
    Ok(Response { translations: after, ..before })
}

/// A search then finds the proposal by the words of any of its languages.
pub async fn save(
    tx: &mut Tx,
    id: ResponseId,
    original: &str,
    translations: &BTreeMap<String, String>,
) -> Result<()> {
    let all =
        Vec::from_iter([original].into_iter().chain(translations.values().map(String::as_str))).join("\n");
    let sql = "UPDATE responses SET translations = $2, search_text = $3 WHERE id = $1";
    sql!(sql, id, serde_json::to_string(translations)?, text::search_form(&all)).run(tx).await?;
    Ok(())
}

/// The visible proposals that a reader of `tag` sees translated.
pub async fn proposals_in(
    conn: &mut Conn,
    id: ConversationId,
    tag: &str,
) -> Result<BTreeMap<ResponseId, String>> {
    let sql = "SELECT id, translations FROM responses
               WHERE conversation_id = $1 AND status = 'visible' AND translations <> '{}'";
    let mut texts = BTreeMap::new();
    for (id, stored) in sql!(sql, id).all::<(ResponseId, String)>(conn).await? {
        let translations: BTreeMap<String, String> = serde_json::from_str(&stored)?;
        texts.extend(languages::pick(&translations, [tag]).map(|text| (id, text.clone())));
    }
    Ok(texts)
}
