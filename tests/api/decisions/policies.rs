//! Who may answer, and how many must agree.

use std::time::Duration;

use futures_util::future::join_all;
use waggle_test_support::*;

/// Ada and Cy must both agree to the deployer's questions. Ben is only a member.
async fn two_of_two() -> (Team, Client, Question) {
    let team = Team::start().await;
    let cy = team.add("Cy").await;
    team.policy("deployer", &[&team.admin, &cy], 2).await.ok();
    let question = team.question(json!({ "blocking": true })).await;
    (team, cy, question)
}

/// Any two of Ada, Ben and Cy must agree. It gives Cy and the deployer.
async fn two_of_three() -> (Team, Client, Client) {
    let team = Team::start().await;
    let (cy, agent) = (team.add("Cy").await, team.agent("deployer").await);
    team.policy("deployer", &[&team.admin, &team.member, &cy], 2).await.ok();
    (team, cy, agent)
}

fn names(decision: &Value, list: &str) -> Value {
    column(decision["approval"][list].as_array().unwrap(), "name")
}

async fn notices(person: &Client) -> Value {
    column(&person.items("/api/notices").await, "kind")
}

#[tokio::test]
async fn anyone_but_an_approver_can_only_discuss() {
    let (team, _, question) = two_of_two().await;
    for (verb, body) in [
        ("/answer", json!({ "approved": true })),
        ("/answer", json!({ "approved": false })),
        ("/answer", json!({ "text": "Go ahead" })),
        ("/dismiss", json!({})),
        ("/reassign", json!({ "assignedTo": "other" })),
        ("/escalate", json!({ "to": "conversation" })),
    ] {
        team.member.post(question.path(verb), body).await.refused(403, "NOT_AN_APPROVER");
    }
    question.say(&team.member, "Is the backup fresh?").await.created();
    assert_eq!(question.read().await["status"], "open");
}

#[tokio::test]
async fn it_stays_open_and_shows_who_is_missing_until_enough_agree() {
    let (team, cy, question) = two_of_two().await;
    let repeats = join_all((0..6).map(|_| question.approve(&team.admin))).await;
    for waiting in repeats.iter().map(Reply::ok) {
        assert_eq!(
            (&waiting["status"], &waiting["answer"], &waiting["approval"]["needed"]),
            (&json!("open"), &Value::Null, &json!(1))
        );
        assert_eq!((names(&waiting, "given"), names(&waiting, "missing")), (json!(["Ada"]), json!(["Cy"])));
    }
    assert!(question.agent.recall().await.is_empty());
    assert_eq!(names(&question.approve(&cy).await.ok(), "given"), json!(["Ada", "Cy"]));
    assert_eq!(question.agent.recall().await[0]["answer"]["approved"], true);
}

#[tokio::test]
async fn two_approvers_at_once_on_two_servers_settle_it_once() {
    let (team, cy, first) = two_of_two().await;
    let cy = cy.at(&team.app.sibling().await.anonymous().base);
    for _ in 0..5 {
        let question = first.agent.ask(&team.hive, json!({})).await;
        let (a, b) = tokio::join!(question.approve(&team.admin), question.approve(&cy));
        let mut statuses = [a, b].map(|reply| text(&reply.ok()["status"]).to_owned());
        statuses.sort();
        assert_eq!(statuses, ["answered", "open"]);
    }
}

#[tokio::test]
async fn one_no_ends_it() {
    let (team, cy, question) = two_of_two().await;
    question.approve(&team.admin).await.ok();
    let ended = question.answer(&cy, json!({ "approved": false })).await.ok();
    assert_eq!((&ended["answer"]["approved"], names(&ended, "given")), (&json!(false), json!(["Cy"])));
    question.approve(&team.admin).await.refused(409, "ALREADY_RESOLVED");
}

