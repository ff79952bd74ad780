//! Agents: members that are not human. An external one holds a token; for a hosted one the server calls a model.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/hives/{id}/agents` | [`NewAgent`] → [`Agent`] |
//! | `POST /api/hives/{id}/agents/{agentId}/rotate` | → [`Agent`], with a new token |
//! | `DELETE /api/hives/{id}/agents/{agentId}` | → 204 |
//! | `GET /api/agent` | → the calling [`Agent`] |

use serde::{Deserialize, Serialize};

use crate::{
    Refusal, Timestamp,
    ids::{AgentRoleId, HiveId, UserId},
    limits, phrase, text,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewAgent {
    #[cfg_attr(feature = "schema", schema(example = "Deploy bot"))]
    pub name: String,
    /// The seat that its decisions are assigned to. It defaults to the name.
    #[cfg_attr(feature = "schema", schema(example = "deployer"))]
    pub agent_role: Option<String>,
    /// Makes it a hosted agent, which speaks through this model and has no token.
    pub model: Option<String>,
    /// How a hosted agent should behave.
    pub persona: Option<String>,
}

impl NewAgent {
    /// The same, trimmed and within its limits.
    pub fn checked(&self) -> Result<Self, Refusal> {
        let checked = Self {
            name: text::required("name", &self.name, limits::NAME)?,
            agent_role: text::optional("agentRole", self.agent_role.as_deref(), limits::NAME)?,
            model: self
                .model
                .as_deref()
                .map(|model| text::required("model", model, limits::TITLE))
                .transpose()?,
            persona: text::optional("persona", self.persona.as_deref(), limits::DESCRIPTION)?,
        };
        if checked.persona.is_some() && checked.model.is_none() {
            return Err(Refusal::invalid("model", phrase!("persona-needs-model")));
        }
        Ok(checked)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct Agent {
    /// Its id as a user and a member.
    pub id: UserId,
    pub hive_id: HiveId,
    #[cfg_attr(feature = "schema", schema(example = "Deploy bot"))]
    pub name: String,
    #[cfg_attr(feature = "schema", schema(example = "deployer"))]
    pub agent_role: String,
    /// Subscribe to `role:` and this id to hear `decision_wake`.
    pub role_id: AgentRoleId,
    pub hosted: bool,
    pub model: Option<String>,
    pub persona: Option<String>,
    /// When an agent in its role last asked what waits for it.
    pub checked_in_at: Option<Timestamp>,
    /// Null, like `createdByName`, if that was not recorded.
    pub created_by: Option<UserId>,
    pub created_by_name: Option<String>,
    /// Who made it, or last rotated its token. Null if that was not recorded.
    pub set_up_by: Option<UserId>,
    pub created_at: Timestamp,
    /// Shown once, when an external agent is made or its token is rotated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "sql", sqlx(skip))]
    pub token: Option<String>,
}
