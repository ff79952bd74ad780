//! Someone who leaves a hive, or stops being its admin, keeps no way back in.

use waggle_db::sql;
use waggle_test_support::*;

async fn invite(team: &Team, admin: &Client) -> String {
    text(&admin.post(team.path("/invites"), json!({})).await.created()["token"]).into()
}

async fn accept(person: &Client, token: &str) -> Reply {
    person.post(format!("/api/invites/{token}/accept"), json!({})).await
}

async fn works(team: &Team, token: &str) -> bool {
    team.app.anonymous().get(format!("/api/invites/{token}")).await.status == 200
}

fn member(team: &Team) -> String {
    team.path(&format!("/members/{}", team.member.id()))
}

async fn set_role(team: &Team, role: &str) {
    team.admin.patch(member(team), json!({ "role": role })).await.ok();
}

#[tokio::test]
async fn each_way_out_ends_the_invitations_that_the_person_used_or_made() {
    for way in ["removed", "left", "deleted"] {
        let team = Team::start().await;
        set_role(&team, "admin").await;
        let joined_by = text(&team.admin.items(team.path("/invites")).await[0]["token"]).to_owned();
        let (made, unrelated) = (invite(&team, &team.member).await, invite(&team, &team.admin).await);
        match way {
            "removed" => team.admin.delete(member(&team)).await.expect(204),
            "left" => team.member.post(team.path("/leave"), json!({})).await.expect(204),
            _ => team.member.delete("/api/me").await.expect(204),
        };
        let working =
            [works(&team, &joined_by).await, works(&team, &made).await, works(&team, &unrelated).await];
        assert_eq!(working, [false, false, true], "{way}");
    }
}

#[tokio::test]
async fn an_invitation_that_an_admin_has_only_seen_ends_with_them() {
    let team = Team::start().await;
    set_role(&team, "admin").await;
    let seen = invite(&team, &team.admin).await;
    team.member.items(team.path("/invites")).await;
    let unseen = invite(&team, &team.admin).await;
    team.admin.delete(member(&team)).await.expect(204);
    assert_eq!([works(&team, &seen).await, works(&team, &unseen).await], [false, true]);
}

#[tokio::test]
async fn only_an_invitation_from_after_the_removal_lets_them_back() {
    let team = Team::start().await;
    let earlier = invite(&team, &team.admin).await;
    team.admin.delete(member(&team)).await.expect(204);
    assert!(accept(&team.member, &earlier).await.refused(404, "NOT_FOUND").contains("before you left"));
    accept(&team.app.person("Noa").await, &earlier).await.ok();
    accept(&team.member, &invite(&team, &team.admin).await).await.ok();
}

#[tokio::test]
async fn an_invitation_used_to_register_ends_too() {
    let team = Team::start().await;
    let token = invite(&team, &team.admin).await;
    let account = json!({ "email": "noa@example.org", "password": PASSWORD, "name": "Noa", "invite": token });
    let noa = team.app.anonymous().post("/api/auth/register", account).await.created();
    team.admin.delete(team.path(&format!("/members/{}", id(&noa["user"])))).await.expect(204);
    assert!(!works(&team, &token).await);
}

#[tokio::test]
async fn an_admin_who_is_made_a_member_loses_the_invitations_that_they_made() {
    let team = Team::start().await;
    set_role(&team, "admin").await;
    let (theirs, other) = (invite(&team, &team.member).await, invite(&team, &team.admin).await);
    set_role(&team, "member").await;
    assert_eq!([works(&team, &theirs).await, works(&team, &other).await], [false, true]);
}

#[tokio::test]
async fn an_invitation_with_no_record_of_its_maker_ends_when_any_person_leaves() {
    let team = Team::start().await;
    let token = invite(&team, &team.admin).await;
    let mut tx = team.app.app.db.write().await.unwrap();
    sql!("UPDATE invites SET made_by = NULL").run(&mut tx).await.unwrap();
    tx.commit().await.unwrap();
    team.admin.delete(team.path(&format!("/agents/{}", team.agent("deployer").await.id()))).await.expect(204);
    assert!(works(&team, &token).await);
    team.admin.delete(member(&team)).await.expect(204);
    assert!(!works(&team, &token).await);
}

#[tokio::test]
async fn agents_and_webhooks_name_who_knows_their_secret_until_it_is_rotated() {
    let team = Team::start().await;
    set_role(&team, "admin").await;
    let agent = team.member.agent(&team.hive, "deployer").await;
    let webhook =
        team.member.post(team.path("/webhooks"), json!({ "url": "https://example.org/" })).await.created();
    team.admin.delete(member(&team)).await.expect(204);
    for (list, thing) in [("/agents", agent.id()), ("/webhooks", id(&webhook))] {
        assert_eq!(team.admin.items(team.path(list)).await[0]["setUpBy"], team.member.id());
        let rotated = team.admin.post(team.path(&format!("{list}/{thing}/rotate")), json!({})).await.ok();
        assert_ne!(rotated["secret"], webhook["secret"]);
        assert_eq!(team.admin.items(team.path(list)).await[0]["setUpBy"], team.admin.id());
    }
    agent.get("/api/me").await.refused(401, "UNAUTHENTICATED");
}