#[tokio::test]
async fn a_write_in_is_a_no_whatever_it_says() {
    let (team, cy, agent) = two_of_three().await;
    for words in ["No, not on Friday", "Yes, go ahead"] {
        let question = agent.ask(&team.hive, json!({ "action": { "name": "deploy" } })).await;
        question.approve(&team.admin).await.ok();
        question.answer(&cy, json!({ "text": words })).await.ok();
        question.approve(&team.member).await.refused(409, "ALREADY_RESOLVED");
        let ended = question.read().await;
        let answer = &ended["answer"];
        assert_eq!(json!([answer["approved"], answer["text"], answer["note"]]), json!([false, null, words]));
        assert_eq!(names(&ended, "given"), json!(["Cy"]));
        let start = json!({ "actionDigest": ended["action"]["digest"] });
        agent.post(question.path("/start"), start).await.refused(409, "NOT_APPROVED");
    }
}

#[tokio::test]
async fn a_write_in_stands_as_written_only_where_nobody_must_approve() {
    let team = Team::start().await;
    let written = async || {
        let question = team.question(json!({})).await;
        let answer =
            question.answer(&team.member, json!({ "text": "After lunch" })).await.ok()["answer"].take();
        json!([answer["approved"], answer["text"]])
    };
    assert_eq!(written().await, json!([null, "After lunch"]));
    team.policy("deployer", &[&team.admin, &team.member], 1).await.ok();
    assert_eq!(written().await, json!([false, null]));
}

#[tokio::test]
async fn reassigning_voids_the_answer_of_someone_who_can_then_no_longer_change_it() {
    let team = Team::start().await;
    let (cy, _) = (team.add("Cy").await, team.agent("auditor").await);
    team.policy("auditor", &[&team.admin, &team.member], 2).await.ok();
    let question = team.question(json!({ "kind": "text", "minApprovals": 2 })).await;
    question.answer(&cy, json!({ "text": "Monday" })).await.ok();
    team.admin.post(question.path("/reassign"), json!({ "assignedTo": "auditor" })).await.ok();
    question.answer(&team.admin, json!({ "text": "Friday" })).await.ok();
    assert_eq!(
        question.answer(&team.member, json!({ "text": "Friday" })).await.ok()["answer"]["text"],
        "Friday"
    );
}

#[tokio::test]
async fn a_different_answer_is_neither_outvoted_nor_taken_alone_and_a_later_one_replaces_it() {
    let (team, cy, agent) = two_of_three().await;
    let choice = json!({ "kind": "choice", "options": [{ "text": "Go" }, { "text": "No" }] });
    for is_written in [false, true] {
        let question = agent.ask(&team.hive, choice.clone()).await;
        let options = question.read().await["options"].take();
        let pick = |place: usize| json!({ "optionIds": [options[place]["id"]] });
        let objection = if is_written { json!({ "text": "Neither" }) } else { pick(1) };
        for (person, answer) in [(&cy, objection), (&team.admin, pick(0)), (&team.member, pick(0))] {
            let waiting = question.answer(person, answer).await.ok();
            assert_eq!(json!([waiting["status"], waiting["answer"]]), json!(["open", null]));
        }
        assert_eq!(names(&question.read().await, "missing"), json!(["Cy"]));
        let answer = question.answer(&cy, pick(0)).await.ok()["answer"].take();
        assert_eq!(answer["optionIds"], pick(0)["optionIds"]);
    }
}

#[tokio::test]
async fn a_yes_to_edited_arguments_is_not_outvoted() {
    let (team, cy, agent) = two_of_three().await;
    let action = json!({ "name": "deploy", "arguments": { "to": "live" }, "editable": true });
    let question = agent.ask(&team.hive, json!({ "action": action })).await;
    question.answer(&cy, json!({ "approved": true, "arguments": { "to": "staging" } })).await.ok();
    question.approve(&team.admin).await.ok();
    assert_eq!(question.approve(&team.member).await.ok()["status"], "open");
    assert_eq!(question.command(&cy, "dismiss").await.ok()["status"], "dismissed");
}

#[tokio::test]
async fn a_removed_approvers_yes_is_void_even_if_they_come_back() {
    let (team, cy, question) = two_of_two().await;
    question.approve(&cy).await.ok();
    team.policy("deployer", &[&team.admin, &team.member], 2).await.ok();
    team.policy("deployer", &[&team.admin, &team.member, &cy], 2).await.ok();
    assert_eq!(names(&question.approve(&team.member).await.ok(), "given"), json!(["Ben"]));
    team.admin.delete(team.path(&format!("/members/{}", team.member.id()))).await.expect(204);
    team.admin.invite(&team.hive, &team.member).await;
    let waiting = question.approve(&team.admin).await.ok();
    assert_eq!((&waiting["status"], names(&waiting, "missing")), (&json!("open"), json!(["Cy"])));
    question.approve(&team.member).await.refused(403, "NOT_AN_APPROVER");
}

