//! The routes of approval policies.

use waggle_core::{
    Page,
    approvals::{ApprovalPolicy, PolicyRules},
    ids::HiveId,
};
use waggle_people::hives::{Admin, Membership};
use waggle_platform::{
    App, Result,
    http::{Json, NoContent, Path, Routes},
    routes,
};

type RolePath = Path<(HiveId, String)>;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(list_approval_policies))
        .merge(routes!(set_approval_policy, delete_approval_policy))
}

/// List a hive's approval policies
#[utoipa::path(get, path = "/api/hives/{id}/approval-policies", responses((status = 200, body = Page<ApprovalPolicy>)))]
async fn list_approval_policies(app: App, member: Membership) -> Result<Json<Page<ApprovalPolicy>>> {
    Ok(Json(Page::whole(super::all(&mut app.db.read().await?, member.hive).await?)))
}

/// Say who may answer a role's questions, and how many must agree
///
/// The role `*` is the hive's default. It holds for open questions too, and voids the answers of whoever is taken off.
#[utoipa::path(put, path = "/api/hives/{id}/approval-policies/{role}", responses((status = 200, body = ApprovalPolicy)))]
async fn set_approval_policy(
    app: App,
    admin: Admin,
    Path((_hive, role)): RolePath,
    Json(rules): Json<PolicyRules>,
) -> Result<Json<ApprovalPolicy>> {
    super::set(&app, &admin, &role, rules).await.map(Json)
}

/// Delete an approval policy
#[utoipa::path(delete, path = "/api/hives/{id}/approval-policies/{role}", responses((status = 204)))]
async fn delete_approval_policy(app: App, admin: Admin, Path((_hive, role)): RolePath) -> Result<NoContent> {
    super::delete(&app, &admin, &role).await.map(|()| NoContent)
}
