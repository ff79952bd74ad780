//! What agents and people send about a decision, and its checks.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Action, Arguments, DecisionKind, DecisionOption, GroupMode, NewAction, action::check_arguments};
use crate::{
    Refusal, Timestamp,
    escalation::Tally,
    ids::{DecisionId, DecisionMessageId, DecisionOptionId, UserId},
    limits, phrase, text,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewDecision {
    #[cfg_attr(feature = "schema", schema(example = "Deploy now?"))]
    pub question: String,
    pub kind: DecisionKind,
    /// What a person needs to know to answer, in Markdown.
    pub context: Option<String>,
    /// From 2 to 20, for `choice` and `multi_choice` only.
    pub options: Option<Vec<NewDecisionOption>>,
    pub blocking: Option<bool>,
    /// A role. It defaults to the asker's.
    pub assigned_to: Option<String>,
    /// The decision that this one follows up.
    pub parent_id: Option<DecisionId>,
    /// When it is dismissed, if nobody has answered.
    pub expires_at: Option<Timestamp>,
    // The fingerprint of an idempotency key covers what is written here, so what is not given is left out.
    /// What will run if it is approved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<NewAction>,
    /// Only these people may answer. Under a policy, only those of them that it names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approvers: Option<Vec<UserId>>,
    /// How many must agree, if that is more than a policy asks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_approvals: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewDecisionOption {
    /// At most 300 characters
    pub text: String,
    /// What follows from picking it
    pub description: Option<String>,
    /// Whether you would pick it
    pub recommended: Option<bool>,
}

impl NewDecision {
    /// The same, trimmed and within its limits.
    pub fn checked(&self, now: Timestamp) -> Result<Self, Refusal> {
        if self.expires_at.is_some_and(|deadline| deadline <= now) {
            return Err(Refusal::invalid("expiresAt", phrase!("decision-expiry-passed")));
        }
        if self.action.is_some() && self.kind != DecisionKind::Confirm {
            return Err(Refusal::invalid("action", phrase!("action-needs-confirm")));
        }
        Ok(Self {
            question: text::required("question", &self.question, limits::TITLE)?,
            context: text::optional("context", self.context.as_deref(), limits::DECISION_CONTEXT)?,
            options: Some(self.checked_options()?),
            assigned_to: text::optional("assignedTo", self.assigned_to.as_deref(), limits::NAME)?,
            action: self.action.as_ref().map(NewAction::checked).transpose()?,
            approvers: self.approvers.clone(),
            ..*self
        })
    }

    fn checked_options(&self) -> Result<Vec<NewDecisionOption>, Refusal> {
        let (kind, options) = (self.kind, self.options.as_deref().unwrap_or_default());
        let (count, most) = (options.len(), limits::DECISION_OPTIONS);
        let refuse = |sentence| Err(Refusal::invalid("options", sentence));
        match kind {
            DecisionKind::Choice | DecisionKind::MultiChoice if !(2..=most).contains(&count) => {
                return refuse(phrase!(
                    "decision-option-count",
                    kind = kind.as_str(),
                    most = most,
                    count = count
                ));
            }
            DecisionKind::Confirm | DecisionKind::Text if count > 0 => {
                return refuse(phrase!("decision-takes-no-options", kind = kind.as_str()));
            }
            _ => {}
        }
        let (mut checked, mut seen) = (Vec::new(), HashSet::new());
        for option in options {
            let text = text::required("option", &option.text, limits::TITLE)?;
            if !seen.insert(text.clone()) {
                return refuse(phrase!("decision-option-twice", text = text));
            }
            let description =
                text::optional("description", option.description.as_deref(), limits::DESCRIPTION)?;
            checked.push(NewDecisionOption { text, description, ..*option });
        }
        Ok(checked)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewDecisionGroup {
    pub mode: GroupMode,
    /// From 1 to 20.
    pub decisions: Vec<NewDecision>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewDecisionMessage {
    #[cfg_attr(feature = "schema", schema(example = "What happens if we wait until Monday?"))]
    pub body: String,
    /// For an agent: the last message that it has read. It defaults to the last one delivered to its role.
    pub seen_message_id: Option<DecisionMessageId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Reassignment {
    #[cfg_attr(feature = "schema", schema(example = "deployer"))]
    pub assigned_to: String,
}

/// One of `approved`, `optionIds` and `text`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    /// For `confirm`.
    pub approved: Option<bool>,
    /// One for `choice`, and one or more for `multi_choice`.
    #[serde(default, deserialize_with = "null_as_empty")]
    pub option_ids: Vec<DecisionOptionId>,
    /// For `text`, or as a write-in for any other kind. On a `confirm` that has an `approval`,
    /// a write-in is a No, and becomes its `note`.
    pub text: Option<String>,
    pub note: Option<String>,
    /// The count, when the group gave the answer. One that is sent is ignored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tally: Option<Tally>,
    /// With an approval of an `editable` action: the arguments to run in place of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>))]
    pub arguments: Option<Arguments>,
    /// The digest of the action as it was answered, with any edits. One that is sent must be that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action_digest: Option<String>,
}

fn null_as_empty<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Vec<DecisionOptionId>, D::Error> {
    Ok(Option::deserialize(input)?.unwrap_or_default())
}

impl Answer {
    /// Whether both say the same, of the same action. Notes may differ.
    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.approved, &self.text, &self.action_digest)
            == (other.approved, &other.text, &other.action_digest)
            && self.option_ids.len() == other.option_ids.len()
            && self.option_ids.iter().all(|id| other.option_ids.contains(id))
    }

    /// A write-in as a No, with its words as the note. Any other answer stays as it is.
    pub fn write_in_as_no(self) -> Self {
        let Some(words) = &self.text else { return self };
        let note = self.note.as_ref().map_or_else(|| words.clone(), |note| format!("{words}\n\n{note}"));
        Self { approved: Some(false), text: None, note: Some(note), ..self }
    }

    /// The arguments that it puts in place of the action's, if they differ.
    pub fn edits(&self, action: Option<&Action>) -> Result<Option<&Arguments>, Refusal> {
        let changed = |edited: &&Arguments| action.is_none_or(|action| action.arguments != **edited);
        let Some(edited) = self.arguments.as_ref().filter(changed) else { return Ok(None) };
        if !action.is_some_and(|action| action.editable) {
            return Err(Refusal::invalid("arguments", phrase!("action-not-editable")));
        }
        if self.approved != Some(true) {
            return Err(Refusal::invalid("arguments", phrase!("action-edit-needs-yes")));
        }
        check_arguments("arguments", edited).map(|()| Some(edited))
    }

    /// The same, trimmed, if it answers a decision of this kind with these options.
    pub fn checked(&self, kind: DecisionKind, options: &[DecisionOption]) -> Result<Self, Refusal> {
        let text = text::optional("text", self.text.as_deref(), limits::MESSAGE)?;
        let note = text::optional("note", self.note.as_deref(), limits::MESSAGE)?;
        let picked = self.option_ids.len();
        let fits = match (self.approved, picked, &text) {
            (None, 0, Some(_)) => true,
            (Some(_), 0, None) => kind == DecisionKind::Confirm,
            (None, 1.., None) => {
                kind == DecisionKind::MultiChoice || (kind == DecisionKind::Choice && picked == 1)
            }
            _ => false,
        };
        if !fits {
            let (field, wanted) = match kind {
                DecisionKind::Confirm => ("approved", phrase!("answer-to-confirm")),
                DecisionKind::Choice => ("optionIds", phrase!("answer-to-choice")),
                DecisionKind::MultiChoice => ("optionIds", phrase!("answer-to-multi-choice")),
                DecisionKind::Text => ("text", phrase!("answer-to-text")),
            };
            return Err(Refusal::invalid(field, wanted));
        }
        if options.iter().filter(|option| self.option_ids.contains(&option.id)).count() != picked {
            return Err(Refusal::invalid("optionIds", phrase!("answer-option-foreign")));
        }
        Ok(Self { text, note, tally: None, ..self.clone() })
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::{DecisionKind::*, *};

    fn picking(ids: &[u128]) -> Answer {
        Answer { option_ids: ids.iter().map(|&id| Uuid::from_u128(id).into()).collect(), ..Answer::default() }
    }

    fn fits(answer: &Answer) -> Vec<DecisionKind> {
        let option =
            |id| DecisionOption { id, text: "An option".into(), description: None, recommended: false };
        let options: Vec<_> = picking(&[1, 2]).option_ids.into_iter().map(option).collect();
        DecisionKind::ALL.iter().copied().filter(|&kind| answer.checked(kind, &options).is_ok()).collect()
    }

    #[test]
    fn each_answer_fits_its_own_kinds_and_a_write_in_fits_all() {
        assert_eq!(fits(&Answer { approved: Some(false), ..Answer::default() }), [Confirm]);
        assert_eq!(fits(&picking(&[1])), [Choice, MultiChoice]);
        assert_eq!(fits(&picking(&[2, 1])), [MultiChoice]);
        assert_eq!(fits(&Answer { text: Some("Neither".into()), ..Answer::default() }), DecisionKind::ALL);
    }

    #[test]
    fn a_write_in_that_becomes_a_no_keeps_all_its_words() {
        let written = Answer { text: Some("Not today".into()), ..Answer::default() };
        let noted = Answer { note: Some("Try Monday".into()), ..written.clone() };
        let no = |note: &str| Answer { approved: Some(false), note: Some(note.into()), ..Answer::default() };
        assert_eq!(written.write_in_as_no(), no("Not today"));
        assert_eq!(noted.write_in_as_no(), no("Not today\n\nTry Monday"));
        let yes = Answer { approved: Some(true), ..Answer::default() };
        assert_eq!(yes.clone().write_in_as_no(), yes);
    }

    #[test]
    fn an_empty_mixed_repeated_or_foreign_answer_fits_nothing() {
        let mixed = Answer { approved: Some(true), text: Some("But not yet".into()), ..Answer::default() };
        let blank = Answer { text: Some(" ".into()), note: Some("A note".into()), ..Answer::default() };
        for answer in [mixed, blank, picking(&[]), picking(&[1, 1]), picking(&[3])] {
            assert_eq!(fits(&answer), [], "{answer:?}");
        }
    }
}