#[tokio::test]
async fn a_policy_whose_approvers_have_left_approves_nothing() {
    let team = Team::start().await;
    let cy = team.add("Cy").await;
    team.policy("*", &[&cy], 1).await.ok();
    cy.delete("/api/me").await.expect(204);
    team.question(json!({})).await.approve(&team.admin).await.refused(403, "NOT_AN_APPROVER");
}

#[tokio::test]
async fn a_decisions_own_terms_only_tighten() {
    let (team, cy, Question { agent, .. }) = two_of_two().await;
    let ben = team.member.id();
    for looser in
        [json!({ "approvers": [ben] }), json!({ "approvers": [cy.id()] }), json!({ "minApprovals": 3 })]
    {
        agent.try_ask(&team.hive, looser).await.refused(400, "INVALID_INPUT");
    }
    let question = agent
        .ask(&team.hive, json!({ "approvers": [ben, cy.id(), team.admin.id()], "minApprovals": 1 }))
        .await;
    question.approve(&team.member).await.refused(403, "NOT_AN_APPROVER");
    assert_eq!(question.approve(&cy).await.ok()["status"], "open");

    team.policy("deployer", &[&team.admin, &cy], 1).await.ok();
    let arguments = json!({ "question": "Deploy?", "approvers": [cy.id()] });
    let narrowed = Question::of(&crate::mcp::call(&agent, "decision_ask", arguments).await.unwrap(), &agent);
    narrowed.approve(&team.admin).await.refused(403, "NOT_AN_APPROVER");
    assert_eq!(narrowed.approve(&cy).await.ok()["status"], "answered");
}

#[tokio::test]
async fn without_a_policy_a_decision_can_ask_for_any_two_people() {
    let team = Team::start().await;
    let question = team.question(json!({ "minApprovals": 2 })).await;
    assert_eq!(question.approve(&team.member).await.ok()["status"], "open");
    assert_eq!(question.approve(&team.admin).await.ok()["status"], "answered");
}

#[tokio::test]
async fn no_change_of_role_gets_round_a_policy() {
    let (team, cy, Question { agent, .. }) = two_of_two().await;
    team.policy("writer", &[&team.member], 1).await.ok();
    agent
        .ask(&team.hive, json!({ "assignedTo": "free" }))
        .await
        .approve(&team.member)
        .await
        .refused(403, "NOT_AN_APPROVER");
    let both = agent.ask(&team.hive, json!({ "assignedTo": "writer" })).await;
    assert_eq!(both.approve(&team.member).await.ok()["status"], "open");

    let moved = team.member.ask(&team.hive, json!({ "assignedTo": "deployer" })).await;
    cy.post(moved.path("/reassign"), json!({ "assignedTo": "free" })).await.ok();
    assert_eq!(moved.approve(&cy).await.ok()["status"], "open");

    let unguarded = team.agent("free").await.ask(&team.hive, json!({})).await;
    unguarded.approve(&team.member).await.ok();
    for person in [&team.member, &cy] {
        person
            .post(unguarded.path("/reassign"), json!({ "assignedTo": "deployer" }))
            .await
            .refused(403, "NOT_AN_APPROVER");
    }
    assert!(agent.recall().await.is_empty());
}

#[tokio::test]
async fn a_vote_only_advises_even_if_it_began_before_the_policy() {
    let team = Team::start().await;
    let question = team.question(json!({})).await;
    let started = team
        .member
        .post(question.path("/escalate"), json!({ "to": "poll", "roomId": team.room().await.id }))
        .await
        .created();
    let poll = format!("/api/polls/{}", text(&started["pollId"]));
    team.policy("*", &[&team.admin], 1).await.ok();
    let yes = team.member.get(&poll).await.ok()["options"][0]["id"].clone();
    team.member.post(format!("{poll}/vote"), json!({ "optionIds": [yes] })).await.ok();
    team.member.post(format!("{poll}/close"), json!({})).await.ok();
    team.app.run_jobs().await;
    let advised = question.read().await;
    assert_eq!((&advised["status"], &advised["escalation"]["status"]), (&json!("open"), &json!("advisory")));
    assert!(team.admin.items(team.path("/log")).await.is_empty(), "advice is no precedent");
}

