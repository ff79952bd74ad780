//! Who hears of what, in the app and by email.

use std::time::Duration;

use waggle_test_support::*;

const HOUR: Duration = Duration::from_secs(3_600);

/// The titles of the person's unread notices, once the jobs have run.
async fn unread(team: &Team, person: &Client) -> Value {
    team.app.run_jobs().await;
    let mut notices = person.items("/api/notices").await;
    notices.retain(|notice| notice["unread"] == true);
    column(&notices, "title")
}

fn recipients(smtp: &Smtp) -> Vec<String> {
    smtp.take().into_iter().map(|mail| mail.to).collect()
}

#[tokio::test]
async fn a_blocking_question_reaches_every_person_until_it_is_answered() {
    let (smtp, team) = Smtp::with_team().await;
    let question = team.question(json!({ "blocking": true })).await;
    question.agent.ask(&team.hive, json!({ "question": "No hurry?" })).await;
    assert_eq!(unread(&team, &team.member).await, json!(["deployer is blocked, and asks"]));
    let [ada, ben] = smtp.take().try_into().unwrap();
    assert_eq!((ada.to.as_str(), ben.after("/decisions/")), ("ada@example.org", question.id.as_str()));
    assert_eq!(ben.header("Subject"), "[Sample hive] deployer is blocked, and asks: Deploy now?");

    question.approve(&team.admin).await.ok();
    assert_eq!(unread(&team, &team.member).await, json!([]));
    let events = team.member.events(&format!("user:{}", team.member.id())).await;
    assert_eq!(events.iter().filter(|event| event["type"] == "notices_changed").count(), 2);
}

#[tokio::test]
async fn an_agents_reply_is_the_turn_of_those_who_wrote() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    question.say(&team.member, "Why now?").await.created();
    question.agent.recall().await;
    question.say(&question.agent, "A fix is waiting.").await.created();
    assert_eq!(unread(&team, &team.member).await, json!(["deployer replied, and it is your turn"]));
    assert_eq!(unread(&team, &team.admin).await, json!([]));
}

#[tokio::test]
async fn a_mention_is_unread_until_its_room_or_the_notice_is_read() {
    let team = Team::start().await;
    let room = team.room().await;
    for by_room in [true, false] {
        room.say(&team.admin, "@ben and @ada, look").await;
        assert_eq!(unread(&team, &team.member).await, json!(["Ada mentioned you"]));
        match by_room {
            true => team.member.put(room.path("/read"), json!({ "position": 1 })).await.ok(),
            false => team.member.post("/api/notices/read", json!({})).await.expect(204),
        };
        assert_eq!(unread(&team, &team.member).await, json!([]));
    }
    assert_eq!(unread(&team, &team.admin).await, json!([]));
}

#[tokio::test]
async fn a_vote_about_to_close_reminds_those_who_have_not_voted_by_its_latest_deadline() {
    let (smtp, team) = Smtp::with_team().await;
    let vote = team.conversation(json!({ "type": "decide", "closesAt": team.app.after(4 * HOUR) })).await;
    let [proposal] = vote.proposals().await;
    vote.vote(&team.admin, &proposal, 1).await.ok();
    vote.change(json!({ "closesAt": team.app.after(8 * HOUR) })).await.ok();
    for (hours, expected) in [(5, json!([])), (2, json!(["A vote closes soon"])), (2, json!([]))] {
        team.app.clock.advance(hours * HOUR);
        assert_eq!(unread(&team, &team.member).await, expected);
    }
    assert_eq!(recipients(&smtp), ["ben@example.org"]);
}

#[tokio::test]
async fn reminders_of_an_anonymous_poll_do_not_tell_who_has_voted() {
    let (smtp, team) = Smtp::with_team().await;
    let poll = team
        .room()
        .await
        .poll(&team.admin, json!({ "anonymous": true, "closesAt": team.app.after(8 * HOUR) }))
        .await;
    poll.vote(&team.member, &[0], "").await.ok();
    team.app.clock.advance(7 * HOUR);
    team.app.run_jobs().await;
    assert_eq!(recipients(&smtp), ["ada@example.org", "ben@example.org"]);
}

#[tokio::test]
async fn each_person_chooses_each_kind_each_way() {
    let (smtp, team) = Smtp::with_team().await;
    let (kind, path) = (["blocking_question"], "/api/me/notice-settings");
    team.admin.put(path, json!({ "inApp": kind, "email": ["mention"] })).await.ok();
    team.member.put(path, json!({ "inApp": [], "email": kind })).await.ok();
    team.member.put(path, json!({ "inApp": ["gossip"], "email": [] })).await.refused(400, "INVALID_INPUT");
    team.question(json!({ "blocking": true })).await;
    assert_eq!(unread(&team, &team.admin).await, json!(["deployer is blocked, and asks"]));
    assert_eq!(unread(&team, &team.member).await, json!([]));
    assert_eq!(recipients(&smtp), ["ben@example.org"]);
}

#[tokio::test]
async fn the_unsubscribe_link_stops_email_on_a_post_and_leaves_the_app() {
    let (smtp, team) = Smtp::with_team().await;
    let room = team.room().await;
    room.say(&team.admin, "@ben one").await;
    team.app.run_jobs().await;
    let mail = smtp.only();
    let path = format!("/api/unsubscribe/{}", mail.after("/unsubscribe/"));
    assert_eq!(mail.header("List-Unsubscribe").trim(), format!("<{}{path}>", team.admin.base));
    assert_eq!(team.app.anonymous().get(&path).await.header("location"), &path["/api".len()..]);
    team.app.anonymous().post(format!("{path}x"), json!({})).await.refused(404, "NOT_FOUND");
    team.app.anonymous().post(path, json!({})).await.expect(204);

    room.say(&team.admin, "@ben two").await;
    assert_eq!(unread(&team, &team.member).await.as_array().unwrap().len(), 2);
    assert!(smtp.take().is_empty());
}

#[tokio::test]
async fn a_flood_of_mentions_sends_twenty_emails_an_hour() {
    let (smtp, team) = Smtp::with_team().await;
    let room = team.room().await;
    for _ in 0..22 {
        room.say(&team.admin, "@ben").await;
    }
    assert_eq!(unread(&team, &team.member).await.as_array().unwrap().len(), 22);
    assert_eq!(smtp.take().len(), 20);
}

#[tokio::test]
async fn notices_are_exported_lose_a_deleted_name_and_end_with_the_membership() {
    let team = Team::start().await;
    let cy = team.add("Cy").await;
    team.room().await.say(&cy, "@ben hello").await;
    team.app.run_jobs().await;
    cy.delete("/api/me").await.expect(204);
    let export = team.member.get("/api/me/export").await.ok();
    assert_eq!(export["notices"]["items"][0]["title"], "Deleted account mentioned you");

    team.member.post(team.path("/leave"), json!({})).await.expect(204);
    assert_eq!(unread(&team, &team.member).await, json!([]));
    team.member.delete("/api/me").await.expect(204);
}
