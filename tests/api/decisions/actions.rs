//! What is approved is what runs, once.

use waggle_test_support::*;

/// From `printf '%s' '{"arguments":{"replicas":3,"to":{"region":"eu","zone":"b"}},"name":"deploy"}' | sha256sum`.
const DIGEST: &str = "51af74678b21de3c02ff7f03d80ebadc246bb2b8de7fe8ad40b05a2b318df1a2";

fn deploy(editable: bool) -> Value {
    json!({ "action": { "name": "deploy", "arguments": { "to": { "zone": "b", "region": "eu" }, "replicas": 3 }, "editable": editable } })
}

#[tokio::test]
async fn the_answer_has_the_digest_of_the_action() {
    let team = Team::start().await;
    let question = team.question(deploy(false)).await;
    for wrong in [
        json!({ "approved": true, "actionDigest": "00" }),
        json!({ "approved": true, "arguments": { "replicas": 1 } }),
    ] {
        question.answer(&team.member, wrong).await.refused(400, "INVALID_INPUT");
    }
    question.approve(&team.member).await.ok();
    let answered = question.agent.recall().await.remove(0);
    assert_eq!([&answered["action"]["digest"], &answered["answer"]["actionDigest"]], [DIGEST; 2]);
}

#[tokio::test]
async fn an_edit_needs_as_many_approvals_as_the_action_itself() {
    let team = Team::start().await;
    team.policy("*", &[&team.admin, &team.member], 2).await.ok();
    let (question, edit) =
        (team.question(deploy(true)).await, json!({ "approved": true, "arguments": { "replicas": 1 } }));
    question.approve(&team.admin).await.ok();
    assert_eq!(question.answer(&team.member, edit.clone()).await.ok()["status"], "open");
    let answer = question.answer(&team.admin, edit).await.ok()["answer"].take();
    assert_eq!(answer["arguments"], json!({ "replicas": 1 }));
    assert_eq!(
        answer["actionDigest"],
        waggle_api::action_digest("deploy", answer["arguments"].as_object().unwrap())
    );
    assert_ne!(answer["actionDigest"], DIGEST);
}

#[tokio::test]
async fn an_approval_is_for_one_run_whose_end_is_on_record() {
    let team = Team::start().await;
    let question = team.question(deploy(false)).await;
    let start =
        |digest: &str| question.agent.post(question.path("/start"), json!({ "actionDigest": digest }));
    start(DIGEST).await.refused(409, "NOT_APPROVED");
    question.approve(&team.member).await.ok();
    start("00").await.refused(409, "NOT_APPROVED");
    let (a, b) = tokio::join!(start(DIGEST), start(DIGEST));
    let again = crate::mcp::call(
        &question.agent,
        "decision_start",
        json!({ "decision_id": question.id, "action_digest": DIGEST }),
    );
    assert_eq!(again.await.unwrap_err()["code"], "ALREADY_RUN");
    assert_eq!((a.status.min(b.status), a.status.max(b.status)), (200, 409));
    let finish = || {
        crate::mcp::call(
            &question.agent,
            "decision_finish",
            json!({ "decision_id": question.id, "exit_status": 3 }),
        )
    };
    assert_eq!(finish().await.unwrap()["execution"]["exitStatus"], 3);
    assert_eq!(finish().await.unwrap_err()["code"], "ALREADY_RUN");
    team.app.run_jobs().await;
    let entry = team
        .member
        .get(format!("/api/log/{}", id(&team.member.items(team.path("/log")).await[0])))
        .await
        .ok();
    assert_eq!(entry["trail"].as_array().unwrap().last().unwrap()["title"], "It exited with status 3");
}

#[tokio::test]
async fn context_is_markdown_in_which_nothing_runs_and_a_diff_is_marked() {
    let team = Team::start().await;
    let context =
        "**Now** <script>alert(1)</script> [x](javascript:alert(1))\n\n```diff\n-old <b>\n+new\n```";
    let question = team.question(json!({ "context": context })).await;
    let html = text(&team.member.get(question.path("")).await.ok()["contextHtml"]).to_owned();
    for part in [
        "<strong>Now</strong>",
        "&lt;script&gt;",
        r#""diff-line taken">-old &lt;b&gt;"#,
        r#""diff-line added">+new"#,
    ] {
        assert!(html.contains(part), "{part} in {html}");
    }
    assert!(!html.contains("javascript:") && !html.contains("<script"), "{html}");
}

#[tokio::test]
async fn blanking_takes_the_arguments_out_of_the_action_the_answer_and_the_approvals() {
    let team = Team::start().await;
    team.policy("*", &[&team.member], 1).await.ok();
    let question = team.question(json!({ "action": { "name": "connect", "arguments": { "password": "hunter2" }, "editable": true } })).await;
    question
        .answer(
            &team.member,
            json!({ "approved": true, "arguments": { "password": "hunter3" }, "note": "hunter4" }),
        )
        .await
        .ok();
    let blanked = question.command(&team.admin, "blank").await;
    assert!(
        blanked.ok()["answer"]["approved"].is_null() && !blanked.text.contains("hunter"),
        "{}",
        blanked.text
    );
}

#[tokio::test]
async fn an_action_goes_only_with_a_confirmation_and_keeps_its_numbers() {
    let team = Team::start().await;
    let agent = team.agent("payer").await;
    let pay = |sum: f64| json!({ "name": "pay", "arguments": { "sum": sum } });
    for wrong in [json!({ "kind": "text", "action": pay(1.0) }), json!({ "action": pay(2.5e19) })] {
        agent.try_ask(&team.hive, wrong).await.refused(400, "INVALID_INPUT");
    }
    let question = agent.ask(&team.hive, json!({ "action": pay(0.994_819_562_949_742_7) })).await;
    assert!(agent.get(question.path("")).await.text.contains("0.9948195629497427"));
}

#[tokio::test]
async fn a_vote_that_does_not_show_the_action_cannot_approve_it() {
    let team = Team::start().await;
    let (question, room) = (team.question(deploy(false)).await, team.admin.room(&team.hive).await);
    team.admin.post(question.path("/escalate"), json!({ "to": "poll", "roomId": room.id })).await.created();
    let poll = team.admin.items(room.path("/polls")).await.remove(0);
    let path = |rest: &str| format!("/api/polls/{}{rest}", id(&poll));
    team.admin.post(path("/vote"), json!({ "optionIds": [poll["options"][0]["id"]] })).await.ok();
    team.admin.post(path("/close"), json!({})).await.ok();
    team.app.run_jobs().await;
    let after = question.read().await;
    assert_eq!([&after["status"], &after["escalation"]["status"]], ["open", "advisory"]);
}