#[tokio::test]
async fn only_approvers_are_told_and_after_the_set_time_the_standby_list() {
    let team = Team::start().await;
    let cy = team.add("Cy").await;
    let rules = json!({ "approvers": [team.admin.id()], "standby": [cy.id()], "standbyAfterSeconds": 600 });
    team.admin.put(team.path("/approval-policies/deployer"), rules).await.ok();
    let question = team.question(json!({ "blocking": true })).await;
    question.agent.ask(&team.hive, json!({})).await.approve(&team.admin).await.ok();
    team.app.run_jobs().await;
    assert_eq!((notices(&team.admin).await, notices(&cy).await), (json!(["blocking_question"]), json!([])));
    question.approve(&cy).await.refused(403, "NOT_AN_APPROVER");
    assert_eq!(cy.get(team.path("/home")).await.ok()["needsMe"], json!([]));

    team.app.clock.advance(Duration::from_secs(600));
    team.app.run_jobs().await;
    assert_eq!(
        (notices(&team.admin).await, notices(&cy).await),
        (json!(["blocking_question"]), json!(["blocking_question"]))
    );
    assert_eq!(notices(&team.member).await, json!([]));
    assert_eq!(question.approve(&cy).await.ok()["status"], "answered");
}

#[tokio::test]
async fn a_policy_names_only_people_of_the_hive_and_no_more_than_it_has() {
    let team = Team::start().await;
    let (agent, stranger) = (team.agent("deployer").await, team.app.person("Eve").await);
    for (approvers, required) in [
        (vec![&agent], 1),
        (vec![&stranger], 1),
        (vec![], 1),
        (vec![&team.admin, &team.admin], 2),
        (vec![&team.admin], 0),
    ] {
        team.policy("deployer", &approvers, required).await.refused(400, "INVALID_INPUT");
    }
    assert!(team.member.items(team.path("/approval-policies")).await.is_empty());
}

#[tokio::test]
async fn an_approver_whom_the_agent_leaves_out_is_told_and_can_refuse() {
    let (team, cy, Question { agent, .. }) = two_of_two().await;
    team.policy("writer", &[&team.admin, &team.member], 1).await.ok();
    let question =
        team.agent("writer").await.ask(&team.hive, json!({ "approvers": [team.admin.id()] })).await;
    team.app.run_jobs().await;
    assert_eq!(notices(&team.member).await, json!(["approval_wanted"]));
    question.answer(&cy, json!({ "approved": false })).await.refused(403, "NOT_AN_APPROVER");
    assert_eq!(question.answer(&team.member, json!({ "approved": false })).await.ok()["status"], "answered");

    team.app.clock.advance(Duration::from_secs(1));
    agent.ask(&team.hive, json!({})).await.answer(&cy, json!({ "approved": false })).await.ok();
    team.app.run_jobs().await;
    let log = team.admin.items(team.path("/log")).await;
    let supersede = (format!("/api/log/{}/supersede", id(&log[1])), json!({ "byId": log[0]["id"] }));
    cy.post(&supersede.0, supersede.1.clone()).await.refused(403, "NOT_AN_APPROVER");
    team.admin.post(&supersede.0, supersede.1).await.ok();
    assert_eq!(team.admin.items(team.path("/audit")).await[0]["action"], "outcome_superseded");
}

#[tokio::test]
async fn admins_are_told_of_a_question_that_nobody_is_left_to_approve() {
    let team = Team::start().await;
    team.policy("*", &[&team.member], 1).await.ok();
    team.question(json!({ "blocking": true })).await;
    team.app.run_jobs().await;
    assert_eq!(notices(&team.admin).await, json!([]));
    team.member.delete("/api/me").await.expect(204);
    team.app.run_jobs().await;
    assert_eq!(notices(&team.admin).await, json!(["blocking_question"]));
}
